"""Sets: which members are the same, and the order in which Terraform visits them."""

from collections.abc import Hashable, Iterable

from reference_impl import limits
from reference_impl.releases import DEFAULT_RELEASE, Release
from reference_impl.unicode.characters import is_printable
from reference_impl.values import numbers
from reference_impl.values.types import BOOL, DYNAMIC, NUMBER, PRIMITIVES, STRING, ListOf, MapOf, SetOf, Type
from reference_impl.values.value import NO_MARKS, Value, alike, container

_ESCAPES = dict(zip('\a\b\f\n\r\t\v"\\', 'abfnrtv"\\', strict=True))


def set_of(members: Iterable[Value], if_empty: Type = DYNAMIC) -> Value:
    """The marks of members move to the set. Members that are not wholly known never count as repeats."""
    element, members = alike(members, if_empty)
    distinct: dict[Hashable, Value] = {}
    for position, marked in enumerate(members):
        member = marked.deeply_unmarked()
        distinct.setdefault(membership(member) if member.is_wholly_known else position, member)
    ordered = sorted(distinct.values(), key=_by_value if element in PRIMITIVES else _by_spelling)
    marks = NO_MARKS.union(*[member.deep_marks for member in members])
    return container(SetOf(element), tuple(ordered)).with_marks(marks)


def membership(member: Value, release: Release = DEFAULT_RELEASE) -> Hashable:
    """A key that is the same for wholly known values that a set takes as one. It tells 0 from -0."""
    return identity(member, release), _spelling(member)


def identity(value: Value, release: Release = DEFAULT_RELEASE) -> Hashable:
    """A key that is the same for wholly known values of one type exactly when they are equal."""
    limits.spend(1)
    raw = value.raw
    if type(raw) is dict:
        return tuple([(key, identity(member, release)) for key, member in raw.items()])
    if type(raw) is tuple:
        key_of = membership if isinstance(value.type, SetOf) else identity
        return tuple([key_of(each, release) for each in raw])
    if value.type is NUMBER and raw is not None and numbers.counts_as_printed(raw, release):
        text = numbers.to_text(raw)
        return numbers.parse(text) if numbers.is_whole(raw) else text
    key: Hashable = raw
    return key


def _by_value(member: Value) -> tuple[bool, bool, object, bool]:
    """-0 comes before 0."""
    if member.is_null or not member.is_known:
        return member.is_null, not member.is_known, 0, False
    return False, False, member.raw, member.type is NUMBER and not member.number.is_signed()


def _by_spelling(member: Value) -> tuple[bool, bool, str]:
    return member.is_null, not member.is_known, _spelling(member)


def _spelling(value: Value) -> str:
    """Members that are not primitive sort as this text does, which is why [10] comes before [1]."""
    if not value.is_known:
        return "?"
    if value.is_null:
        return "~"
    if value.type is STRING:
        limits.spend(value.size // 4)
        return quoted(value.text)
    if value.type is NUMBER:
        return _ten_digits(value.number)
    if value.type is BOOL:
        return "T" if value.raw else "F"
    if isinstance(value.type, MapOf):
        return "{" + "".join([f"{quoted(key)}:{_spelling(each)};" for key, each in value.raw.items()]) + "}"
    members = "".join([f"{_spelling(each)};" for each in value.elements])
    return f"[{members}]" if isinstance(value.type, ListOf | SetOf) else f"<{members}>"


def _ten_digits(number: numbers.Number) -> str:
    if numbers.is_infinite(number) or not number:
        return numbers.to_text(number)
    signed, point, _ = number.digits(10, 10)
    sign, digits = "-" * (number < 0), signed.lstrip("-").rstrip("0")
    if not -4 < point <= 10:
        return f"{sign}{digits[0]}.{digits[1:]}".rstrip(".") + f"e{point - 1:+03d}"
    if point <= 0:
        return f"{sign}0.{'0' * -point}{digits}"
    return f"{sign}{digits[:point].ljust(point, '0')}.{digits[point:]}".rstrip(".")


def quoted(text: str) -> str:
    """Text in double quotes with Go's escapes."""
    if is_printable(text) and '"' not in text and "\\" not in text:
        return f'"{text}"'
    limits.spend(len(text) // 8)
    return '"' + "".join(map(_escaped, text)) + '"'


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return "\\" + _ESCAPES[character]
    if is_printable(character):
        return character
    code = ord(character)
    return f"\\x{code:02x}" if code < 0x80 else f"\\u{code:04x}" if code < 0x10000 else f"\\U{code:08x}"
