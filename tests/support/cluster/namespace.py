"""A private host for test servers: its own network, mounts, host name and users. Needs root."""

import os
import shlex
import signal
import stat
import subprocess
import tempfile
import time
from contextlib import ExitStack, suppress
from pathlib import Path

HOSTNAME = "login1"
USERS = {"alice": 42001, "bob": 42002}
SHARED_GROUP = "lab"
_SHARED_GID = 42000


def make_reachable(folder):
    """Create `folder` and let every user reach it, which pytest's folders forbid."""
    folder = Path(folder).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    folder.chmod(0o755)
    scratch = {Path(path).resolve() for path in (tempfile.gettempdir(), "/tmp", "/var/tmp")}
    for parent in folder.parents:
        mode = parent.stat().st_mode
        if mode & stat.S_IXOTH:
            continue
        # Never loosen a folder that is private on purpose, such as a home.
        if scratch.isdisjoint(parent.parents):
            raise RuntimeError(f"{parent} is closed to other users; use a temporary folder")
        parent.chmod(mode | stat.S_IXGRP | stat.S_IXOTH)
    return folder


class Namespace:
    """Has only loopback. Leaving the context ends every process that runs inside."""

    def __init__(self, folder):
        self.folder = Path(folder).resolve()
        self.path = ["/usr/bin", "/bin"]
        self.variables = {}
        self._logs = self.folder / "logs"
        self._daemons = []
        self._others = {}

    def __enter__(self):
        make_reachable(self.folder)
        self._logs.mkdir(exist_ok=True)
        with ExitStack() as cleanup:
            # The holder waits on a pipe, so it also ends if this process is killed.
            self._holder = cleanup.enter_context(
                subprocess.Popen(
                    ["unshare", "--net", "--mount", "--uts", "sh", "-c", "echo ready; read _"],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    start_new_session=True,
                )
            )
            if not self._holder.stdout.readline():
                raise RuntimeError("unshare failed: these tests need root with CAP_SYS_ADMIN")
            self._identity = _identity(self._holder.pid)
            if self._identity in (None, _identity(os.getpid())):
                raise RuntimeError("cannot tell the namespace's processes from the others")
            cleanup.callback(self._end_processes)
            self._set_up_network()
            self._add_users()
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def add_hosts(self, names):
        """Gives each its own network and name, with our files, and one bridge between them all."""
        self.run("ip", "link", "add", "bridge", "type", "bridge")
        self.run("ip", "address", "add", "10.9.0.1/24", "dev", "bridge")
        self.run("ip", "link", "set", "bridge", "up")
        for number, name in enumerate(names, 2):
            pid = self.start(f"host-{name}", ["unshare", "--net", "--uts", "sleep", "infinity"]).pid
            self.wait_for(["grep", "-x", "sleep", f"/proc/{pid}/comm"])
            self._others[name] = pid, _identity(pid)
            self.run("ip", "link", "add", name, "type", "veth", "peer", "eth0", "netns", pid)
            self.run("ip", "link", "set", name, "master", "bridge", "up")
            address = f"ip address add 10.9.0.{number}/24 dev eth0"
            script = f"hostname {name}; {address}; ip link set eth0 up; ip link set lo up"
            self.run(*self.on(name), "sh", "-ec", script)
        rows = (f"10.9.0.{number} {name}" for number, name in enumerate((HOSTNAME, *names), 1))
        (self.folder / "etc/hosts").write_text("\n".join(["127.0.0.1 localhost", *rows, ""]))

    def on(self, name):
        """What root puts before a command, to run it on one of those hosts."""
        return ["nsenter", f"--target={self._others[name][0]}", "--net", "--uts"]

    def processes_on(self, name):
        return [pid for pid in self._members() if _identity(pid) == self._others[name][1]]

    def home(self, name):
        return self.folder / "home" / name

    def as_root(self, argv):
        path = ":".join([*self.path, "/usr/sbin", "/sbin"])
        return [*self._enter(), *self._with_environment({"HOME": "/root", "PATH": path}, argv)]

    def as_user(self, name, argv, env=None):
        """Every wrapper execs, so the process that the caller starts becomes `argv` itself."""
        uid = USERS[name]
        variables = {
            "HOME": self.home(name),
            "USER": name,
            "LOGNAME": name,
            "SHELL": "/bin/bash",
            "PATH": ":".join(self.path),
            **(env or {}),
        }
        become = ["/usr/bin/setpriv", f"--reuid={uid}", f"--regid={uid}", "--init-groups"]
        return [*self._enter(), *become, *self._with_environment(variables, argv)]

    def run(self, *argv):
        """Run a set-up command as root and return its output."""
        result = self._capture(argv)
        if result.returncode:
            raise RuntimeError(f"{shlex.join(map(str, argv))}:\n{result.stdout}{result.stderr}")
        return result.stdout

    def start(self, name, argv):
        """Start a daemon that stays in the foreground. Its output goes to logs/<name>.log."""
        with (self._logs / f"{name}.log").open("w") as log:
            daemon = subprocess.Popen(
                # The signal covers a test run that is killed before it can clean up.
                self.as_root(["setpriv", "--pdeathsig=KILL", *argv]),
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        self._daemons.append(daemon)
        return daemon

    def wait_for(self, argv, accept=lambda output: True, seconds=60):
        """Repeat a command as root until it succeeds with an output that `accept` likes."""
        deadline = time.monotonic() + seconds
        while (result := self._capture(argv)).returncode or not accept(result.stdout):
            crashed = any((daemon.poll() or 0) > 0 for daemon in self._daemons)
            if crashed or time.monotonic() > deadline:
                logs = [f"{log}:\n{log.read_text()[-1500:]}" for log in self._logs.iterdir()]
                report = "\n".join([result.stdout, result.stderr, *logs])
                raise RuntimeError(f"gave up on {shlex.join(map(str, argv))}:\n{report}")
            time.sleep(0.1)

    def _capture(self, argv):
        return subprocess.run(
            self.as_root(argv),
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    def _enter(self):
        # Joining a mount namespace moves a process to /. The shell reads its directory when the
        # command starts, so a `cwd=` given to subprocess holds.
        script = f'exec /usr/bin/nsenter -t {self._holder.pid} -n -m -u --wdns="$PWD" "$@"'
        return ["/bin/sh", "-c", script, "sh"]

    def _with_environment(self, variables, argv):
        pairs = [f"{name}={value}" for name, value in {**self.variables, **variables}.items()]
        return ["/usr/bin/env", "-i", *pairs, *map(str, argv)]

    def _set_up_network(self):
        self.run("ip", "link", "set", "lo", "up")
        # With 127.0.0.1 alone, getaddrinfo(AI_ADDRCONFIG) concludes that there is no IPv4.
        self.run("ip", "address", "add", "127.0.0.2/8", "dev", "lo")
        self.run("hostname", HOSTNAME)
        # The host name goes first: Grid Engine checks its peers by reverse look-up.
        self._replace_in_etc("hosts", [f"127.0.0.1 {HOSTNAME} localhost"])

    def _add_users(self):
        passwd = Path("/etc/passwd").read_text().splitlines()
        group = Path("/etc/group").read_text().splitlines()
        group.append(f"{SHARED_GROUP}:x:{_SHARED_GID}:{','.join(USERS)}")
        for name, uid in USERS.items():
            self.home(name).mkdir(parents=True, exist_ok=True)
            os.chown(self.home(name), uid, uid)
            passwd.append(f"{name}:x:{uid}:{uid}::{self.home(name)}:/bin/bash")
            group.append(f"{name}:x:{uid}:")
        self._replace_in_etc("passwd", passwd)
        self._replace_in_etc("group", group)

    def _replace_in_etc(self, name, lines):
        copy = self.folder / "etc" / name
        copy.parent.mkdir(exist_ok=True)
        copy.write_text("\n".join(lines) + "\n")
        self.run("mount", "--bind", copy, f"/etc/{name}")

    def _members(self):
        pids = (int(entry) for entry in os.listdir("/proc") if entry.isdigit())
        ours = {self._identity, *(identity for _, identity in self._others.values())}
        return [pid for pid in pids if pid != self._holder.pid and _identity(pid) in ours]

    def _end_processes(self):
        # Jobs detach from the daemon that starts them, but they cannot leave the namespace. The
        # holder outlives this loop, so the kernel cannot give the same identity to another one.
        deadline = time.monotonic() + 30
        while members := self._members():
            if time.monotonic() > deadline:
                raise TimeoutError(f"processes {members} survive SIGKILL")
            for pid in members:
                with suppress(ProcessLookupError):
                    os.kill(pid, signal.SIGKILL)
            time.sleep(0.05)
        for daemon in self._daemons:
            daemon.kill()
            daemon.wait()


def _identity(pid):
    """The network namespace of a process, or None once the process has ended."""
    try:
        state = Path(f"/proc/{pid}/stat").read_bytes().rpartition(b")")[2].split()
        return None if state[:1] == [b"Z"] else os.readlink(f"/proc/{pid}/ns/net")
    except OSError:
        return None
