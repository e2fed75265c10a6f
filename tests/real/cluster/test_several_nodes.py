"""One build, and one training, on nodes of a real Slurm that each have a network of their own."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from support.builds.miniature import miniature
from support.cluster.cluster_users import User, download
from support.cluster.namespace import make_reachable
from support.cluster.slurm import NODES, slurm
from support.running import run, wait_until, write_program
from support.stand_ins import stand_in_gcc
from tfsherpa.host.files import text_of

COMPILES = 40
IN_JOBS = ("--submit", "--wait", "--cpus", "1", "--max-jobs", "1", "--json")
WORKER = """
import json, os, socket, sys, time
config = json.loads(os.environ["TF_CONFIG"])
index, workers = config["task"]["index"], [w.split(":") for w in config["cluster"]["worker"]]
server = socket.create_server(("", int(workers[index][1])))
host, port = workers[index - 1]
while socket.socket().connect_ex((host, int(port))):
    time.sleep(0.1)
server.accept()
print(socket.gethostname(), os.environ["CUDA_VISIBLE_DEVICES"], sys.argv[1:])
"""


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with slurm(tmp_path_factory.mktemp("slurm"), apart=True) as host:
        yield host


@pytest.fixture(scope="module")
def alice(cluster, programs):
    return User(cluster, "alice", programs)


@pytest.fixture(scope="module")
def build(alice, tmp_path_factory):
    folder = make_reachable(tmp_path_factory.mktemp("miniature"))
    gcc = stand_in_gcc(folder / "bin", "/usr/bin/gcc")
    slowly = 'case " $* " in *" -E "*) ;; *padding*.o*) sleep 0.4 ;; esac; exec /usr/bin/gcc "$@"'
    write_program(gcc, slowly)
    flags = miniature(folder, "2.14-lite", padding=COMPILES, fetch=False)
    alice.env["PATH"] = f"{folder / 'bin'}:{alice.env['PATH']}"
    download(alice, flags, "build-tf", "--tf", "2.14-lite", "--nodes", "3")
    return "build-tf", "--tf", "2.14-lite", *flags


def listeners(cluster, node):
    rows = cluster.run(*cluster.on(node), "ss", "-Hltnp").splitlines()
    return [row for row in rows if "slurmd" not in row]


def test_a_build_outlives_a_worker_and_admits_no_other_user(cluster, alice, build):
    argv = alice.argv(*build, *IN_JOBS, "--nodes", "3")
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    job = subprocess.Popen(argv, cwd=alice.home, text=True, **pipes)

    def under_way():
        assert job.poll() is None, job.communicate()
        logs = "".join(map(text_of, alice.scratch.glob("*/build-*/distcc/log")))
        return len(re.findall(r"on @1\S* completed ok", logs)) > 2

    wait_until(under_way, 150)
    (board,) = alice.prefix.glob("jobs/*.workers")
    worker = json.loads((board / "ready-1.json").read_text())
    as_bob = {"cwd": "/", "expect": 1}
    assert "denied" in run(cluster.as_user("bob", ["cat", board / "key.pem"]), **as_bob).err
    # The worker says why before it hangs up.
    asking = ["openssl", "s_client", "-quiet", "-connect", f"{worker['host']}:{worker['port']}"]
    assert "certificate required" in run(cluster.as_user("bob", asking), **as_bob).err
    for pid in cluster.processes_on(worker["host"]):
        if b"compile_worker" in Path(f"/proc/{pid}/cmdline").read_bytes():
            os.kill(pid, signal.SIGKILL)

    out, err = job.communicate()
    result = json.loads(out)
    assert result.get("verified") is True, err
    assert result["nodes"]["lost"] == [worker["host"]]
    assert set(result["nodes"]["compiles"]) == set(NODES)
    assert min(result["nodes"]["compiles"].values()) > 2
    assert sum(result["nodes"]["compiles"].values()) >= COMPILES
    wait_until(lambda: not any(listeners(cluster, node) for node in NODES), 20)
    assert not board.exists()

    for area in ("wheels", "envs"):
        run(["rm", "-rf", alice.prefix / area])
    alone = alice(*build, "--json").json
    assert (alone["name"], alone["cache"]["misses"]) == (result["name"], 0)


def test_several_nodes_need_a_job(alice, build):
    refused = alice(*build, "--nodes", "2", "--bazel-flag=--copt=-O1", expect=2)
    assert "Add --submit" in refused.err


def test_each_worker_has_its_own_port_and_gpu_and_reaches_the_others(alice):
    sizes = ("--nodes", "2", "--tasks-per-node", "2", "--gpus", "2", "--skip-gpu-check", "--wait")
    done = alice("submit", *sizes, "--", "/usr/bin/python3", "-c", WORKER, "a b", "$HOME")
    places = [(node, gpu) for node in ("gpu1", "gpu2") for gpu in (0, 1)]
    expected = [f"[{n}] {node} {gpu} ['a b', '$HOME']" for n, (node, gpu) in enumerate(places)]
    assert sorted(done.out.splitlines()) == expected


def test_one_failing_worker_ends_the_job_with_its_own_error(cluster, alice):
    script = 'case $TF_CONFIG in *"index\\": 1"*) echo its own error; exit 7 ;; esac; sleep 600'
    failed = alice("submit", "--nodes", "2", "--wait", "--", "sh", "-c", script, expect=7)
    assert failed.out.endswith("failed with status 7. Its last lines:\nits own error\n")
    wait_until(lambda: not cluster.run("squeue", "--noheader"), 20)
