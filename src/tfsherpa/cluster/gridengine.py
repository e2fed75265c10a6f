"""Grid Engine. Its qsub shares little more than the name with PBS's."""

import getpass
import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from xml.etree import ElementTree

from tfsherpa.base.errors import Refusal
from tfsherpa.base.processes import capture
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
    merged,
    words_of,
)
from tfsherpa.cluster.gpu_nodes import GpuNode
from tfsherpa.cluster.sweeps import Sweep
from tfsherpa.cluster.wishes import (
    AT_ONCE,
    RESERVED,
    Wish,
    array_wish,
    clock_time,
    gpu_count,
    options_in,
    parsed,
    path_wish,
    resources_in,
    strongest,
)
from tfsherpa.host.files import text_of

# What sites call the number of GPUs: gpu, ngpus, gpu_card, cuda.
_GPU_COUNT = re.compile(r"(?i)(n|num_?|nvidia_?)?gpus?(_?(cards?|count|devices?))?|cuda")
# A job's limit is this request times its slots, even where it is no consumable.
_LIMITS = re.compile(r"[hs]_(vmem|data|rss)")
_IN_DEFAULT_FILE = "sge_request"
_PATHS = {"-o": "output", "-e": "errors", "-wd": "directory"}
_IN_PATHS = {r"^[\w.-]*:": "", r"\$JOB_ID": "%j", r"\$TASK_ID": "%a", r"\$JOB_NAME": "%x"}


@dataclass(frozen=True)
class _Complex:
    """A resource, as `qconf -sc` defines it."""

    name: str
    kind: str = ""
    # YES for each slot, JOB or HOST once, or NO.
    consumable: str = "NO"


