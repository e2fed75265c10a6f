"""The miniature, built in real Slurm jobs with no network, and from a shared cache."""

import shutil

import pytest

from support.builds.miniature import miniature
from support.cluster.cluster_users import User, download
from support.cluster.namespace import SHARED_GROUP, make_reachable
from support.cluster.nginx import webdav_cache
from support.cluster.slurm import slurm
from support.running import wait_until, write_program
from support.stand_ins import stand_in_cuda, stand_in_gcc

LITE = ("build-tf", "--tf", "2.14-lite")
IN_JOBS = ("--submit", "--wait", "--cpus", "1", "--json")
COMPILES = 60


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with slurm(tmp_path_factory.mktemp("slurm")) as host:
        yield host


@pytest.fixture(scope="module")
def users(cluster, programs):
    return [User(cluster, name, programs) for name in ("alice", "bob")]


def wiping_scratch(user, folder):
    """Every job starts on an empty scratch, as on another node."""
    script = f"""for job; do :; done
        sed -i 's|^  exec --|  chmod -R u+w {user.scratch}; rm -rf {user.scratch}\\n&|' "$job"
        exec /usr/bin/sbatch "$@" """
    return write_program(folder / "sbatch", script)


@pytest.mark.parametrize("disk_cache", [True, False], ids=["by disk cache", "by snapshot"])
def test_a_build_outlives_its_walltime_and_repeats_little(users, tmp_path, disk_cache):
    alice, folder = users[0], make_reachable(tmp_path)
    log = alice.home / f"compiles-{disk_cache}"
    stand_in_gcc(folder / "bin", "/usr/bin/gcc", on_compile=f"echo >>{log}; sleep 1.2")
    wiping_scratch(alice, folder / "bin")
    flags = miniature(folder, "2.14-lite", padding=COMPILES, disk_cache=disk_cache)
    env = {"PATH": f"{folder / 'bin'}:{alice.env['PATH']}"}
    download(alice, flags, *LITE, env=env)
    # Too short for the sleeps alone, yet long beside a job's start on a busy machine.
    built = alice(*LITE, *flags, *IN_JOBS, "--walltime", "90s", "--max-jobs", "9", env=env)
    assert built.json["verified"] is True
    assert "The next job goes on from here" in built.err
    assert COMPILES <= len(log.read_text()) < COMPILES * 1.1
    wait_until(
        lambda: {job["state"] for job in alice("status", "--json").json["jobs"]} == {"ended"}
    )


def test_a_chain_ends_when_it_gets_no_further(users, tmp_path):
    alice, folder = users[0], make_reachable(tmp_path)
    stand_in_gcc(folder / "bin", "/usr/bin/gcc", on_compile="sleep 600")
    flags = miniature(folder, "2.14-lite", padding=1)
    env = {"PATH": f"{folder / 'bin'}:{alice.env['PATH']}"}
    download(alice, flags, *LITE, env=env)
    failed = alice(
        *LITE, *flags, *IN_JOBS, "--walltime", "28s", "--max-jobs", "20", env=env, expect=1
    )
    assert "got no further" in failed.err
    assert failed.err.count("Time is nearly up") < 6


def test_a_gpu_build_compiles_without_a_gpu_and_is_verified_in_a_job_with_one(users, tmp_path):
    alice, folder = users[0], make_reachable(tmp_path)
    flags = miniature(folder, "2.14")
    words = ("build-tf", "--tf", "2.14", "--cuda", "12.2", "--capabilities", "7.0")
    env = {**alice.env, "CUDA_HOME": str(stand_in_cuda(folder / "cuda", "12.2", "8.9.7"))}
    download(alice, flags, *words, env=env)
    assert alice(*words, *flags, *IN_JOBS, env=env).json["gpu_verified"] is True
    ran = alice.host.run("squeue", "--noheader", "--states=completed", "--format=%j %b")
    assert "tfsherpa-verify gres:gpu:1" in ran
    assert "tfsherpa-build gres" not in ran


def second_users_share(users, folder, cache, padding):
    # Each stages a gcc in their own prefix, which is the hard case.
    flags = (*miniature(folder, "2.14-lite", padding=padding), "--glibc", "2.12", "--cache", cache)
    shares = []
    for user in users:
        download(user, flags, *LITE)
        shutil.rmtree(user.prefix / "tfsherpa-cache/bazel", ignore_errors=True)
        result = user(*LITE, *flags, "--json").json
        assert result["verified"] is True
        shares.append(result["cache"]["hits"] / sum(result["cache"].values()))
    assert shares[0] == 0
    return shares[1]


def test_a_second_user_builds_from_a_shared_folder(cluster, users, tmp_path):
    folder = make_reachable(tmp_path)
    cluster.run("install", "-d", "--mode=2775", f"--group={SHARED_GROUP}", folder / "cache")
    assert second_users_share(users, folder, folder / "cache", 20) >= 0.95
    # The second user can add to it too.
    flags = (*miniature(folder / "more", "2.14-lite", padding=22), "--glibc", "2.12")
    for user, misses in zip(reversed(users), (3, 0), strict=True):
        result = user(*LITE, *flags, "--cache", folder / "cache", "--json").json
        assert result["cache"]["misses"] == misses


def test_a_second_user_builds_from_nginx(cluster, users, tmp_path):
    folder = make_reachable(tmp_path)
    with webdav_cache(folder / "nginx", cluster) as url:
        assert second_users_share(users, folder, url, 21) >= 0.95
