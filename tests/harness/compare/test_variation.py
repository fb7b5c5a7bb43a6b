"""What cannot agree never fails, and nothing escapes with it."""

import json
import uuid
from itertools import count
from pathlib import Path

import pytest

from harness.casefile.loader import load_cases
from harness.compare.values import leaves
from harness.exact_json import load_json
from harness.protocol import observation_line

VARYING = Path(__file__).parents[2] / "data" / "varying.yaml"
CASES = load_cases(VARYING)
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)


def setting(path, value):
    def edit(steps):
        for key in path[:-1]:
            steps = steps[key]
        steps[path[-1]] = value() if callable(value) else value

    return edit


@every_case
@pytest.mark.parametrize("who", ["reference", "old", "command"])
def test_it_needs_no_matches_and_is_named(played, case, who):
    for _ in range(3):
        judgement = played(who).judged(case)
        assert (judgement.verdict, judgement.divergences) == ("agree", ())
        assert judgement.escaped


@every_case
def test_no_steady_leaf_escapes(played, case):
    steps = load_json(observation_line(played().side(case).outcome))["steps"]
    # A leaf in a set, or under a key that is random, has another path in the next run.
    paths = [path for path, leaf in leaves(steps) if leaf == "steady" and "-" not in str(path)]
    paths = [path for path in paths if not isinstance(path[-1], int) or path[1] == "outputs"]
    assert paths
    for path in paths:
        judgement = played("reference", setting(path, "banana")).judged(case)
        assert judgement.verdict == "subject-diverges", path
        assert [each.subject for each in judgement.divergences] == ['"banana"']


RESULT = (0, "outputs", "o", "value", 1)
ID = "terraform_data.a.id"
TWO = 'resource "terraform_data" "a" {}\nresource "terraform_data" "b" {}\n'
A_UUID = "11111111-2222-3333-4444-555555555555"


@pytest.mark.parametrize(
    ("leaf", "answer"),
    [
        (f'"{A_UUID}"', lambda: str(uuid.uuid4())),
        ('"2020-01-01T00:00:00Z"', "2021-01-01T00:00:00Z"),
        ('uuid() == ""', True),
        ("length(timestamp())", 21),
        ("uuid()", None),
        (f"upper({ID})", ["of another kind"]),
    ],
)
def test_a_leaf_does_not_escape_for_its_looks_or_its_sources(played, demo_case, leaf, answer):
    case = demo_case(f'{TWO}output "o" {{ value = [uuid(), {leaf}] }}')
    judgement = played("command", setting(RESULT, answer)).judged(case)
    assert [each.path for each in judgement.divergences] == ["output.o[1]"]


def test_a_command_that_is_right_on_the_second_try_still_fails(played, demo_case):
    tries = count()
    subject = played("command", setting(RESULT, lambda: next(tries) > 0))
    assert subject.judged(demo_case('output "o" { value = [uuid(), true] }')).verdict == "subject-diverges"


@pytest.mark.parametrize(
    ("config", "swap"),
    [
        (f'output "o" {{ value = {ID} }}', (ID, "terraform_data.b.id")),
        (f'output "o" {{ value = "x-${{{ID}}}" }}', ("x-", "y-")),
        ('output "o" { value = toset([uuid(), "x"]) }', ('"x"', '"y"')),
        (
            'output "o" { value = toset([{ id = uuid(), n = 1 }, { id = uuid(), n = 2 }]) }',
            ("n = 2", "n = 3"),
        ),
        ('output "o" { value = tomap({ (uuid()) = 1 }) }', ("= 1", "= 2")),
        ('output "o" { value = tomap({ (uuid()) = 1 }) }', ("= 1", "= 1, more = 1")),
        (f'import {{\n to = terraform_data.a\n id = "{A_UUID}"\n}}', ("1111", "9999")),
    ],
)
def test_what_stands_beside_a_random_value_must_agree(played, demo_case, config, swap):
    assert played("old", swap=swap).judged(demo_case(TWO + config)).verdict == "subject-diverges"


def test_an_update_may_draw_a_new_id(played, demo_case):
    later = 'resource "terraform_data" "a" { triggers_replace = tostring(null) }'
    case = demo_case('resource "terraform_data" "a" {}', f"steps: [{{}}, {{config: {json.dumps(later)}}}]")
    assert played("old").judged(case).verdict == "agree"


def test_ids_cost_no_further_run(played, demo_case):
    oracle = played()
    judgement = played("old").judged(demo_case(f'{TWO}output "o" {{ value = "x-${{{ID}}}" }}'), oracle)
    assert oracle.runs == 1
    assert [(each.path, each.cause) for each in judgement.escaped] == [
        (path, "random id") for path in ("output.o", ID, "terraform_data.b.id")
    ]


def test_a_failure_where_nothing_can_vary_costs_no_further_run(played, demo_case):
    oracle = played()
    subject = played("old", swap=("= 1", "= 2"))
    assert subject.judged(demo_case(f'{TWO}output "o" {{ value = 1 }}'), oracle).divergences
    assert (subject.runs, oracle.runs) == (1, 1)


@pytest.mark.parametrize("who", ["reference", "old"])
def test_a_rare_value_on_the_subject_is_not_a_failure(played, demo_case, who):
    case = demo_case('output "o" { value = [0, substr(uuid(), 0, 6) == "abcdef"] }')
    tries = count()
    assert played(who, setting(RESULT, lambda: next(tries) == 0)).judged(case).verdict == "agree"


def test_a_coarse_clock_that_turned_between_the_runs_is_not_a_failure(played, demo_case):
    case = demo_case('output "o" { value = ["timestamp", formatdate("YYYY", timestamp())] }')
    assert played("command", setting(RESULT, "1999")).judged(case).verdict == "agree"


def test_an_oracle_that_cannot_run_again_gives_no_verdict(played, demo_case):
    statuses = iter(["ok", "exhausted"])
    oracle = played("new", setting((0, "status"), lambda: next(statuses)))
    assert played("old").judged(demo_case('output "o" { value = uuid() }'), oracle).verdict == "no-verdict"


def test_ids_escape_when_the_subject_gives_no_state(played, demo_case):
    subject = played("command", lambda steps: steps[0].pop("state"))
    assert subject.judged(demo_case(f'{TWO}output "o" {{ value = {ID} }}')).verdict == "agree"


def test_real_runs_agree_and_the_site_sees_no_change(tfconform, tmp_path):
    chosen = [f"{VARYING}::{name}" for name in ("the-clock-and-the-host", "a-token-made-from-an-id")]
    for file, oracle in (("a.json", "terraform@1.15.5"), ("b.json", "terraform@1.5.7")):
        done = tfconform("run", *chosen, "--oracle", oracle, "--json", file)
        assert done.returncode == 0, done.stdout
    escaped = json.loads((tmp_path / "a.json").read_text())["results"][1]["escaped"]
    assert {"step": 1, "kind": "state", "path": "demo_server.s.ip", "cause": "varies"} in escaped
    assert not any("demo_server.t" in each["path"] for each in escaped)
    assert tfconform("report", "a.json", "b.json", "--out", "site").returncode == 0
    cases = json.loads((tmp_path / "site" / "data.json").read_text())["cases"]
    assert [each["apart"] for each in cases] == [{}, {}]
