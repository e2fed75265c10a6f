"""A bundle's layout and manifest. A bundle is a --mirror folder with all that a plan needs."""

import filecmp
import os
import shutil
import stat
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import sha256_of, write_record, write_whole
from tfsherpa.base.structure import read_record
from tfsherpa.catalog.scalars import Checksum, InnerPath

MANIFEST = "tfsherpa-bundle.json"
# Source files lie at the top, as in any mirror folder.
# micromamba 1.5.8 takes a file only from a folder that is named as a channel's are.
CONDA = "conda/linux-64"
PYTHON = "python"
LAUNCHER = "launcher"
BAZEL = "bazel"
OWN = "own"
# The tfsherpa that made the bundle.
PROGRAM = "tfsherpa"


def is_bundle(mirror: Path | None) -> bool:
    """Whether a --mirror folder was made by `bundle`."""
    return mirror is not None and (mirror / MANIFEST).exists()


@dataclass(frozen=True, kw_only=True)
class Manifest:
    """What a bundle holds."""

    # For each plan in it, the command that carries it out.
    holds: tuple[str, ...]
    files: Mapping[InnerPath, Checksum]


def read_manifest(bundle: Path) -> Manifest:
    """Reads a bundle's manifest, and refuses a damaged one."""
    path = bundle / MANIFEST
    if (manifest := read_record(Manifest, path)) is None:
        raise Refusal(f"{path} is damaged.", "Copy the bundle again, or make a new one.")
    return manifest


def flaws(bundle: Path, manifest: Manifest) -> Iterator[str]:
    """Names the files of a bundle that are missing or damaged."""
    for name, sha256 in manifest.files.items():
        if not (bundle / name).is_file():
            yield f"{name} is missing"
        elif sha256_of(bundle / name) != sha256:
            yield f"{name} is damaged"


def add_to(bundle: Path, files: Iterable[tuple[Path, str]], command: str) -> Manifest:
    """Copies files into a bundle, each under its name there, and keeps what it held before.

    A new program or launcher replaces the old one whole, since two releases must not mix.
    """
    before = read_manifest(bundle) if is_bundle(bundle) else Manifest(holds=(), files={})
    sources = {name: source for source, name in files}
    replaced = {PROGRAM, LAUNCHER} & set(map(_top_folder, sources))
    if PROGRAM in replaced and PROGRAM not in map(_top_folder, before.files):
        _require_room_for_program(bundle, sources)
    _require_no_other_files(bundle, {n: s for n, s in sources.items() if n not in before.files})
    checksums = {n: sha256 for n, sha256 in before.files.items() if _top_folder(n) not in replaced}
    for name, source in sources.items():
        checksums[InnerPath(name)] = _copy(source, bundle / name)
    for name in before.files.keys() - checksums.keys():
        (bundle / name).unlink(missing_ok=True)
    # The launcher is a shell script, and checks its share with sha256sum.
    own = {name.removeprefix(f"{LAUNCHER}/"): name for name in checksums}
    if lines := [f"{checksums[name]}  {short}\n" for short, name in own.items() if short != name]:
        write_whole(bundle / LAUNCHER / "SHA256SUMS", "".join(lines))
    manifest = Manifest(holds=tuple(dict.fromkeys((*before.holds, command))), files=checksums)
    write_record(bundle / MANIFEST, vars(manifest))
    return manifest


def _top_folder(name: str) -> str:
    return name.partition("/")[0]


def _require_room_for_program(bundle: Path, names: Iterable[str]) -> None:
    """A clone and a prefix are usually named tfsherpa too, and must not be written over."""
    folder = bundle / PROGRAM
    # An interrupted `bundle` may have left these.
    ours = {name.split("/")[1] for name in names if _top_folder(name) == PROGRAM}
    if folder.is_file() or (folder.is_dir() and set(os.listdir(folder)) - ours):
        cause = f"{folder} exists already, and a bundle keeps its copy of tfsherpa there."
        raise Refusal(cause, "Move it away, or name another folder with --to DIR.")


def _require_no_other_files(bundle: Path, new: Mapping[str, Path]) -> None:
    for name, source in new.items():
        target = bundle / name
        if os.path.lexists(target) and not (
            target.is_file() and filecmp.cmp(target, source, False)
        ):
            cause = f"{target} exists already, and the bundle has another file of that name."
            raise Refusal(cause, "Move it away, or name another folder with --to DIR.")


def _copy(source: Path, target: Path) -> Checksum:
    """Copies a file unless it is there already. A program stays executable."""
    sha256 = sha256_of(source)
    if not target.is_file() or sha256_of(target) != sha256:
        target.parent.mkdir(parents=True, exist_ok=True)
        # Half a file would be taken for the user's own, the next time.
        shutil.copyfile(source, target.with_name(f".{target.name}.part")).replace(target)
    mode = target.stat().st_mode
    if source.stat().st_mode & stat.S_IXUSR and not mode & stat.S_IXUSR:
        target.chmod(mode | (mode & 0o444) >> 2)  # whoever may read it may run it
    return Checksum(sha256)
