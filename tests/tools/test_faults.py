from collections import Counter

import pytest
from click.testing import CliRunner

from harness.fuzz.drafts import Draft
from harness.fuzz.terms import expression
from tools.faults import __main__ as command
from tools.faults.catching import corpus_checks, first_catches, fuzzer_checks
from tools.faults.in_harness import HARNESS, copied_project, failing_test, harness_slips
from tools.faults.planting import REFERENCE, Slip, slips

FAULT = Slip("functions.greedy", "functions/strings.py", "text.removeprefix(prefix)", "text.lstrip(prefix)")
HARMLESS = FAULT._replace(name="functions.harmless", new="text.removeprefix(prefix[:])")
CASES = """\
cases:
  - expr: trimprefix("aaab", "a")
    expect: {value: an expectation that the sound reference misses too}
  - expr: trimprefix("ab", "a")
    expect: {value: b}
  - expr: trimprefix("aab", "a")
    expect: {value: ab}
"""


@pytest.fixture
def corpus(tmp_path):
    (tmp_path / "trim.yaml").write_text(CASES)
    return tmp_path


@pytest.mark.parametrize("slip", slips(), ids=lambda slip: slip.name)
def test_a_fault_still_fits_the_reference(slip):
    assert slip.old != slip.new
    compile(slip.planted_text(), slip.file, "exec")


@pytest.mark.parametrize("slip", harness_slips(), ids=lambda slip: slip.name)
def test_a_fault_still_fits_the_harness_and_names_its_tests(slip):
    assert slip.old != slip.new and slip.tests
    compile(slip.planted_text(HARNESS), slip.file, "exec")
    for test in slip.tests:
        file, _, name = test.partition("::")
        assert f"def {name}" in (HARNESS.parent / "tests/harness" / file).read_text(encoding="utf-8")


def test_a_fault_in_the_harness_is_caught_only_by_a_test_that_passes_without_it():
    fault = Slip("shouts", "wording.py", "{count} {noun}", "{count} {noun.upper()}", tests=["test_it.py"])
    with copied_project() as project:
        test = "from harness.wording import counted\ndef test_it(): assert counted(1, 'a') == '1 {}'"
        (project / "tests/harness/test_it.py").write_text(test.format("a"))
        assert failing_test(fault, project) == "test_it.py::test_it"
        assert failing_test(fault._replace(new="{count} {noun[:]}"), project) is None
        (project / "tests/harness/test_it.py").write_text(test.format("broken anyway"))
        assert failing_test(fault, project) is None


def test_the_faults_are_many_and_spread():
    areas = Counter(slip.name.partition(".")[0] for slip in slips())
    assert areas.keys() == {"syntax", "conversion", "marks", "functions", "walks", "blocks", "steps"}
    assert min(areas.values()) >= 5
    assert areas.total() >= 32


def test_both_instruments_tell_a_fault_from_a_harmless_change(corpus, real_target):
    drafts = [Draft(text, (expression(f'trimprefix("{text}", "a")'),)) for text in ("ab", "aab")]
    instruments = corpus_checks(corpus), fuzzer_checks(real_target(), drafts)
    assert first_catches(FAULT, instruments, REFERENCE) == ["trim.yaml:6", "expression aab"]
    assert first_catches(HARMLESS, instruments, REFERENCE) == [None, None]


@pytest.mark.parametrize(
    ("name", "status", "text"),
    [
        ("greedy", 0, "| functions.greedy | trim.yaml:6 |\n| caught | 1 of 1 |"),
        ("functions", 1, "| functions.harmless | **missed** |\n| caught | 1 of 2 |"),
        ("stale", 2, "occurs 0 times"),
        ("absent", 2, "no fault has `absent`"),
    ],
)
def test_the_command_fails_on_a_miss_or_a_stale_fault(corpus, monkeypatch, name, status, text):
    stale = FAULT._replace(name="stale", old="no such text")
    monkeypatch.setattr(command, "slips", lambda: [FAULT, HARMLESS, stale])
    monkeypatch.setattr(command, "packaged_corpus", lambda: corpus)
    result = CliRunner().invoke(command.main, [name, "--only", "corpus"])
    assert result.exit_code == status
    assert text in result.output
