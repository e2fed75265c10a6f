"""Slurm. It needs no accounting database and no JSON output, which many sites lack."""

import os
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from tfsherpa.base.processes import capture
from tfsherpa.cluster.dialect import TIMEOUT, Dialect, JobRequest, JobState, Node, merged
from tfsherpa.cluster.sweeps import Sweep, as_ranges

_WAITING = ("PENDING", "REQUEUED", "REQUEUE_HOLD", "RESV_DEL_HOLD")
_ACTIVE = ("RUNNING", "CONFIGURING", "COMPLETING", "SUSPENDED", "STOPPED", "STAGE_OUT")


class Slurm(Dialect):
    """Slurm, through sbatch, srun and squeue."""

    name = "slurm"
    directive = "#SBATCH"
    submit_program = "sbatch"
    cancel_program = "scancel"
    id_variable = "SLURM_JOB_ID"
    array_id_variable = "SLURM_ARRAY_JOB_ID"
    task_variable = "SLURM_ARRAY_TASK_ID"
    takes_any_indexes = True

    def resources(self, request: JobRequest) -> list[list[str]]:
        values = {
            "account": request.account,
            "partition": request.queue,
            "qos": request.qos,
            "constraint": request.constraint,
            "nodes": request.nodes,
            "ntasks": request.nodes,
            "cpus-per-task": request.cpus,
            "mem": request.memory and f"{request.memory_mb}M",
            "time": request.walltime.clock,
            "gres": request.gpus
            and ":".join(filter(None, ("gpu", request.gpu_type, str(request.gpus)))),
        }
        return [[f"--{name}={value}"] for name, value in values.items() if value]

    def batch_options(self, request: JobRequest, output: Path) -> list[list[str]]:
        return [[f"--job-name={request.name}"], [f"--output={output}"]]

    def array_options(self, name: str, sweep: Sweep) -> list[list[str]]:
        limit = f"%{sweep.at_once}" if sweep.at_once else ""
        # Or each task would empty the one file for the scheduler's messages.
        return [[f"--array={as_ranges(sweep.indexes)}{limit}"], ["--open-mode=append"]]

    def task_id(self, job: str, number: int) -> str:
        return f"{job}_{number}"

    def allocation(self, environ: Mapping[str, str]) -> list[Node]:
        asking = ["scontrol", "show", "hostnames", environ.get("SLURM_JOB_NODELIST", "")]
        names = capture(asking, env=environ, timeout=TIMEOUT).out.split()
        # As in 16(x2),8.
        runs = re.findall(r"(\d+)(?:\(x(\d+)\))?", environ.get("SLURM_JOB_CPUS_PER_NODE", ""))
        counts = [int(cpus) for cpus, times in runs for _ in range(int(times or 1))]
        nodes = [Node(*pair) for pair in zip(names, counts, strict=False)]
        here = environ.get("SLURMD_NODENAME") or os.uname().nodename.partition(".")[0]
        # salloc's shell may be on the login node, which is no part of the job.
        return sorted(nodes, key=lambda node: node.name != here) if here in names else []

    def launch_argv(self, node: Node, script: Path) -> list[str]:
        # As a variable, since releases before 20.11 do not know --overlap, nor need it.
        place = ("--nodes=1", "--ntasks=1", f"--nodelist={node.name}")
        options = (f"--cpus-per-task={node.cpus}", "--input=none", "--quiet")
        return ["env", "SLURM_OVERLAP=1", "srun", *place, *options, str(script)]

    def submit_argv(self, script: Path, after: str | None, own: Sequence[str] = ()) -> list[str]:
        waits = [f"--dependency=afterany:{after}"] if after else []
        return ["sbatch", "--parsable", *waits, *own, str(script)]

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        # Not salloc, whose shell stays on the login node unless the site says otherwise.
        name = f"--job-name={request.name}"
        return ["srun", name, *self.resource_words(request), "--pty", str(script)]

    def states(self, ids: Sequence[str]) -> dict[str, JobState] | None:
        mine = ("--noheader", "--states=all", f"--user={os.getuid()}", "--format=%F|%T|%r")
        # --all, or a job in a hidden partition would count as ended.
        answer = capture(["squeue", "--all", *mine], timeout=TIMEOUT)
        if answer.status:
            return None
        rows = (line.split("|", 2) for line in answer.out.splitlines() if line.count("|") >= 2)
        return merged((job, _state(state, reason)) for job, state, reason in rows if job in ids)

    def queues(self) -> list[str]:
        return capture(["sinfo", "--noheader", "--format=%R"], timeout=TIMEOUT).out.split()


def _state(state: str, reason: str) -> JobState:
    if state in _WAITING:
        return JobState("pending", "" if reason == "None" else reason)
    return JobState("running") if state in _ACTIVE else JobState("ended", state)
