"""The harness can fail: each row of the verdict table, each kind of divergence, and the scores."""

import pytest

from harness.exact_json import dump_json, load_json
from harness.observation import Fault
from harness.protocol import parse_observation
from harness.report.failure import failure_text
from harness.scores import group_of, levels_passed
from harness.targets.base import Identity
from harness.verdicts import Side, judge

REFERENCE = Identity("reference", "reference")
TERRAFORM = Identity("terraform@1.15.5", "terraform", "1.15.5")
COMMAND = Identity("command:x", "command")
WHOLE = {"outputs": {}, "changes": {}, "unknown": [], "diagnostics": []}
LOST, RAISED = Fault("c", "t", "environment", "Docker is gone"), Fault("c", "t", "target", "it raised")
EXHAUSTED, UNSUPPORTED, CRASH = ({"status": each} for each in ("exhausted", "unsupported", "crash"))


def ok(value, type="number", sensitive=False, **fields):
    result = {"value": load_json(value), "type": type, "sensitive": sensitive}
    return {**WHOLE, "status": "ok", "outputs": {"result": result}, **fields}


def diagnostic(summary="E", severity="error", **fields):
    place = {"phase": "plan", "file": "main.tf", "line": 1, "column": 2}
    return {"severity": severity, "summary": summary, "detail": "", **place, **fields}


def failed(*diagnostics):
    return {**WHOLE, "status": "error", "diagnostics": diagnostics}


def side(identity, step):
    if isinstance(step, dict):
        step = parse_observation(dump_json({"case": "c", "steps": [step]}))
    return Side(identity, step)


@pytest.fixture
def sides(cases_from):
    def build(keys, subject, oracle, identity=REFERENCE):
        [case] = cases_from(f"cases: [{{name: c, expr: x, {keys}}}]")
        return case, side(identity, subject), None if oracle == "none" else side(TERRAFORM, oracle)

    return build


ONE, TWO, THREE = ok("1"), ok("2"), ok("3")
EXPECT_ONE = "expect: {value: 1}"
SKIP = "differences: [{targets: [terraform], reason: why, skip: true}]"
ORACLE_TWO = f"{EXPECT_ONE}, differences: [{{targets: [terraform], reason: why, expect: {{value: 2}}}}]"
BOTH_TWO = ORACLE_TWO.replace("[terraform]", "[terraform, reference]")
SUBJECT_TWO = ORACLE_TWO.replace("[terraform]", "[reference]")


@pytest.mark.parametrize(
    ("keys", "subject", "oracle", "verdict"),
    [
        ("", ONE, LOST, "no-verdict"),
        ("", LOST, ONE, "no-verdict"),
        ("", ONE, RAISED, "no-verdict"),
        ("", UNSUPPORTED, EXHAUSTED, "no-verdict"),
        ("", EXHAUSTED, EXHAUSTED, "no-verdict"),
        (SKIP, None, None, "skipped"),
        (EXPECT_ONE, UNSUPPORTED, ONE, "skipped"),
        (EXPECT_ONE, UNSUPPORTED, TWO, "oracle-diverges"),
        (EXPECT_ONE, RAISED, UNSUPPORTED, "skipped"),
        (EXPECT_ONE, TWO, TWO, "expectation-wrong"),
        (EXPECT_ONE, TWO, THREE, "expectation-wrong"),
        (EXPECT_ONE, ONE, TWO, "oracle-diverges"),
        (EXPECT_ONE, RAISED, TWO, "oracle-diverges"),
        (ORACLE_TWO, ONE, ONE, "oracle-diverges"),
        (EXPECT_ONE, TWO, ONE, "subject-diverges"),
        (ORACLE_TWO, TWO, TWO, "subject-diverges"),
        ("", EXHAUSTED, ONE, "subject-diverges"),
        ("", RAISED, ONE, "subject-diverges"),
        (ORACLE_TWO.replace("value: 2", "type: number"), ONE, ONE, "stale-difference"),
        (ORACLE_TWO, ONE, TWO, "known"),
        (SUBJECT_TWO, TWO, ONE, "known"),
        ("", ONE, TWO, "subject-diverges"),
        ("expect: {type: number}", ONE, TWO, "subject-diverges"),
        ("", ONE, CRASH, "subject-diverges"),
        ("", ONE, ONE, "agree"),
        (BOTH_TWO, TWO, TWO, "agree"),
        (EXPECT_ONE, ONE, "none", "agree"),
        (ORACLE_TWO, ONE, "none", "agree"),
        (SUBJECT_TWO, TWO, "none", "known"),
        (EXPECT_ONE, TWO, "none", "subject-diverges"),
        ("", EXHAUSTED, "none", "subject-diverges"),
    ],
)
def test_the_verdict_table(sides, keys, subject, oracle, verdict):
    assert judge(*sides(keys, subject, oracle)).verdict == verdict


NUMBERS, LONG = ["set", "number"], "1" + "0" * 150
JOBS = ["map", ["object", {"on": "bool"}]]
WARNING = diagnostic("W", "warning")


