"""Downloads Python packages, and installs what was downloaded."""

import re
import shutil
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import field, replace
from pathlib import Path
from zipfile import ZipFile

from tfsherpa.actions import bundles
from tfsherpa.actions.basic import Run, environment
from tfsherpa.actions.unpack import readable
from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove, sha256_of, write_whole
from tfsherpa.engine.installs import read_install
from tfsherpa.engine.step import Action, Context, Description
from tfsherpa.host.files import NOT_SOURCES, text_of
from tfsherpa.indexes.pages import Unreachable
from tfsherpa.resolver.results import File
from tfsherpa.situation.wanted import Wanted, is_file_of, package_of
from tfsherpa.virtualenv.building import FIXED_DATE, Builder, Compilers
from tfsherpa.virtualenv.checksums import check_files
from tfsherpa.virtualenv.origins import held_to_origins, list_origins
from tfsherpa.virtualenv.python_2 import Python2, held_back, record_overruled, without_an_import


class DownloadPackages(Action):
    """Downloads wheels, or takes them from a bundle, and records their checksums."""

    pip: Run
    # Makes wheels of the packages that are published without one. A bundle has those already.
    building: Run | None
    mirror: Path | None = field(compare=False)
    # For its hashes.
    wanted: Wanted = field(compare=False)
    # The packages that pip brings for others, and that the install has in another way.
    provided: Collection[str] = field(compare=False)
    compilers: Compilers | None = field(default=None, compare=False)
    # What its pip is told is in the command, and so in the key.
    python_2: Python2 | None = field(default=None, compare=False)

    def _commands(self) -> list[Run]:
        start = (str(self.python_2.pip),) if self.python_2 else ("-m", "pip")
        return [replace(c, argv=(c.argv[0], *start, *c.argv[3:])) for c in self._pips()]

    def _pips(self) -> list[Run]:
        if not (self.mirror and bundles.is_bundle(self.mirror)):
            return [*filter(None, [self.building]), self.pip]
        folders = (self.mirror / bundles.PYTHON, *self.wanted.folders_of_wheels)
        offline = ("--no-index", *(f"--find-links={folder.as_uri()}" for folder in folders))
        # It has a wheel of each package that was named by its address.
        argv = (re.sub(r"^([\w.\[\],-]+) ?@ (?!file:)\S+", r"\1", word) for word in self.pip.argv)
        return [replace(self.pip, argv=(*argv, *offline), search=None)]

    def _build(self, command: Run, context: Context) -> None:
        """With no compiler first."""
        others = self.compilers.environments(context) if self.compilers else iter(())
        attempt, numpy = command, dict[str, str]()
        while True:
            try:
                env = environment(attempt.env, attempt.inherit) | numpy
                return _perform(attempt, context, env)
            except Failure as failure:
                if isinstance(failure, Unreachable) or (compiler := next(others, None)) is None:
                    raise
            # pip's cache would hand a compiled wheel to an install with another numpy.
            argv, numpy = (*command.argv, "--no-cache-dir"), numpy or self._chosen_numpy()
            attempt = replace(command, argv=argv, env={**command.env, "CC": "cc", **compiler})

    def _chosen_numpy(self) -> dict[str, str]:
        """What is compiled with the staged Python's numpy does not load beside an older one."""
        for wheel in self.pip.cwd.glob("built/numpy-*.whl"):
            shutil.unpack_archive(wheel, folder := wheel.with_name(".numpy"), "zip")
            return {"PYTHONPATH": str(folder)}
        return {}

    def _attempt(self, commands: list[Run], context: Context) -> list[Run] | None:
        """Returns other commands, if these have shown that they will not do on Python 2."""
        start, needs = context.log.tell(), self.wanted.needs
        try:
            for command in commands[:-1]:
                self._build(command, context)
            # Those of a receipt or a bundle were chosen before.
            if self.python_2 and not self.wanted.checksums:
                built = filter(_was_built_here, sorted(self.pip.cwd.glob("built/*.whl")))
                if again := held_back(commands, built, needs, self.python_2.check, context):
                    return again
            _perform(commands[-1], context)
        except Failure as failure:
            may_give_way = self.python_2 and not isinstance(failure, Unreachable)
            if may_give_way and (again := without_an_import(commands, needs, context, start)):
                return again
            raise
        return None

    def perform(self, context: Context) -> None:
        wanted, commands = self.wanted, self._commands()
        if self.mirror and bundles.is_bundle(self.mirror):
            wanted, pins = held_to_origins(wanted, self.mirror / bundles.PYTHON)
            if pins:
                write_whole(held := self.pip.cwd / ".origins.txt", "\n".join([*pins, ""]))
                commands = [
                    replace(c, argv=(*c.argv, f"--constraint={held.name}")) for c in commands
                ]
        while again := self._attempt(commands, context):
            commands = again
        for wheel in self.pip.cwd.glob("*.whl"):
            if package_of(wheel.name) in self.provided:
                wheel.unlink()
        if self.python_2:
            record_overruled(self.pip.cwd.glob("*.whl"), wanted, context)
        files = [File(w.name, "", sha256_of(w)) for w in sorted(self.pip.cwd.glob("*.whl"))]
        published = (file for file in files if not _was_built_here(self.pip.cwd / file.name))
        check_files(published, wanted)
        list_origins(self.pip.cwd, wanted, {file.name: file.sha256 for file in files})
        context.record("wheels", {file.name: file.sha256 for file in files})

    def describe(self, description: Description) -> None:
        for command in self._commands():
            command.describe(description)


