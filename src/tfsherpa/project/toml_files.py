"""Reads pyproject.toml, as PEP 621 and Poetry write it, and Pipfile."""

import re
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfsherpa.project.model import Project, mistake, read_text
from tfsherpa.project.pip_files import PipReader
from tfsherpa.project.setup_files import add_extras

# Pipfile's keys for markers, and Poetry's.
_MARKERS = ("sys_platform", "platform_system", "platform_machine", "os_name", "python_version")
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
    if python := _at(document, "project.requires-python", str, path):
        project.require_python(python, f"requires-python {python}", path.name)
    listed = _at(document, "project.dependencies", list, path)
    project.add(listed, path.name)
    optional = _at(document, "project.optional-dependencies", dict, path)
    groups = {name: _at({"extra": lines}, "extra", list, path) for name, lines in optional.items()}
    add_extras(groups, extras, path.name, reader)
    dynamic = _at(document, "tool.setuptools.dynamic.dependencies", dict, path).get("file", [])
    for name in dynamic if isinstance(dynamic, list) else [dynamic]:
        reader.read(path.parent / str(name))
    poetry = _at(document, "tool.poetry.dependencies", dict, path)
    if poetry:
        named = _at(document, "tool.poetry.extras", dict, path)
        chosen = {canonicalize_name(str(name)) for extra in extras for name in named.get(extra, [])}
        _add_table(poetry, path, reader, chosen)
    return bool(listed or optional or dynamic or poetry)


def read_pipfile(path: Path, reader: PipReader) -> None:
    """Adds its packages and its Python. Those for development are left out, as pipenv does."""
    document = _load(path)
    if not {"packages", "requires", "dev-packages"} & document.keys():
        raise mistake(str(path), "it has no [packages]", "Check that it is pipenv's file.")
    for key, python in _at(document, "requires", dict, path).items():
        if key in ("python_version", "python_full_version"):
            python = _at({key: python}, key, str, path)
            reader.project.require_python(_specifier(python), f"{key} {python}", path.name)
    _add_table(_at(document, "packages", dict, path), path, reader, set())
    for name in _at(document, "dev-packages", dict, path):
        reader.project.skip(name, "It is among the dev-packages. Add it with --pip if you need it.")


def _add_table(table: dict[str, Any], path: Path, reader: PipReader, chosen: set[Any]) -> None:
    for name, value in table.items():
        for entry in value if isinstance(value, list) else [value]:
            entry = entry if isinstance(entry, dict) else {"version": entry}
            if not isinstance(versions := entry.get("version", ""), str):
                raise mistake(str(path), f"the version of {name} must be in quotes")
            is_tensorflow = canonicalize_name(name) in reader.packages.flavours
            if entry.get("optional") and not (is_tensorflow or canonicalize_name(name) in chosen):
                reader.project.skip(name, "It is optional. Add it with --pip if you need it.")
            elif name == "python":
                line = f"python {versions}"
                reader.project.require_python(
                    _loosened(versions, line, reader.project), line, path.name
                )
            else:
                _add_entry(name, entry, path, reader)


def _add_entry(name: str, entry: dict[str, Any], path: Path, reader: PipReader) -> None:
    extras = (
        f"[{','.join(map(str, entry['extras']))}]" if isinstance(entry.get("extras"), list) else ""
    )
    if "path" in entry:
        location, editable = (
            f"{entry['path']}{extras}",
            entry.get("editable") or entry.get("develop"),
        )
        location = location if location.startswith(("/", ".")) else f"./{location}"
        return reader.add_line(f"-e {location}" if editable else location, path.name, path.parent)
    if "git" in entry:
        revision = next((entry[k] for k in ("ref", "rev", "tag", "branch") if k in entry), "")
        wanted = (
            f" @ git+{str(entry['git']).removeprefix('git+')}{f'@{revision}' if revision else ''}"
        )
        wanted += f"#subdirectory={entry['subdirectory']}" if "subdirectory" in entry else ""
    elif address := entry.get("url") or entry.get("file"):
        wanted = f" @ {address}"
    else:
        versions = entry.get("version", "")
        wanted = _loosened(versions, f"{name} {versions}", reader.project)
    markers = [f"{key} {entry[key]}" for key in _MARKERS if key in entry]
    markers += [f"({entry['markers']})"] if "markers" in entry else []
    markers += [f"sys_platform == '{entry['platform']}'"] if "platform" in entry else []
    for part in filter(None, _specifier(str(entry.get("python", ""))).split(",")):
        version = part.lstrip("<>=!~")
        variable = "python_full_version" if version.count(".") > 1 else "python_version"
        markers.append(f"{variable} {part.removesuffix(version)} '{version}'")
    condition = f" ; {' and '.join(markers)}" if markers else ""
    reader.add_line(f"{name}{extras}{wanted}{condition}", path.name, path.parent)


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
