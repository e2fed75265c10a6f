"""Sweeps, several nodes and what sites demand, in each scheduler's words as its manual has them."""

import json
import resource
from pathlib import Path

import pytest

from support.planning import CATALOG
from support.running import run, write_program
from tfsherpa.cluster.dialect import Node
from tfsherpa.cluster.pbs import read_qstat
from tfsherpa.cluster.schedulers import allocation
from tfsherpa.cluster.sweeps import Sweep, as_ranges
from tfsherpa.cluster.training import share_out
from tfsherpa.cluster.training_node import gpu_variables

DEMANDS = ("--gpu-type", "a100", "--constraint", "big", "--cpus", "2", "--memory", "4gb")
# Runs each task at once, and says what LSF says.
BSUB = """cat >"$HOME/script"; printf '%s\\n' "$@" >"$HOME/words"
for n in 1 2; do LSB_JOBID=41 LSB_JOBINDEX=$n bash "$HOME/script"; done
echo 'Job <41> is submitted to default queue <normal>.'"""


def dry_run(sherpa, scheduler, *flags):
    words = ("submit", "--scheduler", scheduler, *flags, "--dry-run", "--json", "--", "true")
    return sherpa(*words).json


@pytest.mark.parametrize(
    ("scheduler", "lines"),
    [
        ("slurm", ["--array=0-2,7%2", "--nodes=3", "--gres=gpu:a100:2", "--constraint=big"]),
        (
            "torque",
            ["-t 0-2,7%2", "-l walltime=01:00:00,nodes=3:ppn=4:gpus=2:a100:big,mem=12288mb"],
        ),
        ("pbs", ["-J 1-4", "-l select=3:ncpus=4:mem=4096mb:ngpus=2:gpu_type=a100:big"]),
        ("sge", ["-t 1-4", "-tc 2", "-pe mpi 12", "-l big"]),
        ("lsf", ['-J "tfsherpa[1-4]%2"', '-n "12"', '-gpu "num=2:gmodel=a100"', '-W "1:00"']),
    ],
)
def test_a_request_is_put_in_each_dialect(sherpa, scheduler, lines):
    sizes = ("--array", "0-2,7%2", "--nodes", "3", "--tasks-per-node", "2")
    job = dry_run(sherpa, scheduler, *sizes, *DEMANDS, "--scheduler-flag=-l a=b c;d")
    assert set(lines) <= {line.partition(" ")[2] for line in job["script"].splitlines()}
    assert job["argv"][job["argv"].index("-l") + 1] == "a=b c;d"
    assert "module load" not in job["script"]


def test_a_site_sets_them_all_and_the_users_flags_come_last(sherpa, tmp_path):
    rules = "{qos: long, constraint: 'a|b', scheduler_flag: --requeue, output: '/logs/%x-%j.out'}"
    (tmp_path / "site.yaml").write_text(f"jobs: {rules}")
    job = dry_run(sherpa, "slurm", "--site", tmp_path / "site.yaml", "--scheduler-flag=--nice")
    assert job["argv"][2:4] == ["--requeue", "--nice"]
    assert "--qos=long\n#SBATCH --constraint=a|b\n" in job["script"]
    assert 'exec >>/logs/tfsherpa-"$job".out' in job["script"]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--scheduler", "sge", "--qos", "long"], "--scheduler-flag"),
        (["--tasks-per-node", "2", "--gpus", "3"], "cannot be shared out"),
        (["--output", "/tmp"], "is a folder"),
        (["--nodes", "0"], "--nodes"),
        (["--scheduler-flag=exclusive"], "starts with a dash"),
    ],
)
def test_what_cannot_be_asked_for_is_refused(sherpa, flags, message):
    words = ("submit", *flags, "--dry-run", "--", "true")
    assert message in sherpa(*words, expect=2, env={"TFSHERPA_SCHEDULER": "slurm"}).err


def test_a_sweep_runs_through_a_stand_in_for_lsf_with_any_name_for_its_log(sherpa, tmp_path):
    write_program(sherpa.folder / "bin/bsub", BSUB)
    log = tmp_path / "it's $(here)\n.txt"
    words = ("submit", "--array", "0,5", "--output", log, "--wait", "--json")
    job = sherpa(*words, "--scheduler", "lsf", "--", "sh", "-c", "echo $TFSHERPA_INDEX").json
    assert job["job"] == "41"
    assert [Path(task["log"]).read_text() for task in job["tasks"]] == ["0\n", "5\n"]


