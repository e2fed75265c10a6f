"""Reads --image, --bind and --pip. They name files, so this much of planning looks at the disk."""

import os
import re
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tfsherpa.base.errors import Refusal
from tfsherpa.catalog.images import Reference
from tfsherpa.catalog.scalars import Name

_BIND_FIX = "Write DIR, DIR:/INSIDE or DIR:/INSIDE:ro, with one --bind for each."


def _absolute(text: str) -> Path:
    return Path(os.path.abspath(os.path.expanduser(text)))


def parse_image(text: str, *, must_exist: bool) -> Path | Reference:
    from tfsherpa.steps.container_images import is_image  # late: few runs name an image

    path = _absolute(text)
    spelled_as_file = text.startswith(("/", ".", "~")) or text.endswith((".sif", ".simg", ".img"))
    if "://" in text or not (spelled_as_file or os.path.exists(path)):
        try:
            return Reference.parse(text)
        except ValueError as error:
            raise Refusal(f"--image: {text!r} is no file, nor {error}.", "Correct it.") from None
    if must_exist and not os.path.exists(path):
        raise Refusal(f"--image: {path} does not exist.", "Check the path.")
    if must_exist and not is_image(path):
        raise Refusal(
            f"--image: {path} is not a readable SIF or .simg file, nor a sandbox folder.",
            "Check the path, and that its transfer was complete.",
        )
    return path


def parse_binds(texts: Iterable[str], *, must_exist: bool) -> tuple[str, ...]:
    """As the runtimes take them, with the host's side absolute."""
    binds = []
    for text in texts:
        match = re.fullmatch(r"([^:]+)(:/[^:]*(?::r[ow])?)?", text)
        if not match or not text.isprintable():
            raise Refusal(f"--bind: {text!r} is not a folder and its place inside.", _BIND_FIX)
        source, inside = _absolute(match[1]), match[2] or ""
        if "," in f"{source}{inside}" or ":" in str(source):
            raise Refusal(
                f"--bind: {source}{inside} has a comma or colon, at which the runtime splits it.",
                f"{_BIND_FIX} For a folder with such a name, bind a link to it.",
            )
        if must_exist and not os.path.exists(source):
            raise Refusal(f"--bind: {source} does not exist.", "Check the path, or create it.")
        if (match[2] or f":{source}").split(":")[1].strip("/") == "":
            raise Refusal("--bind: a folder at / would hide the image.", _BIND_FIX)
        binds.append(f"{source}{inside}")
    return tuple(dict.fromkeys(binds))


@dataclass(frozen=True)
class Additions:
    names: tuple[str, ...] = ()
    wheels: tuple[Path, ...] = ()

    @property
    def all(self) -> list[str]:
        return [*map(str, self.wheels), *self.names]


def parse_additions(texts: Iterable[str], *, must_exist: bool) -> Additions:
    """Whether a name means anything is for the image's own pip to say."""
    names, wheels = [], []
    for text in texts:
        if not text.strip() or text.lstrip().startswith("-") or not text.isprintable():
            raise Refusal(f"--pip: {text!r} is no package.", "Name one, such as 'pandas<2'.")
        if "://" in text or not text.endswith(".whl"):
            names.append(text)
            continue
        wheel = _absolute(text)
        if must_exist and not os.path.isfile(wheel):
            raise Refusal(f"--pip: {wheel} does not exist.", "Check the path.")
        if not re.fullmatch(Name.pattern, wheel.name, re.ASCII):
            raise Refusal(f"--pip: {wheel.name!r} is no wheel's name.", "Give it back its own.")
        wheels.append(wheel)
    return Additions(tuple(names), tuple(wheels))


def stamp(path: Path) -> tuple[int, int] | None:
    """Changes when the file does, and costs nothing for one of many gigabytes."""
    if not os.path.exists(path):
        return None
    status = path.stat()
    return status.st_size, status.st_mtime_ns
