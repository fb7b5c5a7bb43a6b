"""A case file that is being written back."""

import copy
import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from harness.atomic import replacing
from harness.casefile.decode import node_json
from harness.casefile.editing import Edit, apply_edits, own_mapping, set_entry
from harness.casefile.loader import CaseFileError, parse_cases, read_source
from harness.casefile.model import Case
from harness.casefile.tree import Node, parse_tree
from harness.observation import Json
from harness.record.amendments import Amendment, written_selectors


@dataclass(frozen=True, slots=True)
class Entry:
    """A key to set in a case, or in the mapping at `within`, such as ("steps", 0)."""

    key: str
    value: Json
    within: tuple[str | int, ...] = ()

    def edits(self, text: str, root: Node, index: int) -> list[Edit] | None:
        """None where the place is shared with another case."""
        mapping = own_mapping(root, "cases", index, *self.within)
        return [set_entry(text, mapping, self.key, self.value)] if mapping else None


@dataclass(frozen=True, slots=True)
class Additions:
    """Keys to set in an `expect`, whose other keys and comments stay."""

    values: dict[str, Json]
    within: tuple[str | int, ...] = ()

    def edits(self, text: str, root: Node, index: int) -> list[Edit] | None:
        owner = own_mapping(root, "cases", index, *self.within)
        written = node_json(owner.child("expect")) if owner else None
        if owner is None or not isinstance(written, dict):
            return None
        values = dict(self.values)
        if "error" in values and "errors" in written:
            values["errors"] = [values.pop("error")]
        expect = own_mapping(owner, "expect")
        if expect is None or expect.is_flow:
            return [set_entry(text, owner, "expect", written | values)]
        return [set_entry(text, expect, key, value) for key, value in values.items()]


@dataclass(frozen=True, slots=True)
class Needs:
    """Features to add to those that a case itself lists."""

    names: list[str]

    def edits(self, text: str, root: Node, index: int) -> list[Edit] | None:
        case = own_mapping(root, "cases", index)
        written = node_json(case.child("needs")) if case and "needs" in case.entries else []
        assert isinstance(written, list)
        return Entry("needs", [*written, *self.names]).edits(text, root, index)


@dataclass(frozen=True, slots=True)
class Revision:
    """A change to one case, and the test that the case must pass when it is read back."""

    entries: tuple[Entry | Additions | Needs | Amendment, ...]
    holds: Callable[[Case], bool]


class Document:
    def __init__(self, path: Path) -> None:
        """Raises CaseFileError."""
        self.path = path
        self.source = read_source(path, str(path))
        self.cases = parse_cases(self.source.text, str(path))

    def with_text(self, text: str) -> "Document":
        """The document as it would be, for a further round of revisions."""
        draft = copy.copy(self)
        if text != self.source.text:
            draft.source, draft.cases = replace(self.source, text=text), parse_cases(text, str(self.path))
        return draft

    def own_selectors(self) -> list[list[list[str]]]:
        """For each case, the `targets` of each entry in its own `differences`, as they are written."""
        listed = parse_tree(self.source.text).find("cases")
        return [written_selectors(listed.child(index)) for index in range(len(self.cases))]

    def revised(self, revisions: Mapping[int, Revision]) -> tuple[str, set[int]]:
        """The new text, and the indexes of the cases that could be revised in it.

        With anchors and merge keys, one case's text may also be another's. No revision is kept that would
        change more than its own case.
        """
        text = self.source.text
        edits = self._edits(revisions)

        def with_only(indexes: set[int]) -> str:
            return apply_edits(text, [edit for index in sorted(indexes) for edit in edits[index]])

        kept = set(edits)
        if kept and not self._reads_back(with_only(kept), {index: revisions[index] for index in kept}):
            kept = set()
            # From the end, since a case can inherit only from those before it.
            for candidate in sorted(edits, reverse=True):
                trial = kept | {candidate}
                if self._reads_back(with_only(trial), {index: revisions[index] for index in trial}):
                    kept = trial
        return with_only(kept), kept

    def _edits(self, revisions: Mapping[int, Revision]) -> dict[int, list[Edit]]:
        root = parse_tree(self.source.text)
        edits = {}
        for index, revision in revisions.items():
            made = [entry.edits(self.source.text, root, index) for entry in revision.entries]
            if all(made):
                edits[index] = [edit for each in made for edit in each or ()]
        return edits

    def _reads_back(self, text: str, revisions: Mapping[int, Revision]) -> bool:
        try:
            cases = parse_cases(text, str(self.path))
        except CaseFileError:
            return False
        return len(cases) == len(self.cases) and all(
            _same_inputs(old, new) and revisions[index].holds(new)
            if index in revisions
            else replace(new, line=old.line) == old
            for index, (old, new) in enumerate(zip(self.cases, cases, strict=True))
        )

    def save(self, text: str) -> None:
        """Raises CaseFileError, and then has changed nothing."""
        file = str(self.path)
        if read_source(self.path, file) != self.source:
            raise CaseFileError(file, 1, "the file changed while it was being recorded. Record it again.")
        if not os.access(self.path, os.W_OK):
            raise CaseFileError(file, 1, "the file is read-only.")
        try:
            with replacing(self.path) as stream:
                stream.write(replace(self.source, text=text).encode())
        except OSError as error:
            raise CaseFileError(file, 1, f"the file cannot be written: {error.strerror}.") from None


def _same_inputs(old: Case, new: Case) -> bool:
    unrecorded = replace(new, expectations=old.expectations, differences=old.differences, needs=old.needs)
    return replace(unrecorded, line=old.line) == old
