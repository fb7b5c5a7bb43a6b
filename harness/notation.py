"""Terraform's notation for types, values and paths, read and written without the reference's help."""

import json
import re
from decimal import Decimal
from typing import TypeAlias

from harness.exact_json import number_text
from harness.observation import Json
from harness.wording import printable, suggest

ValuePath: TypeAlias = tuple[str | int, ...]

_NAME = r"[^\W\d][\w-]*"
_STRING = r'"(?:[^"\\]|\\.)*"'
_TYPE_TOKEN = re.compile(rf"{_NAME}|{_STRING}|\d+|\S")
_PATH_STEP = re.compile(rf"\.({_NAME})|\[(\d{{1,9}}|{_STRING})\]")
_PRIMITIVES = {"string": "string", "number": "number", "bool": "bool", "any": "dynamic"}
_COLLECTIONS = ("list", "set", "map")
_DEEPEST_TYPE = 200


def parse_type(text: str) -> Json:
    """From a `type` argument to Terraform's JSON type notation. Raises ValueError."""
    reader = _TypeReader(text)
    parsed = reader.read_type(0)
    reader.expect("")
    return parsed


class _TypeReader:
    def __init__(self, text: str) -> None:
        self._tokens: list[str] = _TYPE_TOKEN.findall(text)[::-1]

    def _next(self) -> str:
        return self._tokens.pop() if self._tokens else ""

    def _accept(self, token: str) -> bool:
        found = self._tokens[-1:] == [token]
        if found:
            self._tokens.pop()
        return found

    def expect(self, *tokens: str) -> None:
        for token in tokens:
            if (found := self._next()) != token:
                raise ValueError(f"expected {_token_text(token)}, found {_token_text(found)}")

    def read_type(self, depth: int) -> Json:
        if depth > _DEEPEST_TYPE:
            raise ValueError(f"it is more than {_DEEPEST_TYPE} levels deep")
        word = self._next()
        if word in _PRIMITIVES:
            return _PRIMITIVES[word]
        if word in _COLLECTIONS:
            if word != "set" and self._tokens[-1:] != ["("]:
                return [word, "dynamic"]
            self.expect("(")
            element = self.read_type(depth + 1)
            self.expect(")")
            return [word, element]
        if word == "tuple":
            return [word, self._read_elements(depth + 1)]
        if word == "object":
            return [word, *self._read_attributes(depth + 1)]
        hint = suggest(word, [*_PRIMITIVES, *_COLLECTIONS, "tuple", "object"])
        raise ValueError(f"expected a type, found {_token_text(word)}. {hint}")

    def _read_elements(self, depth: int) -> Json:
        self.expect("(", "[")
        elements: list[Json] = []
        while not self._accept("]"):
            elements.append(self.read_type(depth))
            if self._tokens[-1:] != ["]"]:
                self.expect(",")
        self.expect(")")
        return elements

    def _read_attributes(self, depth: int) -> list[Json]:
        """Their types, and then the names of the optional ones, if any. A null can have such a type."""
        self.expect("(", "{")
        attributes: dict[str, Json] = {}
        optional: list[str] = []
        while not self._accept("}"):
            token = self._next()
            if not re.fullmatch(rf"{_NAME}|{_STRING}|\d+", token):
                raise ValueError(f"expected an attribute name, found {_token_text(token)}")
            name = json.loads(token) if token.startswith('"') else token
            if name in attributes:
                raise ValueError(f"the attribute `{name}` is repeated")
            if not self._accept(":"):
                self.expect("=")
            if self._accept("optional"):
                self.expect("(")
                attributes[name] = self.read_type(depth)
                self.expect(")")
                optional.append(name)
            else:
                attributes[name] = self.read_type(depth)
            self._accept(",")
        self.expect(")")
        return [attributes, [*sorted(optional)]] if optional else [attributes]


def _token_text(token: str) -> str:
    return f"`{token}`" if token else "the end"


def type_text(type_: Json) -> str:
    match type_:
        case "dynamic":
            return "any"
        case ["object", dict(attributes)]:
            return type_text(["object", attributes, []])
        case ["object", dict(attributes), list(optional)]:
            texts = {name: type_text(attributes[name]) for name in sorted(attributes)}
            members = [
                f"{name_text(name)} = {f'optional({text})' if name in optional else text}"
                for name, text in texts.items()
            ]
            return f"object({{{', '.join(members)}}})"
        case ["tuple", list(elements)]:
            return f"tuple([{', '.join(map(type_text, elements))}])"
        case [str(collection), element]:
            return f"{collection}({type_text(element)})"
        case _:
            return str(type_)


def is_type(type_: Json) -> bool:
    match type_:
        case ["object", dict(attributes)] | ["object", dict(attributes), list()]:
            return all(map(is_type, attributes.values()))
        case ["tuple", list(elements)]:
            return all(map(is_type, elements))
        case ["list" | "set" | "map", element]:
            return is_type(element)
        case _:
            return type_ in _PRIMITIVES.values()


def type_kind(type_: Json) -> Json:
    """`list` for `list(string)`, `string` for `string`."""
    return type_[0] if isinstance(type_, list) else type_


def member_type(type_: Json, key: str | int) -> Json:
    """None where the type does not say."""
    match type_, key:
        case ["object", dict(attributes), *_], str():
            return attributes.get(key)
        case ["tuple", list(elements)], int():
            return elements[key] if key < len(elements) else None
        case ["list" | "set" | "map", element], _:
            return element
        case _:
            return None


def value_text(value: Json) -> str:
    match value:
        case Decimal():
            return number_text(value)
        case list():
            return f"[{', '.join(map(value_text, value))}]"
        case dict() if value:
            members = [f"{name_text(name)} = {value_text(value[name])}" for name in sorted(value)]
            return f"{{ {', '.join(members)} }}"
        case _:
            return printable(json.dumps(value, ensure_ascii=False))


def name_text(name: str) -> str:
    return name if re.fullmatch(_NAME, name) else value_text(name)


def parse_path(text: str) -> ValuePath:
    """Reads `.jobs["lint"].steps[0]`. Raises ValueError."""
    path: list[str | int] = []
    position = 0
    while position < len(text):
        step = _PATH_STEP.match(text, position)
        if step is None:
            raise ValueError('write it as `.id`, `[0]` or `.tags["a b"]`')
        path.append(step[1] or (int(step[2]) if step[2].isdecimal() else json.loads(step[2])))
        position = step.end()
    return tuple(path)


def path_text(path: ValuePath, type_: Json = None) -> str:
    """The type tells a map's keys, which take brackets, from an object's attributes."""
    text = ""
    for key in path:
        if isinstance(key, int):
            text += f"[{key}]"
        elif type_kind(type_) != "map" and re.fullmatch(_NAME, key):
            text += f".{key}"
        else:
            text += f"[{value_text(key)}]"
        type_ = member_type(type_, key)
    return text
