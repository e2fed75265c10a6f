"""Runs a Bazel build, and shares its work with other users."""

import os
import re
import shutil
import stat
from collections.abc import Callable, Mapping
from contextlib import nullcontext, suppress
from dataclasses import field
from pathlib import Path

from tfsherpa.actions.basic import Run
from tfsherpa.base.errors import Failure
from tfsherpa.base.files import remove, write_whole
from tfsherpa.base.secrets import hider
from tfsherpa.engine.step import Action, Context, Description
from tfsherpa.host.facts import Cudnn
from tfsherpa.host.files import text_of
from tfsherpa.routes.source.actions.workers import Workers, forget_workers

# A link in the source tree. Bazel shows it in every action's working folder, so this one path
# leads to each user's own prefix, and equal work gets equal cache keys.
LINK = "tensorflow/tfsherpa/prefix"
ALIAS = f"/proc/self/cwd/{LINK}"
SETTINGS = "sharing.bazelrc"


class RunBazel(Run):
    """Bazel copies its flags and its environment, with any proxy's password, into its own log."""

    def run(self, context: Context, env: Mapping[str, str] | None = None) -> list[str]:
        try:
            return super().run(context, env)
        finally:
            for log in self.cwd.parent.glob("output/java.log*"):
                if not log.is_symlink() and (hidden := hider()(text := text_of(log))) != text:
                    write_whole(log, hidden)


class Compile(Action):
    """Runs `bazel build`, and again with fewer jobs if memory runs out."""

    command: Run
    expected_actions: int = field(default=0, compare=False)
    # The same command with ever fewer jobs, and the lines of a log that call for the next one.
    fewer_jobs: Mapping[int, Run] = field(default_factory=dict, compare=False)
    out_of_memory: tuple[str, ...] = field(default=(), compare=False)
    workers: Workers | None = field(default=None, compare=False)
    # The command for the number of compiles that all the nodes can take.
    with_workers: Callable[[int], Run] | None = field(default=None, compare=False)

    def perform(self, context: Context) -> None:
        context.progress.expected = self.expected_actions
        forget_workers(self.command.cwd.parent)
        with self.workers.running(context) if self.workers else nullcontext() as jobs:
            command = self.with_workers(jobs) if jobs and self.with_workers else self.command
            output = "\n".join(self._run(context, command))
        if summary := re.search(r"^INFO: \d+ process(?:es)?: (.*)", output, re.MULTILINE):
            counts = [(int(count), how) for count, how in re.findall(r"(\d+) ([^,.]+)", summary[1])]
            hits = sum(count for count, how in counts if "cache hit" in how)
            # Internal actions only write links and lists.
            total = sum(count for count, how in counts if how != "internal")
            context.record("cache", {"hits": hits, "misses": total - hits})

    def _run(self, context: Context, command: Run) -> list[str]:
        left = list(self.fewer_jobs.items())
        while True:
            start = context.log.tell()
            try:
                return command.run(context)
            except Failure as failure:
                if not context.has_logged(self.out_of_memory, start):
                    raise
                if not left:
                    raise Failure(
                        failure.problems[0].cause,
                        "Memory ran out with one compile at a time.\n"
                        "Run it in a job that asks for more: --submit with --memory.",
                    ) from None
            jobs, command = left.pop(0)
            context.tell(f"a compiler ran out of memory; going on with --jobs {jobs}")

    def describe(self, description: Description) -> None:
        if self.workers:
            description.does.append(
                f"start distcc's workers on {self.workers.nodes - 1} more nodes"
            )
        self.command.describe(description)


def aliased(text: str, prefix: Path) -> str:
    """Returns the text with the alias in place of the prefix."""
    start = r"(?:(?<![\w./-])|(?<=-[BIL]))"
    return re.sub(rf"{start}{re.escape(str(prefix))}(?=/)", ALIAS, text)


class HidePrefix(Action):
    """Freezes the toolchains that Bazel detected, with the prefix replaced by its alias.

    They cannot be detected through the alias, since detection runs in another folder.
    """

    prefix: Path = field(compare=False)
    tree: Path
    output_base: Path
    frozen: Path
    does = f"make the detected toolchains say {ALIAS} for {{prefix}}"

    def perform(self, context: Context) -> None:
        link = self.tree / LINK
        write_whole(link.with_name("BUILD"), "")  # so that no glob follows the link
        remove(link)
        link.symlink_to(self.prefix)
        configured = text_of(self.tree / ".tf_configure.bazelrc").splitlines()
        lines = [new for line in configured if (new := aliased(line, self.prefix)) != line]
        for repository in sorted((self.output_base / "external").glob("local_config_*/")):
            copy = self.frozen / repository.name
            shutil.copytree(repository, copy, ignore_dangling_symlinks=True)
            for path in filter(Path.is_file, copy.rglob("*")):
                text = os.fsdecode(path.read_bytes())
                if "\0" not in text and (changed := aliased(text, self.prefix)) != text:
                    write_whole(path, changed, executable=os.access(path, os.X_OK))
            lines.append(f"build --override_repository={repository.name}={copy}")
            context.note(lines[-1])
        write_whole(self.frozen / SETTINGS, "\n".join(lines) + "\n")


class LinkCudnn(Action):
    """Shows cuDNN in the layout of NVIDIA's old archives, which is all that 0.12 knows."""

    cudnn: Cudnn
    folder: Path

    def perform(self, context: Context) -> None:
        self.folder.mkdir()
        (self.folder / "include").symlink_to(self.cudnn.root / "include")
        (self.folder / "lib64").symlink_to(self.cudnn.libraries)


class OpenCacheFolder(Action):
    """Bazel's own subfolders would be closed to the rest of the group, so make them first."""

    folder: Path = field(compare=False)
    does = "prepare the shared cache {folder}"

    def perform(self, context: Context) -> None:
        if not self.folder.exists():
            self.folder.mkdir(parents=True, exist_ok=True)
            self.folder.chmod(0o2775)
        mode = stat.S_IMODE(self.folder.stat().st_mode)
        shards = ["", *(f"{number:02x}" for number in range(256))]
        for path in (self.folder / store / shard for store in ("ac", "cas") for shard in shards):
            # A colleague has made it, or the cache is ours only to read.
            with suppress(FileExistsError, PermissionError):
                path.mkdir()
                path.chmod(mode)
