schema: 1
# The packages of 2017-03-15, verified with TensorFlow 1.0.1 on Python 3.6.
packages:
  appdirs: 1.4.3
  numpy: 1.12.0
  packaging: 16.8
  protobuf: 3.2.0
  pyparsing: 2.2.0
  setuptools: 34.3.2
  six: 1.10.0
  wheel: 0.29.0
