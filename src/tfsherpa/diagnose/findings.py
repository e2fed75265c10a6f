"""Decides which known failures a log shows, and which of them is the root."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import IO, get_args

from tfsherpa.base.secrets import concealed
from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.failures import Failures, Rank, Sign, Signature, Stage, Trait
from tfsherpa.diagnose.facts import Facts
from tfsherpa.diagnose.scanning import Line, Question, Scanner

_LONGEST_SHOWN = 600
_CONFIDENCE = {"likely": "likely", "symptom": "possible"}
_SHIPPED = Catalog()
# With or without a scheme, since proxies are often written without one.
_LOGIN = re.compile(
    r"(?<=://)[^\s/]+(?=@)|(?<=://)[^\s/:]+:\S+(?=@)|(?<=\w:)[^\s/:'`\"]+(?=@[\w-]+[.:])"
)


@dataclass(frozen=True)
class Finding:
    """A known failure, and the line of a log that shows it."""

    id: str
    line: str
    line_number: int
    log: str
    cause: str
    fix: str
    # "sure" for a message with one known cause, "likely" for its usual one, or "possible".
    confidence: str = "sure"
    # A command that tells this cause from others.
    check: str = ""


def known_failures(catalog: Catalog) -> Failures:
    """Returns the user's signatures together with the shipped ones."""
    own = _with_areas(catalog)
    return own if own.complete else own.over(_with_areas(Catalog()))


def _with_areas(catalog: Catalog) -> Failures:
    top = catalog.table(Failures, "failures")
    areas = (catalog.table(Failures, name, "failures") for name in top.areas)
    listed = (replace(s, stages=s.stages or area.stages) for area in areas for s in area.signatures)
    return replace(top, signatures=(*top.signatures, *listed))


def diagnose(
    logs: Iterable[tuple[str, IO[bytes]]],
    known: Failures,
    catalog: Catalog = _SHIPPED,
    complete: Callable[[Facts], object] = id,
) -> list[Finding]:
    """Returns the findings in one run's logs, the likeliest first. Each log has a name.

    `complete` may add what it knows to the facts that the logs show.
    """
    signs = [(s, sign) for s in known.signatures for sign in (s, *s.also)]
    names: list[str] = []

    def streams() -> Iterator[IO[bytes]]:
        for name, log in logs:
            names.append(name)
            yield log

    facts, scanner = Facts(), Scanner(q for _, sign in signs for q in _questions(sign, known))
    answers = scanner.scan(streams(), facts.read)
    complete(facts)
    traits = facts.traits(catalog)
    # Of equal ranks the earliest line wins, since later errors follow from it.
    candidates = sorted(
        (get_args(Rank).index(sign.rank), retried, line.source, line.number, line.offset, n, line)
        for n, (signature, sign) in enumerate(signs)
        if _fits(signature, sign, traits)
        for retried, line in _evidence(sign, known, answers)
    )
    findings: dict[str, Finding] = {}
    explained: set[str] = set()
    for *_, n, line in candidates:
        signature, sign = signs[n]
        if signature.id in findings or line.text in explained:
            continue
        if findings and sign.rank == "symptom":
            break
        explained.add(line.text)
        where = (_shown(line), line.number, names[line.source])
        cause, fix = (_filled(t, facts.values(catalog)) for t in (signature.cause, signature.fix))
        confidence = _CONFIDENCE.get(sign.rank, "sure")
        findings[signature.id] = Finding(
            signature.id, *where, cause, fix, confidence, signature.check
        )
    return list(findings.values())


def _fits(signature: Signature, sign: Sign, traits: set[Trait]) -> bool:
    stages = traits & set(get_args(Stage))
    in_another_stage = signature.stages and stages and stages.isdisjoint(signature.stages)
    ruled_out = traits & {*signature.not_when, *sign.not_when}
    return traits.issuperset(sign.when) and not (in_another_stage or ruled_out)


def _filled(text: str, values: Mapping[str, str]) -> str:
    """[[name|otherwise]] stands for a fact. Only plain words of a log get into a command."""

    def value_of(match: re.Match[str]) -> str:
        value = values.get(match[1], "")
        return value if re.fullmatch(r"[\w ./=*+~@-]+", value) else match[2]

    return re.sub(r"\[\[([\w-]+)\|(.*?)\]\]", value_of, text)


def _questions(sign: Sign, known: Failures) -> tuple[Question, ...]:
    return (
        Question(sign.says, sign.unless + known.harmless + known.retried),
        Question(sign.says, sign.unless + known.harmless),
        Question(known.gave_up, known.gave_up_unless),
        Question(sign.if_log_has),
        Question(sign.if_log_lacks),
    )


def _evidence(
    sign: Sign, known: Failures, answers: Mapping[Question, Line]
) -> Iterator[tuple[bool, Line]]:
    """The line that shows the sign, if one does, and whether it is only about an attempt."""
    final, attempt, gave_up, needed, denied = map(answers.get, _questions(sign, known))
    if denied or (sign.if_log_has and not needed):
        return
    if final:
        yield False, final
    elif attempt and gave_up:
        yield True, attempt


def _shown(line: Line) -> str:
    text = concealed(_LOGIN.sub("***", line.text))
    text = "".join(char if char.isprintable() else " " for char in text).strip()
    if len(text) <= _LONGEST_SHOWN:
        return text
    start = max(0, min(line.column - _LONGEST_SHOWN // 2, len(text) - _LONGEST_SHOWN))
    end = start + _LONGEST_SHOWN
    return ("..." if start else "") + text[start:end] + ("..." if end < len(text) else "")
