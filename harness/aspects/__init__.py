"""Scores of one aspect each, for tools that do less than Terraform on purpose. They change no verdict."""

from harness.aspects.arguments import arguments_agree
from harness.aspects.parsing import parsing_agrees
from harness.casefile.model import Case
from harness.scores import recorded
from harness.verdicts import Judgement, Side

ASPECTS = {
    "parsing": "parsing alone",
    "valid_syntax": "… accepts what is valid",
    "invalid_syntax": "… refuses what is not",
    "arguments": "resource arguments",
}


def aspects_of(case: Case, subject: Side, oracle: Side | None, judgement: Judgement) -> dict[str, bool]:
    """Whether the subject agrees, in each aspect that the first step of the case shows."""
    truths = oracle.steps if oracle else recorded(case, subject.identity)
    truth = truths[0] if truths else None
    if truth is None or judgement.verdict == "no-verdict":
        return {}
    seen = subject.steps[0] if subject.steps else None
    found: dict[str, bool] = {}
    if (parses := parsing_agrees(case.program, seen, truth)) is not None:
        found["parsing"] = found["valid_syntax" if truth.status == "ok" else "invalid_syntax"] = parses
    if (has_arguments := arguments_agree(case.program, seen, truth)) is not None:
        # Only the verdict knows which leaves may vary.
        is_compared = seen is not None and seen.resources is not None
        found["arguments"] = has_arguments or (is_compared and judgement.verdict == "agree")
    return found
