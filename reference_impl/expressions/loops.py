"""`for` expressions."""

from collections.abc import Iterator

from reference_impl import limits
from reference_impl.changes.expressions import FOR_CHECKS_CONDITION_EARLY
from reference_impl.expressions.evaluation import Evaluation
from reference_impl.syntax import nodes
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL, DYNAMIC, PRIMITIVES, STRING, Type, kind_of
from reference_impl.values.value import UNKNOWN, Value, object_of, tuple_of

_BAD_CONDITION = "Invalid 'for' condition"
_CHARACTERS_PER_STEP = 8


def for_expression(evaluation: Evaluation, node: nodes.For) -> Value:
    collection, at = evaluation.value(node.collection), node.collection.range
    if collection.is_null:
        return evaluation.fail("Iteration over null value", "A for needs a collection, and this is null.", at)
    if collection.type in PRIMITIVES:
        detail = f"A for needs a collection, and this is a {kind_of(collection.type)}."
        return evaluation.fail("Iteration over non-iterable value", detail, at)
    if collection.type is DYNAMIC:
        return UNKNOWN
    loop = _Loop(evaluation, node, collection)
    if (
        node.condition is not None
        and (collection.is_known or evaluation.has(FOR_CHECKS_CONDITION_EARLY))
        and not loop.is_plausible(node.condition)
    ):
        return UNKNOWN
    if not collection.is_known:
        return evaluation.marked(UNKNOWN, loop.marks)
    result = loop.as_tuple() if node.key is None else loop.as_object(node.key)
    return result.with_marks(loop.marks) if loop.known else evaluation.marked(UNKNOWN, loop.marks)


class _Loop:
    def __init__(self, evaluation: Evaluation, node: nodes.For, collection: Value) -> None:
        self.node = node
        self.collection = collection
        self.marks = collection.marks
        self.known = True
        self.names = {node.key_name or node.value_name: UNKNOWN, node.value_name: UNKNOWN}
        self.inner = evaluation.within(self.names)

    def is_plausible(self, condition: nodes.Expression) -> bool:
        """Try the condition on unknown elements, which finds its errors even if the collection is empty."""
        count = len(self.inner.errors)
        trial = self.inner.value(condition)
        if not self.collection.is_known:
            self.marks |= trial.marks
        if trial.is_null:
            self.inner.fail("Condition is null", "The condition must be true or false.", condition.range)
        else:
            self.inner.converted(trial, BOOL, _BAD_CONDITION, "The condition", condition.range)
        return len(self.inner.errors) == count

    def as_tuple(self) -> Value:
        return tuple_of([self.inner.value(self.node.value) for _ in self._turns()])

    def as_object(self, key_node: nodes.Expression) -> Value:
        groups: dict[str, list[Value]] = {}
        for _ in self._turns():
            key = self._known_as(STRING, key_node, "Invalid object key", "key")
            if key is None:
                continue
            group = groups.setdefault(key.text, [])
            group.append(self.inner.value(self.node.value))
            if len(group) > 1 and not self.node.grouped:
                shown = "the same key" if self.marks else f'the key "{key.text}"'
                detail = f"Two elements give {shown}. Write ... after the value to group them."
                self.inner.fail("Duplicate object key", detail, key_node.range)
        return object_of(
            {key: tuple_of(group) if self.node.grouped else group[0] for key, group in groups.items()}
        )

    def _turns(self) -> Iterator[None]:
        """Bind the loop's names to each element that the condition lets through."""
        node, observer = self.node, self.inner.scope.observer
        body_length = node.range.end - node.collection.range.end
        limits.spend(len(self.collection.raw) * (1 + body_length // _CHARACTERS_PER_STEP))
        for key, element in self.collection.entries():
            if node.key_name is not None:
                self.names[node.key_name] = key
            self.names[node.value_name] = element
            if observer is not None:
                observer.next_element(node, key, element)
            if node.condition is None or self._admits(node.condition):
                yield

    def _admits(self, condition: nodes.Expression) -> bool:
        answer = self._known_as(BOOL, condition, _BAD_CONDITION, "condition")
        return answer is not None and answer.raw

    def _known_as(self, wanted: Type, node: nodes.Expression, summary: str, role: str) -> Value | None:
        """A key or a condition. Without it the result is unknown, and later ones no longer report errors."""
        given = self.inner.value(node)
        problem = "it is null" if given.is_null else None
        if not given.is_null:
            self.marks |= given.marks
        # Only a `for` that makes an object checks the type of an unknown condition.
        if not given.is_null and (given.is_known or (wanted is BOOL and self.node.key is not None)):
            try:
                value = convert(given, wanted)
            except ConversionError as failure:
                problem = str(failure)
            else:
                if value.is_known:
                    return value
        if problem and self.known:
            self.inner.fail(summary, f"This {role} cannot be used: {problem}.", node.range)
        self.known = False
        return None
