"""The scores of parsing alone and of resource arguments."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest

from harness.aspects.arguments import arguments_agree
from harness.aspects.parsing import parsing_agrees
from harness.casefile.discovery import packaged_corpus
from harness.casefile.loader import parse_cases
from harness.exact_json import load_json
from harness.observation import Step
from harness.program import Program
from harness.targets.reference import ReferenceTarget

CONFIG = """
resource "demo_server" "a" {
  count = 2
  name  = "a${count.index}"
  tags  = { known = "x", unknown = terraform_data.b.id }
  dynamic "disk" {
    for_each = [1, 2]
    content { size = disk.value }
  }
}
resource "terraform_data" "b" {}
data "demo_zones" "z" {}
"""
SERVER = '{"name": "a%d", "tags": {"known": "x", "unknown": "${b.id}"}, "disk": [{"size": 1}, {"size": 2}]}'
SCANNED = {f"demo_server.a[{index}]": {"after": load_json(SERVER % index)} for index in range(2)}
SCANNED["terraform_data.b"] = {"after": {}}


def truth_of(program):
    return next(ReferenceTarget().observe([program])).steps[0]


@pytest.mark.parametrize(
    ("expr", "accepting", "refusing"),
    [("1", True, False), ("1 +", False, True), ('"a', False, True), ("upper([])", None, None)],
)
def test_parsing_counts_only_what_succeeds_or_cannot_be_parsed(expr, accepting, refusing):
    program = Program.of_expression("e", expr)
    truth = truth_of(program)
    assert [parsing_agrees(program, Step(each), truth) for each in ("ok", "error")] == [accepting, refusing]
    assert not parsing_agrees(program, Step("unsupported"), truth)


def test_an_expression_in_the_wrong_place_is_no_syntax_error():
    program = Program("c", ({"main.tf": 'resource "terraform_data" "a" { depends_on = [1] }'},))
    truth = truth_of(program)
    assert (truth.diagnostics[0].summary, parsing_agrees(program, Step("ok"), truth)) == (
        "Invalid expression",
        None,
    )


@pytest.mark.parametrize(
    ("spoil", "agrees"),
    [
        (lambda _: None, True),
        (lambda found: found["demo_server.a[1]"]["after"].update(name="a0"), False),
        (lambda found: found["demo_server.a[1]"]["after"].pop("name"), False),
        (lambda found: found["demo_server.a[0]"]["after"]["tags"].update(known="y"), False),
        (lambda found: found["demo_server.a[0]"]["after"]["disk"].pop(), False),
        (lambda found: found["demo_server.a[0]"]["after"]["disk"][1].update(size="2"), False),
        (lambda found: found.pop("terraform_data.b"), False),
        (lambda found: found.update({"demo_server.a[2]": found["demo_server.a[1]"]}), False),
    ],
)
def test_arguments_are_those_that_are_written_and_known_of_every_instance(spoil, agrees):
    written = {
        "providers": {"hashicorp/demo": {"schema": "demo.json"}},
        "cases": [{"name": "c", "config": CONFIG}],
    }
    [case] = parse_cases(json.dumps(written), "c.yaml", packaged_corpus())
    truth, found = truth_of(case.program), deepcopy(SCANNED)
    spoil(found)
    assert arguments_agree(case.program, Step("ok", resources=found), truth) is agrees
    assert arguments_agree(case.program, replace(truth, resources=None), truth) is False


def test_both_are_in_the_summary_and_the_results_and_change_no_level(tfconform, scripted, tmp_path):
    planned = {"terraform_data.a": {"after": {"input": 1}}}
    cases = [
        {
            "name": "a",
            "config": 'resource "terraform_data" "a" { input = 1 }',
            "expect": {"resources": planned},
        },
        {"name": "b", "expr": "1 +", "expect": {"error": "Invalid expression"}},
    ]
    (tmp_path / "a.yaml").write_text(json.dumps({"cases": cases}))
    answers = {"a": [{"status": "ok", "outputs": {}, "resources": planned}], "b": [{"status": "unsupported"}]}
    done = tfconform(
        "run", "a.yaml", "--oracle=none", "--json=r.json", "--subject", scripted(answers).spelling
    )
    summary = " ".join(done.stdout.split())
    assert "parsing alone 1/2 (50.0%)" in summary and "resource arguments 1/1 (100.0%)" in summary
    run = json.loads((tmp_path / "r.json").read_text())
    assert run["aspects"]["none"]["invalid_syntax"] == {"cases": 1, "agreeing": 0}
    assert [each["levels"] for each in run["results"]] == [2, 0]
    assert run["results"][0]["aspects"] == {"parsing": True, "valid_syntax": True, "arguments": True}
