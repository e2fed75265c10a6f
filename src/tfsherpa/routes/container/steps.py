"""The steps from an image to a verified install."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tfsherpa.actions.workspace import Workspace
from tfsherpa.catalog.recipes import BackendName
from tfsherpa.catalog.sites import Site, SiteContainers
from tfsherpa.catalog.upstream import Images, Provided
from tfsherpa.engine import identity
from tfsherpa.engine.installs import Install, Setup
from tfsherpa.engine.step import Action, Step
from tfsherpa.host.files import NamedFile
from tfsherpa.routes.compatibility import kernel_of, may_use_cpu
from tfsherpa.routes.container.entry import ENTER, Accept, Entry, Expected, Publish, SwitchImage
from tfsherpa.routes.container.extend import Extend, Extras
from tfsherpa.routes.container.images import IMAGE, Adopt, Pull, Runtime, Take
from tfsherpa.routes.interface import Plan, Route
from tfsherpa.situation.situation import Situation
from tfsherpa.virtualenv.pipeline import check_of, verify_step

# A reference with its scheme, a file or sandbox, or a site's module.
ImageSource = str | Path | Provided


@dataclass(frozen=True, kw_only=True)
class Container:
    """The image to use, the runtime that starts it, and what the user adds to it."""

    origin: ImageSource
    runtime: Runtime
    runtime_module: str | None
    # Each word for pip, with its file if it names one.
    packages: Mapping[str, NamedFile | None]
    binds: tuple[str, ...]
    extras: Extras
    # The user's files that hold the packages' secrets.
    secrets_in: tuple[Path, ...]

    @property
    def module(self) -> str | None:
        """The site's module that has the image, if one does."""
        return self.origin.modules[-1] if isinstance(self.origin, Provided) else None

    def setup_in(self, folder: Path, backend: BackendName) -> Setup:
        """Returns the receipt's `install` section, before the image has been asked."""
        return Setup(
            python=folder / "bin/python",
            backend=backend,
            enter=(str(folder / ENTER),),
            binds=self.binds,
            image=self.module,
            pip=tuple(self.packages),
            editable=tuple(map(Path, self.extras.editable)),
            indexes=self.extras.indexes,
            pip_options=self.extras.options,
            secrets_in=self.secrets_in,
        )


def site_containers(site: Site | None) -> SiteContainers:
    """Returns what the site file says about containers."""
    return site.containers if site else SiteContainers()


def plan_container(situation: Situation, route: Route, container: Container) -> Plan:
    """Plans the install of an image."""
    request, image = situation.request, _final_image(situation, container)
    stamps = [file.stamp for file in container.packages.values() if file]
    made = identity.of_container(
        container.setup_in(Path(), route.backend),
        name=request.name,
        image=container.module or str(container.origin),
        tf=request.tf,
        cpu_only=request.cpu,
        stamps=[*filter(None, [_image_stamp(situation, container)]), *stamps],
    )
    # Two names are two installs. The rest is what the verdict and the receipt depend on.
    key = [request.name, request.tf, may_use_cpu(situation.request), kernel_of(situation.target)]
    install = situation.workspace.step(
        "commands",
        "envs/" + "-".join(filter(None, (route.tf, "container"))),
        lambda out: _entering(situation, route, container, image, out),
        needs=[image],
        also_keyed_by=[*key, _modules(situation, container)],
        identities=[made],
    )
    setup = container.setup_in(install.folder, route.backend)
    return Plan(last=verify_step(situation, install, setup), install=install)


def switch_step(
    situation: Situation, route: Route, container: Container, install: Install, unique: str
) -> Step:
    """Returns the step that tries an image in a draft, and then makes the install enter it."""
    image = _final_image(situation, container)

    def actions(out: Path) -> Iterator[Action]:
        yield from _entering(situation, route, container, image, draft := out / "draft")
        yield check_of(situation, draft, container.setup_in(draft, route.backend))
        yield SwitchImage(draft, install.folder, situation.prefix)

    return situation.workspace.step(
        "add", "envs/adding", actions, needs=[image], also_keyed_by=unique
    )


