"""Runs tfsherpa as a user would, and looks at processes."""

import json
import os
import pty
import select
import subprocess
import sys
import time
from dataclasses import dataclass, field
from pathlib import Path

from support.own_tools import micromamba, tool

ROOT = Path(__file__).parents[2]
# What must reach the package clients, or numpy on some processors.
_KEPT = ("PIP_", "SSL_", "CURL_", "REQUESTS_", "CONDA", "OPENBLAS_", "TFSHERPA_DEBIAN_MIRROR")
# Few users set these, and they would hide what pip writes into a home.
_HIDING = ("PIP_DISABLE_PIP_VERSION_CHECK", "PIP_NO_CACHE_DIR")
# Seconds. The rehearsal of the core takes over half an hour on two slow cores.
LONGEST_RUN = 2 * 3600


def passed_on():
    return {
        name: value
        for name, value in os.environ.items()
        if name.startswith(_KEPT) or name.lower().endswith("_proxy")
        if name not in _HIDING
    }


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


def run(argv, *, expect=0, timeout=LONGEST_RUN, **keywords):
    done = subprocess.run(
        list(map(str, argv)),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=timeout,
        **keywords,
    )
    result = Result(done.returncode, os.fsdecode(done.stdout), os.fsdecode(done.stderr))
    assert expect in (None, result.status), f"{result.status}\n{result.out}\n{result.err}"
    return result


@dataclass
class Sherpa:
    """tfsherpa with a home, a prefix, a scratch folder and logs of its own."""

    folder: Path
    env: dict = field(default_factory=dict)

    def __post_init__(self):
        self.prefix, self.logs = self.folder / "prefix", self.folder / "logs"
        for name in ("home", "scratch", "bin"):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        if not (self.folder / "bin/micromamba").exists():
            (self.folder / "bin/micromamba").symlink_to(micromamba())
        condarc = Path.home() / ".condarc"
        self.env = {
            **passed_on(),
            **({"CONDARC": str(condarc)} if condarc.exists() else {}),
            "PATH": f"{self.folder / 'bin'}:/usr/bin:/bin",
            "HOME": str(self.folder / "home"),
            "PYTHONPATH": str(ROOT / "src"),
            # Slurm's clients would ask DNS for a controller.
            "SLURM_CONF": os.devnull,
            "TFSHERPA_PREFIX": str(self.prefix),
            "TFSHERPA_SCRATCH": str(self.folder / "scratch"),
            "TFSHERPA_LOGS": str(self.logs),
            **self.env,
        }

    def argv(self, *words):
        return [sys.executable, "-m", "tfsherpa", *map(str, words)]

    def __call__(self, *words, expect=0, env=None, cwd=None):
        result = run(self.argv(*words), expect=expect, env=self.env | (env or {}), cwd=cwd)
        assert "Traceback" not in result.err, result.err
        return result

    def start(self, *words, env=None):
        return subprocess.Popen(
            self.argv(*words),
            env=self.env | (env or {}),
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def last_log(self, step):
        return max(self.logs.glob(f"*/*-{step}.log"), key=os.path.getmtime).read_text()


def write_program(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if text.startswith("#!") else f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def wait_until(condition, seconds=120):
    deadline = time.monotonic() + seconds
    while not (outcome := condition()):
        assert time.monotonic() < deadline, "gave up waiting"
        time.sleep(0.05)
    return outcome


def processes_in(folder):
    """The ids of the live processes that work somewhere under a folder."""
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        try:
            if Path(os.readlink(link)).is_relative_to(folder):
                found.append(int(link.parent.name))
        except OSError:
            continue
    return found


def through_terminal(argv, typed="", *, after=None, seconds=120, **keywords):
    """Returns the status and the screen. The text is typed once `after` has appeared."""
    ours, theirs = pty.openpty()
    os.set_blocking(ours, False)
    sized = ["sh", "-c", 'stty cols 200 rows 50; exec "$@"', "sh"]
    command = [tool("setsid"), "--ctty", "--wait", *sized]
    child = subprocess.Popen(
        [*command, *map(str, argv)], stdin=theirs, stdout=theirs, stderr=theirs, **keywords
    )
    screen, deadline = b"", time.monotonic() + seconds
    try:
        while select.select([ours], [], [], 0.1)[0] or child.poll() is None:
            assert time.monotonic() < deadline, screen.decode(errors="replace")
            if select.select([ours], [], [], 0)[0]:
                screen += os.read(ours, 1 << 16)
            if typed and (after is None or after.encode() in screen):
                os.write(ours, typed.encode())
                typed = ""
    finally:
        child.kill()
        os.close(ours)
        os.close(theirs)
    return child.wait(), screen.decode(errors="replace")
