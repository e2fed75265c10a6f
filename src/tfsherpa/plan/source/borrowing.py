"""Finds the recipe for a release or a tree. One that has none borrows its nearest neighbour's."""

import re
from dataclasses import replace
from typing import Any

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tfsherpa.base.errors import Refusal
from tfsherpa.catalog.recipes import Evidence, Recipe
from tfsherpa.catalog.scalars import Name, is_release, minor_release
from tfsherpa.catalog.sources import SourceSet
from tfsherpa.catalog.trees import Era
from tfsherpa.catalog.upstream import Official, Wheels
from tfsherpa.plan.request import Situation

_UPSTREAM = Name("upstream")


def recipe_named(situation: Situation, name: str) -> Recipe:
    """Returns the recipe that --tf names, or a borrowed one for a release that has none."""
    catalog = situation.catalog
    is_own = any(name in (r.name, str(r.version)) for r in catalog.recipes())
    if is_own or not re.fullmatch(r"\d{1,3}(\.\d{1,3}){1,2}", name):
        return catalog.recipe(name)
    published = [version for version in borrowable(situation) if is_release(name, version)]
    # An install from the user's own tree may be of a release that was never published.
    if not (published or situation.request.repeats):
        versions = borrowable(situation)
        fix = f"The recipes are {', '.join(catalog.names('tensorflow'))}. Any other release from "
        fix += f"{minor_release(min(versions))} to {minor_release(max(versions))} can be tried."
        raise Refusal(f"There is no recipe named '{name}'.", fix)
    return borrowed(situation, max(published, default=Version(name)))


def recipe_for_tree(situation: Situation) -> Recipe:
    """Returns the recipe for the release that the user's tree states."""
    tree, tf, catalog = situation.own.tree, situation.request.tf, situation.catalog
    assert tree
    named = catalog.recipe(tf) if tf in catalog.names("tensorflow") else None
    is_same = minor_release(named.version) == minor_release(tree.version) if named else None
    if tf and not (is_same if named else is_release(tf, tree.version)):
        cause = f"{tree.path} is TensorFlow {tree.version}, but --tf asks for {tf}."
        raise Refusal(cause, "Leave out --tf: the tree says which release it is.")
    recipes = [named] if named else [r for r in catalog.recipes() if not r.subset]
    exact = next((recipe for recipe in recipes if recipe.version == tree.version), None)
    return exact or borrowed(situation, tree.version, named)


def borrowable(situation: Situation) -> list[Version]:
    """Returns the published releases that a recipe can be borrowed for."""
    releases = situation.catalog.table(Wheels, "wheels").releases
    versions = (version for release in releases for version in {release.version, *release.patches})
    return [version for version in versions if situation.catalog.trees.era_of(version)]


def borrowed(situation: Situation, version: Version, like: Recipe | None = None) -> Recipe:
    """Returns a neighbour's recipe, with what is known of this release in place of its own."""
    catalog, era = situation.catalog, situation.catalog.trees.era_of(version)
    official = _nearest_official(situation, version)
    base = like or _neighbour(situation, version, era)
    is_same_series = minor_release(base.version) == minor_release(version)
    if not (era or is_same_series):
        fix = "Write one that `extends` a shipped recipe, in a folder named with --recipes."
        raise Refusal(f"There is no recipe for TensorFlow {version}, nor one near enough.", fix)
    series = str(minor_release(version))
    is_last = version == official.version and series not in catalog.names("tensorflow")
    upstream = catalog.source_set(
        base, _UPSTREAM if _UPSTREAM in base.sources else next(iter(base.sources))
    )
    sources: dict[Name, SourceSet | Name] = (
        dict(base.sources) if situation.own.tree and is_same_series else {}
    )
    sources[_UPSTREAM] = replace(upstream, tree=(catalog.trees.origin_of(version),), extends=None)
    note = f"It has no recipe, and takes that of {base.name}. Nobody is known to have tried this."
    recipe = replace(
        base,
        name=base.name if base.subset else Name(series if is_last else str(version)),
        version=version,
        borrowed_from=base.name,
        evidence=(Evidence(level="untried", note=note),),
        sources=sources,
        rehearsal=tuple(part for part in base.rehearsal if part.sources in (None, *sources)),
    )
    if is_same_series or not era:
        return recipe
    return replace(recipe, **_of_another_series(situation, recipe, official, era))


def _nearest_official(situation: Situation, version: Version) -> Official:
    releases = situation.catalog.table(Wheels, "wheels").releases
    return next((r for r in releases if minor_release(r.version) <= version), releases[-1])


def _neighbour(situation: Situation, version: Version, era: Era | None) -> Recipe:
    """Nearest by the number of releases between them. Of two, the older."""
    catalog = situation.catalog
    recipes = [recipe for recipe in catalog.recipes() if not recipe.subset]
    series = [minor_release(r.version) for r in catalog.table(Wheels, "wheels").releases]

    def distance(recipe: Recipe) -> tuple[int, Version]:
        low, high = sorted(map(minor_release, (recipe.version, version)))
        return sum(low < other <= high for other in series), recipe.version

    nearest = min(recipes, key=distance)
    return catalog.recipe(era.like) if era and era.like and distance(nearest)[0] else nearest


def _of_another_series(
    situation: Situation, recipe: Recipe, official: Official, era: Era
) -> dict[str, Any]:
    catalog, tree = situation.catalog, situation.own.tree
    named = (tree.bazel if tree else None) or era.bazel
    has_it = any(release.version == named for release in catalog.tool("bazel").releases)
    # From 1.0 on, a later Bazel of the same major release builds the same trees.
    bazel = f"=={named}" if has_it or not named.major else f">={named},<{named.major + 1}"
    jdk = next(jdk for bazels, jdk in catalog.trees.jdk_for_bazel.items() if named in bazels)
    pythons = official.patches[official.version].pythons if official.patches else ()
    asked = situation.request.python_version
    usable = [
        p for p in pythons if (p == minor_release(asked) if asked else p in recipe.tools.python)
    ]
    python = SpecifierSet(f"=={usable[0]}.*") if usable else official.python
    backends = {
        # Our own programs are written against the neighbour's targets.
        name: replace(b, rehearsal=None) if b.rehearsal and b.rehearsal.package else b
        for name, b in recipe.backends.items()
    }
    if (gpu := official.gpu.get("cuda")) and "cuda" in backends and not backends["cuda"].hermetic:
        versions = SpecifierSet(f">={gpu.toolkit},<{gpu.toolkit.major + 1}")
        backends["cuda"] = replace(backends["cuda"], versions=versions, cudnn=gpu.cudnn)
    packaged = catalog.recipe(era.packaged_like) if era.packaged_like else recipe
    companions = catalog.packages.companions_for(official.version, "cpu")
    return {
        "tools": replace(recipe.tools, bazel=SpecifierSet(bazel), jdk=jdk, python=python),
        "backends": backends,
        "targets": packaged.targets,
        "package": packaged.package,
        # The lock of the official wheel gives their versions.
        "requirements": (*catalog.lock(official.version), *companions),
        "unbuilt_requirements": (),
        "requirements_size": None,
    }
