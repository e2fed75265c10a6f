"""Tells which scheduler a machine has."""

import shutil
from collections.abc import Mapping

from tfsherpa.base.processes import capture
from tfsherpa.cluster.dialect import Dialect, Node
from tfsherpa.cluster.gridengine import GridEngine
from tfsherpa.cluster.lsf import Lsf
from tfsherpa.cluster.pbs import PbsPro, Torque
from tfsherpa.cluster.slurm import Slurm

DIALECTS: dict[str, type[Dialect]] = {d.name: d for d in (Slurm, Torque, PbsPro, GridEngine, Lsf)}


def detect(environ: Mapping[str, str]) -> str | None:
    """Returns the name of the scheduler whose programs are on PATH."""

    def has(program: str) -> bool:
        return bool(shutil.which(program, path=environ.get("PATH")))

    if has("qsub") and has("qconf"):
        return "sge"
    # Before PBS: Slurm's sites often install a qsub that imitates Torque's.
    if has("sbatch"):
        return "slurm"
    if has("bsub"):
        return "lsf"
    if not has("qsub"):
        return None
    answer = capture(["qstat", "--version"], env=environ)
    return "pbs" if "pbs_version" in answer.out + answer.err else "torque"


def allocation(environ: Mapping[str, str]) -> tuple[Dialect, list[Node]] | None:
    """Returns the scheduler and the nodes of the job that this process runs in."""
    names = [name for name, dialect in DIALECTS.items() if environ.get(dialect.id_variable)]
    # Of the two that set PBS_JOBID, only Torque says this as well.
    unlike = "pbs" if "PBS_NUM_NODES" in environ else "torque"
    dialects = (DIALECTS[name]() for name in names if name != unlike)
    return next(((d, nodes) for d in dialects if (nodes := d.allocation(environ))), None)
