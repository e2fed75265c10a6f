"""Reads the indexes that uv, Poetry, PDM and pipenv name in TOML, each with that tool's meaning."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfsherpa.base.errors import suggest
from tfsherpa.project.indexes import PUBLIC, Index, Rank, address_of, from_environment
from tfsherpa.project.model import mistake

_POETRY_RANKS: dict[str, Rank] = {
    "default": "main",
    "primary": "main",
    "secondary": "extra",
    "supplemental": "last",
    "explicit": "tied",
}


def index_at(text: object, rank: Rank, folder: Path, origin: str, name: str = "") -> Index:
    """Returns the index at an address, or at a path that starts from `folder`."""
    if not (isinstance(text, str) and text and text.isprintable()):
        raise mistake(origin, f"the index {name} has no address".replace("  ", " "))
    if not text.startswith(("http://", "https://")):
        if text.startswith("$"):
            raise mistake(
                origin, f"it uses {text}, which is not set here", "Set it, and try again."
            )
        path = text.removeprefix("file://").removeprefix("file:")
        text = os.path.abspath(folder / os.path.expanduser(path))
        # Without it, the public index's packages of the same names would be taken.
        if not os.path.exists(text):
            fix = "Put those packages there, or remove the line if the public ones are meant."
            raise mistake(origin, f"it looks for packages in {path}, which is not here", fix)
    is_flat = rank == "links"
    return Index(text if is_flat else address_of(text), rank, name=name, is_flat=is_flat)


def _tables(value: Any, path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yields each table of a list, with its name."""
    tables = [value] if isinstance(value, dict) else value
    if not (isinstance(tables, list) and all(isinstance(table, dict) for table in tables)):
        raise mistake(str(path), "each index must be a table with a name and a url")
    return ((str(table.get("name", "")), table) for table in tables if table)


def of_uv(settings: dict[str, Any], path: Path) -> Iterator[Index]:
    """uv takes a package from the first index that has it, and asks the default one last."""

    def at(text: object, rank: Rank, name: str = "") -> Index:
        return index_at(text, rank, path.parent, path.name, name)

    for name, table in _tables(settings.get("index", []), path):
        index = at(table.get("url"), "tied" if table.get("explicit") else "first", name)
        index = replace(index, is_flat=table.get("format") == "flat")
        if table.get("default"):
            yield from [Index(rank="none")] if table.get("explicit") else []
        yield (
            replace(index, rank="main") if table.get("default") and index.rank != "tied" else index
        )
    own = settings.get("pip")
    for section in (settings, own if isinstance(own, dict) else {}):
        ranks: dict[str, Rank] = {"extra-index-url": "first", "index-url": "main"}
        ranks["find-links"] = "links"
        for key, rank in ranks.items():
            value = section.get(key, [])
            yield from (at(text, rank) for text in (value if isinstance(value, list) else [value]))
        yield from [Index(rank="none")] if section.get("no-index") else []


def of_poetry(sources: Any, path: Path) -> Iterator[Index]:
    """A primary source takes the public index's place, unless that is listed too."""
    for name, table in _tables(sources, path):
        older = next((key for key in ("default", "secondary") if table.get(key)), "primary")
        if (priority := str(table.get("priority", older))) not in _POETRY_RANKS:
            cause = f"the source {name} has the unknown priority {priority!r}"
            raise mistake(str(path), cause, suggest(priority, _POETRY_RANKS))
        if name.lower() == "pypi" and "url" not in table:
            yield Index(PUBLIC, _POETRY_RANKS[priority], name=name)
        else:
            yield index_at(table.get("url"), _POETRY_RANKS[priority], path.parent, path.name, name)


def of_pdm(sources: Any, path: Path) -> Iterator[Index]:
    """PDM looks in all its sources. One that is named pypi takes the public index's place."""
    for name, table in _tables(sources, path):
        rank: Rank = "links" if table.get("type") == "find_links" else "extra"
        rank = "main" if name == "pypi" else rank
        index = index_at(table.get("url"), rank, path.parent, path.name, name)
        patterns = table.get("include_packages")
        patterns = patterns if isinstance(patterns, list) else []
        yield replace(index, packages=tuple(canonicalize_name(str(p)) for p in patterns))


def of_pipfile(sources: Any, path: Path) -> Iterator[Index]:
    """pipenv takes a package from the first source, unless its line names another."""
    for number, (name, table) in enumerate(_tables(sources, path)):
        yield index_at(table.get("url"), "last" if number else "main", path.parent, path.name, name)


def tie(package: str, name: object, known: list[Index], origin: str) -> Index:
    """Returns the index of this name, as the only place for a package."""
    public = Index(PUBLIC, name="pypi")
    named = {i.name.lower(): i for i in (public, *from_environment(), *known) if i.name}
    if isinstance(name, str) and "://" in name:  # pipenv also takes an address
        index = Index(address_of(name))
    elif (found := named.get(str(name).lower())) is None:
        cause = f"{package} is to come from the index {name!r}, which the file does not define"
        raise mistake(origin, cause, f"Add that index to the file. {suggest(str(name), named)}")
    else:
        index = found
    return replace(index, rank="tied", packages=(canonicalize_name(package),))
