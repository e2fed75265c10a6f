"""Loads a library of ops, and reports their names. Runs on Python 2.7 and 3."""

import json
import sys

import tensorflow as tf

loaded = tf.load_op_library(sys.argv[1])
functions = [getattr(loaded, name) for name in dir(loaded) if name[0].islower()]
own = [f for f in functions if getattr(f, "__module__", None) == loaded.__name__]
names = {f.__name__ for f in own if not f.__name__.endswith("_eager_fallback")}
print("tfsherpa-report " + json.dumps({"ops": sorted(names)}))
