"""Real Apptainer and Singularity 3, a real registry, Slurm and modules, as an ordinary user.

The image holds a real TensorFlow for the CPU, under the tag of the one for the GPU. Stand-ins for
nvidia-smi and rocminfo show that --nv and --rocm took effect: the runtime brings them inside.
"""

import json
import re
import shlex
from pathlib import Path
from types import SimpleNamespace

import pytest

from support.cluster import images, module_systems
from support.cluster.cluster_users import User
from support.cluster.namespace import make_reachable
from support.cluster.registry import ADDRESS, Registry
from support.cluster.slurm import slurm
from support.running import ROOT, run, through_terminal, write_program
from support.stand_ins import write_modules

UNCHECKED = "--skip-gpu-check"
AWKWARD = ["a b", "", "'\"", "$HOME `id`", "*", "one\ntwo", "é\\", "--nv"]
ECHO = "import json, sys; print(json.dumps(sys.argv[1:]))"
GPU_REPORT = """
import os
tools = [name for name in ("nvidia-smi", "rocminfo") if os.path.exists("/usr/bin/" + name)]
print("gpu:", os.getenv("CUDA_VISIBLE_DEVICES"), *tools)
"""
REGRESSION = """
import tensorflow as tf
x = tf.constant([3.3, 4.4, 5.5, 6.71, 6.93, 4.168, 9.779, 6.182, 7.59, 2.167, 7.042, 10.791,
                 5.313, 7.997, 5.654, 9.27, 3.1])
y = tf.constant([1.7, 2.76, 2.09, 3.19, 1.694, 1.573, 3.366, 2.596, 2.53, 1.221, 2.827, 3.465,
                 1.65, 2.904, 2.42, 2.94, 1.3])
line = tf.Variable([0.0, 0.0])
for _ in range(2000):
    with tf.GradientTape() as tape:
        loss = tf.reduce_mean((line[0] * x + line[1] - y) ** 2) / 2
    line.assign_sub(0.02 * tape.gradient(loss, line))
print("loss: %.4f" % loss)
"""
PRODUCT = """
import tensorflow as tf
numbers = tf.range(1.0, 7.0)
product = tf.reshape(numbers, [2, 3]) @ tf.reshape(numbers, [3, 2])
print(product.numpy().astype(int).tolist())
"""


@pytest.fixture(scope="module")
def lab(tmp_path_factory, programs):
    folder = make_reachable(tmp_path_factory.mktemp("containers"))
    apptainer = images.conda_runtime(folder, "apptainer=1.4.5")
    singularity = images.conda_runtime(folder, "singularity=3.8.6")
    python = images.python_root(folder)
    tensorflow = images.tensorflow_layer(folder, python)
    for name in ("nvidia-smi", "rocminfo"):
        write_program(folder / "gpu-tools" / name, "exit 1")
    images.write_wheel(folder / "index/greeting", "greeting", "1.0", {"greeting.py": "WORD = 'hi'"})
    with slurm(folder / "cluster") as host:
        registry = Registry(host)
        host.start("index", ["python3", "-m", "http.server", "-d", folder / "index", "8000"])
        user = User(host, "alice", programs)
        # The prefix and the scratch folder lie outside the home, as on a cluster.
        user.prefix, user.scratch = (user.own(folder / name) for name in ("prefix", "scratch"))
        user.env |= {
            "PATH": f"{user.env['PATH']}:{folder / 'gpu-tools'}",
            "TFSHERPA_PREFIX": str(user.prefix),
            "TFSHERPA_SCRATCH": str(user.scratch),
            "TMPDIR": str(user.scratch),
            "SSL_CERT_FILE": str(registry.certificate),
            "PIP_INDEX_URL": "http://localhost:8000",
            "PIP_CONFIG_FILE": "/dev/null",
        }
        yield SimpleNamespace(
            folder=folder,
            user=user,
            apptainer=apptainer,
            singularity=singularity,
            digest=registry.push("tensorflow/tensorflow:2.11.1-gpu", python, tensorflow),
            python_digest=registry.push("python:3.10", python),
        )


def on_path(lab, folder):
    return {"PATH": f"{folder}:{lab.user.env['PATH']}"}


