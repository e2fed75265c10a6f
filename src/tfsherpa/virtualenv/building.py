"""Makes wheels of the packages that are published without one."""

import calendar
import hashlib
import os
import re
import shutil
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from zipfile import ZipFile

from packaging.utils import canonicalize_name
from packaging.version import Version

from tfsherpa.actions.basic import Run, environment, matches
from tfsherpa.actions.compiler import CxxRuntime, compiler_variables, variables_of
from tfsherpa.base.errors import Failure, SherpaError
from tfsherpa.base.files import remove, write_whole
from tfsherpa.catalog.extensions import AgainstTensorflow
from tfsherpa.catalog.packages import BuildRemedy, Packages
from tfsherpa.catalog.scalars import Name
from tfsherpa.cluster import modules
from tfsherpa.engine.installs import Install
from tfsherpa.engine.step import Context, Step, Unkeyed
from tfsherpa.indexes.pages import Unreachable
from tfsherpa.project.indexes import Search
from tfsherpa.situation.wanted import name_in, package_of
from tfsherpa.virtualenv.conda.contents import record_in
from tfsherpa.virtualenv.headers import with_headers

# The date of the files in a wheel that we build. It makes a pure wheel the same each time.
FIXED_DATE = (1980, 1, 2, 0, 0, 0)
WITH_FIXED_DATE = {"SOURCE_DATE_EPOCH": Unkeyed(calendar.timegm(FIXED_DATE))}

# The section of a receipt for the packages that wait for TensorFlow, with their words for --pip.
DEFERRED = "deferred"
# The modules that must import, once such packages are in.
IMPORTS = "imports"
_LACKS_TENSORFLOW = r"No module named '?tensorflow\b"
# What is compiled with numpy 2 runs with numpy 1 too.
_WANTS_NUMPY_2 = r"The user requested numpy\S*>=2"
# No other setuptools or Cython brings a compiler or a library's header. longintrepr.h is Cython's.
_LACKS_MORE = (r"command '\S*false' failed", r"fatal error: (?!longintrepr)\S+: No such file")
_NEVER_COMPILED = "--only-binary=numpy,scipy"
# Such a wheel then needs nothing of the compiler, wherever it is installed.
_SELF_CONTAINED = ("-static-libstdc++", "-static-libgcc", "-Wl,--exclude-libs,ALL")
_NO_COMPILER = {"CC": "false", "CXX": "false"}
# Each compile of TensorFlow's headers takes a gigabyte, often on a login node.
_MOST_JOBS = 4


@dataclass(frozen=True)
class _Attempt:
    """One run of `pip wheel`."""

    address: str
    flags: tuple[str, ...]
    env: Mapping[str, str]
    constraints: tuple[str, ...] = ()


def refused_for_python(failure: Failure) -> str | None:
    """Returns the package whose Requires-Python pip has found to rule this Python out."""
    found = re.search(r"Package '(.+?)' requires a different Python", failure.problems[0].cause)
    return canonicalize_name(found[1]) if found else None


@dataclass(frozen=True)
class BuildTarget:
    """An install that packages can be compiled against, and the steps that this takes."""

    install: Install
    toolchain: Step
    runtime: CxxRuntime | None
    cmake: Step
    mpi_module: str | None
    cpus: int


@dataclass(frozen=True)
class Compilers:
    """What a build may ask for. Nothing of it is staged until one does."""

    gcc: Step | None
    # The folder of the wheels that were compiled before.
    kept: Path
    # That of the headers which the staged gcc lacks.
    headers: Path
    need_tensorflow: Mapping[str, AgainstTensorflow]
    against: BuildTarget | None = None
    # No later step could build what has to wait for TensorFlow.
    is_last: bool = False

    def environments(self, context: Context) -> Iterator[dict[str, str]]:
        """The staged gcc, and then the user's own, which also sees the system's headers."""
        conda = record_in(context.records).folder
        try:
            if self.gcc:
                context.require(self.gcc)
                folder = self.gcc.folder / "bin"
                own = {"PATH": str(folder), **compiler_variables(folder, *_SELF_CONTAINED)}
                yield {**own, **_search_paths(conda, self.headers, folder)}
        except SherpaError as error:
            context.tell(f"gcc could not be staged: {error.problems[0].cause}")
        yield _search_paths(conda)


