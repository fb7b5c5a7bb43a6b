"""`yamldecode`: from a parser's events to a value."""

from collections import Counter
from collections.abc import Iterator

from reference_impl import limits
from reference_impl.functions.declaration import FunctionError, Param, function
from reference_impl.functions.encodings.yaml_events import Event, parse_events, refusal
from reference_impl.functions.encodings.yaml_scalars import STANDARD_TAGS, InvalidScalar, resolve
from reference_impl.releases import Release
from reference_impl.values.conversion import convert
from reference_impl.values.types import DYNAMIC, STRING, ObjectOf
from reference_impl.values.value import Value, object_of, tuple_of


@function(Param("src", STRING), returns=DYNAMIC, may_give_null=True)
def yamldecode(source: str, *, release: Release) -> Value:
    events = parse_events(source)
    documents = sum(_kind(event) == "DocumentStart" for event in events)
    if documents != 1:
        raise FunctionError(f"the YAML must hold one document, and holds {documents}")
    _stream_start, _document_start, first, *rest = events
    return _Builder(iter(rest), release).node(first)


def _kind(event: Event) -> str:
    return type(event).__name__.removesuffix("Event")


class _Builder:
    def __init__(self, events: Iterator[Event], release: Release) -> None:
        self._release = release
        self._events = events
        self._anchors: dict[str, Value] = {}
        self._unfinished: Counter[str] = Counter()

    def node(self, event: Event) -> Value:
        """The value that begins with this event."""
        if _kind(event) == "Alias":
            return self._alias(event)
        self._unfinished[event.anchor] += 1
        match _kind(event):
            case "Scalar":
                value = _scalar(event, self._release)
            case "SequenceStart":
                value = tuple_of([self.node(each) for each in self._members(event, "seq")])
            case _:
                value = self._mapping(event)
        self._unfinished[event.anchor] -= 1
        self._anchors[event.anchor] = value
        return value

    def _alias(self, event: Event) -> Value:
        if self._unfinished[event.anchor]:
            raise refusal(f'the anchor "{event.anchor}" is used inside itself', event.start_mark)
        if event.anchor not in self._anchors:
            raise refusal(f'there is no anchor "{event.anchor}"', event.start_mark)
        return self._anchors[event.anchor]

    def _members(self, start: Event, tag: str) -> Iterator[Event]:
        if start.tag not in (None, STANDARD_TAGS + tag):
            raise refusal(f"the tag {start.tag} is not supported", start.start_mark)
        while not _kind(event := next(self._events)).endswith("End"):
            yield event

    def _mapping(self, start: Event) -> Value:
        members: dict[str, Value] = {}
        for event in self._members(start, "map"):
            key = _key(event, self._release)
            member = self.node(next(self._events))
            if key != "<<" or event.tag:
                members[key] = member
            elif isinstance(member.type, ObjectOf):
                # Unlike YAML's own merge, this one overrides the keys that stand before it.
                limits.spend(len(member.attributes))
                members.update(member.attributes)
            else:
                raise refusal("only a single mapping can be merged", event.start_mark)
        return object_of(members)


def _key(event: Event, release: Release) -> str:
    if _kind(event) != "Scalar" or (key := _scalar(event, release)).is_null:
        raise refusal("a key must be a scalar other than null, and no alias", event.start_mark)
    return convert(key, STRING).text


def _scalar(event: Event, release: Release) -> Value:
    try:
        return resolve(event.value, event.tag, event.style, release)
    except InvalidScalar as failure:
        raise refusal(str(failure), event.start_mark) from None
