import random
from dataclasses import replace

import pytest

from harness.casefile.discovery import packaged_corpus
from harness.casefile.loader import parse_cases
from harness.exact_json import dump_json, load_json
from harness.protocol import observation_line, parse_observation
from harness.targets.base import Identity
from harness.targets.reference import ReferenceTarget
from harness.verdicts import Side, judge
from reference_impl.chance import Chance

IDENTITIES = {
    "new": Identity("terraform@1.15.5", "terraform", "1.15.5"),
    "old": Identity("terraform@1.5.7", "terraform", "1.5.7"),
    "command": Identity("command:x", "command"),
    "reference": Identity("reference", "reference"),
}


class Played:
    """The reference under another name. `edit` changes its steps as JSON, and `swap` its input's text."""

    def __init__(self, who="new", edit=None, swap=("", "")):
        self._identity, self._edit, self._swap, self.runs = IDENTITIES[who], edit, swap, 0

    def prepare(self):
        return self._identity

    def observe(self, programs):
        for program in programs:
            self.runs += 1
            steps = [
                {path: text.replace(*self._swap) for path, text in each.items()} for each in program.steps
            ]
            [outcome] = ReferenceTarget().observe([replace(program, steps=tuple(steps))])
            if self._edit:
                answer = load_json(observation_line(outcome))
                self._edit(answer["steps"])
                outcome = parse_observation(dump_json(answer))
            yield outcome

    def side(self, case):
        return Side(self._identity, next(self.observe([case.program])), self)

    def judged(self, case, oracle=None):
        return judge(case, self.side(case), (oracle or Played()).side(case))


@pytest.fixture
def played(monkeypatch):
    """With seeded ids, since a rare enough one fails a case by design."""
    chance = random.Random(0)
    monkeypatch.setattr(Chance, "draw", lambda _, size, purpose: chance.randbytes(size))
    return Played


@pytest.fixture
def demo_case():
    """One case, which may use the provider `demo`."""

    def load(config, more=""):
        head = "providers: {hashicorp/demo: {schema: demo.json}}"
        text = f"{head}\ncases:\n- name: c\n  config: {dump_json(config)}\n  {more}\n"
        return parse_cases(text, "c.yaml", packaged_corpus())[0]

    return load
