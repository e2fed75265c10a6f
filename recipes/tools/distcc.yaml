schema: 1
# conda-forge has no distcc. It compiles in a quarter of a minute.
system_will_do: false
releases:
  - version: 3.4
    program: bin/distcc
    source:
      source:
        file: distcc_3.4+really3.4.orig.tar.gz
        sha256: 37a34c9555498a1168fea026b292ab07e7bb394715d87d8403e0c33b16d2d008
        size: 1mb
        debian: pool/main/d/distcc
        urls: https://snapshot.debian.org/file/9aca373c886f5972a2a770dcfb08b1f0b8f45308
      needs: [make, autoconf]
      minutes: 1
      commands:
        # Only the pump mode needs automake's macro.
        - [sh, -ec, 'cat m4/*.m4 >aclocal.m4; echo "AC_DEFUN([AM_PATH_PYTHON], [:])" >>aclocal.m4']
        - [autoheader]
        - [autoconf]
        - [./configure, --prefix=<out>, --disable-pump-mode, --disable-Werror, --with-included-popt,
           --without-avahi, --without-libiberty, CFLAGS=-O1 -w -fcommon]
        - [make, -j<jobs>, distcc, distccd]
        - [install, -D, distcc, <out>/bin/distcc]
        - [install, distccd, <out>/bin]
        # distccd ends if this folder is empty, though the job gives it another list of compilers.
        - [install, -D, --mode=644, /dev/null, <out>/lib/distcc/none]
