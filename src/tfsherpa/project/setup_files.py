"""Reads setup.cfg, and setup.py without running it."""

import ast
import configparser
import re
import warnings
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from packaging.utils import canonicalize_name

from tfsherpa.base.secrets import conceal
from tfsherpa.project.conditions import ALWAYS, NEVER, marker_for
from tfsherpa.project.editable import local_package
from tfsherpa.project.model import mistake, read_text
from tfsherpa.project.pip_files import PipReader, with_name

_MOST_STEPS = 100_000


def add_extras(
    groups: Mapping[str, Sequence[str]], chosen: Sequence[str], path: Path, reader: PipReader
) -> None:
    """Adds the chosen extras. Many projects name TensorFlow only in one, so that counts too."""
    project, wanted = reader.project, set(map(canonicalize_name, chosen))
    origin, own = path.name, local_package(path.parent).name
    project.groups |= {canonicalize_name(name.partition(":")[0]) for name in groups} - {""}
    # An extra may include others, as `all = ["project[gpu,plots]"]` does.
    for lines in (
        lines for _ in groups for n, lines in groups.items() if canonicalize_name(n) in wanted
    ):
        for name, listed in re.findall(r"(?m)^\s*([\w.-]+)\s*\[(.*?)\]", "\n".join(lines)):
            if canonicalize_name(name) == own:
                wanted |= {canonicalize_name(extra.strip()) for extra in listed.split(",")}

    def name_of(line: str) -> str:
        return canonicalize_name(re.split(r"[^\w.-]", line.strip())[0])

    project.in_groups |= {name_of(line) for lines in groups.values() for line in lines}
    for name, lines in groups.items():
        extra, _, marker = name.partition(":")  # setuptools' older way to write a marker
        if not extra or canonicalize_name(extra) in wanted:
            others = (line for line in lines if name_of(line) != own)
            project.add((f"{line}; {marker}" if marker else line for line in others), origin)
    if not any(need.name in reader.packages.flavours for need in project.needs):
        named = (
            line
            for lines in groups.values()
            for line in lines
            if name_of(line) in reader.packages.flavours
        )
        project.add([next(named, "")], origin)


def read_setup_cfg(path: Path, reader: PipReader, extras: Sequence[str]) -> bool:
    """Returns whether the file lists dependencies."""
    config = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        config.read_string(read_text(path), path.name)
    except configparser.Error as error:
        raise mistake(str(path), " ".join(str(error).split())[:300]) from None

    def lines(value: str) -> list[str]:
        if not value.strip().startswith("file:"):
            return value.splitlines()
        names = value.strip().removeprefix("file:").split(",")
        return [
            line for name in names for line in read_text(path.parent / name.strip()).split("\n")
        ]

    options = (
        {k.replace("-", "_"): v for k, v in config["options"].items()}
        if "options" in config
        else {}
    )
    if python := " ".join(options.get("python_requires", "").split()):
        reader.project.require_python(python, f"python_requires {python}", path.name)
    reader.project.add(lines(options.get("install_requires", "")), path.name)
    _add_links(options.get("dependency_links", "").split(), path, reader)
    groups = dict(config).get("options.extras_require") or dict[str, str]()
    add_extras({name: lines(value) for name, value in groups.items()}, extras, path, reader)
    return "install_requires" in options or bool(groups)


class _Computed(Exception):
    """Only running the file would give this value."""


