"""Writes a release's entry in wheels.yaml and its lock, and installs it once to verify them."""

import copy
import json
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path
from typing import Any, cast

from packaging.version import Version

from maintenance import wheel_facts
from tfsherpa.base.prefix import DATA
from tfsherpa.base.processes import capture
from tfsherpa.catalog.documents import read_yaml
from tfsherpa.catalog.scalars import minor_release

_TABLE = DATA / "recipes/wheels.yaml"
# Keras and TensorBoard may follow TensorFlow by some days.
_GRACE = timedelta(days=7)


def write_entry(minor: Version) -> dict[str, Any]:
    """Keeps the keys that are set by hand. A new release takes them from the one before it."""
    entries = cast(dict[str, Any], read_yaml(_TABLE))["releases"]
    by_minor = {minor_release(Version(entry["version"])): entry for entry in entries}
    entry: dict[str, Any] = copy.deepcopy(by_minor[max(m for m in by_minor if m <= minor)])
    package, cuda = entry.get("package", "tensorflow-cpu"), entry["gpu"]["cuda"]
    if not (patches := wheel_facts.patches_of(package, minor)):
        sys.exit(f"The package index has no wheel of {package} {minor}.")
    version = max(patches)
    needs = wheel_facts.system_needs(package, version)
    # No staged Python starts on anything older.
    glibc = max(needs.pop("GLIBC"), Version("2.12"))
    entry |= {"version": version, "glibc": glibc, "cxx_runtime": needs, "patches": patches}
    cuda |= wheel_facts.cuda_needs(cuda.get("package", "tensorflow"), version)
    by_minor[minor] = entry
    head = _TABLE.read_text().partition("\nreleases:\n")[0]
    blocks = [_as_text(by_minor[key]) for key in sorted(by_minor, reverse=True)]
    _TABLE.write_text(f"{head}\nreleases:\n" + "\n".join(blocks))
    return entry


def _inline(value: object) -> str:
    """As YAML on one line. A YAML library would put every version in quotes."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_inline(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value) if "," in str(value) else str(value)


def _as_text(entry: dict[str, Any]) -> str:
    tables = {key: entry[key] for key in ("gpu", "patches") if key in entry}
    lines = [f"{key}: {_inline(value)}" for key, value in entry.items() if key not in tables]
    for key, table in tables.items():
        lines += [f"{key}:", *(f"  {name}: {_inline(item)}" for name, item in table.items())]
    return "  - " + "\n    ".join(lines) + "\n"


def _install(prefix: str, version: object, *flags: str) -> Any:
    """Returns the receipt of a verified install."""
    words = ("install", f"--prefix={prefix}", f"--tf={version}", "--cpu", "--json", *flags)
    done = capture([sys.executable, "-m", "tfsherpa", *words], timeout=3600)
    if done.status:
        sys.exit(done.err)
    return json.loads(Path(json.loads(done.out)["receipt"]).read_text())


def write_lock(entry: dict[str, Any], prefix: str) -> None:
    """Installs the release with the packages of its own week, and records them if it verifies."""
    version = Version(str(entry["version"]))
    published = next(iter(entry["patches"].values()))["day"]
    day = min(date.fromisoformat(published) + _GRACE, date.today())
    # Only for Python 3 can the packages of a day be had.
    receipt = _install(prefix, version, f"--as-of={day}")
    own = entry.get("package", "tensorflow-cpu")
    lines = [
        f"  {name}: {v}"
        for name, v in sorted(receipt["packages"].items())
        if name not in (own, "pip")
    ]
    python = minor_release(Version(receipt["tools"]["python"]["version"]))
    heading = f"# The packages of {day}, verified with TensorFlow {version} on Python {python}."
    path = DATA / f"recipes/locks/{minor_release(version)}.yaml"
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(["schema: 1", heading, "packages:", *lines, ""]))


def main(releases: list[str]) -> None:
    with tempfile.TemporaryDirectory() as prefix:
        for name in releases:
            write_lock(write_entry(minor_release(Version(name))), prefix)
            print(f"Wrote {name}. Check the keys of wheels.yaml that are set by hand.")


if __name__ == "__main__":
    main(sys.argv[1:])
