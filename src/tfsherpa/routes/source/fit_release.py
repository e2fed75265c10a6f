"""Picks the release, the backend and the GPU toolkit that fit the request and the host."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from packaging.version import Version

from tfsherpa.base.errors import Problem, Refusal
from tfsherpa.catalog.recipes import BACKEND_TITLES, Backend, BackendName, Recipe
from tfsherpa.catalog.scalars import is_range, minor_release, releases_named
from tfsherpa.routes import compatibility
from tfsherpa.routes.source import borrowing
from tfsherpa.routes.source.choice import Choice, pick_sources, sources_problem
from tfsherpa.routes.source.fit_tools import fit_tools
from tfsherpa.situation import bounds
from tfsherpa.situation.asked import Asked
from tfsherpa.situation.situation import Situation
from tfsherpa.situation.target import Target

Candidate = tuple[Recipe, BackendName, Version | None]


def choose(situation: Situation) -> Choice:
    """The newest candidate with nothing in its way, or else the one that is closest to that."""
    situation.request.require_one_backend()
    choices = []
    for candidate in _requested(situation):
        choices.append(_fit(situation, *candidate))
        if not choices[-1].obstacles:
            break
    return min(choices, key=lambda c: (len(c.obstacles), len(c.tool_obstacles)))


def _requested(situation: Situation) -> list[Candidate]:
    """Returns what the request leaves to choose from. The main recipes go before the others."""

    def among(recipes: Sequence[Recipe]) -> list[Candidate]:
        return _candidates(situation, _allowed(situation, recipes))

    tf, catalog = situation.request.tf, situation.catalog
    if situation.own.tree:
        return among([borrowing.recipe_for_tree(situation)])
    if tf and not is_range(tf):
        return among([borrowing.recipe_named(situation, tf)])
    try:
        return among([recipe for recipe in catalog.recipes() if not recipe.subset])
    except Refusal:
        return among([recipe for recipe in catalog.recipes(others=True) if not recipe.subset])


def _allowed(situation: Situation, recipes: Sequence[Recipe]) -> list[Recipe]:
    """Returns the recipes that the project and a range in --tf leave."""
    tf = situation.request.tf
    if is_range(tf) and releases_named(tf) is None:
        raise Refusal(f"--tf: {tf!r} is not a range.", "Write one such as '>=2.10,<2.16'.")
    # A recipe's own name has chosen it already.
    if tf and not is_range(tf):
        allowed = bounds.tensorflow_bounds(
            replace(situation, request=replace(situation.request, tf=None)).asked
        )
    else:
        allowed = [*bounds.tensorflow_bounds(situation.asked), *bounds.published_in_time(situation)]
    if left := [recipe for recipe in recipes if not bounds.broken_by(allowed, recipe.version)]:
        return left
    if not situation.own.tree and (not tf or is_range(tf)):
        buildable = borrowing.buildable(situation.catalog)
        if others := [version for version in buildable if not bounds.broken_by(allowed, version)]:
            return [borrowing.recipe_for(situation, max(others))]
    versions = ", ".join(str(recipe.version) for recipe in recipes)
    texts = " and ".join(bound.text for bound in allowed)
    cause = f"The recipes build {versions}, and none of them meets {texts}."
    raise Refusal(cause, "Allow one of those, or take a wheel with `install`.")


def _takes(backend: Backend, version: Version) -> bool:
    hermetic = list(map(minor_release, backend.hermetic))
    return version in hermetic if hermetic else version in backend.versions


def _candidates(situation: Situation, recipes: Sequence[Recipe]) -> list[Candidate]:
    request = situation.request
    if version := request.cuda or request.rocm:
        return _for_named_toolkit(situation, recipes, "cuda" if request.cuda else "rocm", version)
    gpus = () if request.cpu else compatibility.target_gpus(situation.target)
    with_gpu: list[Candidate] = [
        (recipe, name, version)
        for recipe in recipes
        for name, backend in recipe.backends.items()
        if name != "cpu" and not request.cpu and all(gpu.backend == name for gpu in gpus[:1])
        for version in _toolkits_at_hand(situation, name, backend)
        if _takes(backend, version)
    ]
    if with_gpu:
        return with_gpu
    can_use_gpus = any(set(recipe.backends) != {"cpu"} for recipe in recipes)
    if request.capabilities or (gpus and can_use_gpus):
        raise Refusal(
            f"No available toolkit builds {request.tf or 'TensorFlow'} for GPUs {', '.join(gpus)}.",
            f"Name one with --cuda V or --rocm V, or leave the GPUs unused with --cpu. "
            f"{_supported(recipes, gpus[0].backend)}",
        )
    if can_use_gpus and situation.nodes.unidentified_gpus and not request.cpu:
        fix = "Name it, as in --capabilities 8.0, or leave the GPUs unused with --cpu."
        raise Refusal("The model of the GPUs is not known.", fix)
    on_cpu: list[Candidate] = [(r, "cpu", None) for r in recipes if "cpu" in r.backends]
    if not on_cpu:
        cause = f"{request.tf or 'TensorFlow'} has no CPU build."
        raise Refusal(cause, "Add --cuda V or --rocm V.")
    return on_cpu


def _for_named_toolkit(
    situation: Situation, recipes: Sequence[Recipe], name: BackendName, version: Version
) -> list[Candidate]:
    version = minor_release(version)
    found: list[Candidate] = [
        (recipe, name, version)
        for recipe in recipes
        if name in recipe.backends and _takes(recipe.backends[name], version)
    ]
    if not found:
        tf = situation.request.tf
        subject = f"TensorFlow {tf} does not build" if tf else "No recipe builds"
        fix = _supported(situation.catalog.recipes(others=True), name)
        raise Refusal(f"{subject} with {BACKEND_TITLES[name]} {version}.", fix)
    return found


def _toolkits_at_hand(situation: Situation, name: BackendName, backend: Backend) -> list[Version]:
    """The host's own, newest first; for a known GPU, also those that can be downloaded."""
    own = sorted(getattr(situation.host, name) or (), reverse=True)
    staged = [
        release.version for release in compatibility.stageable_toolkits(situation.catalog, name)
    ]
    others = (
        map(minor_release, (*backend.hermetic, *staged))
        if compatibility.target_gpus(situation.target)
        else ()
    )
    return list(dict.fromkeys((*own, *others)))


