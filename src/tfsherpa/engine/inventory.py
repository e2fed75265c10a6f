"""Which files a tool or a virtualenv should have, and which of them are gone."""

import csv
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from importlib.metadata import PathDistribution
from pathlib import Path

from packaging.utils import canonicalize_name

from tfsherpa.base.files import spare_of
from tfsherpa.base.structure import read_record
from tfsherpa.engine.installs import BASE, RECEIPT, Install, read_install
from tfsherpa.engine.step import MARKER, Marker
from tfsherpa.host.files import text_of

_TOOL = re.compile(r"/tools/([^/\s]+-[0-9a-f]{12})\b")
# The files and links of an install that say which tools it runs on.
_POINTERS = ("bin/python*", "lib/libpython*", "pyvenv.cfg", "bin/tensorflow-enter")
# Python writes bytecode again by itself, and each installer leaves other notes of its own.
DISPENSABLE = (".pyc", "/INSTALLER", "/REQUESTED", "/direct_url.json", "/uv_cache.json")
_NAMED = 3


@dataclass(frozen=True)
class Package:
    """An installed package, known by its folder's name, which outlasts a purge of the files."""

    name: str
    version: str
    metadata: Path

    @property
    def distribution(self) -> PathDistribution:
        """What its files say of it."""
        return PathDistribution(self.metadata)

    @property
    def files(self) -> list[str]:
        """Its RECORD, and what that lists. `distribution.files` would leave out those now gone."""
        return [str(self.record), *self.checksums]

    @property
    def record(self) -> Path:
        return self.metadata / "RECORD"

    @property
    def rows(self) -> dict[str, list[str]]:
        """Path → its row in the RECORD: its name there, its checksum and its size."""
        listed = filter(None, csv.reader(text_of(self.record).splitlines()))
        # uv keeps the row of a script that an entry point of the same name has replaced.
        rows = (row for row in listed if not row[0].startswith(f"{self.metadata.stem}.data/"))
        return {os.path.normpath(f"{self.metadata.parent}/{row[0]}"): row for row in rows}

    @property
    def checksums(self) -> dict[str, str]:
        """Path → checksum, as `sha256=…`. It is empty for a file that was given none."""
        rows = self.rows.items()
        return {path: "".join(row[1:2]) for path, row in rows if not path.endswith(DISPENSABLE)}


def packages_in(folder: Path) -> list[Package]:
    """Returns the packages of a virtualenv."""
    return _packages(folder, "*.dist-info")


def visible_packages(folder: Path) -> list[Package]:
    """Returns those that its Python sees: also the group's, and what old tools have installed."""
    roots, patterns = (folder / BASE, folder), ("*.egg-info", "*.dist-info")
    found = (p for root in roots for pattern in patterns for p in _packages(root, pattern))
    by_name = {p.name: p for p in found if p.distribution.metadata.get_all("Name")}
    return [by_name[name] for name in sorted(by_name)]


def _packages(folder: Path, pattern: str) -> list[Package]:
    found = folder.glob(f"lib/*/site-packages/{pattern}")
    # conda's Python has a second name for its library.
    paths = sorted(path for path in found if not path.parents[1].is_symlink())
    parts = ((path, *re.sub(r"-py[\d.]+$", "", path.stem).rpartition("-")) for path in paths)
    return [
        Package(canonicalize_name(name or rest), name and rest, path)
        for path, name, _, rest in parts
    ]


def walk(folder: Path) -> Iterator[str]:
    """Yields every file and link but the dispensable ones and our markers."""
    for parent, folders, files in os.walk(folder):
        links = (name for name in folders if os.path.islink(f"{parent}/{name}"))
        for name in (*files, *links):
            if not (f"/{name}".endswith(DISPENSABLE) or name.startswith(MARKER)):
                yield f"{parent}/{name}"


def list_of(folder: Path) -> str:
    """Returns a marker's list. In a virtualenv, each package keeps its own, as pip changes it."""
    packages = packages_in(folder) if folder.parent.name == "envs" else []
    names = set(walk(folder)).difference(*(package.files for package in packages))
    return "\n".join(sorted(name.removeprefix(f"{folder}/") for name in names))


def absent(paths: Iterable[str]) -> list[str]:
    """One listing of each folder: a shared file system is slow to answer for each file."""
    by_folder = defaultdict(list)
    for path in paths:
        parent, _, name = path.rpartition("/")
        by_folder[parent].append(name)
    gone = []
    for parent, names in by_folder.items():
        try:
            present = set(os.listdir(parent))
        except OSError:
            present = set()
        gone += [f"{parent}/{name}" for name in names if name not in present]
    return list(dict.fromkeys(gone))


def listed_in(folder: Path) -> list[str]:
    """Returns what a finished step left in its folder. Early markers have no list."""
    marker = read_record(Marker, folder / MARKER)
    return [f"{folder}/{name}" for name in marker.files.splitlines()] if marker else []


def tools_of(folder: Path, install: Install | None) -> list[Path]:
    """Returns the staged tools that the install in a folder runs on."""
    pointers = (path for pattern in _POINTERS for path in folder.glob(pattern))
    texts = [
        os.readlink(path) if path.is_symlink() else text_of(path)
        for path in pointers
        if path.is_symlink() or path.stat().st_size < 1 << 16
    ]
    texts += install.receipt.install.env.values() if install else []
    return [folder.parents[1] / "tools" / n for n in sorted(set(_TOOL.findall("\n".join(texts))))]


@dataclass(frozen=True)
class Damage:
    """What an install has lost."""

    own: list[str]
    of_tools: list[str]
    # Name → version, of the packages that those files belong to.
    packages: dict[str, str]

    @property
    def files(self) -> list[str]:
        """Libraries and programs first, since they say the most."""
        return sorted([*self.own, *self.of_tools], key=lambda f: not re.search(r"\.so|/bin/", f))

    def __bool__(self) -> bool:
        return bool(self.own or self.of_tools)

    def __str__(self) -> str:
        return some_of(self.files)


def some_of(files: Sequence[str], most: int = _NAMED) -> str:
    """Names the first few files, and counts the others."""
    more = [f"and {len(files) - most:,} more"] if files[most:] else []
    return ", ".join([*files[:most], *more])


def damage_of(folder: Path, *, headers: bool = True) -> Damage:
    """Looks at an install. Two thirds of its files are C++ `headers`, which no script needs."""

    def gone(paths: Iterable[str]) -> list[str]:
        return absent(path for path in paths if headers or not path.endswith((".h", ".inc")))

    install, python = read_install(folder), folder / "bin/python"
    own = gone(listed_in(folder))
    own += [] if python.exists() or str(python) in own else [str(python)]
    own += [] if install or spare_of(folder / RECEIPT).exists() else [str(folder / RECEIPT)]
    packages, damaged = packages_in(folder), {}
    for package in packages:
        if files := gone(package.files):
            own, damaged[package.name] = [*own, *files], package.version
    if install and install.base:
        shared = damage_of(install.base, headers=headers)
        return Damage(own + shared.own, shared.of_tools, damaged | shared.packages)
    if install and not install.receipt.install.enter:
        present = {package.name for package in (*packages, *_packages(folder, "*.egg-info"))}
        for name, version in install.receipt.versions.items():
            if name not in present:
                own, damaged[name] = [*own, f"all of {name} {version}"], version
    of_tools = []
    for tool in tools_of(folder, install):
        is_marked = read_record(Marker, tool / MARKER)
        of_tools += gone(listed_in(tool)) if is_marked else [str(tool / MARKER)]
    return Damage(own, of_tools, damaged)
