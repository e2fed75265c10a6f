"""Describes a prefix's installs and jobs, and frees its space."""

from collections.abc import Sequence
from pathlib import Path

from tfsherpa.base import console
from tfsherpa.base.console import without_passwords
from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import disk_usage, usage_of, write_record
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.scalars import minor_release
from tfsherpa.cluster import ledger
from tfsherpa.cluster.ledger import Job
from tfsherpa.engine import installs, store
from tfsherpa.engine.installs import Install
from tfsherpa.flags import Options, command_to_paste
from tfsherpa.workflows.job_chain import Chain
from tfsherpa.workflows.modulefiles import remove_modulefiles
from tfsherpa.workflows.survey import locate, prefix_of
from tfsherpa.workflows.use import install_named

_ENDED_JOBS_SHOWN = 10
_TRAITS_SHOWN = 5


def clean_prefix(options: Options) -> tuple[list[Path], int]:
    """Removes what can be made again. Returns the folders, and their size in bytes."""
    prefix = locate(options).prefix.own
    folders = store.removable(prefix, everything=options.all)
    size = disk_usage(*folders)
    if options.dry_run:
        return folders, size
    if folders:
        _refuse_while_a_build_is_queued(options, prefix)
    question = f"Remove every tool, wheel and virtualenv in {prefix.root}?"
    if options.all and folders and not console.confirm(question, agreed=options.yes):
        raise Refusal("Removing everything needs your agreement.", "Add --yes.")
    gone = [install for install in installs.installs(prefix) if install.folder in folders]
    store.free(prefix, folders)
    for install in gone:
        remove_modulefiles(prefix, install)
    return folders, size


def remove_install(options: Options) -> tuple[Install, int]:
    """Removes one install. Returns it, and the bytes that nothing else shares with it."""
    prefix, install = prefix_of(options), install_named(options, "remove")
    if prefix.personal:
        prefix, install = prefix.own, installs.chosen(prefix, install.folder.name)
        if not install.base:
            cause = f"Only its owner can remove {install.folder}, and you have added nothing to it."
            raise Refusal(cause, "Name your own prefix with --prefix.")
    size = usage_of(install.folder).own
    if not options.dry_run:
        was_active = install == installs.find_active(prefix)
        store.free(prefix, [install.folder])
        remove_modulefiles(prefix, install)
        installs.forget_names(prefix, install.folder)
        if was_active:
            write_record(prefix.active, {"name": ""}, spare=True)
    return install, size


def differences(found: Sequence[Install]) -> list[str]:
    """Returns for each install what tells it from the others with the same TensorFlow."""

    def traits(install: Install) -> list[str]:
        receipt, setup = install.receipt, install.receipt.install
        python = (
            [f"Python {minor_release(receipt.python_version)}"] if receipt.python_version else []
        )
        target = [f"for glibc {setup.glibc}"] if setup.glibc else []
        day = [f"as of {setup.as_of}"] if setup.as_of else []
        versions = (f"{name} {version}" for name, version in receipt.packages.items())
        return [*python, *day, *setup.pip, *setup.requirements, *target, *versions]

    described = []
    for install in found:
        twins = [set(traits(other)) for other in found if other.title == install.title]
        setup, own = install.receipt.install, traits(install)
        shown = [trait for trait in own if not all(trait in twin for twin in twins)]
        asked = [
            t
            for t in own
            if t.startswith(("Python ", "as of")) or t in (*setup.pip, *setup.requirements)
        ]
        shown = list(dict.fromkeys([*shown[:_TRAITS_SHOWN], *asked]))
        more = [f"and {len(shown) - _TRAITS_SHOWN} more"] if shown[_TRAITS_SHOWN:] else []
        shown = sorted(shown[:_TRAITS_SHOWN], key=own.index)
        described.append(without_passwords(", ".join([*shown, *more])))
    return described


def recent_jobs(prefix: Prefix, catalog: Catalog) -> list[tuple[Job, ledger.JobStatus]]:
    """Returns all jobs that wait or run, and the last few that ran."""
    jobs = ledger.submitted(prefix)
    rows = list(zip(jobs, ledger.statuses(jobs, catalog.reasons), strict=True))
    # A chain's spare jobs are cancelled before they write a line.
    ran = [job for job, s in rows if s.phase == "ended" and (not job.chain or s.status is not None)]
    return [(job, s) for job, s in rows if s.phase != "ended" or job in ran[-_ENDED_JOBS_SHOWN:]]


def _refuse_while_a_build_is_queued(options: Options, prefix: Prefix) -> None:
    """Its next job needs the downloads, Bazel's cache and the saved build folder."""
    chained = ledger.submitted(prefix)
    jobs = [job for job in chained if job.chain and not Chain(prefix.jobs / job.chain).is_over()]
    statuses = ledger.statuses(jobs, Catalog(options.recipes).reasons)
    for job, status in zip(jobs, statuses, strict=True):
        if status.phase in ("pending", "running"):
            cancel = command_to_paste(options, "cancel", "--job", job.id)
            cause = f"Job {job.id} of an unfinished build is {status.phase}, and needs these files."
            raise Refusal(cause, f"Wait for the build, or end it: {cancel}")
        if status.phase == "unknown" and not options.yes:
            raise Refusal(
                f"Job {job.id} of an unfinished build may still need these files, "
                "and the scheduler does not answer.",
                "If you know that the job has ended, add --yes.",
            )
