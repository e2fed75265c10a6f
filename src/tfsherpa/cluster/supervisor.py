"""The first process of a batch job. It runs the command, passes signals on, and records the run."""

import json
import os
import re
import resource
import select
import signal
import subprocess
import sys
import time
from bisect import insort
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import asdict, dataclass
from operator import itemgetter
from pathlib import Path

from tfsherpa.base.files import write_record, write_whole
from tfsherpa.base.secrets import concealed
from tfsherpa.cluster import signals
from tfsherpa.cluster.job_folder import OUT_OF_TIME, STARTED_VARIABLE, JobFolder, Run
from tfsherpa.cluster.sweeps import INDEX_VARIABLE

# Seconds: between looks at the signals, at the memory, and between records.
_TICK, _SAMPLE, _RECORD = 0.05, 5, 60
_BETWEEN_TRIES = 0.3
_ERROR = re.compile(r"(?i)(error|exception)\b.*:|\bfatal\b|not found|no such file|\bkilled\b")
_LISTEN = 'for s; do trap "kill -$s $0" "$s"; done; echo; while read -r || (($? > 128)); do :; done'


@dataclass(frozen=True, kw_only=True)
class Orders:
    """What the job's script tells the supervisor."""

    folder: str
    is_array: bool = False
    walltime: int | None = None
    # In a chain: the seconds before the walltime's end at which the command is warned.
    margin: int = 0
    # Whether the command starts job steps, which Slurm signals by itself.
    has_steps: bool = False


class _Watch:
    """Looks after the command while it runs."""

    def __init__(self, orders: Orders, index: int | None, inbox: signals.Inbox, pid: int) -> None:
        self._orders, self._index, self._inbox, self._pid = orders, index, inbox, pid
        self._started = int(os.environ[STARTED_VARIABLE])
        self._members: list[signals.Process] = []
        self._peak, self._sampled, self._recorded = 0, 0.0, -float(_RECORD)
        self._signalled: float | None = None
        self._warning: int | None = None
        # Such as logs.
        self._always_open: set[str] = set()
        end, margin = orders.walltime or 0, orders.margin
        steps = {1: self._warn, 0.4: self._stop, 0.15: self._kill} if margin else {}
        self._agenda = [(end - share * margin, step) for share, step in steps.items()]
        # A scheduler that kills without a word leaves only this record to tell why.
        self._agenda += [(end - 2, self.record)] * bool(end)
        self._agenda.sort(key=itemgetter(0))

    @property
    def seconds(self) -> float:
        return time.time() - self._started

    @property
    def is_warned(self) -> bool:
        return self._warning is not None

    @property
    def is_signalled(self) -> bool:
        return self._signalled is not None and self.seconds - self._signalled < signals.ANSWER_TIME

    def look(self) -> None:
        for number, is_needed in self._inbox.take().items():
            self._signalled = self.seconds
            if is_needed:
                self._deliver(number)
        while self._agenda and self.seconds >= self._agenda[0][0]:
            self._agenda.pop(0)[1]()
        if self.seconds - self._sampled > min(_SAMPLE, self.seconds / 10):
            self._sample()
        if self.seconds - self._recorded > min(_RECORD, max(2, self.seconds / 4)):
            self.record()

    def _sample(self) -> list[signals.Process]:
        """Returns the command's processes, with those whose shell a signal has ended."""
        orphans = self._members if self.is_signalled or self.is_warned else []
        roots = (self._pid, *(process.pid for process in orphans))
        self._members, self._sampled = signals.family(roots, signals.processes()), self.seconds
        self._peak = max(self._peak, sum(process.memory for process in self._members))
        return self._members

    def _deliver(self, number: int) -> None:
        members = {process.pid: process for process in self._sample()}
        for top in (pid for pid, process in members.items() if process.parent not in members):
            signals.deliver(top, number)

    def wait_for_the_rest(self) -> None:
        """A script's shell may die of a signal while its Python still saves a checkpoint."""
        while (self.is_signalled or self.is_warned) and self._sample():
            self.look()
            time.sleep(5 * _TICK)

    def _warn(self) -> None:
        """A command with no handler would only die sooner, and so is left to run."""
        self._always_open = signals.files_being_written(self._sample())
        handled = (n for n in (signal.SIGUSR1, signal.SIGTERM) if signals.is_handled(self._pid, n))
        if not self.is_signalled and (number := next(handled, None)):
            _say(
                f"Time is nearly up. Sending {number.name}, so that the command can save its work."
            )
            self._warning = number
            self._deliver(number)

    def _stop(self) -> None:
        """Not in the middle of a checkpoint, which would leave the next job a damaged file."""
        if self._warning == signal.SIGTERM:
            return
        signals.send(members := self._sample(), signal.SIGSTOP)
        if signals.files_being_written(members) - self._always_open:
            insort(self._agenda, (self.seconds + _BETWEEN_TRIES, self._stop), key=itemgetter(0))
        else:
            _say("Time is up. Stopping the command with SIGTERM.")
            self._warning = signal.SIGTERM
            self._deliver(signal.SIGTERM)
        signals.send(members, signal.SIGCONT)

    def _kill(self) -> None:
        self._warning = signal.SIGTERM
        signals.send(self._sample(), signal.SIGKILL)

    def record(self, status: int | None = None, last_line: str = "") -> None:
        largest = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss << 10
        run = Run(
            node=os.environ.get("SLURMD_NODENAME") or os.uname().nodename,
            seconds=int(self.seconds),
            memory=max(self._peak, largest),
            status=status,
            last_line=last_line,
        )
        folder, self._recorded = JobFolder(Path(self._orders.folder)), self.seconds
        with suppress(OSError):  # a full disk must not end the command
            write_record(folder.run_file(self._index), asdict(run))
            # The job may have been taken for ended, and then been queued again.
            folder.ending.unlink(missing_ok=True)


