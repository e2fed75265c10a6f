"""How far a project's day has given way, for each package."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from datetime import date, timedelta

# In steps, since today's numpy seldom works with the scipy of years ago. After these, any day does.
_STEPS = (timedelta(days=365), timedelta(days=3 * 365))
_ANY_DAY = len(_STEPS) + 1
# With more packages than this that were not there yet, the day is given up.
_MOST_LATE = 15


def end_of(day: object) -> str:
    """uv would take a bare day in the machine's own time zone."""
    return f"{day}T23:59:59Z"


def soon_after(day: str) -> str:
    """Returns the day of the first step."""
    return str(date.fromisoformat(day) + _STEPS[0])


@dataclass
class Lateness:
    """The packages that may be later than the day."""

    _steps: Counter[str] = field(default_factory=Counter)

    @property
    def is_widespread(self) -> bool:
        return len(self._steps) > _MOST_LATE

    def step(self, names: Iterable[str]) -> bool:
        """Lets these be later than so far. Returns whether that changes anything."""
        held = [name for name in names if self._steps[name] < _ANY_DAY]
        self._steps.update(held)
        return bool(held)

    def flags(self, day: str, pinned: Iterable[str]) -> Iterator[str]:
        """Yields uv's flags. The day has nothing to say of a version that is fixed."""
        steps = {**self._steps, **dict.fromkeys(pinned, _ANY_DAY)}
        for name in sorted(steps.keys() - {"pip"}):
            limit = "false"
            if steps[name] < _ANY_DAY:
                limit = end_of(date.fromisoformat(day) + _STEPS[steps[name] - 1])
            yield f"--exclude-newer-package={name}={limit}"
