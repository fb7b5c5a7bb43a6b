import json
import re
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from harness.casefile.loader import CaseFileError, load_cases, parse_cases
from harness.targets.base import Identity

SAMPLE = """\
tags: [größe]
cases:
  - &first
    name: 名前
    config: |
      output "a" { value = file("é.txt") }
    files: {é.txt: "ü\\n"}
    vars: {n: 1.50}
    expect:
      outputs:
        a: {value: "ü\\n", type: string, matches: {.id: x}}
    differences:
      - {targets: ["terraform < 1.12"], reason: r, expect: {error: {summary: S, at: "main.tf:1:2"}}}
  - {<<: *first, name: second}
  - expr: >
      1 +
      2
  - name: steps
    steps: [{config: a}, {files: {main.tf: null}, expect: {errors: any}}]
"""


@pytest.mark.parametrize(
    ("written", "expr"),
    [
        ("1.0", "1.0"),
        ("010", "010"),
        ("null", "null"),
        ("True", "True"),
        ("'\"a\"'", '"a"'),
        ("|\n      1 +\n      2", "1 +\n2"),
        ("|+\n      1\n", "1\n"),
        ('upper("a") # a comment with a "', 'upper("a")'),
        ('f("${g("}")}") # fine', 'f("${g("}")}")'),
        ("'\"a \u2028 b\x85c\"'", '"a \u2028 b\x85c"'),
    ],
)
def test_an_expression_is_its_text_as_typed(written, expr):
    [case] = parse_cases(f"cases:\n  - expr: {written}\n", "c.yaml")
    assert case.program.expr == expr
    assert case.name == " ".join(expr.split())


def test_scalars_follow_yaml_1_2(cases_from):
    [case] = cases_from(f"""
        cases:
          - name: n
            config: ""
            vars: {{a: no, on: 2024-01-01, c: 1.50, d: {"9" * 5000}, e: [0x1F, 0o17, 010, 1_000, 1:30],
                   1: ~, g: é}}
    """)
    assert case.program.steps[0]["terraform.tfvars.json"] == (
        f'{{"a": "no", "on": "2024-01-01", "c": 1.50, "d": {"9" * 5000}, '
        '"e": [31, 15, 10, "1_000", "1:30"], "1": null, "g": "é"}'
    )


def test_each_step_is_laid_over_those_before(cases_from):
    [case] = cases_from("""
        cases:
          - name: n
            config: one
            files: {./a.txt: a, m/b.txt: 1.0}
            vars: {x: 1, y: {deep: 1}}
            steps:
              - {}
              - {config: two, files: {a.txt: null}, vars: {y: {other: 2}}}
    """)
    variables = "terraform.tfvars.json"
    assert case.program.steps == (
        {"main.tf": "one", "a.txt": "a", "m/b.txt": "1.0", variables: '{"x": 1, "y": {"deep": 1}}'},
        {"main.tf": "two", "m/b.txt": "1.0", variables: '{"x": 1, "y": {"other": 2}}'},
    )


def test_own_keys_win_over_merged_ones_and_earlier_merges_over_later(cases_from):
    *_, case = cases_from("""
        cases:
          - &a {name: a, expr: "1", tags: [a]}
          - &b {name: b, expr: "2", description: from b}
          - {name: c, <<: [*a, *b]}
    """)
    assert (case.name, case.program.expr, case.description, case.line) == ("c", "1", "from b", 4)


@pytest.mark.parametrize(
    ("product", "version", "reason"),
    [
        ("terraform", "1.9.8", "old"),
        ("terraform", "1.11.0-rc1", "old"),
        ("terraform", "1.3.9", "file"),
        ("terraform", "1.15.5", "file"),
        ("opentofu", "1.9.1", "file"),
        ("reference", None, "gap"),
        ("command", None, None),
    ],
)
def test_the_first_difference_that_matches_wins(cases_from, product, version, reason):
    [case] = cases_from("""
        differences:
          - {targets: [terraform, opentofu], reason: file, skip: true}
        cases:
          - expr: "1"
            differences:
              - {targets: ["terraform >= 1.5, < 1.12"], reason: old, expect: {value: 2}}
              - {targets: [reference, terraform==1.9.8], reason: gap, expect: {value: 3}}
    """)
    difference = case.difference_for(Identity("name", product, version))
    assert (difference and difference.reason) == reason


