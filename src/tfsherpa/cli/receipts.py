"""Turns a receipt back into the request that makes the same install."""

import dataclasses
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from packaging.version import Version

from tfsherpa.base.errors import Refusal
from tfsherpa.catalog.documents import read_json
from tfsherpa.catalog.recipes import BackendName
from tfsherpa.catalog.scalars import Gpu, Name
from tfsherpa.catalog.structure import structure_file
from tfsherpa.cli.options import Options
from tfsherpa.engine.installs import RECEIPT
from tfsherpa.plan.request import RouteName, by_backend

# A virtualenv comes with them.
_NOT_PINNED = ("pip", "setuptools", "wheel")


@dataclass(frozen=True, kw_only=True)
class _Made:
    tf: str
    version: Version
    backend: BackendName
    route: RouteName = "source"
    toolkit: Version | None = None
    capabilities: tuple[Gpu, ...] = ()
    sources: str | None = None
    image: str | None = None
    pip: tuple[str, ...] = ()
    packages: Mapping[Name, str] = field(default_factory=dict)


def from_receipt(options: Options) -> Options:
    assert options.receipt
    if options.tf or options.cuda or options.rocm or options.cpu:
        raise Refusal(
            "A receipt settles the release and the GPU toolkit.",
            "Leave out --tf, --cuda, --rocm and --cpu, here and in your settings.",
        )
    path = options.receipt / RECEIPT if options.receipt.is_dir() else options.receipt
    receipt: Any = read_json(path)
    if not (isinstance(receipt, dict) and isinstance(receipt.get("build"), dict)):
        raise Refusal(f"{path} is not a receipt.", f"Name the {RECEIPT} of an install.")
    how, wheel = (
        part if isinstance(part := receipt.get(key), dict) else {} for key in ("install", "wheel")
    )
    facts = {**how, **receipt["build"], **{key: receipt.get(key) for key in ("schema", "packages")}}
    known = {"schema", *(item.name for item in dataclasses.fields(_Made))}
    made = structure_file(_Made, {k: v for k, v in facts.items() if k in known}, path)
    built = made.route == "source"
    own = str(wheel.get("path", "")).rpartition("/")[2] if built else ""
    pins = tuple(
        f"{name}=={version}"
        for name, version in made.packages.items()
        if name not in _NOT_PINNED and not own.lower().startswith(f"{name.replace('-', '_')}-")
    )
    return dataclasses.replace(
        options,
        route=options.route or made.route,
        tf=made.tf if built else str(made.version),
        cpu=made.backend == "cpu",
        **by_backend(made.backend, made.toolkit),
        capabilities=options.capabilities or made.capabilities,
        sources=made.sources,
        image=options.image or made.image,
        pip=(*made.pip, *options.pip),
        pins=pins,
    )
