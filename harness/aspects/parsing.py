"""Whether a subject accepts the files that Terraform does, and refuses those that it cannot parse."""

from functools import cache
from pathlib import Path

from harness.compare.diagnostics import of_severity
from harness.expectation import Expectation
from harness.observation import Step
from harness.program import Program

# Terraform also says this of a well-formed expression in the wrong place, which a lone one never is.
_AMBIGUOUS = "Invalid expression"


def parsing_agrees(program: Program, seen: Step | None, truth: Step | Expectation) -> bool | None:
    """None if Terraform fails for another cause: a subject's `error` would then say nothing of its parser."""
    if truth.status != "ok" and not _has_syntax_error(program, truth):
        return None
    return seen is not None and seen.status == truth.status


def _has_syntax_error(program: Program, truth: Step | Expectation) -> bool:
    errors = of_severity(truth, "error") if isinstance(truth, Step) else truth.errors or ()
    return any(
        each.summary in _syntax_errors() or (each.summary == _AMBIGUOUS and program.is_lone_expression)
        for each in errors
        # Variables and templates are parsed later.
        if each.phase in ("validate", None)
    )


@cache
def _syntax_errors() -> frozenset[str]:
    """The summaries that only Terraform's parsers give."""
    return frozenset(Path(__file__).with_name("syntax_errors.txt").read_text().splitlines())
