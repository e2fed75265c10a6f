"""IBM Spectrum LSF, from release 10.1."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from tfsherpa.base.processes import capture
from tfsherpa.cluster.dialect import TIMEOUT, Dialect, JobRequest, JobState, Node, counted, merged
from tfsherpa.cluster.sweeps import Sweep


class Lsf(Dialect):
    """LSF, through bsub, bjobs and blaunch."""

    name = "lsf"
    directive = "#BSUB"
    submit_program = "bsub"
    cancel_program = "bkill"
    id_variable = "LSB_JOBID"
    task_variable = "LSB_JOBINDEX"

    def resources(self, request: JobRequest) -> list[list[str]]:
        slots, minutes = request.cpus or 1, -(-request.walltime // 60)
        memory_mb = -(-request.memory_mb // (slots if self.rules.memory_per_slot else 1))
        needs = (
            request.constraint and f"select[{request.constraint}]",
            f"span[ptile={slots}]" if request.nodes > 1 else "span[hosts=1]",
            f"rusage[mem={memory_mb}MB]" if memory_mb else "",
        )
        model = f":gmodel={request.gpu_type}" if request.gpu_type else ""
        options = {
            "-P": request.account,
            "-q": request.queue,
            "-sla": request.qos,
            "-n": slots * request.nodes,
            "-W": f"{minutes // 60}:{minutes % 60:02}",
            "-R": " ".join(filter(None, needs)),
            "-gpu": request.gpus and f"num={request.gpus}{model}",
        }
        return [[flag, str(value)] for flag, value in options.items() if value]

    def directives(self, request: JobRequest, output: Path) -> list[str]:
        """No value has a quote in it."""
        parts = (line.split(" ", 2) for line in super().directives(request, output))
        return [f'{start} {flag} "{value}"' for start, flag, value in parts]

    def batch_options(self, request: JobRequest, output: Path) -> list[list[str]]:
        return [*([] if request.array else [["-J", request.name]]), ["-o", str(output)]]

    def array_options(self, name: str, sweep: Sweep) -> list[list[str]]:
        limit = f"%{sweep.at_once}" if sweep.at_once else ""
        return [["-J", f"{name}[1-{len(sweep.indexes)}]{limit}"]]

    def task_id(self, job: str, number: int) -> str:
        return f"{job}[{number}]"

    def submit_argv(self, script: Path, after: str | None, own: Sequence[str] = ()) -> list[str]:
        # It reads the directives only of a script on its standard input.
        waits = ["-w", f"ended({after})"] if after else []
        return ["sh", "-c", 'exec bsub "$@" <"$0"', str(script), *waits, *own]

    def id_in(self, answer: str) -> str | None:
        return next(iter(re.findall(r"Job <(\d+)>", answer)), None)

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        return ["bsub", "-Is", "-J", request.name, *self.resource_words(request), str(script)]

    def allocation(self, environ: Mapping[str, str]) -> list[Node]:
        pairs = re.findall(r"(\S+) +(\d+)", environ.get("LSB_MCPU_HOSTS", ""))
        return counted(name for name, slots in pairs for _ in range(int(slots)))

    def launch_argv(self, node: Node, script: Path) -> list[str]:
        return ["blaunch", "-n", node.name, str(script)]

    def states(self, ids: Sequence[str]) -> dict[str, JobState] | None:
        columns = "jobid stat pend_reason delimiter='|'"
        answer = capture(["bjobs", "-noheader", "-o", columns, *ids], timeout=TIMEOUT)
        if answer.status and not (answer.out or "not found" in answer.err):
            return None
        rows = (line.split("|", 2) for line in answer.out.splitlines() if line.count("|") >= 2)
        return merged((job, _state(state, reason)) for job, state, reason in rows if job in ids)

    def queues(self) -> list[str]:
        rows = capture(["bqueues", "-w"], timeout=TIMEOUT).out.splitlines()[1:]
        return [row.split()[0] for row in rows if row.strip()]


def _state(state: str, reason: str) -> JobState:
    if state in ("PEND", "WAIT", "PSUSP"):
        return JobState("pending", "Job held" if state == "PSUSP" else reason.strip("-; "))
    return JobState("ended", state) if state in ("DONE", "EXIT") else JobState("running")
