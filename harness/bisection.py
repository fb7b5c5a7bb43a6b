"""One case across the releases. Every one is run, since a behaviour may change and then change back."""

from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass

from harness.casefile.model import Case
from harness.catalogue import sentence_on
from harness.compare.diagnostics import of_severity
from harness.compare.divergences import diagnostic_text, step_text
from harness.compare.parting import lens_for
from harness.observation import Step
from harness.record.reasons import reason_for, says_as_much
from harness.record.steadiness import Steadying, steadied
from harness.targets.base import Target, TargetUnavailable
from harness.targets.reference import ReferenceTarget
from harness.verdicts import Side, changes_between, parted, parting_of
from harness.wording import shorten

_LONGEST_LINE = 200


@dataclass(slots=True)
class Stretch:
    """Neighbouring releases of one product that behave alike, or have one excuse for showing nothing."""

    names: list[str]
    side: Side | None = None
    excuse: str = ""
    is_unanswered: bool = False
    varies: bool = False

    @property
    def label(self) -> str:
        first, last = self.names[0], self.names[-1]
        return first if first == last else f"{first} to {last.removeprefix(first.partition('@')[0] + '@')}"


def stretches(case: Case, targets: Iterable[tuple[str, Target]]) -> list[Stretch]:
    """Each target, given with its spelling, is closed before the next one starts."""
    found: list[Stretch] = []
    for spelling, target in targets:
        with closing(target):
            latest = _visit(case, spelling, target)
            if latest.side and not (found and _continues(case, found[-1], latest)):
                [evidence] = steadied(target, ReferenceTarget(), {0: (case, latest.side)}).values()
                if isinstance(evidence, Steadying):
                    latest.side, latest.varies = evidence.side, bool(evidence.unsteady)
            if found and _continues(case, found[-1], latest):
                found[-1].names += latest.names
            else:
                found.append(latest)
    return found


def _visit(case: Case, spelling: str, target: Target) -> Stretch:
    try:
        identity = target.prepare()
    except TargetUnavailable as error:
        return Stretch([spelling], excuse=f"no-verdict: {error}", is_unanswered=True)
    # A release that lacks a feature is still run, since its error is part of the history.
    difference = case.difference_for(identity)
    if difference and difference.skip:
        return Stretch([identity.name], excuse=f"skipped: {difference.reason or difference.changes[0].name}")
    [outcome] = target.observe([case.program])
    side = Side(identity, outcome, target)
    if side.breakdown:
        return Stretch([identity.name], excuse=f"no-verdict: {side.breakdown}", is_unanswered=True)
    if step := side.first_with("unsupported"):
        return Stretch([identity.name], excuse=f"skipped: {step.detail}")
    return Stretch([identity.name], side)


def _continues(case: Case, before: Stretch, after: Stretch) -> bool:
    products = {each.names[0].partition("@")[0] for each in (before, after)}
    return (
        len(products) == 1
        and before.excuse == after.excuse
        and (not after.side or _alike(case, before, after))
    )


def _alike(case: Case, left: Stretch, right: Stretch) -> bool:
    if left.side is None or right.side is None:
        return False
    return says_as_much(left.side.steps, right.side.steps) and not parted(case, left.side, right.side)


def history_lines(case: Case, found: list[Stretch]) -> Iterator[str]:
    for index, stretch in enumerate(found):
        yield ""
        yield stretch.label
        if stretch.side is None:
            yield f"  {stretch.excuse}"
            continue
        lines = [*_comparisons(case, stretch.side, stretch, found[:index])]
        for number, step in enumerate(stretch.side.steps, 1):
            first, *rest = (shorten(line, _LONGEST_LINE) for line in _step_lines(step))
            lines += [f"step {number}: {first}" if "steps" in case.inputs else first]
            lines += [f"  {line}" for line in rest]
        if stretch.varies:
            lines.append("This differs between two runs of one release.")
        yield from (f"  {line}" for line in lines)


def _comparisons(case: Case, side: Side, stretch: Stretch, earlier: list[Stretch]) -> Iterator[str]:
    seen = [(each.names[-1], each.side) for each in earlier if each.side]
    twin = next((each for each in reversed(earlier) if _alike(case, each, stretch)), None)
    if seen:
        name, before = seen[-1]
        same_product = before.identity.product == side.identity.product
        parting, expectations = parting_of(case, side, before), case.expectations_for(side.identity)
        if reason := reason_for(parting.ours, parting.theirs, expectations, lens_for(case.program)):
            yield f"{'changed since' if same_product else 'unlike'} {name}: {reason}"
        elif not says_as_much(side.steps, before.steps):
            yield f"the same status as {name}, whose messages cannot be compared"
        named = changes_between(case, before, side) if reason else ()
        yield from (f"[{each.name}] {sentence_on(side.identity, each)}" for each in named)
    if twin:
        yield f"the same as {twin.label}"


def _step_lines(step: Step) -> Iterator[str]:
    yield from step_text(step).splitlines()
    yield from (f"{action} {address}" for address, action in (step.changes or {}).items())
    yield from (f"warning: {diagnostic_text(each)}" for each in of_severity(step, "warning"))
    if step.status == "error" and step.detail:
        yield " ".join(step.detail.split())
