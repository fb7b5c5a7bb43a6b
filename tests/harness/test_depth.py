import sys

from click.testing import CliRunner

from harness.cli import main

DEEP = f'cases:\n  - name: deep\n    expr: "{"[" * 600}1{"]" * 600}"\n'


def test_a_command_prints_a_deep_value_and_puts_the_limit_back(tmp_path):
    (tmp_path / "deep.yaml").write_text(DEEP)
    before = sys.getrecursionlimit()
    result = CliRunner().invoke(main, ["observe", str(tmp_path / "deep.yaml"), "--target", "reference"])
    assert "[" * 600 + "1" in result.stdout
    assert sys.getrecursionlimit() == before


def test_pytest_compares_a_deep_value(pytester):
    pytester.makefile(".yaml", deep=DEEP)
    pytester.runpytest_subprocess("deep.yaml", "--tf-oracle", "reference").assert_outcomes(passed=1)
