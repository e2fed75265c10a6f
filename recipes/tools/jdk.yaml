schema: 1
releases:
  # Oracle's own 8u112 is behind a login; this is Azul's build of the same release.
  - version: 8.0.112
    program: bin/java
    check: [-XX:-UsePerfData, -Xmx64m, -version]
    binary:
      glibc: 2.12
      size: 48mb
      packages: [openjdk=8.0.112=zulu8.19.0.1_3]

  # Trusts the root certificates of Let's Encrypt and of Google, which 8.0.112 does not.
  - version: 8.0.412
    program: bin/java
    check: [-XX:-UsePerfData, -Xmx64m, -version]
    binary:
      glibc: 2.12
      size: 88mb
      packages: [openjdk=8.0.412=hd590300_1]

  # Without its fonts and X11 libraries, which Bazel never loads.
  - version: 11.0.23
    program: lib/jvm/bin/java
    check: [-XX:-UsePerfData, -Xmx64m, -version]
    binary:
      glibc: 2.12
      size: 168mb
      packages: [
        openjdk=11.0.23=h38bd402_1, libgcc=14.2.0=h77fa898_1, libstdcxx=14.2.0=hc0a3c3a_1,
        libzlib=1.3.1=h4ab18f5_1,
      ]

  - version: 21.0.10
    program: lib/jvm/bin/java
    check: [-XX:-UsePerfData, -Xmx64m, -version]
    binary:
      glibc: 2.17
      size: 185mb
      packages: [
        openjdk=21.0.10=ha668962_0, libgcc=16.2.0=ha9f2e26_7, libstdcxx=16.2.0=h934c35e_7,
        libzlib=1.3.2=h25fd6f3_3,
      ]
