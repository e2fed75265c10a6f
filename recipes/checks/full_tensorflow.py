"""Checks that TensorFlow computes and learns. Runs on Python 2.7 and 3, from release 0.12 on."""

# First, as in many scripts: numpy would load a libstdc++ that TensorFlow alone might not find.
import tensorflow

# isort: split
import glob
import json
import os
import pkgutil
import shutil
import sys
import tempfile

import numpy as np

MYPY = False
if MYPY:
    from typing import Any

# Graphs and sessions are the one interface that every release has.
tf = getattr(getattr(tensorflow, "compat", None), "v1", tensorflow)
ON_GPU = "--gpu" in sys.argv
RELEASE = tuple(map(int, tensorflow.__version__.split(".")[:2]))
DEVICE = "/gpu:0" if ON_GPU else "/cpu:0"


def require(condition, failure):
    # type: (Any, str) -> None
    if not condition:
        sys.exit("error: " + failure)


def open_session():
    # type: () -> Any
    # Without soft placement, an operation that cannot run on the device is an error.
    config = tf.ConfigProto(allow_soft_placement=False)
    config.gpu_options.allow_growth = True
    if not ON_GPU:
        config.device_count["GPU"] = 0
    session = tf.Session(config=config)
    session.run(tf.global_variables_initializer())
    return session


def require_gpu():
    # type: () -> None
    from tensorflow.python.client import device_lib

    require(
        any(device.device_type == "GPU" for device in device_lib.list_local_devices()),
        "TensorFlow sees no GPU, and would fall back to the CPU. "
        + (
            "Run this on a GPU node; if this is one, the log names the library that is missing."
            if has_gpu_support()
            else "This build has no GPU support."
        ),
    )


def has_gpu_support():
    # type: () -> bool
    return bool(getattr(tf.test, "is_built_with_gpu_support", tf.test.is_built_with_cuda)())


def matrix_product(_):
    # type: (Any) -> str
    # Fed, so that the product is not folded into a constant before it reaches the device.
    left = tf.placeholder(tf.float32, [2, 3])
    product = tf.matmul(left, tf.constant([[1.0, 2.0], [3.0, 4.0], [5.0, 6.0]]))
    result = open_session().run(product, {left: [[1, 2, 3], [4, 5, 6]]}).tolist()
    require(result == [[22, 28], [49, 64]], "the matrix product is %s" % result)
    return "matrix product: [[22, 28], [49, 64]]"


def regression(random):
    # type: (Any) -> str
    inputs = random.randn(200, 3).astype("float32")
    outputs = (inputs.dot([[2], [-3], [0.5]]) + 0.1 * random.randn(200, 1)).astype("float32")
    exact = np.linalg.solve(inputs.T.dot(inputs), inputs.T.dot(outputs))
    weights = tf.Variable(np.zeros((3, 1), "float32"))
    loss = tf.reduce_mean(tf.square(tf.matmul(inputs, weights) - outputs))
    step = tf.train.GradientDescentOptimizer(0.2).minimize(loss)
    session = open_session()
    for _ in range(100):
        session.run(step)
    error = np.abs(session.run(weights) - exact).max()
    require(error < 1e-2, "the regression is %g off its closed-form answer" % error)
    return "regression: %.1g off the closed-form answer" % error


def bars(random, count):
    # type: (Any, int) -> Any
    """Noisy pictures of a horizontal or a vertical bar, and which of the two each is."""
    labels = random.randint(0, 2, count)
    images = 0.2 * random.randn(count, 8, 8, 1)
    for image, label in zip(images, labels):  # noqa: B905
        (image.swapaxes(0, 1) if label else image)[random.randint(8)] += 1
    return images.astype("float32"), labels


def convolutional_net(random):
    # type: (Any) -> str
    images = tf.placeholder(tf.float32, [None, 8, 8, 1])
    targets = tf.placeholder(tf.float32, [None, 2])
    kernels = tf.Variable((0.3 * random.randn(3, 3, 1, 8)).astype("float32"))
    # Zeros, so that the net starts with no skill at all.
    weights = tf.Variable(np.zeros((8, 2), "float32"))
    features = tf.nn.relu(tf.nn.conv2d(images, kernels, [1, 1, 1, 1], "SAME"))
    pooled = tf.nn.max_pool(features, [1, 8, 8, 1], [1, 8, 8, 1], "VALID")
    scores = tf.nn.softmax(tf.matmul(tf.reshape(pooled, [-1, 8]), weights))
    loss = -tf.reduce_mean(targets * tf.log(scores + 1e-7))
    step = tf.train.GradientDescentOptimizer(0.3).minimize(loss)
    session = open_session()
    for _ in range(200):
        batch, labels = bars(random, 32)
        session.run(step, {images: batch, targets: np.eye(2)[labels]})
    unseen, labels = bars(random, 400)
    accuracy = np.mean(session.run(scores, {images: unseen}).argmax(1) == labels)
    require(accuracy > 0.95, "the convolutional net got only %.0f%% right" % (100 * accuracy))
    return "convolutional net: %.0f%% right on unseen images" % (100 * accuracy)


