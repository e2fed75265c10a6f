"""The image that a container route settles on, and what is added to it."""

from dataclasses import dataclass
from pathlib import Path

from tfsherpa.catalog.images import Provided, SiteContainers
from tfsherpa.plan.inputs import Additions
from tfsherpa.plan.request import Situation
from tfsherpa.steps.container_runtime import Runtime

# A reference with its scheme, a file or sandbox, or a site's module.
Origin = str | Path | Provided


@dataclass(frozen=True, kw_only=True)
class Container:
    origin: Origin
    runtime: Runtime
    runtime_module: str | None
    additions: Additions
    binds: tuple[str, ...]


def site_containers(situation: Situation) -> SiteContainers:
    return situation.site.containers if situation.site else SiteContainers()
