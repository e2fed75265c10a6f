"""Passes the scheduler's signals on to a job's command, once each, through the shells around it."""

import os
import signal
import stat
import subprocess
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

RELAYED = (
    *(signal.SIGHUP, signal.SIGINT, signal.SIGQUIT, signal.SIGTERM, signal.SIGUSR1),
    *(signal.SIGUSR2, signal.SIGALRM, signal.SIGURG, signal.SIGXCPU),
)
# Seconds after a signal in which a command's end is taken for its answer to it.
ANSWER_TIME = 15 * 60
# Only a process that passes every signal on catches this one.
_MARK = signal.SIGRTMIN + 3
_LAUNCHERS = ("srun", "qrsh", "pbsdsh", "blaunch")
# Seconds: for a signal to all of a job's processes to reach them, and for it to come by two ways.
_SPREAD, _ECHO = 0.2, 3


@dataclass(frozen=True)
class Process:
    """One process, as /proc shows it."""

    pid: int
    parent: int
    name: str
    # A bit for each signal: those that it has a handler for, and those that wait.
    caught: int
    pending: int
    memory: int

    def catches(self, number: int) -> bool:
        # A shell catches Ctrl-C by itself, and then only waits for its command.
        is_waiting = number == signal.SIGINT and self.name in ("bash", "sh", "dash")
        return bool(self.caught >> (number - 1) & 1) and not is_waiting


def _read(pid: int) -> Process | None:
    try:
        lines = Path(f"/proc/{pid}/status").read_text(errors="replace").splitlines()
        row = {name: value.strip() for name, _, value in (line.partition(":") for line in lines)}
        masks = (int(row[name], 16) for name in ("SigCgt", "ShdPnd"))
        memory = int(row.get("VmRSS", "0").split()[0]) << 10
        found = Process(pid, int(row["PPid"]), row["Name"], next(masks), next(masks), memory)
    except (OSError, KeyError):  # it ended meanwhile
        return None
    return None if row["State"].startswith("Z") else found


def processes() -> dict[int, Process]:
    """Returns this node's live processes, by id."""
    found = (_read(int(entry)) for entry in os.listdir("/proc") if entry.isdecimal())
    return {process.pid: process for process in found if process}


def family(roots: Iterable[int], table: Mapping[int, Process]) -> list[Process]:
    """Returns these processes and all below them."""
    found, level = dict[int, Process](), set(roots) & table.keys()
    while level:
        found |= {pid: table[pid] for pid in level}
        level = {p.pid for p in table.values() if p.parent in level} - found.keys()
    return list(found.values())


def _catching(process: Process, number: int, table: Mapping[int, Process]) -> Iterator[Process]:
    if process.catches(number):
        yield process
        return
    for child in (other for other in table.values() if other.parent == process.pid):
        yield from _catching(child, number, table)


def deliver(root: int, number: int) -> None:
    """Signals the topmost processes that have a handler, since a shell without one would die.

    Where none has, all get it.
    """
    table = processes()
    catching = list(_catching(table[root], number, table)) if root in table else []
    send(catching or family([root], table), number)


def send(receivers: Iterable[Process], number: int) -> None:
    """Signals those that are still there."""
    for process in receivers:
        with suppress(OSError):
            os.kill(process.pid, number)


def files_being_written(members: Iterable[Process]) -> set[str]:
    """Returns the ordinary files that these processes have open for writing."""
    found = set()
    for process in members:
        with suppress(OSError):
            for link in Path(f"/proc/{process.pid}/fd").iterdir():
                # A link's own mode says how the file was opened.
                if link.lstat().st_mode & stat.S_IWUSR and link.is_file():
                    found.add(os.readlink(link))
    return {path for path in found if not path.startswith(("/dev/", "/memfd:", "/proc/"))}


def is_handled(root: int, number: int) -> bool:
    """Whether the user's own code has a handler, and not only what passes signals on to it."""
    members = family([root], processes())
    if any(process.catches(_MARK) for process in members):
        members = [p for p in members if not (p.catches(_MARK) or p.name in _LAUNCHERS)]
    return any(process.catches(number) for process in members)


class Inbox:
    """The signals that this process gets.

    Some schedulers signal only us, and others every process of the job. A witness, which stands
    where the command does and lets signals wait, shows which it was.
    """

    def __init__(self, *, own_session: bool = False) -> None:
        self._own_session, self._arrived = own_session, list[int]()
        self._seen: dict[int, float] = {}
        signal.signal(_MARK, lambda *_: None)
        for number in RELAYED:
            signal.signal(number, lambda number, _: self._arrived.append(number))
        self.witness = self._start_witness()

    def _start_witness(self) -> subprocess.Popen[bytes]:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, RELAYED)
        try:
            # It ends with its pipe, and so with us.
            return subprocess.Popen(
                ["/bin/cat"], stdin=subprocess.PIPE, start_new_session=self._own_session
            )
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)

    def add(self, number: int) -> None:
        """For a signal that came by another way."""
        self._arrived.append(number)

    def take(self) -> dict[int, bool]:
        """Returns each new signal, and whether the command still needs to be sent it."""
        if not self._arrived:
            return {}
        time.sleep(_SPREAD)
        numbers = [self._arrived.pop(0) for _ in range(len(self._arrived))]
        witness, now = _read(self.witness.pid), time.monotonic()
        if pending := witness.pending if witness else 0:
            self.witness.communicate()
            self.witness = self._start_witness()
        new = [number for number in numbers if now - self._seen.get(number, -_ECHO) >= _ECHO]
        self._seen |= dict.fromkeys(new, now)
        return {number: not pending >> (number - 1) & 1 for number in new}
