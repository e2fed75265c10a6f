schema: 1
# The packages of 2017-08-23, verified with TensorFlow 1.3.0 on Python 3.6.
packages:
  bleach: 1.5.0
  html5lib: 0.9999999
  markdown: 2.6.9
  numpy: 1.13.1
  protobuf: 3.4.0
  setuptools: 36.2.7
  six: 1.10.0
  tensorflow-tensorboard: 0.1.4
  werkzeug: 0.12.2
  wheel: 0.29.0
