"""Code compiled against real installs. tests/real has the op on 1.12."""

import json

import pytest

from support.cluster import module_systems
from support.old_root import HOME
from support.ops import DOUBLED, SOURCES, built_and_computed, sherpa_of
from support.running import ROOT, Sherpa, write_program
from support.stand_ins import write_modules

ALL_REDUCE = """
import horovod.tensorflow as hvd, tensorflow as tf
hvd.init()
print("sum", hvd.allreduce(tf.constant([hvd.rank() + 1.0, 10.0]), op=hvd.Sum).numpy().tolist())
"""
SAYS_WHAT_IT_GOT = """
import os, setuptools, shutil
import tensorflow
got = tensorflow.__version__, os.getenv("HOROVOD_WITH_MPI"), shutil.which("mpicxx")
with open("horovod/tensorflow.py", "w") as file:
    file.write(f"print(*{got})")
setuptools.setup(name="horovod", version="1", packages=["horovod"])
"""


@pytest.fixture(scope="module")
def user(old_root):
    return old_root.account("op-author")


@pytest.mark.parametrize("release", ["1.14", "1.15", "2.11", ">=2.20"])
def test_an_op_computes_on_glibc_2_12(user, release):
    sherpa_of(user)("install", "--tf", release, "--cpu")
    assert built_and_computed(user) == DOUBLED


def test_packages_with_no_wheel_are_compiled_on_glibc_2_12(user):
    sherpa = sherpa_of(user)
    sherpa("install", "--tf", "1.15", "--pip", "PyYAML==3.13", "--pip", "pycosat==0.6.3")
    code = "import pycosat, yaml; print(yaml.__version__, pycosat.solve([[1], [-2]]))"
    assert sherpa("run", "--", "python", "-c", code).out == "3.13 [1, -2]\n"


def test_cuda_sources_are_refused_for_an_install_without_cuda(user):
    words = ("--source", SOURCES / "scale_gpu.cu.cc", "--to", HOME / "gpu.so")
    assert "does not use CUDA" in sherpa_of(user)("build-op", *words, expect=2).err


def test_a_cuda_op_compiles_and_loads(sherpa):
    sherpa("install", "--tf", "2.15", "--cuda", "12.2")
    sources = [f"--source={path}" for path in sorted((ROOT / "tests/ops").iterdir())]
    library = sherpa.folder / "gpu.so"
    built = sherpa("build-op", *sources, "--capabilities", "8.0", "--to", library, "--json").json
    assert built["ops"] == ["twice"]
    assert b"TwiceKernel" in library.read_bytes()


def test_horovod_is_compiled_after_tensorflow_and_two_processes_agree(tmp_path):
    sherpa = Sherpa(tmp_path)
    install = ("install", "--tf", "2.11", "--cpu", "--pip", "horovod", "--json")
    with open(sherpa(*install).json["receipt"]) as file:
        assert "horovod" in json.load(file)["packages"]
    launch = ("horovodrun", "--gloo", "-np", "2", "-H", "localhost:2")
    assert sherpa("run", "--", *launch, "python", "-c", ALL_REDUCE).out.count("[3.0, 20.0]") == 2
    assert "horovod" not in sherpa(*install).err


def test_a_package_waits_for_tensorflow_and_gets_the_sites_mpi(sherpa, tmp_path):
    """A stand-in for Horovod says what it was built with, and a stand-in for MPI is only found."""
    (project := tmp_path / "horovod/horovod").mkdir(parents=True)
    (project / "__init__.py").touch()
    (project.parent / "setup.py").write_text(SAYS_WHAT_IT_GOT)
    mpicxx = write_program(tmp_path / "mpi/mpicxx", "")
    files = write_modules(
        tmp_path / "modules", {"OpenMPI/4.1": f"prepend-path PATH {mpicxx.parent}"}
    )
    init = module_systems.lmod(tmp_path)
    sherpa.env |= {"MODULESHOME": str(init.parents[1]), "MODULEPATH": str(files)}
    done = sherpa("install", "--tf", "1.15", "--cpu", "--pip", project.parent)
    assert "using the module OpenMPI" in done.err
    said = sherpa("run", "--", "python", "-c", "import horovod.tensorflow").out
    assert said == f"1.15.5 1 {mpicxx}\n"
