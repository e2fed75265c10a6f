"""What conda has installed in a folder: its Python packages, its programs and its variables."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Any

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version

from tfsherpa.base.errors import Failure
from tfsherpa.base.processes import capture
from tfsherpa.base.structure import structure
from tfsherpa.catalog.packages import Packages
from tfsherpa.engine.conda_record import CondaPackage, CondaRecord
from tfsherpa.engine.inventory import visible_packages
from tfsherpa.host.files import SYSTEM_PATH
from tfsherpa.project.conda_files import as_specifier, name_in_spec
from tfsherpa.project.model import Need
from tfsherpa.resolver.results import Pin
from tfsherpa.resolver.stand_ins import metadata_in, repaired
from tfsherpa.situation.wanted import Present, Wanted, name_in

SECTION = "conda"
_TENSORFLOW = "tensorflow"
# A virtualenv has its own.
_SEEDS = ("pip", "setuptools", "wheel")
_ACTIVATING = (
    'for script in "$CONDA_PREFIX"/etc/conda/activate.d/*.sh; do . "$script"; done >&2; env -0'
)
# The shell's, conda's notes for deactivating, and a path that would disturb the system's programs.
_NOT_KEPT = re.compile(r"_|PWD|OLDPWD|SHLVL|LD_LIBRARY_PATH|PYTHONPATH|_.*|.*CONDA_.*|.*_BACKUP")


def record_in(records: Mapping[str, Any]) -> CondaRecord:
    """Returns the `conda` section among a step's records."""
    document = json.loads(json.dumps(records.get(SECTION, {}), default=str))
    return structure(CondaRecord, document, SECTION, lenient=True)


def asked_versions(record: CondaRecord) -> dict[str, str]:
    """Returns name → version for what was asked of conda, without what came with that."""
    asked = set(map(name_in_spec, record.specs))
    return {package.name: package.version for package in record.packages if package.name in asked}


def files_of(folder: Path, package: CondaPackage) -> list[str]:
    """Returns a package's files, within the folder."""
    listing = folder / "conda-meta" / f"{package.pin.replace('=', '-')}.json"
    return list(json.loads(listing.read_bytes())["files"]) if listing.exists() else []


def _with_dependencies(record: CondaRecord, names: Iterable[str]) -> list[CondaPackage]:
    """Leaves out what only Python needs."""
    packages, found = {p.name: p for p in record.packages if p.name != "python"}, list(names)
    for name in found:  # the list grows as it is read
        depends = packages[name].depends if name in packages else ()
        found += [other for other in map(name_in_spec, depends) if other not in found]
    return [packages[name] for name in dict.fromkeys(found) if name in packages]


def native_files(folder: Path, record: CondaRecord) -> list[str]:
    """Returns the files of what the user has asked for. TensorFlow's curl and kinit stay out."""
    asked = (name for name in map(name_in_spec, record.specs) if name != _TENSORFLOW)
    return [name for p in _with_dependencies(record, asked) for name in files_of(folder, p)]


def is_python_script(path: Path) -> bool:
    """Also where a long path has made conda start it through the shell."""
    with path.open("rb") as file:
        return bool(re.match(rb"#!(.*python|/bin/sh\n'''exec.*python)", file.read(2048)))


def programs_in(folder: Path, record: CondaRecord) -> tuple[str, ...]:
    """Returns the programs that go on the install's PATH."""
    native, names = set(native_files(folder, record)), []
    for path in sorted((folder / "bin").iterdir()):
        is_pythons = re.fullmatch(
            r"(python|pip|pydoc|idle|2to3-?|wheel)[\d.m]*(-config)?", path.name
        )
        if path.is_file() and os.access(path, os.X_OK) and not is_pythons:
            names += [path.name] * (f"bin/{path.name}" in native or is_python_script(path))
    return tuple(names)


def variables_of(folder: Path) -> dict[str, str]:
    """Returns what `conda activate` would set for the packages, such as JAVA_HOME or PROJ_DATA."""
    if not any(folder.glob("etc/conda/activate.d/*.sh")):
        return {}
    env = {"CONDA_PREFIX": str(folder), "PATH": ":".join([str(folder / "bin"), *SYSTEM_PATH])}
    lines = capture(["bash", "-c", _ACTIVATING], env=env, timeout=120).out.split("\0")
    pairs = (line.partition("=") for line in lines)
    return {
        n: v
        for n, _, v in pairs
        if v and n.isidentifier() and n != "PATH" and not _NOT_KEPT.fullmatch(n)
    }


def _distributions(record: CondaRecord) -> dict[str, list[Present]]:
    """Returns the Python packages in each of conda's, with the bounds that conda states."""
    assert record.folder
    described = {}
    for package in visible_packages(record.folder):
        with suppress(InvalidVersion):
            Version((present := metadata_in(package.distribution)).version)
            described[package.metadata.name] = present
    owned = {}
    for built in record.packages:
        names = re.findall(
            r"site-packages/([^/\n]+-info)\b", "\n".join(files_of(record.folder, built))
        )
        found = (described[name] for name in dict.fromkeys(names) if name in described)
        owned[built.name] = [_with_true_version(package, built) for package in found]

    def requires(built: CondaPackage, own: Present) -> Iterator[str]:
        yield from (line for line in own.requires if "extra ==" in line)
        stated = _stated_bounds(own) if own.name.startswith(_TENSORFLOW) else {}
        for line in built.depends:
            for other in owned.get(name_in_spec(line), ()):
                bound = stated.get(other.name)
                is_met = bound is not None and bound.contains(other.version, prereleases=True)
                yield f"{other.name}{bound}" if is_met else _requirement(line, other)

    return {
        built.name: [replace(p, requires=tuple(requires(built, p))) for p in owned[built.name]]
        for built in record.packages
    }


