schema: 1
# Known failures. docs/troubleshooting.md says how to write one.
# Of two signatures that fit one line equally, the earlier in this file wins.
complete: true

harmless:
  # TensorRT, TPUs, the profiler and MPI transports are optional.
  - "{libnvinfer|libnvinfer_plugin|libcupti} * dlerror"
  - TF-TRT Warning
  - Unable to initialize backend {tpu|tpu_driver|rocm}
  - "{Could not find|Cannot dlopen some} TensorRT"
  - Unable to register * factory
  - Output base * is on NFS
  - ignoring http_proxy in environment
  - "{could not open file to read|successful} NUMA node"
  - ran out of memory trying to allocate * not a failure
  # Questions that configure scripts ask of the system, and source code quoted in a message.
  - ^ checking {for|whether|if}
  - ^ {Performing Test|Looking for}
  - ^ {raise|throw|printf|fprintf|assert}
  - ^ {LOG|VLOG} {ERROR|FATAL|WARNING|INFO}
  - ^ return errors
  # Warnings whose words belong to a failure, after which the work goes on.
  - cannot be preloaded * ignored
  - "{RuntimeWarning|FutureWarning|DeprecationWarning}"

retried:
  - Download from * failed
  - "{Retrying|retry in|Will retry|trying again}"
  - Retry total
  - Could not fetch URL * skipping
  - Error {reading from|writing to} the remote cache
  - WARNING * remote cache
  # TensorFlow looks for Google Cloud's credentials wherever it runs.
  - All attempts to get a Google authentication bearer token failed
  - The transmission of request * has been stuck
  # Our own note on one of a file's origins.
  - ^ {http|https|PyPI}

gave_up:
  - An error occurred during the fetch of repository
  - Error {downloading|in download_and_extract|in download}
  - No matching distribution
  - Could not {find a version|find any downloads|install packages|download}
  - Giving up
# These repositories fetch nothing: they look at the machine.
gave_up_unless:
  - "{local_config_cuda|local_config_cc|local_config_python|local_config_rocm|local_config_nccl|local_config_tensorrt|local_execution_config_python|local_config_git}"

