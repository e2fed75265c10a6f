"""Reads pip's requirements files.

pip's own reader is not for use by other programs, and runs a project's setup.py to learn its name.
"""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath
from urllib.parse import parse_qs, unquote, urlsplit

from packaging.requirements import Requirement
from packaging.utils import InvalidWheelFilename, parse_wheel_filename

from tfsherpa.catalog.packages import Packages
from tfsherpa.project.conda_files import add_conda_line
from tfsherpa.project.model import Need, Project, mistake, parse_requirement, read_text

_DEEPEST_INCLUDE = 20
_OPTION = re.compile(r"(-[a-z]|--[a-z-]+)[=\s]*(.*)")
_LONG_NAMES = {
    "-r": "--requirement",
    "-c": "--constraint",
    "-e": "--editable",
    "-f": "--find-links",
}
_INDEXES = ("-i", "--index-url", "--extra-index-url", "--find-links")
_EXTRAS = re.compile(r"(.*?)(\[[\w,. -]*\])?")
_ADDRESS = r"\w[\w+]+://|\w+\+\w+@"
_ARCHIVES = (".whl", ".tar.gz", ".tar.bz2", ".zip")
_OWN_INDEX = "Your own pip settings choose the index. To add this one, set PIP_EXTRA_INDEX_URL."


@dataclass
class PipReader:
    """Adds requirements files, and the files that they include, to a project."""

    project: Project
    packages: Packages
    # Adds the dependencies of the project in a folder, with these extras.
    read_folder: Callable[[Path, list[str]], None]
    _seen: set[tuple[Path, bool]] = field(default_factory=set)

    def read(self, path: Path, *, constraints: bool = False, depth: int = 0) -> None:
        if depth > _DEEPEST_INCLUDE:
            raise mistake(str(path), f"it is included through more than {_DEEPEST_INCLUDE} files")
        if (visit := (Path(os.path.realpath(path)), constraints)) in self._seen:
            return
        self._seen.add(visit)
        for number, line in _logical_lines(read_text(path)):
            origin = f"{path.name}, line {number}"
            self.add_line(line, origin, path.parent, constraints=constraints, depth=depth)

    def has_read(self, path: Path) -> bool:
        return (Path(os.path.realpath(path)), False) in self._seen

    def add_line(
        self, line: str, origin: str, folder: Path, *, constraints: bool = False, depth: int = 0
    ) -> None:
        """`folder` is where its relative paths start."""
        if not (option := _OPTION.fullmatch(line)):
            return self._add_requirement(line, origin, folder, constraints)
        name, value = _LONG_NAMES.get(option[1], option[1]), option[2].strip("'\"")
        place = _place(value, folder)
        if name in ("--requirement", "--constraint"):
            if not place.is_file():
                fix = "Put that file there, or remove the line."
                raise mistake(origin, f"it includes {value}, which is not a file here", fix)
            self.read(place, constraints=constraints or name == "--constraint", depth=depth + 1)
        elif name == "--editable":
            self.add_location(value, line, origin, folder, editable=True)
        elif name == "--find-links" and place.is_dir():
            self.project.links.append(place)
        elif name in _INDEXES:
            self.project.skip(line, _OWN_INDEX)
        else:
            self.project.skip(line, "This option of pip is not passed on.")

    def _add_requirement(self, line: str, origin: str, folder: Path, constraints: bool) -> None:
        text, *options = re.split(r"\s+(?=--[a-z])", line)
        hashes = tuple(re.findall(r"--hash[=\s]+sha256:([0-9a-f]{64})", " ".join(options)))
        for option in options:
            if not re.fullmatch(r"--hash[=\s]+sha256:[0-9a-f]{64}", option):
                self.project.skip(f"{text} {option}", "This option of pip is not passed on.")
        start = len(self.project.needs)
        if re.fullmatch(r"[\w.-]+=[\w.*+!]+(=\S+)?", text):
            add_conda_line(text, origin, self.project, self.packages.conda)
        elif _is_location(text):
            self.add_location(text, text, origin, folder)
        elif (requirement := parse_requirement(text, origin)).url:
            self._add_url(requirement, text, origin, folder)
        else:
            self.project.needs.append(Need(requirement, origin, text, hashes))
        if constraints:
            added = self.project.needs[start:]
            self.project.needs[start:] = [replace(need, is_constraint=True) for need in added]

    def add_location(
        self, text: str, line: str, origin: str, folder: Path, *, editable: bool = False
    ) -> None:
        """Adds a path or an address that has no package name before it."""
        if re.match(r"[\w.\[\],-]+\s*@", text):
            return self._add_url(parse_requirement(text, origin), line, origin, folder)
        if re.match(_ADDRESS, text) and not text.startswith("file:"):
            return self._add_url(parse_requirement(with_name(text), origin), line, origin, folder)
        location, extras = _EXTRAS.fullmatch(text.partition("#egg=")[0]).groups("")  # type: ignore[union-attr]
        place = _place(location, folder)
        if editable and place.is_dir():
            self.read_folder(place, re.findall(r"[\w.-]+", extras))
            self.project.editable.append(place / "src" if (place / "src").is_dir() else place)
            why = "Its folder is put on Python's path, and it is not built, so it has no commands."
            self.project.skip(line, why)
        elif place.exists():
            if place.is_dir():
                self.read_folder(place, re.findall(r"[\w.-]+", extras))
            self.project.paths.append(f"{place}{extras}")
        elif pinned := pinned_by_name(location):
            self._take_from_index(pinned, line, origin)
        else:
            self.project.skip(line, "That path is not on this machine.")

    def _add_url(self, requirement: Requirement, line: str, origin: str, folder: Path) -> None:
        url = requirement.url or ""
        is_local, pinned = url.startswith("file:"), pinned_by_name(url)
        if is_local and _place(url, folder).exists():
            extras = f"[{','.join(sorted(requirement.extras))}]" if requirement.extras else ""
            return self.add_location(url + extras, line, origin, folder)
        need = Need(requirement, origin, line)
        is_foreign = re.search(r"-(win|macosx)\w*\.whl", url)
        if not (is_local or is_foreign or need.name in self.packages.flavours):
            return self.project.needs.append(need)
        named = pinned or Requirement(requirement.name)
        named.extras, named.marker = requirement.extras, requirement.marker
        self._take_from_index(named, line, origin)

    def _take_from_index(self, requirement: Requirement, line: str, origin: str) -> None:
        taken = requirement if requirement.specifier else f"any version of {requirement.name}"
        self.project.skip(line, f"That file is not used here, so {taken} is taken from the index.")
        self.project.needs.append(Need(requirement, origin, str(requirement), from_conda=True))


