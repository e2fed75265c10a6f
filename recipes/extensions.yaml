schema: 1
# How code is compiled against an install.

# The first entry that has the release counts. Abseil's types change with the standard, so it must be
# the one that TensorFlow itself was compiled with.
compilers:
  - {tensorflow: "<2.3", gcc: "==8.*", standard: c++11}
  - {tensorflow: "<2.10", gcc: "==9.*", standard: c++14}
  - {tensorflow: ">=2.10", gcc: "==11.*", standard: c++17}

# gcc 4 passed a std::function's arguments by value, and later ones pass them by reference. For a
# TensorFlow that it compiled, a copy of this header is changed back, or a shape function crashes.
for_gcc_4:
  bits/std_function.h:
    "_M_invoke(const _Any_data& __functor, _ArgTypes&&... __args)": "_M_invoke(const _Any_data& __functor, _ArgTypes... __args)"
    "(*)(const _Any_data&, _ArgTypes&&...)": "(*)(const _Any_data&, _ArgTypes...)"

# The last of release 3, which still reads old projects. It starts on glibc 2.12.
cmake:
  file: cmake-3.31.10-py3-none-manylinux_2_12_x86_64.manylinux2010_x86_64.whl
  sha256: 3c17bb24dba15f8ecc3fd706afe04264410ef88796f4115c119327c961d5dc57
  size: 26mb
  inside: cmake/data
  pypi: true

# Packages that are compiled against TensorFlow. Others are found out when their build imports it.
against_tensorflow:
  horovod:
    # Without the first, it leaves TensorFlow out in silence if that part fails to compile.
    env: {HOROVOD_WITH_TENSORFLOW: 1, HOROVOD_WITHOUT_PYTORCH: 1, HOROVOD_WITHOUT_MXNET: 1}
    with_mpi: {HOROVOD_WITH_MPI: 1}
    without_mpi: {HOROVOD_WITHOUT_MPI: 1, HOROVOD_WITH_GLOO: 1}
    module: horovod.tensorflow

# The names that sites give their MPI modules, in lower case, the preferred one first.
mpi_modules: [openmpi, "mpi/openmpi*", mpich, "mpi/mpich*", mvapich2, impi, intel-mpi, mpi]

# Libraries that the audit passes over, since their packages import and run without them.
never_loaded:
  # A debugger injects it into another process. debugpy, which ipykernel needs, and pydevd have it.
  - "*pydevd_attach_to_process/*"
