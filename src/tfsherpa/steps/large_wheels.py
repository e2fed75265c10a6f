"""Unpacks large wheels on several cores, where pip would take one file after another.

pip still installs each of them, from a copy that lacks those files. Its RECORD lists them all the
same, so scripts, upgrades and `pip uninstall` work as usual.
"""

import os
import shutil
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from tfsherpa.base.files import remove
from tfsherpa.steps.unpack import readable

LARGE = 4 << 20
# A login node's other users want some of its cores too.
_MOST_THREADS = 6
_CREATE = os.O_WRONLY | os.O_CREAT | os.O_TRUNC


@contextmanager
def unpacking(wheels: Sequence[Path], site_packages: Path) -> Iterator[list[Path]]:
    """Yields what pip is to install meanwhile, in place of `wheels`."""
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory(dir=site_packages.parent)))
        archives = {wheel: stack.enter_context(_open(wheel)) for wheel in wheels}
        large = [wheel for wheel in wheels if _is_worth_it(wheel, archives[wheel], site_packages)]
        # One writer for each file, should two wheels hold it.
        files = {m.filename: (w, m) for w in large for m in archives[w].infolist() if _is_plain(m)}
        for name in (name for w in wheels if w not in large for name in archives[w].namelist()):
            files.pop(name, None)
        for parent in {os.path.dirname(name) for name in files}:
            (site_packages / parent).mkdir(parents=True, exist_ok=True)

        pool = ThreadPoolExecutor(min(len(os.sched_getaffinity(0)), _MOST_THREADS))
        stack.callback(pool.shutdown, cancel_futures=True)
        largest_first = sorted(files.values(), key=lambda file: -file[1].file_size)
        writes = [pool.submit(_write, w, archives[w], m, site_packages) for w, m in largest_first]
        yield [_thinned(w, archives[w], folder) if w in large else w for w in wheels]
        for write in writes:
            write.result()
        for wheel in large:
            for record in _records_of(wheel, site_packages):
                remove(record / "direct_url.json")  # it names the copy


def _open(wheel: Path) -> ZipFile:
    with readable(wheel):
        return ZipFile(wheel)


def _is_plain(member: ZipInfo) -> bool:
    """It goes into site-packages as it is. A name that leads elsewhere is pip's to refuse."""
    parts = member.filename.split("/")
    return not (parts[0].endswith((".dist-info", ".data")) or {"", ".", ".."} & set(parts))


def _records_of(wheel: Path, site_packages: Path) -> list[Path]:
    start = wheel.name.lower().partition("-")[0] + "-"
    return [p for p in site_packages.glob("*-info") if p.name.lower().startswith(start)]


def _is_worth_it(wheel: Path, archive: ZipFile, site_packages: Path) -> bool:
    """Never where pip would first remove an earlier release, and our files with it."""
    plain = sum(member.compress_size for member in archive.infolist() if _is_plain(member))
    return plain > max(LARGE, wheel.stat().st_size / 2) and not _records_of(wheel, site_packages)


def _write(wheel: Path, archive: ZipFile, member: ZipInfo, site_packages: Path) -> None:
    mode = 0o777 if member.external_attr >> 16 & 0o111 else 0o666
    target = os.open(f"{site_packages}/{member.filename}", _CREATE, mode)
    with open(target, "wb") as file, readable(wheel), archive.open(member) as content:
        shutil.copyfileobj(content, file, 1 << 18)


def _thinned(wheel: Path, archive: ZipFile, folder: Path) -> Path:
    with readable(wheel), ZipFile(folder / wheel.name, "w") as copy:
        for member in archive.infolist():
            if not _is_plain(member):
                stored = ZipInfo(member.filename)
                stored.external_attr = member.external_attr
                with archive.open(member) as content, copy.open(stored, "w") as target:
                    shutil.copyfileobj(content, target)
    return folder / wheel.name
