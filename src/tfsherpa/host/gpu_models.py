"""Tells a GPU's compute capability from its name, as nvidia-smi or a scheduler spells it."""

import re
from collections.abc import Mapping

from tfsherpa.catalog.scalars import Gpu

Models = Mapping[Gpu, tuple[str, ...]]
# Names are often written with no space after these, as in TeslaV100 or NVIDIAA100.
_BRANDS = re.compile("nvidia|tesla|geforce|amd|radeon|instinct|gpu")
_STATED = re.compile(r"(?<![a-z\d])(?:sm|cc|compute|cuda_?arch)[ _-]?(\d{1,2})[._]?(\d)(?![\da-z])")


def capability_of(name: str, models: Models) -> Gpu | None:
    """The longest model that fits wins, so that RTX 6000 Ada is not taken for RTX 6000."""
    text = _BRANDS.sub(" ", name.lower())
    if amd := re.search(r"gfx[0-9a-f]{3,4}", text):
        return Gpu(amd[0])
    if stated := _STATED.search(text):
        return Gpu(f"{stated[1]}.{stated[2]}")
    fitting = [
        # A generation's name, such as Ampere, says less than a model's number.
        ((not model.isalpha(), len(model)), capability)
        for capability, names in models.items()
        for model in names
        if re.search(_pattern(model), text)
    ]
    return max(fitting)[1] if fitting else None


def _pattern(model: str) -> str:
    spelled = "[ _-]?".join(map(re.escape, model.lower().split()))
    return rf"(?<![a-z]){spelled}" + (r"(?!\d)" if model[-1].isdigit() else r"(?![a-z])")
