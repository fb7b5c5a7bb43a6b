"""What `record` writes of the plan and the state passes, checks, and stays as it is."""

import shutil
from pathlib import Path

import pytest

from harness.casefile.discovery import packaged_corpus
from harness.casefile.loader import load_cases
from harness.casefile.rendering import entry_lines
from harness.record.document import Document
from harness.record.recorder import record
from harness.targets.reference import ReferenceTarget
from tools.samples import sample

DATA = Path(__file__).parents[2] / "data"


@pytest.fixture
def recorded(tmp_path):
    shutil.copy(packaged_corpus() / "demo.json", tmp_path)
    path = tmp_path / "c.yaml"

    def run(text, *targets):
        """Records twice, and gives the text and the cases."""
        path.write_text(text)
        texts = []
        for _ in range(2):
            document = Document(path)
            names = {case.name for case in document.cases}
            [recording] = record([(document, names)], targets, reference=ReferenceTarget(), update=True)
            assert recording.notes == []
            document.save(recording.text)
            texts.append(recording.text)
        assert texts[0] == texts[1]
        return texts[0], load_cases(path)

    return run


def test_nothing_that_varies_is_written(recorded, played):
    varying = (DATA / "varying.yaml").read_text().replace("../../cases/", "")
    text, cases = recorded(varying, played(), played("old"))
    assert "differences" not in text and text.count("steady") > 40
    for case in cases * 3:
        assert played("reference").judged(case).verdict == "agree"


def test_every_nesting_of_blocks_reads_back(recorded, played):
    unrecorded = [{"name": case.name, **case.inputs} for case in sample("blocks")]
    for case in unrecorded:
        case["providers"] = {"hashicorp/demo": case["providers"]["hashicorp/demo"] | {"schema": "demo.json"}}
    text, cases = recorded("\n".join(entry_lines("cases", unrecorded, 0)) + "\n", played())
    assert all(map(all, (case.expectations for case in cases)))
    assert (
        "\n        demo_server.a:\n          actions: [create]\n          after: {disk: [], name: a}\n"
        in text
    )


OLD = """\
cases:
  - name: old
    config: |
      resource "terraform_data" "d" { input = 1 }
    expect:
      changes: {terraform_data.d: create}  # stays
  - expr: upper([])
    expect: {errors: [Invalid function argument]}
"""


def test_update_completes_an_expectation_that_still_holds(recorded, played):
    target = played()
    text, _ = recorded(OLD, target)
    assert "  # stays\n      resources:\n" in text
    assert "after: {input: 1}" in text and "output: {value: 1, type: number}" in text
    assert """at: "<expr>:1:7", mentions: ['"str"']}""" in text
    assert target.runs == 4


PLAIN = """\
providers: {hashicorp/demo: {schema: demo.json}}
cases:
  - name: c
    config: |
      resource "terraform_data" "d" {
        input            = { n = 1, keep = "KEY" }
        triggers_replace = "first"
      }
      resource "demo_server" "s" {
        name = "x"
        tags = { KEY = "v" }
        disk { size = 1 }
      }
      resource "demo_firewall" "f" {
        count = 2
        rule { port = 80 }
        rule { port = 443 }
      }
      output "o" { value = [demo_server.s.id, "later"] }
    steps:
      - vars: {}
      - files: {more.tf: 'output "p" { value = 7 }'}
"""


@pytest.mark.parametrize(
    "swap",
    [
        ("n = 1", 'n = "1"'),
        ("n = 1", "n = tolist([1])"),
        ("n = 1, ", ""),
        ("n = 1", "n = sensitive(1)"),
        ("KEY", "OTHER"),
        ("size = 1", "size = 2"),
        ("disk { size = 1 }", ""),
        ("port = 80", "port = 8080"),
        ("port = 80", "port = length(demo_server.s.ip)"),
        ("count = 2", "count = 1"),
        ("count = 2", "count = 3"),
        ('"first"', "demo_server.s.ip"),
        ('"later"', "demo_server.s.ip"),
        ('name = "x"', 'name = "x"\ndepends_on = [terraform_data.d]'),
        ("value = 7", "value = nope()"),
        ("size = 1", "size = nope()"),
    ],
)
def test_an_entry_states_all_that_differs(recorded, played, swap):
    _, [case] = recorded(PLAIN, played(), played("old", swap=swap))
    assert played("reference").judged(case, played("old", swap=swap)).verdict == "known"
    assert played("old", swap=swap).judged(case).verdict == "known"


def test_update_completes_an_entry_and_keeps_its_reason(recorded, played):
    entry = '    differences:\n      - {targets: ["terraform == 1.5.7"], reason: Gives `1` up., expect: {}}\n'
    text = OLD.partition("  - expr")[0] + entry
    after, [case] = recorded(text, played(), played("old", swap=("= 1", "= 2")))
    assert [each.reason for each in case.differences] == ["Gives `1` up."]
    assert "expect: {resources: {terraform_data.d: {after: {input: 2}}}}" in after
