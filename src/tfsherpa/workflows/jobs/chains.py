"""A build or a training as a chain of jobs, each going on where the one before stopped.

The whole chain is submitted at once, because many clusters take no jobs from compute nodes.
"""

import os
import signal
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from tfsherpa.base import console
from tfsherpa.base.errors import Failure, SherpaError
from tfsherpa.base.files import Within, remove, write_record
from tfsherpa.base.prefix import Prefix
from tfsherpa.base.structure import read_record
from tfsherpa.base.units import Size
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.scalars import Count
from tfsherpa.cluster import ledger
from tfsherpa.cluster.dialect import JobRequest
from tfsherpa.cluster.job_folder import OUT_OF_TIME, STARTED_VARIABLE
from tfsherpa.cluster.ledger import Job, JobStatus
from tfsherpa.cluster.scripts import JobScript, Work
from tfsherpa.engine.runner import pending
from tfsherpa.engine.snapshots import save_snapshot
from tfsherpa.engine.step import Progress, Step, discard, in_order
from tfsherpa.routes.interface import Plan, Route
from tfsherpa.routes.overview import job_lines, overview_lines
from tfsherpa.situation.flags import Options, command_for, flags_as_given
from tfsherpa.situation.own_sources import COPIES_VARIABLE
from tfsherpa.situation.situation import Situation
from tfsherpa.workflows.jobs.dispatch import Dispatcher, follow_job, own_program
from tfsherpa.workflows.jobs.requests import VERIFY_JOB, compile_request, verify_request
from tfsherpa.workflows.reporting import ConsoleReporter, DryRun, Submitted, run_steps, runner_for

# Set in a chain's jobs: its folder, the job's place in it, and the seconds that it may work.
_CHAIN_VARIABLE = "TFSHERPA_CHAIN"
_NUMBER_VARIABLE = "TFSHERPA_CHAIN_NUMBER"
_SECONDS_VARIABLE = "TFSHERPA_CHAIN_SECONDS"
_JOBS_FOR_A_BUILD = 6
_IF_BUILT = 'test -e "$0" && exec "$@"; echo "Nothing was built, so nothing is verified."; exit 1'


@dataclass(frozen=True)
class Chain:
    """The files through which the jobs of a chain tell each other how it stands."""

    root: Path

    built = Within("built.json")
    failed = Within("failed.json")
    reached = Within("reached.json")
    own_sources = Within("own")

    def is_over(self) -> bool:
        return self.built.exists() or self.failed.exists()


def current_chain() -> Chain | None:
    """Returns the chain that this process is a job of, if any."""
    folder = os.environ.get(_CHAIN_VARIABLE)
    names = (_NUMBER_VARIABLE, _SECONDS_VARIABLE, STARTED_VARIABLE)
    numbers = (os.environ.get(name, "") for name in names)
    return Chain(Path(folder)) if folder and all(map(str.isdecimal, numbers)) else None


def submit_build(
    options: Options, situation: Situation, route: Route, plan: Plan
) -> DryRun | Submitted | None:
    """Downloads here, and submits the jobs that compile. Returns None if it waited for them."""
    assert route.needs
    dispatcher, prefix = Dispatcher.of(options, situation), situation.prefix
    chain, count = Chain(dispatcher.chain), options.max_jobs or _JOBS_FOR_A_BUILD
    request = compile_request(options, dispatcher.dialect, route.needs)
    scripts = list(_scripts(options, situation, route, plan, dispatcher, chain, request))
    goals, in_job = login_goals(situation, route, plan), _as_in_job(situation, request)
    overview, here = route.overview(in_job, plan, pending([*goals, *plan.goals])), pending(goals)
    assert overview
    lines = [
        *overview_lines(overview, prefix.root, only_rehearses=options.rehearse),
        *job_lines(overview, here, plan.is_heavy(here), request, count),
    ]
    if options.dry_run:
        screen, goals = [*route.heading(situation), *lines], [*goals, *route.plan(in_job).goals]
        return DryRun(route, screen, overview, goals, scripts, login_node=here)
    console.tell(*lines)
    dispatcher.require(dispatcher.dialect.submit_program)
    run_steps(prefix, route.task, goals, agreed=options.yes)
    if plan.fetch and plan.work and not pending([plan.fetch]):
        # Bazel's cache of downloads misses what it got through git or pip.
        save_snapshot(prefix, plan.work.folder)
        discard(plan.work.folder)
    if situation.own:  # the user may go on editing while the jobs wait
        list(situation.own.save_copies(chain.own_sources))
    jobs = submit_chain(dispatcher, chain, scripts, {})
    if not options.wait:
        return dispatcher.submitted(jobs)
    console.tell(f"Submitted jobs {', '.join(j.id for j in jobs)}; logs in {jobs[0].log.parent}")
    _follow_build(situation.catalog, chain, jobs[:count])
    _follow_checks(situation.catalog, jobs[count:])
    return None


