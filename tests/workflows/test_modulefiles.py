from support.receipts import STAND_IN_RECEIPT
from support.running import write_program
from tfsherpa.base.files import write_record


def test_the_default_follows_use_and_a_removed_install_takes_its_modulefile_along(sherpa):
    for name in ("old", "new"):
        folder = sherpa.prefix / "envs" / f"{name}-0123456789ab"
        write_program(folder / "bin/python", f"echo {name}")
        build = STAND_IN_RECEIPT["build"] | {"tf": name}
        write_record(folder / "receipt.json", STAND_IN_RECEIPT | {"build": build})
    files = sherpa.prefix / "modulefiles/tensorflow"
    sherpa("use", "--name", "new")
    assert not files.exists()
    sherpa("module")
    assert (files / ".version").read_text().endswith(" new\n")
    sherpa("use", "--name", "old")
    assert (files / ".version").read_text().endswith(" old\n")
    sherpa("remove", "--name", "old")
    assert [path.name for path in files.iterdir()] == ["new"]
