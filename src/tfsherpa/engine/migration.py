"""Opens a prefix that another release has made. No other file knows what earlier ones stored.

Folders stay where they are, since their paths are written into them. Each is listed under its
identity, and the first step that has this identity takes it over. From then on it belongs to that
step's key, so a recipe that the user edits later still leads to a new build.
"""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, replace
from itertools import product
from pathlib import Path

from packaging.version import Version

from tfsherpa import __version__
from tfsherpa.base import console
from tfsherpa.base.errors import Problem, Refusal
from tfsherpa.base.files import remove
from tfsherpa.base.prefix import Adopted, Prefix, PrefixRecord, is_shipped_patch
from tfsherpa.base.structure import read_record, structure
from tfsherpa.catalog.recipes import BackendName
from tfsherpa.engine import identity, installs
from tfsherpa.engine.changes import finish_changes
from tfsherpa.engine.edits import record_anew
from tfsherpa.engine.installs import RECEIPT, Install, Receipt, write_pip_settings
from tfsherpa.engine.inventory import packages_in
from tfsherpa.engine.locks import locked
from tfsherpa.engine.scrubbing import scrub_secrets
from tfsherpa.engine.sharing import protect_sources, separate
from tfsherpa.engine.step import KEPT_AREAS, KEYED_FOLDER, MARKER, Marker, Step
from tfsherpa.host.files import examine_files, last_change_of

_FIRST_DEFAULT_SOURCES = ("debian", "upstream")
_OLDEST_GLIBC_MINOR = 5


def migrated(prefix: Prefix) -> Prefix:
    """Returns the prefix with its record. It writes nothing, so a group's members can use it."""
    record = read_record(PrefixRecord, prefix.marker) or PrefixRecord()
    if record.tfsherpa != __version__:
        adopted = {
            found: Adopted(str(folder.relative_to(prefix.root)), name=name)
            for folder in _least_used_first(prefix)
            for name, found in _identities(folder)
        }
        defaults = {**_default_sources(prefix), **record.default_sources}
        record = PrefixRecord(__version__, adopted, defaults)
    names = installs.names_in(prefix.root) if record.adopted else {}
    left = {
        found: entry for found, entry in record.adopted.items() if _is_left(prefix, entry, names)
    }
    return replace(prefix, record=replace(record, adopted=left))


def _is_left(prefix: Prefix, entry: Adopted, names: Mapping[str, str]) -> bool:
    """Several names may share an old install. What was removed of it comes back as its own."""
    folder = prefix.root / entry.folder
    held = [name for name in names if names[name] == folder.name]
    return folder.parent.name != "envs" or (
        folder.is_dir() and (entry.name in (None, *held) or not held)
    )


def open_prefix(prefix: Prefix, *, may_write: bool) -> Prefix:
    """Returns the prefix with its record, once what earlier commands have left is put right."""
    if may_write:
        try:
            _store_migration(prefix.own)
            finish_changes(prefix.own)
        except OSError as error:  # `clean` must work on a full disk
            cause = f"{prefix.own.root} could not be brought up to date: {error}."
            console.tell(
                console.problem_text("warning", Problem(cause, "Each command tries again."))
            )
    return migrated(prefix)


def _is_from_another_release(prefix: Prefix) -> bool:
    stored = read_record(PrefixRecord, prefix.marker)
    return stored is not None and stored.tfsherpa != __version__


def _store_migration(prefix: Prefix) -> None:
    if not _is_from_another_release(prefix) or prefix.problems():
        return
    lock = prefix.locks / "migration.lock"
    with prefix.sharing(), locked(lock, lambda who: console.tell(f"Waiting for {who}")):
        if _is_from_another_release(prefix):
            _undo_swaps(prefix)
            scrub_secrets(prefix)
            # Before the files change, since it goes by the dates of files.
            record = migrated(prefix).record
            _update_files(prefix)
            _store(prefix, record)


def _store(prefix: Prefix, record: PrefixRecord) -> None:
    prefix.write(prefix.marker, (read_record(dict, prefix.marker) or {}) | asdict(record))


