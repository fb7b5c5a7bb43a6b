"""JSON in which no number is ever rounded."""

import json
from collections.abc import Mapping
from decimal import Decimal
from typing import NoReturn

from harness.observation import Json

# Beyond this many zeros a number keeps its exponent, so that `1e999999999` stays short.
_MOST_ZEROS = 400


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
    pieces: list[str] = []
    quote = json.JSONEncoder(ensure_ascii=ascii_only).encode

    def write(item: object) -> None:
        if isinstance(item, Decimal):
            pieces.append(number_text(item))
        elif isinstance(item, Mapping):
            pieces.append("{")
            for index, (key, member) in enumerate(item.items()):
                pieces.append(f"{', ' if index else ''}{quote(key)}: ")
                write(member)
            pieces.append("}")
        elif isinstance(item, list | tuple):
            pieces.append("[")
            for index, member in enumerate(item):
                pieces.append(", " if index else "")
                write(member)
            pieces.append("]")
        else:
            pieces.append(quote(item))

    write(value)
    return "".join(pieces)


def number_text(number: Decimal) -> str:
    return format(number, "f") if abs(number.adjusted()) <= _MOST_ZEROS else str(number)


def _refuse(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")
