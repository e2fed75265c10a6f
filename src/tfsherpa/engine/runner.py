"""Runs the steps that are not done yet, and marks each one done last."""

import errno
import io
import itertools
import os
import re
import shutil
import threading
import time
import uuid
from collections.abc import Mapping, Sequence
from concurrent.futures import Future
from contextlib import AbstractContextManager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from tfsherpa.base.errors import Failure, Problem, SherpaError
from tfsherpa.base.files import USERS_UMASK, remove, remove_record, write_record, write_whole
from tfsherpa.base.prefix import Prefix
from tfsherpa.base.secrets import hider
from tfsherpa.base.structure import read_record
from tfsherpa.engine.inventory import list_of
from tfsherpa.engine.locks import forget, locked
from tfsherpa.engine.migration import record_adoptions
from tfsherpa.engine.restore import replacing
from tfsherpa.engine.step import MARKER, Context, Marker, Progress, Step, discard, in_order
from tfsherpa.engine.store import contents_of, damage_in, was_finished

SIDE_BY_SIDE = 4


class Reporter(Protocol):
    """Shows the user how a run is going."""

    def under_way(self, name: str, progress: Progress) -> AbstractContextManager[None]: ...
    def finished(self, name: str, seconds: float | None) -> None: ...
    def notice(self, name: str, text: str) -> None: ...
    def ask(self, question: str) -> bool: ...


class _Started(NamedTuple):
    step: Step
    outcome: Future[float | None]
    progress: Progress


class _Log(io.TextIOWrapper):
    """No password gets in, whichever program or library quotes it."""

    def __init__(self, path: Path) -> None:
        super().__init__(path.open("wb"), "utf-8", "replace", line_buffering=True)
        self._hide = hider()

    def write(self, text: str) -> int:
        return super().write(self._hide(text))


class _NotReady(Exception):
    """Something that the step needs has to be done again first."""


def pending(goals: Sequence[Step]) -> list[Step]:
    """Returns the steps that still have to run for these goals, in order."""
    return in_order(goals, skip=Step.is_done)


def records_of(step: Step) -> Mapping[str, dict[str, Any]]:
    """Returns what a finished step and the steps before it recorded."""
    return (step.read_marker() or Marker({})).records


