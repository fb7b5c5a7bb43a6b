"""Expanding `dynamic` blocks: from a body as it is written to the blocks that it stands for."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from reference_impl import limits
from reference_impl.changes.blocks import DYNAMIC_STOPS_AT_FOR_EACH_ERROR, SENSITIVE_DYNAMIC_FOR_EACH
from reference_impl.changes.loading import DYNAMIC_LACKS_PROVIDER_FUNCTIONS
from reference_impl.diagnostics import Diagnostic, Range, error, has_errors
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import Functions, Scope, Signature, Unevaluated
from reference_impl.releases import Release
from reference_impl.schemas.layout import Dynamic, Layout, Written, WrittenBlock
from reference_impl.syntax.nodes import Expression
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import DYNAMIC, MAPPINGS, SEQUENCES, STRING, kind_of
from reference_impl.values.value import NO_MARKS, SENSITIVE, UNKNOWN, Marks, Value, object_of

_STEPS_PER_BLOCK = 4
_NO_FUNCTION = "Unknown provider function"


@dataclass(slots=True, eq=False)
class Expanded:
    """One body. Its errors show only if it is decoded, which a body after an unknown one may never be."""

    layout: Layout
    iterators: Mapping[str, Value]
    header: Range
    label: str = ""
    marks: Marks = NO_MARKS
    """Those of the `for_each` that generated it."""
    is_unknown: bool = False
    """It stands for any number of blocks, and none of its arguments is evaluated."""
    blocks: dict[str, list["Expanded"]] = field(default_factory=dict)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def expressions(self) -> Iterator[Written]:
        """Those that decoding evaluates."""
        if not self.is_unknown:
            yield from (
                Written(each.expression, self.layout.iterators) for each in self.layout.arguments.values()
            )
            for blocks in self.blocks.values():
                for block in blocks:
                    yield from block.expressions()


def expand(layout: Layout, scope: Scope) -> Expanded:
    return _with_blocks(Expanded(layout, {}, layout.body.missing_item_range), scope)


def _with_blocks(body: Expanded, scope: Scope) -> Expanded:
    limits.spend(_STEPS_PER_BLOCK)
    body.diagnostics += body.layout.diagnostics
    for written in body.layout.blocks:
        for block in (
            _generated(body, written, written.dynamic, scope) if written.dynamic else [_static(body, written)]
        ):
            if body.is_unknown:
                block.is_unknown, block.marks = True, body.marks
            body.blocks.setdefault(written.name, []).append(_with_blocks(block, scope))
    return body


def _static(parent: Expanded, written: WrittenBlock) -> Expanded:
    assert written.layout
    return Expanded(
        written.layout, parent.iterators, written.header.definition_range, "".join(written.header.labels)
    )


def _generated(parent: Expanded, written: WrittenBlock, dynamic: Dynamic, scope: Scope) -> Iterator[Expanded]:
    collection, errors = _evaluate(dynamic.for_each, scope.child(parent.iterators))
    if not (errors and scope.release.has(DYNAMIC_STOPS_AT_FOR_EACH_ERROR)):
        errors = [*errors, *(_unsuitable(collection, dynamic.for_each, scope.release) or dynamic.faults)]
    parent.diagnostics += errors
    if has_errors(errors) or written.layout is None:
        return
    if collection.marks and not scope.release.has(SENSITIVE_DYNAMIC_FOR_EACH):
        collection = collection.unmarked()
    for key, value in collection.entries() if collection.is_known else [(UNKNOWN, UNKNOWN)]:
        iterators = {**parent.iterators, dynamic.iterator: object_of({"key": key, "value": value})}
        labels = [_label(each, scope.child(iterators), parent.diagnostics) for each in dynamic.labels]
        if None not in labels:
            header, label = written.header.definition_range, "".join(filter(None, labels))
            yield Expanded(
                written.layout, iterators, header, label, collection.marks, not collection.is_known
            )


class _BuiltInOnly(NamedTuple):
    functions: Functions

    def signature(self, name: str) -> Signature | None:
        return None if name.startswith("provider::") else self.functions.signature(name)

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        return self.functions.call(name, arguments)


def _evaluate(expression: Expression, scope: Scope) -> tuple[Value, list[Diagnostic]]:
    """The `for_each` or a label."""
    may_call = "::" in expression.range.text
    if not (may_call and scope.functions and scope.release.has(DYNAMIC_LACKS_PROVIDER_FUNCTIONS)):
        return evaluate(expression, scope)
    value, errors = evaluate(expression, scope._replace(functions=_BuiltInOnly(scope.functions)))
    return value, [
        each._replace(summary="Call to unknown function") if each.summary == _NO_FUNCTION else each
        for each in errors
    ]


def _unsuitable(collection: Value, expression: Expression, release: Release) -> list[Diagnostic]:
    if collection.type is not DYNAMIC and not isinstance(collection.type, SEQUENCES + MAPPINGS):
        found = f"a {kind_of(collection.type)}"
    elif collection.is_null:
        found = "null"
    elif (
        SENSITIVE in collection.marks
        and collection.type is not DYNAMIC
        and not release.has(SENSITIVE_DYNAMIC_FOR_EACH)
    ):
        found = "sensitive"
    else:
        return []
    detail = f"The for_each of a dynamic block must be a plain collection, and this is {found}."
    return [error("Invalid dynamic for_each value", detail, expression.range)]


def _label(expression: Expression, scope: Scope, diagnostics: list[Diagnostic]) -> str | None:
    value, errors = _evaluate(expression, scope)
    diagnostics += errors
    if errors:
        return None
    try:
        label = convert(value, STRING)
        if label.is_known and not (label.is_null or label.marks):
            return label.text
        problem = (
            "it is null" if label.is_null else "it is marked" if label.is_known else "it is not known yet"
        )
    except ConversionError as failure:
        problem = str(failure)
    detail = f"A label must be a plain string, but {problem}."
    diagnostics.append(error("Invalid dynamic block label", detail, expression.range))
    return None
