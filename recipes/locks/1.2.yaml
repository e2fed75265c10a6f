schema: 1
# The packages of 2017-07-07, verified with TensorFlow 1.2.1 on Python 3.6.
packages:
  backports.weakref: 1.0rc1
  bleach: 1.5.0
  html5lib: 0.9999999
  markdown: 2.6.8
  numpy: 1.13.1
  protobuf: 3.3.0
  setuptools: 36.0.1
  six: 1.10.0
  werkzeug: 0.12.2
  wheel: 0.29.0