@pytest.mark.parametrize(
    ("subject", "oracle", "found"),
    [
        (ONE, failed(diagnostic()), ["status status"]),
        (ok("true", None), ok("1", None), ["value output.result"]),
        (ok("[false]", None), ok("[0]", None), ["value output.result[0]"]),
        (ok('"1"', "string"), ONE, ["value output.result", "type output.result"]),
        (ok(f"{LONG}1"), ok(f"{LONG}2"), ["value output.result"]),
        (ok(f"0.{LONG}1"), ok(f"0.{LONG}2"), ["value output.result"]),
        (ok('{"__a": 1}', None), ok('{"__a": 2}', None), ["value output.result.__a"]),
        (ok('{"a": null}', None), ok("{}", None), ["value output.result.a"]),
        (ok("[]", None), ok("{}", None), ["value output.result"]),
        (ok('"e\\u0301"', None), ok('"\\u00e9"', None), ["value output.result"]),
        (ok("[1, 2]", None), ok("[2, 1]", None), ["value output.result[0]", "value output.result[1]"]),
        (ok("[1, 1]", NUMBERS), ok("[1]", NUMBERS), ["value output.result"]),
        (
            ok('{"lint": {"on": true}}', JOBS),
            ok('{"lint": {"on": false}}', JOBS),
            ['value output.result["lint"].on'],
        ),
        (ok("[1]", ["list", "number"]), ok("[1]", ["tuple", ["number"]]), ["type output.result"]),
        (ok("[null]", ["tuple", ["dynamic"]]), ok("[null]", ["tuple", ["bool"]]), ["type output.result[0]"]),
        (ok("1", outputs={}), ONE, ["value output.result"]),
        (ok("1", sensitive=True), ONE, ["sensitivity output.result"]),
        (ok("1", unknown=["result"]), ONE, ["unknown output.result"]),
        (ok("1", changes={"a.b": "update"}), ok("1", changes={"a.b": "replace"}), ["change a.b"]),
        (ONE, ok("1", diagnostics=[WARNING]), ["warning warnings"]),
        (failed(diagnostic()), failed(diagnostic(), diagnostic(line=9)), ["error errors"]),
        *[
            (failed(diagnostic(**{field: value})), failed(diagnostic()), ["error errors"])
            for field, value in {
                "summary": "F",
                "phase": "apply",
                "file": None,
                "line": 2,
                "column": 3,
            }.items()
        ],
        (ONE, {**ONE, "outputs": {}}, ["value output.result"]),
        (ok("1.0"), ok("1e0"), []),
        (ok('{"a": [[2, 1], [3]]}', None), ok('{"a": [[3], [1, 2]]}', ["map", ["set", NUMBERS]]), []),
        (failed(diagnostic(detail="ours")), failed(diagnostic(detail="theirs")), []),
        (ok("1", diagnostics=[WARNING]), ok("1", diagnostics=[{**WARNING, "line": 7}]), ["warning warnings"]),
        (ok("1", diagnostics=[WARNING]), ok("1", diagnostics=[{**WARNING, "phase": "apply"}]), []),
        ({"status": "error"}, failed(diagnostic()), []),
        (failed({"severity": "error", "summary": "E"}), failed(diagnostic()), []),
        (failed({"severity": "error", "summary": "F"}), failed(diagnostic()), ["error errors"]),
    ],
)
def test_each_kind_of_divergence(sides, subject, oracle, found):
    judgement = judge(*sides("", subject, oracle))
    assert [f"{each.kind} {each.path}" for each in judgement.divergences] == found
    assert judgement.verdict == ("subject-diverges" if found else "agree")


RECORD = ok('{"id": "ab12", "n": 1}', ["object", {"id": "string", "n": "number"}])
TWO_ERRORS = failed(diagnostic(detail='about "x"'), diagnostic(line=5))