def _say(line: str) -> None:
    with suppress(OSError):
        print(f"tfsherpa: {line}", flush=True)


@contextmanager
def _listening() -> Iterator[None]:
    """Without B: or --batch, Slurm signals only a job's steps. So one step tells us."""
    kept = ("PATH", "LD_LIBRARY_PATH", "SLURM_CONF", "SLURM_CONF_SERVER", "SLURM_JOB_ID")
    env = {name: os.environ[name] for name in kept if name in os.environ} | {"SLURM_OVERLAP": "1"}
    place = ("--nodes=1", "--ntasks=1", f"--nodelist={os.environ['SLURMD_NODENAME']}")
    small = ("--cpus-per-task=1", "--mem=0", "--gres=none", "--mpi=none", "--job-name=signals")
    numbers = map(str, map(int, signals.RELAYED))
    argv = ["srun", *place, *small, "/bin/bash", "-c", _LISTEN, str(os.getpid()), *numbers]
    pipe, step = subprocess.PIPE, None
    with suppress(OSError):
        step = subprocess.Popen(argv, env=env, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        assert step.stdout
        select.select([step.stdout], [], [], 5)
    yield
    if step:
        with suppress(subprocess.TimeoutExpired):
            step.communicate(timeout=2)


def _last_line(path: str) -> str:
    """Returns the last line that looks like an error, or else the last one."""
    try:
        with open(path, "rb") as log:
            log.seek(max(0, log.seek(0, os.SEEK_END) - (1 << 13)))
            lines = [line.strip() for line in log.read().decode(errors="replace").splitlines()]
    except OSError:
        return ""
    lines = [line for line in lines if line][-20:]
    line = next(filter(_ERROR.search, reversed(lines)), "".join(lines[-1:]))
    return concealed("".join(filter(str.isprintable, line)))[:300]


def supervise(orders: Orders, log: str, errors: str, command: str, afterwards: str) -> int:
    """Runs two lines of bash: the command, and then one that gets its status as $1."""
    folder = JobFolder(Path(orders.folder))
    index = int(os.environ[INDEX_VARIABLE]) if orders.is_array else None
    folder.status_file_of(index).unlink(missing_ok=True)
    # As the job got it, since Python adds a locale to its own.
    entries = Path("/proc/self/environ").read_bytes().split(b"\0")
    env = {name: value for name, _, value in (entry.partition(b"=") for entry in entries) if name}
    inbox = signals.Inbox()
    with ExitStack() as stack:
        if "SLURMD_NODENAME" in os.environ and not orders.has_steps:
            stack.enter_context(_listening())
        stderr = stack.enter_context(open(errors, "ab")) if errors else None
        child = subprocess.Popen(["/bin/bash", "-c", command], env=env, stderr=stderr)
        watch = _Watch(orders, index, inbox, child.pid)
        while child.poll() is None:
            watch.look()
            time.sleep(_TICK)
        time.sleep(10 * _TICK if child.returncode < 0 else 0)  # its signal may be ours too
        watch.look()
        watch.wait_for_the_rest()
    status = 128 - child.returncode if child.returncode < 0 else child.returncode
    if orders.margin and (watch.is_warned or watch.is_signalled):
        status = OUT_OF_TIME  # also after 0, with which a command may leave once it has saved
    watch.record(status, _last_line(errors or log) if status else "")
    # Otherwise only the scheduler knows why it ended, and whether it starts again.
    is_its_own_end = not (watch.is_signalled or status == 128 + signal.SIGKILL)
    if afterwards and (is_its_own_end or orders.margin):
        subprocess.run(["/bin/bash", "-c", afterwards, "bash", str(status)], env=env, check=False)
    if is_its_own_end:
        write_whole(folder.status_file_of(index), f"{status}\n")
    # To Grid Engine, 99 and 100 are orders to queue the job again.
    return 1 if status in (99, 100) else status


if __name__ == "__main__" and sys.argv[1:] != ["--try"]:
    sys.exit(supervise(Orders(**json.loads(sys.argv[1])), *sys.argv[2:]))
