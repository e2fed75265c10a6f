"""One job request, and what every scheduler's dialect must offer for it."""

import re
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Literal

from tfsherpa.base.errors import Failure, Refusal
from tfsherpa.base.processes import Captured, capture
from tfsherpa.base.units import MIB, Walltime
from tfsherpa.catalog.sites import JobRules
from tfsherpa.cluster.sweeps import Sweep

TIMEOUT = 60


@dataclass(frozen=True, kw_only=True)
class JobRequest:
    """What a job asks for, in terms that every scheduler has."""

    name: str
    walltime: Walltime
    gpus: int = 0
    cpus: int | None = None
    memory: int | None = None
    account: str | None = None
    queue: str | None = None
    qos: str | None = None
    constraint: str | None = None
    gpu_type: str | None = None
    # The user's own, each perhaps with its value after a space.
    scheduler_flag: tuple[str, ...] = ()
    # The GPUs, the CPUs and the memory are for each node.
    nodes: int = 1
    array: Sweep | None = None

    @property
    def own_words(self) -> list[str]:
        """They go on the command line, which needs no quoting and beats a directive."""
        pairs = (re.fullmatch(r"(?s)(--?[\w-]+)\s+(.+)|(.*)", f) for f in self.scheduler_flag)
        return [word for pair in pairs if pair for word in pair.groups() if word]

    @property
    def memory_mb(self) -> int:
        return -(-(self.memory or 0) // MIB)


@dataclass(frozen=True)
class JobState:
    """What the scheduler says of a job."""

    phase: Literal["pending", "running", "ended"]
    # The scheduler's own words on why it waits, or how it ended.
    detail: str = ""


@dataclass(frozen=True)
class Node:
    """One node of the job that this process runs in."""

    name: str
    cpus: int
    # Its first line in the scheduler's list.
    place: int = 0


def counted(names: Iterable[str]) -> list[Node]:
    """Returns the nodes of a list that names each once for every CPU."""
    lines = list(names)
    return [Node(name, count, lines.index(name)) for name, count in Counter(lines).items()]


def merged(states: Iterable[tuple[str, JobState]]) -> dict[str, JobState]:
    """An array runs while any of its tasks does, and has ended when all have."""
    order = ("ended", "pending", "running")
    return dict(sorted(states, key=lambda pair: order.index(pair[1].phase)))


GONE = JobState("ended", "stopped before its command finished")


@dataclass(frozen=True)
class Dialect(ABC):
    """How to submit, watch and cancel jobs with one scheduler."""

    # Only submitting needs a site's own.
    rules: JobRules = JobRules()

    name: ClassVar[str]
    directive: ClassVar[str]
    submit_program: ClassVar[str]
    cancel_program: ClassVar[str]
    # Whether a job still runs when the one it waits for is cancelled before its start.
    outlives_cancelled_dependency: ClassVar[bool] = True
    # In a job: its id, and in an array the id that its tasks share and the task's own number.
    id_variable: ClassVar[str]
    array_id_variable: ClassVar[str] = ""
    task_variable: ClassVar[str]
    # Otherwise it counts an array's tasks from 1, and the job script looks the index up.
    takes_any_indexes: ClassVar[bool] = False

    @abstractmethod
    def resources(self, request: JobRequest) -> list[list[str]]:
        """Options that batch and interactive jobs share, each with its value."""

    @abstractmethod
    def batch_options(self, request: JobRequest, output: Path) -> list[list[str]]: ...

    @abstractmethod
    def array_options(self, name: str, sweep: Sweep) -> list[list[str]]: ...

    @abstractmethod
    def task_id(self, job: str, number: int) -> str:
        """Returns the name of one task of an array, for `cancel`."""

    @abstractmethod
    def submit_argv(self, script: Path, after: str | None, own: Sequence[str] = ()) -> list[str]:
        """`after`: a job that must have ended, in whatever way, before this one starts."""

    @abstractmethod
    def allocation(self, environ: Mapping[str, str]) -> list[Node]:
        """Returns the nodes of the job that we are in, this one first."""

    @abstractmethod
    def launch_argv(self, node: Node, script: Path) -> list[str]:
        """Returns the command that runs a script on another node of the job."""

    @abstractmethod
    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]: ...

    @abstractmethod
    def states(self, ids: Sequence[str]) -> dict[str, JobState] | None:
        """With one question for all. Forgotten jobs are left out; None if there is no answer."""

    @abstractmethod
    def queues(self) -> list[str]: ...

    def directives(self, request: JobRequest, output: Path) -> list[str]:
        array = self.array_options(request.name, request.array) if request.array else []
        options = (*self.batch_options(request, output), *array, *self.resources(request))
        return [" ".join((self.directive, *option)) for option in options]

    def resource_words(self, request: JobRequest) -> list[str]:
        words = (word for option in self.resources(request) for word in option)
        return [*words, *request.own_words]

    def lacks(self, flag: str) -> Refusal:
        """Returns the error for a flag that this scheduler has no word for."""
        cause = f"{flag} has no meaning for the scheduler {self.name}."
        return Refusal(cause, "Give what your site asks for with --scheduler-flag.")

    def id_in(self, answer: str) -> str | None:
        """Sites print banners and warnings ahead of the id."""
        found = re.match(r"\d[^;\s]*", answer.strip().rpartition("\n")[2])
        return found[0] if found else None

    def submit(self, script: Path, after: str | None, own: Sequence[str] = ()) -> str:
        fix = "Check --account, --queue and the sizes against the cluster's rules."
        answer = _checked(self.submit_argv(script, after, own), self.submit_program, "take", fix)
        if not (number := self.id_in(answer.out)):
            cause = f"{self.submit_program} gave no job id: {answer.out.strip()}"
            raise Failure(cause, "Look in the queue before you submit again.")
        return number

    def still_there(self, ids: Sequence[str]) -> list[str]:
        """Those that wait or run; all of them if the scheduler does not answer."""
        states = self.states(ids) if ids else {}
        return [job for job in ids if states is None or states.get(job, GONE).phase != "ended"]

    def cancel(self, ids: Sequence[str]) -> None:
        # Last first, or each would start as the one before it goes.
        _checked(
            [self.cancel_program, *reversed(ids)], self.cancel_program, "cancel", "See `status`."
        )


def _checked(argv: list[str], program: str, verb: str, fix: str) -> Captured:
    if (answer := capture(argv, timeout=TIMEOUT)).status:
        raise Failure(
            f"{program} did not {verb} the job.\n{(answer.err or answer.out).strip()}", fix
        )
    return answer
