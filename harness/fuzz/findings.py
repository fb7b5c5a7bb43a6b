"""Findings: one for each cause, each a case file with the oracle's expectation."""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, cast

from harness.atomic import replacing
from harness.casefile.inputs import CONFIG_FILE
from harness.casefile.rendering import entry_lines
from harness.fuzz.trials import Trial
from harness.observation import Json
from harness.program import Program
from harness.record.drafting import draft_expect, writable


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
        if self._has_the_errors_of(other):
            return True
        if other.symptom == symptom:
            return alike or needed == present
        if not (alike and symptom and other.symptom) or self.is_crash or other.is_crash:
            return False
        # A release that lacks a function has the same error for it, whatever the other makes of the call.
        return symptom.shares_errors_with(other.symptom) or (shrunk and needed != present)

    def _has_the_errors_of(self, other: Trial) -> bool:
        """Configurations reach one rule through many constructs, so an error on one side alone says more."""
        ours, theirs = self.trial.symptom, other.symptom
        if self.trial.draft.is_expression or other.draft.is_expression or not (ours and theirs):
            return False
        is_same = any(ours.unshared_errors) and ours.unshared_errors == theirs.unshared_errors
        return is_same and self.is_crash == other.is_crash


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
    steps: list[dict[str, Json]] = [{}]
    if program.expr is None:
        case |= _setting(program)
        steps = [_step(program, index) for index in range(len(program.steps))]
    else:
        case["expr"] = program.expr
        if files := draft.files():
            case["files"] = dict(files.items())
    seen = writable(finding.trial.steady_steps)
    expectations: list[Json] = [draft_expect(program, seen, index) for index in range(len(seen))]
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


def _setting(program: Program) -> dict[str, Json]:
    providers: dict[str, Json] = {}
    for source, each in program.providers.items():
        entry = {"schema": each.schema, "values": each.values, "replace": each.replace}
        providers[source] = _plain({key: part for key, part in entry.items() if part or key == "schema"})
    setting: dict[str, Json] = {"providers": providers} if providers else {}
    return setting if program.root == "." else setting | {"root": program.root}


def _step(program: Program, index: int) -> dict[str, Json]:
    """What changed since the step before, and how Terraform is run."""
    before, now, run = (
        program.steps[index - 1] if index else {},
        program.steps[index],
        program.invocation(index),
    )
    files = {path: now.get(path) for path in {**before, **now} if before.get(path) != now.get(path)}
    main = posixpath.normpath(f"{program.root}/{CONFIG_FILE}")
    step: dict[str, Json] = {"config": files.pop(main)} if files.get(main) is not None else {}
    others = {"files": files, "args": run.args, "env": run.env}
    step |= {key: _plain(each) for key, each in others.items() if each}
    return step if run.apply else step | {"apply": False}


def _plain(value: Any) -> Json:
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return [_plain(each) for each in value] if isinstance(value, list | tuple) else cast(Json, value)
