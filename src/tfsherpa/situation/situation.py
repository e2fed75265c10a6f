"""What the user asked for, where they are, and what their --bind and --pip name."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from packaging.version import Version

from tfsherpa.actions.workspace import Workspace
from tfsherpa.base.errors import Refusal
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.scalars import Location, Name
from tfsherpa.catalog.sites import Site
from tfsherpa.host.facts import Host, host_of_site
from tfsherpa.host.files import NamedFile, examine_files, path_in_requirement
from tfsherpa.project.model import Project
from tfsherpa.project.reading import with_additions
from tfsherpa.situation.asked import Asked
from tfsherpa.situation.flags import Request
from tfsherpa.situation.own_sources import OwnSources
from tfsherpa.situation.target import Target
from tfsherpa.situation.verdicts import Verdicts

NOTHING_KNOWN = Host()
_BIND_FIX = "Write DIR, DIR:/INSIDE or DIR:/INSIDE:ro, with one --bind for each."


def by_backend(backend: str, toolkit: Version | None) -> dict[str, Any]:
    """The toolkit as the flags and the JSON name it: under `cuda` or `rocm`."""
    return {name: toolkit if name == backend else None for name in ("cuda", "rocm")}


@dataclass(frozen=True, kw_only=True)
class Situation:
    """All that planning may look at."""

    request: Request
    # The machine that does the work.
    host: Host
    catalog: Catalog
    prefix: Prefix
    site: Site | None = None
    # Loaded before the host was looked at.
    modules: tuple[str, ...] = ()
    # From --host.
    saved: Host = NOTHING_KNOWN
    # The host is known only from a file, so nothing can be run or checked on it.
    described: bool = False
    # The paths of the files in --mirror, within it.
    mirrored: frozenset[str] = frozenset()
    # What lies at the paths that the request names.
    files: Mapping[str, NamedFile] = field(default_factory=dict)
    # What --requirements names, and what the resolver has said of it.
    project: Project = field(default_factory=Project)
    verdicts: Verdicts = field(default_factory=Verdicts)
    # What --tree and --patch name.
    own: OwnSources = field(default_factory=OwnSources)
    # The nodes of the job that this runs in.
    job_nodes: int = 1

    def __post_init__(self) -> None:
        # Looked at here and once, so that no planning function has to touch the disk.
        if not self.files:
            asked = self.request
            files = examine_files(asked.image, asked.bind, (*asked.pip, *self.project.paths))
            object.__setattr__(self, "files", files)

    def asking(self, request: Request) -> "Situation":
        """Returns the same machines and prefix, for a request of its own with no project."""
        return replace(self, request=request, project=Project(), verdicts=Verdicts(), files={})

    def with_release(self, version: Version) -> "Situation":
        """Returns the same with no choice of another TensorFlow."""
        return replace(self, request=replace(self.request, tf=str(version)))

    @cached_property
    def workspace(self) -> Workspace:
        """The part that steps are made with."""
        return Workspace(
            prefix=self.prefix,
            catalog=self.catalog,
            modules=self.modules,
            mirror=self.request.mirror,
            mirrored=self.mirrored,
            debian_mirror=self.host.debian_mirror,
            micromamba=self.host.micromamba,
            glibc=None if self.described else self.host.glibc,
        )

    @cached_property
    def pip(self) -> Mapping[str, NamedFile | None]:
        """Each word that --pip or the project adds, with its file if it names one. Files first."""
        names, files = [], {}
        for word in (*self.request.pip, *self.project.paths):
            if not word.strip() or word.lstrip().startswith("-") or not word.isprintable():
                cause = f"--pip: {word!r} is not a package name."
                raise Refusal(cause, "Name one, such as 'pandas<2'.")
            if not (path := path_in_requirement(word)):
                names.append(word)
                continue
            require_file("--pip", file := self.files[path], self.described)
            if not re.fullmatch(Name.pattern, file.path.name, re.ASCII):
                cause = f"--pip: {file.path.name!r} is not {Name.expected}."
                raise Refusal(
                    cause, "Rename it. A wheel must keep the name that it was built with."
                )
            files[f"{file.path}{word.removeprefix(path)}"] = file
        return {**files, **dict.fromkeys(names)}

    @property
    def own_packages(self) -> dict[str, NamedFile]:
        """The words that name a wheel, an archive or a folder of the user's."""
        return {word: file for word, file in self.pip.items() if file}

    @cached_property
    def asked(self) -> Asked:
        """The part that says what to install."""
        known, words = self.catalog.packages, list(self.pip)
        project = with_additions(self.project, words, known) if words else self.project
        return Asked(self.request, project, self.catalog)

    @cached_property
    def target(self) -> Target:
        """The part that says what it must run on."""
        is_cluster = bool(self.site or self.described)
        return Target(
            nodes=self.nodes, request=self.request, catalog=self.catalog, is_cluster=is_cluster
        )

    @property
    def oldest_glibc(self) -> Version | None:
        """An install is verified where it is made, and then runs on the nodes."""
        return min(filter(None, (self.host.glibc, self.nodes.glibc)), default=None)

    @property
    def compile_nodes(self) -> int:
        """How many nodes a build is spread over."""
        # A bundle has distcc only if it was made with --nodes.
        needs_asking = self.request.submit or self.executor or self.workspace.has_bundle
        return self.request.nodes or (1 if needs_asking else self.job_nodes)

    @property
    def executor(self) -> Location | None:
        """The site's build service, unless --nodes asks for the job's own nodes."""
        return self.site.executor if self.site and not self.request.nodes else None

    @property
    def has_scheduler(self) -> bool:
        """Whether work can be sent to other nodes from here."""
        return bool(self.host.scheduler or (self.site and self.site.jobs.scheduler))

    def cxx_runtime_with(self, glibc: Version) -> Mapping[str, Version]:
        """As measured on a machine with this glibc, and never on a login node with another."""
        hosts = (self.saved, self.host)
        measured = next((host.cxx_runtime for host in hosts if host.glibc == glibc), None)
        return measured or self.catalog.releases.cxx_runtime_of(glibc)

    @cached_property
    def nodes(self) -> Host:
        """The machines that the result is for: a saved file, over this host, over the site."""
        assumed = host_of_site(self.site) if self.site else NOTHING_KNOWN
        if self.described:
            return self.saved.over(assumed).with_cluster_gpus()
        # A login node shows no GPU, which says nothing of the compute nodes.
        measured = replace(self.host, gpus=self.host.gpus or None)
        return self.saved.over(measured.over(assumed)).with_cluster_gpus()


