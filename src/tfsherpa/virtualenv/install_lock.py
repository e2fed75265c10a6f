"""Installs the packages of a lock file with uv."""

import os
import tomllib
from dataclasses import field, replace
from pathlib import Path

from tfsherpa.actions.basic import Run
from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove
from tfsherpa.engine.installs import ISOLATION
from tfsherpa.engine.inventory import Package, absent, packages_in
from tfsherpa.engine.step import Action, Context, Description
from tfsherpa.resolver.messages import is_from_damaged_cache
from tfsherpa.resolver.uv import CACHE_NAME, Uv

# uv's cache needs room for every file, and on RHEL 6's kernel a file system with locks.
_CACHE_UNUSABLE = ("failed to lock", "No space left on device", "(?i)quota exceeded")

_PIP = {
    "PIP_NO_CACHE_DIR": "1",
    "PIP_DISABLE_PIP_VERSION_CHECK": "1",
    "PIP_USER": "0",
    "PIP_CONSTRAINT": os.devnull,
}


class InstallLock(Action):
    """Installs what `ResolvePackages` chose, as copies, so that no edit reaches uv's cache."""

    lock: Path
    python: Path
    uv: Uv = field(compare=False)

    def _command(self) -> Run:
        flags = ("--no-config", "--link-mode=copy", "--preview-features=pylock")
        index = f"--index={CACHE_NAME}"
        words = ("pip", "install", *flags, index, f"--python={self.python}", "-r", str(self.lock))
        fix = "Check that this node reaches your package index, and that the prefix has room."
        return Run((str(self.uv.program), *words), self.lock.parent, fix=fix)

    def perform(self, context: Context) -> None:
        with self.uv.reading(self.lock) as lock:
            replace(self, lock=lock)._install(context)

    def _install(self, context: Context) -> None:
        start = context.log.tell()
        try:
            self._with_uv(context)
        except Failure:
            if not context.has_logged(_CACHE_UNUSABLE, start):
                raise
            context.tell(f"uv cannot use its cache in {self.uv.cache}, so pip installs instead")
            remove(self.uv.cache)
            self._with_pip(context)

    def _with_uv(self, context: Context) -> None:
        command, packages = self._command(), packages_in(self.python.parents[1])
        # uv would keep a package whose version is the same, wherever it came from.
        listed = tomllib.loads(self.lock.read_text()).get("packages", ())
        locked = {(package["name"], package["version"]) for package in listed}
        same = (f"--reinstall-package={p.name}" for p in packages if (p.name, p.version) in locked)
        command = replace(command, argv=self.uv.started([*command.argv, *same]))
        # What the install had lost before is no fault of the cache's.
        lost = set(absent(name for package in packages for name in package.files))
        try:
            command.run(context, self.uv.env)
            if not self._incomplete(lost):
                return
        except Failure as failure:
            if not is_from_damaged_cache(failure):
                raise
        context.tell("uv's cache has lost files, so it is emptied")
        clean = self.uv.started([str(self.uv.program), "cache", "clean", "--no-config"])
        replace(command, argv=clean).run(context, self.uv.env)
        for package in self._incomplete(lost):
            remove(package.metadata)
        command.run(context, self.uv.env)

    def _incomplete(self, lost: set[str]) -> list[Package]:
        return [p for p in packages_in(self.python.parents[1]) if set(absent(p.files)) - lost]

    def _with_pip(self, context: Context) -> None:
        """In the virtualenv's own folder, since scratch may be full."""
        work = self.python.parents[1] / "wheels.part"
        packages = tomllib.loads(self.lock.read_text())["packages"]
        wheels = [package["wheels"][0] for package in packages]
        urls = [w["url"] + "".join(f"#{k}={v}" for k, v in w["hashes"].items()) for w in wheels]
        pins = [f"{package['name']}=={package['version']}" for package in packages]
        env = {**_PIP, **ISOLATION, "TMPDIR": str(work)}
        offline = ("--no-deps", "--no-index", "--find-links=.", "--force-reinstall", "--no-compile")
        commands = [
            ("pip", "download", "--no-deps", "--dest=.", *urls),
            ("pip", "install", *offline, *pins),
        ]
        if not any(package.name == "pip" for package in packages_in(self.python.parents[1])):
            commands.insert(0, ("ensurepip",))
        for words in commands:
            argv = (str(self.python), "-m", *words)
            Run(argv, work, env, "everything", search=self.uv.search).run(context)
        remove(work)

    def describe(self, description: Description) -> None:
        self._command().describe(description)
