"""`retry`: submits again what has failed, with the flags of then under those of now."""

import os
from dataclasses import replace

from tfsherpa.base.errors import Refusal
from tfsherpa.base.structure import read_record
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.cluster import ledger
from tfsherpa.cluster.ledger import Job
from tfsherpa.cluster.sweeps import Sweep, as_ranges
from tfsherpa.situation.flags import Options, flags_of, from_texts
from tfsherpa.workflows.jobs.history import Named, attempts, find_job, first_attempt, with_statuses
from tfsherpa.workflows.jobs.submit import submit_command
from tfsherpa.workflows.jobs.tables import Table
from tfsherpa.workflows.reporting import Outcome
from tfsherpa.workflows.survey import prefix_of


def retry_job(options: Options) -> Outcome:
    """Submits a job again, or those tasks of an array whose last attempt has failed."""
    jobs = ledger.submitted(prefix_of(options))
    named = find_job(jobs, options.job)
    if not (named.job.command and named.job.directory):
        cause = f"Job {named.job.id} has no command that `submit` recorded."
        raise Refusal(cause, "Run the command that made it again.")
    earlier = attempts(named.job, jobs)
    failed = _failed(named, earlier, Catalog(options.recipes))
    if not (directory := named.job.directory).is_dir():
        raise Refusal(f"The job's folder {directory} is gone.", "Use `submit` where it is now.")
    again = _over(last := earlier[-1].as_given(), options)
    if again.after not in (options.after, *(job.id for job in jobs)):  # its record was cleaned
        again = replace(again, after=None)
    if failed:
        limit = again.array.at_once if again.array else None
        again = replace(again, array=Sweep.parse(as_ranges(failed) + f"%{limit}" * bool(limit)))
    os.chdir(directory)
    table = None if options.table else read_record(Table, last.folder.table)
    return submit_command(again, last.command, table, repeats=first_attempt(named.job))


def _failed(named: Named, earlier: list[Job], catalog: Catalog) -> list[int]:
    """Returns the tasks to repeat, and refuses where there is nothing to."""
    rows, number = with_statuses(earlier, catalog), named.job.id
    last, status = rows[-1]
    latest = {index: task for _, whole in rows for index, task in whole.tasks.items()}
    failed = sorted(n for n, task in latest.items() if task.has_failed and named.index in (None, n))
    if failed or (not latest and status.has_failed):
        return failed
    if live := [job for job, status in rows if status.phase != "ended"]:
        cause = f"Job {live[0].id} has not ended, and nothing else of it has failed."
        raise Refusal(cause, f"Wait for it, or end it with `cancel --job {live[0].id}`.")
    since = f" since job {last.id}" if first_attempt(last) == last.repeats else ""
    raise Refusal(f"Nothing of job {number} has failed{since}.", "To run it anew, use `submit`.")


def _over(job: Job, options: Options) -> Options:
    """Returns the options with the job's own flags, wherever none is typed now."""
    given = (name for name in flags_of("retry") if getattr(options, name) != getattr(Options, name))
    typed = set(given) - options.from_settings
    kept = {name: value for name, value in from_texts(job.flags).items() if name not in typed}
    # The scheduler's own words would beat a flag of ours.
    own = from_texts(job.flags).get("scheduler_flag", ())
    still = (f for f in own if not typed & {wish.topic for wish in job.dialect.read_flags([f])})
    kept["scheduler_flag"] = tuple(dict.fromkeys((*still, *options.scheduler_flag)))
    settings = (options.from_settings - kept.keys()) | (set(job.settings) - typed)
    return replace(options, **kept, from_settings=frozenset(settings))
