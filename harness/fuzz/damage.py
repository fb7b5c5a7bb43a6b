"""Syntax errors, made inside one term so that all around it can still be shrunk."""

import re
from dataclasses import replace
from random import Random

from harness.fuzz.terms import Term

_TOKEN = re.compile(r"\w+|\s+|.", re.DOTALL)
_STRAYS = (
    *"()[]{},.?:=\"$%~*-!<>&|#\\'; \n",
    "${",
    "%{",
    "...",
    "=>",
    "::",
    "/*",
    " for ",
    " in ",
    " if ",
    "<<E",
)


def damaged(rng: Random, whole: Term) -> Term:
    """With a token, or a whole operand or argument, dropped, added or changed."""
    victim, pieces, at = rng.choice(
        [(term, own, at) for term in whole.walk() for own in [_pieces(term)] for at in range(len(own))]
    )
    stray = rng.choice(_STRAYS)
    before, after = pieces[:at], pieces[at + 1 :]
    instead = rng.choice(((), (), (stray,), (stray, pieces[at]), (pieces[at], stray)))
    broken = replace(victim, parts=(*before, *instead, *after), separator="", label="damage")
    return whole.replacing(victim, broken)


def _pieces(term: Term) -> list[Term | str]:
    """Its own text as tokens, between the terms that it holds."""
    joined = [each for part in term.parts for each in (term.separator or "", part)][1:]
    return [piece for part in joined for piece in (_TOKEN.findall(part) if isinstance(part, str) else [part])]