def submit_chain(
    dispatcher: Dispatcher,
    chain: Chain | None,
    scripts: Sequence[JobScript],
    facts: Mapping[str, Any],
) -> list[Job]:
    """Submits each job after the one before, with these `facts` in its record: all, or none."""
    jobs, name = list[Job](), chain and chain.root.name
    try:
        for script in scripts:
            jobs.append(dispatcher.submit(script, jobs[-1] if jobs else None, chain=name, **facts))
    except BaseException:
        _cancel(jobs)
        raise
    return jobs


def _follow_checks(catalog: Catalog, checks: Sequence[Job]) -> None:
    for check in checks:
        if follow_job(check, catalog, to_stdout=False).has_failed:
            cause = "The wheel is built and installed, but it failed its check on a GPU."
            raise Failure(cause, f"The log is {check.log}")


def _scripts(
    options: Options,
    situation: Situation,
    route: Route,
    plan: Plan,
    dispatcher: Dispatcher,
    chain: Chain,
    request: JobRequest,
) -> Iterator[JobScript]:
    prefix = situation.prefix
    site = options.site or (situation.site.name if situation.site else None)
    pinned = replace(
        route.pinned(options),
        # The job has no receipt to read, and pip takes its versions just as well.
        pip=(*options.pip, *options.pins),
        prefix=prefix.root,
        # A snapshot is of use only at the same path; otherwise each job finds its own scratch.
        scratch=prefix.scratch_volume if plan.needs_snapshots or plan.fetch else options.scratch,
        site=os.path.abspath(Path(site).expanduser()) if site and os.path.isfile(site) else site,
        debian_mirror=situation.host.debian_mirror,
    )
    argv = [*own_program(), *command_for(route.task, pinned)]
    argv += flags_as_given(options, ("rehearse", "nodes", "name"))
    # tfsherpa loads the modules by itself, after it has started.
    bare = replace(dispatcher, modules=())
    count = options.max_jobs or _JOBS_FOR_A_BUILD
    for number in range(1, count + 1):
        variables = _job_variables(chain, number, request.walltime)
        yield bare.script(request, Work(argv=argv, variables=variables), number)
    if route.uses_gpu and route.needs and not options.rehearse:
        verify = [*own_program(), *command_for("verify", pinned), "--gpu"]
        argv = ["sh", "-c", _IF_BUILT, str(chain.built), *verify]
        check = verify_request(options, dispatcher.dialect, route.needs, dispatcher.gpu_queues())
        yield dispatcher.script(check, Work(argv=argv), count + 1)


