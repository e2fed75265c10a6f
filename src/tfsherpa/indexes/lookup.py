"""Decides which indexes a package may come from. Neither pip nor uv could be told all of this."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from fnmatch import fnmatchcase

from tfsherpa.base.secrets import needs_secret
from tfsherpa.indexes.pages import Link, links_on
from tfsherpa.indexes.settings import pip_indexes, pip_links
from tfsherpa.project.indexes import PUBLIC, Index, Search, from_environment, named_in

# The date of a file in a project's own folder of wheels, which no --as-of rules out.
_LONG_AGO = {"upload-time": "1980-01-02T00:00:00Z"}


def is_plain(search: Search) -> bool:
    """Whether pip's own settings say it all, and hold no secret."""
    others = search.indexes or _before_all(search) or _own_default(search)
    own = (index.address for index in (*pip_indexes(), *pip_links()))
    return not (others or any(map(needs_secret, own)))


def links_for(search: Search, package: str) -> list[Link]:
    """Returns the files of the first tier that has the package."""
    for tier in tiers(search, package):
        found: dict[str, Link] = {}
        for index in tier:
            for link in links_on(index, package):
                is_projects = link.path and index in search.indexes
                link = replace(link, facts={**_LONG_AGO, **link.facts}) if is_projects else link
                found.setdefault(link.name, link)
        if found:
            return list(found.values())
    return []


def tiers(search: Search, package: str) -> Iterator[list[Index]]:
    """Yields groups of indexes, in the order in which they are asked."""
    indexes = list(dict.fromkeys([*_before_all(search), *search.indexes]))

    def ranked(*ranks: str) -> list[Index]:
        return [index for index in indexes if index.rank in ranks]

    def reached(group: Iterable[Index]) -> list[Index]:
        return [i for index in group for i in ([index] if index.address else _own(search))]

    if tied := [i for i in indexes if any(fnmatchcase(package, name) for name in i.packages)]:
        yield reached(tied[:1])
        return
    yield from (reached([index]) for index in ranked("first"))
    shared = ranked("links") if ranked("none") else ranked("main", "extra", "links")
    yield reached([*shared, *([] if ranked("main", "none") else [Index(PUBLIC)])])
    yield from (reached([index]) for index in ranked("last"))
    # A site's folder of wheels is still looked in, but cannot overrule an index that was named.
    yield pip_links()
    if package in search.own_packages:
        yield _own(search)
        yield pip_indexes()
    elif _own_default(search) and not ranked("main", "none"):
        yield [index for index in pip_indexes() if index.rank == "extra"]


def _before_all(search: Search) -> list[Index]:
    return [] if search.for_tool else from_environment()


def _own_default(search: Search) -> list[Index]:
    named = named_in("UV_DEFAULT_INDEX", "UV_INDEX_URL", rank="main")
    return [] if search.for_tool else [index for index in named if index.address][:1]


def _own(search: Search) -> list[Index]:
    """The user's own way to the public index."""
    return _own_default(search) or [*pip_indexes(), *pip_links()]