def checkpoint(_):
    # type: (Any) -> str
    value = tf.Variable(3.0)
    session, saver = open_session(), tf.train.Saver()
    path = saver.save(session, os.path.abspath("checkpoint-of-graph"))
    session.run(value.assign(0.0))
    saver.restore(session, path)
    require(session.run(value) == 3, "a checkpoint changed")
    return "checkpoint: saved and loaded"


def dataset(_):
    # type: (Any) -> str
    squares = tf.data.Dataset.range(4).map(lambda number: number * number).batch(4)
    making = getattr(tf.data, "make_one_shot_iterator", lambda d: d.make_one_shot_iterator())
    result = open_session().run(making(squares).get_next()).tolist()
    require(result == [0, 1, 4, 9], "tf.data gave %s" % result)
    return "tf.data: %s" % result


def saved_model():
    # type: () -> str
    module = tensorflow.Module()
    module.factor = tensorflow.Variable(3.0)
    scalar = [tensorflow.TensorSpec([])]
    module.scale = tensorflow.function(lambda x: x * module.factor, scalar, autograph=False)
    tensorflow.saved_model.save(module, "saved-model")
    loaded = tensorflow.saved_model.load("saved-model")
    require(float(loaded.scale(2.0)) == 6, "a SavedModel changed")
    return "SavedModel: saved and loaded"


def xla():
    # type: () -> str
    compiled = tensorflow.function(lambda x: x * x + 1, jit_compile=True, autograph=False)
    try:
        with tensorflow.device(DEVICE):
            result = compiled(tensorflow.constant([2.0, 3.0])).numpy().tolist()
    except (tensorflow.errors.UnimplementedError, tensorflow.errors.NotFoundError):
        if tensorflow.test.is_built_with_xla():
            raise
        return "XLA: not in this build"
    require(result == [5, 10], "XLA computed %s" % result)
    return "XLA: compiled a function"


def has_tensorboard():
    # type: () -> bool
    return any(module[1] == "tensorboard" for module in pkgutil.iter_modules())


def tensorboard():
    # type: () -> str
    """Imports all that its server does, and reads what Keras's callback wrote."""
    if not has_tensorboard():
        return "TensorBoard: not installed"
    try:
        import tensorboard.main
        from tensorboard.backend.event_processing.event_file_loader import EventFileLoader
    except Exception as error:
        sys.exit("error: TensorBoard does not start: %r. `tfsherpa repair` may mend it." % error)
    events = (e for path in glob.glob("logs/train/*.v2") for e in EventFileLoader(path).Load())
    losses = [value for e in events for value in e.summary.value if value.tag == "epoch_loss"]
    require(len(losses) == 5, "TensorBoard read %d of 5 losses" % len(losses))
    return "TensorBoard: read the losses that Keras wrote"


def keras_fit(random):
    # type: (Any) -> str
    """Keras is a package of its own, and can be broken where TensorFlow is not."""
    keras = tensorflow.keras
    images, labels = bars(random, 256)
    logging = [keras.callbacks.TensorBoard("logs", profile_batch=0)] if has_tensorboard() else []
    with tensorflow.device(DEVICE):
        model = keras.Sequential([keras.layers.Flatten(), keras.layers.Dense(1)])
        model.compile(optimizer="sgd", loss="mse")
        fitted = model.fit(images, labels.astype("float32"), epochs=5, verbose=0, callbacks=logging)
    losses = fitted.history["loss"]
    require(losses[-1] < losses[0], "a Keras model did not learn")
    for name in ["model.h5"] + ["model.keras"] * (RELEASE >= (2, 13)):
        model.save(name)
        weights = keras.models.load_model(name, compile=False).get_weights()
        require(np.array_equal(weights[0], model.get_weights()[0]), "a saved %s changed" % name)
    return "keras: the loss fell from %.2f to %.2f; saved and loaded" % (losses[0], losses[-1])


def all_checks():
    # type: () -> Any
    random = np.random.RandomState(0)
    checks = []
    for check in (matrix_product, regression, convolutional_net):
        with tf.Graph().as_default(), tf.device(DEVICE):
            checks.append(check(random))
    for check in [checkpoint] + [dataset] * (RELEASE >= (1, 4)):
        with tf.Graph().as_default(), tf.device("/cpu:0"):
            checks.append(check(random))
    if RELEASE >= (2, 0):
        trained = keras_fit(random)
        checks += [saved_model(), tensorboard()] + ([xla()] if RELEASE >= (2, 5) else [])
        checks.append(trained)
    return checks


def main():
    # type: () -> None
    if ON_GPU:
        require_gpu()
    folder = tempfile.mkdtemp()
    os.chdir(folder)
    try:
        checks = all_checks()
    finally:
        shutil.rmtree(folder, ignore_errors=True)
    report = {"name": "TensorFlow", "version": tensorflow.__version__, "checks": checks}
    report.update(gpu=ON_GPU, gpu_support=has_gpu_support())
    print("tfsherpa-report " + json.dumps(report))


if __name__ == "__main__":
    main()
