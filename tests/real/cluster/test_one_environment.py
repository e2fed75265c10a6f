"""Every way into an install gives the same Python, whatever the user's shell holds."""

import shlex

import pytest

from support.cluster import module_systems
from support.cluster.cluster_users import User
from support.cluster.debs import unpack_debs
from support.cluster.namespace import make_reachable
from support.cluster.slurm import slurm
from support.old_root import conda_packages
from support.running import run, write_program
from support.stand_ins import write_modules
from support.tiny_install import tiny_tensorflow

# As TensorFlow's own: it needs a later libstdc++ than gcc 4.8's, and has a RUNPATH.
LIBRARY = '#include <string>\nextern "C" int answer() { return std::stoi(std::string("4") + "2"); }'
SCRIPT = """
import sys, tensorflow, helper
try: import mine
except ImportError: mine = None
print("result", tensorflow.TOTAL, helper.ORIGIN, "/envs/" in sys.prefix, bool(mine))
"""
# The variables, with @ for the site's folder, and whether something is set aside.
POLLUTED = {
    "clean": ({}, False),
    "own folder": ({"PYTHONPATH": "@/own"}, False),
    "Python 2's packages": ({"PYTHONPATH": "@/lib/python2.7/site-packages"}, True),
    "the same release's packages": ({"PYTHONPATH": "@/lib/python3.9/site-packages/"}, True),
    "Debian's packages": ({"PYTHONPATH": "@/dist-packages:@/own"}, True),
    "an egg": ({"PYTHONPATH": "@/own::@/lib/python2.7/site-packages/a b.egg"}, True),
    "a standard library": ({"PYTHONPATH": "@/lib64/python2.7:@/own"}, True),
    "pip's --target for another Python": ({"PYTHONPATH": "@/target:@/own"}, False),
    "PYTHONHOME": ({"PYTHONHOME": "@"}, True),
    "PYTHONHOME and more": ({"PYTHONHOME": "@", "PYTHONPATH": "@/own:@/dist-packages"}, True),
    "PYTHONPLATLIBDIR": ({"PYTHONPLATLIBDIR": "lib64"}, True),
    "the user's site": ({"PYTHONUSERBASE": "@"}, False),
    "a conda environment": ({"CONDA_PREFIX": "@", "VIRTUAL_ENV": "@", "PATH": "@/bin"}, False),
    "gcc 4.8": ({"LD_LIBRARY_PATH": "@/gcc/lib"}, False),
}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = make_reachable(tmp_path_factory.mktemp("site"))
    old = "lib/python2.7/site-packages"
    others = (old, f"{old}/a b.egg", "lib/python3.9/site-packages", "dist-packages", "target")
    files = {f"{place}/helper.py": "ORIGIN = 'theirs'" for place in others}
    files |= {"own/mine.py": "", "lib64/python2.7/encodings/__init__.py": "print 'Python 2'"}
    files["target/a-1.dist-info/WHEEL"] = "Tag: cp27-cp27mu-linux_x86_64"
    for name, text in (files | {"script.py": SCRIPT, "kernels.cc": LIBRARY}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    write_program(folder / "bin/python", "echo another Python")
    conda_packages(folder, folder / "gcc", "--no-deps", "libgcc=4.8.5")
    linking = ("-shared", "-fPIC", "-Wl,--enable-new-dtags,-rpath,$ORIGIN")
    run(["g++", *linking, "-o", folder / "kernels.so", folder / "kernels.cc"])
    return folder


@pytest.fixture(scope="module")
def user(tmp_path_factory, programs, site):
    with slurm(tmp_path_factory.mktemp("slurm")) as host:
        alice = User(host, "alice", programs)
        command, settings = tiny_tensorflow(site, site / "kernels.so")
        alice.env |= settings
        alice.with_network(*command)
        # Its launcher starts Python with -I. A console script of pip's cannot.
        write_program(site / "tfsherpa", f'exec {programs}/python -I -m tfsherpa "$@"')
        yield alice


@pytest.fixture(scope="module")
def ways_in(user, site):
    ours, script = site / "tfsherpa", f"python {site}/script.py"
    module = user("module", "--json").json
    loading = f"module use {module['modulepath']}; module load {module['name']} && {script}"
    tcsh = unpack_debs(["tcsh"], site / "tcsh")
    (csh,) = tcsh.glob("**/bin/tcsh")
    return {
        "run": f"{ours} run -- {script}",
        "env": f'set -u; eval "$({ours} env)"; {script}',
        "csh": shlex.join([str(csh), "-fc", f'eval "`{ours} env`"; {script}']),
        "Lmod": f". {module_systems.lmod(site)}; {loading}",
        "Environment Modules": f". {module_systems.environment_modules(site)}; {loading}",
        "a job": f"{ours} submit --wait -- {script}",
    }


def in_shell(user, line, env, expect=0):
    env = user.env | env | {"PATH": ":".join(filter(None, (env.get("PATH"), user.env["PATH"])))}
    done = run(user.host.as_user("alice", ["bash", "-c", line], env), cwd=user.home, expect=expect)
    return done.out + done.err


@pytest.mark.parametrize("name", POLLUTED)
def test_they_all_agree(user, site, ways_in, name):
    variables, sets_aside = POLLUTED[name]
    env = {key: value.replace("@", str(site)) for key, value in variables.items()}
    expected = f"result 190 ours True {'/own' in env.get('PYTHONPATH', '')}"
    assert in_shell(user, f"{site}/tfsherpa verify", env).count("set aside") == sets_aside
    for way, line in ways_in.items():
        shown = in_shell(user, line, env)
        assert (expected in shown, shown.count("set aside")) == (True, sets_aside), (way, shown)


def test_a_module_that_is_loaded_later_is_set_aside_too(user, site, ways_in):
    body = f"prepend-path PYTHONPATH {site}/dist-packages"
    files = write_modules(site / "modules", {"python/2.7": body})
    late = f"module use {files}; module load python/2.7; python {site}/script.py"
    shown = in_shell(user, f"{ways_in['Lmod']} >/dev/null; {late}", {})
    assert "result 190 ours" in shown
    assert "set aside" in shown


def test_without_its_hook_gcc_4_8_breaks_it_and_verify_says_so(user, site):
    (hook,) = user.prefix.glob("envs/*/lib/*/site-packages/_tfsherpa_shield.pth")
    text = hook.read_text()
    hook.write_text("")
    env = {"LD_LIBRARY_PATH": f"{site}/gcc/lib"}
    shown = in_shell(user, f"{site}/tfsherpa verify", env, expect=None)
    hook.write_text(text)
    assert "GLIBCXX_3.4" in shown


def test_no_way_in_falls_back_on_the_systems_python(user, ways_in):
    (python,) = user.prefix.glob("tools/python-*")
    python.rename(aside := python.with_name("aside"))
    shown = {way: in_shell(user, line, {}, expect=None) for way, line in ways_in.items()}
    aside.rename(python)
    assert all("missing" in text for text in shown.values()), shown


def test_a_member_who_can_only_read_submits_with_a_package_of_their_own(user, programs):
    bob = User(user.host, "bob", programs)
    bob.env |= {name: value for name, value in user.env.items() if name != "TFSHERPA_SCRATCH"}

    def files():
        """The owner's own `run` holds the install for a moment after its end."""
        return sorted(path for path in user.prefix.rglob("*") if "hold-" not in path.name)

    before = files()
    bob("verify")
    bob.with_network("add", "--pip", "tiny-added")
    code = "import added, tensorflow; print(tensorflow.TOTAL)"
    assert bob("submit", "--wait", "--", "python", "-c", code).out == "190\n"
    assert [job["status"] for job in bob("status", "--json").json["jobs"]] == [0]
    (name,) = (install["name"] for install in user("status", "--json").json["installs"])
    assert "Only the owner" in bob("use", "--name", name, expect=2).err
    bob("remove", "--name", name)
    assert "No module named" in in_shell(user, f"tfsherpa run -- python -c '{code}'", {}, expect=1)
    run(bob.argv("run", "--", "python", "-c", code), cwd=bob.home, expect=1)
    assert files() == before
