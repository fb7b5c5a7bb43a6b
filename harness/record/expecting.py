"""Filling in the `expect` of cases from one real binary."""

from harness.casefile.model import Case
from harness.casefile.rendering import entry_lines
from harness.compare.divergences import describe
from harness.compare.steps import differences, misses
from harness.observation import Step
from harness.record.document import Entry, Revision
from harness.record.drafting import draft_expect
from harness.record.notes import Gravity, Note
from harness.record.steadiness import surroundings_read, with_patterns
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
        if case.difference_for(self._identity):
            self._note(
                case, "remark", f"left as it is: {self._identity.name} follows one of its `differences`."
            )
            return False
        return True

    def revise(self, case: Case, first: Side, second: Side) -> Revision | None:
        if reason := first.breakdown or second.breakdown:
            self._note(case, "no-verdict", f"not recorded: {reason}")
            return None
        if reason := first.explain("unsupported"):
            self._note(case, "remark", f"not recorded: {reason}")
            return None
        runs = list(zip(first.steps, second.steps, strict=True))
        due = [index for index, (step, _) in enumerate(runs) if self.is_due(case, index, step)]
        steady = [index for index in due if self._is_steady(case, index, *runs[index])]
        if not steady:
            return None
        entries = tuple(self._entry(case, index, first.steps[index]) for index in steady)

        def holds(revised: Case) -> bool:
            return all(
                expected is not None and not any(misses(runs[index][0], expected, self._identity.product))
                if index in steady
                else expected == case.expectations[index]
                for index, expected in enumerate(revised.expectations)
            )

        return Revision(entries, holds)

    def is_due(self, case: Case, index: int, step: Step) -> bool:
        expected = case.expectations[index]
        return expected is None or (self._update and any(misses(step, expected, self._identity.product)))

    def _is_steady(self, case: Case, index: int, first: Step, second: Step) -> bool:
        known = case.expectations[index]
        spots = list(differences(first, second, known))
        if not spots:
            return True
        paths = ", ".join(
            dict.fromkeys(each.path for each in describe(index + 1, spots, None, first, second))
        )
        text = f"not recorded: {_step_prefix(case, index)}{paths} changed between two runs."
        if proposal := with_patterns(known, spots, (first, second)):
            lines = entry_lines("expect", draft_expect(case.program, first, proposal), 4)
            text += " Use `matches`, as in:\n" + "\n".join(f"    {line}" for line in lines)
        else:
            text += " `matches` can stand for strings only, so make the rest steady."
        self._note(case, "unrecorded", text)
        return False

    def _entry(self, case: Case, index: int, step: Step) -> Entry:
        known, prefix = case.expectations[index], _step_prefix(case, index)
        if known and known.status == "ok" and step.status == "error":
            self._note(case, "remark", f"{prefix}a success became an error.")
        if step.status == "crash":
            self._note(case, "remark", f"{prefix}{self._identity.name} crashed.")
        if step.outputs and (source := surroundings_read(case.program)):
            self._note(
                case, "remark", f"{prefix}it reads {source}. If the value depends on that, use `matches`."
            )
        within = ("steps", index) if "steps" in case.inputs else ()
        return Entry("expect", draft_expect(case.program, step, known), within)


def _step_prefix(case: Case, index: int) -> str:
    return f"in step {index + 1}, " if "steps" in case.inputs else ""
