"""JSON text to expressions that keep their ranges and repeated keys."""

import json
import re

from reference_impl.diagnostics import Diagnostic, EmbeddedSource, Range, Source, error
from reference_impl.graphemes import PREPENDED
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.syntax import nodes
from reference_impl.syntax.cursor import NESTING_LIMIT, TooDeep
from reference_impl.syntax.literals import is_number
from reference_impl.syntax.nodes import Expression, JsonString
from reference_impl.syntax.tokens import END, NAME, NUMBER, STRAY, Token

# Terraform steps through a string by whole characters, so a prepended sign hides a quote or backslash.
_STRING = rf'"(?:[^"\\\x00-\x1f]++|(?<=[{PREPENDED}])["\\]|\\["\\]?)*+"?'
# Tokens are cut loosely, so that a misspelt one gets an error of its own kind.
_TOKEN = re.compile(
    rf"""[ \t\r\n]*+(?:
        (?P<punctuation>[{{}}\[\],:=])
      | (?P<string>{_STRING})
      | (?P<number>[-+.0-9][-+.0-9eE]*)
      | (?P<name>[A-Za-z][A-Za-z_]*)
      | (?P<stray>.)
      | (?P<end>\Z)
    )""",
    re.VERBOSE,
)
_VALID_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?")
_VALID_STRING_START = re.compile(
    r'"(?:[^"\\]++|\\["\\/bfnrt]|\\u[0-9A-Fa-f]{4})*+(?:(?P<closed>" *)|\\(?:u[0-9A-Fa-f]*)?)?'
)
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_KEYWORDS = {"true": True, "false": False, "null": None}
_NO_VALUE = {"}": "Missing JSON value", "]": "Missing array element value", END: "Missing value"}
_NO_COMMA = "Missing attribute seperator comma"  # The spelling is Terraform's.


def parse_json(source: Source, release: Release = DEFAULT_RELEASE) -> tuple[Expression, list[Diagnostic]]:
    parser = _JsonParser(source, release)
    value = parser.value(1)
    if not parser.diagnostics and parser.peek() != END:
        parser.report("Extraneous data after value", "A JSON file holds one value.", parser.next_range())
    return value, parser.diagnostics


def _scan(text: str) -> list[Token]:
    """The tokens up to the first stray character."""
    found = []
    for match in _TOKEN.finditer(text):
        kind: str = match.lastgroup  # type: ignore[assignment]
        found.append((match[kind] if kind == "punctuation" else kind, *match.span(kind)))
        if kind == STRAY:
            return [*found, (END, match.end(), match.end())]
    return found


