"""Digests of strings and of files."""

import hashlib
from collections.abc import Callable

from reference_impl.functions.declaration import Function, Param, function
from reference_impl.functions.encodings.binary import to_base64
from reference_impl.functions.environment import Environment
from reference_impl.functions.files import read_bytes
from reference_impl.values.types import STRING


def _digest_functions(name: str, algorithm: str, spell: Callable[[bytes], str]) -> tuple[Function, Function]:
    """The function of a string, and its twin of a file."""

    def of_string(text: str) -> str:
        return spell(hashlib.new(algorithm, text.encode()).digest())

    def of_file(path: str, *, environment: Environment) -> str:
        return spell(hashlib.new(algorithm, read_bytes(path, environment)).digest())

    return (
        function(Param("str", STRING), returns=STRING)(of_string)._replace(name=name),
        function(Param("path", STRING), returns=STRING, reads_files=True)(of_file)._replace(
            name=f"file{name}"
        ),
    )


md5, filemd5 = _digest_functions("md5", "md5", bytes.hex)
sha1, filesha1 = _digest_functions("sha1", "sha1", bytes.hex)
sha256, filesha256 = _digest_functions("sha256", "sha256", bytes.hex)
sha512, filesha512 = _digest_functions("sha512", "sha512", bytes.hex)
base64sha256, filebase64sha256 = _digest_functions("base64sha256", "sha256", to_base64)
base64sha512, filebase64sha512 = _digest_functions("base64sha512", "sha512", to_base64)
