"""Kinds of text that are checked as they are read."""

import os
import re
from collections.abc import Iterable, Mapping
from datetime import date
from pathlib import PurePosixPath
from typing import ClassVar, Self

from packaging.specifiers import InvalidSpecifier, SpecifierSet
from packaging.version import Version

from tfsherpa.base.errors import Refusal, suggest
from tfsherpa.base.secrets import conceal

_PLACEHOLDER = re.compile(r"<([a-z_]+)>")
PLACEHOLDERS = frozenset().union(
    ("python", "python_home", "python_version", "site_packages", "gcc", "binutils"),
    ("cuda", "cuda_major", "cuda_version", "cudnn", "cudnn_major", "rocm", "capabilities"),
    ("cudnn_old_layout", "tree", "out", "jobs", "heap_mb", "ram_mb"),
    ("user_root", "output_base", "cache", "repository_cache", "name", "value"),
)


class Template(str):
    """Text with <placeholders> that the planner fills in."""

    @classmethod
    def parse(cls, text: str) -> Self:
        for name in _PLACEHOLDER.findall(text):
            if name not in PLACEHOLDERS:
                hint = suggest(name, PLACEHOLDERS).rstrip(".?")
                raise ValueError(f"valid, since <{name}> is not a placeholder. {hint}")
        return cls(text)

    def fill(self, values: Mapping[str, object]) -> str:
        def value_of(match: re.Match[str]) -> str:
            if match[1] not in values:
                cause = f"A recipe uses {match[0]} in '{self}', where it has no value."
                raise Refusal(cause, suggest(match[1], values))
            return str(values[match[1]])

        return _PLACEHOLDER.sub(value_of, self)


def fill_all(templates: Iterable[Template], values: Mapping[str, object]) -> tuple[str, ...]:
    """Fills in the placeholders of each template."""
    return tuple(template.fill(values) for template in templates)


class Patterned(str):
    """Text that must match `pattern`. `expected` tells the user what would."""

    pattern: ClassVar[str]
    expected: ClassVar[str]

    @classmethod
    def parse(cls, text: str) -> Self:
        if not re.fullmatch(cls.pattern, text, re.ASCII):
            raise ValueError(cls.expected)
        return cls(text)


class Name(Patterned):
    """Safe as a file name, and in a command."""

    pattern = r"\w[\w.+~-]{0,120}"
    expected = "a name of letters, digits and . + ~ _ -"


class ModuleName(Patterned):
    """The name of an environment module."""

    pattern = r"\w[\w./+@:-]*"
    expected = "a module's name, such as gcc/4.9.1"


class Checksum(Patterned):
    """A file's sha256."""

    pattern = r"[0-9a-f]{64}|unconfirmed"
    expected = "64 lower-case hexadecimal digits, or the word unconfirmed"


class Concealed(str):
    """Text with *** for its passwords and tokens. See `base/secrets.py`."""

    def __new__(cls, text: str) -> Self:
        return super().__new__(cls, conceal(text))


class Url(Patterned, Concealed):
    """An address to download from."""

    pattern = r"https?://[^\s/]\S*"
    expected = "an http or https address"


class Flag(str):
    """An option that is passed on to another program as one word."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if not (re.match(r"--?\w", text) and text.isprintable()):
            raise ValueError("a flag that starts with a dash, on one line")
        return cls(text)


class Driver(Patterned):
    """The version of NVIDIA's driver."""

    pattern = r"\d+(\.\d+)*"
    expected = "a driver version such as 352.39"


class CpuFlag(Patterned):
    """An instruction set, such as avx2."""

    pattern = r"\w+"
    expected = "a CPU flag as /proc/cpuinfo spells it, such as sse4_2"

    @classmethod
    def parse(cls, text: str) -> Self:
        return super().parse(text.strip().lower())


class Gpu(Patterned):
    """The architecture of an NVIDIA or AMD GPU."""

    pattern = r"\d{1,2}\.\d|gfx[0-9a-f]{3,4}"
    expected = "a compute capability such as 3.5, or an AMD name such as gfx906"

    @classmethod
    def parse(cls, text: str) -> Self:
        return super().parse(re.sub(r"^(?:sm_?|compute_)(\d+)(\d)$", r"\1.\2", text.lower()))

    @property
    def backend(self) -> str:
        return "rocm" if self.startswith("gfx") else "cuda"


class InnerPath(str):
    """A path that stays inside the folder it is relative to."""

    @classmethod
    def parse(cls, text: str) -> Self:
        path = PurePosixPath(text)
        if path.is_absolute() or ".." in path.parts:
            raise ValueError("a relative path without '..'")
        return cls(text)


class Location(Concealed):
    """A folder, or a server that Bazel can talk to."""

    @classmethod
    def parse(cls, text: str) -> Self:
        if "://" not in text:
            return cls(os.path.abspath(os.path.expanduser(text)))
        if not re.fullmatch(r"(https?|grpcs?)://[^\s/]\S*", text):
            raise ValueError("a folder, or an http, https, grpc or grpcs address")
        return cls(text)

    @property
    def scheme(self) -> str:
        return "" if self.startswith("/") else self.partition("://")[0]


class Count(int):
    """A whole number within bounds, by default of 1 or more."""

    bounds = (1, 999_999)

    @classmethod
    def parse(cls, text: str) -> Self:
        low, high = cls.bounds
        if not (re.fullmatch(r"0|[1-9][0-9]{0,5}", text.strip()) and low <= int(text) <= high):
            raise ValueError(f"a whole number from {low} to {high}")
        return cls(text)


Command = tuple[Template, ...]


class March(Patterned):
    """The CPU that code is optimised for."""

    pattern = r"[a-z][a-z0-9-]*"
    expected = "a CPU name that gcc's -march takes, such as haswell"


def minor_release(version: Version) -> Version:
    """Returns 2.14 for 2.14.1."""
    return Version(f"{version.major}.{version.minor}")


class Day(Patterned):
    """A date. Its text sorts as the dates do."""

    pattern = r"\d{4}-\d\d-\d\d"
    expected = "a date such as 2019-06-01"

    @classmethod
    def parse(cls, text: str) -> Self:
        try:
            date.fromisoformat(day := super().parse(text.strip()))
        except ValueError:
            raise ValueError(cls.expected) from None
        return day


def releases_named(tf: str | None) -> SpecifierSet | None:
    """Returns the versions that --tf takes. None for a recipe's own name, such as 2.14-lite."""
    text = (tf or "").strip()
    if re.fullmatch(r"\d+(\.\d+)?", text):
        text += ".*"
    try:
        return SpecifierSet(f"=={text}" if text[:1].isdigit() else text)
    except InvalidSpecifier:
        return None


def is_range(tf: str | None) -> bool:
    """Whether --tf is a range such as '>=2.10,<2.16', and not the name of one release."""
    return bool(tf and tf.strip().startswith(tuple("<>=~!")))


def is_release(tf: str | None, version: Version) -> bool:
    """Whether --tf takes this version: 2.11 takes any 2.11.x, and 2.11.0 only that one."""
    versions = releases_named(tf)
    return versions is not None and versions.contains(version, prereleases=True)
