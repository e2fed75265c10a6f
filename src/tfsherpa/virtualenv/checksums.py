"""Holds a solution to the files that a receipt or a project's hashes name."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from tfsherpa.base.errors import Failure
from tfsherpa.resolver.results import File
from tfsherpa.situation.wanted import Wanted, package_of


def pick_file(package: str, files: Sequence[File], wanted: Wanted) -> File:
    """Returns the first of a package's files that may be installed."""
    stated = {sha256 for need in wanted.needs if need.name == package for sha256 in need.hashes}
    recorded = {name: sha256 for name, sha256 in wanted.checksums if package_of(name) == package}
    # A wheel that was made from a source archive is not the same byte for byte on each machine.
    was_built = not all(map(_is_wheel, recorded))
    if any(_is_wheel(file.name) == was_built for file in files[:1]):
        recorded = {}
    for file in files:
        if all(file.sha256 in allowed for allowed in (stated, recorded.values()) if allowed):
            return file
    # Where the index states no checksum, the installer is given the one to check.
    for file in (file for file in files if not file.sha256):
        if len(expected := {recorded[file.name]} if file.name in recorded else stated) == 1:
            return replace(file, sha256=min(expected))
    found = f"{files[0].name} has sha256 {files[0].sha256}"
    if stated:
        cause = f"{found}, which is not among the project's hashes for {package}."
        raise Failure(cause, "If you trust that file, add its hash to the project.")
    cause = f"The receipt's {', '.join(recorded)} cannot be had or run here: {found}."
    raise Failure(cause, "To install other files, leave out --receipt.")


def check_files(files: Iterable[File], wanted: Wanted) -> None:
    """Fails unless each of these downloaded files may be installed."""
    for file in files:
        pick_file(package_of(file.name), [file], wanted)


def _is_wheel(name: str) -> bool:
    return name.endswith(".whl")
