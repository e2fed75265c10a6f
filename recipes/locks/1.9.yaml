schema: 1
# The packages of 2018-07-17, verified with TensorFlow 1.9.0 on Python 3.6.
packages:
  absl-py: 0.2.2
  astor: 0.7.1
  gast: 0.2.0
  grpcio: 1.13.0
  markdown: 2.6.11
  numpy: 1.14.5
  protobuf: 3.6.0
  setuptools: 39.1.0
  six: 1.11.0
  tensorboard: 1.9.0
  termcolor: 1.1.0
  werkzeug: 0.14.1
  wheel: 0.31.1
