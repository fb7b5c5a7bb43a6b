import json
from xml.etree import ElementTree

import pytest

ERROR = [{"status": "error"}]


def test_yaml_is_collected_under_the_named_folders_and_when_named_itself(pytester, write, run):
    write("cases/größe/a.yml", 1)
    write("specs/b.yaml", 2, 3)
    run().assert_outcomes(passed=1)
    run("specs/b.yaml").assert_outcomes(passed=2)
    run("specs/b.yaml::3").assert_outcomes(passed=1)
    pytester.makeini("[pytest]\ntf_cases = specs")
    run().assert_outcomes(passed=2)


def test_each_verdict_has_its_pytest_outcome(write, run, scripted):
    write("cases/a.yaml", 1, 2, 3, 4)
    subject = scripted({"2": ERROR, "3": [{"status": "unsupported", "detail": "no threes"}]})
    outcome = run("-rs", subject=subject, oracle=scripted({"4": [{"status": "exhausted"}]}).spelling)
    outcome.assert_outcomes(passed=1, failed=1, skipped=1, errors=1)
    outcome.stdout.fnmatch_lines(
        [
            "cases/a.yaml:*: no-verdict: *ran out of time or memory",
            "cases/a.yaml:*: subject-diverges: *",
            "verdicts: 1 agree, 1 skipped, 1 subject-diverges, 1 no-verdict",
            "failing cases by kind: 1 status",
            "*status and values*1/4 (25.0%)*1/3 (33.3%)*",
            "SKIPPED*cases/a.yaml:*no threes",
        ]
    )


def test_a_known_difference_is_xfailed_with_its_reason(pytester, write):
    gap = {"targets": ["reference"], "reason": "It adds properly.", "expect": {"value": 2}}
    write("cases/a.yaml", {"expr": "1 + 1", "expect": {"value": 3}, "differences": [gap]})
    outcome = pytester.runpytest_subprocess("--tf-oracle=none", "-rx")
    outcome.assert_outcomes(xfailed=1)
    outcome.stdout.fnmatch_lines(["XFAIL cases/a.yaml::1 + 1?none? - *It adds properly."])


def test_a_bad_file_is_one_error_and_the_others_run(pytester, write, run):
    write("cases/good.yaml", 1, tags=["a"])
    (pytester.path / "cases/bad.yaml").write_text("cases:\n  - expr: 1\n    expcet: {}\n")
    outcome = run("--tf-tag=a")
    outcome.assert_outcomes(passed=1, errors=1)
    outcome.stdout.fnmatch_lines(["cases/bad.yaml:3: unknown key `expcet`. Did you mean `expect`?"])
    outcome.stdout.no_fnmatch_line("*.py:*")
    run("cases/bad.yaml::1").stdout.fnmatch_lines(["cases/bad.yaml:3: *"])


def test_an_oracle_that_cannot_be_had_is_no_verdict(write, run):
    write("cases/a.yaml", 1, 2)
    outcome = run(oracle="binary:/no/such/terraform")
    outcome.assert_outcomes(errors=2)
    outcome.stdout.fnmatch_lines(["tfconform oracle: *unavailable*", "verdicts: 2 no-verdict"])


def test_only_what_is_needed_runs(write, run, scripted):
    write("cases/a.yaml", 1, 2, 3, 4)
    selected, stopped, listed = scripted(), scripted({"2": ERROR}), scripted()
    run("-k", "3", subject=selected)
    run("-x", subject=stopped).stdout.fnmatch_lines(["no score: the run stopped after 2 of 4 items"])
    run("--collect-only", subject=listed)
    assert (selected.asked, stopped.asked, listed.asked) == (["3"], ["1", "2"], [])


def test_the_subject_runs_once_for_several_oracles(write, run, scripted):
    write("cases/a.yaml", 1, 2)
    subject, oracle = scripted(), scripted({"2": ERROR})
    run(f"--tf-oracle={oracle.spelling}", subject=subject).assert_outcomes(passed=3, failed=1)
    assert subject.asked == oracle.asked == ["1", "2"]


def test_tags_select_and_a_misspelt_one_is_refused(write, run):
    write("cases/a.yaml", 1, {"expr": 2, "tags": ["legacy"], "expect": {"value": 2}})
    write("cases/b.yaml", 3, tags=["functions"])
    run("--tf-tag=legacy", "--tf-tag=functions").assert_outcomes(passed=2, deselected=1)
    outcome = run("--tf-tag=fuctions")
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    outcome.stdout.fnmatch_lines(["*Did you mean `functions`?"])


