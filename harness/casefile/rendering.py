"""Values as compact YAML that reads back the same, under YAML 1.1 as well."""

import json
import re
from decimal import Decimal

from harness.exact_json import number_text
from harness.observation import Json
from harness.wording import indented

_WIDTH = 110
_RESERVED = {"true", "false", "null", "yes", "no", "on", "off", "y", "n"}
_PLAIN_IN_FLOW = re.compile(r"[A-Za-z_][\w ./()=+-]*")
_PLAIN_IN_BLOCK = re.compile(r"""[A-Za-z_][\w ./()=+,{}\[\]"'-]*""")


def flow_text(value: Json) -> str:
    match value:
        case dict():
            return f"{{{', '.join(f'{flow_text(key)}: {flow_text(item)}' for key, item in value.items())}}}"
        case list():
            return f"[{', '.join(map(flow_text, value))}]"
        case str():
            return _string_text(value, _PLAIN_IN_FLOW)
        case Decimal():
            return number_text(value)
        case _:
            return json.dumps(value)


def entry_lines(key: str, value: Json, column: int, *, literals: bool = True) -> list[str]:
    """`key: value` for a block mapping at this column, with the value's own members one to a line.

    The lines are not yet indented to the column. `literals` allows `|` for text of several lines.
    """
    if key == "needs":
        return [f"{key}: {flow_text(value)}"]
    return _Block(literals).spread(f"{_string_text(key, _PLAIN_IN_BLOCK)}:", value, column)


def item_lines(value: Json, column: int) -> list[str]:
    """`- value` for a block list at this column, in the same way."""
    return _Block(literals=True).spread("-", value, column)


class _Block:
    def __init__(self, literals: bool) -> None:
        self._literals = literals

    def spread(self, head: str, value: Json, column: int) -> list[str]:
        if isinstance(value, dict) and value:
            members = [(f"{_string_text(key, _PLAIN_IN_BLOCK)}:", item) for key, item in value.items()]
        elif isinstance(value, list) and value:
            members = [("-", item) for item in value]
        else:
            return [f"{head} {flow_text(value)}"]
        lines = [line for lead, item in members for line in self._member(lead, item, column + 2)]
        if head == "-":
            return [f"- {lines[0]}", *indented(lines[1:])]
        return [head, *indented(lines)]

    def _member(self, head: str, value: Json, column: int) -> list[str]:
        if isinstance(value, str):
            if self._literals and _suits_a_literal(value):
                header = "|" if value.endswith("\n") else "|-"
                return [f"{head} {header}", *indented(value.removesuffix("\n").split("\n"))]
            if self._literals and len(value) > _WIDTH and "\r\n" in value:
                return [f'{head} "\\', *indented(_quoted_lines(value))]
            return [f"{head} {_string_text(value, _PLAIN_IN_BLOCK)}"]
        line = f"{head} {flow_text(value)}"
        # A long row of numbers or words reads better than a column of them.
        is_row = isinstance(value, list) and (
            head in ("unknown:", "sensitive:") or not any(isinstance(item, dict | list) for item in value)
        )
        is_table = head in ("outputs:", "files:") and isinstance(value, dict)
        is_difference = head == "-" and isinstance(value, dict) and "targets" in value
        if is_row or (column + len(line) <= _WIDTH and not (is_table or is_difference)):
            return [line]
        return self.spread(head, value, column)


def _suits_a_literal(text: str) -> bool:
    lines = text.removesuffix("\n").split("\n")
    is_tidy = all(line.isprintable() and line == line.rstrip() for line in lines)
    return len(text) > 40 and len(lines) > 1 and is_tidy and bool(lines[-1]) and bool(lines[0][:1].strip())


def _quoted_lines(text: str) -> list[str]:
    """The rest of a quoted scalar, a line for a line, since `|` would lose carriage returns."""
    lines = ["".join(map(_escaped, line)) for line in text.splitlines(keepends=True)]
    # YAML drops a line's leading spaces, up to the first escape.
    *most, last = (f"\\{line}" if line.startswith(" ") else line for line in lines)
    return [*(f"{line}\\" for line in most), f'{last}"']


def _string_text(text: str, plain: re.Pattern[str]) -> str:
    if not text.isprintable():
        return f'"{"".join(map(_escaped, text))}"'
    if plain.fullmatch(text) and not text.endswith(" ") and text.lower() not in _RESERVED:
        return text
    if '"' in text or "\\" in text:
        return "'" + text.replace("'", "''") + "'"
    return f'"{text}"'


def _escaped(character: str) -> str:
    if character.isprintable() and character not in '"\\':
        return character
    # JSON's escapes are YAML's, but for its surrogate pairs.
    return json.dumps(character)[1:-1] if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"
