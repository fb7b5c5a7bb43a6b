"""The other dialect of `fileset`'s patterns, in which braces nest and span folders, and any fault counts."""

import posixpath
import re
from collections.abc import Iterator, Mapping, Set
from itertools import groupby, pairwise

from reference_impl import limits
from reference_impl.functions.globbing import BadPattern, folders_from

_ITEM = re.compile(r"\\.|\[[!^]?+(?:\\.|[^\\\]])++\]|.", re.DOTALL)
_CLASS_MEMBER = re.compile(r"\\?+(.)(?:-\\?+(.))?", re.DOTALL)
_BRACE_SYNTAX = frozenset("{,}")
_ESCAPE = re.compile(r"\\.", re.DOTALL)
_ESCAPED_WILDCARD = re.compile(r"\\([][*?{}])")


def files_matching(pattern: str, folders: Mapping[str, Set[str]]) -> set[str]:
    """The pattern and the results are absolute. `folders` has the names in each folder."""
    items = []
    for found in _ITEM.finditer(pattern):
        if found[0] in ("[", "\\"):
            raise BadPattern("a [class] or an escape that never ends")
        items.append(found[0])
    return {place for each in _alternatives(items) for place in _places(each, folders)} - folders.keys()


def _alternatives(items: list[str]) -> Iterator[list[str]]:
    """The pattern with each choice among its braces made."""
    limits.spend(len(items))
    depth, cuts = 0, []
    for index, item in enumerate(items):
        depth += (item == "{") - (item == "}")
        if depth < 0:
            break
        if depth and item[0] == "[" and _BRACE_SYNTAX.intersection(_ESCAPE.sub("", item)):
            raise BadPattern("a [class] that braces cut in two")
        if (item, depth) in (("{", 1), (",", 1), ("}", 0)):
            cuts.append(index)
        if cuts and not depth:
            # An empty choice counts unless it is the last.
            for start, end in pairwise(cuts[:-1] if cuts[-2] == index - 1 else cuts):
                yield from _alternatives(items[: cuts[0]] + items[start + 1 : end] + items[index + 1 :])
            return
    if depth:
        raise BadPattern("braces that do not pair up")
    yield items


def _places(items: list[str], folders: Mapping[str, Set[str]]) -> set[str]:
    parts = [list(part) for is_slash, part in groupby(items, lambda item: item == "/") if not is_slash]
    if parts[-1:] == [["*", "*"]]:
        parts.append(["*"])
    places, is_literal = {"/"}, True
    for part in parts:
        searched = places & folders.keys()
        is_literal = is_literal and not any(item[0] in "*?[" for item in part)
        if part == ["*", "*"]:
            places = {below for folder in searched for below in folders_from(folder, folders)}
            continue
        # Up to the first wildcard the path is opened as it is written, with most backslashes still in it.
        literal = _ESCAPED_WILDCARD.sub(r"\1", "".join(part))
        places = {
            posixpath.join(folder, name)
            for folder in searched
            for name in folders[folder]
            if (name == literal if is_literal else _matches(part, name))
        }
    return places


def _matches(items: list[str], name: str) -> bool:
    limits.spend(len(items))
    reached = {0}
    for item in items:
        if item == "*":
            reached = set(range(min(reached, default=len(name) + 1), len(name) + 1))
        else:
            reached = {at + 1 for at in reached if at < len(name) and _admits(item, name[at])}
    return len(name) in reached


def _admits(item: str, character: str) -> bool:
    if not item.startswith("["):
        return item == "?" or item[-1] == character
    negated = item[1] in "!^"
    members = _CLASS_MEMBER.findall(item[1 + negated : -1])
    return any(character == low or low <= character <= high for low, high in members) != negated
