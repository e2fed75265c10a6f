"""Says what a container image holds. Runs on Python 2.7 and 3."""

import json
import os
import re
import sys

try:
    import tensorflow
except ImportError as error:
    sys.exit("error: the image's Python cannot import TensorFlow: " + str(error))

try:
    from tensorflow.python.platform import build_info
except ImportError:
    build_info = None

# One dictionary from release 2.3 on, and loose names before.
build = getattr(build_info, "build_info", None) or getattr(build_info, "__dict__", {})
toolkit = re.match(r"\d+\.\d+", build.get("cuda_version") or build.get("cuda_version_number") or "")
backend = "cuda" if tensorflow.test.is_built_with_cuda() else "cpu"
facts = {
    # Without a vendor's or a nightly's own marks.
    "version": re.split(r"[^\d.]", tensorflow.__version__)[0].rstrip("."),
    "backend": "rocm" if build.get("is_rocm_build") else backend,
    "toolkit": toolkit.group(0) if toolkit else None,
    "python": sys.executable,
    "python_version": ".".join(map(str, sys.version_info[:3])),
    "glibc": (os.confstr("CS_GNU_LIBC_VERSION") or "").split()[-1],
}
print("tfsherpa-report " + json.dumps(facts))
