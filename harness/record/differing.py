"""Sorting the releases that ran a case into the entries of its `differences`.

Two targets are to follow one entry exactly when they behave alike, as the verdict table fails all else.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from harness.casefile.model import Case, Difference
from harness.compare.steps import differences, misses
from harness.expectation import Expectation
from harness.observation import Json
from harness.record.amendments import Amendment
from harness.record.document import Revision
from harness.record.drafting import draft_departure
from harness.record.notes import Gravity, Note
from harness.record.ranges import Release, ladder_for, selectors_for
from harness.record.reasons import is_generated, reason_for, says_as_much
from harness.verdicts import Side, missed, parted


@dataclass(slots=True)
class _Group:
    """Targets that behave like the `model`, under an existing entry or a new one."""

    model: Side
    entry: Difference | None = None
    newcomers: list[Side] = field(default_factory=list)


class Sorting:
    def __init__(self, case: Case, fixed: Sequence[Side], others: Sequence[Side]) -> None:
        """The `fixed` sides (the source of `expect`, and the reference) are never moved to another entry."""
        self._case = case
        self._others = others
        self.notes: list[Note] = []
        sides = [*fixed, *others]
        self._usual = next((each for each in sides if not self._entry(each) and not missed(case, each)), None)
        self._groups: list[_Group] = []
        self.misplaced = [side for side in sides if not self._settle(side) and side in others]
        """Those that do not behave as the entry that they follow, or `expect`, says."""

    def _entry(self, side: Side) -> Difference | None:
        return self._case.difference_for(side.identity)

    def _alike(self, left: Side, right: Side | None) -> bool:
        return right is not None and (left.steps == right.steps or not parted(self._case, left, right))

    def _settle(self, side: Side) -> bool:
        entry = self._entry(side)
        if missed(self._case, side) or self._alike(side, self._usual) != (entry is None):
            return False
        if entry is None:
            return True
        if group := next((each for each in self._groups if each.entry is entry), None):
            return self._alike(side, group.model)
        self._groups.append(_Group(side, entry))
        return True

    def _note(self, gravity: Gravity, text: str) -> None:
        self.notes.append(Note(self._case, gravity, text))

    def revision(self, moving: Sequence[Side], written: list[list[str]], *, update: bool) -> Revision | None:
        """Moves misplaced sides. `written` has the selectors of the case's own entries."""
        own = self._case.differences[: len(written)]
        moved = [side for side in moving if self._place(side, own, update)]
        if not moved:
            return None
        ladder = ladder_for(self._case, (Release.of(each.identity) for each in self._others))
        amendment = Amendment()
        for index, entry in enumerate(own):
            selectors = self._selectors_of(entry, written[index], moved, ladder)
            if selectors != written[index]:
                amendment.selectors[index] = [*selectors]
        fresh = {min(map(ladder.index, _releases(g.newcomers))): g for g in self._groups if not g.entry}
        amendment.added.extend(self._new_entry(fresh[rung], ladder) for rung in sorted(fresh))
        sound = [side for side in self._others if side in moved or side not in self.misplaced]

        def holds(revised: Case) -> bool:
            return revised.expectations == self._case.expectations and not any(
                missed(revised, side)
                or (
                    self._usual
                    and self._alike(side, self._usual) == bool(revised.difference_for(side.identity))
                )
                for side in sound
            )

        return Revision((amendment,), holds)

    def _place(self, side: Side, own: Sequence[Difference], update: bool) -> bool:
        name, entry = side.identity.name, self._entry(side)
        if entry and not update:
            self._note("unrecorded", f"the difference for {name} no longer holds. Replace it with --update.")
            return False
        if self._alike(side, self._usual):
            if not _meets(side, self._case):
                self._note("unrecorded", f"{name} differs only in a detail's words. {_WORDING_ADVICE}")
                return False
            if entry and any(_names(each, side) for each in self._case.differences[len(own) :]):
                self._note("unrecorded", f"{name} does as `expect` says, but not the file's `differences`.")
                return False
            return True
        open_groups = (each for each in self._groups if each.entry is None or each.entry in own)
        group = next((each for each in open_groups if self._suits(side, each)), None)
        if group is None:
            self._groups.append(group := _Group(side))
        group.newcomers.append(side)
        return True

    def _suits(self, side: Side, group: _Group) -> bool:
        return (
            says_as_much(side.steps, group.model.steps)
            and self._alike(side, group.model)
            and (group.entry is None or _meets(side, group.entry))
        )

    def _selectors_of(
        self, entry: Difference, written: list[str], moved: list[Side], ladder: list[Release]
    ) -> list[str]:
        """The written ones stay, but for those that take in a release that has moved."""
        gone = _releases(moved)
        selectors = []
        for text, selector in zip(written, entry.selectors, strict=True):
            named = {each for each in ladder if selector.matches(each.identity)}
            selectors += selectors_for(named - gone, ladder) if named & gone else [text]
        joined = [side for group in self._groups if group.entry is entry for side in group.newcomers]
        return selectors + selectors_for(_releases(joined), ladder)

    def _new_entry(self, group: _Group, ladder: list[Release]) -> Json:
        case, usual = self._case, self._usual.steps if self._usual else ()
        steps: list[Json] = []
        for index, (step, expected) in enumerate(zip(group.model.steps, case.expectations, strict=True)):
            before = usual[index] if usual else None
            is_unchanged = (before is None or not any(differences(step, before, expected))) and not any(
                any(misses(each.steps[index], expected, each.identity.product)) for each in group.newcomers
            )
            is_null = is_unchanged and "steps" in case.inputs
            steps.append(
                None if is_null else draft_departure(case.program, step, before, _patterns(expected))
            )
        return {
            "targets": [*selectors_for(_releases(group.newcomers), ladder)],
            "reason": self._kept_reason(group) or reason_for(group.model.steps, usual, case.expectations),
            **({"steps": steps} if "steps" in case.inputs else {"expect": steps[0]}),
        }

    def _kept_reason(self, group: _Group) -> str | None:
        """An author's words outlive an entry, so long as its releases still fail or still succeed."""
        entry = self._entry(group.model)
        if entry is None or is_generated(entry.reason):
            return None
        pairs = zip(group.model.steps, entry.expectations, strict=True)
        if any(expected and expected.status != step.status for step, expected in pairs) or any(
            self._entry(each) is not entry for each in group.newcomers
        ):
            return None
        self._note("remark", f"check that this reason is still true: {entry.reason}")
        return entry.reason


_WORDING_ADVICE = "No difference can hold that: keep to `mentions` and `detail` that every release gives."


def _patterns(expected: Expectation | None) -> Expectation | None:
    """The releases of one entry may word their details differently."""
    return expected and replace(expected, errors=None, warnings=None)


def _releases(sides: Sequence[Side]) -> set[Release]:
    return {Release.of(each.identity) for each in sides}


def _names(entry: Difference, side: Side) -> bool:
    return any(selector.matches(side.identity) for selector in entry.selectors)


def _meets(side: Side, owner: Case | Difference) -> bool:
    pairs = zip(side.steps, owner.expectations, strict=True)
    return not any(any(misses(step, expected, side.identity.product)) for step, expected in pairs)
