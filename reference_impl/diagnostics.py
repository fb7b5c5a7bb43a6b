"""Places in source text, and what is reported about them."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from itertools import accumulate, pairwise
from operator import attrgetter, itemgetter
from typing import Literal, NamedTuple

from reference_impl.graphemes import clusters

BYTE_ORDER_MARK = "\ufeff"

_SEVERITY = attrgetter("severity")
_JSON_WIDTHS = {"\t": 2, "\r": 0}


class Source:
    """One file's text. Ranges hold offsets into it, so lines and columns cost nothing until asked for."""

    __slots__ = ("_column_starts", "_line_starts", "filename", "text", "tokens")

    def __init__(self, filename: str, text: str) -> None:
        self.filename = filename
        self.text = text
        self.tokens: list[tuple[str, int, int]] = []
        """Left by the scanner, because Terraform counts characters within each token."""
        self._line_starts: list[int] = []
        self._column_starts: dict[int, list[int]] = {}

    @property
    def is_json(self) -> bool:
        return self.filename.endswith(".json")

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        if not self._line_starts:
            self._line_starts = [0, *(newline.end() for newline in re.finditer("\n", self.text))]
        line = bisect_right(self._line_starts, offset)
        if line not in self._column_starts:
            self._column_starts[line] = self._measure_line(self._line_starts[line - 1])
        return line, bisect_left(self._column_starts[line], offset) + 1

    def _measure_line(self, start: int) -> list[int]:
        """The offset at which each column of a line starts."""
        end = self.text.find("\n", start) + 1 or len(self.text)
        if start == 0 and self.text.startswith(BYTE_ORDER_MARK) and not self.is_json:
            start = 1
        first, last = (bisect_left(self.tokens, at, key=itemgetter(2)) for at in (start, end))
        cuts = [start]
        for _, left, right in self.tokens[first : last + 1]:
            # In JSON a string's opening quote stands alone too.
            cuts += (max(at, start) for at in (left, left + self.is_json, right))
        pieces = (self.text[left : min(right, end)] for left, right in pairwise([*cuts, end]))
        lengths = (len(cluster) for piece in pieces for cluster in clusters(piece))
        starts = list(accumulate(lengths, initial=start))
        if not self.is_json:
            return starts
        return [at for at in starts for _ in range(_JSON_WIDTHS.get(self.text[at : at + 1], 1))]


class EmbeddedSource(Source):
    """The decoded text of a JSON string, read as native syntax and positioned as if it stood at `origin`."""

    __slots__ = ("_origin",)

    def __init__(self, text: str, origin: "Range") -> None:
        super().__init__(origin.filename, text)
        self._origin = origin

    @property
    def is_json(self) -> bool:
        return False

    def position(self, offset: int) -> tuple[int, int]:
        line, column = super().position(offset)
        first_line, first_column = self._origin.position
        return (first_line, first_column + column - 1) if line == 1 else (first_line + line - 1, column)


class Range(NamedTuple):
    source: Source
    start: int
    end: int

    @property
    def filename(self) -> str:
        return self.source.filename

    @property
    def position(self) -> tuple[int, int]:
        return self.source.position(self.start)

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    def through(self, last: "Range") -> "Range":
        return Range(self.source, self.start, last.end)

    def __str__(self) -> str:
        line, column = self.position
        return f"{self.filename}:{line}:{column}"


class Diagnostic(NamedTuple):
    severity: Literal["error", "warning"]
    summary: str
    """An interface: it is Terraform's, to the letter."""
    detail: str
    """In our own words, naming the names and values concerned."""
    range: Range | None
    instance: str | None = None
    """The key of the innermost `count` or `for_each` instance that it is about, in its brackets."""
    message: str | None = None
    """The user's own `error_message`, for a condition that failed. Empty where it is withheld."""
    parameter: str | None = None
    """The one whose argument a function refused."""
    function: str | None = None
    """The one whose call failed."""


def error(summary: str, detail: str, at: Range | None) -> Diagnostic:
    return Diagnostic("error", summary, detail, at)


def warning(summary: str, detail: str, at: Range | None) -> Diagnostic:
    return Diagnostic("warning", summary, detail, at)


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return "error" in map(_SEVERITY, diagnostics)


class _Nowhere(Source):
    __slots__ = ()

    def position(self, offset: int) -> tuple[int, int]:
        return 0, 0


NOWHERE = Range(_Nowhere("", ""), 0, 0)
"""Where Terraform gives an empty range, rather than none."""
EMPTY_BODY = Range(_Nowhere("<empty>", ""), 0, 0)
"""Where it places a block that is not written."""
