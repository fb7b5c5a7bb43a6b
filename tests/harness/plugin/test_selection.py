"""A green run has run all that it was given, and has checked something."""

import sys

import pytest

from harness.plugin.runner import RUNNER

ERROR, UNSUPPORTED = [{"status": "error"}], [{"status": "unsupported"}]
PANIC = {"targets": ["terraform == 1.15.5"], "reason": "It panics.", "expect": {"crash": True}}


@pytest.mark.parametrize("arguments", [[], ["cases"]])
def test_no_folder_of_cases_is_passed_over_for_its_name(pytester, write, run, arguments):
    for folder in ("build", "dist/deep", "venv", "node_modules", "a.egg", "__pycache__", "env", ".hidden"):
        write(f"cases/{folder}/a.yaml", 1)
    (pytester.path / "cases/env/pyvenv.cfg").touch()
    (pytester.path / "cases/venv/test_theirs.py").write_text("raise SystemExit")
    write("build/cases/a.yaml", 1)
    run(*arguments).assert_outcomes(passed=7)
    run(*arguments, "--ignore=cases/build", "--ignore-glob=*/deep").assert_outcomes(passed=5)


def test_a_named_folder_is_run_whole(pytester, write, run):
    write("cases/a.yaml", 1)
    write("other/build/b.yaml", 2)
    (pytester.path / "other/typo.yaml").write_text("csaes: []")
    run("cases", "other").assert_outcomes(passed=2, errors=1)


def test_among_python_tests_only_case_files_are_taken_and_only_in_a_run_of_cases(pytester, write, run):
    write("tests/data/a.yaml", 1)
    (pytester.path / "tests/data/settings.yaml").write_text("colour: red")
    (pytester.path / "tests/test_mine.py").write_text("def test_it(): pass")
    run("tests").assert_outcomes(passed=2)
    pytester.runpytest("tests").assert_outcomes(passed=1)


def test_a_named_folder_of_cases_needs_no_option(pytester, write):
    write("other/a.yaml", 1)
    (pytester.path / "other/settings.yaml").write_text("colour: red")
    pytester.runpytest("other", "--collect-only").stdout.fnmatch_lines(["*= 1 test collected in *"])


def test_an_empty_shard_passes_only_if_another_has_the_selection(write, run):
    write("cases/a.yaml", 1)
    assert run("-k", "typo", "--tf-shard=1/1").ret == pytest.ExitCode.NO_TESTS_COLLECTED
    assert run("-k", "1", "--tf-shard=2/2").ret == pytest.ExitCode.OK


def test_a_keyword_does_not_hide_a_bad_file(pytester, write, run):
    write("cases/a.yaml", {"name": "wanted", "expr": 1, "expect": {"value": 1}})
    (pytester.path / "cases/b.yaml").write_text("cases: [{name: wanted, exrp: 1}]")
    run("-k", "wanted").assert_outcomes(passed=1, errors=1)


def test_a_run_in_which_every_case_is_unsupported_has_no_verdict(write, run, scripted):
    write("cases/a.yaml", 1, 2)
    assert run(subject=scripted({"1": UNSUPPORTED})).ret == 0
    outcome = run(subject=scripted({"1": UNSUPPORTED, "2": UNSUPPORTED}))
    assert outcome.ret == 3
    outcome.stdout.fnmatch_lines(["ERROR: nothing was compared*"])
    assert run(oracle=scripted({"1": UNSUPPORTED, "2": UNSUPPORTED}).spelling).ret == 3


def test_what_nothing_checks_is_unchecked_and_out_of_the_score(write, run, scripted, results):
    panics = {"expr": 3, "expect": {"value": 3}, "differences": [PANIC]}
    write("cases/a.yaml", 1, {"expr": 2}, panics, {"expr": 4, "expect": {"crash": True}})
    outcome = run("--tf-json=r.json")
    assert outcome.ret == 0
    outcome.assert_outcomes(passed=1, skipped=3)
    outcome.stdout.fnmatch_lines(["verdicts: 1 agree, 3 unchecked", "*status and values*1/1 *"])
    assert results()["scores"]["none"]["left_out"] == 3
    run(subject=scripted({"3": ERROR})).assert_outcomes(passed=1, skipped=2, failed=1)
    run("cases/a.yaml::2", oracle=scripted().spelling).assert_outcomes(passed=1)


def test_a_key_that_checks_nothing_is_pointed_out(pytester, write, run, scripted, tfconform):
    write("cases/a.yaml", {"expr": 1, "expect": {"error": {}}})
    subject = scripted({"1": ERROR})
    outcome = run(subject=subject)
    outcome.assert_outcomes(passed=1)
    outcome.stdout.fnmatch_lines(["notice: cases/a.yaml:6: *checks nothing*"])
    assert "checks nothing" in tfconform("observe", pytester.path, "--target", subject.spelling).stderr


