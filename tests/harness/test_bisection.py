import pytest

from harness.bisection import history_lines, stretches
from harness.observation import Observation, Output, Step
from harness.record.ranges import Release
from harness.targets.base import TargetUnavailable


class Scripted:
    """A release that gives the letters of `values` in turn. With none, it cannot be had."""

    def __init__(self, spelling, values):
        self._spelling, self._values = spelling, list(values)

    def prepare(self):
        if not self._values:
            raise TargetUnavailable("it is gone")
        return Release.spelled(self._spelling).identity

    def observe(self, programs):
        for program in programs:
            step = Step("ok", {"result": Output(self._values.pop(0))})
            yield Observation(program.name, self._spelling, (step,))

    def close(self):
        pass


def history(case, values):
    found = stretches(case, [(name, Scripted(name, each)) for name, each in values.items()])
    return [
        line for line in history_lines(case, found) if line and line.strip() != "ok" and " = " not in line
    ]


def test_a_change_that_is_undone_and_a_missing_release_are_both_shown(cases_from):
    [case] = cases_from("cases: [{expr: x}]")
    values = {f"terraform@1.{minor}.0": each for minor, each in enumerate(["a", "a", "b", "", "a"])}
    assert history(case, {**values, "opentofu@1.9.1": "a"}) == [
        "terraform@1.0.0 to 1.1.0",
        "terraform@1.2.0",
        '  changed since terraform@1.1.0: Gives `output.result` the value `"b"`, not `"a"`.',
        "terraform@1.3.0",
        "  no-verdict: it is gone",
        "terraform@1.4.0",
        '  changed since terraform@1.2.0: Gives `output.result` the value `"a"`, not `"b"`.',
        "  the same as terraform@1.0.0 to 1.1.0",
        "opentofu@1.9.1",
        "  the same as terraform@1.4.0",
    ]


def test_a_random_value_is_no_change(cases_from):
    [case] = cases_from("cases: [{expr: uuid()}]")
    values = {"terraform@1.5.7": "abc", "terraform@1.9.8": "def"}
    assert history(case, values) == ["terraform@1.5.7 to 1.9.8"]


def test_a_value_that_varies_for_no_cause_is_called_out(cases_from):
    [case] = cases_from("""cases: [{expr: 'fileset(".", "*")'}]""")
    assert "differs between two runs" in history(case, {"terraform@1.5.7": "ab"})[-1]


def test_real_releases_show_where_a_function_arrived(tfconform, tmp_path):
    (tmp_path / "c.yaml").write_text('cases: [{name: n, expr: \'strcontains("ab", "a")\'}]')
    done = tfconform("bisect", "c.yaml::n", "--target", "terraform@1.3.9", "--target", "terraform@1.15.5")
    assert done.returncode == 0
    assert "since terraform@1.3.9: Succeeds, and does not report `Call to unknown function`." in done.stdout


@pytest.mark.parametrize(
    ("argument", "words"), [("c.yaml", "`c.yaml::1`"), ("c.yaml::3", "no case is named")]
)
def test_it_takes_exactly_one_case(tfconform, tmp_path, argument, words):
    (tmp_path / "c.yaml").write_text("cases: [{expr: 1}, {expr: 2}]")
    done = tfconform("bisect", argument)
    assert (done.returncode, done.stdout) == (2, "")
    assert words in done.stderr
