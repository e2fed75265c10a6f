"""Keeps what was downloaded earlier to the indexes that a project names.

A bundle has one folder for the wheels of all its plans, where a public package may lie beside a
private one of the same name. So a plan that names indexes leaves a list of its own there.
"""

import hashlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tfsherpa.base.errors import Failure, Refusal
from tfsherpa.base.files import write_whole
from tfsherpa.engine.installs import Install
from tfsherpa.indexes.lookup import links_for
from tfsherpa.indexes.pages import Link, Unreachable
from tfsherpa.project.indexes import from_environment
from tfsherpa.situation.wanted import Wanted, package_of


def _places(wanted: Wanted) -> list[str]:
    """A folder's path and the user's variables differ between the two machines."""
    own = [index for index in wanted.indexes if index not in from_environment()]
    return sorted({index.address for index in own if index.is_remote})


def _list_name(wanted: Wanted) -> str:
    key = hashlib.sha256(repr((wanted.python_version, _places(wanted))).encode()).hexdigest()[:12]
    return (
        f"origins-{key}-{hashlib.sha256(repr(list(wanted.lines())).encode()).hexdigest()[:6]}.txt"
    )


def list_origins(folder: Path, wanted: Wanted, files: Mapping[str, str]) -> None:
    """Leaves the names and checksums of a plan's wheels beside them."""
    if _places(wanted):
        lines = (f"{sha256} {name}\n" for name, sha256 in sorted(files.items()))
        write_whole(folder / _list_name(wanted), "".join(lines))


def held_to_origins(wanted: Wanted, bundled: Path) -> tuple[Wanted, list[str]]:
    """Returns the same for only those wheels of a bundle, and constraints that choose them."""
    if not (places := _places(wanted)):
        return wanted, []
    own = bundled / _list_name(wanted)
    if not (lists := sorted(bundled.glob(f"{own.name.rpartition('-')[0]}-*.txt"))):
        cause = f"The bundle was not made with the packages of {places[0]}."
        raise Failure(
            cause, "Add to it with `bundle -r` and this project, where there is a network."
        )
    rows = [line.split() for path in lists for line in path.read_text().splitlines()]
    files = tuple((name, sha256) for sha256, name in rows)
    # For other lines than the bundle's own, as in `add`, any of its plans' wheels will do.
    exact = own.read_text().split()[1::2] if own in lists else dict(files)
    newest = {package_of(name): name.split("-")[1] for name in exact}
    pins = [f"{package}=={version}" for package, version in newest.items()]
    return replace(wanted, checksums=wanted.checksums or files), pins


def require_same_origins(install: Install, wanted: Wanted) -> None:
    """Refuses to take over an install that an earlier release made without the project's indexes.

    It is taken if they offer the very files that it has, or if they cannot be asked.
    """
    if not _places(wanted) or install.receipt.install.indexes:
        return
    named = {need.name for need in wanted.needs if not need.requirement.url}

    def is_same(link: Link, name: str, sha256: str) -> bool:
        return link.name == name and link.checksum.removeprefix("sha256=") in ("", sha256)

    with suppress(Unreachable):
        for name, sha256 in install.receipt.wheels.items():
            links = (
                links_for(wanted.search, package)
                if (package := package_of(name)) in named
                else None
            )
            # For Python 2, a wheel that was built here stands for its source archive.
            stem = f"{'-'.join(name.split('-')[:2])}.tar.gz".lower().replace("_", "-")
            built = any(link.name.lower().replace("_", "-") == stem for link in links or ())
            if not (links is None or built or any(is_same(link, name, sha256) for link in links)):
                cause = f"{install.name} has a {name} that is not from the project's index. "
                cause += "An earlier tfsherpa passed over that index."
                raise Refusal(
                    cause, f"Run `remove {install.name}` first, or add --name for a new one."
                )
