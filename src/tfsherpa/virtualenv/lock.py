"""Resolves an install's packages."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from packaging.requirements import Requirement
from packaging.version import Version

from tfsherpa.actions.basic import Run
from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove, sha256_of, write_whole
from tfsherpa.catalog.packages import Packages
from tfsherpa.engine.step import Action, Context, Description
from tfsherpa.resolver.messages import Conflict
from tfsherpa.resolver.results import File, Pin, Solution
from tfsherpa.resolver.solver import Resolver
from tfsherpa.resolver.uv import Uv, lock_text
from tfsherpa.situation.wanted import Wanted, name_in
from tfsherpa.virtualenv.building import Builder, Compilers, refused_for_python
from tfsherpa.virtualenv.checksums import check_files, pick_file
from tfsherpa.virtualenv.conda.contents import (
    beside_conda,
    only_for_wheels,
    record_in,
    require_usable_wheels,
)
from tfsherpa.virtualenv.origins import held_to_origins, list_origins
from tfsherpa.virtualenv.pip import with_built_wheels

LOCK = "pylock.toml"
_NOT_FOR_CONDA = "It comes with the official wheel and needs AVX. conda's TensorFlow does without."


@dataclass(frozen=True)
class Pip:
    """The pip of the Python that the packages are for."""

    python: Path
    env: Mapping[str, str]
    # For `pip download`: the platforms of the nodes.
    options: tuple[str, ...] = ()


class ResolvePackages(Action):
    """Leaves in its folder a lock file for uv, or with `fetch` the wheels themselves for pip."""

    wanted: Wanted
    folder: Path
    fetch: bool
    uv: Uv = field(compare=False)
    pip: Pip = field(compare=False)
    known: Packages = field(compare=False)
    compilers: Compilers = field(compare=False)

    def perform(self, context: Context) -> None:
        pip = self.pip
        builder = Builder(
            pip.python,
            self.wanted.python,
            pip.env,
            self.known,
            self.folder,
            context,
            self.compilers,
            self.wanted.search,
        )
        conda, tried = record_in(context.records), dict[str, str]()
        wanted = beside_conda(self._with_local_wheels(builder), conda, self.known)
        for need in only_for_wheels(self.wanted, conda, self.known):
            context.record("skipped", {need.line: _NOT_FOR_CONDA})
        while True:
            try:
                return self._attempt(wanted, builder, tried, context)
            except Failure as failure:
                # Of a Requires-Python, uv heeds only the lower bound, and never a `!=3.5.*`.
                if (name := refused_for_python(failure)) not in tried:
                    raise
                wanted = replace(wanted, holds=(*wanted.holds, f"{name}<{tried.pop(name)}"))

    def _attempt(
        self, wanted: Wanted, builder: Builder, tried: dict[str, str], context: Context
    ) -> None:
        """Notes in `tried` the version of each package that it gives to pip."""
        work = self.folder / "resolving"

        def build(pin: Pin, solution: Solution) -> Path | None:
            tried[pin.name] = pin.version
            source = pick_file(pin.name, list(filter(None, [pin.source])), wanted)
            address = source.url + f"#sha256={source.sha256}" * bool(source.sha256)
            present = (Version(p.version) for p in wanted.present if p.name == "numpy")
            numpy = solution.version_of("numpy") or next(present, None)
            return builder.wheel_of(str(pin), address, numpy)

        try:
            solution = Resolver(self.uv, self.known, wanted, work, context.note, build).solve()
        except Conflict as conflict:
            cause = f"The packages do not fit together. {conflict.reasoning}"
            raise Failure(cause, "Loosen one of those requirements.") from None
        require_usable_wheels(solution.pins, record_in(context.records), self.known)
        tried |= {pin.name: pin.version for pin in solution.pins}
        files, chosen = {}, {}
        for pin in solution.pins:
            file = pick_file(pin.name, _best_first(pin) or list(filter(None, [pin.source])), wanted)
            wheel = None if pin.wheels else build(pin, solution)
            if pin.wheels or wheel:
                files[file.name] = file.sha256
                chosen[pin] = _local(wheel) if wheel else file
        remove(work)
        kept = {self.folder / file.name for file in chosen.values()}
        if self.fetch:
            write_whole(self.folder / self._pins_file, "".join(f"{pin}\n" for pin in chosen))
            files |= self._fetch(chosen, context)
            list_origins(self.folder, self.wanted, {path.name: sha256_of(path) for path in kept})
        else:
            # Only its checksum tells a private package from a public one of the same name.
            if unchecked := {p: f for p, f in chosen.items() if wanted.indexes and not f.sha256}:
                files |= self._fetch(unchecked, context)
                chosen |= {pin: _local(self.folder / file.name) for pin, file in unchecked.items()}
            write_whole(self.folder / LOCK, lock_text(chosen))
        for wheel in set(self.folder.glob("*.whl")) - kept:
            wheel.unlink()
        context.record("wheels", {name: sha256 for name, sha256 in files.items() if sha256})
        context.record("skipped", {line.requirement: line.why for line in solution.skipped})

    @property
    def _pins_file(self) -> str:
        """A bundle keeps this file, since it has no dates and may hold several plans' wheels."""
        asked = (self.wanted.python_version, self.wanted.as_of, *self.wanted.lines())
        return f"pins-{hashlib.sha256(repr(asked).encode()).hexdigest()[:12]}.txt"

    def _with_local_wheels(self, builder: Builder) -> Wanted:
        """Builds what is to come from a repository or an archive. A bundle has that as a wheel."""
        wanted, needs, wheels = self.wanted, [], with_built_wheels(self.wanted.wheels)
        for need in wanted.needs:
            url, extras = need.requirement.url, ",".join(sorted(need.requirement.extras))
            if url and self.uv.bundle:
                requirement = Requirement(f"{need.name}[{extras}]")
                needs.append(replace(need, requirement=requirement))
            elif url and not re.split("[?#]", url)[0].endswith(".whl"):
                # pip checks an archive against a checksum in its address.
                url += f"#sha256={need.hashes[0]}" if need.hashes and "#" not in url else ""
                if wheel := builder.wheel_of(str(need.requirement), url):
                    wheels.append(f"{wheel}[{extras}]")
            else:
                needs.append(need)
        if self.uv.bundle:
            # It has checked the project's hashes when it was made, and has built wheels besides.
            needs = [replace(need, hashes=()) for need in needs]
            wanted, held = held_to_origins(wanted, self.uv.bundle)
            present = {package.name for package in wanted.present}
            held = [pin for pin in held if name_in(pin) not in present]
            wanted = replace(wanted, holds=(*wanted.holds, *held))
            if (pins := self.uv.bundle / self._pins_file).is_file():
                wanted = replace(wanted, soft=tuple(pins.read_text().split()))
        return replace(wanted, needs=tuple(needs), wheels=tuple(wheels))

    def _fetch(self, chosen: Mapping[Pin, File], context: Context) -> dict[str, str]:
        files = [file for file in chosen.values() if not (self.folder / file.name).exists()]
        # Not by name, or pip might choose another of the version's files.
        words = ("download", "--no-deps", "--only-binary=:all:", "--dest=.", *self.pip.options)
        offline = ["--no-index"] if self.uv.bundle else []
        if files:
            argv = (str(self.pip.python), "-m", "pip", *words, *offline, *(f.url for f in files))
            env = {**self.pip.env, "PIP_CONSTRAINT": "/dev/null"}
            search = None if self.uv.bundle else self.wanted.search
            Run(argv, self.folder, env, "everything", search=search).run(context)
        fetched = [_local(self.folder / file.name) for file in files]
        checksums = tuple((file.name, file.sha256) for file in files if file.sha256)
        check_files(fetched, replace(self.wanted, needs=(), checksums=checksums))
        return {file.name: file.sha256 for file in fetched}

    def describe(self, description: Description) -> None:
        wanted = self.wanted
        day = f", as of {wanted.as_of}" if wanted.as_of else ""
        target = f"Python {wanted.python_version} on glibc {wanted.glibc}{day}"
        lines = [*wanted.lines(), *wanted.wheels]
        description.does.append(f"resolve for {target}, and build what has no wheel")
        description.commands += [
            ["sh", "-c", 'printf "%s\\n" "$@" >requirements.in', "sh", *lines],
            [str(self.uv.program), "pip", "compile", "requirements.in"],
        ]


def _best_first(pin: Pin) -> list[File]:
    """A compiled wheel before a pure one, and the one for the oldest glibc first."""
    return sorted(pin.wheels, key=lambda file: (file.name.endswith("-any.whl"), file.name))


def _local(wheel: Path) -> File:
    return File(wheel.name, wheel.as_uri(), sha256_of(wheel))
