"""Why a plan on an earlier state changes something: for each change, the argument behind it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import NamedTuple

from harness.explain.findings import Finding
from harness.observation import Diagnostic
from harness.plans.changes import (
    Change,
    Document,
    Step,
    address_of,
    data_sources,
    key_of,
    output_changes,
    resource_changes,
    steps_of,
)
from harness.plans.messages import place_of
from harness.plans.origins import Origin, Origins
from harness.plans.sources import REPETITIONS, Member, Place, Sources, member_of
from harness.plans.values import Difference, Path, Planned, differences, is_wholly_known
from harness.repository.blocks import Argument

ACTIONS = ("error", "delete", "replace", "forget", "update", "create", "move", "import", "read", "output")
"""In the order in which they are told."""

_BY_ITS_OWN_KEY = ("delete_because_each_key", "delete_because_count_index", "delete_because_wrong_repetition")


class Effect(NamedTuple):
    address: str
    values: tuple[Difference, ...] = ()
    """The argument's values before and after, for this instance."""
    moved_from: str | None = None


@dataclass(slots=True)
class Cause:
    action: str
    summary: str
    place: Place | None = None
    is_in_old: bool = False
    """The place is in the old configuration, since the new one has nothing there."""
    argument: str | None = None
    origins: tuple[Origin, ...] = ()
    effects: list[Effect] = field(default_factory=list)
    error: Diagnostic | None = None
    written: list[tuple[Member, list[Argument]]] = field(default_factory=list)
    """The arguments at its place in the new configuration."""
    findings: list[Finding] = field(default_factory=list)


class _Written(NamedTuple):
    """Where a part of an object is written in the new configuration, or else was in the old."""

    place: Place | None
    is_in_old: bool
    arguments: list[Argument]


def causes_of(
    old: Sources, new: Sources, plans: tuple[Document, Document], errors: Sequence[Diagnostic]
) -> list[Cause]:
    """The second plan is empty if it failed."""
    finder = _Finder(old, new, plans)
    merged: dict[object, Cause] = {}
    for cause in finder.causes():
        known = merged.setdefault((cause.action, cause.summary, cause.place), cause)
        if known is not cause:
            known.effects += cause.effects
    found = [*map(finder.of_error, errors), *merged.values()]
    return sorted(found, key=lambda cause: ACTIONS.index(cause.action))


