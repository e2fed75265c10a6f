"""The value of --array: the indexes of a sweep's tasks."""

import re
from itertools import groupby
from typing import Self

MOST_TASKS = 10_000
# In each task, whatever the scheduler calls its own.
INDEX_VARIABLE = "TFSHERPA_INDEX"
_PART = re.compile(r"(\d{1,7})(?:-(\d{1,7})(?::([1-9]\d{0,6}))?)?", re.ASCII)
_EXPECTED = f"up to {MOST_TASKS:,} indexes such as 0-9, 1,4,7 or 0-90:10, with %2 for two at a time"


class Sweep(str):
    """As Slurm writes it."""

    indexes: tuple[int, ...]
    at_once: int | None

    @classmethod
    def parse(cls, text: str) -> Self:
        listed, has_limit, limit = re.sub(r"\s*([-,:%])\s*", r"\1", text.strip()).partition("%")
        indexes: set[int] = set()
        for part in map(_PART.fullmatch, listed.split(",")):
            span = part and range(int(part[1]), int(part[2] or part[1]) + 1, int(part[3] or 1))
            if not span or len(span) + len(indexes) > MOST_TASKS:
                raise ValueError(_EXPECTED)
            indexes.update(span)
        if has_limit and not re.fullmatch(r"[1-9][0-9]{0,6}", limit):
            raise ValueError(_EXPECTED)
        sweep = cls(text)
        sweep.indexes, sweep.at_once = tuple(sorted(indexes)), int(limit) if limit else None
        return sweep


def as_ranges(indexes: tuple[int, ...] | list[int]) -> str:
    """Returns sorted indexes as in 0-3,7."""
    runs = ([i for _, i in run] for _, run in groupby(enumerate(indexes), lambda p: p[1] - p[0]))
    return ",".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in runs)
