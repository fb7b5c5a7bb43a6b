"""Small expressions on one theme each, which free generation meets too seldom to show a fault in it."""

from collections.abc import Sequence
from random import Random

from harness.fuzz import vocabulary
from harness.fuzz.expressions import TRUE_AT_APPLY, Expressions
from harness.fuzz.shapes import random_type
from harness.fuzz.terms import Term, call, expression, plain, series
from harness.fuzz.values import constant, constraint, literal
from reference_impl.values.types import (
    BOOL,
    NUMBER,
    PRIMITIVES,
    STRING,
    Collection,
    ListOf,
    MapOf,
    ObjectOf,
    SetOf,
    Type,
)

_CHAINED = {NUMBER: "+ - * / %", BOOL: "&& || && || == !="}


def themed_expression(rng: Random) -> Term:
    return rng.choice((_precedence, _foresight, _look_alikes, _fitting, _uneven, _crowded))(rng)


def _precedence(rng: Random) -> Term:
    """Operators with no parentheses."""
    values = Expressions(rng, depth=0, noise=0)

    def chain(of: Type, length: int) -> Term:
        links = [plain(f" {rng.choice(_CHAINED[of].split())} ", operand(of)) for _ in range(length)]
        return expression(operand(of), series(links, ""), label="chain")

    def operand(of: Type) -> Term:
        if of is BOOL and rng.random() < 0.15:
            return expression(chain(NUMBER, 1), rng.choice((" < ", " >= ")), values.of(NUMBER))
        return expression(("!" if of is BOOL else "-") * (rng.random() < 0.15), values.of(of))

    return chain(rng.choice((NUMBER, BOOL, BOOL)), rng.randint(2, 4))


def _foresight(rng: Random) -> Term:
    """A question that the plan may be able to answer about a value that it does not know."""
    values, wanted = Expressions(rng, depth=0, noise=0), rng.choice((STRING, STRING, NUMBER, ListOf(STRING)))
    late = expression(
        f"({TRUE_AT_APPLY} ? ", values.of(wanted), " : ", values.of(wanted), ")", label="unknown"
    )
    if rng.random() < 0.5:
        late = Expressions(rng, depth=1, noise=0, names=((late.text, wanted),)).compound(wanted)
    elif wanted is STRING:
        late = expression('"', rng.choice(vocabulary.QUOTED_TEXTS), "${", late, '}"', label="template")
    if rng.random() < 0.4:
        return expression("(", late, ") == ", rng.choice((values.of(wanted), expression("null"))), label="==")
    if wanted is STRING:
        return call("startswith", late, values.of(STRING))
    return expression(late if wanted is NUMBER else call("length", late), " < ", values.of(NUMBER), label="<")


def _look_alikes(rng: Random) -> Term:
    """Values that differ a little in type, compared or unified."""
    values = Expressions(rng, depth=0, noise=0)
    if rng.random() < 0.5:
        kind = rng.choice((ListOf, SetOf, MapOf))
        twin = constant(rng, kind(random_type(rng, 0)))
        return expression(call(f"to{kind.keyword}", twin), " == ", twin, label="==")
    size = rng.randint(1, 3)
    yes, no = (
        values.of(ObjectOf({key: random_type(rng, 0) for key in rng.sample(vocabulary.KEYS, size)}))
        for _ in range(2)
    )
    return expression(values.of(BOOL), " ? ", yes, " : ", no, label="?:")


def _fitting(rng: Random) -> Term:
    """Objects with nulls and gaps, against a constraint with optional attributes."""
    model: Type = ObjectOf({key: random_type(rng, 1) for key in rng.sample(vocabulary.KEYS, 2)})
    model = rng.choice((model, model, ListOf(model), MapOf(model)))
    return call("convert", constant(rng, model), constraint(rng, model))


def _uneven(rng: Random) -> Term:
    """Two nested values to unify, in which each tuple or object may or may not have become a collection."""
    values = Expressions(rng, depth=0, noise=0.02)

    def nested(levels: Sequence[type[Collection]], leaves: list[Type]) -> Term:
        if not levels:
            return values.of(rng.choice(leaves))
        written = literal(rng, levels[0](STRING), lambda _: nested(levels[1:], leaves))
        function = rng.choice(("tomap",) if levels[0] is MapOf else ("tolist", "tolist", "toset"))
        return call(function, written) if rng.random() < 0.4 else written

    levels: list[type[Collection]] = rng.choices((ListOf, MapOf), k=rng.choice((1, 2, 2, 3)))
    a, b = (nested(levels, rng.sample(PRIMITIVES, rng.choice((1, 1, 2)))) for _ in range(2))
    if rng.random() < 0.7:
        return expression(values.of(BOOL), " ? ", a, " : ", b, label="?:")
    return rng.choice((call("coalesce", a, b), call("toset", plain("[", a, ", ", b, "]"))))


def _crowded(rng: Random) -> Term:
    """One operation whose operands are mostly unknown, sensitive, null or mistyped, so that those meet."""
    values, wanted = Expressions(rng, depth=1, noise=0.2), random_type(rng, 1)
    term = values.compound(wanted)
    # An arm that is not chosen hides its errors, and still shows its type and marks.
    return rng.choice((term, values.probed(term), expression("true ? null : ", term, label="?:")))
