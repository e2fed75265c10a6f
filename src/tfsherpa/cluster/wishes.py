"""What is asked of a job from several sides, and which side has the last word on each topic."""

import os
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tfsherpa.base.units import Walltime
from tfsherpa.catalog.sites import GpuCount
from tfsherpa.cluster.sweeps import Sweep

# No flag of ours sets these, and nothing else may: they change how a job is submitted or logged.
RESERVED = "reserved"
# The most tasks of an array at a time, where that is an option of its own.
AT_ONCE = "tasks at once"
_FLAG = re.compile(r"--?[A-Za-z]")


@dataclass(frozen=True)
class Wish:
    """One thing that is asked of a job."""

    # A field of `JobRequest`, or another name that rival wishes share. Empty ones add up.
    topic: str = ""
    # In our terms, where it can be told.
    value: Any = None
    # In the scheduler's words, to be passed on. With none, the dialect words the value itself.
    words: tuple[str, ...] = ()
    # The environment variable that it came from.
    variable: str = ""
    on_command_line: bool = False


def strongest(*sides: Sequence[Wish]) -> list[Wish]:
    """Returns each topic's wishes from the first side that has any. The first side's come last."""
    taken, kept = {RESERVED}, list[Wish]()
    for side in sides:
        own = [wish for wish in side if wish.topic not in taken]
        taken |= {wish.topic for wish in own if wish.topic}
        kept = [*(wish for wish in own if wish not in kept), *kept]
    return kept


def options_in(words: Iterable[str]) -> list[tuple[str, ...]]:
    """Groups a scheduler's words into options, each a flag with its values."""
    options: list[tuple[str, ...]] = []
    for word in words:
        if _FLAG.match(word) or not options:
            options.append((word,))
        else:
            options[-1] += (word,)
    return options


def resources_in(text: str) -> list[tuple[str, str, str]]:
    """Returns each name=value of a -l list, with its name and its value."""
    items = filter(None, re.split(r",\s*(?=[A-Za-z][\w.-]*(?:=|,|$))", text))
    return [(item, item.partition("=")[0].strip(), item.partition("=")[2]) for item in items]


def parsed(parse: Callable[[str], Any], text: str) -> Any:
    """Returns None for a value that we cannot read. The scheduler then has the say."""
    try:
        return parse(text)
    except (ValueError, OverflowError):
        return None


def gpu_count(text: str) -> int:
    """A share of a GPU, or a count that cannot be read, is still a GPU."""
    count = parsed(GpuCount.parse, text)
    return 1 if count is None else int(count)


def path_wish(topic: str, text: str, spellings: Mapping[str, str] | None = None) -> Wish:
    """`spellings` puts a scheduler's own words for the id, the index and the name into Slurm's."""
    for pattern, ours in (spellings or {}).items():
        text = re.sub(pattern, ours, text)
    # For a folder, Grid Engine and PBS name the file themselves.
    if topic != "directory" and (text.endswith("/") or os.path.isdir(text)):
        text = os.path.join(text, f"%x.{topic[0]}%j")
    return Wish(topic, Path(text))


def array_wish(text: str) -> Wish:
    """Raises ValueError for indexes that cannot be read."""
    try:
        return Wish("array", Sweep.parse(text))
    except ValueError as error:
        raise ValueError(f"the array {text!r} is not {error}") from None


def clock_time(text: str) -> Walltime:
    """Reads [[hours:]minutes:]seconds, as Grid Engine and PBS write it."""
    parts = [int(part or 0) for part in text.partition(".")[0].split(":")]
    return Walltime.parse(f"{sum(n * 60**place for place, n in enumerate(reversed(parts)))}s")
