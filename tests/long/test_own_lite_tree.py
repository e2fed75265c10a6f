"""The real Lite tree, unpacked by hand and changed, as --tree and as --patch."""

import time

import pytest

from support.running import Sherpa, run
from tfsherpa.base.prefix import DATA

LITE = ("build-tf", "--tf", "2.14-lite", "--sources", "debian", "--json")
KERNEL = "tensorflow/lite/kernels/neg.cc"
LAST_LINE = "GetTensorData<float>(output));"
NEGATES = """
import sys; sys.path.insert(0, sys.argv[1]); import lite_runtime as lite, numpy as np
three = lite.Tensor(np.full([1], 3, np.float32), False)
print(lite.run_operator((59, 42), {}, three, three)[0])
"""


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    return Sherpa(tmp_path_factory.mktemp("lite"))


def timed_build(user, *flags):
    start = time.monotonic()
    result = user(*LITE, *flags).json
    print(f"{time.monotonic() - start:.0f} s, {result['cache']}")
    return result


def minus_three(result):
    return float(run([result["python"], "-B", "-c", NEGATES, DATA / "recipes/checks"]).out)


def test_the_wheel_shows_each_edit_and_the_same_patch(user, tmp_path):
    user(*LITE, "--rehearse")
    (archive,) = user.prefix.glob("downloads/tensorflow-*/*.tar.xz")
    (tree := tmp_path / "tree").mkdir()
    run(["tar", "-xf", archive, "--strip-components=1", "-C", tree])
    git = ("git", "-C", tree)
    run([*git, "init"])
    run([*git, "add", KERNEL])
    original = (tree / KERNEL).read_text()
    results = []
    for offset in (100, 200):
        change = f"{LAST_LINE} *GetTensorData<float>(output) += {offset};"
        (tree / KERNEL).write_text(original.replace(LAST_LINE, change))
        results.append(timed_build(user, "--tree", tree))
        assert minus_three(results[-1]) == offset - 3
    cold, edited = (result["cache"]["misses"] for result in results)
    assert edited < cold / 50

    (tmp_path / "neg.patch").write_text(run([*git, "diff"]).out)
    patched = timed_build(user, "--patch", tmp_path / "neg.patch")
    assert minus_three(patched) == 197
    assert patched["cache"]["misses"] <= edited
