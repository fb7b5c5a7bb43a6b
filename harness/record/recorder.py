"""Recording cases: `expect` from one real binary, and then `differences` from the others."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from harness.casefile.model import Case
from harness.record.differing import Sorting
from harness.record.document import Document, Revision
from harness.record.expecting import ExpectWriter
from harness.record.notes import Note
from harness.record.ranges import DEFAULT_RELEASE, Release, in_order
from harness.record.steadiness import observe_again
from harness.targets.base import Target
from harness.verdicts import Side, missed, parted

_Key: TypeAlias = tuple[int, int]
"""The index of a document, and of a case in it."""
_SHARED = (
    "not recorded: written here, the expectation would change another case or not read back. "
    "Spell out the anchors and aliases that this case shares."
)


@dataclass(slots=True)
class Recording:
    text: str = ""
    """The file's new text. Nothing is saved yet."""
    added: int = 0
    failing: int = 0
    """How many of the added expectations hold an error."""
    replaced: int = 0
    differing: int = 0
    """How many cases had their `differences` changed."""
    notes: list[Note] = field(default_factory=list)


def record(
    selections: Sequence[tuple[Document, Collection[str]]],
    targets: Sequence[Target],
    *,
    reference: Target,
    update: bool,
) -> list[Recording]:
    """Records the named cases of each document. With `update`, what no longer holds is replaced.

    Each target gets all of its cases in one stream, and then once more those that may vary and are to be
    written. The reference is asked only where an existing difference may describe it, and nothing is
    written from its answers.
    """
    base, others = _choose_base(targets)
    run = _Run(selections, update)
    seen = run.write_expectations(base, every_case=bool(others))
    if others:
        run.write_differences(seen, others, reference)
    return run.finish()


def _choose_base(targets: Sequence[Target]) -> tuple[Target, dict[Release, Target]]:
    """Selectors cannot tell two binaries of one release apart, so the first of them counts."""
    if len(targets) == 1:
        return targets[0], {}
    by_release: dict[Release, Target] = {}
    for target in targets:
        by_release.setdefault(Release.of(target.prepare()), target)
    base = by_release.pop(DEFAULT_RELEASE if DEFAULT_RELEASE in by_release else next(iter(by_release)))
    return base, by_release


def _observe(target: Target, cases: Mapping[_Key, Case]) -> dict[_Key, Side]:
    identity = target.prepare()
    programs = {key: case.program for key, case in cases.items() if not case.is_skipped_on(identity)}
    outcomes = target.observe(programs.values())
    return {key: Side(identity, outcome) for key, outcome in zip(programs, outcomes, strict=True)}


def _is_whole(side: Side) -> bool:
    return not (side.breakdown or side.first_with("unsupported"))


