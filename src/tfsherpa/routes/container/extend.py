"""Adds Python packages to a copy of an image.

A sandbox that the user owns can be written to without root or --fakeroot, which most clusters
withhold. The definition file does the same work on a machine where one has them.
"""

import os
import shlex
import shutil
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tfsherpa.actions.basic import Run, environment
from tfsherpa.base.errors import Failure, Problem, SherpaError
from tfsherpa.base.files import remove, sha256_of, write_whole
from tfsherpa.base.secrets import needs_secret
from tfsherpa.engine.installs import ISOLATION
from tfsherpa.engine.step import Action, Context, Description
from tfsherpa.indexes import gateway
from tfsherpa.indexes.clients import past_proxies
from tfsherpa.indexes.lookup import is_plain
from tfsherpa.indexes.settings import pip_configuration
from tfsherpa.project.indexes import Index, Search
from tfsherpa.routes.container import images
from tfsherpa.routes.container.images import FIND_PYTHON
from tfsherpa.virtualenv.pip import copy_sources

# Where the work folder appears. A writable image gets no new mount points, and all have this one.
_INSIDE = "/mnt"
_DEFINITION = "tensorflow.def"
_RESULT = "tensorflow.sif"
_BASE = "base.sif"
_PIP_SETTINGS = ("index-url", "extra-index-url", "trusted-host", "proxy", "cert")
_CERTIFICATES = ("PIP_CERT", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE", "SSL_CERT_FILE")
# They name the host's folders.
_NOT_INSIDE = ("PIP_FIND_LINKS", "PIP_CONSTRAINT", "PIP_CONFIG_FILE", "PIP_TARGET", "PIP_PREFIX")
_SITE = shlex.quote("import sysconfig; print(sysconfig.get_path('purelib'))")


@dataclass(frozen=True)
class Extras:
    """What a project says besides its packages."""

    indexes: tuple[Index, ...] = ()
    options: tuple[str, ...] = ()
    constraints: tuple[str, ...] = ()
    # Requirements with their --hash.
    hashed: tuple[str, ...] = ()
    # Requirements that are tied to an index, so the image's own copies will not do.
    tied: tuple[str, ...] = ()
    editable: tuple[str, ...] = ()
    own_packages: frozenset[str] = field(default=frozenset(), compare=False)


class Extend(Action):
    """Installs the user's packages in a copy of the image."""

    base: Path
    names: tuple[str, ...]
    # Also source archives and project folders.
    wheels: tuple[Path, ...]
    # Packages that the wheels take the place of.
    replaced: tuple[str, ...]
    folder: Path
    work: Path
    runtime: images.Runtime = field(compare=False)
    # The base's reference, if it has one.
    reference: str | None = field(compare=False)
    # The step's key has these too, if there are any.
    extras: Extras = field(compare=False)

    def _script(self, addressed: Callable[[str], str] = str) -> str:
        wheels = [wheel.name for wheel in self.wheels]
        return _pip_script(list(map(addressed, self.names)), wheels, self.replaced, self.extras)

    def _definition(self, reference: str | None) -> str | None:
        """Elsewhere, pip would take the public packages for those of the project's indexes."""
        if self.extras.indexes or any(map(needs_secret, self.names)):
            return None
        return _definition(
            reference or _BASE, self._script(), [wheel.name for wheel in self.wheels]
        )

    def _inside(
        self, runtime: images.Runtime, sandbox: Path, script: str, env: dict[str, str]
    ) -> Run:
        # A site's binds would need mount points.
        unbound = {
            f"{r.upper()}_{kind}": "" for r in images.RUNTIMES for kind in ("BIND", "BINDPATH")
        }
        own = {name: "" for name in unbound if os.environ.get(name)}
        own |= {"PIP_USER": "0", "PIP_REQUIRE_VIRTUALENV": "0", **ISOLATION}
        own[f"{runtime.prefix}ENV_TMPDIR"] = _INSIDE
        flags = ("--writable", "--no-home", "--bind", f"{self.work}:{_INSIDE}", "--pwd", _INSIDE)
        fix = "Check the names given to --pip, and that this node reaches a package index."
        words = ("exec", *flags, sandbox, "/bin/sh", "-ec", script)
        return runtime.command(self.work, *words, env=own | env, fix=fix)

    def _pack(self, runtime: images.Runtime, sandbox: Path) -> Run:
        return runtime.command(self.work, "build", self.folder / _RESULT, sandbox)

    def perform(self, context: Context) -> None:
        runtime = images.find_runtime(self.runtime)
        remove(self.work)
        self.work.mkdir(parents=True)
        reference = context.records["image"].get("pinned") or self.reference
        self.folder.mkdir(parents=True, exist_ok=True)
        if definition := self._definition(reference):
            write_whole(self.folder / _DEFINITION, definition)
        packed = runtime.may_mount and self.base.is_file()
        sandbox = self.work / "sandbox" if packed else self.folder / images.IMAGE
        try:
            self._open(context, runtime, sandbox, reference)
            for wheel in self.wheels:
                copy_sources(wheel, self.work / wheel.name)
            self._install(context, runtime, sandbox)
            if packed:
                self._pack(runtime, sandbox).perform(context)
                images.settle(context, runtime, self.work, self.folder / _RESULT)
        except SherpaError:
            remove(sandbox)
            raise
        finally:
            remove(self.work)
        wheels = {wheel.name: sha256_of(wheel) for wheel in self.wheels if wheel.is_file()}
        context.record(
            "image", {"wheels": wheels, "definition": definition and self.folder / _DEFINITION}
        )

    def _install(self, context: Context, runtime: images.Runtime, sandbox: Path) -> None:
        search = Search(self.extras.indexes, self.extras.own_packages)
        command = self._inside(runtime, sandbox, self._script(gateway.reachable), {})
        env = environment(command.env, command.inherit)
        env |= (settings := _pip_settings(self.work, search, env))
        if not is_plain(search):  # only in this form do they beat the image's own variables
            env |= {f"{runtime.prefix}ENV_{n}": v for n, v in settings.items() if "INDEX" in n}
        with gateway.watching(search):
            command.run(context, env)

    def _open(
        self, context: Context, runtime: images.Runtime, sandbox: Path, reference: str | None
    ) -> None:
        try:
            images.to_sandbox(runtime, self.work, self.base.resolve(), sandbox).perform(context)
            (sandbox / _INSIDE[1:]).mkdir(exist_ok=True)
            self._inside(runtime, sandbox, ":", {}).perform(context)
        except Failure as failure:
            refused = replace(failure.problems[0], fix="")
            raise Failure.of([refused, self._hand_over(runtime, reference)]) from None

    def _hand_over(self, runtime: images.Runtime, reference: str | None) -> Problem:
        if not self._definition(reference):
            cause = "An image cannot be extended on this node."
            fix = "Try on a compute node, or name the private packages as wheel files with --pip."
            return Problem(cause, fix)
        for wheel in self.wheels:
            copy_sources(wheel, self.folder / wheel.name)
        if not reference:
            (self.folder / _BASE).symlink_to(self.base.resolve())
        there = f"{os.uname().nodename}:{self.folder}"
        result = self.folder.with_name(f"{self.folder.name}.sif")
        build = f"sudo {runtime.name} build {_RESULT} {_DEFINITION}"
        return Problem(
            f"An image cannot be extended on this node. {self.folder / _DEFINITION} does the same.",
            "On a Linux machine where you have root, run:\n"
            f"  scp -r {shlex.quote(f'{there}/*')} . && {build}\n"
            f"  scp {_RESULT} {os.uname().nodename}:{result}\n"
            f"Then run this command again, with --image {result} in place of --pip.",
        )

    def describe(self, description: Description) -> None:
        sandbox = self.work / "sandbox"
        if definition := self._definition(self.reference):
            description.files[str(self.folder / _DEFINITION)] = definition
        images.to_sandbox(self.runtime, self.work, self.base, sandbox).describe(description)
        self._inside(self.runtime, sandbox, self._script(), {}).describe(description)
        self._pack(self.runtime, sandbox).describe(description)


def _pip_settings(work: Path, search: Search, outside: Mapping[str, str]) -> dict[str, str]:
    """The way to the user's package index, since the image sees none of the host's pip.conf."""
    settings = ((key, value) for key, value in pip_configuration().items() if key in _PIP_SETTINGS)
    env = {f"PIP_{key.upper().replace('-', '_')}": value for key, value in settings}
    if not is_plain(search):
        env |= {"PIP_INDEX_URL": gateway.index_address(search), "PIP_NO_INDEX": "0"}
        # The image's own settings may name others. An empty value would not overrule them.
        env |= {"PIP_EXTRA_INDEX_URL": "", "PIP_CONFIG_FILE": os.devnull}
    if gateway.is_running():
        if proxy := env.get("PIP_PROXY"):
            env |= {"PIP_PROXY": "", "http_proxy": proxy, "https_proxy": proxy}
        env |= past_proxies(outside)
    bundles = (env.get(name) or os.environ.get(name, "") for name in _CERTIFICATES)
    if bundle := next(filter(os.path.isfile, bundles), None):
        shutil.copyfile(bundle, work / "certificates.pem")
        env |= dict.fromkeys(_CERTIFICATES, f"{_INSIDE}/certificates.pem")
    return {name: "" for name in _NOT_INSIDE if name in os.environ} | env


def _pip_script(
    names: Sequence[str], wheels: Sequence[str], replaced: Sequence[str], extras: Extras
) -> str:
    """For the image's own /bin/sh, in the folder that holds the wheels."""

    def quoted(words: Iterable[str]) -> str:
        # In a definition file, Apptainer takes {{ for the start of a variable.
        return shlex.join(words).replace("{", "{''")

    def pip(words: str, arguments: Iterable[str]) -> str:
        return f'"$python" -m pip --no-cache-dir {words} {quoted(arguments)}\n'

    def writing(lines: Iterable[str], file: str) -> str:
        return f"printf '%s\\n' {quoted(lines)} >{file}\n"

    files, bounds = [f"./{wheel}" for wheel in wheels], extras.constraints
    options = [*extras.options, *["--constraint=constraints.txt"] * bool(bounds)]
    steps = [
        FIND_PYTHON,
        "export PIP_BREAK_SYSTEM_PACKAGES=1 PIP_DISABLE_PIP_VERSION_CHECK=1\n",
        pip("uninstall --yes", replaced) if replaced else "",
        # pip would keep a package of the same version.
        pip("install --force-reinstall --no-deps", files) if files else "",
        writing(bounds, "constraints.txt") if bounds else "",
        # Apart from the rest, since with one checksum pip demands them of every package.
        writing(extras.hashed, "hashed.txt") if extras.hashed else "",
        pip("install --no-deps -r hashed.txt", extras.options) if extras.hashed else "",
        pip("install --force-reinstall --no-deps", [*options, *extras.tied]) if extras.tied else "",
        pip("install", [*options, *files, *names]) if files or names else "",
        writing(extras.editable, f'"$("$python" -c {_SITE})"/project.pth')
        if extras.editable
        else "",
        "rm -f constraints.txt hashed.txt\n" if bounds or extras.hashed else "",
    ]
    return "".join(steps)


def _definition(origin: str, script: str, wheels: Sequence[str]) -> str:
    """`origin` is a reference with its scheme, or an image file's name."""
    scheme, _, name = origin.rpartition("://")
    lines = [f"Bootstrap: {scheme or 'localimage'}", f"From: {name}", ""]
    if wheels:
        lines += ["%files", *(f"    {wheel} /{wheel}" for wheel in wheels), ""]
    lines += ["%post", "cd /", script.rstrip(), *(f"rm -r /{wheel}" for wheel in wheels)]
    return "\n".join(lines) + "\n"
