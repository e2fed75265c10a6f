schema: 1
# A glibc of its own for a Python, installed into that Python's folder. The first one is taken that
# is new enough for the wheel, no older than the system's, and starts on the kernel.
releases:
  - version: 2.28
    program: x86_64-conda-linux-gnu/sysroot/lib64/ld-linux-x86-64.so.2
    check: []
    binary:
      glibc: 2.12
      size: 28mb
      packages: [
        sysroot_linux-64=2.28=he3f20f0_9, patchelf=0.17.2=h58526e2_0, libgcc=14.2.0=h77fa898_1,
        libstdcxx=14.2.0=hc0a3c3a_1,
      ]

  - version: 2.17
    program: x86_64-conda-linux-gnu/sysroot/lib64/ld-linux-x86-64.so.2
    check: []
    binary:
      glibc: 2.12
      size: 19mb
      packages: [
        sysroot_linux-64=2.17=h0157908_18, patchelf=0.17.2=h58526e2_0, libgcc=14.2.0=h77fa898_1,
        libstdcxx=14.2.0=hc0a3c3a_1,
      ]
      # The later ones come with this locale.
      finish:
        - - bash
          - -ec
          - |
            cd x86_64-conda-linux-gnu/sysroot
            I18NPATH=$PWD/usr/share/i18n lib64/ld-linux-x86-64.so.2 --library-path lib64 \
              usr/bin/localedef -i en_US -f UTF-8 usr/lib/locale/C.utf8

  - version: 2.39
    # Its libc.so.6 is marked x86-64-v3.
    cpu_flags: [avx, avx2, bmi1, bmi2, f16c, fma, movbe]
    program: x86_64-conda-linux-gnu/sysroot/lib64/ld-linux-x86-64.so.2
    check: []
    binary:
      glibc: 2.12
      size: 45mb
      packages: [
        sysroot_linux-64=2.39=he3f20f0_6, patchelf=0.17.2=h58526e2_0, libgcc=14.2.0=h77fa898_1,
        libstdcxx=14.2.0=hc0a3c3a_1,
      ]
