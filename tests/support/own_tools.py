"""Gets the programs that the tests and the linter run, into the clone's .venv, with no root."""

import io
import os
import sys
from functools import cache
from pathlib import Path

from filelock import FileLock
from packaging.version import Version

from support.rattler import take_program
from tfsherpa.actions.conda import CreateEnvironment, Micromamba
from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove, sha256_of
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.cli.command import resolve
from tfsherpa.engine.step import Context, Progress
from tfsherpa.host.probe import find_micromamba
from tfsherpa.workflows.survey import prefix_of

_ROOT = Path(__file__).parents[2]
_FOLDER = _ROOT / ".venv/tools"


def quiet_context(folder):
    folder.mkdir(parents=True, exist_ok=True)
    return Context(folder, io.StringIO(), Progress(), {}, ask=lambda _: False)


@cache
def micromamba():
    """The one on PATH, or one that the launcher or a build has fetched, or else conda-forge's."""
    prefix = prefix_of(resolve({"dry_run": True}, ["prefix", "dry_run"], os.environ))
    folders = [_ROOT / ".venv/bin", _FOLDER, *prefix.root.glob("tools/micromamba-*")]
    path = os.pathsep.join([os.environ.get("PATH", os.defpath), *map(str, folders)])
    return find_micromamba(os.environ | {"PATH": path}) or _fetch_micromamba()


def _fetch_micromamba():
    releases, context = Catalog().releases, quiet_context(_FOLDER)
    part = _FOLDER / "micromamba.part"
    fix = "Put a micromamba on PATH, or run `./invoke bootstrap`, which can get one from GitHub."
    with FileLock(_FOLDER / "micromamba.lock"):
        try:
            take_program(releases.micromamba_package, part, context)
        except Failure as error:
            raise Failure(f"Could not get micromamba from conda-forge: {error}", fix) from None
        if sha256_of(part) != releases.micromamba[0].sha256:
            raise Failure("conda-forge's micromamba does not have the pinned sha256.", fix)
        return part.replace(_FOLDER / "micromamba")


def tool(name):
    """Always the pinned one, so that a result does not depend on what the host has installed."""
    return _programs() / "bin" / name


@cache
def _programs():
    wanted = (_ROOT / "requirements/programs.txt").read_text()
    pins = tuple(line for line in wanted.splitlines() if line[:1].isalnum())
    folder, context = _FOLDER / "programs", quiet_context(_FOLDER)
    ready = folder / "ready"
    with FileLock(_FOLDER / "programs.lock"):
        if not (ready.exists() and ready.read_text() == wanted):
            print(f"Setting up the test programs in {_FOLDER} (once)", file=sys.stderr)
            remove(folder)
            client = Micromamba(micromamba(), _FOLDER / "conda", None)
            CreateEnvironment(folder, pins, Version("2.12"), client).perform(context)
            remove(client.root)
            ready.write_text(wanted)
    return folder
