"""Functions that read the in-memory file tree."""

import base64
import posixpath

from reference_impl import limits
from reference_impl.functions import globbing
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.functions.environment import Environment, cleaned
from reference_impl.functions.paths import with_home_expanded
from reference_impl.values.sets import set_of
from reference_impl.values.types import BOOL, STRING, SetOf
from reference_impl.values.value import Value, boolean, string

_PATH = Param("path", STRING, marked=True)
_LONGEST_NAME = 255


def _shown(path: Value) -> str:
    return "the sensitive path" if path.marks else f'"{path.text}"'


def read_bytes(path: Value, environment: Environment) -> bytes:
    """Raises FunctionError."""
    contents = environment.read(with_home_expanded(path.text, environment))
    if contents is None:
        raise FunctionError(f"there is no file at {_shown(path)}")
    limits.spend_on_text(len(contents))
    return contents


def _read_first_argument(path: Value, environment: Environment) -> bytes:
    try:
        return read_bytes(path, environment)
    except FunctionError as failure:
        raise ArgumentError(0, str(failure)) from None


def read_text(path: Value, environment: Environment) -> str:
    try:
        return _read_first_argument(path, environment).decode()
    except UnicodeDecodeError:
        raise FunctionError(f"the file at {_shown(path)} is not UTF-8; filebase64 can read it") from None


@function(_PATH, returns=STRING)
def file(path: Value, *, environment: Environment) -> Value:
    return string(read_text(path, environment)).with_marks(path.marks)


@function(_PATH, returns=STRING)
def filebase64(path: Value, *, environment: Environment) -> Value:
    return string(base64.b64encode(_read_first_argument(path, environment)).decode()).with_marks(path.marks)


@function(_PATH, returns=BOOL)
def fileexists(path: Value, *, environment: Environment) -> Value:
    place = environment.absolute(with_home_expanded(path.text, environment))
    if environment.read(place) is not None:
        return boolean(True).with_marks(path.marks)
    folders = environment.folders()
    if place in folders:
        raise FunctionError(f"{_shown(path)} is a folder, not a file")
    absent = place
    while posixpath.dirname(absent) not in folders:
        absent = posixpath.dirname(absent)
    if environment.read(absent) is not None:
        raise FunctionError(f"{_shown(path)} leads through a file, as though that were a folder")
    if "\0" in place or len(posixpath.basename(absent).encode()) > _LONGEST_NAME:
        raise FunctionError(f"no file can be named {_shown(path)}")
    return boolean(False).with_marks(path.marks)


@function(Param("path", STRING), Param("pattern", STRING), returns=SetOf(STRING))
def fileset(path: str, pattern: str, *, environment: Environment) -> Value:
    base = environment.absolute(path)
    matches = globbing.files_matching(cleaned(f"{base}/{pattern}"), environment.folders())
    return set_of([string(posixpath.relpath(match, base)) for match in matches], STRING)
