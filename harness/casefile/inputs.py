"""From a case's `config`, `expr`, `files`, `vars` and `steps` to the file tree of each step."""

import posixpath
import re
from pathlib import PurePosixPath

from msgspec import UNSET

from harness.casefile import declaration
from harness.casefile.tree import Node, Problem
from harness.exact_json import dump_json
from harness.program import Program, expression_files
from harness.wording import shorten

CONFIG_FILE = "main.tf"
VARS_FILE = "terraform.tfvars.json"
_LONGEST_NAME = 255
_LONGEST_PATH = 1024


def build_program(name: str, case: declaration.Case, node: Node) -> Program:
    """Raises Problem."""
    tree = _FileTree()
    expr = None if case.expr is UNSET else case.expr
    tree.lay(case, node, {} if expr is None else expression_files(expr))
    if case.steps is UNSET:
        return Program(name, (tree.files,), expr)
    trees = []
    for index, step in enumerate(case.steps):
        tree.lay(step, node.find("steps", index), {})
        trees.append(tree.files)
    return Program(name, tuple(trees))


def written_inputs(case: declaration.Step) -> dict[str, object]:
    given = {key: getattr(case, key, UNSET) for key in ("expr", "config", "files", "vars")}
    inputs = {key: value for key, value in given.items() if value is not UNSET and value != {}}
    if isinstance(case, declaration.Case) and case.steps is not UNSET:
        inputs["steps"] = [written_inputs(step) for step in case.steps]
    return inputs


class _FileTree:
    def __init__(self) -> None:
        self.files: dict[str, str] = {}
        self._variables: dict[str, object] = {}

    def lay(self, layer: declaration.Step, node: Node, from_expr: dict[str, str]) -> None:
        self.files = {**self.files, **from_expr}
        writers = dict.fromkeys(from_expr, "`expr`")
        if layer.config is not UNSET:
            self.files[CONFIG_FILE] = layer.config
            writers[CONFIG_FILE] = "`config`"
        if layer.vars is not UNSET:
            self._variables.update(layer.vars)
            self.files[VARS_FILE] = dump_json(self._variables, ascii_only=False)
            writers[VARS_FILE] = "`vars`"
        for written, text in layer.files.items():
            line = node.find("files").line_of(written)
            path = _checked_path(written, line)
            if path in writers:
                raise Problem(line, f"the file `{path}` is also written by {writers[path]}.")
            writers[path] = f"`{written}` on line {line}"
            self._put(path, text, line)
        if layer.files or len(self.files) > len(writers):
            self._refuse_files_as_folders(node.line_of("files"))

    def _put(self, path: str, text: str | None, line: int) -> None:
        if path == VARS_FILE:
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
