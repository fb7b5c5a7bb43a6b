"""Diagnostics that a release prints only for people. Their underlining gives the column."""

import re

import regex

from harness.observation import Diagnostic, Phase, Severity
from harness.targets.terraform.naming import with_names

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_HEADING = re.compile(r"\x1b\[3[13]m(Error|Warning): ")
_UNDERLINE = "\x1b[4m"
_FRAME = re.compile(r"^(│ ?|╷$)", re.MULTILINE)
_PLACE = re.compile(r"^  on (.+?) line (\d+)(?:, in .*)?:\n((?:.+\n)*)", re.MULTILINE)
_SOURCE_LINE = re.compile(r"^ *(\d+): (.*?)\0", re.MULTILINE)


def without_colour(text: str) -> str:
    return _COLOUR.sub("", text)


def text_diagnostics(text: str, phase: Phase) -> list[Diagnostic]:
    _, *pieces = _HEADING.split(text)
    return [
        _diagnostic(heading, body, phase) for heading, body in zip(pieces[::2], pieces[1::2], strict=True)
    ]


def _diagnostic(heading: str, body: str, phase: Phase) -> Diagnostic:
    # The summary is bold up to the next reset, however many lines it has.
    summary, _, rest = body.partition("\x1b[1m")[2].partition("\x1b[0m\n")
    summary = _FRAME.sub("", without_colour(summary)).strip()
    rest = _FRAME.sub("", without_colour(rest.replace(_UNDERLINE, "\0"))).partition("╵")[0]
    file = line = column = None
    if place := _PLACE.search(rest):
        file, line, rest = place[1], int(place[2]), rest[place.end() :]
        if underlined := _SOURCE_LINE.search(place[3]):
            line, column = int(underlined[1]), len(regex.findall(r"\X", underlined[2])) + 1
    detail = " ".join(rest.replace("\0", "").split())
    severity: Severity = "error" if heading == "Error" else "warning"
    return with_names(Diagnostic(phase, severity, summary, detail, file, line, column))
