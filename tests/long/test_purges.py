"""Random files of a prefix are deleted, again and again, as a purge of scratch does."""

import os
import random
from pathlib import Path

import pytest

from support.tiny_install import LivedIn
from tfsherpa.engine.inventory import DISPENSABLE

ROUNDS = int(os.environ.get("TFSHERPA_TEST_PURGES", "100"))
SEED = int(os.environ.get("TFSHERPA_TEST_SEED", "1"))


def files_under(*folders):
    return {Path(p, n) for folder in folders for p, _, names in os.walk(folder) for n in names}


def victims(own, chance):
    """By kind, or nearly all would be files of the Python that nothing uses."""
    everything = files_under(own.sherpa.prefix) - {own.notes}
    everything = sorted(path for path in everything if not str(path).endswith(DISPENSABLE))
    ours = [path for path in everything if path.is_relative_to(own.folder)]
    kinds = {
        8: [path for path in everything if ".json" in path.name and "conda" not in str(path)],
        7: [path for path in ours if not {"pip", "setuptools"} & set(path.parts)],
        4: ours,
        1: everything,
    }
    (kind,) = chance.choices(list(kinds.values()), list(kinds))
    return chance.sample(kind, min(len(kind), chance.choice([1, 2, 5, 12])))


@pytest.mark.parametrize("half", [0, 1])
def test_run_tells_clean_keeps_and_install_repairs(sherpa, half):
    own, chance = LivedIn(sherpa), random.Random(f"{SEED} {half}")
    for number in range(ROUNDS):
        print(number, lost := victims(own, chance))
        for path in lost:
            path.unlink()
        done = own.run(expect=None)
        assert done.out == "190\n" or (done.status and "missing" in done.err), done.err
        before = files_under(own.folder, own.python)
        sherpa("clean")
        assert files_under(own.folder, own.python) == before
        sherpa(*own.command)
        own.assert_whole()
        needed = (p for p in lost if p.is_relative_to(own.python) or p.is_relative_to(own.packages))
        assert [path for path in needed if not os.path.lexists(path)] == []
