"""What a caller gives to `evaluate` and `run`. An argument of the wrong kind raises TypeError."""

import re
from collections.abc import Mapping
from decimal import Decimal

from reference_impl.values import numbers
from reference_impl.values.value import NULL, Value, boolean, number, object_of, string, tuple_of

_SURROGATE = re.compile("[\ud800-\udfff]")
# With errors="surrogateescape", U+DC80 to U+DCFF stand for the bytes of a file that are not UTF-8.
_SURROGATE_BUT_NO_BYTE = re.compile("[\ud800-\udc7f\udd00-\udfff]")


def checked_text(text: object, role: str, *, may_hold_bytes: bool = False) -> str:
    if not isinstance(text, str):
        remedy = ': decode it, with errors="surrogateescape" if it is binary' * may_hold_bytes
        raise TypeError(f"{role} must be str, not {type(text).__name__}{remedy * isinstance(text, bytes)}")
    refused = _SURROGATE_BUT_NO_BYTE if may_hold_bytes else _SURROGATE
    if not text.isascii() and (found := refused.search(text)):
        raise TypeError(f"{role} is not text: it has the lone surrogate U+{ord(found[0]):04X}")
    return text


def file_contents(files: Mapping[str, str]) -> dict[str, bytes]:
    """The bytes at each path."""
    contents = {}
    for path, text in _checked_mapping(files, "files").items():
        name = checked_text(path, "a path in files", may_hold_bytes=True)
        checked = checked_text(text, f"files[{name!a}]", may_hold_bytes=True)
        contents[name] = checked.encode(errors="surrogateescape")
    return contents


def variable_values(variables: Mapping[str, object]) -> dict[str, Value]:
    """Call it under the limits, since the data may be large or deep."""
    return {
        checked_text(name, "the name of a variable"): from_plain(data)
        for name, data in _checked_mapping(variables, "variables").items()
    }


def _checked_mapping(mapping: object, role: str) -> Mapping[object, object]:
    if not isinstance(mapping, Mapping):
        raise TypeError(f"{role} must be a mapping, not {type(mapping).__name__}")
    return mapping


def from_plain(data: object) -> Value:
    """The value that the same data would have as JSON: lists are tuples, and dicts objects."""
    if data is None:
        return NULL
    if isinstance(data, bool):
        return boolean(data)
    if isinstance(data, str):
        return string(checked_text(data, "a string in a variable"))
    if isinstance(data, Mapping):
        return object_of({_key(key): from_plain(member) for key, member in data.items()})
    if isinstance(data, list | tuple):
        return tuple_of([from_plain(member) for member in data])
    is_number = isinstance(data, int | float | Decimal)
    # `str` refuses an int of over 4,300 digits.
    parsed = numbers.parse(str(Decimal(data) if isinstance(data, int) else data)) if is_number else None
    if parsed is None:
        raise TypeError(f"Terraform has no value like {data!r}")
    return number(parsed)


def _key(key: object) -> str:
    return checked_text(key if isinstance(key, bytes) else str(key), "a key in a variable")
