"""A parser's place among the tokens, its errors, and the ways in which it finds its feet after one.

Terraform reports errors after the first, and decodes whatever it managed to parse. So where
parsing resumes, and which errors are held back meanwhile, are part of the language as observed.
"""

from abc import ABC, abstractmethod

from reference_impl.changes.expressions import NAMESPACED_FUNCTIONS
from reference_impl.changes.model import Change
from reference_impl.diagnostics import Range, Source, error
from reference_impl.limits import Exhausted
from reference_impl.releases import Release
from reference_impl.syntax.nodes import Expression
from reference_impl.syntax.scanner import scan, with_single_colons
from reference_impl.syntax.tokens import CLOSE_QUOTE, END, NAME, NEWLINE, OPEN_QUOTE, OPENERS, QUOTED_TEXT

NESTING_LIMIT = 1_000

_ANY_OPENER = frozenset(opener for openers in OPENERS.values() for opener in openers)


class TooDeep(Exhausted):
    def __init__(self) -> None:
        super().__init__(f"The input is nested more than {NESTING_LIMIT:,} levels deep.")


class Cursor(ABC):
    def __init__(self, source: Source, release: Release, *, as_template: bool = False) -> None:
        self.source = source
        self._tokens, self.diagnostics = scan(source, as_template=as_template)
        self._release = release
        if (
            "::" in source.text
            and any(kind == "::" for kind, _, _ in self._tokens)
            and not self.has(NAMESPACED_FUNCTIONS)
        ):
            self._tokens = with_single_colons(self._tokens)
        self._index = 0
        self._last = self._tokens[0]
        self.sees_newlines = True
        self.recovering = False
        """Set for good once tokens have been skipped: most later errors would be only echoes."""
        self.depth = 0

    @abstractmethod
    def expression(self) -> Expression:
        """Parse any expression. Templates and constructors call back through this."""

    def has(self, change: Change) -> bool:
        return self._release.has(change)

    def _next_index(self) -> int:
        index = self._index
        if not self.sees_newlines:
            while self._tokens[index][0] == NEWLINE:
                index += 1
        return index

    def peek(self) -> str:
        kind = self._tokens[self._index][0]
        return self._tokens[self._next_index()][0] if kind == NEWLINE else kind

    def read(self) -> str:
        index = self._index
        if self._tokens[index][0] == NEWLINE:
            index = self._next_index()
        self._last = token = self._tokens[index]
        self._index = index if token[0] == END else index + 1
        return token[0]

    def accept(self, kind: str) -> bool:
        if self.peek() != kind:
            return False
        self.read()
        return True

    def accept_word(self, word: str) -> bool:
        kind, start, end = self._tokens[self._next_index()]
        return kind == NAME and self.source.text[start:end] == word and self.accept(NAME)

    def accept_plain_string(self) -> tuple[Range, Range] | None:
        """The ranges of a quoted string that has no escape or sequence, with and without its quotes."""
        index, tokens = self._index, self._tokens
        if tokens[index][0] != OPEN_QUOTE or tokens[index + 1][0] != QUOTED_TEXT:
            return None
        _, start, end = tokens[index + 1]
        text = self.source.text[start:end]
        if tokens[index + 2][0] != CLOSE_QUOTE or "\\" in text or "{" in text:
            return None
        self._last, self._index = tokens[index + 2], index + 3
        return Range(self.source, start - 1, end + 1), Range(self.source, start, end)

    def next_range(self) -> Range:
        _, start, end = self._tokens[self._next_index()]
        return Range(self.source, start, end)

    def last_range(self) -> Range:
        _, start, end = self._last
        return Range(self.source, start, end)

    def last_text(self) -> str:
        _, start, end = self._last
        return self.source.text[start:end]

    def since(self, first: Range) -> Range:
        return Range(self.source, first.start, self._last[2])

    def set_newlines(self, seen: bool) -> bool:
        """Make newlines tokens or white space, and give the setting to restore afterwards."""
        before, self.sees_newlines = self.sees_newlines, seen
        return before

    def descend(self) -> None:
        self.depth += 1
        if self.depth > NESTING_LIMIT:
            raise TooDeep

    def report(self, summary: str, detail: str, at: Range | None = None) -> None:
        """Report an error, by default at the next token."""
        self.diagnostics.append(error(summary, detail, at or self.next_range()))

    def report_unless_recovering(self, summary: str, detail: str, at: Range | None = None) -> None:
        if not self.recovering:
            self.report(summary, detail, at)

    def mark(self) -> int:
        return len(self.diagnostics)

    def lost_since(self, mark: int) -> bool:
        """Whether what was parsed since the mark failed, and left the cursor at no known place."""
        return self.recovering and len(self.diagnostics) > mark

    def skip_past(self, closer: str) -> None:
        """Skip to the end of the bracket that is open, counting only brackets of its kind."""
        self.recovering = True
        openers = OPENERS.get(closer, ())
        depth = 1
        while depth and (kind := self.read()) != END:
            depth += (kind in openers) - (kind == closer)

    def abandon(self, closer: str, summary: str, detail: str, at: Range | None = None) -> None:
        self.report_unless_recovering(summary, detail, at)
        self.skip_past(closer)

    def skip_item(self) -> None:
        """Skip to the next line that starts outside all brackets."""
        self.recovering = True
        unclosed: list[str] = []
        while (kind := self.read()) != END and (kind != NEWLINE or unclosed):
            if kind in _ANY_OPENER:
                unclosed.append(kind)
            elif kind in OPENERS:
                while unclosed and unclosed.pop() not in OPENERS[kind]:
                    pass
