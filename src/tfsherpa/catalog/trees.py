"""What is known of TensorFlow's source trees: the file trees.yaml."""

import re
from collections.abc import Iterable, Mapping

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tfsherpa.base.structure import Section
from tfsherpa.catalog.scalars import Checksum, InnerPath, Name, Template, Url
from tfsherpa.catalog.sources import Origin


class Statement(Section):
    """A place in a tree where a version is written."""

    file: InnerPath
    pattern: str


def stated_version(places: Iterable[Statement], texts: Mapping[str, str]) -> Version | None:
    """Returns the first version that is found. `texts` are a tree's files, by their paths."""
    found = (re.search(place.pattern, texts.get(place.file, "")) for place in places)
    return next((Version(".".join(match.groups())) for match in found if match), None)


class Era(Section):
    """Releases that one Bazel builds."""

    versions: SpecifierSet
    bazel: Version
    # The recipes to borrow from, where the nearest would not do.
    like: Name | None = None
    packaged_like: Name | None = None


class Trees(Section):
    """How to read a tree, and how to build one that has no recipe."""

    release_in: tuple[Statement, ...]
    bazel_in: tuple[Statement, ...]
    not_sources: tuple[str, ...]
    releases: tuple[Era, ...]
    jdk_for_bazel: Mapping[SpecifierSet, SpecifierSet]
    archive: Template
    checksums: Mapping[Version, Checksum]

    def era_of(self, version: Version) -> Era | None:
        return next((era for era in self.releases if version in era.versions), None)

    def origin_of(self, version: Version) -> Origin:
        return Origin(
            file=Name(f"tensorflow-{version}.tar.gz"),
            sha256=self.checksums.get(version, Checksum("unconfirmed")),
            urls=(Url(self.archive.fill({"value": version})),),
        )
