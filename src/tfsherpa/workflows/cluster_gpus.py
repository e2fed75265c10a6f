"""Finds out which GPUs an install is for, on a node that shows none of the cluster's."""

from dataclasses import replace

from packaging.version import Version

from tfsherpa.base.errors import Refusal
from tfsherpa.catalog.sites import JobRules
from tfsherpa.cluster.gpu_nodes import NoAnswer, kinds_among
from tfsherpa.cluster.schedulers import DIALECTS
from tfsherpa.host.facts import ClusterGpu
from tfsherpa.routes.ranking import routes
from tfsherpa.situation.flags import Options
from tfsherpa.situation.situation import Situation


def with_cluster_gpus(options: Options, situation: Situation) -> Situation:
    """Asks the scheduler, unless a flag, a file or the GPU of this very job has the answer."""
    host, site = situation.host, situation.site
    rules = site.jobs if site else JobRules()
    is_told = options.cpu or options.capabilities or situation.saved.gpus is not None
    if is_told or (site and site.nodes.gpus) or (host.in_job and host.has_gpu):
        return situation
    if situation.described or not (name := options.scheduler or rules.scheduler or host.scheduler):
        return situation
    try:
        nodes = DIALECTS[name](rules).gpu_nodes()
    except NoAnswer as error:
        return replace(situation, host=replace(host, scheduler_error=str(error)))
    kinds = kinds_among(
        nodes,
        situation.catalog.releases.gpu_models,
        queue=options.queue or rules.gpu.queue,
        gpu_type=options.gpu_type or rules.gpu.gpu_type or rules.gpu_type,
    )
    choices = [
        replace(situation, host=replace(host, cluster_gpus=choice or None))
        for choice in _choices(options, kinds)
    ]
    return next(filter(_is_served, choices), choices[0]) if choices[1:] else choices[0]


def _choices(options: Options, kinds: tuple[ClusterGpu, ...]) -> list[tuple[ClusterGpu, ...]]:
    """Returns all kinds of one vendor, and then ever fewer generations of them, the newer first."""
    known = [kind.capability for kind in kinds if kind.capability]
    asked = "cuda" if options.cuda else "rocm" if options.rocm else None
    choices = []
    for backend in [asked] if asked else sorted({gpu.backend for gpu in known}):
        own = {gpu for gpu in known if gpu.backend == backend}
        ordered = sorted(own, key=Version if backend == "cuda" else str, reverse=True)
        for size in range(len(ordered), 0, -1):
            for start in range(len(ordered) - size + 1):
                served = (None, *ordered[start : start + size])
                choices.append(tuple(kind for kind in kinds if kind.capability in served))
    return choices or [tuple(kind for kind in kinds if not kind.capability)]


def _is_served(situation: Situation) -> bool:
    """Hours of compiling are not chosen unasked, only to serve one more kind."""
    try:
        found = routes(situation)
    except Refusal:  # it is reported when the route is picked
        return True
    return any(r.viable and r.uses_gpu and (r.name != "source" or not found[1:]) for r in found)
