"""The functions of the built-in provider, which write and read values in Terraform's own syntax."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from reference_impl import graphemes, limits
from reference_impl.changes.loading import TFVARS_FUNCTIONS_NEED_KNOWN_OBJECTS
from reference_impl.config.addresses import key_text
from reference_impl.diagnostics import Diagnostic, Source
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import Scope
from reference_impl.functions.declaration import Function, FunctionError, Param, function
from reference_impl.functions.environment import Environment
from reference_impl.syntax.parsing import parse_file
from reference_impl.syntax.scanner import is_name
from reference_impl.values import numbers
from reference_impl.values.types import DYNAMIC, MAPPINGS, NUMBER, STRING, MapOf
from reference_impl.values.value import Value, object_of, string, unknown


@dataclass(slots=True)
class _Line:
    key: str | None = None
    text: str = ""
    opened: int = 0
    """The brackets that it opens, less those that it closes."""

    def add(self, text: str, opened: int = 0) -> None:
        limits.spend(1)
        self.text += text
        self.opened += opened

    @property
    def is_aligned(self) -> bool:
        return self.key is not None and self.opened <= 0


@function(Param("value"), returns=STRING)
def encode_expr(value: Value, *, environment: Environment) -> Value:
    if not value.is_wholly_known:
        return _undecided(environment)
    lines = [_Line()]
    _write(value, lines)
    return string("\n".join(_laid_out(lines)))


@function(Param("value"), returns=STRING)
def encode_tfvars(value: Value, *, environment: Environment) -> Value:
    if not isinstance(value.type, MAPPINGS):
        raise FunctionError("an object or a map is needed, whose keys name the variables")
    if isinstance(value.type, MapOf) and environment.release.has(TFVARS_FUNCTIONS_NEED_KNOWN_OBJECTS):
        raise FunctionError("an object is needed, not a map")
    if not value.is_wholly_known:
        return _undecided(environment)
    if not all(map(is_name, value.attributes)):
        raise FunctionError("each key must be a valid name for a variable")
    lines: list[_Line] = []
    _write_attributes(value, lines)
    return string("".join(f"{line}\n" for line in _laid_out(lines)))


@function(Param("src", STRING), returns=DYNAMIC)
def decode_tfvars(src: str, *, environment: Environment) -> Value:
    body, diagnostics = parse_file(Source("<decode_tfvars argument>", src), environment.release)
    _refuse(diagnostics)
    arguments, diagnostics = body.just_attributes()
    values = {}
    for name, argument in arguments.items():
        values[name], errors = evaluate(argument.expression, Scope(release=environment.release))
        diagnostics += errors
    _refuse(diagnostics)
    return object_of(values)


FUNCTIONS: Mapping[str, Function] = {each.name: each for each in (encode_expr, encode_tfvars, decode_tfvars)}
OTHER_PARAMETER_NAMES = {"encode_expr": "expr", "encode_tfvars": "input", "decode_tfvars": "content"}
"""As OpenTofu calls them."""


def _undecided(environment: Environment) -> Value:
    if environment.release.has(TFVARS_FUNCTIONS_NEED_KNOWN_OBJECTS):
        raise FunctionError("a part of the value is not known")
    return unknown(STRING)


def _refuse(diagnostics: list[Diagnostic]) -> None:
    if diagnostics:
        raise FunctionError(f"this is no tfvars text: {diagnostics[0].summary}, at {diagnostics[0].range}")


def _write(value: Value, lines: list[_Line]) -> None:
    if not value.has_members:
        lines[-1].add(_literal(value))
    elif isinstance(value.type, MAPPINGS):
        lines[-1].add("{", 1)
        _write_attributes(value, lines)
        if value.attributes:
            lines.append(_Line())
        lines[-1].add("}", -1)
    else:
        lines[-1].add("[", 1)
        for index, member in enumerate(value.elements):
            lines[-1].add(", " if index else "")
            _write(member, lines)
        lines[-1].add("]", -1)


def _write_attributes(value: Value, lines: list[_Line]) -> None:
    for key, member in value.attributes.items():
        lines.append(_Line(key if is_name(key) else _quoted(key)))
        _write(member, lines)


def _literal(value: Value) -> str:
    if value.is_null:
        return "null"
    if value.type is STRING:
        return _quoted(value.text)
    return numbers.to_text(value.number) if value.type is NUMBER else str(value.raw).lower()


def _quoted(text: str) -> str:
    return key_text(text)[1:-1]


def _laid_out(lines: list[_Line]) -> list[str]:
    """As `terraform fmt` has it: a line indents the next by one level, however many brackets it opens."""
    laid_out = []
    levels: list[int] = []
    for is_aligned, group in groupby(lines, lambda line: line.is_aligned):
        run = list(group)
        width = max(_width(line.key or "") for line in run) if is_aligned else 0
        for line in run:
            for _ in range(-line.opened):
                levels[-1] -= 1
                if not levels[-1]:
                    levels.pop()
            key = "" if line.key is None else f"{line.key}{' ' * (width - _width(line.key))} = "
            laid_out.append("  " * len(levels) + key + line.text)
            if line.opened > 0:
                levels.append(line.opened)
    return laid_out


def _width(text: str) -> int:
    return len(graphemes.clusters(text))
