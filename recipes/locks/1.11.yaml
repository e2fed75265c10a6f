schema: 1
# The packages of 2018-10-04, verified with TensorFlow 1.11.0 on Python 3.6.
packages:
  absl-py: 0.5.0
  astor: 0.7.1
  gast: 0.2.0
  grpcio: 1.15.0
  h5py: 2.8.0
  keras-applications: 1.0.6
  keras-preprocessing: 1.0.5
  markdown: 3.0.1
  numpy: 1.15.2
  protobuf: 3.6.1
  setuptools: 39.1.0
  six: 1.11.0
  tensorboard: 1.11.0
  termcolor: 1.1.0
  werkzeug: 0.14.1
  wheel: 0.32.1
