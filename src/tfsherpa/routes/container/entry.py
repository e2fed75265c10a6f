"""Asks an image what it holds, and writes the programs that make it an install."""

import json
import os
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from string import Template
from typing import Any

from packaging.version import Version

from tfsherpa.actions.basic import Run
from tfsherpa.actions.verify import REPORT_MARK
from tfsherpa.base.errors import Failure, Problem
from tfsherpa.base.files import write_whole
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.recipes import BACKEND_TITLES
from tfsherpa.catalog.scalars import is_release, minor_release
from tfsherpa.catalog.upstream import Releases
from tfsherpa.cluster import modules
from tfsherpa.cluster.scripts import bash_command, bash_word
from tfsherpa.engine.changes import apply_draft, make_draft
from tfsherpa.engine.installs import BINDS_VARIABLE, Build, Setup, title_of, update_records
from tfsherpa.engine.step import Action, Context, Description
from tfsherpa.project.model import Bound
from tfsherpa.routes.container.images import FIND_PYTHON, Runtime, find_runtime
from tfsherpa.situation.bounds import broken_by

ENTER = "bin/tensorflow-enter"
GPU_FLAGS = {"cuda": "--nv", "rocm": "--rocm"}
_GPU_SIGNS = {
    "--nv": ("/dev/nvidiactl", "CUDA_VISIBLE_DEVICES"),
    "--rocm": ("/dev/kfd", "ROCR_VISIBLE_DEVICES"),
}
_PYTHONS = ("bin/python", "bin/python3", "bin/tensorflow")
# Of a receipt's `install`, what adding packages changes.
_ADDED = ("pip", "editable", "indexes", "pip_options", "secrets_in")
_KERNEL_FIX = "Choose an older release with --tf, or an image on an older system with --image."


class _Script(Template):
    delimiter = "@@"


@dataclass(frozen=True, kw_only=True)
class Entry:
    """How an image is entered."""

    image: Path
    binds: tuple[str, ...] = ()
    site_folders: tuple[Path, ...] = ()
    # The runtime's own.
    module: str | None = None
    template: Path = field(compare=False)


def enter_script(
    entry: Entry, runtime: Runtime, python: str, backend: str, modules_init: str | None
) -> str:
    """Returns the program that runs a command inside the image."""
    flag = GPU_FLAGS.get(backend, "--nv")
    device, variable = _GPU_SIGNS[flag]
    load = ""
    if entry.module:
        define = f"type module || . {bash_word(modules_init or '/etc/profile')}"
        load = f"{{ {define}; module load {bash_word(entry.module)}; }} >/dev/null 2>&1"
    unsquash = "if [[ -f $image && ! -w /dev/fuse ]]; then flags+=(--unsquash); fi"
    return _Script(entry.template.read_text()).substitute(
        image=bash_word(entry.image),
        python=bash_word(python),
        runtime=bash_word(runtime.path or f"/usr/bin/{runtime.name}"),
        binds=bash_command(entry.binds),
        site_folders=bash_command(map(str, entry.site_folders)),
        gpu_flag=flag,
        gpu_device=device,
        gpu_variable=variable,
        load_module=load,
        # Singularity unpacks by itself where it must.
        without_fuse=unsquash if runtime.name == "apptainer" and not runtime.setuid else "",
        binds_variable=BINDS_VARIABLE,
        prefix=runtime.prefix,
    )


class Publish(Action):
    """Writes the programs that enter the image, and asks it what it holds."""

    entry: Entry
    folder: Path
    # What the plan takes the image for.
    backend: str
    runtime: Runtime = field(compare=False)
    facts_script: Path = field(compare=False)

    def _files(self, runtime: Runtime, python: str, backend: str) -> dict[Path, str]:
        script = enter_script(self.entry, runtime, python, backend, modules.init_file(os.environ))
        wrapper = f'#!/bin/bash\nexec {bash_word(self.folder / ENTER)} python "$@"\n'
        return {self.folder / ENTER: script, **{self.folder / name: wrapper for name in _PYTHONS}}

    def _write(self, runtime: Runtime, python: str, backend: str) -> None:
        for path, text in self._files(runtime, python, backend).items():
            write_whole(path, text, executable=True)

    def perform(self, context: Context) -> None:
        runtime = find_runtime(self.runtime)
        self._write(runtime, "python3", self.backend)
        facts = self._ask(context)
        backend = facts["backend"] if facts["backend"] != "cpu" else self.backend
        self._write(runtime, facts["python"], backend)
        context.record("image", {**facts, "runtime": runtime.version})

    def _ask(self, context: Context) -> dict[str, Any]:
        script = f'{FIND_PYTHON}exec "$python" -B "$0"'
        argv = (str(self.folder / ENTER), "/bin/sh", "-c", script, str(self.facts_script))
        fix = "Check that the image holds TensorFlow, and that this node may start containers."
        env = {"KERAS_HOME": str(self.folder)}
        try:
            lines = Run(argv, self.folder, env, "everything", fix).run(context)
        except Failure as failure:
            if "kernel too old" not in str(failure):
                raise
            cause = f"The image's glibc does not start on this kernel, {os.uname().release}."
            raise Failure(cause, _KERNEL_FIX) from None
        for line in lines:
            if line.startswith(REPORT_MARK):
                facts: dict[str, Any] = json.loads(line.removeprefix(REPORT_MARK))
                return facts
        raise Failure("Could not find out which TensorFlow the image has.", fix)

    def describe(self, description: Description) -> None:
        files = self._files(self.runtime, "python3", self.backend)
        description.files.update({str(path): text for path, text in files.items()})