def test_null_in_a_difference_leaves_a_step_unchanged(cases_from):
    [case] = cases_from("""
        cases:
          - name: n
            steps: [{expect: {outputs: {a: {value: 1}}}}, {expect: {}}]
            differences: [{targets: [reference], reason: r, steps: [null, {crash: true}]}]
    """)
    first, second = case.expectations_for(Identity("reference", "reference"))
    assert (first.outputs["a"].value, second.status) == (Decimal(1), "crash")


BAD_CASES = [
    ("- expr: 1\n  expcet: {}", 2, "unknown key `expcet`. Did you mean `expect`?"),
    ("- expr: 1\n  expect:\n    outputs:\n      a: {valeu: 1}", 4, "Did you mean `value`?"),
    ("- expr: 1\n  expr: 2", 2, "the key `expr` is repeated"),
    ("- expr: 1  +  1\n- expr: 1 + 1", 2, "the name `1 + 1` is repeated"),
    ("- config: a", 1, "needs a `name`"),
    ("- name: a", 1, "needs something to run"),
    ("- just text", 1, "must be a mapping"),
    ("- expr: [1, 2]", 1, "as a list. Put the expression in single quotes"),
    ("- expr: {a = 1}", 1, "as a mapping. Put the expression in single quotes"),
    ('- expr: upper("a #b")', 1, "cuts this `expr` at ` #`"),
    ('- expr: f("${g("a #b")}")', 1, "cuts this `expr` at ` #`"),
    ("- expr: a ? b : c", 1, "single quotes"),
    ('- expr: "a" == "b"', 1, "single quotes"),
    ("- expr: !true", 1, "as a tag"),
    ("- expr: ! true", 1, "as a tag"),
    ("- expr:", 1, "`expr` is empty"),
    ("- expr: !!python/object/apply:os.getcwd []", 1, "as a tag"),
    ("- expr: 1\n\tname: a", 2, "indented with a tab"),
    ("- name: a\n  config: |\n\toutput", 3, "indented with a tab"),
    ("- expr: 1\n  name: \x1b", 2, "control character"),
    ("- expr: 1\n---\ncases: []", 2, "second YAML document"),
    ("- expr: 1\n  steps: [{}]", 2, "`expr` cannot come with `steps`"),
    ("- name: a\n  steps: [{}]\n  expect: {}", 3, "each step has its own"),
    ("- name: a\n  steps: []", 2, "`steps` is empty"),
    ("- name: a\n  files:\n    ok: x\n    a/../../b: x", 4, "leaves the case's folder"),
    ("- name: a\n  files: {/etc/x: x}", 2, "leaves the case's folder"),
    ("- name: a\n  files: {'C:/x': x}", 2, "leaves the case's folder"),
    ("- name: a\n  files: {'..\\x': x}", 2, "backslash"),
    ("- name: a\n  files: {'': x}", 2, "not the name of a file"),
    (f"- name: a\n  files: {{{'x' * 300}: x}}", 2, "too long"),
    ("- name: a\n  files: {a: x, a/b: x}", 2, "both a file and the folder"),
    ("- name: a\n  files: {a: x, ./a: x}", 2, "also written by `a`"),
    ("- name: a\n  files: {a: null}", 2, "no `a` came before"),
    ("- name: a\n  config: x\n  files: {./main.tf: x}", 3, "also written by `config`"),
    ("- expr: 1\n  files: {result.tf: x}", 2, "also written by `expr`"),
    ("- expr: 1\n  vars: {}\n  files: {terraform.tfvars.json: x}", 3, "also written by `vars`"),
    ("- expr: 1\n  vars: {a: .inf}", 2, "no `.inf`"),
    ("- expr: 1\n  vars: {a: 1e99999999999999999999}", 2, "out of range"),
    ("- expr: 1\n  vars: {[a]: 1}", 2, "a key must be text"),
    ("- expr: 1\n  vars: &v {a: *v}", 2, "inside its own anchor"),
    ("- expr: *nothing", 1, "has no anchor"),
    ("- {<<: 1, expr: 1}", 1, "`<<` merges a mapping"),
    ("- name: a\n  config: x\n  expect: {value: 1}", 3, "only an `expr` case"),
    ("- expr: 1\n  expect: {value: 1, outputs: {}}", 2, "put `value` under"),
    ("- expr: 1\n  expect: {value: 1, error: E}", 2, "has no outputs"),
    ("- expr: 1\n  expect: {error: E, errors: [E]}", 2, "not both"),
    ("- expr: 1\n  expect: {error: E, crash: true}", 2, "cannot both crash"),
    ("- expr: 1\n  expect: {outputs: {a: 1}}", 2, "Write its value as `{value: …}`"),
    ("- expr: 1\n  expect: {errors: E}", 2, "must be a list or `any`"),
    ("- expr: 1\n  expect: {sensitive: yes}", 2, "must be true or false"),
    ("- expr: 1\n  expect: {type: lisst(string)}", 2, "Did you mean `list`?"),
    ("- expr: 1\n  expect: {type: list(string))}", 2, "expected the end"),
    ("- expr: 1\n  expect: {matches: (}", 2, "not a regular expression"),
    ("- expr: 1\n  expect: {matches: {id: x}}", 2, "not a path"),
    ("- expr: 1\n  expect: {error: {at: main.tf}}", 2, "FILE:LINE"),
    ("- expr: 1\n  expect: {error: {phase: init}}", 2, "`validate`"),
    ("- expr: 1\n  differences:\n  - {targets: [terraform], skip: true}", 3, "needs the key `reason`"),
    ("- expr: 1\n  differences:\n  - {targets: [terraform], reason: r}", 3, "exactly one of"),
    ("- expr: 1\n  differences:\n  - {targets: [terrafrom], reason: r, skip: true}", 3, "mean `terraform`?"),
    ("- expr: 1\n  differences:\n  - {targets: [terraform@1.9], reason: r, skip: true}", 3, "not a selector"),
    ("- expr: 1\n  differences:\n  - {targets: [reference], reason: r, skip: true}", 3, "never skipped"),
    ("- expr: 1\n  differences:\n  - {targets: [opentofu], reason: r, steps: [null]}", 3, "without steps"),
    ("- name: a\n  steps: [{}]\n  differences: [{targets: [opentofu], reason: r, steps: []}]", 3, "1 step"),
    ("- name: a\n  config:\n    locals {\n      a = true ? 1 : 2\n    }", 4, "Write `|` after the key"),
    ("- name: a\n  config:\n    locals {\n      # why\n      a = 1\n    }", 5, "Write `|` after the key"),
    ("- name: a\n  config:\n    a = true ? 1 : 2", 3, "not a mapping. Write `|` after the key"),
    ("- name: a\n  files:\n    a.tf.json: {a: 1}", 3, "not a mapping. Write `|` after the key"),
    ("- expr: 1\n```", 2, "Markdown fence"),
    ("- name: a\n  expr:\xa01\n  expect: {}", 2, "no-break space"),
    ("- expr: 1\n  vars: {a: " + "[" * 100_000, 2, "more than 200 levels"),
    (
        "- expr: 1\n  vars:\n    a: &a " + "[" * 150 + "]" * 150 + "\n    b: " + "[" * 60 + "*a",
        4,
        "200 levels",
    ),
]


