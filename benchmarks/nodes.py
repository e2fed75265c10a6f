"""The Lite compile on nodes of a real Slurm with one core each, and what stays on the first."""

import json
import random
import re
import resource
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.measuring import Row, emptied
from support.cluster.cluster_users import User, download, install_for_everybody
from support.cluster.slurm import slurm
from support.running import run, write_program
from support.stand_ins import stand_in_gcc
from tfsherpa.base.files import remove, write_whole

_LITE = ("build-tf", "--tf", "2.14-lite", "--sources", "debian")
_CORES = {"cpu1": "0", "gpu1": "1", "gpu2": "1"}
# With no share of the compiles for the first node, all its time is what cannot leave it.
_ONLY_WORKERS = "extends: 2.14-lite\nhead_share: 100\n"
_TIMED = 'TIMEFORMAT="%U %S"; {{ time {} 2>&3; }} 3>&2 2>>{}'
_CORE_FOLDERS = ("framework", "common_runtime", "kernels")
_SAMPLE = 4


def rows(folder: Path) -> Iterator[Row]:
    """The build on one node has one core, while the other measures the first node's share."""
    programs = install_for_everybody(emptied(folder / "programs"))
    with slurm(emptied(folder / "slurm"), apart=True, cores=_CORES) as host:
        alice, bob = (User(host, name, programs) for name in ("alice", "bob"))
        download(alice, (), *_LITE, "--nodes", "2")
        with ThreadPoolExecutor() as pool:
            measuring = pool.submit(_share, bob)
            alone = _seconds_in_bazel(alice, "cpu1")
            on_head, in_all = measuring.result()
        both = _seconds_in_bazel(alice, "cpu1", "gpu1")
    yield Row("The Lite compile on two nodes", both, "one node", alone)
    yield Row("CPU time that must stay on the first", on_head, "the build's", in_all, as_share=True)
    preprocessing, whole = _core_sample(alice.prefix, emptied(folder / "core"))
    yield Row("Preprocessing a sample of the core", preprocessing, "all", whole, as_share=True)


def _in_job(user: Any, nodes: tuple[str, ...], script: str) -> None:
    place = (f"--nodes={len(nodes)}", f"--nodelist={','.join(nodes)}", "--mem=6G")
    job = write_program(user.home / "job.sh", f"#!/bin/bash\n{script}\n")
    run(user.host.as_user(user.name, ["sbatch", "--wait", *place, job], user.env), cwd=user.home)


def _seconds_in_bazel(user: Any, *nodes: str) -> float:
    for made in ("wheels", "envs", "tfsherpa-cache/bazel"):
        remove(user.prefix / made)
    _in_job(user, nodes, f"tfsherpa {' '.join(_LITE)} --json >result.json")
    result = json.loads((user.home / "result.json").read_text())
    assert result["verified"], result
    print(result["nodes"], file=sys.stderr)
    log = max(user.prefix.glob("logs/*/*-bazel-build.log")).read_text()
    return float(re.findall(r"Elapsed time: ([\d.]+)s", log)[-1])


def _share(user: Any) -> tuple[float, float]:
    """Returns the CPU seconds of the first node, and of both."""
    on_head, on_worker = user.home / "head.times", user.home / "worker.times"
    gcc = stand_in_gcc(user.home / "bin", "/usr/bin/gcc")
    timed = _TIMED.format('/usr/bin/gcc "$@"', on_worker)
    write_program(gcc, f'#!/bin/bash\n[ $HOSTNAME = gpu2 ] || exec /usr/bin/gcc "$@"\n{timed}\n')
    write_whole(user.home / "recipes/tensorflow/2.14-lite.yaml", _ONLY_WORKERS)
    user.env |= {"PATH": f"{gcc.parent}:{user.env['PATH']}"}
    user.env |= {"TFSHERPA_RECIPES": str(user.home / "recipes")}
    download(user, (), *_LITE, "--nodes", "2")
    _in_job(user, ("gpu1", "gpu2"), _TIMED.format(f"tfsherpa {' '.join(_LITE)}", on_head))
    head, worker = (sum(map(float, path.read_text().split())) for path in (on_head, on_worker))
    return head, head + worker


def _core_sample(prefix: Path, folder: Path) -> tuple[float, float]:
    """The real sources, with the generated headers of the official wheel of the same release."""
    (archive,) = prefix.glob("downloads/tensorflow-*/*.tar.xz")
    run(["tar", "-xf", archive, "--strip-components=1", "--wildcards", "*/core/*"], cwd=folder)
    wheel = ("tensorflow-cpu==2.14.1", "--python-version=3.10", "--only-binary=:all:", "--no-deps")
    run([sys.executable, "-m", "pip", "install", *wheel, "--target", folder / "wheel"])
    flags = ("-O2", "-DNDEBUG", "-std=c++17", "-w", "-fPIC", "-I.", "-Iwheel/tensorflow/include")

    def seconds_of(*words: object) -> float | None:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        failed = run(["g++", *flags, *words], cwd=folder, expect=None).status
        return None if failed else sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before

    pairs = []
    for name in _CORE_FOLDERS:
        files = sorted((folder / "tensorflow/core" / name).glob("*.cc"))
        files = [path for path in files if not re.search(r"test|\.cu\.|gpu", path.name)]
        random.Random(0).shuffle(files)
        first = (seconds_of("-E", path, "-o", "a.ii") for path in files)
        both = ((taken, seconds_of("-c", "a.ii")) for taken in first if taken)
        usable = ((taken, rest) for taken, rest in both if rest)
        pairs += [next(usable) for _ in range(_SAMPLE)]
    return sum(pair[0] for pair in pairs), sum(map(sum, pairs))