def cluster(lab, name, system, modules):
    """The variables of a login there. Its site file differs only in where things are."""
    folder = lab.folder / name
    init = system(lab.folder / "modules")
    text = (ROOT / f"recipes/sites/{name}.yaml").read_text().replace(" /cm/", f" {folder}/cm/")
    write_modules(folder / "modulefiles", modules)
    site = folder / f"{name}.yaml"
    site.write_text(text.replace("containers:\n", f"containers:\n  registry: {ADDRESS}\n"))
    return {
        "MODULESHOME": str(init.parents[1]),
        "MODULEPATH": str(folder / "modulefiles"),
        "TFSHERPA_SITE": str(site),
    }


def work(lab, name, **scripts):
    folder = lab.user.own(lab.folder / "work" / name)
    for stem, text in scripts.items():
        (folder / f"{stem}.py").write_text(text)
    return folder


def receipt_of(result):
    return json.loads(Path(result["receipt"]).read_text())


@pytest.fixture(scope="module")
def sunbird(lab):
    modules = {"CUDA/11.2": "", "apptainer/1.0.3": f"prepend-path PATH {lab.apptainer}"}
    env = cluster(lab, "sunbird", module_systems.environment_modules, modules)
    words = ("container", "--cuda", "11.2", "--pip", "greeting>=1; os_name != 'a b'", "--json")
    result = lab.user(*words, env=env).json
    (sandbox,) = lab.user.prefix.glob("tools/image-*/image")
    return SimpleNamespace(env=env, result=result, sandbox=sandbox, words=words)


@pytest.fixture
def user(lab, sunbird):
    """With Sunbird's install active, and no runtime on PATH."""
    lab.user("use", "--name", sunbird.result["name"])
    return lab.user


def test_an_image_is_pulled_extended_and_verified(lab, sunbird, user):
    receipt = receipt_of(sunbird.result)
    assert receipt["image"]["digest"] == lab.digest
    assert receipt["verification"]["version"] == images.TENSORFLOW
    assert user("run", "--", "python", "-c", "import greeting; print(greeting.WORD)").out == "hi\n"
    assert "computes the right numbers on the CPU" in user("verify").out
    assert int(run(["du", "-sk", user.home]).out.split()[0]) < 1000
    assert not list(user.scratch.glob("*/*image-*"))
    assert user(*sunbird.words, env=sunbird.env).err.count("cached") == 4


def test_an_op_is_refused_where_the_image_has_no_compiler(user, sunbird):
    (user.home / "op.cc").write_text("")
    failed = user("build-op", "--source", "op.cc", "--to", "op.so", env=sunbird.env, expect=1)
    assert "The image has no g++" in failed.err


def test_verify_fails_where_a_gpu_is_demanded_and_there_is_none(user):
    assert "sees no GPU" in user("verify", "--gpu", expect=1).err


def test_sunbirds_job_gets_its_gpu_its_data_and_its_arguments(lab, sunbird, user):
    data = work(lab, 'it\'s $(my) "data"; *')
    (data / "input").write_text("read from /in put\n")
    script = f"import greeting; print(open('/in put/input').read(), end=''){GPU_REPORT}{ECHO}"
    folder = work(lab, "sun bird's `job`", train=script)
    words = ("submit", "--account", "lab", "--bind", f"{data}:/in put:ro", "--wait", "--")
    failed = user(*words, "python", "train.py", env=sunbird.env, cwd=folder, expect=1)
    assert "TensorFlow sees no GPU. This TensorFlow was built without" in failed.out
    words = ("submit", UNCHECKED, *words[1:])
    done = user(*words, "python", "train.py", *AWKWARD, env=sunbird.env, cwd=folder)
    read, gpu, arguments = done.out.splitlines()[-3:]
    assert (read, gpu, json.loads(arguments)) == ("read from /in put", "gpu: 0 nvidia-smi", AWKWARD)


def test_without_a_gpu_or_a_bind_the_container_has_neither(lab, user):
    data = work(lab, "unseen")
    script = f"{GPU_REPORT}print(os.path.exists('{data}'))"
    assert user("run", "--", "python", "-c", script).out == "gpu: None\nFalse\n"
    assert user("run", "--bind", data, "--", "python", "-c", script).out == "gpu: None\nTrue\n"