def _supported(recipes: Sequence[Recipe], name: str) -> str:
    lines = [
        f"\n  --tf {recipe.name} takes "
        + (", ".join(str(minor_release(v)) for v in backend.hermetic) or str(backend.versions))
        for recipe in recipes
        for key, backend in recipe.backends.items()
        if key == name
    ]
    return f"For {BACKEND_TITLES[name]}:{''.join(lines)}" if lines else ""


def _fit(
    situation: Situation, recipe: Recipe, name: BackendName, version: Version | None
) -> Choice:
    recipe = borrowing.for_asked_python(situation, recipe)
    request, sources_name = situation.request, pick_sources(situation, recipe, name)
    sources = situation.catalog.source_set(recipe, sources_name)
    builder = situation.host.glibc or request.glibc or sources.glibc or recipe.glibc
    choice = Choice(
        recipe=recipe,
        backend_name=name,
        toolkit_version=version,
        sources_name=sources_name,
        sources=sources,
        own=situation.own,
        own_flags=request.bazel_flag,
        builder_glibc=builder,
        glibc=minor_release(request.glibc or min(situation.nodes.glibc or builder, builder)),
    )
    choice.build_obstacles += filter(None, [sources_problem(situation, recipe, name, sources_name)])
    choice.tool_obstacles += _system_problems(situation, choice)
    if version:
        _fit_gpu(situation, choice, version)
    fit_tools(situation, choice)
    choice.build_obstacles += _project_problems(situation.asked, choice)
    return choice


def _project_problems(asked: Asked, choice: Choice) -> Iterator[Problem]:
    recipe, python = choice.recipe, choice.tools.get("python")
    if not python:
        return
    subject = f"{recipe.title} {recipe.version} is built for Python {minor_release(python.version)}"
    if bound := bounds.broken_by(bounds.python_bounds(asked), python.version):
        yield Problem(f"{subject}, which conflicts with {bound.text}.", "Allow that Python.")
    if asked.request.as_of and python.version.major == 2:
        yield Problem(f"{subject}, and --as-of needs Python 3.", "Leave out --as-of.")
    yield from bounds.add_on_problems(asked, recipe.version)


