schema: 1
# What the recipes for TensorFlow 2 share.
tools:
  jdk: ==11.*
  swig: ">=4"
  binutils: ">=2.30"
  programs: [patchelf, perl, unzip]

backends:
  cuda: {}
  rocm:
    env:
      TF_NEED_ROCM: 1
      ROCM_PATH: <rocm>
      # Or it asks the GPUs, and a build node has none.
      TF_ROCM_AMDGPU_TARGETS: <capabilities>
      GCC_HOST_COMPILER_PATH: <gcc>
      GCC_HOST_COMPILER_PREFIX: <binutils>
    flags: [--config=rocm]
    run_env: {ROCM_PATH: <rocm>}
    rehearsal:
      title: one GPU kernel
      target: //tensorflow/core/kernels:fill_functor_gpu
      flags: [--force_pic]
      minutes: 12

# The official wheels', with upper bounds where later releases break them.
requirements:
  - absl-py>=1.0.0
  - astunparse>=1.6.0
  - google-pasta>=0.1.1
  - grpcio>=1.24.3,<2
  - libclang>=13.0.0
  - opt-einsum>=2.3.2
  - packaging
  - setuptools
  - six>=1.12.0
  - tensorflow-io-gcs-filesystem>=0.23.1
  - termcolor>=1.1.0
