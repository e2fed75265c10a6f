schema: 1
# What is left when nothing above fits.
signatures:
  - id: op-library-missing
    rank: likely
    says: [NotFoundError * cannot open shared object]
    unless: [warning]
    cause: The op's library was never compiled, or was compiled against another TensorFlow.
    fix: tfsherpa build-op --source FILE --to FILE.so
    check: ldd FILE.so
    samples: ["NotFoundError: /p/tf_ops/sampling_so.so: cannot open shared object file: No such file or directory"]

  - id: tensorflow-loaded-twice
    rank: likely
    says: ["{Duplicated gradient for|Duplicate registration of device factory|Multiple OpKernel registrations match}"]
    cause: One process holds two copies of TensorFlow's code, or of one op.
    fix: |
      Link each part only once, and keep one TensorFlow package: python -m pip list | grep -i tensorflow
    samples: ["F function.cc:1329] Check failed: GetOpGradFactory()->insert({op, func}).second Duplicated gradient for MapAccumulate"]

  - id: library-missing
    rank: likely
    says: ["{ImportError|OSError|while loading shared libraries|UnsatisfiedLinkError} * cannot open shared object"]
    unless: [warning]
    also:
      - rank: symptom
        says: [cannot open shared object file]
        unless:
          - warning
          - dlerror
          - cannot be preloaded
          - ignored
          - dso_loader
          - caused by
          - NCCL
          - mca_base_component_repository_open
          - libibverbs
          - libcuda
          - libcudart
    cause: The shared library that the line names is not on the library path.
    fix: |
      Load the modules that the program was built with, or add the library's folder:
      export LD_LIBRARY_PATH=/path/to/lib:$LD_LIBRARY_PATH
      If it is Bazel that runs it: bazel build --action_env=LD_LIBRARY_PATH ...
    samples:
      - "python: error while loading shared libraries: libpython3.6m.so.1.0: cannot open shared object file"
      - "Original error was: libopenblas.so.0: cannot open shared object file: No such file or directory"
      - "error while loading shared libraries: libpython3.5m.so.1.0: cannot open shared object file"

  - id: binary-mismatch
    rank: likely
    says:
      - "{ImportError|NotFoundError|OSError|symbol lookup error} * undefined symbol"
      - relocation error * not defined in file
      - so undefined symbol
    unless: [warning, UserWarning, caused by, dlerror]
    also:
      - rank: symptom
        says: [undefined symbol]
        unless: [warning, UserWarning, caused by, dlerror, ld.lld]
    cause: >-
      A library was built against another version of TensorFlow or of a library that it loads, or
      with another C++ ABI.
    fix: |
      If it is your own op, compile it against this TensorFlow:
      tfsherpa build-op --source FILE --to FILE.so
    check: ldd FILE    # shows which copies it loads
    samples:
      - "NotFoundError: ./zero_out.so: undefined symbol: _ZN10tensorflow8internal21CheckOpMessageBuilder9NewStringEv"
      - "python: relocation error: /e/a.so: symbol f, version A_2 not defined in file liba.so.1 with link time reference"
      - "RuntimeError: zero_out.so: undefined symbol: _ZN10tensorflow10DEVICE_CPUE"
      - "undefined symbol: _ZN10tensorflow7functor4Fill"

  - id: bazel-rejects-tree
    stages: [build]
    not_when: [our-step]
    rank: symptom
    says:
      - "ERROR * {BUILD|BUILD.bazel|bzl|WORKSPACE} * {in * rule * attribute|in * attribute of * rule|syntax error|is not visible from target|is referenced before assignment|has been removed|is deprecated|crosses boundary of subpackage}"
      - "{Error evaluating WORKSPACE file|contains an error and its package is in error|ERROR Analysis of target * failed|ERROR error loading package}"
      - ERROR * no such target * not declared in package
    if_log_lacks:
      - Error downloading
      - Error cloning
      - "{cuda_configure|rocm_configure|python_configure|cc_configure}.bzl"
      - An error occurred during the fetch
    cause: >-
      Bazel rejects the build files before it compiles anything. In an unchanged release that is
      most often the wrong version of Bazel.
    fix: |
      Compare `bazel version` with the tree's .bazelversion or configure.py, or stage the right one:
      tfsherpa bootstrap --tf VERSION
    samples:
      - "ERROR: /tf/BUILD:138:12: in deps attribute of cc_library rule //a:b: '//a:c' is misplaced here"
      - "ERROR: Analysis of target '//a:b' failed; build aborted"
      - "ERROR: /tf/a/BUILD:9:1: no such target '//a:b': target 'b' not declared in package 'a'"

  - id: gcc-does-not-fit
    not_when: [our-step]
    rank: symptom
    says:
      - "{include c++|external com_google_absl|external eigen_archive|external llvm-project|external boringssl|external XNNPACK} * {h|hpp|cc|cpp|c|tcc} error"
    unless: [warning, note]
    cause: >-
      Library code that is known to compile does not. Most often this gcc, or this nvcc, is too old
      or too new for the release.
    fix: |
      Use a gcc of the release's own time (module avail gcc). This picks one:
      tfsherpa build-tf --tf VERSION
    samples: ["external/com_google_absl/absl/types/optional.h:99:7: error: no matching constructor"]

  - id: header-missing
    rank: symptom
    says: ["fatal error * {h|hpp|inc} {No such file or directory|file not found}"]
    if_log_lacks: [necessary bits to build these, Successfully installed]
    cause: The compiler cannot find the header that the line names.
    fix: |
      Load the module of the library that has it, or name its folder:
      export CPATH=/path/to/include:$CPATH    # for Bazel, add --action_env=CPATH
    samples: ["a.cc:3:10: fatal error: zlib.h: No such file or directory"]

  - id: code-for-another-release
    rank: symptom
    says: ["AttributeError module tensorflow * no attribute", "cannot import name * from tensorflow"]
    also:
      # Python 2, and 3 before 3.7, do not name the module.
      - rank: symptom
        says: ["AttributeError module object has no attribute", ImportError cannot import name]
        if_log_has: [tf, ^ from tensorflow.python import]
    cause: The program, or a package such as Keras, was written for another release of TensorFlow.
    fix: |
      Take the packages of the program's own day: tfsherpa install -r FOLDER --as-of DATE
    check: python -m pip check
    samples: ["AttributeError: module 'tensorflow._api.v1.compat.v2.compat' has no attribute 'v1'"]

  - id: python-package-missing
    rank: symptom
    says: ["{ImportError|ModuleNotFoundError} No module named"]
    unless: [warning]
    cause: The Python that ran this lacks the package that the line names.
    fix: python -m pip install [[missing|PACKAGE]]    # with that same Python
    samples: ["ModuleNotFoundError: No module named 'keras_preprocessing'"]
