"""The steps from an image to a verified install."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from tfsherpa.base.errors import Failure, Problem
from tfsherpa.catalog.images import Images, Provided
from tfsherpa.engine.step import Action, Step, make_step
from tfsherpa.plan.checks import FULL_CHECK, verified_step
from tfsherpa.plan.choice import BACKEND_TITLES
from tfsherpa.plan.container_choice import Container, Origin, site_containers
from tfsherpa.plan.fit_binary import is_asked_for, kernel_of, kernel_problems, may_use_cpu
from tfsherpa.plan.inputs import stamp
from tfsherpa.plan.request import Situation
from tfsherpa.plan.route import Route
from tfsherpa.steps.container_extend import Extend
from tfsherpa.steps.container_images import IMAGE, Adopt, Pull, Take
from tfsherpa.steps.container_install import ENTER, KERNEL_FIX, Accept, Found, Publish
from tfsherpa.steps.container_scripts import GPU_FLAGS, Entry
from tfsherpa.steps.files import Record

__all__ = ["Container", "Origin", "container_goals", "site_containers"]


def container_goals(route: Route, container: Container, situation: Situation) -> list[Step]:
    image = _image_step(situation, container)
    if container.additions.all:
        image = _extension_step(situation, container, image)
    install = _install_step(situation, route, container, image)
    return [install, verified_step(situation, install, {}, FULL_CHECK, route.backend)]


def _image_step(situation: Situation, container: Container) -> Step:
    origin, runtime, prefix = container.origin, container.runtime, situation.prefix

    def actions(out: Path) -> Iterator[Action]:
        work = prefix.scratch / out.name
        if isinstance(origin, Provided):
            yield Adopt(origin.modules[-1], origin.command, work, runtime)
        elif isinstance(origin, Path):
            yield Take(origin, work, runtime)
        else:
            yield Pull(origin, out, work, runtime)

    return make_step(
        prefix,
        "pull" if isinstance(origin, str) else "image",
        prefix.root / "tools/image",
        actions,
        also_keyed_by=stamp(origin) if isinstance(origin, Path) else None,
        modules=situation.modules,
    )


def _extension_step(situation: Situation, container: Container, base: Step) -> Step:
    prefix, names, wheels = situation.prefix, container.additions.names, container.additions.wheels
    flavours = situation.catalog.table(Images, "images").packages
    brought = {wheel.name.partition("-")[0].replace("_", "-").lower() for wheel in wheels}
    return make_step(
        prefix,
        "extend",
        prefix.root / "tools/extended-image",
        lambda out: [
            Extend(
                base=base.folder / IMAGE,
                names=names,
                wheels=wheels,
                replaced=flavours if brought.intersection(flavours) else (),
                folder=out,
                work=prefix.scratch / out.name,
                runtime=container.runtime,
                reference=container.origin if isinstance(container.origin, str) else None,
            )
        ],
        needs=[base],
        also_keyed_by=list(map(stamp, wheels)),
        modules=situation.modules,
    )


def _install_step(situation: Situation, route: Route, container: Container, image: Step) -> Step:
    request, origin = situation.request, container.origin
    entry = Entry(
        image=image.folder / IMAGE,
        binds=container.binds,
        site_folders=site_containers(situation).binds,
        module=container.runtime_module,
    )
    # In a job, an adopted module's own commands would hide ours.
    adopted = origin.modules[-1:] if isinstance(origin, Provided) else ()
    modules = [name for name in situation.modules if name not in adopted]
    script = situation.catalog.check_script("image_facts.py")

    def actions(out: Path) -> Iterator[Action]:
        def judge(found: Found) -> Iterator[Record]:
            actual = _as_found(situation, route, found)
            yield actual.record(modules)
            flags = [GPU_FLAGS[actual.backend]] if actual.backend in GPU_FLAGS else []
            facts = {"python": out / "bin/python", "env": {}, "check": FULL_CHECK}
            entering = {"enter": [out / ENTER], "gpu_flags": flags, "binds": container.binds}
            # With these two, the receipt installs the same again.
            again = {"image": adopted[0] if adopted else found.name, "pip": container.additions.all}
            yield Record("install", {**facts, "backend": actual.backend, **entering, **again})

        yield Publish(entry, out, route.backend, container.runtime, script)
        yield Accept(judge)

    return make_step(
        situation.prefix,
        "commands",
        situation.prefix.root / "envs" / "-".join(filter(None, (route.tf, "container"))),
        actions,
        needs=[image],
        # What the verdict and the receipt depend on.
        also_keyed_by=[request.tf, may_use_cpu(situation), kernel_of(situation), modules],
        modules=situation.modules,
    )


def _as_found(situation: Situation, route: Route, found: Found) -> Route:
    """The route with the image's own facts, unless those break the request."""
    too_new = kernel_problems(situation, found.glibc, "The image has")
    problems = [replace(problem, fix=KERNEL_FIX) for problem in too_new]
    if not is_asked_for(situation, found.version):
        cause = f"The image holds TensorFlow {found.version}, not {situation.request.tf}."
        problems.append(Problem(cause, "Name another image, or leave out --tf."))
    # Naming an image is the user's say on what it can do, unless they ask for a GPU or have one.
    named = route.version is None
    insists = not may_use_cpu(situation) or situation.host.gpus
    if named and insists and route.backend not in ("cpu", found.backend):
        cause = f"The image's TensorFlow is not built for {BACKEND_TITLES[route.backend]}."
        problems.append(Problem(cause, "Name another image, or take this one with --cpu."))
    if problems:
        raise Failure.of(problems)
    if situation.request.cpu or not (named or found.backend == route.backend):
        return replace(route, version=found.version)
    toolkit = found.toolkit or route.toolkit
    return replace(route, version=found.version, backend=found.backend, toolkit=toolkit)
