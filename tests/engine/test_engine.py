import dataclasses
import os
import shutil
import threading
from contextlib import nullcontext
from pathlib import Path

import pytest

from support.receipts import STAND_IN_RECEIPT
from support.running import wait_until
from tfsherpa.actions.basic import Record, Run
from tfsherpa.actions.verify import WriteReceipt
from tfsherpa.base.errors import Failure, Refusal
from tfsherpa.base.files import spare_of, write_whole
from tfsherpa.base.prefix import Prefix
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.failures import Healing
from tfsherpa.engine import store
from tfsherpa.engine.runner import Runner, pending
from tfsherpa.engine.snapshots import restore_snapshot, save_snapshot
from tfsherpa.engine.step import MARKER, Progress, Unkeyed, make_step
from tfsherpa.routes.source.actions.bazel import Compile
from tfsherpa.workflows.reporting import describe


class QuietReporter:
    def __init__(self):
        self.notices = []

    def under_way(self, name, progress):
        return nullcontext()

    def finished(self, name, seconds):
        pass

    def notice(self, name, text):
        self.notices.append(f"{name}: {text}")

    def ask(self, question):
        return False


@pytest.fixture
def prefix(tmp_path):
    return Prefix(tmp_path / "prefix", tmp_path, tmp_path / "logs")


def step(prefix, name, *needs, script="", argument="", area="sources"):
    argv = ("/bin/sh", "-ec", f"{script}\necho {name} >>../../../ran", argument)
    return make_step(
        prefix, name, prefix.root / area / name, lambda out: [Run(argv, out)], needs=needs
    )


def perform(prefix, *goals, reporter=None):
    Runner(prefix, prefix.logs, reporter or QuietReporter()).run(goals)
    ran = prefix.root.parent / "ran"
    return ran.read_text().split()


def test_a_change_redoes_only_what_depends_on_it(prefix):
    tool = step(prefix, "tool")
    perform(prefix, step(prefix, "wheel", tool, step(prefix, "patch")))
    changed = step(prefix, "patch", argument="new")
    ran = perform(prefix, step(prefix, "wheel", tool, changed))
    assert ran == ["tool", "patch", "wheel", "patch", "wheel"]


def test_tuning_changes_no_key(prefix):
    keys = {step(prefix, "a", argument=Unkeyed(f"--jobs={n}")).key for n in (1, 2)}
    assert len(keys) == 1


def test_what_a_finished_step_needed_may_be_removed(prefix):
    wheel = step(prefix, "wheel", step(prefix, "source"), area="wheels")
    perform(prefix, wheel)
    store.free(prefix, store.removable(prefix, everything=False))
    assert not list(prefix.root.glob("sources/*"))
    assert pending([wheel]) == []


def test_a_failed_step_is_not_done_and_starts_afresh(prefix, tmp_path):
    script = (
        f"test ! -e debris; touch debris; test -e {tmp_path}/mended || (echo error: no; exit 3)"
    )
    fragile = step(prefix, "fragile", script=script)
    with pytest.raises(Failure, match=r"exited with 3\.\n\| error: no"):
        perform(prefix, fragile)
    (tmp_path / "mended").touch()
    assert perform(prefix, fragile) == ["fragile"]


@pytest.mark.parametrize(
    ("line", "quoted"),
    [
        ("ERROR: no such target", True),
        ("a.cc:1: error: no", True),
        ("Fatal: no", True),
        ("cc: No such file or directory", True),
        ("gcc -Werror -Wno-error a.cc", False),
        ("0 errors, none fatal", False),
    ],
)
def test_a_failure_quotes_the_error_and_else_the_last_lines(prefix, line, quoted):
    with pytest.raises(Failure) as failed:
        perform(prefix, step(prefix, "noisy", script=f"echo '{line}'; seq 9; exit 3"))
    assert (line in str(failed.value), "| 9" in str(failed.value)) == (quoted, not quoted)


@pytest.mark.parametrize(
    "damage",
    [
        b'{"schema": 1, "rec',
        b"{}",
        b'{"schema": 1, "records": {"tools": 7}}',
        b'{"schema": 1, "records": {}, "contents": [1]}',
        b"\xff\0\xfe",
        b"[" * 100_000,
        os.mkfifo,
        os.mkdir,
    ],
    ids=lambda damage: repr(damage)[:30],
)
def test_a_damaged_marker_does_not_count(prefix, damage):
    only = step(prefix, "only")
    perform(prefix, only)
    only.marker.unlink()
    if callable(damage):
        damage(only.marker)
    else:
        only.marker.write_bytes(damage)
    assert perform(prefix, only) == ["only", "only"]