def test_each_case_that_expects_nothing_and_fails_on_both_sides_is_named(write, run, scripted):
    lost = [{"status": "error", "diagnostics": [{"severity": "error", "summary": "Module not installed"}]}]
    write("cases/a.yaml", {"expr": 1}, {"expr": 2}, {"expr": 3, "expect": {"errors": "any"}})
    both = scripted({"1": lost, "3": lost})
    outcome = run(subject=both, oracle=both.spelling)
    outcome.assert_outcomes(passed=3)
    outcome.stdout.fnmatch_lines(
        ["both sides fail on 1 case with no `expect`:", "  cases/a.yaml::1?*: Module not installed"]
    )


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (f"{sys.executable} -S typo.py", "can't open file"),
        ("no-such-adapter", "there is no program"),
        ("true", "exited with status 0 before it read a request"),
        ("echo usage", "not a valid observation"),
    ],
)
@pytest.mark.parametrize("role", ["subject", "oracle"])
def test_an_adapter_that_cannot_run_is_one_error(pytester, write, scripted, role, command, message):
    write("cases/a.yaml", 1, 2, 3)
    targets = {"subject": scripted().spelling, "oracle": "none", role: f"command:{command}"}
    outcome = pytester.runpytest(*(f"--tf-{key}={each}" for key, each in targets.items()), "--junitxml=j.xml")
    assert outcome.ret == 3
    outcome.assert_outcomes(errors=1)
    assert message in outcome.stdout.str()
    assert 'errors="1"' in (pytester.path / "j.xml").read_text()


def test_under_xdist_too(pytester, write, scripted):
    write("cases/build/a.yaml", 1)
    write("other/b.yaml", 2)

    def run(subject, *more):
        options = ["-n2", "--tf-oracle=none", f"--tf-subject={subject}", *more]
        return pytester.runpytest_subprocess("cases", "other", *options)

    broken = run("command:false")
    assert (broken.ret, broken.parseoutcomes()) == (3, {"errors": 1})
    unsupported = run(scripted({"1": UNSUPPORTED, "2": UNSUPPORTED}).spelling)
    assert (unsupported.ret, unsupported.parseoutcomes()) == (3, {"skipped": 2})
    assert run("command:false", "-k", "typo", "--tf-shard=1/1").ret == pytest.ExitCode.NO_TESTS_COLLECTED


@pytest.mark.parametrize(
    ("choice", "taken"), [("all", [True, True]), ("subject", [True, False]), ("none", [False, False])]
)
def test_short_cuts_are_turned_off_for_the_chosen_sides(pytester, monkeypatch, choice, taken):
    monkeypatch.setattr("harness.plugin.options.open_target", lambda _, settings: settings)
    options = pytester.parseconfigure(f"--tf-short-cuts={choice}").stash[RUNNER].options
    assert [each.short_cuts for each in (options.subject[1], *options.oracles.values())] == taken


@pytest.mark.parametrize("name", ["provider::a::b()", "[1, 2][0]", "a[none]", "x::[y"])
@pytest.mark.parametrize("file", ["cases/a.yaml", "[old]/.kept/a[1].yaml"])
def test_any_name_is_selected_in_any_file(write, run, scripted, file, name):
    write(file, 2, {"name": name, "expr": 1, "expect": {"value": 1}})
    write("cases/other.yaml", 3)
    for argument in (f"{file}::{name}", f"{file}::{name}[none]"):
        subject = scripted()
        run(argument, subject=subject).assert_outcomes(passed=1)
        assert subject.asked == [name]


def test_a_folder_with_brackets_is_run_and_nothing_beside_it(pytester, write, run):
    write("[old]/deep/a.yaml", 1, 2)
    write("cases/a.yaml", 3)
    pytester.makepyfile(test_beside="raise SystemExit")
    run("[old]").assert_outcomes(passed=2)
    run(pytester.path / "[old]", "cases/a.yaml::3", "[old]/deep/a.yaml::1").assert_outcomes(passed=3)
    pytester.runpytest("[old]", "--collect-only").stdout.fnmatch_lines(["*= 2 tests collected in *"])


def test_a_misspelt_name_is_refused(write, run):
    write("cases/a.yaml", {"name": "wanted", "expr": 1})
    outcome = run("cases/a.yaml::wnated")
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    assert "Did you mean `wanted`?" in outcome.stderr.str()
