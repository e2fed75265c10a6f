"""Runs a released commit, and packs what it stored as the fixture stored-COMMIT.tar.gz.

    PYTHONPATH=src:tests .venv/bin/python tests/released/store.py COMMIT

It keeps the records, and the recipes that are text. The folder that it ran in becomes /old, the
machine loses its name and its mirror and gets 100 GB, and the markers lose their lists of files.
"""

import io
import json
import re
import sys
import tarfile
import tempfile
from pathlib import Path

from support.releases import WHEEL, Release
from support.running import write_program

_RECORDS = ("prefix/*.json", "prefix/*/*/*.json", "prefix/*/*/*-*/.tfsherpa-done.json")
_OTHERS = ("bundle/*.json", "host.json", "mini/recipes/**/*")


def live(release):
    folder = release.sherpa.folder
    (folder / "host.json").write_text(release("doctor", "--json").out)
    release.sherpa.env["TFSHERPA_HOST"] = str(folder / "host.json")
    release("bundle", *WHEEL[1:], "--to", folder / "bundle")
    release(*WHEEL, "--name", "thesis")
    _, built = release.live()
    for name in ("one", "two"):
        release("install", *built.words[1:], "--route", "source", "--name", name)
    write_program(folder / "bin/sbatch", "echo 41")
    write_program(folder / "bin/squeue", "echo '41|PENDING|Priority'")
    release("submit", "--scheduler", "slurm", "--", "true")


def stored(release):
    folder = release.sherpa.folder
    for path in sorted(p for pattern in (*_RECORDS, *_OTHERS) for p in folder.glob(pattern)):
        if path.is_file() and not path.is_relative_to(folder / "prefix/tfsherpa-cache"):
            yield path.relative_to(folder), _portable(path, folder)
    for part, into in (("recipes", "recipes"), ("patches", "recipes/patches")):
        for path in sorted(filter(Path.is_file, (release.clone / part).rglob("*"))):
            if "__pycache__" not in path.parts and path.suffix != ".xz":
                yield into / path.relative_to(release.clone / part), path.read_text()


def _portable(path, folder):
    text = path.read_text().replace(str(folder), "/old")
    if path.suffix != ".json":
        return text
    record = json.loads(text)
    if path.name == ".tfsherpa-done.json":
        record.pop("files", None)
    text = re.sub(r'"hostname": "[^"]*"', '"hostname": "node"', json.dumps(record, indent=2))
    text = re.sub(r'"micromamba": "/[^"]*"', '"micromamba": "/old/bin/micromamba"', text)
    text = re.sub(r'"free": \d+', f'"free": {100 << 30}', text)
    return re.sub(r'"debian_mirror": "[^"]*"', '"debian_mirror": null', text)


def main(commit):
    with tempfile.TemporaryDirectory() as folder:
        live(release := Release(commit, Path(folder)))
        with tarfile.open(Path(__file__).with_name(f"stored-{commit}.tar.gz"), "w:gz") as archive:
            for name, text in stored(release):
                member = tarfile.TarInfo(str(name))
                member.size = len(content := text.encode())
                archive.addfile(member, io.BytesIO(content))


if __name__ == "__main__":
    main(sys.argv[1])
