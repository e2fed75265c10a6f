schema: 1
# Why a job was ended from outside. `says` is a regular expression for the scheduler's word for its
# state, and `writes` for the line that it adds to the job's output. The first that fits wins.
ended:
  - state: OUT_OF_MEMORY
    says: OUT_OF_MEMORY|TERM_MEMLIMIT|TERM_SWAP
    writes: >-
      (?i)stepd.*(oom.kill|exceeded.*memory limit)|PBS: job killed: p?v?mem|TERM_MEMLIMIT|TERM_SWAP
    means: it ran out of memory
  - state: TIMEOUT
    says: TIMEOUT|DEADLINE|TERM_RUNLIMIT
    writes: 'DUE TO TIME LIMIT \*\*\*|PBS: job killed: (walltime|cput)|TERM_RUNLIMIT|TERM_CPULIMIT'
    means: it reached its time limit
  - state: PREEMPTED
    says: PREEMPTED|TERM_PREEMPT
    writes: DUE TO PREEMPTION \*\*\*|TERM_PREEMPT
    means: it was preempted by a job of higher priority
  - state: NODE_FAIL
    says: NODE_FAIL|BOOT_FAIL
    writes: DUE TO NODE FAILURE|TERM_ZOMBIE
    means: its node failed
  - state: CANCELLED
    says: CANCELLED|TERM_OWNER|TERM_ADMIN
    writes: 'JOB \d+ ON \S+ CANCELLED AT \S+ \*\*\*|TERM_(FORCE_)?(OWNER|ADMIN)'
    means: it was cancelled

  # These are concluded from what the job has left.
  - {state: DEPENDENCY, means: the job that it waited for did not succeed}
  - {state: FAILED, means: it failed before its command had finished}
  - {state: LOST, means: "it was stopped before its command finished, and the scheduler does not say why"}