signatures:
  # ---- C and C++ runtimes, the loader, the kernel and the CPU

  - id: mixed-glibc
    says:
      - GLIBC_PRIVATE
      - undefined symbol {_dl_starting_up|_dl_catch_error_ptr|_dl_catch_error|_dl_fatal_printf|_dl_audit_symbind_alt|__tunable_get_val|__nptl_change_stack_perm|__libc_pthread_init}
      - __vdso_time invalid mode for dlopen
      - Inconsistency detected by ld.so
      - ELF file OS ABI invalid
      - libc.so * cannot allocate TLS data structures
      - cannot allocate TLS data structures for initial thread
      - ld-linux * version GLIBC_ not found * required by * libc.so
      - "undefined symbol {_dl_find_dso_for_object|_dl_signal_error|_dl_exception_create|_dl_make_stack_executable|_rtld_global_ro|__libc_early_init|__libc_dlopen_mode|__libc_vfork|h_errno|_dl_readonly_area}"
      - "{libpthread|libdl|librt|libm|libutil|libresolv}.so * relocation error * libc.so"
      - "{libc|libm|libpthread}.so unexpected {reloc|PLT reloc} type"
    unless: ["{FUNC|OBJECT|Name|UND} * GLIBC_PRIVATE", "^ {libc|ld} * GLIBC_PRIVATE $"]
    also:
      - rank: likely
        says: ["{Segmentation fault|stack smashing detected}"]
        if_log_has: ["{LD_LIBRARY_PATH|LD_PRELOAD} * {glibc|libc6|libc.so|my_libc_env}"]
        # LSF's own folder has glibc in its name.
        if_log_lacks: [linux-glibc-x86_64]
    cause: >-
      The loader (ld-linux) of one glibc is running with the libraries of another, usually because
      a second glibc is on LD_LIBRARY_PATH or LD_PRELOAD.
    fix: |
      unset LD_LIBRARY_PATH LD_PRELOAD    # and take that glibc out of ~/.bashrc
      A newer glibc needs its own loader, patched into the interpreter:
      tfsherpa install --route private-glibc
    samples:
      - "ls: relocation error: /u/glibc/lib/libc.so.6: symbol _dl_find_dso_for_object, version GLIBC_PRIVATE not defined in file ld-linux-x86-64.so.2 with link time reference"
      - "python: error while loading shared libraries: __vdso_time: invalid mode for dlopen(): Invalid argument"
      - "sh: symbol lookup error: /u/glibc/lib/libc.so.6: undefined symbol: _dl_signal_error"
      - "/u/lib/libpthread.so.0: relocation error: symbol __res_nclose is not in libc.so.6"
      - "ls: error while loading shared libraries: /u/lib/libc.so.6: unexpected reloc type 0x25"
      - "$ export LD_LIBRARY_PATH=/u/glibc-2.17/lib\n$ ls\nSegmentation fault (core dumped)"

  - id: container-host-libraries
    says: [".singularity.d/libs * version {GLIBC_|GLIBCXX_} not found", "version GLIBC_ not found required by .singularity.d/libs"]
    unless: [fakeroot, faked, libfakeroot]
    cause: >-
      A library that --nv or --rocm binds in from the host needs a newer glibc than the container's.
    fix: |
      Use an image as new as the host's system:
      tfsherpa container --image docker://tensorflow/tensorflow:latest-gpu
    samples:
      - "ImportError: /lib/x86_64-linux-gnu/libc.so.6: version `GLIBC_2.34' not found (required by /.singularity.d/libs/libGLX.so.0)"

  - id: container-fakeroot
    says:
      - error while starting the faked daemon
      - "{faked|libfakeroot|fakeroot} * not found"
      - version GLIBC_ not found * {faked|libfakeroot}
    unless: ["INFO * fakeroot command not found"]
    cause: The host's fakeroot command cannot run inside this container image.
    fix: apptainer build --ignore-fakeroot-command IMAGE.sif IMAGE.def
    samples: ["fakeroot: error while starting the `faked' daemon."]

  - id: glibc-too-old
    says:
      - version GLIBC_ not {found|defined}
      - GLIBC_ not found
      - GLIBC_ABI_DT_RELR not found
      - "{requires|Requires|needs} libc.so GLIBC_"
      - libc.so GLIBC_ * is needed by
      - Installer requires GLIBC
      - nothing provides __glibc
      - __glibc * {missing on the system|not available}
      - undefined symbol {secure_getenv|__cxa_thread_atexit_impl|aligned_alloc|getauxval|getrandom|memfd_create|__fdelt_chk}
      - "undefined symbol {fcntl64|reallocarray|explicit_bzero|getentropy|__isoc23_strtol|__isoc23_sscanf|__libc_single_threaded|copy_file_range|gettid|statx|__poll_chk|sendmmsg|setns}"
      - "error * {requires|require} glibc * {or later|or newer|or higher|but|found}"
      - "error * {glibc|glibc version} {is too old|too old}"
      - "{feature|requires} * __glibc"
      - "unsupported version * of {Verneed|Verdef} record"
    cause: The binary was built for a newer glibc (the C library) than this machine has.
    fix: |
      Do not put another glibc on LD_LIBRARY_PATH. This picks an older wheel, a private glibc,
      a container or a build from source, whichever works here:
      tfsherpa install
      For Bazel and the other build tools: tfsherpa bootstrap
    samples:
      - "ImportError: /lib64/libm.so.6: version `GLIBC_2.23' not found (required by /e/libtensorflow_framework.so.1)"
      - "java: symbol memcpy, version GLIBC_2.14 not defined in file libc.so.6 with link time reference"
      - "ImportError: /e/cygrpc.so: undefined symbol: getentropy"
      - "error: this build requires glibc 2.17 or newer"
      - "ERROR: glibc 2.12 is too old"
      - "- tensorflow=2.15 requires __glibc >=2.17,<3.0.a0"
      - "- feature:/linux-64::__glibc==2.12=0"
      - "app: /e/libtf.so: unsupported version 0 of Verneed record"

  - id: libstdcxx-too-old
    says:
      - "{GLIBCXX_|CXXABI_|CXXABI_TM_} not {found|defined}"
      - version {GCC_|GOMP_|OMP_|GFORTRAN_} not {found|defined}
      - undefined symbol {_ZSt28__throw_bad_array_new_lengthv|_ZSt24__throw_out_of_range_fmtPKcz|__cxa_throw_bad_array_new_length|__cxa_init_primary_exception}
      - "libstdc++.so {GLIBCXX_|CXXABI_} * is needed by"
      - "Requires libstdc++.so {GLIBCXX_|CXXABI_}"
      - "undefined symbol {_ZNSt15__exception_ptr13exception_ptr9_M_addrefEv|_ZNSt15__exception_ptr13exception_ptr10_M_releaseEv|_ZdlPvm|_ZdaPvm|_ZNSt8ios_base4InitC1Ev|_ZSt21ios_base_library_initv|_ZNSt3_V215system_categoryEv|_ZNSt6thread6_StateD2Ev|_ZTINSt6thread6_StateE|_ZNSt18condition_variable4waitERSt11unique_lockISt5mutexE|_ZNKSt8__detail20_Prime_rehash_policy11_M_next_bktEm|GOMP_parallel}"
      - "undefined symbol {_ZNSt7__cxx1119basic_ostringstreamIcSt11char_traitsIcESaIcEEC1Ev|_ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEC1Ev|_ZTVNSt7__cxx1115basic_stringbufIcSt11char_traitsIcESaIcEEE|_ZTTNSt7__cxx1119basic_ostringstreamIcSt11char_traitsIcESaIcEEE}"
    cause: >-
      The libstdc++ (or other gcc runtime) that gets loaded is older than the gcc that built this
      binary. The line names that copy: the system's, or a conda environment's that shadows yours.
    fix: |
      Put the newer gcc's runtime first (module load gcc):
      export LD_LIBRARY_PATH="$(dirname "$(g++ -print-file-name=libstdc++.so.6)"):$LD_LIBRARY_PATH"
      In a conda environment: conda install -c conda-forge libstdcxx-ng libgcc
      If it is a prebuilt Bazel, get or compile one that runs here: tfsherpa bootstrap
      If Bazel built it (bazel-out/...): --host_linkopt=-Wl,-rpath,/path/to/gcc/lib64
    samples:
      - "bazel: /usr/lib64/libstdc++.so.6: version `GLIBCXX_3.4.20' not found (required by bazel)"
      - "ImportError: /c/lib/libstdc++.so.6: version `CXXABI_1.3.11' not found"
      - "libstdc++.so.6(GLIBCXX_3.4.21)(64bit) is needed by bazel-4.2.1"
      - "Requires: libstdc++.so.6(CXXABI_1.3.8)(64bit)"
      - "ImportError: /e/_tf.so: undefined symbol: _ZdlPvm"
      - "ImportError: /e/a.so: undefined symbol: _ZNSt7__cxx1118basic_stringstreamIcSt11char_traitsIcESaIcEEC1Ev"
      - "bazel-out/host/bin/protoc: /usr/lib64/libstdc++.so.6: version `GLIBCXX_3.4.18' not found"

  - id: library-shadowed
    says:
      - "version {ZLIB_|OPENSSL_|XZ_|LIBFFI_BASE_|LIBFFI_CLOSURE_|NCURSES_TINFO_|NCURSESW_|CURL_OPENSSL_|LIBXML_|EVP_} not {found|defined}"
      - "version OPENSSL_1_1_{0|1|1b|1c|1d|1e} not {found|defined}"
      - "undefined symbol {EVP_KDF_ctrl|EVP_md2|ffi_type_pointer|rl_trim_arg_from_keyseq|sqlite3_deserialize|XML_SetHashSalt}"
      - OpenSSL version mismatch
    unless: [warning]
    cause: >-
      The wrong copy of a common library (zlib, OpenSSL, libffi) is loaded. A module or a conda
      environment on LD_LIBRARY_PATH shadows the system's, or the other way round.
    fix: |
      See which copies it loads with `ldd FILE`, and try it without the overrides:
      env -u LD_LIBRARY_PATH -u LD_PRELOAD COMMAND
    samples:
      - "ImportError: /lib64/libz.so.1: version `ZLIB_1.2.9' not found (required by /c/lib/libpng16.so.16)"
      - "git: symbol EVP_KDF_ctrl version OPENSSL_1_1_1b not defined in file libcrypto.so.1.1"
      - "ssh: symbol lookup error: /lib64/libk5crypto.so.3: undefined symbol: EVP_KDF_ctrl"
      - "OpenSSL version mismatch. Built against 1010107f, you have 30000020"

  - id: loader-missing
    says: ["{ld-linux|ld-lsb|ld} * bad ELF interpreter", cannot execute required file not found]
    cause: >-
      The program names a loader or an interpreter that this machine lacks. It is a 32-bit binary,
      or was installed for another system or folder.
    fix: |
      See which with `file PROGRAM`, and install it afresh here. For the build tools:
      tfsherpa bootstrap
    samples:
      - "bash: ./java: /lib/ld-linux.so.2: bad ELF interpreter: No such file or directory"
      - "bash: ./bazel: cannot execute: required file not found"

  - id: kernel-too-old
    says:
      - kernel too old
      - kernel is too old
      - FATAL cannot determine kernel version
      - ELF file ABI version invalid
      - "{nothing provides|requires} __linux"
    cause: >-
      This program's glibc, often a container's, refuses the old Linux kernel here. From glibc
      2.26 on it needs kernel 3.2.
    fix: |
      Use an image with an older base, such as Ubuntu 16.04 or CentOS 7, or a private glibc 2.17:
      tfsherpa plan
    samples:
      - "FATAL: kernel too old"
      - "python: error while loading shared libraries: libc.so.6: ELF file ABI version invalid"
      - "nothing provides __linux >=3.10 needed by sysroot_linux-64-2.17"

  - id: kernel-lacks-call
    rank: likely
    says:
      - "{getrandom|getentropy|memfd_create|prctl|statx|renameat|clone|unshare|setns|prlimit|epoll_create|eventfd|pipe|accept|copy_file_range|sem_open} * {Function not implemented|ENOSYS}"
      - PR_SET_CHILD_SUBREAPER * Invalid argument
      - process-wrapper * prctl Invalid argument
      - "{PR_SET_NO_NEW_PRIVS|NO_NEW_PRIVS|no new privileges} * {Invalid argument|not supported}"
    unless: [flock, lockf, fcntl, lock, F_SETLK, warning]
    cause: The program makes a system call that this node's old Linux kernel does not have.
    fix: |
      Use a node with a newer kernel (uname -r), or tools and an image made for this one:
      tfsherpa plan
    samples:
      - "getrandom() failed: Function not implemented"
      - "process-wrapper-legacy.cc:58: \"prctl(PR_SET_CHILD_SUBREAPER)\": Invalid argument"
      - "src/main/tools/process-wrapper-legacy.cc:58: \"prctl\": Invalid argument"
      - "ERROR  : Could not set PR_SET_NO_NEW_PRIVS: Invalid argument"

  - id: cpu-instructions
    says:
      - Illegal {instruction|hardware instruction}
      - compiled to use * instructions * aren't available
      - "{signal|with|by|received} SIGILL"
      - Signals.SIGILL
      - SIGILL * at pc
      - trap invalid opcode
      - CPU does not support {x86|AVX|AVX2}
      - CPU ISA level is lower than required
      - built {with|using} * {baseline optimizations|AVX instructions} * {doesn't|not} support
      - "compiled to use * instructions * {are not|not} available"
      - compiled with * enabled but * not available on this processor
      - verify that both the operating system and the processor support
      - "{Caught|received|exited on|died with|died from|due to|terminated with|fatal} signal 4"
      - "{traps|kernel} * invalid opcode ip"
      - "{Instruction non permise|Ung\u00fcltiger Maschinenbefehl|Istruzione non consentita}"
      - "{ILL_ILLOPN|ILL_ILLOPC}"
    unless: [CUDA_ERROR_ILLEGAL_INSTRUCTION, an illegal instruction was encountered]
    also:
      - rank: likely
        says: ["{exit|exit code|exit status|exited with|exited with code|status|rc} 132", "by signal 4"]
    cause: >-
      The binary uses CPU instructions that this node lacks. Official wheels need AVX from 1.6 on,
      and a build with -march=native runs only on CPUs like the builder's.
    fix: |
      Build for any x86-64 CPU, or pick a newer node (grep -c avx /proc/cpuinfo):
      tfsherpa build-tf
      The last wheel without AVX: pip install tensorflow==1.5
    samples:
      - "run.sh: line 7: 4242 Illegal instruction     python train.py"
      - "F cpu_feature_guard.cc:37] The TensorFlow library was compiled to use AVX2 instructions, but these aren't available on your machine."
      - "srun: error: n12: task 0: Exited with exit code 132"
      - "F guard.cc:38] The library was compiled to use FMA instructions, but these are not available on your machine."
      - "FATAL ERROR: This binary was compiled with avx2 enabled, but this feature is not available on this processor"
      - "Please verify that both the operating system and the processor support Intel(R) AVX2 instructions."
      - "mpirun: rank 0 on node n1 exited on signal 4"
      - "Caught signal 4 (illegal operand)"
      - "kernel: traps: python[71] invalid opcode ip:7f3a sp:7ffc error:0"
      - "Instruction non permise (core dumped)"
      - "siginfo: si_signo: 4, si_code: 2 (ILL_ILLOPN)"

  - id: wrong-architecture
    says:
      - Exec format error
      - cannot execute binary file
      - wrong ELF class
      - image's architecture * could not run on the host
      - "{File in wrong format|ELF file data encoding not|ELF load command alignment not page-aligned|ELF load command address/offset not}"
    unless: [cannot be preloaded, execve, slurm_script]
    also:
      - rank: likely
        says:
          - "ImportError * {_pywrap_tensorflow|_pywrap_tensorflow_internal}.so cannot open shared object"
    cause: The file is not a program or library for this kind of processor.
    fix: |
      Compare `file FILE` with `uname -m`, and fetch the build for this architecture.
    samples:
      - "bash: ./bazel: cannot execute binary file: Exec format error"
      - "libtensorflow.so: error adding symbols: File in wrong format"
      - "ImportError: /e/tensorflow/python/_pywrap_tensorflow.so: cannot open shared object file"

  - id: static-tls
    says: [cannot allocate memory in static TLS block, cannot load any more object with static TLS]
    cause: An old glibc has run out of static TLS slots for libraries that are loaded late.
    fix: |
      Import tensorflow before other packages, or load the library that the line names first:
      export LD_PRELOAD=/path/to/libgomp.so.1
    samples: ["ImportError: dlopen: cannot load any more object with static TLS"]

  - id: executable-stack
    says: [cannot enable executable stack as shared object requires]
    cause: >-
      The library asks for an executable stack, which glibc 2.41 and later, or SELinux, refuses.
    fix: |
      patchelf --clear-execstack LIBRARY    # needs patchelf 0.18; or execstack -c LIBRARY
    samples:
      - "ImportError: libtensorflow_cc.so.2: cannot enable executable stack as shared object requires: Invalid argument"

  - id: openmp-twice
    says:
      - "Initializing {libiomp5|libomp} * already initialized"
      - MKL_THREADING_LAYER INTEL is incompatible with
    cause: Two OpenMP runtimes are loaded into one process, usually Intel's by MKL and another.
    fix: |
      export MKL_THREADING_LAYER=GNU    # and unload the Intel compiler's modules
    samples:
      - "OMP: Error #15: Initializing libiomp5.so, but found libomp.so already initialized."
      - "Error: mkl-service + Intel(R) MKL: MKL_THREADING_LAYER=INTEL is incompatible with libgomp.so.1 library."

  - id: noexec-folder
    says: [failed to map segment from shared object, is mounted noexec]
    unless: [Cannot allocate memory]
    cause: The library lies on a file system mounted noexec, or `ulimit -v` leaves no room for it.
    fix: |
      mkdir -p "$HOME/tmp" && export TMPDIR="$HOME/tmp"    # and check ulimit -v
    samples: ["libunix.so: failed to map segment from shared object: Operation not permitted"]

  # ---- Binutils, the compiler and linking

  - id: not-position-independent
    says: ["{recompile with|recompile using} {-fPIC|-fPIE}"]
    unless: [warning]
    cause: A static library or object on the link line was compiled without -fPIC.
    fix: |
      Link the shared form of the library that the line names, or build it again:
      CFLAGS=-fPIC CXXFLAGS=-fPIC ./configure    # for Python, add --enable-shared
    samples:
      - "ld: libz.a(crc32.o): relocation R_X86_64_32 against `.rodata' can not be used when making a shared object; recompile with -fPIC"

  - id: old-linker
    says:
      - "{ld|ld.gold|ld.bfd} * {unrecognized|unknown} option"
      - unrecognized option -plugin
      - fuse-linker-plugin * {not supported|not found}
      - unrecognized relocation
      - "{unsupported reloc|invalid relocation type|unknown relocation type}"
      - unable to initialize decompress status for section
      - BFD * internal error
      - unknown type * section .relr.dyn
      - plugin needed to handle lto object
      - "{ld|ld.gold|ld.bfd} * {unknown -z option|unrecognised emulation mode|invalid option|bad -rpath option|use the --help option}"
      - "{ld|ld.gold|ld.bfd} * {unexpected reloc|unsupported symbol binding|unsupported ELF|unsupported relocation|unsupported section type}"
      - "{ld.gold|gold|ld} * internal error in"
      - BFD * assertion fail
      - unable to get decompressed section
      - "ld * {unresolvable R_X86_64_NONE relocation|TLS transition from}"
      - "{error loading plugin|could not load plugin library}"
      - "{ar|nm|strip|objcopy} {invalid option|illegal option|unrecognized option}"
    also:
      - rank: likely
        says:
          - "{ld|final link failed} * {Nonrepresentable section on output|could not read symbols Bad value}"
        unless: [warning]
      - rank: symptom
        says:
          - "{file not recognized File format not recognized|could not read symbols File format not recognized|Dwarf Error found dwarf version}"
        unless: [warning]
    cause: >-
      The linker (ld, from binutils) is older than the compiler or the objects. Bazel's toolchain
      often forces /usr/bin/ld, even beside a newer gcc.
    fix: |
      Use a newer binutils (module load binutils) with --linkopt=-B"$(dirname "$(command -v ld)")".
      For '-plugin', this is enough: --linkopt=-fno-use-linker-plugin --host_linkopt=-fno-use-linker-plugin
      tfsherpa build-tf does both.
    samples:
      - "/usr/bin/ld: unrecognized option '-plugin'"
      - "/usr/bin/ld: crti.o: unrecognized relocation (0x2a) in section `.init'"
      - "/usr/bin/ld.gold: -z notext: unknown -z option"
      - "/usr/bin/ld.gold: error: a.o: unexpected reloc 42 in object file"
      - "/usr/bin/ld.gold: internal error in write_sections, at reloc.cc:791"
      - "/usr/bin/ld: BFD version 2.20.51 assertion fail elf64-x86-64.c:3366"
      - "ld: a.o: unable to get decompressed section .debug_info"
      - "/usr/bin/ld: a.o: TLS transition from R_X86_64_TLSGD to R_X86_64_GOTTPOFF failed"
      - "/usr/bin/ld: liblto_plugin.so: error loading plugin"
      - "/usr/bin/ar: illegal option -- D"
      - "/usr/bin/ld: final link failed: Nonrepresentable section on output"
      - "a.o: file not recognized: File format not recognized"

  - id: old-assembler
    says:
      - no such instruction
      - suffix or operands invalid
      - Error {unknown pseudo-op|bad register name|operand type mismatch|operand size mismatch|unsupported instruction|junk at end of line|invalid instruction suffix}
      - Error unknown * {architecture|.loc sub-directive}
      - s Error * is not supported on
      - "as {unrecognized|invalid} option"
      - Error expecting string instruction after rep
      - "Error {unknown mnemonic|invalid operands for|unknown vector operation|unsupported masking|unsupported broadcast|number of operands mismatch|ambiguous operand size|unrecognized symbol type|unknown opcode|unrecognized opcode}"
      - "Error {selected processor does not support|invalid character * in mnemonic|junk * after register|junk * after expression}"
      - "Error {file number less than one|unaligned opcodes detected|unknown or unsupported * relocation}"
      - "{Fatal error|Error} invalid -march option"
      - "error * {assembler|binutils|version of as} {is too old|too old|does not support}"
    also:
      - rank: symptom
        says: ["{s|standard input} {Error|Fatal error}"]
        if_log_has: [Assembler messages]
    cause: >-
      The assembler (as, from binutils) is too old for the instructions that the compiler emits,
      such as AVX2 or AVX-512.
    fix: |
      Put a newer binutils first on PATH: 2.22 for AVX2, 2.25 for AVX-512, 2.36 for AVX-VNNI.
      module load binutils
      Or get a gcc with binutils to match: tfsherpa bootstrap
    samples:
      - "/tmp/ccX.s:811: Error: no such instruction: `vfmadd312ps %ymm0,%ymm1,%ymm2'"
      - "as: unrecognized option '--gdwarf-5'"
      - "a.s:9: Error: unrecognized symbol type \"gnu_unique_object\""
      - "/tmp/cc1.s:77: Error: junk `{%k1}' after register"
      - "a.s:3: Error: selected processor does not support `sdot v0.4s'"
      - "a.s:5: Error: file number less than one"
      - "Fatal error: invalid -march= option: `znver3'"
      - "error: your assembler does not support AVX2"
      - "a.s: Assembler messages:\na.s:4: Error: register type mismatch for `vpdpbssd'"

  - id: binutils-not-found
    says:
      - "{trying to exec|cannot execute} {as|ld|ar|collect2}"
      - collect2 * cannot find ld
      - invalid linker name in argument
      - execvp * {usr bin ar|usr bin ld|usr bin as} * No such file
      - "execvp * {ar|ld|nm|strip|objcopy|dwp} No such file"
      - "Cannot run program * {ar|ld|strip|objcopy} in directory"
      - "{ar|ld|ranlib|objcopy|objdump|readelf} command not found"
      - "{unable to execute command Executable|Executable} {ld|ld.lld|as} doesn't exist"
    cause: >-
      gcc cannot find the assembler (as) or the linker. Bazel and its CUDA wrapper cut PATH down
      to gcc's folder, and binutils lives elsewhere.
    fix: |
      Point the wrapper's PREFIX_DIR, or gcc, at the assembler's folder:
      --copt=-B"$(dirname "$(command -v as)")" --action_env=PATH
      tfsherpa build-tf patches the wrapper to keep PATH.
    samples:
      - "gcc: fatal error: cannot execute 'as': execvp: No such file or directory"
      - "collect2: fatal error: cannot find 'ld'"
      - "process-wrapper-legacy.cc:80: \"execvp(/tmp/wrappers/ar, ...)\": No such file or directory"
      - "Cannot run program \"/sw/gcc/bin/ar\" (in directory \"/o\"): error=2, No such file or directory"
      - "/bin/sh: ar: command not found"
      - "clang: error: unable to execute command: Executable \"ld.lld\" doesn't exist!"

  - id: compiler-incomplete
    says:
      - "{trying to exec|cannot execute} {cc1plus|cc1}"
      - "{cc1plus|cc1} error while loading shared libraries"
      - "{libmpfr|libmpc|libisl|libgmp|libcloog-isl|libopcodes|libbfd}.so cannot open shared object"
      - "{cannot execute|trying to exec} {lto1|lto-wrapper}"
      - "{liblto_plugin.so not found|installation problem cannot exec}"
    unless: [Resource temporarily unavailable, Argument list too long, Cannot allocate memory]
    cause: >-
      gcc cannot start its own cc1plus or cc1: g++ is not installed beside it, or Bazel has cleared
      the PATH and LD_LIBRARY_PATH that this gcc needs.
    fix: |
      Name the real gcc, and give Bazel its libraries:
      export GCC_HOST_COMPILER_PATH="$(readlink -f "$(command -v gcc)")"
      bazel build --action_env=LD_LIBRARY_PATH --host_action_env=LD_LIBRARY_PATH ...
      Or let tfsherpa build-tf choose the compiler.
    samples:
      - "gcc: error trying to exec 'cc1plus': execvp: No such file or directory"
      - "/sw/gcc/libexec/cc1: error while loading shared libraries: libmpfr.so.4: cannot open shared object file"
      - "as: error while loading shared libraries: libopcodes-2.30.so: cannot open shared object file"
      - "gcc: fatal error: cannot execute 'lto1': execvp: No such file or directory"
      - "gcc: installation problem, cannot exec `cc1plus': No such file or directory"

  - id: c-library-files-missing
    says:
      - "{cannot find|cannot open} {crt1|crti|crtn|Scrt1|crtbegin|crtbeginS|crtendS}.o"
      - "error {stdio|stdlib|features|stddef|stdarg|limits|assert|math|string|stdint|errno|unistd|pthread|ctype|sys/cdefs|sys/types|gnu/stubs|bits/c++config|linux/limits|linux/errno|asm/errno|bits/libc-header-start}.h {No such file|file not found}"
      - "fatal error {cstddef|cstdint|cstdlib|cstring|cstdio|cassert|cmath|algorithm|string|vector|iostream|atomic|memory|type_traits|utility|limits|new|array} {No such file|file not found}"
      - no include path in which to search for
    unless: [warning]
    cause: >-
      The compiler cannot find the C or C++ library's own headers or start files. This node lacks
      the development packages, as compute nodes often do, or CPATH or a flag upsets the search.
    fix: |
      unset CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH
      Build on a node that has /usr/include/stdio.h, or stage a compiler with its own headers:
      tfsherpa bootstrap
    samples:
      - "/usr/bin/ld: cannot find crt1.o: No such file or directory"
      - "cstdlib:75:15: fatal error: stdlib.h: No such file or directory"
      - "a.h:20:10: fatal error: 'cstddef' file not found"
      - "limits.h:34:26: error: no include path in which to search for limits.h"

  - id: compiler-does-not-work
    rank: likely
    says:
      - "{C|C++} compiler cannot create executables"
      - no acceptable C compiler found
      - "{is not able to compile a simple test program|No CMAKE_CXX_COMPILER could be found|No CMAKE_C_COMPILER could be found}"
      - "{Cannot find gcc or CC|Invalid gcc path|Invalid clang path|Invalid CLANG_COMPILER_PATH|Invalid CLANG_CUDA_COMPILER_PATH}"
      - "{unable to execute|command|execvp} * {gcc|g++|clang|cc} {No such file|failed No such file}"
    also:
      - rank: symptom
        says: ["{no such package|fetch of repository} local_config_cc"]
    cause: There is no working C or C++ compiler on PATH, or where CC points.
    fix: |
      Load one (module avail gcc), export CC="$(command -v gcc)", and configure again. Or:
      tfsherpa bootstrap
    samples:
      - "configure: error: C compiler cannot create executables"
      - "configure: error: no acceptable C compiler found in $PATH"
      - "No CMAKE_CXX_COMPILER could be found."
      - "Auto-Configuration Error: Cannot find gcc or CC"
      - "error: command 'gcc' failed: No such file or directory"
      - "ERROR: An error occurred during the fetch of repository 'local_config_cc':"

  - id: compiler-cache
    says:
      - "ccache * {Failed to create|Could not find compiler|Could not determine home|Unable to determine home|Read-only file system|Permission denied}"
    cause: gcc here is a link to ccache, which cannot work inside Bazel's cleared environment.
    fix: |
      export CC=/usr/bin/gcc    # the real compiler; then bazel clean --expunge && ./configure
    samples:
      - "ccache: error: Failed to create temporary file for /h/.ccache/tmp/a: Read-only file system"

  - id: missing-librt
    says:
      - undefined {reference to|reference to symbol|symbol} {clock_gettime|clock_getres|clock_settime|clock_nanosleep|shm_open|shm_unlink|timer_create|timer_settime|aio_read}
      - librt.so * {DSO missing|could not read symbols}
      - is defined in DSO * librt.so
      - "undefined {reference to|reference to symbol|symbol} {timer_delete|timer_gettime|clock_getcpuclockid|mq_open|aio_write|aio_error|aio_suspend}"
    cause: >-
      librt is not on the link line. Before glibc 2.17, clock_gettime and its kin live there.
    fix: |
      Link with -lrt, host tools included:
      bazel build --linkopt=-lrt --host_linkopt=-lrt ...
      tfsherpa build-tf applies that.
    samples:
      - "ld: time.o: undefined reference to symbol 'clock_gettime@@GLIBC_2.2.5'"
      - "ImportError: _pywrap_tensorflow.so: undefined symbol: clock_gettime"
      - "a.o: undefined reference to `timer_delete'"

  - id: missing-libm
    says:
      - undefined {reference to|reference to symbol|symbol} {ceil|floor|pow|sqrt|log|exp|sin|cos|tan|tanh|round|lround|trunc|fmod|erf|rint|lrint|fmax|fmin|sincos|nextafter}{|f}
      - libm.so * {DSO missing|could not read symbols}
      - is defined in DSO * libm.so
      - "undefined {reference to|reference to symbol|symbol} {atan|acos|asin|sinh|cosh|expm1|log1p|logb|lgamma|tgamma|erfc|cbrt|hypot|llround|nearbyint|remainder|fma}{|f}"
      - "undefined {reference to|reference to symbol} {fesetround|fegetround|__pow_finite|__exp_finite|__log_finite}"
    cause: The maths library, libm, is not on the link line. The version of glibc is not at fault.
    fix: |
      Link with -lm, host tools such as protobuf's protoc included:
      bazel build --linkopt=-lm --host_linkopt=-lm ...
      tfsherpa build-tf applies that.
    samples:
      - "ld: hashtable.o: undefined reference to symbol 'floor@@GLIBC_2.2.5'"
      - "a.c:(.text+0x2d): undefined reference to `powf'"
      - "ld.lld: error: undefined symbol: lgammaf"
      - "a.o: undefined reference to symbol 'fesetround@@GLIBC_2.2.5'"

  - id: link-dependency-not-found
    says: [needed by * not found try using -rpath]
    if_log_has: [undefined reference to]
    cause: >-
      The linker cannot find a library, often CUDA's, that another library on the link line needs.
      Bazel has cleared the LD_LIBRARY_PATH that leads to it.
    fix: |
      export LD_LIBRARY_PATH=/path/to/cuda/lib64:$LD_LIBRARY_PATH
      bazel build --action_env=LD_LIBRARY_PATH --host_linkopt=-Wl,-rpath-link,/path/to/cuda/lib64 ...
    samples:
      - "ld: warning: libcublas.so.9.0, needed by libtensorflow_framework.so, not found (try using -rpath or -rpath-link)\nlibtensorflow_framework.so: undefined reference to `cublasSgemm_v2@libcublas.so.9.0'"

  - id: missing-link-library
    says:
      - undefined {reference to|reference to symbol} {pthread_create|pthread_join|pthread_once|pthread_key_create|pthread_getspecific|pthread_setspecific|pthread_atfork|pthread_mutexattr_init|pthread_rwlock_wrlock|pthread_rwlock_rdlock|sem_init|dlopen|dlsym|dlclose|dlerror|dladdr|openpty|forkpty}
      - "error undefined symbol {pthread_create|pthread_once|dlopen|dlsym|dladdr}"
      - "undefined {reference to|reference to symbol} {pthread_detach|pthread_sigmask|pthread_setname_np|pthread_mutex_trylock|pthread_condattr_setclock|pthread_attr_setstacksize|pthread_setaffinity_np|pthread_rwlock_init|pthread_key_delete|sem_wait|sem_post}"
      - "undefined {reference to|reference to symbol|symbol} {__atomic_load_|__atomic_store_|__atomic_fetch_add_|__atomic_compare_exchange_|__atomic_compare_exchange|libiconv|libiconv_open|backtrace}"
      - Enable multithreading to use std thread
    also:
      - rank: likely
        says:
          - DSO missing from command line
          - try adding it to the linker command line
          - "{ld|ld.gold|ld.bfd|ld.lld} {cannot find|error cannot find|error unable to find library}"
          - undefined reference to {__gxx_personality_v0|operator new|operator delete|std ios_base Init}
        unless: ["{libm|librt}.so"]
      - rank: likely
        says:
          - "undefined reference to {std|vtable for __cxxabiv1|typeinfo for std|__cxa_begin_catch|__cxa_guard_acquire|__cxa_allocate_exception|__cxa_pure_virtual}"
          - "undefined reference to {GOMP_parallel|omp_get_thread_num|omp_get_max_threads|omp_get_num_threads|omp_in_parallel|__kmpc_fork_call|inflate|deflate|gzopen|crc32}"
        unless:
          - __cxx11
          - cxx11
          - GLIBCXX_
          - CXXABI_
          - __throw_out_of_range_fmt
          - __throw_bad_array_new_length
          - _V2
          - _State
          - __exception_ptr
      - rank: symptom
        says:
          - "{undefined reference to|ld.lld error undefined symbol}"
          - "hidden symbol * {is referenced by DSO|isn't defined}"
        unless: [warning]
    cause: A library is missing from the link line, or the linker cannot find the one that is named.
    fix: |
      Add the library that has the symbol (-lpthread, -ldl, -lutil, -lstdc++), or its folder:
      bazel build --linkopt=-lpthread --linkopt=-ldl --linkopt=-L/path/to/lib ...
      Give --host_linkopt the same.
      __atomic_* needs -latomic. If all of std:: is missing: export BAZEL_LINKLIBS=-l%:libstdc++.a
    samples:
      - "ld: t.o: undefined reference to symbol 'pthread_create@@GLIBC_2.2.5'"
      - "/usr/bin/ld: cannot find -lz"
      - "ld.lld: error: undefined symbol: dlopen"
      - "a.o: undefined reference to `pthread_sigmask'"
      - "a.o: undefined reference to `__atomic_load_16'"
      - "what():  Enable multithreading to use std::thread: Operation not permitted"
      - "a.o: error: undefined reference to 'std::cerr'"
      - "a.o: undefined reference to `omp_get_max_threads'"
      - "a.o: undefined reference to `BZ2_bzRead'"
      - "ld: t: hidden symbol `pthread_atfork' in libpthread_nonshared.a is referenced by DSO"

  - id: binary-too-large
    says:
      - "{relocation truncated to fit|relocation overflow|PC-relative offset overflow}"
      - relocation * out of range * is not in
    cause: The library has outgrown the linker's 2 GB reach, with debug data or code for many GPUs.
    fix: |
      Build without -c dbg and -g, and for fewer GPUs:
      tfsherpa build-tf --cuda VERSION --capabilities 7.0
    samples:
      - "a.o:(.text+0x1c): relocation truncated to fit: R_X86_64_PC32 against `.bss'"
      - "ld.lld: error: a.o: relocation R_X86_64_PC32 out of range: 2147491234 is not in [-2147483648, 2147483647]"

  - id: cxx-abi-mismatch
    rank: likely
    says:
      - undefined reference to * {__cxx11|abi cxx11|GLIBCXX_|CXXABI_|__throw_out_of_range_fmt|__throw_bad_array_new_length}
      - "undefined reference to {__cxa_throw_bad_array_new_length|__cxa_init_primary_exception|operator delete void unsigned long|std _V2|std thread _State|std __exception_ptr}"
    cause: The objects were compiled for another C++ ABI or a newer libstdc++ than is being linked.
    fix: |
      Compile and link everything with one g++, and with TensorFlow's own _GLIBCXX_USE_CXX11_ABI:
      python -c 'import tensorflow as tf; print(*tf.sysconfig.get_compile_flags())'
    samples:
      - "op.o: undefined reference to `tensorflow::strings::StrCat[abi:cxx11](int)'"
      - "a.o: undefined reference to `__cxa_throw_bad_array_new_length'"

  - id: linked-for-newer-glibc
    rank: likely
    says:
      - undefined reference to * GLIBC_
      - "undefined reference to {secure_getenv|getauxval|aligned_alloc|getrandom|getentropy|memfd_create|fcntl64|__fdelt_chk|__libc_single_threaded|__isoc23_strtol|__cxa_thread_atexit_impl|reallocarray}"
    unless: [undefined reference to symbol]
    cause: A library on the link line was built for a newer glibc than the one being linked with.
    fix: |
      Use a build of that library for this system, or tools that all target its glibc:
      tfsherpa bootstrap
    samples:
      - "libcudnn.so: undefined reference to `memcpy@GLIBC_2.14'"
      - "a.o: undefined reference to `secure_getenv'"

  - id: undeclared-inclusion
    says:
      - undeclared inclusion
      - missing dependency declarations for the following files
      - absolute path inclusion * found in rule
      - include path * references a path outside of the execution root
    cause: >-
      Bazel does not know gcc's own header folders under the path at which it meets them: gcc lies
      under a symlink, or is not the one that was configured.
    fix: |
      export GCC_HOST_COMPILER_PATH="$(readlink -f "$(command -v gcc)")"
      bazel clean --expunge && ./configure
      In old releases, add them as cxx_builtin_include_directory in CROSSTOOL.
    samples:
      - "ERROR: BUILD:5:11: undeclared inclusion(s) in rule '@nasm//:nasm':"
      - "ERROR: BUILD:9:1: The include path '/sw/cuda/include' references a path outside of the execution root."

  - id: gcc-too-new-for-cuda
    says:
      - unsupported {GNU|clang} version
      - gcc versions later than * not supported
      - gcc * and up are not supported
      - greater than the maximum required version by CUDA
      - unsupported GCC version
      - "{nvcc|CUDA} * {Host compiler targets unsupported OS|unsupported host compiler|unsupported ICC configuration}"
    also:
      - rank: likely
        says:
          - "{avx512fintrin|avx512vlintrin|avx512bwintrin|avx512bf16intrin|avx512fp16intrin|avx2intrin|amxtileintrin|mwaitxintrin|xmmintrin|emmintrin}.h error {identifier|argument of type|expression must|invalid}"
          - "identifier {__float128|__ieee128|_Float128|_Float16|_Float64x|__builtin_is_constant_evaluated|__is_same|__builtin_addressof|__builtin_dynamic_object_size} is undefined"
          - "include c++ * {tuple|chrono|std_function.h} * {mismatched argument pack lengths|internal compiler error|body of constexpr function}"
    cause: This CUDA's nvcc does not accept so new a gcc as its host compiler.
    fix: |
      Load an older gcc (module avail gcc), and configure again:
      export GCC_HOST_COMPILER_PATH="$(readlink -f "$(command -v gcc)")"
      tfsherpa build-tf --cuda VERSION picks one that fits.
    samples:
      - "host_config.h:138:2: error: #error -- unsupported GNU version! gcc versions later than 8 are not supported!"
      - "nvcc fatal   : Host compiler targets unsupported OS."
      - "/g/include/avx512fintrin.h(9218): error: argument of type \"const void *\" is incompatible with parameter of type \"const float *\""
      - "type_traits(335): error: identifier \"__float128\" is undefined"
      - "/usr/include/c++/6/tuple:484:67: error: mismatched argument pack lengths while expanding"

  - id: flags-for-another-compiler
    says:
      - "unrecognized command line option {-Qunused-arguments|-fcolor-diagnostics|-Wthread-safety|-Wself-assign|--cuda-path|--cuda-gpu-arch|-Xcuda-fatbinary|--no-cuda-include-ptx|-stdlib|-fno-limit-debug-info|-xHost|-qopenmp}"
      - unknown argument -fno-canonical-system-headers
    unless: [warning, note]
    cause: >-
      The build was configured for one compiler, such as clang, and runs with another, such as gcc.
    fix: |
      For gcc, configure again without clang, and drop --config=cuda_clang:
      export CC="$(command -v gcc)" TF_NEED_CLANG=0 TF_CUDA_CLANG=0
      bazel clean --expunge && ./configure
    samples:
      - "gcc: error: unrecognized command-line option '-Qunused-arguments'"
      - "clang: error: unknown argument: '-fno-canonical-system-headers'"

  - id: gcc-too-old
    says:
      - unrecognized command line option
      - "{clang|clang++} error unknown argument"
      - bad value * for -{march|mtune} switch
      - requires compiler and library support for the ISO C
      - C++ versions less than * are not supported
      - "{requires|require} {GCC|at least GCC} * or {higher|newer|later}"
      - fatal error {string_view|optional|variant|filesystem|stdatomic.h|charconv} No such file
      - invalid value c++ in -std
      - A compiler with support for C++ language features is required
      - "{bad value|invalid argument|unknown value} * for -{march|mtune|mcpu}"
      - "{invalid feature modifier|unknown target CPU}"
      - "error * {requires|require|needs} {C++|at least C++|a C++} * {compiler|support|or later|or higher|enabled}"
      - "error * {only supports|requires|require} {GCC|gcc version|g++} * {and newer|or higher|or later|or newer|or greater|and above}"
      - "{GCC|compiler} version must be at least"
      - "error * {compiler|gcc|gcc version|version of gcc} is too old"
      - "{requires the language dialect|does not support the required C++|does not support C++} * {CXX|compiler|flags|enable}"
      - "fatal error {span|any|concepts|version|bit|compare|codecvt|shared_mutex|immintrin.h} {No such file|file not found}"
      - Value c++ is not defined for option std
    unless: [warning, note]
    also:
      - rank: likely
        says:
          - "error * {make_unique|string_view|optional|variant|enable_if_t|decay_t|conditional_t|index_sequence|is_trivially_copyable|is_trivially_copy_constructible|is_trivially_move_constructible|max_align_t|is_same_v|void_t|align|put_time|exchange|filesystem|invoke_result_t|remove_reference_t|isnan} {is not a member of std|in namespace std does not name}"
          - "error {nullptr|constexpr|thread_local|noexcept|static_assert|alignas} {was not declared|does not name a type}"
          - "only {allowed in|available with} {C99|-std}"
          - "{error|implicit declaration of function} {_mm512_loadu_si|_mm512_abs_ps|_mm512_reduce_add_ps|_mm512_set_epi|_mm256_set_m128i|_mm256_loadu2_m128|_mm_loadu_si|_mm_storeu_si|__m512|__m512i|__m512bh|__mmask|_cvtu32_mask|_Float16}"
          - "unknown type name {__m512|__m512i|__m512bh|__m512h|__mmask|_Float16|__bf16}"
          - sorry unimplemented
          - "{error|attribute} * target {avx512f|avx512bw|avx512vnni|sha} is unknown"
        unless: [warning, note]
    cause: The compiler is too old for the flags or the C++ standard that this release uses.
    fix: |
      Load a newer gcc (module avail gcc), export CC="$(command -v gcc)", and configure again.
      Or get one that fits: tfsherpa bootstrap
    samples:
      - "cc1plus: error: unrecognized command line option \"-std=c++11\""
      - "gcc: error: unrecognized command-line option '-mavx512fp16'"
      - "cc1: error: unknown value 'armv8.2-a+bf16' for -march"
      - "cc1: error: invalid feature modifier 'i8mm' in '-march=armv8.2-a+i8mm'"
      - "port.h:5:2: error: #error \"Protobuf requires at least C++14 support\""
      - "#error \"Protobuf only supports GCC 7.3 and newer.\""
      - "Host GCC version must be at least 7.1, your version is 4.8.5."
      - "#error \"Your compiler is too old\""
      - "Target \"absl\" requires the language dialect \"CXX17\", but CMake does not know the flags to enable it."
      - "a.cc:3:10: fatal error: shared_mutex: No such file or directory"
      - "nvcc fatal   : Value 'c++17' is not defined for option 'std'"
      - "a.cc:5:9: error: 'make_unique' is not a member of 'std'"
      - "a.h:9: error: 'nullptr' was not declared in this scope"
      - "a.c:7:3: error: 'for' loop initial declarations are only allowed in C99 mode"
      - "a.c:4:3: error: '_mm512_reduce_add_ps' was not declared in this scope"
      - "a.c:4:3: error: unknown type name '__m512bh'"
      - "a.cc:7:1: sorry, unimplemented: non-trivial designated initializers not supported"
      - "a.c:1:1: error: attribute(target(\"avx512f\")) is unknown"

  - id: gcc-too-new
    rank: likely
    says:
      - error * numeric_limits is not a member of std
      - error * {uint8_t|uintptr_t} {does not name a type|has not been declared|was not declared|in namespace std does not name}
      - "{ambiguating new declaration of|static declaration of} * gettid"
      - identifier {__builtin_ia32_mwaitx|__builtin_ia32_monitorx|_Float32} is undefined
      - parameter packs not expanded with
      - "error * {uint16_t|uint32_t|uint64_t|int64_t|int32_t|SIZE_MAX} {does not name a type|has not been declared|was not declared|in namespace std does not name|is not a member of std}"
      - "{is defined in header|did you forget to include} {cstdint|limits|stdexcept}"
      - "error * {runtime_error|function|out_of_range} {is not a member of std|in namespace std does not name}"
      - no matching function for call to max long int
      - "{conflicting types for|ambiguating new declaration of} gettid"
      - version script assignment of * symbol not defined
      - "error * {Wgnu-offsetof-extensions|Werror stringop-truncation|Werror stringop-overflow|Werror array-parameter|Werror class-memaccess|Werror implicit-fallthrough|Wdeprecated-non-prototype}"
    unless: [warning]
    also:
      - rank: symptom
        says: ["{all|some} warnings being treated as errors"]
    cause: The compiler or its C library is newer than these sources, or this nvcc, were written for.
    fix: |
      Use a gcc of the release's own time. This picks one:
      tfsherpa build-tf --tf VERSION
    samples:
      - "graphcycles.cc:451:26: error: 'numeric_limits' is not a member of 'std'"
      - "a.h:9:3: error: 'uint32_t' does not name a type"
      - "a.h:2:1: note: 'uint8_t' is defined in header '<cstdint>'; did you forget to '#include <cstdint>'?"
      - "a.cc:8:3: error: 'runtime_error' is not a member of 'std'"
      - "failure_signal_handler.cc:138:32: error: no matching function for call to 'max(long int, int)'"
      - "log_linux.c:43:13: error: conflicting types for 'gettid'"
      - "ld.lld: error: version script assignment of 'global' to symbol 'init_x' failed: symbol not defined"
      - "upb.c:192:10: error: defining a type within 'offsetof' is a Clang extension [-Werror,-Wgnu-offsetof-extensions]"
      - "cc1: all warnings being treated as errors"

  - id: compiler-crash
    rank: likely
    says:
      - internal compiler error
      - "{clang frontend command failed|unable to execute command Segmentation fault}"
      - "{cicc|ptxas|cudafe} died {due to signal 11|with status}"
    unless: [Killed, Terminated, File size limit, CPU time limit]
    cause: >-
      The compiler crashed. If it does so at the same place each time, this version has a bug; if
      the place moves, memory is short or faulty.
    fix: |
      Try once with --jobs 2. Then load another gcc (module avail gcc), or let this pick one:
      tfsherpa build-tf --tf VERSION
    samples:
      - "a.h:88:1: internal compiler error: in tsubst_copy, at cp/pt.c:13217"
      - "g++: internal compiler error: Segmentation fault (program cc1plus)"
      - "clang: error: clang frontend command failed with exit code 139"
      - "nvcc error   : 'cicc' died due to signal 11 (Invalid memory reference)"

  - id: old-system-headers
    rank: likely
    says:
      - "{MADV_HUGEPAGE|MADV_NOHUGEPAGE|MAP_HUGETLB|O_TMPFILE|SO_REUSEPORT|TCP_USER_TIMEOUT|__NR_getrandom|AT_HWCAP2|CLOCK_BOOTTIME|EM_AARCH64|aligned_alloc} {undeclared|was not declared|has not been declared}"
      - sys/{auxv|random}.h No such file
      - "{PR_SET_CHILD_SUBREAPER|PR_SET_NO_NEW_PRIVS|PR_SET_PTRACER|CLONE_NEWUSER|CLONE_NEWUTS|CLONE_NEWIPC|CLONE_NEWPID|CLONE_NEWNET|MS_REC|MS_PRIVATE|MNT_DETACH|O_CLOEXEC|O_PATH|F_DUPFD_CLOEXEC|SOCK_CLOEXEC|EPOLL_CLOEXEC|EPOLLEXCLUSIVE|EFD_NONBLOCK|MADV_DONTDUMP|MADV_FREE|SYS_getrandom|__NR_memfd_create|SEEK_DATA|SEEK_HOLE|CLOCK_MONOTONIC_RAW|FALLOC_FL_PUNCH_HOLE|FUTEX_PRIVATE_FLAG|IP_FREEBIND|secure_getenv|getauxval|pthread_setname_np|pthread_getname_np|static_assert} {undeclared|was not declared|has not been declared}"
      - "{sys/eventfd|sys/signalfd|sys/timerfd|linux/seccomp|linux/memfd|linux/vm_sockets|linux/membarrier|linux/userfaultfd|asm/hwcap|uchar|threads}.h {No such file|file not found}"
      - "error expected * before {PRIu64|PRId64|PRIx64|PRIuPTR|PRIdPTR|PRIxPTR}"
      - "{PRIu64|PRId64|INT64_MAX|UINT64_MAX|INT64_C|UINT64_C|UINT32_MAX} was not declared"
      - "error * {be32toh|htobe32|le32toh|htole32} was not declared"
    cause: The kernel's or glibc's headers on this system are too old for these sources.
    fix: |
      Build with a recipe and a compiler that are meant for an old glibc:
      tfsherpa build-tf
      For PRIu64 and INT64_MAX: --copt=-D__STDC_FORMAT_MACROS --copt=-D__STDC_LIMIT_MACROS --copt=-D__STDC_CONSTANT_MACROS
    samples:
      - "pages.c:217:31: error: 'MADV_NOHUGEPAGE' undeclared (first use in this function)"
      - "wrapper.cc:57:13: error: 'PR_SET_CHILD_SUBREAPER' was not declared in this scope"
      - "a.c:9:25: fatal error: sys/eventfd.h: No such file or directory"
      - "a.cc:44:20: error: expected ')' before 'PRIu64'"
      - "a.cc:9:3: error: 'UINT64_C' was not declared in this scope"
      - "a.cc:9:3: error: 'be32toh' was not declared in this scope"

  # ---- Limits

  - id: thread-limit
    says:
      - unable to create {new native|native} thread
      - Cannot create {GC|worker GC|VM} thread
      - pthread_create * {Resource temporarily unavailable|EAGAIN|failed}
      - "{fork|vfork|posix_spawn|fork retry|fork failed} {Resource temporarily unavailable|No child processes}"
      - "{can't start new thread|Thread creation failed|Failed to start thread|failed to create new OS thread|could not spawn thread}"
      - "{Cannot run program|thread|what} * Resource temporarily unavailable"
      - OMP * System unable to allocate necessary resources
      - blas_thread_init * RLIMIT_NPROC
      - BlockingIOError Errno Resource temporarily unavailable
      - "{Thread|thread pool|ThreadPool} * creation via pthread_create"
      - "{Cannot|can't|unable to|could not|failed to|couldn't} {fork|create thread|create a thread|spawn} * Resource temporarily unavailable"
      - "{fork rejected by pids controller|Cannot fork $|unable to create threaded lstat|getaddrinfo thread failed to start|Failed to start the native thread}"
      - OMP * Cannot create thread
    unless: [lock, undefined reference]
    also:
      - rank: likely
        says:
          - "{OSError|RuntimeError|Errno|system_error|error 11} Resource temporarily unavailable"
        unless: [lock, flock, read, recv, socket, X server]
      - rank: symptom
        says: [Resource temporarily unavailable]
        unless: [lock, flock, read, recv, socket, X server, warning]
    cause: >-
      The limit on processes and threads (ulimit -u, or the job's) is reached. Java calls this
      being short of memory, but more memory will not help.
    fix: |
      ulimit -u "$(ulimit -Hu)"; export OMP_NUM_THREADS=4 OPENBLAS_NUM_THREADS=4
      Use fewer jobs (bazel build --jobs=4), and a compute node rather than the login node:
      tfsherpa build-tf --submit
    samples:
      - "java.lang.OutOfMemoryError: unable to create new native thread"
      - "# There is insufficient memory for the Java Runtime Environment to continue.\n# Cannot create GC thread. Out of system resources."
      - "bash: fork: retry: Resource temporarily unavailable"
      - "F env.cc:93] Check failed: ret == 0 (11 vs. 0)Thread tf_Compute creation via pthread_create() failed."
      - "error: cannot fork() for git-remote-https: Resource temporarily unavailable"
      - "/bin/sh: 1: Cannot fork"
      - "OMP: Error #34: Cannot create thread."
      - "gcc: fatal error: cannot execute 'cc1plus': vfork: Resource temporarily unavailable"
      - "OSError: [Errno 11] Resource temporarily unavailable"
      - "terminate called after throwing an instance of 'std::system_error' what():\nResource temporarily unavailable"

  - id: compiler-out-of-memory
    says:
      - "{Killed|Terminated} {program|signal terminated program}"
      - internal compiler error Killed
      - "{cc1plus|cc1|lto1|as|ld|LLVM ERROR|Catastrophic error} out of memory"
      - virtual memory exhausted
      - "{ld|cicc|ptxas|cudafe} * {terminated with|died due to} signal 9"
      - unable to execute command Killed
      - "{gcc|clang|crosstool_wrapper_driver_is_not_gcc|Compiling|compilation of rule|Linking} * {failed Killed|failed Exit 137|terminated by signal 9}"
      - ld * memory exhausted
      - "{gcc|g++|clang|cc1plus|cc1|nvcc} * {Cannot allocate memory|out of memory allocating}"
      - "{ld|ld.gold|ld.lld} * {failed to allocate|mmap failed|out of memory}"
      - "{Compiling|compilation of rule|Linking} * Process exited with status 137"
      - "{cicc|ptxas|cc1plus} * {Memory allocation failure|Killed $}"
    also:
      - rank: symptom
        says: ["{Compiling|compilation of rule} * {failed Exit 4|exited with status 4}"]
    cause: >-
      The compiler ran short of memory and was killed: too many ran at once. It is no compiler bug.
    fix: |
      Run fewer jobs, with about 2 to 4 GB of RAM for each, or ask for more --memory:
      tfsherpa build-tf --jobs 2
      With Bazel itself: bazel build --jobs=2 --local_ram_resources=4096 ...
    samples:
      - "g++: fatal error: Killed signal terminated program cc1plus"
      - "collect2: fatal error: ld terminated with signal 9 [Killed]"
      - "cc1plus: error: mmap failed: Cannot allocate memory"
      - "/usr/bin/ld.gold: fatal error: libtf.so: mmap: failed to allocate 2147483648 bytes for output file"
      - "ERROR: C++ compilation of rule '//a:b' failed: Process exited with status 137"
      - "ptxas fatal   : Memory allocation failure"
      - "ERROR: BUILD:3:1: C++ compilation of rule '//tensorflow/core/kernels:svd_op' failed (Exit 4)"

  - id: job-out-of-memory
    says:
      - "{oom-kill|oom_kill} {event|events}"
      - "{invoked oom-killer|OOMKilled|OOM Killed|TERM_MEMLIMIT|TERM_SWAP}"
      - Out of memory {Kill|Killed} process
      - Exceeded {job|step} memory limit
      - exceeded {memory|virtual memory} limit
      - job killed {mem|vmem|pmem|pvmem|swap} * exceeded limit
      - job killed {mem|vmem|pmem|pvmem|swap} job total
      - "{exceeds|exceeded} * {h_vmem|s_vmem|h_rss|m_mem_free}"
      - job violates resource utilization policies
      - task Out Of Memory
      - "{ended|State|batch} OUT_OF_MEMORY"
      - Cgroup {mem|memsw|memory} limit exceeded
      - "{exceeded|exceeds} * memory usage limit"
      - Job * exceeded * memory limit
      - "{Memory cgroup out of memory|oom-kill constraint|Killed by the cgroup out-of-memory handler|OUT_OF_ME $|OUT_OF_ME 0 125}"
      - "job killed * {memory|mem|vmem} * exceeded"
      - "{job|task|step} * {has exceeded|exceeded|exceeds} * {memory allocation|requested memory|memory requested|memory request}"
      - "{exceeded|over} {real|physical} memory limit"
    unless: [OOMKilled false]
    cause: The job used more memory than it asked for, and the scheduler or the kernel killed it.
    fix: |
      Ask for more memory, or compile with fewer --jobs:
      tfsherpa submit --memory 32gb -- COMMAND
    samples:
      - "slurmstepd: error: Detected 1 oom_kill event in StepId=81.batch. Some of the step tasks have been OOM Killed."
      - "=>> PBS: job killed: mem 9000000kb exceeded limit 8388608kb"
      - "4711.batch  batch  OUT_OF_ME+  0:125"
      - "=>> PBS: job killed: resident memory 9gb exceeded 8gb"
      - "Job 71 has exceeded memory allocation on node n4"
      - "Container is running over physical memory limit"

  - id: java-memory
    says:
      - OutOfMemoryError {Java heap space|GC overhead|Metaspace|PermGen|Compressed class}
      - Could not reserve enough space for
      - Could not allocate {metaspace|compressed class space}
      - The system is out of resources
      - "Unable to allocate * {bitmaps for parallel garbage|card tables for parallel garbage}"
      - "{Too small initial heap|Too small maximum heap|Invalid maximum heap size|Initial heap size set to a larger value|Failed to reserve memory for metaspace|Could not reserve enough space in CodeHeap}"
      - os commit_memory * failed
    if_log_lacks:
      - "unable to create {new native|native} thread"
      - "Cannot create {GC|worker GC|VM} thread"
    also:
      - rank: likely
        says:
          - insufficient memory for the Java Runtime
          - Native memory allocation * failed
          - java.lang.OutOfMemoryError
          - "{Bazel|JVM} ran out of memory"
        if_log_lacks: ["unable to create {new native|native} thread", "Cannot create {GC|worker GC|VM} thread", pthread_create failed]
      - rank: symptom
        says: [Error occurred during initialization of VM]
    cause: >-
      Java (Bazel's JVM) did not get the memory it wanted: its heap is too small, or `ulimit -v`
      or the job's limit is below the heap that it reserves.
    fix: |
      Give it a heap that fits the limit, on a compute node:
      bazel --host_jvm_args=-Xmx4g build ...
      When compiling Bazel itself: export BAZEL_JAVAC_OPTS=-J-Xmx2g
    samples:
      - "java.lang.OutOfMemoryError: Java heap space"
      - "Could not reserve enough space for object heap"
      - "Unable to allocate 983040KB bitmaps for parallel garbage collection for the requested 31457280KB heap."
      - "Invalid maximum heap size: -Xmx64g"
      - "OpenJDK 64-Bit Server VM warning: INFO: os::commit_memory(0x7f00, 2555904, 1) failed; error='Cannot allocate memory' (errno=12)"
      - "Error occurred during initialization of VM"

  - id: gpu-out-of-memory
    says:
      - OOM when allocating * {GPU_0_bfc|GPU}
      - OOM when allocating tensor
      - "{CUDA|HIP|CUDA error|CUDA runtime|Status} out of memory"
      - "{hipErrorOutOfMemory|cudaErrorMemoryAllocation|CUBLAS_STATUS_ALLOC_FAILED|CUDNN_STATUS_ALLOC_FAILED}"
      - "{cuDevicePrimaryCtxRetain|cuCtxCreate|cuInit} * CUDA_ERROR_OUT_OF_MEMORY"
      - ResourceExhaustedError * failed to allocate memory
      - RESOURCE_EXHAUSTED Out of memory
      - Dst tensor is not initialized
      - "{Out of memory while trying to allocate|RESOURCE_EXHAUSTED failed to allocate|Failed to allocate request for * on device}"
      - "{HIP_ERROR_OutOfMemory|HSA_STATUS_ERROR_OUT_OF_RESOURCES|CUSOLVER_STATUS_ALLOC_FAILED|CUFFT_ALLOC_FAILED|miopenStatusAllocFailed}"
    unless: [allocator cpu, allocator mklcpu]
    also:
      - rank: likely
        says: [CUDA_ERROR_OUT_OF_MEMORY, Allocator GPU_0_bfc ran out of memory]
    cause: "The GPU's memory is used up: by this model's batch, or by another process."
    fix: |
      Look for other users with nvidia-smi, lower the batch size, and allocate only as needed:
      export TF_FORCE_GPU_ALLOW_GROWTH=true
    samples:
      - "ResourceExhaustedError: OOM when allocating tensor with shape[64,512,512] by allocator GPU_0_bfc"
      - "XlaRuntimeError: Out of memory while trying to allocate 8589934592 bytes."
      - "Queue aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES"

  - id: time-limit
    says:
      - DUE TO TIME LIMIT
      - job killed {walltime|cput|pcput} * exceeded limit
      - walltime exceeded limit
      - "{TERM_RUNLIMIT|TERM_CPULIMIT|SIGXCPU}"
      - "{exceeded|exceeds|enforced} * {wallclock|h_rt|s_rt|h_cpu}"
      - CPU time limit exceeded
      - "{ended|State} TIMEOUT"
      - "{job|allocation} has exceeded its time limit"
      - Timelimit reached
      - "job killed after reaching LSF {run time|CPU usage} limit"
      - "{exceeded|exceeds|reached|hit} {its|the|their|maximum} {walltime|wall time|wall clock|wallclock|run time|runtime}"
      - "{Job|job was} * {exceeded|exceeds} {walltime|wall time|wall clock|resource walltime|CPU time|hard cpu}"
      - "{wall time|walltime|wall clock|elapsed time} limit {exceeded|reached}"
      - "{JobState|Reason} {TIMEOUT|TimeLimit}"
      - Slurm * Run time * TIMEOUT
      - TIMEOUT 0 0
    cause: The job reached its time limit (walltime), and the scheduler killed it.
    fix: |
      Ask for more time:
      tfsherpa submit --walltime 8h -- COMMAND
      A build goes on from job to job with: tfsherpa build-tf --submit
    samples:
      - "slurmstepd: error: *** JOB 77 ON n3 CANCELLED AT 2024-05-01T10:00:00 DUE TO TIME LIMIT ***"
      - "=>> PBS: job killed: walltime 7230 exceeded limit 7200"
      - "job killed after reaching LSF run time limit."
      - "Job 81 was stopped because it exceeded its wall time"
      - "Job exceeded resource walltime"
      - "Elapsed time limit exceeded"
      - "JobState=TIMEOUT Reason=TimeLimit Dependency=(null)"
      - "Slurm Job_id=7 Name=tf Failed, Run time 01:00:12, TIMEOUT, ExitCode 0"
      - "4711  tf  gpu  proj  4  TIMEOUT  0:0"

  - id: disk-quota
    says:
      - "{Disk|Disc} quota exceeded"
      - EDQUOT
      - Errno 122
      - "{write|close} * quota exceeded"
      - "{over quota|Quota exceeded $|errno=122|disk quota has been exceeded|file quota exceeded|block limit reached|file limit reached}"
    cause: >-
      Your disk quota is used up, in bytes or in files. Bazel, pip, conda and Apptainer all write
      under the home folder (~/.cache) unless told otherwise.
    fix: |
      Move them to a larger place, such as scratch:
      export TEST_TMPDIR=/scratch/$USER/bazel PIP_CACHE_DIR=/scratch/$USER/pip APPTAINER_CACHEDIR=/scratch/$USER/apptainer
      (or bazel --output_user_root=DIR). Here: tfsherpa clean, or --prefix DIR.
    samples:
      - "ERROR: Could not install packages due to an OSError: [Errno 122] Disk quota exceeded"
      - "sda1: write failed, user block limit reached."

  - id: disk-full
    says:
      - No space left on device
      - ENOSPC
      - NoSpaceLeftError
      - "{not enough|insufficient} {disk|free} space"
      - not enough space on
      - "{database or disk is full|Errno 28|Not enough space to|Write failed because No space|write error disk full}"
      - Insufficient space for shared memory file * error
    unless: [inotify, inotify_add_watch]
    cause: The disk is full, in space or inodes. Often it is a small /tmp.
    fix: |
      Find it with df -h and df -i, and work in a larger place:
      export TMPDIR=/scratch/$USER/tmp APPTAINER_TMPDIR=/scratch/$USER/tmp; mkdir -p "$TMPDIR"
      For Bazel: --output_user_root=DIR. Here: tfsherpa clean, or --scratch DIR.
    samples:
      - "fatal error: error writing to /tmp/ccA.s: No space left on device"
      - "sqlite3.OperationalError: database or disk is full"
      - "Insufficient space for shared memory file: fatal error"

  - id: open-files-limit
    says: [Too many open files]
    cause: The limit on open files (ulimit -n) is reached.
    fix: ulimit -n "$(ulimit -Hn)"    # and use fewer --jobs
    samples: ["java.io.IOException: error=24, Too many open files"]

  - id: argument-list-too-long
    says: [Argument list too long]
    unless: [warning]
    cause: >-
      A command line with its environment outgrew the kernel's limit; long module paths add to it.
    fix: |
      ulimit -s "$(ulimit -Hs)"    # the limit grows with the stack's
      Load fewer modules, and use a short output base: bazel --output_base=/tmp/$USER/o ...
    samples: ["gcc: error trying to exec 'cc1plus': execv: Argument list too long"]

  - id: file-size-limit
    says: [File size limit exceeded, SIGXFSZ, "{Errno|write error|failed} File too large"]
    cause: A file outgrew the limit on a file's size (ulimit -f).
    fix: ulimit -f "$(ulimit -Hf)"    # or run it on a compute node
    samples: ["File size limit exceeded (core dumped)"]

  - id: shared-memory
    rank: likely
    says:
      - "{insufficient shared memory|Error while creating shared memory segment|unable to write to file torch_}"
    cause: The shared memory folder, /dev/shm, is too small for this job or container.
    fix: |
      Look with df -h /dev/shm, and use fewer workers. In Docker: --shm-size=8g
    samples: ["NCCL WARN Error while creating shared memory segment /dev/shm/nccl-a1"]

  - id: out-of-memory
    rank: likely
    says:
      - "{MemoryError|_ArrayMemoryError|bad_alloc}"
      - Cannot allocate memory
      - OOM when allocating * allocator {cpu|mklcpu}
      - "{fatal error|error|runtime} out of memory"
      - "{Unable to allocate * for an array|memory allocation of bytes failed|Memory allocation still failed|cannot allocate vector|failed to allocate memory $}"
      - "{xmalloc|xrealloc|malloc} {cannot allocate|failed to allocate}"
    unless: [warning, note, except, catch, static TLS]
    also:
      - rank: symptom
        says:
          - "{^|line|Z|task|bash|sh} Killed $"
          - line Killed
          - Killed {python|pip|bazel|conda}
          - "{exit|exit code|exit status|exited with|exited with code|status|non-zero code} 137"
          - "{by|with} signal 9"
          - "{signal|Signals|by|with} SIGKILL"
          - Server terminated abruptly
    cause: The process most likely ran out of memory, and was refused more or killed for it.
    fix: |
      Run it in a job with more memory, or compile with fewer --jobs:
      tfsherpa submit --memory 32gb -- COMMAND
      For pip: pip install --no-cache-dir ...
    samples:
      - "terminate called after throwing an instance of 'std::bad_alloc'"
      - "job.sh: line 9: 3121 Killed                  python train.py"
      - "Server terminated abruptly (error code: 14, error message: 'Socket closed')"
      - "OpenBLAS error: Memory allocation still failed after 10 retries, giving up."
      - "bash: xmalloc: cannot allocate 8192 bytes"

  # ---- File systems

  - id: nfs
    says:
      - Stale {NFS file|file} handle
      - "{Errno 116|ESTALE}"
      - nfs server * not responding
    also:
      - says: [Device or resource busy, Directory not empty]
        if_log_has: ["{server|java.log|jvm.out} Directory not empty", "{_bazel_|bazel|cannot remove|cannot unlink|OSError} * {Device or resource busy|Directory not empty}", ERROR * Device or resource busy]
        rank: likely
      - rank: likely
        says: ["{Input/output error|Text file busy}"]
        unless: [warning]
        if_log_has: [Output base * surprising failures, "{NFS|Lustre|GPFS}"]
      - rank: symptom
        says:
          - "{ERROR|FATAL|IOException} * {File exists|Failed to delete|Could not delete|failed to create symbolic link}"
        if_log_has: [Output base * surprising failures]
    cause: >-
      The folder is on NFS, where a file that is still open cannot be deleted (.nfsXXXX) and
      handles go stale. Bazel's output base must not be there.
    fix: |
      Put the output base on the node's local disk:
      bazel --output_user_root=/tmp/$USER/bazel ...    # or export TEST_TMPDIR=/tmp/$USER
      In an old ./configure, change `bazel clean --expunge` to --expunge_async.
    samples:
      - "ERROR: /home/u/.cache/bazel/_bazel_u/1f/server/.nfs00000000012ab34c00000042 (Device or resource busy)."
      - "cp: cannot stat 'a.o': Stale file handle"
      - "OSError: [Errno 116] while reading a.py"
      - "kernel: nfs: server fs1 not responding, still trying"
      - "cp: error writing '/nfs/h/a.o': Input/output error"
      - "WARNING: Output base '/h/o' is on NFS. This may lead to surprising failures.\nERROR: Failed to delete output files after incomplete download"

  - id: file-system-fault
    rank: likely
    says:
      - "{Cannot send after transport endpoint shutdown|Transport endpoint is not connected|Remote I/O error|Structure needs cleaning|Errno Input/output error}"
    unless: [warning]
    cause: The file system failed, or this node lost its link to the file server.
    fix: |
      Try again on another node or on a local disk, and give the administrators the node and the time.
    samples: ["OSError: [Errno 108] Cannot send after transport endpoint shutdown: 'a.py'"]

  - id: clock-skew
    rank: symptom
    says:
      - "{newly created file is older than distributed files|still dirty after * tries}"
      - "{input dependency|input file} * {was modified during execution|modified during execution}"
    cause: >-
      File times are inconsistent. The file server's clock differs from this node's, or the files
      changed during the build.
    fix: |
      Build on the node's local disk: tfsherpa build-tf --scratch /tmp/$USER
    samples:
      - "configure: error: newly created file is older than distributed files!"
      - "ERROR: input dependency a.h was modified during execution"

  - id: links-not-supported
    rank: likely
    says:
      - "{symlink|symbolic link|hard link|createSymbolicLink} * {Operation not supported|Operation not permitted|Function not implemented|Invalid cross-device link}"
    unless: [warning, Falling back]
    cause: This file system does not allow the links that the build makes.
    fix: |
      Work on a local disk: bazel --output_user_root=/tmp/$USER/bazel ...
    samples: ["ln: failed to create symbolic link 'bazel-out': Operation not supported"]

  - id: no-file-locks
    says:
      - No locks available
      - "{flock|lockf|fcntl|lock|F_SETLK} * {Function not implemented|Operation not supported}"
      - unexpected result from F_SETLK
      - unable to lock file * errno
      - "{file locking disabled on this file system|unable to lock the file|Errno 37}"
      - "{could not|failed to|cannot|unable to} {acquire|obtain|take|get} * lock * {Input/output error|Bad file descriptor|Invalid argument}"
    cause: This file system (NFS, Lustre or GPFS, as mounted here) does not give file locks.
    fix: |
      Work on a local disk: bazel --output_user_root=/tmp/$USER/bazel ...
      For Keras's .h5 files: export HDF5_USE_FILE_LOCKING=FALSE
    samples:
      - "OSError: [Errno 37] No locks available"
      - "OSError: Unable to open file (file locking disabled on this file system)"
      - "FATAL: could not acquire the client lock: Input/output error"

  - id: bazel-lock-held
    rank: symptom
    says:
      - "Another {command|Bazel command} * {is running|holds the client lock}"
      - "{lock is held and|client lock is held} * noblock_for_lock"
    if_log_lacks: [Build completed successfully, "INFO {Analyzed|Analysed|Found|Elapsed}"]
    cause: >-
      Another Bazel command uses this output base, perhaps on another node that shares the folder.
    fix: |
      Wait for it, or give this run its own: bazel --output_base=/tmp/$USER/other ...
    samples:
      - "Another command (pid=812) is running. Waiting for it to complete on the server..."
      - "Exiting because the lock is held and --noblock_for_lock was given."

  - id: no-write-permission
    rank: likely
    says:
      - Read-only file system
      - "{Errno|mkdir|cannot create|could not create|couldn't create|cannot touch|unable to create} * Permission denied"
      - "{EnvironmentNotWritableError|NotWritableError}"
      - "{Cannot mkdir|Cannot open|cannot remove|failed to create|Error creating|AccessDeniedException|PermissionDeniedError|output base} * Permission denied"
      - "{must be readable and writable|You do not have write permissions|does not have write permissions|can't create or remove files in install directory|You need to be root to perform}"
    unless: [warning]
    also:
      - rank: likely
        says: ["{OSError|IOError|PermissionError|EnvironmentError} Errno 13"]
        unless: [warning]
    cause: You have no permission to write there, as in a system's Python or inside a container.
    fix: |
      Use a folder of your own, such as a virtualenv. No root is needed:
      tfsherpa install --prefix DIR
    samples:
      - "OSError: [Errno 13] Permission denied: '/usr/lib/python3.6/site-packages/six.py'"
      - "tar: tf: Cannot mkdir: Permission denied"
      - "FATAL: Output base directory '/o' must be readable and writable."
      - "OSError: [Errno 13] Keine Berechtigung: '/usr/lib/python2.7'"

  # ---- The network

  - id: certificate
    says:
      - "{CERTIFICATE_VERIFY_FAILED|CondaSSLError|SSLCertVerificationError|SunCertPathBuilderException|UnknownIssuer}"
      - certificate {verify|verification} failed
      - SSL certificate problem
      - PKIX path {building|validation} failed
      - unable to find valid certification path
      - trustAnchors parameter must be non-empty
      - unable to get local issuer certificate
      - self-signed certificate
      - certificate signed by unknown authority
      - "{cannot verify|Peer's|Peer} * certificate"
      - "{certificate has expired|certificate issuer has been marked as not trusted}"
      - certificate of * is not trusted
      - "{Problem with the SSL CA cert|error setting certificate verify locations|problem confirming the ssl certificate}"
      - SSL peer certificate * was not OK
      - Could not find a suitable TLS CA certificate bundle
      - certificate common name * doesn't match
      - "{CertPathValidatorException|CertificateExpiredException|CertificateNotYetValidException|SSLPeerUnverifiedException|SEC_ERROR_UNKNOWN_ISSUER|SEC_ERROR_UNTRUSTED_ISSUER|SEC_ERROR_EXPIRED_CERTIFICATE|SEC_ERROR_EXPIRED_ISSUER_CERTIFICATE}"
      - "No {subject alternative|name matching} * {found|present|matching}"
      - "{no alternative certificate subject name|certificate is not yet valid|invalid peer certificate|No trusted certificate found|error setting certificate file|Unable to locally verify the issuer|certificate is valid for * not}"
      - "{CertificateError|SSLError} * hostname * doesn't match"
    also:
      - rank: symptom
        says: ["{SSLError|SSLHandshakeException|SSLException}"]
        unless: [warning]
    cause: >-
      The server's TLS certificate is not trusted: the site's proxy signs with a CA of its own, or
      this tool's CA bundle is old or missing.
    fix: |
      Name a bundle that has the site's CA, and leave verification on:
      export SSL_CERT_FILE=/etc/pki/tls/certs/ca-bundle.crt
      export CURL_CA_BUNDLE=$SSL_CERT_FILE REQUESTS_CA_BUNDLE=$SSL_CERT_FILE PIP_CERT=$SSL_CERT_FILE
      For Bazel: --host_jvm_args=-Djavax.net.ssl.trustStore=/etc/pki/java/cacerts
    samples:
      - "curl: (60) SSL certificate problem: unable to get local issuer certificate"
      - "Error downloading [https://example.org/a.zip]: sun.security.validator.ValidatorException: PKIX path building failed"
      - "java.security.cert.CertPathValidatorException: validity check failed"
      - "CertificateException: No subject alternative DNS name matching example.org found."
      - "curl: (77) error setting certificate file: /etc/ssl/ca.crt"
      - "SSLError: hostname 'example.org' doesn't match 'cdn.example.net'"
      - "javax.net.ssl.SSLHandshakeException: General SSLEngine problem"

  - id: old-tls
    says:
      - "{TLSV1_ALERT_PROTOCOL_VERSION|SSLV3_ALERT_HANDSHAKE_FAILURE}"
      - alert {protocol version|protocol_version|handshake failure|handshake_failure}
      - "{SSL connect error|incompatible or unsupported protocol version}"
      - Unable to establish SSL connection
      - ssl module * is not available
      - SSL module is not available
      - No module named _ssl
      - only supports OpenSSL * compiled with
      - "{SSL_ERROR_PROTOCOL_VERSION_ALERT|SSL_ERROR_NO_CYPHER_OVERLAP|SSL_ERROR_UNSUPPORTED_VERSION|UNSAFE_LEGACY_RENEGOTIATION_DISABLED|no common encryption algorithm|No appropriate protocol|Could not generate DH keypair}"
      - "{unknown url type https|Protocol https not supported|Unable to find remote helper for https|HTTPS support not compiled in|has no attribute PROTOCOL_TLS|cannot import name HTTPSHandler}"
      - "{SSL is required|SNI is required|TLS * or later is required}"
    unless: [NotOpenSSLWarning]
    if_log_lacks: [Proxy tunneling failed]
    cause: This tool's SSL library is missing, or too old for the TLS version that the server demands.
    fix: |
      Use a newer Python, curl, git or JDK. This stages ones that bring their own OpenSSL:
      tfsherpa bootstrap
    samples:
      - "SSLError: [SSL: TLSV1_ALERT_PROTOCOL_VERSION] tlsv1 alert protocol version"
      - "curl: (35) Cannot communicate securely with peer: no common encryption algorithm(s)."
      - "URLError: <urlopen error unknown url type: https>"
      - "urllib2.HTTPError: HTTP Error 403: SSL is required"

  - id: proxy
    says:
      - Proxy Authentication Required
      - "{ProxyError|CondaProxyError|proxyconnect|ProxySchemeUnknown}"
      - "{Unable to tunnel through|Cannot connect to|Could not resolve|Couldn't resolve|through the|from} proxy"
      - "{Tunnel connection|CONNECT tunnel|Proxy tunneling} failed"
      - Proxy {address|URL} * {is not a valid URL|had no scheme}
      - "{HTTP|code|returned|error} 407"
      - "{Unsupported proxy|Failed to connect to proxy|Unable to connect to proxy|Proxy CONNECT aborted|Error parsing proxy URL|Malformed proxy|proxy only uses HTTP|Missing dependencies for SOCKS|Error in proxy URL}"
      - "{WRONG_VERSION_NUMBER|Unrecognized SSL message|Unsupported or unrecognized SSL message|server gave HTTP response to HTTPS client|SSL23_GET_SERVER_HELLO unknown protocol}"
      - All mirrors are down java.lang.NullPointerException
    unless: [INFO, DEBUG]
    cause: The proxy cannot be reached, or refuses the request or its login.
    fix: |
      Check the address and the login with your site, and set both, with http:// in front:
      export http_proxy=http://PROXY:PORT https_proxy=http://PROXY:PORT
      Or work with no network: tfsherpa bundle --to DIR elsewhere, then --mirror DIR here.
    samples:
      - "java.io.IOException: Unable to tunnel through proxy. Proxy returns \"HTTP/1.1 407 Proxy Authentication Required\""
      - "curl: (56) Proxy CONNECT aborted"
      - "SSLException: Unrecognized SSL message, plaintext connection?"
      - "Error downloading [https://example.org/a.tgz]: All mirrors are down: [java.lang.NullPointerException]"

  - id: checksum-mismatch
    says:
      - Checksum was * but wanted
      - "{checksum|sha256|sha256sum|hash|md5} mismatch"
      - "{ChecksumMismatchError|wrong checksum|computed checksum did NOT match}"
      - does not match expected SHA
      - has SHA-256 of * does not match
      - DO NOT MATCH THE HASHES
      - Checksum verification for * failed
      - Checksum * {does not match|did not match}
      - "{sha256|md5|checksum} {checksum failed|check failed|verification failed|sum mismatch|does not match}"
      - "{Hash Sum mismatch|MD5MismatchError|digest did not match|does not match the provided value of|file hash does not match}"
    cause: >-
      The download does not have its pinned sha256 checksum. The server has regenerated the archive,
      as GitHub does, or the file is cut short or is a proxy's page.
    fix: |
      Fetch it again and look inside (file FILE; tar tf FILE). Only if the content is right, put
      the output of `sha256sum FILE` in place of the pinned sha256, in workspace.bzl.
    samples:
      - "Error downloading [https://example.org/p.tar.gz] to /o/p.tar.gz: Checksum was 6f1e but wanted 9a0c"
      - "==> Error: sha256 checksum failed for /s/a.tar.gz"
      - "Conda detected a problem: MD5MismatchError"

  - id: no-network
    says:
      - "{Unknown host|UnknownHostException|NameResolutionError|NoRouteToHostException|no such host}"
      - "{Could not|Couldn't|unable to|Failed to} resolve {host|hostname}"
      - "{Name or service not known|Temporary failure in name resolution|No address associated with hostname|nodename nor servname provided}"
      - "{Network is unreachable|No route to host}"
      - Failed to establish a new connection
      - "{connect|Connection|Connection to server} timed out"
      - Connection to * timed out
      - "{ConnectTimeoutError|java.net.ConnectException|SocketTimeoutException|ReadTimeoutError}"
      - "{Failed to connect to * port|Failed connect to|Couldn't connect to server|Couldn't connect to host}"
      - HTTP 000 CONNECTION FAILED
      - dial tcp * {timeout|connection refused}
      - TLS handshake timeout
      - "{http|https|urlopen} * {Connection refused|Connection reset|Read timed out}"
      - Error {cloning|fetching} repository * {cannot open git-upload-pack|timed out}
      - "{Timed out|Timeout} connecting to"
      - "{Could not|Couldn't|unable to|Cannot} {resolve|look up} * {address|port 9418|name} $"
      - "{UnresolvedAddressException|gaierror|server misbehaving|failed to lookup address|Network unreachable|Host is unreachable|Resolving timed out|Operation timed out after|dns error}"
      - "{Error downloading|unable to access|Failed to fetch|Download from} * {Connection refused|Connection reset|timed out|Empty reply|Remote host closed|Remote host terminated}"
      - "{unable to connect to github.com|cannot open git-upload-pack|Failed to connect to github.com}"
      - "{Client.Timeout exceeded|request canceled while waiting for connection}"
    unless:
      - metadata
      - slurm_load_jobs
      - sbatch
      - pbs_iff
      - qsub
      - NCCL
      - connect to server after seconds
    also:
      - {rank: symptom, says: [All mirrors are down]}
      - rank: likely
        says:
          - "{Max retries exceeded with url|Cannot fetch index base URL|Connection aborted * reset by peer|URL fetch failure on * None|SSL_ERROR_SYSCALL|EOF occurred in violation of protocol|gnutls_handshake failed}"
        unless: [metadata, localhost]
    cause: >-
      This machine has no network route to the internet, as is usual on compute nodes, or no
      usable proxy is set for https.
    fix: |
      Set both variables, with http:// in front:
      export http_proxy=http://PROXY:PORT https_proxy=http://PROXY:PORT
      Or download on the login node (tfsherpa build-tf --submit), or on another machine:
      tfsherpa bundle --to DIR, then --mirror DIR here.
    samples:
      - "fatal: unable to access 'https://example.org/r.git/': Could not resolve host: example.org"
      - "WARNING: Retrying (Retry(total=4)) after connection broken by 'NewConnectionError(': Failed to establish a new connection: [Errno 101] Network is unreachable')'\nERROR: No matching distribution found for tensorflow"
      - "Error downloading [https://example.org/a.zip]: Timeout connecting to https://example.org/a.zip"
      - "wget: unable to resolve host address"
      - "java.nio.channels.UnresolvedAddressException"
      - "Error downloading a.zip: Remote host terminated the handshake"
      - "fatal: unable to connect to github.com:"
      - "Cannot fetch index base URL https://example.org/simple/"
      - "Get https://example.org/v2/: request canceled (Client.Timeout exceeded while awaiting headers)"

  - id: rate-limited
    says:
      - toomanyrequests
      - "429 Too Many Requests"
      - "{pull|API} rate limit"
      - "{GET returned|HTTP Error|returned error} 429"
    cause: The server limits the downloads from one address, and the whole cluster shares one.
    fix: |
      Wait, or log in first: apptainer registry login --username NAME docker://docker.io
    samples:
      - "FATAL: While making image from oci registry: toomanyrequests: You have reached your pull rate limit."
      - "Error downloading [https://example.org/a.zip]: GET returned 429"

  - id: server-error
    says:
      - "{GET returned|HTTP Error|returned error|HTTP status} {500|502|503|504}"
      - "{502 Bad Gateway|503 Service Unavailable|504 Gateway Timeout|504 Gateway Time-out}"
    unless: [INFO, DEBUG]
    cause: The download server, or a proxy on the way to it, is failing for now.
    fix: |
      Try again later. Or put the file in a folder, and pass --distdir=DIR to Bazel or --mirror DIR here.
    samples:
      - "Error downloading [https://example.org/a.zip]: GET returned 503 Service Unavailable"
      - "ERROR 502: Bad Gateway."

  - id: dead-url
    says:
      - GET returned {401|403|404|410}
      - "{404 Not Found|403 Forbidden|410 Gone|404 Client Error|403 Client Error}"
      - "{HTTP|HTTP Error|HTTP status|returned error|response code|status code} {403|404|410}"
      - unauthenticated git protocol * no longer supported
      - "{501 HTTPS Required|GET returned 501}"
      - "{Error downloading|Failed to fetch|Download from} * {FileNotFoundException|Not Found $|Redirect loop|Too many redirects}"
      - "{remote Repository not found|fatal repository * not found|Server does not allow request for unadvertised object|reference is not a tree|UnavailableInvalidChannel}"
      - "{Cannot find a valid baseurl for repo|ERROR 404|ERROR 403}"
    unless: [INFO, DEBUG]
    cause: "The download's URL is dead: the server has moved or removed the file (404), or forbids it (403)."
    fix: |
      Change the URL in workspace.bzl to a mirror, and keep its sha256. Try the same address behind
      https://mirror.bazel.build/ ; old zlib releases are under https://zlib.net/fossils/ .
      Or put the file in a folder and pass --distdir=DIR to Bazel, or --mirror DIR here.
    samples:
      - "no such package '@gif//': Error downloading [http://example.org/gif.tar.gz]: GET returned 404 Not Found"
      - "curl: (22) The requested URL returned error: 404"
      - "Error downloading http://example.org/a.tgz: java.io.FileNotFoundException: http://example.org/a.tgz"
      - "fatal: repository 'https://example.org/gone.git/' not found"
      - "Cannot find a valid baseurl for repo: base/7/x86_64"

  - id: damaged-download
    rank: likely
    says:
      - "{not in gzip format|not a gzip file|File is not a zip file|BadZipFile|Premature EOF}"
      - Unexpected end of ZLIB input stream
      - "{gzip * unexpected end of file|Unexpected EOF in archive|End-of-central-directory signature not found}"
      - "{file too short|invalid ELF header|a login page}"
      - "{Input is not in the * format|Truncated TAR archive|error in opening zip file|zip END header not found|not a bzip2 file|does not look like a tar archive|cannot find zipfile directory|Compressed file ended before|InvalidArchiveError|CondaVerificationError|Bad CRC-32}"
      - "{IncompleteRead|ContentTooShortError|transfer closed with * remaining|fatal early EOF|Bytes read * but wanted}"
      - Wheel * is invalid
      - "{DOCTYPE html * syntax error|syntax error near unexpected token newline * DOCTYPE|line DOCTYPE html $}"
      - "Error downloading * Expected {KB|MB} got"
    cause: The file is damaged or cut short, or is a web page saved under its name.
    fix: Look at it with `file FILE`, delete it, and download it again.
    samples:
      - "gzip: stdin: not in gzip format"
      - "IOException: Input is not in the .gz format"
      - "curl: (18) transfer closed with 8123 bytes remaining to read"
      - "ERROR: Wheel 'tensorflow' located at /t/tf.whl is invalid."
      - "./bazel-installer.sh: line 7: `<!DOCTYPE html>'"
      - "Error downloading http://example.org/a.tgz to /o/a.tgz: Expected 721KB, got 294KB"

  - id: download-failed
    rank: symptom
    says: ["{Error downloading|Error cloning repository|CondaHTTPError}"]
    cause: >-
      A download failed, and the log does not say why. On a cluster it is usually the network or a
      proxy; otherwise the URL is dead.
    fix: |
      Try the address on this node: curl -IL URL
      With no network: tfsherpa bundle --to DIR elsewhere, then --mirror DIR here.
    samples:
      - "ERROR: no such package '@gif//': Error downloading [https://example.org/gif.tgz] to /o/gif.tgz"

  # ---- Bazel and Java

  - id: bazel-corrupt-install
    says:
      - corrupt installation
      - Install base directory * could not be created
      - "{Failed to extract embedded binaries|as a zip file * Bad file descriptor|couldn't read install_base_key|Failed to find install_base_key}"
    cause: >-
      Bazel's unpacked install base has lost files or had their times changed, as a scratch purge,
      a copy or an old conda package does.
    fix: |
      Remove the folder that the line names, or have Bazel unpack itself afresh:
      bazel --output_user_root=/tmp/$USER/bazel ...
    samples:
      - "FATAL: corrupt installation: file '/b/install/9c/A-server.jar' is missing or modified."
      - "FATAL: Failed to find install_base_key in zip file"

  - id: bazel-server
    rank: symptom
    says:
      - "{couldn't connect to server * after * seconds|Server crashed during startup|unexpected pipe read status|cannot connect to Bazel server|Could not connect to server * pid|Timed out waiting for Bazel server}"
    cause: >-
      Bazel's server did not start or answer. A slow shared file system, a limit on memory or
      threads, the JDK or a blocked loopback address does that; server/jvm.out in the output base
      says which.
    fix: |
      Use a local disk on a compute node, and no server:
      bazel --batch --output_user_root=/tmp/$USER/bazel build ...
    samples: ["FATAL: couldn't connect to server (8121) after 120 seconds."]

  - id: bazel-not-dist-archive
    says:
      - "{Must specify PROTOC if not bootstrapping|Must specify GRPC_JAVA_PLUGIN if not bootstrapping}"
    cause: >-
      Bazel can be compiled only from its -dist.zip, not from a git checkout or GitHub's source
      archive.
    fix: |
      Unpack bazel-VERSION-dist.zip instead, or: tfsherpa bootstrap
    samples: ["ERROR: Must specify PROTOC if not bootstrapping from the distribution artifact"]

  - id: not-in-workspace
    says: [command is only supported from within a workspace]
    cause: Bazel was started outside the source tree.
    fix: |
      cd /path/to/tensorflow    # the folder with the WORKSPACE file
    samples: ["ERROR: The 'build' command is only supported from within a workspace."]

  - id: not-configured
    rank: likely
    says:
      - "Config value {opt|cuda|monolithic|mkl} is not defined in any"
      - "{Did you run configure|Please run configure|missing input file * python_bin_path.sh|tools python_bin_path.sh No such file}"
    unless: [WARNING]
    also:
      - rank: likely
        says: ["no such {target|package} local_config_cuda crosstool"]
    cause: >-
      Bazel lacks this tree's settings. ./configure was not run, or not by this user or with CUDA;
      or Bazel is 0.19 or later and the tree keeps them in tools/bazel.rc.
    fix: |
      ./configure
      If it stays, stage the Bazel of this release: tfsherpa bootstrap --tf VERSION
    samples:
      - "ERROR: Config value opt is not defined in any .rc file"
      - "build_pip_package: tools/python_bin_path.sh: No such file or directory"
      - "ERROR: no such target '@local_config_cuda//crosstool:toolchain': target 'toolchain' not declared"

  - id: bazel-version
    says:
      - Please {upgrade|downgrade} your bazel installation
      - Current Bazel version is * expected
      - project you're trying to build requires Bazel
      - name {http_archive|new_http_archive|git_repository|new_git_repository|http_file|maven_jar|set|DATA_CFG|HOST_CFG|REPOSITORY_NAME|PACKAGE_NAME|CcInfo|JavaInfo|repository_rule|cc_common|provider} is not defined
      - native {http_archive|new_http_archive|git_repository|new_git_repository|maven_jar} rule is deprecated
      - dx_jar_import
      - set constructor for depsets is deprecated
      - Using cfg data on an attribute is a noop
      - type depset is not iterable
      - Unrecognized option {--experimental_repo_remote_exec|--enable_platform_specific_config|--action_env|--experimental_cc_shared_library|--host_action_env|--noenable_bzlmod|--repo_env}
      - --local_resources is deprecated
      - requires Bazel * but was
      - no such attribute * in * rule
      - The minimum bazel version * is
      - "{requires|need|needs|install} {Bazel|at least Bazel|bazel version} * {or higher|or later|or newer|or lower|or greater}"
      - "ERROR * Bazel {is too old|is not supported|version is too old}"
      - "{cc_toolchain_config|toolchain_config} * {missing value for mandatory attribute|mandatory attribute}"
      - "missing value for mandatory attribute {toolchain_config|toolchain_identifier|name in * repository}"
      - "name {FileType|native|depset|select|cc_shared_library|cc_proto_library|py_runtime|PyInfo|ProtoInfo|apple_common|platform_common|config_common|java_common|sh_binary|cc_library|py_library} is not defined"
      - "{FileType function is not available|load statements must be called before any other statement|Cannot load * no longer supported|WORKSPACE file is disabled}"
      - "{depsets cannot contain mutable items|Constraints from * have been removed|builtin variable * is referenced before assignment}"
      - depends on testonly target * doesn't have testonly
    unless: [NameError, WARNING]
    also:
      - rank: likely
        says:
          - ERROR * Unrecognized option
          - Unknown startup option
          - "{Use|use|passing|using} * {--incompatible_disallow_data_transition|--incompatible_depset_is_not_iterable|--incompatible_bzl_disallow_load_after_statement|--incompatible_disallow_filetype|--incompatible_package_name_is_a_function|--incompatible_depset_union|--incompatible_disable_deprecated_attr_params|--incompatible_no_support_tools_in_action_inputs}"
          - no such {package|target} * bazel_tools
          - No repository visible as * from main repository
          - "{cc_toolchain_suite|cc_toolchain|toolchain} * does not contain a toolchain for"
          - Error while selecting cc_toolchain Toolchain identifier
          - got unexpected keyword argument
          - "{bzl|BUILD|WORKSPACE} name * is not defined"
          - "{bzl|BUILD|WORKSPACE} * {has no field or method|unexpected keyword|has no method|is deprecated and will be removed|no longer supported|no native function or rule}"
          - "{ERROR|Error in fail} * Bazel version"
          - in _parse_bazel_version
        unless: [WARNING, TypeError]
      - rank: likely
        says:
          - "{ERROR|Error} * {--incompatible_disallow_dict_plus|--incompatible_new_actions_api|--incompatible_no_transitive_loads|--incompatible_string_is_not_iterable|--incompatible_remove_native_http_archive|--incompatible_remove_native_git_repository|--incompatible_disallow_load_labels_to_cross_package_boundaries|--incompatible_restrict_string_escapes|--incompatible_disallow_empty_glob|--incompatible_no_attr_license|to temporarily disable this check}"
          - "{bzl|BUILD|WORKSPACE} * {invalid escape sequence|does not contain symbol|keyword argument must be|is not iterable|has no attribute|doesn't contain declared provider|does not have mandatory providers|unsupported binary operation}"
          - "{Error in|Error} {repository_rule|rule|label|download_and_extract|execute|glob} * {unexpected keyword|didn't match anything but allow_empty}"
          - "{Unable to find package for * The repository * could not be resolved|No default_toolchain found for cpu|No toolchain found for cpu|Could not read the crosstool configuration}"
          - "{Invalid options syntax|While parsing option|Error loading option}"
        unless: [WARNING, DEBUG, TypeError, NameError]
      - rank: symptom
        says: ["Extension {file|} * has errors"]
        if_log_lacks: [Error downloading, no such package]
    cause: >-
      This version of Bazel is incompatible with this TensorFlow, too new or too old. Each release
      builds with only a narrow range, whatever else the message seems to be about.
    fix: |
      Use the Bazel version in the tree's .bazelversion or configure.py. This stages the right one:
      tfsherpa bootstrap --tf VERSION
    samples:
      - "ERROR: /tf/WORKSPACE:3:1: name 'new_http_archive' is not defined"
      - "You have bazel 3.1.0 installed.\nPlease downgrade your bazel installation to version 0.26.1 or lower to build TensorFlow!"
      - "ERROR: this project requires Bazel 5.3.0 or newer"
      - "ERROR: Bazel 0.4.5 is too old"
      - "ERROR: in cc_toolchain rule: toolchain_config is a mandatory attribute"
      - "ERROR: BUILD:4:1: missing value for mandatory attribute 'toolchain_config' in 'cc_toolchain' rule"
      - "ERROR: /o/external/a/defs.bzl:18:1: name 'FileType' is not defined"
      - "ERROR: a.bzl:9:1: load() statements must be called before any other statement"
      - "ERROR: a.bzl:3:1: `+` on dicts is forbidden. Use --incompatible_disallow_dict_plus=false"
      - "ERROR: /tf/a.bzl:77:9: invalid escape sequence: \\."
      - "Error in glob: glob pattern 'a/*.h' didn't match anything, but allow_empty is set to False"
      - "ERROR: No default_toolchain found for cpu 'k8'. Valid cpus are: ["
      - "ERROR: While parsing option --local_resources=2048,.5,1.0: not a name=value"
      - "ERROR: error loading package '': Extension file 'tensorflow/tensorflow.bzl' has errors"
      - "ERROR: BUILD:89:6: Constraints from @bazel_tools//platforms have been removed."
      - "ERROR: BUILD:9:1: non-test target '//a:b' depends on testonly target '//a:c' and doesn't have testonly attribute set."

  - id: jdk
    says:
      - "{UnsupportedClassVersionError|Unsupported major.minor version|Unsupported class file major version}"
      - compiled by a more recent version of the Java Runtime
      - JDK version * is lower than
      - "{JDK not found|Cannot find JDK|Couldn't find java at|Could not find system javabase|Cannot find Java binary}"
      - JAVA_HOME * {is not a path to a working JDK|is not set|is not defined correctly|invalid directory}
      - "{invalid source release|invalid target release|release version not supported|Unrecognized VM option}"
      - Unrecognized option --add-{opens|exports}
      - "{java|javac} command not found"
      - class file has wrong version
      - "{InaccessibleObjectException|Cannot determine JDK version}"
      - Problem with java installation
      - Unable to make * accessible
      - Unable to find package java.lang in classpath
      - Could not find java.lang.Object on bootclasspath
      - "{local_jdk|JAVA_HOME} * {invalid label|does not exist|No such file}"
      - "{release|target release|source release} requires target release"
      - Source option is no longer supported
      - unsupported class file version
      - "package {sun.misc|javax.annotation|javax.xml.bind|com.sun.tools.javac|com.sun.source|java.util.function|java.time|java.nio.file} * {does not exist|is not visible}"
      - "{lambda expressions|default methods|method references|diamond operator|text blocks|records|switch expressions|try-with-resources} {are|is} not supported in"
      - "{javac|error} invalid flag {--release|--add-exports|--add-opens|--system|-parameters|--patch-module}"
      - Xbootclasspath p is no longer a supported option
      - "{NoClassDefFoundError|ClassNotFoundException|IllegalAccessError|NoSuchMethodError|NoSuchFieldError} * {com.sun.tools|javax.tools|javax.annotation|javax.xml.bind|java.nio.ByteBuffer|jdk.compiler|sun.misc}"
      - "{module java.base does not opens|Could not find tools.jar|Unable to locate tools.jar|No Java runtime present|Could not find jvm.cfg|could not find libjava.so}"
      - "{bin javac|bin java|jni.h|jni_md.h} No such file"
      - "{libjli|libjvm}.so cannot open shared object"
      - reference to Module is ambiguous
    unless: [warning]
    cause: The Java here is missing, is only a JRE, or is the wrong JDK version for this Bazel.
    fix: |
      Old Bazel needs JDK 8, and Bazel 5 and 6 need 11. Load it, and then:
      export JAVA_HOME="$(dirname "$(dirname "$(readlink -f "$(command -v javac)")")")"
      Or stage the right one: tfsherpa bootstrap
    samples:
      - "java.lang.UnsupportedClassVersionError: BazelMain : Unsupported major.minor version 52.0"
      - "A.java:21: error: package sun.misc does not exist"
      - "A.java:9: error: lambda expressions are not supported in -source 1.7"
      - "javac: invalid flag: --add-exports=java.base/a=ALL-UNNAMED"
      - "-Xbootclasspath/p is no longer a supported option."
      - "java.lang.NoSuchMethodError: java.nio.ByteBuffer.flip()Ljava/nio/ByteBuffer;"
      - "Error: could not find libjava.so"
      - "compile.sh: line 9: /usr/lib/jvm/jre/bin/javac: No such file or directory"
      - "java: error while loading shared libraries: libjli.so: cannot open shared object file"
      - "A.java:31: error: reference to Module is ambiguous"

  - id: bazel-sandbox
    rank: likely
    says:
      - "{linux-sandbox|namespace-sandbox} * {Operation not permitted|Invalid argument|Permission denied|mount}"
      - "{sandboxed|linux-sandbox} was requested for * but no strategy"
      - I/O exception during sandboxed execution
    unless: [warning]
    cause: Bazel's sandbox needs namespaces and mounts that this kernel or file system does not allow.
    fix: bazel build --spawn_strategy=standalone --genrule_strategy=standalone ...
    samples:
      - "src/main/tools/linux-sandbox.cc:183: \"clone\": Operation not permitted"
      - "ERROR: 'linux-sandbox' was requested for mnemonic CppCompile but no strategy with that identifier was registered."
      - "ERROR: Compiling a.cc failed: I/O exception during sandboxed execution: /o/sandbox/1 (File exists)"

  - id: old-git
    says:
      - Unknown option -C $
      - "{git|fetch|clone} * unknown option {shallow-since|depth|filter|single-branch}"
    cause: This git is too old for the options that Bazel gives it; -C needs 1.8.5.
    fix: |
      module load git
    samples: ["Unknown option: -C", "git clone: error: unknown option `shallow-since=2019-01-18'"]

  - id: patch-failed
    rank: likely
    says:
      - "{Hunk FAILED at|Error applying patch|can't find file to patch|patch does not apply|Cannot apply patch}"
    if_log_lacks: [patch command not found]
    cause: A patch does not fit these sources. They are another version, or are patched already.
    fix: |
      Start from a fresh copy of the release that the patch is for, after: bazel clean --expunge
    samples: ["Hunk #1 FAILED at 212."]

  - id: build-tool-missing
    rank: likely
    says:
      - "{bazel|swig|patchelf|gcc|g++|cc|make|git|zip|unzip|patch|rsync|python|perl} {command not found|not found $}"
      - env {python|bazel|bash} No such file
      - "{Cannot find|Can't find} {bazel|swig|gcc}"
      - Cannot run program {patch|git|gcc|unzip}
      - "{cmake|curl|wget|xz|bzip2|tar|which|pip|m4|autoreconf|clang|realpath|xxd} command not found"
      - "{execvp|Cannot run program|No such file or directory} {patchelf|bazel|swig|unzip|zip|cmake}"
    cause: A program that the build needs is not on PATH.
    fix: |
      Load its module, or stage the tools without root:
      tfsherpa bootstrap
    samples:
      - "/usr/bin/env: 'python': No such file or directory"
      - "./configure: line 25: bazel: command not found"
      - "bash: line 1: xxd: command not found"
      - "FileNotFoundError: [Errno 2] No such file or directory: 'patchelf'"

  - id: cmake-too-old
    says: [CMake * or higher is required]
    cause: This CMake is too old for these sources.
    fix: |
      module load cmake    # or: python -m pip install --user cmake
    samples: ["CMake 3.16 or higher is required.  You are running version 2.8.12.2"]

  # ---- GPUs at build time

  - id: cudnn-not-found
    says:
      - "{Could not find any|Cannot find|Failed to find|Can't find} {cudnn.h|cudnn_version.h|libcudnn|cudnn}"
      - Invalid path to cuDNN
      - "{cudnn.h|cudnn_version.h} No such file"
      - cuDNN version detected from * does not match
      - Unable to find cuDNN
      - "{Cannot find line containing define CUDNN_MAJOR|libcudnn.so cannot be found|libcudnn.so can be found|cannot find -lcudnn}"
      - Cannot find cuda library libcudnn
    cause: cuDNN, which is no part of the CUDA toolkit, is not found in the configured version.
    fix: |
      Load its module (module avail cudnn), name its folder, and configure again:
      export CUDNN_INSTALL_PATH=/path/to/cudnn TF_CUDA_PATHS=/path/to/cuda,/path/to/cudnn
    samples:
      - "Could not find any cudnn.h matching version '8' in any subdirectory:"
      - "Error: unable to find cuDNN 7"
      - "Cuda Configuration Error: Cannot find line containing '#define CUDNN_MAJOR' in /c/cudnn.h"
      - "Cuda Configuration Error: Cannot find cuda library libcudnn.so.6"

  - id: cuda-toolkit-not-found
    says:
      - Could not find any {cuda.h|cublas_api.h|cusolver_common.h|cusparse.h|cufft.h|curand.h|cupti.h|nccl.h|nvcc|libcudart|libcublas|libcupti|libnccl|libdevice|NvInfer.h|NvInferVersion.h}
      - Invalid path to {CUDA|NCCL}
      - Cannot find {cuda toolkit|cuda library|libdevice.10.bc under}
      - "{cuda.h|cuda_runtime.h|cuda_runtime_api.h|cublas_v2.h|cupti.h|nccl.h|cuda_fp16.h} No such file"
      - nvcc {command not found|not found|No such file}
      - Inconsistent CUDA toolkit path
      - CUDA version detected from nvcc * does not match
      - No library found under * {cuda|libcublas|libcudart}
      - "{cublas_api|cublas|cublasLt|cusparse|cusolverDn|cusolver_common|cufft|curand|curand_kernel|cuComplex|nvml|nvToolsExt|math_functions|cuda_occupancy|NvInfer|crt/host_config|cupti_activity}.{h|hpp} {No such file|file not found}"
      - "{cuda|cuda_runtime|cuda_runtime_api}.h file not found"
      - "cannot find {-lcudart|-lcudart_static|-lcuda|-lcublas|-lcudadevrt|-lnccl|-lcufft|-lcurand|-lcusolver|-lcusparse}"
      - "{cannot find CUDA installation|cannot find libdevice for|CUDA_HOME environment variable is not set|CUDA_TOOLKIT_ROOT_DIR not found|No CMAKE_CUDA_COMPILER could be found}"
      - "{cicc|cudafe|fatbinary|nvlink|bin2c} {command not found|not found $}"
      - None of the libraries match their SONAME
    also:
      - rank: likely
        says: [Cuda Configuration Error, Failed to run find_cuda_config.py, TensorFlow is not configured to build with GPU support]
      - rank: symptom
        says:
          - "{no such package|fetch of repository} {local_config_cuda|local_config_nccl|local_config_tensorrt}"
        unless: [WARNING, DEBUG]
    cause: The build cannot find a whole CUDA toolkit of the version that it was configured for.
    fix: |
      Load its module (module avail cuda), name its folders, and configure again:
      export TF_NEED_CUDA=1 TF_CUDA_PATHS=/path/to/cuda,/path/to/cudnn
      Or: tfsherpa build-tf --cuda VERSION
    samples:
      - "Could not find any cublas_api.h matching version '' in any subdirectory:"
      - "a.h:9:10: fatal error: cusparse.h: No such file or directory"
      - "a.cc:3:10: fatal error: 'cuda_runtime.h' file not found"
      - "/usr/bin/ld: cannot find -lcudart"
      - "clang: error: cannot find libdevice for sm_70"
      - "sh: cicc: command not found"
      - "Cuda Configuration Error: None of the libraries match their SONAME: /c/lib64/libcudart.so.10"
      - "ERROR: Skipping '//a:b': no such package '@local_config_cuda//cuda': Traceback"

  - id: cuda-version-for-release
    rank: likely
    says:
      - "error * {cudnnGetConvolutionForwardAlgorithm|CUDNN_CONVOLUTION_FWD_SPECIFY_WORKSPACE_LIMIT|cudnnConvolutionFwdPreference_t|cudnnSetRNNDescriptor|cudnnSetRNNDescriptor_v|cudnnPersistentRNNPlan_t|cudnnRNNForwardInference|cusparseSolveAnalysisInfo_t|cusparseScsrmm|cusparseScsrgemm|cublasGemmAlgo_t|cudnnRNNAlgo_t|CUBLAS_TF32_TENSOR_OP_MATH|CUDA_R_16BF|cudaMallocAsync}"
      - "{fatbinary|nvcc|nvlink|ptxas} fatal Unknown option"
      - "{The supported CUDA versions are|The supported CUDNN versions are}"
    unless: [warning, note]
    cause: This release of TensorFlow was written for another version of CUDA or cuDNN.
    fix: |
      Load the versions that it was tested with. This shows which releases fit a CUDA:
      tfsherpa plan --cuda VERSION
    samples:
      - "cuda_dnn.cc:88:3: error: 'cudnnConvolutionFwdPreference_t' was not declared in this scope"
      - "fatbinary fatal   : Unknown option '-bin2c-path'"
      - "Error in fail: The supported CUDA versions are [\"12.1.1\", \"12.3.2\"]. Please provide a supported version"

  - id: cuda-architecture
    says:
      - Unsupported gpu architecture
      - Value sm_ is not defined for option
      - Invalid compute capability
      - unsupported CUDA gpu architecture
      - "{Unknown arch name|Unsupported CUDA architecture|Unknown CUDA arch}"
      - SM version specified by .target is higher than default
    cause: This CUDA toolkit cannot compile for that compute capability; the GPU is too new or too old for it.
    fix: |
      Choose a CUDA version that knows the GPU, or drop the capability:
      tfsherpa build-tf --cuda VERSION --capabilities 7.0
    samples:
      - "nvcc fatal   : Unsupported gpu architecture 'compute_86'"
      - "nvcc fatal   : Unknown arch name 'sm_90'"
      - "ptxas fatal   : SM version specified by .target is higher than default SM version assumed"

  - id: rocm-not-found
    says:
      - ROCm Configuration Error
      - Cannot find rocm {toolkit|library}
      - cannot find ROCm {device library|installation}
      - hip_runtime.h {No such file|file not found}
      - hipcc {command not found|No such file}
      - "{libamdhip64|libhip_hcc|librocblas|libMIOpen|librccl|libhsa-runtime64|libhipsparse|libhipfft|librocfft|libhiprand|librocsolver|libhipblaslt|libCXLActivityLogger}.so cannot open shared object"
      - bitcode module not found at
      - Couldn't open CUDA library {libhipblas|libhipfft|libhipfft_hcc|libhiprng|libMIOpen}
      - ImportError {libhipblas|libhipsparse|libhipsolver|librocrand|libroctracer|librocm_smi}.so
      - "{libhipblas|libhipsolver|librocrand|librocsparse|libroctracer|libroctx|librocm_smi|libamd_comgr|libhiprtc|librocprofiler-register|libhsakmt|libmcwamp|libhc_am}.so cannot open shared object"
      - "{libamdhip64|librocblas|libhsa-runtime64}.so * version {hip_|ROCR_} not found"
      - "{ROCm|HIP|MIOpen|rocblas} version file * not found"
      - "{Failed to run find_rocm_config.py|Specified ROCM_PATH * does not exist|Could not load dynamic library libamdhip64}"
      - "undefined symbol {hipModuleGetGlobal|hipGetDevicePropertiesR|hipLaunchKernel|__hipRegisterFatBinary|__hipPushCallConfiguration|hipMemcpyWithStream}"
    also:
      - rank: symptom
        says: ["{no such package|fetch of repository} local_config_rocm"]
    cause: ROCm, in the version that this TensorFlow needs, is not found.
    fix: |
      Load its module (module avail rocm), or name it:
      export ROCM_PATH=/opt/rocm LD_LIBRARY_PATH=/opt/rocm/lib:$LD_LIBRARY_PATH
      tfsherpa plan --rocm VERSION shows the releases that fit.
    samples:
      - "ImportError: librccl.so.1: cannot open shared object file: No such file or directory"
      - "dlerror: libamd_comgr.so.2: cannot open shared object file"
      - "ImportError: /opt/rocm/lib/libamdhip64.so.5: version `hip_5.3' not found"
      - "ERROR: ROCm version file \"/opt/rocm/.info/version-dev\" not found"
      - "ERROR: Specified ROCM_PATH \"/opt/rocm-5.2\" does not exist"
      - "ERROR: An error occurred during the fetch of repository 'local_config_rocm':"
      - "ImportError: /e/libtensorflow_framework.so: undefined symbol: hipModuleGetGlobal"

  # ---- GPUs at run time

  - id: container-without-nv
    says:
      - libcuda.so cannot open shared object
      - unable to find libcuda.so
      - NVIDIA Driver was not detected
      - failed call to cuInit UNKNOWN ERROR {303|34}
    if_log_has: [".singularity.d", "{singularity|apptainer} {exec|run|shell}", NVIDIA Driver was not detected]
    if_log_lacks:
      - Could not find any nv * on this host
      - Traceback most recent call last
      - "{slurmstepd error|job killed|Illegal instruction}"
    also:
      - says: [ImportError libcuda.so cannot open shared object]
        if_log_has: [".singularity.d", "{singularity|apptainer} {exec|run|shell}"]
        if_log_lacks: [Could not find any nv * on this host]
      - rank: likely
        says: ["{libcuda.so cannot open shared object|unable to find libcuda.so}"]
        if_log_has: [".singularity.d", "{singularity|apptainer} {exec|run|shell}"]
        if_log_lacks:
          - Could not find any nv * on this host
          - "{ImportError|NotFoundError} * undefined symbol"
          - "{MemoryError|bad_alloc|ModuleNotFoundError|PermissionError}"
    cause: >-
      The container cannot see the host's NVIDIA driver (libcuda): it was started without --nv, or
      on a node with no GPU.
    fix: |
      On a GPU node: apptainer exec --nv IMAGE COMMAND    # singularity likewise; docker: --gpus all
      tfsherpa run -- COMMAND adds the flag.
    samples:
      - "dlerror: libcuda.so.1: cannot open shared object file: No such file or directory; LD_LIBRARY_PATH: /usr/local/nvidia/lib:/.singularity.d/libs"
      - "$ singularity run tf.sif\nTraceback (most recent call last):\nImportError: libcuda.so.1: cannot open shared object file"
      - "dlerror: libcuda.so.1: cannot open shared object file; LD_LIBRARY_PATH: /.singularity.d/libs\nTraceback (most recent call last):"

  - id: driver-too-old
    says:
      - driver version is insufficient
      - "{cudaErrorInsufficientDriver|CUDA_ERROR_UNSUPPORTED_PTX_VERSION|CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE}"
      - NVIDIA driver on your system is too old
      - PTX was compiled with an unsupported toolchain
      - forward compatibility was attempted on non supported HW
      - unsatisfied condition cuda
      - requires NVIDIA Driver Release * or later
      - "{CUDA_ERROR_INSUFFICIENT_DRIVER|cudaErrorCallRequiresNewerDriver|API call is not supported in the installed CUDA driver|Insufficient driver version|cudaErrorUnsupportedPtxVersion|CUDA driver is too old}"
      - "undefined symbol {cuDevicePrimaryCtxRetain|cuDevicePrimaryCtxGetState|cuDevicePrimaryCtxSetFlags|cuGetProcAddress|cuMemAllocAsync|cuLaunchKernelEx}"
    also:
      - rank: symptom
        says: [cudaErrorSymbolNotFound]
    cause: The NVIDIA driver on this node is too old for the CUDA version that TensorFlow uses.
    fix: |
      Only an administrator can change the driver, so take an older CUDA and a TensorFlow for it.
      On a GPU node, this shows which fit: tfsherpa plan
    samples:
      - "InternalError: cudaGetDevice() failed. Status: CUDA driver version is insufficient for CUDA runtime version"
      - "failed call to cuInit: CUDA_ERROR_INSUFFICIENT_DRIVER"
      - "ImportError: /e/_tf.so: undefined symbol: cuDevicePrimaryCtxGetState"
      - "There was an error before creating cudnn handle (500): cudaErrorSymbolNotFound : named symbol not found"

  - id: driver-mismatch
    says:
      - Driver/library version mismatch
      - kernel version does not match DSO version
      - "{CUDA_ERROR_SYSTEM_DRIVER_MISMATCH|CUDA_ERROR_STUB_LIBRARY}"
      - unsupported display driver / cuda driver combination
      - CUDA driver is a stub library
      - "API mismatch the {client|NVIDIA kernel module} has"
    cause: >-
      The libcuda that was loaded does not match the NVIDIA driver in the kernel: a stub or a
      container's own copy comes first, or the node was updated and not rebooted.
    fix: |
      Take every stubs and compat folder out of LD_LIBRARY_PATH. If nvidia-smi fails too, tell
      the administrators.
    samples:
      - "Failed to initialize NVML: Driver/library version mismatch"
      - "NVRM: API mismatch: the client has the version 470.57, but this kernel module has the version 460.91."

  - id: cudnn-version
    says:
      - Loaded runtime CuDNN library * compiled with
      - CUDNN_STATUS_{VERSION_MISMATCH|SUBLIBRARY_VERSION_MISMATCH}
      - cuDNN version incompatibility
      - libcudnn.so * undefined symbol
      - undefined symbol * version {libcudnn_ops_infer|libcudnn_cnn_infer|libcudnn_graph}
      - Loaded cudnn library * compiled against
      - "{libcudnn_cnn_infer|libcudnn_cnn_train|libcudnn_ops_infer|libcudnn_ops_train|libcudnn_adv_infer|libcudnn_graph|libcudnn_ops}.so * {undefined symbol|not defined in file}"
      - "undefined symbol {cudnnCreate|cudnnGetErrorString|cudnnSetRNNDescriptor_v|cudnnGetLastErrorString}"
      - "{could not find|dlsym} * in cudnn DSO * undefined symbol"
    cause: The cuDNN that was loaded is not the version that this TensorFlow was built with.
    fix: |
      Load a cuDNN of the same major version and at least that minor one, first on LD_LIBRARY_PATH
      (module avail cudnn). Or install a matching set: tfsherpa install --cuda VERSION
    samples:
      - "E cuda_dnn.cc:417] Loaded runtime CuDNN library: 8.1.0 but source was compiled with: 8.6.0."
      - "Could not load library libcudnn_cnn_train.so.8. Error: /c/libcudnn_cnn_train.so.8: undefined symbol: _ZN5cudnn3cnn"
      - "ImportError: /e/_tf.so: undefined symbol: cudnnSetRNNDescriptor_v6"
      - "F cuda_dnn.cc:204] could not find cudnnConvolutionBackwardData_v3 in cudnn DSO; dlerror: undefined symbol"

  - id: cuda-libraries-mixed
    says:
      - "{libcublas|libcublasLt|libcusparse|libcusolver|libcufft|libnccl|libcudart}.so * {undefined symbol|not defined in file}"
      - "version {libcudart|libcublas|libcublasLt|libcusparse|libcusolver|libcufft|libcurand|libnvJitLink}.so not found"
      - "undefined symbol {ncclCommRegister|ncclCommInitRankConfig|ncclCommSplit|ncclGetLastError|ncclMemAlloc}"
    cause: >-
      Libraries of different CUDA versions are loaded together, such as a module's with pip's, or
      one is only a link named for another version.
    fix: |
      Keep one CUDA on LD_LIBRARY_PATH, and none if pip installed its own: module unload cuda
      Or install a matching set: tfsherpa install --cuda VERSION
    samples:
      - "OSError: /e/libcublas.so.11: undefined symbol: cublasLtGetStatusString, version libcublasLt.so.11"
      - "ImportError: /c/libcublas.so.10.0: version `libcublas.so.10.0' not found (required by /e/_tf.so)"
      - "ImportError: /e/libtf.so: undefined symbol: ncclCommRegister"

  - id: cuda-library-missing
    says:
      - "{ImportError|OSError|NotFoundError|while loading shared libraries} * {libcudart|libcublas|libcublasLt|libcudnn|libcufft|libcurand|libcusolver|libcusparse|libnccl|libnvrtc|libcupti}.so cannot open shared object"
      - Could not load library {libcudnn_cnn_infer|libcudnn_ops_infer|libcudnn_cnn_train|libcudnn_ops_train|libcudnn_adv_infer|libcublasLt|libcublas}
      - Unable to load any of * {libcudnn_ops|libcudnn_graph|libcudnn_cnn|libcudnn_engines_precompiled}
      - "{libnvJitLink|libnvToolsExt|libnvrtc-builtins|libcudnn_ops_infer|libcudnn_cnn_infer|libcudnn_graph|libcudnn_ops}.so cannot open shared object"
      - "{CUDNN_STATUS_SUBLIBRARY_LOADING_FAILED|Cannot load symbol cudnnCreate|Cannot load symbol cudnnGetVersion|Cannot load symbol cudnnCreateTensorDescriptor|Cannot load symbol cublasLtCreate}"
    also:
      - rank: likely
        says:
          - "{libcublas|libcublasLt|libcudnn|libcufft|libcurand|libcusolver|libcusparse}.so cannot open shared object"
          - "{Couldn't open CUDA library|Could not load dynamic library|Could not dlopen library} {libcublas|libcudnn|libcufft|libcurand|libcusolver|libcusparse}"
          - Unable to load {cuDNN|cuBLAS} DSO
          - Could not find cudnnCreate in cudnn DSO
          - Cannot dlopen some GPU libraries
        # These are warnings, so they give way to what ended the run.
        if_log_lacks:
          - "{ImportError|NotFoundError} * undefined symbol"
          - "{MemoryError|bad_alloc|ModuleNotFoundError|PermissionError}"
          - line Killed
      # Every import on a machine without CUDA says this much.
      - rank: likely
        says: [libcudart.so cannot open shared object]
        if_log_lacks: [Ignore above cudart dlerror]
    cause: >-
      A CUDA or cuDNN library, in the exact version that this TensorFlow needs, is not on
      LD_LIBRARY_PATH. Without it no GPU is used.
    fix: |
      Load the version that the line names (module avail cuda cudnn), or add its folder:
      export LD_LIBRARY_PATH=/path/to/cuda/lib64:$LD_LIBRARY_PATH
      Or install a TensorFlow for the CUDA that is here: tfsherpa install --cuda VERSION
    samples:
      - "ImportError: libcublas.so.9.0: cannot open shared object file: No such file or directory"
      - "W dso_loader.cc:64] Could not load dynamic library 'libcudnn.so.8'; dlerror: libcudnn.so.8: cannot open shared object file"
      - "ImportError: libnvJitLink.so.12: cannot open shared object file"
      - "Invalid handle. Cannot load symbol cudnnGetVersion"

  - id: ptxas-too-old
    rank: likely
    says:
      - Unsupported .version * current version is
      - "{ptxas too old|ptxas does not support CC|ptxas has a bug that we think can affect XLA}"
    if_log_lacks: [^ Epoch * loss, step * loss]
    also:
      - rank: likely
        says: [failed to get PTX kernel * CUDA_ERROR_NOT_FOUND]
    cause: >-
      The ptxas that XLA found belongs to a CUDA that is too old for this TensorFlow or this GPU.
    fix: |
      export PATH=/path/to/newer/cuda/bin:$PATH XLA_FLAGS=--xla_gpu_cuda_data_dir=/path/to/newer/cuda
    samples:
      - "ptxas a.ptx, line 5; fatal   : Unsupported .version 7.8; current version is '7.2'"
      - "UNIMPLEMENTED: /usr/bin/ptxas ptxas too old. Falling back to the driver to compile."
      - "E cuda_driver.cc:628] failed to get PTX kernel \"add\" from module: CUDA_ERROR_NOT_FOUND: named symbol not found"

  - id: libdevice-not-found
    says:
      - libdevice not found at
      - libdevice is required by this HLO module
      - "{Failed to launch|Couldn't find a suitable version of} ptxas $"
      - No PTX compilation provider is available
      - "{InternalError|INTERNAL|UnknownError} * {Couldn't find ptxas|ptxas not found|Couldn't invoke nvlink}"
    also:
      - rank: likely
        says: [Can't find libdevice directory, "{Couldn't invoke|Failed to launch|Couldn't find a suitable version of} ptxas"]
        unless: [Relying on driver]
        if_log_lacks: [Relying on driver to perform ptx compilation]
    cause: XLA looks for CUDA's libdevice and ptxas in only a few fixed places, and they are not there.
    fix: |
      Name the CUDA folder that has nvvm/libdevice and bin/ptxas (in conda: install cuda-nvcc):
      export XLA_FLAGS=--xla_gpu_cuda_data_dir=/path/to/cuda PATH=/path/to/cuda/bin:$PATH
    samples:
      - "InternalError: libdevice not found at ./libdevice.10.bc [Op:__inference_train_function]"
      - "InternalError: Couldn't find ptxas"

  - id: gpu-not-compiled-for
    says:
      - no kernel image is available
      - "{CUDA_ERROR_NO_BINARY_FOR_GPU|cudaErrorNoKernelImageForDevice|CUDA_ERROR_INVALID_PTX|CUDNN_STATUS_ARCH_MISMATCH|CUBLAS_STATUS_ARCH_MISMATCH}"
      - device kernel image is invalid
      - Ignoring {visible gpu|gpu} device * compute capability
      - minimum required Cuda capability
      - "{cudaErrorInvalidDeviceFunction|cudaErrorInvalidPtx|a PTX JIT compilation failed|CUDA_ERROR_INVALID_IMAGE}"
    also:
      - {rank: likely, says: [invalid device function]}
      - rank: symptom
        says: [not built with CUDA kernel binaries compatible with compute capability]
        if_log_lacks: [^ Epoch, step * loss, tf.Tensor]
      - rank: likely
        says: [nvrtc error invalid value for --gpu-architecture]
    cause: This TensorFlow has no code for this GPU's compute capability.
    fix: |
      Build for it, on the GPU node or with its capability named:
      tfsherpa build-tf --cuda VERSION --capabilities 3.5
    samples:
      - "Internal: no kernel image is available for execution on the device"
      - "Internal: a PTX JIT compilation failed"
      - "W gpu_device.cc:2048] TensorFlow was not built with CUDA kernel binaries compatible with compute capability 9.0."
      - "nvrtc: error: invalid value for --gpu-architecture (-arch)"

  - id: rocm-not-compiled-for
    says:
      - "{hipErrorNoBinaryForGpu|hipErrorInvalidDeviceFunction|HSA_STATUS_ERROR_INVALID_ISA}"
      - Unable to find code object for all current devices
      - Ignoring visible gpu device * AMDGPU version
      - rocBLAS error * TensileLibrary
      - HIP error invalid device function
      - "{HIP_ERROR_NoBinaryForGpu|HSA_STATUS_ERROR_INVALID_CODE_OBJECT|No device code available for function|supported AMDGPU versions are|invalid target ID gfx}"
      - Check failed * hipSuccess 98
    cause: This TensorFlow or ROCm library was not compiled for this AMD GPU's architecture (gfx).
    fix: |
      Rebuild for it (rocminfo | grep gfx): tfsherpa build-tf --rocm VERSION --capabilities gfx90a
      For a close relative of a supported GPU, this works for some and crashes for others:
      export HSA_OVERRIDE_GFX_VERSION=10.3.0
    samples:
      - "\"hipErrorNoBinaryForGpu: Unable to find code object for all current devices!\""
      - "what():  No device code available for function: _Z4fill"
      - "F gpu_launch_config.h:174] Check failed: err == hipSuccess (98 vs. 0)"

  - id: miopen-cache
    says:
      - "MIOpen * {database is locked|readonly database|unable to open database|Cannot open database|disk I/O error|no such table}"
    unless: [Warning]
    cause: >-
      MIOpen keeps its kernel database in the home folder, where a shared file system breaks it.
    fix: |
      export MIOPEN_USER_DB_PATH=/tmp/$USER/miopen MIOPEN_CUSTOM_CACHE_DIR=/tmp/$USER/miopen
      mkdir -p "$MIOPEN_USER_DB_PATH"
    samples:
      - "MIOpen Error: sqlite_db.cpp:108: Internal error while accessing SQLite database: database is locked"

  - id: rocm-library-failed
    rank: likely
    says:
      - "{miopenStatusUnknownError|miopenStatusInternalError|could not create miopen handle|rocblas_status_internal_error|rocBlas error encountered|hipErrorSharedObjectInitFailed}"
    unless: [warning]
    also:
      - rank: symptom
        says:
          - "{MIOpen Error|rocBLAS error|Memory access fault by GPU node|Check failed * hipSuccess}"
        unless: [Warning]
    cause: >-
      MIOpen or rocBLAS failed. Most often this ROCm is not the one that TensorFlow was built for,
      or does not support this GPU.
    fix: |
      Compare /opt/rocm/.info/version with the releases that fit it: tfsherpa plan --rocm VERSION
    samples:
      - "could not create miopen handle: miopenStatusUnknownError"
      - "Memory access fault by GPU node-1 on address 0x7f00. Reason: Page not present"

  - id: rocm-no-device
    says:
      - "{hipErrorNoDevice|HIP_ERROR_NoDevice|no ROCm-capable device|ROCk module is NOT loaded}"
      - "{Unable to open|failed to open} dev/kfd"
      - "{failed call to hipInit|hsa_init failed|No HIP GPUs are available|is not member of * group * KFD|ROCk module is NOT live}"
    cause: "No AMD GPU is visible: the job has none, or you may not open /dev/kfd."
    fix: |
      Request one (tfsherpa session --gpus 1), start containers with --rocm, and check that `id`
      lists the group of /dev/kfd, video or render.
    samples:
      - "Unable to open /dev/kfd read-write: Permission denied"
      - "E rocm_driver.cc:302] failed call to hipInit: HIP_ERROR_InvalidDevice"

  - id: gpu-busy
    says:
      - CUDA-capable * busy or unavailable
      - "{CUDA_ERROR_DEVICE_UNAVAILABLE|cudaErrorDevicesUnavailable}"
      - cuDevicePrimaryCtxRetain CUDA_ERROR_INVALID_DEVICE
    also:
      - rank: symptom
        says: [InternalError Failed to create session]
    cause: Another process holds the GPU, in exclusive mode or with all of its memory.
    fix: |
      Request a GPU of your own, and start one process on it: tfsherpa session --gpus 1
    samples:
      - "Status: all CUDA-capable devices are busy or unavailable"
      - "tensorflow.python.framework.errors_impl.InternalError: Failed to create session."

  - id: gpu-driver-fault
    rank: likely
    says:
      - "cuInit {CUDA_ERROR_UNKNOWN|CUDA_ERROR_SYSTEM_NOT_READY|CUDA_ERROR_NOT_INITIALIZED}"
      - GPU has fallen off the bus
      - CUDA_ERROR_ECC_UNCORRECTABLE
      - "{uncorrectable ECC error|Unable to determine the device handle for GPU|system not yet initialized|Failed to initialize NVML Unknown Error|could not insert nvidia_uvm}"
      - could not retrieve CUDA device count CUDA_ERROR_NOT_INITIALIZED
    if_log_lacks: [kernel driver does not appear to be running]
    cause: >-
      The NVIDIA driver did not start up. Its nvidia_uvm module or fabric manager is not running,
      the GPU is faulty, or the process was forked after using CUDA.
    fix: Run `nvidia-modprobe -u -c=0` outside any container, or try another node and report this one.
    samples:
      - "failed call to cuInit: CUDA_ERROR_UNKNOWN: unknown error"
      - "CUDA error: uncorrectable ECC error encountered"
      - "E cuda_driver.cc:1247] could not retrieve CUDA device count: CUDA_ERROR_NOT_INITIALIZED"

  - id: gpu-communication
    rank: likely
    says:
      - "{ncclSystemError|ncclUnhandledCudaError|NCCL * unhandled system error|NCCL * unhandled cuda error|NCCL WARN * no socket interface found}"
    cause: >-
      NCCL could not connect the GPUs. The usual reasons are the wrong network interface, a small
      /dev/shm, or a low limit on locked memory.
    fix: |
      ulimit -l "$(ulimit -Hl)"; export NCCL_DEBUG=INFO    # its output names the step
      export NCCL_SOCKET_IFNAME=ib0    # an interface that `ip link` lists
    samples: ["InternalError: NCCL: unhandled system error. Set NCCL_DEBUG=WARN for detail."]

  - id: no-gpu
    says: [ImportError libcuda.so cannot open shared object, libcuda.so file too short, NVIDIA-SMI has failed]
    also:
      - rank: likely
        says: [CUDA_ERROR_NO_DEVICE, cudaErrorNoDevice, no CUDA-capable device is detected]
      # Any node without a GPU says this, so it is no failure where the work went on.
      - rank: likely
        says:
          - failed call to cuInit
          - kernel driver does not appear to be running
          - libcuda.so cannot open shared object
          - Found no NVIDIA driver
        if_log_lacks:
          - "{Epoch|step} * loss"
          - ^ Epoch
          - tf.Tensor
          - tfsherpa-report
          - "{test|val} accuracy"
          - Ignore above cudart dlerror
          - "{Training|Job} {finished|complete|completed|done}"
          # Nor where something else ended it.
          - "{ImportError|NotFoundError} * undefined symbol"
          - "{MemoryError|bad_alloc|ModuleNotFoundError|PermissionError}"
          - line Killed
      - rank: likely
        says: ["Cannot assign a device * GPU * available devices are"]
      - rank: likely
        says:
          - "{No CUDA GPUs are available|GPU device not found|No GPU found $|No devices were found|no supported devices found for platform CUDA}"
        unless: [INFO, WARNING]
        if_log_lacks: [^ Epoch, step * loss]
    cause: >-
      No GPU is visible: the job did not request one, this is a login or CPU node with no NVIDIA
      driver, or CUDA_VISIBLE_DEVICES hides it.
    fix: |
      Request a GPU (in Slurm, --gres=gpu:1), and check with nvidia-smi:
      tfsherpa submit --gpus 1 -- COMMAND
    samples:
      - "E cuda_driver.cc:271] failed call to cuInit: CUDA_ERROR_NO_DEVICE: no CUDA-capable device is detected"
      - "I cuda_diagnostics.cc:156] kernel driver does not appear to be running on this host (n1)"
      - "SystemError: GPU device not found"

  - id: cudnn-did-not-start
    rank: likely
    says:
      - "{Could not create cudnn handle|failed to create cublas handle|Failed to get convolution algorithm}"
      - "{DNN library is not found|DNN library initialization failed|Blas GEMM launch failed}"
      - "{CUDNN_STATUS_NOT_INITIALIZED|CUBLAS_STATUS_NOT_INITIALIZED|Fail to find the dnn implementation|Blas SGEMM launch failed|Blas xGEMM launch failed|without BLAS support|cuSolverDN call failed|Failed to create cuSolverDN instance|No algorithm worked}"
    if_log_lacks: [Loaded runtime CuDNN library, libcudnn.so cannot open]
    also:
      - rank: symptom
        says:
          - "{CUDNN_STATUS_INTERNAL_ERROR|CUDNN_STATUS_EXECUTION_FAILED|CUBLAS_STATUS_EXECUTION_FAILED|CUBLAS_STATUS_INTERNAL_ERROR|CUSOLVER_STATUS_INTERNAL_ERROR}"
      - rank: symptom
        says: [cuDNN launch failure]
    cause: >-
      cuDNN or cuBLAS could not start: most often the GPU's memory was already taken, and otherwise
      its version does not fit CUDA or the driver.
    fix: |
      export TF_FORCE_GPU_ALLOW_GROWTH=true
      If it stays, check the versions: tfsherpa verify --gpu
    samples:
      - "Could not create cudnn handle: CUDNN_STATUS_INTERNAL_ERROR"
      - "UnknownError: Fail to find the dnn implementation."
      - "failed to run cuBLAS routine: CUBLAS_STATUS_EXECUTION_FAILED"
      - "InternalError: cuDNN launch failure : input shape([8,3,220,220])"

  # ---- Python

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
    fix: |
      pip install 'protobuf<=3.20.1'    # for TensorFlow 2.9 and older; else see `pip check`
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
      - Cannot convert a symbolic * to a numpy array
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
      pip install 'numpy<2'       # up to TensorFlow 2.17; 'numpy<1.24' up to 2.11, 'numpy<1.20' up to 2.5
      If the line says that this numpy's API version is the lower one: pip install --upgrade numpy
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
      - No module named {keras._tf_keras|keras.api|keras.src|keras.engine|keras.__internal__|tf_keras|tensorflow.keras}
      - cannot import name * from {keras|tensorflow.keras|tensorflow.python.keras}
      - cannot import name dtensor
      - Another metric with the same name already exists
      - "{Keras cannot be imported|Keras requires TensorFlow|is not supported with Keras}"
      - "module {keras|keras.backend|keras.utils|keras.engine|keras.utils.generic_utils|keras.optimizers|tensorflow.python.keras} * has no attribute"
      - "module tensorflow.{compat|_api|python} * has no attribute {__internal__|register_load_context_function|register_clear_session_function|_TensorLike|DistributedDatasetInterface}"
      - "{currently installed version of Keras is Keras|is not available with Keras|No module named tensorflow.python.keras}"
    cause: The installed Keras does not match this TensorFlow.
    fix: |
      Up to 2.15, install the keras with TensorFlow's own version number. For 2.16:
      pip install --no-deps keras==3.0.5 dm-tree
      For Keras 2 code on a newer one: pip install tf-keras; export TF_USE_LEGACY_KERAS=1
    samples:
      - "ModuleNotFoundError: No module named 'keras._tf_keras'"
      - "AttributeError: module 'keras.utils.generic_utils' has no attribute 'populate_dict_with_module_objects'"
      - "AttributeError: module 'tensorflow.compat.v2.__internal__' has no attribute 'register_load_context_function'"
      - "AttributeError: `dense` is not available with Keras 3."

  - id: tensorflow-1-code
    says:
      - No module named tensorflow.contrib
      - module tensorflow has no attribute {Session|placeholder|contrib|ConfigProto|get_default_graph|reset_default_graph|set_random_seed|app|gfile|logging|get_variable|variable_scope|GraphDef|InteractiveSession|global_variables_initializer|random_normal|flags}
      - "module {tensorflow|tensorflow._api.v2.train} has no attribute {AdamOptimizer|GradientDescentOptimizer|Saver|GPUOptions|truncated_normal|random_uniform|layers|log|to_float|py_func|enable_eager_execution|get_default_session|python_io|FixedLenFeature|assign|div|disable_v2_behavior}"
      - "{placeholder is not compatible with eager execution|No module named tensorflow.examples}"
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

  - id: pip-too-old
    says:
      - No such file or directory * pip * build/setup.py
      - pip/util.py line in is_prerelease
      - "{no such option|unrecognized arguments} {--only-binary|--no-cache-dir|--prefer-binary|--use-feature|--no-build-isolation}"
      - sys.stderr.write f ERROR exc
    cause: This pip is too old to install a wheel.
    fix: python -m pip install --user --upgrade pip
    samples:
      - "IOError: [Errno 2] No such file or directory: '/tmp/pip-x1-build/setup.py'"
      - "no such option: --only-binary"
      - "sys.stderr.write(f\"ERROR: {exc}\")"

  - id: versions-conflict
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
    rank: likely
    says:
      - No matching distribution found
      - Could not find {a version that satisfies|any downloads that satisfy}
      - has no wheels with a matching
      - doesn't have a source distribution or wheel for the current platform
      - "{PackagesNotFoundError|PackageNotFoundError * missing in current|ResolvePackageNotFound|No distributions at all found|No distributions matching the version}"
    cause: >-
      There is no wheel of that package for this Python version and this glibc together. On glibc
      2.12 the last TensorFlow wheel is 2.8.4, for Python 3.10 at most.
    fix: |
      Use an older Python, such as 3.9, with a new pip and --only-binary :all:, or a private glibc.
      This finds the combination: tfsherpa install
    samples:
      - "ERROR: No matching distribution found for tensorflow==2.15"
      - "PackagesNotFoundError: The following packages are not available from current channels:"

  - id: python-headers-missing
    says:
      - "{Python.h|pyconfig.h|arrayobject.h} {No such file|file not found}"
      - Python Configuration Error
      - Problem getting {python|numpy} include path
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
      # Old releases add this to every failed import.
      - rank: symptom
        says: [import tensorflow from its source directory]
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

  - id: tensorflow-not-installed
    rank: likely
    says: [No module named tensorflow $]
    cause: This Python has no TensorFlow; the environment that has it is not active here.
    fix: |
      tfsherpa run -- python SCRIPT    # after tfsherpa install
    samples: ["ModuleNotFoundError: No module named 'tensorflow'"]

  # ---- Modules

  - id: module-unknown
    says:
      - following module(s) are unknown
      - Unable to locate a modulefile
      - module(s) * exist but cannot be loaded
      - "{Unable to find * modulefile|Unable to load module because of error|Magic cookie * missing|Module * could not be found * module spider|These module s exist but}"
      - "Lmod has detected * {Unable to find|Unknown module}"
    also:
      - rank: symptom
        says: [Lmod has detected the following error]
    cause: No module of that name and version is available here, or another must be loaded before it.
    fix: module avail NAME    # with Lmod: module spider NAME
    samples:
      - "Lmod has detected the following error: The following module(s) are unknown: \"cuda/7\""
      - "ModuleCmd_Load.c(213):ERROR:105: Unable to locate a modulefile for 'gcc/4.9'"
      - "ERROR: Magic cookie '#%Module' missing"
      - "Lmod has detected the following error: Unable to find: \"cuda/9\"."
      - "Lmod has detected the following error:"

  - id: module-conflict
    says:
      - conflicts with the currently loaded module
      - cannot be loaded due to {a conflict|missing prereq}
      - depends on one of the module
      - "{Cannot load module|You can only have one} * {because|without|loaded}"
      - previous version of the * module is already loaded
      - "{A different version of the * module is already loaded|Conflicting * is loaded|HINT Might try module|Tcl command execution failed conflict|Tcl command execution failed prereq|Your site prevents the automatic swapping|Requirement * is not loaded}"
    cause: The module conflicts with one that is loaded, or needs another first.
    fix: module purge    # then load them in order; see `module show NAME`
    samples:
      - "gcc/9(12):ERROR:150: Module 'gcc/9' conflicts with the currently loaded module(s) 'gcc/4.9'"
      - "ERROR: Conflicting gcc/4.9 is loaded"

  - id: module-command-missing
    says:
      - "{module|ml} {command not found|not found $}"
      - command not found module
    unless: [Error, ImportError, python, kernel, modprobe, named]
    cause: "`module` is a shell function, and the job's shell has not defined it."
    fix: |
      Start the script with #!/bin/bash -l, or source the init file in it:
      source /etc/profile.d/modules.sh
    samples:
      - "/var/spool/job7/slurm_script: line 4: module: command not found"

  - id: conda-not-initialised
    says:
      - shell has not been properly configured to use conda activate
      - Run conda init before conda activate
      - conda command not found
      - "{activate No such file or directory|conda not found $|Shell not initialized}"
    cause: >-
      A job's shell does not read ~/.bashrc, so conda is not set up in it, or the path to the
      environment's activate script is wrong.
    fix: source /path/to/conda/etc/profile.d/conda.sh    # before conda activate
    samples:
      - "CondaError: Run 'conda init' before 'conda activate'"
      - "job.sh: line 5: activate: No such file or directory"

  - id: conda-environment-missing
    says: ["{Could not find conda environment|EnvironmentNameNotFound|EnvironmentLocationNotFound}"]
    cause: This conda has no environment of that name; it may belong to another conda.
    fix: |
      conda env list    # then activate it by its full path
    samples: ["EnvironmentNameNotFound: Could not find conda environment: tf"]

  # ---- Schedulers

  - id: scheduler-account
    says:
      - Invalid account
      - "{Bad GID|Bad UID} for job execution"
      - "{qsub|sbatch|salloc|srun|bsub} * {Unauthorized Request|Invalid project|valid account|specify an account|account is required}"
      - "{User's group not permitted to use this partition|Access to queue is denied}"
      - "{Unable to run job|Job rejected} * project"
      - "{AssocGrpCPUMinutesLimit|AssocGrpBillingMinutes|InvalidAccount}"
      - "{Invalid|bad|unknown} group_list"
      - "{No active allocation|Insufficient balance|allocation is overdrawn}"
      - "{sbatch|srun|salloc|qsub|bsub} * {must specify * account|No default account|no project|Project * not found|not a member of|Access/permission denied|account * has expired|insufficient funds|out of allocation}"
      - "{Bad project name|User cannot use the queue|has no permission for * queue|does not have access to project|Bad user group name|AssocGrpGRESMinutes}"
      - "{sbatch|srun|salloc} * without specifying * Account"
    cause: The scheduler does not accept that account or group for you, or not in this partition.
    fix: |
      List yours (sacctmgr show associations user=$USER format=account,partition), and name one:
      tfsherpa submit --account NAME -- COMMAND
    samples:
      - "sbatch: error: Batch job submission failed: Invalid account or account/partition combination specified"
      - "sbatch: error: You must specify an account with -A"
      - "User cannot use the queue. Job not submitted."
      - "sbatch: error: job sent to gpu without specifying an account"

  - id: scheduler-queue
    says:
      - invalid {partition|qos}
      - "{unknown queue|No such queue|No partition specified|No default queue specified|Queue is not enabled}"
      - Required partition not available
      - Queue * does not exist $
      - "{Job rejected by all possible destinations|Queue has been closed|Requested partition configuration not available|Requested reservation is invalid|Access denied to requested reservation|Queue only accepts interactive jobs}"
    cause: The cluster has no such partition, queue or QOS, or it is closed.
    fix: |
      List them (sinfo -s, qstat -Q or qconf -sql), and name one:
      tfsherpa submit --queue NAME -- COMMAND
    samples:
      - "sbatch: error: invalid partition specified: gpus"
      - "qsub: Unknown queue"
      - "qsub: Job rejected by all possible destinations"

  - id: scheduler-resource-name
    says:
      - unknown resource
      - Illegal attribute or resource value
      - requested parallel environment * does not exist
      - "{select * cannot be used with|Illegal -l value}"
      - "{sbatch|srun|salloc|qsub|bsub} {unrecognized option|invalid option|illegal option|Unknown option|directive error|illegally formed}"
      - "{Bad resource requirement syntax|Invalid directive found in batch script|Invalid --time specification|Invalid --mem specification|Invalid time limit specification|Resource invalid in select specification}"
    cause: >-
      This scheduler has no resource of that name; the script may be written for another. Grid
      Engine's name for walltime is h_rt.
    fix: |
      In Grid Engine: -l h_rt=1:00:00 (qconf -sc lists the names). This shows a script that fits:
      tfsherpa submit --dry-run --walltime 1h -- COMMAND
    samples:
      - "Unable to run job: unknown resource \"nodes\""
      - "sbatch: unrecognized option '--gpus=1'"
      - "Bad resource requirement syntax. Job not submitted."

  - id: scheduler-request-too-large
    says:
      - Requested node configuration is not available
      - Invalid {generic resource|feature specification|Trackable RESource}
      - "{Memory specification can not be satisfied|More processors requested than permitted|CPU count per node can not be satisfied|Node count specification invalid}"
      - "{cannot locate feasible nodes|no suitable queues|Insufficient amount of resource}"
      - Job {exceeds queue|violates queue}
      - "{Too many processors requested|Not enough host s currently eligible|Requested GRES option unsupported|Can Never Run|Invalid gres specification|Invalid node name specified|BadConstraints}"
    cause: No node in that partition has the GPUs, CPUs or memory that the job requests.
    fix: |
      See what the nodes have (sinfo -o '%P %c %m %G %l'), and request less, or another --queue:
      tfsherpa submit --gpus 1 --cpus 4 --memory 16gb -- COMMAND
    samples:
      - "srun: error: Unable to allocate resources: Requested node configuration is not available"
      - "Too many processors requested. Job not submitted."

  - id: scheduler-policy
    says:
      - Requested time limit is invalid
      - Job violates accounting/QOS policy
      - "{Maximum number of jobs already in queue|would exceed * limit of * jobs}"
      - "{QOSMaxWallDurationPerJobLimit|QOSMaxSubmitJobPerUserLimit|AssocMaxSubmitJobLimit|AssocMaxWallDurationPerJobLimit|QOSMinGRES|QOSMaxGRESPerJob|QOSMaxCpuPerJobLimit|QOSMaxMemoryPerJob|PartitionTimeLimit}"
      - "{Cannot exceed queue's hard limit|Pending job threshold reached|jobs are allowed per user|Request aborted by esub|would exceed * per-user limit}"
    also:
      - rank: symptom
        says:
          - "{Batch job submission failed|Unable to allocate resources|Unable to run job|Job not submitted|qsub submit error|qsub Job rejected}"
      - rank: symptom
        says: ["{sbatch|salloc} {error|fatal}"]
    cause: >-
      The scheduler refused the request, for a limit on time, size or number of jobs, or for a rule
      of the site that the line gives.
    fix: |
      See the limits (sinfo -o '%P %l'; sacctmgr show qos), and ask for less:
      tfsherpa submit --walltime 1h -- COMMAND
    samples:
      - "sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)"
      - "sbatch: error: QOSMaxWallDurationPerJobLimit"
      - "RUNLIMIT: Cannot exceed queue's hard limit(s). Job not submitted."
      - "sbatch: error: Batch job submission failed: Unspecified error"
      - "sbatch: error: Job rejected: GPU jobs take no CPU count"

  - id: script-line-ends
    says:
      - contains DOS line breaks
      - "{bash|sh|python} M bad interpreter"
      - r command not found
      - script is written in DOS/Windows text format
      - "env {bash|python} r No such file"
      - "{set|cd} r {invalid option|No such file}"
    if_log_lacks: [Rscript]
    cause: The script has Windows (CRLF) line ends.
    fix: dos2unix SCRIPT
    samples:
      - "sbatch: error: Batch script contains DOS line breaks (\\r\\n)"
      - "job.sh: line 2: cd: $'\\r': No such file or directory"

  - id: bad-shebang
    says: [bad interpreter, does not look like a batch script, execve * slurm_script * No such file]
    cause: >-
      The script's first line (the shebang) is missing, or names an interpreter that does not exist.
      If that line is right, the node has lost the scheduler's spool folder.
    fix: "Make the first line exactly: #!/bin/bash"
    samples: ["bash: ./job.sh: /bin.bash: bad interpreter: No such file or directory"]

  - id: scheduler-unreachable
    says:
      - Unable to contact slurm controller
      - Socket timed out on send/recv
      - "{qsub|qstat} cannot connect to server"
      - unable to {contact|send message to} qmaster
      - "{qsub|sbatch|srun|bsub|salloc} {command not found|not found $}"
      - "{LSF is down|LIM is down|batch system daemon not responding|Could not establish a configuration source|Slurm temporarily unable to accept job|Zero Bytes were transmitted or received|commlib error|Please set the environment variable SGE_ROOT}"
    cause: The scheduler cannot be reached from this machine, or its server does not answer.
    fix: Look in the queue before you submit again from a login node. If it lasts, tell the administrators.
    samples:
      - "sbatch: error: Batch job submission failed: Unable to contact slurm controller (connect failure)"
      - "LSF is down. Please wait ..."

  - id: job-folder
    says:
      - "{Could not open stdout file|Could not open stderr file|can't open output file|can't chdir to|Unable to copy file * OU|Post job file processing error}"
    cause: >-
      The job's working folder, or the folder for its output, does not exist or is closed on the
      node.
    fix: |
      Make it first (mkdir -p DIR), on a file system that the compute nodes share.
    samples:
      - "slurmstepd: error: Could not open stdout file /p/logs/7.out: No such file or directory"

  - id: job-interrupted
    says:
      - "DUE TO {PREEMPTION|NODE FAILURE|JOB REQUEUE}"
      - "ended {NODE_FAIL|PREEMPTED}"
      - TERM_PREEMPT
      - "{srun error Node failure on|TERM_ADMIN|job killed node * requested job}"
    also:
      - {rank: symptom, says: ["{JOB|STEP} * CANCELLED AT", ended CANCELLED, TERM_OWNER]}
    cause: The job was cancelled or preempted, or its node failed. Its command was not at fault.
    fix: Submit it again; `sacct -j ID -o state%30` says who ended it.
    samples:
      - "slurmstepd: error: *** JOB 9 ON n1 CANCELLED AT 2024-01-01T00:00:00 DUE TO PREEMPTION ***"
      - "srun: error: Node failure on n12"

  # ---- Containers

  - id: container-bind
    says:
      - mount source * doesn't exist
      - "{bind source path does not exist|Non existent bind point|unable to add * to mount list}"
      - destination * doesn't exist in container
      - "{unable to bind|failed to bind|while mounting|error while mounting} * {no such file or directory|not a directory}"
      - "{Could not chdir to home|failed to add * as session directory}"
    unless: [WARNING]
    cause: A folder to bind into the container does not exist on this node, or has no place in the image.
    fix: |
      Correct or drop it in --bind, and in the variables that a site's module may set:
      unset APPTAINER_BINDPATH SINGULARITY_BINDPATH APPTAINER_BIND SINGULARITY_BIND
    samples:
      - "FATAL:   container creation failed: while mounting /data: mount source /data doesn't exist"
      - "FATAL: container creation failed: while mounting /gpfs: no such file or directory"
      - "FATAL: container creation failed: failed to add /home/u as session directory"

  - id: container-cannot-mount
    says:
      - "{failed to open dev/fuse|fuse device not found|image driver mount failure}"
      - "{squashfuse|squashfuse_ll} * {exited|failed to mount}"
      - failed to {mount squashfs|find loop device|attach loop device}
      - kernel reported a bad superblock
      - no loop devices available
      - can't mount image
      - "{Failed to mount image in|Failed to mount squashfs image|could not attach image file to loop device|squashfs filesystem seems not enabled|Could not obtain a free loop device|fusermount * Operation not permitted}"
    also:
      - rank: symptom
        says: ["{container creation failed|Could not mount overlay|failed to mount overlay}"]
    cause: The image cannot be mounted, since FUSE, loop devices or squashfs are not open to you here.
    fix: |
      Unpack it instead: apptainer exec --unsquash IMAGE COMMAND    # or export APPTAINER_UNSQUASH=1
      Or once and for all: apptainer build --sandbox DIR IMAGE
    samples:
      - "FATAL:   squashfuse_ll exited: fuse: device not found, try 'modprobe fuse' first"
      - "ERROR  : Failed to mount image in (read only): Invalid argument"
      - "FATAL:   container creation failed: mount error"

  - id: container-no-namespaces
    says:
      - "{Failed to create|cannot create|Failed invoking the} {user|new user|NEWUSER} namespace"
      - "{user namespace|user namespaces} * {disabled|not supported|not enabled}"
      - "{No setuid installation found|max_user_namespaces|unprivileged_userns_clone}"
      - Could not write info to setgroups
      - "{Failed to create mount namespace|Failed to unshare root file system|Failed to set securebits|Failed to set effective UID to|starter-suid doesn't have setuid bit|cannot clone Operation not permitted|No permissions to creat new namespace|No permissions to create new namespace|unshare failed}"
      - "{Could not virtualize|Failed to create} {PID|mount|network|IPC} namespace"
    unless: [INFO]
    cause: This node allows no user namespaces, and the container runtime is not installed setuid.
    fix: |
      Use the site's own runtime (module avail apptainer singularity), or a route without one:
      tfsherpa plan
    samples:
      - "ERROR  : Failed to create user namespace: user namespace disabled"
      - "unshare: unshare failed: Invalid argument"
      - "ERROR  : Could not virtualize PID namespace: Invalid argument"

  - id: container-needs-root
    says:
      - "{must be the root user|must be root to build|requires root privileges}"
      - could not use fakeroot
      - no {mapping entry|valid mapping entry} found in * subuid
      - "{permission denied while trying to connect to|Cannot connect to} the Docker {daemon|API}"
      - --remote, --fakeroot, or the proot command are required
      - is not in the sudoers file
      - "{only root can|You must be root|must be run as root|requires superuser privilege|has to be run with superuser privileges|is not allowed to run sudo|no subuid ranges found|potentially insufficient UIDs or GIDs}"
    cause: This needs root or fakeroot, and the site gives you neither.
    fix: |
      Build the image on a machine of your own and copy it here, or add packages without root:
      tfsherpa container --pip PACKAGE
    samples:
      - "FATAL:   could not use fakeroot: no mapping entry found in /etc/subuid for ada"
      - "dpkg: error: requested operation requires superuser privilege"

  - id: container-image
    says:
      - "{manifest unknown|no matching manifest|requested access to the resource is denied|pull access denied}"
      - manifest for * not found
      - "{image format not recognized|Unknown image format|could not open image|Image path * doesn't exist}"
      - Bad image reference
      - "{unsupported schema version|unsupported image-specific operation|Failed to get manifest|no image found in manifest list|invalid reference format|image does not exist in the library|not a valid SIF|invalid SIF magic|Could not find image|unauthorized authentication required}"
    also:
      - rank: symptom
        says:
          - "{Error pulling image|While making image from oci registry|failed to get checksum for docker|Unable to handle docker|conveyor failed to get|failed to fetch anonymous token}"
      - rank: symptom
        says: ["{pulling container failed|Failed to pull singularity image}"]
    cause: >-
      The image or its tag does not exist or is private, or this runtime is too old to fetch or read
      it.
    fix: |
      Check the name and the tag, or let the release choose: tfsherpa container --tf VERSION
    samples:
      - "FATAL:   reading manifest 2.99-gpu in docker.io/tensorflow/tensorflow: manifest unknown"
      - "FATAL: while pulling: invalid reference format"
      - "Error pulling image (latest) from example.org/tf, Server error: Status 403 while fetching image layer"
      - "ERROR: pulling container failed!"

  - id: container-home-packages
    rank: symptom
    says: [File * .local/lib/python * site-packages]
    if_log_has: [".singularity.d", "{singularity|apptainer} {exec|run|shell}"]
    cause: >-
      Python in the container is loading packages from your home folder (~/.local), not the image's.
    fix: |
      apptainer exec --cleanenv --env PYTHONNOUSERSITE=1 IMAGE COMMAND
    samples:
      - "+ singularity exec tf.sif python a.py\n  File \"/home/u/.local/lib/python3.8/site-packages/h5py/__init__.py\", line 46, in <module>"

  - id: container-runtime-missing
    says: ["{singularity|apptainer|docker} {command not found|not found $|No such file or directory $}", "{mksquashfs|unsquashfs} * not found"]
    unless: [INFO]
    cause: The container runtime, or a tool of it, is not on PATH on this node.
    fix: |
      module load apptainer    # or singularity; some sites have it only on compute nodes
      mksquashfs and unsquashfs are often in /usr/sbin, or else in a module or conda-forge's
      squashfs-tools: put that folder on PATH.
    samples:
      - "job.sh: line 12: singularity: command not found"
      - "FATAL:   while extracting tf.sif: could not extract squashfs data, unsquashfs not found"

  - id: container-lacks-program
    says:
      - FATAL * executable file not found in PATH
      # Our own look inside an image.
      - image_facts py * exec python3 not found
    cause: The image does not hold that program, or not on its own PATH.
    fix: |
      Name it by its full path inside the image, or take an image with Python and TensorFlow:
      tfsherpa container --tf VERSION
    samples:
      - 'FATAL:   "python": executable file not found in $PATH'
      - "/p/checks/image_facts.py: 6: exec: python3: not found"
      - "/p/checks/image_facts.py: line 6: exec: python3: not found"

  # ---- What is left when nothing above fits

  - id: library-missing
    rank: likely
    says: ["{ImportError|OSError|NotFoundError|while loading shared libraries|UnsatisfiedLinkError} * cannot open shared object"]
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
      See which copies it loads with `ldd FILE`. Rebuild a custom op or add-on against this
      TensorFlow, with its _GLIBCXX_USE_CXX11_ABI, or start afresh: tfsherpa install
    samples:
      - "NotFoundError: ./zero_out.so: undefined symbol: _ZN10tensorflow8internal21CheckOpMessageBuilder9NewStringEv"
      - "python: relocation error: /e/a.so: symbol f, version A_2 not defined in file liba.so.1 with link time reference"
      - "RuntimeError: zero_out.so: undefined symbol: _ZN10tensorflow10DEVICE_CPUE"
      - "undefined symbol: _ZN10tensorflow7functor4Fill"

  - id: bazel-rejects-tree
    rank: symptom
    says:
      - "ERROR * {BUILD|BUILD.bazel|bzl|WORKSPACE} * {in * rule * attribute|in * attribute of * rule|syntax error|is not visible from target|is referenced before assignment|has been removed|is deprecated|crosses boundary of subpackage}"
      - "{Error evaluating WORKSPACE file|contains an error and its package is in error|ERROR Analysis of target * failed|ERROR error loading package}"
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

  - id: gcc-does-not-fit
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

  - id: python-package-missing
    rank: symptom
    says: ["{ImportError|ModuleNotFoundError} No module named"]
    unless: [warning]
    cause: The Python that ran this lacks the package that the line names.
    fix: python -m pip install PACKAGE    # with that same Python
    samples: ["ModuleNotFoundError: No module named 'keras_preprocessing'"]
