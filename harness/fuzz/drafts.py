"""Generated cases. Each depends only on the seed and its number, so any one can be made again."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random
from typing import Literal, TypeAlias

from harness.fuzz import vocabulary
from harness.fuzz.arguments import LAYOUT, LAYOUT_CONFIG
from harness.fuzz.configurations import configuration
from harness.fuzz.damage import damaged
from harness.fuzz.expressions import Expressions
from harness.fuzz.histories import history
from harness.fuzz.mutants import mutant
from harness.fuzz.projects import Project
from harness.fuzz.recipes import Recipe, recipes
from harness.fuzz.shapes import random_type
from harness.fuzz.siblings import distinguishing_calls
from harness.fuzz.terms import Term
from harness.fuzz.themes import themed_expression
from harness.program import Program

Kind: TypeAlias = Literal["mixed", "expressions", "configurations", "projects", "modules", "mutants"]

_CONFIGURATION_EVERY = 100
_GENERATORS = {"projects": history, "modules": configuration, "mutants": mutant}
_TURNS: tuple[Kind, ...] = ("projects", "modules", "projects", "projects", "mutants", "mutants")
_THEMED = 0.3
_ASK_THE_HOST = ("abspath", "pathexpand")
"""With a damaged argument, their answer could depend on where they run."""
_PASSES = (0, 0.05, 0, 0.1, 0.05, 0, 0.1) * 4
"""The noise of each pass over all the functions. Without noise, a call shows what the function is for."""


@dataclass(frozen=True)
class Draft:
    name: str
    terms: tuple[Term, ...]
    """One expression, or none if it is a configuration."""
    function: str | None = None
    """The function that it is meant to try."""
    project: Project | None = None
    kind: Kind = "expressions"

    @property
    def is_expression(self) -> bool:
        return self.project is None

    @property
    def texts(self) -> tuple[str, ...]:
        return self.project.texts if self.project else (self.terms[0].text,)

    @property
    def size(self) -> int:
        return sum(map(len, self.texts)) + len(self.texts)

    def labels(self) -> frozenset[str]:
        return self.project.labels() if self.project else self.terms[0].labels()

    def files(self) -> dict[str, str]:
        """Those that the expression needs."""
        text = self.texts[0]
        if LAYOUT in text:
            return {"layout.tf": LAYOUT_CONFIG}
        return dict(vocabulary.FILES) if any(r.needs_files and r.name in text for r in recipes()) else {}

    def program(self) -> Program:
        if self.project:
            return self.project.program(self.name)
        return Program.of_expression(self.name, self.terms[0].text.strip() or "null", self.files())

    def reductions(self) -> Iterator["Draft"]:
        if self.project:
            smaller = (replace(self, project=each) for each in self.project.reductions())
            return (each for each in smaller if each.size < self.size)
        return (replace(self, terms=(each,)) for each in self.terms[0].reductions())


def draft(seed: int, number: int, kind: Kind) -> Draft:
    rng, name = Random(f"{seed}/{number}"), f"seed-{seed}-case-{number}"
    if kind == "configurations":
        kind = _TURNS[number % len(_TURNS)]
    elif kind == "mixed" and number % _CONFIGURATION_EVERY == _CONFIGURATION_EVERY - 1:
        kind = _TURNS[number // _CONFIGURATION_EVERY % len(_TURNS)]
    if kind in _GENERATORS:
        return Draft(name, (), project=_GENERATORS[kind](rng), kind=kind)
    if number % 2:
        return Draft(name, (themed_expression(rng) if rng.random() < _THEMED else _free_expression(rng),))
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
    calls = distinguishing_calls()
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
