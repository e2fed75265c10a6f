"""Reading each kind of dependency file."""

import random

import pytest

from support.planning import CATALOG
from tfsherpa.base.errors import Refusal
from tfsherpa.project.reading import read_project

SHA256 = "ab" * 32


@pytest.fixture
def read(tmp_path):
    """Writes the files, and reads the first of them, or with `folder` their folder."""

    def write_and_read(files, *, folder=False):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(text.encode() if isinstance(text, str) else text)
        return read_project(
            [tmp_path if folder else tmp_path / next(iter(files))], CATALOG.packages
        )

    return write_and_read


def asked(project):
    """The packages, the bounds on TensorFlow, and those on Python."""
    bounds = ([str(b.versions) for b in kind] for kind in (project.tensorflow, project.python))
    return [str(need.requirement) for need in project.needs], *bounds


def left_out(project):
    return [line.requirement for line in project.skipped]


def test_a_requirements_file_with_all_that_pip_allows(read, tmp_path):
    lines = f"""
        # A comment, then options.
        --extra-index-url https://index.invalid/simple
        -r more/base.txt
        -cpins.txt
        six==1.16.0 \\
            --hash=sha256:{SHA256}
        tensorflow-gpu>=2.4,<2.6  # any flavour
        colorama; sys_platform == "win32"
        -e git+https://git.invalid/lab/tool.git@v2#egg=lab_tool
        -e .
    """
    project = read(
        {
            "requirements.txt": lines,
            "more/base.txt": "-r ../requirements.txt\nscipy\n",
            "pins.txt": "numpy<1.20\n",
            "setup.py": "setup(install_requires=['tqdm'])",
        }
    )
    vcs = "lab_tool @ git+https://git.invalid/lab/tool.git@v2#egg=lab_tool"
    assert asked(project) == (
        ["scipy", "numpy<1.20", "six==1.16.0", vcs, "tqdm"],
        ["<2.6,>=2.4"],
        [],
    )
    assert [need.name for need in project.needs if need.is_constraint] == ["numpy"]
    assert project.needs[2].hashes == (SHA256,)
    assert project.editable == [tmp_path]
    assert {line.split()[0] for line in left_out(project)} == {
        "--extra-index-url",
        "-e",
        "colorama;",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_freeze_from_windows_in_each_way_of_saving_it(read, encoding, ending):
    lines = [
        "# für Windows",
        "pywin32==305",
        "idna @ file:///C:/ci/idna_1666125590/work",
        "toolz @ file:///C:/wheels/toolz-0.12.0-py3-none-any.whl",
        "tensorflow==2.13.0",
        "tensorflow-intel==2.13.0",
    ]
    project = read({"requirements.txt": ending.join(lines).encode(encoding)})
    assert asked(project) == (["idna", "toolz==0.12.0"], ["==2.13.0", "==2.13.0"], [])
    assert sorted(left_out(project)) == sorted(lines[1:4])


def test_a_conda_export(read):
    text = """
        name: lab
        dependencies:
          - _tflow_select=2.1.0=gpu
          - conda-forge::pytables=3.6
          - cudatoolkit=10.0.130=0
          - python=3.7.4=h265db76_1
          - tensorflow-gpu=1.14
          - tqdm=4.36.1=py_0
          - pip:
              - keras==2.2.4
        prefix: /home/lab/envs/lab
    """
    project = read({"environment.yml": text})
    packages = ["tables==3.6.*", "tqdm==4.36.1", "keras==2.2.4"]
    assert asked(project) == (packages, ["==1.14.*"], ["==3.7.*"])
    assert [line.split("=")[0] for line in left_out(project)] == [
        *("_tflow_select", "cudatoolkit", "python")
    ]


@pytest.mark.parametrize(
    ("name", "text"),
    [
        (
            "pyproject.toml",
            "[project]\nrequires-python = '>=3.9,<4'\ndependencies = ['tqdm>=4.1,<5']\n"
            "[project.optional-dependencies]\ngpu = ['tensorflow>=2.12,<2.13', 'nvtx']",
        ),
        (
            "pyproject.toml",
            "[tool.poetry.dependencies]\npython = '^3.9'\ntqdm = '^4.1'\ntensorflow = [\n"
            "{version = '~2.12', platform = 'linux'}, {version = '2.9', platform = 'darwin'}]",
        ),
        (
            "setup.cfg",
            "[options]\npython_requires = >=3.9,<4\n"
            "install_requires =\n  tqdm>=4.1,<5\n  tensorflow>=2.12,<2.13\n",
        ),
        (
            "setup.py",
            "import absent\nraise SystemExit\nneeds = ['tqdm>=4.1,<5']\nprint 'Python 2'\n"
            "needs += ['tensorflow>=2.12,<2.13']\nsetuptools.setup(python_requires='>=3.9,<4',"
            " long_description=open('README').read(), install_requires=needs)",
        ),
    ],
    ids=["PEP 621", "Poetry", "setup.cfg", "setup.py"],
)
def test_a_package_says_the_same_in_each_kind_of_file(read, name, text):
    project = read({name: text}, folder=True)
    assert asked(project) == (["tqdm<5,>=4.1"], ["<2.13,>=2.12"], ["<4,>=3.9"])


def test_a_file_that_was_pasted_with_its_fence(read):
    assert asked(read({"requirements.txt": "```text\nh5py\n```\n"}))[0] == ["h5py"]


def test_a_pipfile(read):
    text = "[packages]\ntensorflow = '*'\nh5py = {version = '<3'}\n[dev-packages]\nblack = '*'\n"
    project = read({"Pipfile": f"{text}[requires]\npython_version = '3.7'"})
    assert asked(project) == (["h5py<3"], [""], ["==3.7.*"])
    assert left_out(project) == ["black"]


def test_a_setup_py_that_reads_its_list_from_a_file(read):
    script = "setup(install_requires=open('requirements/core.txt').read().split())"
    assert asked(read({"setup.py": script, "requirements/core.txt": "h5py"}))[0] == ["h5py"]


def test_a_second_file_in_the_folder_is_named(read):
    files = {"environment.yml": "dependencies: [h5py]", "requirements.txt": "tqdm"}
    project = read(files, folder=True)
    assert (asked(project)[0], left_out(project)) == (["h5py"], ["requirements.txt"])


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"requirements.txt": "six\nnumpy=>1.2"}, "line 2: 'numpy=>1.2' is not a requirement"),
        ({"requirements.txt": "-r absent.txt"}, "includes absent.txt"),
        ({"requirements.txt": "#" * (5 << 20)}, "over the limit"),
        ({"environment.yml": "name: empty"}, "no list of `dependencies`"),
        ({"setup.py": "setup(install_requires=compute())"}, "it is never run"),
        ({"pyproject.toml": "[project]\ndependencies = 'six'"}, "must be a list"),
        ({"requirements-a.txt": "", "requirements-b.txt": ""}, "several dependency files"),
        ({"Pipfile": ""}, "no .packages."),
        ({"requirements.in": "\n"}, "is empty"),
        ({"README": ""}, "no file that lists dependencies"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_refused_with_its_place(read, files, cause):
    with pytest.raises(Refusal, match=cause):
        read(files, folder=True)


SAMPLES = {
    "requirements.txt": "-r a\n-e .[x]\nb[c]>=1; os_name=='nt' --hash=x\nd @ file:///e\ngit+f://g#egg=h",
    "environment.yml": "dependencies:\n- a::b[version='>=1']\n- python=3.6|3.7\n- pip:\n  - c==1",
    "pyproject.toml": "[tool.poetry.dependencies]\npython='^3.8||~2'\na={git='b',python='<3.9'}",
    "Pipfile": "[packages]\na={path='.',extras=['b']}\nc='~=1.2'\n[requires]\npython_version='3'",
    "setup.cfg": "[options]\ninstall_requires=\n a>1\n[options.extras_require]\nb=c",
    "setup.py": "v='1'\nr=['a=='+v]\nr.append('b')\nsetup(**dict(install_requires=r+r))",
}


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_read_or_refused(read, name):
    chance, outcomes = random.Random(name), set()
    for _ in range(300):
        letters = list(SAMPLES[name].removeprefix("-r a\n"))
        for _ in range(chance.randint(1, 3)):
            letters[chance.randrange(len(letters))] = chance.choice([*"[]=.*'\n;@:/ 0\0é", ""])
        try:
            read({name: "".join(letters)})
            outcomes.add("read")
        except Refusal:
            outcomes.add("refused")
    assert outcomes == {"read", "refused"}
