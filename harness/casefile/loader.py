"""Reading a case file."""

import codecs
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from msgspec import UNSET

from harness.casefile import declaration
from harness.casefile.decode import decode_file
from harness.casefile.expectations import case_difference, case_expectations, difference_selectors
from harness.casefile.inputs import build_program, written_inputs
from harness.casefile.model import Case, Selector
from harness.casefile.tree import LARGEST_FILE, Node, Problem, parse_tree
from harness.wording import printable, shorten

_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_BOM = "\ufeff"
_WrittenDifference: TypeAlias = tuple[declaration.Difference, Node, tuple[Selector, ...]]


class CaseFileError(Exception):
    """Its text is `FILE:LINE: cause`."""

    def __init__(self, file: str, line: int, cause: str) -> None:
        super().__init__(printable(f"{file}:{line}: {cause}"))
        self.line = line


@dataclass(frozen=True, slots=True)
class Source:
    """A file's text, and what it takes to save it in the same bytes."""

    text: str
    encoding: str = "utf-8"
    bom: str = ""

    def encode(self) -> bytes:
        return (self.bom + self.text).encode(self.encoding)

    def digest(self) -> str:
        return hashlib.sha256(self.text.replace("\r\n", "\n").encode()).hexdigest()


def load_cases(path: Path, shown_as: str | None = None) -> list[Case]:
    """Raises CaseFileError, as do the next two."""
    file = shown_as or str(path)
    return parse_cases(read_source(path, file).text, file)


def read_source(path: Path, file: str) -> Source:
    try:
        with path.open("rb") as stream:
            data = stream.read(LARGEST_FILE + 1)
    except OSError as error:
        raise CaseFileError(file, 1, f"the file cannot be read: {error.strerror}.") from None
    if len(data) > LARGEST_FILE:
        raise CaseFileError(file, 1, "the file is over the limit of 8 MiB. Split it.")
    encoding = _ENCODINGS.get(data[:2], "utf-8")
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding).count("\n") + 1
        raise CaseFileError(
            file, line, f"this is not {encoding.upper()} text. Save the file as UTF-8."
        ) from None
    return Source(text.removeprefix(_BOM), encoding, _BOM if text.startswith(_BOM) else "")


def parse_cases(text: str, file: str) -> list[Case]:
    try:
        root = parse_tree(text)
        return _cases(decode_file(root), root, file)
    except Problem as problem:
        raise CaseFileError(file, problem.line, str(problem)) from None


def _cases(written: declaration.CaseFile, root: Node, file: str) -> list[Case]:
    shared = _differences(written, root)
    cases: dict[str, Case] = {}
    for index, each in enumerate(written.cases):
        node = root.find("cases", index)
        _check_keys(each, node)
        name = _name(each, node)
        if name in cases:
            message = (
                f"the name `{shorten(name, 60)}` is repeated: the case on line {cases[name].line} has it."
            )
            raise Problem(node.line_of("name"), message)
        expectations = case_expectations(each, node)
        differences = [*_differences(each, node), *shared]
        cases[name] = Case(
            file=file,
            line=node.line,
            description=each.description,
            source=each.source,
            tags=tuple(dict.fromkeys([*written.tags, *each.tags])),
            inputs=written_inputs(each),
            program=build_program(name, each, node),
            expectations=expectations,
            differences=tuple(case_difference(*entry, each, expectations) for entry in differences),
        )
    return list(cases.values())


def _differences(owner: declaration.CaseFile | declaration.Case, node: Node) -> list[_WrittenDifference]:
    placed = [(each, node.find("differences", index)) for index, each in enumerate(owner.differences)]
    return [(each, place, difference_selectors(each, place)) for each, place in placed]


def _check_keys(case: declaration.Case, node: Node) -> None:
    if case.steps is UNSET:
        if case.expr is UNSET and case.config is UNSET and not case.files:
            raise Problem(node.line, "a case needs something to run: `expr`, `config`, `files` or `steps`.")
    elif not case.steps:
        raise Problem(node.line_of("steps"), "`steps` is empty.")
    elif case.expr is not UNSET:
        raise Problem(node.line_of("steps"), "`expr` cannot come with `steps`. Use `config` with an output.")
    elif case.expect is not UNSET:
        raise Problem(node.line_of("expect"), "a case with `steps` has no `expect`: each step has its own.")


def _name(case: declaration.Case, node: Node) -> str:
    name = " ".join((case.expr or "").split()) if case.name is UNSET else case.name
    if not name.strip():
        raise Problem(node.line, "this case needs a `name`.")
    return name
