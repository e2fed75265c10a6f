"""The package indexes that a project names, whichever tool's file names them."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal
from urllib.parse import urlsplit

from tfsherpa.base.secrets import conceal_spare

# The address that stands for the public index, which is reached as the user's pip reaches it.
PUBLIC = ""
# first: a package that it has comes from it, as with uv's indexes.
# main:  it takes the place of the user's own index. none: nothing does, as with --no-index.
# extra, links: the best version of all counts, as with --extra-index-url and --find-links.
# last:  it is asked for what no other has. tied: it is asked only for its `packages`.
Rank = Literal["first", "main", "none", "extra", "links", "last", "tied"]


@dataclass(frozen=True)
class Index:
    """An index, or a page or folder of links."""

    address: str = PUBLIC
    rank: Rank = "tied"
    # These come from it and from nowhere else.
    packages: tuple[str, ...] = ()
    # uv and Poetry find its login by this.
    name: str = field(default="", compare=False)
    # It lists files, and has no page for each package.
    is_flat: bool = False

    @property
    def is_remote(self) -> bool:
        return self.address.startswith(("http://", "https://"))


@dataclass(frozen=True)
class Search:
    """Where one install's packages are looked for, besides the user's own settings."""

    indexes: tuple[Index, ...] = ()
    # TensorFlow and what it needs. An index that takes the place of the user's may lack these.
    own_packages: frozenset[str] = frozenset()
    # Only files with a date count.
    dated: bool = False
    # For a tool of ours, which is checked by its checksum: pip's settings alone count.
    for_tool: bool = False


def public_address() -> str:
    """Returns the index that pip uses when nothing names another."""
    from pip._internal.models.index import PyPI

    return PyPI.simple_url


def address_of(text: str) -> str:
    """Returns an index's address as it is compared and stored."""
    try:
        host, public = urlsplit(text).hostname, urlsplit(public_address()).netloc
    except ValueError:
        return text
    # The second was its name until 2018.
    return PUBLIC if host in (public, public.replace(".", ".python.")) else text.rstrip("/")


def named_in(*variables: str, rank: Rank) -> Iterator[Index]:
    """Yields the indexes in uv's variables, each written as ADDRESS or NAME=ADDRESS."""
    for word in (word for name in variables for word in os.getenv(name, "").split()):
        name, _, address = word.partition("=") if "=" in word.split("/")[0] else ("", "", word)
        yield Index(address_of(conceal_spare(address)), rank, name=name)


def from_environment() -> list[Index]:
    """Returns the indexes that uv's variables put before all others."""
    return list(named_in("UV_INDEX", "UV_EXTRA_INDEX_URL", rank="first"))


def distinct(indexes: Iterable[Index]) -> tuple[Index, ...]:
    """Leaves out repeats. A project that names only the public index names none."""
    found = tuple(dict.fromkeys(indexes))
    return found if any(index.address or index.rank == "none" for index in found) else ()


def for_additions(indexes: Iterable[Index]) -> Iterator[Index]:
    """Yields an install's indexes for packages that its project did not name.

    What a project's own index has still comes from there, and the rest from the user's.
    """
    for index in indexes:
        if index.rank != "none":
            yield replace(index, rank="first") if index.rank == "main" else index


def lines_for_pip(indexes: Iterable[Index]) -> list[str]:
    """Returns them for a requirements file whose checksums tell its packages from namesakes."""
    options = {i.address: "--find-links" if i.is_flat else "--extra-index-url" for i in indexes}
    return [f"{option} {address}" for address, option in options.items() if address]
