"""What an install asks of conda's channels."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from packaging.version import Version

from tfsherpa.actions import bundles
from tfsherpa.actions.conda import FORGE
from tfsherpa.actions.workspace import Workspace
from tfsherpa.catalog.scalars import minor_release
from tfsherpa.catalog.sources import Release
from tfsherpa.engine.conda_record import CondaRecord
from tfsherpa.project.conda_files import name_in_spec
from tfsherpa.project.model import CondaNeed
from tfsherpa.situation.situation import Situation
from tfsherpa.situation.wanted import RECEIPT_ORIGIN, Present, Wanted

NOTHING = CondaRecord()
# Of a staged Python's own packages, those that are asked for by name. The rest follow from them.
_WITH_PYTHON = ("pip", "setuptools", "wheel", "numpy")
# No older than a staged Python's, which wheels and a private glibc count on.
_CXX_RUNTIME = ("libgcc>=14.2", "libstdcxx>=14.2")


@dataclass(frozen=True, kw_only=True)
class CondaRequest:
    """Some lines for conda, and the Python and the machines that they are for."""

    needs: tuple[CondaNeed, ...] = ()
    channels: tuple[str, ...]
    # The Python, and what it comes with.
    base: tuple[str, ...]
    # The first that will do is taken.
    glibcs: tuple[Version, ...]
    cuda: Version | None = None
    without_avx: bool = False
    # Exactly these are installed, if there are any.
    repeats: CondaRecord = NOTHING
    # What the install has had, which stays unless it conflicts.
    earlier: CondaRecord = NOTHING
    # The index's packages, which conda's are to suit.
    wanted: Wanted = field(compare=False)
    # The versions that an export has of other packages' libraries.
    parts: tuple[str, ...] = field(default=(), compare=False)

    @property
    def file(self) -> str:
        """The name of a bundle's file with the answer to it."""
        asked = ([need.spec for need in self.needs], self.channels, self.base, self.glibcs[-1])
        return f"solution-{hashlib.sha256(repr(asked).encode()).hexdigest()[:12]}.json"


def conda_request(
    situation: Situation,
    python: Release,
    wanted: Wanted,
    *,
    own: Sequence[CondaNeed] = (),
    shared: Sequence[Present] = (),
    earlier: CondaRecord = NOTHING,
) -> CondaRequest | None:
    """Returns None if the install can need nothing new.

    `own` are the route's lines. `shared` are the staged Python's packages that it was built with.
    """
    repeated = situation.request.repeats.conda if situation.request.repeats else NOTHING
    earlier = repeated if repeated.packages else earlier
    lines = (
        *own,
        *(need for need in situation.project.conda if _may_need(situation, wanted, need)),
    )
    new = [need for need in dict.fromkeys(lines) if need.spec not in earlier.specs]
    if not (new or repeated.packages):
        return None
    named = {name_in_spec(need.spec) for need in new}
    kept = (spec for spec in earlier.specs if name_in_spec(spec) not in named)
    system = min(situation.oldest_glibc or wanted.glibc, wanted.glibc)
    request = CondaRequest(
        needs=(*(CondaNeed(spec, f"{spec} ({RECEIPT_ORIGIN})") for spec in kept), *new),
        channels=_channels(*earlier.channels, *situation.project.channels),
        base=(*_base(python), *(f"{package.name}=={package.version}" for package in shared)),
        # What runs on the system's glibc needs no patching.
        glibcs=tuple(dict.fromkeys((system, wanted.glibc))),
        cuda=earlier.cuda,
        without_avx=earlier.without_avx,
        wanted=wanted,
        parts=tuple(situation.project.conda_parts),
    )
    if any(need.is_inferred for need in new) and _is_unanswered(situation.workspace, request):
        stated = [need for need in situation.project.conda if not need.is_inferred]
        situation = replace(situation, project=replace(situation.project, conda=stated))
        return conda_request(situation, python, wanted, own=own, shared=shared, earlier=earlier)
    return replace(request, earlier=earlier) if new else replace(request, repeats=repeated)


def _is_unanswered(workspace: Workspace, request: CondaRequest) -> bool:
    """Whether a bundle was made without it. Its wheels may well do."""
    bundle = workspace.mirror if workspace.has_bundle else None
    return bool(bundle and not (bundle / bundles.CONDA / request.file).exists())


def _channels(*named: str) -> tuple[str, ...]:
    """conda-forge has the Python."""
    return tuple(dict.fromkeys((*named, FORGE)))


def _may_need(situation: Situation, wanted: Wanted, need: CondaNeed) -> bool:
    """Whether only conda has it, or the index's wheels of it might not do."""
    if not need.on_index:
        return True
    known = situation.catalog.packages
    settled = {
        *(*known.optional_extensions, *known.flavours, *known.add_ons, *known.for_building),
        *situation.catalog.extensions.against_tensorflow,
        *(package.name for package in wanted.present),
    }
    # Some version of these always has a wheel.
    usual = {*known.never_built, *wanted.own_packages}
    is_in_doubt = any(
        other.name == need.on_index and (other.requirement.specifier or other.name not in usual)
        for other in wanted.needs
    )
    # uv, which is asked for the wheels, does not know Python 2's.
    return is_in_doubt and need.on_index not in settled and wanted.python.major > 2


def _base(python: Release) -> tuple[str, ...]:
    """Any patch release, since old packages need a Python that was built with their OpenSSL."""
    assert python.binary
    names = {pin.split("=")[0] for pin in python.binary.packages}
    own = (name for name in _WITH_PYTHON if name in names)
    return f"{FORGE}::python={minor_release(python.version)}", *own, *_CXX_RUNTIME
