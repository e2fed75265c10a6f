"""Reads uv's errors, which it gives only as English text. No other file knows their wording."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain

from packaging.requirements import InvalidRequirement, Requirement

from tfsherpa.base.errors import Failure
from tfsherpa.base.processes import TIMED_OUT
from tfsherpa.indexes.pages import NETWORK_FIX, Unreachable
from tfsherpa.resolver.stand_ins import ALIAS

_UNBUILT = re.compile(r"Failed to (?:download and )?build\s+`([\w.-]+==[^`\s]+)`")
_NO_ANSWER = re.compile(r"Failed to (fetch|download)|error sending request|could not be queried")
_UNPARSED = re.compile(r"`([\w.-]+)` \(v(\S+)\) (?:could not be parsed|was invalid)")
# A package, perhaps with a marker in braces, and its versions.
_BOUND = r"([\w.-]+(?:\[[^]]*\])?(?:\{[^}]*\})?[<>=!]\S+)"
_TOO_LATE = re.compile(r"`([\w.-]+)` was filtered by|[Ww]heels (?:\w+ ){0,2}for `([\w.-]+)`")


class NeedsBuilding(Exception):
    """Only building this `package==version` would tell what it requires."""


class Dateless(Exception):
    """An index does not say when it got these packages, so a day would pass over them."""


class Conflict(Failure):
    """No versions fit together. The cause is the resolver's own reasoning."""

    @property
    def reasoning(self) -> str:
        return self.problems[0].cause

    @property
    def _hints(self) -> str:
        return self.problems[0].fix

    @property
    def unreadable(self) -> list[tuple[str, str]]:
        """Each package and version whose metadata uv could not parse."""
        return _UNPARSED.findall(self._hints)

    @property
    def is_about_wheels(self) -> bool:
        """Whether a wheel was lacking, which another Python or a later glibc may have."""
        return "wheel" in self.reasoning

    @property
    def is_about_glibc(self) -> bool:
        return "manylinux" in f"{self.reasoning} {self._hints}"

    @property
    def too_late(self) -> set[str]:
        """The packages of which a file from after the day, or with no date, may have served."""
        undated = re.findall(r"([\w.-]+)[=<>]\S+ (?:has|have) no publish time", self.reasoning)
        return set(filter(None, chain(undated, *_TOO_LATE.findall(self._hints))))

    @property
    def has_wheels_for_python_2(self) -> bool:
        return "cp27" in self._hints

    def names(self, package: str) -> bool:
        """Whether the reasoning mentions a package."""
        return bool(re.search(rf"{_word(package)}(?![\w-])", self.reasoning))

    def quotes(self, requirement: str) -> bool:
        """Whether the reasoning has a requirement just as it was written."""
        return requirement in self.reasoning

    def bounds_set_by(self, package: str) -> Iterator[Requirement]:
        """Yields what the reasoning says that a package depends on."""
        said = rf"{_word(package)}(?:[\[<>=]\S+)? depends? on {_BOUND}(?: and {_BOUND})?"
        for found in re.finditer(said, self.reasoning):
            for bound in filter(None, found.groups()):
                with suppress(InvalidRequirement):
                    yield Requirement(re.sub(r"\{.*\}|\.dev0", "", bound).rstrip(".,"))

    def is_unknown(self, package: str) -> bool:
        """Whether the index has no package of this name."""
        missing = rf"{_word(package)} was not found in the package registry"
        return bool(re.search(missing, self.reasoning))

    def has_no_version_of(self, package: str) -> bool:
        """Whether the index has the package, and no file at all of the version that is asked."""
        name = _word(package)
        # Where the last one was withdrawn, uv lists those that are left.
        one = rf"{name}\S+ (is|are) available"
        several = rf"the following versions of {name} are available:( {name}\S+)+"
        left = rf"^Because only ({one}|{several}) and you require {name}=="
        # Or all are later than the day, and none of those is the one either.
        none = rf"there is no version of {name}[=<>]|no versions of {name} and you require {name}=="
        return bool(re.search(f"{none}|{left}", self.reasoning))

    def lacks_version_of(self, package: str) -> bool:
        """Whether the index has the package, and no usable file of the version that is asked."""
        unusable = re.search(rf"{_word(package)}==\S+ has no (usable )?wheels", self.reasoning)
        return bool(unusable) or self.has_no_version_of(package)

    def lacks_wheels_of(self, package: str) -> bool:
        """Whether a version of the package, or a range of them, has no wheel for the install."""
        lacking = rf"{_word(package)}[=<>]\S+ (has|have) no (usable )?wheels"
        return bool(re.search(lacking, self.reasoning))

    def is_for_other_systems(self, package: str) -> bool:
        """Whether the package has wheels, and none for Linux."""
        platforms = re.search(rf"for `{_word(package)}`[^\n]* platforms?: (.*)", self._hints)
        return platforms is not None and "linux" not in platforms[1]


def _word(package: str) -> str:
    return rf"(?<![\w.-]){re.escape(package)}"


def is_from_damaged_cache(failure: Failure) -> bool:
    """Whether `uv pip install` failed on a wheel in its cache that has lost files."""
    return bool(re.search("RECORD|METADATA|WHEEL|No such file", failure.problems[0].cause))


def error_in(status: int, said: str) -> Exception:
    """Returns the exception for a run of uv that failed."""
    text = " ".join(re.split(r"\n\s*hint:", said.partition("error:")[2] or said)[0].split())
    if "No solution found" in text[:40]:
        reasoning = text.partition("cause: ")[2].replace(ALIAS, "")
        return Conflict(reasoning, " ".join(re.findall(r"(?s)hint: .*", said)))
    if (unbuilt := _UNBUILT.search(text)) and "error sending request" not in text:
        return NeedsBuilding(unbuilt[1])
    if status == TIMED_OUT or _NO_ANSWER.search(text):
        return Unreachable(f"The package index cannot be reached. {text[:500]}", NETWORK_FIX)
    return Failure(
        f"uv could not resolve the packages. {text[:800]}", "Correct that and try again."
    )


def dateless_files(said: str) -> list[str]:
    """Returns the files that uv passed over for lack of a date."""
    return re.findall(r"`(\S+)` is missing an upload date", said)
