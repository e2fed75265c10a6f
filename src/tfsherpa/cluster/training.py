"""The command of a job with several workers: it starts them, and shows their output as one log."""

import os
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

from tfsherpa.cluster import schedulers, signals
from tfsherpa.cluster.dialect import Node
from tfsherpa.cluster.team import POLL_INTERVAL, START_PATIENCE, Board, Member, team

_LINES_SHOWN = 30


class _Logs:
    """Copies each worker's new lines to ours, with its number in front."""

    def __init__(self, board: Board, workers: int) -> None:
        self._board, self._positions = board, [0] * workers
        self.last_lines: list[list[bytes]] = [[] for _ in range(workers)]

    def pass_on(self) -> None:
        for number, position in enumerate(self._positions):
            # Opened afresh each time, or NFS would not show what is new.
            with (self._board.root / f"worker-{number}.log").open("rb") as log:
                log.seek(position)
                for line in filter(lambda line: line.endswith(b"\n"), log):
                    self._positions[number] += len(line)
                    self.last_lines[number] = [*self.last_lines[number][1 - _LINES_SHOWN :], line]
                    sys.stdout.buffer.write(b"[%d] %s" % (number, line))
        sys.stdout.flush()


def share_out(nodes: Sequence[Node], asked: int, each: int, cpus: int) -> list[int]:
    """Returns each node's number of tasks. Grid Engine decides by itself how many nodes we get."""
    if len(nodes) == asked:
        return [each] * asked
    counts, left = [], asked * each
    for node in nodes:
        counts.append(min(left, node.cpus // cpus))
        left -= counts[-1]
    return counts


def _first_failure(board: Board, members: list[Member], homes: list[int]) -> tuple[int, int] | None:
    """Returns the worker that failed first and its status, or (0, 0) once all have succeeded."""
    gone = {member.number for member in members if member.has_ended.is_set()}
    ended = {n: end for n in range(len(homes)) if (end := board.read(f"ended-{n}"))}
    failed = [(end["time"], n, end["status"]) for n, end in ended.items() if end["status"]]
    if failed:
        return min(failed)[1:]
    for number, home in enumerate(homes):
        # Its last file may take a moment to cross the file system.
        if home in gone and number not in ended:
            time.sleep(5)
            if not board.read(f"ended-{number}"):
                return number, 1
    return (0, 0) if len(ended) == len(homes) else None


def _wait(board: Board, members: list[Member], homes: list[int], logs: _Logs) -> tuple[int, int]:
    """Passes on the logs and our signals, and returns what `_first_failure` finds."""
    inbox, sent, answer_by = signals.Inbox(), list[int](), 0.0
    deadline = time.monotonic() + START_PATIENCE
    while True:
        if new := list(inbox.take()):
            board.post("signals", {"numbers": (sent := [*sent, *new])})
            answer_by = time.monotonic() + signals.ANSWER_TIME
        logs.pass_on()
        # After a signal, a worker that ends must not cut short the checkpoints of the others.
        is_saving = time.monotonic() < answer_by and not all(m.has_ended.is_set() for m in members)
        if not is_saving and (outcome := _first_failure(board, members, homes)):
            return outcome
        if time.monotonic() > deadline:
            if late := [
                homes.index(m.number) for m in members if not board.read(f"ready-{m.number}")
            ]:
                return late[0], 1
            deadline = float("inf")
        time.sleep(POLL_INTERVAL)


def train(folder: Path, asked: int, each: int, cpus: int, gpus: int, argv: Sequence[str]) -> int:
    """Returns the status of the first task that fails, which ends the others."""
    dialect, nodes = schedulers.allocation(os.environ) or (None, [Node("this node", each * cpus)])
    counts = share_out(nodes, asked, each, cpus)
    if sum(counts) < asked * each:
        given = ", ".join(f"{node.cpus} CPUs on {node.name}" for node in nodes)
        print(f"error: {asked * each} tasks of {cpus} CPUs do not fit in {given}.")
        return 1
    homes = [number for number, count in enumerate(counts) for _ in range(count)]
    orders = {
        "argv": argv,
        "cwd": os.getcwd(),
        "env": dict(os.environ),
        "homes": homes,
        "gpus": gpus,
    }
    used = {number: nodes[number] for number in homes}
    with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as name:
        board = Board(Path(name))
        logs = _Logs(board, len(homes))
        for number in range(len(homes)):
            (board.root / f"worker-{number}.log").touch()
        with team(board, dialect, used, "tfsherpa.cluster.training_node", orders) as members:
            worker, status = _wait(board, members, homes, logs)
            logs.pass_on()
            member = next(member for member in members if member.number == homes[worker])
            if status:
                how = (
                    f"failed with status {status}" if board.read(f"ended-{worker}") else "was lost"
                )
                print(f"Worker {worker}, on {member.node.name}, {how}. Its last lines:")
                said = b"".join(logs.last_lines[worker]).decode(errors="replace")
                print(said.rstrip() or member.last_words, flush=True)
    return status


if __name__ == "__main__":
    nodes_asked, on_each, cpus_each, gpus_each = map(int, sys.argv[2:6])
    sys.exit(train(Path(sys.argv[1]), nodes_asked, on_each, cpus_each, gpus_each, sys.argv[6:]))
