"""Follows a job's log until the job has ended."""

import time
from collections.abc import Callable, MutableMapping
from functools import partial
from pathlib import Path

from tfsherpa.base.errors import Failure
from tfsherpa.base.structure import read_record
from tfsherpa.catalog.failures import Reasons
from tfsherpa.cluster.job_folder import Run
from tfsherpa.cluster.ledger import Job, JobStatus, statuses

# Files are looked at often; the scheduler, which serves everybody, ever more rarely.
_POLL_INTERVAL = 0.25
FIRST_QUERY, LONGEST_QUERY_INTERVAL = 2.0, 60.0
# For the last files to cross a network file system.
_GRACE = 5.0


class NeverStarts(Failure):
    """The job is queued, and will never start."""


class Follower:
    """Passes on a job's log as it grows, or each task's as it ends."""

    def __init__(
        self,
        job: Job,
        on_output: Callable[[bytes], None],
        on_news: Callable[[str], None],
        positions: MutableMapping[Path, int],
    ) -> None:
        """`positions`: how far each file has been passed on. A chain's jobs may share a log."""
        self._job, self._on_output, self._on_news = job, on_output, on_news
        self._positions, self._shown = positions, set[int]()
        positions.setdefault(job.log, job.log_start)

    def follow(
        self, reasons: Reasons, until: Callable[[], object] = bool, index: int | None = None
    ) -> JobStatus:
        """Returns once the job, or its task `index`, has ended, or when `until` comes true."""
        last, pause, has_stopped = JobStatus("running"), FIRST_QUERY, False
        next_query, told, job = time.monotonic() + pause, "", self._job
        while not until():
            if not has_stopped and (has_stopped := self._has_stopped(index)):
                pause, next_query = FIRST_QUERY / 4, 0
            self._pass_on(index)
            if time.monotonic() >= next_query:
                (whole,) = statuses([job], reasons)
                last = whole if index is None else whole.tasks[index]
                if whole.never:
                    raise NeverStarts(f"Job {job.id} {whole}.")
                if last.phase == "ended":
                    return self._finish(last, reasons, index)
                if str(last) != told and not has_stopped:
                    self._on_news(f"Job {job.id} is {(told := str(last))}.")
                pause = min(pause * 2, LONGEST_QUERY_INTERVAL)
                next_query = time.monotonic() + pause
            time.sleep(_POLL_INTERVAL)
        return last

    def _has_stopped(self, index: int | None) -> bool:
        """Whether the command has ended, after which the scheduler will soon say so too."""
        job = self._job
        if job.tasks:
            return len(self._shown) == len(job.tasks) or index in job.folder.task_statuses()
        if job.folder.exit_status() is not None:
            return True
        return (read_record(Run, job.folder.run_file()) or Run()).status is not None

    def _finish(self, last: JobStatus, reasons: Reasons, index: int | None) -> JobStatus:
        if last.run.state == "LOST":
            time.sleep(_GRACE)
            if self._job.exit_status() is not None:
                self._job.folder.ending.unlink(missing_ok=True)
                return self.follow(reasons, index=index)
        self._pass_on(index)
        for number, task in last.tasks.items():
            if number not in self._shown:
                self._show_task(number, str(task))
        return last

    def _pass_on(self, index: int | None) -> None:
        if index is not None or not self._job.tasks:
            self._pass_on_files(index)
            return
        for number, status in self._job.folder.task_statuses(self._shown).items():
            self._show_task(number, f"ended with status {status}")

    def _show_task(self, index: int, how: str) -> None:
        self._shown.add(index)
        self._on_news(f"Task {index} {how}: {self._job.log_of(index)}")
        self._pass_on_files(index)

    def _pass_on_files(self, index: int | None) -> None:
        for path in filter(None, (self._job.log_of(index), self._job.errors_of(index))):
            self._positions[path] = pass_on(path, self._positions.get(path, 0), self._on_output)


def pass_on(path: Path, position: int, on_output: Callable[[bytes], None]) -> int:
    """Gives what a file has from this position on, and returns the new position."""
    if not path.is_file():
        return position
    # Opened afresh each time, or NFS would not show what is new.
    with path.open("rb") as log:
        log.seek(position)
        for block in iter(partial(log.read, 1 << 16), b""):
            on_output(block)
        return log.tell()
