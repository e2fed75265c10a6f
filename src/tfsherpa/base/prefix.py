"""Where things are: the shipped recipes, and the folder that holds all that tfsherpa makes."""

import hashlib
import os
import re
import stat
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

from tfsherpa.base.errors import Problem, Refusal
from tfsherpa.base.files import USERS_UMASK, Within, spare_of, why_unwritable, write_record
from tfsherpa.base.structure import read_record

_PACKAGE = Path(__file__).resolve().parents[1]

CHECKOUT = None if (_PACKAGE / "data").is_dir() else _PACKAGE.parents[1]
DATA = CHECKOUT or _PACKAGE / "data"
_MARKER = "tfsherpa-prefix.json"
_UNSAFE_IN_PATH = re.compile(r"[^A-Za-z0-9_./+@-]")


@dataclass(frozen=True)
class Adopted:
    """A folder that another release made, and the key of the first step that took it over."""

    # Within the prefix.
    folder: str
    key: str | None = None
    # The name that an install is found under.
    name: str | None = None


@dataclass(frozen=True)
class PrefixRecord:
    """What the prefix's marker says, besides where it was made. See `engine/migration.py`."""

    # The release that it was last migrated to.
    tfsherpa: str = ""
    # By identity.
    adopted: Mapping[str, Adopted] = field(default_factory=dict)
    # Recipe → the source set that was its default when it was built here, if that has changed.
    default_sources: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Prefix:
    """The folder that tfsherpa installs in, with its scratch and its logs."""

    root: Path
    scratch_volume: Path
    logs: Path
    # For a user who is not its owner: the folder for their own jobs and packages.
    personal: Path | None = None
    record: PrefixRecord = field(default=PrefixRecord(), compare=False)
    # For `repair`: a step's place, or a whole area, → the folder that the step must fill.
    placed: Mapping[Path, Path] = field(default_factory=dict, compare=False)

    marker = Within(_MARKER)
    # Where users drop files that cannot be downloaded.
    mirror = Within("mirror")
    accepted_checksums = Within("accepted-checksums")
    # The user's versions of files that were replaced or removed.
    saved_edits = Within("saved-edits")
    # Changes to installs that have been proved, and not yet applied in full.
    changes = Within("changes")
    # The checksums of the files that --to has written.
    written = Within("written")
    locks = Within("locks")
    jobs = Within("jobs")
    modulefiles = Within("modulefiles")
    active = Within("active.json")
    names = Within("names.json")
    caches = Within("tfsherpa-cache")
    bazel_downloads = Within("tfsherpa-cache/bazel-repositories")

    @property
    def scratch(self) -> Path:
        """This user's and this prefix's own folder on the node's disk."""
        mark = hashlib.sha256(os.fsencode(self.root)).hexdigest()[:8]
        return self.scratch_volume / f"tfsherpa-{os.getuid()}-{mark}"

    @property
    def own(self) -> "Prefix":
        """The prefix that this user writes to."""
        return Prefix(self.personal, self.scratch_volume, self.logs) if self.personal else self

    def folder_for(self, place: Path | str, key: str, identities: Iterable[str]) -> Path:
        """Returns a step's folder: its place plus its key, unless it takes over another."""
        path = self.root / place
        if given := self.placed.get(path) or self.placed.get(path.parent):
            return given
        for adopted in map(self.record.adopted.get, identities):
            if adopted and adopted.key in (None, key):
                return self.root / adopted.folder
        return path.with_name(f"{path.name}-{key}")

    def exists(self) -> bool:
        return read_record(dict, self.marker) is not None

    def lock_of(self, folder: Path) -> Path:
        """The lock that is held while a step's folder is made or changed."""
        return self.locks / f"{folder.name}.lock"

    def unfinished(self, folder: Path) -> Path:
        """A file that says that this folder never held a finished tool or a verified install.

        A purge takes markers too, so the lack of one proves nothing.
        """
        return self.locks / f"{folder.name}.unfinished"

    def move_problem(self) -> Problem | None:
        """Returns a problem if the prefix was moved, and no link leads here from where it was."""
        made_at = (read_record(dict, self.marker) or {}).get("root")
        if not isinstance(made_at, str) or os.path.realpath(made_at) == os.path.realpath(self.root):
            return None
        cause = f"{self.root} was made at {made_at}, and its tools work only there."
        fix = f"Move it back, or leave a link there: ln -s {self.root} {made_at}"
        return Problem(cause, f"{fix}\nOr name an empty folder with --prefix DIR.")

    def problems(self) -> list[Problem]:
        """Why nothing could be built here."""
        found = list(filter(None, [self.move_problem()]))
        if self.personal and not why_unwritable(self.root):
            cause = f"{self.root} is a group's prefix, and only its owner installs in it."
            fix = "Use `add` for packages of your own, or name another folder with --prefix DIR."
            found.append(Problem(cause, fix))
        for flag, path in (("--prefix", self.root), ("--scratch", self.scratch_volume)):
            cause = why_unwritable(path) or ""
            if unsafe := _UNSAFE_IN_PATH.search(str(path)):
                cause = f"{path} contains {unsafe[0]!r}, which Bazel and conda's scripts break on."
            if cause:
                found.append(Problem(cause, f"Name another folder with {flag} DIR."))
        return found

    def create(self) -> None:
        if problems := self.problems():
            raise Refusal.of(problems)
        self.create_scratch()
        if not self.exists():
            made = {"root": self.root, "owner": os.getuid()}
            write_record(self.marker, made | asdict(self.record), spare=True)

    @contextmanager
    def sharing(self) -> Iterator[None]:
        """Opens new files to those who may read the prefix's marker, whatever today's umask is."""
        copies = filter(os.path.exists, (self.marker, spare_of(self.marker)))
        shared = next((path.stat().st_mode & 0o064 for path in copies), 0)
        before = os.umask(USERS_UMASK & ~(shared | (shared & 0o044) >> 2))
        try:
            yield
        finally:
            os.umask(before)

    def write(self, record: Path, fields: Mapping[str, object]) -> None:
        """Writes one of the records at its top."""
        with self.sharing():
            write_record(record, fields, spare=True)

    def create_scratch(self) -> None:
        self.scratch.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.owns_scratch():
            cause = f"{self.scratch} is not a folder of your own."
            raise Refusal(cause, "Name another place with --scratch DIR.")

    def owns_scratch(self) -> bool:
        """Scratch is world-writable, so somebody else may have taken the name."""
        if not os.path.lexists(self.scratch):
            return False
        status = self.scratch.lstat()
        return stat.S_ISDIR(status.st_mode) and status.st_uid == os.getuid()


def is_shipped_patch(name: str) -> bool:
    """Whether tfsherpa has a patch of this name."""
    return (DATA / "patches" / name).is_file()


def is_own_prefix(root: Path) -> bool:
    """Whether this user may change a prefix. A umask of 002 does not make a member its owner."""
    marker = root / _MARKER
    made = next(filter(os.path.exists, (marker, spare_of(marker), root / "envs")), None)
    if not os.access(root, os.W_OK):
        return False
    if not made or made.stat().st_uid == os.getuid():
        return True
    # Some network file systems show every file as one user's.
    return (read_record(dict, marker) or {}).get("owner") == os.getuid()
