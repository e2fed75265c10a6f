"""On each further node of a build: distccd behind mutual TLS, until the first node is done."""

import os
import socket
import sys
from pathlib import Path

from tfsherpa.base.processes import capture, stream
from tfsherpa.cluster.team import Board
from tfsherpa.host import allocation


def serve(board: Board, number: int) -> str:
    """Returns why it could not go on."""
    board.leave_with_the_first_node()
    orders = board.read("orders") or {}
    env = {**orders["env"], "TMPDIR": str(allocation.find_scratch(os.environ))}
    if capture([orders["gcc"], "-dumpversion"], env=env, timeout=60).out != orders["version"]:
        return f"{orders['gcc']} is missing there, or is another version."
    cpus = min(orders["cpus"][str(number)], len(os.sched_getaffinity(0)))
    memory = allocation.memory({**os.environ, allocation.MEMORY_VARIABLE: orders["memory"]})
    # A few more than the CPUs, since a place is also taken while its file is preprocessed.
    slots = max(1, min(cpus + 1 + cpus // 8, memory // orders["memory_per_job"]))
    with socket.create_server(("", 0)) as finder:
        port = finder.getsockname()[1]
    listen = f"OPENSSL-LISTEN:{port},pf=ip4,reuseaddr,fork,nodelay,backlog=128,{orders['tls']}"
    said, ready = "", f"ready-{number}"

    def on_line(line: str) -> None:
        nonlocal said
        said = line
        if " listening on " in line and not (board.root / f"{ready}.json").exists():
            address = {"host": socket.gethostname(), "port": port}
            board.post(ready, {**address, "slots": slots, "cpus": cpus})

    daemon = f"EXEC:{orders['distccd']} --inetd --log-stderr --nice=0"
    stream([orders["socat"], "-d", "-d", listen, daemon], cwd=Path("/"), env=env, on_line=on_line)
    return said


if __name__ == "__main__":
    sys.exit(serve(Board(Path(sys.argv[1])), int(sys.argv[2])))