def parse_binds(situation: Situation) -> tuple[str, ...]:
    """Returns the binds as the runtimes take them, with the host's side absolute."""
    binds = []
    for text in situation.request.bind:
        match = re.fullmatch(r"([^:]+)(:/[^:]*(?::r[ow])?)?", text)
        if not match or not text.isprintable():
            raise Refusal(f"--bind: {text!r} is not a folder and its place inside.", _BIND_FIX)
        source, inside = situation.files[match[1]], match[2] or ""
        if "," in f"{source.path}{inside}" or ":" in str(source.path):
            cause = f"--bind: the runtime would split {source.path}{inside} at its comma or colon."
            raise Refusal(cause, f"{_BIND_FIX} For a folder with such a name, bind a link to it.")
        require_file("--bind", source, situation.described)
        if (inside or f":{source.path}").split(":")[1].strip("/") == "":
            raise Refusal("--bind: a folder at / would hide the image.", _BIND_FIX)
        binds.append(f"{source.path}{inside}")
    return tuple(dict.fromkeys(binds))


def require_file(flag: str, file: NamedFile, elsewhere: bool) -> None:
    """Refuses a path with nothing there, unless the plan is for a machine `elsewhere`."""
    if not (file.stamp or elsewhere):
        raise Refusal(f"{flag}: {file.path} does not exist.", "Check the path.")
