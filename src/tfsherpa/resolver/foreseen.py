"""The conflicts that show from what each official wheel requires, with no resolver to ask."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from tfsherpa.project.model import Need, Skipped, holds_on
from tfsherpa.resolver.messages import Conflict
from tfsherpa.situation.wanted import Wanted


class Foreseen(Conflict):
    """It is between a line of the user's and TensorFlow's own bounds."""


def rules_out(bound: Requirement, need: Need) -> bool:
    """Whether no version meets both."""
    return (bound.specifier & need.requirement.specifier).is_unsatisfiable()


def clashes(
    requires: Iterable[str], needs: Mapping[str, Need], python: str
) -> Iterator[tuple[Requirement, Need]]:
    """Yields each of a package's requirements that rules out a need on this Python, with that."""
    for bound in map(Requirement, requires):
        need = needs.get(canonicalize_name(bound.name))
        if need and holds_on(replace(need, requirement=bound), python) and rules_out(bound, need):
            yield bound, need


def overruling(asker: str, bound: Requirement, need: Need) -> Skipped:
    """Tells of a pin that stands all the same."""
    asks = f"{asker} asks for {bound.name}{bound.specifier}."
    return Skipped(need.line, f"{asks} The project pins both, so both are installed as pinned.")


def foreseen_conflict(wanted: Wanted, release: Version, requires: Sequence[str]) -> Conflict | None:
    """Returns what the resolver would say of the user's lines and a release's own bounds."""
    bounded = {n.name: n for n in wanted.needs if n.requirement.specifier and not n.is_inferred}
    if wanted.tensorflow and wanted.tensorflow[0] in wanted.used_together:
        bounded = {name: need for name, need in bounded.items() if name not in wanted.used_together}
    # Parsing them all would take longer than the search.
    lines = (line for line in requires if line.startswith(tuple(bounded)))
    reasons = [
        f"{bound.name}{bound.specifier}, and you require {need.requirement}"
        for bound, need in clashes(lines, bounded, wanted.python_version)
    ]
    if not reasons:
        return None
    return Foreseen(f"tensorflow=={release} depends on {'. It also depends on '.join(reasons)}.")
