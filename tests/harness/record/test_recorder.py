"""How files are edited. The reference stands in for a binary here; the command's tests use a real one."""

import textwrap
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.casefile.decode import node_json
from harness.casefile.loader import CaseFileError
from harness.casefile.rendering import entry_lines, flow_text
from harness.casefile.tree import parse_tree
from harness.record.document import Document
from harness.record.recorder import record
from harness.targets.reference import ReferenceTarget


@pytest.fixture
def path(tmp_path):
    return tmp_path / "c.yaml"


def record_file(path, update=False):
    document = Document(path)
    names, target = {case.name for case in document.cases}, ReferenceTarget()
    [recording] = record([(document, names)], [target], reference=target, update=update)
    document.save(recording.text)
    return recording


def versions(marked):
    """The text before and after, from lines that begin with `+`, `-` or a space."""
    lines = textwrap.dedent(marked).removeprefix("\n").splitlines(keepends=True)
    return ["".join(line[1:] or "\n" for line in lines if line[0] != other) for other in "+-"]


ADDITIONS = """
     # 𝔘nicode before the edits moves bytes, not characters.
     cases:
       - expr: 1 + 1   # stays here
    +    expect:
    +      value: 2

       # about the next
       - expr: |
           toset(["no"])
    +    expect:
    +      value: ["no"]
    +      type: set(string)

       -   name: kept-blank-lines
           expr: file("a")
           files:
             a: |+
               x

    +      expect:
    +        value: "x\\n\\n"
    +        warnings: []
    -  - {expr: 'null', }
    +  - {expr: 'null', expect: {value: null, type: any}, }
       - expr: sensitive(1)
    +    expect:
    +      value: 1
    +      sensitive: true
         differences:
         - {targets: [opentofu], reason: r, skip: true}
       - &base
         expr: nope()
         tags:
         - a
    +    expect:
    +      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}
       - <<: *base
         expr: '3'
    +    expect:
    +      value: 3
       - expr: '4'
         expect: {value: wrong but not ours to touch}
       - name: steps
         config: output "a" { value = 1 }
         steps:
    -      - {}
    +      - {expect: {outputs: {a: {value: 1}}, warnings: []}}
           - config: output "b" { value = 2 }
    +        expect:
    +          outputs:
    +            b: {value: 2}
    +          warnings: []
     # the end
"""


@pytest.mark.parametrize(
    ("bom", "encoding", "newline"),
    [
        ("", "utf-8", "\n"),
        ("\ufeff", "utf-8", "\r\n"),
        ("\ufeff", "utf-16-le", "\r\n"),
        ("\ufeff", "utf-16-be", "\n"),
    ],
)
def test_every_other_byte_stays_and_a_second_run_changes_nothing(path, bom, encoding, newline):
    before, after = ((bom + text.replace("\n", newline)).encode(encoding) for text in versions(ADDITIONS))
    path.write_bytes(before)
    for _ in range(2):
        assert record_file(path).notes == []
        assert path.read_bytes().decode(encoding) == after.decode(encoding)


@pytest.mark.parametrize("ending", ["expr: '1'", 'expr: file("a")\n  files:\n    a: |\n      no newline'])
def test_a_file_with_no_last_newline_keeps_its_inputs(path, ending):
    path.write_text(f"cases:\n- {ending}")
    [before] = Document(path).cases
    assert record_file(path).added == 1
    assert Document(path).cases[0].program == before.program


def test_update_replaces_only_what_is_not_met_and_keeps_matches_and_mentions(path):
    before, after = versions("""
         cases:
           - expr: '1'
             expect: {type: number}
           - expect:
        -      value: |
        -        old
        +      value: 2

             expr: '2'
           - expr: nope()
        -    expect: {value: 1}  # why
        +    expect:
        +      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1"}  # why
           - expr: '{id = uuid(), n = 2}'
             expect:
        -      value: {n: 1}
        -      matches: {.id: .+}
        +      value: {"n": 2}
        +      matches: {".id": ".+"}
        +      type: object({id = string, n = number})
        +      unknown: [result]
        +      planned_outputs: {result: {unknown: [[id]]}}
           - expr: gone()
             expect:
        -      error: {phase: plan, mentions: [gone]}
        +      error: {summary: Call to unknown function, phase: validate, at: "<expr>:1:1", mentions: [gone]}
    """)
    path.write_text(before)
    recording = record_file(path, update=True)
    assert path.read_text() == after
    assert [(note.case.name, note.text) for note in recording.notes] == [
        ("nope()", "a success became an error.")
    ]


@pytest.mark.parametrize(
    ("expr", "written"),
    [
        ("uuid()", "expect:\n      type: string\n"),
        ("'{at = timestamp(), k = 1}'", 'value: {at: "(varies)", k: 1}'),
        ("""'[formatdate("YYYY", timestamp()), length(timestamp())]'""", 'value: ["(varies)", 20]'),
        ("""'[substr(uuid(), 0, 1) == "a", uuid() == ""]'""", 'value: ["(varies)", false]'),
    ],
)
def test_a_leaf_that_varies_is_left_out_and_its_siblings_are_not(path, expr, written):
    path.write_text(f"cases:\n  - expr: {expr}\n")
    assert written in record_file(path).text
    recording = record_file(path, update=True)
    assert (recording.notes, recording.added, recording.replaced) == ([], 0, 0)


def test_an_edit_that_would_reach_another_case_is_refused(path):
    path.write_text("cases:\n- {expr: 1, expect: &two {value: 2}}\n- {expr: 2, expect: *two}\n- expr: 3\n")
    recording = record_file(path, update=True)
    assert [(note.case.name, note.gravity) for note in recording.notes] == [("1", "unrecorded")]
    assert [case.expectations[0].outputs["result"].value for case in Document(path).cases] == [2, 2, 3]


def test_saving_keeps_the_mode_and_a_link(path):
    real = path.with_name("real.yaml")
    real.write_text("cases: [{expr: 1}]")
    real.chmod(0o640)
    path.symlink_to(real)
    record_file(path)
    assert path.is_symlink() and "expect" in real.read_text()
    assert real.stat().st_mode & 0o777 == 0o640
    assert len(list(path.parent.iterdir())) == 2


def test_an_edit_made_meanwhile_is_not_lost(path):
    path.write_text("cases: [{expr: 1}]")
    document = Document(path)
    path.write_text("cases: [{expr: 2}]")
    with pytest.raises(CaseFileError, match="changed while"):
        document.save("cases: []")
    assert path.read_text() == "cases: [{expr: 2}]"


TEXTS = (
    st.text(max_size=8)
    | st.text("ab \n:#-'\"\\{[,<", max_size=60)
    | st.sampled_from(["no", "1e3", "<<", "~"])
)
VALUES = st.recursive(
    st.none() | st.booleans() | st.decimals(allow_nan=False, allow_infinity=False) | TEXTS,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXTS, inner, max_size=4),
    max_leaves=12,
)


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(VALUES)
def test_any_value_reads_back_as_it_was_written(value):
    expect = {"value": value, "long": [{"n": Decimal(10) ** 120, "value": value}]}
    for text in ("\n".join(entry_lines("expect", expect, 0)) + "\n", flow_text({"expect": expect})):
        assert node_json(parse_tree(text)) == {"expect": expect}
