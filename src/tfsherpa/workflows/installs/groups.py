"""Gives a user who does not own a prefix a small virtualenv of their own on top of it."""

import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import remove, write_record, write_whole
from tfsherpa.base.structure import read_record
from tfsherpa.engine import installs
from tfsherpa.engine.edits import users_files
from tfsherpa.engine.installs import BASE, RECEIPT, Install
from tfsherpa.engine.migration import migrated
from tfsherpa.engine.step import MARKER
from tfsherpa.situation.situation import Situation
from tfsherpa.virtualenv.draft import repoint_scripts

_NOT_COPIED = ("site-packages", "verify-*", "__pycache__", "include", "share", "activate*", ".*")


def writable_install(
    situation: Situation, install: Install, *, dry_run: bool
) -> tuple[Situation, Install]:
    """Returns an install in a form that this user may change, and the prefix that this is in."""
    if not situation.prefix.personal:
        return situation, install
    own = migrated(situation.prefix.own)
    if not (install.base or install.receipt.install.enter or dry_run):
        own.create()
        _lay_over(install, own.root / "envs" / install.folder.name)
        install = replace(installs.named(own, install.folder.name), names=install.names)
    return replace(situation, prefix=own), install


def _lay_over(install: Install, folder: Path) -> None:
    base = install.folder
    marker, receipt = (read_record(dict, base / name) for name in (MARKER, RECEIPT))
    if not (marker and receipt and install.site_packages):
        raise Refusal(f"{base} is damaged.", "Ask its owner to run `repair`.")
    owners = set(users_files(base))

    def not_copied(parent: str, names: list[str]) -> set[str]:
        known = shutil.ignore_patterns(*_NOT_COPIED)(parent, names)
        closed = (name for name in names if not os.access(f"{parent}/{name}", os.R_OK))
        return {*known, *closed, *(name for name in names if f"{parent}/{name}" in owners)}

    folder.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as name:
        draft = Path(name, "draft")
        shutil.copytree(base, draft, symlinks=True, ignore=not_copied)
        # The group may have made its own read-only.
        for path in (draft, *draft.rglob("*")):
            if not path.is_symlink():
                path.chmod(path.stat().st_mode | 0o200)
        repoint_scripts(draft, base, folder)
        (draft / BASE).symlink_to(base)
        line = f"import site; site.addsitedir({str(install.site_packages)!r})\n"
        write_whole(draft / install.site_packages.relative_to(base) / "tfsherpa-group.pth", line)
        for sections in (receipt, marker["records"]):
            sections["install"]["python"] = folder / "bin/python"
        write_record(draft / RECEIPT, receipt, spare=True)
        write_record(draft / MARKER, {"records": marker["records"]}, spare=True)
        remove(folder)
        draft.rename(folder)
