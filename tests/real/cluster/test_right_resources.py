"""A job gets what was asked for, and an install is for the cluster's GPUs."""

import re
import shlex
from pathlib import Path

import pytest

from support.cluster.cluster_users import User, with_stand_in_install
from support.cluster.gridengine import gridengine
from support.cluster.slurm import slurm
from support.running import through_terminal, write_program

FOR_GPUS = ("--install", "for-gpus")
# Counts its imports, and has a GPU on every node but gpu2.
STAND_IN_TENSORFLOW = """
import os, sys
from unittest.mock import MagicMock
print(file=open(os.environ["HOME"] + "/imports", "a"))
tf = MagicMock()
kind = "CPU" if os.environ["SLURMD_NODENAME"] == "gpu2" else "GPU"
tf.device_lib.list_local_devices.return_value = [MagicMock(device_type=kind)]
tf.compat.v1.test.is_built_with_rocm.return_value = False
tf.compat.v1.Session().run().round().tolist.return_value = [[63, 90], [135, 198]]
for name in ("tensorflow", "tensorflow.python", "tensorflow.python.client"):
    sys.modules[name] = tf
"""


@pytest.fixture(scope="module")
def on_slurm(tmp_path_factory, programs):
    with slurm(tmp_path_factory.mktemp("slurm")) as host:
        user = with_stand_in_install(User(host, "alice", programs))
        folder = user.prefix / "envs/for-gpus"
        (folder / "tensorflow.py").write_text(STAND_IN_TENSORFLOW)
        write_program(folder / "bin/python", f'PYTHONPATH={folder} exec /usr/bin/python3 "$@"')
        yield user


@pytest.fixture(scope="module")
def on_gridengine(tmp_path_factory, programs):
    with gridengine(tmp_path_factory.mktemp("sge")) as host:
        yield with_stand_in_install(User(host, "alice", programs))


def capabilities(user, *flags, env=None):
    listed = user("doctor", *flags, "--json", env=env).json["cluster_gpus"]
    return {gpu["capability"] for gpu in listed}


def test_a_login_node_plans_for_the_gpus_that_slurm_lists(on_slurm):
    assert capabilities(on_slurm, env={"SINFO_PARTITION": "accel_ai"}) == {"7.0", "8.0"}
    assert capabilities(on_slurm, "--queue", "accel_ai") == {"8.0"}
    assert on_slurm("plan", "--json").json["routes"][0]["gpu"]
    assert not on_slurm("plan", "--cpu", "--json").json["routes"][0]["gpu"]
    build = on_slurm("build-tf", "--gpu-type", "v100", "--submit", "--dry-run", "--json").json
    assert build["capabilities"] == ["7.0"]


def test_a_login_node_plans_for_the_gpus_that_grid_engine_lists(on_gridengine):
    assert capabilities(on_gridengine) == {"7.0"}
    assert on_gridengine("plan", "--json").json["routes"][0]["gpu"]


def test_a_gpu_job_refuses_a_cpu_install_and_its_advice_works(on_slurm):
    refused = on_slurm("submit", "--gpus", "2", "--", "true", expect=2)
    advice = shlex.split(re.search(r"add (--install \S+)\.", refused.err)[1])
    words = ("--gpu-type", "a100", "--wait", "--", "echo", "ran")
    assert on_slurm("submit", *advice, *words).out == "ran\n"
    assert on_slurm("submit", "--skip-gpu-check", *words).out == "ran\n"


def test_a_job_ends_at_once_where_tensorflow_has_no_gpu_and_a_pass_is_remembered(on_slurm):
    def submit(model, expect=0):
        words = ("submit", *FOR_GPUS, "--gpu-type", model, "--wait", "--", "echo", "trained")
        return on_slurm(*words, expect=expect).out

    assert submit("a100") == "trained\n"
    imports = (on_slurm.home / "imports").read_text()
    assert submit("a100") == "trained\n"
    assert (on_slurm.home / "imports").read_text() == imports
    failed = submit("v100", expect=1)
    assert "trained" not in failed
    assert "libcuda.so.1 does not load" in failed
    assert "cannot use the GPU on gpu2" in failed


def test_every_workers_node_is_checked_and_so_is_a_sessions(on_slurm):
    words = ("submit", *FOR_GPUS, "--nodes", "2", "--wait", "--", "sleep", "600")
    assert "cannot use the GPU on gpu2" in on_slurm(*words, expect=1).out
    argv = on_slurm.argv("session", *FOR_GPUS, "--gpu-type", "v100")
    status, screen = through_terminal(argv, cwd=on_slurm.home)
    assert (status, "cannot use the GPU on gpu2" in screen) == (1, True)


