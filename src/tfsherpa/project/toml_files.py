"""Reads pyproject.toml, as PEP 621 and Poetry write it, and Pipfile."""

import glob
import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfsherpa.project import index_tables
from tfsherpa.project.editable import local_package
from tfsherpa.project.model import Need, Project, mistake, parse_requirement, pythons_for, read_text
from tfsherpa.project.pip_files import PipReader
from tfsherpa.project.setup_files import add_extras

# Pipfile's keys for markers, and Poetry's.
_MARKERS = ("sys_platform", "platform_system", "platform_machine", "os_name", "python_version")
_PIPFILE_SECTIONS = ("packages", "pipenv", "requires", "scripts", "source")
_KINDS: dict[type, str] = {list: "a list of texts", dict: "a table", str: "a text"}


def _load(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path))
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise mistake(str(path), f"{error}", "Correct the TOML there.") from None


def _at(document: Any, keys: str, kind: type, path: Path) -> Any:
    """Returns the value under dotted keys, or an empty one."""
    for key in keys.split("."):
        document = document.get(key, {}) if isinstance(document, dict) else None
    if document == {}:
        return kind()
    is_mixed = isinstance(document, list) and not all(isinstance(item, str) for item in document)
    if is_mixed or not isinstance(document, kind):
        raise mistake(str(path), f"{keys} must be {_KINDS[kind]}")
    return document


def read_pyproject(path: Path, reader: PipReader, extras: Sequence[str]) -> bool:
    """Returns whether the file lists dependencies. Many only hold the settings of tools."""
    document, project = _load(path), reader.project
    extras = list(map(canonicalize_name, extras))
    start, uv = len(project.needs), _add_indexes(document, path, project)
    if python := _at(document, "project.requires-python", str, path):
        project.require_python(python, f"requires-python {python}", path.name)
    listed = _at(document, "project.dependencies", list, path)
    project.add(listed, path.name)
    optional = _at(document, "project.optional-dependencies", dict, path)
    groups = {name: _at({"extra": lines}, "extra", list, path) for name, lines in optional.items()}
    for name, lines in _dependency_groups(document, path).items():
        groups[name] = [*groups.get(name, ()), *lines]
    add_extras(groups, extras, path, reader)
    dynamic = _at(document, "tool.setuptools.dynamic.dependencies", dict, path).get("file", [])
    for name in dynamic if isinstance(dynamic, list) else [dynamic]:
        reader.read(path.parent / str(name))
    poetry = _at(document, "tool.poetry.dependencies", dict, path)
    if poetry:
        named = _at(document, "tool.poetry.extras", dict, path)
        chosen = {
            canonicalize_name(str(name))
            for extra in named
            if canonicalize_name(extra) in extras
            for name in _at(named, extra, list, path)
        }
        project.groups |= set(map(canonicalize_name, named))
        project.in_groups |= set(map(canonicalize_name, poetry))
        _add_table(poetry, path, reader, chosen)
    tables = {
        name: _at(table, "dependencies", dict, path)
        for name, table in _at(document, "tool.poetry.group", dict, path).items()
    }
    if older := _at(document, "tool.poetry.dev-dependencies", dict, path):
        tables["dev"] = tables.get("dev", {}) | older
    _add_groups(tables, extras, path, reader)
    _apply_uv_sources(uv, start, path, reader)
    return bool(listed or groups or dynamic or poetry or tables)


def _dependency_groups(document: dict[str, Any], path: Path) -> dict[str, list[str]]:
    """Returns those of PEP 735, and the older ones of uv and PDM."""
    tables = {
        canonicalize_name(k): v for k, v in _at(document, "dependency-groups", dict, path).items()
    }

    def lines(name: str, outer: tuple[str, ...]) -> list[str]:
        if name in outer or not isinstance(entries := tables.get(canonicalize_name(name)), list):
            raise mistake(str(path), f"the group {name} is no list, or includes itself")
        included = (str(e.get("include-group")) for e in entries if isinstance(e, dict))
        own = [str(entry) for entry in entries if not isinstance(entry, dict)]
        return own + [line for other in included for line in lines(other, (*outer, name))]

    groups: dict[str, list[str]] = {name: lines(name, ()) for name in tables}
    older = _at(document, "tool.pdm.dev-dependencies", dict, path)
    for name, listed in (
        *older.items(),
        ("dev", _at(document, "tool.uv.dev-dependencies", list, path)),
    ):
        if listed:
            groups[name] = [*groups.get(name, ()), *_at({"group": listed}, "group", list, path)]
    return groups


