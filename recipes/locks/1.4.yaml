schema: 1
# The packages of 2017-12-15, verified with TensorFlow 1.4.1 on Python 3.6.
packages:
  bleach: 1.5.0
  enum34: 1.1.6
  html5lib: 0.9999999
  markdown: 2.6.10
  numpy: 1.13.3
  protobuf: 3.5.0.post1
  setuptools: 38.2.4
  six: 1.11.0
  tensorflow-tensorboard: 0.4.0rc3
  werkzeug: 0.13
  wheel: 0.30.0
