"""Works out why a module, or a name in one, was not found."""

import re
import sys
from collections.abc import Iterable
from dataclasses import replace

from packaging.version import Version

from tfsherpa.catalog.catalog import Catalog
from tfsherpa.catalog.scalars import minor_release
from tfsherpa.diagnose.case import COMPANIONS, FAMILY, Case, Conclusion
from tfsherpa.diagnose.failing import Error

# A short name in small letters could be any package's.
_BARE_NAME = re.compile(
    r"(?:'module' object has no attribute|cannot import name) '?(\w*[A-Z_]\w+)\W*$"
)
_INTERNAL = re.compile(r"^tensorflow\.python\.|^keras\.src\.|\.__internal__")


def of_name(case: Case, error: Error) -> Conclusion | None:
    """Whose name it is, and who asked for it, tell which of the two is at fault."""
    if not (name := error.missing):
        return None
    top = re.split(r"(?<!^google)\.", name)[0]
    asker = case.asker(error)
    is_standard = top in sys.stdlib_module_names or top in case.catalog.code.standard_modules
    is_taken = is_standard or top == "tensorflow" or case.package(top)
    if is_taken and (shadow := _shadowing(error, top)):
        return Conclusion("own-file-hides-package", error, {"file": shadow, "top": top}, "root")
    if name == top and "build" in case.facts.seen and asker == "tensorflow":
        return Conclusion("build-lacks-module", error, _of_module(case, error, name).values)
    if is_standard:
        return case.about(asker or "", "code-for-another-python", error)
    if name == top:
        return _of_module(case, error, name)
    if top in FAMILY and asker in FAMILY:
        other = asker if asker in COMPANIONS else top
        if other == "tensorflow":
            return Conclusion("tensorflow-install-damaged", error)
        return case.about(other, "companion-mismatch", error)
    if top in ("tensorflow", "keras"):
        return _of_tensorflows_name(case, error, name, asker)
    if case.package(top) or asker or "-packages/" in error.text:
        return case.about(top, "dependency-version", error)
    return Conclusion("own-module-missing", error, {"name": name}, "general", "possible")


def of_bare_name(case: Case, error: Error) -> Conclusion | None:
    """Old Pythons do not say which module lacks a name. The tables may know it all the same."""
    if error.missing or not (found := _BARE_NAME.search(error.text)):
        return None
    rows = (row for table in ("tensorflow", "keras") for row in case.catalog.names_in(table).rows)
    names = (row for row in rows if row.endswith(f".{found[1]}") and ".python." not in row)
    if not (name := min(names, key=lambda row: row.count("."), default=None)):
        return None
    concluded = _of_tensorflows_name(case, error, name, case.asker(error))
    return replace(concluded, rank="general", confidence="possible")


def _of_module(case: Case, error: Error, name: str) -> Conclusion:
    look, package = case.facts.look, case.package(name)
    if name == "tensorflow" or (look and package in look.installed):
        return Conclusion("another-python-ran", error, {"name": name}, "general")
    values = case.values_of(name, error)
    values = {**values, "wanted": package and (values["pin"] or package)}
    return Conclusion("python-package-missing", error, values, "general")


def _of_tensorflows_name(case: Case, error: Error, name: str, asker: str | None) -> Conclusion:
    having = _releases_with(case.catalog, name)
    now = minor_release(case.facts.tensorflow) if case.facts.tensorflow else None
    table = case.catalog.names_in("tensorflow")
    is_everywhere = len(having) == len(table.releases)
    is_basic = is_everywhere or name.endswith("__")  # such as __version__
    if is_basic and re.fullmatch(r"tensorflow\.\w+", name):
        return Conclusion("tensorflow-install-damaged", error)
    values = {**case.values_of(asker or "", error), "name": name}
    if not (having or error.caller) and _INTERNAL.search(name):
        return Conclusion("internals-of-another-release", error, values)
    if is_everywhere or not having or now in having:
        return Conclusion("code-for-another-release", error, values)
    # The nearest, since the program's other names are likeliest to be there too.
    older = [release for release in having if not now or release < now]
    nearest = max(older) if older else min(having)
    values |= {"releases": _as_range(having), "choice": having[nearest]}
    look = case.facts.look
    is_checked = look and look.is_certain and now and not asker
    return Conclusion(
        "name-of-another-release", error, values, confidence="sure" if is_checked else "likely"
    )


def _shadowing(error: Error, module: str) -> str | None:
    """Returns the user's file that was imported in place of a module."""
    paths = [frame.path for frame in error.frames if frame.is_own]
    paths += re.findall(r"[('](/[^\s')]+\.py)[)']", error.text)
    # Python has found a single file where it looked for the package's folder.
    if f"'{module}' is not a package" in error.text and module not in sys.stdlib_module_names:
        paths.append(f"{module}.py")
    pattern = rf"(?!.*(-packages|/lib/python))(.*/)?{re.escape(module)}\.py"
    return next((path for path in paths if re.fullmatch(pattern, path)), None)


def _releases_with(catalog: Catalog, name: str) -> dict[Version, str]:
    """Returns each release of TensorFlow that has the name, with the flags that install it."""
    tensorflow = catalog.names_in("tensorflow")
    if name.startswith("tensorflow."):
        return {release: f"--tf {release}" for release in tensorflow.releases_listing(name)}
    having, found = catalog.names_in("keras").releases_listing(name), {}
    for release in sorted(tensorflow.releases):
        lock = catalog.lock(release)
        apart = [v for v, suited in catalog.code.keras.items() if v in having and release in suited]
        if (lock.get("keras") or lock.get("keras-nightly")) in having:
            found[release] = f"--tf {release}"
        elif apart:
            found[release] = f"--tf {release} --pip keras=={max(apart)}"
    return found


def _as_range(releases: Iterable[Version]) -> str:
    first, last = min(releases), max(releases)
    return str(first) if first == last else f"{first} to {last}"
