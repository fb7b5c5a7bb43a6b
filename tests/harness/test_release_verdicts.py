"""Verdicts where the reference plays a release, a case needs a feature, or an entry cites a change."""

import json

import pytest

from harness.casefile.loader import CaseFileError
from harness.catalogue import CHANGES, LISTED, has
from harness.observation import Diagnostic, Observation, Output, Step
from harness.report.failure import failure_text
from harness.scores import group_of, without_oracle
from harness.targets.base import Identity
from harness.verdicts import Side, judge

OLD, NEW, TOFU = (LISTED[each] for each in ("terraform@1.5.7", "terraform@1.15.5", "opentofu@1.11.5"))
AS_OLD, AS_NEW = (Identity(f"reference:{each.name}", "reference", plays=each) for each in (OLD, NEW))
PLAIN, COMMAND = Identity("reference", "reference"), Identity("command:x", "command")
FEATURE = CHANGES["convert-function"]


def gives(value, *warnings):
    said = tuple(Diagnostic("plan", "warning", each, "", "main.tf", 1, 1) for each in warnings)
    return Step("ok", {"result": Output(value, "string", False)}, {}, (), said)


def fails(column):
    return Step("error", {}, {}, (), (Diagnostic("validate", "error", "E", "", "main.tf", 1, column),))


def entry(targets, value, cause="reason: why"):
    expect = "{crash: true}" if value is None else f"{{value: {value}}}"
    return f"{{targets: [{targets}], {cause}, expect: {expect}}}"


def differences(*entries):
    return f"differences: [{', '.join(entries)}]"


A, B, C, CRASH = gives("a"), gives("b"), gives("c"), Step("crash")
NEEDS = f"needs: [{FEATURE.name}]"
OLD_B, AS_OLD_C = entry("terraform < 1.7", "b"), entry("'reference:terraform < 1.7'", "c")
PLAIN_C, PANICS = entry("reference", "c"), differences(entry("terraform", None))
SKIP = "differences: [{targets: [terraform < 1.7], reason: why, skip: true}]"
MOVED_ERROR = "{targets: ['reference:terraform'], reason: why, expect: {error: {at: 'main.tf:1:2'}}}"


@pytest.fixture
def hearing(cases_from):
    def build(keys, *runs, body="expr: x, expect: {value: a}"):
        [case] = cases_from(f"cases: [{{name: c, {body}, {keys}}}]")
        sides = [Side(who, Observation("c", who.name, tuple(steps))) for who, *steps in runs]
        return case, sides[0], sides[1] if sides[1:] else None

    return build


@pytest.mark.parametrize(
    ("keys", "subject", "oracle", "verdict"),
    [
        (differences(OLD_B), (AS_OLD, B), (OLD, B), "agree"),
        (differences(OLD_B), (AS_OLD, A), (OLD, B), "subject-diverges"),
        (differences(OLD_B), (AS_OLD, gives("b", "W")), (OLD, B), "subject-diverges"),
        (differences(OLD_B), (AS_OLD, B), (PLAIN, A), "known"),
        (NEEDS, (AS_OLD, fails(1)), (OLD, fails(1)), "agree"),
        (NEEDS, (AS_OLD, fails(2)), (OLD, fails(1)), "subject-diverges"),
        (NEEDS, (AS_OLD, A), (OLD, fails(1)), "subject-diverges"),
        (NEEDS, (AS_OLD, fails(1)), (OLD, CRASH), "subject-diverges"),
        (NEEDS, (AS_NEW, B), (NEW, B), "expectation-wrong"),
        (NEEDS, (PLAIN, A), (OLD, fails(1)), "skipped"),
        (NEEDS, (COMMAND, A), (OLD, fails(1)), "skipped"),
        (NEEDS, (COMMAND, B), (NEW, A), "subject-diverges"),
        (NEEDS, (TOFU, fails(2)), (OLD, fails(1)), "skipped"),
        (SKIP, (AS_OLD, A), (OLD, A), "skipped"),
        (f"{NEEDS}, {SKIP}", (AS_OLD, A), (OLD, A), "skipped"),
        # A gap of the reference as one release.
        (differences(OLD_B, AS_OLD_C), (AS_OLD, C), (OLD, B), "known"),
        (differences(OLD_B, AS_OLD_C), (AS_OLD, C), (OLD, C), "oracle-diverges"),
        (differences(OLD_B, AS_OLD_C), (AS_OLD, B), (OLD, B), "subject-diverges"),
        (differences(OLD_B, AS_OLD_C), (AS_OLD, gives("c", "W")), (OLD, B), "subject-diverges"),
        (differences(AS_OLD_C), (AS_OLD, C), (OLD, C), "oracle-diverges"),
        (differences(entry("'reference:terraform'", "c")), (PLAIN, C), (NEW, A), "known"),
        (differences(AS_OLD_C), (AS_NEW, C), (NEW, A), "subject-diverges"),
        (differences(AS_OLD_C), (PLAIN, C), (NEW, A), "subject-diverges"),
        (f"{NEEDS}, {differences(MOVED_ERROR)}", (AS_OLD, fails(2)), (OLD, fails(1)), "known"),
        (f"{NEEDS}, {differences(MOVED_ERROR)}", (AS_OLD, fails(2)), (OLD, fails(2)), "stale-difference"),
        # A gap of plain `reference` holds only as the releases that do what `expect` says.
        (differences(PLAIN_C), (AS_OLD, C), (OLD, A), "known"),
        (differences(PLAIN_C, OLD_B), (AS_OLD, C), (OLD, B), "subject-diverges"),
        (differences(PLAIN_C, OLD_B), (AS_OLD, B), (OLD, B), "agree"),
        (f"{NEEDS}, {differences(PLAIN_C)}", (AS_OLD, C), (OLD, fails(1)), "subject-diverges"),
        (PANICS, (AS_OLD, B), (OLD, CRASH), "known"),
        (PANICS, (AS_OLD, B), (OLD, B), "oracle-diverges"),
        (PANICS, (AS_NEW, A), (PLAIN, A), "skipped"),
    ],
)
def test_the_verdicts(hearing, keys, subject, oracle, verdict):
    assert judge(*hearing(keys, subject, oracle)).verdict == verdict


