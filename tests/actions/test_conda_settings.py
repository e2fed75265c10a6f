"""micromamba gets another home, and still follows the user's settings."""

import pytest
from packaging.version import Version

from support.own_tools import micromamba, quiet_context
from tfsherpa.actions.conda import CreateEnvironment, Micromamba
from tfsherpa.base.errors import Failure

PLACES = [
    ".condarc",
    ".conda/.condarc",
    ".conda/condarc.d/site.yaml",
    ".config/conda/.condarc",
    ".config/conda/condarc",
    ".mambarc",
]


@pytest.mark.parametrize("place", PLACES)
def test_the_mirror_in_any_of_condas_files_is_asked(tmp_path, monkeypatch, web, place):
    client, home = Micromamba(micromamba(), tmp_path / "cache", None), tmp_path / "home"
    (home / place).parent.mkdir(parents=True)
    (home / place).write_text(f"channel_alias: {web.url}/mirror\n")
    before = sorted(home.rglob("*"))
    monkeypatch.setenv("HOME", str(home))
    for name in ("CONDARC", "MAMBARC", "CONDA_CHANNEL_ALIAS", "XDG_CONFIG_HOME"):
        monkeypatch.delenv(name, raising=False)
    create = CreateEnvironment(tmp_path / "tool", ("_libgcc_mutex",), Version("2.12"), client)
    with pytest.raises(Failure):
        create.perform(quiet_context(tmp_path))
    assert any(path.startswith("/mirror/conda-forge/") for path, _ in web.requests)
    assert sorted(home.rglob("*")) == before
