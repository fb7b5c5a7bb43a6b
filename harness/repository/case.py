"""A repository as the text of a case file."""

import base64
import posixpath
import re
from typing import Any

from harness.casefile.inputs import CONFIG_FILE
from harness.casefile.loader import CaseFileError, parse_cases
from harness.casefile.rendering import entry_lines, flow_text, item_lines
from harness.casefile.tree import LARGEST_FILE
from harness.exact_json import dump_json, load_json
from harness.observation import Json
from harness.program import Program, Provider
from harness.repository.refusals import Refusal
from harness.wording import indented

_BINARY = re.compile("[\0\udc80-\udcff]")
_LIMIT = f"the limit of {LARGEST_FILE >> 20} MiB for a case"


def case_file(program: Program) -> str:
    """Raises Refusal."""
    files, invocation = dict(program.steps[0]), program.invocation(0)
    for path, content in files.items():
        if "\\" in path or not path.isprintable():
            raise Refusal(f"a case cannot hold a file named {path!r}. Rename it, or move it away.")
        if len(content) > LARGEST_FILE:
            raise Refusal(f"`{path}` is over {_LIMIT}.")
    config = files.pop(posixpath.normpath(f"{program.root}/{CONFIG_FILE}"), None)
    inputs = {"root": program.root != "." and program.root, "args": invocation.args, "env": invocation.env}
    head = {"name": program.name} | {key: part for key, part in inputs.items() if part}
    lines = item_lines(_plain(head if config is None else head | {"config": config}), 2)
    if files:
        lines += ["  files:", *indented([line for each in files.items() for line in _file_lines(*each)], 4)]
    if program.providers:
        entries = {source: _entry(provider) for source, provider in program.providers.items()}
        lines += indented(entry_lines("providers", _plain(entries), 4), 2)
    text = "\n".join(["cases:", *indented(lines, 2), ""])
    if len(text.encode()) > LARGEST_FILE:
        raise Refusal(f"written as YAML, the files and schemas are over {_LIMIT}.")
    try:
        parse_cases(text, "case")
    except CaseFileError as error:
        raise Refusal(f"the folder does not make a valid case: {error}") from None
    return text


def _file_lines(path: str, content: str) -> list[str]:
    if not _BINARY.search(content):
        return [line[2:] for line in entry_lines("files", {path: content}, 4)[1:]]
    encoded = base64.encodebytes(content.encode(errors="surrogateescape")).decode()
    return [f"{flow_text(path)}: !!binary |", *indented(encoded.splitlines(), 2)]


def _entry(provider: Provider) -> dict[str, Any]:
    parts = {"values": provider.values, "replace": provider.replace, "schema": provider.schema}
    return {key: part for key, part in parts.items() if part}


def _plain(value: object) -> Json:
    return load_json(dump_json(value))
