"""What the site must know to compare a run with those of other results files, as it can run nothing."""

from harness.casefile.model import Case
from harness.compare.masking import Blank, blank_for
from harness.compare.parting import Parting, lens_for
from harness.compare.resource_types import sets_in
from harness.verdicts import Judgement, Side


def variations_record(case: Case, judgement: Judgement, subject: Side) -> dict[str, object]:
    if not subject.steps:
        return {}
    lens = lens_for(case.program)
    record: dict[str, object] = {}
    if sets := {name: found for name, type_ in lens.types.items() if (found := sets_in(type_))}:
        record["sets"] = sets
    if lens.pairs_keys:
        ours, theirs = judgement.blanks
        # Today's date agrees within a run, and would be a change by tomorrow's.
        foreseen: list[Blank] = []
        if subject.identity.product == "reference":
            for steps in subject.witness(case.program).runs_elsewhere(subject.steps):
                foreseen += [
                    blank_for(*each, first=False) for each in Parting(steps, subject.steps, lens).spots
                ]
        record["varying"] = {"subject": list(dict.fromkeys([*ours, *foreseen])), "oracle": theirs}
    return record