class Runner:
    """Runs steps one after another, with downloads side by side."""

    def __init__(self, prefix: Prefix, logs: Path, reporter: Reporter) -> None:
        self._prefix, self._logs, self._reporter = prefix, logs, reporter
        self._numbers = itertools.count(1)
        self._slots = threading.Semaphore(SIDE_BY_SIDE)
        self._started: dict[Path, _Started] = {}
        # Made or checked by this run.
        self._intact: set[Path] = set()

    def run(self, goals: Sequence[Step]) -> None:
        with self._prefix.sharing():
            self._run(goals)

    def _run(self, goals: Sequence[Step]) -> None:
        record_adoptions(self._prefix, in_order(goals))
        # No later step would notice, and a bundle or a job may have no network to get them again.
        self._unmark_damaged(goals)
        to_do = {step.folder for step in pending(goals)}
        for step in in_order(goals):
            if step.folder not in to_do and not step.minor and step.is_done():
                self._reporter.finished(step.name, None)
        if not to_do:
            return
        self._prefix.create()
        # Held throughout, so that `clean` can tell that the prefix is in use.
        presence = self._prefix.locks / f"run-{uuid.uuid4().hex}.lock"
        try:
            with locked(presence, lambda _: None):
                self._run_pending(goals)
        finally:
            with suppress(OSError):  # it would hide the error that matters
                forget(presence)

    def _run_pending(self, goals: Sequence[Step]) -> None:
        for step in pending(goals):
            if step.background:
                self._start(step, goals)
        # Looked up afresh each time, because another run may be doing the same work.
        while steps := pending(goals):
            step = steps[0]
            started = self._started.get(step.folder)
            progress = started.progress if started else Progress()
            with suppress(_NotReady):
                with self._reporter.under_way(step.name, progress):
                    if started and started.outcome.exception():
                        raise self._all_background_failures()
                    if not started:
                        seconds = self._perform(step, progress, goals)
                if not started:
                    self._reporter.finished(step.name, seconds)
            self._report_finished()

    def _report_finished(self) -> None:
        for folder, (step, outcome, _) in list(self._started.items()):
            if outcome.done() and not outcome.exception():
                del self._started[folder]
                self._reporter.finished(step.name, outcome.result())

    def _start(self, step: Step, goals: Sequence[Step]) -> None:
        future: Future[float | None] = Future()
        progress = Progress()

        def work() -> None:
            try:
                with self._slots:
                    future.set_result(self._perform(step, progress, goals))
            except Exception as error:
                future.set_exception(error)

        self._started[step.folder] = _Started(step, future, progress)
        # A daemon, unlike a pool's thread, lets Ctrl-C end the run while a server stalls.
        threading.Thread(target=work, daemon=True).start()

    def _all_background_failures(self) -> SherpaError:
        """So that the user learns of every missing file in one go."""
        errors = []
        for _, future, _ in self._started.values():
            try:
                future.result()
            except SherpaError as error:
                errors.append(error)
        failure = Failure.of([problem for error in errors for problem in error.problems])
        failure.log = errors[0].log
        return failure

    def _perform(self, step: Step, progress: Progress, goals: Sequence[Step]) -> float | None:
        lock, log = self._prefix.lock_of(step.folder), None
        try:
            with locked(lock, lambda who: self._reporter.notice(step.name, f"waiting for {who}")):
                if all(step.folder != other.folder for other in pending(goals)):
                    return None
                on_scratch = [other for other in in_order(step.needs) if other.purgeable]
                self._unmark_damaged([*on_scratch, *step.needs])
                if not all(need.is_done() for need in step.needs):
                    raise _NotReady
                start = time.monotonic()
                slug = re.sub(r"[^\w.+]+", "-", step.name).strip("-")
                log = self._logs / f"{next(self._numbers):02}-{slug}.log"
                self._do_safely(step, log, progress)
                return time.monotonic() - start
        except OSError as error:
            failure = Failure.of([_file_problem(step, error)])
        except SherpaError as error:
            *others, last = error.problems
            pointing = replace(last, fix=f"{last.fix}\nThe log is {log}".strip()) if log else last
            failure = Failure.of([*others, pointing])
        failure.log = log if log and os.path.isfile(log) else None
        raise failure

    def _unmark_damaged(self, steps: Sequence[Step]) -> None:
        """A finished step whose files have since been damaged or purged counts as not done."""
        for step in steps:
            if step.folder in self._intact or not step.is_done():
                continue
            self._intact.add(step.folder)
            if damage := damage_in(step):
                self._reporter.notice(step.name, f"{damage}; doing this again")
                if step.is_kept:
                    marker = read_record(dict, step.marker) or {}
                    write_record(step.marker, marker | {"damaged": True}, spare=True)
                else:
                    # Bazel cannot be trusted with a work folder that has holes in it.
                    remove_record(step.outer_folder / MARKER if step.purgeable else step.marker)

    def _do_safely(self, step: Step, log_path: Path, progress: Progress) -> None:
        """What was once finished goes only when its replacement is."""
        folder, prefix = step.outer_folder, self._prefix
        is_outer, is_install = step.is_kept and folder == step.folder, folder.parent.name == "envs"
        interrupted = folder.with_name(f"{folder.name}.before").exists()
        if is_outer and (interrupted or was_finished(prefix, folder)):
            if is_install:
                raise Failure(f"{folder} has lost its records.", "Run the same command again.")
            with replacing(folder):
                return self._do(step, log_path, progress)
        if is_outer:
            write_whole(prefix.unfinished(folder), "")
        self._do(step, log_path, progress)
        # An install is finished by the check inside it.
        if step.is_kept and is_outer != is_install:
            remove(prefix.unfinished(folder))

    def _do(self, step: Step, log_path: Path, progress: Progress) -> None:
        if step.resumes:
            remove_record(step.marker)
        else:
            discard(step.folder)
        step.folder.parent.mkdir(parents=True, exist_ok=True)
        log_path.parent.mkdir(0o777 & ~USERS_UMASK, parents=True, exist_ok=True)
        records: dict[str, dict[str, Any]] = {}
        for need in step.needs:
            for section, entries in records_of(need).items():
                records.setdefault(section, {}).update(entries)

        def show(text: str) -> None:
            self._reporter.notice(step.name, text)

        def require(other: Step) -> None:
            self._run_pending([other])

        (temporary := self._prefix.scratch / "tmp").mkdir(exist_ok=True)
        with _Log(log_path) as log:
            ask = self._reporter.ask
            context = Context(step.folder, log, progress, records, ask, show, temporary, require)
            context.note(f"# {step.name}, in {step.folder}")
            try:
                for action in step.actions:
                    action.perform(context)
            except (SherpaError, OSError) as error:
                context.note(f"# failed: {error}")
                raise
        self._intact.add(step.folder)
        marker = {"name": step.name, "records": records, "contents": contents_of(step)}
        if step.identities:
            marker["identities"] = step.identities
        if step.is_kept and step.folder == step.outer_folder:
            marker["files"] = list_of(step.folder)
        write_record(step.marker, marker, spare=step.is_kept)


def _file_problem(step: Step, error: OSError) -> Problem:
    if isinstance(error, shutil.Error) and isinstance(error.args[0], list):
        cause = error.args[0][0][-1]  # copytree lists every file that it could not copy
    else:
        cause = f"{error.strerror or error}: {error.filename or step.folder}"
    full = any(os.strerror(number) in cause for number in (errno.ENOSPC, errno.EDQUOT))
    return Problem(
        f"{step.name}: {cause}",
        "Free some space, or use --prefix or --scratch, and run the same command again."
        if full
        else "Correct that and run the same command again: finished steps are kept.",
    )
