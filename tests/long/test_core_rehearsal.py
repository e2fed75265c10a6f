"""TensorFlow 2.14.1's real framework, executor and kernels, linked as RHEL 6's gcc links."""

import shutil

import pytest
import yaml

from support.old_root import OldRoot
from support.planning import whole_recipe

REHEARSE = ("build-tf", "--tf", "2.14", "--cpu", "--glibc", "2.12", "--rehearse", "--json")


@pytest.fixture(scope="module")
def rehearse(staged, stock_gcc):
    env = {"PATH": f"{stock_gcc.parent}:{staged.env['PATH']}"}
    return lambda *words, expect=0: staged(*REHEARSE, *words, env=env, expect=expect)


@pytest.fixture(scope="module")
def program(rehearse):
    (program,) = rehearse().json["programs"]
    assert "all 592 numbers are right" in program["verdict"]
    return program["path"]


@pytest.mark.uses("2.14 from debian")
@pytest.mark.parametrize("glibc", ["2.12", "2.17"])
def test_the_program_computes_on_the_old_glibc(program, stock_gcc, old_root, tmp_path, glibc):
    user = (old_root if glibc == "2.12" else OldRoot(tmp_path, glibc)).account(f"core-{glibc}")
    shutil.copy(program, user.tmp)
    # On a cluster, the compiler's module supplies these.
    for library in ("libstdc++.so.6", "libgcc_s.so.1"):
        shutil.copy(stock_gcc.parents[1] / "lib" / library, user.tmp)
    assert user("getconf", "GNU_LIBC_VERSION").out == f"glibc {glibc}\n"
    assert "all 592 numbers are right" in user("env", "LD_LIBRARY_PATH=/tmp", "/tmp/core").out


def test_it_fails_to_link_without_the_librt_patch(program, rehearse, staged, tmp_path):
    recipe = whole_recipe("2.14")
    recipe["patches"].remove({"file": "link-libm-librt.patch"})
    (tmp_path / "tensorflow").mkdir()
    (tmp_path / "tensorflow/2.14.yaml").write_text(yaml.safe_dump(recipe, sort_keys=False))
    rehearse("--recipes", tmp_path, expect=1)
    log = staged.last_log("rehearse")
    assert "Linking tensorflow/rehearsal/core failed" in log
    assert "clock_gettime" in log