def _add_groups(
    tables: dict[str, dict[str, Any]], chosen: Sequence[str], path: Path, reader: PipReader
) -> None:
    """Adds the chosen groups. If only another names TensorFlow, that still bounds the release."""
    project, flavours = reader.project, reader.packages.flavours
    project.groups |= set(map(canonicalize_name, tables))
    project.in_groups |= {canonicalize_name(name) for table in tables.values() for name in table}
    for name, table in tables.items():
        if canonicalize_name(name) in chosen:
            _add_table(table, path, reader, set(map(canonicalize_name, table)))
        elif table:
            project.skip(f"the group {name}", f"To install it too, add --group {name}.")
    for table in tables.values():
        if not any(need.name in flavours and pythons_for(need) for need in project.needs):
            own = {name: table[name] for name in table if canonicalize_name(name) in flavours}
            _add_table(own, path, reader, set())


def _add_indexes(document: dict[str, Any], path: Path, project: Project) -> dict[str, Any]:
    """Returns uv's settings, of which those in a uv.toml come first."""
    uv: dict[str, Any] = _at(document, "tool.uv", dict, path)
    uv |= _load(own) if (own := path.with_name("uv.toml")).is_file() else {}
    poetry, pdm = (_at(document, f"tool.{tool}", dict, path) for tool in ("poetry", "pdm"))
    project.indexes += [
        *index_tables.of_uv(uv, path),
        *index_tables.of_poetry(poetry.get("source", []), path),
        *index_tables.of_pdm(pdm.get("source", []), path),
    ]
    return uv


def _apply_uv_sources(uv: dict[str, Any], start: int, path: Path, reader: PipReader) -> None:
    """Gives the needs from `start` on the places and the bounds that [tool.uv] has for them."""
    project = reader.project
    for key in ("constraint-dependencies", "override-dependencies"):
        for line in _at(uv, key, list, path):
            need = Need(parse_requirement(line, path.name), path.name, line, is_constraint=True)
            project.needs.append(need)
    for name, value in _at(uv, "sources", dict, path).items():
        entries = value if isinstance(value, list) else [value]
        if not all(isinstance(entry, dict) for entry in entries):
            raise mistake(str(path), f"the source of {name} must be a table")
        own = [need for need in project.needs[start:] if need.name == canonicalize_name(name)]
        for entry in _for_linux(name, entries, path)[:1]:
            if "index" in entry:
                _tie(name, entry["index"], path, project)
            elif own:
                project.needs[start:] = [n for n in project.needs[start:] if n not in own]
                add_entry(name, _as_entry(name, entry, own, path), path, reader)


def _for_linux(name: str, entries: list[dict[str, Any]], path: Path) -> list[dict[str, Any]]:
    def holds(entry: dict[str, Any]) -> bool:
        line = f"{name}; {entry['marker']}" if "marker" in entry else name
        return bool(pythons_for(Need(parse_requirement(line, path.name), path.name, line)))

    # One that is only for an extra or a group comes after one that always counts.
    return sorted(filter(holds, entries), key=lambda entry: "extra" in entry or "group" in entry)


def _as_entry(name: str, source: dict[str, Any], needs: list[Need], path: Path) -> dict[str, Any]:
    """Returns a source of uv's as Poetry would write it."""
    entry = source | {"extras": sorted({e for need in needs for e in need.requirement.extras})}
    if all(need.requirement.marker for need in needs):
        entry["markers"] = " or ".join(f"({need.requirement.marker})" for need in needs)
    if source.get("workspace"):
        entry |= {"path": _workspace_member(name, path), "editable": source.get("editable", True)}
    if not entry.keys() & {"path", "git", "url"}:
        raise mistake(str(path), f"the source of {name} names no index, path, git or url")
    return entry


def _workspace_member(name: str, path: Path) -> Path:
    for root in filter(Path.is_file, (folder / path.name for folder in path.absolute().parents)):
        for pattern in (".", *_at(_load(root), "tool.uv.workspace.members", list, root)):
            for member in map(Path, glob.glob(f"{glob.escape(str(root.parent))}/{pattern}/")):
                if local_package(member).name == canonicalize_name(name):
                    return member
    raise mistake(str(path), f"{name} is not a member of its workspace", "Put its folder there.")


def _tie(package: str, index: object, path: Path, project: Project) -> None:
    project.indexes.append(index_tables.tie(package, index, project.indexes, path.name))


def read_pipfile(path: Path, reader: PipReader, groups: Sequence[str]) -> None:
    """Adds its packages and its Python. Its other sections are groups."""
    document = _load(path)
    if not {"packages", "requires", "dev-packages"} & document.keys():
        raise mistake(str(path), "it has no [packages]", "Check that it is pipenv's file.")
    for key, python in _at(document, "requires", dict, path).items():
        if key in ("python_version", "python_full_version"):
            python = _at({key: python}, key, str, path)
            reader.project.require_python(_specifier(python), f"{key} {python}", path.name)
    reader.project.indexes += index_tables.of_pipfile(document.get("source", []), path)
    _add_table(_at(document, "packages", dict, path), path, reader, set())
    others = (key for key in document if key not in _PIPFILE_SECTIONS)
    tables = {
        key.removesuffix("-packages"): document[key]
        for key in others
        if isinstance(document[key], dict)
    }
    _add_groups(tables, groups, path, reader)


