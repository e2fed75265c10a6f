"""Which of conda's lines go to the package index, which to conda, and which nowhere."""

import json

import pytest

from support.planning import CATALOG
from tfsherpa.base.errors import Refusal
from tfsherpa.project.reading import read_project


@pytest.fixture
def read(tmp_path):
    def write_and_read(*lines, channels=(), name="environment.yml"):
        document = json.dumps({"channels": channels, "dependencies": lines})
        (tmp_path / name).write_text(document if name.endswith(".yml") else "\n".join(lines))
        return read_project([tmp_path / name], CATALOG)

    return write_and_read


def sorted_out(project):
    """The lines for the index, those for conda alone, and those that are left out."""
    return (
        [str(need.requirement) for need in project.needs],
        [need.spec for need in project.conda if not need.on_index],
        [line.requirement.split("=")[0] for line in project.skipped],
    )


def test_a_name_is_asked_of_the_index_only_if_it_is_the_same_project(read):
    known, others = ("scipy", "pytables"), ("slim", "lab::diamond=2.0.15", "rare=1.2=py38h1_0")
    project = read(*known, *others, "pywin32", {"pip": ["slim"]}, channels=["first", "nodefaults"])
    for_conda = ["slim", "lab::diamond=2.0.15", "rare=1.2"]
    assert sorted_out(project) == (["scipy", "tables", "slim"], for_conda, ["pywin32"])
    assert project.channels == ["first", "lab"]


def test_a_library_is_installed_unless_only_an_export_lists_it(read):
    lines = ("gsl=2.6", "libsndfile", "ffmpeg 4.*", "jpeg=9b", "cudatoolkit=10.1", "vc=14.1")
    by_hand = ["gsl=2.6", "libsndfile", "ffmpeg=4.*", "jpeg=9b"]
    assert sorted_out(read(*lines)) == ([], by_hand, ["cudatoolkit", "vc"])
    assert sorted_out(read("ca-certificates=2020.1.1", *lines))[1] == ["libsndfile", "ffmpeg=4.*"]
    assert read("ca-certificates=2020.1.1", *lines).conda_parts == ["gsl=2.6", "jpeg=9b"]


def test_of_a_build_only_the_variant_is_kept(read):
    lines = ("gromacs=2023.3=mpi_openmpi_h0123abc_2", "lammps=*=cuda*", "blast=2.9=pl526h3066fca_4")
    assert sorted_out(read(*lines))[1] == [
        *("gromacs=2023.3=mpi_openmpi_*", "lammps=*=cuda*", "blast=2.9")
    ]


@pytest.mark.parametrize(
    ("lines", "channel"),
    [
        (["# packages in environment at /lab:", "slim  4.0.1  h27087fc_1  lab"], "lab"),
        (
            ["@EXPLICIT", "http://a.invalid/lab/linux-64/slim-4.0.1-h1_1.conda"],
            "http://a.invalid/lab",
        ),
    ],
)
def test_a_list_keeps_each_packages_channel(read, lines, channel):
    project = read(*lines, name="packages.txt")
    assert (project.conda[0].spec.rpartition(":")[2], project.channels) == ("slim=4.0.1", [channel])


@pytest.mark.parametrize(("line", "channel"), [("slim", "--offline"), ("--file::slim", "lab")])
def test_no_line_becomes_a_flag_of_micromambas(read, line, channel):
    with pytest.raises(Refusal, match=r"is not a (channel|conda package)"):
        read(line, channels=[channel])


def test_a_line_that_is_left_out_may_have_any_version(read):
    project = read("anaconda=custom=py37_1", "numpy")
    assert [line.requirement for line in project.skipped] == ["anaconda=custom=py37_1"]
