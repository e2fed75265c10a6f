"""Private packages and their secrets on the slower paths: Python 2, bundles, Bazel and upgrades."""

import pytest

from support.builds.miniature import miniature
from support.private_index import PackageIndex, archive_of, files_holding, wheel_of
from support.releases import Release
from support.running import Sherpa
from support.tiny_install import tiny_tensorflow

SECRETS = ("Qx7Lm2Zr9Tb4Wk8d", "Hn3Vc8Jp5Ys2Gf6e")
ORIGINS = "import tool, unbuilt, direct; print(tool.ORIGIN + unbuilt.ORIGIN + direct.ORIGIN)"


@pytest.fixture
def servers():
    lab, files = PackageIndex("!", "anaconda", SECRETS[0]), PackageIndex("!", "query", SECRETS[1])
    public = PackageIndex("public")
    for server in (lab, public):
        server.publish("tool==1")
        server.publish("unbuilt==1", make=archive_of)
    public.publish("tool==2")
    yield lab, public, f"direct @ {files.put(*wheel_of('direct==1', '!'))}"
    for server in (lab, files, public):
        server.close()


@pytest.fixture
def project(servers, tmp_path):
    lab, _, direct = servers
    (path := tmp_path / "pyproject.toml").write_text(
        f"project.dependencies = ['tool', 'unbuilt', '{direct}']\n"
        f"tool.uv.index = [{{name = 'lab', url = '{lab.address()}'}}]"
    )
    return path


def user(tmp_path, name, servers):
    return Sherpa(tmp_path / name, {"PIP_EXTRA_INDEX_URL": servers[1].address()})


def assert_private(sherpa):
    assert sherpa("run", "--", "python", "-c", ORIGINS).out == "!!!\n"
    assert files_holding(SECRETS, sherpa.folder) == []


@pytest.mark.parametrize("python", ["2.7", "3.5"])
def test_an_old_pip_takes_the_private_packages(tmp_path, servers, project, python):
    sherpa = user(tmp_path, "machine", servers)
    sherpa("install", "--cpu", "--tf", "1.4", "--python-version", python, "-r", project)
    for server in servers[:2]:
        server.publish("later==1")
    sherpa("add", "later")
    assert sherpa("run", "--", "python", "-c", "import later; print(later.ORIGIN)").out == "!\n"
    (wheel := tmp_path / (built := wheel_of("later==1", "rebuilt"))[0]).write_bytes(built[1])
    sherpa("add", wheel)
    assert (
        sherpa("run", "--", "python", "-c", "import later; print(later.ORIGIN)").out == "rebuilt\n"
    )
    next(sherpa.prefix.glob("envs/*/lib/*/site-packages/tool.py")).unlink()
    sherpa("repair")
    assert_private(sherpa)


@pytest.mark.parametrize("python", ["2.7", "3.6"])
def test_a_bundle_keeps_a_private_package_apart_from_its_namesake(
    tmp_path, servers, project, python
):
    online, offline = user(tmp_path, "online", servers), Sherpa(tmp_path / "offline")
    words, bundle = ("--cpu", "--tf", "1.4", "--python-version", python), tmp_path / "online/bundle"
    (public := tmp_path / "requirements.txt").write_text("tool\nunbuilt\n" + servers[2])
    online("bundle", *words, "-r", public, "--to", bundle)
    installing = ("install", *words, "-r", project, "--mirror", bundle)
    assert "not made with the packages of" in offline(*installing, expect=1).err
    online("bundle", *words, "-r", project, "--to", bundle)
    asked = len(servers[0].requests)
    offline(*installing)
    assert len(servers[0].requests) == asked
    assert_private(offline)
    assert files_holding(SECRETS, online.folder) == []


def test_bazel_uses_a_cache_without_its_password_and_keeps_none_of_a_proxy(sherpa):
    cache = PackageIndex("cache", "password", SECRETS[0])
    admits, logins = cache.admits, []
    cache.admits = lambda request: logins.append(admits(request)) or logins[-1]
    words = ("build-tf", "--tf", "2.14-lite", *miniature(sherpa.folder / "mini", "2.14-lite"))
    env = {"ftp_proxy": f"http://me:{SECRETS[1]}@127.0.0.1:9"}
    words += (f"--bazel-flag=--remote_header=X-Token={SECRETS[0][::-1]}",)
    sherpa(*words, "--rehearse", "--cache", cache.address("bazel"), env=env)
    cache.close()
    assert logins
    assert all(logins)
    assert files_holding([*SECRETS, SECRETS[0][::-1]], sherpa.folder) == []


@pytest.mark.parametrize("was_swapped", [False, True])
def test_a_prefix_of_the_last_release_is_scrubbed(tmp_path, servers, was_swapped):
    release, (lab, public, direct) = Release("e0ae32f", tmp_path / "machine"), servers
    words, settings = tiny_tensorflow(tmp_path / "own")
    # That release passed over the file's index, and advised this variable instead.
    settings["PIP_EXTRA_INDEX_URL"] = (public if was_swapped else lab).address()
    (sherpa := release.sherpa).env |= settings
    (project := tmp_path / "requirements.txt").write_text(
        f"-i {lab.address()}\ntool\nunbuilt\n{direct}"
    )
    name = release(*words, "-r", project, "--json").json["name"]
    assert files_holding(SECRETS, sherpa.folder)

    again = sherpa(*words, "-r", project, "--json", expect=2 if was_swapped else 0)
    assert "They are removed now" in again.err
    if was_swapped:
        assert f"remove {name}" in again.err
        sherpa("remove", name, "--yes")
        sherpa(*words, "-r", project)
    else:
        assert again.json["name"] == name
    assert "removed now" not in sherpa("verify").err
    assert_private(sherpa)