def test_the_users_own_packages_stay_out(lab, user):
    own = user.home / ".local/lib/python3.10/site-packages"
    own.mkdir(parents=True)
    (own / "greeting.py").write_text("WORD = 'from the home'")
    env = {"PYTHONPATH": str(own), "PYTHONUSERBASE": str(user.home / ".local")}
    code = "import greeting; print(greeting.WORD)"
    assert user("run", "--", "python", "-c", code, env=env).out == "hi\n"


def test_the_users_own_folder_stays_on_pythonpath(lab, user):
    env = {"PYTHONPATH": str(work(lab, "code", mine="print('mine')"))}
    assert user("run", "--", "python", "-c", "import mine", env=env).out == "mine\n"


def test_a_lost_program_is_put_back(sunbird, user):
    (lost := Path(sunbird.result["python"]).with_name("tensorflow-enter")).unlink()
    assert str(lost) in user("status").out
    user("repair", env=sunbird.env)
    assert user("run", "--", "python", "-c", "import greeting").err == ""


def test_add_keeps_the_folder_and_a_second_name_is_its_own_install(lab, sunbird, user):
    named = (*sunbird.words, "--name")
    one, two = (user(*named, name, env=sunbird.env).json for name in ("one", "two"))
    wheel = images.write_wheel(work(lab, "added"), "later", "1", {"later.py": ""})
    added = user("add", wheel, "--install", "one", "--json", env=sunbird.env).json
    assert added["python"] == one["python"] != two["python"]
    finding = "import importlib.util as u; print(u.find_spec('later'))"
    assert user("run", "--install", "two", "--", "python", "-c", finding).out == "None\n"

    user("remove", "two")
    assert user(*named, "one", env=sunbird.env).json["python"] == one["python"]
    Path(one["python"]).with_name("tensorflow-enter").unlink()
    user("repair", env=sunbird.env)
    user("run", "--", "python", "-c", "import greeting, later")
    user("remove", "one")


def test_an_image_gets_its_projects_private_package_and_no_secret(lab, sunbird, user):
    """The public index has a `greeting` too, and the image has that one already."""
    secret, folder = "Qx7Lm2Zr9Tb4Wk8d", work(lab, "private project", own="WORD = 'mine'")
    for version in ("0.1", "0.2"):
        private = {"greeting.py": f"WORD = 'private {version}'"}
        images.write_wheel(
            lab.folder / f"index/t/{secret}/lab/greeting", "greeting", version, private
        )
    (folder / "bounds.txt").write_text("greeting<0.2")
    (folder / "setup.py").write_text("setup(name='own')")
    lines = f"-i http://localhost:8000/t/{secret}/lab\n-c bounds.txt\n-e .\ngreeting"
    (folder / "requirements.txt").write_text(lines)
    words = ("container", "--cuda", "11.2", "-r", folder, "--name", "lab")
    (old := folder / "old.txt").write_text("python<3.8")
    assert "The image has Python 3.10" in user(*words, "-r", old, env=sunbird.env, expect=1).err
    made = user(*words, env=sunbird.env)
    code = "import greeting, own; print(greeting.WORD, own.WORD)"
    assert user("run", "--bind", folder, "--", "python", "-c", code).out == "private 0.1 mine\n"
    assert secret not in made.out + made.err
    run(["grep", "-rlF", secret, user.prefix, user.scratch], expect=1)
    user("remove", "lab")
    user(*sunbird.words, env=sunbird.env)


def test_our_modules_tensorflow_command_works_in_a_job_of_the_users_own(lab, sunbird, user):
    module = user("module", "--json").json
    assert module["name"] == "tensorflow/2.11-cuda11.2-container"
    folder = work(lab, "own job", report=GPU_REPORT + ECHO)
    lines = [
        "#!/bin/bash",
        f". {sunbird.env['MODULESHOME']}/init/bash",
        f"module use {module['modulepath']}; module load {module['name']}",
        f"tensorflow report.py {shlex.join(AWKWARD)}",
    ]
    write_program(folder / "job", "\n".join(lines))
    sbatch = ["sbatch", "--wait", "--gres=gpu:2", "--output=out", "job"]
    run(user.host.as_user("alice", sbatch, user.env), cwd=folder)
    gpu, arguments = (folder / "out").read_text().splitlines()[-2:]
    assert (gpu, json.loads(arguments)) == ("gpu: 0,1 nvidia-smi", AWKWARD)


