"""Generated cases. Each depends only on the seed and its number, so any one can be made again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Literal, TypeAlias

from harness.fuzz import vocabulary
from harness.fuzz.arguments import LAYOUT, LAYOUT_CONFIG
from harness.fuzz.configurations import CHILD_FILE, configuration
from harness.fuzz.damage import damaged
from harness.fuzz.drills import drill
from harness.fuzz.expressions import Expressions
from harness.fuzz.recipes import Recipe, recipes
from harness.fuzz.shapes import random_type
from harness.fuzz.telling import telling_calls
from harness.fuzz.terms import Term
from harness.program import Program

Kind: TypeAlias = Literal["mixed", "expressions", "configurations"]

_CONFIGURATION_EVERY = 100
_DRILLS = 0.3
_ASK_THE_HOST = ("abspath", "pathexpand")
"""With a damaged argument, their answer could depend on where they run."""
_PASSES = (0, 0.05, 0, 0.1, 0.05, 0, 0.1) * 4
"""The noise of each pass over all the functions. Without noise, a call shows what the function is for."""


@dataclass(frozen=True)
class Draft:
    name: str
    terms: tuple[Term, ...]
    """One expression; or a child module, then the root module of each step."""
    function: str | None = None
    """The function that it is meant to try."""

    @property
    def is_expression(self) -> bool:
        return len(self.terms) == 1

    @property
    def texts(self) -> tuple[str, ...]:
        return tuple(term.text for term in self.terms)

    @property
    def size(self) -> int:
        return sum(map(len, self.texts)) + len(self.terms)

    def labels(self) -> frozenset[str]:
        return frozenset().union(*[term.labels() for term in self.terms])

    def files(self) -> dict[str, str]:
        """All but the expression, or the root module."""
        text = self.terms[0].text
        if not self.is_expression:
            return {CHILD_FILE: text}
        if LAYOUT in text:
            return {"layout.tf": LAYOUT_CONFIG}
        return dict(vocabulary.FILES) if any(r.needs_files and r.name in text for r in recipes()) else {}

    def program(self) -> Program:
        if self.is_expression:
            return Program.of_expression(self.name, self.terms[0].text.strip() or "null", self.files())
        return Program(self.name, tuple({**self.files(), "main.tf": root.text} for root in self.terms[1:]))

    def reductions(self) -> Iterator["Draft"]:
        for index, term in enumerate(self.terms):
            before, after = self.terms[:index], self.terms[index + 1 :]
            if index and len(self.terms) > 2:
                yield replace(self, terms=before + after)
            yield from (replace(self, terms=(*before, smaller, *after)) for smaller in term.reductions())


def draft(seed: int, number: int, kind: Kind) -> Draft:
    rng, name = Random(f"{seed}/{number}"), f"seed-{seed}-case-{number}"
    if kind == "configurations" or (
        kind == "mixed" and number % _CONFIGURATION_EVERY == _CONFIGURATION_EVERY - 1
    ):
        child, roots = configuration(rng)
        return Draft(name, (child, *roots))
    if number % 2:
        return Draft(name, (drill(rng) if rng.random() < _DRILLS else _free_expression(rng),))
    # Every other case goes through the functions in turn, so that none waits on luck.
    turn, opening, schedule = number // 2, _opening(seed), _schedule(seed)
    if turn < len(opening):
        return Draft(name, (opening[turn],), opening[turn].label)
    recipe, noise = schedule[(turn - len(opening)) % len(schedule)]
    values = Expressions(rng, depth=rng.randrange(2) if noise else 0, noise=noise)
    term = values.call(recipe, random_type(rng, 1 if noise else 0))
    return Draft(name, (values.probed(term) if rng.random() < noise * 3 else term,), recipe.name)


@lru_cache(maxsize=1)
def _opening(seed: int) -> list[Term]:
    calls = telling_calls()
    return Random(seed).sample(calls, len(calls))


@lru_cache(maxsize=1)
def _schedule(seed: int) -> list[tuple[Recipe, float]]:
    order = Random(seed).sample(recipes(), len(recipes()))
    return [
        (recipe, noise)
        for turn, noise in enumerate(_PASSES)
        for recipe in order
        if turn < 2 or not recipe.needs_files
    ]


def _free_expression(rng: Random) -> Term:
    values = Expressions(rng, depth=rng.choice((1, 2, 2, 3)), noise=rng.choice((0.02, 0.05, 0.1)))
    term, treatment = values.compound(random_type(rng)), rng.random()
    if treatment < 0.08 and term.labels().isdisjoint(_ASK_THE_HOST):
        return damaged(rng, term)
    return values.probed(term) if treatment < 0.2 else term
