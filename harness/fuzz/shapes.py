"""Random types, and the type constraints that are written for them."""

from random import Random

from harness.fuzz.vocabulary import KEYS
from reference_impl.values.types import BOOL, NUMBER, STRING, ListOf, MapOf, ObjectOf, SetOf, TupleOf, Type


def random_type(rng: Random, depth: int = 2) -> Type:
    if depth <= 0 or rng.random() < 0.5:
        return rng.choice((STRING, STRING, NUMBER, NUMBER, BOOL))
    kind = rng.randrange(6)
    if kind == 0:
        return TupleOf(random_type(rng, depth - 1) for _ in range(rng.randrange(4)))
    if kind <= 2:
        return ObjectOf({key: random_type(rng, depth - 1) for key in rng.sample(KEYS, rng.randrange(4))})
    return (ListOf, SetOf, MapOf)[kind - 3](random_type(rng, depth - 1))


def similar_type(rng: Random, model: Type) -> Type:
    """A type that is close enough to the model for conversion and unification to have work to do."""
    if rng.random() < 0.6:
        return model
    if isinstance(model, ListOf | SetOf):
        element = similar_type(rng, model.element)
        mixed = TupleOf(similar_type(rng, model.element) for _ in range(rng.randrange(4)))
        return rng.choice((ListOf(element), SetOf(element), mixed))
    if isinstance(model, MapOf):
        mixed_object = ObjectOf(
            {key: similar_type(rng, model.element) for key in rng.sample(KEYS, rng.randrange(4))}
        )
        return rng.choice((MapOf(similar_type(rng, model.element)), mixed_object))
    if isinstance(model, TupleOf):
        return TupleOf(similar_type(rng, each) for each in model.elements[rng.random() < 0.2 :])
    if isinstance(model, ObjectOf):
        kept = {key: similar_type(rng, each) for key, each in model.attributes.items() if rng.random() < 0.8}
        return ObjectOf({rng.choice(KEYS): random_type(rng, 1)} | kept if rng.random() < 0.3 else kept)
    return STRING if model is not STRING else rng.choice((NUMBER, BOOL))
