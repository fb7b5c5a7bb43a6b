from pathlib import Path

from harness.casefile.discovery import case_files
from harness.casefile.loader import load_cases

ROOT = Path(__file__).parents[1]


def inputs(case):
    return repr({key: value for key, value in case.inputs.items() if key != "providers"})


def test_no_test_keeps_a_copy_of_a_case_of_the_corpus():
    """A test lists such a case in tests/data/NAME.txt. The files of earlier releases stay as they were."""
    own = {inputs(case): case.place for file in ROOT.glob("tests/data/*.yaml") for case in load_cases(file)}
    corpus = {inputs(case) for file in case_files(ROOT / "cases") for case in load_cases(file)}
    assert own
    assert [place for each, place in own.items() if each in corpus] == []
