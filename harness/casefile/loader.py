"""Reading a case file."""

import codecs
import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from msgspec import UNSET

from harness.casefile import declaration
from harness.casefile.decode import check_providers, decode_case, decode_head
from harness.casefile.expectations import (
    case_difference,
    case_expectations,
    difference_selectors,
    named_changes,
)
from harness.casefile.inputs import build_program, written_inputs
from harness.casefile.model import Case, Selector
from harness.casefile.notices import notices_of
from harness.casefile.providers import Entry, Listing, SchemaUnavailable, entries_of, laid_over, listing_of
from harness.casefile.tree import (
    LARGEST_FILE,
    Mapping,
    Mistakes,
    Node,
    Problem,
    Problems,
    Sequence,
    items_at,
    parse_tree,
)
from harness.catalogue import Change
from harness.targets.base import SandboxChoice
from harness.wording import counted, printable, shorten, suggest

_ENCODINGS = {codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_MOST_MISTAKES = 50
_BOM = "\ufeff"
_WrittenDifference: TypeAlias = tuple[declaration.Difference, Node, tuple[Selector, ...]]


class CaseFileError(Exception):
    """Its text is `FILE:LINE: cause`, on one line for each mistake."""

    def __init__(self, file: str, line: int, cause: str, *others: tuple[int, str]) -> None:
        super().__init__(
            printable("\n".join(f"{file}:{at}: {text}" for at, text in ((line, cause), *others)))
        )
        self.line = line


class NoSchemaError(CaseFileError):
    """A version of a schema cannot be had here, which need not be the file's fault."""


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
    return parse_cases(read_source(path, file).text, file, path.parent)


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


def parse_cases(text: str, file: str, folder: Path | None = None) -> list[Case]:
    """The path of a schema starts in `folder`, which is by default that of `file`."""
    mistakes, cases = Mistakes(), []
    with mistakes:
        root = parse_tree(text, mistakes=mistakes)
        cases = _Reader(text, file, folder or Path(file).parent, mistakes).cases(root)
    if mistakes.found:
        raise _file_error(file, Problems(mistakes.found))
    return cases


def named_cases(cases: list[Case], path: Path, name: str | None) -> list[Case]:
    """Raises CaseFileError."""
    found = [case for case in cases if name in (None, case.name)]
    if name and not found:
        hint = suggest(name, (case.name for case in cases))
        raise CaseFileError(str(path), 1, f"no case is named `{name}`. {hint}")
    return found


def obtain_schemas(case: Case, sandbox: SandboxChoice) -> None:
    """Extracts the schemas that a case still lacks, before it runs. Raises CaseFileError."""
    try:
        for listing in case.listings:
            listing.obtain(sandbox)
    except Problem as problem:
        raise _file_error(case.file, problem) from None


def load_providers(path: Path, sandbox: SandboxChoice = "auto") -> dict[str, Listing]:
    """A YAML or JSON file that holds what a case's `providers` holds. Raises CaseFileError.

    An entry may leave out `schema`. The caller then finds one, and gives it to `Listing.take`.
    """
    text = read_source(path, str(path)).text
    try:
        # JSON may be indented with tabs, and YAML may not.
        text = text.replace("\t", " ") if path.suffix.lower() == ".json" else text
        root = parse_tree(text, "a mapping of providers")
        if isinstance(root, Mapping) and "providers" in root.entries:
            raise Problem(root.line_of("providers"), "leave out `providers:`, and write only what it holds.")
        check_providers(root)
        listings = {source: Listing(source, entry) for source, entry in entries_of(root).items()}
        for source, listing in listings.items():
            if "schema" in listing.entry.parts:
                listings[source] = listing_of(source, listing.entry, path.parent)
                listings[source].obtain(sandbox)
    except Problem as problem:
        raise _file_error(str(path), problem) from None
    return listings


def _file_error(file: str, problem: Problem) -> CaseFileError:
    if isinstance(problem, SchemaUnavailable):
        return NoSchemaError(file, problem.line, str(problem))
    # A mistake under an anchor, or in what all cases share, is met once for each case.
    found = problem.each if isinstance(problem, Problems) else [problem]
    first, *others = sorted(dict.fromkeys((each.line, str(each)) for each in found), key=lambda each: each[0])
    if hidden := others[_MOST_MISTAKES:]:
        others[_MOST_MISTAKES:] = [
            (hidden[0][0], f"and {counted(len(hidden), 'more mistake')} from here on.")
        ]
    return CaseFileError(file, *first, *others)


@dataclass(frozen=True, slots=True)
class _Head:
    """What a file says for all of its cases."""

    tags: list[str]
    differences: list[_WrittenDifference]
    needs: tuple[Change, ...]
    entries: dict[str, Entry]
    listings: dict[str, Listing]


class _Reader:
    """Goes on after a mistake, to find the others."""

    def __init__(self, text: str, file: str, folder: Path, mistakes: Mistakes) -> None:
        self._text, self._file, self._folder, self._mistakes = text, file, folder, mistakes
        self._lines_of_names: dict[str, int] = {}

    def cases(self, root: Node) -> list[Case]:
        head, cases = None, []
        with self._mistakes:
            head = self._head(decode_head(root), root)
        is_listed = (
            isinstance(root, Mapping)
            and "cases" in root.entries
            and isinstance(root.child("cases"), Sequence)
        )
        for node in items_at(root, "cases") if is_listed else ():
            with self._mistakes:
                cases.append(self._case(decode_case(node), node, head))
        return cases

    def _head(self, written: declaration.CaseFile, root: Node) -> _Head:
        differences, needs = _differences(written, root), named_changes(written.needs, root, "needs")
        entries = entries_of(root.find("providers")) if written.providers else {}
        listings = {
            source: listing_of(source, entry, self._folder)
            for source, entry in entries.items()
            if "schema" in entry.parts
        }
        return _Head(written.tags, differences, needs, entries, listings)

    def _case(self, case: declaration.Case, node: Node, head: _Head | None) -> Case:
        """With no `head`, which is in error, the case's providers cannot be told."""
        _check_keys(case, node)
        mistakes, name, listings = Mistakes(), "", {}
        shared = head or _Head([], [], (), {}, {})
        with mistakes:
            name = self._unique_name(case, node)
        with mistakes:
            expectations = case_expectations(case, node)
            placed = [*_differences(case, node), *shared.differences]
            differences = tuple(case_difference(*entry, case, expectations) for entry in placed)
        with mistakes:
            needs = named_changes(case.needs, node, "needs")
        with mistakes:
            listings = self._listings(case, node, head) if head else {}
        with mistakes:
            program = build_program(name, case, node, listings)
        mistakes.check()
        providers = {source: listing.entry.written() for source, listing in listings.items()}
        notices = notices_of(node, self._text, program, expectations)
        return Case(
            file=self._file,
            line=node.line,
            description=case.description,
            source=case.source,
            tags=tuple(dict.fromkeys([*shared.tags, *case.tags])),
            inputs=written_inputs(case) | ({"providers": providers} if providers else {}),
            program=program,
            expectations=expectations,
            differences=differences,
            needs=tuple(dict.fromkeys([*shared.needs, *needs])),
            listings=tuple(listings.values()),
            notices=tuple(printable(f"{self._file}:{line}: {text}") for line, text in notices),
        )

    def _unique_name(self, case: declaration.Case, node: Node) -> str:
        name = _name(case, node)
        if first := self._lines_of_names.get(name):
            message = f"the name `{shorten(name, 60)}` is repeated: the case on line {first} has it."
            raise Problem(node.line_of("name"), message)
        self._lines_of_names[name] = node.line
        return name

    def _listings(self, case: declaration.Case, node: Node, head: _Head) -> dict[str, Listing]:
        own = entries_of(node.find("providers")) if case.providers else {}
        return {
            source: (source not in own and head.listings.get(source))
            or listing_of(source, entry, self._folder)
            for source, entry in laid_over(head.entries, own).items()
        }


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
