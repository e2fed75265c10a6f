"""A real Slurm cluster of three nodes, inside a Namespace."""

import os
import re
import shutil
from contextlib import contextmanager

from support.cluster.debs import unpack_debs
from support.cluster.namespace import HOSTNAME, Namespace

NODES = ("cpu1", "gpu1", "gpu2")

_TOGETHER = f"NodeHostname={HOSTNAME} NodeAddr=127.0.0.1 "
_SLURM_CONF = f"""\
ClusterName=sherpa
SlurmctldHost={HOSTNAME}
SlurmUser=root
StateSaveLocation=/run/slurm/state
SlurmdSpoolDir=/run/slurm/%n
SlurmdPidFile=/run/slurm/%n.pid
MailProg=/bin/true

# A test machine may have no cgroups, and fewer CPUs than the nodes claim.
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
SlurmdParameters=config_overrides

SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
DefMemPerCPU=1000
GresTypes=gpu
PreemptType=preempt/partition_prio
PreemptMode=CANCEL

# Start, requeue and kill jobs at once, and remember the finished ones for squeue and scontrol.
SchedulerParameters=sched_interval=1,sched_min_interval=0,batch_sched_delay=0,bf_interval=2
AuthInfo=cred_expire=10
KillWait=3
MinJobAge=7200

NodeName=DEFAULT CPUs=16 RealMemory=64000
NodeName=cpu1 NodeHostname={HOSTNAME} NodeAddr=127.0.0.1 Port=6821
NodeName=gpu1 NodeHostname={HOSTNAME} NodeAddr=127.0.0.1 Port=6822 Gres=gpu:a100:2
NodeName=gpu2 NodeHostname={HOSTNAME} NodeAddr=127.0.0.1 Port=6823 Gres=gpu:v100:2

PartitionName=standard Nodes=ALL MaxTime=2-00:00:00 Default=YES
PartitionName=accel_ai Nodes=gpu1 MaxTime=2-00:00:00
PartitionName=gpucompute Nodes=gpu1,gpu2 MaxTime=2-00:00:00
PartitionName=short Nodes=ALL MaxTime=5
PartitionName=urgent Nodes=ALL MaxTime=60 PriorityTier=2
PartitionName=hidden Nodes=ALL MaxTime=60 Hidden=YES
"""

_GRES_CONF = """\
NodeName=gpu1 Name=gpu Type=a100 File=/run/slurm/card[0-1]
NodeName=gpu2 Name=gpu Type=v100 File=/run/slurm/card[2-3]
"""

_ACCOUNTING = """\
AccountingStorageType=accounting_storage/slurmdbd
JobAcctGatherType=jobacct_gather/linux
JobAcctGatherFrequency=1
JobAcctGatherParams=OverMemoryKill
"""
_SLURMDBD_CONF = """\
DbdHost=localhost
SlurmUser=root
StorageType=accounting_storage/mysql
StorageHost=127.0.0.1
StorageUser=root
PidFile=/run/slurm/slurmdbd.pid
"""


@contextmanager
def slurm(folder, *, apart=False, cores=None, gpus=True, accounting=False):
    """Yield a Namespace with Slurm running. `.torque_wrappers` holds qsub, qstat and qdel.

    With `apart`, each node has a network of its own. `cores` ties nodes to this machine's CPUs.
    With `accounting`, it forgets a job within a minute, and has a second cluster, "other".
    """
    with Namespace(folder) as host:
        host.torque_wrappers = _torque_wrappers(host.folder / "torque")
        _configure(host, apart, gpus)
        if apart:
            host.add_hosts(NODES)
        _start_munge(host)
        if accounting:
            _start_accounting(host)
        host.start("slurmctld", ["slurmctld", "-D"])
        host.wait_for(["scontrol", "ping"])
        for node in NODES:
            tied = ["taskset", "--cpu-list", cores[node]] if node in (cores or {}) else []
            host.start(node, [*(host.on(node) if apart else []), *tied, "slurmd", "-D", "-N", node])
        host.wait_for(
            ["sinfo", "--noheader", "--Node", "--partition=standard", "--format=%t"],
            lambda states: states.split() == ["idle"] * len(NODES),
        )
        yield host


