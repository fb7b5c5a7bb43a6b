"""Recording cases: `expect` from one real binary, and then `differences` from the others."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeAlias

from harness.casefile.model import Case
from harness.compare.sources import may_vary
from harness.record.differing import Sorting
from harness.record.document import Document, Revision
from harness.record.expecting import ExpectWriter
from harness.record.notes import Note
from harness.record.ranges import DEFAULT_RELEASE, Release, in_order
from harness.record.steadiness import Steadying, second_runs, steadied
from harness.targets.base import Identity, Target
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
    """How many cases had their `needs` or `differences` changed."""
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
    written. The reference tells what varies, whether a difference describes it and which changes cause one,
    but no expectation is written from its answers.
    """
    base, others = _choose_base(targets)
    run = _Run(selections, reference, update)
    seen = run.write_expectations(base, every_case=bool(others))
    if others:
        run.write_differences(base, seen, others)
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
    return {key: Side(identity, outcome, target) for key, outcome in zip(programs, outcomes, strict=True)}


def _is_whole(side: Side) -> bool:
    return not (side.breakdown or side.first_with("unsupported"))


class _Run:
    def __init__(
        self, selections: Sequence[tuple[Document, Collection[str]]], reference: Target, update: bool
    ) -> None:
        self._reference, self._update = reference, update
        self._evidence: dict[_Key, Steadying | Side] = {}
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
        due = {key: (case, seen[key]) for key, case in wanted.items() if writer.is_due(case, seen[key])}
        self._evidence = steadied(base, self._reference, due)
        revisions = {key: writer.revise(*due[key], evidence) for key, evidence in self._evidence.items()}
        self._notes += writer.notes
        for key in self._apply(revisions):
            recording = self._recordings[key[0]]
            is_new = not any(cases[key].expectations)
            recording.added += is_new
            recording.failing += is_new and seen[key].first_with("error") is not None
            recording.replaced += not is_new
        return seen

    def write_differences(
        self, source: Target, base: dict[_Key, Side], others: dict[Release, Target]
    ) -> None:
        cases = {key: case for key, case in self._cases().items() if self._has_footing(case, base.get(key))}
        # The newest come first, so that an entry is drafted from the release that tells most.
        seen = {
            release: _observe(
                others[release], {key: case for key, case in cases.items() if release.runs(case)}
            )
            for release in in_order(others)[::-1]
        }
        runs = {
            release: {
                key: Steadying(cases[key], side)
                for key, side in sides.items()
                if self._is_usable(cases[key], side)
            }
            for release, sides in seen.items()
        }
        fixed = self._fixed_sides(source, cases, base, list(runs.values()))

        def sorting(key: _Key) -> Sorting:
            sides = [each[key].side for each in runs.values() if key in each]
            return Sorting(cases[key], fixed[key], sides, update=self._update)

        sortings = {key: sorting(key) for key in cases}
        needy = self._apply({key: each.needs_revision() for key, each in sortings.items()})
        for key in needy:
            cases[key] = self._documents[key[0]].cases[key[1]]
            for release, of_release in runs.items():
                if cases[key].lacked_by(release.identity):
                    of_release.pop(key, None)
            sortings[key] = sorting(key)
        steady: dict[_Key, list[Identity]] = {}
        for release, of_release in runs.items():
            misplaced = [key for key in of_release if seen[release][key].identity in sortings[key].misplaced]
            again = second_runs(others[release], {key: cases[key] for key in misplaced})
            for key in misplaced:
                if self._is_steady(cases[key], of_release[key], again.get(key)):
                    steady.setdefault(key, []).append(seen[release][key].identity)
        # The second runs may have blanked more.
        sortings |= {key: sorting(key) for key in steady}
        moving = {
            key: [each for each in names if each in sortings[key].misplaced] for key, names in steady.items()
        }
        written = {number: self._documents[number].own_selectors() for number in {key[0] for key in moving}}
        revisions = {
            key: sortings[key].revision(names, written[key[0]][key[1]]) for key, names in moving.items()
        }
        self._notes += [note for each in sortings.values() for note in each.notes]
        for number, _ in {*needy, *self._apply(revisions)}:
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

    def _fixed_sides(
        self,
        source: Target,
        cases: dict[_Key, Case],
        base: dict[_Key, Side],
        runs: list[dict[_Key, Steadying]],
    ) -> dict[_Key, list[Side]]:
        """The source of `expect` and the reference. What varies on the source is blanked on every side."""
        identity = self._reference.prepare()
        witnessed = {
            key: case
            for key, case in cases.items()
            if key not in base or any(map(case.difference_for, (base[key].identity, identity)))
        }
        witnesses = _observe(self._reference, witnessed)
        own = {key: Steadying(cases[key], side) for key, side in witnesses.items() if _is_whole(side)}
        peers = {key: [each[key] for each in (own, *runs) if key in each] for key in cases}
        whole = {key: side for key, side in base.items() if key in cases and _is_whole(side)}
        doubtful = {
            key: (cases[key], side)
            for key, side in whole.items()
            if key not in self._evidence
            and may_vary(cases[key].program)
            and any(parted(cases[key], peer.side, side) for peer in peers[key])
        }
        self._evidence |= steadied(source, self._reference, doubtful)
        for key, evidence in self._evidence.items():
            if key in whole and isinstance(evidence, Steadying) and may_vary(cases[key].program):
                whole[key] = evidence.side
                for peer in peers[key]:
                    peer.borrow(evidence)
        return {
            key: [*([whole[key]] if key in whole else []), *([own[key].side] if key in own else [])]
            for key in cases
        }

    def _is_usable(self, case: Case, side: Side) -> bool:
        if side.breakdown:
            self._notes.append(Note(case, "no-verdict", f"not recorded: {side.breakdown}"))
        return _is_whole(side)

    def _is_steady(self, case: Case, run: Steadying, second: Side | None) -> bool:
        if second and not self._is_usable(case, second):
            return False
        run.take(second)
        if spots := run.unsteady:
            text = (
                f"not recorded: {run.side.identity.name} changed between two runs, in step {spots[0][0] + 1}."
            )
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
