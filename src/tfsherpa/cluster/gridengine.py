"""Grid Engine. Its qsub shares little more than the name with PBS's."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.etree import ElementTree

from tfsherpa.base.processes import capture
from tfsherpa.cluster.dialect import TIMEOUT, Dialect, JobRequest, JobState, Node, counted, merged
from tfsherpa.cluster.sweeps import Sweep
from tfsherpa.host.files import text_of


class GridEngine(Dialect):
    """Sun Grid Engine and its descendants."""

    name = "sge"
    directive = "#$"
    submit_program = "qsub"
    cancel_program = "qdel"
    id_variable = "JOB_ID"
    task_variable = "SGE_TASK_ID"

    def resources(self, request: JobRequest) -> list[list[str]]:
        if request.qos:
            raise self.lacks("--qos")
        rules, slots, nodes = self.rules, request.cpus or 1, request.nodes
        parallel = rules.multi_node_environment if nodes > 1 else rules.parallel_environment
        memory_mb = -(-request.memory_mb // (slots if rules.memory_per_slot else 1))
        limits = {
            "h_rt": request.walltime.clock,
            rules.gpu_resource: request.gpus,
            rules.gpu_type_resource: request.gpu_type,
            rules.memory_resource: memory_mb and f"{memory_mb}M",
        }
        return [
            *([["-A", request.account]] if request.account else []),
            *([["-q", request.queue]] if request.queue else []),
            *([["-pe", parallel, str(slots * nodes)]] if slots * nodes > 1 else []),
            ["-l", ",".join(f"{name}={value}" for name, value in limits.items() if value)],
            *([["-l", request.constraint]] if request.constraint else []),
        ]

    def batch_options(self, request: JobRequest, output: Path) -> list[list[str]]:
        return [["-N", request.name], ["-S", "/bin/bash"], ["-V"], ["-j", "y"], ["-o", str(output)]]

    def array_options(self, name: str, sweep: Sweep) -> list[list[str]]:
        limit = [["-tc", str(sweep.at_once)]] if sweep.at_once else []
        return [["-t", f"1-{len(sweep.indexes)}"], *limit]

    def task_id(self, job: str, number: int) -> str:
        return f"{job}.{number}"

    def id_in(self, answer: str) -> str | None:
        """An array's is followed by its range."""
        return (super().id_in(answer) or "").partition(".")[0] or None

    def allocation(self, environ: Mapping[str, str]) -> list[Node]:
        rows = re.findall(r"(?m)^(\S+) +(\d+)", text_of(environ.get("PE_HOSTFILE", "")))
        return counted(name for name, slots in rows for _ in range(int(slots)))

    def launch_argv(self, node: Node, script: Path) -> list[str]:
        return ["qrsh", "-inherit", "-nostdin", node.name, str(script)]

    def submit_argv(self, script: Path, after: str | None, own: Sequence[str] = ()) -> list[str]:
        return ["qsub", "-terse", *(["-hold_jid", after] if after else []), *own, str(script)]

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        # Without `-now no` it gives up on a busy cluster instead of queueing.
        options = ("-now", "no", "-pty", "y", "-V", "-N", request.name)
        return ["qrsh", *options, *self.resource_words(request), str(script)]

    def states(self, ids: Sequence[str]) -> dict[str, JobState] | None:
        answer = capture(["qstat", "-xml"], timeout=TIMEOUT)
        if answer.status:
            return None

        try:
            jobs = list(ElementTree.fromstring(answer.out).iter("job_list"))
        except ElementTree.ParseError:
            return None
        codes = {(job.findtext("JB_job_number", ""), job.findtext("state", "")) for job in jobs}
        return merged((job, _state(job, code)) for job, code in sorted(codes) if job in ids)

    def queues(self) -> list[str]:
        return capture(["qconf", "-sql"], timeout=TIMEOUT).out.split()


def _state(job: str, code: str) -> JobState:
    if "E" in code:
        return JobState("pending", "error state")
    if "q" not in code:
        return JobState("running")
    if "h" in code:
        return JobState("pending", "Dependency")
    # Asks whether the job could run on an empty cluster.
    answer = capture(["qalter", "-w", "v", job], timeout=TIMEOUT)
    never_fits = "no suitable queues" in (said := answer.out + answer.err) and not _by_load(said)
    return JobState("pending", "no suitable queues" if never_fits else "Resources")


def _by_load(said: str) -> bool:
    """That question leaves out what the nodes measure, such as mem_free, and calls it unknown."""
    names = ",".join(set(re.findall(r"unknown resource\D*?\(([\w.-]+)\)", said)))
    return bool(names) and "hl:" in capture(["qhost", "-F", names], timeout=TIMEOUT).out
