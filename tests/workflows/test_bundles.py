"""What is said about a bundle before work starts. tests/real uses whole ones with no network."""

import os

import pytest

from support.cloning import fresh_clone
from support.running import run, write_program
from tfsherpa.actions.bundles import add_to, flaws
from tfsherpa.base.errors import Refusal
from tfsherpa.workflows import bundle_program


@pytest.fixture
def bundle(tmp_path):
    (tmp_path / "content").write_text("content")
    names = ("one.tar.gz", "conda/two.conda", "launcher/python/three.whl")
    add_to(
        tmp_path / "bundle", [(tmp_path / "content", name) for name in names], "install --tf=2.8"
    )
    return tmp_path / "bundle"


@pytest.mark.parametrize("task", [["install"], ["bootstrap", "--tf", "2.14-lite"]])
def test_every_missing_and_damaged_file_is_named_at_once(sherpa, bundle, task):
    (bundle / "one.tar.gz").unlink()
    (bundle / "conda/two.conda").write_text("conte")
    refusal = sherpa(*task, "--mirror", bundle, expect=2).err
    assert "one.tar.gz is missing" in refusal
    assert "conda/two.conda is damaged" in refusal
    assert not sherpa.prefix.exists()


def test_a_bundle_for_another_plan_says_which_it_is_for(sherpa, bundle):
    refusal = sherpa("install", "--tf", "2.20", "--mirror", bundle, expect=2).err
    assert "python=3.12.4=" in refusal
    assert "install --tf=2.8" in refusal


@pytest.mark.parametrize(
    "text", ["", "[]", '{"schema": 1}', '{"schema": 1, "holds": [], "files": {"../x": "0"}}']
)
def test_a_damaged_manifest_is_refused(sherpa, bundle, text):
    (bundle / "tfsherpa-bundle.json").write_text(text)
    assert "tfsherpa-bundle.json" in sherpa("install", "--mirror", bundle, expect=2).err


def test_a_second_plan_is_added_and_mends_the_first(bundle, tmp_path):
    (bundle / "launcher/python/three.whl").write_text("damaged")
    again = [
        (tmp_path / "content", "launcher/python/three.whl"),
        (tmp_path / "content", "four.zip"),
    ]
    manifest = add_to(bundle, again, "build-tf")
    assert (len(manifest.files), manifest.holds) == (4, ("install --tf=2.8", "build-tf"))
    assert "three.whl: OK" in run(["sha256sum", "-c", "SHA256SUMS"], cwd=bundle / "launcher").out


def test_a_newer_tfsherpa_replaces_the_program_and_the_launchers_files(bundle, tmp_path):
    def add(*names):
        return add_to(bundle, [(tmp_path / "content", name) for name in names], "install")

    add("tfsherpa/src/old.py", "launcher/python/tqdm-1.whl")
    # An installed package brings neither, and must not take them away.
    assert {"tfsherpa/src/old.py", "launcher/python/tqdm-1.whl"} < set(add("four.zip").files)
    (bundle / "tfsherpa/job.out").write_text("the user's")
    new = {"tfsherpa/src/new.py", "launcher/python/tqdm-2.whl"}
    manifest = add(*new)
    assert set(manifest.files) == {"one.tar.gz", "conda/two.conda", "four.zip", *new}
    assert not list(flaws(bundle, manifest))
    assert os.listdir(bundle / "tfsherpa/src") == ["new.py"]
    assert os.listdir(bundle / "launcher/python") == ["tqdm-2.whl"]
    assert (bundle / "tfsherpa/job.out").exists()
    checked = run(["sha256sum", "-c", "SHA256SUMS"], cwd=bundle / "launcher").out
    assert checked == "python/tqdm-2.whl: OK\n"


def test_a_program_stays_executable_and_gets_the_bit_back(bundle, tmp_path):
    files = [(write_program(tmp_path / "invoke", "echo ran"), "tfsherpa/invoke")]
    for _ in range(2):
        add_to(bundle, files, "install")
        assert run([bundle / "tfsherpa/invoke"]).out == "ran\n"
        (bundle / "tfsherpa/invoke").chmod(0o644)
    assert not os.access(bundle / "one.tar.gz", os.X_OK)


def test_a_clone_in_the_programs_place_is_not_written_over(tmp_path):
    own = write_program(tmp_path / "tfsherpa/invoke", "echo edited")
    (tmp_path / "tfsherpa/.git").mkdir()
    with pytest.raises(Refusal, match="tfsherpa exists already"):
        add_to(tmp_path, bundle_program.program_files(), "install")
    assert "edited" in own.read_text()


def test_the_program_is_all_that_runs_and_nothing_of_the_users(tmp_path, monkeypatch):
    clone = fresh_clone(tmp_path)
    needed = {
        f"tfsherpa/{path.relative_to(clone)}"
        for folder in ("src", "recipes", "patches")
        for path in (clone / folder).rglob("*")
        if path.is_file() and path.name != "py.typed"
    }
    for stray in (
        "train.py",
        "logs/install.log",
        "requirements/mine.txt",
        "recipes/notes.txt",
        "recipes/sites/.ipynb_checkpoints/yeti-checkpoint.yaml",
        "patches/fix.patch.orig",
        "src/tfsherpa/__pycache__/__init__.cpython-311.pyc",
    ):
        write_program(clone / stray, "")
    monkeypatch.setattr(bundle_program, "CHECKOUT", clone)
    names = {name for _, name in bundle_program.program_files()}
    others = ("LICENSE", "invoke", "tasks.py", "requirements/python.txt", "requirements/run.txt")
    assert names == needed | {f"tfsherpa/{name}" for name in others}


def test_an_installed_package_has_no_program_to_bundle(monkeypatch):
    monkeypatch.setattr(bundle_program, "CHECKOUT", None)
    assert not list(bundle_program.program_files())


def test_a_bundle_for_a_site_can_be_planned_from_anywhere(sherpa, tmp_path):
    planned = sherpa("bundle", "--site", "yeti", "--to", tmp_path / "b", "--dry-run", "--json").json
    names = {step["name"] for step in planned["steps"]}
    assert {"download bazel 0.4.2", "download tensorflow 0.12.1", "download jdk 8.0.112"} <= names
    assert "bazel build" not in names
    assert not (tmp_path / "b").exists()


@pytest.mark.parametrize(
    "asked",
    [
        # Later releases are bundled only where their own Bazel starts, which is not everywhere.
        ("--route", "source", "--tf", "0.12", "--cuda", "7.5", "--capabilities", "3.5"),
        ("--route", "wheel", "--cuda", "12.5", "--capabilities", "8.0"),
    ],
    ids=["source", "wheel"],
)
def test_the_printed_command_asks_for_what_was_bundled(sherpa, tmp_path, asked):
    (tmp_path / "there.json").write_text('{"glibc": "2.28"}')
    there = ("--host", tmp_path / "there.json", "--dry-run", "--json")
    words = sherpa("bundle", *asked, "--pip", "pandas<3", "--to", tmp_path, *there).json["command"]
    assert f"--capabilities={asked[-1]}" in words
    steps = sherpa(*words, *there).json["steps"]
    assert any("pandas<3" in argv for step in steps for argv in step["commands"])


def test_a_file_of_the_users_in_its_folder_is_not_replaced(bundle, tmp_path):
    (bundle / "four.zip").write_text("mine")
    with pytest.raises(Refusal, match=r"four\.zip exists already"):
        add_to(bundle, [(tmp_path / "content", "four.zip")], "install")
    assert (bundle / "four.zip").read_text() == "mine"
