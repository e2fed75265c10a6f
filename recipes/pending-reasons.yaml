schema: 1
# Why a job waits. `says` is a regular expression for the scheduler's own words; the first wins.
pending:
  # PBS Pro and OpenPBS
  - says: too many failed attempts to run
    means: it is held, since it could not be started; ask your site's help desk why
    never: true
  - says: Queue not started|would cross dedicated time
    means: the queue is stopped, or a maintenance is near; a shorter --walltime may fit before it

  # Slurm, and what others say alike
  - says: PartitionTimeLimit|MaxWallDuration
    means: it asks for more time than the queue or account allows; lower --walltime
    never: true
  - says: PartitionNodeLimit|PartitionConfig|BadConstraints|Max\w+Per(Job|Node)|MaxMemPerLimit
    means: it asks for more than the queue allows one job; lower --cpus, --gpus or --memory
    never: true
  - says: QOSMin
    means: it asks for less than the queue demands, often a GPU; use --gpus or another --queue
    never: true
  - says: InvalidAccount|AccountNotAllowed|InvalidQOS|QOSNotAllowed
    means: the account may not use this queue; check --account and --queue
    never: true
  - says: DependencyNeverSatisfied
    means: a job that it waits for has failed
    never: true
  - says: JobHeld|launch.failed|(?i:job held)
    means: it is held, and waits until it is released
    never: true
  - says: PartitionDown|PartitionInactive|ReqNodeNotAvail
    means: its nodes are down or reserved; a shorter --walltime may fit before a maintenance
  - says: JobArrayTaskLimit|concurrent running subjobs|job array has reached
    means: it waits for other tasks of its array
  - says: (Assoc|QOS)\w+|per-user limit
    means: you or your group are at a limit until other jobs end

  - says: Can Never Run
    means: no node has what it asks for; lower --cpus, --gpus or --memory
    never: true

  # Grid Engine
  - says: no suitable queues
    means: no queue has what it asks for; lower --cpus, --gpus, --memory or --walltime
    never: true
  - says: error state
    means: it could not be started; `qstat -j` gives the cause
    never: true

  - says: (?i:dependency)
    means: it waits for an earlier job
  - says: Priority|Resources|Insufficient amount of|[Nn]ot enough|top job|starving job
    means: the nodes are busy, and it waits its turn
