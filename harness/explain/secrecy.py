"""What must not be shown. Terraform's marks only flow forwards, and some operations take them off."""

import re
from collections.abc import Iterator, Sequence

from harness.explain.flows import Holder, is_declared_secret, secret_holders
from harness.explain.language import SECRET_MARKS, Value, Variable, container, key_text, numbers, types
from harness.explain.trace import Assignment, Reading, Trace

_SHORTEST_SOUGHT = 4
"""A shorter secret is hidden where it stands alone, but is not sought inside other text."""
_DECLARES_A_SECRET = re.compile(r'(sensitive|ephemeral)\s*[=("/]')
_KEY = re.compile(r'\["((?:\\.|[^"\\])*)"\]')


class Secrecy:
    """For all the steps of a case together, since what one step declares secret another may hold too."""

    def __init__(self, traces: Sequence[Trace]) -> None:
        self._holders: set[Holder] = set()
        self._texts: set[str] = set()
        for trace in traces:
            evaluated = {each.expression for each in trace.readings}
            arguments = {
                each.reading.expression for each in trace.assignments if each.is_sensitive and each.reading
            }
            holders = {*arguments, *(secret_holders(trace.root, evaluated) if trace.root else ())}
            self._holders |= holders
            self._texts.update(_secret_texts(trace, holders))
        self._texts.discard("")
        self._texts.update([key_text(text)[2:-2] for text in self._texts])
        self._sought = [text for text in self._texts if len(text) >= _SHORTEST_SOUGHT]
        declared = (_DECLARES_A_SECRET.search(text) for each in traces for text in each.files.values())
        self.has_secrets = bool(self._texts) or any(declared)

    def reveals(self, text: str) -> bool:
        return text in self._texts or any(secret in text for secret in self._sought)

    def covers(self, reading: Reading) -> bool:
        return bool(reading.secrets) or reading.expression in self._holders

    def address(self, text: str) -> str:
        return _KEY.sub(lambda key: "[(sensitive)]" if self.reveals(key[1]) else key[0], text)

    def marked(self, value: Value, hide_all: bool = False) -> Value:
        """The value with a mark on each part that is to be hidden, and no other marks."""
        keys = value.raw if isinstance(value.raw, dict) else ()
        if hide_all or value.marks & SECRET_MARKS or any(map(self.reveals, (*keys, *_text_of(value)))):
            return value.with_marks(SECRET_MARKS)
        if isinstance(value.raw, dict):
            return container(value.type, {key: self.marked(each) for key, each in value.raw.items()})
        if value.has_members:
            return container(value.type, tuple(map(self.marked, value.elements)))
        return value.unmarked()

    def hides(self, assignment: Assignment) -> bool:
        declaration, reading = assignment.declaration, assignment.reading
        if isinstance(declaration, Variable) and declaration in self._holders:
            return True
        return assignment.is_sensitive or bool(reading and reading.expression in self._holders)

    def file(self, path: str) -> str:
        """A template's path may be computed from a secret."""
        return "(sensitive)" if not path.endswith((".tf", ".tf.json")) and self.reveals(path) else path


def _secret_texts(trace: Trace, holders: set[Holder]) -> Iterator[str]:
    for value in {each for reading in trace.readings for each in reading.secrets}:
        yield from _leaves(value, is_secret=False)
    for reading in trace.readings:
        if reading.expression in holders and reading.value:
            yield from _leaves(reading.value, is_secret=True)
    for each in trace.assignments:
        if isinstance(each.declaration, Variable) and is_declared_secret(each.declaration):
            value = each.given.value
            yield from _leaves(value, is_secret=True)
            # The names in a declared object type are no secret, but the keys of a map are.
            if isinstance(value.raw, dict) and not isinstance(each.constraint.type, types.ObjectOf):
                yield from value.raw


def _leaves(value: Value, *, is_secret: bool) -> Iterator[str]:
    is_secret = is_secret or bool(value.marks & SECRET_MARKS)
    if is_secret:
        yield from _text_of(value)
    for member in value.elements if value.has_members and (is_secret or value.deep_marks) else ():
        yield from _leaves(member, is_secret=is_secret)


def _text_of(value: Value) -> list[str]:
    if value.is_null or not value.is_known or value.type not in (types.STRING, types.NUMBER):
        return []
    return [value.text if value.type is types.STRING else numbers.to_text(value.number)]
