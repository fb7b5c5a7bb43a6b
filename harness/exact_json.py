"""JSON in which no number is ever rounded."""

import json
from collections.abc import Mapping
from decimal import Decimal
from json.encoder import encode_basestring, encode_basestring_ascii
from typing import NoReturn

from harness.observation import Json

# Beyond this many zeros a number keeps its exponent, so that `1e999999999` stays short.
_MOST_ZEROS = 400
_WORDS = {None: "null", True: "true", False: "false"}


def load_json(text: str | bytes) -> Json:
    """Raises ValueError for anything but JSON."""
    try:
        value: Json = json.loads(text, parse_float=Decimal, parse_int=Decimal, parse_constant=_refuse)
    except RecursionError:
        raise ValueError("the JSON is nested too deeply") from None
    except ArithmeticError:
        raise ValueError("a number's exponent is out of range") from None
    return value


def dump_json(value: object, *, ascii_only: bool = True) -> str:
    """One line, spaced as `{"a": 1, "b": [2, 3]}`."""
    quote = encode_basestring_ascii if ascii_only else encode_basestring

    def written(item: object) -> str:
        if isinstance(item, str):
            return quote(item)
        if item is None or isinstance(item, bool):
            return _WORDS[item]
        if isinstance(item, Decimal):
            # A plan can hold infinity, for which JSON has no number.
            return number_text(item) if item.is_finite() else quote(str(item))
        if isinstance(item, (list, tuple)):
            return f"[{', '.join([written(member) for member in item])}]"
        if isinstance(item, (dict, Mapping)):
            members = [f"{written(key)}: {written(member)}" for key, member in item.items()]
            return f"{{{', '.join(members)}}}"
        return json.dumps(item)

    return written(value)


def number_text(number: Decimal) -> str:
    return format(number, "f") if abs(number.adjusted()) <= _MOST_ZEROS else str(number)


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")
