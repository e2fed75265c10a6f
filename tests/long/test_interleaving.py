"""Tasks, kills and the user's own work in seeded disorder. Nothing that the user wrote is lost."""

import os
import random
from pathlib import Path

from support.running import run
from support.tiny_install import killed_at, tiny_tensorflow, write_wheel

ROUNDS = int(os.environ.get("TFSHERPA_TEST_ROUNDS", "200"))
SEED = int(os.environ.get("TFSHERPA_TEST_SEED", "1"))
NAMES = ("one", "two")
IMPORTS = "import moving, tensorflow; assert moving.WHOLE"


class Story:
    """Each thing that the user writes is a mark of its own, which is looked for afterwards."""

    def __init__(self, sherpa):
        self.sherpa, self.chance, self.marks = sherpa, random.Random(SEED), {}
        self.command, settings = tiny_tensorflow(sherpa.folder)
        sherpa.env |= settings
        for version in (1, 2, 3):
            files = {f"moving/v{version}/{n}.py": "" for n in "abcd"}
            files["moving/__init__.py"] = f"from moving.v{version} import a, b, c, d; WHOLE = 1"
            write_wheel(sherpa.folder / "wheels", f"tiny_moving=={version}", files)
        self.folders = {name: self.install(name) for name in NAMES}

    def install(self, name):
        made = self.sherpa(*self.command, "--pip", "tiny-moving", "--name", name, "--json").json
        return Path(made["receipt"]).parent

    def writing(self, name):
        """Returns a shell command that writes a new file, or edits one of a package."""
        folder, mark = self.folders[name], f"mark-{len(self.marks)}-"
        (packages,) = folder.glob("lib/*/site-packages")
        own = [folder / f"{mark}.csv", packages / f"moving/{mark}.txt", folder / f"bin/{mark}"]
        edited = [packages / "moving/__init__.py", packages / "tensorflow/part_1.py"]
        self.marks[mark] = name
        return f"printf '\\n# {mark}\\n' >>{self.chance.choice([*own, *edited])}"

    def task(self, name):
        adding = ("add", f"tiny-moving=={self.chance.randint(1, 3)}", "--install", name)
        repairing = ("repair", "--install", name)
        others = [("remove", name), repairing, (*repairing, "--yes"), ("clean",)]
        return self.chance.choice([adding, adding, adding, *others])

    def play(self):
        name, kind = (
            self.chance.choice(NAMES),
            self.chance.choice(["write", "task", "meanwhile", "kill", "kill", "tidy"]),
        )
        words, folder = self.task(name), self.folders[name]
        print(kind, name, words)
        if kind == "write":
            assert os.system(self.writing(name)) == 0
        elif kind == "meanwhile":
            adding = ("add", f"tiny-moving=={self.chance.randint(1, 3)}", "--install", name)
            self.sherpa(*adding, env={"DURING_THE_CHECK": self.writing(name)}, expect=None)
        elif kind == "kill":
            within = self.chance.choice([str(folder), "/envs/", "/changes/"])
            killed_at(self.sherpa, self.chance.randint(1, 16), *words, within=within)
            if (folder / "receipt.json").exists() and self.chance.random() < 0.5:
                os.system(self.writing_on_top(name))
        elif kind == "tidy":
            self.take_own_files_out(folder)
            self.sherpa("remove", name)
        else:
            self.sherpa(*words, expect=None if words[0] == "remove" else 0)
        self.sherpa(self.chance.choice(["clean", "status"]))
        if words[0] == "remove" or kind == "tidy":
            assert self.install(name) == folder

    def writing_on_top(self, name):
        """Before any command has finished the killed one's work."""
        mark = f"mark-{len(self.marks)}-"
        self.marks[mark] = name
        (packages,) = self.folders[name].glob("lib/*/site-packages")
        return (
            f"mkdir -p {packages}/moving; printf '\\n# {mark}\\n' >>{packages}/moving/__init__.py"
        )

    def take_own_files_out(self, folder):
        (kept := self.sherpa.prefix / "saved-edits" / folder.name).mkdir(
            parents=True, exist_ok=True
        )
        for path in list(folder.rglob("mark-*")):
            path.rename(kept / path.name)

    def text_of(self, name):
        places = (self.folders[name], self.sherpa.prefix / "saved-edits" / self.folders[name].name)
        patterns = ("mark-*", "moving/__init__.py", "part_1.py")
        files = (path for place in places for pattern in patterns for path in place.rglob(pattern))
        return "".join(path.read_text() for path in files)

    def check(self):
        for name in NAMES:
            text = self.text_of(name)
            assert {m for m in self.marks if m in text} == {
                m for m, n in self.marks.items() if n == name
            }
            run([self.folders[name] / "bin/python", "-c", IMPORTS])


def test_no_file_and_no_edit_is_lost_or_leaves_its_install(sherpa):
    story = Story(sherpa)
    for _ in range(ROUNDS):
        story.play()
        story.check()
    assert len(story.marks) > ROUNDS / 5