def _logical_lines(text: str) -> Iterator[tuple[int, str]]:
    """Yields each line with its number, joined at backslashes and without its comment."""
    begun: list[str] = []
    for number, line in enumerate([*text.split("\n"), ""], 1):
        line = re.sub(r"(^|\s)#.*", "", line).strip()
        begun.append(line.removesuffix("\\"))
        if not line.endswith("\\"):
            if joined := " ".join(begun).strip():
                yield number - len(begun) + 1, joined
            begun = []


def _is_location(text: str) -> bool:
    first = re.split(r"[\s;@]", text)[0]
    return (
        first.startswith((".", "~"))
        or bool(re.search(r"[/\\]|^git\+", first))
        or first.endswith(_ARCHIVES)
    )


def _place(text: str, folder: Path) -> Path:
    path = unquote(urlsplit(text).path) if text.startswith("file:") else text.replace("\\", "/")
    return Path(os.path.abspath(folder / os.path.expanduser(path.replace("\0", ""))))


def with_name(text: str) -> str:
    """Returns a requirement as it is, and a bare address with a package's name before it."""
    if not re.match(_ADDRESS, text):
        return text
    address, _, fragment = text.partition("#")
    pinned, egg = pinned_by_name(address), parse_qs(fragment).get("egg", [""])[0]
    guess = PurePosixPath(address.partition("://")[2]).name.partition("@")[0]
    name = pinned.name if pinned else re.sub(r"(==|-\d).*|\.(git|zip|tar\..*)$", "", egg or guess)
    return f"{name} @ {text}"


def pinned_by_name(location: str) -> Requirement | None:
    """Returns the package and the version that a wheel's file name states."""
    name = re.split(r"[/\\]", unquote(location.partition("#")[0]))[-1]
    with suppress(InvalidWheelFilename):
        package, version, *_ = parse_wheel_filename(name)
        return Requirement(f"{package}=={version.public}")
    return None
