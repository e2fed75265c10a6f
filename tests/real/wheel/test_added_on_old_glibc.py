"""Packages that are added to an install for RHEL 7's glibc."""

import json

import pytest

from support.running import Sherpa, run
from support.tiny_install import tiny_tensorflow, write_wheel

# reallocarray came with glibc 2.26.
TOO_NEW = "#include <stdlib.h>\nvoid *grow(void *p) { return reallocarray(p, 2, 2); }"


@pytest.fixture(scope="module")
def rhel_7(tmp_path_factory):
    sherpa = Sherpa(tmp_path_factory.mktemp("rhel-7"))
    command, settings = tiny_tensorflow(sherpa.folder)
    (host := sherpa.folder / "host.json").write_text(json.dumps({"glibc": "2.17"}))
    sherpa.env |= settings
    sherpa(*command, "--host", host, "--python-version", "3.10")
    return sherpa


def test_a_kernel_is_registered_though_debugpy_has_a_library_that_is_too_new(rhel_7):
    rhel_7("jupyter", "--kernel", "--yes")
    rhel_7("run", "--", "python", "-c", "import ipykernel.kernelapp, debugpy")


def test_the_advice_for_a_library_that_is_too_new_works_when_pasted(rhel_7):
    (source := rhel_7.folder / "new.c").write_text(TOO_NEW)
    run(["gcc", "-shared", "-fPIC", "-o", library := source.with_suffix(".so"), source])
    write_wheel(rhel_7.folder / "wheels", "tiny_native==1", {"native.py": ""})
    write_wheel(rhel_7.folder / "wheels", "tiny_native==2", {"native.so": library.read_bytes()})
    assert "--pip 'tiny-native<2'" in rhel_7("add", "tiny-native", expect=1).err
    rhel_7("add", "--pip", "tiny-native<2")
