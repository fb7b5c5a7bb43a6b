"""`apply`, `args` and `env`: how a step runs Terraform."""

import posixpath
import re

from msgspec import UNSET

from harness.casefile import declaration
from harness.casefile.tree import Node, Problem
from harness.program import Invocation
from harness.wording import shorten

_FORMS = "-var=NAME=TEXT, -var-file=PATH, -target=ADDRESS, -replace=ADDRESS, -destroy and -refresh-only"
# Linux starts no process with an argument or a variable of 128 KiB.
_LONGEST_BYTES = 100_000


def invocation_of(step: declaration.Step, node: Node, root: str, usual: Invocation) -> Invocation:
    """Each key that the step gives replaces the usual one. Raises Problem."""
    for index, argument in enumerate(step.args or ()):
        _check_argument(argument, root, node.find("args", index).line)
    for name, text in (step.env or {}).items():
        line = node.find("env").line_of(name)
        if not re.search(declaration.VARIABLE_NAME, name):
            raise Problem(
                line, f"`env` takes only names of the form `TF_VAR_NAME`, not `{shorten(name, 60)}`."
            )
        _check_passable(name + text, "a variable of `env`", line)
    return Invocation(
        apply=usual.apply if step.apply is UNSET else step.apply,
        args=usual.args if step.args is UNSET else tuple(step.args),
        env=usual.env if step.env is UNSET else step.env,
    )


def _check_argument(argument: str, root: str, line: int) -> None:
    if not re.search(declaration.ARGUMENT, argument):
        raise Problem(line, f"`args` cannot hold `{shorten(argument, 60)}`. It takes only {_FORMS}.")
    _check_passable(argument, "an argument", line)
    flag, _, path = argument.partition("=")
    if flag == "-var-file" and posixpath.normpath(posixpath.join(root, path)).split("/")[0] in ("", ".."):
        raise Problem(line, f"the path `{shorten(path, 80)}` leaves the case's folder.")


def _check_passable(text: str, what: str, line: int) -> None:
    if "\0" in text:
        raise Problem(line, f"{what} cannot hold a NUL.")
    if len(text.encode()) > _LONGEST_BYTES:
        raise Problem(line, f"{what} may have {_LONGEST_BYTES:,} bytes. Put a longer value in `vars`.")
