import subprocess
from pathlib import Path

import pytest

from support.cluster_users import install_for_everybody
from support.old_root import ACCOUNT_FOLDERS, OldRoot

LONGEST = ("test_install", "test_lite_on_glibc_2_12", "test_builds_in_jobs")
# The folders of the fixtures that last for the whole run.
SHARED = ("staged", "old-root", "installed")


def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.is_relative_to(Path(__file__).parent):
            item.add_marker(pytest.mark.slow)
    # The longest first, so that the other lane is never left waiting for them.
    items.sort(key=lambda item: item.path.stem not in LONGEST)


@pytest.fixture(scope="session")
def old_root(tmp_path_factory):
    return OldRoot(tmp_path_factory.mktemp("old-root"))


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    return install_for_everybody(tmp_path_factory.mktemp("installed"))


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
    own = [path for path in set(base.iterdir()) - before if not path.name.startswith(SHARED)]
    if request.session.testsfailed == failed_before:
        removals.append(subprocess.Popen(["rm", "-rf", *own, *ACCOUNT_FOLDERS]))
    ACCOUNT_FOLDERS.clear()
