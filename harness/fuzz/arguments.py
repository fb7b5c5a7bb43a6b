"""Building a call from its recipe."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from harness.fuzz import keys, vocabulary
from harness.fuzz.recipes import Recipe
from harness.fuzz.shapes import random_type
from harness.fuzz.terms import Term, call, expression, plain, quoted, series
from harness.fuzz.values import constraint, object_literal, tuple_literal
from reference_impl.values.types import BOOL, NUMBER, STRING, ListOf, MapOf, SetOf, Type

LAYOUT = "local.layout"
LAYOUT_CONFIG = 'locals {\n  layout = "<$${a}>"\n}\n'

_COLLECTIONS = {"list": ListOf, "set": SetOf, "map": MapOf}
_VERBS = {STRING: "sqv", NUMBER: "dfegxobEGXvs", BOOL: "tvs"}


class Supplier(NamedTuple):
    rng: Random
    value: Callable[[Type], Term]
    disguised: Callable[[Term, Type], Term]
    """The term, or now and then a sensitive, unknown, null or mistyped stand-in for it."""
    noise: float


def function_call(supplier: Supplier, recipe: Recipe, element: Type) -> Term:
    rng = supplier.rng
    builder = _Arguments(supplier, element)
    for role in recipe.roles:
        for _ in range(rng.choice((0, 1, 1, 2)) if role.endswith("*") else 1):
            builder.add(role.rstrip("*"))
    arguments, slip = builder.terms, rng.random()
    if slip < supplier.noise / 4:
        arguments = rng.choice((arguments[:-1], [*arguments, supplier.value(element)]))
    elif slip < supplier.noise:
        cut = rng.randrange(len(arguments) + 1)
        arguments = [*arguments[:cut], plain(tuple_literal(arguments[cut:]), "...", label="...")]
    plain_call = call(recipe.name, *arguments)
    if rng.random() >= supplier.noise / 2:
        return plain_call
    # Where the namespace is the cause, any function shows it, and all shrink to the same one.
    return expression("core::", replace(plain_call, stand_ins=("abs(0)",)), label="core::")


class _Arguments:
    def __init__(self, supplier: Supplier, element: Type) -> None:
        self.supplier = supplier
        self.rng = supplier.rng
        self.value = supplier.value
        self.element = element
        self.terms: list[Term] = []

    def add(self, role: str) -> None:
        if role.startswith("formatted"):
            self.terms += self._formatted(lists=role.endswith("lists"))
        else:
            self.terms.append(self._term(role))

    def _term(self, role: str) -> Term:
        rng = self.rng
        if role in vocabulary.NUMBER_ROLES:
            return self.supplier.disguised(
                expression(rng.choice(vocabulary.NUMBER_ROLES[role].split())), NUMBER
            )
        if role in ("json", "yaml") and rng.random() < 0.4:
            return call(f"{role}encode", self.value(random_type(rng)))
        if role in vocabulary.TEXT_ROLES:
            return self._text(rng.choice(vocabulary.TEXT_ROLES[role]))
        if role in ("pair(T)", "pair(key)", "list(key)"):
            return self._listed([self._term(role[5:-1]) for _ in range(2)])
        special: Callable[[], Term] | None = getattr(self, f"_{role}_argument", None)
        return special() if special else self.value(self._type(role))

    def _type(self, role: str) -> Type:
        keyword, _, inner = role.removesuffix(")").partition("(")
        if inner:
            return _COLLECTIONS[keyword](self._type(inner))
        return {"T": self.element, "string": STRING, "number": NUMBER, "bool": BOOL}.get(role) or random_type(
            self.rng
        )

    def _text(self, text: str) -> Term:
        if self.rng.random() < self.supplier.noise * 2:
            text = vocabulary.misspelt(self.rng, text)
        return self.supplier.disguised(quoted(text), STRING)

    def _listed(self, items: list[Term]) -> Term:
        return call("tolist", tuple_literal(items)) if self.rng.random() < 0.3 else tuple_literal(items)

    def _formatted(self, *, lists: bool) -> list[Term]:
        types = [
            random_type(self.rng, depth=self.rng.random() < 0.2) for _ in range(self.rng.choice((1, 1, 2)))
        ]
        verbs = [vocabulary.format_verb(self.rng, _VERBS.get(each, "v")) for each in types]
        if self.rng.random() < 0.1:
            verbs.append("%[1]v")
        values = [
            self._listed([self.value(each), self.value(each)])
            if lists and self.rng.random() < 0.7
            else self.value(each)
            for each in types
        ]
        return [self._text(self.rng.choice(("", "id-", "%%")) + "|".join(verbs)), *values]

    def _piece_argument(self) -> Term:
        """A part of the first argument, without which trimprefix and trimsuffix would both do nothing."""
        first = self.terms[0]
        inside = next((term.parts for term in first.walk() if term.separator is not None and term.parts), ())
        if first.parts[0] == '"' and inside:
            return expression('"', series(self.rng.choice((inside[:2], inside[-2:], inside[1:3])), ""), '"')
        members = [part for part in inside if isinstance(part, Term) and part.stand_ins]
        return self.rng.choice(members) if first.parts[0] == "[" and members else self.value(STRING)

    def _absolute_argument(self) -> Term:
        """Whatever else it became, even in shrinking, the answer would depend on the host."""
        return plain('"/', self.rng.choice(vocabulary.TEXT_ROLES["path"]), '"')

    def _pattern(self) -> str:
        return "".join(self.rng.choices(vocabulary.PATTERN_PIECES, k=self.rng.choice((1, 1, 2, 3))))

    def _pattern_argument(self) -> Term:
        return self._text(self._pattern())

    def _search_argument(self) -> Term:
        return self._text(f"/{self._pattern()}/") if self.rng.random() < 0.5 else self._piece_argument()

    def _datelayout_argument(self) -> Term:
        return self._text(self.rng.choice("- :").join(self.rng.choices(vocabulary.DATE_PIECES, k=4)))

    def _risky_argument(self) -> Term:
        return (
            expression(self.value(ListOf(self.element)), "[1]")
            if self.rng.random() < 0.7
            else self.value(self.element)
        )

    def _blank_argument(self) -> Term:
        return (
            expression(self.rng.choice(("null", '""')))
            if self.rng.random() < 0.6
            else self.value(self.element)
        )

    def _gappy_argument(self) -> Term:
        return self._listed(
            self.rng.sample([expression("null"), quoted(""), self.value(STRING), quoted("a")], 3)
        )

    def _nested_argument(self) -> Term:
        inner = ListOf(self.element)
        return self.value(self.rng.choice((ListOf(inner), ListOf(ListOf(inner)), SetOf(SetOf(self.element)))))

    def _single_argument(self) -> Term:
        if self.rng.random() < 0.3:
            return self.value(SetOf(self.element))
        return self._listed([self.value(self.element)] * self.rng.choice((0, 1, 1)))

    def _sized_argument(self) -> Term:
        return self.value(self.rng.choice((STRING, *[kind(self.element) for kind in _COLLECTIONS.values()])))

    def _constraint_argument(self) -> Term:
        return constraint(self.rng, self.element)

    def _variables_argument(self) -> Term:
        return object_literal({"a": self.value(self.element)})

    def _ciphertext_argument(self) -> Term:
        return self._text(keys.encrypted(self.rng.choice(vocabulary.WORDS)))

    def _privatekey_argument(self) -> Term:
        return self.supplier.disguised(expression(quoted(keys.private_key_text()).text), STRING)

    def _layout_argument(self) -> Term:
        return expression(LAYOUT)
