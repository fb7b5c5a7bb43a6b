"""Reading a type expression, such as `map(object({ port = optional(number, 80) }))`."""

from collections.abc import Mapping

from reference_impl.changes.loading import DUPLICATE_TYPE_ATTRIBUTES_REFUSED
from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import Scope
from reference_impl.releases import Release
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_call, as_keyword, as_list, as_map
from reference_impl.unicode.normalization import normalized
from reference_impl.values.constraint import ANY_MEMBER, Constraint
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import (
    BOOL,
    DYNAMIC,
    NUMBER,
    STRING,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    TupleOf,
    Type,
)
from reference_impl.values.value import Value

KEYWORDS = {"string": STRING, "number": NUMBER, "bool": BOOL, "any": DYNAMIC}
_COLLECTIONS = {"list": ListOf, "set": SetOf, "map": MapOf}
_CONSTRUCTORS = (*_COLLECTIONS, "object", "tuple")


def type_constraint(expression: nodes.Expression, release: Release) -> tuple[Constraint, list[Diagnostic]]:
    """A part that has an error stands as `any`."""
    reader = _Reader(release)
    return reader.constraint(expression), reader.errors


def _of_members(whole: Type, members: Mapping[str | int | None, Constraint]) -> Constraint:
    return Constraint(whole, inner={key: member for key, member in members.items() if member.has_defaults})


class _Reader:
    def __init__(self, release: Release) -> None:
        self.release = release
        self.errors: list[Diagnostic] = []

    def constraint(self, expression: nodes.Expression) -> Constraint:
        keyword = as_keyword(expression)
        if keyword in KEYWORDS:
            return Constraint(KEYWORDS[keyword])
        call = as_call(expression)
        if call is None:
            written = f'"{keyword}" alone' if keyword else "This"
            return self._fail(f"{written} is not a type, as string or list(number) is.", expression.range)
        if call.name not in _CONSTRUCTORS:
            at = _arguments_range(call) if call.name in KEYWORDS else call.name_range
            return self._fail(f'No type is built with "{call.name}(...)" in this place.', at)
        if len(call.arguments) != 1:
            return self._fail(f'"{call.name}" takes exactly one argument.', _surplus_range(call))
        if call.name in _COLLECTIONS:
            element = self.constraint(call.arguments[0])
            return _of_members(_COLLECTIONS[call.name](element.type), {ANY_MEMBER: element})
        return self._object(call.arguments[0]) if call.name == "object" else self._tuple(call.arguments[0])

    def _fail(self, detail: str, at: Range) -> Constraint:
        self.errors.append(error("Invalid type specification", detail, at))
        return Constraint(DYNAMIC)

    def _tuple(self, argument: nodes.Expression) -> Constraint:
        items = as_list(argument)
        if items is None:
            return self._fail("A tuple's types are written in brackets: tuple([string]).", argument.range)
        members = [self.constraint(item) for item in items]
        return _of_members(TupleOf(member.type for member in members), dict(enumerate(members)))

    def _object(self, argument: nodes.Expression) -> Constraint:
        items = as_map(argument)
        if items is None:
            return self._fail(
                "An object's attributes are written in braces: object({ a = string }).", argument.range
            )
        members: dict[str, Constraint] = {}
        defaults: dict[str, Value] = {}
        optional = set()
        for key, written in items:
            name = normalized(as_keyword(key) or "")
            call = as_call(written)
            if not name or (name in members and self.release.has(DUPLICATE_TYPE_ATTRIBUTES_REFUSED)):
                self._fail("Each attribute needs a name of its own, without quotes.", key.range)
            elif call is None or call.name != "optional":
                members[name] = self.constraint(written)
            elif not call.arguments:
                self._fail("optional(...) needs the attribute's type.", _arguments_range(call))
            else:
                members[name], default = self._optional(call)
                optional.add(name)
                if default is not None:
                    defaults[name] = default
        whole = ObjectOf({name: member.type for name, member in members.items()}, frozenset(optional))
        return _of_members(whole, dict(members.items()))._replace(defaults=defaults)

    def _optional(self, call: nodes.Call) -> tuple[Constraint, Value | None]:
        member = self.constraint(call.arguments[0])
        if len(call.arguments) > 2:
            self._fail("optional(...) takes a type and at most a default.", _arguments_range(call))
        if len(call.arguments) != 2:
            return member, None
        default, errors = evaluate(call.arguments[1], Scope(release=self.release))
        self.errors += errors
        try:
            return member, None if errors else convert(default, member.type)
        except ConversionError as failure:
            detail = f"The default does not fit the attribute's type: {failure}."
            self.errors.append(
                error("Invalid default value for optional attribute", detail, call.arguments[1].range)
            )
            return member, None


def _arguments_range(call: nodes.Call) -> Range:
    return call.open_range.through(call.close_range)


def _surplus_range(call: nodes.Call) -> Range:
    return call.arguments[1].range if call.arguments else _arguments_range(call)
