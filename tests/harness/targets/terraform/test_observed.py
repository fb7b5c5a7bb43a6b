"""tests/data/*.observed.jsonl hold what real binaries did with each case alone, through every command."""

import json
import os
from decimal import Decimal
from pathlib import Path

import pytest

from harness.casefile.loader import load_cases
from harness.observation import NAMING_FIELDS, SECTIONS
from harness.protocol import observation_line
from harness.targets.reference import ReferenceTarget
from tools.samples import sample

DATA = Path(__file__).parents[3] / "data"
OTHER_RELEASES = ["terraform@1.5.7", "terraform@1.9.8", "opentofu@1.11.5"]
# Elsewhere than 1.15.5 in Docker, only every sixth case runs unless this is set.
STRIDE = 1 if os.environ.get("TFCONFORM_ALL_OBSERVED") == "1" else 6


def without_details(line):
    def drop(members):
        return {name: value for name, value in members.items() if name != "detail"}

    return json.loads(line, parse_float=Decimal, object_hook=drop)


def in_recorded_fields(step, recorded):
    """The lines hold neither what a diagnostic names nor every section."""
    kept = {name: value for name, value in step.items() if name in recorded or name not in SECTIONS}
    diagnostics = [
        {name: value for name, value in each.items() if name not in NAMING_FIELDS}
        for each in step.get("diagnostics", ())
    ]
    return kept | ({"diagnostics": diagnostics} if diagnostics else {})


def assert_observed(target, name, cases, release=None):
    release = release or target.prepare().name
    lines = map(without_details, (DATA / f"{name}.observed.jsonl").read_text("utf-8").splitlines())
    expected = [line for line in lines if line["target"] == release][cases]
    programs = [case.program for case in sample(name)][cases]
    seen = [without_details(observation_line(each)) for each in target.observe(programs)]
    assert seen
    for line, wanted in zip(seen, expected, strict=True):
        line["target"] = wanted["target"]
        line["steps"] = [
            in_recorded_fields(step, other)
            for step, other in zip(line["steps"], wanted["steps"], strict=True)
        ]
    # As text, since Python takes true for 1.
    assert [canonical(each) for each in seen] == [canonical(each) for each in expected]


def canonical(line):
    return json.dumps(line, sort_keys=True, default=str)


@pytest.mark.parametrize("name", ["founding", "configs", "reports", "blocks", "runs"])
def test_the_default_oracle_gives_every_line(real_target, sandbox, name):
    cases = slice(None, None, 1 if sandbox == "docker" else STRIDE)
    assert_observed(real_target(sandbox=sandbox), name, cases)


@pytest.mark.parametrize("release", OTHER_RELEASES)
def test_other_releases_give_their_lines(real_target, sandbox, release):
    cases = slice(0 if sandbox == "docker" else STRIDE // 2, None, STRIDE)
    assert_observed(real_target(release, sandbox=sandbox), "reports", cases)


@pytest.mark.parametrize("name", ["founding", "configs", "blocks", "runs"])
def test_the_reference_gives_every_line(name):
    assert_observed(ReferenceTarget(), name, slice(None), release="terraform@1.15.5")


def test_both_targets_decline_the_same_provider_versions(real_target):
    programs = [case.program for case in load_cases(DATA / "unmet-versions.yaml")]

    for target in (ReferenceTarget(), real_target()):
        assert [each.steps[0].status for each in target.observe(programs)] == ["unsupported"] * 7
