"""The local provider, as of 2.5.3. Its files live in the environment's tree, never on the host."""

import base64
import hashlib
import posixpath
import re
from collections.abc import Iterator
from typing import ClassVar

from reference_impl import limits
from reference_impl.functions.declaration import ArgumentError, Param, function
from reference_impl.functions.environment import Environment
from reference_impl.providers.base import (
    ApplyRequest,
    Attributes,
    DataSource,
    Problem,
    Provider,
    ProviderError,
    RemoteObject,
    ResourceType,
    by_mode_and_name,
    identical,
)
from reference_impl.schemas.model import Attribute, Block
from reference_impl.values.types import BOOL, STRING
from reference_impl.values.value import Value, string

_PERMISSIONS = ("file_permission", "directory_permission")
_PERMISSION = re.compile(r"[0+]?[0-7]{3}|\+[0-7]{2}|-0{2,3}")


def _base64(content: bytes) -> Value:
    return string(base64.b64encode(content).decode())


def _checksums(content: bytes) -> dict[str, Value]:
    limits.spend_on_text(len(content))
    digests = {name: hashlib.new(name, content).digest() for name in ("md5", "sha1", "sha256", "sha512")}
    return {
        "id": string(digests["sha1"].hex()),
        **{f"content_{name}": string(digest.hex()) for name, digest in digests.items()},
        **{f"content_base64{name}": _base64(digests[name]) for name in ("sha256", "sha512")},
    }


_FILE = {"filename": Attribute(required=True)} | dict.fromkeys(_checksums(b""), Attribute(computed=True))
_WRITTEN_FILE = {
    **_FILE,
    **dict.fromkeys(_PERMISSIONS, Attribute(optional=True, computed=True)),
    "source": Attribute(optional=True),
}


class LocalFile(ResourceType):
    name = "local_file"
    schema = Block(
        {
            **_WRITTEN_FILE,
            "content": Attribute(optional=True),
            "content_base64": Attribute(optional=True),
            "sensitive_content": Attribute(optional=True, sensitive=True, deprecated=True),
        }
    )
    origins: ClassVar[tuple[str, ...]] = ("sensitive_content", "content_base64", "source", "content")
    default_permission = "0777"
    failure = "Create local file error"

    def validate(self, config: Attributes) -> Iterator[Problem]:
        yield from super().validate(config)
        given = [config[name] for name in self.origins if not config[name].is_null]
        if len(given) != 1 and all(value.is_known for value in given):
            detail = f"Exactly one of {', '.join(self.origins)} must be set."
            yield from (Problem("Invalid Attribute Combination", detail, name) for name in self.origins)
        for name in _PERMISSIONS:
            mode = config[name]
            if mode.is_known and not mode.is_null and not _PERMISSION.fullmatch(mode.text):
                detail = f'"{name}" must be three or four octal digits, and at most 0777.'
                yield Problem("Invalid File Permission String Value", detail, name)

    def plan(self, prior: RemoteObject | None, config: Attributes) -> Attributes:
        defaults = {name: string(self.default_permission) for name in _PERMISSIONS if config[name].is_null}
        return self.left_to_compute(config) | defaults if prior is None else defaults

    def forcing_replacement(self, prior: Attributes, planned: Attributes) -> list[str]:
        changed = (name for name in self.schema.attributes if not identical(prior[name], planned[name]))
        return [name for name in changed if not self.schema.attributes[name].is_read_only]

    def apply(self, request: ApplyRequest) -> RemoteObject:
        planned, environment = request.planned, request.environment
        content = self._content(planned, environment)
        path = environment.tree_path(planned["filename"].text)
        _refuse_to_guess(path, planned, environment)
        if _is_folder(path, environment) or _is_under_a_file(path, environment):
            raise ProviderError(self.failure, "The filename is a folder, or leads through a file.")
        if _climbs_from_nowhere(planned["filename"].text, environment, made=posixpath.dirname(path)):
            raise ProviderError(self.failure, "The filename leads through a folder that does not exist.")
        environment.files[path] = content
        return RemoteObject(_checksums(content))

    def _content(self, planned: Attributes, environment: Environment) -> bytes:
        origin = next(name for name in self.origins if not planned[name].is_null)
        text = planned[origin].text
        if origin == "content_base64":
            try:
                return base64.b64decode(re.sub("[\r\n]", "", text), validate=True)
            except ValueError:
                raise ProviderError(self.failure, '"content_base64" is not valid Base64.') from None
        content = _read(text, environment) if origin == "source" else text.encode()
        if content is None:
            raise ProviderError(self.failure, '"source" does not name a file.')
        return content

    def delete(self, prior: Attributes, environment: Environment) -> None:
        environment.files.pop(environment.tree_path(prior["filename"].text), None)

    def still_exists(self, prior: Attributes, environment: Environment) -> bool:
        """A file with other content is taken for someone else's."""
        content = _read(prior["filename"].text, environment)
        return content is not None and hashlib.sha1(content).hexdigest() == prior["id"].text