def _undo_swaps(prefix: Prefix) -> None:
    """Until 0.2.0, `add` moved an install aside, and may have been killed just then."""
    for aside in prefix.root.glob("envs/adding-*/before"):
        receipt = read_record(Receipt, aside / RECEIPT)
        python = receipt.install.python if receipt else None
        if python and not (folder := prefix.root / "envs" / python.parents[1].name).exists():
            aside.rename(folder)


def _update_files(prefix: Prefix) -> None:
    """Until 0.2.0, installs were hard links into uv's cache, and records had the day's umask."""
    stored = read_record(PrefixRecord, prefix.marker) or PrefixRecord()
    if Version(stored.tfsherpa or "0") > Version("0.2.0"):
        return
    remove(prefix.caches / "uv")
    for library in prefix.root.glob("tools/python-*/lib"):
        protect_sources(library)
    for install in installs.installs(prefix):
        if install.site_packages and os.access(install.folder, os.W_OK):
            separate(install.folder)
            write_pip_settings(install.folder)
            # Their RECORDs were not corrected.
            record_anew(install.folder, list(_rewritten_programs(install)))
    for path in (prefix.active, prefix.names):
        if record := read_record(dict, path):
            prefix.write(path, record)


def _rewritten_programs(install: Install) -> Iterator[str]:
    """`add` gave scripts another first line, and a private glibc gave programs its loader."""
    loader = os.fsencode(f"{install.python_home}/")
    for path in (Path(name) for p in packages_in(install.folder) for name in p.files):
        if path.parent == install.python.parent:
            yield str(path)
        elif "glibc" in install.receipt.tools and not path.suffix and path.is_file():
            yield from [str(path)] if loader in path.read_bytes() else []


def record_adoptions(prefix: Prefix, steps: Iterable[Step]) -> None:
    """Stores which of the migration's folders these steps take over."""
    stored = read_record(PrefixRecord, prefix.marker)
    if not stored or stored.tfsherpa != __version__ or prefix.personal or prefix.placed:
        return
    adopted = dict(stored.adopted)
    for step in steps:
        for found in filter(adopted.__contains__, step.identities):
            adopted[found] = replace(adopted[found], key=adopted[found].key or step.key)
    if adopted != stored.adopted:
        _store(prefix, replace(stored, adopted=adopted))


def _least_used_first(prefix: Prefix) -> list[Path]:
    """Of several with one identity the last counts: the active install's, or else the newest."""
    paths = (path for area in ("downloads", *KEPT_AREAS) for path in prefix.root.glob(f"{area}/*/"))
    folders = [path for path in paths if KEYED_FOLDER.fullmatch(path.name)]
    in_use = set()
    if active := installs.find_active(prefix):
        in_use = {active.folder, active.receipt.wheel_folder}
    return sorted(folders, key=lambda folder: (folder in in_use, folder.stat().st_mtime))


def _identities(folder: Path) -> list[tuple[str | None, str]]:
    """Returns those that a folder is found by, each with the name of the install that it is for."""
    finders = {"downloads": _download, "tools": _tool, "wheels": _wheel}
    try:
        marker = read_record(Marker, folder / MARKER) or Marker({})
        if marker.identities:
            return [(None, found) for found in marker.identities]
        # Markers of 0.1.0 state none.
        if folder.parent.name == "envs":
            return list(_install(folder))
        return [(None, found) for found in finders[folder.parent.name](folder, marker)]
    except (KeyError, TypeError, OSError, Refusal):  # unfinished, closed to us, or made again
        return []


def _download(_: Path, marker: Marker) -> Iterator[str]:
    for name, source in marker.records["sources"].items():
        if marker.name == f"download {name}":
            yield identity.of_download(name, source["file"], source["sha256"])


def _tool(_: Path, marker: Marker) -> Iterator[str]:
    if marker.name == "pull":
        yield identity.of_pulled_image(marker.records["image"]["source"])
    else:
        tools = marker.records["tools"]
        own, gcc = tools[marker.name.partition(" ")[0]], tools.get("gcc", {})
        yield identity.of_tool(marker.name, own["packages"] or gcc.get("packages", ()))


