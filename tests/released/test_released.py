"""What the releases have shown and stored keeps working.

interface.json lists their flags, the keys of their files and the fields of their JSON.
"""

import json
import re
import sys
from pathlib import Path

import listing
import pytest

from support.releases import RELEASES
from support.running import ROOT, run
from support.stored import open_stored, planned
from tfsherpa.actions.bundles import read_manifest
from tfsherpa.workflows.offline import unmet

HERE = Path(__file__).parent
RELEASED = json.loads((HERE / "interface.json").read_text())
WHEEL, BUILT = "1.15-cpu-a0cc50344f72", "2.14-lite-1cf220331bb3"
INSTALL = ("install", "--tf", "1.15", "--cpu")


@pytest.fixture
def old(sherpa):
    (sherpa.folder / "job.out").write_text("FATAL: kernel too old\n")
    return open_stored(sherpa, "cf3c328")


@pytest.fixture(params=RELEASES)
def any_old(sherpa, request):
    (sherpa.folder / "job.out").write_text("FATAL: kernel too old\n")
    return open_stored(sherpa, request.param)


def test_a_tasks_file_of_the_users_own_gets_every_task(tmp_path):
    text = "from invoke import Collection\nfrom tfsherpa.cli.program import TASKS, main\n"
    (tmp_path / "tasks.py").write_text(f"{text}namespace = Collection(*TASKS)\n")
    env = {"PYTHONPATH": str(ROOT / "src")}
    listed = run([sys.executable, "-m", "invoke", "--list"], cwd=tmp_path, env=env).out.split()
    assert set(RELEASED["tasks"]) <= set(listed)


def test_every_task_still_takes_its_flags():
    present = dict(listing.flags())
    assert all(set(flags) <= set(present[task]) for task, flags in RELEASED["tasks"].items())


def test_every_key_of_a_file_is_still_read():
    assert set(RELEASED["yaml"]) - listing.yaml_keys() == set()


@pytest.mark.parametrize("command", RELEASED["json"])
def test_the_json_still_has_its_fields(old, command):
    task, *words = command.split()
    answer = json.loads(old(task, "--json", *words, expect=None, cwd=old.folder).out)
    assert set(RELEASED["json"][command]) - set(listing.json_keys(answer)) == set()


def test_its_installs_and_jobs_are_listed_and_can_be_used(old):
    status = old("status", "--json").json
    assert {i["name"]: i["active"] for i in status["installs"]} == {WHEEL: False, BUILT: True}
    assert [(job["job"], job["state"]) for job in status["jobs"]] == [("41", "pending")]
    old("use", "--name", "1.15")
    shown = old("run", "--", "printenv", "VIRTUAL_ENV").out
    assert shown == f"{old.prefix}/envs/{WHEEL}\n"


@pytest.mark.parametrize(("name", "route"), [(WHEEL, "wheel"), (BUILT, "source")])
def test_its_receipts_plan_the_same_install(old, name, route):
    plan = old("install", "--receipt", old.prefix / "envs" / name, "--dry-run", "--json").json
    assert (plan["route"], plan["tf"]) == (route, re.match(r"[\d.]+(-lite)?", name)[0])
    assert "six==1.17.0" in [w for step in plan["steps"] for c in step["commands"] for w in c]


def test_the_receipt_of_a_release_that_is_now_refused_still_plans(old):
    receipt = json.loads((old.prefix / "envs" / BUILT / "receipt.json").read_text())
    receipt["build"] |= {"tf": "2.20", "version": "2.20.0", "sources": "upstream", "glibc": "2.17"}
    (path := old.folder / "receipt.json").write_text(json.dumps(receipt))
    plan = old("install", "--receipt", path, "--dry-run", "--json").json
    assert (plan["route"], plan["version"]) == ("source", "2.20.0")


@pytest.mark.parametrize("tf", ["0.12", "1.15", "2.11", "2.14", "2.18", "2.14-lite"])
def test_a_copy_of_all_its_recipes_still_plans(any_old, tf):
    words = ("build-tf", "--tf", tf, "--cpu", "--recipes", any_old.folder / "recipes")
    where = ("--site", "yeti") if tf == "0.12" else ()
    host = {"TFSHERPA_HOST": ""} if where else {}
    assert (
        any_old(*words, *where, "--dry-run", "--json", env=host).json["steps"][-1]["name"]
        == "verify"
    )


def test_a_copy_of_its_tables_and_signatures_still_serves(any_old):
    own = ("--recipes", any_old.folder / "recipes", "--json")
    assert any_old("plan", "--site", "yeti", *own).json["routes"][0]["viable"]
    assert any_old("explain", "--log", any_old.folder / "job.out", *own).json["findings"]


def test_its_bundle_is_not_asked_for_what_only_later_releases_take_from_conda(sherpa):
    bundle = open_stored(sherpa, "62b0a82").folder / "bundle"
    for name in read_manifest(bundle).files:
        (bundle / name).parent.mkdir(parents=True, exist_ok=True)
        (bundle / name).touch()
    (bundle / "python/SoundFile-0.10.3-py3-none-any.whl").touch()
    (lines := sherpa.folder / "requirements.txt").write_text("soundfile==0.10.3")
    words = (*INSTALL, "-r", lines, "--mirror", bundle, "--prefix", sherpa.folder / "new")
    assert "python 3.7.12" in planned(sherpa, *words)


def test_its_bundle_has_the_launchers_python_and_all_that_the_install_needs(any_old):
    bundle = any_old.folder / "bundle"
    names = [Path(name) for name in read_manifest(bundle).files]
    for name in names:
        (bundle / name).parent.mkdir(parents=True, exist_ok=True)
        (bundle / name).touch()

    def has_package(pin, folder):
        start = f"{folder}/linux-64/{pin.replace('=', '-')}."
        return any(str(name).startswith(start) for name in names)

    lines = (ROOT / "requirements/python.txt").read_text().splitlines()
    assert all(has_package(pin, "launcher/conda") for pin in lines if pin[:1].isalnum())
    steps = planned(any_old, *INSTALL, "--mirror", bundle, "--prefix", any_old.folder / "new")
    words = [word for step in steps.values() for command in step["commands"] for word in command]
    assert "--offline" in steps["python 3.7.12"]["commands"][0]
    wanted = [word for word in words if re.fullmatch(r"[\w-]+==[\d.]+", word)]
    assert wanted
    assert list(unmet(wanted, [name for name in names if name.is_relative_to("python")])) == []
