"""`logs`: a job's output, as it is or as it grows."""

from collections.abc import Callable
from pathlib import Path

from tfsherpa.base import console
from tfsherpa.base.errors import Refusal
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.cluster import ledger
from tfsherpa.cluster.following import Follower, pass_on
from tfsherpa.cluster.ledger import Job
from tfsherpa.situation.flags import Options
from tfsherpa.workflows.jobs.history import find_job, with_statuses
from tfsherpa.workflows.survey import prefix_of


def show_logs(options: Options, on_output: Callable[[bytes], None]) -> tuple[Job, list[Path]]:
    """Passes on the log of a job, of each of its tasks or of each job of its chain."""
    named, catalog = (
        find_job(ledger.submitted(prefix_of(options)), options.job),
        Catalog(options.recipes),
    )
    # This also puts the reason for a kill into the log.
    rows = with_statuses(named.family if named.is_whole else [named.job], catalog)
    positions: dict[Path, int] = {}
    for job, status in rows:
        if options.follow:
            follower = Follower(job, on_output, console.tell, positions)
            try:
                status = follower.follow(catalog.reasons, index=named.index)
            except console.Stopped as stopped:
                stopped.advice = "The job goes on."
                raise
        else:
            _show(job, named.index, positions, on_output)
        if status.phase != "ended" or (status.has_failed and status.run.node):
            console.tell(f"Job {job.id}: {status.tasks.get(named.index or -1, status)}")
    if (
        not (paths := [path for path in positions if path.is_file()])
        and rows[0][1].phase == "ended"
    ):
        cause = f"The log {named.job.log_of(named.index)} is missing."
        raise Refusal(cause, f"`status --job {named.job.id}` says how the job ended.")
    return named.job, paths


def _show(
    job: Job, only: int | None, positions: dict[Path, int], on_output: Callable[[bytes], None]
) -> None:
    for index in job.tasks if job.tasks and only is None else [only]:
        if index != only and job.log_of(index).is_file():
            console.tell(f"Task {index}: {job.log_of(index)}")
        for path in filter(None, (job.log_of(index), job.errors_of(index))):
            start = positions.get(path, job.log_start if path == job.log else 0)
            positions[path] = pass_on(path, start, on_output)
