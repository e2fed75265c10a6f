"""The parts that an install from an official wheel is made of."""

from dataclasses import dataclass, field

from packaging.version import Version

from tfsherpa.base.errors import Problem
from tfsherpa.catalog.recipes import BackendName
from tfsherpa.catalog.scalars import minor_release
from tfsherpa.catalog.sources import Release
from tfsherpa.catalog.upstream import GpuBuild, Official, Wheels
from tfsherpa.host.facts import Toolkit
from tfsherpa.situation.situation import Situation
from tfsherpa.situation.wanted import Wanted, package_of
from tfsherpa.virtualenv.choose_packages import OLDEST_FOR_UV, uv_serves
from tfsherpa.virtualenv.requirements import flavour_for, wanted_for

# uv brings neither into a virtualenv. Users expect the first, and old packages import the second.
_SEEDS = ("pip", "setuptools")


@dataclass(kw_only=True)
class WheelChoice:
    """The parts of an install from one official wheel, and what stands in its way."""

    release: Official
    backend: BackendName
    python: Release | None = None
    # None for the system's own.
    glibc: Release | None = None
    # The site's, or one to stage; None where Python packages bring it.
    toolkit: Toolkit | Release | None = None
    modules: list[str] = field(default_factory=list)
    obstacles: list[Problem] = field(default_factory=list)

    @property
    def build(self) -> GpuBuild | None:
        return self.release.gpu.get(self.backend)

    @property
    def toolkit_version(self) -> Version | None:
        if self.toolkit:
            return minor_release(self.toolkit.version)
        return self.build.toolkit if self.build else None

    @property
    def needed_glibc(self) -> Version:
        staged = self.toolkit.binary if isinstance(self.toolkit, Release) else None
        return max(self.release.glibc, staged.glibc) if staged else self.release.glibc

    def target_glibc(self, situation: Situation) -> Version:
        """Returns the glibc that its packages are chosen for."""
        own = self.glibc.version if self.glibc else situation.oldest_glibc or self.needed_glibc
        repeated = situation.request.repeats.install.glibc if situation.request.repeats else None
        return min(own, repeated or own)

    def wanted(self, situation: Situation) -> Wanted:
        """Returns its packages."""
        assert self.python
        release, build = self.release, self.build
        package, version = (
            flavour_for(situation.asked, (build or release).package),
            (build and build.version) or release.version,
        )
        base = [f"{package}=={version}"]
        for word in situation.pip:
            name = word.rpartition("/")[2]
            if ".whl" in name and package_of(name) in situation.catalog.packages.flavours:
                # The user's own wheel takes the place of the official one.
                package, version = package_of(name), Version(name.split("-")[1].replace("%2B", "+"))
                base = [f"{package}=={version}"]
        base += release.holds
        if build and build.cuda_packages and not self.toolkit:
            base += situation.catalog.table(Wheels, "wheels").cuda_packages[build.cuda_packages]
        if uv_serves(situation.workspace, self.python.version):
            base += _SEEDS if self.python.version >= OLDEST_FOR_UV else ()
            base += situation.catalog.packages.companions_for(release.version, self.backend)
        glibc = self.target_glibc(situation)
        return wanted_for(situation.asked, self.python.version, glibc, (package, version), base)
