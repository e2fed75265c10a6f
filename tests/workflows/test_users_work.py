"""What the user writes, edits and runs in an install outlasts every task, and stays in it."""

import json
import os
import random
import shutil
import stat
import subprocess
import sys
import time
from pathlib import Path

import pytest

from support.running import ROOT, Sherpa, run, wait_until, write_program
from support.tiny_install import killed_at, tiny_tensorflow, write_wheel
from tfsherpa.base.files import write_record

EDIT = "\ndef tanh(x): return 42\n"
HAS_EDIT = "import tensorflow; print(hasattr(tensorflow, 'tanh'))"
WAITING = "import sys, time; open(sys.argv[1], 'w').close(); time.sleep(600)"


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    sherpa = Sherpa(tmp_path_factory.mktemp("users-work"))
    sherpa.command, settings = tiny_tensorflow(sherpa.folder)
    sherpa.env |= settings
    sherpa.wheels = sherpa.folder / "wheels"
    return sherpa


def install(user, name):
    folder = Path(user(*user.command, "--name", name, "--json").json["receipt"]).parent
    return folder, next(folder.glob("lib/*/site-packages"))


@pytest.fixture(scope="module")
def lasting(user):
    return install(user, "lasting")


def append(path, text):
    with path.open("a") as file:
        file.write(text)


def python(user, name, code):
    return user("run", "--install", name, "--", "python", "-c", code).out.strip()


def saved(user, name):
    return [path.read_text() for path in user.prefix.glob(f"saved-edits/**/{name}")]


def test_an_edit_reaches_no_other_install_and_no_later_one(user, lasting):
    _, packages = install(user, "edited")
    append(packages / "tensorflow/__init__.py", EDIT)
    assert [python(user, name, HAS_EDIT) for name in ("edited", "lasting")] == ["True", "False"]
    assert "is kept in" in user("remove", "edited").err
    assert any(text.endswith(EDIT) for text in saved(user, "__init__.py"))
    install(user, "edited")
    assert python(user, "edited", HAS_EDIT) == "False"


def test_only_large_libraries_are_shared_and_nobody_may_write_to_them(user, lasting):
    content = random.Random(1).randbytes(300_000)
    write_wheel(user.wheels, "tiny_large==1", {"large/liba.so.2": content, "large/data": content})
    folders = [lasting[0], install(user, "other")[0]]
    for folder in folders:
        user("add", "tiny-large", "--install", folder.name)
    for folder in folders:
        files = (path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())
        (shared,) = (path for path in files if path.stat().st_nlink > 1)
        assert (shared.name, shared.stat().st_mode & 0o222) == ("liba.so.2", 0)
    library = python(user, "other", "import os; print(os.__file__)")
    assert not os.stat(library).st_mode & 0o222


def test_verify_names_an_edit_and_repair_undoes_it_only_when_told(user, lasting):
    path, name = lasting[1] / "tensorflow/part_2.py", ("--install", "lasting")
    assert user("verify", *name, "--json").json["edited"] == []
    append(path, EDIT)
    assert user("verify", *name, "--json").json["edited"] == [str(path)]
    assert str(path) in user("repair", *name).err
    assert path.read_text().endswith(EDIT)
    user("repair", *name, "--yes")
    assert (path.read_text(), saved(user, path.name)) == ("NUMBER = 2", [f"NUMBER = 2{EDIT}"])


def test_a_script_that_add_has_installed_runs_and_is_no_edit(user, lasting):
    entry = {"tiny_tool-1.dist-info/entry_points.txt": "[console_scripts]\ntool = tool:main\n"}
    write_wheel(user.wheels, "tiny_tool==1", {"tool.py": "def main(): print('ran')", **entry})
    user("add", "tiny-tool", "--install", "lasting")
    assert user("run", "--install", "lasting", "--", "tool").out == "ran\n"
    assert user("verify", "--install", "lasting", "--json").json["edited"] == []


