"""Today's tfsherpa on prefixes that the earlier releases have really made."""

import shutil

import pytest

from support.releases import RELEASES, Release
from tfsherpa.engine.edits import edited_files, users_files


@pytest.fixture(scope="module", params=RELEASES)
def upgraded(request, tmp_path_factory):
    release = Release(request.param, tmp_path_factory.mktemp(request.param))
    return release.sherpa, dict(zip(("wheel", "build"), release.live(), strict=True))


@pytest.mark.parametrize("kind", ["wheel", "build"])
def test_an_old_install_is_repeated_run_added_to_and_repaired(upgraded, kind):
    sherpa, made = upgraded[0], upgraded[1][kind]
    folder, before = sherpa.prefix / "envs" / made.folder, set(sherpa.prefix.glob("envs/*"))
    compiles = set(sherpa.logs.glob("*/*-bazel-*.log"))
    recipes = made.words[made.words.index("--recipes") :][:2] if kind == "build" else ()
    script = f"import tensorflow, {', '.join(made.added)}"

    for _ in range(2):
        assert sherpa(*made.words, "--json").json["receipt"] == str(folder / "receipt.json")
        sherpa("run", "--", "python", "-c", script)
    sherpa("add", "toml", *recipes)
    (packages,) = folder.glob("lib/*/site-packages")
    for name in ("tensorflow/__init__.py", "colorama/ansi.py", "toml/decoder.py"):
        (packages / name).unlink()
    shutil.rmtree((folder / "bin/python").resolve().parents[1])
    sherpa("repair", *recipes)
    sherpa(*made.words)

    sherpa("run", "--", "python", "-c", f"{script}, toml")
    assert set(sherpa.prefix.glob("envs/*")) == before
    assert set(sherpa.logs.glob("*/*-bazel-*.log")) == compiles
    assert (users_files(folder), edited_files(folder)) == ([], [])
    assert {path.stat().st_nlink for path in packages.rglob("*.py")} == {1}


def test_a_project_with_constraints_is_found_again_with_no_network(tmp_path):
    release = Release(RELEASES[1], tmp_path)
    (tmp_path / "constraints.txt").write_text("docopt-ng<0.9\n")
    (project := tmp_path / "requirements.txt").write_text(
        "-c constraints.txt\ntensorflow<2\ndocopt-ng\n"
    )
    made = release.make("install", "--cpu", "-r", project)
    release("repair")

    offline = dict.fromkeys(("https_proxy", "PIP_PROXY"), "http://127.0.0.1:9") | {
        "no_proxy": "",
        "NO_PROXY": "",
    }
    assert release.sherpa(*made.words, "--json", env=offline).json["name"] == made.folder
    (tmp_path / "constraints.txt").write_text("docopt-ng<0.8\n")
    assert release.sherpa(*made.words, "--json").json["name"] != made.folder
