"""Native syntax to tokens. Any text scans: what does not belong becomes a token that is reported."""

import re
from dataclasses import dataclass
from functools import cache
from itertools import islice

from reference_impl import limits
from reference_impl.diagnostics import BYTE_ORDER_MARK, Diagnostic, Source
from reference_impl.syntax import tokens
from reference_impl.syntax.faults import report_faults
from reference_impl.syntax.identifiers import ASCII_NAME, unicode_name
from reference_impl.syntax.tokens import Token

# Bytes that are not UTF-8 arrive as surrogates.
_BAD_BYTES = r"\ud800-\udfff"

# The groups are named after token kinds, where they make a token of their own.
_CODE = r"""[ \t]*+(?:
    (?P<name>{name})
  | (?P<open_heredoc><<-?(?P<marker>{name})\r?\n)
  | (?P<newline>\r?\n|(?:\#|//)[^\n]*+\n)
  | (?P<last_comment>(?:\#|//).*)
  | (?P<open_comment>/\*)
  | (?P<punctuation>[=!<>]=|&&|\|\||::|\.\.\.|=>|[-\[\]().,*/%+=<>!?:])
  | (?P<number>[0-9](?:\.*+(?:[eE][-+]?)?[0-9])*+)
  | (?P<brace>\{{|~?\}})
  | (?P<plain_string>"[^$%"\\\r\n{bad_bytes}]++")
  | (?P<open_quote>")
  | (?P<bad_encoding>[{bad_bytes}])
  | (?P<stray>.)
  | (?P<end>\Z)
)"""
_ASCII_CODE = re.compile(_CODE.format(name=ASCII_NAME, bad_bytes=_BAD_BYTES), re.VERBOSE)

# A strip marker reaches only to the end of the next token, so it matters where text is cut:
# at each line end, `$` and `%`. The last two take along a character that alone follows them on a line.
_QUOTED = re.compile(
    rf"""(?P<close_quote>")
       | (?P<sequence>[$%]\{{~?)
       | (?P<quoted_text>(?:[^$%"\\\r\n{_BAD_BYTES}]++|\\[^\r\n{_BAD_BYTES}])++|\$\$\{{~?|%%\{{~?|[$%](?!\Z))
       | (?P<quoted_newline>[\r\n]+)
       | (?P<bad_encoding>[{_BAD_BYTES}])
       | (?P<stray>[\\$%])
       | (?P<end>\Z)""",
    re.VERBOSE,
)
_RAW = re.compile(
    rf"""(?P<sequence>[$%]\{{~?)
       | (?P<raw_text>(?:[^$%\r\n{_BAD_BYTES}]++|\$\$\{{~?|%%\{{~?)(?:\r?\n)?
                    | \r?\n | [$%][\x00-\x7f](?=\r?\n) | [$%](?!\Z))
       | (?P<bad_encoding>[{_BAD_BYTES}])
       | (?P<stray>[\r$%][\s\S]*)
       | (?P<end>\Z)""",
    re.VERBOSE,
)

_BATCH = 10_000
"""Tokens scanned between payments. A computed template can be far longer than the input."""
_PLAIN = frozenset({tokens.NAME, tokens.NUMBER, tokens.NEWLINE})
_FAULTS = frozenset({tokens.STRAY, tokens.BAD_ENCODING, tokens.QUOTED_NEWLINE})


@cache
def _unicode_code() -> re.Pattern[str]:
    return re.compile(_CODE.format(name=unicode_name(), bad_bytes=_BAD_BYTES), re.VERBOSE)


@dataclass(slots=True)
class _OpenTemplate:
    pattern: re.Pattern[str]
    marker: str | None = None
    """The word that ends a heredoc."""
    open_braces: int = 0
    """Those of the `${` or `%{` being scanned, itself included."""


def scan(source: Source, *, as_template: bool = False) -> tuple[list[Token], list[Diagnostic]]:
    scanner = _Scanner(source.text, _ASCII_CODE, as_template)
    scanner.run()
    # The pattern for names in any script is slow to compile, and most such text is in strings and comments.
    if not all(source.text[start:end].isascii() for _, start, end in scanner.faults):
        scanner = _Scanner(source.text, _unicode_code(), as_template)
        scanner.run()
    source.tokens = scanner.tokens
    return scanner.tokens, report_faults(source, scanner.faults) if scanner.faults else []


def with_single_colons(found: list[Token]) -> list[Token]:
    split: list[Token] = []
    for kind, start, end in found:
        split += [(":", start, start + 1), (":", start + 1, end)] if kind == "::" else [(kind, start, end)]
    return split


