"""This node's GPUs and their driver, and CUDA, cuDNN and ROCm as the site installed them."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from packaging.version import Version

from tfsherpa.base.processes import NOT_FOUND, Captured, capture
from tfsherpa.catalog.scalars import Driver, Gpu
from tfsherpa.host.facts import Cudnn, Toolkit
from tfsherpa.host.files import folders_in, macro, text_of, version_in
from tfsherpa.host.gpu_models import Models, capability_of

_CUDA_VARIABLES = ("CUDA_HOME", "CUDA_PATH", "CUDA_ROOT", "CUDA_DIR", "EBROOTCUDA")
_CUDNN_VARIABLES = ("CUDNN_HOME", "CUDNN_PATH", "CUDNN_ROOT", "CUDNN_INSTALL_PATH", "EBROOTCUDNN")
# Seconds. Without persistence mode, nvidia-smi takes up to 3 for each GPU.
PATIENCE = 30
# nvidia-smi's ways of saying that this node has no GPU, as opposed to failing.
_NO_GPU = re.compile(r"No devices were found|couldn't (communicate|find libnvidia)|NVML Shared")
_KERNEL_DRIVER = Path("/proc/driver/nvidia")


def look_for_gpus(
    environ: Mapping[str, str], models: Models
) -> tuple[Driver | None, tuple[Gpu, ...], tuple[str, ...]]:
    """Returns the NVIDIA driver's version, this node's GPUs, and those that it cannot identify."""

    def query(fields: str) -> Captured:
        argv = ["nvidia-smi", f"--query-gpu={fields}", "--format=csv,noheader"]
        return capture(argv, env=environ, timeout=PATIENCE)

    answer, stated = query("name,driver_version"), []
    said = f"{answer.out} {answer.err}"
    has_signs = said.strip() or _KERNEL_DRIVER.exists()
    if answer.status == 0 and (cards := re.findall(r"(?m)^(.+), *(\S+)\s*$", answer.out)):
        names, version = [name for name, _ in cards], cards[0][1]
        stated = [
            word for word in query("compute_cap").out.split() if re.fullmatch(Gpu.pattern, word)
        ]
    elif answer.status in (0, NOT_FOUND) or _NO_GPU.search(said) or not has_signs:
        return None, _amd_gpus(), ()
    else:
        listed = "".join(map(text_of, _KERNEL_DRIVER.glob("gpus/*/information")))
        names = re.findall(r"Model:\s*(.+)", listed) or [f"a GPU ({' '.join(said.split())[:100]})"]
        version = "".join(re.findall(r"\s(\d{3}\.[\d.]+)", text_of(_KERNEL_DRIVER / "version"))[:1])
    # Older drivers know no compute_cap, so there the model's name tells it.
    known = {name: gpu for name in names if (gpu := capability_of(name, models))}
    driver = Driver(version) if re.fullmatch(Driver.pattern, version) else None
    unknown = () if stated else tuple(dict.fromkeys(name for name in names if name not in known))
    return driver, tuple(map(Gpu, dict.fromkeys(stated or known.values()))), unknown


def _amd_gpus() -> tuple[Gpu, ...]:
    names = []
    for node in sorted(Path("/sys/class/kfd/kfd/topology/nodes").glob("*/properties")):
        if match := re.search(r"gfx_target_version (\d+)(\d\d)(\d\d)", text_of(node)):
            major, minor, stepping = map(int, match.groups())
            names.append(Gpu(f"gfx{major}{minor:x}{stepping:x}"))
    return tuple(dict.fromkeys(names))


def versions_in_modules(modules: Iterable[str], package: str) -> dict[str, Version]:
    """Reads CUDA/11.2, nvidia/cuda/9.0 and cuda10.0/toolkit/10.0.130 alike."""
    found = {}
    for module in modules:
        pattern = rf"(?:^|/){package}(?:[-_]?toolkit)?(?:[\d.]+/toolkit)?[/-](\d+(?:\.\d+)+)"
        if match := re.search(pattern, module, re.IGNORECASE):
            found[module] = Version(match[1])
    return found


def find_toolkits(environ: Mapping[str, str]) -> tuple[Toolkit, ...]:
    """Returns the installed toolkits, with those that the shell points at first."""
    found = []
    for root in _roots(environ, _CUDA_VARIABLES, "nvcc", "cuda*"):
        if version := _cuda_version(root):
            cudnn = _find_cudnn(root, environ)
            found.append(Toolkit(backend="cuda", version=version, root=root, cudnn=cudnn))
    for root in _roots(environ, ("ROCM_PATH", "ROCM_HOME"), "hipcc", "rocm*"):
        if version := _rocm_version(root):
            found.append(Toolkit(backend="rocm", version=version, root=root))
    return tuple(found)


def _named(environ: Mapping[str, str], variables: Iterable[str]) -> list[Path]:
    return [folder for name in variables for folder in folders_in(environ.get(name, ""))]


def _roots(
    environ: Mapping[str, str], variables: Iterable[str], program: str, pattern: str
) -> Iterator[Path]:
    roots = _named(environ, variables)
    if path := shutil.which(program, path=environ.get("PATH")):
        roots.append(Path(path).resolve().parent.parent)
    roots += [*sorted(Path("/usr/local").glob(pattern)), *sorted(Path("/opt").glob(pattern))]
    # A folder with run-time libraries alone cannot compile.
    usable = (root.resolve() for root in roots if os.path.exists(root / "bin" / program))
    return iter(dict.fromkeys(usable))


def _cuda_version(root: Path) -> Version | None:
    if number := macro(text_of(root / "include/cuda.h"), "CUDA_VERSION"):
        return Version(f"{number // 1000}.{number % 1000 // 10}")
    return version_in(capture([str(root / "bin/nvcc"), "--version"]).out, "release ")


def _rocm_version(root: Path) -> Version | None:
    """Only AMD's own packages write .info/version, and only when all of ROCm is installed."""
    stated = (text_of(path) for path in sorted(root.glob(".info/version*")))
    named = versions_in_modules([str(root)], "rocm").values()
    return next(filter(None, (*map(version_in, stated), *named)), None)


def _find_cudnn(cuda: Path, environ: Mapping[str, str]) -> Cudnn | None:
    beside = [folder.parent for folder in _named(environ, ["LD_LIBRARY_PATH", "CPATH"])]
    for root in (*_named(environ, _CUDNN_VARIABLES), cuda, *beside, Path("/usr")):
        header = text_of(root / "include/cudnn_version.h") or text_of(root / "include/cudnn.h")
        parts = [macro(header, f"CUDNN_{part}") for part in ("MAJOR", "MINOR", "PATCHLEVEL")]
        if parts[0] is None:
            continue
        for folder in ("lib64", "lib", "lib/x86_64-linux-gnu"):
            if os.path.exists(root / folder / f"libcudnn.so.{parts[0]}"):
                version = Version(".".join(str(part or 0) for part in parts))
                return Cudnn(version=version, root=root, libraries=root / folder)
    return None
