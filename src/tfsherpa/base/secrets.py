"""Takes passwords and tokens out of text as it is read, and keeps them in memory alone.

From then on an address has *** in their place, so nothing that is printed, stored or hashed can
hold one. `reveal` puts them back, for the code that makes the request.
"""

import netrc
import os
import re
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import Path
from urllib.parse import quote, unquote

from tfsherpa.base.errors import Refusal
from tfsherpa.base.files import decode_text

MASK = "***"
# A password may hold any character, even a / that the user should have escaped.
ADDRESS = re.compile(
    r"""(?<![\w+])(?P<scheme>[a-z][a-z0-9+]{1,20}://)
    (?:(?P<login>[^/\s"]*|[^/\s:@"\[]*:(?!\d+/|\$\{)[^\s"@]*(?:@[^\s"/]*)?)@)?
    (?P<host>[^/\s?\#@'"`<>,;)]+)
    (?P<path>/[^\s?\#'"`<>]*)?
    (?:\?(?P<query>[^\s\#'"`<>]*))?
    (?<![.,;:)\]\\])""",
    re.VERBOSE | re.IGNORECASE,
)
# Bazel's way to give a token to a cache.
_HEADER = re.compile(r"(--\w+_header=[\w-]+=)((?:(?:Bearer|Basic) )?[^\s'\"]+)")
_VARIABLE = re.compile(r"\$\{(\w+)\}")
_SECRET_NAME = re.compile(
    r"(?i)token|secret|passw|credential|auth(?!or)|(?<![a-z])(key|pat|pass|pwd)$"
)
# Logins that hold no secret: a name that a service prescribes, or variables to look up.
_OPEN_LOGIN = re.compile(
    r"git|aws|__token__|oauth2accesstoken|VssSessionToken"
    r"|(?:(?:[\w.@%-]{0,15}|\$\{\w+\}):)?\$\{\w+\}|\$\{\w+\}:(?:x-oauth-basic)?"
)
# Every other value in a query is taken for a secret.
_OPEN_PARAMETERS = {
    *("at", "branch", "dl", "download", "export", "file", "filename", "format", "id", "inline"),
    *("job", "name", "path", "raw", "ref", "ref_type", "rev", "service", "sha", "tag", "version"),
}
# What comes before a token in a path, on the services that put it there.
_BEFORE_TOKEN = re.compile(r".*/(t|priv)|dl\.cloudsmith\.io|\w+\.fury\.io")
# What comes before a name or a checksum, however random it looks.
_BEFORE_NAME = re.compile(
    r"([\w.]+\.)?(github|githubusercontent|gitlab|bitbucket|huggingface)\.(com?|org)(/.*)?"
    r"|.*/(raw|blob|archive|resolve|commits?|[0-9a-f]{2}/[0-9a-f]{2}|\+f/\w+)"
)
_WORDS = re.compile(r"(?:[A-Z]{0,4}+[a-z]{2,}+){1,5}+[A-Z]{0,4}+\d{0,4}|[A-Z]+\d{0,4}|\d+")
_FILE = re.compile(r".*\.(whl|zip|t?gz|bz2|xz|git|html?|txt|metadata)")
_HOLDS_ADDRESS = re.compile(r"(?i)\w+_proxy|(PIP|UV|TFSHERPA)_\w+")
_PROXY = re.compile(r"(?:[a-z][\w+]*://)?(?P<login>[^:/]*:(?!//).+)@", re.IGNORECASE)
# A shorter piece would be found all over an innocent log.
_SHORTEST_PASSWORD, _SHORTEST_TOKEN = 4, 8
_LONGEST_USER = 15
_LARGEST_FILE = 4 << 20


@dataclass(frozen=True)
class Secret:
    """A password or a token, with the place in an address that it was taken from."""

    # The scheme and the host. It is never sent to another.
    server: str
    # "@" for a login, "?name" for a query's value, or the path that comes before it.
    slot: str
    # The address's path, without secrets.
    path: str
    value: str = field(repr=False)
    file: Path | None = None

    def __str__(self) -> str:
        return MASK


class MissingSecret(Refusal):
    """An address needs a secret that this run was not given."""


# Of several that suit an address equally well, the last counts.
_kept: list[Secret] = []
_files_to_search: list[Path] = []
_searching = threading.Lock()


def conceal(text: str, file: Path | None = None) -> str:
    """Returns text that was just read with *** for its secrets, which are kept for `reveal`."""
    return _without_secrets(text, _kept.append, file)


def concealed(text: str) -> str:
    """The same for text whose secrets are not needed again."""
    return _without_secrets(text, lambda _: None)


def conceal_spare(text: str, file: Path | None = None) -> str:
    """The same for settings, whose secrets give way to those that the request itself has."""
    return _without_secrets(text, lambda secret: _kept.insert(0, secret), file)


def needs_secret(address: str) -> bool:
    """Whether an address works only once it is revealed."""
    return MASK in address or "${" in address


