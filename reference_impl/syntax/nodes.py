"""The syntax tree of expressions."""

from dataclasses import dataclass
from typing import TypeGuard

from reference_impl.diagnostics import Range
from reference_impl.releases import Release


@dataclass(slots=True, eq=False)
class Expression:
    range: Range


@dataclass(slots=True, eq=False)
class Invalid(Expression):
    """Stands where the parser reported an error. It evaluates to an unknown of no type."""


@dataclass(slots=True, eq=False)
class Keyword(Expression):
    """`true`, `false` or `null`."""

    value: bool | None


@dataclass(slots=True, eq=False)
class Number(Expression):
    text: str


@dataclass(slots=True, eq=False)
class Text(Expression):
    """Literal text in a template, with escapes, indentation and strip markers already applied."""

    text: str


@dataclass(slots=True, eq=False)
class Template(Expression):
    """A quoted string, a heredoc or the body of a directive: its parts are joined into a string."""

    parts: list[Expression]


@dataclass(slots=True, eq=False)
class LoneInterpolation(Expression):
    """`"${x}"` and nothing else, which gives x unconverted."""

    inner: Expression


@dataclass(slots=True, eq=False)
class Variable(Expression):
    name: str


@dataclass(slots=True, eq=False)
class Attribute:
    """The step `.name`."""

    range: Range
    name: str


@dataclass(slots=True, eq=False)
class Index:
    """The step `[key]`, or the legacy `.0`."""

    range: Range
    key: Expression

    @property
    def is_literal(self) -> bool:
        key = self.key
        if isinstance(key, Template):
            return len(key.parts) == 1 and isinstance(key.parts[0], Text)
        return isinstance(key, Number | Keyword | Invalid)


@dataclass(slots=True, eq=False)
class Splat:
    """The step `[*]` or `.*`, with the steps that it applies to each element. Its range is the marker's."""

    range: Range
    each: "list[Step]"


Step = Attribute | Index | Splat


def is_static(step: Step) -> TypeGuard[Attribute | Index]:
    return isinstance(step, Attribute) or (isinstance(step, Index) and step.is_literal)


@dataclass(slots=True, eq=False)
class Traversal(Expression):
    """An expression and one or more steps into it."""

    source: Expression
    steps: list[Step]


@dataclass(slots=True, eq=False)
class Parentheses(Expression):
    inner: Expression


@dataclass(slots=True, eq=False)
class Unary(Expression):
    operator: str
    operand: Expression


@dataclass(slots=True, eq=False)
class Binary(Expression):
    operator: str
    left: Expression
    right: Expression


@dataclass(slots=True, eq=False)
class Conditional(Expression):
    """`c ? a : b`, and the `if` directive, whose arms are templates."""

    condition: Expression
    when_true: Expression
    when_false: Expression


@dataclass(slots=True, eq=False)
class Tuple(Expression):
    items: list[Expression]


@dataclass(slots=True, eq=False)
class Object(Expression):
    """Keys are as parsed: a bare Variable or Keyword is a literal name, and Parentheses force evaluation."""

    items: list[tuple[Expression, Expression]]


@dataclass(slots=True, eq=False)
class For(Expression):
    """Builds an object where it has a `key`, and a tuple otherwise."""

    key_name: str | None
    value_name: str
    collection: Expression
    key: Expression | None
    value: Expression
    condition: Expression | None
    grouped: bool


@dataclass(slots=True, eq=False)
class ForDirective(Expression):
    """`%{ for }`: the strings that its loop gives, joined."""

    loop: For


@dataclass(slots=True, eq=False)
class Call(Expression):
    name: str
    """With its namespace, as in `core::upper`."""
    name_range: Range
    open_range: Range
    close_range: Range
    arguments: list[Expression]
    expand_last: bool


@dataclass(slots=True, eq=False)
class JsonString(Expression):
    """A string in a JSON file: a template, a reference, a type or plain text, as its place decides."""

    text: str
    release: Release
    """Whose native syntax the text is read in, once its place is known."""


@dataclass(slots=True, eq=False)
class JsonObject(Expression):
    """An object in a JSON file. Unlike a native one, it refuses a repeated key."""

    items: list[tuple[JsonString, Expression]]