class _JsonParser:
    """Each kind of value parses to None after an error that leaves nothing of it."""

    def __init__(self, source: Source, release: Release) -> None:
        self.diagnostics: list[Diagnostic] = []
        self._source = source
        self._release = release
        self._tokens = source.tokens = _scan(source.text)
        self._index = 0

    def peek(self) -> str:
        return self._tokens[self._index][0]

    def next_range(self) -> Range:
        _, start, end = self._tokens[self._index]
        return Range(self._source, start, end)

    def _take(self) -> Range:
        taken = self.next_range()
        self._index += self.peek() != END
        return taken

    def report(self, summary: str, detail: str, at: Range) -> None:
        self.diagnostics.append(error(summary, detail, at))

    def value(self, depth: int) -> Expression:
        if depth > NESTING_LIMIT:
            raise TooDeep
        kind, start = self.peek(), self.next_range()
        value = None
        if kind == "{":
            value = self._object(depth)
        elif kind == "[":
            value = self._array(depth)
        elif kind == "string":
            value = self._string(self._take())
        elif kind == NUMBER:
            value = self._number(self._take())
        elif kind == NAME:
            value = self._keyword(self._take())
        else:
            is_mark = start.text == "\ufeff"
            detail = "JSON cannot have a byte order mark." if is_mark else "A JSON value must start here."
            self.report(_NO_VALUE.get(kind, "Invalid start of value"), detail, start)
        return value or nodes.Invalid(start)

    def _object(self, depth: int) -> Expression | None:
        start = self._take()
        items = []
        while self.peek() != "}":
            if (key := self._key(depth)) is None:
                return None
            items.append((key, self.value(depth + 1)))
            if self.peek() not in (",", "}"):
                self._abandon_object(start)
                return None
            if not self._separator("}", "Trailing comma in object"):
                return None
        return nodes.JsonObject(start.through(self._take()), items)

    def _key(self, depth: int) -> JsonString | None:
        """A property's name and its colon."""
        key = self.value(depth + 1)
        if not isinstance(key, JsonString):
            self.report("Invalid object property name", "A property's name is a string.", key.range)
            return None
        if self.peek() != ":":
            summary = "Missing object value" if self.peek() in ("}", ",") else "Missing property value colon"
            self.report(summary, "A colon and a value must follow the name.", self.next_range())
            self._skip_past("{", "}")
            return None
        self._take()
        return key

    def _abandon_object(self, start: Range) -> None:
        if self.peek() == END:
            self.report("Unclosed object", "This brace is never closed.", start)
        elif self.peek() == "]":
            self._take()
            self.report("Mismatched braces", "An object before this ends with a bracket.", self.next_range())
        else:
            self._skip_past("{", "}")
            self.report(_NO_COMMA, "An object before this lacks a comma.", self.next_range())

    def _array(self, depth: int) -> Expression | None:
        start = self._take()
        items = []
        while self.peek() != "]":
            items.append(self.value(depth + 1))
            if self.peek() not in (",", "]"):
                self._abandon_array(start)
                return None
            if not self._separator("]", "Trailing comma in array"):
                return None
        return nodes.Tuple(start.through(self._take()), items)

    def _abandon_array(self, start: Range) -> None:
        kind = self.peek()
        self._skip_past("[", "]")
        if kind == END:
            self.report("Unclosed object", "This bracket is never closed.", start)
        else:
            summary = {":": "Invalid array value", "}": "Mismatched brackets"}.get(kind, _NO_COMMA)
            self.report(summary, "An array before this lacks a comma or its bracket.", self.next_range())

    def _separator(self, closer: str, trailing_summary: str) -> bool:
        """Take a comma if there is one. False if nothing follows it."""
        if self.peek() == ",":
            comma = self._take()
            if self.peek() == closer:
                self.report(trailing_summary, "JSON allows no comma after the last item.", comma)
                return False
        return True

    def _skip_past(self, opener: str, closer: str) -> None:
        """Skip a nested pair if one comes first, and otherwise to the end of the open one."""
        depth = 0
        while (kind := self.peek()) != END:
            self._take()
            depth += (kind == opener) - (kind == closer)
            if kind == closer and depth <= 0:
                return

    def _string(self, at: Range) -> Expression | None:
        valid = _VALID_STRING_START.match(at.text)
        assert valid
        if valid["closed"] and valid[0] == at.text:
            return JsonString(at, _SURROGATE.sub("\ufffd", json.loads(at.text)), self._release)
        # Terraform points just past the fault, and counts this one column in bytes.
        offset = min(_byte_length(valid[0]) + 1, _byte_length(at.text))
        fault = Range(EmbeddedSource(" " * offset, at), offset, offset)
        self.report(
            "Invalid JSON string", "The string has a bad escape, or is not closed on its line.", fault
        )
        return None

    def _number(self, at: Range) -> Expression | None:
        if _VALID_NUMBER.fullmatch(at.text) and is_number(at.text):
            return nodes.Number(at, at.text)
        self.report("Invalid JSON number", f"{at.text} is not a number in JSON.", at)
        return None

    def _keyword(self, at: Range) -> Expression | None:
        if at.text in _KEYWORDS:
            return nodes.Keyword(at, _KEYWORDS[at.text])
        self.report("Invalid JSON keyword", f"{at.text} is not true, false or null, and has no quotes.", at)
        return None


def _byte_length(text: str) -> int:
    return len(text.encode(errors="replace"))
