"""Turns the condition of an `if` in setup.py into a marker."""

import ast
import re

_OPERATORS: dict[type, str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}
# What these are on a cluster, in a plain `pip install`.
_ON_LINUX = {
    "sys.platform": "linux",
    "sys.platform.lower()": "linux",
    "os.name": "posix",
    "platform.system()": "Linux",
    "platform.system().lower()": "linux",
    "platform.machine()": "x86_64",
    "platform.python_implementation()": "CPython",
    "sys.argv": ["setup.py", "bdist_wheel"],
}
_VERSION = re.compile(r"(sys\.)?version_info(?P<part>\[0\]|\.major|\[0?:[23]\])?")
ALWAYS, NEVER = "os_name == 'posix'", "os_name != 'posix'"


def marker_for(test: ast.expr, *, holds: bool = True) -> str | None:
    """Returns a marker for the condition or its opposite. None if only running it could tell."""
    match test:
        case ast.UnaryOp(ast.Not(), inner):
            return marker_for(inner, holds=not holds)
        case ast.BoolOp(operator, values):
            markers = [marker_for(value, holds=holds) for value in values]
            word = " and " if isinstance(operator, ast.And) == holds else " or "
            return f"({word.join(filter(None, markers))})" if all(markers) else None
        case ast.Compare(left, [operator], [right]) if _VERSION.fullmatch(ast.unparse(left)):
            return _on_version(ast.unparse(left), _OPERATORS.get(type(operator)), right, holds)
    return None if (truth := _on_linux(test)) is None else ALWAYS if truth == holds else NEVER


def _on_version(left: str, operator: str | None, right: ast.expr, holds: bool) -> str | None:
    numbers = re.findall(r"\d+", text := ast.unparse(right))
    if not (operator and re.fullmatch(r"[\d(), ]+", text) and numbers):
        return None
    operator, version = operator if holds else _OPPOSITES[operator], ".".join(numbers)
    if operator in ("==", "!="):
        return f"python_full_version {operator} '{version}.*'"
    # The whole of version_info is longer than the tuple, and so is never equal to it.
    if operator in ("<=", ">") and not left.endswith("version_info"):
        version = ".".join([*numbers[:-1], str(int(numbers[-1]) + 1)])
    return f"python_full_version {'<' if '<' in operator else '>='} '{version}'"


def _on_linux(test: ast.expr) -> bool | None:
    match test:
        case ast.Call(ast.Attribute(left, "startswith"), [ast.Constant(str(start))]):
            value = _ON_LINUX.get(ast.unparse(left))
            return value.startswith(start) if isinstance(value, str) else None
        case ast.Compare(left, [operator], [right]):
            try:
                a, b = (_ON_LINUX.get(ast.unparse(n)) or ast.literal_eval(n) for n in (left, right))
                if isinstance(operator, ast.In | ast.NotIn):
                    return (a in b) == isinstance(operator, ast.In)
                if isinstance(operator, ast.Eq | ast.NotEq):
                    return (a == b) == isinstance(operator, ast.Eq)
            except (ValueError, TypeError):
                return None
    return None
