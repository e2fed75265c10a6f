"""Slurm. It needs no accounting database and no JSON output, which many sites lack."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tfsherpa.base.processes import capture
from tfsherpa.base.units import Size
from tfsherpa.cluster import slurm_options
from tfsherpa.cluster.dialect import (
    TIMEOUT,
    Dependency,
    Dialect,
    JobRequest,
    JobState,
    Node,
    merged,
    without,
)
from tfsherpa.cluster.gpu_nodes import GpuNode, is_gpu_feature
from tfsherpa.cluster.job_folder import Run
from tfsherpa.cluster.sweeps import Sweep, as_ranges
from tfsherpa.cluster.wishes import Wish, parsed

_FILTERS = ("SQUEUE_", "SINFO_", "SCANCEL_", "SACCT_")
_WAITING = ("PENDING", "REQUEUED", "REQUEUE_HOLD", "REQUEUE_FED", "RESV_DEL_HOLD", "SPECIAL_EXIT")
_ACTIVE: tuple[str, ...] = (
    "RUNNING",
    "CONFIGURING",
    "COMPLETING",
    "SUSPENDED",
    "STOPPED",
    "STAGE_OUT",
)
_ACTIVE += ("SIGNALING", "RESIZING")


class Slurm(Dialect):
    """Slurm, through sbatch, srun, squeue and, where there is one, sacct."""

    name = "slurm"
    directive = "#SBATCH"
    submit_program = "sbatch"
    cancel_program = "scancel"
    id_variable = "SLURM_JOB_ID"
    array_id_variable = "SLURM_ARRAY_JOB_ID"
    task_variable = "SLURM_ARRAY_TASK_ID"
    takes_any_indexes = True
    writes_into_log = True

    def read_option(self, option: tuple[str, ...]) -> list[Wish]:
        return slurm_options.read_option(option)

    def defaults(self, environ: Mapping[str, str], *, interactive: bool) -> list[Wish]:
        return slurm_options.read_environment(environ, interactive=interactive)

    def gpu_nodes(self) -> list[GpuNode]:
        # With --Node, since otherwise nodes that differ are shown as one.
        listed = self.listing("sinfo", "--noheader", "--Node", "--format=%P|%G|%f")
        lines = sorted(listed.splitlines(), key=lambda line: "*|" not in line)  # the default first
        return [node for line in lines for node in _gpu_nodes(line)]

    def resources(self, request: JobRequest) -> list[list[str]]:
        nodes = None if request.wished("nodes") else request.nodes
        values = {
            "account": request.account,
            "partition": request.queue,
            "qos": request.qos,
            "constraint": request.constraint,
            "nodes": nodes,
            "ntasks": nodes,
            "cpus-per-task": request.cpus,
            "mem": request.memory and f"{request.memory_mb}M",
            "time": request.own_walltime and request.own_walltime.clock,
            "gres": request.gpus
            and ":".join(filter(None, ("gpu", request.gpu_type, str(request.gpus)))),
        }
        return [[f"--{name}={value}"] for name, value in values.items() if value]

    def command_line_words(self, request: JobRequest) -> list[str]:
        """Each --gres replaces the one before, so a last one has them all."""
        options = (*(wish.words for wish in request.wishes), *self.resources(request.ours))
        parts = [o[0].removeprefix("--gres=") for o in options if o and o[0].startswith("--gres=")]
        together = [f"--gres={','.join(parts)}"] if parts[1:] else []
        return [*super().command_line_words(request), *together]

    def unfiltered(self, argv: list[str]) -> list[str]:
        argv = [argv[0], f"--clusters={self.cluster}", *argv[1:]] if self.cluster else argv
        return without((name for name in os.environ if name.startswith(_FILTERS)), argv)

    def batch_options(self, request: JobRequest, output: Path) -> list[list[str]]:
        path = str(output).replace("%j", "%A") if request.array else str(output)
        return [[f"--job-name={request.name}"], [f"--output={path}"], ["--open-mode=append"]]

    def array_options(self, name: str, sweep: Sweep) -> list[list[str]]:
        limit = f"%{sweep.at_once}" if sweep.at_once else ""
        return [[f"--array={as_ranges(sweep.indexes)}{limit}"]]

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

    def submit_argv(self, script: Path, after: Dependency | None, own: Sequence[str]) -> list[str]:
        waits = []
        if after:
            kind = "afterok" if after.must_succeed else "afterany"
            waits = [f"--dependency={kind}:{':'.join(after.ids)}"]
            waits += ["--kill-on-invalid-dep=yes"] * after.must_succeed
        place = [f"--clusters={after.cluster}"] if after and after.cluster else []
        return ["sbatch", "--parsable", *waits, *own, *place, str(script)]

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        # Not salloc, whose shell stays on the login node unless the site says otherwise.
        name = f"--job-name={request.name}"
        return ["srun", name, *self.resource_words(request), "--pty", str(script)]

    def states(self, ids: Sequence[str]) -> dict[str, JobState] | None:
        mine = ("--noheader", "--states=all", f"--user={os.getuid()}", "--format=%F|%T|%r|%K")
        # --all, or a job in a hidden partition would count as ended.
        answer = self.ask("squeue", "--all", *mine)
        if answer.status:
            return None
        wanted, ended = set(ids), defaultdict[str, dict[int, str]](dict)
        rows = [
            (*line.split("|"), "")[:4] for line in answer.out.splitlines() if line.count("|") > 1
        ]
        rows = [row for row in rows if row[0] in wanted]
        for job, state, _, index in rows:
            if index.isdecimal() and state not in (*_WAITING, *_ACTIVE):
                ended[job][int(index)] = state
        states = merged((job, _state(state, reason)) for job, state, reason, _ in rows)
        return {job: replace(state, ended_tasks=ended[job]) for job, state in states.items()}

    def accounting(self, ids: Sequence[str]) -> dict[str, dict[int | None, Run]]:
        """A job's own line has its state and time, and those of its steps have the memory."""
        columns = "--format=JobID,State,ElapsedRaw,MaxRSS,NodeList"
        answer = self.ask("sacct", "--noheader", "--parsable2", columns, f"--jobs={','.join(ids)}")
        found = defaultdict[str, dict[int | None, Run]](dict)
        pattern = r"(?m)^(\d+)(?:_\[?([\d,%-]+)\]?)?(\.\S+?)?\|(\w+).*?\|(\d*)\|(.*?)\|(.*)"
        for job, tasks, step, state, seconds, memory, node in re.findall(pattern, answer.out):
            sweep = parsed(Sweep.parse, tasks)
            for index in sweep.indexes if sweep else [None]:
                run = found[job].get(index)
                if not step:
                    place = None if node.startswith("None") else node
                    found[job][index] = Run(node=place, seconds=int(seconds or 0), state=state)
                elif run:
                    most = max(run.memory or 0, parsed(Size.parse, memory) or 0)
                    why = state if state == "OUT_OF_MEMORY" else run.state
                    found[job][index] = replace(run, memory=most or None, state=why)
        return found

    def queues(self) -> list[str]:
        return self.ask("sinfo", "--noheader", "--format=%R").out.split()


def _gpu_nodes(line: str) -> Iterator[GpuNode]:
    """Reads gpu:4, gpu:a100:4(S:0-1) and gpu:k80:no_consume:2 alike."""
    queue, gres, features = (*line.strip().split("|", 2), "", "")[:3]
    node = GpuNode(queue=queue.removesuffix("*"), features=tuple(features.split(",")))
    kinds = [part.split(":") for part in re.sub(r"\(.*?\)", "", gres).split(",")]
    for _, *rest in (kind for kind in kinds if kind[0] == "gpu" and kind[-1] != "0"):
        names = [word for word in rest[:-1] or rest if not word.isdecimal() or rest[1:]]
        yield replace(node, model=next((name for name in names if name != "no_consume"), ""))
    # Some sites give out whole nodes, and mark those with GPUs only by a feature.
    if not any(kind[0] == "gpu" for kind in kinds) and any(map(is_gpu_feature, node.features)):
        yield node


def _state(state: str, reason: str) -> JobState:
    if state in _WAITING:
        return JobState("pending", "" if reason == "None" else reason)
    return JobState("running") if state in _ACTIVE else JobState("ended", state)
