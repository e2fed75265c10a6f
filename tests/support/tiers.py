"""A pytest plugin: a test's folder gives its tier, and the heavy tiers free their disk."""

import subprocess
from pathlib import Path

import pytest

from support.old_root import ACCOUNT_FOLDERS

_TESTS = Path(__file__).parents[1]
_MARKERS = {"real": "slow", "long": "long"}
_LONGEST = ("test_install", "test_lite_on_glibc_2_12", "test_old_project")
# How the folders of the fixtures that last for the whole run begin.
_SESSION_FIXTURES = ("staged", "old-root", "installed", "lasting")


def _marker_of(path):
    return next((m for name, m in _MARKERS.items() if path.is_relative_to(_TESTS / name)), None)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if marker := _marker_of(item.path):
            item.add_marker(marker)
    # The longest first, so that the other lane is never left waiting for them.
    items.sort(key=lambda item: item.path.stem not in _LONGEST)


@pytest.fixture(scope="session")
def removals():
    started = []
    yield started
    assert not any(process.wait() for process in started)


@pytest.fixture(scope="module", autouse=True)
def _free_the_disk(request, tmp_path_factory, removals):
    """Beside the next file's tests, since removing gigabytes is mostly waiting."""
    base, failed_before = tmp_path_factory.getbasetemp(), request.session.testsfailed
    before = set(base.iterdir())
    yield
    own = [
        path for path in set(base.iterdir()) - before if not path.name.startswith(_SESSION_FIXTURES)
    ]
    if _marker_of(request.path) and request.session.testsfailed == failed_before:
        removals.append(subprocess.Popen(["rm", "-rf", *own, *ACCOUNT_FOLDERS]))
    ACCOUNT_FOLDERS.clear()
