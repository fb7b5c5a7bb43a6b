"""The patterns of `fileset`: `*`, `?`, `[class]`, `{one,other}` and `\\` within a name, and `**` for folders.

A fault in a pattern is an error only once a name is matched as far as the fault, and never after a `*`.
"""

import posixpath
import re
from collections.abc import Iterator, Mapping, Set
from functools import cache

from reference_impl import limits
from reference_impl.functions.declaration import FunctionError

_CLASS_MEMBER = re.compile(r"(\\.|[^\\-])(?:-(\\.|[^\\-]))?", re.DOTALL)


class BadPattern(FunctionError):
    def __init__(self, fault: str) -> None:
        super().__init__(f"the pattern has {fault}")


def files_matching(pattern: str, folders: Mapping[str, Set[str]]) -> set[str]:
    """The pattern and the results are absolute. `folders` has the names in each folder."""
    parts = iter(_split(pattern, "/")[1:])
    places = {"/"}
    for part in parts:
        searched = places & folders.keys()
        if part == "**":
            searched = {below for folder in searched for below in folders_from(folder, folders)}
            part = next(parts, "*")  # A second ** in a row is thus only a *.
        places = {
            posixpath.join(folder, name)
            for folder in searched
            for name in folders[folder]
            if _matches(part, name.encode())
        }
    return places - folders.keys()


def folders_from(folder: str, folders: Mapping[str, Set[str]]) -> Iterator[str]:
    yield folder
    limits.spend(len(folders[folder]))
    for name in folders[folder]:
        if (below := posixpath.join(folder, name)) in folders:
            yield from folders_from(below, folders)


def _split(text: str, separator: str) -> list[str]:
    return re.split(rf"(?<!\\){re.escape(separator)}", text)


def _enclosed(rest: str, closer: str) -> tuple[str, str]:
    """The text up to the first closer that is not escaped, so that nothing nests, and the text after it."""
    inside, *after = _split(rest, closer)
    if not after:
        raise BadPattern(f"no {closer} to close what it opens")
    return inside, closer.join(after)


def _in_class(members: str, character: str) -> bool:
    negated = members.startswith("^")
    listed = members.removeprefix("^")
    if not members or _CLASS_MEMBER.sub("", listed):
        raise BadPattern("a malformed [class]")
    ranges = _CLASS_MEMBER.findall(listed)
    return any(low[-1] <= character <= (high or low)[-1] for low, high in ranges) != negated


def _matches(whole_pattern: str, name: bytes) -> bool:
    @cache
    def matches_from(pattern: str, position: int) -> bool:
        limits.spend(1 + len(pattern) // limits.CHARACTERS_PER_STEP)
        if position == len(name) or not pattern:
            return position == len(name) and pattern in ("", "*", "**")
        first, rest = pattern[0], pattern[1:]
        character, width = _character_at(name, position)
        if first == "*":
            # Terraform strides by the width of the first character, so that *.txt misses éa.txt.
            return not rest or any(leniently(rest, start) for start in range(position, len(name), width))
        if first == "{":
            options, rest = _enclosed(rest, "}")
            return any(matches_from(option + rest, position) for option in _split(options, ","))
        fits, rest = _match_character(first, rest, character)
        return fits and matches_from(rest, position + width)

    def leniently(pattern: str, position: int) -> bool:
        try:
            return matches_from(pattern, position)
        except BadPattern:
            return False

    return matches_from(whole_pattern, 0)


def _character_at(name: bytes, position: int) -> tuple[str, int]:
    """The character and its width in bytes. From its middle, a character is one unreadable byte."""
    character = name[position : position + 4].decode(errors="replace")[0]
    return character, len(character.encode()) if name.startswith(character.encode(), position) else 1


def _match_character(first: str, rest: str, character: str) -> tuple[bool, str]:
    """Whether the pattern's next item admits the character, and the pattern after that item."""
    if first == "[":
        members, rest = _enclosed(rest, "]")
        return _in_class(members, character), rest
    if first != "\\":
        return first in ("?", character), rest
    if not rest:
        raise BadPattern("a \\ that escapes nothing")
    return rest[0] == character, rest[1:]
