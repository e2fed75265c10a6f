"""Holds what a project asks for to the versions, files and indexes of its lock."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import replace
from pathlib import Path

from packaging.utils import canonicalize_name
from packaging.version import Version

from tfsherpa.base.structure import structure
from tfsherpa.project.index_tables import index_at
from tfsherpa.project.indexes import Index
from tfsherpa.project.lock_files import Locked, read_lock
from tfsherpa.project.model import Need, Project, parse_requirement, pythons_for
from tfsherpa.project.pip_files import PipReader
from tfsherpa.project.toml_files import add_entry

# An install has its own, which TensorFlow may need to be older. Most lock tools leave them out too.
_NOT_LOCKED = ("pip", "setuptools")


def apply_lock(path: Path, reader: PipReader, groups: Collection[str], *, is_alone: bool) -> None:
    """Adds a lock to the project, whose own file has been read unless the lock `is_alone`."""
    project, lock = reader.project, read_lock(path, groups, is_alone=is_alone)
    project.groups |= set(map(canonicalize_name, lock.groups))
    if lock.python:
        project.require_python(lock.python, f"Python {lock.python}", path.name)
    by_name, flavours = defaultdict(list), reader.packages.flavours
    for package in lock.packages:
        if _may_hold(package.marker, path) or not package.is_asked:
            by_name[package.name].append(package)
    roots = {need.name for need in project.needs if pythons_for(need) and not need.is_constraint}
    roots |= {name for name in by_name if any(package.is_asked for package in by_name[name])}
    needed = _needed(roots, by_name, path)
    # A lock may have other systems' flavours too, in other releases.
    tensorflow = [name for name in flavours if name in by_name]
    unused = set(tensorflow) - set([n for n in tensorflow if n in needed][:1] or tensorflow[:1])
    for name, packages in by_name.items():
        if packages[0].place:
            if name in needed and name not in project.local:
                _add_place(packages[0], path, reader)
        elif name not in (*unused, *_NOT_LOCKED):
            project.needs += _pins(packages, path)
            if packages[0].index:
                _tie(name, packages[0].index, path, project)


def _without_extras(marker: str) -> str:
    """Which extras are chosen shows in what is asked for, so here any may be."""
    return re.sub(r"""\bextra\s*[!=]=\s*(['"]).*?\1""", "os_name == 'posix'", marker)


def _may_hold(marker: str, path: Path) -> bool:
    line = f"package; {_without_extras(marker)}" if marker else "package"
    return bool(pythons_for(Need(parse_requirement(line, path.name), path.name, line)))


def _needed(roots: Iterable[str], by_name: dict[str, list[Locked]], path: Path) -> set[str]:
    found = list(roots)
    for name in found:  # the list grows as it is read
        edges = (edge for package in by_name.get(name, ()) for edge in package.requires)
        found += {
            other for other, marker in edges if other not in found and _may_hold(marker, path)
        }
    return set(found)


def _add_place(package: Locked, path: Path, reader: PipReader) -> None:
    """The lock has the commit, where the project's own line may have only a branch."""
    project = reader.project
    own = [need for need in project.needs if need.name == package.name]
    project.needs[:] = [need for need in project.needs if need.name != package.name]
    extras = {extra for need in own for extra in need.requirement.extras}
    entry = package.place | {"extras": sorted({*extras, *package.place.get("extras", ())})}
    entry |= {"markers": _without_extras(package.marker)} if package.marker else {}
    add_entry(package.name, entry, path, reader)


def _pins(packages: list[Locked], path: Path) -> Iterable[Need]:
    """A package that the project does not ask for is only bounded."""
    is_split = len({package.version for package in packages}) > 1
    if is_split and not all(package.marker for package in packages):
        # Older locks of Poetry's do not say which of the versions is for which machine.
        versions = sorted(structure(Version, package.version, path) for package in packages)
        line = f"{packages[0].name}>={versions[0].public},<={versions[-1].public}"
        hashes = tuple(sha256 for package in packages for sha256 in package.hashes)
        yield Need(
            parse_requirement(line, path.name), path.name, line, hashes, not packages[0].is_asked
        )
        return
    for package in packages:
        line = f"{package.name}=={package.version}" if package.version else package.name
        has_marker = package.marker and (is_split or package.is_asked)
        text = f"{line}; {_without_extras(package.marker)}" if has_marker else line
        requirement = parse_requirement(text, path.name)
        yield Need(requirement, path.name, line, package.hashes, not package.is_asked)


def _tie(name: str, address: str, path: Path, project: Project) -> None:
    """A lock has an index's address without the login, which the project's own file may have."""

    def bare(index: Index) -> str:
        return re.sub(r"//[^/]*@", "//", index.address)

    own = index_at(address, "tied", path.parent, path.name)
    index = next((known for known in project.indexes if bare(known) == bare(own)), own)
    last = project.indexes[-1] if project.indexes else None
    if last and last.rank == "tied" and last.address == index.address:
        project.indexes[-1] = replace(last, packages=(*last.packages, name))
    else:
        project.indexes.append(replace(index, rank="tied", packages=(name,)))
