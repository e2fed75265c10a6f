"""Writes job scripts, hands them to the scheduler, and follows them."""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self

import tfsherpa
from tfsherpa.base import console
from tfsherpa.base.errors import Failure, Refusal
from tfsherpa.base.files import write_whole
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.sites import JobRules, SchedulerName
from tfsherpa.cluster import ledger, modules, scripts
from tfsherpa.cluster.dialect import Dialect, JobRequest
from tfsherpa.cluster.gpu_nodes import NoAnswer
from tfsherpa.cluster.ledger import Job, JobFolder
from tfsherpa.cluster.schedulers import DIALECTS, detect
from tfsherpa.cluster.scripts import (
    JobEnvironment,
    JobScript,
    bash_command,
    batch_script,
    identity_lines,
    path_in_job,
)
from tfsherpa.situation.flags import Options, command_for, command_to_paste
from tfsherpa.situation.situation import Situation
from tfsherpa.workflows.explain import OPENINGS, advise_on_logs
from tfsherpa.workflows.reporting import Submitted
from tfsherpa.workflows.survey import prefix_of


def own_program() -> list[str]:
    """Returns the command that starts this very tfsherpa, whatever modules a job loads."""
    root = Path(tfsherpa.__file__).parents[1]
    return ["env", "-u", "PYTHONHOME", f"PYTHONPATH={root}", sys.executable, "-P", "-m", "tfsherpa"]


@dataclass(frozen=True)
class Dispatcher:
    """Makes and submits the jobs of one command."""

    dialect: Dialect
    # The prefix whose installs the jobs use.
    shared: Prefix
    catalog: Catalog
    modules: tuple[str, ...]
    # The command that explains a failed job from inside it; none where we follow the job.
    explainer: tuple[str, ...] = ()
    stamp: str = field(default_factory=lambda: f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}")

    @classmethod
    def of(cls, options: Options, situation: Situation) -> Self:
        rules = situation.site.jobs if situation.site else JobRules()
        name = options.scheduler or rules.scheduler or detect(os.environ)
        if not name:
            fix = "Run this on a login node, or name one with --scheduler and add --dry-run."
            raise Refusal("No scheduler was found: none of sbatch, qsub and bsub is on PATH.", fix)
        if not options.dry_run and (problems := situation.prefix.own.problems()):
            raise Refusal.of(problems)
        explain = (
            *own_program(),
            *command_for("explain", Options(recipes=options.recipes, prefix=situation.prefix.root)),
        )
        dialect, explainer = DIALECTS[name](rules), () if options.wait else explain
        return cls(dialect, situation.prefix, situation.catalog, situation.modules, explainer)

    @property
    def prefix(self) -> Prefix:
        """The prefix that the jobs are kept in."""
        return self.shared.own

    def require(self, program: str) -> None:
        if not shutil.which(program):
            raise Refusal(
                f"{program} is not on PATH, so {self.dialect.name} jobs cannot be submitted here.",
                "Run this on the cluster, or add --dry-run to see the job from here.",
            )

    def environment(self, variables: Mapping[str, str]) -> JobEnvironment:
        init = modules.init_file(os.environ)
        return JobEnvironment(Path.cwd(), self.modules, init, variables)

    def folder(self, label: str) -> JobFolder:
        return JobFolder(self.prefix.jobs / f"{self.stamp}-{label}")

    def script(
        self,
        job: JobRequest,
        argv: Sequence[str],
        variables: Mapping[str, str],
        number: int = 0,
        log: Path | None = None,
    ) -> JobScript:
        """`number`: its place in a chain. `log` may have Slurm's %j, %a and %x in it."""
        label = f"{number:03}-{job.name}" if number else job.name
        folder = self.folder(label)
        log = _log_for(job, log or self.prefix.logs / f"{self.stamp}-jobs" / f"{label}.log")
        directives = self.dialect.directives(job, folder.scheduler_output)
        explained, word = (
            bash_command(["grep", "-qE", f"^({'|'.join(OPENINGS)})"]),
            path_in_job(log),
        )
        explain = f"{explained} {word} || {bash_command(self.explainer)} --log={word}"
        environment, on_failure = self.environment(variables), explain if self.explainer else ""
        status = folder.task_status_file if job.array else folder.status_file
        identity = identity_lines(self.dialect, job)
        text = batch_script(directives, environment, argv, log, status, on_failure, identity)
        start = self.dialect.start_argv(job, folder.script, "PREVIOUS_JOB" if number > 1 else None)
        return JobScript(job.name, start, folder.script, text, self.modules, log, job)

    def write(self, script: JobScript, files: Mapping[str, str]) -> JobFolder:
        """Makes a job's folder, with its script and these files."""
        self.prefix.create()
        folder = JobFolder(script.path.parent)
        # Private, since a command's words may hold a password.
        self.prefix.jobs.mkdir(exist_ok=True)
        folder.root.mkdir(mode=0o700)
        write_whole(script.path, script.text, executable=True)
        for name, text in files.items():
            write_whole(folder.root / name, text)
        return folder

    def submit(
        self,
        script: JobScript,
        after: Job | None = None,
        chain: str | None = None,
        files: Mapping[str, str] | None = None,
    ) -> Job:
        """`files` go into the job's folder, beside its script."""
        self.require(self.dialect.submit_program)
        assert script.request
        folder = self.write(script, files or {})
        tasks = script.request.array.indexes if script.request.array else ()
        script.log.parent.mkdir(parents=True, exist_ok=True)
        start = script.log.stat().st_size if script.log.is_file() else 0
        number = self._hand_in(script.request, script.path, after)
        log = Path(str(script.log).replace("%j", re.split(r"\D", number)[0]))
        if not (tasks or log.exists()):  # so that it exists when its name is printed
            log.touch()
        scheduler = SchedulerName(self.dialect.name)
        job = Job(number, script.name, scheduler, log, folder, chain, tasks, start)
        job.save()
        return job

    def _hand_in(self, request: JobRequest, script: Path, after: Job | None) -> str:
        try:
            return self.dialect.submit(request, script, after.id if after else None)
        except Failure as failure:
            queues = self.gpu_queues() if request.gpus else []
            if not queues or request.queue in queues:
                raise
            fix = f"The GPUs are in {', '.join(queues)}: add --queue {queues[0]}, or --gpus 0."
            (problem,) = failure.problems
            raise Failure(problem.cause, f"{problem.fix}\n{fix}") from None

    def gpu_queues(self) -> list[str]:
        """Returns the queues that have GPUs, or none if the scheduler does not tell."""
        try:
            queues = [node.queue for node in self.dialect.gpu_nodes()]
        except NoAnswer:
            return []
        return list(dict.fromkeys(queues)) if all(queues) else []

    def submitted(self, jobs: Sequence[Job]) -> Submitted:
        return Submitted(jobs, ledger.statuses(jobs, self.catalog.reasons))