class _Script:
    """The values that a script gives its names with plain statements, from top to bottom."""

    def __init__(self, tree: ast.Module) -> None:
        self.names: dict[str, Any] = {}
        # The statements that change a name under a condition which no marker can express.
        self.undecided: dict[str, list[ast.stmt]] = {}
        self._functions = {n.name: n for n in tree.body if isinstance(n, ast.FunctionDef)}
        self._steps = 0
        self._follow(tree.body)

    def _follow(self, statements: Sequence[ast.stmt], markers: tuple[str | None, ...] = ()) -> None:
        for statement in statements:
            if isinstance(statement, ast.If) and "__main__" not in ast.unparse(statement.test):
                for holds, branch in ((True, statement.body), (False, statement.orelse)):
                    if (marker := marker_for(statement.test, holds=holds)) != NEVER:
                        self._follow(branch, (*markers, *[marker] * (marker != ALWAYS)))
            elif isinstance(statement, ast.If | ast.With | ast.Try | ast.FunctionDef):
                self._follow(statement.body, markers)
            elif (change := _change(statement)) and markers:
                self._change_under(markers, statement, *change)
            elif change:
                name, value = change
                try:
                    self.names[name] = self.value(value)
                except _Computed:
                    self.names.pop(name, None)

    def _change_under(
        self, markers: Sequence[str | None], statement: ast.stmt, name: str, value: ast.expr
    ) -> None:
        """Lines that are added to a list under a condition get it as their marker."""
        before = self.names.get(name, [])
        with suppress(_Computed):
            after = self.value(value)
            if all(markers) and isinstance(before, list) and isinstance(after, list):
                added = after[len(before) :] if after[: len(before)] == before else after
                # A list that is replaced loses nothing if each line has another condition.
                if added is not after or all("python_full_version" in str(b) for b in before):
                    self.names[name] = [*before, *(_marked(line, markers) for line in added)]
                    return
        self.undecided.setdefault(name, []).append(statement)

    def value(self, node: ast.expr) -> Any:
        try:
            return self._value(node)
        except (TypeError, KeyError, IndexError, ValueError, AttributeError, RecursionError):
            raise _Computed from None

    def _value(self, node: ast.expr) -> Any:
        self._steps += 1
        match node:
            case _ if self._steps > _MOST_STEPS:
                raise _Computed
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return self.names[name]
            case ast.List(items) | ast.Tuple(items) | ast.Set(items):
                parts = [
                    self._value(i.value) if isinstance(i, ast.Starred) else [self._value(i)]
                    for i in items
                ]
                return self._counted([item for part in parts for item in part])
            case ast.Dict(keys, values) if None not in keys:
                return self._table(zip([self._value(k) for k in keys if k], values, strict=True))
            case ast.Call(ast.Name("dict"), [], keywords):
                return self._table((keyword.arg, keyword.value) for keyword in keywords)
            case ast.BinOp(left, ast.Add(), right):
                return self._counted(self._value(left) + self._value(right))
            case ast.Subscript(table, key):
                return self._value(table)[self._value(key)]
            case ast.JoinedStr(parts):
                return self._counted(
                    "".join(
                        str(
                            self._value(
                                getattr(p, "value", p) if isinstance(p, ast.FormattedValue) else p
                            )
                        )
                        for p in parts
                    )
                )
            case ast.Call(ast.Attribute(text, "split" | "splitlines" | "strip" as method), words):
                return getattr(str, method)(self._value(text), *map(self._value, words))
            case ast.Call(ast.Name(name), []) if name in self._functions:
                (result,) = (
                    n for n in ast.walk(self._functions[name]) if isinstance(n, ast.Return)
                )
                return self._value(result.value or ast.Constant(None))
        raise _Computed

    def _counted(self, value: Any) -> Any:
        """A few lines that each double a list must not fill the memory."""
        self._steps += len(value)
        return value

    def _table(self, pairs: Any) -> dict[Any, Any]:
        """One computed entry, such as a README's text, must not hide the others."""
        table = {}
        for key, node in pairs:
            table[key] = _Computed
            with suppress(_Computed):
                table[key] = self.value(node)
        return table


def _marked(line: object, markers: Sequence[str | None]) -> str:
    requirement, _, own = str(line).partition(";")
    conditions = [*filter(None, markers), *[f"({own})"] * bool(own)]
    return f"{requirement} ; {' and '.join(conditions)}"


def _change(statement: ast.stmt) -> tuple[str, ast.expr] | None:
    """Returns the name that a statement changes, and its new value."""
    match statement:
        case ast.Assign([ast.Name(name)], value) | ast.AnnAssign(
            ast.Name(name), _, ast.expr() as value
        ):
            return name, value
        case ast.AugAssign(ast.Name(name), operator, value):
            return name, ast.BinOp(ast.Name(name), operator, value)
        case ast.Expr(ast.Call(ast.Attribute(ast.Name(name), "append" | "extend" as how), [value])):
            added = ast.List([value]) if how == "append" else value
            return name, ast.BinOp(ast.Name(name), ast.Add(), added)
    return None


