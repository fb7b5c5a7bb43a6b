"""Fills the declaration from a YAML tree, so that each mistake is reported at its own line."""

import functools
import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from msgspec import inspect

from harness.casefile import declaration
from harness.casefile.tree import BLOCK_HINT, QUOTING_HINT, Mapping, Mistakes, Node, Problem, Scalar, Sequence
from harness.observation import Json
from harness.wording import shorten, suggest

_SHAPES: dict[type[inspect.Type], str] = {
    inspect.StrType: "text",
    inspect.BoolType: "true or false",
    inspect.NoneType: "null",
    inspect.ListType: "a list",
    inspect.DictType: "a mapping",
    inspect.StructType: "a mapping",
}
_QUOTE_TOKEN = re.compile(r'\\.|\$\$\{|%%\{|[$%]?\{|["}]')


def decode_head(root: Node) -> declaration.CaseFile:
    """All but the cases, which each have mistakes of their own. Raises Problem, as do the rest."""
    keys = root.entries.keys() if isinstance(root, Mapping) else set()
    own_keys = set(declaration.Case.__struct_fields__) - set(declaration.CaseFile.__struct_fields__)
    if isinstance(root, Sequence) or (keys & own_keys and "cases" not in keys):
        raise Problem(
            root.line, "`cases:` is missing. Begin with that line, and each case below it with `- `."
        )
    if isinstance(root, Mapping) and "cases" in keys:
        key, cases = root.entries["cases"]
        if isinstance(cases, Sequence):
            root = replace(root, entries={**root.entries, "cases": (key, replace(cases, items=[]))})
    decoded: declaration.CaseFile = _decode(root, _type_of(declaration.CaseFile), "a case file")
    return decoded


def decode_case(node: Node) -> declaration.Case:
    decoded: declaration.Case = _decode(node, _type_of(declaration.Case), "an entry of `cases`")
    return decoded


def check_providers(root: Node) -> None:
    _decode(root, inspect.type_info(declaration.Providers), "a file of providers")


@functools.cache
def _type_of(declared: type) -> inspect.Type:
    return inspect.type_info(declared)


def _decode(node: Node, wanted: inspect.Type, what: str) -> Any:
    if isinstance(wanted, inspect.Metadata) and wanted.extra:
        return _expression(node)
    choices = _choices(wanted)
    for choice in choices:
        match choice, node:
            case inspect.AnyType(), _:
                return node_json(node)
            case inspect.StrType(), Scalar(is_null=False):
                return node.text
            case inspect.StructType(), Mapping():
                return _struct(node, choice, what)
            case inspect.ListType(), Sequence():
                return _decode_each((item, choice.item_type, f"an entry of {what}") for item in node.items)
            case inspect.DictType(), Mapping():
                parts = ((value, choice.value_type, _quoted(key)) for key, (_, value) in node.entries.items())
                return dict(zip(node.entries, _decode_each(parts), strict=True))
            case inspect.LiteralType(), Scalar() if node.text in choice.values:
                return node.text
            case inspect.BoolType(), Scalar() if isinstance(node.value(), bool):
                return node.value()
            case inspect.NoneType(), Scalar(is_null=True):
                return None
    is_output = isinstance(wanted, inspect.StructType) and wanted.cls is declaration.Output
    hint = " Write its value as `{value: …}`." if is_output else ""
    if not isinstance(node, Scalar) and (what == "`config`" or what.endswith((".tf`", ".json`"))):
        hint = f" {BLOCK_HINT}"
    raise Problem(node.line, f"{what} must be {' or '.join(map(_shape, choices))}, not {_found(node)}.{hint}")


def _decode_each(parts: Iterable[tuple[Node, inspect.Type, str]]) -> list[Any]:
    decoded, mistakes = [], Mistakes()
    for part in parts:
        with mistakes:
            decoded.append(_decode(*part))
    mistakes.check()
    return decoded


def _choices(wanted: inspect.Type) -> list[inspect.Type]:
    match wanted:
        case inspect.Metadata():
            return _choices(wanted.type)
        case inspect.UnionType():
            return [choice for member in wanted.types for choice in _choices(member)]
        case _:
            return [wanted]


def _shape(wanted: inspect.Type) -> str:
    if isinstance(wanted, inspect.LiteralType):
        return " or ".join(f"`{value}`" for value in wanted.values)
    return _SHAPES[type(wanted)]


def _found(node: Node) -> str:
    if isinstance(node, Scalar):
        return _quoted(node.text) if node.text else "empty"
    return "a list" if isinstance(node, Sequence) else "a mapping"


def _quoted(text: str) -> str:
    return f"`{shorten(text, 60)}`"


def _struct(node: Mapping, wanted: inspect.StructType, what: str) -> object:
    fields = {field.name: field for field in wanted.fields}
    given, mistakes = {}, Mistakes()
    for name, (key, value) in node.entries.items():
        with mistakes:
            if name not in fields:
                raise Problem(key.line, f"unknown key {_quoted(name)}. {suggest(name, fields)}")
            given[name] = _decode(value, fields[name].type, f"`{name}`")
    # A missing key may be one that was misspelt.
    mistakes.check()
    for field in wanted.fields:
        if field.required and field.name not in given:
            raise Problem(node.line, f"{what} needs the key `{field.name}`.")
    return wanted.cls(**given)


def node_json(node: Node) -> Json:
    if isinstance(node, Mapping):
        return {name: node_json(value) for name, (_, value) in node.entries.items()}
    if isinstance(node, Sequence):
        return [node_json(item) for item in node.items]
    assert isinstance(node, Scalar)
    return node.value()


def _expression(node: Node) -> str:
    if not isinstance(node, Scalar):
        raise Problem(node.line, f"YAML reads this `expr` as {_found(node)}. {QUOTING_HINT}")
    if node.style == "plain" and not node.text:
        raise Problem(node.line, f"`expr` is empty. {QUOTING_HINT}")
    if node.before_comment and _ends_inside_quotes(node.text):
        raise Problem(node.line, f"YAML cuts this `expr` at ` #`, which begins a comment. {QUOTING_HINT}")
    return node.text.removesuffix("\n")


def _ends_inside_quotes(expression: str) -> bool:
    opened: list[str] = []
    for token in _QUOTE_TOKEN.findall(expression):
        if opened[-1:] == ['"']:
            if token == '"':
                opened.pop()
            elif token in ("${", "%{"):
                opened.append(token)
        elif token == "}":
            del opened[-1:]
        elif token in ('"', "{"):
            opened.append(token)
    return '"' in opened