def _with_true_version(package: Present, built: CondaPackage) -> Present:
    """One that was built outside its repository may call itself 0.0.0 or 0+untagged."""
    with suppress(InvalidVersion):
        if not any(Version(package.version).release):
            return replace(package, version=str(Version(built.version)))
    return package


def _stated_bounds(tensorflow: Present) -> dict[str, SpecifierSet]:
    """conda's bounds tie grpcio and others to its libraries, of which a wheel has its own.

    numpy is left to conda, whose build was compiled against it.
    """
    lines = (Requirement(repaired(line)) for line in tensorflow.requires)
    bounds = {str(canonicalize_name(r.name)): r.specifier for r in lines if not r.marker}
    return {name: bound for name, bound in bounds.items() if name != "numpy"}


def _requirement(line: str, package: Present) -> str:
    """conda numbers some packages in its own way, and its bound then says nothing to pip."""
    versions = re.sub(r"(\.0)?a0\b", "", "".join(line.split()[1:2]))
    allowed = SpecifierSet("" if "|" in versions else as_specifier(versions, exact=False) or "")
    return package.name + str(allowed) * allowed.contains(package.version, prereleases=True)


def has_tensorflow(record: CondaRecord) -> bool:
    """Whether the install's TensorFlow is conda's."""
    return _TENSORFLOW in map(name_in_spec, record.specs)


def only_for_wheels(wanted: Wanted, record: CondaRecord, known: Packages) -> list[Need]:
    """Returns a frozen list's lines that serve only the official wheel."""
    spare = known.only_for_wheels if has_tensorflow(record) else ()
    return [need for need in wanted.needs if need.name in spare and not need.is_constraint]


def require_usable_wheels(pins: Iterable[Pin], record: CondaRecord, known: Packages) -> None:
    """Refuses a wheel that would hide conda's TensorFlow, or stop it from running on any CPU."""
    for pin in pins if has_tensorflow(record) else ():
        fix = "Leave it out, or the package that asks for it. Or make an install for it on nodes "
        fix += "that have AVX, with `install --route wheel`."
        if pin.name in known.flavours:
            raise Failure(f"{pin} would replace the install's TensorFlow, which is conda's.", fix)
        is_compiled = any(not wheel.name.endswith("-any.whl") for wheel in pin.wheels)
        is_listed = any(fnmatchcase(pin.name, pattern) for pattern in known.need_avx)
        if record.without_avx and is_compiled and is_listed:
            raise Failure(f"The wheel of {pin} needs AVX, and this install is for any CPU.", fix)


def _bounds_without_metadata(
    record: CondaRecord, owned: Mapping[str, list[Present]]
) -> Iterator[str]:
    """A package such as rdkit is unknown to pip, and loads only beside the numpy that it states."""
    asked = set(map(name_in_spec, record.specs)) - {_TENSORFLOW}
    for built in (p for p in record.packages if p.name in asked and not owned[p.name]):
        for line in (line for line in built.depends if name_in_spec(line) == "numpy"):
            yield from (_requirement(line, numpy) for numpy in owned.get("numpy", ()))


def beside_conda(wanted: Wanted, record: CondaRecord, known: Packages) -> Wanted:
    """What was asked of conda stays. What came with it gives way to the index's, if it must."""
    if not record.packages:
        return wanted
    owned, by_name = _distributions(record), {package.name: package for package in record.packages}

    def provided_by(name: str) -> list[Present]:
        """A package such as conda's tensorflow only asks for its tensorflow-base."""
        parts = (part for part in map(name_in_spec, by_name[name].depends) if name in part)
        return owned[name] or [package for part in parts for package in owned.get(part, ())]

    asked = {p.name for spec in record.specs for p in provided_by(name_in_spec(spec))}
    present, held = {package.name: package for package in wanted.present}, list[str]()
    own: dict[str, Present] = {}
    for package in (package for packages in owned.values() for package in packages):
        if package.name in known.flavours and package.name in asked and wanted.tensorflow:
            present[wanted.tensorflow[0]] = replace(package, name=wanted.tensorflow[0])
        elif package.name not in (*present, *known.flavours, *_SEEDS):
            own[package.name] = package
            held += [f"{package.name}=={package.version}"] * (package.name in asked)
    # A lock of the official wheel's packages says nothing of conda's build.
    is_own = has_tensorflow(record)
    pins = {name: f"{name}=={package.version}" for name, package in own.items()}
    soft = [bound for bound in wanted.soft if not (is_own and name_in(bound) in own)]
    if unstated := sorted(set(_bounds_without_metadata(record, owned))):
        replaced = set(map(name_in, unstated))
        soft = [*(bound for bound in soft if name_in(bound) not in replaced), *unstated]
    settled = [n for n in wanted.needs if n.from_conda and n.name in record.instead_of]
    settled += only_for_wheels(wanted, record, known)
    return replace(
        wanted,
        base=(*wanted.base, *held),
        needs=tuple(need for need in wanted.needs if need not in settled),
        present=(*present.values(), *own.values()),
        soft=(*soft, *(pin for name, pin in pins.items() if is_own and name not in known.tolerant)),
        preferred=(*(pin for pin in wanted.preferred if name_in(pin) not in own), *pins.values()),
    )
