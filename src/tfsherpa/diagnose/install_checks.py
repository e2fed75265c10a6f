"""Compares a failure with what was seen in the install that it belongs to."""

from collections.abc import Iterable, Iterator, Mapping

from tfsherpa.diagnose.case import FAMILY, OF_VERSIONS, Case, Conclusion, Confidence, is_at_import
from tfsherpa.diagnose.facts import Look


def checked(case: Case, look: Look, blamed: set[str]) -> Iterator[Conclusion]:
    """Yields what is amiss in the install and could have led to the failure."""
    errors = (case.error, *case.error.earlier)
    named = blamed | case.packages(error.missing for error in errors)
    passed = case.packages(frame.module for error in errors for frame in error.frames)
    is_of_versions = any(OF_VERSIONS.match(e.text) or is_at_import(e) for e in errors)
    if foreign := sorted(look.foreign.keys() & (named | (passed if is_of_versions else set()))):
        folder = look.foreign[foreign[0]]
        is_shown = any(folder in f.path for e in errors for f in e.frames) and foreign[0] in named
        values = {"package": foreign[0], "folder": folder}
        confidence: Confidence = "sure" if is_shown else "likely"
        yield Conclusion("foreign-package", case.error, values, "checked", confidence)
    if look.lost and (look.damaged & named or is_at_import(case.error)):
        confidence = "sure" if look.damaged & named and look.is_certain else "likely"
        yield Conclusion("files-lost", case.error, {"lost": look.lost}, "checked", confidence)
    yield from _changed(case, look, named, passed if is_of_versions else set())


def _changed(case: Case, look: Look, named: set[str], passed: set[str]) -> Iterator[Conclusion]:
    """The receipt says what worked here, and the lock what works with the release."""
    lock = case.lock
    changed = {n: v for n, v in look.verified.items() if look.installed.get(n) != v}
    in_family = any(frame.module in FAMILY for frame in case.error.frames)
    off_lock = {n: str(v) for n, v in lock.items() if look.installed.get(n, str(v)) != str(v)}
    is_own = bool(case.error.caller and not case.error.caller.module)
    is_in_import = in_family and is_at_import(case.error)
    is_gone = not named <= look.installed.keys()
    certain: Confidence = "sure" if look.is_certain and (is_gone or not is_own) else "likely"
    tries: tuple[tuple[Mapping[str, str], Iterable[str], str, Confidence], ...] = (
        (changed, named, "checked", certain),
        (changed, passed, "checked", "likely"),
        (off_lock, named if in_family and not is_own else (), "checked", "likely"),
        (changed, lock if is_in_import else (), "checked", "likely"),
        (changed, lock if passed else (), "general", "likely"),
        (changed, lock if in_family else (), "symptom", "possible"),
    )
    for wanted, suspects, rank, confidence in tries:
        if names := sorted(wanted.keys() & set(suspects)):
            differences = (
                f"{n} is {look.installed.get(n, 'missing')} in place of {wanted[n]}" for n in names
            )
            pins = " ".join(f"{n}=={wanted[n]}" for n in names)
            values = {"differences": ", and ".join(differences), "pins": pins}
            yield Conclusion("package-changed", case.error, values, rank, confidence)
            return
