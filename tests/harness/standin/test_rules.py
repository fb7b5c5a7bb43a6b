"""The rules of docs/providers.md, as real binaries show them. Tokens come from text spelled out here."""

import hashlib
from contextlib import closing
from decimal import Decimal
from pathlib import Path

import pytest

from harness.casefile.loader import load_cases
from harness.targets.base import Settings
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.targets.terraform.target import RealTarget

PROGRAMS = {case.program.name: case.program for case in load_cases(Path(__file__).with_name("rules.yaml"))}
ANY = '{"map":{"gone":null},"set":["\\u00e9","a","b"],"tenth":0.10000000000000001}'


def token(text):
    return hashlib.sha256(text.encode()).hexdigest()[:8]


@pytest.fixture(scope="module")
def steps_of():
    with closing(RealTarget(DEFAULT_ORACLE, Settings())) as target:
        yield lambda name: next(target.observe([PROGRAMS[name]])).steps


def test_creating_plans_unknowns_and_applies_given_or_invented_values(steps_of):
    [step] = steps_of("create")
    assert step.resources["toy_box.a"]["unknown"] == [
        ["id"],
        ["label", "text"],
        ["lid", "top", "colour"],
        ["shape"],
        *(["slot", index, name] for index in (0, 1) for name in ("found", "serial")),
    ]
    made = token(f'["toy_box",{{"any":{ANY},"lid":{{"top":{{}}}},"slot":[{{"holds":1}},{{}}]}}]')
    box = step.state["toy_box.a"]
    assert (box["id"], box["secret"]) == (f"toy_box.id-{made}", None)
    assert box["lid"] == {"top": {"code": None, "colour": f"toy_box.lid.colour-{made}"}}
    assert box["shape"] == {
        "pair": [False, None],
        "sizes": [0],
        "tags": {"key": f"toy_box.shape.tags-{made}"},
    }
    assert box["slot"]["value"][1] == {"found": [1], "holds": None, "serial": f"toy_box.slot.serial-{made}"}


@pytest.mark.parametrize("release", ["terraform@1.3.9", "opentofu@1.9.1"])
def test_before_1_11_a_write_only_attribute_is_an_ordinary_one(real_target, release):
    [seen] = real_target(release).observe([PROGRAMS["create"]])
    rest = '"lid":{"top":{"code":"hush"}},"secret":"hush","slot":[{"holds":1},{}]'
    made = token(f'["toy_box",{{"any":{ANY},{rest}}}]')
    box = seen.steps[0].state["toy_box.a"]
    assert (box["id"], box["secret"]) == (f"toy_box.id-{made}", "hush")


def test_an_update_keeps_the_token_and_only_another_text_or_an_unknown_replaces(steps_of):
    steps = steps_of("update-then-replace")
    assert [each.changes["toy_box.a"] for each in steps] == ["create", "update", "replace"]
    first, second, third = (each.state["toy_box.a"]["id"] for each in steps)
    assert first == second == "toy_box.id-" + token('["toy_box",{"any":["x"]}]') != third


def test_what_is_known_of_an_unknown_comes_back_in_the_plan(steps_of):
    [step] = steps_of("refined")
    assert (step.unknown, step.outputs["known"].value) == ((), True)


def test_a_data_source_has_a_name_of_its_own_and_a_given_number_keeps_its_digits(steps_of):
    read = steps_of("read")[0].state["data.toy_box.a"]
    assert read["id"] == "data.toy_box.id-" + token('["data.toy_box",{"name":"x"}]')
    assert read["weight"] == Decimal("0.12345678901234567890123456789")


def test_values_larger_than_the_connections_window_arrive_whole(steps_of):
    names = [each["name"] for each in steps_of("large")[0].state.values()]
    assert names == [f"{index:300000}" for index in range(3)]


def test_an_import_has_the_token_of_its_id(steps_of):
    [step] = steps_of("import")
    assert step.changes == {"toy_box.a": "import"}
    assert step.state["toy_box.a"]["label"] == {"text": "toy_box.label.text-" + token('["toy_box","box-1"]')}


def test_a_function_has_the_token_of_all_its_arguments(steps_of):
    packed = steps_of("function")[0].outputs["packed"].value
    assert packed == "pack.label-" + token('["pack",[null,["a","b"],[]]]')


def test_an_ephemeral_resource_is_filled_and_leaves_no_trace_in_the_token(steps_of):
    [step] = steps_of("ephemeral")
    assert step.state["toy_box.a"]["id"] == "toy_box.id-" + token('["toy_box",{}]')


def test_an_object_cannot_move_to_another_type(steps_of):
    [diagnostic] = steps_of("move")[1].diagnostics
    assert diagnostic.summary == "Unsupported `moved` across resource types"


def test_an_argument_that_differs_at_each_evaluation_is_created_as_planned(steps_of):
    [step] = steps_of("impure")
    box = step.state["toy_box.a"]
    made = token(f'["toy_box",{{"name":"{box["name"]}"}}]')
    assert (step.status, box["id"]) == ("ok", f"toy_box.id-{made}")