class GridEngine(Dialect):
    """Sun Grid Engine and its descendants."""

    name = "sge"
    directive = "#$"
    submit_program = "qsub"
    cancel_program = "qdel"
    id_variable = "JOB_ID"
    task_variable = "SGE_TASK_ID"

    @cached_property
    def _complexes(self) -> dict[str, _Complex]:
        """By name and by shortcut."""
        rows = (line.split() for line in self.ask("qconf", "-sc").out.splitlines())
        defined = (row for row in rows if len(row) >= 6 and not row[0].startswith("#"))
        return {key: _Complex(r[0], r[2], r[5].upper()) for r in defined for key in r[:2]}

    def _complex(self, name: str) -> _Complex:
        return self._complexes.get(name) or _Complex(name)

    def _counts_gpus(self, name: str) -> bool:
        return name == self.rules.gpu_resource or bool(_GPU_COUNT.fullmatch(name))

    @property
    def _gpu_resource(self) -> _Complex:
        defined = [c for c in self._complexes.values() if self._counts_gpus(c.name)]
        found = max(defined, key=lambda c: (c.consumable != "NO", c.name == "gpu"), default=None)
        return self._complex(self.rules.gpu_resource or (found.name if found else "gpu"))

    def read_option(self, option: tuple[str, ...]) -> Iterator[Wish]:
        flag, value = option[0], " ".join(option[1:])
        if flag == "-l":
            yield from (self._read_resource(*resource) for resource in resources_in(value))
        elif flag in ("-A", "-q"):
            yield Wish("account" if flag == "-A" else "queue", parsed(Word.parse, value), option)
        elif flag == "-pe":
            slots = parsed(Count.parse, value.rpartition(" ")[2])
            yield Wish("-pe", parsed(Word.parse, value.partition(" ")[0]))
            yield Wish("cpus", slots, (flag, *value.split()))
        elif flag == "-N":
            yield Wish("name", parsed(JobName.parse, value))
        elif flag == "-t":
            yield array_wish(value)
        elif flag == "-tc":
            yield Wish(AT_ONCE, parsed(Count.parse, value))
        elif flag in _PATHS:
            yield path_wish(_PATHS[flag], os.path.expanduser(_expanded(value)), _IN_PATHS)
        elif flag in ("-S", "-hold_jid"):
            yield Wish("shell", value) if flag == "-S" else Wish("dependency", words=option)
        elif flag in ("-j", "-b", "-C", "-sync", "-clear", "-terse", "-V", "-cwd"):
            yield Wish(RESERVED, words=option)
        else:
            yield Wish(flag if flag in ("-P", "-r", "-m", "-p", "-now") else "", words=option)

    def _read_resource(self, item: str, name: str, value: str) -> Wish:
        name, words = self._complex(name).name, ("-l", item)
        if name == "h_rt":
            return Wish("walltime", parsed(clock_time, value), words)
        if self._counts_gpus(name):
            return Wish("gpus", 0 if value.lower() == "false" else gpu_count(value), words)
        topics = {self.rules.memory_resource: "memory", self.rules.gpu_type_resource: "gpu_type"}
        return Wish(topics.get(name, f"-l {name}"), words=words)  # type: ignore[call-overload]

    def read(self, words: Iterable[str]) -> list[Wish]:
        """-soft holds until -hard, and must not reach our own requests."""
        wishes, is_soft = [], False
        for option in options_in(words):
            if option[0] in ("-soft", "-hard"):
                is_soft = option[0] == "-soft"
            elif is_soft and option[0] in ("-l", "-q"):
                wishes.append(Wish(words=("-soft", *option, "-hard")))
            else:
                wishes += self.read_option(option)
        is_joined = any(w.words[:1] == ("-j",) and w.words[-1][0] == "y" for w in wishes)
        return [wish for wish in wishes if not (is_joined and wish.topic == "errors")]

    @classmethod
    def directives_in(cls, script: str) -> list[str]:
        """They may stand anywhere."""
        return re.findall(r"(?m)^#\$[ \t]*(-[A-Za-z].*)", script)

    def script_lines(self, request: JobRequest, script: Sequence[Wish]) -> list[str]:
        lines = super().script_lines(request, script)
        for first, *rest in (wish.value.indexes for wish in script if wish.topic == "array"):
            step, last = (rest[0] - first, rest[-1]) if rest else (1, first)
            lines.append(
                f"export SGE_TASK_FIRST={first} SGE_TASK_LAST={last} SGE_TASK_STEPSIZE={step}"
            )
        return lines

    def defaults(self, environ: Mapping[str, str], *, interactive: bool) -> list[Wish]:
        """Their -q adds to a job's own, so we read these files, and clear what qsub has read."""
        cell = Path(environ.get("SGE_ROOT", "/"), environ.get("SGE_CELL") or "default")
        own = (Path(folder, ".sge_request") for folder in (".", environ.get("HOME", "/")))
        *users, site = (self._defaults_in(path) for path in (*own, cell / "common/sge_request"))
        if not (site or any(users)):
            return []
        # A cluster's default time is often minutes, and meant to be replaced.
        kept = strongest(*users, [wish for wish in site if wish.topic != "walltime"])
        return [Wish(_IN_DEFAULT_FILE, words=("-clear",)), *kept]

    def _defaults_in(self, path: Path) -> list[Wish]:
        lines = (parsed(words_of, line) or [] for line in text_of(path).splitlines())
        wishes = parsed(lambda _: self.read(word for line in lines for word in line), "") or []
        ours = ("name", "array", *_PATHS.values())
        return [replace(wish, topic=RESERVED) if wish.topic in ours else wish for wish in wishes]

    def directives(self, request: JobRequest, output: Path) -> list[str]:
        lines = super().directives(request, output)
        return sorted(lines, key=lambda line: line != f"{self.directive} -clear")

    def resource_words(self, request: JobRequest) -> list[str]:
        return sorted(super().resource_words(request), key=lambda word: word != "-clear")

    def start_argv(self, request: JobRequest, script: Path) -> list[str]:
        *argv, last = super().start_argv(request, script)
        # A default file could otherwise keep qsub from reading our directives.
        return [*argv, *["-b", "n", "-C", "#$"] * bool(request.wished(_IN_DEFAULT_FILE)), last]

    def gpu_nodes(self) -> list[GpuNode]:
        """Each queue on each host, with all that the queue, the host and the cluster offer."""
        listed = self.listing("qstat", "-F", "-u", getpass.getuser())
        found: list[tuple[bool, GpuNode]] = []
        for queue, block in re.findall(r"(?m)^(\S+?)@.*\n((?:\t.*\n?)*)", listed):
            values = dict(re.findall(r"(?m)^\t\w\w:([^=]+)=(.*)", block))
            counts = [value for name, value in values.items() if self._counts_gpus(name)]
            if counts:
                is_free = any(parsed(float, count) != 0 for count in counts)
                found.append((is_free, self._gpu_node(queue, values)))
        # A count of 0 is a node whose GPUs are all in use, or one that has none.
        return [node for is_free, node in found if is_free or node.model] or [n for _, n in found]

    def _gpu_node(self, queue: str, values: Mapping[str, str]) -> GpuNode:
        about = {n: v for n, v in values.items() if re.search("(?i)gpu|cuda", n)}
        texts = [value for value in about.values() if re.search("[A-Za-z]{2}|^[A-Za-z]", value)]
        model = values.get(self.rules.gpu_type_resource) or next(iter(texts), "")
        marks = (n for n, v in values.items() if self._complex(n).kind != "" and v[:1] != "0")
        return GpuNode(model=model, features=(*texts, *marks), queue=queue)

    def resources(self, request: JobRequest) -> list[list[str]]:
        if request.qos:
            raise self.lacks("--qos")
        rules, nodes = self.rules, request.nodes
        slots = request.cpus or next((w.value for w in request.wished("cpus") if w.value), 1)
        parallel = rules.multi_node_environment if nodes > 1 else rules.parallel_environment
        # --cpus changes only the number in a -pe that it beats.
        parallel = next((w.value for w in request.wished("-pe") if nodes == 1), None) or parallel
        limits = {"h_rt": request.own_walltime and request.own_walltime.clock}
        if request.gpus:
            limits[self._gpu_resource.name] = self._gpus_to_ask(request.gpus, slots)
        limits[rules.gpu_type_resource] = request.gpu_type
        if request.memory:
            limits[rules.memory_resource] = self._memory_to_ask(request.memory_mb, slots)
        listed = ",".join(f"{name}={value}" for name, value in limits.items() if value)
        has_slots = slots * nodes > 1 and not request.leaves("cpus")
        return [
            *([["-A", request.account]] if request.account else []),
            *([["-q", request.queue]] if request.queue else []),
            *([["-pe", parallel, str(slots * nodes)]] if has_slots else []),
            *([["-l", listed]] if listed else []),
            *([["-l", request.constraint]] if request.constraint else []),
        ]

    def _gpus_to_ask(self, gpus: int, slots: int) -> str:
        resource = self._gpu_resource
        if resource.kind == "BOOL":
            return "true"
        if resource.consumable != "YES" or not gpus % slots:
            return str(gpus // slots if resource.consumable == "YES" else gpus)
        if resource.kind in ("DOUBLE", "INT"):
            # Rounded down, or the slots together would need one GPU more.
            return str(gpus * 10**4 // slots / 10**4)
        raise Refusal(
            f"This cluster counts {resource.name} for each CPU, so a job with {slots} CPUs "
            f"cannot have {gpus}.",
            f"Ask for --cpus {gpus}, or for --gpus {slots}.",
        )

    def _memory_to_ask(self, megabytes: int, slots: int) -> str:
        resource, per_slot = self._complex(self.rules.memory_resource), self.rules.memory_per_slot
        if per_slot is None:
            is_limit = resource.consumable == "NO" and _LIMITS.fullmatch(resource.name)
            per_slot = resource.consumable == "YES" or bool(is_limit)
        return f"{-(-megabytes // (slots if per_slot else 1))}M"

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

    def submit_argv(self, script: Path, after: Dependency | None, own: Sequence[str]) -> list[str]:
        waits = ["-hold_jid", ",".join(after.ids)] if after else []
        return ["qsub", "-terse", *waits, *own, str(script)]

    def interactive_argv(self, request: JobRequest, script: Path) -> list[str]:
        # Without `-now no` it gives up on a busy cluster instead of queueing.
        options = ("-now", "no", "-pty", "y", "-V", "-N", request.name)
        return ["qrsh", *self.resource_words(request), *options, str(script)]

    def states(self, ids: Sequence[str]) -> dict[str, JobState] | None:
        answer = self.ask("qstat", "-xml", "-u", getpass.getuser(), "-s", "prs")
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


def _expanded(path: str) -> str:
    return path.replace("$HOME", "~").replace("$USER", getpass.getuser())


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
