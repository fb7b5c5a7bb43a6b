"""No option of a run replaces a file of another kind, or a whole file with part of one."""

import json

import pytest

ERROR = [{"status": "error"}]


@pytest.mark.parametrize("option", ["--tf-json", "--junitxml"])
@pytest.mark.parametrize("text", ["cases: [{expr: 1}]", '{"format": 1}', "<project/>"])
def test_a_file_of_another_kind_is_not_replaced(pytester, write, run, option, text):
    write("cases/a.yaml", 1)
    (pytester.path / "mine").write_text(text)
    outcome = run(f"{option}=mine")
    assert (outcome.ret, (pytester.path / "mine").read_text()) == (pytest.ExitCode.USAGE_ERROR, text)
    assert "so it is not replaced" in outcome.stderr.str()


@pytest.mark.parametrize("arguments", [["--junitxml", "mine/a.yaml"], ["cases", "--junitxml", "mine/notes"]])
def test_junit_is_guarded_without_an_option_of_ours(pytester, write, arguments):
    write("cases/a.yaml", 1)
    write(arguments[-1], 1)
    before = (pytester.path / arguments[-1]).read_text()
    assert pytester.runpytest(*arguments).ret == pytest.ExitCode.USAGE_ERROR
    assert (pytester.path / arguments[-1]).read_text() == before


def test_an_empty_file_and_one_of_its_own_kind_are_replaced(pytester, write, run, results):
    (pytester.path / "j.xml").touch()
    for count in (1, 2):
        write("cases/a.yaml", *range(count))
        assert run("--tf-json=r.json", "--junitxml=j.xml").ret == 0
        assert f'tests="{count}"' in (pytester.path / "j.xml").read_text()
        assert results()["counts"] == {"agree": count}
        (pytester.path / "r.json").write_text(json.dumps(results(), indent=2, sort_keys=True))


def test_one_file_cannot_be_both(write, run):
    write("cases/a.yaml", 1)
    assert run("--tf-json=out", "--junitxml=out").ret == pytest.ExitCode.USAGE_ERROR


@pytest.mark.parametrize("mishap", ["--interrupt", "-ktypo", "--tf-subject=command:false"])
def test_a_run_that_does_not_finish_keeps_the_earlier_files(pytester, write, scripted, mishap):
    write("cases/a.yaml", 1, 2)
    pytester.makeconftest("""
        def pytest_addoption(parser):
            parser.addoption("--interrupt", action="store_true")

        def pytest_runtest_teardown(item):
            if item.config.option.interrupt:
                raise KeyboardInterrupt
    """)
    options = [f"--tf-subject={scripted().spelling}", "--tf-oracle=none", "--tf-json=r", "--junitxml=j"]
    pytester.runpytest(*options)
    before = [(pytester.path / name).read_text() for name in "rj"]
    outcome = pytester.runpytest(*options, mishap, no_reraise_ctrlc=True)
    assert outcome.ret != 0
    assert [(pytester.path / name).read_text() for name in "rj"] == before
    outcome.stdout.no_fnmatch_line("*generated xml*")


def test_keep_replaces_what_it_wrote_and_nothing_else(pytester, write, run, scripted):
    def keep(files):
        write("cases/a.yaml", {"name": "x", "files": files, "expect": {}})
        return run("--tf-keep=kept", subject=scripted({"x": ERROR})).ret

    folder = pytester.path / "kept/cases/a/x"
    assert keep({"main.tf": "one", "old.tf": "one"}) == 1
    (folder / "notes.txt").write_text("mine")
    assert keep({"main.tf": "two"}) == 1
    assert {each.name: each.read_text() for each in folder.iterdir()} == {
        "main.tf": "two",
        "notes.txt": "mine",
    }
    (folder / "main.tf").write_text("my edit")
    assert keep({"main.tf": "three"}) == pytest.ExitCode.USAGE_ERROR
    assert (folder / "main.tf").read_text() == "my edit"
