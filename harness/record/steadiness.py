"""Noticing what changes from one run to the next, so that it is never recorded as a fixed value."""

import re
import time
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from harness.compare.steps import Spot
from harness.compare.values import value_at
from harness.expectation import Expectation, ExpectedOutput
from harness.observation import Outcome, Step
from harness.program import Program
from harness.record.drafting import program_text
from harness.targets.base import Target

_Key = TypeVar("_Key")
_CLOCK = re.compile(r"\b(plan)?timestamp\b")
_HOST = re.compile(r"\b(cwd|abspath|pathexpand)\b")
# The rest of the language is a pure function of the case's files.
_MAY_VARY = re.compile(rf"{_CLOCK.pattern}|{_HOST.pattern}|\b(uuid|bcrypt|resource|data|fileset)\b")
_FAMILIAR = (
    r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}",
    r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ",
    r"\$2a\$\d\d\$.{53}",
    r"\d+",
    r"(?s).*",
)


def observe_again(target: Target, programs: Mapping[_Key, Program]) -> dict[_Key, Outcome]:
    """A second outcome for those of the programs that can vary."""
    again = {key: each for key, each in programs.items() if _MAY_VARY.search(program_text(each))}
    if any(_CLOCK.search(program_text(each)) for each in again.values()):
        # Terraform's clock counts whole seconds.
        time.sleep(1)
    return dict(zip(again, target.observe(again.values()), strict=True))


def surroundings_read(program: Program) -> str | None:
    """What two runs in a row may share, though another day or machine would not."""
    text = program_text(program)
    return "the clock" if _CLOCK.search(text) else "the host's folders" if _HOST.search(text) else None


def with_patterns(
    known: Expectation | None, spots: Sequence[Spot], runs: Sequence[Step]
) -> Expectation | None:
    """Proposes `matches` for the spots that vary. None if one of them is not a string."""
    outputs = dict(known.outputs) if known else {}
    for spot in spots:
        values = [run.outputs[spot.name].value for run in runs if run.outputs and spot.name in run.outputs]
        texts = [leaf for value in values if isinstance(leaf := value_at(value, spot.path), str)]
        if spot.kind != "value" or len(texts) != len(runs):
            return None
        pattern = next(each for each in _FAMILIAR if all(re.fullmatch(each, text) for text in texts))
        output = outputs.get(spot.name, ExpectedOutput())
        outputs[spot.name] = replace(output, matches={**output.matches, spot.path: re.compile(pattern)})
    return replace(known or Expectation("ok"), outputs=outputs)
