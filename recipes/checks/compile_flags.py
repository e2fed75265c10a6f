"""Reports how code is compiled against this TensorFlow. Runs on Python 2.7 and 3."""

import glob
import json
import os

import tensorflow as tf

config = tf.sysconfig
include, library = config.get_include(), config.get_lib()
if hasattr(config, "get_compile_flags"):
    compiling, linking = config.get_compile_flags(), config.get_link_flags()
else:
    compiling = ["-I" + include, "-D_GLIBCXX_USE_CXX11_ABI=0"]
    has_framework = glob.glob(os.path.join(library, "libtensorflow_framework.so"))
    linking = ["-L" + library, "-ltensorflow_framework"] if has_framework else []
# Some releases need this folder and do not name it.
compiling += ["-I" + path for path in glob.glob(os.path.join(include, "external/nsync/public"))]
compiler = getattr(getattr(tf, "version", tf), "COMPILER_VERSION", None)
report = {
    "include": include,
    "library": library,
    "compiling": compiling,
    "linking": linking,
    "compiler": compiler or getattr(tf, "__compiler_version__", ""),
}
print("tfsherpa-report " + json.dumps(report))
