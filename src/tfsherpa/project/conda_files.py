"""Reads conda's environment.yml, and what `conda list` prints in each of its forms."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.utils import canonicalize_name

from tfsherpa.base.files import decode_text
from tfsherpa.catalog.documents import parse_yaml
from tfsherpa.catalog.packages import Packages
from tfsherpa.project.model import Need, Project, mistake, parse_requirement, read_text

# channel::name[version=...], then the versions and the build, after = or a space.
_SPEC = re.compile(
    r"(?:\S+::)?(?P<name>\w[\w.+-]*)\s*(?P<versions>[<>=!~]*[^=\s](?:[<>!~,|]=|==|[^=\s])*)?"
    r"(?:[=\s]+(?P<build>\S+))?"
)
# The build that conda gives what pip has installed.
_FROM_PIP = "pypi_0"


def read_environment(path: Path, project: Project, packages: Packages) -> Iterator[str]:
    """Adds conda's own lines to the project, and yields those of the `pip:` section."""
    document = parse_yaml(read_text(path).encode(), path)
    entries = document.get("dependencies") if isinstance(document, dict) else None
    if not isinstance(entries, list):
        raise mistake(
            str(path), "it has no list of `dependencies`", "Check that it is conda's file."
        )
    for entry in entries:
        if isinstance(entry, str):
            add_conda_line(entry, path.name, project, packages)
        elif isinstance(entry, dict) and list(entry) == ["pip"]:
            lines = entry["pip"] or []
            if not (isinstance(lines, list) and all(isinstance(line, str) for line in lines)):
                raise mistake(str(path), "`pip:` must be followed by a list of requirements")
            yield from lines
        else:
            raise mistake(str(path), f"{entry!r:.200} is neither a package nor the `pip:` section")


def is_condas_listing(path: Path) -> bool:
    """Whether a file begins as those of `conda list` do, whatever it is named."""
    if not path.is_file():
        return False
    with suppress(OSError), path.open("rb") as file:
        start = decode_text(file.read(512))
        return bool(
            re.search(r"(?m)^(# packages in environment|# \$ conda create|@EXPLICIT)", start)
        )
    return False


def from_condas_listing(text: str) -> str:
    """Turns `conda list`'s table or its `--explicit` addresses into the lines of its `--export`."""
    if re.search(r"(?m)^@EXPLICIT\s*$", text):
        archive = r"(?m)^\S*/([^/\s]+)-([^-/\s]+)-([^-/\s]+)\.(?:conda|tar\.bz2)(#\S*)?\s*?$"
        return re.sub(archive, r"\1=\2=\3", re.sub(r"(?m)^@EXPLICIT", "", text))
    row = re.compile(r"(?m)^[ \t]*([\w.-]+) +(\d[\w.+!]*) +([\w.+]+|<pip>)( +\S+)? *$")
    return row.sub(lambda m: f"{m[1]}={m[2]}={m[3].replace('<pip>', _FROM_PIP)}", text)


def add_conda_line(line: str, origin: str, project: Project, packages: Packages) -> None:
    """Adds the package that the index has for a line of conda's, or says why there is none."""
    text = re.sub(r"\[version=(.*?)\]|['\"]", lambda m: f" {m[1] or ''}".rstrip(), line.strip())
    text = re.sub(r"['\"]|(?<=[<>=!~,|])\s+|\s+(?=[,|])", "", text)
    if not text:
        return
    if not (spec := _SPEC.fullmatch(text)):
        raise mistake(origin, f"{line[:200]!r} is not a conda package", "Write name=version.")
    name, build = canonicalize_name(spec["name"]), spec["build"] or ""
    if build == _FROM_PIP:
        return project.add([f"{name}=={spec['versions'].lstrip('=')}"], origin)
    if name != "python" and not packages.conda.is_python_package(name, build):
        return project.skip(line, "It is a library or a program of conda's, and no Python package.")
    if name == "pip":
        if spec["versions"]:
            project.skip(line, "The install has a pip of its own.")
        return
    *others, last = (spec["versions"] or "").split("|")
    if (versions := _as_specifier(last, exact=bool(build))) is None:
        cause = f"the package index cannot express the versions in {line[:200]!r}"
        raise mistake(origin, cause, "Write them as numbers, such as >=1.2,<2.")
    if others:
        project.skip(line, "Of its alternatives, only the last is taken.")
    if name == "python":
        return project.require_python(versions or "", line, origin)
    # What is left out anyway is given its own reason later.
    if not (known := name if packages.why_left_out(name) else packages.name_on_index(name, build)):
        return project.only_in_conda.append(f"{line.strip()} ({origin})")
    requirement = parse_requirement(f"{known}{versions or ''}", origin)
    project.needs.append(Need(requirement, origin, line, from_conda=True))


def _as_specifier(versions: str, *, exact: bool) -> str | None:
    """To conda, =1.14 is any 1.14.x, unless a build follows it."""
    parts = []
    for part in filter(None, versions.split(",")):
        version = part.lstrip("<>=!~")
        operator, number = part.removesuffix(version), version.rstrip(".*")
        is_prefix = version.endswith("*") or (operator in ("", "=") and not exact)
        if operator in ("", "=", "==", "!=") and number:
            wildcard = ".*" if is_prefix and re.fullmatch(r"[\d.]+", number) else ""
            parts.append(f"{'!=' if operator == '!=' else '=='}{number}{wildcard}")
        elif number:
            parts.append(operator + number)
    try:
        return str(SpecifierSet(",".join(parts)))
    except InvalidSpecifier:
        return None
