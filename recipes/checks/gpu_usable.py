"""Checks at the start of a job that TensorFlow computes on its GPUs. Runs on Python 2.7 and 3.

With --kind it only prints a checksum of what kind of node this is, which needs no TensorFlow.
"""
# ruff: noqa: F401, UP024, UP031

import ctypes
import glob
import hashlib
import os
import re
import sys

MYPY = False
if MYPY:
    from typing import Any

_NVIDIA = "/proc/driver/nvidia/"
_AMD = "/sys/class/kfd/kfd/topology/nodes/*/properties"


def lines_in(pattern, wanted):
    # type: (str, str) -> Any
    found = set()
    for path in glob.glob(pattern):
        try:
            with open(path) as file:
                found.update(re.findall(wanted, file.read()))
        except (IOError, OSError):
            continue
    return sorted(found)


def driver_answer():
    # type: () -> Any
    """On a node whose GPU or driver has broken, this differs from its sound neighbours'."""
    try:
        library = ctypes.CDLL("libcuda.so.1")
        count = ctypes.c_int(0)
        return library.cuInit(0) or library.cuDeviceGetCount(ctypes.byref(count)), count.value
    except (OSError, AttributeError):
        return None


def kind():
    # type: () -> str
    models = lines_in(_NVIDIA + "gpus/*/information", "Model:.*")
    models += lines_in(_AMD, "gfx_target_version [1-9].*")
    facts = [
        # Where the GPUs do not show, a node is only known to be like itself.
        models or [os.uname()[1], os.environ.get("SLURMD_NODENAME")],
        lines_in(_NVIDIA + "version", ".+"),
        lines_in("/proc/cpuinfo", "model name.*"),
        os.uname()[2],
        driver_answer(),
        os.access("/dev/kfd", os.W_OK),
        [os.environ.get(name) for name in ("LD_LIBRARY_PATH", "LOADEDMODULES")],
        [os.environ.get(n + "_VISIBLE_DEVICES") in ("", "-1") for n in ("CUDA", "ROCR", "HIP")],
        # A folder of packages changes its time whenever pip changes what is in it.
        [(p, os.stat(p).st_mtime) for p in sys.path if p.endswith("-packages") and glob.glob(p)],
    ]
    return hashlib.sha256(repr(facts).encode("utf-8")).hexdigest()[:16]


def why_none(tf):
    # type: (Any) -> str
    answer, visible = driver_answer(), os.environ.get("CUDA_VISIBLE_DEVICES")
    if visible in ("", "-1", "NoDevFiles"):
        return "CUDA_VISIBLE_DEVICES is '%s', which hides every GPU." % visible
    if getattr(tf.test, "is_built_with_rocm", bool)():
        return "ROCm finds no GPU that this release supports."
    if not tf.test.is_built_with_cuda():
        return "This TensorFlow was built without GPU support."
    if answer is None:
        return "The NVIDIA driver's libcuda.so.1 does not load."
    if answer[0]:
        return "The NVIDIA driver gives CUDA error %d." % answer[0]
    return "The driver works, so a library is missing or does not suit it: see the lines above."


def check():
    # type: () -> None
    # TensorFlow names a missing library only in its log.
    os.environ["TF_CPP_MIN_LOG_LEVEL"] = "0"
    os.environ["TF_FORCE_GPU_ALLOW_GROWTH"] = "true"
    import tensorflow

    # Graphs and sessions are the one interface that every release has.
    tf = getattr(getattr(tensorflow, "compat", None), "v1", tensorflow)
    from tensorflow.python.client import device_lib

    if not any(device.device_type == "GPU" for device in device_lib.list_local_devices()):
        sys.exit("error: TensorFlow sees no GPU. " + why_none(tf))
    # One operation each for cuDNN, TensorFlow's own kernels and cuBLAS.
    with tf.Graph().as_default(), tf.device("/gpu:0"):
        image = tf.placeholder(tf.float32, [1, 2, 2, 1])
        doubled = tf.nn.conv2d(image, tf.constant(2.0, shape=[1, 1, 1, 1]), [1] * 4, "SAME")
        square = tf.reshape(doubled + image, [2, 2])
        session = tf.Session(config=tf.ConfigProto(allow_soft_placement=False))
        result = session.run(tf.matmul(square, square), {image: [[[[1], [2]], [[3], [4]]]]})
    if result.round().tolist() != [[63, 90], [135, 198]]:
        sys.exit("error: the GPU computes wrong numbers: %s" % result.tolist())


if __name__ == "__main__":
    if "--kind" in sys.argv:
        print(kind())
    else:
        check()
