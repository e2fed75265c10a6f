"""Decides whether a job may start after the ones before it, and whether its chain goes on.

A job's script runs it as a program, before and after the command.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

from tfsherpa.base import console
from tfsherpa.base.errors import Refusal
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.cluster import ledger
from tfsherpa.cluster.dialect import Dependency
from tfsherpa.cluster.job_folder import OUT_OF_TIME, JobFolder
from tfsherpa.cluster.ledger import Job
from tfsherpa.workflows.jobs.chains import Chain, end_chain
from tfsherpa.workflows.jobs.history import attempts, find_job


def has_succeeded(earlier: Sequence[Job], catalog: Catalog) -> bool:
    """Whether a job, its chain or each of its tasks has succeeded in one of these attempts."""
    rows = list(zip(earlier, ledger.statuses(earlier, catalog.reasons), strict=True))
    tasks = [(n, task) for _, status in rows for n, task in status.tasks.items()]
    if tasks:
        return {n for n, _ in tasks} == {n for n, t in tasks if t.status == 0 and not t.has_failed}
    return any(
        Chain(job.folder.root.parent / job.chain).built.exists()
        if job.chain
        else status.status == 0 and not status.has_failed
        for job, status in rows
    )


def dependency_on(word: str, prefix: Prefix, catalog: Catalog) -> tuple[Job, Dependency | None]:
    """Returns the job that --after names, and what the scheduler has to wait for."""
    jobs = ledger.submitted(prefix)
    if (named := find_job(jobs, word)).index is not None:
        raise Refusal("--after waits for a whole job.", f"Use --after {named.job.id}.")
    earlier = attempts(named.job, jobs)
    rows = zip(earlier, ledger.statuses(earlier, catalog.reasons), strict=True)
    if live := [job for job, status in rows if status.phase != "ended"]:
        # Only for one job alone does the scheduler know what success is.
        is_alone = len(earlier) == 1
        return named.job, Dependency(tuple(job.id for job in live), is_alone, live[0].cluster)
    if not has_succeeded(earlier, catalog):
        cause = f"Job {named.job.id} has failed, so a job after it would never start."
        raise Refusal(cause, f"First `retry --job {named.job.id}`, or leave out --after.")
    return named.job, None


def _may_start(
    prefix: Prefix, folder: JobFolder, chain: Chain | None, number: int, after: str
) -> bool:
    jobs, catalog = ledger.submitted(prefix), Catalog()
    if chain and number > 1 and not chain.is_over():
        previous = [job for job in jobs if job.chain == chain.root.name][number - 2 : number - 1]
        # The scheduler may have killed all of that job, and would do so again.
        if any(s.run.state == "OUT_OF_MEMORY" for s in ledger.statuses(previous, catalog.reasons)):
            end_chain(chain, prefix, built=False, number=number)
    if chain and chain.is_over():
        folder.spare.touch()
        console.tell("An earlier job has ended this chain; there is nothing to do.")
        sys.exit(OUT_OF_TIME)
    first = next((job for job in jobs if job.folder.root.name == after), None)
    if first and not has_succeeded(attempts(first, jobs), catalog):
        console.tell(f"error: job {first.id}, which this job waited for, did not succeed.")
        return False
    return True


def main(root: str, chain_name: str, number: str, after: str, status: str | None = None) -> int:
    """Without a `status`, the command has yet to run."""
    folder = JobFolder(Path(root))
    prefix = Prefix(folder.root.parents[1], folder.root, folder.root)
    chain = Chain(prefix.jobs / chain_name) if chain_name else None
    if status is None:
        return 0 if _may_start(prefix, folder, chain, int(number), after) else 1
    if chain and int(status) != OUT_OF_TIME:
        end_chain(chain, prefix, built=status == "0", number=int(number))
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
