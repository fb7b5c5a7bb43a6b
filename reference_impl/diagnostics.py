"""Places in source text, and what is reported about them."""

from typing import Literal, NamedTuple


class Source:
    """One file's text. Ranges hold offsets into it, so lines and columns cost nothing until asked for."""

    __slots__ = ("filename", "text")

    def __init__(self, filename: str, text: str) -> None:
        self.filename = filename
        self.text = text

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both from 1."""
        line_start = self.text.rfind("\n", 0, offset) + 1
        return self.text.count("\n", 0, offset) + 1, offset - line_start + 1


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


def error(summary: str, detail: str, at: Range | None) -> Diagnostic:
    return Diagnostic("error", summary, detail, at)


def warning(summary: str, detail: str, at: Range | None) -> Diagnostic:
    return Diagnostic("warning", summary, detail, at)


def has_errors(diagnostics: list[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)
