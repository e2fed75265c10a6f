"""A group's prefix, with an owner and a member who are two real users."""

import os
import subprocess
from pathlib import Path

import pytest

from support.cluster.cluster_users import User
from support.cluster.namespace import USERS, make_reachable
from support.cluster.slurm import slurm
from support.running import run, wait_until
from support.tiny_install import tiny_tensorflow

GROUP = 4242


class Member(User):
    """In the lab's group, and outside the cluster, where the registries can be reached."""

    def argv_with(self, umask, *words):
        uid = USERS[self.name]
        become = ("setpriv", f"--reuid={uid}", f"--regid={uid}", f"--groups={GROUP}")
        return [*become, "sh", "-c", f'umask {umask}; exec "$@"', "sh", "tfsherpa", *words]

    def does(self, *words, umask="002", expect=0):
        env = self.env | {"HOME": str(self.home)}
        return run(self.argv_with(umask, *words), env=env, cwd=self.home, expect=expect)


@pytest.fixture(scope="module")
def lab(tmp_path_factory, programs):
    site = make_reachable(tmp_path_factory.mktemp("lab"))
    os.chown(site, 0, GROUP)
    site.chmod(0o2775)
    command, settings = tiny_tensorflow(site)
    with slurm(tmp_path_factory.mktemp("slurm")) as host:
        users = [Member(host, name, programs) for name in ("alice", "bob")]
        for user in users:
            user.prefix, user.command = site / "prefix", command
            user.env |= settings | {"TFSHERPA_PREFIX": str(user.prefix)}
        users[0].does(*command, "--name", "lab")
        yield users


def state_of(prefix):
    """Any Python that may write there leaves bytecode."""
    files = (p for p in prefix.rglob("*") if p.is_file() and p.suffix != ".pyc")
    return {path: path.lstat().st_mtime_ns for path in files if "hold-" not in path.name}


def test_a_member_who_could_write_gets_their_own_layer_all_the_same(lab):
    alice, bob = lab
    assert alice.prefix.stat().st_mode & 0o020
    before = state_of(alice.prefix)
    bob.does("add", "tiny-added")
    bob.does("run", "--", "python", "-c", "import added")
    alice.does("run", "--", "python", "-Bc", "import added", expect=1)
    bob.does("remove", "lab")
    bob.does("clean", "--all", "--yes")
    for words in (("remove", "lab"), ("use", "lab"), ("repair",), (*bob.command, "--name", "bobs")):
        bob.does(*words, expect=2)
    bob.does("run", "--", "pip", "install", "--no-index", "tiny-by-hand", expect=1)
    assert state_of(alice.prefix) == before


def test_the_owners_strict_umask_locks_no_member_out(lab):
    alice, bob = lab
    for words in (
        (*alice.command, "--name", "new"),
        ("use", "lab"),
        ("use", "new"),
        ("add", "tiny-added"),
    ):
        alice.does(*words, umask="077")
    bob.does("run", "--", "python", "-c", "import added, tensorflow")
    bob.does("status")


def test_a_members_run_holds_the_install(lab):
    alice, bob = lab
    argv = bob.argv_with(
        "002", "run", "--install", "new", "--", "sh", "-c", "touch on; exec sleep 600"
    )
    with subprocess.Popen(argv, env=bob.env | {"HOME": str(bob.home)}, cwd=bob.home) as command:
        try:
            wait_until((bob.home / "on").exists)
            assert f"process {command.pid} on" in alice.does("remove", "new", expect=2).err
        finally:
            command.kill()


def test_a_removal_that_could_not_finish_does_not_start(lab):
    alice, bob = lab
    (folder,) = (
        i["folder"] for i in alice.does("status", "--json").json["installs"] if i["name"] == "new"
    )
    theirs = bob.own(Path(folder, "results"))
    (theirs / "1.csv").touch()
    assert str(theirs) in alice.does("remove", "new", "--yes", expect=2).err
    alice.does("verify", "--install", "new")
    # Bytecode is nobody's work, and any Python of a member's may have left some.
    theirs.rename(theirs.with_name("__pycache__"))
    alice.does("remove", "new")
    assert not os.path.exists(folder)


def test_a_job_in_the_queue_holds_its_install(lab):
    alice, _ = lab
    flags = ("--install", "lab", "--scheduler-flag=--hold", "--json")
    job = alice("submit", *flags, "--", "python", "-V").json["job"]
    assert f"Job {job} " in alice("remove", "lab", "--yes", expect=2).err
    alice("cancel", "--job", job)
    wait_until(lambda: alice("remove", "lab", expect=None).status == 0)
