schema: 1
# Python.
signatures:
  - id: python-packages-mixed
    rank: root
    when: [foreign-packages]
    says:
      - "^ {ImportError|ModuleNotFoundError|AttributeError|SystemError|SyntaxError}"
      - "{NotFoundError|OSError} * undefined symbol"
      - "{Descriptors cannot * created directly|size changed may indicate|Unable to convert function return value|unexpected keyword argument|module compiled against}"
      - "{already registered|AlreadyExistsError|Duplicate registration}"
    # These have nothing to do with where Python finds its packages.
    unless: ["{GLIBC_|GLIBCXX_|CXXABI_} not found", cannot open shared object, object has no attribute]
    cause: >-
      Packages of two Pythons are mixed: the traceback passes through [[roots|two site-packages
      folders]]. One comes from ~/.local, from PYTHONPATH or from a module.
    fix: |
      unset PYTHONPATH; export PYTHONNOUSERSITE=1
      For a container: apptainer exec --cleanenv --env PYTHONNOUSERSITE=1 IMAGE COMMAND
    check: python -m site
    samples:
      - |
        File "/env/lib/python3.9/site-packages/tensorflow/__init__.py", line 41, in <module>
        File "/apps/lib/python3.6/site-packages/numpy/core/__init__.py", line 48, in <module>
        ImportError: Importing the numpy C-extensions failed.

  - id: add-on-for-another-release
    rank: root
    when: [prebuilt-add-on]
    says: ["{NotFoundError|ImportError|OSError} * {undefined symbol|libtensorflow_framework.so cannot open shared object}"]
    unless: [warning, UserWarning, caused by]
    cause: The package [[add_on_name|that the line names]] was compiled for another release of TensorFlow.
    fix: |
      Install the release of it that was made for yours:
      pip install '[[add_on|PACKAGE==VERSION]]'
    check: python -m pip list | grep -i -e tensorflow -e horovod
    samples:
      - "NotFoundError: /e/lib/python3.8/site-packages/tensorflow_addons/custom_ops/_ops.so: undefined symbol: _ZN10tensorflow8OpKernelD2Ev"

  - id: add-on-refuses-release
    says:
      - This version of TensorFlow Probability requires TensorFlow version
      - Invalid name Addons * Did you use CamelCase
    cause: An add-on was made for a later release of TensorFlow than this one.
    fix: |
      This picks a TensorFlow and an add-on that fit each other: tfsherpa install --pip PACKAGE
    samples: ["InvalidArgumentError: Invalid name: Addons>Gelu (Did you use CamelCase?)"]

  - id: horovod-not-built
    says:
      - Extension horovod.tensorflow has not been built
      - Extension horovod.tensorflow * not found
      - Horovod has not been built with * TensorFlow
    if_log_lacks: [horovod.torch mpi_ops]
    cause: Horovod was compiled without its TensorFlow part, often before TensorFlow was installed.
    fix: |
      HOROVOD_WITH_TENSORFLOW=1 pip install --force-reinstall --no-deps --no-cache-dir --no-build-isolation horovod
      Or, with a compiler that fits: tfsherpa add --pip horovod
    samples: ["ImportError: Extension horovod.tensorflow has not been built: /e/mpi_lib.so not found"]

  - id: horovod-does-not-compile
    not_when: [our-step]
    rank: likely
    says: ["{Failed building wheel for|Building wheel for|install for} horovod * error", Failed building wheel for horovod]
    cause: Horovod did not compile. It needs CMake, MPI or Gloo, and a gcc that suits the installed TensorFlow.
    fix: |
      This brings them: tfsherpa add --pip horovod
    samples: ["ERROR: Failed building wheel for horovod"]

  - id: h5py-too-new
    says: [AttributeError str object has no attribute decode]
    if_log_has: ["{hdf5_format.py|load_weights_from_hdf5_group|load_weights_from_hdf5_group_by_name|load_model_from_hdf5|keras engine saving.py|original_keras_version|model_config.decode}"]
    cause: Keras before TensorFlow 2.5 cannot read a model with h5py 3.
    fix: pip install 'h5py<3'
    samples: ["File \"keras/saving/hdf5_format.py\", line 160\nAttributeError: 'str' object has no attribute 'decode'"]

  - id: numpy-1.20
    says: [Cannot convert a symbolic * to a numpy array]
    if_log_has: ["{strided_slice|recurrent.py}"]
    cause: TensorFlow before 2.6 fails in recurrent layers with numpy 1.20 or later.
    fix: pip install 'numpy<1.20'
    samples: ["NotImplementedError: Cannot convert a symbolic Tensor (gru/strided_slice:0) to a numpy array."]

  - id: tensorflow-gpu-stub
    rank: root
    says: [The tensorflow-gpu package has been removed]
    also:
      - rank: root
        says: ["{setup.py egg_info did not run|metadata-generation-failed|setup.py egg_info failed}"]
        if_log_has: ["{Downloading|cached} tensorflow-gpu-2.12.0.tar.gz"]
    cause: tensorflow-gpu 2.12 is an empty package that always fails. Since 2.1, tensorflow itself uses GPUs.
    fix: |
      Ask for tensorflow in its place. This reads it so, wherever your project names it:
      tfsherpa install -r requirements.txt
    samples: ['The "tensorflow-gpu" package has been removed!']

  - id: pkg-resources-missing
    says: [No module named pkg_resources]
    cause: setuptools is missing, or is a release that no longer has pkg_resources.
    fix: pip install 'setuptools<81'
    samples: ["ModuleNotFoundError: No module named 'pkg_resources'"]

  - id: tensorboard-missing
    says: ["{No module named tensorboard $|TBNotInstalledError|TensorBoard is not installed}"]
    cause: TensorBoard is missing. From 2.21 on, TensorFlow does not bring it.
    fix: |
      pip install -c <(pip list --format=freeze) '[[tensorboard|tensorboard]]'    # changes no other package
    samples: ["TBNotInstalledError: TensorBoard is not installed, missing implementation for tf.summary.scalar"]

  - id: conda-sees-no-gpu
    says: ["{nothing provides __cuda|__cuda which is missing on the system|__cuda * which is missing on the system}"]
    cause: conda takes GPU packages only where it finds a driver, and a login node has none.
    fix: |
      Name the CUDA that the GPU nodes' driver runs, and repeat the command:
      export CONDA_OVERRIDE_CUDA=[[cuda|12.0]]
    samples: ["└─ __cuda, which is missing on the system."]

  - id: file-from-another-platform
    says:
      - "{No matching distribution found for|satisfies the requirement} {pywin32|pypiwin32|pywinpty|tensorflow-intel|tensorflow-macos|tensorflow-metal|appnope|pyobjc|windows-curses|mkl-fft|mkl-random|mkl-service|anaconda-client|conda $|pkg-resources}"
      - No such file or directory * {feedstock_root|conda-bld|croot|tmp/build|ci} * work
    also:
      - says: ["^ {vc|vs_runtime|wincertstore|pywin|m2w|appnope|libcxx|ucrt|win_inet_pton|vc_runtime|python.app}"]
        if_log_has: ["{ResolvePackageNotFound|PackagesNotFoundError}"]
    cause: The dependency file was exported on another system, and names that system's packages and builds.
    fix: |
      This leaves out what cannot apply here, and says so: tfsherpa install -r FILE
    samples:
      - "ERROR: No matching distribution found for pywin32==227"
      - "ResolvePackageNotFound:\n  - vc==14.1=h0510ff6_4"

  - id: conda-package-not-found
    rank: likely
    says: ["{PackagesNotFoundError|ResolvePackageNotFound|PackageNotFoundError * missing in current}"]
    cause: >-
      conda's channels have no such package, version or build for this platform. A file that names
      builds was often exported long ago, or on another system.
    fix: |
      Add -c conda-forge, or take the packages from the Python index: tfsherpa install -r FILE
    check: conda search -c conda-forge PACKAGE
    samples: ["PackagesNotFoundError: The following packages are not available from current channels:"]

  - id: protobuf-too-new
    says:
      - Descriptors cannot {not be|be} created directly
      - generated code is out of date and must be regenerated
      - MessageFactory object has no attribute GetPrototype
      - protobuf requires Python * but the running Python is
      - google._upb._message has no attribute
      - "{FieldDescriptor|RepeatedCompositeContainer|SymbolDatabase} object has no attribute {label|GetPrototype|_values}"
      - unexpected keyword argument including_default_value_fields
    cause: The protobuf package is too new for this TensorFlow, whose wheel set no upper bound on it.
    fix: pip install '[[protobuf|protobuf<3.21]]'
    samples:
      - "TypeError: Descriptors cannot be created directly."
      - "AttributeError: 'SymbolDatabase' object has no attribute 'GetPrototype'"
      - "TypeError: MessageToJson() got an unexpected keyword argument 'including_default_value_fields'"

  - id: protobuf-mismatch
    says:
      - cannot import name {builder|runtime_version|symbol_database|_message|descriptor} from google.protobuf
      - unexpected keyword argument {serialized_options|syntax}
      - has no attribute _internal_create_key
      - No module named google.protobuf
      - "{This program requires|This program was compiled against} version * Protocol Buffer"
      - generated by {an older|a newer} version of protoc
      - "{incompatible|mismatched} Protobuf Gencode/Runtime"
      - Couldn't build proto file into descriptor pool
      - "{module|DescriptorPool|google.protobuf.descriptor_pool} * has no attribute {MessageMeta|AddSerializedFile|Default $|RegisterServiceDescriptor}"
      - cannot import name * from google.protobuf
      - "cannot import name {symbol_database|descriptor_pb2|any_pb2|descriptor $|_message $}"
      - "No module named {protobuf $|google $}"
      - "__init__ got an unexpected keyword argument {file|serialized_pb|create_key}"
      - "{File already exists in database|Invalid proto descriptor for file|protobuf.runtime_version.VersionError|generated by * version of protoc which is|incompatible with your Protocol Buffer headers|Protobuf C++ gencode is built with an incompatible version}"
      - "libprotobuf.so * {undefined symbol|cannot open shared object}"
      - google/protobuf/pyext * undefined symbol
    unless: [UserWarning]
    cause: The installed protobuf is missing, too old, or not the one that generated TensorFlow's code.
    fix: |
      pip install --upgrade protobuf "tensorflow==$(pip show tensorflow | sed -n 's/^Version: //p')"
      Or start afresh with versions that fit: tfsherpa install
    samples:
      - "ImportError: cannot import name 'builder' from 'google.protobuf.internal'"
      - "AttributeError: 'module' object has no attribute 'MessageMeta'"
      - "ImportError: cannot import name 'well_known_types' from 'google.protobuf.internal'"
      - "ImportError: cannot import name symbol_database"
      - "ImportError: No module named 'google'"
      - "TypeError: __init__() got an unexpected keyword argument 'file'"
      - "[libprotobuf ERROR descriptor_database.cc:58] File already exists in database: a.proto"
      - "ImportError: libprotobuf.so.23: cannot open shared object file"

  - id: numpy-mismatch
    says:
      - compiled using NumPy * cannot be run in
      - module compiled against {API|ABI} version
      - numpy.{core|_core}.{multiarray|umath|_multiarray_umath} failed to import
      - _ARRAY_API not found
      - "ValueError numpy.{dtype|ndarray|ufunc} {size changed|has the wrong size}"
      - module numpy has no attribute
      - "AttributeError * was removed in the NumPy"
      - No module named numpy.{_core|core._multiarray_umath}
      - Unable to convert function return value to a Python type * handle
      - no match for call to * PyUFuncGenericFunction
      - PyArray_Descr * has no member named
      - cannot import name * from numpy
      - "No module named numpy.{typing|exceptions|dtypes|random.bit_generator|testing.decorators}"
      - "{compiled against NumPy C-API version|Object arrays cannot be loaded when allow_pickle|Unable to avoid copy while creating an array|numpy._DTypeMeta object is not subscriptable}"
      - "no matching function for call to * {BinaryUFunc|CompareUFunc|UnaryUFunc}"
      - "no match for call to * {Bfloat16|Initialize} * lambda"
    cause: The installed numpy is newer or older than the one that this TensorFlow was built for.
    fix: |
      pip install '[[numpy|numpy<2]]'
      TensorFlow takes numpy before 2 up to its release 2.17, and before 1.24 up to 2.5.
    check: python -m pip check
    samples:
      - "A module that was compiled using NumPy 1.x cannot be run in\nNumPy 2.0.1 as it may crash."
      - "AttributeError: module 'numpy' has no attribute 'object'."
      - "ImportError: cannot import name '_validate_lengths' from 'numpy.lib.arraypad'"
      - "ModuleNotFoundError: No module named 'numpy.exceptions'"
      - "RuntimeError: module was compiled against NumPy C-API version 0x10"
      - "bfloat16.cc:637:77: error: no matching function for call to '(const char [6], BinaryUFunc)'"
      - "bfloat16.cc:637:77: error: no match for call to '(tensorflow::{anonymous}::Initialize()::<lambda(const char*)>)'"

  - id: keras-mismatch
    says:
      - No module named {keras._tf_keras|keras.api|keras.src|keras.engine|keras.__internal__|tf_keras|tensorflow.keras|tensorflow.compat.v2.keras}
      - cannot import name * from {keras|tensorflow.keras|tensorflow.python.keras}
      - cannot import name dtensor
      - Another metric with the same name already exists
      - "{Keras cannot be imported|Keras requires TensorFlow|is not supported with Keras}"
      - "module {keras|keras.backend|keras.utils|keras.engine|keras.utils.generic_utils|keras.optimizers|tensorflow.python.keras} * has no attribute"
      - "module tensorflow.{compat|_api|python} * has no attribute {__internal__|tf2|dispatch|register_load_context_function|register_clear_session_function|_TensorLike|DistributedDatasetInterface}"
      - "{currently installed version of Keras is Keras|is not available with Keras|No module named tensorflow.python.keras}"
      - Symbol * is already exposed as
    cause: The installed Keras does not match this TensorFlow.
    fix: |
      pip install '[[keras|keras==VERSION]]'
      Up to 2.15, Keras has TensorFlow's own version number. For Keras 2 code on a later release:
      pip install tf-keras; export TF_USE_LEGACY_KERAS=1
    samples:
      - "ModuleNotFoundError: No module named 'keras._tf_keras'"
      - "AttributeError: module 'keras.utils.generic_utils' has no attribute 'populate_dict_with_module_objects'"
      - "AttributeError: module 'tensorflow.compat.v2.__internal__' has no attribute 'register_load_context_function'"
      - "AttributeError: `dense` is not available with Keras 3."

  - id: keras-3-on-several-workers
    rank: root
    says: ["Attempt to convert a value PerReplica", "Invalid dtype PerReplica"]
    cause: Keras 3's fit does not work under MultiWorkerMirroredStrategy.
    fix: |
      Add Keras 2, which `submit` then gives to the workers: tfsherpa add tf-keras
    samples: ["ValueError: Attempt to convert a value (PerReplica:{"]

  - id: keras-2-code
    says:
      - A KerasTensor cannot be used as input to a TensorFlow function
      - File format not supported * Keras 3 only supports
      - keras.optimizers.legacy is not supported in Keras
      - must end in {.weights.h5|.keras}
      - Argument s not recognized {lr|decay}
    cause: The program or the saved model is for Keras 2. From 2.16 on, TensorFlow brings Keras 3.
    fix: |
      pip install tf-keras; export TF_USE_LEGACY_KERAS=1
      Code that imports keras by that name needs an older release: tfsherpa install --tf 2.15
    samples: ["ValueError: A KerasTensor cannot be used as input to a TensorFlow function."]

  - id: model-from-another-release
    rank: likely
    says:
      - NodeDef mentions attr * not in Op
      - Op type not registered * in binary running on
      - Layer * expected variables but received variables during loading
      - "{Error when deserializing class|Could not deserialize class|bad marshal data}"
      - Unrecognized keyword arguments * {batch_shape|batch_input_shape|time_major|ragged}
    cause: >-
      The model was saved by another release of TensorFlow, Keras or Python, or has an op or a layer
      from a package that is not imported.
    fix: |
      Import that package first, or load it with the release that saved it: tfsherpa install --tf VERSION
    samples: ["ValueError: NodeDef mentions attr 'Truncate' not in Op<name=Cast; signature=x:SrcT -> y:DstT>"]

  - id: tensorflow-1-code
    says:
      - No module named tensorflow.contrib
      - module tensorflow has no attribute {Session|placeholder|contrib|ConfigProto|get_default_graph|reset_default_graph|set_random_seed|app|gfile|logging|get_variable|variable_scope|GraphDef|InteractiveSession|global_variables_initializer|random_normal|flags}
      - "module {tensorflow|tensorflow._api.v2.train} has no attribute {AdamOptimizer|GradientDescentOptimizer|Saver|GPUOptions|truncated_normal|random_uniform|layers|log|to_float|py_func|enable_eager_execution|get_default_session|python_io|FixedLenFeature|assign|div|disable_v2_behavior}"
      - "{placeholder is not compatible with eager execution|No module named tensorflow.examples}"
      - Could not build a TypeSpec for KerasTensor
    cause: The program was written for TensorFlow 1, and this is TensorFlow 2.
    fix: |
      tfsherpa install --tf 1.15    # or use tf.compat.v1
    samples:
      - "AttributeError: module 'tensorflow' has no attribute 'Session'"
      - "AttributeError: module 'tensorflow._api.v2.train' has no attribute 'AdamOptimizer'"
      - "RuntimeError: tf.placeholder() is not compatible with eager execution."

  - id: wheel-for-another-python
    says:
      - not a supported wheel on this platform
      - "{wheel|path dependency} is incompatible with the current platform"
      - undefined symbol {_Py_ZeroStruct|PyCObject_Type|PyString_Type|PyInt_Type|PyClass_Type|PyBytes_AsString|_PyThreadState_UncheckedGet|PyCMethod_New}
      - dynamic module does not define * function
      - Python version mismatch * compiled for
      - requires a different Python
      - "undefined symbol PyUnicodeUCS{2|4}_{FromString|AsUTF8String|FromStringAndSize|DecodeUTF8|AsEncodedString|FromUnicode|AsASCIIString|FromEncodedObject|FromFormat|Compare|AsUnicode|Decode}"
      - "undefined symbol {PyUnicode_FromString|PyUnicode_AsUTF8|PyUnicode_AsUTF8String|PyFPE_jbuf|PySlice_Unpack|PySlice_AdjustIndices|PyThread_tss_set|PyThread_tss_create|PyModule_Create|PyInstanceMethod_Type|PyFrame_GetBack|_PyGen_Send|_Py_FalseStruct|PyString_FromString}"
      - "{bad magic number in|is not a valid wheel filename|Invalid wheel filename}"
    cause: >-
      The wheel is for another Python version, ABI (cp27m or cp27mu) or platform than this one, or
      pip is too old to know its manylinux tag.
    fix: |
      Upgrade pip, and take the wheel whose tags it lists:
      python -m pip install --upgrade pip && python -m pip debug --verbose
      Or get a matching Python with it: tfsherpa install
    samples:
      - "ERROR: tensorflow-2.4.0-cp38-cp38-manylinux2010_x86_64.whl is not a supported wheel on this platform."
      - "ImportError: /e/_tf.so: undefined symbol: PyUnicodeUCS2_FromEncodedObject"
      - "ImportError: /e/_tf.so: undefined symbol: PySlice_Unpack"
      - "ERROR: tf.whl is not a valid wheel filename."

  - id: setup-py-cannot-fetch
    says: [No local packages or * download links found for]
    cause: setup.py fetches requirements with easy_install, which cannot use most wheels.
    fix: python -m pip install .    # in the folder with setup.py
    samples: ["No local packages or working download links found for tensorflow>=2.2"]

  - id: pip-too-old
    says:
      - No such file or directory * pip * build/setup.py
      - pip/util.py line in is_prerelease
      - "{no such option|unrecognized arguments} {--only-binary|--no-cache-dir|--prefer-binary|--use-feature|--no-build-isolation}"
      - sys.stderr.write f ERROR exc
      - No distributions at all found for {tensorflow|tensorflow-gpu}
    cause: This pip is too old to install a wheel.
    fix: python -m pip install --user --upgrade pip
    samples:
      - "IOError: [Errno 2] No such file or directory: '/tmp/pip-x1-build/setup.py'"
      - "no such option: --only-binary"
      - "sys.stderr.write(f\"ERROR: {exc}\")"

  - id: versions-conflict
    not_when: [our-step]
    rank: likely
    says:
      - "{ResolutionImpossible|have conflicting dependencies|UnsatisfiableError|LibMambaUnsatisfiableError|Could not solve for environment specs|No solution found when resolving|ContextualVersionConflict|pkg_resources.VersionConflict}"
    also:
      - rank: symptom
        says:
          - "{tensorflow|tensorboard} * {requires|has requirement} * {but you have|but you'll have}"
        if_log_lacks: [Successfully installed]
      - rank: likely
        says:
          - "{Found conflicts Looking for incompatible packages|Encountered problems while solving|excluded by strict repo priority}"
        if_log_lacks: [Executing transaction]
    cause: No set of package versions meets all the pins together with this Python and this system.
    fix: |
      Use a fresh environment, pin only TensorFlow, and add the rest after it: tfsherpa install
    samples:
      - "ERROR: ResolutionImpossible"
      - "tensorflow 2.4.1 requires numpy~=1.19.2, but you have numpy 1.24.0 which is incompatible."
      - "Found conflicts! Looking for incompatible packages."

  - id: system-python
    says:
      - "{externally-managed-environment|It is a distutils installed project|Can not perform a --user install|Cannot remove entries from nonexistent file}"
    cause: pip may not change this Python's packages, which belong to the system or to conda.
    fix: |
      Install into an environment of your own: tfsherpa install --prefix DIR
    samples: ["ERROR: Cannot uninstall 'wrapt'. It is a distutils installed project"]

  - id: dependency-version
    says:
      - "cannot import name * from {typing_extensions|markupsafe|jinja2|werkzeug|absl|six|ml_dtypes|tensorflow_estimator}"
      - "module {gast|ml_dtypes|h5py|wrapt|absl|flatbuffers|six} * has no attribute"
      - Headers are * library is
    cause: >-
      A package that TensorFlow depends on is installed in a version that does not fit, often from
      ~/.local or from a module's PYTHONPATH.
    fix: |
      export PYTHONNOUSERSITE=1; unset PYTHONPATH; python -m pip check
      Or start afresh with versions that fit: tfsherpa install
    samples:
      - "ImportError: cannot import name 'TypeAliasType' from 'typing_extensions'"
      - "AttributeError: module 'ml_dtypes' has no attribute 'float8_e4m3b11'"
      - "HDF5 library version mismatched: Headers are 1.10.4, library is 1.10.5"

  - id: no-wheel
    not_when: [our-step, conda]
    rank: likely
    says:
      - No matching distribution found
      - Could not find {a version that satisfies|any downloads that satisfy}
      - has no wheels with a matching
      - doesn't have a source distribution or wheel for the current platform
      - "{No distributions at all found|No distributions matching the version}"
    cause: >-
      There is no wheel of that package for this Python version and this glibc together. On glibc
      2.12 the last TensorFlow wheel is 2.8.4, for Python 3.10 at most.
    fix: |
      Use an older Python, such as 3.9, with a new pip and --only-binary :all:, or a private glibc.
      This finds the combination: tfsherpa install
    samples:
      - "ERROR: No matching distribution found for tensorflow==2.15"

  - id: python-headers-missing
    says:
      - "{Python.h|pyconfig.h|arrayobject.h} {No such file|file not found}"
      - Python Configuration Error
      - Problem getting {python|numpy} include path
      - local_config_python python_include Genrules without outputs
      - "{Invalid python path|Invalid python library path|Cannot find python in PATH|Unable to find python * PYTHON_BIN_PATH|PYTHON_BIN_PATH environment variable is not set|Is numpy installed|Is distutils installed}"
      - "{numpy/ndarraytypes|numpy/npy_common|numpy/ufuncobject|patchlevel}.h {No such file|file not found}"
    also:
      - rank: symptom
        says:
          - "{no such package|fetch of repository} {local_config_python|local_execution_config_python}"
    cause: The Python that the build uses is missing, or has no development headers or no numpy.
    fix: |
      Use a Python that has them, with numpy installed, and configure again:
      tfsherpa bootstrap
    samples:
      - "wrap.cc:149:21: fatal error: Python.h: No such file or directory"
      - "Invalid python path: /sw/py/bin/python cannot be found."
      - "a.h:5:10: fatal error: numpy/ufuncobject.h: No such file or directory"
      - "ERROR: An error occurred during the fetch of repository 'local_config_python':"

  - id: dependency-compiled
    not_when: [our-step]
    rank: likely
    says:
      - "{metadata-generation-failed|Unknown compiler}"
      - "{Failed building wheel for|Could not build wheels for|Failed to build installable wheels}"
      - Failed to build {numpy|h5py|grpcio|scipy|ml_dtypes|ml-dtypes|optree|wrapt|dm-tree|pandas}
      - NumPy requires GCC
      - setup.py egg_info failed
      - "{Getting requirements to build wheel|Preparing metadata|Building wheel for|Running setup.py install for} * {did not run successfully|finished with status error}"
      - "{can't find Rust compiler|Unable to load dependency HDF5|hdf5.h No such file}"
    cause: >-
      pip chose a version of a dependency that has no wheel for this glibc or Python, and could not
      compile it from source.
    fix: |
      Have it take the newest versions that do have wheels:
      pip install --upgrade pip && pip install --only-binary :all: tensorflow
    samples:
      - "error: metadata-generation-failed"
      - "Getting requirements to build wheel did not run successfully."
      - "error: Unable to load dependency HDF5, make sure HDF5 is installed properly"

  - id: python-environment-mixed
    says:
      - No module named {encodings|site $}
      - Could not find platform independent libraries
      - "{init_fs_encoding|Py_Initialize} * {failed|Unable}"
      - SRE module mismatch
      - module enum has no attribute IntFlag
      - "{No module named _sysconfigdata|No module named _sysconfigdata_m|No module named _sysconfigdata__linux_x86_64-linux-gnu|No module named _sysconfigdata_x86_64_conda_linux_gnu|No module named _sysconfigdata_x86_64_conda_cos6_linux_gnu|Failed to import the site module|failed to get the Python codec|cannot import name MAXREPEAT|This package should not be accessible on Python}"
    cause: PYTHONHOME or PYTHONPATH, often from a module, points at another Python's library.
    fix: unset PYTHONHOME PYTHONPATH; export PYTHONNOUSERSITE=1
    samples:
      - "ModuleNotFoundError: No module named 'encodings'"
      - "Failed to import the site module"

  - id: python-built-incomplete
    says:
      - "No module named {_ctypes|_bz2|_lzma|_sqlite3|zlib|_hashlib|_curses}"
      - "{can't decompress data zlib not available|Compression requires the missing zlib module}"
    unless: [warning, UserWarning, skipped]
    cause: >-
      This Python was compiled without a library (libffi, zlib, bzip2, xz or SQLite) that it needs.
    fix: |
      Use a complete Python, such as the one that this stages: tfsherpa install
    samples:
      - "ModuleNotFoundError: No module named '_ctypes'"
      - "zipimport.ZipImportError: can't decompress data; zlib not available"

  - id: python-too-new
    says:
      - "No module named {distutils|imp}"
      - "module collections has no attribute {Mapping|MutableMapping|Iterable|Callable|Sequence}"
      - module inspect has no attribute getargspec
      - "{Could not find requirements_lock.txt file matching|Specified python version * not supported}"
      - "{module pkgutil has no attribute ImpImporter|cannot import name * from collections $}"
      - "{invalid conversion from const char to char * PyUnicode_AsUTF8|cannot convert * nullptr_t to Py_ssize_t}"
      - "def {TFE_ContextOptionsSetAsync|TFE_ContextSetAsyncForThread} * async"
    cause: This Python is newer than the release supports.
    fix: |
      Use the release with a Python of its own time: tfsherpa install --tf VERSION
    samples:
      - "ModuleNotFoundError: No module named 'imp'"
      - "Error in fail: Could not find requirements_lock.txt file matching specified Python version."
      - "ImportError: cannot import name 'Mapping' from 'collections'"
      - "a.cc:634:1: error: cannot convert 'std::nullptr_t' to 'Py_ssize_t' {aka 'long int'} in initialization"
      - "def TFE_ContextOptionsSetAsync(arg1, async):"

  - id: python-too-old
    rank: likely
    says:
      - "{future feature annotations is not defined|type object is not subscriptable|unsupported operand type s for type and}"
      - "{RuntimeError|ERROR} Python {version|} {required|or later is required}"
      - "{This script does not work on Python|No module named dataclasses|No module named importlib.metadata}"
    cause: This Python is too old for the package or the script.
    fix: |
      Load a newer one (module avail python), or get one that fits: tfsherpa install
    samples:
      - "SyntaxError: future feature annotations is not defined"
      - "RuntimeError: Python version >= 3.9 required."
      - "ERROR: This script does not work on Python 2.7"

  - id: source-directory
    rank: likely
    says:
      - No module named {core.framework|tensorflow.core.framework}
      - cannot import name pywrap_tensorflow
      - Could not import tensorflow. Do not import tensorflow from its source directory
    also:
      - rank: likely
        says: ["No module named {_pywrap_tensorflow|_pywrap_tensorflow_internal|pywrap_tensorflow_internal|tensorflow.python}"]
        if_log_has: [File tensorflow/python]
    cause: Python was started in TensorFlow's source directory, which shadows the installed package.
    fix: |
      Change directory, out of the source tree:
      cd ~ && python -c 'import tensorflow'
    samples: ["  File \"tensorflow/python/__init__.py\", line 13, in <module>\nImportError: No module named core.framework.graph_pb2"]

  - id: tensorflow-install-damaged
    rank: likely
    says:
      - "{module tensorflow|module object} has no attribute {__version__|constant|Variable} $"
      - "cannot import name * from tensorflow.{python|core|compat}"
      - "No module named {tensorflow.python|tensorflow_core|tensorflow.tsl|tensorflow.compiler}"
    if_log_lacks: [File tensorflow/python]
    also:
      - when: [own-library-lacks-symbol]
        says: ["{ImportError|NotFoundError} * undefined symbol"]
    cause: >-
      The files of two TensorFlow installations are mixed, some are missing, or the code is written
      for another release. A file or folder named tensorflow in the working folder does the same.
    fix: |
      python -c 'import tensorflow; print(tensorflow.__path__)'    # shows which one is found
      Install into a fresh environment: tfsherpa install --prefix DIR
    samples:
      - "AttributeError: module 'tensorflow' has no attribute '__version__'"
      - "ImportError: cannot import name 'abs' from 'tensorflow.python.ops'"
      - "ModuleNotFoundError: No module named 'tensorflow.python.platform'"
      - "NotFoundError: /e/lib/python3.6/site-packages/tensorflow/core/kernels/libtfkernel_sobol_op.so: undefined symbol: _ZN10tensorflow8OpKernel11TraceString"

  - id: tensorflow-not-installed
    rank: likely
    says: [No module named tensorflow $]
    cause: This Python has no TensorFlow; the environment that has it is not active here.
    fix: |
      tfsherpa run -- python SCRIPT    # after tfsherpa install
    samples: ["ModuleNotFoundError: No module named 'tensorflow'"]
