"""Reads poetry.lock, uv.lock, Pipfile.lock and pylock.toml into one form."""

import json
import re
import tomllib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from urllib.parse import parse_qsl

from packaging.utils import canonicalize_name

from tfsherpa.project.model import mistake, read_text

Table = dict[str, Any]
_PLACES = ("git", "hg", "svn", "bzr", "path", "file", "url")


@dataclass(frozen=True)
class Locked:
    """One package of a lock."""

    name: str
    version: str = ""
    marker: str = ""
    hashes: tuple[str, ...] = ()
    # The address of its index, if the lock names one.
    index: str | None = None
    # Its repository, file or folder, as a Pipfile would have it.
    place: Table = field(default_factory=dict)
    # Each package that it may need, with the marker for that.
    requires: tuple[tuple[str, str], ...] = ()
    # It is installed, whether or not a project file names it.
    is_asked: bool = False


@dataclass(frozen=True)
class Lock:
    """A lock's packages, and the Pythons that it is for."""

    packages: list[Locked]
    python: str = ""
    groups: Collection[str] = ()


def is_lock(path: Path) -> bool:
    """Whether a file is one of these locks."""
    if path.suffix != ".lock":
        return bool(re.fullmatch(r"pylock(\..+)?\.toml", path.name))
    # conda's and pip's own lists are given that ending too.
    return bool(re.search(r"(?m)^\s*(\{|\[|version = )", read_text(path)))


def read_lock(path: Path, groups: Collection[str], *, is_alone: bool) -> Lock:
    """Reads a lock. One that `is_alone` has no project file to say what is to be installed."""
    text = read_text(path)
    try:
        document = json.loads(text) if text.lstrip()[:1] == "{" else tomllib.loads(text)
        return _reader_for(document, path)(document, groups, is_alone)
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = f"it is damaged, or in a form that cannot be read ({error!s:.200})"
        raise mistake(str(path), cause, "Make it again with its tool, or move it away.") from None


def _reader_for(document: Table, path: Path) -> Callable[[Table, Collection[str], bool], Lock]:
    if "_meta" in document or "default" in document:
        return _of_pipenv
    if "lock-version" in document:
        return _of_pylock
    if "version" in document or path.name == "uv.lock":
        return _of_uv
    if "package" in document and "lock_version" not in document.get("metadata", {}):
        return _of_poetry
    fix = "Export it as pylock.toml or as a requirements file, and name that."
    raise mistake(str(path), "it is not a lock of Poetry's, uv's or pipenv's", fix)


def _sha256s(values: Iterable[object]) -> tuple[str, ...]:
    return tuple(re.findall(r"(?<![0-9a-f])[0-9a-f]{64}(?![0-9a-f])", " ".join(map(str, values))))


def _name(entry: Table) -> str:
    return canonicalize_name(entry["name"])


def _of_pipenv(document: Table, groups: Collection[str], is_alone: bool) -> Lock:
    meta = document.get("_meta", {})
    sources = {source.get("name"): source["url"] for source in meta.get("sources", ())}
    first = next(iter(sources.values()), None) if is_alone else None
    sections = {"dev" if key == "develop" else canonicalize_name(key): key for key in document}
    chosen = ("default", *(sections[group] for group in groups if group in sections))
    # The other sections bound what is not asked for, such as a TensorFlow that only they name.
    asked = {name for section in chosen for name in document.get(section, {})}
    packages = [
        Locked(
            canonicalize_name(name),
            entry.get("version", "").lstrip("=*"),
            entry.get("markers", ""),
            _sha256s(entry.get("hashes", ())),
            sources.get(entry.get("index"), first),
            entry if entry.keys() & set(_PLACES) else {},
            is_asked=section in chosen,
        )
        for section in sorted(document.keys() - {"_meta"})
        for name, entry in document[section].items()
        if section in chosen or name not in asked
    ]
    python = meta.get("requires", {}).get("python_version", "")
    return Lock(packages, python and f"=={python}.*", sections.keys() - {"-meta", "default"})


