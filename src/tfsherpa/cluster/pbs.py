"""Torque, and PBS Pro with OpenPBS: one ancestor, and two ways to ask for resources."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tfsherpa.base.processes import capture
from tfsherpa.cluster.dialect import TIMEOUT, Dialect, JobRequest, JobState, Node, counted
from tfsherpa.cluster.sweeps import Sweep, as_ranges
from tfsherpa.host.files import text_of

_LONGEST_NAME = 15


class _Pbs(Dialect):
    directive = "#PBS"
    submit_program = "qsub"
    cancel_program = "qdel"
    outlives_cancelled_dependency = False
    id_variable = "PBS_JOBID"

    def _ownership(self, request: JobRequest) -> list[list[str]]:
        options = [["-q", request.queue]] if request.queue else []
        if request.account and self.rules.account_is_group:
            return [["-W", f"group_list={request.account}"], *options]
        return [["-A", request.account], *options] if request.account else options

    def batch_options(self, request: JobRequest, output: Path) -> list[list[str]]:
        name = request.name[:_LONGEST_NAME]
        return [["-N", name], ["-S", "/bin/bash"], ["-V"], ["-j", "oe"], ["-o", str(output)]]

    def task_id(self, job: str, number: int) -> str:
        return job.replace("[]", f"[{number}]")

    def allocation(self, environ: Mapping[str, str]) -> list[Node]:
        return counted(text_of(environ.get("PBS_NODEFILE", "")).split())

    def submit_argv(self, script: Path, after: str | None, own: Sequence[str] = ()) -> list[str]:
        return ["qsub", *(["-W", f"depend=afterany:{after}"] if after else []), *own, str(script)]

    def states(self, ids: Sequence[str]) -> dict[str, JobState] | None:
        answer = capture(["qstat", "-f", *ids], timeout=TIMEOUT)
        if answer.status and not (answer.out or re.search("Unknown Job|finished", answer.err)):
            return None
        return read_qstat(answer.out, ids)

    def queues(self) -> list[str]:
        rows = capture(["qstat", "-Q"], timeout=TIMEOUT).out.splitlines()[2:]
        return [row.split()[0] for row in rows if row.strip()]


def read_qstat(listing: str, ids: Sequence[str]) -> dict[str, JobState]:
    """Returns the states of these jobs from the output of `qstat -f`."""
    # The server's name after the number is sometimes shortened.
    by_number = {re.split(r"\D", job)[0]: job for job in ids}
    states = {}
    for block in listing.split("Job Id:")[1:]:
        number = re.match(r"\s*(\d*)", block)
        state = re.search(r"job_state = (\w)", block)
        # Long values are folded at a tab, in mid-word.
        comment = re.search(r"comment = (.*(?:\n\t(?!\S+ = ).*)*)", block)
        if not (number and state and (job := by_number.get(number[1]))):
            continue
        if state[1] in "QHWT":
            said = comment[1].replace("\n\t", "") if comment else ""
            # A job that waits for another is held too.
            is_held = state[1] == "H" and not re.search(r"depend = .*after", block)
            states[job] = JobState("pending", said or "Job held" * is_held)
        else:
            states[job] = JobState("ended" if state[1] in "CFX" else "running")
    return states


class Torque(_Pbs):
    """Torque, which asks for nodes=1:ppn=N."""

    name = "torque"
    task_variable = "PBS_ARRAYID"
    takes_any_indexes = True

    def array_options(self, name: str, sweep: Sweep) -> list[list[str]]:
        return [["-t", as_ranges(sweep.indexes) + (f"%{sweep.at_once}" if sweep.at_once else "")]]

    def launch_argv(self, node: Node, script: Path) -> list[str]:
        return ["pbsdsh", "-o", "-n", str(node.place), str(script)]

    def resources(self, request: JobRequest) -> list[list[str]]:
        node = f"nodes={request.nodes}" + (f":ppn={request.cpus}" if request.cpus else "")
        if request.gpus:
            node += ":".join(filter(None, (f":gpus={request.gpus}", self.rules.gpu_mode)))
        # Both are properties of a node.
        node = ":".join(filter(None, (node, request.gpu_type, request.constraint)))
        memory = [f"mem={request.memory_mb * request.nodes}mb"] if request.memory else []
        qos = [f"qos={request.qos}"] if request.qos else []
        limits = ",".join((f"walltime={request.walltime.clock}", node, *memory, *qos))
        return [*self._ownership(request), ["-l", limits]]

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        return ["qsub", "-I", "-V", *self.resource_words(request), "-x", str(script)]


class PbsPro(_Pbs):
    """PBS Pro and OpenPBS, which ask for select=1:ncpus=N."""

    name = "pbs"
    task_variable = "PBS_ARRAY_INDEX"

    def array_options(self, name: str, sweep: Sweep) -> list[list[str]]:
        limit = [["-W", f"max_run_subjobs={sweep.at_once}"]] if sweep.at_once else []
        # It refuses an array of one task, and one that may not be run again.
        return [["-J", f"1-{len(sweep.indexes)}"], ["-r", "y"], *limit] if sweep.indexes[1:] else []

    def allocation(self, environ: Mapping[str, str]) -> list[Node]:
        """Its list has a line for each chunk, unless the job has asked for mpiprocs."""
        cpus = int(text) if (text := environ.get("NCPUS", "")).isdecimal() else 1
        return [replace(node, cpus=max(node.cpus, cpus)) for node in super().allocation(environ)]

    def launch_argv(self, node: Node, script: Path) -> list[str]:
        return ["pbsdsh", "-n", str(node.place), "--", str(script)]

    def resources(self, request: JobRequest) -> list[list[str]]:
        if request.qos:
            raise self.lacks("--qos")
        chunk = {
            "ncpus": request.cpus or 1,
            "mem": request.memory and f"{request.memory_mb}mb",
            "ngpus": request.gpus,
            self.rules.gpu_type_resource: request.gpu_type,
        }
        parts = (f"select={request.nodes}", *(f"{name}={n}" for name, n in chunk.items() if n))
        select = ":".join(filter(None, (*parts, request.constraint)))
        apart = [["-l", "place=scatter"]] if request.nodes > 1 else []
        time = f"walltime={request.walltime.clock}"
        return [*self._ownership(request), ["-l", select], *apart, ["-l", time]]

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        return ["qsub", "-I", "-V", *self.resource_words(request), "--", str(script)]
