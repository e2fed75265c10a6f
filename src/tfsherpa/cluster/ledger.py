"""The jobs that were submitted from a prefix, and how they are doing."""

import time
from collections.abc import Callable, Container, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from tfsherpa.base.errors import Failure
from tfsherpa.base.files import Within, write_record
from tfsherpa.base.prefix import Prefix
from tfsherpa.base.structure import read_record
from tfsherpa.catalog.failures import Reasons
from tfsherpa.catalog.sites import SchedulerName
from tfsherpa.cluster.dialect import GONE
from tfsherpa.cluster.schedulers import DIALECTS
from tfsherpa.cluster.sweeps import as_ranges
from tfsherpa.host.files import text_of

# Files are looked at often; the scheduler, which serves everybody, ever more rarely.
_POLL_INTERVAL = 0.25
FIRST_QUERY, LONGEST_QUERY_INTERVAL = 2.0, 60.0
# For the status file to cross a network file system.
_GRACE = 5.0


@dataclass(frozen=True)
class JobFolder:
    """The files of one job in the prefix."""

    root: Path

    script = Within("job.sh")
    status_file = Within("status")
    scheduler_output = Within("scheduler.txt")
    record = Within("job.json")
    # How to reach the server that runs in it.
    address = Within("address.txt")
    task_status_file = Within("status-%a")

    def exit_status(self) -> int | None:
        """None while it runs, and for ever if it was killed."""
        # Listing the folder makes NFS drop what it remembers of a missing file.
        return _status_in(self.status_file) if self.status_file in self.root.glob("*") else None

    def task_statuses(self, known: Container[int] = ()) -> dict[int, int]:
        """Returns the status of each task of an array that has ended, and is not `known` yet."""
        files = {path.name.removeprefix("status-"): path for path in self.root.glob("status-*")}
        new = {int(n): path for n, path in files.items() if n.isdecimal() and int(n) not in known}
        return {n: status for n in sorted(new) if (status := _status_in(new[n])) is not None}


def _status_in(path: Path) -> int | None:
    """A file that is empty or damaged, as on a full disk, says no more than one that is missing."""
    status = path.read_bytes().strip() if path.is_file() else b""
    return int(status) if status.isdigit() and len(status) <= 3 else None


@dataclass(frozen=True)
class Job:
    """A job that was submitted."""

    id: str
    name: str
    scheduler: SchedulerName
    log: Path
    # Not stored: it is where the record lies.
    folder: JobFolder = JobFolder(Path())
    # Shared by the jobs of one build.
    chain: str | None = None
    # An array's indexes. Its `log` has %a for them.
    tasks: tuple[int, ...] = ()
    # The bytes that the log had before, if the user named one that existed.
    log_start: int = 0

    def log_of(self, index: int) -> Path:
        return Path(str(self.log).replace("%a", str(index)))

    def exit_status(self) -> int | None:
        """An array's is that of its first task that failed, once all have ended."""
        if not self.tasks:
            return self.folder.exit_status()
        ended = self.folder.task_statuses()
        return next(filter(None, ended.values()), 0) if len(ended) == len(self.tasks) else None

    @property
    def prefix(self) -> Path:
        """The prefix that it was submitted from."""
        return self.folder.root.parents[1]

    def outputs(self) -> list[Path]:
        """A scheduler that kills a job says why in a file of its own."""
        failed = (self.log_of(n) for n, status in self.folder.task_statuses().items() if status)
        return [
            path
            for path in (next(failed, self.log), self.folder.scheduler_output)
            if path.is_file()
        ]

    def save(self) -> None:
        fields = {name: value for name, value in vars(self).items() if name != "folder"}
        write_record(self.folder.record, fields)


def submitted(prefix: Prefix) -> list[Job]:
    """Returns the jobs that were submitted from this prefix, oldest first."""
    records = (
        (read_record(Job, path), path) for path in sorted(prefix.own.jobs.glob("*/job.json"))
    )
    return [replace(job, folder=JobFolder(path.parent)) for job, path in records if job]


class NeverStarts(Failure):
    """The job is queued, and will never start."""


