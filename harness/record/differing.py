"""Sorting the releases that ran a case into the entries of its `differences`.

Two targets are to follow one entry exactly when they behave alike, as the verdict table fails all else.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from harness.casefile.model import Case, Difference
from harness.compare.consequences import Trail, causes_first
from harness.compare.diagnostics import of_severity
from harness.compare.parting import lens_for
from harness.compare.spots import Spot, Spots
from harness.compare.steps import misses
from harness.expectation import Expectation
from harness.observation import Json
from harness.record.amendments import Amendment
from harness.record.citing import Citer
from harness.record.document import Needs, Revision
from harness.record.drafting import draft_departure, says_less, writable
from harness.record.notes import Gravity, Note
from harness.record.ranges import Release, ladder_for, selectors_for
from harness.record.reasons import is_generated, reason_for, says_as_much
from harness.targets.base import Identity
from harness.verdicts import Side, missed, not_excused, parted, parting_of


@dataclass(slots=True)
class _Group:
    """Targets that behave like the `model`, under an existing entry or a new one."""

    model: Side
    entry: Difference | None = None
    newcomers: list[Side] = field(default_factory=list)


class Sorting:
    def __init__(self, case: Case, fixed: Sequence[Side], others: Sequence[Side], *, update: bool) -> None:
        """The `fixed` sides (the source of `expect`, and the reference) are never moved to another entry."""
        self._case, self._lens, self._update = case, lens_for(case.program), update
        self._others = others
        self.notes: list[Note] = []
        sides = [*fixed, *others]
        self._usual = next((each for each in sides if not self._entry(each) and not missed(case, each)), None)
        self._citer = self._usual and Citer(case, self._usual)
        self._groups: list[_Group] = []
        unsettled = [side for side in sides if not self._settle(side)]
        self.misplaced = [side.identity for side in unsettled if side in others]
        """Those that do not behave as the entry that they follow, or `expect`, says."""
        for side in unsettled:
            if side in fixed and self._entry(side) and not self._is_excused(case, side):
                text = (
                    f"the difference for {side.identity.name} does not state all that differs. Complete it."
                )
                self._note("unrecorded", text)

    def _entry(self, side: Side) -> Difference | None:
        return self._case.difference_for(side.identity)

    def _alike(self, left: Side, right: Side | None) -> bool:
        return right is not None and (left.steps == right.steps or not parted(self._case, left, right))

    def _is_excused(self, case: Case, side: Side) -> bool:
        """Whether the side's entry accounts for all that sets it apart from the usual side."""
        if self._usual is None:
            return True
        return not not_excused(
            case, parting_of(case, side, self._usual, self._lens), side, self._usual, self._lens
        )

    def _settle(self, side: Side) -> bool:
        entry = self._entry(side)
        if missed(self._case, side) or self._alike(side, self._usual) != (entry is None):
            return False
        if entry is None:
            return True
        if not self._is_excused(self._case, side) or (
            self._update and side in self._others and _says_less(self._case, entry, side)
        ):
            return False
        if group := next((each for each in self._groups if each.entry is entry), None):
            return self._alike(side, group.model)
        self._groups.append(_Group(side, entry))
        return True

    def _note(self, gravity: Gravity, text: str) -> None:
        self.notes.append(Note(self._case, gravity, text))

    def needs_revision(self) -> Revision | None:
        """Writes the features for want of which releases fail, unless an entry already speaks of one."""
        departing = [
            side
            for side in self._others
            if side.identity in self.misplaced
            and not self._entry(side)
            and not self._alike(side, self._usual)
        ]
        needed = self._citer.needs(self._others, departing) if self._citer else []
        if not needed:
            return None
        wanted = {*self._case.needs, *needed}
        return Revision((Needs([each.name for each in needed]),), lambda revised: {*revised.needs} == wanted)

    def revision(self, moving: Sequence[Identity], written: list[list[str]]) -> Revision | None:
        """Moves misplaced sides. `written` has the selectors of the case's own entries."""
        own = self._case.differences[: len(written)]
        moved = [side for side in self._others if side.identity in moving and self._place(side, own)]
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
        sound = [side for side in self._others if side in moved or side.identity not in self.misplaced]

        def holds(revised: Case) -> bool:
            return revised.expectations == self._case.expectations and not any(
                missed(revised, side)
                or not self._is_excused(revised, side)
                or (
                    self._usual
                    and self._alike(side, self._usual) == bool(revised.difference_for(side.identity))
                )
                for side in sound
            )

        return Revision((amendment,), holds)

    def _place(self, side: Side, own: Sequence[Difference]) -> bool:
        name, entry = side.identity.name, self._entry(side)
        if entry and not self._update:
            fault = "does not state all that differs" if self._falls_short(side) else "no longer holds"
            self._note("unrecorded", f"the difference for {name} {fault}. Replace it with --update.")
            return False
        if self._alike(side, self._usual):
            if not self._meets(side, self._case):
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

    def _falls_short(self, side: Side) -> bool:
        """Whether its entry is still true, only not the whole truth."""
        return not missed(self._case, side) and not self._alike(side, self._usual)

    def _departures(self, side: Side) -> set[tuple[int, Spot]]:
        return set(parted(self._case, side, self._usual)) if self._usual else set()

    def _suits(self, side: Side, group: _Group) -> bool:
        return (
            says_as_much(side.steps, group.model.steps)
            and self._alike(side, group.model)
            and self._departures(side) <= self._departures(group.model)
            and (
                group.entry is None
                or (self._meets(side, group.entry) and not _says_less(self._case, group.entry, side))
            )
        )

    def _meets(self, side: Side, owner: Case | Difference) -> bool:
        pairs = zip(side.steps, owner.expectations, strict=True)
        return not any(any(misses(*pair, side.identity.product, lens=self._lens)) for pair in pairs)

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
        case, model = self._case, group.model
        ours, usual = model.steps, self._usual.steps if self._usual else ()
        causes: Spots = []
        followers: Spots = []
        if self._usual:
            parting = parting_of(case, model, self._usual, self._lens)
            ours, usual = parting.ours, parting.theirs
            causes, followers = causes_first(parting.spots, Trail(ours, usual, self._lens))
        steps: list[Json] = []
        for index, expected in enumerate(case.expectations):
            first, later = ([spot for at, spot in spots if at == index] for spots in (causes, followers))
            is_unchanged = not first and not any(
                any(misses(each.steps[index], expected, each.identity.product, lens=self._lens))
                for each in group.newcomers
            )
            departures = (first, later) if usual else None
            draft = draft_departure(
                case.program, writable(model.steps), index, departures, _patterns(expected)
            )
            steps.append(None if is_unchanged and "steps" in case.inputs else draft)
        entry: dict[str, Json] = {"targets": [*selectors_for(_releases(group.newcomers), ladder)]}
        changes, is_explained = self._citer.causes(group.newcomers) if self._citer else ([], False)
        if changes:
            entry["change"] = [each.name for each in changes] if changes[1:] else changes[0].name
        if reason := self._kept_reason(group):
            entry["reason"] = reason
        elif not is_explained:
            entry["reason"] = reason_for(ours, usual, case.expectations, self._lens)
        return entry | ({"steps": steps} if "steps" in case.inputs else {"expect": steps[0]})

    def _kept_reason(self, group: _Group) -> str | None:
        """An author's words outlive an entry, so long as its releases still fail or still succeed."""
        entry = self._entry(group.model)
        for side in group.newcomers:
            if (own := self._entry(side)) and self._falls_short(side):
                return own.reason
        if entry is None or not entry.reason or is_generated(entry.reason):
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


def _says_less(case: Case, entry: Difference, side: Side) -> bool:
    return any(
        expected and expected is not usual and says_less(expected.errors, of_severity(step, "error"))
        for step, expected, usual in zip(side.steps, entry.expectations, case.expectations, strict=True)
    )