@dataclass(frozen=True, kw_only=True)
class Expected:
    """What the plan takes an image for, and what the request demands of it."""

    # Its version is None for an image that the user named.
    build: Build
    setup: Setup
    means: str
    tf: str | None
    pythons: tuple[Bound, ...]
    needs_gpu: bool
    cpu_only: bool
    kernel: Version | None
    releases: Releases


class Accept(Action):
    """Compares what `Publish` found in the image with the request, and records it."""

    expected: Expected = field(compare=False)
    does = "check the image's TensorFlow and glibc against the request"

    def perform(self, context: Context) -> None:
        expected, facts = self.expected, context.records["image"]
        build, version = expected.build, Version(facts["version"])
        problems = list(self._problems(version, Version(facts["glibc"]), facts["backend"]))
        if (python := facts.get("python_version")) and (
            bound := broken_by(expected.pythons, Version(python))
        ):
            cause = f"The image has Python {python}, which conflicts with {bound.text}."
            problems.append(
                Problem(cause, "Name another image, take another route, or allow that Python.")
            )
        if problems:
            raise Failure.of(problems)
        if not expected.cpu_only and (not build.version or facts["backend"] == build.backend):
            toolkit = Version(facts["toolkit"]) if facts["toolkit"] else build.toolkit
            build = replace(build, backend=facts["backend"], toolkit=toolkit)
        backend = (BACKEND_TITLES[build.backend], build.toolkit)
        title = title_of(("TensorFlow", version), backend, [expected.means])
        build = replace(build, tf=str(minor_release(version)), version=version, title=title)
        setup = replace(
            expected.setup,
            backend=build.backend,
            gpu_flags=tuple(filter(None, [GPU_FLAGS.get(build.backend)])),
            image=expected.setup.image or facts.get("pinned") or facts["source"],
        )
        context.records |= {"build": asdict(build), "install": asdict(setup)}

    def _problems(self, version: Version, glibc: Version, backend: str) -> Iterator[Problem]:
        expected, wanted = self.expected, self.expected.build.backend
        for problem in expected.releases.kernel_problems(expected.kernel, glibc, "The image has"):
            yield replace(problem, fix=_KERNEL_FIX)
        if not is_release(expected.tf, version):
            cause = f"The image holds TensorFlow {version}, not {expected.tf}."
            yield Problem(cause, "Name another image, or leave out --tf.")
        # Naming an image is the user's say on what it can do, unless they need a GPU.
        if not expected.build.version and expected.needs_gpu and wanted not in ("cpu", backend):
            cause = f"The image's TensorFlow is not built for {BACKEND_TITLES[wanted]}."
            yield Problem(cause, "Name another image, or take this one with --cpu.")


class SwitchImage(Action):
    """Makes an install enter the image that its draft does. A running job keeps the old one."""

    draft: Path
    install: Path
    prefix: Prefix = field(compare=False)
    does = "make {install} enter the new image"

    def perform(self, context: Context) -> None:
        def update(sections: dict[str, Any]) -> None:
            sections |= {name: context.records[name] for name in ("image", "verification")}
            sections["install"] |= {name: context.records["install"][name] for name in _ADDED}

        at_first = make_draft(self.install, changed := self.draft.with_name("changed"))
        write_whole(changed / ENTER, (self.draft / ENTER).read_text(), executable=True)
        update_records(changed, update)
        apply_draft(self.prefix, self.install, changed, at_first)
