schema: 1
system_will_do: false
releases:
  - version: 2.71
    program: bin/autoconf
    check: []
    binary:
      glibc: 2.12
      size: 15mb
      packages: [
        autoconf=2.71=pl5321h2b4cb7a_1, m4=1.4.18=h516909a_1001, perl=5.32.1=7_hd590300_perl5,
        libxcrypt=4.4.36=hd590300_1, libgcc=14.2.0=h77fa898_1,
      ]
