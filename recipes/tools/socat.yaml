schema: 1
# It carries distcc's connections over TLS. Its openssl makes the job's key.
system_will_do: false
releases:
  - version: 1.8.0.0
    program: bin/socat
    check: [-V]
    binary:
      glibc: 2.12
      size: 4mb
      packages: [
        socat=1.8.0.0=h593fd04_0, openssl=3.3.1=h4ab18f5_1, readline=8.2=h8228510_1,
        ncurses=6.5=h59595ed_0,
      ]
