"""The table of a sweep: reads it as spreadsheets save it, and fills a row into the command."""

import csv
import difflib
import io
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tfsherpa.base.errors import Refusal, suggest
from tfsherpa.base.files import decode_text
from tfsherpa.cluster.sweeps import MOST_TASKS
from tfsherpa.workflows.jobs.commands import code_places

# Not a shell's ${name}.
_PLACEHOLDER = re.compile(r"(?<!\$)\{([^{}]+)\}")
_SAVE_AS = "Save it as CSV, with the columns' names in its first row."


@dataclass(frozen=True)
class Table:
    """Its first row of values is task 1."""

    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]

    def values(self, index: int) -> dict[str, str]:
        return {n: v for n, v in zip(self.columns, self.rows[index - 1], strict=True) if n}

    def fill(self, argv: Sequence[str], index: int) -> list[str]:
        """Returns the command for one row. In a shell's code, each value is quoted."""
        values, code = self.values(index), code_places(argv)

        def filled(place: int, word: str) -> str:
            def value_of(match: re.Match[str]) -> str:
                if (value := values.get(match[1])) is None:
                    return match[0]
                return _quoted(value, word[: match.start()]) if place in code else value

            return _PLACEHOLDER.sub(value_of, word)

        return [filled(*pair) for pair in enumerate(argv)]

    def require_use(self, argv: Sequence[str]) -> None:
        """Refuses a misspelled column, and a command that would be the same for every row."""
        columns, is_used = list(filter(None, self.columns)), False
        for word in argv:
            for name in _PLACEHOLDER.findall(word):
                is_used |= name in columns
                # Code has braces of its own.
                is_meant = " " not in word or difflib.get_close_matches(name, columns, cutoff=0.75)
                if name not in columns and re.fullmatch(r"[^\W\d][\w .-]*", name) and is_meant:
                    raise Refusal(f"The table has no column '{name}'.", suggest(name, columns))
        if not is_used:
            cause = "The command names no column of the table, so every task would do the same."
            raise Refusal(cause, f"Write a column's name in braces, as in {{{columns[0]}}}.")


def _quoted(value: str, before: str) -> str:
    """Closes the quotes that are open at that point of a shell's code, and opens them again."""
    opened = [""]
    for token in re.findall(r"(?s)\\.|\$\(|.", before):
        if opened[-1] == "'":
            opened = opened[:-1] if token.endswith("'") else opened
        elif (token, opened[-1]) in (('"', '"'), (")", "$(")):
            opened.pop()
        elif token in ('"', "$(") or (token == "'" and opened[-1] != '"'):
            opened.append(token)
    quote = opened[-1] if opened[-1] in ("'", '"') else ""
    return f"{quote}{shlex.quote(value)}{quote}"


def read_table(path: Path) -> Table:
    """Takes commas, semicolons or tabs, and the encodings and line ends of Excel."""
    try:
        content = path.read_bytes()
    except OSError as error:
        raise Refusal(
            f"--table: cannot read {path}: {error.strerror}.", "Check the path."
        ) from None
    try:
        text = decode_text(content, "strict")
    except UnicodeDecodeError:
        text = content.decode("cp1252", "replace")
    if "\0" in text:
        raise Refusal(f"--table: {path} is not text.", _SAVE_AS)
    try:
        lines = _lines(text)
    except csv.Error as error:
        raise Refusal(f"--table: {path} is not a table: {error}.", _SAVE_AS) from None
    if not 1 < len(lines) <= MOST_TASKS + 1:
        cause = f"--table: {path} must have 1 to {MOST_TASKS:,} rows below the columns' names."
        raise Refusal(cause, _SAVE_AS)
    columns = [name.strip() for name in lines[0][1]]
    while not columns[-1]:
        columns.pop()
    if twice := next((name for name in columns if name and columns.count(name) > 1), None):
        raise Refusal(f"--table: {path} has two columns named '{twice}'.", "Rename one.")
    for number, row in lines[1:]:
        if len(row) < len(columns) or any(row[len(columns) :]):
            cause = f"{path}, line {number}: {len(row)} values for {len(columns)} columns."
            raise Refusal(cause, "Give one for each. A value with a comma needs double quotes.")
    return Table(tuple(columns), tuple(tuple(row[: len(columns)]) for _, row in lines[1:]))


def _lines(text: str) -> list[tuple[int, list[str]]]:
    """Returns the rows that are not empty, each with its line's number."""
    stated = re.match(r'"?sep=(.)"?\s*?[\r\n]', text)
    heading = re.split(r"[\r\n]", re.sub(r'"[^"]*"', "", text).lstrip("\r\n "))[0]
    delimiter = stated[1] if stated else max(",;\t", key=heading.count)
    reader = csv.reader(
        io.StringIO(text, newline=""),
        delimiter=delimiter,
        skipinitialspace=f"{delimiter} " in heading,
        strict=True,
    )
    rows = [(reader.line_num, row) for row in reader if any(map(str.strip, row))]
    return rows[1:] if stated else rows
