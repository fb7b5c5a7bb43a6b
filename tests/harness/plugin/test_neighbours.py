"""Other people's projects, in an environment that happens to hold tfconform."""

import sys
import tomllib
from pathlib import Path

import pytest

PROJECT = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
ENTRY_POINT = PROJECT["entry-points"]["pytest11"]["tfconform"]
FOREIGN = {
    "settings": "user: ann\npassword: secret\n",
    "list": "- user: ann\n  expect: welcome\n",
    "cases": "cases:\n  - name: ok\n    steps: [open]\n    config: {a: 1}\n    expect: {status: 200}\n",
}
THEIR_COLLECTOR = """
import pytest

class Theirs(pytest.Item):
    def runtest(self): pass

class TheirFile(pytest.File):
    def collect(self): yield Theirs.from_parent(self, name="theirs")

def pytest_collect_file(file_path, parent):
    if file_path.suffix == ".yaml": return TheirFile.from_parent(parent, path=file_path)
"""


@pytest.fixture
def their_pytest(pytester, monkeypatch):
    """`python -m pytest`, which puts their folder first on the path."""
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    return lambda *more: pytester.run(sys.executable, "-m", "pytest", "-p", ENTRY_POINT, *more)


def put(pytester, name, text):
    (pytester.path / name).parent.mkdir(parents=True, exist_ok=True)
    (pytester.path / name).write_text(text)


def test_their_own_harness_is_neither_imported_nor_hidden(pytester, their_pytest, write):
    put(pytester, "harness/__init__.py", "OWNER = 'them'")
    put(pytester, "cases/login.yaml", FOREIGN["cases"])
    write("config/settings.yaml", 1)
    pytester.makepyfile("""
        import sys

        def test_it():
            assert not {"harness", "reference_impl", "yaml"} & sys.modules.keys()
            import harness
            assert harness.OWNER == "them"
    """)
    their_pytest().assert_outcomes(passed=1)
    write("cases/a.yaml", 1)
    for outcome in (their_pytest(), their_pytest("cases")):
        said = outcome.stdout.str() + outcome.stderr.str()
        assert outcome.ret != pytest.ExitCode.OK
        assert "Run them with `tfconform run" in said and ".py:" not in said


@pytest.mark.parametrize("arguments", [[], ["."], ["cases", "test_it.py"], ["specs", "test_it.py"]])
def test_their_yaml_is_left_alone(pytester, arguments):
    for name, text in FOREIGN.items():
        put(pytester, f"cases/{name}.yaml", text)
        put(pytester, f"specs/{name}.yaml", text)
    put(pytester, "cases/empty.yaml", "")
    pytester.makepyfile(test_it="def test_it(): pass")
    outcome = pytester.runpytest(*arguments)
    outcome.assert_outcomes(passed=1)
    outcome.stdout.no_fnmatch_line("verdicts*")


@pytest.mark.parametrize("workers", [[], ["-n1"]])
def test_a_named_file_is_left_to_their_plugin(pytester, workers):
    put(pytester, "cases/login.yaml", FOREIGN["cases"])
    pytester.makeconftest(THEIR_COLLECTOR)
    outcome = pytester.runpytest("cases/login.yaml::theirs", *workers)
    outcome.assert_outcomes(passed=1)
    assert outcome.ret == pytest.ExitCode.OK


@pytest.mark.parametrize("text", ["csaes: []", "tests: [{expr: 1}]", "- expr: 1", "cases: [{exrp: 1}]", ""])
@pytest.mark.parametrize("folder", ["cases", "specs"])
def test_among_real_cases_a_mistake_is_an_error_and_other_yaml_is_not(pytester, folder, text):
    put(pytester, f"{folder}/real.yaml", "cases: [{expr: 1}]")
    put(pytester, f"{folder}/wrong.yaml", text)
    put(pytester, f"{folder}/settings.yaml", FOREIGN["settings"])
    pytester.runpytest(folder, "-k", "nothing").assert_outcomes(errors=1, deselected=1)


def test_a_named_file_that_nobody_takes_is_told_its_mistake(pytester):
    put(pytester, "bug.yaml", "cases: [{exrp: 1}]")
    pytester.runpytest("bug.yaml").stdout.fnmatch_lines(["bug.yaml:1: unknown key `exrp`*"])


@pytest.mark.parametrize(
    "plugins", [["harness.plugin"], ["no:tfconform", "harness.plugin"], ["harness.plugin", "no:tfconform"]]
)
def test_the_plugin_is_still_loaded_by_its_first_name(pytester, write, run, monkeypatch, plugins):
    if len(plugins) == 1:
        monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    write("cases/a.yaml", 1)
    run(*(f"-p{each}" for each in plugins)).assert_outcomes(passed=1)
    assert pytester.runpytest("-pno:tfconform").ret == pytest.ExitCode.NO_TESTS_COLLECTED
