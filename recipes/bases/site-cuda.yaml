schema: 1
# A CUDA that is installed on the machine, from 1.14 until Bazel downloads its own.
backends:
  cuda:
    patches:
      - {file: crosstool-no-linker-plugin.patch}
    env:
      TF_NEED_CUDA: 1
      TF_NEED_TENSORRT: 0
      TF_CUDA_CLANG: 0
      TF_CUDA_PATHS: <cuda>,<cudnn>
      TF_CUDA_VERSION: <cuda_version>
      TF_CUDNN_VERSION: <cudnn_major>
      TF_CUDA_COMPUTE_CAPABILITIES: <capabilities>
      GCC_HOST_COMPILER_PATH: <gcc>
      GCC_HOST_COMPILER_PREFIX: <binutils>
    flags: [--config=cuda]
    run_env: {CUDA_HOME: <cuda>}
