"""`install`."""

import dataclasses

from tfsherpa.base.errors import Refusal
from tfsherpa.base.units import show_duration
from tfsherpa.cli import console
from tfsherpa.cli.command import MACHINE, MANNER, ROUTE, command
from tfsherpa.cli.looking import look_and_route, refuse
from tfsherpa.cli.offline import require_bundle
from tfsherpa.cli.options import Options
from tfsherpa.cli.outcome import show_install, show_steps
from tfsherpa.cli.planning import plan, summary
from tfsherpa.cli.receipts import from_receipt
from tfsherpa.cli.reporter import ConsoleReporter
from tfsherpa.cli.steps import run_steps
from tfsherpa.cli.switching import use
from tfsherpa.engine import installs
from tfsherpa.engine.runner import pending
from tfsherpa.engine.step import in_order
from tfsherpa.plan.allocation import room_for
from tfsherpa.plan.request import Situation, by_backend
from tfsherpa.plan.route import Route
from tfsherpa.plan.routes import gives_up_gpu

__all__ = ["install", "install_best", "on_route", "plan", "summary", "use"]

_LONG = 60


@command(*ROUTE, "receipt", *MACHINE, *MANNER)
def install(options: Options) -> None:
    """Take the best route to TensorFlow, or the one that is named, and verify the result."""
    install_best(options)


def install_best(options: Options) -> None:
    if options.receipt:
        options = from_receipt(options)
    situation, route = look_and_route(options)
    if route.name == "source":
        from tfsherpa.cli.building import build  # late: a quarter of all that is imported

        _get_agreement(options, situation, route)
        return build(on_route(options, route))
    console.tell(route.title, *route.notes)
    goals = route.goals(situation)
    # Once work has begun, part of the space is taken by that work.
    begun = len(pending(goals)) < len(in_order(goals))
    refuse(situation, [] if begun else room_for(situation.host.storage, route.disk, "--prefix"))
    if options.dry_run:
        return show_steps(options, summary(route), goals)
    if pending(goals):
        _get_agreement(options, situation, route)
    require_bundle(situation, goals)
    run_steps(goals, situation.prefix, "install", ConsoleReporter(agreed=options.yes))
    made = installs.activate(situation.prefix, goals[-1].folder.parent)
    # An image that the user named has only now said what is in it.
    version = made.receipt["verification"]["version"]
    known = {} if route.version else {"tf": ".".join(version.split(".")[:2]), "version": version}
    show_install(options, summary(route) | known, made)


def on_route(options: Options, route: Route) -> Options:
    """With the route's decisions spelled out."""
    return dataclasses.replace(
        options,
        route=route.name,
        tf=route.tf if route.label or not options.tf else options.tf,
        cpu=not route.uses_gpu,
        **by_backend(route.backend, route.toolkit),
    )


def _get_agreement(options: Options, situation: Situation, route: Route) -> None:
    """Naming a route agrees to its hours, and --cpu to doing without the GPU."""
    costs = []
    if gives_up_gpu(situation, route):
        costs.append((f"It cannot use the GPU. {route.limit}".strip(), "--cpu"))
    if route.minutes >= _LONG and not options.route:
        hours = show_duration(route.minutes * 60)
        costs.append((f"It takes about {hours}.", f"--route {route.name}"))
    if not costs or options.dry_run:
        return
    text = "\n".join((f"The best route here is {route.title}.", *(cost for cost, _ in costs)))
    if (situation.host.in_job and not options.yes) or not console.confirm(
        f"{text}\nGo ahead?", agreed=options.yes
    ):
        flags = " ".join(flag for _, flag in costs)
        raise Refusal(text, f"To agree, add {flags} or --yes. `plan` shows the other routes.")
