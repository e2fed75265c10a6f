"""A build from source as a route."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from tfsherpa.base.errors import Problem, Refusal, SherpaError
from tfsherpa.base.secrets import is_found_again
from tfsherpa.catalog.scalars import minor_release
from tfsherpa.engine.step import Step
from tfsherpa.routes.compatibility import gpu_backend, may_use_cpu
from tfsherpa.routes.interface import AnyRequest, OtherSources, Plan, Route
from tfsherpa.routes.overview import Overview
from tfsherpa.routes.source import allocation
from tfsherpa.routes.source.build import plan_build
from tfsherpa.routes.source.choice import Choice, sources_without
from tfsherpa.routes.source.fit_release import choose
from tfsherpa.routes.source.overview import overview_of
from tfsherpa.routes.source.toolchain import Toolchain, toolchain_for_nodes
from tfsherpa.situation.flags import spelled
from tfsherpa.situation.situation import Situation, by_backend


@dataclass(frozen=True, kw_only=True)
class SourceRoute(Route):
    """Compiles TensorFlow on the cluster."""

    task = "build-tf"

    choice: Choice = field(compare=False, repr=False)
    evidence_note: str

    @property
    def details(self) -> dict[str, object]:
        return {
            "capabilities": self.choice.capabilities,
            "glibc": self.choice.glibc,
            "sources": self.choice.sources_name,
            "evidence": {"level": self.evidence, "note": self.evidence_note},
        }

    def plan(self, situation: Situation) -> Plan:
        return plan_build(situation, self.choice)

    def overview(self, situation: Situation, plan: Plan, to_do: Sequence[Step]) -> Overview:
        return overview_of(situation, self.choice, plan, to_do)

    def spare_steps(self, situation: Situation) -> list[Step]:
        """Many compute nodes lack the login node's gcc and perl."""
        host = replace(situation.host, compilers=(), programs=(), modules=())
        bare = replace(situation, host=host, request=self.pinned(situation.request))
        choice = choose(bare)
        return [*Toolchain(bare, choice).downloaded, *toolchain_for_nodes(bare, choice).downloaded]

    def without(self, situation: Situation, files: Collection[str]) -> OtherSources | None:
        if not (other := sources_without(situation, self.choice, files)):
            return None
        evidence = self.choice.recipe.evidence_for(other, self.backend).level
        notes = situation.catalog.source_set(self.choice.recipe, other).notes
        offer = f"The {other} sources can do without it (evidence: {evidence})."
        return OtherSources(other, " ".join((offer, *notes)))

    def heading(self, situation: Situation) -> list[str]:
        choice, site = self.choice, f", on {situation.site.name}" if situation.site else ""
        origin = choice.own.tree.path if choice.own.tree else f"the {choice.sources_name} sources"
        replaced = f"Note: the WORKSPACE and the libraries are those of the {choice.sources_name} "
        replaced += "source set, so changes of yours to those have no effect."
        return [
            f"{choice.title}, from {origin}{site}",
            f"Evidence: {self.evidence}. {self.evidence_note}",
            *(f"Note: {note}" for layer in choice.layers for note in layer.notes),
            *([replaced] if choice.own and choice.sources.workspace else []),
            *self.notes,
        ]

    def shortfalls(
        self, situation: Situation, plan: Plan, to_do: Sequence[Step], *, resuming: bool = False
    ) -> list[Problem]:
        if not plan.is_heavy(to_do):
            return []
        needs = allocation.needs_of(situation.request, self.choice)
        if not situation.request.submit:
            resuming = resuming or plan.work not in to_do
            return list(allocation.shortfalls(situation, needs, resuming=resuming))
        # The jobs check their own nodes. Bazel must exist here only if it has to download.
        here = plan.fetch and any(step in to_do for step in plan.compiled_tools)
        for_tools = allocation.tool_shortfalls(situation) if here else ()
        return [
            *allocation.disk_shortfalls(situation, needs),
            *for_tools,
            *_lost_on_the_way_to_jobs(situation),
        ]

    def pinned(self, request: AnyRequest) -> AnyRequest:
        choice = self.choice
        return replace(
            super().pinned(request),
            tf=choice.recipe.name,
            **by_backend(self.backend, self.toolkit),
            capabilities=choice.capabilities,
            glibc=choice.glibc,
            march=choice.march,
            sources=choice.sources_name,
        )


