"""The named changes that a folder meets on its way from one release to another, and where."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from harness.catalogue import release_of
from harness.causes.finding import changes_met
from harness.causes.sites import Meeting, meetings
from harness.causes.trials import Trial, Trials
from harness.compare.parting import Parting, lens_for
from harness.compare.spots import Spot
from harness.observation import Diagnostic, Step
from harness.plans.changes import steps_of
from harness.plans.messages import place_of
from harness.plans.running import Run, planned_only
from harness.plans.sources import Member, Place, Sources, member_of
from harness.program import Program
from harness.repository.blocks import literal
from harness.repository.versions import allows
from harness.targets.base import Identity
from harness.wording import counted
from reference_impl.changes.model import Change
from reference_impl.releases import Release, release_named

_SHOWN_KINDS = ("status", "error", "change", "resources", "planned_outputs")
"""The parts of an observation that `diff` reports."""
_OUTPUT_KINDS = ("value", "type", "sensitivity", "unknown", "planned_outputs")
_DIAGNOSTIC_KINDS = ("status", "error", "warning")
_BLOCKS = {"output": "output", "check": "check", "var": "variable"}
_LAST_NAME = re.compile(r"(?:^|\.)(output|check|var)\.([^.\[]+)$")


class Met(NamedTuple):
    change: Change
    place: Place | None
    effects: tuple[str, ...]
    """In words, and with no value."""
    is_shown: bool
    """Whether an effect is of a kind that `diff` reports."""


@dataclass(slots=True)
class Upgrade:
    releases: tuple[Identity, ...] = ()
    """The two that the sentences of a change are about."""
    causes: list[Met] = field(default_factory=list)
    """Those that give an error or a planned change, even if another's error hides it."""
    also_met: list[Met] = field(default_factory=list)
    """Those that only touch warnings, details, what fails anyway, or a run from an empty state."""
    notes: list[str] = field(default_factory=list)
    """What else stands in the way, or why these may not be all or not the right ones."""


def upgrade_of(
    sources: Sources, targets: tuple[Identity, Identity], before: Run, after: Run | None
) -> Upgrade:
    """The reference finds the changes, whatever the targets."""
    upgrade = Upgrade(tuple(release_of(each) or each for each in targets))
    upgrade.notes += _refusing_versions(sources, upgrade.releases[1])
    first, second = (_played(each, upgrade.notes) for each in upgrade.releases)
    if first is None or second is None:
        return upgrade
    if any(run.step.status not in ("ok", "error") for run in filter(None, (before, after))):
        return upgrade
    program = sources.repository.program
    creating = Trials(program, first, second)
    created = creating.switching(frozenset())
    planning = creating.going_on(planned_only(program), created) if created.is_whole and after else None
    ours = [created, planning.switching(planning.differing)] if planning else [created]
    if not all(each.is_answer for each in ours):
        upgrade.notes.append("The reference cannot run this folder, so no change is named.")
        return upgrade
    if targets[0].product != "reference":
        upgrade.notes += _departures(program, [each.steps[0] for each in ours], [before, after])
    if planning is None:
        # No error hides another if each change is switched on the side that may work.
        lead = f"on {upgrade.releases[0].name}, "
        upgrade.also_met = list(_met(Trials(program, second, first), sources, lead))
        return upgrade
    planned = list(_met(planning, sources))
    shown = {met.change for met in planned if met.is_shown}
    upgrade.causes = [met for met in planned if met.change in shown]
    upgrade.also_met = [met for met in planned if met.change not in shown]
    creating.leave_out({met.change for met in planned})
    upgrade.also_met += _met(creating, sources, "from an empty state, ")
    return upgrade


def _met(trials: Trials, sources: Sources, lead: str = "") -> Iterator[Met]:
    for change, beside in changes_met(trials).items():
        for meeting in meetings(trials, change, beside):
            spots = [spot for _, spot in trials.spots(meeting.without, meeting.within or meeting.without)]
            is_shown = not meeting.within or any(spot.kind in _SHOWN_KINDS for spot in spots)
            # What fails anyway is not broken by a change to its errors.
            is_shown &= meeting.without.is_whole or (meeting.within or meeting.without).is_whole
            for place, effects in _effects_by_place(meeting, spots, sources).items():
                yield Met(change, place, tuple(lead + each for each in effects), is_shown)


