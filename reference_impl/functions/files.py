"""Functions that read the in-memory file tree."""

import base64
import posixpath
from itertools import takewhile

from reference_impl import limits
from reference_impl.changes.functions import FILESET_EXTENDED_PATTERNS, MORE_FUNCTIONS_MARK_UNKNOWNS
from reference_impl.functions import extended_globbing, globbing
from reference_impl.functions.declaration import ArgumentError, FunctionError, Param, function
from reference_impl.functions.environment import Environment, cleaned
from reference_impl.functions.paths import with_home_expanded
from reference_impl.values.sets import set_of
from reference_impl.values.types import BOOL, STRING, SetOf
from reference_impl.values.value import Value, string

_PATH = Param("path", STRING, marks_unknown=MORE_FUNCTIONS_MARK_UNKNOWNS)
_LONGEST_NAME = 255


def read_bytes(path: str, environment: Environment) -> bytes:
    """Raises FunctionError."""
    contents = environment.read(with_home_expanded(path, environment))
    if contents is None:
        raise FunctionError(f'there is no file at "{path}"')
    limits.spend_on_text(len(contents))
    return contents


def _read_first_argument(path: str, environment: Environment) -> bytes:
    try:
        return read_bytes(path, environment)
    except FunctionError as failure:
        raise ArgumentError(0, str(failure)) from None


def read_text(path: str, environment: Environment) -> str:
    try:
        return _read_first_argument(path, environment).decode()
    except UnicodeDecodeError:
        raise FunctionError(f'the file at "{path}" is not UTF-8; filebase64 can read it') from None


@function(_PATH, returns=STRING, reads_files=True)
def file(path: str, *, environment: Environment) -> str:
    return read_text(path, environment)


@function(_PATH, returns=STRING, reads_files=True)
def filebase64(path: str, *, environment: Environment) -> str:
    return base64.b64encode(_read_first_argument(path, environment)).decode()


@function(_PATH, returns=BOOL, reads_files=True)
def fileexists(path: str, *, environment: Environment) -> bool:
    place = environment.absolute(with_home_expanded(path, environment))
    if environment.read(place) is not None:
        return True
    folders = environment.folders()
    if place in folders:
        raise FunctionError(f'"{path}" is a folder, not a file')
    absent = place
    while posixpath.dirname(absent) not in folders:
        absent = posixpath.dirname(absent)
    if environment.read(absent) is not None:
        raise FunctionError(f'"{path}" leads through a file, as though that were a folder')
    if "\0" in place or len(posixpath.basename(absent).encode()) > _LONGEST_NAME:
        raise FunctionError(f'no file can be named "{path}"')
    return False


@function(
    _PATH,
    Param("pattern", STRING, marks_unknown=MORE_FUNCTIONS_MARK_UNKNOWNS),
    returns=SetOf(STRING),
    reads_files=True,
)
def fileset(path: str, pattern: str, *, environment: Environment) -> Value:
    base, whole = environment.absolute(path), cleaned(f"{path or '.'}/{pattern}")
    dialect = extended_globbing if environment.release.has(FILESET_EXTENDED_PATTERNS) else globbing
    matches = dialect.files_matching(environment.absolute(whole), environment.folders())
    # A pattern that climbs above both the path and the root folder keeps that detour in what it finds.
    climb = _leading_climb(whole)
    top = environment.absolute(climb) if len(climb) > len(_leading_climb(cleaned(path))) else base
    way_up = posixpath.relpath(top, base)
    return set_of([string(cleaned(f"{way_up}/{posixpath.relpath(each, top)}")) for each in matches], STRING)


def _leading_climb(path: str) -> str:
    return "/".join(takewhile(lambda part: part == "..", path.split("/")))
