"""The gateway adds the user's secrets to requests, so nobody else on the node may use it."""

from support.private_index import PackageIndex
from support.running import run
from tfsherpa.base.secrets import conceal
from tfsherpa.indexes.gateway import reachable

# Java opens an IPv6 socket even for this address.
FETCH = """
import socket, sys
family, host = {"4": (socket.AF_INET, ""), "6": (socket.AF_INET6, "::ffff:")}[sys.argv[2]]
_, _, server, path = sys.argv[1].split("/", 3)
with socket.socket(family) as link:
    link.connect((host + "127.0.0.1", int(server.partition(":")[2])))
    try:
        link.sendall(f"GET /{path} HTTP/1.0\\r\\n\\r\\n".encode())
        print(link.makefile().read())
    except ConnectionError:
        pass
"""


def test_another_user_gets_no_answer():
    server = PackageIndex("private", "password", "Qx7Lm2Zr9Tb4Wk8d")
    url = reachable(conceal(server.put("data.zip", b"private data")))
    nobody = ("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups")
    try:
        for family in "46":
            fetch = ("/usr/bin/python3", "-c", FETCH, url, family)
            assert "private data" in run(fetch).out
            assert not run([*nobody, *fetch], cwd="/").out.strip()
        assert len(server.requests) == 2
    finally:
        server.close()
