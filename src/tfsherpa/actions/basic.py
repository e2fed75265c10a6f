"""The actions that every route uses: run a command, lay out files, record facts."""

import os
import re
import shlex
import shutil
from collections import deque
from collections.abc import Mapping
from dataclasses import field
from pathlib import Path
from typing import Literal

from tfsherpa.base.errors import Failure, Problem
from tfsherpa.base.files import remove, write_whole
from tfsherpa.base.processes import stream
from tfsherpa.base.secrets import hider
from tfsherpa.cluster.isolation import isolating_changes
from tfsherpa.cluster.scripts import SEPARATORS
from tfsherpa.engine.step import MARKER, Action, Context, Description, discard
from tfsherpa.indexes import gateway
from tfsherpa.indexes.clients import past_proxies, pip_environment
from tfsherpa.project.indexes import Search

# What a command may see of the user's environment, which never reaches a log or a key.
Inherit = Literal["nothing", "network", "everything"]

_NETWORK = re.compile(r"(?i)\w+_proxy|SSL_CERT_\w+|\w+_CA_BUNDLE|PIP_\w+")
# They would send Python or pip to other folders than ours.
_ELSEWHERE = ("PYTHONPATH", "PIP_PREFIX", "PIP_TARGET", "PIP_ROOT")
_BAZEL_ACTIONS = re.compile(r"\[([\d,]+) / ([\d,]+)\]")
# Each branch begins with a letter, which makes the search four times as fast.
_ERROR = re.compile(
    r"error\b(?<![\w-]error)|fatal(?<=^fatal)|undefined reference|not found|no such file"
)


def activated(variables: Mapping[str, str]) -> dict[str, str]:
    """The user's environment less other Pythons, with these on top and in front."""
    changed = {**os.environ, **isolating_changes(os.environ)[0], **variables}
    merged = {name: value for name, value in changed.items() if value is not None}
    for name, separator in SEPARATORS.items():
        if variables.get(name) and os.environ.get(name):
            merged[name] = f"{variables[name]}{separator}{os.environ[name]}"
    return merged


def environment(own: Mapping[str, str], inherit: Inherit) -> dict[str, str]:
    """Returns a command's own variables, with as much of the user's as it inherits."""
    if inherit == "everything":
        return {k: value for k, value in activated(own).items() if k not in _ELSEWHERE}
    network = {k: v for k, v in os.environ.items() if _NETWORK.fullmatch(k) and k not in _ELSEWHERE}
    return {**(network if inherit == "network" else {}), **own}


class Run(Action):
    """Runs a command, logs its output, and fails if it does."""

    argv: tuple[str, ...]
    cwd: Path
    env: Mapping[str, str] = field(default_factory=dict)
    inherit: Inherit = "nothing"
    fix: str = field(default="", compare=False)
    # For a pip that looks for packages.
    search: Search | None = field(default=None, compare=False)

    def perform(self, context: Context) -> None:
        self.run(context)

    def run(self, context: Context, env: Mapping[str, str] | None = None) -> list[str]:
        """Returns the last lines of the output. A given `env` is its whole environment."""
        argv, env = self._prepared(context, env or environment(self.env, self.inherit))
        hide = hider()
        errors: list[str] = []
        tail: deque[str] = deque(maxlen=200)

        def on_line(line: str) -> None:
            line = hide(gateway.as_named(line))
            context.log.write(line)
            if counts := _BAZEL_ACTIONS.search(line, 0, 40):
                done, total = (int(count.replace(",", "")) for count in counts.groups())
                context.progress.update(done, total, "actions")
            elif line.strip():
                tail.append(line.rstrip())
                if len(errors) < 4 and _ERROR.search(line.lower()):
                    errors.append(line.rstrip())

        self.cwd.mkdir(parents=True, exist_ok=True)
        settings = (f"{name}={shlex.quote(value)}" for name, value in self.env.items())
        context.note(hide(" ".join(["$", *settings, shlex.join(self.argv)])))
        with gateway.watching(self.search):
            status = stream(argv, cwd=self.cwd, env=env, on_line=on_line)
        if status:
            ending = f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
            excerpt = "".join(f"\n| {line[:300]}" for line in errors or list(tail)[-4:])
            raise Failure(f"{Path(self.argv[0]).name} {ending}.{excerpt}", self.fix)
        return list(tail)

    def _prepared(
        self, context: Context, env: Mapping[str, str]
    ) -> tuple[tuple[str, ...], Mapping[str, str]]:
        """Returns the command and its environment, with the gateway for what needs a secret."""
        has_proxy = self.inherit != "nothing"
        argv = tuple(gateway.reachable(w, self.search, use_proxy=has_proxy) for w in self.argv)
        if self.search:
            env = pip_environment(env, self.search)
        elif argv != self.argv and has_proxy:
            env = {**env, **past_proxies(env)}
        if context.temporary and "TMPDIR" not in self.env:
            env = {**env, "TMPDIR": str(context.temporary)}
        return argv, env

    def describe(self, description: Description) -> None:
        description.commands.append(list(self.argv))
        description.env.update(self.env)


class MakeFolder(Action):
    """Makes a folder."""

    path: Path

    def perform(self, context: Context) -> None:
        self.path.mkdir(parents=True, exist_ok=True)


class Write(Action):
    """Writes a text file."""

    path: Path
    text: str
    executable: bool = False

    def perform(self, context: Context) -> None:
        write_whole(self.path, self.text, executable=self.executable)

    def describe(self, description: Description) -> None:
        description.files[str(self.path)] = self.text


class Copy(Action):
    """Copies a file, or lays a folder over another."""

    source: Path
    target: Path
    executable: bool = False
    does = "copy {source} to {target}"

    def perform(self, context: Context) -> None:
        context.note(f"copy {self.source} to {self.target}")
        self.target.parent.mkdir(parents=True, exist_ok=True)
        if self.source.is_dir():
            # New dates, or a scratch cleaner would take the files for old ones.
            shutil.copytree(
                self.source,
                self.target,
                symlinks=True,
                copy_function=shutil.copy,
                ignore=shutil.ignore_patterns(f"{MARKER}*"),
                dirs_exist_ok=True,
            )
        else:
            remove(self.target)
            shutil.copy(self.source, self.target)
        if self.executable:
            self.target.chmod(0o755)


class Collect(Action):
    """Copies what a build made, by a pattern, into a folder."""

    root: Path
    pattern: str
    into: Path
    does = "copy {root}/{pattern} to {into}"

    def perform(self, context: Context) -> None:
        self.into.mkdir(parents=True, exist_ok=True)
        for path in matches(self.root, self.pattern):
            shutil.copyfile(path, self.into / path.name)


class Discard(Action):
    """Removes a folder."""

    path: Path
    does = "remove {path}"

    def perform(self, context: Context) -> None:
        discard(self.path)


class Record(Action):
    """Facts for the receipt. They describe the work and do not change it."""

    section: str
    facts: Mapping[str, object] = field(compare=False)

    def perform(self, context: Context) -> None:
        context.record(self.section, self.facts)


class Stop(Action):
    """Stands where work is known to be impossible, so that the steps before it still run."""

    problem: Problem
    does = "stop: {problem.cause}"

    def perform(self, context: Context) -> None:
        raise Failure.of([self.problem])


def matches(root: Path, pattern: str) -> list[Path]:
    """Returns the files that a build left under a pattern, and fails if there are none."""
    if found := sorted(root.glob(pattern)):
        return found
    cause = f"The build left nothing at {root / pattern}."
    raise Failure(cause, "Check the recipe's targets against this release.")