def test_a_write_that_fails_leaves_no_draft(tmp_path):
    (tmp_path / "taken").mkdir()
    with pytest.raises(IsADirectoryError) as failure:
        write_whole(tmp_path / "taken", "text")
    assert failure.value.filename == str(tmp_path / "taken")
    assert os.listdir(tmp_path) == ["taken"]


@pytest.mark.parametrize("purged", [".", "tree/source", "tree/empty", "out/object"])
def test_work_on_scratch_is_done_again_when_any_of_it_is_purged(prefix, tmp_path, purged):
    def on_scratch(name, place, script, needs, makes):
        argv = ("/bin/sh", "-ec", f"{script}; echo {name} >>{tmp_path}/ran")
        made = make_step(prefix, name, place, lambda out: [Run(argv, out)], needs=needs)
        return dataclasses.replace(made, purgeable=(made.outer_folder / makes,))

    script = "mkdir -p tree/empty; touch tree/source"
    work = on_scratch("configure", prefix.scratch / "work", script, [], "tree")
    script = "mkdir ../out; touch ../out/object"
    built = on_scratch("build", work.folder / "build", script, [work], "out")
    perform(prefix, built)
    assert perform(prefix, step(prefix, "intact", built)) == ["configure", "build", "intact"]
    victim = work.folder / purged
    (shutil.rmtree if victim.is_dir() else os.unlink)(victim)
    assert perform(prefix, step(prefix, "wheel", built))[3:] == ["configure", "build", "wheel"]


def test_a_download_that_is_itself_the_goal_is_checked_too(prefix):
    download = step(prefix, "a", script="echo whole >file", area="downloads")
    perform(prefix, download)
    assert perform(prefix, download) == ["a"]
    (download.folder / "file").write_text("holed\n")
    assert perform(prefix, download) == ["a", "a"]


def test_an_install_whose_receipt_is_damaged_is_verified_again(prefix, tmp_path):
    install = step(prefix, "install", area="envs")
    actions = [
        *(Record(section, facts) for section, facts in STAND_IN_RECEIPT.items()),
        WriteReceipt(install.folder),
        Run(("/bin/sh", "-c", "echo verify >>ran"), tmp_path),
    ]
    verify = make_step(prefix, "verify", install.folder / "v", lambda _: actions, needs=[install])
    perform(prefix, verify)
    assert perform(prefix, verify) == ["install", "verify"]
    (install.folder / "receipt.json").write_text("")
    spare_of(install.folder / "receipt.json").unlink()
    assert perform(prefix, verify) == ["install", "verify", "verify"]


def test_a_saved_build_comes_back_but_never_over_one_that_is_there(prefix):
    work = prefix.scratch / "work"
    write_whole(work / MARKER, "saved")
    save_snapshot(prefix, work)
    write_whole(work / MARKER, "another run's")
    assert not restore_snapshot(prefix, work)
    shutil.rmtree(prefix.scratch)
    assert restore_snapshot(prefix, work)
    assert (work / MARKER).read_text() == "saved"
    with pytest.raises(Failure, match="Could not save or restore"):
        save_snapshot(prefix, work / "missing")
    assert not list(prefix.caches.rglob("*.part"))


