"""Runs uv's resolver once, and reads its answer."""

import shlex
import sys
import tempfile
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from importlib import metadata
from pathlib import Path, PurePosixPath
from typing import Any
from urllib.parse import unquote, urlsplit

import tomli_w
from packaging import pylock
from packaging.utils import canonicalize_name
from packaging.version import Version

from tfsherpa.base.files import sha256_of, write_whole
from tfsherpa.base.lockless import starter_for
from tfsherpa.base.processes import capture
from tfsherpa.base.secrets import hider
from tfsherpa.indexes import gateway
from tfsherpa.indexes.clients import uv_environment, uv_index_flags
from tfsherpa.indexes.settings import pip_constraints
from tfsherpa.project.indexes import Search
from tfsherpa.resolver.lateness import end_of
from tfsherpa.resolver.messages import Dateless, dateless_files, error_in
from tfsherpa.resolver.results import File, Pin
from tfsherpa.resolver.stand_ins import repaired
from tfsherpa.situation.wanted import Wanted, package_of

# Seconds. A mirror may have to send whole wheels for their metadata.
_PATIENCE = 1800
# uv finds an unpacked wheel again by its index, and otherwise only as a mirror's headers allow.
# Nothing is ever asked of this one, since the lock has each file's address and checksum.
CACHE_NAME = "https://tfsherpa.invalid/simple"
# `package==version`, or a package for all its versions → what it is taken to require.
Assumed = Mapping[str, Sequence[str]]


@dataclass(frozen=True)
class Uv:
    """The staged uv, with its cache and the place where it finds packages."""

    program: Path
    cache: Path
    # A bundle's folder of wheels, which then stands for the index.
    bundle: Path | None = None
    search: Search = Search()

    @property
    def env(self) -> dict[str, str]:
        # uv would make a lock for its own store of credentials in the home folder.
        folders = {"UV_CACHE_DIR": self.cache, "UV_CREDENTIALS_DIR": self.cache / "credentials"}
        env = uv_environment(None if self.bundle else self.search)
        return env | {name: str(folder) for name, folder in folders.items()}

    def started(self, argv: Sequence[str]) -> tuple[str, ...]:
        """Returns one of its commands as it must be started for the file system of its cache."""
        return *starter_for(self.cache.parent), *argv

    def index_flags(self, wanted: Wanted) -> list[str]:
        if not self.bundle:
            return uv_index_flags(wanted.search)
        folders = (self.bundle, *wanted.folders_of_wheels)
        return ["--no-index", "--offline", *(f"--find-links={f.as_uri()}" for f in folders)]

    @contextmanager
    def reading(self, lock: Path) -> Iterator[Path]:
        """Yields a lock as uv can install it: in a copy, if it has files behind the gateway."""
        text = lock.read_text()
        with gateway.watching(self.search):
            if (usable := gateway.reachable(text, self.search)) == text:
                yield lock
                return
            with tempfile.TemporaryDirectory(dir=lock.parent, prefix=".") as folder:
                write_whole(copy := Path(folder, lock.name), usable)
                yield copy

    def _run(
        self, argv: Sequence[str], wanted: Wanted, folder: Path, log: Callable[[str], None]
    ) -> None:
        env = replace(self, search=wanted.search).env | {"TMPDIR": str(folder)}
        log(f"$ {shlex.join(argv)}")
        with gateway.watching(wanted.search):
            done = capture(self.started(argv), env=env, timeout=_PATIENCE)
            log(said := hider()(gateway.as_named(done.err)))
        if wanted.day and (own := wanted.unfamiliar & set(map(package_of, dateless_files(said)))):
            raise Dateless(", ".join(sorted(own)))
        if done.status:
            raise error_in(done.status, said)

    def resolve(
        self,
        wanted: Wanted,
        assumed: Assumed,
        flags: Sequence[str],
        folder: Path,
        log: Callable[[str], None],
    ) -> list[Pin]:
        """Runs the resolver once. It writes its files in `folder`."""
        argv, answer = [*self._prepare(wanted, assumed, folder), *flags], folder / "pylock.toml"
        preferred = (Pin(name, v) for name, v in (pin.split("==") for pin in wanted.preferred))
        write_whole(answer, lock_text(dict.fromkeys(preferred)))
        self._run(argv, wanted, folder, log)
        # packaging.pylock would refuse an index with no hashes, and old archives' names.
        packages = tomllib.loads(answer.read_text()).get("packages", [])
        return [_pin(package, folder, wanted.search) for package in packages]

    def requirements_of(self, pin: str, wanted: Wanted, folder: Path) -> tuple[str, ...]:
        """Reads them from the wheel of `package==version`, whose metadata uv cannot parse."""
        target, settings = folder / pin, folder / "uv.toml"
        write_whole(settings, _settings({pin: ()}))
        argv = [
            *(str(self.program), "pip", "install", "--no-deps", "--only-binary=:all:", pin),
            *(f"--target={target}", f"--config-file={settings}", "--link-mode=symlink"),
            f"--python={_python_on(wanted.glibc, folder)}",
            f"--python-version={wanted.python}",
            *self.index_flags(undated := replace(wanted, as_of=None, day=None)),
        ]
        self._run(argv, undated, folder, lambda _: None)
        (package,) = metadata.distributions(path=[str(target)])
        return tuple(map(repaired, package.requires or ()))

    def _prepare(self, wanted: Wanted, assumed: Assumed, folder: Path) -> list[str]:
        requirements = [
            *map(gateway.reachable, wanted.lines()),
            *map(_as_requirement, wanted.wheels),
        ]
        write_whole(folder / "requirements.in", "\n".join([*requirements, ""]))
        write_whole(folder / "constraints.in", "\n".join([*wanted.constraints(), *wanted.soft, ""]))
        write_whole(folder / "uv.toml", _settings(assumed, wanted.overruled))
        # A bundle has only wheels, made with those options.
        options = [word for word in wanted.options if word == "--pre" or not self.bundle]
        day = not self.bundle and (wanted.as_of or wanted.day)
        dated = (f"--exclude-newer={end_of(day)}", "--exclude-newer-package=pip=false")
        return [
            *(str(self.program), "pip", "compile", str(folder / "requirements.in")),
            *([] if wanted.day else ["--quiet"]),
            f"--constraints={folder / 'constraints.in'}",
            *(f"--constraints={file}" for file in pip_constraints()),
            f"--output-file={folder / 'pylock.toml'}",
            f"--config-file={folder / 'uv.toml'}",
            f"--python={_python_on(wanted.glibc, folder)}",
            f"--python-version={wanted.python}",
            *(dated if day else ()),
            "--no-build-isolation",
            *self.index_flags(wanted),
            *("--prerelease=allow" if word == "--pre" else word for word in options),
        ]