@pytest.mark.parametrize(
    ("text", "indexes"),
    [("3", "3"), ("0-9:4, 1", "0-1,4,8"), (" 2 - 4 % 2", "2-4"), ("1,1-2", "1-2")],
)
def test_indexes_are_read_as_slurm_has_them(text, indexes):
    assert as_ranges(Sweep.parse(text).indexes) == indexes


@pytest.mark.parametrize("text", ["5-1", "1,", "1%0", "1%", "-1", "0-9:0", "0-9999999", "a"])
def test_wrong_indexes_are_refused(text):
    with pytest.raises(ValueError, match="indexes such as"):
        Sweep.parse(text)


@pytest.mark.parametrize(
    ("variables", "listing", "launcher"),
    [
        ({"PBS_JOBID": "1", "PBS_NUM_NODES": "2"}, "a\na\nb\nb\n", "pbsdsh -o -n 2 s"),
        ({"PBS_JOBID": "1", "NCPUS": "2"}, "a\nb\n", "pbsdsh -n 1 -- s"),
        ({"JOB_ID": "1"}, "a 2 q@a UNDEFINED\nb 2 q@b UNDEFINED\n", "qrsh -inherit -nostdin b s"),
        ({"LSB_JOBID": "1", "LSB_MCPU_HOSTS": "a 2 b 2 "}, "", "blaunch -n b s"),
    ],
)
def test_a_job_finds_its_nodes(tmp_path, variables, listing, launcher):
    (tmp_path / "nodes").write_text(listing)
    files = dict.fromkeys(("PBS_NODEFILE", "PE_HOSTFILE"), str(tmp_path / "nodes"))
    dialect, nodes = allocation(variables | files)
    assert [(node.name, node.cpus) for node in nodes] == [("a", 2), ("b", 2)]
    assert dialect.launch_argv(nodes[1], Path("s")) == launcher.split()


def test_tasks_follow_the_slots_where_grid_engine_chooses_the_nodes():
    assert share_out([Node("a", 6), Node("b", 1), Node("c", 2)], 2, 2, 2) == [3, 0, 1]


def test_a_task_gets_its_share_of_the_jobs_own_gpus():
    own = gpu_variables({"CUDA_VISIBLE_DEVICES": "1,3,4,6"}, 1, 2, is_amd=False)
    assert own == {"CUDA_VISIBLE_DEVICES": "4,6"}
    both = {"ROCR_VISIBLE_DEVICES": "2,3", "CUDA_VISIBLE_DEVICES": "2,3"}
    assert gpu_variables(both, 1, 1, is_amd=False)["CUDA_VISIBLE_DEVICES"] == "3"
    amd = gpu_variables(both, 1, 1, is_amd=True)
    assert amd == {"ROCR_VISIBLE_DEVICES": "3", "CUDA_VISIBLE_DEVICES": "0"}


@pytest.mark.parametrize(
    ("state", "more", "never", "means"),
    [
        ("H", "comment = job held, too many failed attempts to run", True, "could not be started"),
        ("H", "comment = Job held by root on Mon", True, "released"),
        ("H", "", True, "released"),
        ("H", "depend = afterany:6.pbs", False, ""),
        ("Q", "comment = Not Running: Insufficient amount of resource: ncpus", False, "busy"),
        ("Q", "comment = Not Running: PBS Error: Execution server rejected request", False, ""),
    ],
)
def test_a_waiting_pbs_job_is_told_apart(state, more, never, means):
    listing = f"Job Id: 7[].pbs\n    job_state = {state}\n    {more}\n"
    reason = CATALOG.reasons.explain(read_qstat(listing, ["7[].pbs"])["7[].pbs"].detail)
    assert (reason.never, bool(reason.means)) == (never, bool(means))
    assert means in reason.means


def test_the_limit_that_torque_sets_is_the_memory(sherpa):
    def limit():
        resource.setrlimit(resource.RLIMIT_RSS, (1 << 30, 1 << 30))

    done = run(sherpa.argv("doctor", "--json"), env=sherpa.env, preexec_fn=limit)
    assert json.loads(done.out)["memory"] == 1 << 30
