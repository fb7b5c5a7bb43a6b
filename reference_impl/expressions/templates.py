"""Templates: quoted strings, heredocs, template files and JSON strings."""

from reference_impl import limits
from reference_impl.changes.expressions import REFINED_UNKNOWNS
from reference_impl.expressions.evaluation import Evaluation
from reference_impl.syntax import nodes
from reference_impl.syntax.static import json_template
from reference_impl.values.refinements import unknown_string
from reference_impl.values.types import STRING
from reference_impl.values.value import NO_MARKS, UNKNOWN, Value, marks_of, string, unknown

_BAD_VALUE = "Invalid template interpolation value"
_LONGEST_PREFIX_BYTES = 128
_STEPS_PER_PREFIX = 8


def template(evaluation: Evaluation, node: nodes.Template) -> Value:
    pieces, marks, known = [], NO_MARKS, True
    count = len(evaluation.errors)
    for part in node.parts:
        if type(part) is nodes.Text:
            text = part.text
        else:
            value = evaluation.value(part)
            if value.is_null:
                evaluation.fail(_BAD_VALUE, "A null cannot be put into a string.", part.range)
                continue
            marks |= value.marks
            known = known and value.is_known
            piece = value.is_known and evaluation.converted(
                value, STRING, _BAD_VALUE, "This value", part.range
            )
            text = piece.text if piece else ""
        if known and (len(evaluation.errors) == count or not evaluation.has(REFINED_UNKNOWNS)):
            pieces.append(text)
    start = _joined(pieces)
    if known:
        return string(start, evaluation.scope.release).with_marks(marks)
    limits.spend(_STEPS_PER_PREFIX)
    prefix = start.encode()[:_LONGEST_PREFIX_BYTES].decode(errors="ignore")
    return unknown_string(prefix if len(evaluation.errors) == count else "").with_marks(marks)


def for_directive(evaluation: Evaluation, node: nodes.ForDirective) -> Value:
    turns = evaluation.value(node.loop)
    if not turns.is_known:
        return unknown(STRING)
    if not turns.is_wholly_known:
        return unknown(STRING).with_marks(turns.marks)
    marks = turns.marks | marks_of(turns.elements)
    return string(_joined([turn.text for turn in turns.elements]), evaluation.scope.release).with_marks(marks)


def _joined(pieces: list[str]) -> str:
    limits.spend_on_text(sum(map(len, pieces)))
    return "".join(pieces)


def json_string(evaluation: Evaluation, node: nodes.JsonString) -> Value:
    if evaluation.scope.is_constant:
        return string(node.text, evaluation.scope.release)
    parsed, errors = json_template(node)
    evaluation.errors += errors
    return UNKNOWN if errors else evaluation.value(parsed)
