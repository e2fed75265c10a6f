schema: 1
# The packages of 2018-05-15, verified with TensorFlow 1.7.1 on Python 3.6.
packages:
  absl-py: 0.2.0
  astor: 0.6.2
  bleach: 1.5.0
  gast: 0.2.0
  grpcio: 1.12.0
  html5lib: 0.9999999
  markdown: 2.6.11
  numpy: 1.14.3
  protobuf: 3.5.2.post1
  setuptools: 39.1.0
  six: 1.11.0
  tensorboard: 1.7.0
  termcolor: 1.1.0
  werkzeug: 0.14.1
  wheel: 0.31.1
