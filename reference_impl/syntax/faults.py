"""Errors for the tokens that are wrong wherever they stand."""

from collections import Counter
from dataclasses import dataclass

from reference_impl.diagnostics import Diagnostic, Range, Source, error
from reference_impl.syntax import tokens
from reference_impl.syntax.tokens import Token


@dataclass(frozen=True, slots=True)
class _Complaint:
    summary: str
    detail: str
    occurrences: tuple[int, ...] | None = None
    """Which ones are reported, where not all are."""


_BITWISE = _Complaint("Unsupported operator", "There are no bitwise operators.", (1, 2, 3, 4))
_COMPLAINTS = {
    **dict.fromkeys("&|^~", _BITWISE),
    "`": _Complaint("Invalid character", "Backticks do not quote; use a heredoc for long text.", (1, 3)),
    "'": _Complaint("Invalid character", "Strings take double quotes, not single ones.", (1, 3)),
    ";": _Complaint("Invalid character", "Items are separated by newlines or commas, not semicolons.", (1,)),
    tokens.STRAY: _Complaint("Invalid character", "This character has no meaning here."),
    tokens.BAD_ENCODING: _Complaint("Invalid character encoding", "The file must be saved as UTF-8.", (1,)),
    tokens.QUOTED_NEWLINE: _Complaint(
        "Invalid multi-line string", "A quoted string ends on its own line; write \\n or use a heredoc."
    ),
}


def report_faults(source: Source, faults: list[Token]) -> list[Diagnostic]:
    seen: Counter[_Complaint] = Counter()
    diagnostics = []
    for kind, start, end in faults:
        complaint = _COMPLAINTS.get(source.text[start], _COMPLAINTS[kind])
        seen[complaint] += 1
        if complaint.occurrences is None or seen[complaint] in complaint.occurrences:
            diagnostics.append(error(complaint.summary, complaint.detail, Range(source, start, end)))
    return diagnostics
