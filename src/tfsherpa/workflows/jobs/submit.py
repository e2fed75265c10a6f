"""The user's own jobs: a session, a batch job, and one that measures a compute node."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from tfsherpa.actions.basic import activated
from tfsherpa.base import console
from tfsherpa.base.errors import Failure, Refusal
from tfsherpa.base.files import why_unwritable
from tfsherpa.base.prefix import Prefix
from tfsherpa.base.processes import hand_over
from tfsherpa.base.units import Walltime
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.cluster import modules
from tfsherpa.cluster.dialect import JobRequest, without
from tfsherpa.cluster.isolation import note_on
from tfsherpa.cluster.schedulers import DIALECTS
from tfsherpa.cluster.scripts import JobScript, bash_command, session_script
from tfsherpa.cluster.team import module_argv
from tfsherpa.engine import installs
from tfsherpa.engine.holds import hold
from tfsherpa.engine.installs import Install
from tfsherpa.host.allocation import MEMORY_VARIABLE
from tfsherpa.host.facts import Host
from tfsherpa.situation.flags import Options, command_for
from tfsherpa.situation.situation import Situation
from tfsherpa.workflows.doctor import draft_site
from tfsherpa.workflows.installs.damage import require_usable
from tfsherpa.workflows.installs.use import variables_for
from tfsherpa.workflows.jobs.dispatch import Dispatcher, follow_job, own_program
from tfsherpa.workflows.jobs.gpus import gpu_check
from tfsherpa.workflows.jobs.requests import job_request
from tfsherpa.workflows.reporting import DryRun, Finished, Outcome
from tfsherpa.workflows.survey import locate, survey, survey_for_jobs

_SHORT_JOB = Walltime(300)


def _install_for(options: Options, prefix: Prefix) -> Install | None:
    """A job does without one only in an empty prefix. Otherwise another Python would run."""
    if install := installs.find_chosen(prefix, options.install):
        return install
    return (
        installs.active(prefix)
        if installs.installs(prefix) or installs.without_receipt(prefix)
        else None
    )


def open_session(options: Options) -> DryRun:
    """Becomes the scheduler's interactive job, and so returns only from a dry run."""
    situation = survey_for_jobs(options)
    dispatcher = Dispatcher.of(options, situation)
    install = _install_for(options, situation.prefix)
    if install and not options.dry_run:
        require_usable(options, situation.prefix, install)
    dialect, rules = dispatcher.dialect, dispatcher.dialect.rules
    gpus = int(not install or install.uses_gpu)
    request = job_request(options, dialect, name="tfsherpa", gpus=gpus, interactive=True)
    check = gpu_check(options, dispatcher, request, install)
    memory = {MEMORY_VARIABLE: str(request.memory_mb)} if request.memory else {}
    environment = dispatcher.environment(variables_for(situation, install) | memory)
    path, text = dispatcher.folder(request.name).script, session_script(environment, check.words)
    argv = dialect.interactive_argv(request, path)
    if rules.interactive:
        argv = [rules.interactive, *dialect.resource_words(request)]
    script = JobScript("session", without(request.unset, argv), path, text, environment.modules)
    if not install:
        console.tell("Note: no TensorFlow is installed yet, so the session has only the modules.")
    if options.dry_run:
        return DryRun(jobs=[script])
    dispatcher.require(argv[0])
    if not (sys.stdin and sys.stdin.isatty()):
        raise Refusal("A session needs a terminal.", "For a batch job, use `submit -- COMMAND`.")
    dispatcher.write(script, check.files)
    if install:
        hold(situation.prefix, install)
    if not rules.interactive:
        hand_over(script.argv, os.environ)
    # The site's command runs no script of ours, but hands this environment to the job.
    os.environ.update(modules.load(environment.modules, os.environ))
    console.tell(*note_on(os.environ))
    if check.words:  # bash runs this before its first prompt
        checking = f"{bash_command(check.words)} true || exit"
        os.environ["PROMPT_COMMAND"] = f"unset PROMPT_COMMAND; {checking}"
    hand_over(script.argv, activated(environment.variables))