def is_name(text: str) -> bool:
    """Whether the text could be written as one bare name, at the start of a file."""
    text = text.removeprefix("\ufeff")
    match = (_ASCII_CODE if text.isascii() else _unicode_code()).match(text)
    return match is not None and match[tokens.NAME] == text


class _Scanner:
    def __init__(self, text: str, code: re.Pattern[str], as_template: bool) -> None:
        self.text = text
        self.tokens: list[Token] = []
        self.faults: list[Token] = []
        self._code = code
        self._templates = [_OpenTemplate(_RAW)] if as_template else []
        self._last_comment_close = text.rfind("*/")

    def run(self) -> None:
        offset = 1 if self.text.startswith(BYTE_ORDER_MARK) else 0
        while offset < len(self.text):
            paid = len(self.tokens)
            if self._templates and not self._templates[-1].open_braces:
                offset = self._scan_template(offset, self._templates[-1])
            else:
                offset = self._scan_code(offset)
            limits.spend(len(self.tokens) - paid)
        self.tokens.append((tokens.END, offset, offset))

    def _scan_code(self, offset: int) -> int:
        """Scan a batch, or until a template starts or resumes, and give the offset reached."""
        text, add = self.text, self.tokens.append
        for match in islice(self._code.finditer(text, offset), _BATCH):
            kind: str = match.lastgroup  # type: ignore[assignment]
            start, offset = match.span(kind)
            if kind == "punctuation":
                add((text[start:offset], start, offset))
            elif kind in _PLAIN:
                add((kind, start, offset))
            elif kind == "plain_string":
                add((tokens.OPEN_QUOTE, start, start + 1))
                add((tokens.QUOTED_TEXT, start + 1, offset - 1))
                add((tokens.CLOSE_QUOTE, offset - 1, offset))
            elif kind == "brace":
                if self._add_brace(start, offset):
                    break
            elif kind in (tokens.OPEN_QUOTE, tokens.OPEN_HEREDOC):
                add((kind, start, offset))
                marker = match["marker"]
                self._templates.append(_OpenTemplate(_RAW if marker else _QUOTED, marker))
                break
            elif kind == "open_comment":
                if self._last_comment_close >= offset:
                    return text.index("*/", offset) + 2
                self.tokens += [("/", start, start + 1), ("*", start + 1, offset)]
            elif kind in _FAULTS:
                self._add_fault((kind, start, offset))
        return offset

    def _add_brace(self, start: int, end: int) -> bool:
        """True if the brace ends a `${` or `%{`."""
        brace = self.text[start:end]
        resumes = False
        if self._templates:
            template = self._templates[-1]
            template.open_braces += 1 if brace == "{" else -1
            resumes = not template.open_braces
        self.tokens.append((tokens.CLOSE_SEQUENCE if resumes or brace == "~}" else brace, start, end))
        return resumes

    def _scan_template(self, offset: int, template: _OpenTemplate) -> int:
        """Scan a batch, or until the template ends or code starts inside it, and give the offset reached."""
        for match in islice(template.pattern.finditer(self.text, offset), _BATCH):
            kind: str = match.lastgroup  # type: ignore[assignment]
            start, offset = match.span()
            if kind == "sequence":
                self.tokens.append((self.text[start : start + 2], start, offset))
                template.open_braces = 1
                break
            if kind == tokens.CLOSE_QUOTE:
                self.tokens.append((kind, start, offset))
                self._templates.pop()
                break
            if template.marker and self._is_marker_line(match, template.marker):
                line_end = offset - (2 if match[0].endswith("\r\n") else 1)
                self.tokens += [(tokens.CLOSE_HEREDOC, start, line_end), (tokens.NEWLINE, line_end, offset)]
                self._templates.pop()
                break
            if kind == tokens.STRAY and template.pattern is _RAW and not template.marker:
                # A template file is plain text from a lone carriage return onwards.
                self.tokens.append((tokens.RAW_TEXT, start, offset))
            elif kind in _FAULTS:
                self._add_fault((kind, start, offset))
            elif kind != tokens.END:
                self.tokens.append((kind, start, offset))
        return offset

    def _is_marker_line(self, match: re.Match[str], marker: str) -> bool:
        is_whole_line = self.text[match.start() - 1] == "\n" and match[0].endswith("\n")
        return (
            is_whole_line
            and match.lastgroup == tokens.RAW_TEXT
            and match[0].strip(tokens.WHITESPACE) == marker
        )

    def _add_fault(self, token: Token) -> None:
        self.tokens.append(token)
        self.faults.append(token)