def _final_image(situation: Situation, container: Container) -> Step:
    image = _image_step(situation.workspace, container, _image_stamp(situation, container))
    is_extended = container.packages or container.extras.editable
    return _extension_step(situation.workspace, container, image) if is_extended else image


def _image_stamp(situation: Situation, container: Container) -> object:
    return next((f.stamp for f in situation.files.values() if f.path == container.origin), None)


def _modules(situation: Situation, container: Container) -> list[str]:
    """In a job, an adopted module's own commands would hide ours."""
    return [name for name in situation.modules if name != container.module]


def _image_step(workspace: Workspace, container: Container, stamp: object) -> Step:
    origin, runtime, prefix = container.origin, container.runtime, workspace.prefix

    def actions(out: Path) -> Iterator[Action]:
        work = prefix.scratch / out.name
        if isinstance(origin, Provided):
            yield Adopt(origin.modules[-1], origin.command, work, runtime)
        elif isinstance(origin, Path):
            yield Take(origin, work, runtime)
        else:
            yield Pull(origin, out, work, runtime)

    if isinstance(origin, str):
        return workspace.step(
            "pull", "tools/image", actions, identities=[identity.of_pulled_image(origin)]
        )
    return workspace.step("image", "tools/image", actions, also_keyed_by=stamp)


def _extension_step(workspace: Workspace, container: Container, base: Step) -> Step:
    prefix, files = workspace.prefix, list(filter(None, container.packages.values()))
    wheels = tuple(file.path for file in files)
    # Inside, each file lies in the working folder. Only its [extras] need naming again.
    names = tuple(
        f"./{Path(word).name}" if file else word
        for word, file in container.packages.items()
        if not file or word != str(file.path)
    )
    flavours = workspace.catalog.table(Images, "images").packages
    brought = {wheel.name.partition("-")[0].replace("_", "-").lower() for wheel in wheels}
    replaced = flavours if brought.intersection(flavours) else ()
    reference = container.origin if isinstance(container.origin, str) else None

    def actions(out: Path) -> Iterator[Action]:
        image, work = base.folder / IMAGE, prefix.scratch / out.name
        yield Extend(
            image,
            names,
            wheels,
            replaced,
            out,
            work,
            container.runtime,
            reference,
            container.extras,
        )

    place, stamps = "tools/extended-image", [file.stamp for file in files]
    key = [*stamps, *[container.extras] * (container.extras != Extras())]
    return workspace.step("extend", place, actions, needs=[base], also_keyed_by=key)


def _entering(
    situation: Situation, route: Route, container: Container, image: Step, out: Path
) -> Iterator[Action]:
    """Yields the actions that write an install's programs, and check the image through them."""
    request, catalog = situation.request, situation.catalog
    entry = Entry(
        image=image.folder / IMAGE,
        binds=container.binds,
        site_folders=site_containers(situation.site).binds,
        module=container.runtime_module,
        template=catalog.runtime_file("enter-image.sh.in"),
    )
    yield Publish(
        entry, out, route.backend, container.runtime, catalog.check_script("image_facts.py")
    )
    expected = Expected(
        build=route.for_receipt(_modules(situation, container)),
        setup=container.setup_in(out, route.backend),
        means=route.means,
        tf=request.tf,
        pythons=tuple(bound for bound in situation.project.python if not bound.is_inferred),
        needs_gpu=not may_use_cpu(situation.request) or situation.host.has_gpu,
        cpu_only=request.cpu,
        kernel=kernel_of(situation.target),
        releases=catalog.releases,
    )
    # The install that `repair` makes a copy of has been accepted, and has its records.
    if not (situation.prefix.placed and request.repeats):
        yield Accept(expected)