@pytest.mark.parametrize(("text", "line", "cause"), BAD_CASES, ids=[cause for *_, cause in BAD_CASES])
def test_a_mistake_is_reported_at_its_line(text, line, cause):
    with pytest.raises(CaseFileError, match=rf"^c\.yaml:{line + 1}: .*{re.escape(cause)}"):
        parse_cases(f"cases:\n{text}\n", "c.yaml")


ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 60))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", ":1: the file is empty"),
        (b"- expr: 1", ":1: `cases:` is missing[^\n]*$"),
        (b"name: a\nexpr: 1", ":1: `cases:` is missing[^\n]*$"),
        (b"cases:\n- expr: caf\xe9\n", ":2: this is not UTF-8"),
        ("cases: []".encode("utf-16-le"), ":1: .*UTF-16"),
        (b"#" * (8 * 1024**2 + 1), ":1: the file is over the limit of 8 MiB"),
        (ALIAS_BOMB.encode(), r":\d+: with its aliases expanded"),
    ],
    ids=["empty", "bare list", "bare case", "latin-1", "utf-16 with no BOM", "large", "alias bomb"],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, data, message):
    (tmp_path / "c.yaml").write_bytes(data)
    with pytest.raises(CaseFileError, match=message):
        load_cases(tmp_path / "c.yaml")


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    (tmp_path / "c.yml").write_bytes(f"\ufeff---\n{SAMPLE}".replace("\n", newline).encode(encoding))
    assert load_cases(tmp_path / "c.yml", "c") == parse_cases(f"\n{SAMPLE}", "c")


