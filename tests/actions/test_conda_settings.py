"""micromamba gets another home, and still follows the user's settings."""

import pytest

PLACES = [
    ".condarc",
    ".conda/.condarc",
    ".conda/condarc.d/site.yaml",
    ".config/conda/.condarc",
    ".config/conda/condarc",
    ".mambarc",
]


@pytest.mark.parametrize("place", PLACES)
def test_the_mirror_in_any_of_condas_files_is_asked(sherpa, web, place):
    home = sherpa.folder / "home"
    (home / place).parent.mkdir(parents=True, exist_ok=True)
    (home / place).write_text(f"channel_alias: {web.url}/mirror\n")
    before = sorted(home.rglob("*"))
    sherpa.env = {name: value for name, value in sherpa.env.items() if not name.startswith("CONDA")}
    sherpa("install", "--cpu", "--tf", "1.15", "--python-version", "2.7", expect=1)
    assert any(path.startswith("/mirror/conda-forge/") for path, _ in web.requests)
    assert sorted(home.rglob("*")) == before
