"""What schedulers say of GPUs and of counting, from stand-ins that follow their manuals."""

import pytest

from support.planning import CATALOG
from support.receipts import STAND_IN_RECEIPT
from support.running import write_program
from tfsherpa.base.files import write_record
from tfsherpa.cluster.schedulers import DIALECTS
from tfsherpa.host.gpu_models import capability_of

TORQUE = """n1
     state = free
     properties = batch
n2
     properties = batch
     gpus = 2
     gpu_status = gpu[1]=gpu_id=0;gpu_product_name=Tesla P100;gpu_mode=Default,driver_ver=470.57.02
n3
     properties = batch,k80
     gpus = 4
"""
PBS = """n1
     resources_available.ngpus = 0
n2[0]
     resources_available.gpu_model = a40
     resources_available.ngpus = 4
"""
LSF = """HOST_NAME   gpu_id       gpu_model   gpu_driver   gpu_factor      numa_id
n1               0 TeslaV100_PCIE_    535.54.03          7.0            0
                 1 NVIDIAA100_SXM4    535.54.03          8.0            1
"""


def listing(sherpa, program, text):
    write_program(sherpa.folder / "bin" / program, f"cat <<'END'\n{text}\nEND")


def best(sherpa, sinfo, *flags):
    listing(sherpa, "sinfo", sinfo)
    write_program(sherpa.folder / "bin/sbatch", "exit 1")
    return sherpa("plan", *flags, "--json").json["routes"][0]


@pytest.mark.parametrize(
    ("name", "capability"),
    [
        *[(name, "8.0") for name in ("a100_80gb", "nvidia_a100_3g.20gb", "A100-SXM4", "cc80")],
        *[(name, "8.6") for name in ("a10", "NVIDIA A10G", "rtxa6000", "geforce_rtx_3090")],
        *[(name, "7.0") for name in ("v100s", "gpu_v100", "volta", "TeslaV100_SXM2_32GB")],
        *[("rtx_6000_ada", "8.9"), ("rtx6000", "7.5"), ("l40s", "8.9"), ("Tesla K20Xm", "3.5")],
        *[("mi250x", "gfx90a"), ("gh200", "9.0"), ("p4000", "6.1"), ("gtx1080ti", "6.1")],
        *[(name, None) for name in ("tesla", "skylake", "ssd800", "mem40", "avx512", "3g.20gb")],
    ],
)
def test_a_gpu_is_known_by_the_names_that_sites_give_it(name, capability):
    assert capability_of(name, CATALOG.releases.gpu_models) == capability


@pytest.mark.parametrize(
    ("scheduler", "program", "text", "found"),
    [
        ("torque", "pbsnodes", TORQUE, [("6.0", "470.57.02"), ("3.7", "470.57.02")]),
        ("pbs", "pbsnodes", PBS, [("8.6", None)]),
        ("lsf", "lshosts", LSF, [("7.0", "535.54.03"), ("8.0", "535.54.03")]),
        ("slurm", "sinfo", "a|gpu:4(S:0-1),tmp:9|ib,ampere,a40\nb|(null)|a100", [("8.6", None)]),
        ("slurm", "sinfo", "a|gpu:k80:no_consume:2|\nb|(null)|nogpu", [("3.7", None)]),
        ("slurm", "sinfo", "a|(null)|haswell,gpu", [(None, None)]),
    ],
)
def test_each_scheduler_tells_its_gpus(sherpa, scheduler, program, text, found):
    listing(sherpa, program, text)
    listed = sherpa("doctor", "--scheduler", scheduler, "--json").json["cluster_gpus"]
    assert [(gpu["capability"], gpu["driver"]) for gpu in listed] == found


@pytest.mark.parametrize("gres", ["gpu:4", "gpu:unheard_of:4", "gpu:mi210:8,gpu:a100:2"])
def test_a_gpu_of_any_type_gets_a_gpu_install(sherpa, gres):
    assert best(sherpa, f"main|{gres}|(null)")["gpu"]


def test_a_cluster_without_gpus_gets_a_cpu_install(sherpa):
    assert not best(sherpa, "main|(null)|(null)")["gpu"]


def test_gpus_that_no_release_serves_together_do_not_lead_to_the_cpu(sherpa):
    route = best(sherpa, "old|gpu:m2090:2|\nnew|gpu:h100:4|\nnew|gpu:a100:4|")
    assert route["gpu"]
    assert "h100 (9.0), a100 (8.0)" in route["caveats"][0]