def slurm_job(user, *flags, env):
    script = "scontrol show job $SLURM_JOB_ID"
    shown = user("submit", *flags, "--wait", "--", "sh", "-c", script, env=env).out
    return dict(re.findall(r"(\w+)=(\S*)", shown))


def test_a_flag_beats_slurms_variables_which_beat_our_defaults(on_slurm):
    env = {
        **{"SBATCH_ACCOUNT": "grant1", "SBATCH_PARTITION": "gpucompute", "SBATCH_TIMELIMIT": "7"},
        **{"SBATCH_MEM_PER_CPU": "10", "SBATCH_GPUS": "1", "SBATCH_ARRAY_INX": "1-3"},
        **{"SBATCH_WAIT": "1", "SQUEUE_PARTITION": "hidden"},
    }
    flags = ("--account", "grant2", "--queue", "short", "--walltime", "3m", "--memory", "300mb")
    job = slurm_job(on_slurm, *flags, "--gpus", "0", env=env)
    assert (job["Account"], job["Partition"], job["TimeLimit"]) == ("grant2", "short", "00:03:00")
    assert job["MinMemoryNode"] == "300M"
    assert not {"ArrayJobId", "TresPerJob", "TresPerNode"} & set(job)
    job = slurm_job(on_slurm, "--site", "arizona", "--skip-gpu-check", env=env)
    assert (job["Account"], job["Partition"]) == ("grant1", "gpucompute")
    assert job["TimeLimit"] == "00:07:00"


def test_a_session_is_a_job_of_its_own_whatever_the_variables_say(on_slurm):
    (on_slurm.home / ".bashrc").write_text("PS1='ready> '\n")
    env = {"SLURM_JOB_ID": "9999", "SLURM_GPUS": "1", "SLURM_ACCOUNT": "grant1"}
    argv = on_slurm.argv("session", "--account", "grant2", env=env)
    typed = 'echo "[$SLURM_JOB_ACCOUNT,$CUDA_VISIBLE_DEVICES]"; exit\n'
    assert "[grant2,]" in through_terminal(argv, typed, after="ready> ", cwd=on_slurm.home)[1]


def test_another_generic_resource_does_not_cost_a_job_its_gpu(on_slurm):
    flags = ("--gpus", "2", "--scheduler-flag=--gres=tmp:5", "--skip-gpu-check", "--dry-run")
    argv = on_slurm("submit", *flags, "--json", "--", "true").json["argv"]
    assert [word for word in argv if "--gres" in word][-1] == "--gres=tmp:5,gpu:2"


def test_a_flag_beats_grid_engines_default_requests_and_the_others_stay(on_gridengine):
    folder = on_gridengine.own(on_gridengine.home / "with defaults")
    text = "# ours\n-q other.q -A grant1\n-pe smp 3 -l gpu=1 -b y -v KEPT=yes\n"
    (folder / ".sge_request").write_text(text)
    flags = ("--queue", "all.q", "--account", "grant2", "--cpus", "1", "--gpus", "0", "--wait")
    script = "echo $KEPT $NSLOTS; qstat -j $JOB_ID"
    shown = on_gridengine("submit", *flags, "--", "sh", "-c", script, cwd=folder).out
    job = dict(re.findall(r"(?m)^(.+?): +(.*)", shown))
    assert shown.startswith("yes 1\n")
    assert (job["hard_queue_list"], job["account"]) == ("all.q", "grant2")
    assert job["hard resource_list"] == "h_rt=3600"


@pytest.mark.parametrize("counted", ["JOB", "YES"])
def test_a_job_takes_one_gpu_and_its_memory_however_grid_engine_counts(on_gridengine, counted):
    host = on_gridengine.host
    table = re.sub(
        r"(?m)^((?:gpu|mem_free) +\S+ +\S+ +\S+ +\S+ +)\S+",
        rf"\g<1>{counted}",
        host.run("qconf", "-sc"),
    )
    Path(host.folder, "complexes").write_text(table)
    host.run("qconf", "-Mc", host.folder / "complexes")
    host.run("qconf", "-mattr", "exechost", "complex_values", "mem_free=400M", "login1")
    sizes = ("--cpus", "4", "--gpus", "1", "--memory", "300mb", *FOR_GPUS, "--wait")
    left = on_gridengine("submit", *sizes, "--", "qhost", "-F", "gpu,mem_free").out
    assert "hc:gpu=1.0" in left
    assert "hc:mem_free=100.0" in left
