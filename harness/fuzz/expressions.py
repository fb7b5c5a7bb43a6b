"""Random expressions that aim at a type, so that most of them succeed."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from harness.fuzz import vocabulary
from harness.fuzz.arguments import Supplier, function_call
from harness.fuzz.recipes import Recipe, recipes
from harness.fuzz.shapes import random_type, similar_type
from harness.fuzz.terms import Term, call, expression, plain, quoted, series
from harness.fuzz.values import literal, object_literal, primitive, tuple_literal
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

TRUE_AT_APPLY = 'uuid() != ""'


@lru_cache(maxsize=1024)
def _calls_giving(wanted: Type) -> list[tuple[Recipe, tuple[Type, ...]]]:
    ways = ((recipe, recipe.element_giving(wanted)) for recipe in recipes() if not recipe.needs_files)
    return [(recipe, element) for recipe, element in ways if element is not None]


@dataclass(frozen=True)
class Expressions:
    rng: Random
    depth: int
    noise: float
    """The chance, at each place, of each kind of awkwardness."""
    names: tuple[tuple[str, Type], ...] = ()
    """The references that are in scope."""

    def of(self, wanted: Type) -> Term:
        named = [name for name, its_type in self.names if its_type == wanted]
        if named and self.rng.random() < 0.6:
            return expression(self.rng.choice(named))
        if self.depth <= 0 or self.rng.random() < 0.3:
            return self._disguised(self._literal(wanted), wanted)
        return self._disguised(self.compound(wanted), wanted)

    def compound(self, wanted: Type) -> Term:
        inner = replace(self, depth=self.depth - 1)
        forms: list[Callable[[Type], Term]] = [inner._call, inner._call, inner._conditional, inner._member]
        if wanted is NUMBER:
            forms += [inner._arithmetic] * 2
        elif wanted is BOOL:
            forms += [inner._comparison, inner._comparison, inner._logic]
        elif wanted is STRING:
            forms += [inner._template] * 2
        elif isinstance(wanted, ListOf | MapOf):
            forms += [
                inner._for,
                inner._for,
                inner._splat if isinstance(wanted, ListOf) else inner._computed_keys,
            ]
        return self.rng.choice(forms)(wanted)

    def call(self, recipe: Recipe, element: Type) -> Term:
        return function_call(Supplier(self.rng, self.of, self._disguised, self.noise), recipe, element)

    def probed(self, term: Term) -> Term:
        """A question about a value whose answer shows its marks, or what is certain of it before apply."""
        questions = (
            call("issensitive", term),
            expression("(", term, ") != null"),
            expression(call("length", term), " > 0"),
            expression("[for each in ", term, " : issensitive(each)]"),
        )
        return self.rng.choices(questions, weights=(3, 3, 1, 1))[0]

    def _disguised(self, term: Term, wanted: Type) -> Term:
        if self.rng.random() >= self.noise * 3:
            return term
        other = replace(self, depth=0, noise=0)
        disguises: tuple[Callable[[], Term], ...] = (
            lambda: call("sensitive", term),
            lambda: expression(f"({TRUE_AT_APPLY} ? ", term, " : ", other.of(wanted), ")", label="unknown"),
            lambda: expression("[", term, f"][{TRUE_AT_APPLY} ? 0 : 1]", label="unknown"),
            lambda: expression("(true ? null : ", term, ")", label="null"),
            lambda: expression("null", label="null"),
            lambda: other.of(random_type(self.rng)),
            lambda: other.of(similar_type(self.rng, wanted)),
        )
        return self.rng.choices(disguises, weights=(5, 5, 3, 1, 1, 1, 3))[0]()

    def _literal(self, wanted: Type) -> Term:
        if wanted in PRIMITIVES:
            return primitive(self.rng, wanted, edges=self.noise * 6)
        inner = replace(self, depth=self.depth - 1)
        written = literal(self.rng, wanted, inner.of)
        if isinstance(wanted, Collection) and self.rng.random() < (0.8 if isinstance(wanted, SetOf) else 0.4):
            return call(f"to{wanted.keyword}", written)
        return written

    def _call(self, wanted: Type) -> Term:
        recipe, element = self.rng.choice(_calls_giving(wanted))
        return self.call(recipe, element[0] if element else random_type(self.rng, 1))

    def _conditional(self, wanted: Type) -> Term:
        arms = self.rng.sample([self.of(wanted), self.of(similar_type(self.rng, wanted))], 2)
        return expression("(", self.of(BOOL), " ? ", arms[0], " : ", arms[1], ")", label="?:")

    def _member(self, wanted: Type) -> Term:
        key = self.rng.choice(vocabulary.KEYS)
        if self.rng.random() < 0.5:
            source = self.of(ObjectOf({key: wanted, "z": wanted}))
            by_index = plain("[", self._disguised(quoted(key), STRING), "]")
            step = self.rng.choice((plain(f".{key}"), by_index))
            kind = "tomap"
        else:
            source = self._disguised(tuple_literal([self.of(wanted), self.of(wanted)]), ListOf(wanted))
            step = self.rng.choice((plain(".1 "), plain("[", self._disguised(expression("0"), NUMBER), "]")))
            kind = "tolist"
        return expression(call(kind, source) if self.rng.random() < 0.3 else source, step, label="index")

    def _operation(self, operators: str, left: Type, right: Type) -> Term:
        operator = self.rng.choice(operators.split())
        opening, closing = ("(", ")") if self.rng.random() < 0.85 else ("", "")
        return expression(opening, self.of(left), f" {operator} ", self.of(right), closing, label=operator)

    def _arithmetic(self, _: Type) -> Term:
        if self.rng.random() < 0.1:
            return expression("-", self.of(NUMBER), label="negation")
        return self._operation("+ - * / %", NUMBER, NUMBER)

    def _comparison(self, _: Type) -> Term:
        if self.rng.random() < 0.4:
            return self._operation("< <= > >=", NUMBER, NUMBER)
        compared = random_type(self.rng)
        if self.rng.random() < 0.5:
            twin = self.of(compared)
            other = self._disguised(twin, compared)
            if isinstance(compared, Collection) and self.rng.random() < 0.6:
                other = call(f"to{compared.keyword}", other)
            return expression("(", other, " == ", twin, ")", label="==")
        return self._operation("== !=", compared, similar_type(self.rng, compared))

    def _logic(self, _: Type) -> Term:
        if self.rng.random() < 0.2:
            return expression("!", self.of(BOOL), label="!")
        return self._operation("&& ||", BOOL, BOOL)

    def _loop_head(self) -> tuple[Term, "Expressions"]:
        element, kind = random_type(self.rng, 1), self.rng.choice((ListOf, SetOf, MapOf))
        key, value = f"k{len(self.names)}", f"v{len(self.names)}"
        key_type = {ListOf: NUMBER, SetOf: element, MapOf: STRING}[kind]
        bound = ((key, key_type), (value, element))[self.rng.randrange(2) :]
        head = plain(f"for {', '.join(name for name, _ in bound)} in ", self.of(kind(element)))
        return head, replace(self, names=self.names + bound)

    def _for(self, wanted: Type) -> Term:
        head, inside = self._loop_head()
        body = inside.of(*wanted.children)
        condition = series([plain(" if ", inside.of(BOOL))] * self.rng.randrange(2), "")
        if isinstance(wanted, ListOf):
            return expression("[", head, " : ", body, condition, "]", label="for")
        key = self.rng.choice((expression(inside.names[len(self.names)][0]), inside.of(STRING)))
        grouping = self.rng.choice(("", " ..."))
        return expression("{", head, " : ", key, " => ", body, grouping, condition, "}", label="for")

    def _splat(self, wanted: Type) -> Term:
        (element,) = wanted.children
        inner, steps = self.rng.choice(
            ((element, ""), (ObjectOf({"a": element}), ".a"), (ObjectOf({"a": wanted}), ".a[0]"))
        )
        source = self.of(self.rng.choice((ListOf(inner), ListOf(inner), SetOf(inner), inner)))
        return expression("(", source, ")", self.rng.choice(("[*]", "[*]", ".*")), steps, label="splat")

    def _computed_keys(self, wanted: Type) -> Term:
        (element,) = wanted.children
        entry = plain("(", self.of(STRING), ")", self.rng.choice((" = ", " : ")), self.of(element))
        return expression(
            "{", series([entry, object_literal({"a": self.of(element)}).parts[1]]), "}", label="key"
        )

    def _template(self, _: Type) -> Term:
        if self.rng.random() < 0.65:
            return expression('"', self._template_body(vocabulary.QUOTED_TEXTS), '"', label="template")
        opening = self.rng.choice(("(<<E\n", "(<<-E\n  "))
        return expression(opening, self._template_body(vocabulary.HEREDOC_TEXTS), "\n  E\n)", label="heredoc")

    def _template_body(self, texts: tuple[str, ...]) -> Term:
        pieces = [self._template_piece(texts) for _ in range(self.rng.randint(1, 4))]
        return series(pieces, "")

    def _template_piece(self, texts: tuple[str, ...]) -> Term | str:
        def tag(sign: str, *inside: Term | str) -> Term:
            left, right = self.rng.choices(("", "~"), weights=(4, 1), k=2)
            return plain(sign, "{", left, *inside, right, "}")

        choice, inner = self.rng.random(), replace(self, depth=self.depth - 1)
        if choice < 0.45:
            return self.rng.choice(texts)
        if choice < 0.8 or self.depth < 0:
            return tag("$", self.of(self.rng.choice(PRIMITIVES)))
        if choice < 0.9:
            otherwise = series(
                [plain(tag("%", "else"), inner._template_body(texts))] * self.rng.randrange(2), ""
            )
            return plain(
                tag("%", "if ", inner.of(BOOL)), inner._template_body(texts), otherwise, tag("%", "endif")
            )
        head, inside = inner._loop_head()
        return plain(tag("%", head), inside._template_body(texts), tag("%", "endfor"))
