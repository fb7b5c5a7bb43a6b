"""Module source addresses, each in the one spelling by which `init` records and recognises it."""

import posixpath
import re
from typing import Literal, NamedTuple
from urllib.parse import parse_qsl, urlencode

from reference_impl.functions.environment import cleaned

_LOCAL = ("./", "../", ".\\", "..\\")
_PUBLIC_REGISTRIES = ("registry.terraform.io", "registry.opentofu.org")
_NAME = r"[0-9A-Za-z](?:[-_0-9A-Za-z]{0,62}[0-9A-Za-z])?"
_REGISTRY = re.compile(
    rf"(?:(?P<host>[^/:@?.]+(?:\.[^/:@?.]+)+(?::[0-9]+)?)/)?(?P<package>{_NAME}/{_NAME}/[0-9a-z]{{1,64}})"
)
_GIT_HOSTS = ("github.com", "bitbucket.org")
_FORCED_METHOD = re.compile(r"[0-9A-Za-z]+::(?=.)")
_URL = re.compile(r"[A-Za-z][-+.0-9A-Za-z]*:")
_SSH_SHORTHAND = re.compile(r"git@(?P<host>[^:]+):/?(?P<path>.+)")
_BUCKET_HOST = re.compile(r"(?:(?P<bucket>[^./]+)\.)?(?P<service>s3[^/]*\.amazonaws\.com)/(?P<key>.*)")


class BadSource(Exception):
    """The message says why the text is no source address."""


class SourceAddress(NamedTuple):
    kind: Literal["local", "registry", "remote"]
    text: str


def parse_source(text: str) -> SourceAddress:
    """Raises BadSource."""
    if text.startswith(_LOCAL):
        path = cleaned(text.replace("\\", "/"))
        return SourceAddress("local", path if path.startswith("../") else f"./{path}")
    location, asks, query = text.partition("?")
    package, folder = _split_folder(location)
    if folder.startswith("../"):
        raise BadSource(f'The folder "{folder}" lies outside its package.')
    found = None if asks else _REGISTRY.fullmatch(package)
    if found and (host := _host(found["host"])) not in _GIT_HOSTS:
        return SourceAddress("registry", _joined(f"{host}/{found['package']}", folder))
    forced = _FORCED_METHOD.match(package)
    method, rest = (forced[0], package[forced.end() :]) if forced else ("", package)
    implied_method, url, inner_folder = _expanded(rest)
    if _SSH_SHORTHAND.fullmatch(rest):
        query = urlencode(sorted(parse_qsl(query, keep_blank_values=True), key=lambda pair: pair[0]))
    folder = posixpath.join(inner_folder, folder).rstrip("/")
    return SourceAddress("remote", _joined((method or implied_method) + url, folder) + asks + query)


def _split_folder(location: str) -> tuple[str, str]:
    """`PACKAGE//FOLDER`, where the slashes of a URL's scheme do not count."""
    scheme, slashes, rest = location.rpartition("://")
    package, _, folder = rest.partition("//")
    return scheme + slashes + package, folder and cleaned(folder)


def _joined(package: str, folder: str) -> str:
    return f"{package}//{folder}" if folder else package


def _host(written: str | None) -> str:
    """Either product's public registry is the default one, so a folder that either has prepared will do."""
    host = (written or _PUBLIC_REGISTRIES[0]).lower().removesuffix(":443")
    return _PUBLIC_REGISTRIES[0] if host in _PUBLIC_REGISTRIES else host


def _expanded(package: str) -> tuple[str, str, str]:
    """The method, URL and folder that a shorthand stands for."""
    host, *path = package.split("/")
    if _URL.match(package):
        return "", package, ""
    if host in _GIT_HOSTS and len(path) >= 2:
        repository = f"{path[0]}/{path[1].removesuffix('.git')}.git"
        return "git::", f"https://{host}/{repository}", "/".join(path[2:])
    if found := _SSH_SHORTHAND.fullmatch(package):
        return "git::", f"ssh://git@{found['host']}/{found['path']}", ""
    if found := _BUCKET_HOST.fullmatch(package):
        return "s3::", "https://" + "/".join(filter(None, found.group("service", "bucket", "key"))), ""
    if host.endswith(".googleapis.com") and path:
        return "gcs::", f"https://{package}", ""
    if package.startswith("/"):
        return "", f"file://{package}", ""
    raise BadSource(f'"{package}" is no registry address or URL. For a folder, write "./{package}".')
