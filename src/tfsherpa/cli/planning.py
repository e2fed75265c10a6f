"""`plan`."""

import dataclasses
from typing import Any

from tfsherpa.base.units import show_duration, show_size
from tfsherpa.cli import console
from tfsherpa.cli.command import MACHINE, MANNER, ROUTE, command
from tfsherpa.cli.looking import look
from tfsherpa.cli.options import Options
from tfsherpa.plan.request import by_backend
from tfsherpa.plan.route import Route
from tfsherpa.plan.routes import routes, why


@command(*ROUTE, *MACHINE, *MANNER)
def plan(options: Options) -> None:
    """Show every route to TensorFlow here, the best first, and why the others lose."""
    situation = look(dataclasses.replace(options, dry_run=True))
    found = routes(situation)
    reasons = [why(situation, route, found[0]) for route in found]
    lines = []
    for route, reason in zip(found, reasons, strict=True):
        mark = "✗" if not route.viable else "→" if route is found[0] else " "
        lines.append(f"{mark} {route.name:<14} {_offer(route) if route.viable else 'not possible'}")
        lines.append(f"{'':17}{reason}")
    if found[0].viable:
        lines.append(f"To take the first: {console.own_name()} install, with the same flags")
    described = [
        {
            **summary(route),
            "why": reason,
            "fix": route.obstacles[0].fix if route.obstacles else None,
        }
        for route, reason in zip(found, reasons, strict=True)
    ]
    console.show_result({"routes": described}, lines, as_json=options.json)


def _offer(route: Route) -> str:
    cost = [show_duration(route.minutes * 60), *([show_size(route.disk)] if route.disk else [])]
    evidence = f"; evidence: {route.evidence}" if route.evidence else ""
    return f"{route.title} (about {', '.join(cost)}{evidence})"


def summary(route: Route) -> dict[str, Any]:
    return {
        "route": route.name,
        "tf": route.tf,
        "version": route.version,
        **by_backend(route.backend, route.toolkit),
        "gpu": route.uses_gpu,
        "viable": route.viable,
        "means": route.means,
        "minutes": route.minutes,
        "disk": route.disk,
        "evidence": route.evidence or None,
    }
