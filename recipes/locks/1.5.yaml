schema: 1
# The packages of 2018-03-27, verified with TensorFlow 1.5.1 on Python 3.6.
packages:
  absl-py: 0.1.12
  bleach: 1.5.0
  html5lib: 0.9999999
  markdown: 2.6.11
  numpy: 1.14.2
  protobuf: 3.5.2.post1
  setuptools: 39.0.1
  six: 1.11.0
  tensorflow-tensorboard: 1.5.1
  werkzeug: 0.14.1
  wheel: 0.30.0
