"""Runs pip 20.3 on Python 2.7, with the caches that it has only on Python 3, and with a day.

Without them, its resolver reads and parses a package's page again for every requirement on it.
With $PACKAGES_OF_DAY, it prefers the newest file of that day, or else the first that came later.
Of the packages in $USED_TOGETHER, none has a say in the version of another.
"""

import importlib
import os
import sys

MYPY = False
if MYPY:
    from typing import Any

JSON_PAGE = "application/vnd.pypi.simple.v1+json"


def cache(maxsize=None):
    # type: (Any) -> Any
    def decorate(function):
        # type: (Any) -> Any
        results = {}  # type: dict[Any, Any]

        def cached(*args, **keywords):
            # type: (Any, Any) -> Any
            key = (args, frozenset(keywords.items()))
            if key not in results:
                results[key] = function(*args, **keywords)
            return results[key]

        return cached

    return decorate


def prefer_files_of(day):
    # type: (str) -> None
    collector = vars(importlib.import_module("pip._internal.index.collector"))
    evaluator = vars(importlib.import_module("pip._internal.index.package_finder"))[
        "CandidateEvaluator"
    ]
    get_page, usual_key, sessions = collector["_get_html_response"], evaluator._sort_key, {}

    def noting_session(url, session):
        # type: (str, Any) -> Any
        answer = get_page(url, session=session)
        sessions[answer.url] = session
        return answer

    def read_days(page):
        # type: (str) -> dict[str, str]
        """Only the JSON form of a page has them, and not every index has that."""
        try:
            answer = sessions[page].get(page, headers={"Accept": JSON_PAGE})
            return {f["filename"]: f["upload-time"][:10] for f in answer.json()["files"]}
        except (KeyError, TypeError, ValueError):
            return {}

    days_on = cache()(read_days)

    def key(self, candidate):
        # type: (Any, Any) -> Any
        usual, link = usual_key(self, candidate), candidate.link
        is_pinned = any(s.operator == "==" and "*" not in s.version for s in self._specifier)
        came = "" if is_pinned else days_on(link.comes_from).get(link.filename, "")
        lateness = int(came.replace("-", "")) if came > day else 0
        # Before the version come pip's checksums, yanking and preference for wheels.
        return usual[:3] + (-lateness,) + usual[3:]

    collector["_get_html_response"], evaluator._sort_key = noting_session, key


def ignore_bounds_among(names):
    # type: (list[str]) -> None
    provider = vars(importlib.import_module("pip._internal.resolution.resolvelib.provider"))
    usual = provider["PipProvider"].get_dependencies

    def dependencies(self, candidate):
        # type: (Any, Any) -> Any
        return [r for r in usual(self, candidate) if not {candidate.name, r.name} <= set(names)]

    provider["PipProvider"].get_dependencies = dependencies


del sys.path[0]
vars(importlib.import_module("pip._internal.utils.compat"))["lru_cache"] = cache
if os.environ.get("PACKAGES_OF_DAY"):
    prefer_files_of(os.environ["PACKAGES_OF_DAY"])
if os.environ.get("USED_TOGETHER"):
    ignore_bounds_among(os.environ["USED_TOGETHER"].split())
sys.exit(importlib.import_module("pip._internal.cli.main").main())
