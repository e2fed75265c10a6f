"""Small readers that the probes share."""

import re
from pathlib import Path

from packaging.version import Version

SYSTEM_PATH = ("/usr/bin", "/bin")
SYSTEM_LIBRARIES = tuple(
    Path(root, folder) for root in ("/", "/usr") for folder in ("lib64", "lib/x86_64-linux-gnu")
)


def text_of(path: str | Path, encoding: str = "utf-8") -> str:
    """Empty if the file is missing or closed to us: a fact we lack is no error."""
    try:
        return Path(path).read_text(encoding, errors="replace")
    except OSError:
        return ""


def version_in(text: str, before: str = "") -> Version | None:
    """The first dotted version in the text, optionally right after a pattern."""
    match = re.search(before + r"(\d+(?:\.\d+)+)", text)
    return Version(match[1]) if match else None


def macro(header: str, name: str) -> int | None:
    match = re.search(rf"^#\s*define\s+{name}\s+(\d+)", header, re.MULTILINE)
    return int(match[1]) if match else None


def folders_in(search_path: str) -> list[Path]:
    return [Path(entry) for entry in search_path.split(":") if entry.startswith("/")]
