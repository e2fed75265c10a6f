"""Bazel's environment, caches and command lines for one build."""

import shlex
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

from tfsherpa.actions.basic import Inherit, Run
from tfsherpa.actions.staging import NAMED_USER, library_path, search_path
from tfsherpa.catalog.scalars import fill_all, minor_release
from tfsherpa.catalog.upstream import BazelFlags, flags_for
from tfsherpa.engine.step import Unkeyed
from tfsherpa.routes.source import allocation
from tfsherpa.routes.source.actions.bazel import RunBazel, aliased
from tfsherpa.routes.source.actions.workers import Workers
from tfsherpa.routes.source.choice import Choice
from tfsherpa.routes.source.toolchain import Toolchain, toolchain_for_nodes
from tfsherpa.situation.situation import Situation
from tfsherpa.virtualenv.pythons import python_version, site_packages

# Bazel scrubs an action's environment; a module gcc cannot run without these.
_PASSED_TO_ACTIONS = ("PATH", "LD_LIBRARY_PATH")
# The build's Python stands in for the first; the others are reached by their own variables.
_OFF_PATH = ("python", "bazel", "jdk", "cuda")


def placeholders(choice: Choice, toolchain: Toolchain, python: Path) -> dict[str, object]:
    """What a recipe's <names> stand for. `python` is the root of the Python in use."""
    assert toolchain.compiler
    values: dict[str, object] = {
        "python": python / "bin/python",
        "python_version": python_version(toolchain.tools["python"]),
        "site_packages": site_packages(toolchain.tools["python"], python),
        "gcc": toolchain.wrapper[1],
        "binutils": toolchain.compiler.binutils,
    }
    if version := choice.toolkit_version:
        hermetic = [full for full in choice.backend.hermetic if minor_release(full) == version]
        values["capabilities"] = ",".join(choice.capabilities)
        values["cuda_version"] = hermetic[0] if hermetic else version
        values["cuda_major"] = version.major
    if toolkit := toolchain.toolkit:
        values[toolkit.backend] = toolkit.root
        if toolkit.cudnn:
            values |= {"cudnn": toolkit.cudnn.root, "cudnn_major": toolkit.cudnn.version.major}
    return values