class InstallWheels(Action):
    """`pip` is the command without its last arguments: every wheel in the folder."""

    pip: Run
    folder: Path

    def _with(self, *wheels: Path | str) -> Run:
        return replace(self.pip, argv=(*self.pip.argv, *map(str, wheels)))

    def perform(self, context: Context) -> None:
        wheels, before = sorted(self.folder.glob("*.whl")), read_install(self.pip.cwd)
        _perform(self._with(*wheels), context)
        # pip keeps a package whose version is the same, wherever it came from.
        had = before.receipt.wheels if before else {}
        same = (w for w in wheels if before and is_file_of(w.name, before.receipt.versions))
        named = set(map(package_of, had))
        if others := [
            w for w in same if package_of(w.name) in named and had.get(w.name) != sha256_of(w)
        ]:
            _perform(self._with("--upgrade", "--force-reinstall", *others), context)

    def describe(self, description: Description) -> None:
        self._with(self.folder / "*.whl").describe(description)


class BuildWheel(Action):
    """Builds the user's own project in a copy, since pip would write into its folder."""

    project: Path
    pip: Run
    builder: Callable[[Context], Builder] = field(compare=False)

    def perform(self, context: Context) -> None:
        copy = self.pip.cwd / self.project.name
        context.folder.mkdir(parents=True)
        copy_sources(self.project, copy)
        builder, word = self.builder(context), str(self.project)
        if re.search(r"(?m)^\s*(import|from) tensorflow\b", text_of(copy / "setup.py")):
            builder.with_tensorflow(word, str(copy))
        else:
            try:
                self.pip.perform(context)
            except Failure:
                builder.wheel_of(word, str(copy))
        remove(copy)

    def describe(self, description: Description) -> None:
        description.does.append(f"copy {self.project} to {self.pip.cwd}")
        self.pip.describe(description)


def copy_sources(source: Path, target: Path) -> None:
    """Copies a file, or a project's folder without its history and old builds."""
    if source.is_dir():
        shutil.copytree(source, target, ignore=shutil.ignore_patterns(*NOT_SOURCES))
    else:
        shutil.copyfile(source, target)


def with_built_wheels(words: Iterable[str]) -> list[str]:
    """A plan cannot know the name of the wheel that `BuildWheel` leaves, and writes *.whl.

    It leaves none for a project that waits for TensorFlow.
    """
    found = []
    for folder, pattern, extras in (word.partition("/*.whl") for word in words):
        found += [f"{path}{extras}" for path in Path(folder).glob("*.whl")] if pattern else [folder]
    return found


def _was_built_here(wheel: Path) -> bool:
    """No checksum can be known for such a wheel. Its files bear the date that we ask for."""
    with readable(wheel), ZipFile(wheel) as archive:
        return {member.date_time for member in archive.infolist()} == {FIXED_DATE}


def _perform(command: Run, context: Context, env: Mapping[str, str] | None = None) -> None:
    replace(command, argv=tuple(with_built_wheels(command.argv))).run(context, env)
