"""Starts Jupyter or TensorBoard in a job, behind a secret. Runs on Python 2.7 and 3.

    serve.py jupyter | tensorboard LOGDIR

It lies in the job's private folder, and writes ready.json there once only its owner gets in. The
secret is never on a command line, where other users of the node would see it.
"""

import binascii
import json
import os
import socket
import sys
import tempfile
import threading
import time

MYPY = False
if MYPY:
    from typing import Any

FOLDER = os.path.dirname(os.path.abspath(__file__))
SECRET = "s" + binascii.hexlify(os.urandom(24)).decode()


def answer_to(port, path):
    # type: (int, str) -> str
    try:
        connection = socket.create_connection(("127.0.0.1", port), 30)
        connection.sendall(("GET %s HTTP/1.0\r\nHost: localhost\r\n\r\n" % path).encode())
        return connection.makefile("rb").read().decode("latin-1")
    except EnvironmentError:
        return ""


def announce(port, page, asking, closed):
    # type: (int, str, str, Any) -> None
    while answer_to(port, asking).split()[1:2] != ["200"]:
        time.sleep(0.3)
    for path in closed:
        answer = answer_to(port, path)
        if answer.split()[1:2] == ["200"] or SECRET in answer:
            sys.stderr.write("error: %s is open to other users, so the server ends.\n" % path)
            os._exit(1)
    with open(FOLDER + "/ready.new", "w") as file:
        json.dump({"node": socket.gethostname(), "port": port, "page": page}, file)
    os.rename(FOLDER + "/ready.new", FOLDER + "/ready.json")


def release_of(version):
    # type: (str) -> Any
    return tuple(map(int, version.split(".")[:2]))


def jupyter(port):
    # type: (int) -> Any
    import jupyterlab
    from jupyterlab.labapp import main

    release = release_of(jupyterlab.__version__)
    server = "ServerApp" if release >= (3, 0) else "NotebookApp"
    owner = "IdentityProvider" if release >= (4, 0) else server
    # A kernel's TCP ports would show its output to anybody on the node.
    flags = ["--no-browser", "--ip=0.0.0.0", "--KernelManager.transport=ipc"]
    flags += ["--port=%d" % port, "--%s.port_retries=0" % server, "--%s.token=%s" % (owner, SECRET)]
    os.environ.update(JUPYTER_RUNTIME_DIR=tempfile.mkdtemp(dir="/tmp"), JUPYTER_PREFER_ENV_PATH="1")
    query = "?token=" + SECRET
    return main, flags, ("/lab" + query, "/api/kernels" + query, ["/api/kernels", "/api/contents"])


def tensorboard(port, logdir):
    # type: (int, str) -> Any
    # It would leave its flags in a folder of TMPDIR that it opens to everybody.
    os.environ["TMPDIR"] = tempfile.tempdir = tempfile.mkdtemp()
    from tensorboard import main, version

    flags = ["--logdir=" + logdir, "--host=0.0.0.0", "--port=%d" % port]
    # The fast loader serves the same data on a port of its own, to anybody on the node.
    flags += ["--load_fast=false"] if release_of(version.VERSION) >= (2, 5) else []
    page = "/%s/" % SECRET
    start = getattr(main, "run_main", None) or main.main
    return (
        start,
        flags + ["--path_prefix=" + page[:-1]],
        (page, page + "data/runs", ["/", "/data/runs"]),
    )


def serve():
    # type: () -> None
    finder = socket.socket()
    finder.bind(("", 0))
    port = finder.getsockname()[1]
    kind = sys.argv[1]
    start, flags, pages = jupyter(port) if kind == "jupyter" else tensorboard(port, sys.argv[2])
    finder.close()
    watcher = threading.Thread(target=announce, args=(port,) + pages)
    watcher.daemon = True
    watcher.start()
    sys.argv = [kind] + flags
    start()


if __name__ == "__main__":
    serve()