def _without_secrets(text: str, keep: Callable[[Secret], None], file: Path | None = None) -> str:
    def in_address(match: re.Match[str]) -> str:
        taken: list[tuple[str, str]] = []

        def take(slot: str, value: str) -> str:
            taken.append((slot, value))
            return MASK

        address, path = _changed(match, _is_secret(match), take)
        for slot, value in taken:
            keep(Secret(_server(match), slot, path, value, file))
        return address

    def in_header(match: re.Match[str]) -> str:
        if match[2] != MASK:
            keep(Secret("", match[1], "", match[2], file))
        return match[1] + MASK

    text = _HEADER.sub(in_header, text) if "_header=" in text else text
    return ADDRESS.sub(in_address, text) if "://" in text else text


def _server(match: re.Match[str]) -> str:
    return f"{match['scheme'].rpartition('+')[2]}{match['host']}".lower()


def _changed(
    match: re.Match[str], is_meant: Callable[[str, str], bool], change: Callable[[str, str], str]
) -> tuple[str, str]:
    """Returns an address and its path, after changing the parts that are meant."""

    def part(slot: str, value: str) -> str:
        return change(slot, value) if value and is_meant(slot, value) else value

    login = "" if match["login"] is None else f"{part('@', match['login'])}@"
    path = masked = ""
    for segment in (match["path"] or "").split("/")[1:]:
        new = part(masked, segment)
        path, masked = f"{path}/{new}", f"{masked}/{segment if new == segment else MASK}"
    pairs = (item.partition("=") for item in (match["query"] or "").split("&"))
    items = (f"{k}={part(f'?{k}', v)}" if sign else part("?", k) for k, sign, v in pairs)
    query = "" if match["query"] is None else f"?{'&'.join(items)}"
    return f"{match['scheme']}{login}{match['host']}{path}{query}", masked


def _is_secret(match: re.Match[str]) -> Callable[[str, str], bool]:
    scheme = match["scheme"].lower()

    def judge(slot: str, value: str) -> bool:
        if value == MASK or _VARIABLE.fullmatch(value):
            return False
        if slot == "@":
            return not (_OPEN_LOGIN.fullmatch(value) or ("ssh" in scheme and ":" not in value))
        if slot.startswith("?"):
            return (slot[1:] or value).lower() not in _OPEN_PARAMETERS
        is_web = scheme.startswith("http")
        return is_web and _is_token(match["host"] + slot, value, match["path"])

    return judge


def _is_token(before: str, segment: str, path: str) -> bool:
    """Nothing marks a token in a path, so this goes by its place and by how random it looks."""
    if _FILE.fullmatch(segment) or _BEFORE_NAME.fullmatch(before):
        return False
    has_more = bool(path.partition(f"/{segment}/")[2])
    if has_more and _BEFORE_TOKEN.fullmatch(before) and len(segment) >= _SHORTEST_TOKEN:
        return True
    runs = re.findall(r"[A-Za-z0-9]{10,}", segment)
    is_named = len(segment) >= 10 and re.search(r"(?i)token(?!iz)|secret", segment)
    is_uuid = re.search(r"(?i)[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", segment)
    return bool(is_named or is_uuid) or not all(map(_WORDS.fullmatch, runs))


def with_variables(text: str) -> str:
    """Fills in each ${VARIABLE} that is set. One that may hold a secret waits for `reveal`."""
    waiting: set[int] = set()
    for address in ADDRESS.finditer(text) if "${" in text else ():
        is_file = _FILE.fullmatch(address["path"] or "") or "+" in address["scheme"]
        for variable in _VARIABLE.finditer(text, *address.span()):
            at = variable.start()
            in_host = address.start("host") <= at < address.end("host")
            in_path = address.start("path") <= at < address.end("path")
            # A file's address may well have its version or its branch in a variable.
            if not in_host and (_SECRET_NAME.search(variable[1]) or not (in_path and is_file)):
                waiting.add(at)
    return _VARIABLE.sub(lambda v: v[0] if v.start() in waiting else os.getenv(v[1], v[0]), text)


def files_with_secrets() -> tuple[Path, ...]:
    """Returns the user's files that secrets were read from, where a later run can find them."""
    return tuple(dict.fromkeys(secret.file for secret in _kept if secret.file))


def search_later(files: Iterable[Path]) -> None:
    """Names files of the user's to look in, should a secret be missing."""
    _files_to_search.extend(files)


def reveal(text: str) -> str:
    """Returns the text with its secrets, from this run's input, the user's files or netrc."""

    def in_address(match: re.Match[str]) -> str:
        def value_of(slot: str, _: str) -> str:
            value = _find(_server(match), slot, match["path"] or "")
            value = value or (_from_netrc(match["host"]) if slot == "@" else None)
            if value is None:
                raise _missing(match, slot)
            return value

        def set_in_environment(variable: re.Match[str]) -> str:
            if not (value := os.getenv(variable[1])):
                cause = f"{match[0]} uses {variable[0]}, which is not set here."
                raise MissingSecret(cause, f"Set it, and try again: export {variable[1]}=...")
            return quote(value, safe="%:=+")

        address = _changed(match, lambda _, value: value == MASK, value_of)[0]
        return _VARIABLE.sub(set_in_environment, address)

    def in_header(match: re.Match[str]) -> str:
        if not (value := _find("", match[1], "") if match[2] == MASK else match[2]):
            fix = "Give that --bazel-flag again, or set it in TFSHERPA_BAZEL_FLAG."
            raise MissingSecret(f"The value of {match[0]} is secret, and was not stored.", fix)
        return match[1] + value

    return _HEADER.sub(in_header, ADDRESS.sub(in_address, text)) if needs_secret(text) else text


