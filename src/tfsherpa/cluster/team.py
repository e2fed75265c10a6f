"""Runs one of our modules on several nodes of a job. They talk through files in a private folder.

However the first node's process ends, the others end within a minute.
"""

import itertools
import json
import os
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import tfsherpa
from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove, write_whole
from tfsherpa.base.processes import stream
from tfsherpa.cluster.dialect import Dialect, Node
from tfsherpa.cluster.scripts import bash_command
from tfsherpa.host.files import text_of

POLL_INTERVAL = 0.2
# Seconds: between signs of life, without any, and for the nodes to start and to end.
_BEAT, _SILENCE, START_PATIENCE, _END_PATIENCE = 2, 60, 180, 10
_START = "import runpy, sys; sys.path.insert(0, sys.argv.pop(1)); "
_START += "runpy.run_module(sys.argv.pop(1), run_name='__main__')"


def module_argv(module: str, *words: object) -> list[str]:
    """Returns the command for a module of ours, which needs no variable and is moved by none."""
    root = str(Path(tfsherpa.__file__).parents[1])
    return [sys.executable, "-I", "-c", _START, root, module, *map(str, words)]


@dataclass(frozen=True)
class Board:
    """The folder, as any node sees it."""

    root: Path

    def post(self, name: str, fields: Mapping[str, Any]) -> None:
        write_whole(self.root / f"{name}.json", json.dumps(fields, default=str))

    def read(self, name: str) -> dict[str, Any] | None:
        # Listing the folder makes NFS drop what it remembers of a missing file.
        is_there = (path := self.root / f"{name}.json") in self.root.glob("*.json")
        return json.loads(text_of(path) or "null") if is_there else None

    def leave_with_the_first_node(self) -> None:
        """Ends this process, and so all that it has started, when the signs of life stop."""

        def watch() -> None:
            last, changed = None, time.monotonic()
            while (beat := self.read("alive")) and time.monotonic() - changed < _SILENCE:
                last, changed = beat, changed if beat == last else time.monotonic()
                time.sleep(2 * POLL_INTERVAL)
            os._exit(0)

        threading.Thread(target=watch, daemon=True).start()


@dataclass
class Member:
    """The program on one node, as the first node sees it."""

    number: int
    node: Node
    has_ended: threading.Event = field(default_factory=threading.Event)
    last_lines: deque[str] = field(default_factory=lambda: deque(maxlen=4))

    @property
    def last_words(self) -> str:
        return " ".join(" ".join(self.last_lines).split())[:400] or "It said nothing."

    def follow(self, argv: Sequence[str]) -> None:
        try:
            stream(argv, cwd=Path("/"), env=os.environ, on_line=self.last_lines.append)
        except Failure as failure:
            self.last_lines.append(failure.problems[0].cause)
        finally:
            self.has_ended.set()


@contextmanager
def team(
    board: Board,
    dialect: Dialect | None,
    nodes: Mapping[int, Node],
    module: str,
    orders: Mapping[str, Any],
) -> Iterator[list[Member]]:
    """Starts the module on each node, with the folder and the node's number. Ours is number 0."""
    members, is_over = [Member(*pair) for pair in nodes.items()], threading.Event()

    def beat() -> None:
        for count in itertools.count(1):
            if is_over.wait(_BEAT):
                return
            with suppress(OSError):  # a full disk may pass before the others give up
                board.post("alive", {"beat": count})

    heart = threading.Thread(target=beat, daemon=True)
    board.post("orders", orders)
    board.post("alive", {"beat": 0})
    heart.start()
    try:
        for member in members:
            argv = module_argv(module, board.root, member.number)
            if member.number and dialect:
                # A script, since the schedulers disagree on quoting and on the environment.
                script = board.root / f"node-{member.number}.sh"
                write_whole(script, f"#!/bin/bash\nexec {bash_command(argv)}\n", executable=True)
                argv = dialect.launch_argv(member.node, script)
            threading.Thread(target=member.follow, args=[argv], daemon=True).start()
        yield members
    finally:
        is_over.set()
        heart.join()
        remove(board.root / "alive.json")
        deadline = time.monotonic() + _END_PATIENCE
        for member in members:
            member.has_ended.wait(max(0, deadline - time.monotonic()))