class LocalSensitiveFile(LocalFile):
    name = "local_sensitive_file"
    schema = Block(
        {
            **_WRITTEN_FILE,
            "content": Attribute(optional=True, sensitive=True),
            "content_base64": Attribute(optional=True, sensitive=True),
        }
    )
    origins = ("content_base64", "source", "content")
    default_permission = "0700"
    failure = "Create local sensitive file error"


class FileSource(DataSource):
    name = "local_file"
    schema = Block(
        {
            **_FILE,
            "content": Attribute(computed=True),
            "content_base64": Attribute(computed=True),
        }
    )

    def read(self, config: Attributes, environment: Environment) -> Attributes:
        content = _read(config["filename"].text, environment)
        if content is None:
            raise ProviderError("Read local file data source error", '"filename" does not name a file.')
        # Each bad byte becomes one replacement character, where Python's "replace" would merge some.
        text = re.sub("[\udc80-\udcff]", "\ufffd", content.decode(errors="surrogateescape"))
        return _checksums(content) | {"content": string(text), "content_base64": _base64(content)}


class SensitiveFileSource(FileSource):
    name = "local_sensitive_file"
    schema = Block(
        {
            **_FILE,
            "content": Attribute(computed=True, sensitive=True),
            "content_base64": Attribute(computed=True, sensitive=True),
        }
    )


@function(Param("path", STRING), returns=BOOL, reads_files=True)
def direxists(path: str, *, environment: Environment) -> bool:
    if environment.read(path) is not None:
        raise ArgumentError(0, "it names a file, not a folder")
    return environment.absolute(path) in environment.folders()


def _read(filename: str, environment: Environment) -> bytes | None:
    return None if _climbs_from_nowhere(filename, environment) else environment.read(filename)


def _climbs_from_nowhere(filename: str, environment: Environment, made: str = ".") -> bool:
    """Unlike Terraform's functions, the provider leaves `..` to the system, which needs a folder there."""
    for climb in re.finditer(r"/\.\.(?=/|$)", filename):
        limits.spend(len(environment.files))
        limits.spend_on_text(climb.start())
        folder = environment.tree_path(filename[: climb.start() + 1])
        if not _is_folder(folder, environment) and not f"{made}/".startswith(f"{folder}/"):
            return True
    return False


def _is_folder(path: str, environment: Environment) -> bool:
    prefix = f"{path}/"
    return posixpath.basename(path) in (".", "..") or any(
        name.startswith(prefix) for name in environment.files
    )


def _is_under_a_file(path: str, environment: Environment) -> bool:
    while path := posixpath.dirname(path):
        if path in environment.files:
            return True
    return False


def _refuse_to_guess(path: str, planned: Attributes, environment: Environment) -> None:
    """The tree has no owners or modes, so it cannot say what the host would allow."""
    file_mode, folder_mode = (int(planned[name].text, 8) for name in _PERMISSIONS)
    if not environment.is_in_tree(path) or not file_mode & 0o400 or ("/" in path and folder_mode < 0o700):
        raise limits.Unsupported(
            "Writing a file outside the given folders, or one that its owner cannot read, is not modelled."
        )


PROVIDER = Provider(
    by_mode_and_name(LocalFile(), LocalSensitiveFile(), FileSource(), SensitiveFileSource()),
    {"direxists": direxists},
)