def test_spiedies_simg_runs_on_singularity_3_with_the_sites_folders(lab, sunbird):
    modules = {
        "cuda10.0/toolkit/10.0.130": "",
        "singularity/3.1.1": f"prepend-path PATH {lab.singularity}",
    }
    env = cluster(lab, "spiedie", module_systems.environment_modules, modules)
    # The driver's folder is missing, as on a login node.
    toolkit = lab.folder / "spiedie/cm/shared/apps/cuda10.0/toolkit/current/lib64"
    write_program(toolkit / "libcudart.so", "")
    folder = work(lab, "spiedie", job=f"{PRODUCT}{GPU_REPORT}print(os.listdir('{toolkit}'))")
    plain = ("-noI", "-noD", "-noF", "-no-duplicates", "-all-root", "-quiet")
    run([lab.apptainer / "mksquashfs", sunbird.sandbox, folder / "tf gpu.simg", *plain])

    result = lab.user("container", "--image", "tf gpu.simg", "--json", env=env, cwd=folder).json
    words = ("submit", UNCHECKED, "--gpus", "1", "--wait", "--", "python", "job.py")
    done = lab.user(*words, env=env, cwd=folder)

    assert "[[22, 28], [49, 64]]\ngpu: 0 nvidia-smi\n['libcudart.so']\n" in done.out
    image = receipt_of(result)["image"]
    assert image["runtime"] == "singularity version 3.8.6"
    assert image["digest"] == f"sha256:{run(['sha256sum', folder / 'tf gpu.simg']).out[:64]}"


def test_arizonas_module_is_adopted_and_its_regression_converges(lab, sunbird):
    own = write_program(
        lab.folder / "arizona/bin/tensorflow", f"singularity exec --nv {sunbird.sandbox} python3 $@"
    )
    name = "tensorflow/nvidia/2.9.1"
    env = cluster(lab, "arizona", module_systems.lmod, {name: f"prepend-path PATH {own.parent}"})
    env |= on_path(lab, lab.apptainer)
    folder = work(lab, "arizona", fit=REGRESSION + ECHO)

    result = lab.user("container", "--image", name, "--json", env=env).json
    words = ("submit", UNCHECKED, "--account", "lab", "--wait", "--", "tensorflow", "fit.py", "a b")
    done = lab.user(*words, env=env, cwd=folder)

    assert done.out.endswith('loss: 0.0769\n["a b"]\n')
    assert receipt_of(result)["image"]["module"] == name


def test_bells_module_is_adopted_and_multiplies_in_a_session(lab, sunbird):
    name, inner = "tensorflow/2.5-rocm4.2-dev", lab.folder / "bell/inner"
    (inner / "tensorflow").mkdir(parents=True)
    command = f'singularity exec --rocm {sunbird.sandbox} python "$@"'
    (inner / f"{name}.lua").write_text(f"set_shell_function('python', '{command}', '')")
    opener = f"prepend-path MODULEPATH {inner}\nprepend-path PATH {lab.singularity}"
    env = cluster(lab, "bell", module_systems.lmod, {"rocmcontainers": opener})
    stand_in = write_program(
        lab.folder / "bell/bin/sinteractive", 'exec srun "$@" --pty bash --norc'
    )
    env |= on_path(lab, stand_in.parent)
    folder = work(lab, "bell", product=PRODUCT + GPU_REPORT)

    lab.user("container", "--image", name, env=env)
    # The test cluster's GPUs are NVIDIA's, so the variable for AMD's is set by hand.
    typed = "ROCR_VISIBLE_DEVICES=0,1 python product.py; exit\n"
    argv = lab.user.argv("session", UNCHECKED, "--gpus", "2", env=env)
    _, screen = through_terminal(argv, typed, after="$ ", cwd=folder)

    assert "[[22, 28], [49, 64]]\r\ngpu: 0,1 rocminfo\r\n" in screen


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--host", "old.json"), "does not start on a kernel before 3.2, and this one is 2.6.32"),
        (("--cuda", "11.2"), "not built for CUDA"),
        (("--tf", "2.9"), "holds TensorFlow 2.11.1, not 2.9"),
    ],
)
def test_a_named_image_that_breaks_the_request_is_not_installed(lab, sunbird, user, flags, message):
    (user.home / "old.json").write_text('{"kernel": "2.6.32"}')
    words = ("container", "--image", sunbird.sandbox, *flags)
    assert message in user(*words, env=on_path(lab, lab.apptainer), expect=1).err
    assert user("env", "--json").json["env"]["PATH"] == str(Path(sunbird.result["python"]).parent)


