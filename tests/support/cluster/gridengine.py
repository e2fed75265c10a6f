"""A real Grid Engine with one execution host, inside a Namespace."""

import shlex
import shutil
from contextlib import contextmanager

from support.cluster.debs import unpack_debs
from support.cluster.namespace import HOSTNAME, Namespace

_PACKAGES = [f"gridengine-{part}" for part in ("common", "client", "exec", "master")]
_CLIENTS = ("qacct", "qalter", "qconf", "qdel", "qhost", "qlogin", "qrsh", "qstat", "qsub")
_FOREGROUND = ("env", "SGE_ND=1")
_SLOTS = 4


@contextmanager
def gridengine(folder):
    """Yield a Namespace with Grid Engine running. It refuses jobs from root."""
    with Namespace(folder) as host:
        unpacked = unpack_debs(_PACKAGES, host.folder / "debs")
        programs = unpacked / "usr/lib/gridengine"
        defaults = unpacked / "usr/share/gridengine"
        root = host.folder / "sge"
        _lay_out(root, programs, defaults)
        _announce(host, root)
        # Debian's build loads its spooling library from /usr/lib/gridengine and nowhere else.
        layers = f"lowerdir={programs.parent}:/usr/lib"
        host.run("mount", "-t", "overlay", "-o", layers, "overlay", "/usr/lib")
        _create_spool(host, root, programs, defaults)
        host.start("qmaster", [*_FOREGROUND, programs / "sge_qmaster"])
        host.wait_for(["qconf", "-sh"])
        _configure(host, root)
        host.start("execd", [*_FOREGROUND, programs / "sge_execd"])
        # A queue's line ends with its architecture only while it has no state such as "u".
        host.wait_for(["qstat", "-f"], lambda table: table.rstrip().endswith("lx-amd64"))
        yield host


def _lay_out(root, programs, defaults):
    shutil.rmtree(root, ignore_errors=True)
    for name in ("default/common", "spooldb", "qmaster/job_scripts", "execd", "clients"):
        (root / name).mkdir(parents=True)
    for name in ("bin", "lib", "utilbin"):
        (root / name).mkdir()
        (root / name / "lx-amd64").symlink_to(programs)
    (root / "util").symlink_to(defaults / "util")
    for name in _CLIENTS:
        (root / "clients" / name).symlink_to(programs / name)
    (root / "default/common/act_qmaster").write_text(f"{HOSTNAME}\n")


def _announce(host, root):
    """Give the settings to commands and, as a site does, to the login shells that run jobs."""
    host.path.insert(0, str(root / "clients"))
    host.variables.update(
        SGE_ROOT=str(root), SGE_CELL="default", SGE_QMASTER_PORT="6444", SGE_EXECD_PORT="6445"
    )
    lines = [f"export {name}={shlex.quote(value)}" for name, value in host.variables.items()]
    lines.append(f"PATH={shlex.quote(host.path[0])}:$PATH")
    (root / "profile.d").mkdir()
    (root / "profile.d/gridengine.sh").write_text("\n".join(lines) + "\n")
    host.run("mount", "--bind", root / "profile.d", "/etc/profile.d")


def _create_spool(host, root, programs, defaults):
    _write_settings(
        root / "default/common/bootstrap",
        (defaults / "default-bootstrap").read_text(),
        admin_user="none",
        binary_path=root / "bin",
        spooling_params=root / "spooldb",
        qmaster_spool_dir=root / "qmaster",
    )
    configuration = _write_settings(
        root / "global",
        (defaults / "default-configuration").read_text(),
        execd_spool_dir=root / "execd",
        execd_params="INHERIT_ENV=false",
        mailer="/bin/true",
        load_report_time="00:00:02",
        reporting_params="accounting=true reporting=false accounting_flush_time=00:00:00",
    )
    host.run(programs / "spoolinit", "berkeleydb", "libspoolb", root / "spooldb", "init")
    for kind, source in {
        "configuration": configuration,
        "complexes": defaults / "util/resources/centry",
        "usersets": defaults / "util/resources/usersets",
        "managers": "root",
    }.items():
        host.run("env", f"LD_LIBRARY_PATH={programs}", programs / "spooldefaults.bin", kind, source)


def _configure(host, root):
    def load(option, text, **changes):
        host.run("qconf", option, _write_settings(root / "qconf-input", text, **changes))

    host.run("qconf", "-as", HOSTNAME)
    load(
        "-Msconf",
        host.run("qconf", "-ssconf"),
        schedule_interval="0:0:1",
        flush_submit_sec=1,
        flush_finish_sec=1,
        job_load_adjustments="NONE",
        schedd_job_info="true",
    )
    model = "gpu_type gpu_type RESTRING == YES NO NONE 0\n"
    # JOB counts a request once. With YES, it would be multiplied by the job's slots.
    load("-Mc", host.run("qconf", "-sc") + "gpu gpu INT <= YES JOB 0 0\n" + model)
    load(
        "-Ap",
        "",
        pe_name="smp",
        slots=_SLOTS,
        user_lists="NONE",
        xuser_lists="NONE",
        start_proc_args="NONE",
        stop_proc_args="NONE",
        allocation_rule="$pe_slots",
        control_slaves="FALSE",
        job_is_first_task="TRUE",
        urgency_slots="min",
        accounting_summary="FALSE",
        qsort_args="NONE",
    )
    load(
        "-Aq",
        host.run("qconf", "-sq"),
        qname="all.q",
        hostlist=HOSTNAME,
        slots=_SLOTS,
        pe_list="smp",
        notify="00:00:02",
        # The default closes the queue whenever the test machine is busy.
        load_thresholds="NONE",
    )
    host.run("qconf", "-mattr", "exechost", "complex_values", "gpu=2", HOSTNAME)
    host.run("qconf", "-mattr", "exechost", "complex_values", "gpu_type=TeslaV100", HOSTNAME)


def _write_settings(path, text, **changes):
    """Write Grid Engine's "name value" lines to `path`, with some replaced or added."""
    lines = [line for line in text.splitlines() if line.strip() and line.split()[0] not in changes]
    lines += [f"{name} {value}" for name, value in changes.items()]
    path.write_text("\n".join(lines) + "\n")
    return path