def _add_table(table: dict[str, Any], path: Path, reader: PipReader, chosen: set[Any]) -> None:
    for name, value in table.items():
        for entry in value if isinstance(value, list) else [value]:
            entry = entry if isinstance(entry, dict) else {"version": entry}
            if not isinstance(versions := entry.get("version", ""), str):
                raise mistake(str(path), f"the version of {name} must be in quotes")
            is_tensorflow = canonicalize_name(name) in reader.packages.flavours
            if entry.get("optional") and not (is_tensorflow or canonicalize_name(name) in chosen):
                reader.project.skip(name, "It is optional. Its extra can be added with --group.")
            elif name == "python":
                line = f"python {versions}"
                reader.project.require_python(
                    _loosened(versions, line, reader.project), line, path.name
                )
            else:
                start = len(reader.project.needs)
                add_entry(name, entry, path, reader)
                index = entry.get("source") or entry.get("index")
                if index and any(map(pythons_for, reader.project.needs[start:])):
                    _tie(name, index, path, reader.project)


def add_entry(name: str, entry: dict[str, Any], path: Path, reader: PipReader) -> None:
    """Adds a package that is described by a table, as Poetry and pipenv write them."""
    extras = (
        f"[{','.join(map(str, entry['extras']))}]" if isinstance(entry.get("extras"), list) else ""
    )
    condition = _condition(entry)
    place = str(entry.get("path") or entry.get("file") or "")
    if place and "://" not in place:
        location = f"{'./' * (place[0] not in '/.~')}{place}{extras}{condition}"
        editable = bool(entry.get("editable") or entry.get("develop"))
        reader.add_location(
            location, f"{name} at {place}", path.name, path.parent, editable=editable
        )
        reader.project.local.setdefault(canonicalize_name(name), path.parent / place)
        return
    if tool := next((key for key in ("git", "hg", "svn", "bzr") if key in entry), None):
        revision = next((entry[k] for k in ("ref", "rev", "tag", "branch") if k in entry), "")
        # git@host:path is short for ssh://git@host/path.
        address = re.sub(
            r"^(\w+@[\w.-]+):", r"ssh://\1/", str(entry[tool]).removeprefix(f"{tool}+")
        )
        wanted = f" @ {tool}+{address}{f'@{revision}' if revision else ''}"
    elif place or entry.get("url"):
        wanted = f" @ {place or entry['url']}"
    else:
        versions = entry.get("version", "")
        wanted = _loosened(versions, f"{name} {versions}", reader.project)
    if "subdirectory" in entry and wanted.startswith(" @"):
        wanted += f"#subdirectory={entry['subdirectory']}"
    reader.add_line(f"{name}{extras}{wanted}{condition}", path.name, path.parent)


def _condition(entry: dict[str, Any]) -> str:
    """Returns what follows a requirement for an entry's markers."""
    markers = [f"{key} {entry[key]}" for key in _MARKERS if key in entry]
    markers += [f"({entry['markers']})"] if "markers" in entry else []
    markers += [f"sys_platform == '{entry['platform']}'"] if "platform" in entry else []
    for part in filter(None, _specifier(str(entry.get("python", ""))).split(",")):
        version = part.lstrip("<>=!~")
        variable = "python_full_version" if version.count(".") > 1 else "python_version"
        markers.append(f"{variable} {part.removesuffix(version)} '{version}'")
    return f" ; {' and '.join(markers)}" if markers else ""


def _loosened(versions: str, line: str, project: Project) -> str:
    if "|" in versions:
        project.skip(line, "Of its alternatives, only the last is taken.")
    return _specifier(versions)


def _specifier(versions: str) -> str:
    """Turns Poetry's ^1.2, ~1.2, 1.2 and * into PEP 440, which stays as it is."""
    parts = []
    last = versions.rpartition("|")[2]
    for operator, version in re.findall(r"([<>=!~^]*)\s*([^\s,<>=!~^]+)", last):
        numbers = [int(n) for n in re.match(r"[\d.]{0,40}", version)[0].split(".") if n]  # type: ignore[index]
        if operator in ("^", "~") and numbers:
            first_not_zero = next((at for at, n in enumerate(numbers) if n), len(numbers) - 1)
            place = first_not_zero if operator == "^" else min(1, len(numbers) - 1)
            upper = ".".join(map(str, [*numbers[:place], numbers[place] + 1]))
            parts += [f">={version}", f"<{upper}"]
        elif version != "*":
            parts.append(f"{'==' if operator in ('', '=') else operator}{version}")
    return ",".join(parts)
