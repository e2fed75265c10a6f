"""Installs the packages of a lock file with uv."""

from dataclasses import field, replace
from pathlib import Path

from tfsherpa.actions.basic import Run
from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove
from tfsherpa.engine.inventory import absent, packages_in
from tfsherpa.engine.step import Action, Context, Description
from tfsherpa.resolver.messages import is_from_damaged_cache
from tfsherpa.resolver.uv import CACHE_NAME, Uv


class InstallLock(Action):
    """Installs what `ResolvePackages` chose, as hard links into uv's cache."""

    lock: Path
    python: Path
    uv: Uv = field(compare=False)

    def _command(self) -> Run:
        flags = ("--no-config", "--link-mode=hardlink", "--preview-features=pylock")
        index = f"--index={CACHE_NAME}"
        words = ("pip", "install", *flags, index, f"--python={self.python}", "-r", str(self.lock))
        fix = "Check that this node reaches your package index, and that the prefix has room."
        return Run((str(self.uv.program), *words), self.lock.parent, fix=fix)

    def perform(self, context: Context) -> None:
        command = self._command()
        try:
            command.run(context, self.uv.env)
            if not any(absent(package.files) for package in packages_in(self.python.parents[1])):
                return
        except Failure as failure:
            if not is_from_damaged_cache(failure):
                raise
        context.tell("uv's cache has lost files, so it is emptied")
        clean = (str(self.uv.program), "cache", "clean", "--no-config")
        replace(command, argv=clean).run(context, self.uv.env)
        for package in packages_in(self.python.parents[1]):
            if absent(package.files):
                remove(package.metadata)
        command.run(context, self.uv.env)

    def describe(self, description: Description) -> None:
        self._command().describe(description)