def _search_paths(
    conda: Path | None, headers: Path | None = None, programs: Path | None = None
) -> dict[str, str]:
    """A build sees the libraries that the install has from conda, whose Python finds them later."""
    root, included = ([conda] if conda else []), ("C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH")
    paths: dict[str, list[Path | str | None]] = {
        "PATH": [programs, *(r / "bin" for r in root)],
        **{n: [*(r / "include" for r in root), os.getenv(n), headers] for n in included},
        "LIBRARY_PATH": [*(r / "lib" for r in root), os.getenv("LIBRARY_PATH")],
        "PKG_CONFIG_PATH": [*(r / "lib/pkgconfig" for r in root), os.getenv("PKG_CONFIG_PATH")],
    }
    joined = {name: ":".join(map(str, filter(None, parts))) for name, parts in paths.items()}
    return {name: value for name, value in joined.items() if value}


def _name_in(word: str) -> str:
    """A requirement's package, or the name of a folder or an archive without its version."""
    return package_of(re.split(r"[^\w.-]", Path(word).name if word[0] == "/" else word)[0])


def _lacks_extensions(wheel: Path) -> bool:
    """gensim and others go on without their Cython modules, and are then many times slower."""
    with ZipFile(wheel) as archive:
        names = archive.namelist()
    return any(n.endswith(".pyx") for n in names) and not any(n.endswith(".so") for n in names)


def _keep(wheel: Path, kept: Path | None) -> Path:
    if kept:
        kept.mkdir(parents=True, exist_ok=True)
        Path(shutil.copy(wheel, kept / f"{os.getpid()}.part")).replace(kept / wheel.name)
    return wheel


class _Unbuilt(Failure):
    """A build has failed, and another compiler may yet do it."""


class _LacksTensorflow(Failure):
    """A build imports TensorFlow."""


