"""Finds, shows, cancels and forgets the jobs that were submitted from a prefix."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import remove
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.cluster import ledger
from tfsherpa.cluster.dialect import Dialect
from tfsherpa.cluster.ledger import Job, JobStatus
from tfsherpa.situation.flags import Options
from tfsherpa.workflows.survey import prefix_of


@dataclass(frozen=True)
class Named:
    """What --job names: a job, with all of its chain, and perhaps one of its tasks."""

    job: Job
    family: Sequence[Job]
    index: int | None = None
    # A name, or no --job at all, means the whole chain. An id means that job of it.
    is_whole: bool = True


def family_of(job: Job, jobs: Iterable[Job]) -> list[Job]:
    """Returns the jobs of its chain, or the job alone."""
    return [other for other in jobs if other.chain == job.chain] if job.chain else [job]


def find_job(jobs: Sequence[Job], word: str | None) -> Named:
    """Reads an id, ID_INDEX or a name, and takes the latest job that it fits."""
    if not jobs:
        job_named = f"job {word}" if word else "job"
        raise Refusal(f"No {job_named} was submitted from this prefix.", "Check --prefix.")
    asked, _, index = (word or "").rpartition("_")
    job = _latest(jobs, word) if word else jobs[-1]
    if not job and index.isdecimal() and (job := _latest(jobs, asked)):
        if int(index) not in job.tasks:
            raise Refusal(f"Job {job.id} has no task {index}.", "See `status`.")
        return Named(job, [job], int(index))
    if not job:
        latest = ", ".join(f"{job.id} ({job.name})" for job in jobs[-10:])
        raise Refusal(f"No job {word} was submitted from this prefix.", f"The latest are {latest}.")
    family, is_whole = family_of(job, jobs), not (word and word[0].isdecimal())
    started = [other for other in family if has_started(other)] or family[:1]
    return Named(started[-1] if is_whole else job, family, None, is_whole)


def _latest(jobs: Sequence[Job], word: str) -> Job | None:
    def names(job: Job) -> tuple[str, ...]:
        scripts = (w for w in map(Path, job.command) if w.stem == job.name)
        return job.id, re.split(r"\D", job.id)[0], job.name, *(path.name for path in scripts)

    return next((job for job in reversed(jobs) if word in names(job)), None)


def has_started(job: Job) -> bool:
    """A chain's spare job has not, whether it was cancelled or found nothing to do."""
    names = set(job.folder.names())
    return job.folder.spare.name not in names and any(
        n.startswith(("run", "status")) for n in names
    )


def with_statuses(jobs: Sequence[Job], catalog: Catalog) -> list[tuple[Job, JobStatus]]:
    """Returns the jobs with how they are doing, less the spare jobs of chains that have ended."""
    rows = zip(jobs, ledger.statuses(jobs, catalog.reasons), strict=True)
    firsts = {job.chain: job for job in reversed(jobs)}
    return [
        (job, status)
        for job, status in rows
        if not job.chain or job is firsts[job.chain] or status.phase != "ended" or has_started(job)
    ]


def cancel_jobs(options: Options) -> tuple[list[list[str]], list[str]]:
    """Cancels a job and the rest of its chain, or all. Returns the commands and the live ids."""
    jobs, index = ledger.submitted(prefix_of(options)), None
    if options.all == bool(options.job):
        raise Refusal("`cancel` needs either a job or --all.", "Add --job ID; `status` lists them.")
    if options.job:
        named = find_job(jobs, options.job)
        jobs, index = list(named.family), named.index
    by_cluster = defaultdict[Dialect, list[Job]](list)
    for job in jobs:
        is_over = job.exit_status() is not None or index in job.folder.task_statuses()
        if not (is_over or (options.all and job.folder.ending.exists())):
            by_cluster[job.dialect].append(job)
    commands, cancelled = [], []
    for dialect, own in by_cluster.items():
        there = dialect.still_there([job.id for job in own])
        if not (live := [job for job in own if job.id in there]):
            continue
        ids = [j.id if index is None else dialect.task_id(j.id, j.number_of(index)) for j in live]
        commands.append(dialect.cancel_argv(ids))
        cancelled += ids
        if not options.dry_run:
            dialect.cancel(ids)
            for job in live:
                with suppress(OSError):
                    job.folder.cancel_note(index).touch()
    return commands, cancelled


def forget_ended(prefix: Prefix, catalog: Catalog, *, dry_run: bool) -> list[Path]:
    """Removes the records of the jobs that have ended, and returns their folders. Logs stay."""
    jobs = ledger.submitted(prefix)
    rows = list(zip(jobs, ledger.statuses(jobs, catalog.reasons), strict=True))
    live = [job for job, status in rows if status.phase != "ended"]
    # A job that waits needs the records of the one before it, and of that one's repeats.
    needed = {name for job in live for name in (job.folder.root.name, job.chain, job.after)}
    needed |= {job.chain for job in jobs if job.folder.root.name in needed}
    gone = [j for j in jobs if not {j.folder.root.name, j.chain, j.repeats} & (needed - {None})]
    chains = dict.fromkeys(prefix.own.jobs / job.chain for job in gone if job.chain)
    folders = [*(job.folder.root for job in gone), *filter(Path.exists, chains)]
    for folder in [] if dry_run else folders:
        remove(folder)
    return folders


def attempts(job: Job, jobs: Sequence[Job]) -> list[Job]:
    """Returns the jobs that were first submitted with it, and all their repeats, oldest first."""
    first = first_attempt(job)
    return [other for other in jobs if other.command and first_attempt(other) == first] or [job]


def first_attempt(job: Job) -> str:
    """Returns the name that a job shares with its chain and its repeats."""
    return job.repeats or job.chain or job.folder.root.name
