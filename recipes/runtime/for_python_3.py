"""Prints the wheels that Python 2 cannot import for their syntax. Runs on Python 2.7.

    for_python_3.py FOLDER WHEEL...

FOLDER has them, and the wheels of all that they import.
"""

import glob
import os
import shutil
import subprocess
import sys
import tempfile
import zipfile

UNREADABLE = 3
# Only the package's own syntax counts. Any other failure says nothing of its version.
IMPORTING = """import os, sys
try:
    __import__(sys.argv[1])
except SyntaxError as error:
    os._exit(3 if str(error.filename).startswith(os.path.join(sys.argv[2], sys.argv[1])) else 0)
"""


def suspects_in(wheel):
    # type: (str) -> set[str]
    """Returns its modules that have such a file. Many import that one only on Python 3."""
    found = set()
    with zipfile.ZipFile(wheel) as archive:
        for name in (name for name in archive.namelist() if name.endswith(".py")):
            try:
                compile(archive.read(name), name, "exec", 0, True)
            except SyntaxError:
                found.add(name.partition("/")[0].partition(".")[0])
    return found


def main(folder, wheels):
    # type: (str, list[str]) -> None
    suspects = [(wheel, module) for wheel in wheels for module in suspects_in(wheel)]
    unpacked = tempfile.mkdtemp()
    for wheel in glob.glob(os.path.join(folder, "*.whl")) if suspects else []:
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(unpacked)
    # Packages write their settings as they are imported.
    env = dict(os.environ, PYTHONPATH=unpacked, HOME=unpacked, MPLBACKEND="Agg")
    for wheel, module in suspects:
        argv = [sys.executable, "-B", "-c", IMPORTING, module, unpacked]
        if subprocess.call(argv, env=env) == UNREADABLE:
            print(wheel)
    shutil.rmtree(unpacked)


main(sys.argv[1], sys.argv[2:])