class _Finder:
    def __init__(self, old: Sources, new: Sources, plans: tuple[Document, Document]) -> None:
        self._old, self._new, self._plans = old, new, plans
        self._changes = [
            each for each in resource_changes(plans[1]) if each.steps[-1].header[0] == "resource"
        ]
        self._origins = Origins(old, new, plans, self._changes)
        self._keys_before = _keys(each.steps for each in self._changes if each.action != "create")
        # An instance of a module may be left with no resources, and only the reason tells that it is there.
        self._keys_after = _keys(
            each.steps[:-1] if each.action in ("delete", "forget") else each.steps
            for each in self._changes
            if each.action not in ("delete", "forget") or each.reason in _BY_ITS_OWN_KEY
        )

    def of_error(self, error: Diagnostic) -> Cause:
        there = (
            list(self._new.members_at(error.file, (error.line, error.column or 1)))
            if error.file and error.line
            else []
        )
        origins = {each[:2]: each for found in there for each in self._origins.behind(*found)}
        place = place_of(error, self._new)
        return Cause(
            "error", error.summary, place, origins=tuple(origins.values()), error=error, written=there
        )

    def causes(self) -> Iterator[Cause]:
        for change in self._changes:
            if change.action in ("delete", "create"):
                yield self._presence(change)
            elif change.action in ("replace", "update"):
                yield from self._alterations(change)
            elif change.action == "forget":
                yield self._refactoring(
                    change, "forget", "removed", "a `removed` block takes it out of the state"
                )
            if change.moved_from:
                yield self._refactoring(change, "move", "moved", "it has another address")
            if change.is_imported:
                yield self._refactoring(change, "import", "import", "an `import` block names it")
        yield from self._data_sources()
        yield from (self._output(each) for each in output_changes(self._plans[1]) if not each.does_nothing)

    def _presence(self, change: Change) -> Cause:
        """Why an instance is on one side only: its block is, or that of a module, or else its key is."""
        is_gone = change.action == "delete"
        having, lacking = (self._old, self._new) if is_gone else (self._new, self._old)
        levels = [change.steps[: count + 1] for count in range(len(change.steps))]
        for level in levels:
            block = member_of(level, "")
            if not lacking.blocks(block):
                summary = f"the block of {block.owner} is {'gone' if is_gone else 'new'}"
                if is_gone and (twin := self._origins.renamed(block)):
                    summary += f". If it is now {twin.owner}, a `moved` block would keep its objects"
                place = next((having.place(each.range) for each in having.blocks(block)), None)
                return Cause(change.action, summary, place, is_gone, effects=[Effect(change.address)])
        others = self._keys_after if is_gone else self._keys_before
        suspects = [
            suspect
            for level in (levels[-1:] if change.reason in _BY_ITS_OWN_KEY else levels)
            if level[-1].key not in others[_without_key(level)]
            and (suspect := self._repetition(change, level))
        ]
        suspects += [each for level in levels if (each := self._switch(change, level))]
        for cause, is_edited in suspects:
            if is_edited or cause.origins:
                return cause
        block = member_of(change.steps, "")
        summary = f"{block.owner} has {'an object too many' if is_gone else 'no object in the state'}"
        return suspects[0][0] if suspects else self._at_block(change, change.action, summary)

    def _repetition(self, change: Change, level: tuple[Step, ...]) -> tuple[Cause, bool] | None:
        members = [member_of(level, name) for name in REPETITIONS]
        member = next(
            (each for side in (self._new, self._old) for each in members if side.arguments(each)), None
        )
        if member is None:
            return None
        written = self._written(member, ())
        before, after = (
            _repeated(keys[_without_key(level)], member.name)
            for keys in (self._keys_before, self._keys_after)
        )
        verb = "no longer gives" if change.action == "delete" else "now gives"
        cause = Cause(
            change.action,
            f"{member} {verb} these instances",
            written.place,
            written.is_in_old,
            member.name,
            self._origins.behind(member, written.arguments),
            [Effect(change.address, (Difference((member.name,), before, after),))],
            written=[(member, written.arguments)],
        )
        return cause, any(map(self._origins.is_edited, members))

    def _switch(self, change: Change, level: tuple[Step, ...]) -> tuple[Cause, bool] | None:
        """OpenTofu's `enabled`, on the side that lacks the instance."""
        member, is_gone = member_of(level, "lifecycle"), change.action == "delete"
        lacking, keys = (self._new, self._keys_after) if is_gone else (self._old, self._keys_before)
        parts = [
            part
            for part in lacking.parts_at(member, ("enabled",))
            if part.range.text.lstrip('"').startswith("enabled")
        ]
        if not parts or keys[_without_key(level)]:
            return None
        written = self._written(member, ("enabled",))
        cause = Cause(
            change.action,
            f"{member._replace(name='enabled')} is {'now' if is_gone else 'no longer'} false",
            written.place,
            written.is_in_old,
            "enabled",
            self._origins.behind(member, written.arguments),
            [Effect(change.address, (Difference(("enabled",), is_gone, not is_gone),))],
            written=[(member, written.arguments)],
        )
        return cause, self._origins.is_edited(member)

    def _alterations(self, change: Change) -> Iterator[Cause]:
        if change.reason == "replace_by_triggers":
            yield self._by_argument(
                change, member_of(change.steps, "lifecycle"), ("replace_triggered_by",), ()
            )
            return
        found = self._argument_differences(change.steps, change.before, change.after)
        forcing = [each for each in found if any(each.path[:1] == path[:1] for path in change.replace_paths)]
        if not found:
            summary = f"the provider changes what it computes for {member_of(change.steps, '').owner}"
            yield self._at_block(
                change, change.action, summary, tuple(differences(change.before, change.after))
            )
        yield from self._by_arguments(change, forcing or found)

    def _argument_differences(
        self, steps: tuple[Step, ...], before: Planned, after: Planned
    ) -> list[Difference]:
        """Less those in what the provider computes."""
        return [
            each
            for each in differences(before, after)
            if each.path and self._written(member_of(steps, str(each.path[0])), each.path[1:]).place
        ]

    def _by_arguments(self, change: Change, found: list[Difference]) -> Iterator[Cause]:
        by_place: dict[object, list[Difference]] = defaultdict(list)
        for each in found:
            member = member_of(change.steps, str(each.path[0]))
            by_place[member, self._written(member, each.path[1:]).place].append(each)
        for values in by_place.values():
            name, *path = values[0].path
            yield self._by_argument(change, member_of(change.steps, str(name)), tuple(path), tuple(values))

    def _by_argument(
        self, change: Change, member: Member, path: Path, values: tuple[Difference, ...]
    ) -> Cause:
        written = self._written(member, path)
        is_unknown = not values or not is_wholly_known([each.after for each in values])
        origins = self._origins.behind(member, written.arguments, is_unknown=is_unknown)
        named = member if values else member._replace(name=str(path[0]))
        summary = f"{named} {'forces a replacement' if change.action == 'replace' else 'changes'}"
        effects = [Effect(change.address, values)]
        return Cause(
            change.action,
            summary,
            written.place,
            written.is_in_old,
            named.name,
            origins,
            effects,
            written=[(member, written.arguments)],
        )

    def _written(self, member: Member, path: Path) -> _Written:
        for side in (self._new, self._old):
            candidates = side.parts_at(member, path)
            if len(candidates) > 1 and side is self._new:
                # A set's objects are not in the order of its blocks, so an index is only a last resort.
                touched = [each for each in candidates if self._origins.touches(member, each.arguments)]
                candidates = touched or candidates
            if candidates:
                part = next((each for each in candidates if each.has_the_indexes), candidates[0])
                return _Written(
                    side.place(part.range), side is self._old, part.arguments if side is self._new else []
                )
        return _Written(None, False, [])

    def _at_block(
        self, change: Change, action: str, summary: str, values: tuple[Difference, ...] = ()
    ) -> Cause:
        place = next(
            (self._new.place(each.range) for each in self._new.blocks(member_of(change.steps, ""))), None
        )
        return Cause(action, summary, place, effects=[Effect(change.address, values, change.moved_from)])

    def _refactoring(self, change: Change, action: str, block_type: str, summary: str) -> Cause:
        cause = self._at_block(change, action, summary)
        cause.place = self._new.statement_about(block_type, change.steps) or cause.place
        return cause

    def _data_sources(self) -> Iterator[Cause]:
        """Those whose values we fix. Any other gives new values, and the plan shows what that changes."""
        before = data_sources(self._plans[0])
        for address, after in data_sources(self._plans[1]).items():
            change = Change(address, ("read",), before.get(address), after, steps_of(address))
            if (
                address not in before
                or f"data.{change.steps[-1].header[1]}" not in self._new.repository.plausible_types
            ):
                continue
            found = self._argument_differences(change.steps, change.before, after)
            # The first plan did not know what was to come from a resource, and its apply did.
            yield from self._by_arguments(change, [each for each in found if is_wholly_known(each.before)])

    def _output(self, change: Change) -> Cause:
        member = Member((), ("output", change.address), "value")
        values = tuple(differences(change.before, change.after, (change.address,)))
        written = self._written(member, ())
        origins = self._origins.behind(
            member, written.arguments, is_unknown=not is_wholly_known(change.after)
        )
        fate = {"create": "is new", "delete": "is gone"}.get(change.action, "changes")
        effects = [Effect(member.owner, values)]
        return Cause(
            "output",
            f"{member} {fate}",
            written.place,
            written.is_in_old,
            "value",
            origins,
            effects,
            written=[(member, written.arguments)],
        )


def _without_key(level: tuple[Step, ...]) -> str:
    return address_of((*level[:-1], level[-1]._replace(key="")))


def _keys(addresses: Iterator[tuple[Step, ...]]) -> dict[str, dict[str, None]]:
    """For each resource and module call, within the instances of its callers, the keys of its instances."""
    keys: dict[str, dict[str, None]] = defaultdict(dict)
    for steps in addresses:
        for count, step in enumerate(steps, 1):
            keys[_without_key(steps[:count])][step.key] = None
    return keys


def _repeated(keys: dict[str, None], argument: str) -> Planned:
    """What `count` or `for_each` came to: a number, the keys, or null where there was neither."""
    if "" in keys:
        return None
    if all(key[1] != '"' for key in keys) and (keys or argument == "count"):
        return Decimal(len(keys))
    return list[Planned](map(key_of, keys))
