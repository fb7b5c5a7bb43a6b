"""From a case's `config`, `expr`, `files`, `vars` and `steps` to the file tree of each step."""

import base64
import posixpath
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath

from msgspec import UNSET

from harness.casefile import declaration
from harness.casefile.invocations import invocation_of
from harness.casefile.providers import ListedProviders, Listing
from harness.casefile.tree import Node, Problem, Scalar
from harness.exact_json import dump_json
from harness.program import Invocation, Program, expression_files
from harness.wording import shorten, suggest

CONFIG_FILE = "main.tf"
VARS_FILE = "terraform.tfvars.json"
_LONGEST_NAME = 255
_LONGEST_PATH = 1024


def build_program(name: str, case: declaration.Case, node: Node, listings: Mapping[str, Listing]) -> Program:
    """Raises Problem."""
    root = "." if posixpath.normpath(case.root) == "." else _checked_root(case.root, node.line_of("root"))
    tree = _FileTree(root)
    expr = None if case.expr is UNSET else case.expr
    tree.lay(case, node, {} if expr is None else expression_files(expr))
    usual = invocation_of(case, node, root, Invocation())
    steps = [(tree.files, usual)] if case.steps is UNSET else []
    for index, step in enumerate(case.steps or ()):
        tree.lay(step, node.find("steps", index), {})
        steps.append((tree.files, invocation_of(step, node.find("steps", index), root, usual)))
    trees = tuple(files for files, _ in steps)
    if root != ".":
        _check_is_folder(root, trees, node.line_of("root"))
    invocations = {index: each for index, (_, each) in enumerate(steps) if each != Invocation()}
    return Program(name, trees, expr, ListedProviders(listings, trees) if listings else {}, root, invocations)


def written_inputs(case: declaration.Step) -> dict[str, object]:
    given = {key: getattr(case, key, UNSET) for key in ("expr", "config", "files", "vars")}
    inputs = {key: value for key, value in given.items() if value is not UNSET and value != {}}
    inputs |= {key: value for key in ("apply", "args", "env") if (value := getattr(case, key)) is not UNSET}
    if isinstance(case, declaration.Case) and case.root != ".":
        inputs["root"] = case.root
    if isinstance(case, declaration.Case) and case.steps is not UNSET:
        inputs["steps"] = [written_inputs(step) for step in case.steps]
    return inputs


class _FileTree:
    def __init__(self, root: str) -> None:
        self._prefix = "" if root == "." else f"{root}/"
        self._vars_file = self._prefix + VARS_FILE
        self.files: dict[str, str] = {}
        self._variables: dict[str, object] = {}

    def lay(self, layer: declaration.Step, node: Node, from_expr: dict[str, str]) -> None:
        from_expr = {self._prefix + path: text for path, text in from_expr.items()}
        self.files = {**self.files, **from_expr}
        writers = dict.fromkeys(from_expr, "`expr`")
        if layer.config is not UNSET:
            self.files[self._prefix + CONFIG_FILE] = layer.config
            writers[self._prefix + CONFIG_FILE] = "`config`"
        if layer.vars is not UNSET:
            self._variables.update(layer.vars)
            self.files[self._vars_file] = dump_json(self._variables, ascii_only=False)
            writers[self._vars_file] = "`vars`"
        for written, text in layer.files.items():
            line = node.find("files").line_of(written)
            path = _checked_path(written, line)
            if path in writers:
                raise Problem(line, f"the file `{path}` is also written by {writers[path]}.")
            writers[path] = f"`{written}` on line {line}"
            content = node.find("files", written)
            self._put(
                path,
                _from_base64(content) if isinstance(content, Scalar) and content.is_binary else text,
                line,
            )
        if layer.files or len(self.files) > len(writers):
            self._refuse_files_as_folders(node.line_of("files"))

    def _put(self, path: str, text: str | None, line: int) -> None:
        if path == self._vars_file:
            self._variables = {}
        if text is not None:
            self.files[path] = text
        elif self.files.pop(path, None) is None:
            hint = 'An empty file is written "".'
            raise Problem(line, f"null deletes a file, but no `{path}` came before. {hint}")

    def _refuse_files_as_folders(self, line: int) -> None:
        for path in self.files:
            for folder in map(str, PurePosixPath(path).parents):
                if folder in self.files:
                    raise Problem(line, f"`{folder}` cannot be both a file and the folder of `{path}`.")


def _from_base64(content: Scalar) -> str:
    """A byte that is not UTF-8 becomes a lone surrogate, and is written out as that byte again."""
    try:
        return base64.b64decode("".join(content.text.split()), validate=True).decode(errors="surrogateescape")
    except ValueError:
        raise Problem(content.line, "the text after `!!binary` must be base64.") from None


def _checked_root(written: str, line: int) -> str:
    return _checked_path(written.rstrip("/") or "/", line)


def _check_is_folder(root: str, trees: Sequence[Mapping[str, str]], line: int) -> None:
    folders = {str(folder) for files in trees for path in files for folder in PurePosixPath(path).parents}
    if root not in folders:
        raise Problem(line, f"`files` has no folder `{shorten(root, 80)}`. {suggest(root, folders)}")


def _checked_path(written: str, line: int) -> str:
    path = posixpath.normpath(written)
    parts = path.split("/")
    if parts[0] in ("", "..") or re.match(r"[A-Za-z]:[/\\]", path):
        mistake = "leaves the case's folder"
    elif "\\" in path:
        mistake = "has a backslash; folders are separated by `/`"
    elif path == "." or written.endswith("/") or "\0" in path:
        mistake = "is not the name of a file"
    elif len(path.encode()) > _LONGEST_PATH or any(len(part.encode()) > _LONGEST_NAME for part in parts):
        mistake = f"is too long: a name may have {_LONGEST_NAME} bytes and a path {_LONGEST_PATH}"
    else:
        return path
    raise Problem(line, f"the path `{shorten(written, 80)}` {mistake}.")