SPLICES = st.sampled_from(
    [*"[]{}:,-#&*!|>'\"\n\t ?%\\", "*first", "<<: ", "null", "expr: ", "steps: ", "1e9"]
)


@settings(derandomize=True, max_examples=500, deadline=None, database=None)
@given(st.lists(st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 12), SPLICES | st.text()), max_size=4))
def test_any_text_gives_cases_or_an_error_with_a_line(edits):
    text = SAMPLE
    for start, length, splice in edits:
        text = text[:start] + splice + text[start + length :]
    try:
        cases = parse_cases(text, "c.yaml")
    except CaseFileError as error:
        assert re.match(r"c\.yaml:[1-9]\d*: \S", str(error))
    else:
        assert all(case.program.steps for case in cases)


def test_all_of_a_files_mistakes_are_told_at_once(cases_from):
    with pytest.raises(CaseFileError) as raised:
        cases_from("""
            tgas: []
            cases:
              - expr: 1
                expcet: {}
                apply: maybe
              - expr: 2
                expr: 2
              - expr: !true
              - name: a
                files: {/etc/a: x}
                expect: {outputs: {a: {type: lisst}}}
              - &wrong {name: b, config: x, expect: {value: 1}}
              - {<<: *wrong, name: a}
        """)
    assert re.findall(r"^c\.yaml:(\d+): ", str(raised.value), re.MULTILINE) == "1 4 5 7 8 10 11 12 13".split()


def test_a_long_list_of_mistakes_is_cut():
    with pytest.raises(CaseFileError, match=r"c\.yaml:53: and 9 more mistakes from here on\.$"):
        parse_cases("cases:\n" + "- exrp: 1\n" * 60, "c.yaml")


def test_a_surrogate_pair_is_one_character_only_between_double_quotes():
    written = json.dumps({"cases": [{"name": "😀", "expr": '"\\ud83d\\ude00 \\😀"'}]})
    [case] = parse_cases(written, "c.yaml")
    assert (case.name, case.program.expr) == ("😀", '"\\ud83d\\ude00 \\😀"')
    [case] = parse_cases("cases:\n- expr: '\"\\ud83d\\ude00\"'", "c.yaml")
    assert case.program.expr == '"\\ud83d\\ude00"'


NOTICED = [
    ('expr: "a-${1+1}"', """write expr: '"a-${1+1}"'"""),
    ("expr: 'hello, world'", "YAML took the quotes"),
    ("config:\n    locals {}\n    locals {}", "YAML joins the lines of this `config`"),
    ("config: >\n    locals {}\n    locals {}", "YAML joins the lines of this `config`"),
    ("files:\n    a.tfvars: a = 1\n      b = 2", "YAML joins the lines of this file"),
    ('config: locals { a = "b #c" }', "YAML cuts this `config`"),
    ("expr: var.a\n  vars: {a: 1}", 'has no `variable "a" {}`'),
    ('config: variable "ab" {}\n  steps: [{vars: {a: 1}}]', 'has no `variable "a" {}`'),
    ("config: x\n  expect: {changes: {a.b: craete}}", "Did you mean `create`?"),
    ("config: x\n  expect: {resources: {a.b: {actions: [destroy]}}}", "Did you mean `delete`?"),
    ('expr: "1 + 1"', None),
    ('expr: "true"', None),
    ("expr: '\"a-${1+1}\"'", None),
    ('expr: "a-${1+1}"\n  expect: {errors: any}', None),
    ("expr: var.a\n  config: variable a {}\n  vars: {a: 1}", None),
    ("config: x\n  expect: {changes: {a.b: (varies)}}", None),
]


@pytest.mark.parametrize(("text", "notice"), NOTICED)
def test_what_is_seldom_meant_loads_with_a_notice(text, notice):
    [case] = parse_cases(f"cases:\n- name: a\n  {text}\n", "c.yaml")
    assert [notice in each for each in case.notices] == ([True] if notice else [])