def _lost_on_the_way_to_jobs(situation: Situation) -> list[Problem]:
    """A job's script holds no secret, so the job must be able to find those that Bazel needs."""
    request, problems = situation.request, []
    for name, words in (("cache", [request.cache or ""]), ("bazel_flag", request.bazel_flag)):
        if name not in request.from_settings and not all(map(is_found_again, words)):
            cause = f"{spelled(name)} has a password or token, and a job's script must not."
            fix = f"Set it in TFSHERPA_{name.upper()} or in the config file, in place of the flag."
            problems.append(Problem(cause, fix))
    if request.repeats and request.repeats.install.indexes:
        cause = "The receipt has packages from its project's indexes, which a job would not know."
        problems.append(Problem(cause, "Run this in a `session`, or name the project with -r."))
    return problems


def source_route(situation: Situation) -> Route:
    """Returns the build that competes with the other routes: for the GPU if that can be built."""
    on_cpu = replace(situation, request=replace(situation.request, cpu=True))
    if gpu_backend(situation.target) == "cpu":
        return _candidate(on_cpu)
    with_gpu = _candidate(situation)
    if with_gpu.viable or not may_use_cpu(situation.request):
        return with_gpu
    return replace(_candidate(on_cpu), limit=with_gpu.obstacles[0].cause)


def _candidate(situation: Situation) -> Route:
    try:
        route = exact_build(situation)
    except Refusal as refusal:
        return Route(name="source", obstacles=tuple(refusal.problems))
    if not route.viable or situation.request.submit or situation.has_scheduler:
        return route
    # With no scheduler, there is no larger node to send it to.
    too_small = allocation.memory_shortfalls(
        situation.host, allocation.needs_of(situation.request, route.choice)
    )
    return replace(route, obstacles=tuple(too_small))


def exact_build(situation: Situation) -> SourceRoute:
    """Returns the build that the flags ask for, with no falling back to the CPU."""
    choice = choose(situation)
    recipe, obstacles = choice.recipe, choice.obstacles
    needs = allocation.needs_of(situation.request, choice)
    if obstacles:  # so that the user learns of everything at once
        check = allocation.disk_shortfalls if situation.request.submit else allocation.shortfalls
        obstacles += check(situation, needs)
    evidence = recipe.evidence_for(choice.sources_name, choice.backend_name)
    untried = (
        f"This build of {recipe.version} is untried: it uses the recipe {recipe.borrowed_from}."
    )
    return SourceRoute(
        name="source",
        version=recipe.version,
        label=recipe.name,
        product=recipe.title,
        backend=choice.backend_name,
        toolkit=choice.toolkit_version,
        means="compiled from source",
        minutes=allocation.minutes_of(situation, choice),
        disk=needs.disk,
        evidence=evidence.level,
        evidence_note=evidence.note,
        obstacles=tuple(obstacles),
        modules=tuple(choice.modules),
        caveats=(allocation.nodes_note(situation, choice),) if situation.compile_nodes > 1 else (),
        python=minor_release(choice.tools["python"].version) if "python" in choice.tools else None,
        skipped=tuple(situation.project.skipped),
        needs=needs,
        doubt=untried if recipe.borrowed_from else "",
        choice=choice,
    )


def build_problems(situation: Situation) -> list[Problem]:
    """Returns all that would stop a plain `build-tf` here."""
    try:
        choice = choose(situation)
        return [
            *choice.obstacles,
            *allocation.shortfalls(situation, allocation.needs_of(situation.request, choice)),
        ]
    except SherpaError as error:
        return error.problems