def test_what_is_written_and_installed_during_add_stays(user, lasting):
    folder, packages = lasting
    inode, pip = folder.stat().st_ino, f"{folder}/bin/python -m pip install --no-index tiny-by-hand"
    meanwhile = f"{pip} && echo 1 >{packages}/mine.py && echo 2 >{folder}/results.csv"
    added = user("add", "tiny-added", "--install", "lasting", env={"DURING_THE_CHECK": meanwhile})
    python(user, "lasting", "import added, by_hand, mine")
    assert ((folder / "results.csv").read_text(), folder.stat().st_ino) == ("2\n", inode)
    assert "Added: tiny-added 1." in added.err
    assert "tiny-by-hand" not in user("add", "tiny-tool", "--install", "lasting").err


def test_a_file_that_add_and_the_user_both_write_is_the_users(user, lasting):
    write_wheel(user.wheels, "tiny_clash==1", {"clash.py": "theirs = 1", "beside.py": ""})
    path, words = lasting[1] / "clash.py", ("add", "tiny-clash", "--install", "lasting")
    failed = user(*words, env={"DURING_THE_CHECK": f"echo mine >{path}"}, expect=1)
    assert "clash.py" in failed.err
    assert (path.read_text(), path.with_name("beside.py").exists()) == ("mine\n", False)
    assert "is kept in" in user(*words).err
    assert (path.read_text(), saved(user, path.name)) == ("theirs = 1", ["mine\n"])


def test_the_next_command_finishes_an_add_that_was_killed(user):
    for version in (1, 2):
        files = {f"moving/v{version}/{n}.py": "" for n in "abc"}
        files["moving/__init__.py"] = f"from moving.v{version} import a, b, c; V = {version}"
        write_wheel(user.wheels, f"tiny_moving=={version}", files)
    folder, packages = install(user, "killed")
    user("add", "tiny-moving==1")
    for version, count, following in ((2, 3, "clean"), (1, 12, "status")):
        words = ("add", f"tiny-moving=={version}")
        assert killed_at(user, count, *words, within=f"{packages}/").status == -9
        assert "interrupted" in user(following).err
        assert python(user, "killed", "import moving; print(moving.V)") == str(version)
        assert not (packages / f"moving/v{3 - version}").exists()
        receipt = json.loads((folder / "receipt.json").read_text())
        assert receipt["packages"]["tiny-moving"] == str(version)


def test_remove_names_the_users_files_and_asks(user):
    folder, packages = install(user, "results")
    (folder / "results.csv").write_text("1")
    (packages / "tensorflow/my_layer.py").write_text("2")
    user("run", "--", "pip", "install", "--no-index", "tiny-by-hand")
    named = f"{packages.relative_to(folder)}/tensorflow/my_layer.py, results.csv."
    for words in (("remove", "results"), ("clean", "--all")):
        assert f"{folder} holds files of your own: {named}" in user(*words, expect=2).err
    python(user, "results", "import tensorflow")
    user("remove", "results", "--yes")
    assert not folder.exists()


@pytest.mark.parametrize("way", ["run", "an activated shell"])
def test_an_install_in_which_a_command_runs_is_not_removed(user, way, tmp_path):
    install(user, "busy")
    started, ours = tmp_path / "started", " ".join(user.argv())
    line = f"exec {ours} run --" if way == "run" else f'eval "$({ours} env)"; exec'
    argv = ["sh", "-c", f'{line} python -c "$0" "$1"', WAITING, started]
    with subprocess.Popen(argv, env=user.env) as command:
        try:
            wait_until(started.exists)
            for words in (("remove", "busy"), ("clean", "--all")):
                assert f"process {command.pid} on" in user(*words, "--yes", expect=2).err
        finally:
            command.kill()
    user("remove", "busy")


def test_a_run_on_another_node_holds_it_until_its_lease_ends(user):
    folder, _ = install(user, "far")
    record = user.prefix / f"locks/hold-{folder.name}-0.json"
    write_record(record, {"pid": 1, "host": "node7"})
    record.with_suffix(".lease").touch()
    assert "process 1 on node7" in user("remove", "far", expect=2).err
    os.utime(record.with_suffix(".lease"), (0, time.time() - 100))
    user("remove", "far")


def test_a_queued_job_holds_its_install_and_no_other(user):
    """Stand-ins give the scheduler's answers. tests/real has the same on Slurm."""
    install(user, "idle")
    install(user, "queued")
    write_program(user.folder / "bin/sbatch", "echo 41")
    queue = write_program(user.folder / "bin/squeue", "echo '41|PENDING|Priority'")
    user("submit", "--scheduler", "slurm", "--", "true")
    assert "cancel --job 41" in user("remove", "queued", "--yes", expect=2).err
    user("remove", "idle")
    write_program(queue, "true")
    user("remove", "queued")


