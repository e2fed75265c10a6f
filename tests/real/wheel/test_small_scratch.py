"""A login node whose own disk cannot hold uv's cache."""

import random

from support.running import run
from support.tiny_install import tiny_tensorflow, write_wheel
from tfsherpa.base.files import sha256_of

IN_A_SMALL_SCRATCH = 'mount -t tmpfs -o size=64m small "$TFSHERPA_SCRATCH" && exec "$@"'


def test_pip_installs_in_uvs_place(sherpa, web):
    command, settings = tiny_tensorflow(sherpa.folder)
    files = {f"large/{n}.bin": random.Random(n).randbytes(1 << 20) for n in range(70)}
    wheel = write_wheel(sherpa.folder, "tiny_large==1", files)
    link = f'<a href="/{wheel.name}#sha256={sha256_of(wheel)}">{wheel.name}</a>'
    web.files |= {wheel.name: wheel.read_bytes(), "links/": link.encode()}
    settings["PIP_FIND_LINKS"] += f" {web.url}/links/"
    argv = ["unshare", "--mount", "sh", "-c", IN_A_SMALL_SCRATCH, "sh"]
    done = run([*argv, *sherpa.argv(*command, "--pip", "tiny-large")], env=sherpa.env | settings)
    assert "pip installs instead" in done.err
    assert len(list(sherpa.prefix.glob("envs/*/lib/*/site-packages/large/*.bin"))) == len(files)
