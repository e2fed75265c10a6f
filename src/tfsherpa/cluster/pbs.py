"""Torque, and PBS Pro with OpenPBS: one ancestor, and two ways to ask for resources."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from tfsherpa.base.errors import Refusal
from tfsherpa.base.processes import capture
from tfsherpa.base.units import Memory
from tfsherpa.catalog.scalars import Count
from tfsherpa.catalog.sites import JobName, Word
from tfsherpa.cluster.dialect import (
    TIMEOUT,
    Dependency,
    Dialect,
    JobRequest,
    JobState,
    Node,
    counted,
)
from tfsherpa.cluster.gpu_nodes import GpuNode, is_gpu_feature
from tfsherpa.cluster.sweeps import Sweep, as_ranges
from tfsherpa.cluster.wishes import (
    AT_ONCE,
    RESERVED,
    Wish,
    array_wish,
    clock_time,
    gpu_count,
    parsed,
    path_wish,
    resources_in,
)
from tfsherpa.host.files import text_of

_LONGEST_NAME = 15
# The parts of nodes= and select= that no flag of ours stands for.
_PART = "part of a node"
_PATHS = {"-o": "output", "-e": "errors", "-d": "directory"}
_IN_PATHS = {
    r"^[\w.-]+:": "",
    r"\$\{?PBS_JOBID\}?": "%j",
    r"\$\{?PBS_JOBNAME\}?": "%x",
    r"\$\{?PBS_ARRAYID\}?|\^array_index\^": "%a",
}


class _Pbs(Dialect):
    directive = "#PBS"
    submit_program = "qsub"
    cancel_program = "qdel"
    outlives_cancelled_dependency = False
    id_variable = "PBS_JOBID"

    def read_option(self, option: tuple[str, ...]) -> Iterator[Wish]:
        flag, value = option[0][:2], " ".join((option[0][2:], *option[1:])).strip()
        if flag == "-l":
            for resource in resources_in(value):
                yield from self._read_resource(*resource)
        elif flag == "-W":
            yield from (self._read_attribute(*attribute) for attribute in resources_in(value))
        elif flag == "-q" or (flag == "-A" and not self.rules.account_is_group):
            yield Wish("queue" if flag == "-q" else "account", parsed(Word.parse, value), option)
        elif flag == "-N":
            yield Wish("name", parsed(JobName.parse, value))
        elif flag in ("-t", "-J"):
            yield array_wish(value)
        elif flag in _PATHS:
            yield path_wish(_PATHS[flag], value, _IN_PATHS)
        elif flag == "-S":
            yield Wish("shell", value.partition("@")[0])
        else:
            yield Wish(RESERVED if flag in ("-j", "-C", "-k", "-V") else "", words=option)

    def read(self, words: Iterable[str]) -> list[Wish]:
        wishes = super().read(words)
        is_joined = any(re.fullmatch("-j(oe|eo)", "".join(wish.words)) for wish in wishes)
        return [wish for wish in wishes if not (is_joined and wish.topic == "errors")]

    def _read_attribute(self, item: str, name: str, value: str) -> Wish:
        if name == "group_list" and self.rules.account_is_group:
            return Wish("account", parsed(Word.parse, value), ("-W", item))
        if name == "max_run_subjobs":
            return Wish(AT_ONCE, parsed(Count.parse, value))
        return Wish({"block": RESERVED, "depend": "dependency"}.get(name, ""), words=("-W", item))

    def _read_resource(self, item: str, name: str, value: str) -> Iterator[Wish]:
        words = ("-l", item)
        if name == "walltime":
            yield Wish("walltime", parsed(clock_time, value), words)
        elif name in ("nodes", "select"):
            yield from self._read_nodes(item, value)
        elif name in ("ncpus", "ngpus", "gpus", "mem") and self.name == "pbs":
            yield self._read_part(item)  # it may not stand beside a select
        elif name in ("gpus", "ngpus"):
            yield Wish("gpus", gpu_count(value), words)
        else:
            yield Wish({"mem": "memory", "qos": "qos"}.get(name, f"-l {name}"), words=words)

    def _read_nodes(self, item: str, value: str) -> Iterator[Wish]:
        """It is taken apart and put together again, so that a flag can replace one part."""
        count, *parts = value.split(":")
        if "=" in count:
            count, parts = "1", [count, *parts]
        if "+" not in value and (nodes := parsed(Count.parse, count)):
            yield from (Wish("nodes", nodes), *map(self._read_part, parts))
            return
        gpus = max(map(gpu_count, re.findall(r"gpus=(\d+)", value)), default=0)
        yield from (Wish("nodes", words=("-l", item)), Wish("cpus"), Wish("gpus", gpus))
        yield from [Wish("memory")] * (self.name == "pbs")

    def _read_part(self, part: str) -> Wish:
        name, _, value = part.partition("=")
        if name in ("ppn", "ncpus") and (cpus := parsed(Count.parse, value)):
            return Wish("cpus", cpus)
        if name == "mem" and (memory := parsed(Memory.parse, value)):
            return Wish("memory", memory)
        if name == self.rules.gpu_type_resource and (model := parsed(Word.parse, value)):
            return Wish("gpu_type", model)
        return Wish("gpus", gpu_count(value)) if name in ("gpus", "ngpus") else Wish(_PART, part)

    def _nodes_are_theirs(self, request: JobRequest) -> bool:
        """Whether they are asked for in a form that we cannot take apart, and so not add to."""
        if request.leaves("nodes") and not (request.wished("cpus") and request.wished("gpus")):
            given = request.wished("nodes")[-1].words[-1]
            cause = f"--cpus and --gpus cannot be combined with {given}."
            raise Refusal(cause, "Write them into that, and leave out the flags.")
        return request.leaves("nodes")

    def defaults(self, environ: Mapping[str, str], *, interactive: bool) -> list[Wish]:
        """With another prefix for directives, qsub would read none of ours."""
        return [Wish(RESERVED, variable="PBS_DPREFIX")] * ("PBS_DPREFIX" in environ)

    def gpu_nodes(self) -> list[GpuNode]:
        listed = self.listing("pbsnodes", "-av" if self.name == "pbs" else "-a")
        blocks = re.split(r"(?m)^(?=\S)", listed)
        nodes = (dict(re.findall(r"(?m)^\s+(\S+) = (.*)", block)) for block in blocks)
        return [gpu for values in nodes for gpu in self._gpus_of(values)]

    def _gpus_of(self, node: Mapping[str, str]) -> list[GpuNode]:
        offered = {name.removeprefix("resources_available."): v for name, v in node.items()}
        counts = [offered[name] for name in ("gpus", "ngpus") if name in offered]
        # Sites name the model in a node's properties, or in a resource of their own.
        own = [v for n, v in offered.items() if re.search("gpu_?[a-z]{4}|accel", n) and v != "0"]
        named = (*own, *offered.get("properties", "").split(","))
        features = tuple(word for word in named if word and "=" not in word)
        if all(count == "0" for count in counts) and (
            counts or not any(map(is_gpu_feature, features))
        ):
            return []
        status = offered.get("gpu_status", "")
        driver = "".join(re.findall(r"driver_ver=([\d.]+)", status)[:1])
        models = dict.fromkeys(re.findall(r"gpu_product_name=([^;,]+)", status))
        return [
            GpuNode(model=model, features=features, driver=driver, queue=offered.get("queue", ""))
            for model in models or [offered.get(self.rules.gpu_type_resource, "")]
        ]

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

    def submit_argv(self, script: Path, after: Dependency | None, own: Sequence[str]) -> list[str]:
        waits = []
        if after:
            kind = "afterok" if after.must_succeed else "afterany"
            kind += "array" * (self.name == "torque" and "[]" in after.ids[0])
            waits = ["-W", f"depend={kind}:{':'.join(after.ids)}"]
        return ["qsub", *waits, *own, str(script)]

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
        parts = [wish.value for wish in request.wished(_PART)]
        node = f"nodes={request.nodes}" + (f":ppn={request.cpus}" if request.cpus else "")
        if request.gpus:
            mode = None if parts else self.rules.gpu_mode
            node += ":".join(filter(None, (f":gpus={request.gpus}", mode)))
        # Both are properties of a node.
        node = ":".join(filter(None, (node, *parts, request.gpu_type, request.constraint)))
        limits = (
            request.own_walltime and f"walltime={request.own_walltime.clock}",
            "" if self._nodes_are_theirs(request) else node,
            request.memory and f"mem={request.memory_mb * request.nodes}mb",
            request.qos and f"qos={request.qos}",
        )
        listed = ",".join(str(limit) for limit in limits if limit)
        return [*self._ownership(request), *([["-l", listed]] if listed else [])]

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
        theirs = (wish.value for wish in request.wished(_PART))
        is_placed = request.wished("nodes") or request.wished("-l place")
        limits = (
            not self._nodes_are_theirs(request)
            and ":".join(filter(None, (*parts, *theirs, request.constraint))),
            request.nodes > 1 and not is_placed and "place=scatter",
            request.own_walltime and f"walltime={request.own_walltime.clock}",
        )
        return [*self._ownership(request), *(["-l", str(limit)] for limit in limits if limit)]

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        return ["qsub", "-I", "-V", *self.resource_words(request), "--", str(script)]
