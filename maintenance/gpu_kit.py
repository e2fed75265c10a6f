"""Packs what only a GPU can check, into a folder that runs anywhere and needs no network."""

import shutil
from pathlib import Path

from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import write_whole
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.engine.inventory import tools_of

_GLIBC = "x86_64-conda-linux-gnu/sysroot/lib64"
_UNUSED = ("__pycache__", "site-packages", "*.a", "audit", "gconv", "idlelib", "test", "config-*")
_CHECK = """\
#!/bin/sh
# cuInit from a Python on a private glibc, then each kernel that a rehearsal has built.
set -e
cd "$(dirname "$0")"
PYTHONHOME=$PWD glibc/ld-linux-x86-64.so.2 --library-path "glibc:lib:$LD_LIBRARY_PATH" \\
    ./python cuda_driver.py --driver --gpu
for kernel in kernels/*; do [ ! -f "$kernel" ] || "$kernel"; done
"""


def make_kit(install: Path, kit: Path) -> None:
    """Takes the Python of an install, and the kernels that were rehearsed in its prefix."""
    homes = [tool for tool in tools_of(install, None) if (tool / _GLIBC).is_dir()]
    if not homes or kit.exists():
        cause = f"{kit} exists." if homes else f"{install} has no private glibc."
        raise Refusal(cause, "Name a new folder, and an install made with --route private-glibc.")
    for source, name in (("lib", "lib"), (_GLIBC, "glibc")):
        ignored = shutil.ignore_patterns(*_UNUSED)
        shutil.copytree(homes[0] / source, kit / name, symlinks=True, ignore=ignored)
    shutil.copy(homes[0] / "bin/python", kit)
    shutil.copy(Catalog().check_script("cuda_driver.py"), kit)
    (kit / "kernels").mkdir()
    for kernel in install.parents[1].glob("rehearsals/*/kernel"):
        shutil.copy(kernel, kit / "kernels" / kernel.parent.name)
    write_whole(kit / "check", _CHECK, executable=True)
