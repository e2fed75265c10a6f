"""Asks the user before hours are spent, or before they get something other than they asked for."""

from dataclasses import replace

from tfsherpa.base import console
from tfsherpa.base.errors import Failure, MissingFile, Refusal
from tfsherpa.base.units import show_duration
from tfsherpa.routes.interface import OtherSources, Route
from tfsherpa.routes.ranking import gives_up_gpu, gpus_in_doubt
from tfsherpa.situation.situation import Situation

# Minutes. A route that takes longer needs the user's agreement.
_LONG = 60


def agree_to_costs(situation: Situation, route: Route, *, compiles: bool, agreed: bool) -> None:
    """Naming a route agrees to its hours, and --cpu to doing without the GPU."""
    costs = {}
    if gives_up_gpu(situation.target, route):
        costs["--cpu"] = f"It cannot use the GPU. {route.limit}".strip()
    elif doubt := gpus_in_doubt(situation.target, route):
        costs["--cpu"] = doubt
    if compiles and route.minutes >= _LONG and not situation.request.route:
        costs[f"--route {route.name}"] = f"It takes about {show_duration(route.minutes * 60)}."
    text = "\n".join((f"The best route here is {route.title}.", *costs.values()))
    nobody_to_ask = situation.host.in_job and not agreed
    if costs and (nobody_to_ask or not console.confirm(f"{text}\nGo ahead?", agreed=agreed)):
        flags = " ".join(costs)
        raise Refusal(text, f"To agree, add {flags} or --yes. `plan` shows the other routes.")


def agree_to_doubt(route: Route, *, agreed: bool) -> None:
    """Asks before a build that nobody has tried."""
    question = f"{route.doubt}\nIt rehearses first. Go ahead?"
    if route.doubt and not console.confirm(question, agreed=agreed):
        raise Refusal(route.doubt, "To agree, add --yes. To try a small part only, add --rehearse.")


def missing_files(failure: Failure) -> list[str]:
    """Returns the files whose download has failed."""
    return [problem.file for problem in failure.problems if isinstance(problem, MissingFile)]


def agree_to_other_sources(failure: Failure, other: OtherSources, *, agreed: bool) -> bool:
    """Asks whether to build from a source set that needs none of the missing files."""
    question = f"Could not download {', '.join(missing_files(failure))}.\n{other.offer}\n"
    return console.confirm(f"{question}Build from those instead?", agreed=agreed)


def mention_other_sources(failure: Failure, other: OtherSources | None) -> Failure:
    """Returns the failure, with that source set in its fix."""
    if other:
        *earlier, last = failure.problems
        advice = f"To use those, run the same command with --sources {other.name}."
        failure.problems = [*earlier, replace(last, fix=f"{last.fix}\n{other.offer}\n{advice}")]
    return failure
