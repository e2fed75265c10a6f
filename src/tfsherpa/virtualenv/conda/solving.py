"""Chooses conda's packages for a request, and names what cannot be had."""

import re
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from tfsherpa.actions.conda import Micromamba, Unsolvable
from tfsherpa.base.errors import Failure, Problem
from tfsherpa.base.units import some_of
from tfsherpa.catalog.packages import Packages
from tfsherpa.catalog.scalars import minor_release
from tfsherpa.engine.conda_record import CondaPackage, CondaRecord
from tfsherpa.engine.step import Context
from tfsherpa.project.conda_files import as_spec, name_in_spec
from tfsherpa.project.model import CondaNeed
from tfsherpa.resolver.messages import Conflict
from tfsherpa.resolver.uv import Uv
from tfsherpa.virtualenv.conda.asking import CondaRequest

Needs = Sequence[CondaNeed]
Solution = tuple[CondaPackage, ...]
# Newer than any package asks for.
_ANY_GLIBC = Version("2.99")
_REMOVE = "Or remove the line, and get it from a module."


def _failing(needs: Needs, works: Callable[[Needs], bool], kept: Needs = ()) -> list[CondaNeed]:
    """Returns those that do not work beside the ones before them, by halving."""
    if not needs or works([*kept, *needs]):
        return []
    if len(needs) == 1:
        return list(needs)
    first, rest = needs[: len(needs) // 2], needs[len(needs) // 2 :]
    failed = _failing(first, works, kept)
    return failed + _failing(rest, works, [*kept, *(n for n in first if n not in failed)])


def _loads(packages: Solution) -> bool:
    """Builds from before 2019 allow any libgfortran, and load only the version 3 of their day."""
    fortran = ([line for line in p.depends if line.startswith("libgfortran")] for p in packages)
    return bool(packages) and ["libgfortran"] not in fortran


def glibc_needed(packages: Sequence[CondaPackage]) -> Version | None:
    """Returns the newest glibc that one of them asks for."""
    lines = "\n".join(line for package in packages for line in package.depends)
    return max(map(Version, re.findall(r"__glibc >=(\d+\.\d+)", lines)), default=None)


@dataclass
class CondaSolver:
    """Solves one request."""

    request: CondaRequest
    micromamba: Micromamba
    uv: Uv
    known: Packages
    context: Context
    _answers: dict[object, Solution | Unsolvable] = field(default_factory=dict)

    def solve(self) -> CondaRecord:
        """Returns a record with no packages if the index's wheels will do for every line."""
        request = self.request
        own = [need for need in request.needs if need.is_required]
        unbuilt = _failing([need for need in request.needs if need.on_index], self._have_wheels)
        try:
            failed = _failing(own, self._fit)
        except Failure as failure:
            cause = f"{some_of([need.text for need in own])} cannot be installed: "
            cause += failure.problems[0].cause
            raise Failure(cause, failure.problems[0].fix) from None
        if failed:
            raise Failure.of([self._why_not(need) for need in failed])
        try:
            left = _failing(unbuilt, self._fit, own)
            offered = (need for need in request.needs if need.is_inferred and not need.on_index)
            loaded = [need for need in offered if self._fit([need])]
        except Failure:  # a channel is out of reach, and the index has these projects too
            if own:
                raise
            self.context.tell("conda's channels gave no answer, so all comes from the index")
            return CondaRecord()
        usual = {*self.known.never_built, *request.wanted.own_packages}
        to_build = (need for need in left if need.on_index not in usual)
        libraries = [*loaded, *(part for need in to_build for part in self._libraries_of(need))]
        taken = [need for need in unbuilt if need not in left]
        unfit = _failing(libraries, self._fit, [*own, *taken])
        if not (needs := [*own, *taken, *(need for need in libraries if need not in unfit)]):
            return CondaRecord()
        packages = self._best([*request.base, *(need.spec for need in needs)])
        return CondaRecord(
            specs=tuple(need.spec for need in needs),
            channels=request.channels,
            instead_of=(*request.earlier.instead_of, *(need.on_index for need in taken)),
            packages=packages,
            glibc=glibc_needed(packages),
            cuda=request.cuda,
            without_avx=request.without_avx,
        )

    def _have_wheels(self, needs: Needs) -> bool:
        names, wanted = {need.on_index for need in needs}, self.request.wanted
        own = tuple(need for need in wanted.needs if need.name in names)
        alone = replace(wanted, base=(), needs=own, wheels=(), holds=(), soft=(), preferred=())
        flags = ("--no-deps", "--only-binary=:all:")
        with tempfile.TemporaryDirectory(dir=self.context.temporary) as folder, suppress(Conflict):
            self.uv.resolve(replace(alone, options=()), {}, flags, Path(folder), self.context.note)
            return True
        return False

    def _ask(self, specs: Sequence[str], glibc: Version) -> Solution | Unsolvable:
        if (question := (tuple(specs), glibc)) not in self._answers:
            try:
                answer = self.micromamba.solve(self.context, glibc, specs)
                self._answers[question] = answer
            except Unsolvable as unsolvable:
                self._answers[question] = unsolvable
        return self._answers[question]

    def _first(self, specs: Sequence[str]) -> Solution:
        """Returns nothing if there is no solution for any of the glibcs."""
        answers = (self._ask([*specs, *self._staying], glibc) for glibc in self.request.glibcs)
        return next((answer for answer in answers if isinstance(answer, tuple)), ())

    @property
    def _staying(self) -> list[str]:
        """The very build of TensorFlow that the install has from conda."""
        return [pin for pin in self.request.earlier.pins if pin.startswith("tensorflow-base=")]

    def _fit(self, needs: Needs) -> bool:
        return bool(self._first([*self.request.base, *(need.spec for need in needs)]))

    def _best(self, specs: list[str]) -> Solution:
        """Keeps what the install had, and then suits the index's packages, as far as that fits."""
        packages = self._first(specs)
        named, chosen = set(map(name_in_spec, specs)), {package.name for package in packages}
        earlier = [p.pin for p in self.request.earlier.packages if p.name in chosen - named]
        if earlier and (same := self._first([*specs, *earlier])):
            return same
        hints = [CondaNeed(hint, hint) for hint in self._hints(packages)]
        unfit = _failing(hints, lambda some: _loads(self._first([*specs, *(h.spec for h in some)])))
        return self._first([*specs, *(hint.spec for hint in hints if hint not in unfit)])

    def _hints(self, packages: Solution) -> Iterator[str]:
        """Yields the bounds that the project and the index's packages would set on these."""
        wanted = self.request.wanted
        if not any(p.pin.startswith(f"python={wanted.python}=") for p in packages):
            yield from [f"python=={wanted.python}"] * (wanted.python.major > 2)
        # An old package may allow any later version of a library, and load only that of its day.
        lines_of_all = (line for package in packages for line in package.depends)
        unbounded = {name_in_spec(line) for line in lines_of_all if not re.search(r"<|\*", line)}
        yield from (part for part in self.request.parts if name_in_spec(part) in unbounded)
        # The lock of an official wheel says nothing of conda's TensorFlow.
        is_own = any(name_in_spec(need.spec) == "tensorflow" for need in self.request.needs)
        lines = (*wanted.base[:1], *wanted.holds, *(() if is_own else wanted.soft))
        bounds = (*map(Requirement, lines), *(need.requirement for need in wanted.needs))
        versions = {
            self.known.name_on_index(canonicalize_name(package.name)): package
            for package in packages
        }
        for bound in bounds:
            name = "tensorflow" if bound.name in self.known.flavours else bound.name
            with suppress(InvalidVersion):
                package = versions.get(canonicalize_name(name))
                if package and Version(package.version) not in bound.specifier:
                    yield as_spec(package.name, bound)

    def _libraries_of(self, need: CondaNeed) -> Iterator[CondaNeed]:
        """conda has no build for this Python. One for another says what its sources need."""
        if isinstance(answer := self._ask([need.spec], self.request.glibcs[-1]), Unsolvable):
            return
        packages = {package.name: package for package in answer}
        for line in packages[name_in_spec(need.spec)].depends:
            other = packages.get(name := name_in_spec(line))
            is_native = other and "python" not in (name, *map(name_in_spec, other.depends))
            if is_native and not self.known.conda.why_left_out(canonicalize_name(name)):
                self.context.tell(
                    f"conda has no {need.spec} for this Python: it is built with its {name}"
                )
                yield CondaNeed(line, need.text)

    def _why_not(self, need: CondaNeed) -> Problem:
        request, glibc = self.request, self.request.glibcs[-1]
        start, channels = f"{need.text} cannot be installed:", ", ".join(request.channels)
        if name_in_spec(need.spec) == "tensorflow":
            cause = f"{start} {self._ask([*request.base, need.spec], glibc)}."
            return Problem(cause, "Choose another release with --tf, or another --route.")
        if self._fit([need]):
            cause = f"{start} it conflicts with conda's other packages."
            return Problem(cause, f"Allow other versions. {_REMOVE}")
        if isinstance(alone := self._ask([need.spec], _ANY_GLIBC), Unsolvable):
            fix = "Check its name and version, and the file's `channels`.\n"
            fix += f"If the package index has the same project, list it under `pip:`. {_REMOVE}"
            lacking = re.search(r"nothing provides (.+?) needed by", str(alone))
            what = f"{lacking[1]}, which it needs," if lacking else "it"
            return Problem(f"{start} {what} was not found in {channels}.", fix)
        if isinstance(newer := self._ask([*request.base, need.spec], _ANY_GLIBC), tuple):
            cause = f"{start} it needs glibc {glibc_needed(newer)}, and the install has {glibc}."
            return Problem(
                cause, f"Use `install --route private-glibc`, or an older version. {_REMOVE}"
            )
        cause = f"{start} no build in {channels} goes with Python {request.wanted.python_version}."
        others = [minor_release(Version(p.version)) for p in alone if p.name == "python"]
        return Problem(
            cause, f"Ask for {f'Python {others[0]}' if others else 'another version'}. {_REMOVE}"
        )