@dataclass(frozen=True)
class Bazel:
    """The variables and the commands of one build in its work folder."""

    situation: Situation
    choice: Choice
    toolchain: Toolchain
    python: Path
    # On scratch: the configured tree, the output base, and a home and a temporary folder.
    work: Path

    @property
    def tree(self) -> Path:
        return self.work / "tensorflow"

    @property
    def cudnn_links(self) -> Path | None:
        """Where cuDNN is shown with a lib64, if it has none of its own."""
        cudnn = self.toolchain.toolkit.cudnn if self.toolchain.toolkit else None
        return self.work / "cudnn" if cudnn and cudnn.libraries.name != "lib64" else None

    @cached_property
    def values(self) -> dict[str, object]:
        bazel, caches = self.toolchain.tools["bazel"], self.situation.prefix.caches
        user_root = bazel.binary and bazel.binary.user_root
        sizing = allocation.size_build(
            self.situation, allocation.needs_of(self.situation.request, self.choice)
        )
        values = placeholders(self.choice, self.toolchain, self.python)
        if cudnn := self.cudnn_links or values.get("cudnn"):
            values["cudnn_old_layout"] = cudnn
        return {
            **values,
            **asdict(sizing),
            "tree": self.tree,
            "output_base": self.work / "output",
            "user_root": bazel.step.folder / user_root if user_root else self.work / "install",
            "repository_cache": self.situation.prefix.bazel_downloads,
            "cache": allocation.cache_folder(self.situation) or caches / "bazel",
        }

    @property
    def jobs(self) -> int:
        return cast(int, self.values["jobs"])

    @cached_property
    def env(self) -> dict[str, str]:
        tools, compiler, values = self.toolchain.tools, self.toolchain.compiler, self.values
        assert compiler
        # Bazel's cache is keyed by PATH, so the git for --patch stays off it.
        off = {*_OFF_PATH, *({"git"} - set(self.choice.recipe.tools.programs))}
        helpers = [tool.program.parent for name, tool in tools.items() if name not in off]
        wrappers = self.toolchain.wrapper[0].folder
        folders = (self.python / "bin", *helpers, wrappers, compiler.path.parent, compiler.binutils)
        return {
            # Unkeyed: a node that lacks perl stages one, and still makes the same wheel.
            "PATH": Unkeyed(search_path(*folders)),
            "HOME": str(self.work / "home"),
            "TMPDIR": str(self.work / "tmp"),
            **NAMED_USER,
            "JAVA_HOME": str(tools["jdk"].home),
            "CC": str(values["gcc"]),
            **library_path([*compiler.library_path, *self.toolchain.toolkit_libraries]),
            **{n: t.fill(values) for layer in self.choice.layers for n, t in layer.env.items()},
        }

    def _flags(self, groups: tuple[BazelFlags, ...], **extra: object) -> tuple[str, ...]:
        version = self.toolchain.tools["bazel"].release.version
        return fill_all(flags_for(groups, version), {**self.values, **extra})

    def _startup(self) -> tuple[str, ...]:
        dialects = self.situation.catalog.bazel
        return str(self.toolchain.tools["bazel"].program), *self._flags(dialects.startup)

    def wrapper(self) -> str:
        """The `bazel` that configure finds, which must not touch ~/.cache either."""
        program, *startup = map(shlex.quote, self._startup())
        return (
            "#!/bin/sh\n"
            f'[ "$1" != --version ] || exec {program} --version\n'
            f'exec {program} {" ".join(startup)} "$@"\n'
        )

    @property
    def has_disk_cache(self) -> bool:
        return bool(self._flags(self.situation.catalog.bazel.disk_cache))

    @property
    def hides_prefix(self) -> bool:
        """A remote executor could not follow the link that the alias goes through."""
        shares = allocation.shared_cache(self.situation) and not self.situation.executor
        return bool(shares and self._flags(self.situation.catalog.bazel.sharing))

    def build_flags(self) -> tuple[str, ...]:
        """Those that decide what is compiled."""
        march = self.choice.march
        templates = [flag for layer in self.choice.layers for flag in layer.flags]
        return *fill_all(templates, self.values), *([f"--copt=-march={march}"] if march else [])

    def _action_env(self, *, hidden: bool) -> Iterator[str]:
        env, compiler, prefix = self.env, self.toolchain.compiler, self.situation.prefix.root
        assert compiler
        passed = {name: env[name] for name in _PASSED_TO_ACTIONS if name in env}
        # Bazel does not look inside a compiler, so a cache would mix up two at the same path.
        passed["TFSHERPA_TOOLCHAIN"] = f"gcc-{compiler.version}-glibc-{self.choice.glibc}"
        for name, value in passed.items():
            value = aliased(value, prefix) if hidden else value
            yield from self._flags(self.situation.catalog.bazel.action_env, name=name, value=value)

    def _command(
        self, flags: Iterable[str], targets: Iterable[str], inherit: Inherit, rc: Path | None = None
    ) -> Run:
        dialects = self.situation.catalog.bazel
        is_short = not (self.choice.recipe.is_long and self.choice.has_all_sources)
        argv = (
            *self._startup(),
            *map(Unkeyed, self._flags(dialects.heap + (dialects.short_run if is_short else ()))),
            *([f"--bazelrc={rc}"] if rc else []),
            "build",
            *self.build_flags(),
            *self._flags(dialects.build),
            *map(Unkeyed, (*self._flags(dialects.repository_cache), *flags)),
            *self.choice.own_flags,
            *targets,
        )
        return RunBazel(argv, self.tree, self.env, inherit)

    def analyse(self, targets: Iterable[str], *, download: bool) -> Run:
        """Unlike `bazel fetch`, this follows the configuration, and so downloads far less."""
        offline = () if download else self._flags(self.situation.catalog.bazel.offline)
        flags = (*self._action_env(hidden=False), *offline)
        return self._command(flags, ("--nobuild", *targets), "network" if download else "nothing")

    def build(self, targets: Iterable[str], sharing: Path | None = None, jobs: int = 0) -> Run:
        """`sharing`: the settings that HidePrefix wrote. `jobs`: in place of those planned."""
        dialects = self.situation.catalog.bazel
        # With workers, distcc and not Bazel keeps this node within its memory.
        ram_mb = cast(int, self.values["ram_mb"]) * -(-max(jobs, 1) // self.jobs)
        sizing = self._flags(dialects.sizing, jobs=jobs or self.jobs, ram_mb=ram_mb)
        flags = [*self._action_env(hidden=bool(sharing)), *sizing]
        flags += [*self._flags(dialects.disk_cache), *self._flags(dialects.offline)]
        for naming, server in allocation.server_flags(self.situation):
            flags += self._flags(naming, value=server)
        flags += (
            site.executor_flags if (site := self.situation.site) and self.situation.executor else ()
        )
        flags += self._flags(dialects.sharing) if sharing else ()
        return self._command(flags, targets, "nothing", sharing)

    @cached_property
    def for_nodes(self) -> Toolchain:
        return toolchain_for_nodes(self.situation, self.choice)

    def workers(self) -> Workers | None:
        """Returns how the job's other nodes are to compile, if there are any."""
        situation, tools, compiler = self.situation, self.for_nodes.tools, self.toolchain.compiler
        if not (compiler and "distcc" in tools):
            return None
        return Workers(
            nodes=situation.compile_nodes,
            distcc=tools["distcc"].program,
            socat=tools["socat"].program,
            script=situation.catalog.runtime_file("spread.sh"),
            gcc=compiler.path,
            env={name: self.env[name] for name in _PASSED_TO_ACTIONS if name in self.env},
            work=self.work,
            shared=situation.prefix.jobs,
            own_jobs=self.jobs,
            head_share=self.choice.recipe.head_share,
            memory_per_job=allocation.needs_of(situation.request, self.choice).memory_per_job,
        )

    def in_tree(self, argv: Iterable[str], extra_env: Mapping[str, str] | None = None) -> Run:
        return Run(tuple(argv), self.tree, {**self.env, **(extra_env or {})})
