schema: 1
# What every release shares whose configure is a Python script. Each question has a variable.
title: TensorFlow

patches:
  - {file: link-libm-librt.patch}

env:
  PYTHON_BIN_PATH: <python>
  PYTHON_LIB_PATH: <site_packages>
  CC_OPT_FLAGS: -Wno-sign-compare
  TF_NEED_CUDA: 0
  TF_NEED_ROCM: 0
  TF_SET_ANDROID_WORKSPACE: 0

backends:
  cpu: {}

check: {module: tensorflow, script: full_tensorflow.py}