def _of_poetry(document: Table, groups: Collection[str], is_alone: bool) -> Lock:
    def locked(entry: Table) -> Locked:
        source, marker = entry.get("source", {}), entry.get("markers", "")
        kind, own = source.get("type"), entry.get("groups") or [entry.get("category", "main")]
        key = {"git": "git", "url": "url", "directory": "path", "file": "path"}.get(kind)
        place = {key: source["url"], "develop": entry.get("develop")} if key else {}
        if kind == "git":
            place["rev"] = source.get("resolved_reference") or source["reference"]
        place |= {"subdirectory": source["subdirectory"]} if "subdirectory" in source else {}
        # Until Poetry 1.3, the checksums stood apart.
        files = entry.get("files") or meta.get("files", {}).get(entry["name"], ())
        requires = (
            (canonicalize_name(name), one.get("markers", "") if isinstance(one, dict) else "")
            for name, value in entry.get("dependencies", {}).items()
            for one in (value if isinstance(value, list) else [value])
        )
        return Locked(
            _name(entry),
            entry["version"],
            _either(marker.values()) if isinstance(marker, dict) else marker,
            _sha256s(file["hash"] for file in files),
            source["url"] if kind == "legacy" else None,
            place,
            tuple(requires),
            is_alone and not entry.get("optional") and bool({"main", *groups} & set(own)),
        )

    meta, entries = document.get("metadata", {}), document["package"]
    named = {group for entry in entries for group in entry.get("groups", [entry.get("category")])}
    return Lock(list(map(locked, entries)), groups=set(filter(None, named)))


def _either(markers: Iterable[str]) -> str:
    return " or ".join(f"({marker})" for marker in markers)


def _of_uv(document: Table, groups: Collection[str], is_alone: bool) -> Lock:
    def edges(entry: Table, chosen: Collection[str] | None) -> Iterator[tuple[str, str]]:
        optional = entry.get("optional-dependencies", {}) | entry.get("dev-dependencies", {})
        more = (e for name, listed in optional.items() if name in (chosen or ()) for e in listed)
        return ((_name(e), e.get("marker", "")) for e in (*entry.get("dependencies", ()), *more))

    def locked(entry: Table) -> Locked:
        source, files = entry.get("source", {}), [entry.get("sdist", {}), *entry.get("wheels", ())]
        name, marker = _name(entry), _either(entry.get("resolution-markers", ()))
        return Locked(
            name,
            entry.get("version", ""),
            marker or (asked.get(name, "") if is_alone else ""),
            _sha256s(file.get("hash") for file in files),
            source.get("registry"),
            _place_in_uv(source),
            tuple(edges(entry, entry.get("optional-dependencies"))),
            is_alone and name in asked,
        )

    entries = document.get("package", [])
    roots = [entry for entry in entries if "." in entry.get("source", {}).values()]
    asked = dict(edge for root in roots for edge in edges(root, groups))
    named = {n for r in roots for k in ("optional", "dev") for n in r.get(f"{k}-dependencies", ())}
    packages = [locked(entry) for entry in entries if entry not in roots]
    return Lock(packages, document.get("requires-python", ""), named)


def _place_in_uv(source: Table) -> Table:
    if "git" in source:
        address, _, commit = source["git"].partition("#")
        address, _, query = address.partition("?")
        inside = {key: value for key, value in parse_qsl(query) if key == "subdirectory"}
        return {"git": address, "rev": commit, **inside}
    if path := source.get("editable") or source.get("directory") or source.get("path"):
        return {"path": path, "editable": "editable" in source}
    return dict(source) if "url" in source else {}


def _of_pylock(document: Table, groups: Collection[str], _: bool) -> Lock:
    chosen = {*groups, *map(canonicalize_name, document.get("default-groups", ()))}

    def decided(test: re.Match[str]) -> str:
        holds = (canonicalize_name(test[1]) in chosen) != bool(test[2])
        return f"os_name {'==' if holds else '!='} 'posix'"

    def locked(entry: Table) -> Locked:
        vcs, file = entry.get("vcs"), entry.get("archive") or entry.get("directory") or {}
        place = {
            key: file[key] for key in ("url", "path", "editable", "subdirectory") if key in file
        }
        if vcs:
            place = {vcs["type"]: vcs["url"], "rev": vcs["commit-id"]}
            place |= {"subdirectory": vcs["subdirectory"]} if "subdirectory" in vcs else {}
        files = [file, entry.get("sdist", {}), *entry.get("wheels", ())]
        of_groups = r"""['"]([\w.-]+)['"] (not )?in (?:extras|dependency_groups)"""
        return Locked(
            _name(entry),
            entry.get("version", ""),
            re.sub(of_groups, decided, entry.get("marker", "")),
            _sha256s(one.get("hashes", {}).get("sha256") for one in files),
            entry.get("index"),
            place,
            is_asked=True,
        )

    named = {*document.get("extras", ()), *document.get("dependency-groups", ())}
    packages = list(map(locked, document.get("packages", ())))
    return Lock(packages, document.get("requires-python", ""), named)
