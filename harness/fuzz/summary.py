"""What a run of the fuzzer tells its user."""

import textwrap
from collections.abc import Iterator

from harness.fuzz.campaign import Campaign
from harness.fuzz.findings import Finding
from harness.wording import counted, one_line

_MOST_OBSTACLES = 5
_LONGEST_QUOTE = 200


def progress_line(campaign: Campaign) -> str:
    findings = sum(not each.is_crash for each in campaign.findings)
    return f"{campaign.counts['diverged']} diverged: {counted(findings, 'finding')}"


def summary_lines(campaign: Campaign, seed: int) -> Iterator[str]:
    yield from _function_lines(campaign)
    for kind in sorted({kind for kind, _ in campaign.by_kind}):
        succeeded, failed = campaign.by_kind[kind, True], campaign.by_kind[kind, False]
        yield f"{kind}: {succeeded} of {succeeded + failed} succeeded on the oracle"
    for obstacle, cases in campaign.declined.most_common(_MOST_OBSTACLES):
        yield f"Not compared ({counted(cases, 'case')}): {one_line(obstacle, _LONGEST_QUOTE)}"
    for finding in campaign.findings:
        yield from _finding_lines(finding)
    counts = campaign.counts
    yield (
        f"seed {seed}: {counted(counts['cases'], 'case')}, "
        f"{counts['succeeded'] / max(counts['cases'], 1):.0%} succeeded, "
        f"{campaign.declined.total()} not compared, "
        f"{counts['crashed']} crashed the oracle, {counts['unsteady']} had no steady answer from it"
    )
    yield progress_line(campaign)


def _function_lines(campaign: Campaign) -> Iterator[str]:
    tried = campaign.by_function
    names = sorted({name for name, _ in tried})
    if not names:
        return
    yield "Calls that succeeded/failed on the oracle:"
    cells = (f"{name}={tried[name, True]}/{tried[name, False]}" for name in names)
    yield from textwrap.wrap("  ".join(cells), 110, initial_indent="  ", subsequent_indent="  ")
    if blind := [name for name in names if not tried[name, True]]:
        yield f"Never succeeded: {', '.join(blind)}"
    yield ""


def _finding_lines(finding: Finding) -> Iterator[str]:
    draft, symptom = finding.trial.draft, finding.trial.symptom
    what = "the oracle crashes" if finding.is_crash or symptom is None else ", ".join(sorted(symptom.kinds))
    yield f"{finding.file}: {what} ({counted(finding.cases, 'case')})"
    if draft.is_expression:
        yield f"  {one_line(draft.texts[0], _LONGEST_QUOTE)}"