def _python_on(glibc: Version, folder: Path) -> Path:
    """uv has platform names for only some glibcs, none before 2.17. It believes a Python's word.

    This one also fails every build at once, since uv would build with the wrong Python.
    """
    edits = (
        f's/"major": 2, "minor": [0-9]*/"major": 2, "minor": {glibc.minor}/',
        's|"sys_executable": "[^"]*"|"sys_executable": "/bin/false"|',
    )
    rewrite = shlex.join(["sed", ";".join(edits)])
    path = folder / f"python-on-glibc-{glibc}"
    if not path.exists():
        script = f'#!/bin/sh\n{shlex.quote(sys.executable)} "$@" | {rewrite}\n'
        write_whole(path, script, executable=True)
    return path


def _as_requirement(wheel: str) -> str:
    path, _, extras = wheel.rpartition(".whl")
    name = Path(path).name.partition("-")[0]
    return f"{name}{extras} @ {Path(f'{path}.whl').as_uri()}"


def _settings(assumed: Assumed, overruled: Sequence[tuple[str, str]] = ()) -> str:
    tables = [
        {
            **dict(zip(("name", "version"), pin.split("=="), strict=False)),
            "requires-dist": list(requires),
        }
        for pin, requires in assumed.items()
    ]
    overrides = [{"package": {"name": asker}, "dependencies": [name]} for asker, name in overruled]
    return tomli_w.dumps({"dependency-metadata": tables, "override-dependencies": overrides})


def lock_text(chosen: Mapping[Pin, File | None]) -> str:
    """Returns a pylock.toml of these packages, each with its wheel if one is chosen."""
    packages = [_locked(pin, file) for pin, file in chosen.items()]
    lock = pylock.Pylock(lock_version=Version("1.0"), created_by="tfsherpa", packages=packages)
    return tomli_w.dumps(lock.to_dict())


def _locked(pin: Pin, file: File | None) -> pylock.Package:
    package = pylock.Package(name=canonicalize_name(pin.name), version=Version(pin.version))
    if not file:
        return package
    hashes = {"sha256": file.sha256} if file.sha256 else {}
    index = CACHE_NAME if hashes and not file.url.startswith("file:") else None
    wheel = pylock.PackageWheel(name=file.name, url=file.url, hashes=hashes)
    return replace(package, index=index, wheels=[wheel])


def _pin(package: Mapping[str, Any], folder: Path, search: Search) -> Pin:
    def file(entry: Mapping[str, Any]) -> File:
        url = entry.get("url") or (folder / entry["path"]).resolve().as_uri()
        url = gateway.as_stored(url, search)
        path = unquote(urlsplit(url).path)
        sha256 = entry.get("hashes", {}).get("sha256", "")
        if not sha256 and url.startswith("file:"):
            sha256 = sha256_of(Path(path))
        return File(PurePosixPath(path).name, url, sha256)

    wheels = [*package.get("wheels", ()), *filter(None, [package.get("archive")])]
    source = file(package["sdist"]) if "sdist" in package else None
    return Pin(package["name"], package.get("version", ""), tuple(map(file, wheels)), source)
