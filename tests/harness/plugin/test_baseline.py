"""A baseline excuses what failed before, and holds everything else to how it stood."""

import pytest


def answer(value=1, **changed):
    output = {"value": value, "type": "number", "sensitive": False}
    step = {"status": "ok", "outputs": {"result": output}, "diagnostics": [], "changes": {}, "unknown": []}
    return [{key: each for key, each in {**step, "state": {}, **changed}.items() if each is not None}]


ERROR, UNSUPPORTED, CRASH = [{"status": "error"}], [{"status": "unsupported"}], [{"status": "crash"}]
NONSENSE = [{"status": "great"}]
WRONG_PLAN = answer(unknown=["result"])


@pytest.fixture
def rerun(write, run, scripted):
    def run_twice(before, now, *options):
        write("cases/a.yaml", {"expr": 1, "expect": {"value": 1, "unknown": []}}, 2)
        run("--tf-json=r.json", subject=scripted({"1": before}))
        return run("--tf-baseline=r.json", *options, subject=scripted({"1": now}))

    return run_twice


def test_old_failures_are_excused_and_new_ones_are_not(write, run, scripted, results):
    write("cases/a.yaml", 1, 2, 3)
    run("--tf-json=old.json", subject=scripted({"1": ERROR, "2": ERROR}))
    outcome = run("--tf-baseline=old.json", "--tf-json=r.json", subject=scripted({"1": ERROR, "3": ERROR}))
    outcome.assert_outcomes(xfailed=1, passed=1, failed=1)
    outcome.stdout.fnmatch_lines(["baseline: 1 case that failed before now*", "  cases/a.yaml::2?none?"])
    assert results()["counts"] == {"subject-diverges": 2, "agree": 1}
    assert [each["in_baseline"] for each in results()["results"]] == [True, True, False]


@pytest.mark.parametrize(
    ("before", "now", "message"),
    [
        (
            answer(),
            answer(diagnostics=None),
            "at 4 of the 4 levels, and now at 2, as * leaves out diagnostics",
        ),
        (answer(), answer(state=None), "leaves out state"),
        (WRONG_PLAN, answer(2), "at 3 of the 4 levels, and now at 0"),
        (answer(), UNSUPPORTED, "now it is unsupported"),
        (answer(2), UNSUPPORTED, "now it is unsupported"),
        (answer(2), CRASH, "now it crashes"),
        (answer(2), NONSENSE, "now it crashes"),
        (answer(2), [{"status": "exhausted"}], "now it crashes"),
    ],
)
def test_lost_ground_fails_the_run(rerun, before, now, message):
    outcome = rerun(before, now)
    outcome.assert_outcomes(failed=1, passed=1)
    outcome.stdout.fnmatch_lines(["baseline: 1 case lost ground", f"  cases/a.yaml::1?none?: *{message}*"])


@pytest.mark.parametrize(
    ("before", "now"),
    [
        (answer(2), answer(3)),
        (answer(2), WRONG_PLAN),
        (answer(diagnostics=None), answer()),
        (NONSENSE, NONSENSE),
        (CRASH, UNSUPPORTED),
        (UNSUPPORTED, UNSUPPORTED),
    ],
)
def test_ground_held_or_gained_passes(rerun, before, now):
    assert rerun(before, now).ret == 0


def test_leaving_out_what_an_error_names_is_a_loss(write, run, scripted):
    def failing(**names):
        error = {"severity": "error", "summary": "Invalid value for variable", **names}
        return scripted({"1": [{"status": "error", "diagnostics": [error]}]})

    write("cases/a.yaml", {"expr": 1})
    whole = failing(messages=["Too small."])
    run("--tf-json=r.json", subject=whole, oracle=whole.spelling)
    outcome = run("--tf-baseline=r.json", subject=failing(), oracle=whole.spelling)
    outcome.assert_outcomes(failed=1)
    outcome.stdout.fnmatch_lines(["*now leaves out diagnostics.messages"])


def test_giving_up_on_everything_is_a_loss_and_not_a_lack_of_verdict(rerun):
    assert rerun(answer(), UNSUPPORTED, "-k", "1").ret == 1


@pytest.mark.parametrize("now", [answer(2), UNSUPPORTED])
def test_a_regression_does_not_become_the_baseline(rerun, run, scripted, now):
    outcome = rerun(answer(), now, "--tf-json=./r.json")
    outcome.stdout.fnmatch_lines(["*r.json is the baseline, and stays as it was*"])
    assert run("--tf-baseline=r.json", "--tf-json=r.json", subject=scripted({"1": now})).ret == 1


def test_only_a_whole_passing_run_moves_the_baseline_on(rerun, results):
    assert rerun(answer(2), answer(), "--tf-json=r.json", "-k", "1").ret == 0
    assert results()["counts"] == {"subject-diverges": 1, "agree": 1}
    rerun(answer(2), answer(), "--tf-json=r.json")
    assert results()["counts"] == {"agree": 2}


def test_a_baseline_of_other_cases_is_pointed_out(write, run, scripted):
    write("cases/a.yaml", 1)
    run("--tf-json=r.json")
    outcome = run("--tf-baseline=r.json", oracle=scripted().spelling)
    outcome.stdout.fnmatch_lines(["baseline: it lacks 1 case of this run*"])
