"""Writes job scripts, hands them to the scheduler, and follows them."""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Self

import tfsherpa
from tfsherpa.base import console
from tfsherpa.base.errors import Failure, Refusal
from tfsherpa.base.files import write_whole
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.sites import JobRules, SchedulerName
from tfsherpa.cluster import ledger, modules, supervisor
from tfsherpa.cluster.dialect import Dependency, Dialect, JobRequest, is_quotable
from tfsherpa.cluster.following import Follower, NeverStarts
from tfsherpa.cluster.gpu_nodes import NoAnswer
from tfsherpa.cluster.job_folder import OUT_OF_TIME, JobFolder
from tfsherpa.cluster.ledger import Job, JobStatus
from tfsherpa.cluster.schedulers import DIALECTS, detect
from tfsherpa.cluster.scripts import (
    BatchScript,
    JobEnvironment,
    JobScript,
    Work,
    bash_command,
    identity_lines,
    path_in_job,
)
from tfsherpa.cluster.team import module_argv
from tfsherpa.situation.flags import Options, command_for, command_to_paste
from tfsherpa.situation.situation import Situation
from tfsherpa.workflows.explain import OPENINGS, advise_on_logs
from tfsherpa.workflows.jobs.advice import advice_for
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

    @property
    def chain(self) -> Path:
        """The folder of the chain, if the jobs are one."""
        return self.prefix.jobs / f"{self.stamp}-chain"

    def folder_of(self, job: JobRequest, number: int = 0) -> JobFolder:
        """`number`: its place in a chain."""
        return JobFolder(self.prefix.jobs / f"{self.stamp}-{_label(job, number)}")

    def script(
        self, job: JobRequest, work: Work, number: int = 0, log: Path | None = None
    ) -> JobScript:
        """`number`: its place in a chain. `log` may have Slurm's %j, %a and %x in it."""
        folder, directory = self.folder_of(job, number), Path.cwd() / (job.directory or "")
        usual = self.prefix.logs / f"{self.stamp}-jobs" / f"{_label(job, number)}.log"
        log = _log_for(job, directory / (log or usual))
        errors = job.errors and _log_for(job, directory / job.errors)
        errors = None if errors == log else errors
        if number > 1:  # what the first job waited for has ended
            job = replace(job, wishes=tuple(w for w in job.wishes if w.topic != "dependency"))
            job = replace(job, after=Dependency(("PREVIOUS_JOB",)))
        is_plain = is_quotable(str(log)) and "%" not in re.sub("%[aj]", "", str(log))
        output = log if self.dialect.writes_into_log and is_plain else folder.scheduler_output
        environment = self.environment(work.variables)
        script = BatchScript(
            directives=self.dialect.directives(job, output),
            identity=identity_lines(self.dialect, job),
            environment=replace(environment, folder=directory, needs_module=work.needs_module),
            work=work,
            supervisor=module_argv(supervisor.__name__),
            orders=supervisor.Orders(
                folder=str(folder.root),
                is_array=bool(job.array),
                walltime=job.time_limit,
                margin=work.margin,
                has_steps=work.has_steps,
            ),
            log=log,
            errors=errors,
            status=folder.status_file_of("%a" if job.array else None),
            afterwards=self._explaining(log, errors or log),
        )
        start = self.dialect.start_argv(job, folder.script)
        return JobScript(
            job.name, start, folder.script, str(script), self.modules, log, job, errors, work.files
        )

    def _explaining(self, log: Path, errors: Path) -> list[str]:
        """Returns the line that explains a failure, unless the command has done so itself."""
        explained = bash_command(["grep", "-qE", f"^({'|'.join(OPENINGS)})"])
        explain = f"{bash_command(self.explainer)} --log={path_in_job(errors)}"
        line = f"{explained} {path_in_job(log)} || {explain}"
        return [f"case $1 in 0 | {OUT_OF_TIME}) ;; *) {line} ;; esac"] if self.explainer else []

    def write(self, script: JobScript) -> JobFolder:
        """Makes a job's folder, with its script and its files."""
        self.prefix.create()
        folder = JobFolder(script.path.parent)
        # Private, since a command's words may hold a password.
        self.prefix.jobs.mkdir(exist_ok=True)
        folder.root.mkdir(mode=0o700)
        write_whole(script.path, script.text, executable=True)
        for name, text in script.files.items():
            write_whole(folder.root / name, text)
        return folder

    def submit(self, script: JobScript, previous: Job | None = None, **facts: Any) -> Job:
        """`previous`: the job before it in its chain. `facts` are further fields of its record."""
        self.require(self.dialect.submit_program)
        request = script.request
        assert request
        if previous:
            request = replace(request, after=Dependency((previous.id,), cluster=previous.cluster))
        folder = self.write(script)
        for path in filter(None, (script.log, script.errors)):
            path.parent.mkdir(parents=True, exist_ok=True)
        start = script.log.stat().st_size if script.log.is_file() else 0
        number, cluster = self._hand_in(request, folder)

        def with_id(path: Path) -> Path:
            return Path(str(path).replace("%j", re.split(r"\D", number)[0]))

        if not (request.array or with_id(script.log).exists()):  # its name is about to be printed
            with_id(script.log).touch()
        job = Job(
            id=number,
            name=script.name,
            scheduler=SchedulerName(self.dialect.name),
            log=with_id(script.log),
            folder=folder,
            tasks=request.array.indexes if request.array else (),
            log_start=start,
            errors=script.errors and with_id(script.errors),
            cluster=cluster,
            walltime=request.time_limit,
            memory=request.memory,
            **facts,
        )
        job.save()
        return job

    def _hand_in(self, request: JobRequest, folder: JobFolder) -> tuple[str, str | None]:
        try:
            return self.dialect.submit(request, folder.script)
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


