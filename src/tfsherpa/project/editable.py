"""What a project's own files say of it as a package: its name, its version and its commands."""

import configparser
import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from tfsherpa.project.model import Local, read_text

# In any of the files' ways to write them: the list, and then each `name = module:function`.
_COMMANDS = re.compile(
    r"(?s)(?:console_scripts\W*?[\[=\]]|\.scripts\])(.*?)(?:\]\s*[,}]|\n\s*\[|\n\s*[\w.]+\s*=\s*\n|\Z)"
)
_COMMAND = re.compile(r"(\w[\w.-]*)['\"]?\s*=\s*['\"]?([\w.]+\s*:\s*[\w.]+)")
_SCRIPTS = re.compile(r"(?<![\w.])scripts\s*=\s*(\[[^\]]*|(?:\n[ \t]+\S+)+)")
_COMPILED = re.compile(r"\bext[-_]modules\b|\brust_extensions\b|scikit[-_]build|mesonpy|maturin")


def local_package(folder: Path) -> Local:
    """Reads only what is written out, so the name may be empty and the version 0."""
    paths = (folder / name for name in ("pyproject.toml", "setup.cfg", "setup.py"))
    texts = {path.name: read_text(path) if path.is_file() else "" for path in paths}
    tables: list[Any] = []
    with suppress(tomllib.TOMLDecodeError, AttributeError, RecursionError):
        document = tomllib.loads(texts["pyproject.toml"])
        tables += [document.get("project"), document.get("tool", {}).get("poetry")]
    with suppress(configparser.Error, KeyError):
        (config := configparser.ConfigParser(interpolation=None)).read_string(texts["setup.cfg"])
        tables.append(dict(config["metadata"]))
    stated = re.findall(r"(?i)\b_*(name|version)_*\s*=\s*['\"]([\w.+-]+)['\"]", texts["setup.py"])
    tables.append({key.lower(): value for key, value in reversed(stated)})

    def first(key: str) -> str:
        return next((str(t[key]) for t in tables if isinstance(t, dict) and key in t), "")

    version, whole = "0", "\n".join(texts.values())
    with suppress(InvalidVersion):
        version = Version(first("version")).public
    name = (
        canonicalize_name(first("name")) if re.fullmatch(r"\w([\w.-]*\w)?", first("name")) else ""
    )
    commands = (command for text in texts.values() for command in _commands(text, folder))
    return Local(name, version, tuple(commands), bool(_COMPILED.search(whole)))


def _commands(text: str, folder: Path) -> Iterator[tuple[str, str]]:
    for listed in _COMMANDS.findall(text):
        yield from ((name, "".join(target.split())) for name, target in _COMMAND.findall(listed))
    for listed in _SCRIPTS.findall(text):
        scripts = (folder / word for word in re.findall(r"\w[\w./-]{0,200}", listed))
        yield from ((script.name, str(script)) for script in scripts if script.is_file())
