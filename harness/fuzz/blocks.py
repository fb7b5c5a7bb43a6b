"""Blocks and arguments that can be written in either syntax."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeAlias

from harness.fuzz.terms import Body, Term, plain, series
from harness.observation import Json


class Argument(NamedTuple):
    name: str
    native: Term
    in_json: Term
    label: str = ""


class Block(NamedTuple):
    keyword: str
    names: tuple[str, ...]
    items: "Sequence[Item]"
    label: str = ""
    """Only for what is special. A label that most cases have would join unlike findings."""


Item: TypeAlias = Argument | Block


def argument(name: str, value: Term | str, label: str = "") -> Argument:
    term = plain(value)
    return Argument(name, term, plain('"${', _in_a_json_string(term), '}"'), label)


def fixed(name: str, value: Json) -> Argument:
    """For an argument that takes no expression. JSON's literals are native syntax too."""
    term = plain(json.dumps(value))
    return Argument(name, term, term, name)


def bare(name: str, text: str) -> Argument:
    """An address, a keyword or a type."""
    return Argument(name, plain(text), plain(json.dumps(text)))


def addresses(name: str, texts: Sequence[str]) -> Argument:
    native, in_json = (plain("[", series(each), "]") for each in (texts, map(json.dumps, texts)))
    return Argument(name, native, in_json, name)


def file_of(path: str, items: Iterable[Item]) -> Term:
    return plain(_json_object(items, ""), "\n", label="json") if path.endswith(".json") else _body(items, "")


def _body(items: Iterable[Item], indent: str) -> Term:
    return Body(tuple(_native(item, indent) for item in items), separator="")


def _native(item: Item, indent: str) -> Term:
    if isinstance(item, Argument):
        return plain(f"{indent}{item.name} = ", item.native, "\n", label=item.label)
    header = " ".join((item.keyword, *map(json.dumps, item.names)))
    return plain(
        f"{indent}{header} {{\n", _body(item.items, f"{indent}  "), f"{indent}}}\n", label=item.label
    )


def _json_object(items: Iterable[Item], indent: str) -> Term:
    inner, members = f"{indent}  ", []
    by_keyword: defaultdict[str, list[Term]] = defaultdict(list)
    for item in items:
        if isinstance(item, Argument):
            members.append(plain(f'\n{inner}"{item.name}": ', item.in_json, label=item.label))
        else:
            opening = "".join(f'{{"{name}": ' for name in item.names)
            body = _json_object(item.items, inner)
            by_keyword[item.keyword].append(plain(opening, body, "}" * len(item.names), label=item.label))
    for keyword, blocks in by_keyword.items():
        value = blocks[0] if len(blocks) == 1 else plain("[", Body(tuple(blocks), separator=", "), "]")
        members.append(plain(f'\n{inner}"{keyword}": ', value))
    return plain("{", Body(tuple(members), separator=","), f"\n{indent}}}")


def _in_a_json_string(term: Term) -> Term:
    def escaped(text: str) -> str:
        return json.dumps(text, ensure_ascii=False)[1:-1]

    return replace(
        term,
        parts=tuple(
            escaped(part) if isinstance(part, str) else _in_a_json_string(part) for part in term.parts
        ),
        stand_ins=tuple(map(escaped, term.stand_ins)),
        separator=term.separator and escaped(term.separator),
    )
