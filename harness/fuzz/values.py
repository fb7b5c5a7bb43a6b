"""Constant values of a wanted type, and type constraints."""

from collections.abc import Callable
from random import Random

from harness.fuzz import vocabulary
from harness.fuzz.terms import Term, call, expression, plain, quoted, series
from reference_impl.values.types import BOOL, NUMBER, STRING, Collection, MapOf, ObjectOf, TupleOf, Type


def primitive(rng: Random, wanted: Type, *, edges: float) -> Term:
    """`edges` is the share of awkward ones."""
    at_edge = rng.random() < edges
    if wanted is NUMBER:
        return expression(rng.choice(vocabulary.EDGE_NUMBERS if at_edge else vocabulary.NUMBERS))
    if wanted is BOOL:
        return expression(rng.choice(("true", "false")))
    return quoted(vocabulary.edge_word(rng) if at_edge else rng.choice(vocabulary.WORDS))


def tuple_literal(items: list[Term]) -> Term:
    return expression("[", series(items), "]")


def object_literal(items: dict[str, Term]) -> Term:
    return expression("{", series(plain(f"{key} = ", item) for key, item in items.items()), "}")


def literal(rng: Random, wanted: Type, member: Callable[[Type], Term]) -> Term:
    """A tuple or object that converts to the wanted type, which is not primitive."""
    if isinstance(wanted, TupleOf):
        return tuple_literal([member(each) for each in wanted.elements])
    if isinstance(wanted, ObjectOf):
        return object_literal({key: member(each) for key, each in wanted.attributes.items()})
    (element,) = wanted.children
    count = rng.choice((0, 1, 2, 2, 3, 3))
    if isinstance(wanted, MapOf):
        return object_literal({key: member(element) for key in rng.sample(vocabulary.KEYS, count)})
    return tuple_literal([member(element) for _ in range(count)])


def constant(rng: Random, wanted: Type) -> Term:
    """With no call or reference in it, as a default must be."""
    if rng.random() < 0.08:
        return expression("null")
    if wanted in (STRING, NUMBER, BOOL):
        return primitive(rng, wanted, edges=0)
    if isinstance(wanted, ObjectOf):
        left_out = [key for key in vocabulary.OPTIONAL_KEYS if rng.random() < 0.5]
        wanted = ObjectOf({key: each for key, each in wanted.attributes.items() if key not in left_out})
    return literal(rng, wanted, lambda each: constant(rng, each))


def constraint(rng: Random, model: Type) -> Term:
    """A constraint that values of the model type meet, with `any` and optional attributes here and there."""
    parts: tuple[Term | str, ...] = (str(model),)
    if rng.random() < 0.15:
        parts = ("any",)
    elif isinstance(model, Collection):
        parts = (f"{model.keyword}(", constraint(rng, model.element), ")")
    elif isinstance(model, TupleOf):
        parts = ("tuple([", series(constraint(rng, each) for each in model.elements), "])")
    elif isinstance(model, ObjectOf):
        attributes = (
            plain(f"{key} = ", _attribute(rng, key, each)) for key, each in model.attributes.items()
        )
        parts = ("object({", series(attributes), "})")
    return plain(*parts) if len(parts) == 1 else Term(parts, stand_ins=("any", "string"))


def _attribute(rng: Random, key: str, model: Type) -> Term:
    written = constraint(rng, model)
    if key not in vocabulary.OPTIONAL_KEYS and rng.random() < 0.7:
        return written
    return call("optional", written, *[constant(rng, model)] * rng.randrange(2))
