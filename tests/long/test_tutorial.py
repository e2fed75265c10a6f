"""The tutorial's commands, as an ordinary user of a real Slurm."""

import re
import shlex

from support.cluster.cluster_users import User
from support.cluster.slurm import slurm
from support.running import ROOT


def test_the_tutorial_ends_with_a_trained_model(tmp_path, programs):
    text = (ROOT / "docs/tutorial.md").read_text()
    with slurm(tmp_path, gpus=False) as host:
        user = User(host, "alice", programs)
        (user.home / "train.py").write_text(re.search(r"(?s)```python\n(.*?)```", text)[1])
        for words in map(shlex.split, re.findall(r"(?m)^\./invoke (.*)", text)):
            # The cluster reaches nothing but itself.
            done = (user.with_network if words[0] in ("install", "add") else user)(*words)
            print(f"$ {shlex.join(words)}\n{done.err}{done.out}")
        code = "import keras; model = keras.saving.load_model('line.keras');"
        code += "print(round(model.get_weights()[0].item()))"
        assert user("run", "--", "python", "-c", code).out == "3\n"
