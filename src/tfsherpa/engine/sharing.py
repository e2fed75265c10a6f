"""What installs have in common on disk: large libraries, read-only, and nothing that is edited."""

import filecmp
import os
import shutil
import stat
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from tfsherpa.base.files import remove
from tfsherpa.engine.inventory import packages_in, walk

_SMALLEST_SHARED = 256 << 10
_WRITABLE = 0o222


def _is_large_library(path: Path) -> bool:
    is_library = ".so" in path.suffixes
    return is_library and not path.is_symlink() and path.stat().st_size >= _SMALLEST_SHARED


def make_read_only(path: Path) -> None:
    """For a file that several installs use."""
    if (mode := stat.S_IMODE(path.stat().st_mode)) & _WRITABLE:
        path.chmod(mode & ~_WRITABLE)


def share_libraries(folder: Path, others: Iterable[Path]) -> None:
    """Replaces each large library that another install has, byte for byte, by a link to that."""
    others = list(others)
    for path in map(Path, (name for name in walk(folder) if others and ".so" in name)):
        if not (_is_large_library(path) and path.stat().st_nlink == 1):
            continue
        twins = (other / path.relative_to(folder) for other in others)
        # BeeGFS and AFS link only within one folder, and the other install may just be removed.
        with suppress(OSError):
            if twin := next((twin for twin in twins if _is_twin(twin, path)), None):
                os.link(twin, link := path.with_name(f"{path.name}.shared"))
                make_read_only(link)
                link.replace(path)


def _is_twin(other: Path, path: Path) -> bool:
    if other.is_symlink() or not other.is_file():
        return False
    same_readers = not (other.stat().st_mode ^ path.stat().st_mode) & 0o444
    return same_readers and filecmp.cmp(other, path, shallow=False)


def separate(folder: Path) -> None:
    """Gives an install's packages their own copy of each hard link, but of large libraries."""
    for path in (Path(name) for package in packages_in(folder) for name in package.files):
        if path.is_symlink() or not path.is_file() or path.stat().st_nlink == 1:
            continue
        if _is_large_library(path):
            make_read_only(path)
            continue
        try:
            Path(shutil.copy2(path, copy := f"{path}.separate")).replace(path)
        finally:
            remove(Path(copy))


def set_modes(folder: Path, files: Iterable[Path]) -> None:
    """Opens files, and their folders within `folder`, as far as the umask does, for reading alone.

    They have their modes from a cache. And a member's `pip` must not write in a group's install.
    """
    os.umask(umask := os.umask(0o077))
    paths = {folder}
    for path in files:
        while path not in paths:
            paths.add(path)
            path = path.parent
    for path in paths:
        mode = path.lstat().st_mode
        wanted = mode & ~0o077 | (0o055 if mode & 0o100 else 0o044) & ~umask
        if wanted != mode and not stat.S_ISLNK(mode):
            path.chmod(stat.S_IMODE(wanted))


def protect_sources(folder: Path) -> None:
    """Makes the modules of a staged Python read-only, since all its installs import them."""
    for name in walk(folder):
        if name.endswith(".py") and not os.path.islink(name):
            make_read_only(Path(name))