def _wheel(folder: Path, marker: Marker) -> Iterator[str]:
    records = marker.records
    receipt = structure(Receipt, dict(records), folder, lenient=True)
    patches = records.get("patches", {}).items()
    own = [patch["sha256"] for name, patch in patches if not is_shipped_patch(name)]
    source = records.get("sources", {}).get(f"tensorflow {receipt.build.version}", {})
    python, flags = receipt.tools["python"].version, records["build"]["flags"]
    for archive in (source.get("sha256", ""), source.get("file", "")):
        yield identity.of_wheel(receipt.build, python, archive, flags, own)


def _default_sources(prefix: Prefix) -> dict[str, str]:
    """The first release built Lite without XNNPACK. Its receipts have no `bazel_flags`."""
    receipts = (read_record(dict, path) for path in prefix.root.glob(f"wheels/*/{RECEIPT}"))
    builds = [receipt.get("build", {}) for receipt in receipts if receipt]
    lite = [build for build in builds if build.get("tf") == "2.14-lite"]
    built = {build.get("sources") for build in lite if "bazel_flags" not in build}
    if any(build.get("sources") == "xnnpack" for build in lite if "bazel_flags" in build):
        return {}
    return next(({"2.14-lite": name} for name in _FIRST_DEFAULT_SOURCES if name in built), {})


def _install(folder: Path) -> Iterator[tuple[str | None, str]]:
    if not (install := installs.read_install(folder)):
        return
    receipt = _as_first_made(install)
    names: list[str | None] = [*install.names]
    # Only an official wheel's install had its name in its key.
    if not names or receipt.wheel.path or receipt.install.enter:
        names.append(None)
    find = _container if receipt.install.enter else _virtualenv
    yield from ((name, found) for name in names for found in find(folder, receipt, name))


def _as_first_made(install: Install) -> Receipt:
    """`add` merged its packages into the receipt, and left the marker of the first check alone."""
    markers = (read_record(Marker, f / MARKER) for f in install.folder.glob("verify-*"))
    receipts = [structure(Receipt, m.records, install.folder, lenient=True) for m in markers if m]
    return min([*receipts, install.receipt], key=lambda receipt: len(receipt.packages))


def _virtualenv(folder: Path, receipt: Receipt, name: str | None) -> Iterator[str]:
    stamps, python = _stamps(folder, None, receipt.install.pip), receipt.tools["python"].version
    for glibc, repeated in product(_glibcs(receipt), (None, receipt.versions)):
        yield from identity.of_virtualenv(
            receipt.build,
            replace(receipt.install, glibc=glibc),
            name=name,
            python=python,
            wheel=receipt.wheel_folder,
            stamps=stamps,
            repeated=repeated,
        )


def _glibcs(receipt: Receipt) -> list[Version]:
    """The first release did not record the glibc of its packages, only what they need."""
    private = receipt.tools["glibc"].version if "glibc" in receipt.tools else None
    if glibc := receipt.install.glibc or receipt.build.glibc or private:
        return [glibc]
    needed = receipt.audit.needs.get("GLIBC")
    first = needed.minor if needed else _OLDEST_GLIBC_MINOR
    return [Version(f"2.{minor}") for minor in range(first, 50)]


def _container(folder: Path, receipt: Receipt, name: str | None) -> Iterator[str]:
    image = (read_record(dict, folder / RECEIPT) or {})["image"]
    build, source = receipt.build, image.get("module") or image["source"]
    stamps = _stamps(folder, source if source.startswith("/") else None, receipt.install.pip)
    # The backend that the plan took it for, and whether --cpu was given.
    ways: list[tuple[BackendName, bool]] = [("cpu", False), (build.backend, False)]
    if build.backend == "cpu":
        ways = [("cpu", True), *ways[: image["backend"] == "cpu"]]
    for tf, (backend, cpu_only) in product((None, build.tf, str(build.version)), ways):
        setup = replace(receipt.install, backend=backend)
        yield identity.of_container(
            setup, name=name, image=source, tf=tf, cpu_only=cpu_only, stamps=stamps
        )


def _stamps(folder: Path, image: str | None, pip: Iterable[str]) -> list[object]:
    """Those of the user's own files were not recorded. A file that has changed since gets none."""
    made = min(path.lstat().st_mtime for path in (folder, *folder.iterdir()))
    files = examine_files(image, (), pip).values()
    return [file.stamp for file in files if last_change_of(file.path) <= made]