def _refusing_versions(sources: Sources, release: Identity) -> Iterator[str]:
    """`required_version` is left out of the runs, so that it hides nothing."""
    modules = sources.repository.tree.modules.values()
    written = (
        each.expression("required_version") for module in modules for each in module.blocks("terraform")
    )
    places = [
        sources.place(each.range)
        for each in written
        if each and (text := literal(each)) and release.version and not allows(text, release.version)
    ]
    if places:
        more = f", here and in {counted(len(places) - 1, 'more place')}" if places[1:] else ""
        yield f"{places[0]}: `required_version` does not allow {release.name}{more}."


def _played(release: Identity, notes: list[str]) -> Release | None:
    """The reference as that release, or else as another of its series."""
    series = ".".join((release.version or "").split(".")[:2])
    try:
        played = release_named(f"{release.product}@{series}")
    except ValueError:
        notes.append(f"The reference does not play {release.name}, so no change is named.")
        return None
    if played.version != release.version:
        notes.append(f"The changes are those of {played.product}@{played.version}, for {release.name}.")
    return played


def _departures(program: Program, ours: list[Step], runs: list[Run | None]) -> Iterator[str]:
    real = [each for each in runs if each][: len(ours)]
    lens = lens_for(program)
    for index, spot in Parting(tuple(ours), tuple(each.step for each in real), lens).spots:
        may_vary = lens.pairs_keys and spot.path[:1] == ("after",) and spot.aspect != "unknown"
        if spot.kind in _SHOWN_KINDS and not may_vary:
            about = "the errors" if spot.kind in _DIAGNOSTIC_KINDS else _address(spot)
            yield (
                f"The reference does not do what {real[index].target} did, as to {about}. "
                "So a cause may be missing from the named changes, or be named wrongly."
            )
            return


def _effects_by_place(meeting: Meeting, spots: list[Spot], sources: Sources) -> dict[Place | None, list[str]]:
    """A rule that is not an expression's is placed by its errors, or else by the objects that it touches."""
    effects = _diagnostic_effects(meeting.without, meeting.within or meeting.without, sources)
    if not any(spot.kind in ("status", "error") for spot in spots):
        addresses = [_address(spot) for spot in spots if spot.kind not in _DIAGNOSTIC_KINDS]
        if not meeting.site:
            addresses = [each for each in addresses if each in meeting.visited] or addresses
        effects += [(_block_of(each, sources), _fate(each, meeting)) for each in dict.fromkeys(addresses)]
    site = meeting.site and Place(sources.repository.shown(meeting.site.file), meeting.site.line)
    by_place: dict[Place | None, list[str]] = {}
    for place, text in effects:
        elsewhere = f" ({place})" if site and place and place != site else ""
        by_place.setdefault(site or place, []).append(text + elsewhere)
    return by_place or {site: []}


def _fate(address: str, meeting: Meeting) -> str:
    runs = meeting.without, meeting.within or meeting.without
    was, now = ((each.steps[0].changes or {}).get(address) for each in runs)
    return f"plans `{now}` for {address}" if now and now != was else f"{address} differs"


def _diagnostic_effects(without: Trial, within: Trial, sources: Sources) -> list[tuple[Place | None, str]]:
    def told(trial: Trial) -> list[Diagnostic]:
        return [replace(each, detail="") for step in trial.steps for each in step.diagnostics or ()]

    old, new = told(without), told(within)
    gained, lost = [each for each in new if each not in old], [each for each in old if each not in new]
    if any(each.severity == "error" for each in gained):
        # The run stops there, so that it loses later warnings is no effect of its own.
        lost = []
    effects = (
        (place_of(each, sources), f"{lead}{each.severity}: {each.summary}")
        for lead, listed in (("", gained), ("no longer the ", lost))
        for each in listed
    )
    return list(dict.fromkeys(effects))


def _address(spot: Spot) -> str:
    return f"output.{spot.name}" if spot.kind in _OUTPUT_KINDS else spot.name


def _block_of(address: str, sources: Sources) -> Place | None:
    try:
        member = member_of(steps_of(address), "")
    except ValueError:
        return None
    if named := _LAST_NAME.search(address):
        member = Member(member.calls, (_BLOCKS[named[1]], named[2]), "")
    return next((sources.place(each.range) for each in sources.blocks(member)), None)
