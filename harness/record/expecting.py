"""Filling in the `expect` of cases from one real binary."""

from collections.abc import Sequence
from dataclasses import replace

from harness.casefile.model import Case
from harness.compare.diagnostics import of_severity
from harness.compare.divergences import spot_path
from harness.compare.parting import lens_for
from harness.compare.spots import SECTION_KINDS
from harness.compare.steps import misses
from harness.compare.values import matched_paths
from harness.expectation import Expectation
from harness.observation import Json, Step
from harness.record.document import Additions, Entry, Revision
from harness.record.drafting import draft_expect, says_less, writable
from harness.record.notes import Gravity, Note
from harness.record.steadiness import Steadying
from harness.targets.base import Identity
from harness.verdicts import Side


class ExpectWriter:
    def __init__(self, identity: Identity, update: bool) -> None:
        self._identity, self._update = identity, update
        self.notes: list[Note] = []

    def _note(self, case: Case, gravity: Gravity, text: str) -> None:
        self.notes.append(Note(case, gravity, text))

    def wants(self, case: Case) -> bool:
        if not self._update and all(case.expectations):
            return False
        if case.lacked_by(self._identity):
            self._note(
                case, "remark", f"left as it is: {self._identity.name} lacks a feature that it `needs`."
            )
            return False
        if case.difference_for(self._identity):
            self._note(
                case, "remark", f"left as it is: {self._identity.name} follows one of its `differences`."
            )
            return False
        return True

    def is_due(self, case: Case, side: Side) -> bool:
        if reason := side.breakdown:
            self._note(case, "no-verdict", f"not recorded: {reason}")
        elif reason := side.explain("unsupported"):
            self._note(case, "remark", f"not recorded: {reason}")
        steps = writable(side.steps)
        return not reason and any(
            self._is_unmet(case, index, step) or self._additions(case, steps, index)
            for index, step in enumerate(side.steps)
        )

    def _is_unmet(self, case: Case, index: int, step: Step) -> bool:
        expected = case.expectations[index]
        return expected is None or (self._update and self._misses(case, step, expected))

    def _misses(self, case: Case, step: Step, expected: Expectation) -> bool:
        return any(misses(step, expected, self._identity.product, lens=lens_for(case.program)))

    def _additions(self, case: Case, steps: Sequence[Step], index: int) -> dict[str, Json]:
        """What would be written today, and an expectation that still holds leaves out."""
        expected = case.expectations[index]
        if expected is None or not self._update:
            return {}
        keys: set[str] = {kind for kind in SECTION_KINDS if kind not in expected.sections}
        if says_less(expected.errors, of_severity(steps[index], "error")):
            keys |= {"error", "errors"}
        if says_less(expected.warnings, of_severity(steps[index], "warning")):
            keys.add("warnings")
        return {
            key: value
            for key, value in draft_expect(case.program, steps, index, expected).items()
            if key in keys
        }

    def revise(self, case: Case, first: Side, evidence: Steadying | Side) -> Revision | None:
        if isinstance(evidence, Side):
            self._note(case, "no-verdict", f"not recorded: {evidence.breakdown}")
            return None
        steps = writable(evidence.side.steps)
        entries: dict[int, Entry | Additions] = {}
        for index, step in enumerate(first.steps):
            within = ("steps", index) if "steps" in case.inputs else ()
            if self._is_unmet(case, index, step):
                if self._is_steady(case, index, evidence):
                    self._remark(case, index, step)
                    known = _still_matching(case.expectations[index], step)
                    entries[index] = Entry("expect", draft_expect(case.program, steps, index, known), within)
            elif (additions := self._additions(case, steps, index)) and self._is_steady(
                case, index, evidence
            ):
                entries[index] = Additions(additions, within)

        def holds(revised: Case) -> bool:
            return all(
                expected is not None and not self._misses(case, first.steps[index], expected)
                if index in entries
                else expected == case.expectations[index]
                for index, expected in enumerate(revised.expectations)
            )

        return Revision(tuple(entries.values()), holds) if entries else None

    def _is_steady(self, case: Case, index: int, evidence: Steadying) -> bool:
        step, lens = evidence.side.steps[index], lens_for(case.program)
        paths = dict.fromkeys(spot_path(spot, [step], lens) for at, spot in evidence.unsteady if at == index)
        if paths:
            text = f"{_step_prefix(case, index)}{', '.join(paths)} changed between two runs."
            self._note(case, "unrecorded", f"not recorded: {text}")
        return not paths

    def _remark(self, case: Case, index: int, step: Step) -> None:
        known, prefix = case.expectations[index], _step_prefix(case, index)
        if known and known.status == "ok" and step.status == "error":
            self._note(case, "remark", f"{prefix}a success became an error.")
        if step.status == "crash":
            self._note(case, "remark", f"{prefix}{self._identity.name} crashed.")


def _still_matching(known: Expectation | None, step: Step) -> Expectation | None:
    seen = step.outputs or {}
    return known and replace(
        known,
        outputs={
            name: replace(
                each,
                matches={path: each.matches[path] for path in matched_paths(seen[name].value, each.matches)},
            )
            for name, each in known.outputs.items()
            if name in seen
        },
    )


def _step_prefix(case: Case, index: int) -> str:
    return f"in step {index + 1}, " if "steps" in case.inputs else ""
