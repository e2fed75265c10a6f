"""Chooses a virtualenv's packages: with uv, or with pip where uv cannot serve."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from packaging.version import Version

from tfsherpa.actions import bundles
from tfsherpa.actions.basic import Run
from tfsherpa.actions.staging import Staged, download_step, pip_settings
from tfsherpa.actions.unpack import Unpack
from tfsherpa.actions.workspace import Workspace
from tfsherpa.engine.step import Action, Context, Step
from tfsherpa.host.files import NamedFile
from tfsherpa.project.indexes import Search
from tfsherpa.resolver.uv import Uv
from tfsherpa.situation.situation import Situation
from tfsherpa.situation.wanted import Wanted
from tfsherpa.virtualenv.building import WITH_FIXED_DATE, Builder, Compilers
from tfsherpa.virtualenv.install_lock import InstallLock
from tfsherpa.virtualenv.lock import LOCK, Pip, ResolvePackages
from tfsherpa.virtualenv.pip import BuildWheel, InstallWheels
from tfsherpa.virtualenv.pythons import download_with_pip, for_platform, offline_pip

# uv resolves for Python 3.4 and 3.5, but does not install into them.
OLDEST_FOR_UV = Version("3.6")


@dataclass(frozen=True)
class Chosen:
    """The step that chooses packages, and how they are then installed."""

    step: Step
    # It installs the step's lock. Without it, the step leaves wheels for pip.
    uv: Uv | None = None
    # The steps that installing uses too.
    tools: tuple[Step, ...] = ()

    def installing(self, workspace: Workspace, virtualenv: Path) -> Action:
        """Returns the action that puts them into a virtualenv."""
        if self.uv:
            return InstallLock(self.step.folder / LOCK, virtualenv / "bin/python", self.uv)
        # Most of TensorFlow is never imported, and the check compiles the rest.
        pip = offline_pip(workspace, virtualenv, "--no-deps", "--no-compile")
        return InstallWheels(pip, self.step.folder)


def stage_uv(workspace: Workspace) -> tuple[Uv, Step]:
    """Returns uv, and the step that stages it."""
    download = download_step(workspace, "uv", workspace.catalog.packages.uv)
    step = workspace.step(
        "uv", "tools/uv", lambda out: [Unpack("uv", download.folder, out)], needs=[download]
    )
    mirror = workspace.mirror if workspace.has_bundle else None
    bundle = mirror / bundles.PYTHON if mirror else None
    return Uv(step.folder / "uv", workspace.prefix.scratch / "uv", bundle), step


def uv_serves(workspace: Workspace, python: Version) -> bool:
    """uv does not know Python 2's wheels, and a bundle has it only if its plan used it."""
    has_uv = workspace.catalog.packages.uv[0].file in workspace.mirrored
    return python.major > 2 and (has_uv or not workspace.has_bundle)


def choose_packages(
    situation: Situation,
    name: str,
    python: Staged,
    wanted: Wanted,
    compilers: Compilers,
    *,
    with_uv: bool,
    as_wheels: bool = False,
    unbuilt: Sequence[str] = (),
) -> Chosen:
    """Plans the choice, together with the user's own wheels and projects.

    With `as_wheels` they are downloaded at once, for a node that may have no network.
    """
    workspace, own = situation.workspace, situation.own_packages
    wheels, projects = _own_wheels(workspace, own, python, compilers, wanted.search)
    # A wheel of the user's may be rebuilt under the same name.
    needs, key = [python.step, *projects], [wanted.glibc, [file.stamp for file in own.values()]]
    # pip's commands do not show the indexes, and `Wanted` leaves the options out of a key.
    key += [[wanted.indexes, wanted.options]] if wanted.indexes or wanted.options else []
    if not with_uv:
        listed = (str(n.requirement) for n in situation.project.needs if not n.is_constraint)
        named = (word for word in situation.pip if word not in own)
        words = (*wheels, *named, *listed, *situation.request.pins)
        return Chosen(
            download_with_pip(
                workspace,
                name,
                python,
                wanted,
                words,
                unbuilt=unbuilt,
                compilers=compilers,
                needs=needs,
                also_keyed_by=key,
            )
        )
    uv, staged_uv = stage_uv(workspace)
    fetch, known = as_wheels or wanted.python < OLDEST_FOR_UV, workspace.catalog.packages
    pip = Pip(
        python.program, pip_settings(workspace), for_platform(workspace, python, wanted.glibc)
    )
    wanted, uv = replace(wanted, wheels=tuple(wheels)), replace(uv, search=wanted.search)
    step = workspace.step(
        "download python packages" if fetch else "resolve python packages",
        f"downloads/python-packages-{name}",
        lambda out: [ResolvePackages(wanted, out, fetch, uv, pip, known, compilers)],
        needs=needs,
        uses=[staged_uv],
        also_keyed_by=key,
    )
    return Chosen(step) if fetch else Chosen(step, uv, (staged_uv,))


def _own_wheels(
    workspace: Workspace,
    own: Mapping[str, NamedFile],
    python: Staged,
    compilers: Compilers,
    search: Search,
) -> tuple[list[str], list[Step]]:
    """Returns a wheel for each of the user's own packages, and the steps that build projects."""
    wheels, steps = [], []
    for word, file in own.items():
        if file.path.suffix == ".whl":
            wheels.append(word)
        else:
            steps.append(step := _project_step(workspace, python, file, compilers, search))
            wheels.append(word.replace(str(file.path), f"{step.folder}/*.whl"))
    return wheels, steps


def _project_step(
    workspace: Workspace, python: Staged, project: NamedFile, compilers: Compilers, search: Search
) -> Step:
    name, env = project.path.name, pip_settings(workspace) | WITH_FIXED_DATE
    argv = (str(python.program), "-m", "pip", "wheel", "--no-deps", f"./{name}")
    version, known = python.release.version, workspace.catalog.packages
    search = replace(search, own_packages=search.own_packages.union(known.for_building))

    def builder(context: Context) -> Builder:
        return Builder(
            python.program, version, env, known, context.folder, context, compilers, search
        )

    return workspace.step(
        f"wheel of {name}",
        f"sources/project-{name}",
        lambda out: [
            BuildWheel(project.path, Run(argv, out, env, "everything", search=search), builder)
        ],
        needs=[python.step],
        also_keyed_by=project.stamp,
    )
