"""Runs a command with an environment that the plan spells out."""

import os
import re
import shlex
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from tfsherpa.base.errors import Failure
from tfsherpa.base.passwords import hider, without_passwords
from tfsherpa.base.processes import stream
from tfsherpa.cluster.scripts import SEPARATORS
from tfsherpa.engine.context import Context
from tfsherpa.engine.step import Action, Description

# What a command may see of the user's environment, which never reaches a log or a key.
Inherit = Literal["nothing", "network", "everything"]

_NETWORK = re.compile(r"(?i)\w+_proxy|SSL_CERT_\w+|\w+_CA_BUNDLE|PIP_\w+")
_FOREIGN_PYTHON = ("PYTHONPATH", "PYTHONHOME")
_BAZEL_ACTIONS = re.compile(r"\[([\d,]+) / ([\d,]+)\]")
# For a line in lower case. It is searched four times as fast when each branch starts with a letter.
_ERROR = re.compile(
    r"error\b(?<![\w-]error)|fatal(?<=^fatal)|undefined reference|not found|no such file"
)


def activated(variables: Mapping[str, str]) -> dict[str, str]:
    """The user's environment with these on top, and their search paths in front of the user's."""
    merged = {**os.environ, **variables}
    for name, separator in SEPARATORS.items():
        if variables.get(name) and os.environ.get(name):
            merged[name] = f"{variables[name]}{separator}{os.environ[name]}"
    return merged


def environment(own: Mapping[str, str], inherit: Inherit) -> dict[str, str]:
    if inherit == "everything":
        return {
            name: value for name, value in activated(own).items() if name not in _FOREIGN_PYTHON
        }
    network = {name: value for name, value in os.environ.items() if _NETWORK.fullmatch(name)}
    return {**(network if inherit == "network" else {}), **own}


@dataclass(frozen=True)
class Run(Action):
    argv: tuple[str, ...]
    cwd: Path
    env: Mapping[str, str] = field(default_factory=dict)
    inherit: Inherit = "nothing"
    fix: str = field(default="", compare=False)

    def perform(self, context: Context) -> None:
        self.run(context)

    def run(self, context: Context) -> list[str]:
        """Returns the last lines of the output."""
        hide = hider()
        errors: list[str] = []
        tail: deque[str] = deque(maxlen=200)

        def on_line(line: str) -> None:
            line = hide(line)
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
        context.note(without_passwords(" ".join(["$", *settings, shlex.join(self.argv)])))
        env = environment(self.env, self.inherit)
        if status := stream(self.argv, cwd=self.cwd, env=env, on_line=on_line):
            ending = f"was killed by signal {-status}" if status < 0 else f"exited with {status}"
            excerpt = "".join(f"\n| {line[:300]}" for line in errors or list(tail)[-4:])
            raise Failure(f"{Path(self.argv[0]).name} {ending}.{excerpt}", self.fix)
        return list(tail)

    def describe(self, description: Description) -> None:
        description.commands.append([without_passwords(word) for word in self.argv])
        description.env.update(self.env)
