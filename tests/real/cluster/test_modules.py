"""Real Lmod and real Environment Modules."""

import pytest

from support.builds.miniature import miniature
from support.cluster import module_systems
from support.running import run
from support.stand_ins import stand_in_cuda, stand_in_cudnn, stand_in_gcc, write_modules
from tfsherpa.cluster.scripts import modulefile


@pytest.fixture(scope="module", params=["lmod", "environment_modules"])
def init(request, tmp_path_factory):
    return getattr(module_systems, request.param)(tmp_path_factory.mktemp("modules"))


@pytest.fixture
def cluster(sherpa, init, stock_gcc, tmp_path):
    stand_in_gcc(tmp_path / "gcc", stock_gcc, version="4.9.1")
    bodies = {
        "gcc/4.9.1": f"prepend-path PATH {tmp_path}/gcc",
        "gcc/13.2": "",
        "CUDA/7.5": f"setenv CUDA_HOME {stand_in_cuda(tmp_path / 'cuda', '7.5')}",
        "cudnn/5.1": f"setenv CUDNN_HOME {stand_in_cudnn(tmp_path / 'cudnn', '5.1.3')}",
        "cudnn/7.0": "",
        "broken/1": "error {not today}",
    }
    files = write_modules(tmp_path / "modulefiles", bodies)
    (files / "gcc/.version").write_text('#%Module\nset ModulesVersion "13.2"\n')
    sherpa.env |= {"MODULESHOME": str(init.parents[1]), "MODULEPATH": str(files)}
    return sherpa


def test_modules_are_listed_without_their_marks(cluster):
    facts = cluster("doctor", "--json").json
    assert {"gcc/4.9.1", "gcc/13.2", "CUDA/7.5"} <= set(facts["modules"])
    assert "7.5" in facts["cuda"]


def test_the_toolkit_its_cudnn_and_a_gcc_that_it_accepts_are_loaded(cluster, tmp_path):
    words = ("build-tf", "--cuda", "7.5", "--capabilities", "3.5", "--dry-run", "--json")
    (configure,) = (step for step in cluster(*words).json["steps"] if step["name"] == "configure")
    assert sorted(configure["modules"]) == ["CUDA/7.5", "cudnn/5.1", "gcc/4.9.1"]
    assert configure["env"]["CUDNN_INSTALL_PATH"] == str(tmp_path / "cudnn")
    wrapper = configure["env"]["GCC_HOST_COMPILER_PATH"]
    assert f"write {wrapper}, which calls {tmp_path}/gcc/gcc" in cluster(*words[:-1]).out


@pytest.mark.parametrize(
    ("name", "message"), [("gcc/4.9.2", "Did you mean 'gcc/4.9.1'"), ("broken/1", "did not load")]
)
def test_a_module_that_does_not_load_is_named(cluster, name, message):
    assert message in cluster("doctor", "--module", "CUDA/7.5", "--module", name, expect=2).err


def test_python_imports_what_was_built_once_our_module_is_loaded(staged, init, tmp_path):
    flags = miniature(tmp_path, "2.14-lite", fetch=False)
    staged("build-tf", "--tf", "2.14-lite", "--glibc", "2.12", *flags)
    module = staged("module", "--json").json
    # It would be the default, by its name.
    write_modules(staged.prefix / "modulefiles", {"tensorflow/99": "error {not the default}"})
    script = f""". {init}; module use {module["modulepath"]}; module load tensorflow
        python -c 'import tensorflow; print(tensorflow.matmul([1] * 6, [1] * 6))'
        module unload {module["name"]}; echo "${{VIRTUAL_ENV:-gone}}" """
    env = {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path)}
    assert run(["bash", "-c", script], env=env).out == "[3, 3, 3, 3]\ngone\n"


def test_a_value_stays_text_in_a_modulefile(init, tmp_path):
    value = 'a b [exit 1] $x {é} "q" \\'
    (tmp_path / "ours").write_text(modulefile(value, {"WORDS": value}))
    script = f'. {init}; module use {tmp_path}; module load ours; printf %s "$WORDS"'
    env = {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path), "LANG": "C.UTF-8"}
    assert run(["bash", "-c", script], env=env).out == value


def test_a_modulefile_adds_to_the_users_own_xla_flags(init, tmp_path):
    (tmp_path / "ours").write_text(modulefile("ours", {"XLA_FLAGS": "--data_dir=/a"}))
    script = f""". {init}; module use {tmp_path}
        module load ours; echo "$XLA_FLAGS"; module unload ours; echo "$XLA_FLAGS" """
    env = {"PATH": "/usr/bin:/bin", "HOME": str(tmp_path), "XLA_FLAGS": "--dump_to=b:c --x"}
    shown = run(["bash", "-c", script], env=env).out.splitlines()
    assert shown == ["--data_dir=/a --dump_to=b:c --x", "--dump_to=b:c --x"]
