"""Reads a hand-written YAML or JSON file into plain strings, lists and mappings."""

import json
import re
from collections.abc import Iterator, Mapping
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

from tfsherpa.base.errors import Refusal

LARGEST_FILE = 256 * 1024
DEEPEST_NESTING = 20
_TOO_DEEP = f"nested more than {DEEPEST_NESTING} deep"
# libyaml's parser is ten times as fast, but PyYAML for glibc 2.12 comes without it.
PARSER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NOTHING = ("~", "null", "Null", "NULL")
# What a parser's own message leaves the user to guess.
_TYPOS = {
    rb"\xc2\xa0": "It has a no-break space, as web pages do; type a plain one.",
    rb"^ *\t": "Indent with spaces, not tabs.",
    rb"^```": "Remove the ``` lines around the text.",
    rb"\xe2\x80[\x98\x99\x9c\x9d]": "It has curly quotes; type plain ones.",
}
_JSON_TYPOS = {
    rb",\s*[]}]": "JSON allows no comma before a closing bracket.",
    rb"^\s*(//|#|/\*)": "JSON allows no comments.",
    rb"\A\s*\Z": "The file is empty; save the output of `doctor --json` in it.",
}


def _document(events: Iterator[Any]) -> object:
    document: object = ""
    for event in events:
        if isinstance(event, yaml.DocumentStartEvent):
            value = _value(next(events), events, 0)
            if document and value:
                raise _fault("a second document starts here", event.start_mark)
            document = document or value
    return document


def _value(event: Any, events: Iterator[Any], depth: int) -> object:
    """Every scalar stays text, or 3.10 would become 3.1 and 1:00:00 would become 3600."""
    if isinstance(event, yaml.AliasEvent):
        raise _fault("aliases (*name) are not supported", event.start_mark)
    if depth > DEEPEST_NESTING:
        raise _fault(_TOO_DEEP, event.start_mark)
    if isinstance(event, yaml.ScalarEvent):
        return "" if event.value in _NOTHING and not event.style else event.value
    members = takewhile(lambda inner: not isinstance(inner, yaml.CollectionEndEvent), events)
    if isinstance(event, yaml.SequenceStartEvent):
        return [_value(item, events, depth + 1) for item in members]
    mapping: dict[str, object] = {}
    for start in members:
        if not isinstance(key := _value(start, events, depth + 1), str):
            raise _fault("a key must be a single word, not a list or a mapping", start.start_mark)
        if key in mapping:
            raise _fault(f"the key '{key}' appears twice", start.start_mark)
        mapping[key] = _value(next(events), events, depth + 1)
    return mapping


def _fault(problem: str, mark: Any) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=mark)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(LARGEST_FILE + 1)
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.", "Check the path.") from None
    if len(content) > LARGEST_FILE:
        raise Refusal(f"{path} is over the limit of 256 kB.", "Check that it is the right file.")
    return content


def _typo(content: bytes, line: int, typos: Mapping[bytes, str]) -> str | None:
    """A parser often stumbles only on the line after the mistake."""
    near = b"\n".join(content.splitlines()[max(line - 2, 0) : line])
    return next((fix for sign, fix in typos.items() if re.search(sign, near, re.MULTILINE)), None)


def read_yaml(path: Path) -> object:
    """Reads a YAML file. Every single value stays text."""
    return parse_yaml(_read(path), path)


def parse_yaml(content: bytes, path: Path) -> object:
    """The same for a file that has been read already."""
    try:
        return _document(yaml.parse(content, PARSER)) or {}
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        fix = _typo(content, line, _TYPOS) or "Correct the YAML there."
        # libyaml reads ahead, and may meet its own limit first.
        problem = _TOO_DEEP if "nesting depth" in str(error.problem) else error.problem
        raise Refusal(f"{path}, line {line}: {problem}.", fix) from None
    except (yaml.YAMLError, ValueError, OverflowError):  # the last two from an escape such as \U9…
        raise Refusal(f"{path} is not readable as text.", "Save it as UTF-8.") from None


def read_json(path: Path) -> object:
    """Reads a JSON file. Numbers stay text."""

    def refuse_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        mapping: dict[str, object] = {}
        for key, value in pairs:
            if key in mapping:
                raise Refusal(f"{path}: the key '{key}' appears twice.", "Keep one of them.")
            mapping[key] = value
        return mapping

    content = _read(path)
    try:
        return json.loads(content, parse_int=str, parse_float=str, object_pairs_hook=refuse_repeats)
    except json.JSONDecodeError as error:
        fix = _typo(content, error.lineno, _TYPOS | _JSON_TYPOS) or "Correct the JSON there."
        raise Refusal(f"{path}, line {error.lineno}: {error.msg}.", fix) from None
    except UnicodeDecodeError:
        raise Refusal(f"{path} is not readable as text.", "Save it as UTF-8.") from None
    except RecursionError:
        raise Refusal(f"{path} is nested too deep.", "Check that it is the right file.") from None