def _configure(host, apart, gpus):
    # In the standard places, so that clients need no variable and socket paths stay short.
    settings = host.folder / "etc/slurm"
    settings.mkdir(exist_ok=True)
    text = _SLURM_CONF.replace(_TOGETHER, "") if apart else _SLURM_CONF
    (settings / "slurm.conf").write_text(text if gpus else re.sub(r" Gres=.*", "", text))
    (settings / "gres.conf").write_text(_GRES_CONF if gpus else "")
    host.run("mount", "--bind", settings, "/etc/slurm")
    host.run("mount", "-t", "tmpfs", "-o", "mode=755", "tmpfs", "/run")
    host.run("mkdir", "-p", "/run/munge", *(f"/run/slurm/{name}" for name in ("state", *NODES)))
    for card in range(4):
        # Slurm wants a device file for each GPU. These are copies of /dev/null.
        host.run("mknod", f"/run/slurm/card{card}", "c", "1", "3")


def _start_munge(host):
    key = host.folder / "munge.key"
    key.write_bytes(os.urandom(256))
    host.run("install", "--mode=600", key, "/run/munge/key")
    key.unlink()
    files = [f"--{name}-file=/run/munge/{name}" for name in ("key", "pid", "seed")]
    host.start("munged", ["munged", "--foreground", *files])
    host.wait_for(["munge", "--no-input"])


def _start_accounting(host):
    settings = host.folder / "etc/slurm"
    database = ("--no-defaults", f"--datadir={host.folder / 'database'}", "--user=root")
    host.run("mariadb-install-db", *database, "--auth-root-authentication-method=normal")
    socket = "--socket=/run/slurm/database"
    host.start("mariadb", ["mariadbd", *database, socket, "--innodb-flush-log-at-trx-commit=0"])
    host.wait_for(["mariadb", socket, "--execute=select 1"])
    (settings / "slurmdbd.conf").write_text(_SLURMDBD_CONF)
    (settings / "slurmdbd.conf").chmod(0o600)
    text = (settings / "slurm.conf").read_text().replace("MinJobAge=7200", "MinJobAge=2")
    (settings / "slurm.conf").write_text(text + _ACCOUNTING)
    host.start("slurmdbd", ["slurmdbd", "-D"])
    host.wait_for(["sacctmgr", "--immediate", "add", "cluster", "sherpa,other"])

    other = re.sub(r"(?m)^(NodeName=[cg]pu|PartitionName).*\n", "", text + _ACCOUNTING)
    other = other.replace("=sherpa", "=other").replace("/state", "/other")
    other += "SlurmctldPort=6830\nSlurmctldPidFile=/run/slurm/other.pid\nFirstJobId=5000\n"
    other += f"NodeName=far1 {_TOGETHER}Port=6831\nPartitionName=far Nodes=ALL Default=YES\n"
    (settings / "other.conf").write_text(other)
    host.run("mkdir", "/run/slurm/other", "/run/slurm/far1")
    there = ("env", "SLURM_CONF=/etc/slurm/other.conf")
    host.start("other", [*there, "slurmctld", "-D"])
    host.wait_for([*there, "scontrol", "ping"])
    host.start("far1", [*there, "slurmd", "-D", "-N", "far1"])


def _torque_wrappers(folder):
    wrappers = unpack_debs(["slurm-wlm-torque"], folder) / "usr/bin"
    # The wrappers look for Slurm's commands beside themselves, not on PATH.
    for name in ("sbatch", "salloc", "srun", "scontrol"):
        (wrappers / name).unlink(missing_ok=True)
        (wrappers / name).symlink_to(shutil.which(name))
    return wrappers
