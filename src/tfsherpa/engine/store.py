"""What a prefix holds: noticing damage to it, and freeing it. Only our own files are touched."""

import os
import shlex
import shutil
import uuid
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import closed_folders, owner_of, remove, remove_record, sha256_of, spare_of
from tfsherpa.base.prefix import Prefix
from tfsherpa.engine.installs import RECEIPT, read_install
from tfsherpa.engine.inventory import absent, listed_in
from tfsherpa.engine.locks import forget, holder_of, is_held
from tfsherpa.engine.restore import detach
from tfsherpa.engine.step import KEPT_AREAS, KEYED_FOLDER, MARKER, Marker, Step, discard

REMADE_AREAS = ("downloads", "sources", "rehearsals")
# Bazel detects the toolchains again whenever it sees fit.
_REMADE = "*/external/local_config_*"


@dataclass(frozen=True)
class Area:
    """The folders of one kind in a prefix. `clean` leaves those that are `kept`."""

    name: str
    folders: tuple[Path, ...]
    kept: bool = False


def areas(prefix: Prefix) -> list[Area]:
    """Returns what the prefix holds."""
    if not prefix.exists():
        return []
    found = [
        Area(name, _step_folders(prefix, name), kept=name in KEPT_AREAS)
        for name in (*KEPT_AREAS, *REMADE_AREAS)
    ]
    found.append(Area("caches", (prefix.caches,) if prefix.caches.exists() else ()))
    found.append(Area("scratch", (prefix.scratch,) if prefix.owns_scratch() else ()))
    return [area for area in found if area.folders]


def _step_folders(prefix: Prefix, area: str) -> tuple[Path, ...]:
    def is_ours(path: Path) -> bool:
        # The name proves nothing: a user's own folder may end in a commit's hash.
        if not KEYED_FOLDER.fullmatch(path.name) or path.is_symlink() or not path.is_dir():
            return False
        started = (prefix.locks / f"{path.name}.json").exists()
        records = (path / MARKER, spare_of(path / MARKER))
        return started or any(map(Path.exists, records)) or not any(path.iterdir())

    return tuple(sorted(filter(is_ours, (prefix.root / area).glob("*"))))


def removable(prefix: Prefix, *, everything: bool) -> list[Path]:
    """Returns the folders that `clean` would remove."""
    return [
        folder
        for area in areas(prefix)
        for folder in area.folders
        if everything or not area.kept or not was_finished(prefix, folder)
    ]


def was_finished(prefix: Prefix, folder: Path) -> bool:
    """Whether a kept folder may hold something that a user relies on, whatever it has lost."""
    if not (folder.is_dir() and any(folder.iterdir())):
        return False
    return not prefix.unfinished(folder).exists() or read_install(folder) is not None


def running(prefix: Prefix) -> list[str]:
    """Names the runs that are using the prefix now."""
    return [holder_of(lock) for lock in prefix.locks.glob("run-*.lock") if is_held(lock)]


def require_removable(prefix: Prefix, folders: list[Path]) -> None:
    """Refuses a removal that could not finish, or that would disturb a run."""
    if holders := running(prefix):
        raise Refusal(f"{prefix.root} is in use by {holders[0]}.", "Wait for it, or stop it.")
    if folders and not os.access(prefix.root, os.W_OK):
        raise Refusal(f"You cannot write to {prefix.root}.", "Name your own with --prefix DIR.")
    for path in (p for f in folders for p in closed_folders(f) if p.name != "__pycache__"):
        cause = f"You cannot remove what is in {path}, which belongs to {owner_of(path)}."
        raise Refusal(cause, f"Ask its owner to run: chmod -R a+rwX {shlex.quote(str(path))}")


def free(prefix: Prefix, folders: list[Path]) -> None:
    """Removes folders from the prefix, which `require_removable` has allowed."""
    for lock in prefix.locks.glob("run-*.lock"):  # those of killed runs
        forget(lock)
    for tool in set(_step_folders(prefix, "tools")) - set(folders):
        if prefix.caches in folders:
            detach(tool, prefix.caches)
    for folder in folders:
        if not folder.is_symlink():
            remove_record(folder / RECEIPT)  # it is what makes a folder an install
        if folder.parent.name in KEPT_AREAS:
            with suppress(OSError):  # the disk may be full
                prefix.unfinished(folder).touch()
        try:
            discard(folder)
        except PermissionError:  # the bytecode that another user's Python has left
            aside = folder.with_name(f".{folder.name}.{uuid.uuid4().hex}")
            shutil.rmtree(folder.rename(aside), ignore_errors=True)
        remove(prefix.unfinished(folder))


def contents_of(step: Step) -> dict[str, str]:
    """Path → checksum for a download. For what may be purged the checksum is left empty."""
    if step.is_download:
        files = (name for name in _names(step.folder, step.folder) if name != MARKER)
        return {name: sha256_of(step.folder / name) for name in files if name[-1] != "/"}
    return {name: "" for root in step.purgeable for name in _names(root, step.folder)}


def _names(root: Path, start: Path) -> Iterator[str]:
    for parent, folders, files in os.walk(root):
        folders[:] = [name for name in folders if not fnmatchcase(f"{parent}/{name}", _REMADE)]
        place = os.path.relpath(parent, start)
        yield f"{place}/"
        for name in files:
            if not os.path.islink(f"{parent}/{name}"):
                yield name if place == "." else f"{place}/{name}"


def damage_in(step: Step) -> str | None:
    """The first file of a finished step that is not as it was."""
    outer = step.outer_folder
    if outer != step.folder and outer.parent.name == "envs" and not read_install(outer):
        return f"{outer / RECEIPT} is damaged"  # the step inside an install writes it
    # An install is repaired in place instead, since it holds what the user added.
    if outer.parent.name != "envs" and (gone := absent(listed_in(step.folder))):
        return f"{gone[0]} is gone"
    marker = step.read_marker() or Marker({})
    # Not every marker has a list of its files.
    wheel = marker.records.get("wheel", {}).get("path")
    if wheel and Path(wheel).parent == step.folder and not os.path.exists(wheel):
        return f"{wheel} is gone"
    for name, checksum in marker.contents.items():
        path = os.path.normpath(f"{step.folder}/{name}")
        if not os.path.exists(path):
            return f"{path} is gone"
        if checksum and not (os.path.isfile(path) and sha256_of(Path(path)) == checksum):
            return f"{path} is damaged"
    return None