def _label(job: JobRequest, number: int) -> str:
    return f"{number:03}-{job.name}" if number else job.name


def _log_for(job: JobRequest, log: Path) -> Path:
    """Each task of an array gets a log of its own, whatever the name."""
    log = Path(str(log).replace("%x", job.name))
    name = log.name.replace("%A", "%j").replace("%J", "%j")
    if re.search("%[aAjJx]", str(log.parent)):
        raise Refusal(
            f"The log's folder {log.parent} has a % in it.", "Keep it to the file's name."
        )
    if log == Path(os.devnull):
        return log
    if log.is_dir():
        raise Refusal(f"The log {log} is a folder.", "Name a file, such as train-%j.log.")
    if not job.array:
        return log.with_name(name.replace("%a", "0"))
    stem, suffix = os.path.splitext(name)
    return log.with_name(name if "%a" in name else f"{stem}-%a{suffix}")


def follow_job(
    job: Job,
    catalog: Catalog,
    *,
    to_stdout: bool,
    until: Callable[[], object] | None = None,
    positions: dict[Path, int] | None = None,
) -> JobStatus:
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
    follower = Follower(job, relay, console.tell, {} if positions is None else positions)
    try:
        status = follower.follow(catalog.reasons, until or bool)
    except NeverStarts as error:
        raise NeverStarts(str(error), f"To remove it from the queue: {cancel}") from None
    except console.Stopped as stopped:
        stopped.advice = f"The job goes on. To end it: {cancel}"
        raise
    if status.run.state:
        console.tell(f"Job {job.id} {status}.")
        if not (job.chain and status.run.state in ("PREEMPTED", "NODE_FAIL", "TIMEOUT", "LOST")):
            console.tell(advice_for(job, status.run))
    elif status.status not in (None, 0, OUT_OF_TIME) and not explained:
        advise_on_logs(job.outputs(), catalog, prefix_of(Options(prefix=job.prefix)))
    return status