@dataclass(frozen=True)
class JobStatus:
    """How a job is doing, in words for the user."""

    # pending, running, ended, or unknown if the scheduler does not answer.
    phase: str
    why: str = ""
    never: bool = False
    status: int | None = None
    # An array's: index → status, or None for a task that has not come to its end.
    tasks: Mapping[int, int | None] = field(default_factory=dict)

    def __str__(self) -> str:
        if not self.tasks:
            return self._of_the_whole()
        done = f"{list(self.tasks.values()).count(0)} of {len(self.tasks)} tasks have succeeded"
        failed = as_ranges([index for index, status in self.tasks.items() if status])
        stopped = as_ranges([index for index, status in self.tasks.items() if status is None])
        parts = [self._of_the_whole(), done, failed and f"failed: {failed}"]
        parts += [f"stopped: {stopped}"] if stopped and self.phase == "ended" else []
        return "; ".join(filter(None, parts))

    def _of_the_whole(self) -> str:
        if self.status is not None:
            return f"ended with status {self.status}"
        phase = "will never start" if self.never else self.phase
        return f"{phase}: {self.why}" if self.why else phase


def statuses(jobs: Sequence[Job], reasons: Reasons) -> list[JobStatus]:
    """Returns how the jobs are doing, with at most one question to each scheduler."""
    open_jobs = [job for job in jobs if job.exit_status() is None]
    answers = {
        name: DIALECTS[name]().states([j.id for j in open_jobs if j.scheduler == name])
        for name in {job.scheduler for job in open_jobs}
    }

    def status_of(job: Job) -> JobStatus:
        if (status := job.exit_status()) is not None:
            return JobStatus("ended", status=status)
        if (answer := answers.get(job.scheduler)) is None:
            return JobStatus("unknown", "the scheduler does not answer")
        state = answer.get(job.id, GONE)
        if state.phase != "pending" or not state.detail:
            return JobStatus(state.phase, state.detail)
        reason = reasons.explain(state.detail)
        why = f"{reason.means} ({state.detail})" if reason.means else state.detail
        return JobStatus("pending", why, reason.never)

    def with_tasks(job: Job) -> JobStatus:
        status, ended = status_of(job), job.folder.task_statuses() if job.tasks else {}
        return replace(status, tasks={index: ended.get(index) for index in job.tasks})

    return list(map(with_tasks, jobs))


def follow(
    job: Job,
    reasons: Reasons,
    on_output: Callable[[bytes], None],
    on_news: Callable[[str], None],
    until: Callable[[], object] = bool,
) -> int:
    """Passes on the job's log as it grows, or each task's as it ends, and returns the status.

    That is 0 for a job that still runs when `until` comes true.
    """
    position, last, ended = job.log_start, JobStatus(""), dict[int, int]()
    pause, next_query = FIRST_QUERY, time.monotonic() + FIRST_QUERY
    give_up = None
    while True:
        if job.tasks:
            for index, task_status in job.folder.task_statuses(ended).items():
                ended[index] = task_status
                on_news(f"Task {index} ended with status {task_status}: {job.log_of(index)}")
                pass_on(job.log_of(index), 0, on_output)
            status = job.exit_status() if len(ended) == len(job.tasks) else None
        else:
            status = job.exit_status()
            position = pass_on(job.log, position, on_output)
        if status is not None or until():
            return status or 0
        now = time.monotonic()
        if give_up and now > give_up:
            said = text_of(job.folder.scheduler_output).strip()[-500:]
            killed = Failure(
                f"Job {job.id} {last}.\n{said}".strip(),
                "If time or memory ran out, ask for more with --walltime or --memory.",
            )
            killed.log = None if job.tasks else job.log
            raise killed
        if not give_up and now >= next_query:
            (current,) = statuses([job], reasons)
            if current.never:
                raise NeverStarts(f"Job {job.id} {current}.")
            if current.phase == "ended":
                give_up = now + _GRACE
            elif current != last:
                on_news(f"Job {job.id} is {current}.")
            last, pause = current, min(pause * 2, LONGEST_QUERY_INTERVAL)
            next_query = now + pause
        time.sleep(_POLL_INTERVAL)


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