@dataclass
class Builder:
    """Builds with the install's own Python, and leaves the wheels in `folder`."""

    python: Path
    version: Version
    env: Mapping[str, str]
    known: Packages
    folder: Path
    context: Context
    compilers: Compilers
    search: Search
    _built: dict[str, Path | None] = field(default_factory=dict)
    _remedies: dict[str, list[BuildRemedy]] = field(default_factory=dict)

    def wheel_of(self, word: str, address: str, numpy: Version | None = None) -> Path | None:
        """Returns None for a package that has to wait for TensorFlow, and records its `word`.

        `address` is a source archive, a folder or a repository. Compiled code must suit `numpy`.
        """
        if address not in self._built:
            try:
                if _name_in(word) in self.compilers.need_tensorflow:
                    raise _LacksTensorflow(word)
                self._built[address] = self._alone(word, address, numpy)
            except _LacksTensorflow:
                self._built[address] = self.with_tensorflow(word, address)
        return self._built[address]

    def _alone(self, word: str, address: str, numpy: Version | None) -> Path:
        conda = record_in(self.context.records).pins
        kept = self._kept(address, numpy, *conda)
        if wheel := self._reused(kept):
            return wheel
        # A build may ask for the oldest numpy, and its wheel then suits every later one.
        pinned = (f"numpy<={numpy}",) if numpy else ()
        plain, wheel = _Attempt(address, ("--use-pep517",), _NO_COMPILER, pinned), None
        # Without a compiler, a package with an optional extension is the same everywhere.
        with suppress(_Unbuilt):
            wheel = self._with_any_tools(word, plain)
        is_optional = _name_in(word) in self.known.optional_extensions
        if wheel and (is_optional or not _lacks_extensions(wheel)):
            return _keep(wheel, kept)
        # pip's cache would hand a compiled wheel to an install with another numpy.
        compiling, causes = replace(plain, flags=(*plain.flags, "--no-cache-dir")), []
        for env in self.compilers.environments(self.context):
            try:
                return _keep(self._with_any_tools(word, replace(compiling, env=env)), kept)
            except _Unbuilt as failure:
                causes.append(failure.problems[0].cause)
        if wheel:
            self.context.tell(f"the extensions of {word} do not compile, so it will be slow")
            return wheel
        cause = f"{word} has no wheel for this Python and glibc, and could not be built: "
        fix = "If it needs a library, load that with --module NAME. Or take another version."
        raise Failure(cause + causes[0], fix)

    def _with_any_tools(self, word: str, attempt: _Attempt) -> Path:
        """Tries the setuptools and the Cython of each era."""
        causes = []
        for tools in (tools for tools in self.known.build_tools if self.version in tools.python):
            start, bounds = self.context.log.tell(), (*tools.constraints, *attempt.constraints)
            try:
                return self._isolated(replace(attempt, constraints=bounds))
            except Failure as failure:
                if refused_for_python(failure) or isinstance(failure, Unreachable):
                    raise
                if self.context.has_logged([_LACKS_TENSORFLOW], start):
                    raise _LacksTensorflow(word) from None
                if attempt.constraints and self.context.has_logged([_WANTS_NUMPY_2], start):
                    return self._with_any_tools(word, replace(attempt, constraints=()))
                causes.append(failure.problems[0].cause)
                if self.context.has_logged(_LACKS_MORE, start):
                    break
        raise _Unbuilt(causes[0])

    def _isolated(self, attempt: _Attempt) -> Path:
        """With the tools that the package asks for, or else with those that old ones count on."""
        while True:
            start, used = self.context.log.tell(), self._remedies.setdefault(attempt.address, [])
            try:
                return self._pip(attempt, used)
            except Failure:
                untried = (remedy for remedy in self.known.build_remedies if remedy not in used)
                if not (new := [r for r in untried if self.context.has_logged(r.signs, start)]):
                    raise
                used += new

    def with_tensorflow(self, word: str, address: str) -> Path | None:
        """Like `wheel_of`, for a package that is known to be compiled against TensorFlow."""
        context, against = self.context, self.compilers.against
        if not against:
            if self.compilers.is_last:
                cause = f"{word} is compiled against TensorFlow, and this install has no headers."
                raise Failure(cause, "Add it to an install of the full TensorFlow.")
            context.record(DEFERRED, {word: True})
            return None
        needs = self.compilers.need_tensorflow.get(_name_in(word)) or AgainstTensorflow()
        context.require(against.toolchain)
        context.require(against.cmake)
        if against.runtime and against.install.site_packages:
            against.runtime.load_first_in(against.install.site_packages)
        if needs.module:
            context.record(IMPORTS, {needs.module: True})
        *first, last = self._variants(needs, against)
        for variant in first:
            try:
                return self._compile(word, address, variant, against)
            except Failure:
                context.tell(f"{word} does not compile with this MPI, so it is built without")
        return self._compile(word, address, last, against)

    def _variants(self, needs: AgainstTensorflow, against: BuildTarget) -> Iterator[dict[str, str]]:
        """The variables that the user has set come before ours."""

        def unless_set(*tables: Mapping[Name, str]) -> dict[str, str]:
            return {k: os.environ.get(k, v) for table in tables for k, v in table.items()}

        loaded, module = dict(os.environ), against.mpi_module
        if needs.with_mpi and module and not shutil.which("mpicxx"):
            try:
                loaded = modules.load([module], os.environ)
                self.context.tell(f"using the module {module}; for mpirun, add --module {module}")
            except SherpaError as error:
                self.context.tell(error.problems[0].cause)
        if needs.with_mpi and shutil.which("mpicxx", path=loaded.get("PATH")):
            changed = {
                k: v for k, v in loaded.items() if os.environ.get(k) != v and k.isidentifier()
            }
            yield {**changed, "PATH": loaded["PATH"], **unless_set(needs.env, needs.with_mpi)}
        yield unless_set(needs.env, needs.without_mpi)

    def _compile(
        self, word: str, address: str, variant: dict[str, str], against: BuildTarget
    ) -> Path:
        # Such as HOROVOD_GPU_OPERATIONS.
        start = f"{_name_in(word).upper()}_"
        settings = sorted(
            pair for pair in (os.environ | variant).items() if pair[0].startswith(start)
        )
        mpi = shutil.which("mpicxx", path=variant.get("PATH", ""))
        kept = self._kept(address, against.toolchain.key, mpi, settings)
        if wheel := self._reused(kept):
            return wheel
        self.context.tell(f"compiling {word} against {against.install.title}")
        own = with_headers(variables_of(against.toolchain), against.install, self.context.temporary)
        layers = (against.install.env, own, variant)
        env = {name: value for layer in layers for name, value in layer.items()}
        for name in ("PATH", "LD_LIBRARY_PATH"):
            if entries := [layer[name] for layer in layers if name in layer]:
                env[name] = ":".join(entries)
        env["PATH"] = f"{against.cmake.folder}/bin:{env['PATH']}"
        env["MAKEFLAGS"] = f"-j{min(against.cpus, _MOST_JOBS)}"
        # A site's libraries may need a newer glibc than the compiler links against.
        env["LDFLAGS"] = "-Wl,--allow-shlib-undefined"
        try:
            return _keep(
                self._pip(_Attempt(address, ("--no-build-isolation", "--no-cache-dir"), env)), kept
            )
        except Failure as failure:
            cause = f"{word} does not compile against {against.install.title}: "
            fix = "Take a version of it that was made for this release. Nothing was added."
            raise Failure(cause + failure.problems[0].cause, fix) from None

    def _kept(self, address: str, *facts: object) -> Path | None:
        """Only a file with a checksum is known to be the same next time."""
        if not (sha256 := address.partition("#sha256=")[2]):
            return None
        key = hashlib.sha256(repr((sha256, self.version, facts)).encode()).hexdigest()[:12]
        return self.compilers.kept / key

    def _reused(self, kept: Path | None) -> Path | None:
        if not (wheel := next(kept.glob("*.whl"), None) if kept else None):
            return None
        self.context.note(f"# built before: {wheel}")
        self.folder.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(wheel, self.folder))

    def _pip(self, attempt: _Attempt, remedies: Sequence[BuildRemedy] = ()) -> Path:
        flags = (*attempt.flags, *(flag for remedy in remedies for flag in remedy.flags))
        beside = [tool for remedy in remedies for tool in remedy.tools]
        remove(work := self.folder / "building")
        write_whole(bounds := work / "constraints.txt", "\n".join([*attempt.constraints, ""]))
        argv = (str(self.python), "-m", "pip", "wheel", "--no-deps", *flags, attempt.address)
        own = {"PIP_CONSTRAINT": str(bounds), "PIP_PREFER_BINARY": "1", **WITH_FIXED_DATE}
        tools = self.search.own_packages.union(self.known.for_building)
        search = replace(self.search, own_packages=tools)
        building = Run(argv, work, {**self.env, **attempt.env, **own}, "everything", search=search)
        if beside:
            words = ("install", f"--target={work}/tools", "--no-compile", _NEVER_COMPILED)
            search = replace(search, own_packages=tools.union(map(name_in, beside)))
            replace(building, argv=(*argv[:3], *words, *beside), search=search).run(self.context)
        found = {"PYTHONPATH": f"{work}/tools"} if beside else {}
        building.run(self.context, environment(building.env, "everything") | found)
        wheel = matches(work, "*.whl")[0]
        wheel = wheel.replace(self.folder / wheel.name)
        remove(work)
        return wheel
