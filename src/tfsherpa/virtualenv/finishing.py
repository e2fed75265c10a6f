"""What a virtualenv gets besides its packages, and the records of what it holds."""

import os
from collections.abc import Mapping
from dataclasses import field
from pathlib import Path

from packaging.version import Version

from tfsherpa.base.files import write_whole
from tfsherpa.engine.installs import RECEIPT, write_pip_settings
from tfsherpa.engine.inventory import walk
from tfsherpa.engine.sharing import set_modes, share_libraries
from tfsherpa.engine.step import Action, Context
from tfsherpa.host.files import text_of
from tfsherpa.project.model import Skipped
from tfsherpa.virtualenv.installed import present_in

# pip asks a module of this name, as PEP 600 has it. Its early releases read only the variables.
PIP_LIMIT = "_manylinux.py"
_MANYLINUX = """\
# Written by tfsherpa: the compute nodes have glibc 2.{minor}.
manylinux2014_compatible = {minor} >= 17


def manylinux_compatible(major, minor, arch):
    return None if (major, minor) <= (2, {minor}) else False
"""


class RecordPackages(Action):
    """Records the version of each installed package."""

    virtualenv: Path

    def perform(self, context: Context) -> None:
        context.records["packages"] = {p.name: p.version for p in present_in(self.virtualenv)}


class LimitPip(Action):
    """Keeps a plain `pip install` inside an install to the wheels that the nodes can run."""

    site_packages: Path
    glibc: Version

    def perform(self, context: Context) -> None:
        write_whole(self.site_packages / PIP_LIMIT, _MANYLINUX.format(minor=self.glibc.minor))


class InstallHooks(Action):
    """Gives a virtualenv the hook that isolates its Python, pip's settings, and its own ptxas."""

    site_packages: Path
    env: Mapping[str, str]
    hook: Path = field(compare=False)

    def perform(self, context: Context) -> None:
        self.apply()

    def apply(self) -> None:
        write_pip_settings(self.site_packages.parents[2])
        module = self.site_packages / "_tfsherpa_shield.py"
        files = {
            module: self.hook.read_text(),
            module.with_suffix(".pth"): f"import {module.stem}\n",
        }
        for path, text in files.items():
            if text_of(path) != text:
                write_whole(path, text)
        # Older XLA takes one on PATH, such as a site's old CUDA's, before the one in XLA_FLAGS.
        link = self.site_packages.parents[2] / "bin/ptxas"
        toolkit = Path(self.env.get("XLA_FLAGS", "").partition("cuda_data_dir=")[2] or os.devnull)
        places = (toolkit, self.site_packages / "nvidia/cuda_nvcc")
        found = [path for place in places if (path := place / "bin/ptxas").exists()]
        if found and not os.path.lexists(link):
            is_inside = found[0].is_relative_to(link.parents[1])
            link.symlink_to(os.path.relpath(found[0], link.parent) if is_inside else found[0])


class RecordSkipped(Action):
    """Records the project's lines that were left out or loosened."""

    lines: tuple[Skipped, ...] = field(compare=False)

    def perform(self, context: Context) -> None:
        context.record("skipped", {line.requirement: line.why for line in self.lines})


class ShareLibraries(Action):
    """Saves the room of the large libraries that another install in `envs` has too."""

    virtualenv: Path
    envs: Path

    def perform(self, context: Context) -> None:
        share_libraries(self.virtualenv, (path.parent for path in self.envs.glob(f"*/{RECEIPT}")))


class SetModes(Action):
    """Lets those who may read the prefix read a virtualenv, and only its owner write in it."""

    virtualenv: Path

    def perform(self, context: Context) -> None:
        set_modes(self.virtualenv, map(Path, walk(self.virtualenv)))
