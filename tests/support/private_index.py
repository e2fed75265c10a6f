"""Package indexes on loopback that demand their secret, and a search for that secret."""

import base64
import hashlib
import io
import os
import string
import tarfile
import zipfile
from urllib.parse import quote

from support.web import Web

WAYS = ("password", "user name", "query", "path", "anaconda")


def made_up(chance):
    """As the services make them."""
    kinds = (string.ascii_uppercase, string.digits, string.ascii_lowercase)
    return "".join(chance.choice(kind) for _ in range(6) for kind in chance.sample(kinds, 3))


def wheel_of(pin, origin, *requires):
    """Returns the name and the bytes of a wheel whose one module says where it is from."""
    name, version = pin.replace("-", "_").split("==")
    about, content = f"{name}-{version}.dist-info", io.BytesIO()
    fields = ["Metadata-Version: 2.1", f"Name: {name}", f"Version: {version}"]
    files = {
        f"{name}.py": f"ORIGIN = {origin!r}\n",
        f"{about}/METADATA": "\n".join([*fields, *(f"Requires-Dist: {r}" for r in requires), ""]),
        f"{about}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py2.py3-none-any\n",
    }
    files[f"{about}/RECORD"] = "".join(f"{file},,\n" for file in [*files, f"{about}/RECORD"])
    with zipfile.ZipFile(content, "w") as wheel:
        for file, text in files.items():
            wheel.writestr(zipfile.ZipInfo(file, (2020, 1, 1, 0, 0, 0)), text)
    return f"{name}-{version}-py2.py3-none-any.whl", content.getvalue()


def sources_of(pin, origin):
    name, version = pin.replace("-", "_").split("==")
    call = f"setup(name={name!r}, version={version!r}, py_modules=[{name!r}])"
    return {
        "setup.py": f"from setuptools import setup\n{call}\n",
        f"{name}.py": f"ORIGIN = {origin!r}\n",
    }


def archive_of(pin, origin):
    stem, content = pin.replace("-", "_").replace("==", "-"), io.BytesIO()
    with tarfile.open(fileobj=content, mode="w:gz") as archive:
        for file, text in sources_of(pin, origin).items():
            (member := tarfile.TarInfo(f"{stem}/{file}")).size = len(text)
            archive.addfile(member, io.BytesIO(text.encode()))
    return f"{stem}.tar.gz", content.getvalue()


class PackageIndex(Web):
    """With a `way`, it answers 401 or 404 unless the secret is given in that way."""

    def __init__(self, origin, way=None, secret="", *, states_checksums=True):
        super().__init__()
        self.origin, self.way, self.secret, self.states_checksums = (
            origin,
            way,
            secret,
            states_checksums,
        )
        self.folder = {"path": f"{secret}/lab/", "anaconda": f"t/{secret}/lab/"}.get(way, "")
        self.login = {"password": f"me:{secret}", "user name": secret}.get(way)
        self.admits = self._admits

    def _admits(self, request):
        if self.login:
            expected = base64.b64encode(self.login.encode() + b":" * (":" not in self.login))
            return request.headers.get("Authorization") == f"Basic {expected.decode()}"
        return self.way != "query" or f"token={self.secret}" in request.path

    def address(self, path="simple", secret=None):
        url = self.url.replace("//", f"//{self.login}@") if self.login else self.url
        url = f"{url}/{self.folder}{path}{f'?token={self.secret}' * (self.way == 'query')}"
        return url.replace(self.secret, secret) if secret else url

    def put(self, name, content):
        """Returns the address of a file that no page lists."""
        self.files[f"{self.folder}files/{name}"] = content
        return self.address(f"files/{name}")

    def publish(self, pin, *requires, make=wheel_of):
        name, content = make(pin, self.origin, *requires)
        self.put(name, content)
        checksum = f"#sha256={hashlib.sha256(content).hexdigest()}" * self.states_checksums
        link = f'<a href="/{self.folder}files/{name}{checksum}">{name}</a>'.encode()
        for page in (f"simple/{pin.partition('==')[0]}/", "links/"):
            self.files[self.folder + page] = self.files.get(self.folder + page, b"") + link


def files_holding(secrets, *folders):
    """Returns the files with a secret in them or in their name: plain, escaped or as a header."""
    logins = [login for s in secrets for login in (f"me:{s}", f"{s}:")]
    forms = {
        *secrets,
        *map(quote, secrets),
        *(base64.b64encode(s.encode()).decode()[:-4] for s in logins),
    }
    found = []
    for parent, _, names in (step for folder in folders for step in os.walk(folder)):
        for path in (f"{parent}/{name}" for name in names):
            if os.path.isfile(path) and not os.path.islink(path):
                with open(path, "rb") as file:
                    content = os.fsencode(path) + file.read()
                found += [path] if any(form.encode() in content for form in forms) else []
    return found
