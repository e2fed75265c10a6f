"""Real Slurm with accounting: a Keras training over several walltimes, and jobs that it forgets."""

import json
import re
import shlex

import pytest

from support.cluster.cluster_users import User
from support.cluster.slurm import slurm
from support.running import ROOT, run, wait_until
from tfsherpa.host.files import text_of

PYTHON = "/usr/bin/python3"
EPOCHS = 100
# Around the manual's lines. Its sleeps alone are longer than two walltimes.
TRAINS = """
import time
import keras
import numpy as np
model = keras.Sequential([keras.Input([1]), keras.layers.Dense(1)])
model.compile("sgd", "mse")
x = y = np.zeros((32, 1))
def slowly(epoch, logs):
    time.sleep(1.3)
    print("done", epoch)
"""
TASK = """
import sys, time
held = b"x" * (int(sys.argv[1]) << 20)
print("ran")
time.sleep(int(sys.argv[2]))
"""


@pytest.fixture(scope="module")
def alice(tmp_path_factory, programs):
    with slurm(tmp_path_factory.mktemp("slurm"), accounting=True) as host:
        yield User(host, "alice", programs)


def wait_until_forgotten(user):
    wait_until(lambda: not user.host.run("squeue", "--noheader", "--states=all"), 240)


def test_a_sweeps_failures_are_known_after_slurm_has_forgotten_them_and_can_be_retried(alice):
    (alice.home / "task.py").write_text(TASK)
    (alice.home / "runs.csv").write_text("size,time\n1,0\n400,8\n1,0\n1,0\n1,100\n1,0\n")
    sizes = ("--table", "runs.csv", "--memory", "300mb", "--walltime", "1m", "--json")
    first = alice("submit", *sizes, "--", PYTHON, "task.py", "{size}", "{time}").json["job"]
    wait_until_forgotten(alice)
    shown = alice("status").out
    assert "4 of 6 tasks have succeeded; failed: 2,5" in shown
    assert re.search(r"task 2 .*OUT_OF_MEMORY.*\n.*log: .*\n.*task 5 .*TIMEOUT", shown), shown
    assert "DUE TO TIME LIMIT" in alice("logs", "--job", f"{first}_5").out
    fix = alice("explain", "--job", f"{first}_2", "--json").json["findings"][0]["fix"]
    assert re.match(r"It used at least [34]\d\d MB of the 300 MB", fix), fix
    advice = shlex.split(fix.partition("tfsherpa ")[2])
    again = alice(*advice, "--walltime", "3m", "--wait", "--json").json
    assert [(task["index"], task["status"]) for task in again["tasks"]] == [(2, 0), (5, 0)]
    wait_until_forgotten(alice)
    jobs = alice("status", "--json").json["jobs"]
    assert [(job["status"] == 0, bool(job["node"])) for job in jobs] == [
        (False, True),
        (True, True),
    ]


def test_a_job_on_another_cluster_is_seen_to_run_and_can_be_cancelled(alice):
    words = ("--scheduler-flag=--clusters=other", "--json", "--", "sh", "-c", "echo on; sleep 600")
    job = alice("submit", *words).json
    wait_until(lambda: text_of(job["log"]))
    assert alice("status", "--job", job["job"], "--json").json["state"] == "running"
    assert alice("cancel", "--job", job["job"], "--json").json["cancelled"] == [job["job"]]
    assert "ended CANCELLED" in alice("logs", "--follow").out


@pytest.mark.parametrize("signal", ["B:USR1@60", "USR1@60"])
def test_slurms_warning_reaches_pythons_handler(alice, signal):
    code = "import signal, sys, time; signal.signal(10, lambda *_: sys.exit(print('saved'))); "
    words = ("--walltime", "2m", f"--scheduler-flag=--signal={signal}", "--wait", "--")
    assert alice("submit", *words, PYTHON, "-c", code + "time.sleep(600)").out == "saved\n"


def test_a_command_is_not_stopped_while_it_writes_a_checkpoint(alice):
    """A job of 80 seconds is warned at 60, stopped at 72 and killed at 77."""
    script = "[ -e saved ] && exit; sleep 64; { sleep 9; echo whole; } >saved; sleep 600"
    words = ("--max-jobs", "2", "--walltime", "80s", "--wait", "--", "bash", "-c", script)
    assert "Stopping the command" in alice("submit", *words).out
    assert (alice.home / "saved").read_text() == "whole\n"


@pytest.mark.parametrize("flag", ["--requeue", "--no-requeue"])
def test_a_chain_goes_on_after_its_node_has_failed(alice, flag):
    folder = alice.own(alice.home / flag)
    script = "[ -e begun ] && exec echo finished; >begun; echo $SLURMD_NODENAME; sleep 600"
    words = ("--max-jobs", "3", f"--scheduler-flag={flag}", "--json", "--", "sh", "-c", script)
    log = alice("submit", *words, cwd=folder).json["log"]
    node = f"nodename={wait_until(lambda: text_of(log)).strip()}"
    alice.host.run("scontrol", "update", node, "state=down", "reason=test")
    alice.host.run("scontrol", "update", node, "state=resume")
    assert alice("logs", "--follow").out.count("finished") == 1


def test_a_keras_training_outlives_its_walltimes_and_a_preemption(alice):
    alice.with_network("install", "--cpu")
    manual = re.search(r"(?s)```python\n(.*?)```", (ROOT / "docs/jobs.md").read_text())[1]
    more = "[keras.callbacks.LambdaCallback(on_epoch_end=slowly), backup], verbose=0"
    (alice.home / "train.py").write_text(TRAINS + manual.replace("[backup]", more))
    place = "--scheduler-flag=--nodelist=cpu1"
    sizes = ("--max-jobs", "12", "--walltime", "1m", "--cpus", "16", place, "--json")
    first = alice("submit", *sizes, "--", "python", "train.py").json
    wait_until(lambda: "done 3" in text_of(first["log"]))
    urgent = ["sbatch", "--partition=urgent", "--nodelist=cpu1", "--wrap=true"]
    run(alice.host.as_user("bob", urgent), cwd=alice.host.home("bob"))
    epochs = list(map(int, re.findall(r"(?m)^done (\d+)", alice("logs", "--follow").out)))
    assert set(epochs) == set(range(EPOCHS))
    jobs = json.loads(alice("status", "--job", "train", "--json").out)["jobs"]
    assert len(epochs) < EPOCHS + len(jobs)
    assert ("PREEMPTED" in jobs[0]["why"], jobs[-1]["status"], len(jobs) > 3) == (True, 0, True)