def _log_for(job: JobRequest, log: Path) -> Path:
    """Each task of an array gets a log of its own, whatever the name."""
    name = log.name.replace("%x", job.name).replace("%A", "%j").replace("%J", "%j")
    if re.search("%[aAjJx]", str(log.parent)):
        raise Refusal(
            f"The log's folder {log.parent} has a % in it.", "Keep it to the file's name."
        )
    if log.is_dir():
        raise Refusal(f"The log {log} is a folder.", "Name a file, such as train-%j.log.")
    if not job.array:
        return log.with_name(name.replace("%a", "0"))
    stem, suffix = os.path.splitext(name)
    return log.with_name(name if "%a" in name else f"{stem}-%a{suffix}")


def follow_job(
    job: Job, catalog: Catalog, *, to_stdout: bool, until: Callable[[], object] | None = None
) -> int:
    """Explains a failure, unless the job's command was a tfsherpa that did so itself.

    With `until`, it keeps the log to itself, and stops following when that comes true.
    """
    explained = False

    def relay(block: bytes) -> None:
        nonlocal explained
        explained = explained or any(opening.encode() in block for opening in OPENINGS)
        if not until:
            console.relay(block, to_stdout=to_stdout)

    cancel = command_to_paste(Options(prefix=job.prefix), "cancel", "--job", job.id)
    try:
        status = ledger.follow(job, catalog.reasons, relay, console.tell, until or bool)
    except ledger.NeverStarts as error:
        raise ledger.NeverStarts(str(error), f"To remove it from the queue: {cancel}") from None
    except console.Stopped as stopped:
        stopped.advice = f"The job goes on. To end it: {cancel}"
        raise
    if status not in (0, scripts.OUT_OF_TIME) and not explained:
        advise_on_logs(job.outputs(), catalog, prefix_of(Options(prefix=job.prefix)))
    return status
