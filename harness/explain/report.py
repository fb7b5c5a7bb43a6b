"""The explanation of a case or a folder, step by step."""

import re
from collections.abc import Iterator

from harness.explain.braces import brace_findings
from harness.explain.comparisons import comparison_finding, mismatches
from harness.explain.consequences import consequences
from harness.explain.conversions import conversion_findings
from harness.explain.secrecy import Secrecy
from harness.explain.showing import Finding, indented, listed, type_text, value_lines
from harness.explain.trace import Receipt, Trace
from harness.observation import Diagnostic as Observed
from harness.observation import Step
from harness.program import RESULT_FILE, Program
from harness.readings import expression_step
from reference_impl.diagnostics import Range
from reference_impl.results import Diagnostic

_MOST_VARIABLES = 200
# The details of these name only what is declared, never a value.
_HARMLESS = re.compile(
    "Reference to undeclared .*|Unsupported (argument|block type)|Missing required argument|Cycle"
    "|No value for required variable|Call to unknown function|Unreadable module directory"
)


def explanation(program: Program) -> tuple[list[str], bool]:
    """The lines to show, and whether the reference could run every step."""
    traces: list[Trace] = []
    is_expression = program.expr is not None
    for files in program.steps:
        # An expression needs no output, which would fail if it were sensitive.
        kept = {path: text for path, text in files.items() if not (is_expression and path == RESULT_FILE)}
        traces.append(Trace(kept, traces[-1].result.state if traces else None))
    secrecy, lines = Secrecy(traces), []
    for number, trace in enumerate(traces, 1):
        step = _Step(trace, secrecy, is_expression).lines()
        lines += ["", f"Step {number}", *indented(step[1:])] if len(traces) > 1 else step
    return lines, all(trace.result.reason is None for trace in traces)


class _Step:
    def __init__(self, trace: Trace, secrecy: Secrecy, is_expression: bool) -> None:
        self._trace = trace
        self._secrecy = secrecy
        self._is_expression = is_expression

    def lines(self) -> list[str]:
        """Paragraphs, each after an empty line."""
        trace, secrecy = self._trace, self._secrecy
        hopeless = list(mismatches(trace, secrecy))
        operands = {part.value for each in hopeless for part in each.operation.parts}
        # The last evaluation of a place knows the most.
        comparisons = {str(each.operation.node.range): each for each in hopeless}
        findings = [
            *brace_findings(trace, secrecy),
            *conversion_findings(trace, secrecy, operands),
            *map(comparison_finding, comparisons.values()),
        ]
        paragraphs = [
            self._variables(),
            *{(str(each.at), each.headline): self._finding(each) for each in findings}.values(),
            consequences(trace, hopeless, secrecy),
            list(self._ending(has_findings=bool(findings))),
        ]
        return [line for paragraph in paragraphs if paragraph for line in ("", *paragraph)]

    def _variables(self) -> list[str]:
        """Validation sees one instance of each module, and no root values, so it is the last resort."""
        receipts = [each for each in self._trace.receipts if each.phase != "validate"]
        receipts = receipts or [each for each in self._trace.receipts if each.value.is_known]
        latest = {(tuple(map(str, each.module)), each.variable.name): each for each in receipts}
        entries = ["\n".join(self._variable(latest[key])) for key in sorted(latest)]
        lines = [line for entry in listed(entries, _MOST_VARIABLES) for line in entry.split("\n")]
        return ["The variables received:", *indented(lines)] if lines else []

    def _variable(self, receipt: Receipt) -> list[str]:
        value = self._secrecy.marked(receipt.value, self._secrecy.hides(receipt))
        address = self._secrecy.address(".".join([*map(str, receipt.module), f"var.{receipt.variable.name}"]))
        head = f"{address} = " if value.marks else f"{address}: {type_text(value)} = "
        first, *rest = value_lines(value, max(110 - len(head), 80))
        return [head + first, *rest]

    def _finding(self, finding: Finding) -> list[str]:
        return [f"{self._range(finding.at)}: {finding.headline}", *indented(finding.details)]

    def _range(self, at: Range) -> str:
        return self._place(at.filename.removeprefix("./"), *at.position)

    def _place(self, file: str, line: int, column: int) -> str:
        is_secret = not file.endswith(".tf") and self._secrecy.reveals(file)
        at = Observed("plan", "warning", "", "", "(sensitive)" if is_secret else file, line, column)
        if self._is_expression:
            (at,) = expression_step(Step("ok", diagnostics=(at,))).diagnostics or ()
        return f"{at.file}:{at.line}:{at.column}"

    def _ending(self, *, has_findings: bool) -> Iterator[str]:
        result = self._trace.result
        errors = [each for each in result.diagnostics if each.severity == "error"]
        if result.reason is not None:
            reason = "" if self._secrecy.reveals(result.reason) else result.reason
            yield f"The reference cannot run this ({result.status}), so this is incomplete. {reason}"
        elif errors:
            yield f"The configuration fails in {errors[0].phase}, so what comes after is not explained:"
            yield from indented([line for each in errors for line in self._error(each)])
        elif not has_findings:
            yield "Nothing surprising."

    def _error(self, error: Diagnostic) -> list[str]:
        place = f"{self._place(error.file, error.line or 1, error.column or 1)}: " if error.file else ""
        is_safe = not self._secrecy.has_secrets or _HARMLESS.fullmatch(error.summary)
        detail = error.detail if is_safe else "The detail is withheld, since it could hold a sensitive value."
        return [place + error.summary, *indented(detail.split("\n"))]
