"""The user's own jobs: a session, a batch job, and one that measures a compute node."""

import os
import sys
from collections.abc import Sequence
from dataclasses import replace

from tfsherpa.base import console
from tfsherpa.base.errors import Failure, Refusal
from tfsherpa.base.files import write_whole
from tfsherpa.base.processes import hand_over
from tfsherpa.base.units import Walltime
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.cluster import ledger, modules, shield
from tfsherpa.cluster.schedulers import DIALECTS
from tfsherpa.cluster.scripts import JobScript, session_script
from tfsherpa.engine import installs
from tfsherpa.flags import Options, command_for
from tfsherpa.host.facts import Host
from tfsherpa.plan.doctor import draft_site
from tfsherpa.plan.job_requests import job_request
from tfsherpa.plan.request import Situation
from tfsherpa.steps.basic import activated
from tfsherpa.workflows.damage import require_usable
from tfsherpa.workflows.dispatch import Dispatcher, follow_job, own_program
from tfsherpa.workflows.reporting import DryRun, Finished, Outcome
from tfsherpa.workflows.survey import locate, prefix_of, survey, survey_for_jobs
from tfsherpa.workflows.use import variables_for

_SHORT_JOB = Walltime(300)


def open_session(options: Options) -> DryRun:
    """Becomes the scheduler's interactive job, and so returns only from a dry run."""
    situation = survey_for_jobs(options)
    dispatcher = Dispatcher.of(options, situation)
    install = installs.find_chosen(situation.prefix, options.install)
    if install and not options.dry_run:
        require_usable(options, situation.prefix, install)
    dialect, rules = dispatcher.dialect, dispatcher.dialect.rules
    request = job_request(options, rules, name="tfsherpa", gpus=1)
    environment = dispatcher.environment(variables_for(situation, install))
    path, text = dispatcher.folder(request.name).script, session_script(environment)
    argv = dialect.interactive_argv(request, path)
    if rules.interactive:
        argv = [rules.interactive, *dialect.resource_words(request)]
    if not install:
        console.tell("Note: no TensorFlow is installed yet, so the session has only the modules.")
    elif request.gpus and not install.uses_gpu:
        console.tell(f"Note: {install.title} cannot use the GPU. To ask for none, add --gpus 0.")
    if options.dry_run:
        return DryRun(jobs=[JobScript("session", argv, path, text, environment.modules)])
    dispatcher.require(argv[0])
    if not (sys.stdin and sys.stdin.isatty()):
        raise Refusal("A session needs a terminal.", "For a batch job, use `submit -- COMMAND`.")
    situation.prefix.create()
    if not rules.interactive:
        write_whole(path, text, executable=True)
        hand_over(argv, os.environ)
    # The site's command runs no script of ours, but hands this environment to the job.
    os.environ.update(modules.load(environment.modules, os.environ))
    console.tell(*shield.note_on(os.environ))
    hand_over(argv, activated(environment.variables))


def submit_command(options: Options, argv: Sequence[str]) -> Outcome:
    """Submits a command with the install active, and follows it with --wait."""
    situation = survey_for_jobs(options)
    dispatcher = Dispatcher.of(options, situation)
    install = installs.find_chosen(situation.prefix, options.install)
    if install and not options.dry_run:
        require_usable(options, situation.prefix, install, *argv)
    gpus = int(bool(install and install.uses_gpu))
    request = job_request(options, dispatcher.dialect.rules, name="tfsherpa", gpus=gpus)
    argv = install.command(argv, has_gpu=bool(request.gpus)) if install else argv
    script = dispatcher.script(request, argv, variables_for(situation, install))
    if not install:
        console.tell("Note: no TensorFlow is installed yet, so the job has only the modules.")
    if options.dry_run:
        return DryRun(jobs=[script])
    job = dispatcher.submit(script)
    if not options.wait:
        return dispatcher.submitted([job])
    console.tell(f"Submitted job {job.id}; its log is {job.log}")
    return Finished(job, follow_job(job, situation.catalog, to_stdout=not options.json))


def cancel_jobs(options: Options) -> tuple[str, list[str]]:
    """Cancels a job and the rest of its chain. Returns the program for it, and the live ids."""
    jobs = ledger.submitted(prefix_of(options))
    if not options.job:
        raise Refusal("`cancel` needs a job's id.", "Add --job ID; `status` lists them.")
    named = [job for job in jobs if options.job in (job.id, job.id.partition(".")[0])]
    if not named:
        recent = [job.id for job in jobs[-10:]]
        fix = f"The latest are {', '.join(recent)}." if recent else "Check --prefix."
        raise Refusal(f"No job {options.job} was submitted from this prefix.", fix)
    target = named[-1]
    dialect = DIALECTS[target.scheduler]()
    family = [job for job in jobs if job is target or (job.chain and job.chain == target.chain)]
    ids = dialect.still_there([job.id for job in family if job.folder.exit_status() is None])
    if ids and not options.dry_run:
        dialect.cancel(ids)
    return dialect.cancel_program, ids


def examine_machine(options: Options) -> DryRun | tuple[Situation, Host]:
    """Returns the facts of this machine, or with --submit those that a short job measures."""
    if not options.submit:
        situation = survey(options)
        return situation, situation.saved.over(situation.host)
    situation = locate(options)
    dispatcher = Dispatcher.of(options, situation)
    short = replace(options, walltime=options.walltime or _SHORT_JOB)
    request = job_request(short, dispatcher.dialect.rules, name="tfsherpa-doctor", gpus=1)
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
    situation = survey(replace(options, host=facts, dry_run=True))
    return situation, situation.saved


def draft_site_file(options: Options) -> str:
    """Returns a site file with what this machine and its scheduler show."""
    host = survey(options).host
    template = Catalog(options.recipes).runtime_file("site-draft.yaml.in").read_text()
    queues = DIALECTS[host.scheduler]().queues() if host.scheduler else []
    return draft_site(template, host, modules.loaded(os.environ), queues)
