"""What can be shown without a scheduler. Torque and PBS are compared with their manuals."""

import json
import os
import random
import sys

import pytest

from support.running import run, write_program
from tfsherpa.base.units import GIB, Memory, Walltime
from tfsherpa.cluster.dialect import JobState
from tfsherpa.cluster.pbs import read_qstat
from tfsherpa.cluster.schedulers import detect
from tfsherpa.cluster.scripts import bash_command

SIZES = ("--gpus", "2", "--cpus", "4", "--memory", "16gb", "--walltime", "1-12:00:00")
OWNER = ("--account", "lab", "--queue", "gpu")


@pytest.mark.parametrize(
    ("text", "seconds"),
    [
        ("1:00:00", 3600),
        ("90m", 5400),
        ("1-12:00:00", 129600),
        ("1-12", 129600),
        ("48:00:00", 172800),
        ("2h30m", 9000),
        ("1.5 Hours", 5400),
        ("2d", 172800),
    ],
)
def test_walltimes_are_read_as_people_type_them(text, seconds):
    assert Walltime.parse(text) == seconds


@pytest.mark.parametrize(
    "text", ["90", "1:30", "", "0m", "1:99:00", "-1h", "soon", "9" * 400 + "d"]
)
def test_ambiguous_and_wrong_walltimes_are_refused(sherpa, text):
    assert "--walltime" in sherpa("submit", "--walltime", text, "--", "true", expect=2).err


def test_memory_needs_its_unit():
    assert {Memory.parse(text) for text in ("16gb", "16G", "16 GiB", "16384mb")} == {16 * GIB}
    with pytest.raises(ValueError, match="with its unit"):
        Memory.parse("16")


@pytest.mark.parametrize(
    "flag",
    [
        "--account",
        "--name",
        "--queue",
        "--module",
        "--qos",
        "--constraint",
        "--gpu-type",
        "--array",
    ],
)
@pytest.mark.parametrize("text", ["a\n#SBATCH --exclusive", "a\n", "a;b", "$(id)"])
def test_what_would_not_stay_text_in_a_directive_is_refused(sherpa, flag, text):
    words = ("submit", "--scheduler", "slurm", "--dry-run", flag, text, "--", "true")
    assert flag in sherpa(*words, expect=2).err


def test_random_words_pass_through_real_bash_unchanged_and_on_one_line():
    dice = random.Random(0)
    alphabet = [*" \t\n\r'\"\\$`!#*~;&|<>(){}aé0", os.fsdecode(b"\xff")]
    words = ["".join(dice.choices(alphabet, k=dice.randrange(8))) for _ in range(300)]
    line = bash_command(
        [sys.executable, "-c", "import json, sys; print(json.dumps(sys.argv[1:]))", *words]
    )
    assert len(line.splitlines()) == 1
    assert json.loads(run(["bash", "-c", line]).out) == words


def test_yetis_session_is_the_guides_line_with_the_environment(sherpa):
    job = sherpa("session", "--site", "yeti", "--account", "G", "--dry-run", "--json").json
    guide = "qsub -I -V -W group_list=G -l walltime=01:00:00,nodes=1:gpus=1:exclusive_process"
    assert job["argv"][:-1] == [*guide.split(), "-x"]
    for module in ("gcc/4.9.1", "cuda", "proxy"):
        assert f"module load {module} " in job["script"]
    assert "--account" in sherpa("session", "--site", "yeti", "--dry-run", expect=2).err


def test_bells_session_is_sinteractive_on_the_gpu_account(sherpa):
    argv = sherpa("session", "--site", "bell", "--gpus", "2", "--dry-run", "--json").json["argv"]
    assert argv[0] == "sinteractive"
    assert {"--account=gpu", "--gres=gpu:2"} <= set(argv)


@pytest.mark.parametrize(
    ("scheduler", "lines"),
    [
        ("torque", ["-A lab", "-q gpu", "-l walltime=36:00:00,nodes=1:ppn=4:gpus=2,mem=16384mb"]),
        ("OpenPBS", ["-l select=1:ncpus=4:mem=16384mb:ngpus=2", "-l walltime=36:00:00"]),
    ],
)
def test_each_pbs_gets_its_own_syntax(sherpa, scheduler, lines):
    words = (
        "submit",
        "--scheduler",
        scheduler,
        *SIZES,
        *OWNER,
        "--dry-run",
        "--json",
        "--",
        "true",
    )
    script = sherpa(*words).json["script"].splitlines()
    assert {f"#PBS {line}" for line in lines} <= set(script)


def test_qstats_folded_comment_is_read_whole():
    listing = (
        "Job Id: 12.pbs01\n    job_state = Q\n"
        "    comment = Can Never Run: Insufficient amount of reso\n\turce: mem\n    etime = x\n\n"
        "Job Id: 13.pbs01\n    job_state = R\n\nJob Id: 14.pbs01\n    job_state = C\n"
    )
    assert read_qstat(listing, ["12.pbs01.example", "13.pbs01", "14.pbs01", "15.pbs01"]) == {
        "12.pbs01.example": JobState(
            "pending", "Can Never Run: Insufficient amount of resource: mem"
        ),
        "13.pbs01": JobState("running"),
        "14.pbs01": JobState("ended"),
    }


@pytest.mark.parametrize(
    ("stand_ins", "scheduler"),
    [
        ({}, None),
        ({"qsub": "", "sbatch": ""}, "slurm"),
        ({"qsub": "", "qconf": ""}, "sge"),
        ({"bsub": ""}, "lsf"),
        ({"qsub": "", "qstat": "echo 'pbs_version = 18.2.3'"}, "pbs"),
        ({"qsub": "", "qstat": "echo 'Version: 6.1.2' >&2"}, "torque"),
    ],
)
def test_the_scheduler_is_told_from_its_commands(tmp_path, stand_ins, scheduler):
    for name, script in stand_ins.items():
        write_program(tmp_path / name, script)
    assert detect({"PATH": str(tmp_path)}) == scheduler


def test_a_submitted_gpu_build_compiles_without_a_gpu_and_then_verifies_on_one(sherpa):
    words = (
        "--site",
        "yeti",
        "--account",
        "G",
        "--submit",
        "--max-jobs",
        "3",
        "--dry-run",
        "--json",
    )
    jobs = [step for step in sherpa("build-tf", *words).json["steps"] if "script" in step]
    assert ["gpus=1" in job["script"] for job in jobs] == [False, False, False, True]
    assert "--capabilities=3.5" in jobs[0]["script"]
    assert "--gpu\n" in jobs[-1]["script"]


def test_a_drafted_site_file_loads(sherpa, tmp_path):
    (tmp_path / "mine.yaml").write_text(sherpa("draft-site").out)
    shown = sherpa("doctor", "--site", tmp_path / "mine.yaml").out
    assert shown.split()[:2] == ["site", "mine"]
