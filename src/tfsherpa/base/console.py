"""The one place that prints: results to stdout, all else to stderr."""

import json
import os
import sys
import textwrap
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from tfsherpa.base.errors import Problem, Refusal, SherpaError
from tfsherpa.base.files import SCHEMA
from tfsherpa.base.secrets import hider


class Stopped(BaseException):
    """A signal to end. Not KeyboardInterrupt, which Invoke turns into a silent status 1."""

    advice = "Run the same command again to go on from here."

    def __init__(self, number: int) -> None:
        self.number = number


def open_streams() -> None:
    """Opens standard streams that are closed, so that no file of ours takes their place."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            descriptor = os.open(os.devnull, os.O_RDWR)
            os.set_inheritable(descriptor, True)
            setattr(sys, name, os.fdopen(descriptor, mode, errors="backslashreplace"))


def program_name() -> str:
    """What the user typed to start us, for the commands that we suggest."""
    if launcher := os.environ.get("TFSHERPA_LAUNCHER"):
        return launcher
    name = Path(sys.argv[0]).name
    return name if name in ("invoke", "inv") else "tfsherpa"


def say(*lines: str) -> None:
    """Prints a result, on stdout."""
    # A path's stray bytes come out as they went in, whatever the locale.
    text = "".join(f"{line}\n" for line in lines)
    sys.stdout.buffer.write(text.encode(errors="surrogateescape"))
    sys.stdout.flush()


def relay(block: bytes, *, to_stdout: bool) -> None:
    """Passes on another program's output unchanged."""
    stream = sys.stdout if to_stdout else sys.stderr
    stream.buffer.write(block)
    stream.flush()


def tell(*lines: str) -> None:
    """Prints news for the user, on stderr. It may quote another program, or a mistyped word."""
    if not lines:
        return
    try:
        print(hider()("\n".join(lines)), file=sys.stderr, flush=True)
    except OSError as error:
        # A terminal that was closed, or a job's log on a full disk, must not end the work.
        if isinstance(error, BrokenPipeError):
            raise


def as_json(fields: Mapping[str, Any]) -> str:
    """Returns a task's JSON output."""
    return json.dumps({"schema": SCHEMA, **fields}, indent=2, default=str)


def problem_text(label: str, problem: Problem) -> str:
    """Returns a problem as it is printed: its cause, and below it the fix."""
    first, _, rest = problem.cause.partition("\n")
    details = "\n".join(filter(None, (rest, problem.fix)))
    return "\n".join(filter(None, (f"{label}: {first}", textwrap.indent(details, "  "))))


def show_error(error: SherpaError, *, with_json: bool) -> None:
    """Prints an error, and its JSON if that was asked for."""
    tell(*(problem_text("error", problem) for problem in error.problems))
    if isinstance(error, Refusal):
        tell("  Nothing was changed.")
    if with_json:
        errors = [{k: hider()(v) for k, v in vars(p).items()} for p in error.problems]
        say(as_json({"status": error.status, "errors": errors}))


def confirm(question: str, *, agreed: bool) -> bool:
    """Asks a question. With nobody to ask, the answer is no."""
    if agreed:
        tell(f"{question} Yes (--yes).")
        return True
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    print(f"{question} [y/N] ", end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