def test_a_missing_image_or_an_untrusted_registry_fails_with_the_next_step(lab):
    env = on_path(lab, lab.apptainer)
    failed = lab.user("container", "--image", f"{ADDRESS}/python:nope", env=env, expect=1)
    assert "MANIFEST_UNKNOWN" in failed.err
    assert "name the file with --image" in failed.err
    env["SSL_CERT_FILE"] = "/dev/null"
    failed = lab.user("container", "--image", f"{ADDRESS}/python:3.10", env=env, expect=1)
    assert "signed by unknown authority" in failed.err


def newest(lab, pattern):
    return max(lab.user.prefix.glob(pattern), key=lambda path: path.lstat().st_mtime)


def test_singularity_3_pulls_an_image_and_adds_a_wheel(lab):
    """The wheel's TensorFlow is a stand-in, which gets as far as the checks."""
    env = on_path(lab, lab.singularity)
    module = "__version__ = '2.14.1'\nclass test: is_built_with_cuda = bool"
    files = {"tensorflow/__init__.py": module, "numpy.py": "raise SystemExit('only a stand-in')"}
    wheel = images.write_wheel(work(lab, "my wheels"), "tensorflow", "2.14.1", files)
    words = ("container", "--image", f"{ADDRESS}/python:3.10")
    assert "cannot import TensorFlow" in lab.user(*words, env=env, expect=1).err
    failed = lab.user(*words, "--pip", wheel, "--pip", "greeting", env=env, expect=1)

    assert "only a stand-in" in failed.err
    records = json.loads(newest(lab, "envs/*/.tfsherpa-done.json").read_text())["records"]
    assert (records["image"]["digest"], records["build"]["tf"]) == (lab.python_digest, "2.14")


def test_where_extending_is_forbidden_the_definition_file_builds_elsewhere(lab):
    # Without an answer to buildcfg it is taken to be setuid, so a SIF is pulled and tried first.
    forbids = 'case "$*" in buildcfg | *--writable*) echo "FATAL: not allowed"; exit 255 ;; esac'
    stand_in = write_program(
        lab.folder / "strict/apptainer", f'{forbids}\nexec {lab.apptainer}/apptainer "$@"'
    )
    env = on_path(lab, f"{stand_in.parent}:{lab.apptainer}")
    wheel = images.write_wheel(work(lab, "more wheels"), "own", "1", {"own.py": ""})
    # A marker's text may be anything, and pip skips the package if it is not met.
    awkward = "absent; os_name == '$(exit 1) `exit 1` {{ x }} # \" %files'"
    words = ("container", "--image", f"{ADDRESS}/python@{lab.python_digest}")
    failed = lab.user(*words, "--pip", wheel, "--pip", awkward, env=env, expect=1)

    assert not list(lab.user.prefix.glob("tools/*/image.sif"))
    folder = Path(re.search(r"(\S+)/tensorflow.def does the same", failed.err)[1])
    assert "sudo apptainer build tensorflow.sif tensorflow.def" in failed.err
    assert f"python@{lab.python_digest}" in (folder / "tensorflow.def").read_text()
    build = "apptainer build --ignore-fakeroot-command --sandbox built tensorflow.def"
    script = f"{build} && apptainer exec built python -c 'import own'"
    built = run(
        lab.user.host.as_user("alice", ["sh", "-c", script], lab.user.env | env), cwd=folder
    )
    assert "Ignoring absent: markers" in built.out
    assert '$(exit 1) `exit 1` {{ x }} # " %files' in built.out
