"""Ordinary users of a test cluster, each with an installed tfsherpa and a prefix."""

import os
import sys

import pytest

from support.cluster.namespace import USERS, make_reachable
from support.own_tools import micromamba
from support.receipts import STAND_IN_RECEIPT
from support.running import ROOT, passed_on, run, write_program
from tfsherpa.base.files import write_record


def install_for_everybody(folder):
    """With the system's Python: the one that runs the tests may lie in root's home."""
    venv = make_reachable(folder) / "venv"
    run(["/usr/bin/python3", "-m", "venv", "--without-pip", venv])
    run([sys.executable, "-m", "pip", "--python", venv / "bin/python", "install", ROOT])
    run(["install", micromamba(), venv / "bin"])
    return venv / "bin"


def with_stand_in_install(user):
    """Jobs only activate an install, so a receipt and one program stand in for a build."""
    for name, backend in (("for-gpus", "cuda"), ("stand-in", "cpu")):
        folder = user.own(user.own(user.prefix) / "envs") / name
        write_program(folder / "bin/python", "echo the installed python")
        setup = STAND_IN_RECEIPT["install"] | {"backend": backend}
        write_record(folder / "receipt.json", STAND_IN_RECEIPT | {"install": setup})
    write_record(user.prefix / "active.json", {"name": folder.name})
    return user


def download(user, flags, *words, env=None):
    """The login node's part needs the registries, which the cluster cannot reach."""
    refusing = write_program(user.home / "offline/sbatch", "echo not from here >&2; exit 1")
    path = f"{refusing.parent}:{(env or user.env)['PATH']}"
    with pytest.raises(AssertionError, match="not from here"):
        user.with_network(*words, *flags, "--submit", env={**(env or {}), "PATH": path})


class User:
    def __init__(self, host, name, programs):
        self.host, self.name, self.programs = host, name, programs
        self.home = host.home(name)
        self.prefix, self.scratch = self.home / "prefix", self.home / "scratch"
        self.env = {
            **passed_on(),
            "PATH": ":".join([str(programs), *host.path]),
            "TFSHERPA_PREFIX": str(self.prefix),
            "TFSHERPA_SCRATCH": str(self.scratch),
        }

    def argv(self, *words, env=None):
        return self.host.as_user(self.name, ["tfsherpa", *words], self.env | (env or {}))

    def __call__(self, *words, expect=0, env=None, cwd=None):
        result = run(self.argv(*words, env=env), expect=expect, cwd=cwd or self.home)
        assert "Traceback" not in result.err, result.err
        return result

    def with_network(self, *words, env=None):
        """Outside the cluster, which reaches nothing but itself."""
        uid = USERS[self.name]
        become = ("setpriv", f"--reuid={uid}", f"--regid={uid}", "--clear-groups", "tfsherpa")
        variables = self.env | {"HOME": str(self.home)} | (env or {})
        return run([*become, *words], env=variables, cwd=self.home)

    def own(self, path):
        path.mkdir(parents=True, exist_ok=True)
        os.chown(path, USERS[self.name], USERS[self.name])
        return path
