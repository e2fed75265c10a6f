schema: 1
# The packages of 2021-01-13, verified with TensorFlow 1.15.5 on Python 3.7.
packages:
  absl-py: 0.11.0
  astor: 0.8.1
  gast: 0.2.2
  google-pasta: 0.2.0
  grpcio: 1.34.1
  h5py: 2.10.0
  importlib-metadata: 3.4.0
  keras-applications: 1.0.8
  keras-preprocessing: 1.1.2
  markdown: 3.3.3
  numpy: 1.18.5
  opt-einsum: 3.3.0
  protobuf: 3.14.0
  setuptools: 51.1.2
  six: 1.15.0
  tensorboard: 1.15.0
  tensorflow-estimator: 1.15.1
  termcolor: 1.1.0
  typing-extensions: 3.7.4.3
  werkzeug: 1.0.1
  wheel: 0.36.2
  wrapt: 1.12.1
  zipp: 3.4.0
