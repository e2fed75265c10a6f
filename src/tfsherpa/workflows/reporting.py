"""What a workflow reports: its steps while they run, and its outcome for the command line."""

import os
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from tqdm import tqdm

from tfsherpa.base import console
from tfsherpa.base.prefix import Prefix
from tfsherpa.base.units import show_duration, show_size
from tfsherpa.cluster.ledger import Job, JobStatus
from tfsherpa.cluster.scripts import JobScript
from tfsherpa.engine.installs import Install
from tfsherpa.engine.runner import Runner
from tfsherpa.engine.step import Progress, Step
from tfsherpa.routes.interface import PlannedRehearsal, Route
from tfsherpa.routes.overview import Overview

SIGN_OF_LIFE = 60.0
_REDRAW = 0.5


def describe(progress: Progress, elapsed: float) -> str:
    """Says how far a step is, and how long it may still take."""
    if not progress.total:
        return f"running for {show_duration(elapsed)}"
    if progress.unit == "bytes":
        text = f"{show_size(progress.done)} of {show_size(progress.total)}"
    else:
        text = f"{progress.done}/{progress.total} {progress.unit}"
    left = progress.seconds_left()
    # Bazel finds more actions as it goes.
    certainty = "about" if progress.unit == "bytes" or progress.expected else "at least"
    return f"{text}, {certainty} {show_duration(left)} left" if left else text


class ConsoleReporter:
    """Shows a run on stderr, and asks its questions there."""

    def __init__(self, *, agreed: bool) -> None:
        self._agreed = agreed
        self.seen: list[Progress] = []
        self._terminal = sys.stderr.isatty()
        # Guards the screen: downloads report from other threads.
        self._screen = threading.Lock()
        self._bar: Any = None

    @contextmanager
    def under_way(self, name: str, progress: Progress) -> Iterator[None]:
        self.seen.append(progress)
        start, over = time.monotonic(), threading.Event()

        def show_until_over() -> None:
            while not over.wait(_REDRAW if self._terminal else SIGN_OF_LIFE):
                with self._screen:
                    self._show(name, progress, describe(progress, time.monotonic() - start))

        ticker = threading.Thread(target=show_until_over, daemon=True)
        ticker.start()
        try:
            yield
        finally:
            over.set()
            ticker.join()
            self._clear()

    def _show(self, name: str, progress: Progress, text: str) -> None:
        if not self._terminal:
            console.tell(f"  {name}: {text}")
            return
        if self._bar is None:
            self._bar = tqdm(leave=False, bar_format=" ", dynamic_ncols=True)
        self._bar.total, self._bar.n = progress.total or None, min(progress.done, progress.total)
        self._bar.bar_format = "  {desc}" + "  {bar:20}" * bool(progress.total) + "{postfix}"
        self._bar.desc, self._bar.postfix = name, text
        self._bar.refresh()

    def _clear(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def _line(self, text: str) -> None:
        with self._screen:
            self._clear()
            console.tell(text)

    def finished(self, name: str, seconds: float | None) -> None:
        self._line(f"✓ {name:<44} {'cached' if seconds is None else show_duration(seconds)}")

    def notice(self, name: str, text: str) -> None:
        self._line(f"  {name}: {text}")

    def ask(self, question: str) -> bool:
        with self._screen:
            self._clear()
            return console.confirm(question, agreed=self._agreed)


class QuietReporter(ConsoleReporter):
    """For the small steps that planning needs, which are not what the user asked to see."""

    def finished(self, name: str, seconds: float | None) -> None:
        pass


def run_steps(prefix: Prefix, task: str, goals: Sequence[Step], *, agreed: bool) -> None:
    """Runs the steps that are not done yet. With `agreed`, no question is asked."""
    runner_for(prefix, task, ConsoleReporter(agreed=agreed)).run(goals)


def runner_for(prefix: Prefix, task: str, reporter: ConsoleReporter) -> Runner:
    """Returns a runner with a log folder of its own."""
    logs = prefix.logs / f"{time.strftime('%Y%m%d-%H%M%S')}-{task}-{os.getpid()}"
    return Runner(prefix, logs, reporter)


@dataclass(frozen=True)
class DryRun:
    """What would be done. Nothing was."""

    route: Route | None = None
    # The lines that come before the steps.
    screen: Sequence[str] = ()
    overview: Overview | None = None
    goals: Sequence[Step] = ()
    # The jobs, and what the login node does before it submits them.
    jobs: Sequence[JobScript] = ()
    login_node: Sequence[Step] | None = None


@dataclass(frozen=True)
class Submitted:
    """Jobs are in the queue, and nobody waits for them."""

    jobs: Sequence[Job]
    statuses: Sequence[JobStatus]


@dataclass(frozen=True)
class Finished:
    """A job that was followed has ended."""

    job: Job
    status: JobStatus


@dataclass(frozen=True)
class Rehearsed:
    """A rehearsal has passed, and its results are in its step's folder."""

    route: Route
    rehearsal: PlannedRehearsal
    records: Mapping[str, dict[str, Any]]


@dataclass(frozen=True)
class Installed:
    """TensorFlow is installed, verified and active."""

    route: Route
    install: Install
    on_gpu: bool


Outcome = DryRun | Submitted | Finished | Rehearsed | Installed