def _system_problems(situation: Situation, choice: Choice) -> Iterator[Problem]:
    recipe, glibc, builder = choice.recipe, choice.glibc, choice.builder_glibc
    if (arch := situation.host.arch) not in (None, "x86_64"):
        cause = f"This is an {arch} machine, and every recipe is for x86_64."
        yield Problem(cause, compatibility.OTHER_CPU)
    if glibc > builder:
        fix = f"Leave it out: a wheel for {builder} also runs on {glibc}."
        yield Problem(f"--glibc {glibc} is newer than this machine's {builder}.", fix)
    # Unless the release is named, a rehearsal must pick the one that the build would.
    parts = choice.rehearsals if situation.request.rehearse and situation.request.tf else ()
    oldest = next((part.glibc for part in parts if part.glibc), recipe.glibc)
    for needed, have in ((oldest, glibc), (choice.sources.glibc, builder)):
        if needed and have < needed:
            older = ", ".join(r.name for r in situation.catalog.recipes() if r.glibc <= have)
            fix = f"These build on it: --tf {older}." if older else "No recipe builds on it."
            yield Problem(f"{recipe.title} {recipe.version} needs glibc {needed}, not {have}.", fix)


def _fit_gpu(situation: Situation, choice: Choice, version: Version) -> None:
    """Fills in the GPUs to compile for, and the toolkit of this version."""
    name, backend = choice.backend_name, choice.backend
    choice.capabilities = tuple(
        g for g in compatibility.target_gpus(situation.target) if g.backend == name
    )
    choice.build_obstacles += _gpu_problems(situation.target, choice, version)
    if backend.hermetic:
        return
    staged = (
        release
        for release in compatibility.stageable_toolkits(situation.catalog, name)
        if minor_release(release.version) == version and release.runs_on(choice.glibc)
        if release.cudnn and release.cudnn in backend.cudnn
    )
    own = compatibility.site_toolkit(situation, backend.cudnn, name, version, choice.modules)
    choice.toolkit = own or next(staged, None)
    if not choice.toolkit:
        choice.build_obstacles.append(_missing(situation, backend, name, version))


def _gpu_problems(target: Target, choice: Choice, version: Version) -> Iterator[Problem]:
    name, known, gpus = choice.backend_name, choice.backend.gpus, choice.capabilities
    if not gpus or set(target.request.capabilities) - set(gpus):
        yield Problem(
            f"It is not known which GPUs to build {BACKEND_TITLES[name]} code for.",
            f"Name them, as in --capabilities {'3.5,7.0' if name == 'cuda' else 'gfx906'}, "
            "or run this on a GPU node. For no GPU at all, use --cpu.",
        )
    if name == "cuda":
        yield from _cuda_problems(target, choice, version)
    for gpu in (gpu for gpu in gpus if known and gpu not in known):
        cause = f"TensorFlow {choice.recipe.name} has no code for {gpu}."
        yield Problem(cause, f"It has {', '.join(known)}.")


def _cuda_problems(target: Target, choice: Choice, version: Version) -> Iterator[Problem]:
    releases, tf = target.catalog.releases, choice.recipe.name
    if not (cuda := releases.cuda_release(version)):
        yield Problem(f"CUDA {version} is not in releases.yaml.", "Check the version.")
        return
    for gpu in choice.capabilities:
        if gpu not in cuda.capabilities:
            others = ", ".join(r.first for r in releases.cuda if gpu in r.capabilities)
            fix = f"These can: --cuda {others}." if others else "Check the number."
            yield Problem(f"CUDA {version} cannot compile for compute capability {gpu}.", fix)
        elif gpu not in (supported := choice.backend.capabilities):
            cause = f"TensorFlow {tf} takes compute capabilities {supported}, not {gpu}."
            yield Problem(cause, "Choose another release with --tf, or use --cpu.")
    yield from compatibility.driver_problems(target, version)


def _missing(situation: Situation, backend: Backend, name: str, version: Version) -> Problem:
    title = f"{BACKEND_TITLES[name]} {version}"
    if installed := compatibility.installed_toolkits(situation.host, name, version):
        cudnn = installed[0].cudnn
        return Problem(
            f"{title} is in {installed[0].root}, but this release needs cuDNN {backend.cudnn} "
            f"and {f'the one found is {cudnn.version}' if cudnn else 'none was found'}.",
            "Load its module with --module NAME, or unpack NVIDIA's archive and set CUDNN_HOME.",
        )
    variable = "CUDA_HOME" if name == "cuda" else "ROCM_PATH"
    fix = f"Load its module with --module NAME, or set {variable}."
    if others := [other for other in getattr(situation.host, name) or () if other != version]:
        fix += f" This machine has {', '.join(map(str, others))}."
    for release in compatibility.stageable_toolkits(situation.catalog, name):
        if release.binary:
            fix += f" On glibc {release.binary.glibc} or later, "
            fix += f"--{name} {minor_release(release.version)} is downloaded for you."
    return Problem(f"{title} was not found on this machine.", fix)
