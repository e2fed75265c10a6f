"""Guards the file that --to names: only what tfsherpa wrote is replaced without a question."""

import os
from contextlib import suppress
from pathlib import Path

from tfsherpa.base import console
from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import sha256_of, why_unwritable, write_whole
from tfsherpa.base.prefix import Prefix


def claim(prefix: Prefix, path: Path, *, agreed: bool) -> Path:
    """Returns the file to write, which for a link is the one that it leads to."""
    target, fix = Path(os.path.realpath(path)), "Name another file with --to FILE."
    if os.path.exists(path) and not target.is_file():
        raise Refusal(f"{path} is {'a folder' if path.is_dir() else 'not an ordinary file'}.", fix)
    if cause := why_unwritable(target.parent):
        raise Refusal(cause, fix)
    if target.exists() and target.stat().st_size and not _entry_for(prefix, target).exists():
        cause = f"{path} exists, and is not as tfsherpa wrote it."
        if not console.confirm(f"{cause} Replace it?", agreed=agreed):
            raise Refusal(cause, f"{fix} Or to replace it, add --yes.")
    return target


def remember(prefix: Prefix, target: Path) -> None:
    """Lets a later command replace this file, as long as nobody edits it."""
    with suppress(OSError):  # it only spares a question
        write_whole(_entry_for(prefix, target), "")


def _entry_for(prefix: Prefix, target: Path) -> Path:
    return prefix.own.written / sha256_of(target)
