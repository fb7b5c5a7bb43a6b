"""tests/data/*.observed.jsonl hold what real binaries did with each case alone, through every command."""

import json
import os
from decimal import Decimal
from pathlib import Path

import pytest

from harness.casefile.loader import load_cases
from harness.protocol import observation_line

DATA = Path(__file__).parents[3] / "data"
OTHER_RELEASES = ["terraform@1.5.7", "terraform@1.9.8", "opentofu@1.11.5"]
# Elsewhere than 1.15.5 in Docker, only every sixth case runs unless this is set.
STRIDE = 1 if os.environ.get("TFCONFORM_ALL_OBSERVED") == "1" else 6


def without_details(line):
    def drop(members):
        return {name: value for name, value in members.items() if name != "detail"}

    return json.loads(line, parse_float=Decimal, object_hook=drop)


def assert_observed(target, name, cases):
    release = target.prepare().name
    lines = map(without_details, (DATA / f"{name}.observed.jsonl").read_text("utf-8").splitlines())
    expected = [line for line in lines if line["target"] == release][cases]
    programs = [case.program for case in load_cases(DATA / f"{name}.yaml")][cases]
    seen = [without_details(observation_line(each)) for each in target.observe(programs)]
    assert seen
    # As text, since Python takes true for 1.
    assert [canonical(each) for each in seen] == [canonical(each) for each in expected]


def canonical(line):
    return json.dumps(line, sort_keys=True, default=str)


@pytest.mark.parametrize("name", ["founding", "configs", "reports"])
def test_the_default_oracle_gives_every_line(real_target, sandbox, name):
    cases = slice(None, None, 1 if sandbox == "docker" else STRIDE)
    assert_observed(real_target(sandbox=sandbox), name, cases)


@pytest.mark.parametrize("release", OTHER_RELEASES)
def test_other_releases_give_their_lines(real_target, sandbox, release):
    cases = slice(0 if sandbox == "docker" else STRIDE // 2, None, STRIDE)
    assert_observed(real_target(release, sandbox=sandbox), "reports", cases)
