"""Values, types and places as text. A marked value is never spelled out."""

import re
from collections.abc import Sequence
from typing import TypeAlias

from harness.explain.language import Range, Type, Value, key_text, numbers, types
from harness.wording import indented, one_line, shorten

Path: TypeAlias = tuple[str | int, ...]
NAME = re.compile(r"[^\W\d][\w-]*")
_WIDTH = 100
_MOST_MEMBERS = 50
_MOST_LISTED = 8
_LONGEST_TYPE = 120


def value_text(value: Value) -> str:
    return " ".join(value_lines(value, room=None))


def value_lines(value: Value, room: int | None = _WIDTH) -> list[str]:
    """One line if it fits in the room, and otherwise a member to a line."""
    if value.marks or not value.has_members:
        return [_leaf_text(value)]
    is_keyed = isinstance(value.raw, dict)
    heads = [f"{_name_text(key)} = " for key in value.raw] if is_keyed else [""] * len(value.raw)
    shown = list(zip(heads, value.elements, strict=True))[:_MOST_MEMBERS]
    more = [f"… {len(heads) - len(shown)} more"] if len(heads) > len(shown) else []
    opening, closing = "{}" if is_keyed else "[]"
    inside = ", ".join([*(head + value_text(member) for head, member in shown), *more])
    line = f"{{ {inside} }}" if is_keyed and inside else f"{opening}{inside}{closing}"
    if room is None or len(line) <= room:
        return [line]
    lines = []
    for head, member in shown:
        first, *rest = value_lines(member, room - 2)
        lines += [head + first, *rest]
        lines[-1] += "" if is_keyed else ","
    return [opening, *indented([*lines, *more]), closing]


def _leaf_text(value: Value) -> str:
    if value.marks:
        return "(sensitive)"
    if not value.is_known:
        return "(not known yet)"
    if value.is_null:
        return "null"
    if value.type is types.BOOL:
        return str(value.raw).lower()
    if value.type is types.STRING:
        return key_text(shorten(value.text, 200))[1:-1]
    return shorten(numbers.to_text(value.number), 200)


def _name_text(name: str) -> str:
    return name if NAME.fullmatch(name) else key_text(name)[1:-1]


def path_text(path: Path) -> str:
    return "".join(
        f".{step}" if isinstance(step, str) and NAME.fullmatch(step) else key_text(step) for step in path
    )


def has_secret_shape(value: Value) -> bool:
    """Whether its type could give away the keys or the length of something hidden."""
    if value.marks:
        return bool(tuple(value.type.children))
    return value.has_members and any(map(has_secret_shape, value.elements))


def type_text(described: Type) -> str:
    """In full if that is short, and otherwise its kind."""
    text = str(described)
    return text if len(text) <= _LONGEST_TYPE else shorten(a_kind(described), _LONGEST_TYPE)


def a_kind(described: Type) -> str:
    kind = types.kind_of(described)
    return f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def source_text(at: Range) -> str:
    return one_line(at.text, 80)


def listed(lines: Sequence[str], most: int = _MOST_LISTED) -> list[str]:
    return [*lines[:most], f"… {len(lines) - most} more"] if len(lines) > most else list(lines)
