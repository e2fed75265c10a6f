"""Downloads Python packages, and installs what was downloaded."""

import dataclasses
from dataclasses import dataclass, field
from pathlib import Path

from tfsherpa.base import bundles
from tfsherpa.base.files import sha256_of
from tfsherpa.engine.context import Context
from tfsherpa.engine.step import Action, Description
from tfsherpa.steps.commands import Run


@dataclass(frozen=True)
class DownloadPackages(Action):
    pip: Run
    # Makes wheels of the packages that are published without one. A bundle has those already.
    building: Run | None
    mirror: Path | None = field(compare=False)

    def _commands(self) -> list[Run]:
        if not (self.mirror and bundles.is_bundle(self.mirror)):
            return [*filter(None, [self.building]), self.pip]
        offline = ("--no-index", f"--find-links={(self.mirror / bundles.PYTHON).as_uri()}")
        return [dataclasses.replace(self.pip, argv=(*self.pip.argv, *offline))]

    def perform(self, context: Context) -> None:
        for command in self._commands():
            command.perform(context)
        for wheel in sorted(self.pip.cwd.glob("*.whl")):
            context.record("wheels", wheel.name, sha256_of(wheel))

    def describe(self, description: Description) -> None:
        for command in self._commands():
            command.describe(description)


@dataclass(frozen=True)
class InstallWheels(Action):
    """`pip` is the command without its last arguments: every wheel in the folder."""

    pip: Run
    folder: Path
    # Given where pip compiles nothing, so that large wheels can be unpacked beside it.
    site_packages: Path | None = field(default=None, compare=False)

    def _with(self, *wheels: Path) -> Run:
        return dataclasses.replace(self.pip, argv=(*self.pip.argv, *map(str, wheels)))

    def perform(self, context: Context) -> None:
        from tfsherpa.steps.large_wheels import unpacking  # late: slow to import

        wheels = sorted(self.folder.glob("*.whl"))
        if not self.site_packages:
            return self._with(*wheels).perform(context)
        with unpacking(wheels, self.site_packages) as left_to_pip:
            self._with(*left_to_pip).perform(context)

    def describe(self, description: Description) -> None:
        self._with(self.folder / "*.whl").describe(description)


@dataclass(frozen=True)
class RecordPackages(Action):
    """From the folders that pip leaves, which is a second quicker than asking it."""

    site_packages: Path

    def perform(self, context: Context) -> None:
        for folder in sorted(self.site_packages.glob("*.dist-info")):
            name, _, version = folder.stem.rpartition("-")
            context.record("packages", name.lower().replace("_", "-"), version)

    def describe(self, description: Description) -> None:
        pass
