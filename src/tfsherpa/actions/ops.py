"""Compiles a library of ops, checks it, and only then puts it in its place."""

import shlex
import shutil
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from packaging.version import Version

from tfsherpa.actions import elf
from tfsherpa.actions.basic import Run
from tfsherpa.actions.verify import report_in
from tfsherpa.base.errors import Failure, Problem
from tfsherpa.base.files import USERS_UMASK, remove
from tfsherpa.engine.step import Action, Context, Description

# Without it, Eigen's and Abseil's assertions refer to code that a release leaves out.
_FLAGS = ("-O2", "-DNDEBUG")
_FOR_GPU = ("-DGOOGLE_CUDA=1",)
_PLACEHOLDERS = {"TF_CFLAGS": "$TF_CFLAGS", "TF_LFLAGS": "$TF_LFLAGS", "TF_LIB": "$TF_LIB"}


def is_cuda(source: Path) -> bool:
    """Whether nvcc compiles this file. TensorFlow's own are named *.cu.cc."""
    return ".cu" in source.suffixes[-2:]


@dataclass(frozen=True)
class Nvcc:
    """A CUDA compiler, and what it compiles for."""

    root: Path
    capabilities: tuple[str, ...]
    # The g++ that it is to call.
    host_compiler: str = "g++"

    def flags(self) -> Iterator[str]:
        yield from ("-x", "cu", "-ccbin", self.host_compiler, "-Xcompiler", "-fPIC")
        yield "--expt-relaxed-constexpr"
        for number in (capability.replace(".", "") for capability in self.capabilities):
            yield f"-gencode=arch=compute_{number},code=[sm_{number},compute_{number}]"


class CompileOp(Action):
    """Compiles each source, and links them. `shell` has the place and the variables for that."""

    sources: tuple[Path, ...]
    library: Path
    shell: Run
    nvcc: Nvcc | None = None

    def _commands(self, toolchain: Mapping[str, str]) -> Iterator[tuple[str, ...]]:
        cxx, nvcc, work = toolchain.get("CXX", "g++"), self.nvcc, self.library.parent
        flags, objects = [*_FLAGS, *shlex.split(toolchain["TF_CFLAGS"])], []
        flags += [*_FOR_GPU, f"-I{work}", f"-I{nvcc.root}/include"] if nvcc else []
        for number, source in enumerate(self.sources):
            objects.append(made := str(work / f"{number}.o"))
            is_kernel = nvcc and is_cuda(source)
            program = (f"{nvcc.root}/bin/nvcc", *nvcc.flags()) if nvcc and is_kernel else ()
            yield *(program or (cxx, "-fPIC")), *flags, "-c", str(source), "-o", made
        linking = shlex.split(toolchain["TF_LFLAGS"])
        # Statically, since the install's own CUDA may be another release.
        cuda = (f"-L{nvcc.root}/lib64", "-lcudart_static", "-ldl", "-lrt") if nvcc else ()
        yield cxx, "-shared", "-pthread", *objects, *linking, *cuda, "-o", str(self.library)

    def perform(self, context: Context) -> None:
        toolchain, shell = context.records["toolchain"], self.shell
        if self.nvcc:
            # TensorFlow's headers look for CUDA's where its own tree has them.
            for folder in ("third_party/gpus/cuda", "cuda"):
                (link := self.library.parent / folder / "include").parent.mkdir(parents=True)
                link.symlink_to(self.nvcc.root / "include")
        path = ":".join(filter(None, (toolchain.get("PATH"), shell.env["PATH"])))
        for argv in self._commands(toolchain):
            replace(shell, argv=(*shell.argv, *argv), env={**shell.env, "PATH": path}).run(context)

    def describe(self, description: Description) -> None:
        description.commands += [[*self.shell.argv, *a] for a in self._commands(_PLACEHOLDERS)]


class AuditOp(Action):
    """Refuses a library that could not load on the nodes."""

    library: Path
    glibc: Version
    does = "check {library} against glibc {glibc}"

    def perform(self, context: Context) -> None:
        with self.library.open("rb") as file:
            linkage = elf.read_linkage(file, symbols=False)
        if lacks := elf.too_new(linkage, {"GLIBC": self.glibc}):
            fix = "Build it on one of the nodes, in a `session`."
            raise Failure.of([Problem(f"{self.library.name} {lack}", fix) for lack in lacks])
        context.record("op", {"needs": elf.newest_versions([linkage])})


class LoadOp(Action):
    """Loads the library in TensorFlow, and records the ops that it has."""

    command: Run

    def perform(self, context: Context) -> None:
        context.record("op", report_in(self.command.run(context), self.command.argv[0]))

    def describe(self, description: Description) -> None:
        self.command.describe(description)


class Deliver(Action):
    """Replaces the file at once, since a job may have the earlier library loaded."""

    library: Path
    target: Path = field(compare=False)
    does = "move {library} to {target}"

    def perform(self, context: Context) -> None:
        mode = 0o777 & ~USERS_UMASK
        self.target.parent.mkdir(mode, parents=True, exist_ok=True)
        draft = self.target.with_name(f".{self.target.name}.{context.folder.name}")
        try:
            shutil.copyfile(self.library, draft)
            draft.chmod(self.target.stat().st_mode if self.target.exists() else mode)
            draft.replace(self.target)
        finally:
            remove(draft)