@pytest.mark.parametrize(
    ("expect", "step", "is_met"),
    [
        ("{}", ONE, True),
        ("{}", failed(diagnostic()), False),
        ("{value: true}", ONE, False),
        ("{value: '1'}", ONE, False),
        ("{value: null}", ONE, False),
        ("{value: null}", ok("null"), True),
        ("{value: [2, 1]}", ok("[1, 2]", NUMBERS), True),
        ("{value: [2, 1]}", ok("[1, 2]", ["list", "number"]), False),
        ("{type: 'object( { n=number, \"id\" = string } )'}", RECORD, True),
        ("{type: any}", ONE, False),
        ("{type: any}", ok("null", "dynamic"), True),
        ("{sensitive: true}", ONE, False),
        ("{outputs: {}}", ONE, False),
        ("{outputs: {result: {}, other: {}}}", ONE, False),
        ("{changes: {}}", ok("1", changes={"a.b": "create"}), False),
        ("{unknown: [result]}", ONE, False),
        ("{warnings: []}", ok("1", diagnostics=[WARNING]), False),
        ("{warnings: [W]}", ok("1", diagnostics=[WARNING]), True),
        ("{matches: a.}", ok('"ab"', "string"), True),
        ("{matches: a}", ok('"ab"', "string"), False),
        ("{matches: '1'}", ONE, False),
        ("{value: {n: 1}, matches: {.id: '\\w+'}}", RECORD, True),
        ("{value: {id: ab12, n: 1}, matches: {'[\"id\"]': '\\w+'}}", RECORD, True),
        ("{value: {id: wrong, n: 1}, matches: {.id: '\\w+'}}", RECORD, False),
        ("{value: wrong, matches: a.}", ok('"ab"', "string"), False),
        ("{value: [null, 1], matches: {'[0]': a.}}", ok('["ab", 1]', None), True),
        ("{value: {id: (varies), n: 1}}", RECORD, True),
        ("{value: {id: (varies), n: 2}}", RECORD, False),
        ("{value: 1}", ok('"(varies)"', None), False),
        ("{value: {n: 2}, matches: {.id: '\\w+'}}", RECORD, False),
        ("{matches: {.gone: '.*'}}", RECORD, False),
        ("{errors: any}", TWO_ERRORS, True),
        ("{errors: any}", ONE, False),
        ("{errors: any}", CRASH, False),
        ("{crash: true}", CRASH, True),
        ("{error: E}", TWO_ERRORS, False),
        ("{errors: [E, {at: 'main.tf:1'}]}", TWO_ERRORS, True),
        ("{errors: [{at: 'main.tf:1'}, {at: 'main.tf:1:2'}]}", TWO_ERRORS, False),
        ("{errors: [E, {phase: apply}]}", TWO_ERRORS, False),
        ("{errors: [E, {mentions: ['\"x\"']}]}", TWO_ERRORS, True),
        ("{errors: [E, {mentions: ['\"y\"']}]}", TWO_ERRORS, False),
    ],
)
def test_expectations(sides, expect, step, is_met):
    assert (judge(*sides(f"expect: {expect}", step, "none")).verdict == "agree") == is_met


@pytest.mark.parametrize(
    ("check", "bound"),
    [("mentions: [absent]", [TERRAFORM, REFERENCE]), ("detail: absent", [TERRAFORM])],
)
def test_who_is_held_to_the_detail(sides, check, bound):
    for identity in (TERRAFORM, REFERENCE, COMMAND):
        judgement = judge(*sides(f"expect: {{error: {{{check}}}}}", failed(diagnostic()), "none", identity))
        assert (judgement.verdict != "agree") == (identity in bound)


@pytest.mark.parametrize(("n", "verdict"), [(1, "agree"), (2, "subject-diverges")])
def test_only_the_matched_leaves_escape_the_comparison(sides, n, verdict):
    subject = ok(f'{{"id": "zz99", "n": {n}}}', None)
    assert judge(*sides("expect: {matches: {.id: '\\w+'}}", subject, RECORD)).verdict == verdict


def test_a_subject_without_types_borrows_the_oracles_sets(sides):
    arguments = sides("expect: {value: [1, 2]}", ok("[2, 1]", None), ok("[1, 2]", NUMBERS), COMMAND)
    assert judge(*arguments).verdict == "agree"


@pytest.mark.parametrize(
    ("subject", "oracle", "group", "levels"),
    [
        (ONE, ONE, "succeeding", 4),
        (TWO, ONE, "succeeding", 0),
        (UNSUPPORTED, ONE, "succeeding", 0),
        (RAISED, ONE, "succeeding", 0),
        (ok("1", None), ONE, "succeeding", 1),
        (ok("1", sensitive=True), ONE, "succeeding", 1),
        (ok("1", diagnostics=None), ONE, "succeeding", 2),
        (ok("1", unknown=None), ONE, "succeeding", 3),
        (ok("1", unknown=["result"]), ONE, "succeeding", 3),
        ({"status": "error"}, failed(diagnostic()), "failing", 2),
        (failed({"severity": "error", "summary": "E"}), failed(diagnostic()), "failing", 2),
        (ONE, CRASH, "left-out", 0),
        (ONE, UNSUPPORTED, "unanswered", 0),
    ],
)
def test_score_levels(sides, subject, oracle, group, levels):
    case, ours, theirs = sides("", subject, oracle, COMMAND)
    judgement = judge(case, ours, theirs)
    assert (group_of(case, theirs), levels_passed(case, ours, theirs, judgement)) == (group, levels)


def test_a_failure_shows_the_readings_side_by_side(sides):
    arguments = sides("expect: {value: [1]}", ok("[1]", ["list", "number"]), ok("[1]", ["tuple", ["number"]]))
    case, subject, oracle = arguments
    assert failure_text(case, judge(*arguments), subject, oracle) == (
        "c.yaml:1: subject-diverges: reference and terraform@1.15.5 differ\n\n"
        "  expr: x\n\n"
        "  type at output.result: only the type differs\n"
        "    reference      terraform@1.15.5\n"
        "    list(number)   tuple([number])"
    )


def test_long_readings_are_cut_around_the_difference(sides):
    case, subject, oracle = sides(
        "", ok(f'"{"a" * 5000}LEFT"', "string"), ok(f'"{"a" * 5000}RIGHT"', "string")
    )
    text = failure_text(case, judge(case, subject, oracle), subject, oracle)
    assert "aLEFT" in text and "aRIGHT" in text and len(text) < 500
