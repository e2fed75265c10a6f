"""The steps from an official wheel to a verified virtualenv."""

from collections.abc import Iterator
from pathlib import Path

from tfsherpa.catalog.tools import Release
from tfsherpa.catalog.wheels import Wheels
from tfsherpa.engine.step import Action, Step, make_step
from tfsherpa.host.facts import Toolkit
from tfsherpa.plan import pythons
from tfsherpa.plan.checks import FULL_CHECK, verified_step
from tfsherpa.plan.private_python import private_glibc, stage_private_python
from tfsherpa.plan.request import Situation
from tfsherpa.plan.route import Route
from tfsherpa.plan.staging import Staged, stage_binary
from tfsherpa.plan.variables import library_path
from tfsherpa.plan.wheel_choice import WheelChoice
from tfsherpa.steps.files import Record
from tfsherpa.steps.gpu_libraries import LinkToolkit, LoadLibraries
from tfsherpa.steps.installed import AuditInstalled
from tfsherpa.steps.packages import InstallWheels, RecordPackages

# In a virtualenv: the toolkit that Python packages bring.
_BROUGHT = "cuda"


def wheel_goals(situation: Situation, *, route: Route, choice: WheelChoice) -> list[Step]:
    assert choice.python
    wheels, build = situation.catalog.table(Wheels, "wheels"), choice.build
    system_glibc = situation.oldest_glibc or choice.needed_glibc
    glibc = choice.glibc.version if choice.glibc else system_glibc
    if choice.glibc:
        python = stage_private_python(situation, choice.python, choice.glibc)
    else:
        python = stage_binary(situation, "python", choice.python)
    toolkit = (
        stage_binary(situation, f"{choice.backend}-runtime", choice.toolkit)
        if isinstance(choice.toolkit, Release)
        else choice.toolkit
    )
    runtime = [tool.step for tool in (python, toolkit) if isinstance(tool, Staged)]
    name = f"{route.tf}-{choice.backend}"
    wanted = _requirements(situation, choice, wheels)
    packages = pythons.download_packages(
        situation, name, python, glibc, wanted, choice.release.unbuilt
    )

    def actions(out: Path) -> Iterator[Action]:
        site_packages, interpreter = pythons.site_packages(python, out), out / "bin/python"
        yield from pythons.create_virtualenv(python, out)
        # Most of TensorFlow is never imported, and the check compiles the rest.
        pip = pythons.offline_pip(situation, out, None, "--no-deps", "--no-compile")
        yield InstallWheels(pip, packages.folder, site_packages)
        yield RecordPackages(site_packages)
        system = {"GLIBC": system_glibc, **situation.cxx_runtime_with(system_glibc)}
        private = private_glibc(python.home, choice.glibc) if choice.glibc else None
        yield AuditInstalled(
            site_packages, system, {"GLIBC": glibc} if private else system, private
        )
        env = _run_env(choice, toolkit, out)
        if build and not toolkit:
            yield LinkToolkit(site_packages / "nvidia", out / _BROUGHT)
        if build and build.libraries:
            yield LoadLibraries(interpreter, wheels.libraries[build.libraries], env)
        yield route.record(situation.modules)
        facts = {
            "python": interpreter,
            "env": env,
            "check": FULL_CHECK,
            "pip": pythons.extra_packages(situation),
        }
        yield Record("install", {**facts, "backend": choice.backend})
        yield Record("host", situation.host.for_receipt())

    place = situation.prefix.root / "envs" / name
    virtualenv = make_step(
        situation.prefix, "virtualenv", place, actions, needs=[*runtime, packages]
    )
    env = _run_env(choice, toolkit, virtualenv.folder)
    return [
        *runtime,
        virtualenv,
        verified_step(situation, virtualenv, env, FULL_CHECK, choice.backend),
    ]


def _requirements(situation: Situation, choice: WheelChoice, wheels: Wheels) -> list[str]:
    release, build, request = choice.release, choice.build, situation.request
    version = (build and build.version) or release.version
    wanted = [f"{(build or release).package}=={version}", *release.holds]
    if build and build.brings and not choice.toolkit:
        wanted += wheels.bringers[build.brings]
    return [*wanted, *pythons.extra_packages(situation), *request.pins]


def _run_env(choice: WheelChoice, toolkit: Toolkit | Staged | None, out: Path) -> dict[str, str]:
    """The library path holds GPU libraries only, so system programs are not disturbed."""
    env = {"PYTHONNOUSERSITE": "1"}
    if not choice.build:
        return env
    if isinstance(toolkit, Toolkit):
        root, folders = toolkit.root, toolkit.library_path
    else:
        root = toolkit.home if toolkit else out / _BROUGHT
        folders = [root / ("lib" if toolkit else "lib64")]
    if choice.backend == "cuda":
        env["XLA_FLAGS"] = f"--xla_gpu_cuda_data_dir={root}"
    else:
        env["ROCM_PATH"] = str(root)
    return env | library_path(folders)
