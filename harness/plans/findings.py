"""The surprising conversions and comparisons that lie behind a difference."""

from collections.abc import Sequence

from harness.explain.explanation import explain
from harness.explain.findings import Finding
from harness.plans.causes import Cause
from harness.plans.running import in_two_steps
from harness.plans.sources import Sources, holds
from harness.repository.blocks import Argument


def attach_findings(causes: Sequence[Cause], old: Sources, new: Sources) -> None:
    """Each cause gets what `explain` says leads to it, and what is new among all that its argument reads."""
    if not any(cause.written for cause in causes):
        return
    before, after = explain(in_two_steps(old.repository.program, new.repository.program))
    earlier = {(each.file, each.message) for each in before.findings}
    for cause in causes if after.findings else ():
        addresses = {effect.address for effect in cause.effects}
        read = [each for member, arguments in cause.written for each in arguments]
        for found in cause.written:
            read += [each for member in new.upstream(*found) for each in new.arguments(member)]
        cause.findings = [
            each
            for each in after.findings
            if not addresses.isdisjoint(each.effects)
            or ((each.file, each.message) not in earlier and _is_within(each, read, new))
        ]


def _is_within(finding: Finding, arguments: list[Argument], sources: Sources) -> bool:
    file = sources.repository.tree.from_root(finding.file)
    position = finding.line, finding.column
    return any(each.range.filename == file and holds(each.range, position) for each in arguments)
