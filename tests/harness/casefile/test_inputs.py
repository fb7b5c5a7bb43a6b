import pytest

from harness.casefile.loader import CaseFileError
from harness.program import Invocation


def test_config_expr_and_vars_are_written_under_the_root(cases_from):
    [case] = cases_from("""
        cases:
          - root: ./live/prod/
            expr: var.a
            config: variable "a" {}
            vars: {a: 1}
            files: {main.tf: "", modules/m/main.tf: ""}
    """)
    assert case.program.root == "live/prod"
    written = ["expr.tf", "result.tf", "main.tf", "terraform.tfvars.json"]
    assert set(case.program.steps[0]) == {
        "main.tf",
        "modules/m/main.tf",
        *(f"live/prod/{x}" for x in written),
    }


def test_a_step_replaces_apply_args_and_env_for_itself_alone(cases_from):
    [case] = cases_from("""
        cases:
          - name: a
            config: ""
            apply: false
            args: [-var=a=1]
            env: {TF_VAR_b: 1.0}
            steps:
              - {apply: true, args: [], env: {}}
              - {args: [-destroy]}
              - {}
    """)
    assert [case.program.invocation(step) for step in range(3)] == [
        Invocation(),
        Invocation(False, ("-destroy",), {"TF_VAR_b": "1.0"}),
        Invocation(False, ("-var=a=1",), {"TF_VAR_b": "1.0"}),
    ]


def test_a_binary_file_keeps_its_bytes(cases_from):
    [case] = cases_from("cases: [{name: a, files: {logo.png: !!binary /wCJ}}]")
    assert case.program.steps[0]["logo.png"].encode(errors="surrogateescape") == b"\xff\x00\x89"


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("args: [-out=plan]", "cannot hold `-out=plan`"),
        ("args: [-var=size]", "cannot hold `-var=size`"),
        ("args: [-destroy=false]", "cannot hold `-destroy=false`"),
        ('args: ["-destroy\\n"]', "cannot hold `-destroy"),
        ("args: [-target=]", "cannot hold `-target=`"),
        ("args: [-var-file=../x.tfvars]", "leaves the case's folder"),
        ("args: [-var-file=/x.tfvars]", "leaves the case's folder"),
        ('args: ["-var=a=\\0"]', "cannot hold a NUL"),
        (f"env: {{TF_VAR_a: {'x' * 100_000}}}", "may have 100,000 bytes"),
        ("env: {TF_LOG: debug}", "not `TF_LOG`"),
        ("env: {TF_VAR_: x}", "not `TF_VAR_`"),
        ("root: ..", "leaves the case's folder"),
        ("root: liv", "no folder `liv`. Did you mean `live`?"),
        ("root: live/main.tf", "no folder `live/main.tf`"),
        ("apply: no", "must be true or false"),
        ("steps: [{root: live}]", "unknown key `root`"),
        ("steps: [{files: {a: !!binary '%'}}]", "must be base64"),
        ("vars: {a: !!binary YQ==}", "as a tag"),
    ],
    ids=lambda text: text[:40],
)
def test_mistakes_are_told_at_their_line(cases_from, written, said):
    with pytest.raises(CaseFileError) as caught:
        cases_from(f"cases:\n  - name: a\n    files: {{live/main.tf: ''}}\n    {written}\n")
    assert str(caught.value).startswith("c.yaml:4: ")
    assert said in str(caught.value)
