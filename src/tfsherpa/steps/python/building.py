"""Makes wheels of the packages that are published without one."""

import calendar
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from packaging.utils import canonicalize_name
from packaging.version import Version

from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove, write_whole
from tfsherpa.catalog.packages import Packages
from tfsherpa.engine.step import Context, Unkeyed
from tfsherpa.steps.basic import Run, matches
from tfsherpa.steps.python.index import pip_kept_in_place

# The date of the files in a wheel that we build. It makes a pure wheel the same each time.
FIXED_DATE = (1980, 1, 2, 0, 0, 0)
WITH_FIXED_DATE = {"SOURCE_DATE_EPOCH": Unkeyed(calendar.timegm(FIXED_DATE))}


def refused_for_python(failure: Failure) -> str | None:
    """Returns the package whose Requires-Python pip has found to rule this Python out."""
    found = re.search(r"Package '(.+?)' requires a different Python", failure.problems[0].cause)
    return canonicalize_name(found[1]) if found else None


@dataclass
class Builder:
    """Builds with the install's own Python, and leaves the wheels in `folder`."""

    python: Path
    version: Version
    env: Mapping[str, str]
    known: Packages
    folder: Path
    context: Context
    _built: dict[str, Path] = field(default_factory=dict)

    def wheel_of(self, what: str, address: str, numpy: Version | None = None) -> Path:
        """`address` is a source archive or a repository. Compiled code must suit `numpy`."""
        if address not in self._built:
            self._built[address] = self._build(what, address, numpy)
        return self._built[address]

    def _build(self, what: str, address: str, numpy: Version | None) -> Path:
        work, failures = self.folder / "building", []
        for constraints, command in self._attempts(address, work):
            remove(work)
            pinned = [f"numpy=={numpy}"] if numpy else []
            write_whole(work / "constraints.txt", "\n".join([*constraints, *pinned, ""]))
            try:
                command.perform(self.context)
            except Failure as failure:
                if refused_for_python(failure):
                    raise
                failures.append(failure.problems[0].cause)
                continue
            wheel = matches(work, "*.whl")[0]
            wheel = wheel.replace(self.folder / wheel.name)
            remove(work)
            return wheel
        cause = f"{what} has no wheel for this Python and glibc, and could not be built: "
        fix = (
            "If it has compiled code, load a compiler with --module NAME. Or take another version."
        )
        raise Failure(cause + failures[1], fix)

    def _attempts(self, address: str, work: Path) -> Iterator[tuple[tuple[str, ...], Run]]:
        argv = (str(self.python), "-m", "pip", "wheel", "--no-deps", "--use-pep517", address)
        env = {**pip_kept_in_place(), **self.env, **WITH_FIXED_DATE}
        env["PIP_CONSTRAINT"] = str(work / "constraints.txt")
        command = Run(argv, work, {**env, "PIP_PREFER_BINARY": "1"}, "everything")
        for tools in self.known.build_tools:
            if self.version in tools.python:
                # Without a compiler, a package with an optional extension is the same everywhere.
                yield tools.constraints, replace(command, env={**command.env, "CC": "false"})
                # pip's cache would hand this wheel to an install with another numpy.
                yield tools.constraints, replace(command, argv=(*argv, "--no-cache-dir"))