@pytest.mark.parametrize("name", ["requirements.txt", "train.py"])
def test_export_replaces_only_what_it_wrote_itself(user, lasting, tmp_path, name):
    (path := tmp_path / name).write_text("mine\n")
    path.chmod(0o640)
    (link := tmp_path / f"link-{name}").symlink_to(path)
    words = ("export", "--install", "lasting", "--to", link)
    assert "add --yes" in user(*words, expect=2).err
    assert path.read_text() == "mine\n"
    user(*words, "--yes")
    user(*words)
    assert ("tiny-helper" in path.read_text(), stat.S_IMODE(path.stat().st_mode)) == (True, 0o640)
    append(path, "mine\n")
    user(*words, expect=2)


def test_build_op_asks_before_it_replaces_a_library(user, lasting, tmp_path):
    for name in ("op.cc", "op.so"):
        (tmp_path / name).write_text("mine")
    words = ("build-op", "--install", "lasting", "--source", "op.cc", "--to", "op.so")
    assert "add --yes" in user(*words, cwd=tmp_path, expect=2).err


def test_a_strict_umask_locks_nobody_out_of_a_shared_prefix(user, lasting):
    def strictly(*words):
        run(["sh", "-c", 'umask 077; exec "$@"', "sh", *user.argv(*words)], env=user.env)

    for path in user.prefix.glob("*prefix.json*"):
        path.chmod(0o644)
    started = time.time()
    write_wheel(user.wheels, "tiny_late==1", {"late/__init__.py": ""})
    for words in (
        (*user.command, "--name", "strict"),
        ("module",),
        ("add", "tiny-late"),
        ("repair",),
        ("use", "lasting"),
        ("remove", "other"),
    ):
        strictly(*words)
    new = [path for path in user.prefix.rglob("*") if path.lstat().st_ctime > started]
    assert len(new) > 100
    assert [path for path in new if not path.lstat().st_mode & stat.S_IROTH] == []


def test_a_plain_pip_takes_an_older_wheel_before_it_compiles(user, lasting, tmp_path):
    write_wheel(tmp_path, "tiny_old==1", {"old.py": ""})
    (source := tmp_path / "tiny_old-2").mkdir()
    (source / "setup.py").write_text("raise SystemExit('there is no compiler')")
    shutil.make_archive(source, "gztar", tmp_path, source.name)
    pip = ("pip", "install", "--no-index", f"--find-links={tmp_path}", "tiny-old")
    user("run", "--install", "lasting", "--", *pip)


def test_an_upgrade_parts_old_installs_and_brings_back_one_that_add_had_moved(user, lasting):
    folder, packages = install(user, "old")
    one, other = (place / "tensorflow/part_7.py" for place in (lasting[1], packages))
    # As 0.2.0 left them.
    other.unlink()
    (cached := user.prefix / "tfsherpa-cache/uv/part_7.py").parent.mkdir(parents=True)
    for path in (other, cached):
        path.hardlink_to(one)
    (aside := user.prefix / "envs/adding-0123456789ab").mkdir()
    folder.rename(aside / "before")
    (user.prefix / "active.json").chmod(0o600)
    marker = json.loads((user.prefix / "tfsherpa-prefix.json").read_text())
    write_record(user.prefix / "tfsherpa-prefix.json", marker | {"tfsherpa": "0.2.0"})

    user("clean")
    append(other, EDIT)
    assert (one.read_text(), python(user, "old", "import tensorflow")) == ("NUMBER = 7", "")
    assert (user.prefix / "active.json").stat().st_mode & stat.S_IROTH


def test_it_installs_and_adds_where_no_file_system_has_locks(sherpa):
    command, settings = tiny_tensorflow(sherpa.folder)
    without = [sys.executable, ROOT / "tests/support/no_locks.py"]
    for words in (command, ("add", "tiny-added"), ("run", "--", "python", "-c", "import added")):
        run([*without, *sherpa.argv(*words)], env=sherpa.env | settings)
