"""Checks what TensorFlow needs of CUDA besides its libraries: ptxas, and the driver.

It needs no TensorFlow and no network, and no GPU without --gpu. Runs on Python 2.7 and 3.
"""

import ctypes
import os
import subprocess
import sys
import tempfile

MYPY = False
if MYPY:
    from typing import Optional

# sm_50 is known to every ptxas from CUDA 7 to 12.
PTX = b".version 4.2\n.target sm_50\n.address_size 64\n.visible .entry nothing() { ret; }\n"


def ptxas():
    # type: () -> Optional[str]
    """As XLA does, it takes the first one on PATH."""
    if "--ptxas" not in sys.argv:
        return None
    with tempfile.NamedTemporaryFile(suffix=".ptx") as source:
        source.write(PTX)
        source.flush()
        if subprocess.call(["ptxas", "-arch=sm_50", "-o", os.devnull, source.name]):
            sys.exit("error: ptxas does not run here, and XLA and Keras need it on a GPU.")
    return "ptxas: assembled a kernel"


def driver():
    # type: () -> Optional[str]
    try:
        library = ctypes.CDLL("libcuda.so.1")
    except OSError as error:
        is_absent = str(error).startswith("libcuda.so.1: cannot open")
        # TensorFlow's own check then says whether that matters.
        if is_absent and "--driver" not in sys.argv:
            return None
        sys.exit("error: this Python cannot load the NVIDIA driver: %s" % error)
    status = library.cuInit(0)
    if status and "--gpu" in sys.argv:
        sys.exit("error: TensorFlow sees no GPU: the driver's cuInit gave CUDA error %d." % status)
    # A login node often has the driver's library, and no GPU behind it.
    return "driver: cuInit " + ("gave CUDA error %d" % status if status else "succeeded")


if __name__ == "__main__":
    for line in filter(None, (ptxas(), driver())):
        print("tfsherpa-checked " + line)
