"""Sets pip and uv up for a search: with the user's own settings, or else through the gateway."""

import os
from collections.abc import Mapping

from tfsherpa.indexes.gateway import HOST, index_address, is_running
from tfsherpa.indexes.lookup import is_plain
from tfsherpa.indexes.settings import (
    PLACES,
    certificates,
    pip_configuration,
    pip_is_offline,
    pip_links,
)
from tfsherpa.project.indexes import Search

_PROXIES = ("HTTP_PROXY", "HTTPS_PROXY", "http_proxy", "https_proxy")
# uv reads no pip.conf. A setting of pip → the variable that tells uv the same.
_FOR_UV = {
    "trusted-host": "UV_INSECURE_HOST",
    "keyring-provider": "UV_KEYRING_PROVIDER",
    "client-cert": "SSL_CLIENT_CERT",
}
_UV_PLACES = {"index-url": "UV_INDEX_URL", "extra-index-url": "UV_EXTRA_INDEX_URL"}
# They would send a build's tools to other folders than ours.
_ELSEWHERE = ("prefix", "root", "target")


def past_proxies(env: Mapping[str, str]) -> dict[str, str]:
    """Returns the variables that keep requests to the gateway on this machine."""
    listed = env.get("no_proxy") or env.get("NO_PROXY")
    hosts = listed if listed == "*" else ",".join(filter(None, (listed, HOST)))
    return dict.fromkeys(("no_proxy", "NO_PROXY"), hosts)


def _pips_proxy() -> dict[str, str]:
    proxy = pip_configuration().get("proxy")
    return dict.fromkeys(_PROXIES, proxy) if proxy else {}


def pip_environment(env: Mapping[str, str], search: Search) -> dict[str, str]:
    """Returns `env` for a pip."""
    pip = pip_configuration()
    if is_plain(search) and not (is_running() or pip.keys() & _ELSEWHERE):
        return dict(env)
    # pip's files cannot be overruled one setting at a time, and its own proxy has no exceptions.
    dropped = {*_ELSEWHERE, "proxy", "config-file", *(() if is_plain(search) else PLACES)}
    variables = {key: f"PIP_{key.upper().replace('-', '_')}" for key in (*pip, *dropped)}
    env = {variables[key]: value for key, value in pip.items()} | dict(env) | _pips_proxy()
    env = {k: v for k, v in env.items() if k not in map(variables.get, dropped)}
    env["PIP_CONFIG_FILE"] = os.devnull
    if not is_plain(search):
        env["PIP_INDEX_URL"] = index_address(search)
    return env | (past_proxies(env) if is_running() else {})


def uv_environment(search: Search | None) -> dict[str, str]:
    """Returns the user's environment, with pip's settings as uv takes them.

    With no `search`, uv is to ask no index.
    """
    pip, elsewhere = (
        pip_configuration(),
        ("PYTHONPATH", "PYTHONHOME", "VIRTUAL_ENV", "CONDA_PREFIX"),
    )
    # uv's other variables would change what is installed.
    env = {k: v for k, v in os.environ.items() if not (k.startswith("UV_") or k in elsewhere)}
    settings = _FOR_UV | (_UV_PLACES if search and is_plain(search) else {})
    for setting, variable in settings.items():
        if value := " ".join(pip.get(setting, "").split()):
            env[variable] = value
    if trusted := certificates():
        env.pop("SSL_CERT_FILE", None)
        env["SSL_CERT_DIR" if os.path.isdir(trusted) else "SSL_CERT_FILE"] = trusted
    if seconds := pip.get("timeout") or pip.get("default-timeout"):
        env["UV_HTTP_TIMEOUT"] = seconds.partition(".")[0]
    env |= _pips_proxy() | {k: v for k, v in os.environ.items() if k.startswith("UV_HTTP_")}
    if search and not is_plain(search):
        env["UV_DEFAULT_INDEX"] = index_address(search)
    env |= past_proxies(env) if is_running() else {}
    return env | {"UV_SYSTEM_CERTS": "1", "UV_PYTHON_DOWNLOADS": "never", "NO_COLOR": "1"}


def uv_index_flags(search: Search) -> list[str]:
    """Returns the flags that make uv look where pip would, and among all those places at once."""
    flags = ["--index-strategy=unsafe-best-match"]
    if not is_plain(search):
        return flags
    # A folder of wheels does not say when a file was published.
    flags += [] if search.dated else [f"--find-links={link.address}" for link in pip_links()]
    return [*flags, "--no-index"] if pip_is_offline() else flags
