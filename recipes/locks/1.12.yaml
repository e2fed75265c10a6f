schema: 1
# The packages of 2019-06-28, verified with TensorFlow 1.12.3 on Python 3.6.
packages:
  absl-py: 0.7.1
  astor: 0.8.0
  gast: 0.2.2
  grpcio: 1.21.1
  h5py: 2.9.0
  keras-applications: 1.0.8
  keras-preprocessing: 1.1.0
  markdown: 3.1.1
  numpy: 1.16.4
  protobuf: 3.8.0
  setuptools: 41.0.1
  six: 1.12.0
  tensorboard: 1.12.2
  termcolor: 1.1.0
  werkzeug: 0.15.4
  wheel: 0.33.4
