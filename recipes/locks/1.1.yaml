schema: 1
# The packages of 2017-04-28, verified with TensorFlow 1.1.0 on Python 3.6.
packages:
  appdirs: 1.4.3
  numpy: 1.12.1
  packaging: 16.8
  protobuf: 3.2.0
  pyparsing: 2.2.0
  setuptools: 35.0.2
  six: 1.10.0
  werkzeug: 0.12.1
  wheel: 0.29.0