def test_a_scheduler_that_does_not_answer_is_not_taken_for_one_without_gpus(sherpa):
    write_program(
        sherpa.folder / "bin/sinfo", "echo Unable to contact slurm controller >&2; exit 1"
    )
    refused = sherpa("install", "--scheduler", "slurm", expect=2)
    assert "Unable to contact slurm controller" in refused.err
    assert "--cpu" in refused.err


@pytest.fixture
def with_cpu_install(sherpa):
    write_record(sherpa.prefix / "envs/stand-in/receipt.json", STAND_IN_RECEIPT)
    return sherpa


@pytest.mark.parametrize(
    ("scheduler", "flag", "count"),
    [
        ("slurm", "--gres gpu", 1),
        ("slurm", "--gres=tmp:1,gpu:a100", 1),
        ("slurm", "-G2", 2),
        ("slurm", "--gpus-per-n=a100:2", 2),
        ("slurm", "--tres-per-task=gres/gpu=1", 1),
        ("slurm", "--gres=none", 0),
        ("sge", "-l h_vmem=2G,ngpus=0.25", 1),
        ("torque", "-l nodes=1:ppn=2:gpus=3", 3),
        ("pbs", "-lselect=1:ncpus=1+1:ngpus=2", 2),
        ("lsf", "-gpu -", 1),
        ("lsf", "-R rusage[mem=9,ngpus_excl_p=2]", 2),
    ],
)
def test_gpus_are_seen_in_the_schedulers_own_flags(scheduler, flag, count):
    wishes = DIALECTS[scheduler]().read_flags([flag])
    assert [wish.value for wish in wishes if wish.topic == "gpus"] == [count]


@pytest.mark.parametrize(
    ("task", "flag"),
    [("session", "--gpus=1"), ("jupyter", "--gpu-type=a100"), ("submit", "--scheduler-flag=-G2")],
)
def test_every_kind_of_gpu_job_refuses_a_cpu_install(with_cpu_install, task, flag):
    words = (task, "--scheduler", "slurm", flag, "--dry-run", *["--", "true"] * (task == "submit"))
    assert "runs only on the CPU" in with_cpu_install(*words, expect=2).err


def test_a_job_does_not_run_another_python_where_no_install_is_active(with_cpu_install):
    write_record(with_cpu_install.prefix / "envs/second/receipt.json", STAND_IN_RECEIPT)
    words = ("submit", "--scheduler", "slurm", "--dry-run", "--", "python")
    assert "use NAME" in with_cpu_install(*words, expect=2).err


def test_a_session_asks_for_no_gpu_that_its_install_cannot_use(with_cpu_install):
    argv = with_cpu_install("session", "--scheduler", "slurm", "--dry-run", "--json").json["argv"]
    assert not any("gres" in word for word in argv)


@pytest.mark.parametrize(
    ("parameter", "section", "nodes", "asked"),
    [
        ("N", "", "1", "8192MB"),
        ("N", "", "2", "8192MB/host"),
        ("Y", "", "1", "2048MB"),
        ("N", "mem PER_TASK", "1", "2048MB"),
        ("Y", "mem PER_HOST", "1", "8192MB"),
    ],
)
def test_lsf_is_asked_how_it_counts_memory(sherpa, tmp_path, parameter, section, nodes, asked):
    listing(sherpa, "bparams", f"\tRESOURCE_RESERVE_PER_TASK = {parameter}")
    text = f"Begin ReservationUsage\nRESOURCE METHOD\n{section}\nEnd ReservationUsage"
    write_program(tmp_path / "lsbatch/one/configdir/lsb.resources", text)
    flags = ("--scheduler", "lsf", "--cpus", "4", "--memory", "8gb", "--nodes", nodes, "--dry-run")
    job = sherpa("submit", *flags, "--", "true", env={"LSF_ENVDIR": str(tmp_path)})
    assert f"rusage[mem={asked}]" in job.out


def test_the_schedulers_own_default_beats_a_sites_and_no_flag(sherpa):
    def script(*flags):
        words = ("submit", "--site", "arizona", "--scheduler", "lsf", *flags, "--dry-run")
        return sherpa(*words, "--", "true", env={"LSB_DEFAULTPROJECT": "grant1"}).out

    assert '-P "grant1"' in script()
    assert "grant1" not in script("--account", "grant2")


def test_another_prefix_for_directives_does_not_reach_qsub(sherpa):
    words = ("submit", "--scheduler", "pbs", "--dry-run", "--json", "--", "true")
    argv = sherpa(*words, env={"PBS_DPREFIX": "#MINE"}).json["argv"]
    assert argv[:4] == ["env", "-u", "PBS_DPREFIX", "qsub"]