def margin_of(walltime: int) -> int:
    """Returns the seconds before its limit at which a job of a chain begins to stop."""
    # No scheduler's warning is portable or leaves time for a snapshot, so the job keeps the time.
    return min(max(walltime // 10, min(20, walltime // 4)), 15 * 60)


def _job_variables(chain: Chain, number: int, walltime: int) -> dict[str, str]:
    return {
        _CHAIN_VARIABLE: str(chain.root),
        COPIES_VARIABLE: str(chain.own_sources),
        _NUMBER_VARIABLE: str(number),
        _SECONDS_VARIABLE: str(walltime - margin_of(walltime)),
    }


def follow_chain(
    catalog: Catalog, chain: Chain, jobs: Sequence[Job], *, to_stdout: bool
) -> tuple[Job, JobStatus]:
    """Follows one job after the other. Returns the last that ran, and how it ended."""
    positions: dict[Path, int] = {}
    for job in jobs:
        status = follow_job(job, catalog, to_stdout=to_stdout, positions=positions)
        # After a kill from outside the next job goes on, unless that was cancelled too.
        is_final = job.folder.cancel_note().exists() or status.run.state == "OUT_OF_MEMORY"
        # The chain may have ended in a later job, while we were reading this one's log.
        is_last = status.status != OUT_OF_TIME and not status.run.state and chain.is_over()
        if is_last or is_final or status.run.state == "DEPENDENCY":
            break
    return job, status


def _follow_build(catalog: Catalog, chain: Chain, jobs: Sequence[Job]) -> None:
    job, status = follow_chain(catalog, chain, jobs, to_stdout=False)
    if chain.built.exists():
        return
    if chain.failed.exists() or status.status != OUT_OF_TIME:
        raise Failure(f"The build failed in job {job.id}.", f"The log is {job.log}")
    cause = f"The build is not finished after {len(jobs)} jobs."
    raise Failure(cause, "Run the same command again to go on, with more --walltime or --max-jobs.")


@dataclass(frozen=True)
class _Reached:
    reached: tuple[int, ...]


class _OutOfTime(BaseException):
    pass


def _time_is_up(_number: int, _frame: FrameType | None) -> NoReturn:
    raise _OutOfTime


def run_until_deadline(prefix: Prefix, plan: Plan, chain: Chain, *, agreed: bool) -> None:
    """Runs the plan until it is done or this job's time is nearly over."""
    reporter = ConsoleReporter(agreed=agreed)
    signal.signal(signal.SIGALRM, _time_is_up)
    deadline = int(os.environ[STARTED_VARIABLE]) + int(os.environ[_SECONDS_VARIABLE])
    signal.alarm(max(1, deadline - int(time.time())))
    try:
        runner_for(prefix, "build-tf", reporter).run(plan.goals)
    except _OutOfTime:
        _save_for_next_job(prefix, plan, chain, reporter.seen)
    finally:
        signal.alarm(0)


def save_work(prefix: Prefix, plan: Plan) -> None:
    """Saves a plan's work folder in the prefix, if no cache there keeps its compiles."""
    if plan.needs_snapshots and plan.work and plan.work.is_done():
        save_snapshot(prefix, plan.work.folder)


def _save_for_next_job(
    prefix: Prefix, plan: Plan, chain: Chain, progress: Sequence[Progress]
) -> NoReturn:
    save_work(prefix, plan)
    # Scratch is lost with the job, so only steps in the prefix and Bazel's actions count.
    left = [s for s in pending(plan.goals) if not s.folder.is_relative_to(prefix.scratch)]
    actions = next((p.done for p in reversed(progress) if p.unit == "actions"), 0)
    reached = (-len(left), actions)
    before = read_record(_Reached, chain.reached)
    if before and reached <= before.reached:
        cause = "This job got no further than the one before it."
        raise Failure(cause, "Submit again with a longer --walltime; what is built so far is kept.")
    write_record(chain.reached, {"reached": reached})
    console.tell(f"Time is nearly up, with {actions} actions done. The next job goes on from here.")
    sys.exit(OUT_OF_TIME)


def end_chain(chain: Chain, prefix: Prefix, *, built: bool, number: int = 0) -> None:
    """Tells the later jobs that they have nothing to do, and takes them out of the queue."""
    write_record(chain.built if built else chain.failed, {})
    remove(chain.own_sources)
    everything = ledger.submitted(prefix)
    jobs = [job for job in everything if job.chain == chain.root.name]
    later = jobs[number or int(os.environ[_NUMBER_VARIABLE]) :]
    has_check = built and later and later[-1].name == VERIFY_JOB
    awaited = {job.after for job in everything} & {job.folder.root.name for job in jobs}
    if later and (has_check or awaited) and not later[0].dialect.outlives_cancelled_dependency:
        return
    _cancel(later[:-1] if has_check else later)


def _cancel(jobs: Sequence[Job]) -> None:
    # Compute nodes may not be allowed to; a job that stays in the queue ends at once.
    if jobs:
        with suppress(SherpaError):
            jobs[0].dialect.cancel([job.id for job in jobs])


def _as_in_job(situation: Situation, job: JobRequest) -> Situation:
    """Returns the situation with the job's CPUs and memory in place of the login node's."""
    cpus, memory = Count(job.cpus or 1), Size(job.memory) if job.memory else None
    host = replace(situation.host, cpus=cpus, memory=memory, process_limit=None)
    return replace(situation, host=host)


def login_goals(situation: Situation, route: Route, plan: Plan) -> list[Step]:
    """Every step that needs the network, and what else needs no compiler."""
    left_to_jobs = {step.folder for step in (*plan.heavy, plan.work) if step}
    early = []
    for step in in_order(plan.goals):
        if step.folder in left_to_jobs or any(need.folder in left_to_jobs for need in step.needs):
            left_to_jobs.add(step.folder)
        else:
            early.append(step)
    return [*early, *route.spare_steps(situation), *filter(None, [plan.fetch])]
