"""Our JSON plan is held to what real Terraform prints, field by field."""

import re
from pathlib import Path

import pytest
from deepdiff import DeepDiff

from harness.casefile.loader import load_cases
from harness.exact_json import dump_json, load_json
from harness.targets.reference import ReferenceTarget

CASES = load_cases(Path(__file__).parents[2] / "data" / "json_plans.yaml")
_VARYING = re.compile(r'"[0-9a-f]{8}-[-0-9a-f]{27}"|"\d{12,}"')


def steady(plan):
    kept = {key: part for key, part in plan.items() if key not in ("timestamp", "relevant_attributes")}
    return load_json(_VARYING.sub('"random"', dump_json(kept)))


@pytest.mark.parametrize("case", CASES[1:], ids=lambda case: case.name)
def test_the_reference_prints_what_terraform_prints(case, real_target):
    theirs = real_target(sandbox="local").transcribe(case.program).plans
    ours = ReferenceTarget().transcribe(case.program).plans
    assert not DeepDiff([*map(steady, theirs)], [*map(steady, ours)])


def test_what_is_not_enforced_is_still_shown(write, run, real_target):
    """Terraform is given the pins and provisioners that `tfconform plan` takes out."""
    program = CASES[0].program
    [theirs] = real_target(sandbox="local").transcribe(program).plans
    result = run("plan", write("infra", program.steps[0]), "--json")
    assert "provisioners" in result.stderr
    assert not DeepDiff(steady(theirs), steady(load_json(result.stdout)))
