"""Tells the installs of a prefix apart."""

from collections.abc import Sequence

from tfsherpa.base.secrets import concealed
from tfsherpa.catalog.scalars import minor_release
from tfsherpa.engine.installs import Install

_TRAITS_SHOWN = 5


def differences(found: Sequence[Install]) -> list[str]:
    """Returns for each install what tells it from the others with the same TensorFlow."""

    def traits(install: Install) -> list[str]:
        receipt, setup = install.receipt, install.receipt.install
        python = (
            [f"Python {minor_release(receipt.python_version)}"] if receipt.python_version else []
        )
        target = [f"for glibc {setup.glibc}"] if setup.glibc else []
        day = [f"as of {setup.as_of}"] if setup.as_of else []
        versions = (f"{name} {version}" for name, version in receipt.packages.items())
        return [*python, *day, *setup.pip, *setup.requirements, *target, *versions]

    described = []
    for install in found:
        alike = [set(traits(other)) for other in found if other.title == install.title]
        setup, own = install.receipt.install, traits(install)
        shown = [trait for trait in own if not all(trait in other for other in alike)]
        asked = [
            t
            for t in own
            if t.startswith(("Python ", "as of")) or t in (*setup.pip, *setup.requirements)
        ]
        shown = list(dict.fromkeys([*shown[:_TRAITS_SHOWN], *asked]))
        more = [f"and {len(shown) - _TRAITS_SHOWN} more"] if shown[_TRAITS_SHOWN:] else []
        shown = sorted(shown[:_TRAITS_SHOWN], key=own.index)
        # A group's member may be the first to open what an earlier release stored.
        described.append(concealed(", ".join([*shown, *more])))
    return described
