"""Takes the secrets out of what releases before 0.3.0 stored."""

import json
import os
import stat
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from tfsherpa.base import console
from tfsherpa.base.files import remove, spare_of, write_whole
from tfsherpa.base.prefix import Prefix
from tfsherpa.base.secrets import conceal_spare, concealed, hider, needs_secret
from tfsherpa.engine.installs import RECEIPT
from tfsherpa.engine.step import MARKER, discard
from tfsherpa.indexes.settings import pip_configuration, pip_indexes, pip_links

_RECORDS = (MARKER, spare_of(Path(MARKER)).name, RECEIPT, spare_of(Path(RECEIPT)).name)
_STEPS = ("downloads/*", "envs/*", "envs/*/verify-*", "rehearsals/*", "sources/*", "tools/*")
# Only files that tfsherpa or an installer wrote: an install also holds the user's own.
_WRITTEN = (
    *(f"{folder}/{name}" for folder in (*_STEPS, "wheels/*", "wheels/*/*") for name in _RECORDS),
    "accepted-checksums/*.json",
    "envs/*/lib/*/site-packages/*.dist-info/direct_url.json",
    "tools/extended-image-*/tensorflow.def",
    "tools/extended-image-*/image/usr/local/lib/*/*-packages/*.dist-info/direct_url.json",
    "downloads/python-packages-*/pylock.toml",
    "downloads/python-packages-*/resolving/*.*",
)
_LARGEST_FILE = 256 << 20


def scrub_secrets(prefix: Prefix) -> None:
    """Scrubs a prefix and its logs, and tells the user if there was anything to scrub."""
    if not (prefix.root.is_dir() and os.access(prefix.root, os.W_OK)):
        return
    pip_configuration()  # so that the secrets in pip's settings are known in any form
    files = list(dict.fromkeys(_files(prefix)))
    # First to learn them all, since a log may quote a secret without its address.
    for path in files:
        with suppress(OSError):
            conceal_spare(_text_of(path))
    hide, changed = hider(), []
    for path in files:
        with suppress(OSError):
            changed += [path] if _scrub(path, hide) else []
    in_settings = any(needs_secret(index.address) for index in (*pip_indexes(), *pip_links()))
    if changed or in_settings:
        _empty_caches(prefix)
    if changed:
        console.tell(
            f"Note: an earlier tfsherpa left likely secrets in {len(changed)} files, such as",
            f"  {changed[0]}",
            "  They are removed now. If others could read those files, change those passwords or",
            "  tokens. Exports and bundles that you made earlier may still hold them.",
        )


def _files(prefix: Prefix) -> Iterator[Path]:
    paths = [path for pattern in _WRITTEN for path in prefix.root.glob(pattern)]
    for folder in (prefix.logs, prefix.root / "logs"):
        paths += (log for log in folder.glob("[0-9]*/*.log") if log.parent.name[-5:] != "-jobs")
    # A build's jobs have our flags in them. The others hold the user's own commands and output.
    for record in prefix.jobs.glob("*/job.json"):
        with suppress(OSError, ValueError, KeyError, TypeError):
            if (job := json.loads(record.read_bytes()))["chain"]:
                has_ended = record.with_name("status").exists()
                paths += [record.with_name("job.sh"), *[Path(job["log"])] * has_ended]
    for path in paths:
        with suppress(OSError):
            if stat.S_ISREG((status := path.lstat()).st_mode) and status.st_size < _LARGEST_FILE:
                yield path


def _text_of(path: Path) -> str:
    return path.read_bytes().decode(errors="surrogateescape")


def _scrub(path: Path, hide: Callable[[str], str]) -> bool:
    """Returns whether the file held a secret."""
    text = _text_of(path)
    # Where a record names a package, a password that is a common word must not change that.
    new = hide(text) if path.suffix == ".log" else concealed(text)
    if new == text:
        return False
    if path.name == "pylock.toml" or path.parent.name == "resolving":
        discard(path.parent)  # a lock is of no use without them, and is made again if need be
        return True
    if path.name in _RECORDS:
        with suppress(ValueError, AttributeError):
            new = _without_their_hashes(json.loads(text), json.loads(new))
    write_whole(path, new, keep_mode=True)
    return True


def _without_their_hashes(old: dict[str, Any], new: dict[str, Any]) -> str:
    """What was hashed from a secret would never be found again. The migration works it out anew."""
    before, after = (record.get("records", record).get("install", {}) for record in (old, new))
    if before.get("pip") != after.get("pip"):
        new.pop("identities", None)
        after.pop("request", None)
    return json.dumps(new, indent=2) + "\n"


def _empty_caches(prefix: Prefix) -> None:
    """uv and pip keep addresses in forms of their own. Installs do not depend on these folders."""
    scratch = [prefix.scratch / "uv", prefix.scratch / "planning"] if prefix.owns_scratch() else []
    for folder in (prefix.caches / "uv", prefix.caches / "pip", *scratch):
        with suppress(OSError):
            remove(folder)
