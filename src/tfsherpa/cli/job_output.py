"""Shows jobs, as text and as JSON."""

import shlex
from collections.abc import Iterator, Sequence
from typing import Any

from tfsherpa.base.secrets import concealed
from tfsherpa.base.structure import read_record
from tfsherpa.base.units import show_duration, show_size
from tfsherpa.cluster.ledger import Job, JobStatus
from tfsherpa.host.files import text_of
from tfsherpa.situation.flags import Options, command_to_paste
from tfsherpa.workflows.jobs.advice import advice_for
from tfsherpa.workflows.jobs.tables import Table

_ENDED_JOBS_SHOWN, _TASKS_SHOWN, _LONGEST_COMMAND = 10, 10, 100


def job_as_json(job: Job, status: JobStatus) -> dict[str, Any]:
    """Returns the fields that describe a job."""
    table = read_record(Table, job.folder.table) if job.tasks else None
    tasks = [
        {"index": n, "log": job.log_of(n), **_outcome(task), "row": table and _row(table, n)}
        for n, task in status.tasks.items()
    ]
    return {
        "job": job.id,
        "name": job.name,
        "command": job.command,
        "install": job.install,
        "log": job.log,
        "script": job.folder.script,
        **_outcome(status),
        "never_starts": status.never,
        "tasks": tasks,
    }


def _row(table: Table, index: int) -> dict[str, str]:
    return {name: concealed(value) for name, value in table.values(index).items()}


def _outcome(status: JobStatus) -> dict[str, Any]:
    run = status.run
    used = {"node": run.node, "seconds": run.seconds, "memory": run.memory}
    return {"state": status.phase, "why": status.why, "status": status.status, **used}


def listing_lines(options: Options, rows: Sequence[tuple[Job, JobStatus]]) -> Iterator[str]:
    """Yields all jobs that wait or run, and the last few that have ended."""
    ended = [number for number, (_, status) in enumerate(rows) if status.phase == "ended"]
    hidden = set() if options.all else set(ended[:-_ENDED_JOBS_SHOWN])
    if hidden:
        everything = command_to_paste(options, "status", "--all")
        yield f"{len(hidden)} earlier jobs have ended. To see them: {everything}"
    for number, row in enumerate(rows):
        yield from () if number in hidden else job_lines(*row, in_full=False)


def job_lines(job: Job, status: JobStatus, *, in_full: bool) -> Iterator[str]:
    """Yields a job with its command, its numbers, its log and its failed tasks."""
    command = shlex.join(job.command)
    if not in_full and (len(command) > _LONGEST_COMMAND or "\n" in command):
        command = command.partition("\n")[0][:_LONGEST_COMMAND] + " …"
    address = text_of(job.folder.address) if status.phase == "running" else ""
    details = [command, _numbers(status), f"log: {job.log}", *address.splitlines()]
    if in_full:
        more = {"stderr": job.errors, "install": job.install, "folder": job.directory}
        details += [f"{name}: {value}" for name, value in more.items() if value]
    tasks = [(n, task) for n, task in status.tasks.items() if in_full or task.has_failed]
    table = read_record(Table, job.folder.table) if tasks else None
    for index, task in tasks if in_full else tasks[:_TASKS_SHOWN]:
        values = table.values(index).items() if table else ()
        row = f" ({', '.join(f'{name}={value}' for name, value in values)})" if table else ""
        details += [
            f"task {index}{row}: {task}",
            *[f"  log: {job.log_of(index)}"] * task.has_failed,
        ]
    if not in_full and tasks[_TASKS_SHOWN:]:
        details.append(f"{len(tasks) - _TASKS_SHOWN} more have failed: see `status --job {job.id}`")
    if in_full and status.run.state and status.phase == "ended":
        details += advice_for(job, status.run).splitlines()
    yield concealed(f"Job {job.id} ({job.name}): {status}")
    yield from (concealed(f"  {line}") for line in details if line)


def _numbers(status: JobStatus) -> str:
    run = status.run
    parts = (
        run.node and f"on {run.node}",
        run.seconds is not None and show_duration(run.seconds),
        run.memory and f"{show_size(run.memory)} of memory at most",
    )
    return ", ".join(str(part) for part in parts if part)
