"""Made-up secrets in every place that takes one, on servers that demand them, and every task."""

import os
import random

import pytest

from support.own_tools import tool
from support.private_index import (
    WAYS,
    PackageIndex,
    archive_of,
    files_holding,
    made_up,
    sources_of,
    wheel_of,
)
from support.running import Sherpa, run
from support.tiny_install import tiny_tensorflow
from tfsherpa.cli.program import TASKS

SEED = os.environ.get("TFSHERPA_TEST_SEED", "1")
PRIVATE = ("by_login", "by_uv", "by_pipfile", "by_poetry", "by_conda", "by_variable", "by_links")
PRIVATE += ("by_address", "by_archive", "by_git", "by_flag", "by_settings", "unbuilt")


class User:
    """Someone with a secret for each index, and files that name them in every way."""

    def __init__(self, folder):
        self.chance, self.servers, self.secrets, self.said = random.Random(SEED), [], [], []
        self.sherpa, self.own = Sherpa(folder / "machine"), folder / "own"
        self.command, settings = tiny_tensorflow(self.own)
        self.sherpa.env |= settings
        self.ways = iter(self.chance.sample(WAYS, len(WAYS)) * 9)
        self.public = self.server("public", way=None)
        for name in PRIVATE[:-2]:
            self.public.publish(f"{name.replace('_', '-')}==1")
        self.files = [self.write(name, text) for name, text in self._projects().items()]
        self.flag = self.server().put(*wheel_of("by-flag==1", "private"))
        self._set_up()

    def secret(self):
        self.secrets.append(made_up(self.chance))
        return self.secrets[-1]

    def server(self, origin="private", *, has=None, **how):
        way = how.pop("way") if "way" in how else next(self.ways)
        self.servers.append(
            server := PackageIndex(origin, way, self.secret() if way else "", **how)
        )
        if has:
            server.publish(f"{has}==1")
        return server

    def write(self, name, text):
        (path := self.own / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def _repository(self):
        server, work, git = self.server(way="password"), self.own / "git", tool("git")
        for name, text in sources_of("by-git==1", "private").items():
            self.write(f"git/{name}", text)
        me = ("-c", "user.name=me", "-c", "user.email=me@lab.invalid")
        for words in (["init"], ["add", "."], [*me, "commit", "-m."], ["update-server-info"]):
            run([git, "-C", work, *words])
        for path in filter(os.path.isfile, (work / ".git").rglob("*")):
            server.files[f"lab.git/{path.relative_to(work / '.git')}"] = path.read_bytes()
        (self.sherpa.folder / "bin/git").symlink_to(git)
        return server.address("lab.git")

    def _projects(self):
        main, variable = self.server(has="by-login", way="password"), self.server(has="by-variable")
        main.publish("unbuilt==1", make=archive_of)
        self.main, self.sherpa.env["LAB"] = main, variable.secret
        pipfile = self.server(has="by-pipfile", states_checksums=False)
        uv, poetry, conda = (
            self.server(has=f"by-{n}").address() for n in ("uv", "poetry", "conda")
        )
        self.write(
            "a/setup.py", "setup(name='by-folder', entry_points={'console_scripts': ['go=own:go']})"
        )
        self.write("a/own.py", "def go(): print('mine')")
        main.publish("plugin==1", "by-folder")
        self.public.publish("by-folder==1")
        return {
            "a/requirements.txt": f"""
                --extra-index-url {main.address()}
                --extra-index-url {variable.address(secret="${LAB}")}
                --find-links {self.server(has="by-links").address("links/")}
                by-login
                by-variable
                by-links
                unbuilt
                plugin
                -e .
                by-address @ {self.server().put(*wheel_of("by-address==1", "private"))}
                by-archive @ {self.server().put(*archive_of("by-archive==1", "private"))}
                by-git @ git+{self._repository()}
            """,
            "b/pyproject.toml": f"""
                [project]
                dependencies = ["by-uv"]
                [tool.uv]
                sources.by-uv.index = "u"
                index = [{{name = "u", url = "{uv}", explicit = true}}]
                [tool.poetry]
                dependencies.by-poetry.source = "p"
                source = [{{name = "p", url = "{poetry}", priority = "explicit"}}]
            """,
            "c/Pipfile": f"packages.by-pipfile.index = '{pipfile.address()}'",
            "d/environment.yml": f"dependencies: [pip: ['--extra-index-url {conda}', by-conda]]",
        }

    def _set_up(self):
        """Only a build would use the servers that are nowhere, and the proxy serves no host."""
        nowhere, extra = "127.0.0.1:9", self.server(has="by-settings").address()
        self.write("pip.conf", f"[global]\nextra-index-url = {extra} {self.public.address()}\n")
        self.write("tfsherpa/config.yaml", f"cache: http://me:{self.secret()}@{nowhere}/bazel\n")
        self.sherpa.env.pop("PIP_EXTRA_INDEX_URL", None)
        links = self.server(has="spare").address("links/")
        self.sherpa.env |= {
            "PIP_CONFIG_FILE": str(self.own / "pip.conf"),
            "XDG_CONFIG_HOME": str(self.own),
            "PIP_FIND_LINKS": f"{self.sherpa.env['PIP_FIND_LINKS']} {links}",
            "UV_INDEX": f"lab={self.server(has='by-add').address()}",
            "TFSHERPA_DEBIAN_MIRROR": f"http://{nowhere}/debian?key={self.secret()}",
            "ftp_proxy": f"me:{self.secret()}@{nowhere}",
        }

    @property
    def asking(self):
        return [
            *self.command,
            "--pip",
            self.flag,
            *(w for file in self.files for w in ("-r", file)),
        ]

    def __call__(self, *words, expect=0, env=None):
        done = self.sherpa(*words, expect=expect, env=env)
        self.said.append((words[0], done.out + done.err))
        return done

    def origins(self, *names):
        script = f"print(*(__import__(name).ORIGIN for name in {names}))"
        return set(self("run", "--", "python", "-c", script).out.split())

    def assert_nothing_leaked(self):
        assert [task for task, text in self.said if any(s in text for s in self.secrets)] == []
        assert files_holding(self.secrets, self.sherpa.folder) == []


@pytest.fixture(scope="module")
def user(tmp_path_factory):
    user = User(tmp_path_factory.mktemp("user"))
    user.installed = user(*user.asking, "--json").json
    yield user
    for server in user.servers:
        server.close()


def test_every_package_is_the_private_one(user):
    assert user.origins(*PRIVATE[:-2], "unbuilt") == {"private"}
    assert user("run", "--", "go").out == "mine\n"
    assert not list(user.sherpa.prefix.glob("envs/*/lib/*/site-packages/by_folder*"))
    user.assert_nothing_leaked()


def test_a_new_secret_finds_the_same_install(user):
    file, before = user.files[0], user.files[0].read_text()
    file.write_text(before.replace(user.main.secret, user.secret()))
    steps = user(*user.asking, "--dry-run", "--json").json["steps"]
    file.write_text(before)
    assert all(step["done"] for step in steps)


def test_add_and_repair_read_the_secrets_again_from_the_users_files(user):
    user("add", "by-add", "by-settings", "--json")
    folder = user.sherpa.prefix / "envs" / user.installed["name"]
    next(folder.glob("lib/*/site-packages/by_pipfile.py")).unlink()
    user("clean", "--yes")
    user("repair", "--json")
    assert user.origins("by_add", "by_settings", "by_pipfile") == {"private"}


def test_add_replaces_a_public_package_of_the_same_version(user):
    for name in ("tied", "named"):
        user.public.publish(f"{name}==1")
    user("add", "tied", "named")
    lines = f"packages.tied.index = '{user.server(has='tied').address()}'\n"
    lines += f"packages.named.file = '{user.server().put(*wheel_of('named==1', 'private'))}'"
    user("add", "-r", user.write("e/Pipfile", lines))
    assert user.origins("tied", "named") == {"private"}


def test_a_receipt_is_repeated_with_netrc_or_refused(user):
    user("export", "--to", receipt := user.sherpa.folder / "paper.json")
    file, env = user.files[0], {"TFSHERPA_SECRETS": user.flag}
    before, again = file.read_text(), ("install", "--receipt", receipt, "--name", "again")
    file.write_text(before.replace(f"me:{user.main.secret}@", ""))
    try:
        refused = user(*again, expect=None, env=env)
        assert refused.status
        assert "machine 127.0.0.1 login" in refused.err
        netrc = user.write("netrc", f"machine 127.0.0.1 login me password {user.main.secret}")
        user(*again, env=env | {"NETRC": str(netrc)})
    finally:
        file.write_text(before)
    assert user.origins(*PRIVATE) == {"private"}


def test_no_task_shows_or_stores_a_secret(user):
    out, wrong = (
        user.sherpa.folder / "out",
        f"http://me:{user.secret()}@127.0.0.1:9/t/{user.secret()}/x",
    )
    out.mkdir()
    project, build = user.asking[1:], ("--tf", "2.14-lite", "--glibc", "2.12", "--cache", wrong)
    build += (f"--bazel-flag=--remote_header=Authorization=Bearer {user.secret()}",)
    in_job = ("--scheduler", "slurm", "--dry-run")
    commands = [
        ("plan", *project),
        (*user.asking, "--dry-run"),
        ("container", "--dry-run", *project[3:], "--site", "habanero"),
        ("container", "--image", f"docker://me:{user.secret()}@127.0.0.1:9/tf"),
        ("container", "--image", f"me:{user.secret()}@127.0.0.1:9/tf"),
        ("build-tf", "--dry-run", *build, *project[3:], "--debian-mirror", wrong),
        ("build-tf", "--submit", *in_job, *build[:4], "--pip", user.flag),
        ("bootstrap", "--dry-run", "--debian-mirror", wrong),
        ("bundle", "--dry-run", "--to", out / "bundle", *project),
        ("add", f"absent @ {wrong}/absent-1-py3-none-any.whl"),
        ("add", f"not a requirement {wrong}"),
        ("export", "--to", out / "requirements.txt", "--yes"),
        ("submit", *in_job),
        *((task, *in_job) for task in ("session", "jupyter")),
        ("tensorboard", *in_job, "--logdir", out),
        ("use", "again"),
        ("remove", "again", "--dry-run"),
    ]
    named = {words[0] for words in (*commands, ["run"], ["repair"], ["clean"])}
    for words in (*commands, *((task.name,) for task in TASKS if task.name not in named)):
        rest = ("--", "true") if words[0] == "submit" else ()
        user(*words, *["--json"] * user.chance.randint(0, 1), *rest, expect=None)
    user("status", "--json")
    user.assert_nothing_leaked()
