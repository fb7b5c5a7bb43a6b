"""`yamlencode`, on libyaml's emitter, of which Terraform's is a port."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from reference_impl import limits
from reference_impl.functions.declaration import Param, function
from reference_impl.functions.encodings.json_text import to_json
from reference_impl.values import numbers
from reference_impl.values.types import MAPPINGS, NUMBER, STRING
from reference_impl.values.value import Value, string, unknown

if TYPE_CHECKING:
    from yaml import Event

_DOCUMENT_END = "...\n"


@function(Param("value", null=True, dynamic=True), returns=STRING, may_give_null=True)
def yamlencode(value: Value) -> Value | str:
    import yaml

    if not value.is_wholly_known:
        return unknown(STRING)
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), *_events(value, depth=0)]
    events += yaml.DocumentEndEvent(explicit=True), yaml.StreamEndEvent()
    text: str = yaml.emit(events, Dumper=yaml.CDumper, allow_unicode=True)
    # Terraform marks the end only of a document that is one unquoted scalar.
    is_bare = value.is_null or not (value.has_members or value.type is STRING)
    return text if is_bare else text.removesuffix(_DOCUMENT_END)


def _events(value: Value, depth: int) -> Iterator["Event"]:
    import yaml

    if not value.has_members:
        text, style = _scalar(value)
        # Any space or line break may begin a line, which is indented.
        limits.spend(1 + (len(text) + depth * (1 + text.count(" ") + text.count("\n"))) // 16)
        yield yaml.ScalarEvent(None, None, (True, True), text, style=style)
    elif isinstance(value.type, MAPPINGS):
        yield yaml.MappingStartEvent(None, None, implicit=True, flow_style=False)
        for key, member in value.attributes.items():
            yield from _events(string(key), depth + 1)
            yield from _events(member, depth + 1)
        yield yaml.MappingEndEvent()
    else:
        limits.spend(1 + depth // 16)
        yield yaml.SequenceStartEvent(None, None, implicit=True, flow_style=False)
        for element in value.elements:
            yield from _events(element, depth + 1)
        yield yaml.SequenceEndEvent()


def _scalar(value: Value) -> tuple[str, str | None]:
    if value.is_null or value.type not in (STRING, NUMBER):
        return to_json(value), None
    if value.type is NUMBER:
        return numbers.to_text(value.number), None
    if value.text.startswith("\ufeff"):
        raise limits.Unsupported("yamlencode escapes every character after a leading byte order mark.")
    return value.text, "|" if "\n" in value.text else '"'
