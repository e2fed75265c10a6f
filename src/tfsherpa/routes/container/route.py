"""Chooses an image, and the runtime that starts it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tfsherpa.base.errors import Problem, Refusal
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.recipes import BACKEND_TITLES
from tfsherpa.catalog.scalars import is_release, minor_release
from tfsherpa.catalog.upstream import Contents, Cost, GpuBuild, Image, Images, Provided, Reference
from tfsherpa.engine.installs import Install
from tfsherpa.engine.step import Step
from tfsherpa.host.files import version_in
from tfsherpa.project.indexes import for_additions
from tfsherpa.routes import compatibility
from tfsherpa.routes.container.extend import Extras
from tfsherpa.routes.container.images import Runtime
from tfsherpa.routes.container.steps import (
    Container,
    ImageSource,
    plan_container,
    site_containers,
    switch_step,
)
from tfsherpa.routes.interface import Plan, Route
from tfsherpa.situation import bounds
from tfsherpa.situation.flags import Request
from tfsherpa.situation.situation import Situation, parse_binds, require_file
from tfsherpa.situation.wanted import constraints_among
from tfsherpa.virtualenv.requirements import beside, origins_in

_RUNTIME_MODULE = re.compile(r"(?i)(?:^|/)(apptainer|singularity)(?:-?ce|pro)?(?:[/-]\d[^/]*)?$")


@dataclass(frozen=True, kw_only=True)
class ContainerRoute(Route):
    """Pulls, extends or adopts an image."""

    container: Container = field(compare=False, repr=False)

    def plan(self, situation: Situation) -> Plan:
        return plan_container(situation, self, self.container)

    def bundle_problems(self) -> list[Problem]:
        fix = "Run `container` here and copy the image for --image, or name another --route."
        return [
            Problem("The best route there is a container, and an image is one file already.", fix)
        ]


def container_routes(situation: Situation) -> list[Route]:
    """The best image that a module of the site has, and the best one to pull."""
    try:
        if situation.request.image:
            return [_named(situation, situation.request.image)]
        return [*_adopted(situation), _pulled(situation)]
    except Refusal as refusal:
        return [Route(name="container", means="an image", obstacles=tuple(refusal.problems))]


def add_to_image(situation: Situation, install: Install, unique: str) -> Step:
    """Returns the step that gives an install a copy of its first image, with all its packages."""
    build, setup = install.receipt.build, install.receipt.install
    request = Request(
        image=setup.image,
        tf=str(build.version),
        cpu=not install.uses_gpu,
        bind=setup.binds,
        pip=(*setup.pip, *situation.request.pip),
        as_of=situation.request.as_of,
    )
    project = (situation := beside(situation, setup)).project
    project = replace(
        project,
        indexes=list(for_additions(project.indexes)) if setup.pip else project.indexes,
        options=[*setup.pip_options, *project.options],
        editable=[*setup.editable, *project.editable],
    )
    situation = replace(situation, request=request, project=project, files={})
    (route,) = container_routes(situation)
    if route.obstacles or not isinstance(route, ContainerRoute):
        raise Refusal.of(route.obstacles)
    return switch_step(situation, route, route.container, install, unique)


def _table(catalog: Catalog) -> Images:
    return catalog.table(Images, "images")


def _named(situation: Situation, text: str) -> Route:
    for provided in site_containers(situation.site).provided:
        if text == provided.modules[-1]:
            return _route_to(situation, provided)
    origin = _parse_image(situation, text)
    for image in _table(situation.catalog).images:
        if origin in (image.reference, f"docker://{image.reference}"):
            return _route_to(situation, image)
    backend = compatibility.gpu_backend(situation.target)
    route = Route(name="container", backend=backend, means=f"the image {origin}")
    if isinstance(origin, Path):
        return _with_runtime(situation, replace(route, minutes=1), origin)
    scheme = "" if "://" in origin else "docker://"
    return _with_runtime(situation, _with_cost(situation.catalog, route), f"{scheme}{origin}")


def _adopted(situation: Situation) -> list[Route]:
    wanted = compatibility.gpu_backend(situation.target)
    routes = _candidates(situation, site_containers(situation.site).provided)
    # A GPU image also runs on a CPU, and this one is there already.
    routes = [route for route in routes if wanted in ("cpu", route.backend)]
    return [_closest(routes)] if routes else []


def _pulled(situation: Situation) -> Route:
    wanted, tf = compatibility.gpu_backend(situation.target), situation.request.tf
    routes = _candidates(situation, _table(situation.catalog).images)
    suitable = [route for route in routes if route.backend == wanted]
    if suitable:
        best = _closest(suitable)
        newer = suitable[: suitable.index(best)] if best.viable else []
        best = replace(best, limit=newer[-1].obstacles[0].cause if newer else "")
    else:
        kind = "" if wanted == "cpu" else f" that works with {BACKEND_TITLES[wanted]}"
        cause = f"No image of TensorFlow{f' {tf}' if tf else ''}{kind} is known"
        asked = " and ".join(bound.text for bound in situation.asked.project.tensorflow)
        cause += f" for {asked}." if asked else "."
        problem = Problem(cause, "Name one with --image.")
        best = Route(name="container", means="an image", obstacles=(problem,))
    on_cpu = [route for route in routes if route.backend == "cpu" and route.viable]
    if best.viable or not (on_cpu and compatibility.may_use_cpu(situation.request)):
        return best
    return replace(on_cpu[0], limit=best.obstacles[0].cause)


def _candidates(situation: Situation, images: Sequence[Image | Provided]) -> list[Route]:
    """Newest first."""
    asked = (image for image in images if is_release(situation.request.tf, image.version))
    asked = (
        i
        for i in asked
        if not bounds.broken_by(bounds.tensorflow_bounds(situation.asked), i.version)
    )
    newest_first = sorted(asked, key=lambda image: image.version, reverse=True)
    return [_route_to(situation, image) for image in newest_first]


def _closest(routes: Sequence[Route]) -> Route:
    return min(routes, key=lambda route: len(route.obstacles))


def _route_to(situation: Situation, image: Image | Provided) -> Route:
    gpu = None if situation.request.cpu else image.gpu
    route = Route(
        name="container",
        version=image.version,
        backend=image.backend if gpu else "cpu",
        toolkit=gpu.toolkit if gpu else None,
        obstacles=tuple(_image_problems(situation, image, gpu)),
        caveats=compatibility.gpu_caveats(situation.target, gpu),
    )
    if isinstance(image, Provided):
        means = f"the site's module {image.modules[-1]}"
        return _with_runtime(situation, replace(route, means=means, minutes=1), image)
    route = _with_cost(situation.catalog, replace(route, means=f"the image {image.reference}"))
    registry = site_containers(situation.site).registry
    name = "/".join(filter(None, (registry, image.reference)))
    return _with_runtime(situation, route, name if "://" in name else f"docker://{name}")


def _with_cost(catalog: Catalog, route: Route) -> Route:
    cost = _table(catalog).costs.get(route.backend, Cost())
    return replace(route, minutes=cost.minutes, disk=cost.disk)


def _image_problems(situation: Situation, image: Contents, gpu: GpuBuild | None) -> list[Problem]:
    request, version, nodes = situation.request, image.version, situation.nodes
    problems = compatibility.cpu_problems(situation.target, version, image.cpu_flags)
    if image.glibc:
        problems += compatibility.kernel_problems(
            situation.target, image.glibc, f"{version}'s image has"
        )
    if not is_release(situation.request.tf, version):
        cause = f"The image holds TensorFlow {version}, not {request.tf}."
        problems.append(Problem(cause, "Name another image, or leave out --tf."))
    elif bound := bounds.broken_by(bounds.tensorflow_bounds(situation.asked), version):
        cause = f"The image holds TensorFlow {version}, which conflicts with {bound.text}."
        problems.append(Problem(cause, "Name another image, or allow that release."))
    problems += bounds.add_on_problems(situation.asked, version)
    wanted = compatibility.gpu_backend(situation.target)
    if not compatibility.may_use_cpu(situation.request) and image.backend != wanted:
        cause = f"The image is not built for {BACKEND_TITLES[wanted]}."
        return [*problems, Problem(cause, "Leave out --image, to have one chosen.")]
    if not gpu:
        return problems
    # AMD's libraries do not promise to work with an older release's kernel driver.
    is_newer = gpu.toolkit > max(nodes.rocm or [gpu.toolkit])
    if image.backend == "rocm" and is_newer and not request.rocm:
        cause = f"{version}'s image has ROCm {gpu.toolkit}, which is newer than the nodes'."
        problems.append(Problem(cause, f"To try it anyway, add --rocm {gpu.toolkit}."))
    build = _with_code(situation.catalog, image, gpu)
    return problems + compatibility.gpu_problems(situation.target, version, image.backend, build)


def _with_code(catalog: Catalog, image: Contents, gpu: GpuBuild) -> GpuBuild:
    """TensorFlow's own images hold its own wheels; a site's are built by others."""
    if gpu.code or not isinstance(image, Image):
        return gpu
    for release in compatibility.official_releases(catalog):
        wheel = release.patch(image.version).gpu.get(image.backend)
        if wheel and minor_release(release.version) == minor_release(image.version):
            return gpu.with_code(wheel)
    return gpu


def _with_runtime(situation: Situation, route: Route, origin: ImageSource) -> Route:
    """With what every image needs: a runtime, its modules and the steps."""
    offered, here = situation.host.modules, not situation.described
    name, module = _runtime(situation)
    provided = origin.modules if isinstance(origin, Provided) else ()
    modules = tuple(m for m in (module, *provided) if m and m not in situation.modules)
    obstacles = []
    # The later ones may be listed only once the first is loaded.
    if here and provided and not any(Path(m).is_relative_to(provided[0]) for m in offered or ()):
        cause = f"This machine has no module {provided[0]}."
        obstacles.append(Problem(cause, "Run this on a compute node, or name an --image."))
    # A module that is still to be loaded may bring one.
    if not name and not modules:
        cause = "Neither Apptainer nor Singularity is on PATH or among the modules."
        obstacles.append(Problem(cause, "It may be on the compute nodes only: try in a `session`."))
    needs = [need for need in situation.project.needs if not need.is_constraint]
    container = Container(
        origin=origin,
        runtime=Runtime("singularity" if name == "singularity" else "apptainer"),
        runtime_module=module,
        packages={**situation.pip, **dict.fromkeys(str(need.requirement) for need in needs)},
        binds=parse_binds(situation),
        extras=_extras(situation),
        secrets_in=origins_in(situation.request, situation.project).secrets_in,
    )
    obstacles += [*route.obstacles, *_project_problems(situation)]
    route = replace(
        route, modules=modules, obstacles=tuple(obstacles), skipped=tuple(situation.project.skipped)
    )
    return ContainerRoute(**vars(route), container=container)


def _project_problems(situation: Situation) -> Iterator[Problem]:
    request = situation.request
    if own := [need.text for need in situation.project.conda if need.is_required]:
        cause = f"conda's packages cannot go into an image: {', '.join(own)}."
        yield Problem(cause, "Take another route, or remove those lines.")
    if flag := "--as-of" if request.as_of else "--python-version" if request.python_version else "":
        cause = f"An image has its own Python and packages, so {flag} cannot hold in it."
        yield Problem(cause, f"Leave out {flag}, or take another route.")


def _extras(situation: Situation) -> Extras:
    project, request = situation.project, situation.request
    origins, needs = origins_in(request, project), situation.asked.project.needs
    asked = [need for need in needs if not (need.is_constraint or need.requirement.url)]
    tied = {name for index in origins.indexes if index.address for name in index.packages}
    earlier = request.repeats.install.editable if request.repeats else ()
    return Extras(
        indexes=origins.indexes,
        options=origins.pip_options,
        constraints=tuple(constraints_among(needs)),
        hashed=tuple(
            " --hash=sha256:".join([str(need.requirement), *need.hashes])
            for need in asked
            if need.hashes
        ),
        tied=tuple(
            str(need.requirement) for need in asked if need.name in tied and not need.hashes
        ),
        editable=tuple(map(str, dict.fromkeys((*earlier, *project.editable)))),
        own_packages=frozenset(situation.catalog.packages.for_building),
    )


def _runtime(situation: Situation) -> tuple[str | None, str | None]:
    """Its name, and the module that brings it."""
    site, offered = site_containers(situation.site), situation.host.modules or ()
    on_path = situation.host.container_runtime or (site.runtime if situation.described else None)
    loaded = [module for module in situation.modules if _RUNTIME_MODULE.search(module)]
    if loaded:
        module = loaded[-1]
    elif site.module and (situation.described or site.module in offered):
        module = site.module
    elif on_path or not (others := list(filter(_RUNTIME_MODULE.search, offered))):
        return on_path, None
    else:
        module = max(others, key=lambda m: ("apptainer" in m.lower(), _release_of(m)))
    match = _RUNTIME_MODULE.search(module)
    return match[1].lower() if match else site.runtime or "apptainer", module


def _release_of(module: str) -> tuple[int, ...]:
    version = version_in(module)
    return version.release if version else ()


def _parse_image(situation: Situation, text: str) -> Path | Reference:
    """Returns the file or the registry reference that --image names."""
    file = situation.files[text]
    spelled_as_file = text.startswith(("/", ".", "~")) or text.endswith((".sif", ".simg", ".img"))
    if "://" in text or not (spelled_as_file or file.stamp):
        try:
            return Reference.parse(text)
        except ValueError as error:
            if re.match(r".*@(?!sha\d+:)", text):
                fix = "Set APPTAINER_DOCKER_USERNAME and APPTAINER_DOCKER_PASSWORD instead."
                raise Refusal("--image: a login cannot be part of an image's name.", fix) from None
            raise Refusal(
                f"--image: {text!r} is neither a file nor {error}.", "Correct it."
            ) from None
    require_file("--image", file, situation.described)
    if not (file.is_image or situation.described):
        cause = f"--image: {file.path} is not a readable SIF or .simg file, nor a sandbox folder."
        raise Refusal(cause, "Check the path, and that its transfer was complete.")
    return file.path
