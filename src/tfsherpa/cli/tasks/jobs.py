"""`session`, `submit`, `retry`, `logs`, `jupyter`, `tensorboard` and `cancel`."""

import shlex

from tfsherpa.base import console
from tfsherpa.cli.command import Result, command, words_after_dashes
from tfsherpa.cli.output import result_of
from tfsherpa.situation.flags import Options, command_to_paste
from tfsherpa.workflows.jobs.history import cancel_jobs
from tfsherpa.workflows.jobs.logs import show_logs
from tfsherpa.workflows.jobs.retry import retry_job
from tfsherpa.workflows.jobs.servers import (
    Server,
    register_kernel,
    start_jupyter,
    start_tensorboard,
)
from tfsherpa.workflows.jobs.sessions import open_session
from tfsherpa.workflows.jobs.submit import submit_command
from tfsherpa.workflows.reporting import DryRun


@command
def session(options: Options) -> Result:
    """Open an interactive job, with a GPU, the site's modules and TensorFlow active."""
    return result_of(options, open_session(options))


@command
def submit(options: Options) -> Result:
    """Run a command in a batch job, with TensorFlow active: submit -- python train.py."""
    return result_of(options, submit_command(options, words_after_dashes("submit")))


@command
def retry(options: Options) -> Result:
    """Submit again what has failed of a job, the last by default. Flags replace those it had."""
    return result_of(options, retry_job(options))


@command
def logs(options: Options) -> Result:
    """Print the log of a job, the last by default."""
    blocks: list[bytes] = []
    on_output = blocks.append if options.json else lambda b: console.relay(b, to_stdout=True)
    job, paths = show_logs(options, on_output)
    return Result({"job": job.id, "logs": paths, "text": b"".join(blocks).decode(errors="replace")})


@command
def cancel(options: Options) -> Result:
    """Cancel a job that was submitted from this prefix, with the rest of its chain, or --all."""
    commands, ids = cancel_jobs(options)
    if options.dry_run:
        steps = [{"name": "cancel", "commands": commands}]
        return Result({"steps": steps}, map(shlex.join, commands))
    nothing = f"Job {options.job} has already ended." if options.job else "No job waits or runs."
    return Result({"cancelled": ids}, [f"Cancelled {', '.join(ids)}." if ids else nothing])


@command
def jupyter(options: Options) -> Result:
    """Start JupyterLab in a job, and print how to reach it. Or register the install as a kernel."""
    if not options.kernel:
        return _served(options, start_jupyter(options))
    if isinstance(folder := register_kernel(options), DryRun):
        return result_of(options, folder)
    line = f"Wrote {folder}. Jupyter lists it among its kernels; remove that folder to drop it."
    return Result({"kernel": folder.name, "folder": folder}, [line])


@command
def tensorboard(options: Options) -> Result:
    """Start TensorBoard in a job, and print how to reach it."""
    return _served(options, start_tensorboard(options))


def _served(options: Options, server: DryRun | Server) -> Result:
    if isinstance(server, DryRun):
        return result_of(options, server)
    job = server.job
    lines = [
        f"It runs on {server.node}, in job {job.id}. On your own computer, run:",
        f"  {server.tunnel}",
        "and open this address, which lets in whoever has it:",
        f"  {server.url}",
        f"To end it: {command_to_paste(options, 'cancel', '--job', job.id)}",
    ]
    return Result({**vars(server), "job": job.id, "log": job.log}, lines)


TASKS = (session, submit, retry, logs, jupyter, tensorboard, cancel)
