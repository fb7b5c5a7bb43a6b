"""What real binaries tell of a plan and a state, beyond `resources` and `state`."""

import json
from pathlib import Path

import pytest

from harness.casefile.loader import load_cases
from harness.program import Invocation, Program
from harness.targets.terraform.sections import state_details

BLIND_SPOTS = Path(__file__).parents[3] / "data" / "blind-spots.yaml"
GUARDED = """
resource "null_resource" "a" {
  for_each = toset(["x", "y\\"$${z}\\u00a0é"])
  triggers = { n = %d }
  lifecycle {
    create_before_destroy = true
    postcondition {
      condition     = self.id != "" && (self.triggers.n == "1" || each.key != "x" || self.id == "")
      error_message = " Bad ${each.key}.\\n"
    }
  }
}
"""
VALIDATED = """
variable "v" {
  default = 1
  %s
  validation {
    condition     = var.v > 1
    error_message = "Not ${var.v}.\\n\\nMore."
  }
}
"""


def steps_of(target, *texts, **options):
    [seen] = target.observe([Program("case", tuple({"main.tf": text} for text in texts), **options)])
    return seen.steps


def test_each_blind_spot_shows_in_a_field(real_target):
    programs = [case.program for case in load_cases(BLIND_SPOTS)]
    readings = [
        lambda step: step.resources["local_file.conf"]["after"]["content"],
        lambda step: step.diagnostics[0].messages,
        lambda step: (list(step.checks), step.diagnostics[0].instances),
        lambda step: {name: each["apply"] for name, each in step.checks.items()},
        lambda step: step.planned_outputs["o"]["unknown"],
        lambda step: step.changes,
    ]
    old, new = (
        [read(each.steps[-1]) for read, each in zip(readings, target.observe(programs), strict=True)]
        for target in (real_target("terraform@1.5.7"), real_target())
    )
    assert list(zip(old, new, strict=True)) == [
        ("max_connections = 1000", "max_connections = 1_000"),
        (("The limit is 1000.",), ("The limit is 1_000.",)),
        (
            (["terraform_data.d[0]"], ("[0]",)),
            (["terraform_data.d[1]", "terraform_data.d[2]"], ("[1]", "[2]")),
        ),
        ({"check.a": "pass", "check.b": "fail"}, {"check.a": "fail", "check.b": "pass"}),
        ([["a"]], [["b"]]),
        ({"terraform_data.d": "update"}, {}),
    ]


@pytest.mark.parametrize("release", ["terraform@1.15.5", "opentofu@1.11.5"])
def test_a_failed_replacement_leaves_its_traces(real_target, release):
    first, second, third = steps_of(real_target(release), GUARDED % 1, GUARDED % 2, "")
    address = 'null_resource.a["x"]'
    assert first.state.keys() == first.resources.keys() == first.checks.keys()
    assert first.checks[address] == {"plan": "unknown", "apply": "pass", "messages": []}
    assert second.status == "error"
    assert second.plan_details[address] == {"replace_paths": [["triggers"]]}
    assert second.checks == {address: {"plan": "unknown", "apply": "fail", "messages": ["Bad x."]}}
    assert (second.diagnostics[0].messages, second.diagnostics[0].instances) == (("Bad x.",), ('["x"]',))
    assert second.state[address]["triggers"] == {"n": "2"}
    assert second.state_details[address] == {
        "provider": "hashicorp/null",
        "create_before_destroy": True,
        "deposed": 1,
    }
    assert third.plan_details[address] == {"deposed": 1}
    assert (third.state, third.state_details) == ({}, {})


@pytest.mark.parametrize(
    ("release", "checks"),
    [
        ("terraform@1.5.7", None),
        (
            "terraform@1.15.5",
            {"var.v": {"plan": "fail", "apply": "unknown", "messages": ["Not 1.\n\nMore."]}},
        ),
    ],
)
def test_checks_are_absent_where_a_release_records_no_variable(real_target, release, checks):
    [step] = steps_of(real_target(release), VALIDATED % "")
    assert (step.diagnostics[0].messages, step.checks) == (("Not 1.\n\nMore.",), checks)


@pytest.mark.parametrize("mark", ["sensitive = true", "ephemeral = true"])
def test_a_withheld_message_is_no_message(real_target, mark):
    [step] = steps_of(real_target(), VALIDATED % mark)
    assert [each.messages for each in step.diagnostics if each.messages is not None] == [()]
    assert step.checks["var.v"]["messages"] == []


@pytest.mark.parametrize("release", ["terraform@0.13.7", "terraform@1.5.7", "opentofu@1.11.5"])
def test_a_failed_call_names_its_parameter_or_function(real_target, release):
    programs = [Program.of_expression(each, each) for each in ("upper([])", 'cidrhost("x", 1)')]
    seen = [each.steps[0].diagnostics[0] for each in real_target(release).observe(programs)]
    assert [(each.parameter, each.function) for each in seen] == [("str", None), (None, "cidrhost")]


def test_a_plan_alone_gives_the_planned_outputs(real_target):
    text = 'output "a" { value = [10 / 4, uuid()] }\noutput "none" { value = null }'
    [step] = steps_of(real_target(), text, invocations={0: Invocation(apply=False)})
    assert (step.status, step.outputs, step.state) == ("ok", {}, {})
    assert step.planned_outputs == {
        "a": {"actions": ["create"], "after": [2.5, None], "unknown": [[1]], "sensitive": False}
    }


def test_a_move_alone_is_listed(real_target):
    moved = """
    moved {
      from = terraform_data.a
      to   = terraform_data.b
    }
    resource "terraform_data" "b" {}
    """
    _, second = steps_of(real_target(), 'resource "terraform_data" "a" {}', moved)
    entry = second.resources["terraform_data.b"]
    assert (entry["actions"], entry["moved_from"]) == (["no-op"], "terraform_data.a")


def test_an_object_that_the_state_calls_tainted_is_listed_so():
    state = """{"version": 4, "serial": 1, "lineage": "l", "resources": [{
      "mode": "managed", "type": "null_resource", "name": "a",
      "provider": "provider[\\"registry.terraform.io/hashicorp/null\\"]",
      "instances": [{"status": "tainted", "attributes": {"id": "1"}}]}]}"""
    assert state_details(json.loads(state)) == {
        "null_resource.a": {"provider": "hashicorp/null", "tainted": True}
    }
