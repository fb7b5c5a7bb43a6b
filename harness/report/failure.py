"""The report of one failing case."""

import textwrap
from collections.abc import Iterator
from itertools import takewhile

from harness.casefile.model import Case
from harness.compare.diagnostics import of_severity
from harness.compare.divergences import Divergence
from harness.observation import Step
from harness.report.columns import fits_unwrapped, side_by_side
from harness.verdicts import Judgement, Side, Verdict
from harness.wording import printable, shorten

_WIDTH = 116
_MOST_DIVERGENCES = 12
_MOST_NAMED = 6
_LONGEST_READING = 600
_ADVICE: dict[Verdict, str] = {
    "expectation-wrong": "If the oracle is right, `tfconform record --update` rewrites the expectation.",
    "oracle-diverges": "If this release really differs, give the case a `differences` entry with the reason.",
    "stale-difference": "Remove that entry from `differences`, or narrow its `targets`.",
}


def failure_text(case: Case, judgement: Judgement, subject: Side, oracle: Side | None) -> str:
    reason, *more = shorten(judgement.reason, 4000).split("\n")
    blocks = [[f"{case.place}: {judgement.verdict}: {reason}"], more, list(_about(case))]
    blocks.append(list(_followed(case, subject, oracle)))
    causes = [each for each in judgement.divergences if not each.follows]
    shown = causes[:_MOST_DIVERGENCES]
    blocks += [_divergence_lines(each, case, subject, oracle) for each in shown]
    if hidden := len(causes) - len(shown):
        blocks.append([f"… and {hidden} more, which --tf-json lists."])
    if paths := [f"{each.kind} at {each.path}" for each in judgement.divergences if each.follows]:
        others = f", and {len(paths) - _MOST_NAMED} more" if paths[_MOST_NAMED:] else ""
        blocks.append(textwrap.wrap(f"From that follow: {', '.join(paths[:_MOST_NAMED])}{others}.", _WIDTH))
    for number in sorted({each.step for each in shown if each.kind in ("status", "error", "warning")}):
        warnings_too = any(each.step == number and each.kind == "warning" for each in shown)
        for side in (subject, oracle):
            if side and side.steps:
                blocks.append(list(_details(side.identity.name, side.steps[number - 1], warnings_too)))
    if judgement.verdict in _ADVICE:
        blocks.append([_ADVICE[judgement.verdict]])
    head, *rest = ("\n".join(block) for block in blocks if block)
    return printable("\n\n".join([head, *(textwrap.indent(block, "  ") for block in rest)]))


def _about(case: Case) -> Iterator[str]:
    if case.program.expr is not None:
        yield "expr: " + shorten(case.program.expr, _LONGEST_READING).replace("\n", "\n      ")
    yield from textwrap.wrap(shorten(case.description, _LONGEST_READING), _WIDTH)
    if case.source:
        yield f"source: {case.source}"


def _followed(case: Case, *sides: Side | None) -> Iterator[str]:
    """Why a side is not held to the case's `expect`, where the catalogue says why."""
    for target in (side.identity for side in sides if side):
        entry = case.difference_for(target)
        if entry and entry.changes:
            yield from textwrap.wrap(f"{target.name} follows a difference: {entry.words_on(target)}", _WIDTH)
        elif not entry and (lack := case.why_skipped(target)):
            yield from textwrap.wrap(f"{target.name} {lack} So `expect` does not apply.", _WIDTH)


def _divergence_lines(divergence: Divergence, case: Case, subject: Side, oracle: Side | None) -> list[str]:
    title = (
        divergence.kind if divergence.kind == divergence.path else f"{divergence.kind} at {divergence.path}"
    )
    if len(case.program.steps) > 1:
        title = f"step {divergence.step}, {title}"
    if divergence.note:
        title += f": {divergence.note}"
    named = [("expected", divergence.expected), (shorten(subject.identity.name, 40), divergence.subject)]
    named += [(shorten(oracle.identity.name, 40), divergence.oracle)] if oracle else []
    names = [name for name, reading in named if reading is not None]
    readings = _excerpts([reading for _, reading in named if reading is not None])
    if fits_unwrapped([names, readings], _WIDTH):
        lines = side_by_side([names, readings], _WIDTH)
    else:
        # Long readings are easier to compare one above the other, and are left whole so they can be copied.
        lines = side_by_side(list(zip(names, readings, strict=True)), 2 * _LONGEST_READING)
    return [title, *(f"  {line}" for line in lines)]


def _excerpts(readings: list[str]) -> list[str]:
    """Long readings are cut around the place where they part."""
    if all(len(each) <= _LONGEST_READING for each in readings):
        return readings
    alike = takewhile(lambda characters: len(set(characters)) == 1, zip(*readings, strict=False))
    start = max(0, len(list(alike)) - 40)
    return [shorten(f"…{each[start:]}" if start else each, _LONGEST_READING) for each in readings]


def _details(name: str, step: Step, warnings_too: bool) -> Iterator[str]:
    listed = of_severity(step, "error") + (of_severity(step, "warning") if warnings_too else [])
    said = [f"{each.summary}: {each.detail}" for each in listed if each.detail] + [step.detail or ""]
    if any(said):
        yield f"{shorten(name, 40)} says:"
    for text in said[:_MOST_DIVERGENCES]:
        for line in shorten(text, _LONGEST_READING).splitlines():
            yield from textwrap.wrap(line, _WIDTH, initial_indent="  ", subsequent_indent="  ")
