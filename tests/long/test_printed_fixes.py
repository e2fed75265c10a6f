"""Causes a failure for real, pastes the fix that `explain` prints, and sees the failure gone."""

import re

import pytest

from support.running import Sherpa, run

IMPORT = "python -c 'import tensorflow'"
LSTM = "python -c 'import tensorflow as tf; tf.keras.layers.LSTM(2)(tf.keras.Input((3, 1)))'"
RELOAD = """python -c '
from tensorflow import keras
keras.Sequential([keras.layers.Dense(1, input_dim=1)]).save("m.h5")
keras.models.load_model("m.h5")'"""
MANY_FILES = """python -c '[open("/dev/null") for _ in range(99)]'"""
# A kind → what brings it about, and the command that then fails.
FAILURES = {
    "protobuf-too-new": ("pip install 'protobuf>=4'", IMPORT),
    "numpy-mismatch": ("pip install numpy==1.24.4", IMPORT),
    "numpy-1.20": ("pip install numpy==1.20.3", LSTM),
    "h5py-too-new": ("pip install --no-deps h5py==3.1.0", RELOAD),
    "add-on-for-another-release": (
        "pip install --no-deps tensorflow-text==2.5.0",
        "python -c 'import tensorflow_text'",
    ),
    "pkg-resources-missing": ("pip uninstall -y setuptools", "tensorboard --version"),
    "tensorboard-missing": ("pip uninstall -y tensorboard", "python -c 'import tensorboard'"),
    "python-package-missing": ("pip uninstall -y wrapt", IMPORT),
    "python-environment-mixed": ("export PYTHONHOME=/usr", IMPORT),
    "open-files-limit": ("ulimit -Sn 50", MANY_FILES),
    "file-size-limit": ("ulimit -Sf 9", "head -c 99999 /dev/zero >big; test $? = 0"),
    "script-line-ends": (r"printf '\r\npwd\r\n' >SCRIPT", "bash -e SCRIPT"),
}


@pytest.fixture(scope="module")
def sherpa(tmp_path_factory):
    sherpa = Sherpa(tmp_path_factory.mktemp("fixes"))
    sherpa("install", "--tf", "2.3", "--cpu", "--python-version", "3.8")
    return sherpa


@pytest.mark.parametrize("kind", FAILURES)
def test_the_printed_fix_cures_it(sherpa, tmp_path, kind):
    cause, command = FAILURES[kind]

    def shell(*lines, expect):
        script = "\n".join([sherpa("env").out, "unset PYTHONPATH", *lines])
        return run(["bash", "-c", script], env=sherpa.env, cwd=tmp_path, expect=expect)

    failed = shell(cause, command, expect=None)
    assert failed.status != 0
    (tmp_path / "log").write_text(failed.err)
    found = sherpa("explain", "--log", tmp_path / "log", "--json").json["findings"][0]
    assert found["id"] == kind
    fix = re.search(r"(?m)^(pip|python|unset|ulimit|sed) .*", found["fix"])[0]
    shell(cause, fix, command, expect=0)