def _parse(path: Path) -> ast.Module:
    # Python 2's print statement is the one thing in an old setup.py that no longer parses.
    text = re.sub(r"(?m)^(\s*)print\s+[^(\s].*$", r"\1pass", read_text(path))
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(text)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        fix = "Correct it, or list the dependencies in a requirements.txt."
        raise mistake(str(path), f"it is not Python that can be read: {error}", fix) from None


def read_setup_py(path: Path, reader: PipReader, extras: Sequence[str]) -> bool:
    """Returns whether the file lists dependencies."""
    tree, project = _parse(path), reader.project
    script, given = _Script(tree), dict[str, Any]()
    for call in ast.walk(tree):
        if isinstance(call, ast.Call) and ast.unparse(call.func).rpartition(".")[2] == "setup":
            for keyword in call.keywords:
                value: Any = _Computed
                with suppress(_Computed):
                    value = script.value(keyword.value)
                given |= (
                    {keyword.arg: value}
                    if keyword.arg
                    else value
                    if isinstance(value, dict)
                    else {}
                )
                if keyword.arg == "install_requires":
                    _require_decided(keyword.value, script, path)
    if isinstance(python := given.get("python_requires"), str):
        project.require_python(python, f"python_requires {python}", path.name)
    if (listed := _as_lines(given.get("install_requires", []))) is None:
        reader.read(_file_named_in(tree, path))
    project.add(listed or [], path.name)
    _add_links(_as_lines(given.get("dependency_links", [])) or [], path, reader)
    table = given.get("extras_require", {})
    known = {str(k): _as_lines(v) for k, v in table.items()} if isinstance(table, dict) else {}
    for extra in extras:
        if table is _Computed or known.get(extra, []) is None:
            fix = "List that extra's packages in the requirements file, and leave the extra out."
            raise mistake(str(path), f"it computes its extra [{extra}], and it is never run", fix)
    groups = {name: lines or [] for name, lines in known.items()}
    add_extras(groups, extras, path, reader)
    return "install_requires" in given or bool(groups)


def _as_lines(value: Any) -> list[str] | None:
    lines = value.splitlines() if isinstance(value, str) else value
    return (
        lines if isinstance(lines, list) and all(isinstance(line, str) for line in lines) else None
    )


def _require_decided(node: ast.expr, script: _Script, path: Path) -> None:
    for name in (inner.id for inner in ast.walk(node) if isinstance(inner, ast.Name)):
        # A list that is computed anyway is taken from the file that the script names.
        for statement in script.undecided.get(name, []) if name in script.names else ():
            cause = f"only running it would tell whether `{ast.unparse(statement)[:200]}` counts"
            fix = "List the dependencies in a requirements.txt, or name them with --pip."
            raise mistake(f"{path.name}, line {statement.lineno}", cause, fix)


def _add_links(links: Sequence[str], path: Path, reader: PipReader) -> None:
    """`dependency_links` says where packages are that the index lacks, or has under their name."""
    needed = {need.name for need in reader.project.needs}
    for link in filter(None, map(conceal, map(str.strip, links))):
        if "#egg=" not in link and not re.search(r"\.(whl|zip|gz|git)\b", link):
            reader.add_line(f"--find-links {link}", path.name, path.parent)
        elif canonicalize_name(with_name(link).partition(" ")[0]) in needed:
            reader.add_line(link, path.name, path.parent)


def _file_named_in(tree: ast.Module, path: Path) -> Path:
    """A computed list nearly always comes from a requirements file that the script names."""
    texts = (
        n.value for n in ast.walk(tree) if isinstance(n, ast.Constant) and isinstance(n.value, str)
    )
    named = (
        path.parent / text for text in texts if re.fullmatch(r"[\w/.-]*req[\w/.-]*\.(txt|in)", text)
    )
    if found := sorted(filter(Path.is_file, named), key=lambda file: len(str(file))):
        return found[0]
    fix = "List them in a requirements.txt, or name them with --pip."
    raise mistake(str(path), "it computes its install_requires, and it is never run", fix)
