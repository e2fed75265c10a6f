"""A real install, with a real Python, uv and pip, of a tiny stand-in for TensorFlow."""

import base64
import hashlib
import sys
import zipfile

from support.running import run

MODULES = {f"tensorflow/part_{n}.py": f"NUMBER = {n}" for n in range(20)}
INIT = f"""
import ctypes, importlib, os, helper
TOTAL = sum(importlib.import_module("tensorflow.part_%d" % n).NUMBER for n in range({len(MODULES)}))
if os.path.exists(__path__[0] + "/libkernels.so"):
    assert ctypes.CDLL(__path__[0] + "/libkernels.so").answer() == 42
"""
# A test may have a shell command run while an install or its draft is being checked.
CHECK = """
import json, os, tensorflow, helper
assert os.system(os.environ.get("DURING_THE_CHECK", "")) == 0
assert (tensorflow.TOTAL, helper.ORIGIN) == (190, "ours")
report = {"name": "Stand-in", "version": "2.8.4", "checks": [], "gpu": False}
print("tfsherpa-report " + json.dumps(report))
"""
_DYING = """
import itertools, os, sys
from tfsherpa.cli.program import main
last, within, counting = int(sys.argv.pop(1)), sys.argv.pop(1), itertools.count(1)
def hook(event, words):
    if event in ("os.rename", "os.remove") and within in str(words) and next(counting) == last:
        os.kill(os.getpid(), 9)
sys.addaudithook(hook)
main()
"""


def _row(file, content):
    content = content.encode() if isinstance(content, str) else content
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
    return f"{file},sha256={digest},{len(content)}"


def write_wheel(folder, pin, files, *requires):
    name, version = pin.split("==")
    about = f"{name}-{version}.dist-info"
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    files = files | {
        f"{about}/METADATA": "\n".join([*fields, *(f"Requires-Dist: {r}" for r in requires), ""]),
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
    }
    rows = [_row(file, content) for file, content in files.items()]
    files[f"{about}/RECORD"] = "\n".join([*rows, f"{about}/RECORD,,", ""])
    folder.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path := folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for file, content in files.items():
            wheel.writestr(file, content)
    return path


def tiny_tensorflow(folder, library=None):
    """Returns the flags that install it, and the settings that every later command needs."""
    wheels = folder / "wheels"
    files = MODULES | {"tensorflow/__init__.py": INIT}
    files |= {"tensorflow/libkernels.so": library.read_bytes()} if library else {}
    wheel = write_wheel(wheels, "tensorflow_cpu==2.8.4", files, "tiny_helper")
    for version in (1, 2):
        write_wheel(wheels, f"tiny_helper=={version}", {"helper.py": "ORIGIN = 'ours'"})
    for name in ("added", "by_hand"):
        write_wheel(wheels, f"tiny_{name}==1", {f"{name}/__init__.py": "", f"{name}/more.py": ""})
    (folder / "recipes/checks").mkdir(parents=True)
    (folder / "recipes/checks/full_tensorflow.py").write_text(CHECK)
    settings = {"TFSHERPA_RECIPES": str(folder / "recipes"), "PIP_FIND_LINKS": str(wheels)}
    return ("install", "--cpu", "--pip", str(wheel)), settings


def killed_at(sherpa, count, *words, within="/envs/"):
    """Runs a task, and kills it at its `count`th rename or removal `within` a path."""
    argv = [sys.executable, "-c", _DYING, count, within, *words]
    return run(argv, env=sherpa.env, expect=None)


class LivedIn:
    """That install, after its user has added to it in every way."""

    SCRIPT = "import tensorflow, added.more, by_hand.more; print(tensorflow.TOTAL)"

    def __init__(self, sherpa):
        self.sherpa = sherpa
        self.command, settings = tiny_tensorflow(sherpa.folder)
        sherpa.env |= settings
        self.folder = sherpa.prefix / "envs" / sherpa(*self.command, "--json").json["name"]
        (self.packages,) = self.folder.glob("lib/*/site-packages")
        (self.python,) = sherpa.prefix.glob("tools/python-*")
        sherpa("add", "--pip", "tiny-added")
        sherpa("run", "--", "pip", "install", "--no-index", "tiny-by-hand", "tiny-helper==1")
        self.notes = self.folder / "notes.txt"
        self.notes.write_text("mine")

    def run(self, env=(), expect=0):
        argv = self.sherpa.argv("run", "--", "python", "-c", self.SCRIPT)
        return run(argv, env=self.sherpa.env | dict(env), expect=expect)

    def assert_whole(self):
        done = self.run()
        assert (done.out, done.err, self.notes.read_text()) == ("190\n", "", "mine"), done
        assert [path.name for path in self.packages.glob("tiny_helper*")] == [
            "tiny_helper-1.dist-info"
        ]