def test_shards_take_whole_files_and_together_take_all(write, run, results):
    for number in range(3):
        write(f"cases/{number}.yaml", 1, 2)
    shards = []
    for index in range(1, 5):
        assert run(f"--tf-shard={index}/4", "--tf-json=r.json").ret == pytest.ExitCode.OK
        shards.append(results())
    assert [[each["file"] for each in shard["results"]] for shard in shards] == [
        *([f"cases/{number}.yaml"] * 2 for number in range(3)),
        [],
    ]
    assert len({shard["corpus"]["digest"] for shard in shards}) == 1
    assert shards[1]["shard"] == {"index": 2, "count": 4}


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("--tf-shard=0/2", "not a shard"),
        ("--tf-timeout=-1", "not a time limit"),
        ("--tf-memory=lots", "not a memory limit"),
        ("--tf-oracle=terafform@1.15.5", "Did you mean `terraform@1.15.5`"),
        ("--tf-baseline=missing.json", "cannot be read"),
        ("--tf-baseline=cases/a.yaml", "not a whole results file"),
        ("--tf-json=cases", "is a folder"),
        ("--tf-keep=cases/a.yaml/kept", "not a writable folder"),
    ],
)
def test_a_wrong_option_stops_the_run_at_once(write, run, option, message):
    write("cases/a.yaml", 1)
    outcome = run(option)
    assert outcome.ret == pytest.ExitCode.USAGE_ERROR
    assert message in outcome.stderr.str()


def test_the_results_file_holds_the_case_and_what_each_side_did(write, run, scripted, results):
    write("cases/a.yaml", {"expr": 1, "description": "One.", "source": "here", "tags": ["t"]})
    run("--tf-json=out/r.json", oracle=scripted({"1": ERROR}).spelling)
    written = results("out/r.json")
    assert (written["format"], written["complete"]) == (1, True)
    assert written["subject"]["digest"] != written["oracles"][0]["digest"]
    [result] = written["results"]
    about = {"file": "cases/a.yaml", "line": 3, "name": "1", "tags": ["t"], "inputs": {"expr": "1"}}
    assert result.items() >= {**about, "description": "One.", "verdict": "subject-diverges"}.items()
    assert result["divergences"][0]["kind"] == "status"
    assert result["sides"]["oracle"]["observation"]["steps"] == ERROR


def test_keep_writes_the_files_of_failing_cases_only(pytester, write, run, scripted):
    steps = [{"config": "one\r\n", "expect": {}}, {"files": {"m/x.tf": "two"}}]
    write("cases/a.yaml", 1, {"name": "../up", "steps": steps})
    run("--tf-keep=kept", subject=scripted({"../up": ERROR * 2}))
    [folder] = (pytester.path / "kept/cases/a").iterdir()
    kept = {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*.tf")}
    assert kept == {"step-1/main.tf": b"one\r\n", "step-2/main.tf": b"one\r\n", "step-2/m/x.tf": b"two"}


def test_control_characters_reach_neither_the_terminal_nor_junit(pytester, write, run, scripted):
    name = "<a>\x1b[2J\x00" + "n" * 200_000
    write("cases/a.yaml", {"name": name, "expr": 1, "description": "\x1b[31m", "expect": {"value": "\x07"}})
    outcome = run("--junitxml=j.xml", subject=scripted({name: [{"status": "crash", "detail": "\x1b]0;"}]}))
    outcome.assert_outcomes(failed=1)
    assert "\x1b" not in outcome.stdout.str()
    assert "subject-diverges" in ElementTree.parse(pytester.path / "j.xml").find(".//failure").text


@pytest.mark.parametrize("is_remote", [False, True], ids=["here", "remote"])
def test_under_xdist_each_case_runs_once_and_the_results_come_home(
    pytester, write, scripted, tmp_path, results, is_remote
):
    # A worker with a folder of its own is sent the cases, as one on another machine is, and no other file.
    workers = ["--dist=load", f"--tx=popen//chdir={tmp_path}", "--rsyncdir=cases"] if is_remote else ["-n2"]
    write("cases/a.yaml", *range(60))
    subject = scripted({"7": ERROR, "8": ERROR})
    failure = {"file": "cases/a.yaml", "name": "8", "oracle": "none", "verdict": "subject-diverges"}
    (pytester.path / "old.json").write_text(json.dumps({"format": 1, "results": [failure]}))
    options = [
        f"--tf-subject={subject.spelling}",
        "--tf-json=r.json",
        "--tf-keep=kept",
        "--tf-baseline=old.json",
    ]
    outcome = pytester.runpytest_subprocess(pytester.path / "cases", *workers, "--tf-oracle=none", *options)
    outcome.assert_outcomes(passed=58, failed=1, xfailed=1)
    outcome.stdout.fnmatch_lines(["tfconform oracle: none", "verdicts: 58 agree, 2 subject-diverges"])
    assert sorted(map(int, subject.asked)) == list(range(60))
    assert results()["complete"] and len(results()["results"]) == 60
    assert (pytester.path / "kept/cases/a/7/expr.tf").exists()


def test_an_xdist_worker_asks_for_its_cases_in_batches(pytester, write, scripted):
    write("cases/a.yaml", *range(200))
    pytester.makeconftest("""
        from harness.targets.command import CommandTarget

        def observe(self, programs, observe=CommandTarget.observe):
            with open("batches", "a") as log:
                log.write("x")
            return observe(self, programs)

        CommandTarget.observe = observe
    """)
    outcome = pytester.runpytest_subprocess("-n1", "--tf-oracle=none", f"--tf-subject={scripted().spelling}")
    outcome.assert_outcomes(passed=200)
    assert len((pytester.path / "batches").read_text()) < 40
