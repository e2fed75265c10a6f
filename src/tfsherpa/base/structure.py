"""Turns a plain document into frozen dataclasses. A mistake names the file and the key."""

import dataclasses
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, dataclass_transform, get_args, get_origin

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tfsherpa.base.errors import Refusal, suggest
from tfsherpa.base.files import SCHEMA, spare_of

T = TypeVar("T")

# No path or command can hold these. The surrogates left out stand for a file name's stray bytes.
_NOT_TEXT = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")
_YES_OR_NO = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
_SCALARS: dict[type, tuple[Callable[[str], object], str]] = {
    str: (str, "text"),
    int: (int, "a whole number"),
    bool: (lambda text: _YES_OR_NO[text.lower()], "true or false"),
    Path: (lambda text: Path(text).expanduser(), "a path"),
    Version: (Version, "a version such as 2.12"),
    SpecifierSet: (SpecifierSet, "a range of versions such as '>=9.4,<13'"),
}


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(field,))
class Section:
    """A part of a file under recipes/. Subclasses are frozen dataclasses, with a field per key."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


@dataclass(frozen=True)
class _Place:
    origin: str
    keys: str = ""
    # What tfsherpa wrote itself holds more than any one reader needs.
    lenient: bool = False

    def at(self, key: str | int) -> "_Place":
        step = f"[{key}]" if isinstance(key, int) else f".{key}"
        return _Place(self.origin, (self.keys + step).lstrip("."), self.lenient)

    def mistake(self, cause: str, fix: str = "Correct it and try again.") -> Refusal:
        return Refusal(": ".join(filter(None, (self.origin, self.keys, cause))), fix)


def structure(kind: type[T], document: object, origin: str | Path, *, lenient: bool = False) -> T:
    """Build `kind` from a document, where `origin` says where the user wrote it.

    A class with a `parse` method is a scalar; its ValueError says what was expected.
    A dataclass's own ValueError is reported at its place in the file.
    With `lenient`, unknown keys are passed over.
    """
    return cast(T, _convert(kind, document, _Place(str(origin), lenient=lenient)))


def structure_file(kind: type[T], document: object, path: Path, *, lenient: bool = False) -> T:
    """The same for a whole stored file, which may state the version of its format."""
    if isinstance(document, dict):
        stated = document.pop("schema", None) or str(SCHEMA)
        if (schema := _scalar(int, stated, _Place(str(path), "schema"))) != SCHEMA:
            cause = f"{path}: schema: this tfsherpa reads format {SCHEMA}, not {schema}."
            raise Refusal(cause, "Upgrade tfsherpa.")
    return structure(kind, document, path, lenient=lenient)


def read_record(kind: type[T], path: Path) -> T | None:
    """Reads what `write_record` wrote. Returns None if every copy is missing or damaged."""
    return _read_copy(kind, path) or _read_copy(kind, spare_of(path))


def _read_copy(kind: type[T], path: Path) -> T | None:
    try:
        # Opening a FIFO would wait for ever.
        record = json.loads(path.read_bytes()) if path.is_file() else None
    except (FileNotFoundError, ValueError, RecursionError):
        return None
    if not (isinstance(record, dict) and isinstance(record.get("schema"), int)):
        return None
    if record["schema"] != SCHEMA:
        cause = f"{path} has format {record['schema']}, and this tfsherpa reads format {SCHEMA}."
        raise Refusal(cause, "Upgrade tfsherpa, or name another folder with --prefix.")
    try:
        return structure(kind, record, path, lenient=True)
    except Refusal:
        return None


def _convert(kind: Any, value: object, place: _Place) -> object:
    shape, parts = get_origin(kind), get_args(kind)
    if shape in (Union, UnionType):
        choices = [part for part in parts if part is not NoneType]
        return _convert(choices[-1] if isinstance(value, str) else choices[0], value, place)
    if shape is tuple:
        # One item may stand for a list of one.
        items = value if isinstance(value, list) else [value]
        return tuple(_convert(parts[0], item, place.at(n)) for n, item in enumerate(items))
    if shape is Mapping:
        return {
            _convert(parts[0], key, place): _convert(parts[1], item, place.at(key))
            for key, item in _mapping(value, place).items()
        }
    if dict in (kind, shape):
        return _mapping(value, place)
    if shape is Literal:
        if value not in parts:
            raise place.mistake(f"'{value}' is not valid here.", suggest(str(value), parts))
        return value
    if dataclasses.is_dataclass(kind):
        return _record(kind, _mapping(value, place), place)
    return _scalar(kind, value, place)


def _mapping(value: object, place: _Place) -> dict[str, object]:
    if not isinstance(value, dict):
        raise place.mistake("expected keys with values.")
    return value


def _record(kind: Any, values: dict[str, object], place: _Place) -> object:
    fields = {item.name: item for item in dataclasses.fields(kind)}
    renamed = {item.metadata.get("formerly"): name for name, item in fields.items()}
    values = {renamed.get(key, key): value for key, value in values.items()}
    for key in values:
        if key not in fields and not place.lenient:
            raise place.mistake(f"unknown key '{key}'.", suggest(key, fields))
    arguments = {}
    for name, item in fields.items():
        if (value := values.get(name)) not in (None, ""):
            arguments[name] = _convert(item.type, value, place.at(name))
        elif item.default is item.default_factory is dataclasses.MISSING:
            raise place.mistake(f"the key '{name}' is missing.", "Add it.")
    try:
        return kind(**arguments)
    except ValueError as error:
        raise place.mistake(str(error)) from None


def _scalar(kind: Any, value: object, place: _Place) -> object:
    if not isinstance(value, str | bool) and not (type(value) is kind is int):
        raise place.mistake("expected a single value.")
    text = str(value)
    if stray := _NOT_TEXT.search(text):
        raise place.mistake(f"contains the character {stray[0]!a}.")
    if issubclass(kind, int):  # some programs write every number of a JSON file as 16.0
        text = text.removesuffix(".0")
    parse, expected = _SCALARS.get(kind) or (kind.parse, None)
    try:
        return parse(text)
    except (ValueError, KeyError, RuntimeError, OverflowError) as error:
        raise place.mistake(f"{text!r} is not {expected or error}.") from None
