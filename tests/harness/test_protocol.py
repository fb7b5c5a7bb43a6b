import json
from decimal import Decimal

import pytest

from harness.observation import SECTIONS, Diagnostic, Observation, Step
from harness.program import Invocation, Program, Provider, expression_files
from harness.protocol import observation_line, parse_observation, request_line
from harness.readings import settle_diagnostics

LONG = Decimal("0.1234567890123456789012345678901")


def request(program):
    return json.loads(request_line(program), parse_float=Decimal)


def test_a_plain_request_has_only_the_first_keys():
    expected = {"protocol": 1, "case": "c", "expr": None, "steps": [{"files": {"main.tf": ""}}]}
    assert request(Program("c", ({"main.tf": ""},))) == expected


def test_a_request_spells_out_every_input():
    provider = Provider({"resource_schemas": {}}, {"demo_a": {"size": LONG}}, {"demo_a": ("size",)})
    invocation = Invocation(False, ("-destroy",), {"TF_VAR_a": "1"})
    sent = request(Program("c", ({}, {}), None, {"acme/demo": provider}, "live", {1: invocation}))
    assert sent["root"] == "live"
    assert sent["providers"]["acme/demo"] == {
        "schema": {"resource_schemas": {}},
        "values": {"demo_a": {"size": LONG}},
        "replace": {"demo_a": ["size"]},
    }
    assert sent["steps"] == [
        {"files": {}},
        {"files": {}, "apply": False, "args": ["-destroy"], "env": {"TF_VAR_a": "1"}},
    ]


def test_an_expression_with_more_inputs_is_not_offered_alone():
    program = Program("c", (expression_files("1"),), "1", invocations={0: Invocation(apply=False)})
    assert request(program)["expr"] is None


def test_every_field_is_read_back_exactly():
    named = Diagnostic("plan", "error", "E", "", None, None, None, ("a", "b"), ("[0]",), "str", "upper")
    step = Step("error", diagnostics=(named,), **{name: {"a.b": {name: [LONG]}} for name in SECTIONS})
    observation = Observation("c", "t", (step,))
    assert parse_observation(observation_line(observation)) == observation


def test_infinity_in_a_plan_is_still_json():
    step = Step("ok", {}, resources={"a.b": {"after": Decimal("-Infinity")}})
    [read] = parse_observation(observation_line(Observation("c", "t", (step,)))).steps
    assert read.resources == {"a.b": {"after": "-Infinity"}}


def test_what_an_answer_leaves_out_is_no_claim():
    answer = {"status": "error", "diagnostics": [{"severity": "error", "summary": "E"}], "checks": {}}
    [step] = parse_observation(json.dumps({"case": "c", "steps": [answer]})).steps
    assert (step.resources, step.state, step.diagnostics[0].messages, step.checks) == (None, None, None, {})


def test_an_entry_that_is_no_object_is_refused():
    with pytest.raises(ValueError, match=r"steps\[0\]\.state"):
        parse_observation('{"case": "c", "steps": [{"status": "ok", "state": {"a.b": 1}}]}')


def test_merged_diagnostics_name_all_instances_or_none():
    def merged(*instances):
        [one] = settle_diagnostics(Diagnostic("plan", "error", "E", instances=each) for each in instances)
        return one.instances

    assert merged(("[2]",), ("[1]",)) == ("[1]", "[2]")
    assert merged(("[2]",), None) is None
