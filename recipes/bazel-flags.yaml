schema: 1
# How each release of Bazel is told the same things. 0.4.2 lacks most of today's flags.

startup:
  # With no server, nothing outlives the command or holds memory on a login node.
  - flags: [--batch, --output_user_root=<user_root>, --output_base=<output_base>]
  # Or the JVM writes to /tmp/hsperfdata.
  - flags: [--host_jvm_args=-XX:-UsePerfData]
  # Older releases cannot skip /etc/bazel.bazelrc without skipping TensorFlow's own file too.
  # They still miss ~/.bazelrc, because the build has a HOME of its own.
  - {versions: ">=5", flags: [--nohome_rc, --nosystem_rc]}

heap:
  - flags: [--host_jvm_args=-Xmx<heap_mb>m]

# For a build of minutes: the JVM's second compiler and its early collections cost more than they
# save, and without them Bazel starts in half the time.
short_run:
  - versions: ">=5"
    flags:
      - --host_jvm_args=-XX:TieredStopAtLevel=1
      - --host_jvm_args=-Xmn256m
      - --host_jvm_args=-XX:MetaspaceSize=128m

build:
  - flags: [--color=no, --curses=no, --verbose_failures, --show_progress_rate_limit=1]
  # RHEL 6's kernel cannot sandbox.
  - {versions: "<0.5", flags: [--ignore_unsupported_sandboxing]}

sizing:
  - flags: [--jobs=<jobs>]
  - {versions: "<0.23", flags: ["--local_resources=<ram_mb>,<jobs>,1.0"]}
  - {versions: ">=0.23", flags: [--local_ram_resources=<ram_mb>, --local_cpu_resources=<jobs>]}

action_env:
  - flags: [--action_env=<name>=<value>]
  - {versions: ">=5", flags: [--host_action_env=<name>=<value>]}

repository_cache:
  - {versions: ">=0.26", flags: [--repository_cache=<repository_cache>]}

disk_cache:
  - {versions: ">=0.14", flags: [--disk_cache=<cache>]}

offline:
  - {versions: ">=5,<7.4", flags: [--experimental_repository_disable_download]}
  - {versions: ">=7.4", flags: [--repository_disable_download]}

http_cache:
  - {versions: ">=0.26,<4", flags: [--remote_http_cache=<value>]}
  - {versions: ">=4", flags: [--remote_cache=<value>]}

grpc_cache:
  - {versions: ">=5", flags: [--remote_cache=<value>]}

executor:
  # TensorFlow's own settings would keep every action on this node.
  - {versions: ">=5", flags: [--remote_executor=<value>, "--spawn_strategy=remote,local"]}

# gcc must name its headers by the path it was called through, which is the same for everybody.
sharing:
  - {versions: ">=0.26", flags: [--copt=-no-canonical-prefixes, --host_copt=-no-canonical-prefixes]}
