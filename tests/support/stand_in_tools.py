"""Four stand-in tools on a loopback server, for a whole `bootstrap` that takes a second."""

import hashlib
import io
import random
import tarfile

import yaml

from support.planning import whole_recipe
from support.running import write_program


def archive(seed):
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w") as tar:
        member = tarfile.TarInfo("top/data")
        member.size = 300_000
        tar.addfile(member, io.BytesIO(random.Random(seed).randbytes(member.size)))
    return packed.getvalue()


def bootstrap_from(web, folder, *, confirmed=True):
    """The words of a bootstrap whose four tools are each a download and a copy."""
    (folder / "tools").mkdir(parents=True)
    versions = {"python": "3.10.0", "jdk": "11.0", "swig": "4.0", "bazel": "6.0.0"}
    for name, version in versions.items():
        content = web.files[f"{name}.tar"] = archive(name)
        sha256 = (
            hashlib.sha256(content).hexdigest() if confirmed or name != "jdk" else "unconfirmed"
        )
        origin = {"file": f"{name}.tar", "sha256": sha256, "urls": f"{web.url}/{name}.tar"}
        source = {"source": origin, "commands": [["cp", "data", "<out>"]]}
        release = {"version": version, "program": "bin/x", "check": [], "source": source}
        (folder / f"tools/{name}.yaml").write_text(yaml.safe_dump({"releases": [release]}))
    # A host without perl would otherwise stage the real one as a fifth.
    recipe = whole_recipe("2.14-lite")
    recipe["tools"]["programs"] = []
    (folder / "tensorflow").mkdir()
    (folder / "tensorflow/2.14-lite.yaml").write_text(yaml.safe_dump(recipe, sort_keys=False))
    return "bootstrap", "--tf", "2.14-lite", "--recipes", folder


def with_fitting_gcc(sherpa):
    """So that no real one is staged."""
    write_program(
        sherpa.folder / "bin/gcc", 'case "$1" in -dump*) echo 11.4.0 ;; *) echo /a ;; esac'
    )
    sherpa.env["no_proxy"] = "127.0.0.1"
    return sherpa
