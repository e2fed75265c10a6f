"""Which files of an install count as edited."""

import hashlib

from tfsherpa.engine.edits import edited_files
from tfsherpa.engine.inventory import absent, packages_in


def test_a_script_that_an_old_pip_gave_the_installs_python_is_no_edit(tmp_path):
    as_in_the_wheel = hashlib.sha256(b"#!python\nprint(1)\n").hexdigest()
    (metadata := tmp_path / "lib/python2.7/site-packages/tool-1.dist-info").mkdir(parents=True)
    (metadata / "RECORD").write_text(f"../../../bin/tool,sha256={as_in_the_wheel},18\n")
    (tmp_path / "bin").mkdir()
    (script := tmp_path / "bin/tool").write_text(f"#!{tmp_path}/bin/python\nprint(1)\n")
    assert edited_files(tmp_path) == []
    for text in (f"#!{tmp_path}/bin/python\nprint(2)\n", "#!/usr/bin/python\nprint(1)\n"):
        script.write_text(text)
        assert edited_files(tmp_path) == [str(script)]


def test_a_script_that_an_entry_point_has_replaced_is_not_lost(tmp_path):
    (metadata := tmp_path / "lib/python3.8/site-packages/tool-1.2.dist-info").mkdir(parents=True)
    (metadata / "RECORD").write_text("tool-1.2.data/scripts/tool,,\ntool/gone.py,,\n")
    (package,) = packages_in(tmp_path)
    assert absent(package.files) == [str(metadata.with_name("tool") / "gone.py")]
