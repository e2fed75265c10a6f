"""Which releases of TensorFlow and Python the flags and the project allow."""

from collections.abc import Sequence
from itertools import combinations

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tfsherpa.base.errors import Problem
from tfsherpa.catalog.packages import AddOn
from tfsherpa.catalog.scalars import minor_release, releases_named
from tfsherpa.catalog.upstream import Wheels
from tfsherpa.project.demands import imports
from tfsherpa.project.model import Bound, Need
from tfsherpa.situation.asked import Asked
from tfsherpa.situation.situation import Situation

# No add-on has had more patch releases.
_PATCHES = range(10)
_PYTHON_2 = Version("2.7")


def tensorflow_bounds(asked: Asked, python: Version | None = None) -> list[Bound]:
    """Returns those of --tf and the project. Without a Python, only those that hold on any."""
    tf = asked.request.tf
    versions = releases_named(tf) if tf else None
    flag = [] if versions is None else [Bound(versions, f"--tf {tf}")]
    name = python and str(minor_release(python))
    return flag + [b for b in asked.project.tensorflow if b.only_on is None or name in b.only_on]


def published_in_time(situation: Situation) -> list[Bound]:
    """Returns the bound that --as-of sets on the minor releases, for a route that has no wheel."""
    if not (day := situation.request.as_of):
        return []
    releases = situation.catalog.table(Wheels, "wheels").releases
    later = (r for r in releases if all(upload.day > day for upload in r.patches.values()))
    versions = ",".join(f"!={minor_release(release.version)}.*" for release in later)
    return [Bound(SpecifierSet(versions), f"--as-of {day}")]


def python_bounds(asked: Asked) -> list[Bound]:
    """Returns those of --python-version and the project."""
    version, own = asked.request.python_version, asked.project.python
    stated = [bound for bound in own if not bound.is_inferred]
    if not version:
        return stated or [bound for bound in own if _has_wheel_for(bound, asked)]
    series = ".".join(map(str, version.release[:2]))
    flag = Bound(SpecifierSet(f"=={series}.*"), f"--python-version {version}")
    return [flag, *stated]


def _has_wheel_for(python: Bound, asked: Asked) -> bool:
    """Whether some release that the user allows has a wheel for such a Python."""
    allowed = tensorflow_bounds(asked, _PYTHON_2 if _PYTHON_2 in python.versions else None)
    return any(
        any(map(python.versions.contains, upload.pythons)) and not broken_by(allowed, version)
        for release in reversed(asked.catalog.table(Wheels, "wheels").releases)
        for version, upload in release.patches.items()
    )


def broken_by(bounds: Sequence[Bound], version: Version) -> Bound | None:
    """Returns the first bound that rules a version out."""
    return next((b for b in bounds if not b.versions.contains(version, prereleases=True)), None)


def clash_among(bounds: Sequence[Bound], versions: Sequence[Version], what: str) -> Problem | None:
    """Returns the one bound or the two that leave none of these versions, newest first."""
    for size in (1, 2):
        for culprits in combinations(bounds, size):
            if any(not broken_by(culprits, version) for version in versions):
                continue
            first, *other = culprits
            if not other:
                known = ", ".join(map(str, _nearest(first, versions)))
                cause = f"No {what} that can be installed here meets {first.text}."
                return Problem(cause, f"The nearest are {known}. Ask for one of those.")
            kept = next(version for version in versions if not broken_by(other, version))
            cause = f"{first.text} conflicts with {other[0].text}."
            return Problem(cause, f"Change the first to allow {what} {kept}, or leave it out.")
    return None


def _nearest(bound: Bound, versions: Sequence[Version]) -> list[Version]:
    named = [Version(s.version.removesuffix(".*")) for s in bound.versions if s.operator != "==="]
    wanted = min(named, default=max(versions))
    return [
        *sorted(v for v in versions if v <= wanted)[-1:],
        *sorted(v for v in versions if v > wanted)[:1],
    ]


def add_on_bound(asked: Asked, need: Need, tensorflow: Version) -> str | None:
    """Returns the releases of an add-on that suit both this TensorFlow and the user's line."""
    add_on, own = asked.catalog.packages.add_ons[need.name], minor_release(tensorflow)
    leeway = asked.catalog.packages.add_on_leeway if _fixes_release(asked, own) else 0
    for distance in range(max(leeway, leeway and add_on.outlives) + 1 if add_on.made_for else 1):
        for minor in (own.minor - distance, own.minor + min(distance, leeway)):
            if bound := made_for(need.name, add_on, Version(f"{own.major}.{max(minor, 0)}"), need):
                return bound
    return None


def made_for(name: str, add_on: AddOn, tensorflow: Version, need: Need | None = None) -> str | None:
    """Returns a requirement for the add-on's releases that were made for a minor release."""
    allowed = need.requirement.specifier if need else SpecifierSet()
    releases = [
        release
        for release in add_on.releases_for(tensorflow)
        if any(allowed.contains(f"{release}.{patch}") for patch in _PATCHES)
    ]
    if not releases:
        return None
    return f"{name}>={min(releases)},<{max(releases).major}.{max(releases).minor + 1}"


def _fixes_release(asked: Asked, release: Version) -> bool:
    """Whether the user has left no choice of another minor release."""
    others = (
        f"{release.major}.{minor}.0"
        for minor in (release.minor - 1, release.minor + 1)
        if minor >= 0
    )
    return all(broken_by(tensorflow_bounds(asked), Version(other)) for other in others)


def _is_idle(asked: Asked, need: Need, tensorflow: Version) -> bool:
    """Whether an old project has only frozen it beside its TensorFlow, and never imports it."""
    project, module = asked.project, need.name.replace("-", "_")
    is_frozen = project.era.day and need.is_pinned and need.origin != "--pip"
    if not (is_frozen and _fixes_release(asked, minor_release(tensorflow))):
        return False
    return not any(imports(file, [module]) for file in project.code.files)


def add_on_problems(asked: Asked, tensorflow: Version) -> list[Problem]:
    """Returns the add-ons that the user asks for and that were not made for this TensorFlow."""
    problems, add_ons = [], asked.catalog.packages.add_ons
    for need in asked.project.needs if not asked.request.repeats else ():
        is_add_on = need.name in add_ons and not (need.is_constraint or need.requirement.url)
        if is_add_on and not (
            add_on_bound(asked, need, tensorflow) or _is_idle(asked, need, tensorflow)
        ):
            right = made_for(need.name, add_ons[need.name], minor_release(tensorflow))
            fix = f"Ask for '{right}' instead." if right else "Choose another release with --tf."
            problems.append(Problem(f"{need} was not made for TensorFlow {tensorflow}.", fix))
    return problems
