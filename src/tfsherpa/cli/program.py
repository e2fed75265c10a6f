"""The one way in: `./invoke`, `invoke` and `tfsherpa` all end up here."""

import gc
import os
import re
import signal
import sys
from types import FrameType
from typing import Any, NoReturn

from invoke.collection import Collection
from invoke.exceptions import ParseError
from invoke.parser.argument import Argument
from invoke.program import Program
from invoke.tasks import Task

from tfsherpa import __version__
from tfsherpa.base.errors import Failure, Refusal, SherpaError, suggest
from tfsherpa.cli import (
    building,
    bundling,
    console,
    containers,
    doctor,
    explaining,
    housekeeping,
    installing,
    jobs,
    planning,
    switching,
    using,
)
from tfsherpa.cli.command import split_at_dashes

TASKS = (
    building.bootstrap,
    building.build_tf,
    planning.plan,
    installing.install,
    switching.use,
    containers.container,
    bundling.bundle,
    doctor.doctor,
    doctor.draft_site,
    using.verify,
    using.env,
    using.run,
    using.module,
    jobs.session,
    jobs.submit,
    jobs.cancel,
    explaining.explain,
    housekeeping.status,
    housekeeping.clean,
)


class _Program(Program):
    def core_args(self) -> list[Argument]:
        # Stock `invoke -r DIR` has already used this one to find tasks.py.
        found = [argument for argument in self.task_args() if argument.name == "search-root"]
        return [*super().core_args(), *found]

    def parse_core(self, argv: list[str] | None) -> None:
        writing = sys.dont_write_bytecode
        try:
            super().parse_core(argv)
        except ParseError as error:
            raise Refusal(f"{error}.", f"See `{self.binary} --help`.") from None
        sys.dont_write_bytecode = writing

    def parse_tasks(self) -> None:
        try:
            super().parse_tasks()
        except ParseError as error:
            raise self._explain(error) from None
        if len(self.tasks) > 1:
            raise Refusal(
                f"'{self.tasks[1].name}' would be a second task after '{self.tasks[0].name}'.",
                "Run one task at a time; a command's own words go after `--`.",
            )

    def parse_cleanup(self) -> None:
        try:
            super().parse_cleanup()
        except ParseError as error:
            raise self._explain(error) from None

    def _explain(self, error: ParseError) -> Refusal:
        task = error.context if error.context and error.context.name else None
        see_help = f"See `{self.binary} {f'{task.name} ' if task else ''}--help`."
        if unknown := re.match(r"No idea what ['\"](.*)['\"] is", str(error), re.DOTALL):
            word = unknown[1]
            if not task:
                return Refusal(f"There is no task '{word}'.", suggest(word, self.collection.tasks))
            hint = suggest(word.partition("=")[0], task.flags) if word[:1] == "-" else see_help
            return Refusal(f"{task.name} does not take '{word}'.", hint)
        if bare := re.match(r"Flag <Argument: (\w+)", str(error)):
            return Refusal(f"--{bare[1].replace('_', '-')} needs a value.", see_help)
        return Refusal(f"{error}.", see_help)


def _stop(number: int, _frame: FrameType | None) -> NoReturn:
    raise console.Stopped(number)


def main(*extra_tasks: Task[Any]) -> NoReturn:
    console.open_streams()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if signal.getsignal(number) != signal.SIG_IGN:  # as under nohup
            signal.signal(number, _stop)
    # What is imported stays to the end, so the collector need not look at it again.
    gc.freeze()
    # Invoke copies every task's flags several times over before it parses one word.
    tasks = {task.name.replace("_", "-"): task for task in (*TASKS, *extra_tasks)}
    is_named = tasks.keys() & sys.argv[1:2]
    namespace = Collection(*(t for name, t in tasks.items() if name in sys.argv or not is_named))
    typed = console.own_name()
    program = _Program(__version__, namespace, "tfsherpa", typed, binary_names=[typed])
    try:
        program.run(sys.argv)
        sys.stdout.flush()
    except console.Stopped as stopped:
        console.tell(f"\nStopped. {stopped.advice}")
        sys.exit(128 + stopped.number)
    except BrokenPipeError:
        os._exit(128 + signal.SIGPIPE)  # a normal exit would try the pipe again
    except OSError as error:
        place = f": {error.filename}" if error.filename else "."
        _fail(Failure(f"{error.strerror or error}{place}", "Correct that and try again."))
    except SherpaError as error:
        _fail(error)
    sys.exit(0)


def _fail(error: SherpaError) -> NoReturn:
    try:
        console.show_error(error, as_json="--json" in split_at_dashes()[0])
        sys.stdout.flush()
    except OSError:  # the error is that stdout cannot be written, and a normal exit would try again
        os._exit(error.status)
    explaining.advise(error)
    sys.exit(error.status)
