"""Prints those of some wheels whose modules Python 2 cannot import. Runs on 2.7, and runs no code."""

import contextlib
import modulefinder
import os
import shutil
import sys
import tempfile
import zipfile


def is_for_python_3(wheel, folder):
    # type: (str, str) -> bool
    with contextlib.closing(zipfile.ZipFile(wheel)) as archive:
        (about,) = (name for name in archive.namelist() if name.endswith(".dist-info/METADATA"))
        # Its authors know of Python 2, so a module for Python 3 is imported only there.
        if b"Programming Language :: Python :: 2" in archive.read(about):
            return False
        archive.extractall(folder)
    for name in os.listdir(folder):
        if name.endswith(".py") or os.path.exists(os.path.join(folder, name, "__init__.py")):
            try:
                modulefinder.ModuleFinder([folder]).import_hook(name.partition(".")[0])
            except SyntaxError:
                return True
    return False


for path in sys.argv[1:]:
    unpacked = tempfile.mkdtemp()
    try:
        if is_for_python_3(path, unpacked):
            print(path)
    finally:
        shutil.rmtree(unpacked)