def compile_step(prefix, jobs, *, fits, message):
    """A stand-in for Bazel, which fails with the message when it is given too many jobs."""

    def command(jobs):
        script = f'echo {jobs} >>../ran; [ {jobs} -le {fits} ] || {{ echo "$0"; exit 1; }}'
        return Run(("/bin/sh", "-c", script, message), prefix.root)

    fewer = {n: command(n) for n in (jobs // 2, jobs // 4, jobs // 8) if n}
    compiling = Compile(command(jobs), 0, fewer, Catalog().table(Healing, "healing").fewer_jobs)
    return make_step(prefix, "build", prefix.root / "wheels/a", lambda _: [compiling])


@pytest.mark.parametrize(
    "message",
    [
        "gcc: internal compiler error: Killed (program cc1plus)",
        "x86_64-conda-linux-gnu-gcc: fatal error: Killed signal terminated program cc1plus",
        "collect2: fatal error: ld terminated with signal 9 [Killed]",
        "nvcc error   : 'cicc' died due to signal 9 (Kill signal)",
        "clang: error: unable to execute command: Killed",
        "ERROR: /a/BUILD:1:1: Compiling a.cc failed: (Killed): gcc failed: error executing command",
        "virtual memory exhausted: Cannot allocate memory",
        "cc1plus: out of memory allocating 65536 bytes after a total of 1024000 bytes",
        "LLVM ERROR: out of memory",
    ],
)
def test_a_compile_that_runs_out_of_memory_goes_on_with_half_the_jobs(prefix, message):
    reporter = QuietReporter()
    ran = perform(prefix, compile_step(prefix, 12, fits=4, message=message), reporter=reporter)
    assert ran == ["12", "6", "3"]
    assert reporter.notices[-1].endswith("going on with --jobs 3")


@pytest.mark.parametrize(
    ("message", "tried", "fix"),
    [
        ("virtual memory exhausted", "3\n1\n", "one compile at a time"),
        ("gcc: internal compiler error: Segmentation fault (program cc1plus)", "3\n", "The log"),
    ],
)
def test_fewer_jobs_are_tried_only_while_they_can_help(prefix, tmp_path, message, tried, fix):
    with pytest.raises(Failure, match=fix):
        perform(prefix, compile_step(prefix, 3, fits=0, message=message))
    assert (tmp_path / "ran").read_text() == tried


def test_a_second_run_waits_says_for_whom_and_repeats_nothing(prefix, tmp_path):
    slow = step(prefix, "slow", script=f"touch on; until [ -e {tmp_path}/go ]; do sleep .05; done")
    second = QuietReporter()
    runs = [
        threading.Thread(target=perform, args=(prefix, slow), kwargs={"reporter": reporter})
        for reporter in (None, second)
    ]
    runs[0].start()
    try:
        wait_until((slow.folder / "on").exists)
        with pytest.raises(Refusal, match="is in use by process"):
            store.require_removable(prefix, [slow.folder])
        runs[1].start()
        wait_until(lambda: second.notices, 10)
    finally:
        (tmp_path / "go").touch()
    for thread in runs:
        thread.join()
    assert ": waiting for process " in second.notices[0]
    assert (tmp_path / "ran").read_text() == "slow\n"


def test_clean_leaves_the_users_own_files(prefix):
    perform(prefix, step(prefix, "ours", area="tools"))
    names = ["tools/mine/x", "downloads/paper.pdf", "mirror/a.tar", "sources/llvm-1a2b3c4d5e6f/x"]
    names += ["downloads/notes-1a2b3c4d5e6f", f"../other/{MARKER}", "../other/receipt.json"]
    theirs = [prefix.root / name for name in names]
    for path in theirs:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch()
    for link in (prefix.scratch / "a", prefix.caches, prefix.root / "tools/a-1a2b3c4d5e6f"):
        link.symlink_to(prefix.root.parent / "other")
    with pytest.raises(Failure):
        perform(prefix, step(prefix, "ours-unfinished", script="touch a; false", area="tools"))
    store.free(prefix, store.removable(prefix, everything=True))
    assert all(map(Path.exists, theirs))
    assert not list(prefix.root.glob("tools/ours*"))


def test_a_moved_prefix_and_a_foreign_scratch_folder_are_refused(prefix, tmp_path):
    prefix.create()
    moved = Prefix(prefix.root.rename(tmp_path / "moved"), tmp_path, prefix.logs)
    with pytest.raises(Refusal, match="was made at"):
        moved.create()
    prefix.scratch.rmdir()
    prefix.scratch.symlink_to(moved.root)
    with pytest.raises(Refusal, match="not a folder of your own"):
        prefix.create()


def test_time_left_follows_the_pace_and_ignores_cache_hits():
    progress = Progress(expected=1000)
    for now, done in [(0, 0), (1, 600), *((second, 600 + second) for second in range(2, 101))]:
        progress.update(done, 700, "actions", now)
    assert describe(progress, 100) == "700/1000 actions, about 5 min left"
