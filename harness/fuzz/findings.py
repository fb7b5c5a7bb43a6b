"""Findings: one for each cause, each a case file with the oracle's expectation."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from harness.atomic import replacing
from harness.casefile.rendering import entry_lines
from harness.fuzz.trials import Trial
from harness.observation import Json
from harness.record.drafting import draft_expect


@dataclass
class Finding:
    trial: Trial
    file: Path
    cases: int = 1

    @property
    def is_crash(self) -> bool:
        return self.trial.is_crash

    def explains(self, other: Trial, *, shrunk: bool) -> bool:
        """Whether another case needs all that this one does, and so is taken to have the same cause."""
        needed, present = self.trial.draft.labels(), other.draft.labels()
        symptom, alike = self.trial.symptom, bool(needed) and needed <= present
        if other.symptom == symptom:
            return alike or needed == present
        if not (alike and symptom and other.symptom) or self.is_crash or other.is_crash:
            return False
        # A release that lacks a function has the same error for it, whatever the other makes of the call.
        return symptom.shares_errors_with(other.symptom) or (shrunk and needed != present)


def write_finding(trial: Trial, folder: Path) -> Finding:
    """The name comes from the text, so a later run adds to a folder and overwrites nothing."""
    words = sorted(re.sub(r"\W", "", label) for label in trial.draft.labels())
    digest = hashlib.sha256("\0".join(trial.draft.texts).encode()).hexdigest()[:8]
    name = "-".join([*[word for word in words if word][:3], digest])
    finding = Finding(trial, folder / f"{name}.yaml")
    if not finding.file.exists():
        lines = ["tags: [fuzz]", *entry_lines("cases", [_case(name, finding)], 0)]
        with replacing(finding.file) as stream:
            stream.write(("\n".join(lines) + "\n").encode())
    return finding


def _case(name: str, finding: Finding) -> dict[str, Json]:
    draft, subject, oracle = (
        finding.trial.draft,
        finding.trial.subject.identity,
        finding.trial.oracle.identity,
    )
    program = draft.program()
    what = f"{oracle.name} panics" if finding.is_crash else f"{subject.name} and {oracle.name} diverge"
    case: dict[str, Json] = {"name": name, "description": f"{what} on this."}
    if program.expr is not None:
        case["expr"] = program.expr
    if files := draft.files():
        case["files"] = dict(files.items())
    expectations: list[Json] = [draft_expect(program, step) for step in finding.trial.oracle.steps]
    steps: list[dict[str, Json]] = [{"config": text} for text in draft.texts[1:]] or [{}]
    differences: dict[str, Json] = {}
    if finding.is_crash and oracle.version:
        # No one should be held to a crash, so it is the oracle's own difference.
        held: dict[str, Json] = {"steps": expectations} if len(steps) > 1 else {"expect": expectations[0]}
        targets: list[Json] = [f"{oracle.product} == {oracle.version}"]
        differences["differences"] = [{"targets": targets, "reason": "This release panics.", **held}]
    else:
        steps = [{**step, "expect": expect} for step, expect in zip(steps, expectations, strict=True)]
    case |= {"steps": [*steps]} if len(steps) > 1 else steps[0]
    return case | differences
