"""The launcher: on a machine with no fit Python and no micromamba, and mending itself."""

import shutil
import sys
from pathlib import Path

import pytest

from support.cloning import fresh_clone
from support.own_tools import tool
from support.running import ROOT, Sherpa, run, write_program


@pytest.fixture
def launch(tmp_path, web):
    shutil.copy(ROOT / "invoke", tmp_path)
    shutil.copytree(ROOT / "requirements", tmp_path / "requirements")
    (tmp_path / "bin").mkdir()
    (tmp_path / "bin/curl").symlink_to(tool("curl"))
    for name in ("cat", "cp", "dirname", "find", "mkdir", "readlink", "rm", "sha256sum"):
        (tmp_path / "bin" / name).symlink_to(shutil.which(name))
    env = {"PATH": str(tmp_path / "bin"), "HOME": str(tmp_path), "https_proxy": web.url}
    return lambda: run([tmp_path / "invoke", "doctor"], env=env, expect=1).err


def test_a_failed_download_names_the_checksum_and_where_to_put_the_file(launch, tmp_path, web):
    from support.planning import CATALOG

    (pinned,) = CATALOG.releases.micromamba
    message = launch()
    for part in (pinned.sha256, pinned.urls[0], str(tmp_path / pinned.file)):
        assert part in message
    assert web.requests


def test_a_file_with_another_checksum_is_never_run(launch, tmp_path):
    (tmp_path / "micromamba-linux-64").write_text(f"#!/bin/sh\n: >{tmp_path}/ran\n")
    assert "does not have the sha256" in launch()
    assert not (tmp_path / "ran").exists()


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """Set up by a Python that a stand-in for a module supplies, and with pip told to go astray."""
    folder = tmp_path_factory.mktemp("launcher")
    sherpa = Sherpa(folder)
    fresh_clone(folder / "clone")
    (folder / "pip.conf").write_text(f"[install]\ntarget = {folder}/astray\n")
    sherpa.env |= {"PIP_PREFIX": f"{folder}/astray", "PIP_CONFIG_FILE": f"{folder}/pip.conf"}
    sherpa.env["PATH"] = f"{folder}/bin:{Path(sys.executable).resolve().parent}:/usr/bin:/bin"

    def status(**env):
        return run([folder / "clone/invoke", "status"], env=sherpa.env | env).err

    assert "Setting up" in status()
    assert not (folder / "astray").exists()
    return folder / "clone/.venv", status


def test_it_sets_itself_up_again_after_a_purge(clone):
    venv, status = clone
    assert status() == ""
    next(venv.glob("lib/*/site-packages/invoke/program.py")).unlink()
    assert "Setting up" in status()


def test_it_finds_another_python_once_its_own_no_longer_starts(clone):
    venv, status = clone
    (venv / "bin/python").unlink()
    write_program(venv / "bin/python", "echo 'libpython3.so: cannot open' >&2; exit 127")
    assert "Setting up" in status()


def test_with_no_network_it_keeps_what_it_has(clone):
    venv, status = clone
    next(venv.glob("lib/*/site-packages/tqdm/tk.py")).unlink()
    assert "Going on with the old" in status(PIP_NO_INDEX="1", PIP_FIND_LINKS=str(venv))
    assert status() == ""


def test_curl_is_told_to_speak_tls_1_2(launch, tmp_path):
    """A stand-in for RHEL 6's, which otherwise offers only what servers refuse."""
    (tmp_path / "bin/curl").unlink()
    saving = 'for word; do [ "$last" != -o ] || : >"$word"; last=$word; done'
    script = f"case $* in *--tlsv1.2*) {saving} ;; *) exit 35 ;; esac"
    write_program(tmp_path / "bin/curl", script)
    assert "does not have the sha256" in launch()
