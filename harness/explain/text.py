"""An explanation as lines for people. However large the configuration, they are few enough to read."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from harness.explain.explanation import StepExplanation
from harness.explain.findings import Effect, Finding
from harness.explain.showing import listed
from harness.explain.silencing import MARKER
from harness.observation import Diagnostic
from harness.wording import counted, indented, shorten

_MOST_FINDINGS = 50
_MOST_INSTANCES = 100
_MOST_NAMED = 5
_MOST_ERRORS = 10
_LONGEST_DETAIL = 600
EFFECT_HEADINGS: Mapping[Effect, str] = {
    "delete": "Deleted as a result:",
    "replace": "Replaced as a result:",
    "update": "Updated as a result:",
    "create": "Created as a result:",
    "not-created": "Not created as a result, and deleted if they exist already:",
}


def step_lines(step: StepExplanation, advice: Sequence[str | None] = ()) -> list[str]:
    """Paragraphs, with an empty line between them. `advice` goes with the errors, one for one."""
    unlisted = len(step.findings) - _MOST_FINDINGS
    paragraphs = [
        ["The variables received:", *indented(step.variables)] if step.variables else [],
        *map(finding_lines, step.findings[:_MOST_FINDINGS]),
        [f"… {counted(unlisted, 'more finding')}. --json lists them all."] if unlisted > 0 else [],
        list(effect_lines(step.effects)),
        ["What this does to the plan is not known: with the operands converted, there is no plan."]
        * step.has_unknown_effects,
        trouble_lines(step, advice),
    ]
    if not (step.findings or step.errors or step.refusal):
        silenced = f" Comments silence {counted(step.silenced, 'finding')}." if step.silenced else ""
        paragraphs.append([f"Nothing surprising.{silenced}"])
    return [line for paragraph in paragraphs if paragraph for line in ("", *paragraph)][1:]


def finding_lines(finding: Finding) -> list[str]:
    place = f"{finding.file}:{finding.line}:{finding.column}"
    return [f"{place}: {finding.message}", *indented(detail_lines(finding))]


def detail_lines(finding: Finding) -> list[str]:
    instances = [each for each in finding.addresses if "[" in each]
    occasions = [
        f"It happens {where} {', '.join(listed([shorten(each, 120) for each in names], _MOST_NAMED))}."
        for where, names in (
            (f"at the loop key{'s' * (len(finding.loop_keys) > 1)}", finding.loop_keys),
            ("in", instances),
        )
        if names
    ]
    return [*occasions, *finding.details]


def effect_lines(effects: Mapping[str, Effect]) -> Iterator[str]:
    for effect, heading in EFFECT_HEADINGS.items():
        if addresses := [shorten(address, 300) for address, each in effects.items() if each == effect]:
            yield from (heading, *indented(listed(addresses, _MOST_INSTANCES)))


def closing_line(findings: Sequence[Finding]) -> str:
    kinds = ", ".join(dict.fromkeys(each.kind for each in findings))
    remedy = f"To silence one, put `# {MARKER}` on its line or the line above."
    return f"{counted(len(findings), 'finding')} ({kinds}). {remedy}"


def trouble_lines(step: StepExplanation, advice: Sequence[str | None] = ()) -> list[str]:
    """Why the explanation stops short, if it does."""
    if step.refusal or not step.errors:
        return [shorten(step.refusal, _LONGEST_DETAIL)] if step.refusal else []
    entries: dict[str, list[str]] = {}
    told: set[str] = set()
    for error, remedy in zip_longest(step.errors, advice):
        remedies = entries.setdefault("\n".join(_error_lines(error)), [])
        if remedy and remedy not in told:
            remedies += indented(remedy.split("\n"))
            told.add(remedy)
    texts = ["\n".join([error, *remedies]) for error, remedies in entries.items()]
    lines = "\n".join(listed(texts, _MOST_ERRORS)).split("\n")
    return [
        f"The configuration fails in {step.errors[0].phase}, so what comes after is not explained:",
        *indented(lines),
    ]


def _error_lines(error: Diagnostic) -> list[str]:
    place = f"{error.file}:{error.line or 1}:{error.column or 1}: " if error.file else ""
    return [place + error.summary, *indented(shorten(error.detail, _LONGEST_DETAIL).split("\n"))]