class _Run:
    def __init__(self, selections: Sequence[tuple[Document, Collection[str]]], update: bool) -> None:
        self._update = update
        self._documents = [document for document, _ in selections]
        self._recordings = [Recording() for _ in selections]
        self._keys = [
            (number, index)
            for number, (document, names) in enumerate(selections)
            for index, case in enumerate(document.cases)
            if case.name in names
        ]
        self._notes: list[Note] = []

    def _cases(self) -> dict[_Key, Case]:
        return {(number, index): self._documents[number].cases[index] for number, index in self._keys}

    def write_expectations(self, base: Target, *, every_case: bool) -> dict[_Key, Side]:
        writer, cases = ExpectWriter(base.prepare(), self._update), self._cases()
        wanted = {key: case for key, case in cases.items() if writer.wants(case)}
        seen = _observe(base, cases if every_case else wanted)
        due = {
            key: case.program
            for key, case in wanted.items()
            if any(writer.is_due(case, index, step) for index, step in enumerate(seen[key].steps))
        }
        again = {key: replace(seen[key], outcome=each) for key, each in observe_again(base, due).items()}
        revisions = {
            key: writer.revise(case, seen[key], again.get(key, seen[key])) for key, case in wanted.items()
        }
        self._notes += writer.notes
        for key in self._apply(revisions):
            recording = self._recordings[key[0]]
            is_new = not any(cases[key].expectations)
            recording.added += is_new
            recording.failing += is_new and seen[key].first_with("error") is not None
            recording.replaced += not is_new
        return seen

    def write_differences(
        self, base: dict[_Key, Side], others: dict[Release, Target], reference: Target
    ) -> None:
        cases = {key: case for key, case in self._cases().items() if self._has_footing(case, base.get(key))}
        # The newest come first, so that an entry is drafted from the release that tells most.
        seen = {
            release: _observe(
                others[release], {key: case for key, case in cases.items() if release.runs(case)}
            )
            for release in in_order(others)[::-1]
        }
        sortings = self._sortings(cases, base, list(seen.values()), reference)
        moving: dict[_Key, list[Side]] = {}
        for release, sides in seen.items():
            misplaced = {key: side for key, side in sides.items() if side in sortings[key].misplaced}
            again = observe_again(others[release], {key: cases[key].program for key in misplaced})
            for key, side in misplaced.items():
                if key not in again or self._is_steady(cases[key], side, replace(side, outcome=again[key])):
                    moving.setdefault(key, []).append(side)
        written = {number: self._documents[number].own_selectors() for number in {key[0] for key in moving}}
        revisions = {
            key: sortings[key].revision(sides, written[key[0]][key[1]], update=self._update)
            for key, sides in moving.items()
        }
        self._notes += [note for each in sortings.values() for note in each.notes]
        for number, _ in self._apply(revisions):
            self._recordings[number].differing += 1

    def _has_footing(self, case: Case, base: Side | None) -> bool:
        """Whether `expect` is sound enough for others to differ from it."""
        if base is None or case.difference_for(base.identity):
            if base and _is_whole(base) and missed(case, base):
                text = f"the difference for {base.identity.name} no longer holds. Correct or remove it."
                self._notes.append(Note(case, "unrecorded", text))
            return True
        if not all(case.expectations):
            return False
        if self._is_usable(case, base) and missed(case, base):
            text = f"no differences recorded: {base.identity.name} does not do what the case expects."
            self._notes.append(Note(case, "unrecorded", text))
            return False
        return _is_whole(base)

    def _sortings(
        self, cases: dict[_Key, Case], base: dict[_Key, Side], seen: list[dict[_Key, Side]], reference: Target
    ) -> dict[_Key, Sorting]:
        witnessed = {
            key: case
            for key, case in cases.items()
            if key not in base or any(map(case.difference_for, (base[key].identity, reference.prepare())))
        }
        fixed = [base, _observe(reference, witnessed)]
        return {
            key: Sorting(
                case,
                [each[key] for each in fixed if key in each and _is_whole(each[key])],
                [each[key] for each in seen if key in each and self._is_usable(case, each[key])],
            )
            for key, case in cases.items()
        }

    def _is_usable(self, case: Case, side: Side) -> bool:
        if side.breakdown:
            self._notes.append(Note(case, "no-verdict", f"not recorded: {side.breakdown}"))
        return _is_whole(side)

    def _is_steady(self, case: Case, first: Side, second: Side) -> bool:
        if not self._is_usable(case, second):
            return False
        if spots := parted(case, first, second):
            text = f"not recorded: {first.identity.name} changed between two runs, in step {spots[0][0] + 1}."
            self._notes.append(Note(case, "unrecorded", text))
        return not spots

    def _apply(self, revisions: Mapping[_Key, Revision | None]) -> list[_Key]:
        by_document: dict[int, dict[int, Revision]] = {}
        for (number, index), revision in revisions.items():
            if revision:
                by_document.setdefault(number, {})[index] = revision
        applied = []
        for number, wanted in by_document.items():
            document = self._documents[number]
            text, kept = document.revised(wanted)
            self._notes += [
                Note(document.cases[index], "unrecorded", _SHARED) for index in wanted.keys() - kept
            ]
            self._documents[number] = document.with_text(text)
            applied += [(number, index) for index in kept]
        return applied

    def finish(self) -> list[Recording]:
        """Notes get the lines that their cases have in the new text."""
        cases = self._cases()
        keys = {(case.file, case.name): key for key, case in cases.items()}
        placed = [(keys[note.case.file, note.case.name], note) for note in self._notes]
        for key, note in sorted(placed, key=lambda each: each[0]):
            self._recordings[key[0]].notes.append(replace(note, case=cases[key]))
        for recording, document in zip(self._recordings, self._documents, strict=True):
            recording.text = document.source.text
        return self._recordings
