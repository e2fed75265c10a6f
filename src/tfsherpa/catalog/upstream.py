"""What is known about others' software: CUDA, old systems, Bazel, official wheels and images."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Literal

from packaging.specifiers import SpecifierSet
from packaging.version import Version

from tfsherpa.base.errors import Problem
from tfsherpa.base.structure import Section
from tfsherpa.base.units import Size
from tfsherpa.catalog.recipes import ANY_VERSION, BackendName
from tfsherpa.catalog.scalars import (
    CpuFlag,
    Day,
    Driver,
    Gpu,
    ModuleName,
    Name,
    Patterned,
    Template,
)
from tfsherpa.catalog.sources import Pin, Source

# From this release on, a newer CUDA of the same major version serves as well.
_MINOR_COMPATIBILITY = Version("11.1")
RuntimeName = Literal["apptainer", "singularity"]


def lowest(versions: SpecifierSet) -> Version:
    """Returns the lowest version that a range names."""
    return min((Version(s.version.removesuffix(".*")) for s in versions), default=Version("0"))


class CudaRelease(Section):
    """The compilers, drivers and GPUs that some CUDA versions work with."""

    versions: SpecifierSet
    newest_gcc: Version
    driver: Driver
    capabilities: SpecifierSet

    @property
    def first(self) -> str:
        return str(lowest(self.versions))

    def accepts_gcc(self, gcc: Version) -> bool:
        return gcc.release[: len(self.newest_gcc.release)] <= self.newest_gcc.release


class System(Section):
    """What comes with a glibc in the distributions that have it."""

    glibc: Version
    cxx_runtime: Mapping[str, Version]
    kernel: Version | None = None
    # Its glibc refuses to start on anything older.
    oldest_kernel: Version | None = None


class Cpu(Section):
    """A value for -march, and what it needs from the CPU and the compiler."""

    march: Name
    flags: tuple[str, ...]
    gcc: Version
    binutils: Version


class GpuFault(Section):
    """Official binaries that should run on some GPUs through PTX, and do not."""

    tensorflow: SpecifierSet
    gpus: SpecifierSet
    why: str
    fix: str


class ReleaseNote(Section):
    """What the users of some releases should be told."""

    tensorflow: SpecifierSet
    note: str


class Releases(Section):
    """The file releases.yaml."""

    micromamba: Source
    # conda-forge's package of that same file.
    micromamba_package: Pin | None = None
    cuda: tuple[CudaRelease, ...]
    gpu_models: Mapping[Gpu, tuple[str, ...]]
    systems: tuple[System, ...]
    cpus: tuple[Cpu, ...] = ()
    gpu_faults: tuple[GpuFault, ...] = ()
    purged_folders: tuple[str, ...] = ()
    several_workers: tuple[ReleaseNote, ...] = ()
    keras_3: SpecifierSet = SpecifierSet(">=2.16")

    def cuda_release(self, version: Version) -> CudaRelease | None:
        return next((release for release in self.cuda if version in release.versions), None)

    def system_of(self, glibc: Version) -> System | None:
        older = [system for system in self.systems if system.glibc <= glibc]
        return max(older, key=lambda system: system.glibc, default=None)

    def kernel_problems(self, kernel: Version | None, glibc: Version, owner: str) -> list[Problem]:
        """Why this glibc cannot start on this kernel. `owner` begins the sentence."""
        system = self.system_of(glibc)
        oldest = system.oldest_kernel if system else None
        if not (oldest and kernel) or kernel >= oldest:
            return []
        cause = f"{owner} glibc {glibc}, which does not start on a kernel before {oldest}"
        return [
            Problem(f"{cause}, and this one is {kernel}.", "Choose an older release with --tf.")
        ]

    def cxx_runtime_of(self, glibc: Version) -> Mapping[str, Version]:
        """The C++ runtime that can be counted on where this glibc is installed."""
        system = self.system_of(glibc)
        return system.cxx_runtime if system else {}


class BazelFlags(Section):
    """Flags, and the Bazel versions that take them."""

    flags: tuple[Template, ...]
    versions: SpecifierSet = ANY_VERSION


class BazelDialects(Section):
    """The file bazel-flags.yaml: the flags for each purpose."""

    startup: tuple[BazelFlags, ...]
    heap: tuple[BazelFlags, ...]
    build: tuple[BazelFlags, ...]
    sizing: tuple[BazelFlags, ...]
    action_env: tuple[BazelFlags, ...]
    repository_cache: tuple[BazelFlags, ...]
    disk_cache: tuple[BazelFlags, ...]
    offline: tuple[BazelFlags, ...]
    http_cache: tuple[BazelFlags, ...] = ()
    grpc_cache: tuple[BazelFlags, ...] = ()
    executor: tuple[BazelFlags, ...] = ()
    sharing: tuple[BazelFlags, ...] = ()
    short_run: tuple[BazelFlags, ...] = ()


def flags_for(groups: tuple[BazelFlags, ...], bazel: Version) -> list[Template]:
    """Returns the flags that this Bazel takes."""
    return [flag for group in groups if bazel in group.versions for flag in group.flags]


class GpuCode(Section):
    """The GPUs that a wheel or an image has code for."""

    # Empty means that it is not known.
    code: tuple[Gpu, ...] = ()
    # Only some of its kernels are compiled for these, and the rest are PTX.
    partly: tuple[Gpu, ...] = ()
    # Its oldest PTX. The driver compiles that for any later GPU.
    ptx: Gpu | None = None
    # It has code for these, and yet refuses to use them.
    ignores: tuple[Gpu, ...] = ()

    def has_code_for(self, gpu: Gpu) -> bool:
        if not self.code or gpu.backend == "rocm":
            return not self.code or gpu in self.code
        return _runs_on(self.code, gpu) or bool(self.ptx and Version(self.ptx) <= Version(gpu))

    def has_only_ptx_for(self, gpu: Gpu) -> bool:
        has_ptx = bool(self.ptx and gpu.backend == "cuda" and self.has_code_for(gpu))
        return has_ptx and not _runs_on((*self.code, *self.partly), gpu)


def _runs_on(code: tuple[Gpu, ...], gpu: Gpu) -> bool:
    """Machine code runs on later GPUs of its own generation."""
    wanted = Version(gpu)
    return any(c.major == wanted.major and c <= wanted for c in map(Version, code))


class GpuBuild(GpuCode):
    """What a wheel or an image needs from the GPU, and from its toolkit."""

    toolkit: Version
    package: Name = Name("tensorflow")
    # The package's own version, where it is not TensorFlow's.
    version: Version | None = None
    cudnn: SpecifierSet = ANY_VERSION
    # Keys of the tables `libraries` and `cuda_packages`.
    libraries: Name | None = None
    cuda_packages: Name | None = field(default=None, metadata={"formerly": "brings"})

    def runs_with(self, toolkit: Version) -> bool:
        later = toolkit.major == self.toolkit.major and toolkit > self.toolkit
        return toolkit == self.toolkit or (later and self.toolkit >= _MINOR_COMPATIBILITY)

    def with_code(self, other: GpuCode) -> "GpuBuild":
        return replace(
            self, code=other.code, partly=other.partly, ptx=other.ptx, ignores=other.ignores
        )


class Upload(Section):
    """When a patch release was published, its Pythons, and where it differs from the last one."""

    day: Day
    pythons: tuple[Version, ...]
    cpu_flags: tuple[CpuFlag, ...] | None = None
    cuda: GpuCode | None = None
    # AMD's wheel of this patch release.
    rocm: GpuBuild | None = None


class Official(Section):
    """One minor release of the official wheels."""

    # Its last patch release.
    version: Version
    # The Python to use where nothing else chooses one.
    python: SpecifierSet
    glibc: Version
    cxx_runtime: Mapping[str, Version] = field(default_factory=dict)
    cpu_flags: tuple[CpuFlag, ...] = (CpuFlag("avx"),)
    package: Name = Name("tensorflow-cpu")
    gpu: Mapping[BackendName, GpuBuild] = field(default_factory=dict)
    # Without these, every earlier patch release is taken to exist, for `python` alone.
    patches: Mapping[Version, Upload] = field(default_factory=dict)
    # For users' own tables: bounds that the wheel lacks, and dependencies that have no wheel.
    holds: tuple[str, ...] = ()
    unbuilt: tuple[str, ...] = ()

    def patch(self, version: Version) -> "Official":
        """Returns the facts of one of its patch releases."""
        # AMD numbers its wheels in its own way, so only the listed ones are known.
        gpu = {n: b for n, b in self.gpu.items() if version == self.version or not b.version}
        if not (upload := self.patches.get(version)):
            return replace(self, version=version, gpu=gpu)
        if upload.cuda and "cuda" in gpu:
            gpu["cuda"] = gpu["cuda"].with_code(upload.cuda)
        if upload.rocm:
            gpu["rocm"] = upload.rocm
        flags = self.cpu_flags if upload.cpu_flags is None else upload.cpu_flags
        return replace(self, version=version, gpu=gpu, cpu_flags=flags)

    def each_patch(self) -> list["Official"]:
        """Returns the facts of every patch release, newest first."""
        return [self.patch(v) for v in sorted({self.version, *self.patches}, reverse=True)]


class Cost(Section):
    """The time and the disk space that an install takes."""

    minutes: int = 0
    disk: Size = Size(0)


class Wheels(Section):
    """The file wheels.yaml."""

    costs: Mapping[BackendName, Cost]
    libraries: Mapping[Name, tuple[Name, ...]]
    # The pip packages that provide the CUDA libraries.
    cuda_packages: Mapping[Name, tuple[str, ...]] = field(metadata={"formerly": "bringers"})
    releases: tuple[Official, ...]

    def __post_init__(self) -> None:
        versions = [release.version for release in self.releases]
        if not versions or versions != sorted(versions, reverse=True):
            raise ValueError("'releases' must list at least one, newest first.")
        for release in (patch for minor in self.releases for patch in minor.each_patch()):
            for backend, build in release.gpu.items():
                known = build.cuda_packages in (None, *self.cuda_packages)
                known = known and build.libraries in self.libraries
                if not (known and {"cpu", backend} <= self.costs.keys()):
                    raise ValueError(f"{release.version} uses a name that its table does not have.")


class Reference(Patterned):
    """An image's name in a registry."""

    pattern = r"((docker|oras|library|shub)://)?[A-Za-z0-9][\w./:-]*(@sha256:[0-9a-f]{64})?"
    expected = "an image's name, such as tensorflow/tensorflow:2.11.1-gpu"


class Contents(Section):
    """The TensorFlow and the system that an image holds."""

    version: Version
    glibc: Version | None = None
    cpu_flags: tuple[CpuFlag, ...] = (CpuFlag("avx"),)
    backend: BackendName = "cpu"
    gpu: GpuBuild | None = None

    def __post_init__(self) -> None:
        if (self.backend == "cpu") != (self.gpu is None):
            raise ValueError("'gpu' and a 'backend' of cuda or rocm go together.")


class Image(Contents):
    """An image that can be pulled."""

    reference: Reference


class Provided(Contents):
    """An image behind one of a site's modules."""

    # In the order of loading; the last is TensorFlow's own.
    modules: tuple[ModuleName, ...]
    # What that one defines to start the image's Python: a program, a function or an alias.
    command: Name = Name("python")

    def __post_init__(self) -> None:
        super().__post_init__()
        if not self.modules:
            raise ValueError("'modules' must name at least one.")


class Images(Section):
    """The file images.yaml."""

    packages: tuple[Name, ...]
    images: tuple[Image, ...]
    costs: Mapping[BackendName, Cost]
