"""Findings as SARIF 2.1.0, which code scanning services show beside the code."""

from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path
from urllib.parse import quote

from harness.explain.findings import KINDS, Finding
from harness.explain.text import detail_lines, effect_lines
from harness.wording import printable

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"


def sarif_log(findings: Sequence[Finding], troubles: Sequence[str]) -> dict[str, object]:
    """Each finding's file is a path from the current folder. `troubles` say why a run stopped short."""
    rules = [{"id": kind, "shortDescription": {"text": meaning}} for kind, meaning in KINDS.items()]
    notifications = [{"level": "error", "message": _message(each)} for each in dict.fromkeys(troubles)]
    run = {
        "tool": {"driver": {"name": "tfconform", "version": version("tfconform"), "rules": rules}},
        "invocations": [{"executionSuccessful": not troubles, "toolExecutionNotifications": notifications}],
        "columnKind": "unicodeCodePoints",
        "results": list(map(_result, findings)),
    }
    return {"$schema": _SCHEMA, "version": "2.1.0", "runs": [run]}


def _result(finding: Finding) -> dict[str, object]:
    region = {
        "startLine": finding.line,
        "startColumn": finding.column,
        "endLine": finding.end_line,
        "endColumn": finding.end_column,
    }
    lines = [finding.message, *detail_lines(finding), *effect_lines(finding.effects)]
    return {
        "ruleId": finding.kind,
        "ruleIndex": list(KINDS).index(finding.kind),
        "level": "warning",
        "message": _message("\n".join(lines)),
        "locations": [
            {"physicalLocation": {"artifactLocation": {"uri": _uri(finding.file)}, "region": region}}
        ],
    }


def _message(text: str) -> dict[str, str]:
    """In SARIF a brace starts a placeholder unless it is doubled, and `[a](b)` is a link."""
    return {"text": printable(text).replace("{", "{{").replace("}", "}}").replace("](", "] (")}


def _uri(file: str) -> str:
    """Relative wherever it can be, since services match it against the paths of a checkout."""
    path, here = Path(file), Path.cwd()
    if path.is_absolute() and not path.is_relative_to(here):
        return path.as_uri()
    relative = path.relative_to(here) if path.is_absolute() else path
    return quote(relative.as_posix(), errors="surrogateescape")
