"""As keras.py on a job's PYTHONPATH, it makes `import keras` give Keras 2, as tf.keras does."""

import importlib
import sys

sys.modules[__name__] = importlib.import_module("tf_keras")