def is_found_again(text: str) -> bool:
    """Whether a job, which has only the user's variables and netrc, could reveal the text."""
    match = ADDRESS.fullmatch(text)
    is_login = match and match["login"] == MASK and text.count(MASK) == 1
    in_variables = (
        concealed(v) for name, v in os.environ.items() if _HOLDS_ADDRESS.fullmatch(name)
    )
    has_netrc = bool(match and is_login and _from_netrc(match["host"]))
    return MASK not in text or has_netrc or any(text in value for value in in_variables)


def _shared_length(first: str, second: str) -> int:
    return len(list(takewhile(bool, map(str.__eq__, first, second))))


def _find(server: str, slot: str, path: str) -> str | None:
    with _searching:  # the gateway asks from several threads
        while _files_to_search:
            file = _files_to_search.pop()
            with suppress(OSError, UnicodeError):
                if file.is_file() and file.stat().st_size <= _LARGEST_FILE:
                    conceal_spare(with_variables(decode_text(file.read_bytes())), file)
        _read_environment()
    suitable = [secret for secret in _kept[::-1] if (secret.server, secret.slot) == (server, slot)]
    nearest = max(suitable, key=lambda s: _shared_length(s.path, path), default=None)
    return nearest.value if nearest else None


def _from_netrc(host: str) -> str | None:
    with suppress(OSError, netrc.NetrcParseError, UnicodeDecodeError):
        entries = netrc.netrc(os.getenv("NETRC") or os.path.expanduser("~/.netrc")).hosts
        if entry := entries.get(host) or entries.get(host.partition(":")[0]):
            return f"{quote(entry[0], safe='')}:{quote(entry[2], safe='')}"
    return None


def _missing(match: re.Match[str], slot: str) -> MissingSecret:
    host = match["host"].partition(":")[0]
    cause = f"{match[0]} needs its password or token, and those are never stored."
    ways = [f"Add a line to ~/.netrc: machine {host} login USER password PASSWORD"] * (slot == "@")
    start = "Or put" if ways else "Put"
    ways.append(f"{start} the whole address, with its secret, in the variable TFSHERPA_SECRETS.")
    return MissingSecret(cause, "\n".join(ways))


def _read_environment() -> None:
    for name, value in os.environ.items():
        if _HOLDS_ADDRESS.fullmatch(name):
            keep_setting(value, is_proxy=name.lower().endswith("_proxy"))


@cache
def keep_setting(value: str, *, is_proxy: bool = False) -> None:
    """Keeps the secrets of a setting that other programs read by themselves."""
    conceal_spare(value)
    # A proxy is often written without a scheme, and its password may even hold spaces.
    if is_proxy and (proxy := _PROXY.match(value)):
        _kept.insert(0, Secret("", "@", "", proxy["login"]))


def hider() -> Callable[[str], str]:
    """Returns a filter for what other programs say, since they may quote a secret in any form."""
    _read_environment()
    named = (
        value
        for name, value in os.environ.items()
        if _SECRET_NAME.search(name) and len(value) >= _SHORTEST_TOKEN and value[0] != "/"
    )
    known = _pattern_of(tuple(_kept), tuple(named))
    return lambda text: concealed(known.sub(MASK, text) if known else text)


@cache
def _pattern_of(secrets: tuple[Secret, ...], values: tuple[str, ...]) -> re.Pattern[str] | None:
    """A program that trips over an unescaped / or # quotes the password in pieces."""
    logins, pieces = set(), set(values)
    for secret in secrets:
        for value in (secret.value, unquote(secret.value)):
            if secret.slot == "@":
                user, _, password = value.partition(":")
                logins.add(value)
                is_token = not password or len(user) > _LONGEST_USER
                parts = [user * is_token, password, *re.split(r"[\s/?#@:\\\[\]'\"]", password)]
                pieces |= {part for part in parts if len(part) >= _SHORTEST_PASSWORD}
            elif len(value) >= _SHORTEST_TOKEN:
                pieces.add(value.removeprefix("Bearer "))
    # The longest first: a password with an @ in it is also kept as far as that @.
    patterns = [f"{re.escape(login)}(?=@)" for login in sorted(logins, key=len, reverse=True)] + [
        rf"(?<![^\W_]){re.escape(piece)}(?![^\W_])"
        for piece in sorted(pieces, key=len, reverse=True)
    ]
    return re.compile("|".join(patterns)) if patterns else None