def submit_command(options: Options, argv: Sequence[str]) -> Outcome:
    """Submits a command with the install active, and follows it with --wait."""
    situation = survey_for_jobs(options)
    dispatcher = Dispatcher.of(options, situation)
    install = _install_for(options, situation.prefix)
    if install and not options.dry_run:
        require_usable(options, situation.prefix, install, *argv)
    console.tell(*_ignored_directives(argv))
    rules, each = dispatcher.dialect.rules, options.tasks_per_node or 1
    gpus = each * bool(options.gpu_type or (install and install.uses_gpu))
    request = job_request(options, dispatcher.dialect, name="tfsherpa", gpus=gpus)
    check = gpu_check(options, dispatcher, request, install)
    argv = [*check.words, *(install.command(argv, has_gpu=bool(request.gpus)) if install else argv)]
    if options.nodes or options.tasks_per_node:
        request, argv = _for_several_workers(dispatcher, request, each, argv)
        version = install.receipt.build.version if install else None
        notes = situation.catalog.releases.several_workers
        console.tell(*(f"Note: {n.note}" for n in notes if version and version in n.tensorflow))
    log = options.output or (rules.output.absolute() if rules.output else None)
    script = dispatcher.script(request, argv, variables_for(situation, install), log=log)
    if log and not options.dry_run and (cause := why_unwritable(log.parent)):
        raise Refusal(cause, "Name another place with --output.")
    if not install:
        console.tell("Note: no TensorFlow is installed yet, so the job has only the modules.")
    if options.dry_run:
        return DryRun(jobs=[script])
    job = dispatcher.submit(script, files=check.files)
    if not options.wait:
        return dispatcher.submitted([job])
    console.tell(f"Submitted job {job.id}; its log is {job.log}")
    return Finished(job, follow_job(job, situation.catalog, to_stdout=not options.json))


def _ignored_directives(argv: Sequence[str]) -> Iterator[str]:
    """A script that is run by our job script has its own directives taken for comments."""
    starts = tuple(f"{dialect.directive} -" for dialect in DIALECTS.values())
    for word in filter(os.path.isfile, argv[:3]):
        with suppress(OSError), open(word, errors="replace") as file:
            lines = (" ".join(line.split()) for line in file.read(1 << 14).splitlines())
            if found := [f"  {line}" for line in lines if line.startswith(starts)]:
                yield f"warning: the scheduler will not see these lines of {word}:"
                yield from found
                yield "  Give them as flags of `submit`; --scheduler-flag passes on any flag."


def _for_several_workers(
    dispatcher: Dispatcher, request: JobRequest, each: int, argv: Sequence[str]
) -> tuple[JobRequest, list[str]]:
    """The scheduler gives us whole shares of nodes, and we start the tasks in them."""
    if request.gpus % each:
        cause = f"--gpus {request.gpus} cannot be shared out among {each} tasks on a node."
        raise Refusal(cause, "--gpus is for each node. Give a multiple of --tasks-per-node.")
    cpus, folder = request.cpus or 1, dispatcher.folder(request.name).root
    sizes = (request.nodes, each, cpus, request.gpus // each)
    starting = module_argv("tfsherpa.cluster.training", folder, *sizes, *argv)
    # Our own words must say the sizes, since the scheduler's are for each of its tasks.
    kept = tuple(wish for wish in request.wishes if wish.topic not in ("cpus", "nodes"))
    return replace(request, cpus=cpus * each, wishes=kept), starting


def examine_machine(options: Options) -> DryRun | tuple[Situation, Host]:
    """Returns the facts of this machine, or with --submit those that a short job measures."""
    if not options.submit:
        situation = survey(options)
        return situation, situation.saved.over(situation.host)
    situation = locate(options)
    dispatcher = Dispatcher.of(options, situation)
    short = replace(options, walltime=options.walltime or _SHORT_JOB)
    request = job_request(short, dispatcher.dialect, name="tfsherpa-doctor", gpus=1)
    facts = dispatcher.folder(request.name).root / "host.json"
    there = replace(options, prefix=situation.prefix.root, host=None, debian_mirror=None)
    asking = [*own_program(), *command_for("doctor", there), "--json"]
    script = dispatcher.script(request, ["sh", "-c", 'exec "$@" >"$0"', str(facts), *asking], {})
    if options.dry_run:
        return DryRun(jobs=[script])
    job = dispatcher.submit(script)
    console.tell(f"Submitted job {job.id}; it saves its node's facts as {facts}")
    if follow_job(job, situation.catalog, to_stdout=False):
        raise Failure(f"Job {job.id} could not measure its node.", f"The log is {job.log}")
    situation = survey(replace(options, host=facts), only_planning=True)
    return situation, situation.saved


def draft_site_file(options: Options) -> str:
    """Returns a site file with what this machine and its scheduler show."""
    host = survey(options).host
    template = Catalog(options.recipes).runtime_file("site-draft.yaml.in").read_text()
    queues = DIALECTS[host.scheduler]().queues() if host.scheduler else []
    return draft_site(template, host, modules.loaded(os.environ), queues)
