"""Our test op, as a user of an old root compiles and calls it."""

import shutil

from support.old_root import CLONE, HOME
from support.running import ROOT

SOURCES = CLONE / "tests/ops"
COMPUTES = """
import sys, tensorflow as tf
twice = tf.load_op_library(sys.argv[1]).twice
old = tf.compat.v1 if hasattr(tf.compat, "v1") else tf
with tf.Graph().as_default(), old.Session() as session:
    result = twice(tf.constant([1.0, 2.0, 3.0]))
    print(result.shape.as_list(), session.run(result).tolist())
    try:
        session.run(twice([[1.0]]))
    except tf.errors.InvalidArgumentError as error:
        assert "a vector, not rank 2" in error.message
"""
DOUBLED = "[3] [2.0, 4.0, 6.0]\n"
# As papers write it: with `g++` by name, and none of the flags that matter.
MAKEFILE = "made.so: scale.cc\n\tg++ -shared -fPIC -DNDEBUG $< -o $@ -I$(TF_INC) $(TF_LFLAGS)\n"


def sherpa_of(user):
    return lambda *words, **more: user(CLONE / "invoke", *words, **more)


def computed(user, library):
    return sherpa_of(user)("run", "--", "python", "-c", COMPUTES, library).out


def built_and_computed(user):
    words = ("build-op", "--source", SOURCES / "scale.cc", "--to", "twice.so", "--json")
    assert sherpa_of(user)(*words).json["ops"] == ["twice"]
    return computed(user, HOME / "twice.so")


def made_and_computed(user):
    shutil.copy(ROOT / "tests/ops/scale.cc", user.home)
    (user.home / "Makefile").write_text(MAKEFILE)
    sherpa_of(user)("run", "--toolchain", "--", "make", "-B")
    return computed(user, HOME / "made.so")
