"""Tuples and objects that are written out."""

from reference_impl.expressions.evaluation import Evaluation
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_traversal
from reference_impl.values.types import STRING
from reference_impl.values.value import NO_MARKS, UNKNOWN, Value, object_of, string, tuple_of


def tuple_constructor(evaluation: Evaluation, node: nodes.Tuple) -> Value:
    return tuple_of([evaluation.value(item) for item in node.items])


def is_bare_key(key: nodes.Expression) -> bool:
    return isinstance(key, nodes.Variable | nodes.Keyword)


def object_constructor(evaluation: Evaluation, node: nodes.Object) -> Value:
    members, marks, known = {}, NO_MARKS, True
    for key_node, value_node in node.items:
        key = (
            string(key_node.range.text)
            if is_bare_key(key_node)
            else _computed_key(evaluation, key_node, value_node)
        )
        value = evaluation.value(value_node)
        if key.is_known:
            members[key.text] = value
            marks |= key.marks
        else:
            known = False
    return object_of(members).with_marks(marks) if known else UNKNOWN


def _computed_key(evaluation: Evaluation, node: nodes.Expression, value_node: nodes.Expression) -> Value:
    if as_traversal(node) is not None:
        detail = "Put this key in parentheses if it is a reference, or in quotes if it is a name."
        return evaluation.fail("Ambiguous attribute key", detail, node.range)
    count = len(evaluation.errors)
    key = evaluation.value(node)
    if len(evaluation.errors) > count:
        return UNKNOWN
    if key.is_null:
        return evaluation.fail("Null value as key", "The key of this value is null.", value_node.range)
    return evaluation.converted(key, STRING, "Incorrect key type", "The key", node.range) or UNKNOWN


def json_object(evaluation: Evaluation, node: nodes.JsonObject) -> Value:
    members: dict[str, Value] = {}
    marks, known = NO_MARKS, True
    summary = "Invalid object key expression"
    for key_node, value_node in node.items:
        given, value = evaluation.value(key_node), evaluation.value(value_node)
        key = evaluation.converted(given, STRING, summary, "The key", key_node.range)
        if key is None:
            continue
        if key.is_null:
            evaluation.fail(summary, "The key is null.", key_node.range)
        elif not key.is_known:
            known = False
        elif key.text in members:
            evaluation.fail(
                "Duplicate object attribute", "An earlier attribute has this name.", key_node.range
            )
        else:
            members[key.text] = value
            marks |= key.marks
    return object_of(members).with_marks(marks) if known else UNKNOWN
