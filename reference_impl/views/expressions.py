"""Expressions as the `configuration` of a JSON plan has them: a constant value, or what they refer to."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from reference_impl.config.addresses import key_text
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import Reference, references
from reference_impl.expressions.scope import CONSTANT
from reference_impl.schemas.layout import Layout
from reference_impl.syntax import nodes
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.plain import Plain, to_plain
from reference_impl.values.types import STRING

_THREE_NAMES = ("data", "ephemeral", "action")


def expression_json(expression: nodes.Expression) -> dict[str, Any]:
    written: dict[str, Any] = {}
    found = references(expression)
    # With no scope a string in a JSON file is plain text, so there a constant may have references too.
    if not found or expression.range.source.is_json:
        value, errors = evaluate(expression, CONSTANT)
        if value.is_wholly_known and not errors:
            written["constant_value"] = to_plain(value)
    if found:
        written["references"] = [text for each in found for text in reference_texts(each)]
    return written


def layout_json(layout: Layout) -> dict[str, Any]:
    written: dict[str, Any] = {
        name: expression_json(each.expression) for name, each in layout.arguments.items()
    }
    for name, nested in layout.nested.items():
        blocks = [each for each in layout.blocks if each.name == name and not each.dynamic and each.layout]
        bodies = [each.layout for each in blocks if each.layout]
        if not bodies:
            continue
        if not layout.schema.attributes[name].is_block:
            written[name] = _attribute_as_blocks(bodies)
        elif nested.nesting == "map":
            written[name] = {
                block.header.labels[0]: layout_json(body) for block, body in zip(blocks, bodies, strict=True)
            }
        else:
            written[name] = layout_json(bodies[0]) if nested.is_single else [*map(layout_json, bodies)]
    return dict(sorted(written.items()))


def _attribute_as_blocks(bodies: list[Layout]) -> dict[str, Any]:
    """The blocks count as one expression, whose value has a null for each argument that is left out."""
    written = [expression_json(each.expression) for body in bodies for each in body.argument_expressions()]
    found = [text for each in written for text in each.get("references", ())]
    is_constant = all("constant_value" in each for each in written)
    return {
        **({"constant_value": [*map(_constant_object, bodies)]} if is_constant else {}),
        **({"references": found} if found else {}),
    }


def _constant_object(layout: Layout) -> Plain:
    members: dict[str, Plain] = {}
    for name, attribute in layout.schema.attributes.items():
        inner = [each.layout for each in layout.blocks if each.name == name and each.layout]
        members[name] = [*map(_constant_object, inner)] if inner else None
        if argument := layout.arguments.get(name):
            value = evaluate(argument.expression, CONSTANT)[0]
            with suppress(ConversionError):
                value = convert(value, attribute.type)
            members[name] = to_plain(value)
    return members


def subject_text(reference: Reference) -> str:
    """As `depends_on` shows a reference, which goes no further than an instance or a module's output."""
    return next(reference_texts(reference))


def reference_texts(reference: Reference) -> Iterator[str]:
    """The whole reference, and then each shorter one down to the object that it names."""
    parts = [reference.name, *map(step_text, reference.steps)]
    if reference.name == "resource":
        parts = [parts[1].removeprefix("."), *parts[2:]]
    shortest = 1 if reference.name == "self" else 3 if reference.name in _THREE_NAMES else 2
    # An output of one instance of a module leads to that instance, and not on to the call.
    if reference.name == "module" and len(parts) > 3 and parts[2].startswith("["):
        shortest = 3
    for length in range(len(parts), min(shortest, len(parts)) - 1, -1):
        yield "".join(parts[:length])


def step_text(step: nodes.Attribute | nodes.Index) -> str:
    if isinstance(step, nodes.Attribute):
        return f".{step.name}"
    key = evaluate(step.key, CONSTANT)[0]
    return key_text(key.text) if key.type is STRING else f"[{to_plain(key)}]"
