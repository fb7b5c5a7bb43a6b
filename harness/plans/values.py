"""The values of a JSON plan, with their unknown and sensitive parts in place."""

import enum
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

from harness.notation import name_text, value_text
from harness.observation import Json


class Unknown(enum.Enum):
    VALUE = "(known after apply)"


@dataclass(frozen=True, slots=True)
class Sensitive:
    value: "Planned"


Planned: TypeAlias = "Json | Unknown | Sensitive | list[Planned] | dict[str, Planned]"
Path: TypeAlias = tuple[str | int, ...]

UNKNOWN = Unknown.VALUE
HIDDEN = "(sensitive value)"


class Difference(NamedTuple):
    path: Path
    before: Planned
    after: Planned


def merged(value: Any, unknown: Any, sensitive: Any) -> Planned:
    """A value, and the two trees of flags that a JSON plan keeps beside it."""
    if sensitive is True:
        return Sensitive(merged(value, unknown, False))
    if unknown is True:
        return UNKNOWN
    if isinstance(value, dict):
        # An unknown attribute is left out of the value.
        names = sorted({*value, *(unknown or ())})
        return {name: merged(value.get(name), _flag(unknown, name), _flag(sensitive, name)) for name in names}
    if isinstance(value, list):
        return [merged(each, _flag(unknown, at), _flag(sensitive, at)) for at, each in enumerate(value)]
    return value  # type: ignore[no-any-return]


def _flag(flags: Any, key: str | int) -> Any:
    try:
        return flags[key]
    except (LookupError, TypeError):
        return False


def plain(value: Planned) -> Json:
    """With its sensitive parts in the open, and null for each unknown one."""
    match value:
        case Sensitive():
            return plain(value.value)
        case Unknown():
            return None
        case dict():
            return {name: plain(each) for name, each in value.items()}
        case list():
            return [plain(each) for each in value]
        case _:
            return value


def parts(value: Planned) -> Iterator[Planned]:
    """The value and all that it holds, at any depth."""
    pending = [value]
    while pending:
        yield (part := pending.pop())
        if isinstance(part, Sensitive):
            pending.append(part.value)
        elif isinstance(part, dict | list):
            pending += part.values() if isinstance(part, dict) else part


def is_wholly_known(value: Planned) -> bool:
    return all(part is not UNKNOWN for part in parts(value))


def has_secret(value: Planned) -> bool:
    return any(isinstance(part, Sensitive) for part in parts(value))


def line_text(value: Planned, *, reveal: bool = False) -> str:
    match value:
        case Sensitive():
            return f"sensitive({line_text(value.value, reveal=True)})" if reveal else HIDDEN
        case Unknown():
            return value.value
        case dict() if value:
            members = (f"{name_text(key)} = {line_text(each, reveal=reveal)}" for key, each in value.items())
            return f"{{ {', '.join(members)} }}"
        case list():
            return f"[{', '.join(line_text(each, reveal=reveal) for each in value)}]"
        case _:
            return value_text(plain(value))


def differences(before: Planned, after: Planned, path: Path = ()) -> Iterator[Difference]:
    """The smallest parts that differ. What is sensitive on one side is sensitive on both."""
    if _identity(before) == _identity(after):
        return
    if isinstance(before, dict) and isinstance(after, dict):
        for name in sorted({*before, *after}):
            yield from differences(before.get(name), after.get(name), (*path, name))
    elif isinstance(before, list) and isinstance(after, list) and _are_objects([*before, *after]):
        yield from _object_differences(before, after, path)
    elif _secrecy(before) != _secrecy(after) and None not in (before, after):
        yield Difference(path, Sensitive(before), Sensitive(after))
    else:
        yield Difference(path, before, after)


def _object_differences(before: list[Any], after: list[Any], path: Path) -> Iterator[Difference]:
    """A set's members shift when one changes, so those that both sides have are put aside first."""
    gone, come = _without(before, after), _without(after, before)
    if not gone and not come:
        gone, come = list(enumerate(before)), list(enumerate(after))
    if len(gone) == len(come):
        for (_, old), (index, new) in zip(gone, come, strict=True):
            yield from differences(old, new, (*path, index))
    else:
        yield from (Difference((*path, index), old, None) for index, old in gone)
        yield from (Difference((*path, index), None, new) for index, new in come)


def _without(members: list[Planned], others: list[Planned]) -> list[tuple[int, Planned]]:
    spare = Counter(map(_identity, others))
    left = []
    for index, member in enumerate(members):
        spare[identity := _identity(member)] -= 1
        if spare[identity] < 0:
            left.append((index, member))
    return left


def _are_objects(members: list[Any]) -> bool:
    return all(isinstance(each, dict) for each in members)


def _secrecy(value: Planned) -> tuple[bool, bool]:
    return isinstance(value, Sensitive), has_secret(value)


def _identity(value: Planned) -> str:
    """Python's own `==` takes `true` for 1."""
    return line_text(value, reveal=True)