@pytest.mark.parametrize(
    ("keys", "step", "verdict", "group"),
    [
        (differences(OLD_B), B, "agree", "succeeding"),
        (differences(OLD_B), A, "subject-diverges", "succeeding"),
        (differences(OLD_B, AS_OLD_C), C, "known", "succeeding"),
        (NEEDS, fails(1), "skipped", "left-out"),
        (PANICS, A, "unchecked", "left-out"),
    ],
)
def test_with_no_oracle_what_is_recorded_of_the_release_stands_in(hearing, keys, step, verdict, group):
    case, subject, _ = hearing(keys, (AS_OLD, step))
    assert without_oracle(case, subject, judge(case, subject, None)).verdict == verdict
    assert group_of(case, None, AS_OLD) == group


def test_the_steps_before_a_panic_are_still_compared(hearing):
    keys = "differences: [{targets: [terraform], reason: why, steps: [{errors: any}, {crash: true}]}]"
    for first, verdict in ((fails(1), "known"), (fails(2), "subject-diverges")):
        sides = hearing(keys, (AS_OLD, first, A), (OLD, fails(1), CRASH), body="config: x, steps: [{}, {}]")
        assert judge(*sides).verdict == verdict


def test_a_loose_entry_of_the_release_excuses_nothing_beside_a_gap_in_another_step(hearing):
    keys = differences(
        "{targets: ['reference:terraform'], reason: why, steps: [null, {errors: any}]}",
        "{targets: [terraform], reason: why, steps: [{errors: any}, null]}",
    )
    body = "config: x, steps: [{expect: {}}, {expect: {}}]"
    for first, verdict in ((fails(1), "known"), (fails(2), "subject-diverges")):
        assert (
            judge(*hearing(keys, (AS_OLD, first, fails(1)), (OLD, fails(1), A), body=body)).verdict == verdict
        )


def test_a_cited_change_is_told_from_the_catalogue_with_each_sides_release(hearing):
    keys = differences(entry("terraform < 1.7", "b", f"change: {FEATURE.name}"))
    assert judge(*hearing(keys, (PLAIN, A), (OLD, B))).reason == (
        f"[{FEATURE.name}] On terraform@1.15.5: {FEATURE.after} On terraform@1.5.7: {FEATURE.before}"
    )
    case, *sides = hearing(keys, (AS_OLD, A), (OLD, B))
    assert f"[{FEATURE.name}] On" in failure_text(case, judge(case, *sides), *sides)


@pytest.mark.parametrize(("version", "is_in"), [("1.15.0", True), ("1.14.99", False), ("1.16.0-rc1", True)])
def test_a_release_that_is_not_listed_counts_as_its_series_or_the_one_before(version, is_in):
    assert has(Identity("binary:x", "terraform", version), FEATURE) == is_in


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("needs: [convert-funtion]", "Did you mean `convert-function`?"),
        ("needs: [zzz]", "`tfconform changes FROM TO` gives the names."),
        ("needs: [plan-despite-bad-variable-argument]", "is not a feature"),
        (differences(entry("terraform", "b", "change: [convert-funtion]")), "Did you mean"),
        (differences(entry("terraform", "b", "change: []")), "`reason` or the key `change`"),
        (differences(entry("'reference:terafform'", "b")), "Did you mean `reference:terraform`?"),
        ("differences: [{targets: ['reference:opentofu'], reason: r, skip: true}]", "never skipped"),
    ],
)
def test_mistakes_are_named(hearing, keys, words):
    with pytest.raises(CaseFileError) as refusal:
        hearing(keys)
    assert words in str(refusal.value)


def test_a_run_names_causes_and_runs_what_neither_side_has(tfconform, tmp_path):
    (tmp_path / "c.yaml").write_text(f"{NEEDS}\ncases: [{{expr: 'convert(1)', expect: {{errors: any}}}}]")
    options = ["run", "c.yaml", "--subject", AS_OLD.name, "--json", "r.json", "--oracle"]
    assert f"1 {FEATURE.name}" in tfconform(*options, PLAIN.name).stdout
    [skipped] = json.loads((tmp_path / "r.json").read_text())["results"]
    assert (skipped["verdict"], skipped["sides"]["subject"]["difference"]["skip"]) == ("skipped", True)
    assert tfconform(*options, OLD.name).returncode == 0
    [ran] = json.loads((tmp_path / "r.json").read_text())["results"]
    assert (ran["verdict"], ran["group"], ran["needs"]) == ("agree", "failing", [FEATURE.name])
