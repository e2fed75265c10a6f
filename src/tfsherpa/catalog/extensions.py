"""What is known about compiling code against an installed TensorFlow."""

from collections.abc import Iterable, Mapping
from dataclasses import field
from fnmatch import fnmatchcase

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tfsherpa.base.structure import Section
from tfsherpa.catalog.scalars import InnerPath, Name
from tfsherpa.catalog.sources import Source


class Dialect(Section):
    """The gcc and the C++ standard that suit some releases."""

    tensorflow: SpecifierSet
    gcc: SpecifierSet
    standard: str


class AgainstTensorflow(Section):
    """The variables for the build of a package that needs TensorFlow."""

    env: Mapping[Name, str] = field(default_factory=dict)
    with_mpi: Mapping[Name, str] = field(default_factory=dict)
    without_mpi: Mapping[Name, str] = field(default_factory=dict)
    # It is imported to prove the build.
    module: Name | None = None


class Extensions(Section):
    """The file extensions.yaml."""

    compilers: tuple[Dialect, ...]
    # A header of the C++ library → a text in it → what takes its place.
    for_gcc_4: Mapping[InnerPath, Mapping[str, str]]
    cmake: Source
    against_tensorflow: Mapping[str, AgainstTensorflow]
    mpi_modules: tuple[str, ...]
    never_loaded: tuple[str, ...] = ()

    def dialect_of(self, release: Version) -> Dialect:
        fitting = (d for d in self.compilers if release.base_version in d.tensorflow)
        return next(fitting, self.compilers[-1])

    def mpi_among(self, modules: Iterable[str]) -> str | None:
        """Returns the name, with no version, under which a site's default MPI is loaded."""
        names = [module.rpartition("/")[0] or module for module in modules]
        found = (n for p in self.mpi_modules for n in names if fnmatchcase(n.lower(), p))
        return next(found, None)
