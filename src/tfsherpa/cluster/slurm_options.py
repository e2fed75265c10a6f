"""Reads Slurm's own options, from flags, directives and environment variables."""

import getpass
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from tfsherpa.base.units import Memory, Walltime
from tfsherpa.catalog.scalars import Count
from tfsherpa.catalog.sites import JobName, Word
from tfsherpa.cluster.wishes import RESERVED, Wish, array_wish, gpu_count, parsed, path_wish


def _walltime(text: str) -> Walltime:
    """Without days, Slurm takes one number for minutes, and two for minutes and seconds."""
    if short := re.fullmatch(r"(\d+)(?::(\d+))?", text):
        text = f"{short[1]}m{short[2] or 0}s"
    return Walltime.parse(text)


def _memory(text: str) -> Memory:
    return Memory.parse(f"{text}M" if text.isdecimal() else text)


# Option → its topic, and what reads its value.
_OPTIONS: dict[str, tuple[str, Callable[[str], Any] | None]] = {
    "account": ("account", Word.parse),
    "partition": ("queue", Word.parse),
    "time": ("walltime", _walltime),
    "mem": ("memory", _memory),
    "cpus-per-task": ("cpus", Count.parse),
    "cpus-per-gpu": ("cpus", None),
    "nodes": ("nodes", Count.parse),
    "job-name": ("name", JobName.parse),
    **{f"mem-per-{unit}": ("memory", None) for unit in ("cpu", "gpu")},
    **{f"ntasks{per}": ("nodes", None) for per in ("", "-per-node", "-per-gpu", "-per-socket")},
    "tasks-per-node": ("nodes", None),
    **{f"gpus{per}": ("gpus", None) for per in ("", "-per-node", "-per-task", "-per-socket")},
    **{name: (name, None) for name in ("qos", "constraint", "gres", "tres-per-task")},
    **dict.fromkeys(("wait", "parsable", "quiet", "open-mode"), (RESERVED, None)),
}
_PATHS = {"output": "output", "error": "errors", "chdir": "directory", "workdir": "directory"}
_LETTERS = {
    **{"A": "account", "p": "partition", "q": "qos", "C": "constraint", "t": "time", "G": "gpus"},
    **{"c": "cpus-per-task", "N": "nodes", "n": "ntasks", "J": "job-name", "W": "wait"},
    **{"Q": "quiet", "M": "clusters", "o": "output", "e": "error", "a": "array", "D": "chdir"},
    "d": "dependency",
}
# What follows SBATCH_, SLURM_ or SALLOC_ → the option that it stands for.
_VARIABLES = {
    **{"TIMELIMIT": "time", "MEM_PER_NODE": "mem"},
    **{
        name.upper().replace("-", "_"): name
        for name in (
            *("account", "partition", "qos", "constraint", "clusters", "gres"),
            *("gpus", "gpus-per-node", "gpus-per-task", "gpus-per-socket"),
            *("mem-per-cpu", "mem-per-gpu", "cpus-per-gpu"),
        )
    },
}
_RESERVED_VARIABLES = re.compile(
    r"SBATCH_(WAIT|ARRAY_INX|OUTPUT|ERROR|OPEN_MODE|JOB_NAME)|SRUN_CPUS_PER_TASK"
    r"|SLURM_(NTASKS\w*|NPROCS|NNODES|CPUS_PER_TASK|JOB_NAME|JOB_NUM_NODES|STD\w+MODE|LABELIO)"
)
# In a job, Slurm's other variables describe that job, and are no wishes for the next.
_OUTLAST_A_JOB = re.compile(
    r"SLURM_(CONF\w*|JWT|ACCOUNT|PARTITION|QOS|CLUSTERS|RESERVATION|TIME_FORMAT|MPI_TYPE|WCKEY)"
)


def read_option(option: tuple[str, ...]) -> list[Wish]:
    """Returns what one option asks for, however it is spelled: -Alab, -A lab or --acc=lab."""
    flag, *values = option
    if flag.startswith("--"):
        typed, _, value = flag[2:].partition("=")
        known = [name for name in (*_OPTIONS, *_LETTERS.values()) if name.startswith(typed)]
        name = known[0] if len(set(known)) == 1 else typed
    else:
        name, value = _LETTERS.get(flag[1:2], flag), flag[2:].removeprefix("=")
    value = value or " ".join(values)
    topic, parse = _OPTIONS.get(name, (name, None))
    if name == "array":
        return [array_wish(value)]
    if name in _PATHS:
        spellings = {r"%\d*([aAjJ])": r"%\1", "%u": getpass.getuser(), r"%\d*[Nnts]": "0"}
        return [path_wish(_PATHS[name], value, spellings)]
    if name == "gres":
        return [wish for part in value.split(",") for wish in _read_gres(part)]
    if topic == "gpus":
        return _gpus(value, option)
    if name == "tres-per-task" and (gpus := re.search(r"gres[/:]gpu[:=]?([^,]*)", value)):
        return _gpus(gpus[1].replace("=", ":"), option)
    return [Wish(topic, parse and parsed(parse, value), () if topic == "name" else option)]


def _read_gres(part: str) -> list[Wish]:
    name, _, rest = re.sub("^gres[:/]", "", part).partition(":")
    if name in ("gpu", "shard", "mps"):
        return _gpus(rest if name == "gpu" else "1", (f"--gres={part}",))
    return (
        [Wish("gpus", 0)] if name == "none" else [Wish(f"gres {name}", words=(f"--gres={part}",))]
    )


def _gpus(text: str, words: tuple[str, ...]) -> list[Wish]:
    """Reads [type:]count, where either may be left out."""
    model, _, count = text.rpartition(":") if re.search(r"(^|:)\d+$", text) else (text, "", "1")
    of_type = [Wish("gpu_type", word)] if (word := parsed(Word.parse, model)) else []
    return [*of_type, Wish("gpus", gpu_count(count), words)]


def read_environment(environ: Mapping[str, str], *, interactive: bool) -> list[Wish]:
    """Returns what the variables ask for. Slurm lets them beat a directive."""
    in_job, wishes = "SLURM_JOB_ID" in environ, []
    # A site's own command for a session may use either salloc or srun.
    starts = ("SALLOC_", "SLURM_") if interactive else ("SBATCH_",)
    for variable, value in sorted(environ.items()):
        is_inherited = in_job and variable.startswith("SLURM_")
        option = _VARIABLES.get(variable.partition("_")[2]) if variable.startswith(starts) else None
        if _RESERVED_VARIABLES.fullmatch(variable) or (
            is_inherited and not _OUTLAST_A_JOB.fullmatch(variable)
        ):
            wishes.append(Wish(RESERVED, variable=variable))
        elif value and (option := "clusters" if variable == "SLURM_CLUSTERS" else option):
            wishes += (replace(w, variable=variable) for w in read_option((f"--{option}={value}",)))
    return wishes
