"""Functions on the spelling of paths, which is Unix's on every host."""

import posixpath

from reference_impl.functions.declaration import FunctionError, Param, function
from reference_impl.functions.environment import Environment, cleaned
from reference_impl.values.types import STRING

_PATH = Param("path", STRING)


@function(_PATH, returns=STRING)
def abspath(path: str, *, environment: Environment) -> str:
    return environment.absolute(path)


@function(_PATH, returns=STRING)
def basename(path: str) -> str:
    return posixpath.basename(path.rstrip("/")) or ("/" if path else ".")


@function(_PATH, returns=STRING)
def dirname(path: str) -> str:
    return cleaned(posixpath.dirname(path))


def with_home_expanded(path: str, environment: Environment) -> str:
    if not path.startswith("~"):
        return path
    if path[1:2] not in ("", "/", "\\"):
        raise FunctionError("only the current user's home folder can be written with ~")
    return cleaned(f"{environment.home}/{path[1:]}")


@function(_PATH, returns=STRING)
def pathexpand(path: str, *, environment: Environment) -> str:
    return with_home_expanded(path, environment)
