schema: 1
# For compiling ops: the compiler and the runtime of cuda.yaml, without its libraries.
system_will_do: false
releases:
  - version: 12.2.140
    program: bin/nvcc
    binary:
      glibc: 2.17
      size: 55mb
      packages: [
        cuda-cccl_linux-64=12.2.140=ha770c72_0, cuda-crt-dev_linux-64=12.2.140=ha770c72_1,
        cuda-crt-tools=12.2.140=ha770c72_1, cuda-cudart-dev_linux-64=12.2.140=h59595ed_0,
        cuda-cudart-static_linux-64=12.2.140=h59595ed_0, cuda-cudart_linux-64=12.2.140=h59595ed_0,
        cuda-nvcc-dev_linux-64=12.2.140=ha770c72_1, cuda-nvcc-tools=12.2.140=hd3aeb46_1,
        cuda-nvvm-dev_linux-64=12.2.140=ha770c72_1, cuda-nvvm-tools=12.2.140=h59595ed_1,
      ]
      # As NVIDIA lays it out.
      finish: [[bash, -ec, 'rm -rf include lib64; ln -s targets/x86_64-linux/include; ln -s targets/x86_64-linux/lib lib64']]
