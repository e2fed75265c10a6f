"""Which parts of an address are secret, and where a later run finds them."""

import json
import random

import pytest

from support.private_index import files_holding, made_up
from support.stored import open_stored, planned
from tfsherpa.base import secrets
from tfsherpa.base.secrets import MissingSecret, conceal, hider, reveal, with_variables

SHA = "5c1d3e0f2a4b6c8d9e7f5c1d3e0f2a4b6c8d9e7f"


@pytest.fixture(autouse=True)
def nothing_kept(monkeypatch, tmp_path):
    monkeypatch.setattr(secrets, "_kept", [])
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))


@pytest.mark.parametrize(
    "text",
    [
        "https://me:SECRET@lab.invalid/simple",
        "https://me@lab.org:SECRET@lab.invalid:8443/simple",
        "https://me:a/b#SECRET@lab.invalid/simple",
        "https://me:it's(a)'SECRET@lab.invalid/simple",
        "tool @ git+https://SECRET@lab.invalid/tool.git@v1#egg=tool",
        "tool @ git+ssh://me:SECRET@lab.invalid/tool.git",
        "https://SECRET:${EMPTY}@lab.invalid/",
        "url = 'https://lab.invalid/tool.zip?ref=main&private_token=SECRET', name = 'lab'",
        "https://lab.invalid/tool-1-py3-none-any.whl?SECRET#sha256=ab",
        "See https://lab.invalid/simple?t=SECRET.",
        "https://lab.invalid/SECRET/lab/",
        "https://lab.invalid/SECRET",
        "https://lab.invalid/t/SECRET/lab/simple",
        "https://lab.invalid/SECRET/lab/python/tool-1.tar.gz",
        "--remote_header=Authorization=Bearer SECRET",
    ],
)
def test_a_secret_is_taken_out_and_put_back(text, monkeypatch):
    monkeypatch.setenv("EMPTY", "x")
    whole = text.replace("SECRET", secret := made_up(random.Random(text)))
    assert secret not in (stored := conceal(whole))
    assert conceal(stored) == stored
    assert reveal(stored) == whole.replace("${EMPTY}", "x")
    assert hider()(f"no access with {secret}!") == "no access with ***!"


@pytest.mark.parametrize(
    "text",
    [
        f"git+https://github.com/DeepLabCut/DLC2Kinematics4x.git@{SHA}#egg=dlc",
        f"https://git.invalid/lab/tool/raw/{SHA}/dist/tool-1-py3-none-any.whl?inline=false",
        f"https://git.invalid/lab/tool/archive/{SHA}.zip",
        f"https://mirror.invalid/packages/0a/1b/{SHA}/six-1.16.0.tar.gz",
        "git+ssh://git@lab.invalid:2222/lab/tool.git@v1",
        "https://lab.invalid:8443/tool.git@v1",
        "https://lab.invalid/api/v4/projects/1234567890/packages/pypi/simple",
        "https://lab.invalid/artifactory/manylinux2014_x86_64/tokenizers/cu118/",
        "https://me:${TOKEN}@lab.invalid/simple",
    ],
)
def test_an_address_without_a_secret_stays_as_it_is(text):
    assert conceal(text) == text


def test_a_secret_goes_only_to_its_own_server_and_the_nearest_path():
    for line in ("https://a:one@lab.invalid/first/", "https://b:two@lab.invalid/second/"):
        conceal(line)
    assert reveal("https://***@lab.invalid/first/x") == "https://a:one@lab.invalid/first/x"
    for other in ("https://***@other.invalid/first/", "http://***@lab.invalid/first/"):
        with pytest.raises(MissingSecret, match="netrc"):
            reveal(other)


def test_a_variable_is_stored_by_its_name_unless_it_says_which_file(monkeypatch):
    for name, value in {"LAB": "plain", "RELEASE": "v2", "HOST": "lab.invalid"}.items():
        monkeypatch.setenv(name, value)
    text = "git+https://${LAB}@${HOST}/tool@${RELEASE} https://lab.invalid/${LAB}/simple"
    stored = conceal(with_variables(text))
    assert stored == "git+https://${LAB}@lab.invalid/tool@v2 https://lab.invalid/${LAB}/simple"
    assert reveal(stored) == stored.replace("${LAB}", "plain")
    monkeypatch.delenv("LAB")
    with pytest.raises(MissingSecret, match="export LAB="):
        reveal(stored)


def test_a_job_is_refused_a_secret_that_only_its_script_could_bring(sherpa):
    cache = "http://me:Qx7Lm2Zr9@127.0.0.1:9/cache"
    words = ("build-tf", "--tf", "2.14-lite", "--submit", "--scheduler", "slurm", "--dry-run")
    assert "TFSHERPA_CACHE" in sherpa(*words, "--cache", cache, expect=2).err
    script = sherpa(*words, "--json", env={"TFSHERPA_CACHE": cache}).json["script"]
    assert "--cache=http://***@127.0.0.1:9/cache" in script


def test_what_an_earlier_release_stored_is_scrubbed_once_and_still_found(sherpa):
    """The records are 0.2.0's own, with an address put in. tests/long lets it make real ones."""
    open_stored(sherpa, "e0ae32f")
    secret, words = "Qx7Lm2Zr9Tb4Wk8d", ("install", "--tf", "1.15", "--cpu", "--name", "thesis")
    word = f"docopt-ng @ https://me:{secret}@lab.invalid/docopt_ng-1-py3-none-any.whl"
    for path in filter(lambda path: path.is_file(), sherpa.prefix.glob("envs/**/*.json*")):
        record = json.loads(path.read_text())
        record.get("records", record).get("install", {}).update(pip=[word])
        path.write_text(json.dumps(record))
    (log := sherpa.logs / "20260101-000000-install-1/01-resolve.log").parent.mkdir(parents=True)
    log.write_text(f"cannot use {secret}")
    (notes := sherpa.prefix / "notes.json").write_text(word)

    assert "They are removed now" in sherpa("use", "thesis").err
    assert "removed now" not in sherpa("use", "thesis").err
    assert files_holding([secret], sherpa.prefix, sherpa.logs) == [str(notes)]
    assert planned(sherpa, *words, "--pip", word)["virtualenv"]["done"]
