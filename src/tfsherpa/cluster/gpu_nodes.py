"""The GPUs of a cluster's nodes, as its scheduler lists them."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from packaging.version import Version

from tfsherpa.catalog.scalars import Driver, Gpu
from tfsherpa.host.facts import ClusterGpu
from tfsherpa.host.gpu_models import Models, capability_of

_UNNAMED = "the cluster's GPUs"


@dataclass(frozen=True, kw_only=True)
class GpuNode:
    """One kind of GPU in one node."""

    # The GPU's type, if the scheduler has one.
    model: str = ""
    # What else is said of the node, which often names the model.
    features: tuple[str, ...] = ()
    queue: str = ""
    driver: str = ""
    capability: str = ""


class NoAnswer(Exception):
    """The scheduler is set up here, and cannot be reached."""


def is_gpu_feature(feature: str) -> bool:
    """Whether a node's feature says that it has a GPU, which nogpu and gpu_none do not."""
    says_so = re.search(r"(?i)(?<![a-z])(gpu|nvidia|tesla)", feature)
    return bool(says_so) and not re.search(r"(?i)(?<![a-z])(non?|none|false)(?![a-z])", feature)


def kinds_among(
    nodes: Iterable[GpuNode], models: Models, *, queue: str | None, gpu_type: str | None
) -> tuple[ClusterGpu, ...]:
    """Returns the kinds of GPU, the most common first. A queue or a type that has some narrows."""
    found = list(nodes)
    found = [n for n in found if queue and n.queue in queue.split(",")] or found
    wanted = (gpu_type or "").lower()
    exact = [n for n in found if wanted in map(str.lower, filter(None, (n.model, *n.features)))]
    found = exact or [n for n in found if wanted in n.model.lower()] or found
    kinds = Counter(_identified(node, models) for node in found)
    drivers = (node.driver for node in found if re.fullmatch(Driver.pattern, node.driver))
    oldest = min(map(Driver, drivers), key=Version, default=None)
    return tuple(
        ClusterGpu(name=name, capability=capability, driver=oldest)
        for (name, capability), _ in kinds.most_common()
    )


def _identified(node: GpuNode, models: Models) -> tuple[str, Gpu | None]:
    if re.fullmatch(Gpu.pattern, node.capability):
        return node.model or node.capability, Gpu(node.capability)
    # A feature such as a100 says more than one such as ampere.
    for name in (node.model, *sorted(node.features, key=str.isalpha)):
        if capability := capability_of(name, models):
            return name, capability
    return node.model or _UNNAMED, None
