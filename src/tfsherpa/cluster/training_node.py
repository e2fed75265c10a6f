"""On each node of a job with several workers: starts its tasks, with TF_CONFIG and their GPUs."""

import ctypes
import json
import os
import re
import socket
import sys
import time
from collections.abc import Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from tfsherpa.base import guardian
from tfsherpa.base.errors import Failure
from tfsherpa.base.processes import NOT_FOUND, stream
from tfsherpa.cluster import signals
from tfsherpa.cluster.team import POLL_INTERVAL, Board
from tfsherpa.host.files import text_of

# These describe a node, and so do not come from the first one.
_OWN = re.compile(
    r"(SLURMD?|PBS|LSB|SGE)_\w+|\w+_VISIBLE_DEVICES|GPU_DEVICE_ORDINAL|HOSTNAME|TMPDIR"
)
_SET_CHILD_SUBREAPER = 36
_GPU_VARIABLES = (
    "CUDA_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "GPU_DEVICE_ORDINAL",
)


def _reserve_port() -> socket.socket:
    """While it is bound, the kernel gives the port to no other job, yet gRPC may listen on it."""
    holder = socket.socket()
    holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
    holder.bind(("", 0))
    return holder


def gpu_variables(
    environ: Mapping[str, str], place: int, gpus: int, *, is_amd: bool
) -> dict[str, str]:
    """Returns the variables that give a node's task number `place` its own `gpus` of the job's."""
    in_order = [str(number) for number in range((place + 1) * gpus)]
    # Slurm sets ROCr's variable for any GPU, unless the site has told it the vendor.
    has_rocr = is_amd and environ.get("ROCR_VISIBLE_DEVICES")
    variables = {}
    for name in [name for name in _GPU_VARIABLES if environ.get(name)] or _GPU_VARIABLES[:1]:
        visible = environ[name].split(",") if environ.get(name) else in_order
        # HIP counts within those that ROCr leaves it.
        is_inner = has_rocr and name != "ROCR_VISIBLE_DEVICES"
        own = in_order[:gpus] if is_inner else visible[place * gpus : (place + 1) * gpus]
        variables[name] = ",".join(own)
    return variables if gpus else {}


def _addresses(board: Board, nodes: Sequence[int]) -> list[str]:
    addresses = []
    for node in nodes:
        while not (ready := board.read(f"ready-{node}")):
            time.sleep(POLL_INTERVAL)
        addresses += ready["addresses"]
    return addresses


def _run(board: Board, orders: Mapping[str, Any], worker: int, env: Mapping[str, str]) -> None:
    def write(line: str) -> None:
        # Closed each time, or NFS would keep it from the first node.
        with (board.root / f"worker-{worker}.log").open("a", encoding="utf-8") as log:
            log.write(line.removesuffix("\n") + "\n")

    try:
        status = stream(orders["argv"], cwd=Path(orders["cwd"]), env=env, on_line=write)
    except Failure as failure:
        write(failure.problems[0].cause)
        status = NOT_FOUND
    status = 128 - status if status < 0 else status
    board.post(f"ended-{worker}", {"status": status, "time": time.time()})


def _pass_on_signals(board: Board, inbox: signals.Inbox, tasks: Sequence[Future[None]]) -> None:
    """Gives each task the signals of the first node and of the scheduler, until all have ended."""
    seen = 0
    while not all(task.done() for task in tasks):
        posted = (board.read("signals") or {}).get("numbers", [])
        for number in posted[seen:]:
            inbox.add(number)
        seen = len(posted)
        for number in (number for number, is_needed in inbox.take().items() if is_needed):
            for child in (p for p in signals.processes().values() if p.parent == os.getpid()):
                is_guardian = guardian.__file__ in text_of(f"/proc/{child.pid}/cmdline")
                if not (is_guardian or child.pid == inbox.witness.pid):
                    signals.deliver(child.pid, number)
        time.sleep(POLL_INTERVAL)


def run_tasks(board: Board, number: int) -> None:
    """Runs the tasks that the orders give to this node."""
    inbox = signals.Inbox(own_session=True)
    # A worker whose shell a signal has ended is then still our child, and gets the next one.
    ctypes.CDLL(None).prctl(_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    board.leave_with_the_first_node()
    orders = board.read("orders") or {}
    workers = [worker for worker, home in enumerate(orders["homes"]) if home == number]
    holders = [_reserve_port() for _ in workers]
    own = [f"{socket.gethostname()}:{holder.getsockname()[1]}" for holder in holders]
    board.post(f"ready-{number}", {"addresses": own})
    addresses = _addresses(board, sorted(set(orders["homes"])))
    env = {name: value for name, value in orders["env"].items() if not _OWN.fullmatch(name)}
    env |= {name: value for name, value in os.environ.items() if _OWN.fullmatch(name)}
    # gRPC would otherwise look for the other workers through the site's proxy.
    hosts = dict.fromkeys(address.rpartition(":")[0] for address in addresses)
    for name in ("no_proxy", "no_grpc_proxy"):
        env[name] = ",".join(filter(None, (env.get(name), *hosts)))
    # A node with NVIDIA's GPUs may have AMD's driver too, for its processor's own graphics.
    is_amd = os.path.exists("/dev/kfd") and not os.path.exists("/dev/nvidiactl")
    with ThreadPoolExecutor(len(workers)) as pool:
        started = []
        for place, worker in enumerate(workers):
            config = {"cluster": {"worker": addresses}, "task": {"type": "worker", "index": worker}}
            more = gpu_variables(env, place, orders["gpus"], is_amd=is_amd)
            more["TF_CONFIG"] = json.dumps(config)
            started.append(pool.submit(_run, board, orders, worker, env | more))
        _pass_on_signals(board, inbox, started)
        for task in started:
            task.result()


if __name__ == "__main__":
    run_tasks(Board(Path(sys.argv[1])), int(sys.argv[2]))
