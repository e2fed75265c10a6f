"""The files of one job in the prefix, which the job and the login node both write."""

import os
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path

from tfsherpa.base.files import Within

# When a batch job began; tfsherpa itself may start much later on a slow file system.
STARTED_VARIABLE = "TFSHERPA_JOB_STARTED"
# EX_TEMPFAIL: no failure, since the next job goes on.
OUT_OF_TIME = 75


@dataclass(frozen=True, kw_only=True)
class Run:
    """What is known of the run of a job, or of one task of an array."""

    node: str | None = None
    seconds: int | None = None
    # The most bytes that it used at once.
    memory: int | None = None
    status: int | None = None
    # Of a command that failed: the line of its log that most likely says why.
    last_line: str = ""
    # Of one that was ended from outside: a `state` of end-reasons.yaml.
    state: str = ""


@dataclass(frozen=True)
class JobFolder:
    """The files of one job in the prefix. An `index` is that of an array's task."""

    root: Path

    script = Within("job.sh")
    status_file = Within("status")
    # Where the scheduler cannot write into the log itself.
    scheduler_output = Within("scheduler.txt")
    record = Within("job.json")
    # All that is known of a job that has ended, after which the scheduler is asked no more.
    ending = Within("ended.json")
    # How to reach the server that runs in it.
    address = Within("address.txt")
    table = Within("table.json")
    # It belongs to a chain that had ended before its turn.
    spare = Within("spare")

    def status_file_of(self, index: int | str | None) -> Path:
        return self.status_file if index is None else self.root / f"status-{index}"

    def run_file(self, index: int | None = None) -> Path:
        return self.root / ("run.json" if index is None else f"run-{index}.json")

    def cancel_note(self, index: int | None = None) -> Path:
        return self.root / ("cancelled" if index is None else f"cancelled-{index}")

    def names(self) -> list[str]:
        """Listing the folder also makes NFS drop what it remembers of a missing file."""
        try:
            return os.listdir(self.root)
        except OSError:
            return []

    def exit_status(self) -> int | None:
        """None while it runs, and for ever if it was killed."""
        return _status_in(self.status_file) if "status" in self.names() else None

    def task_statuses(self, known: Container[int] = ()) -> dict[int, int]:
        """Returns the status of each task of an array that has ended, and is not `known` yet."""
        ends = (name.removeprefix("status-") for name in self.names())
        new = sorted(int(end) for end in ends if end.isdecimal() and int(end) not in known)
        return {
            n: status for n in new if (status := _status_in(self.status_file_of(n))) is not None
        }


def _status_in(path: Path) -> int | None:
    """A file that is empty or damaged, as on a full disk, says no more than one that is missing."""
    status = path.read_bytes().strip() if path.is_file() else b""
    return int(status) if status.isdigit() and len(status) <= 3 else None
