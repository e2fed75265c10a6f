schema: 1
# The packages of 2018-03-08, verified with TensorFlow 1.6.0 on Python 3.6.
packages:
  absl-py: 0.1.11
  astor: 0.6.2
  bleach: 1.5.0
  gast: 0.2.0
  grpcio: 1.10.0
  html5lib: 0.9999999
  markdown: 2.6.11
  numpy: 1.14.1
  protobuf: 3.5.2
  setuptools: 38.5.2
  six: 1.11.0
  tensorboard: 1.6.0
  termcolor: 1.1.0
  werkzeug: 0.14.1
  wheel: 0.30.0
