"""Seeded expression cases, no two alike."""

import json
import random
from collections.abc import Sequence
from pathlib import Path

_CASES_IN_A_FILE = 100
_VALUES = (
    "{n} * 7 + 1 / 4",
    'upper("name-{n}")',
    "[for i in range(4) : i + {n}]",
    'merge({{ a = {n} }}, {{ b = "x" }})',
    'format("%05d", {n})',
    'toset(["a", "{n}"])',
    '{n} > 9 ? "many" : "few"',
    "jsonencode({{ n = [{n}, null] }})",
)
_ERRORS = (
    "{n} +",
    '{n} + "a"',
    "[1, 2][{n} + 2]",
    'upper("a", {n})',
    "{{ a = {n} }}.b",
    'tonumber("x{n}")',
)


def expressions(count: int, share_of_errors: float) -> list[str]:
    errors = round(count * share_of_errors)
    chance = random.Random(0)
    shapes = chance.choices(_ERRORS, k=errors) + chance.choices(_VALUES, k=count - errors)
    chance.shuffle(shapes)
    return [shape.format(n=n) for n, shape in enumerate(shapes)]


def write_cases(sources: Sequence[str], folder: Path) -> None:
    for start in range(0, len(sources), _CASES_IN_A_FILE):
        cases = [{"expr": each} for each in sources[start : start + _CASES_IN_A_FILE]]
        (folder / f"{start}.yaml").write_text(json.dumps({"cases": cases}))
