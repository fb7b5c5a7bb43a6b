import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.casefile.loader import load_cases
from harness.cli import main
from harness.explain.report import explanation
from harness.program import Program

ROOT = Path(__file__).parents[3]
FOUNDING = ROOT / "cases/reports/map-of-any-deletes-resources.yaml"
DELETING = "map-of-any-stringifies-a-bool-and-deletes-resources"
SECRET = 'variable "s" {\n  default = %s\n  sensitive = true\n}\n'


def explained(config, **files):
    tree = {"main.tf": config, **{path.replace("__", "/") + ".tf": text for path, text in files.items()}}
    return "\n".join(explanation(Program("case", (tree,)))[0])


def of_expression(expr, files=None):
    return "\n".join(explanation(Program.of_expression("case", expr, files))[0])


def passing(value, declared):
    return explained(
        f'module "m" {{\n source = "./m"\n v = {value}\n}}', m__main=f'variable "v" {{ type = {declared} }}'
    )


def explain(*arguments):
    return CliRunner().invoke(main, ["explain", *map(str, arguments)])


def test_the_founding_case_reads_as_in_the_manual():
    result = explain(f"{FOUNDING}::{DELETING}")
    first, second = result.stdout.split("Step 2\n")
    assert result.exit_code == 0
    assert "Nothing surprising." in first
    assert "`jobs` of module.jobs became map(map(string)) because of `retries`" in second
    assert "jobs/main.tf:5:53: `job.on == true` compares a string with a bool" in second
    assert second.split("Deleted as a result:")[1].split() == [
        'module.jobs.null_resource.compared["lint"]',
        'module.jobs.null_resource.compared["scan"]',
    ]
    assert second.rstrip() in (ROOT / "docs/explain.md").read_text()


def test_a_folder_has_no_state_so_its_instances_are_missing(tmp_path):
    for path, text in load_cases(FOUNDING)[0].program.steps[1].items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text("\ufeff" + text, newline="\r\n")
    output = explain(tmp_path).stdout
    assert 'deleted if they exist already:\n  module.jobs.null_resource.compared["lint"]' in output
    assert "jobs/main.tf:5:53" in output
    assert "tested" not in output


def test_a_deletion_with_another_cause_is_not_blamed_on_the_comparison():
    kept = 'resource "terraform_data" "a" { count = %s == true && %s == 1 ? 1 : 0 }\n'
    steps = (kept % ("true", 1) + 'resource "terraform_data" "b" {}', kept % ('"true"', '"1"'))
    lines, _ = explanation(Program("case", tuple({"main.tf": each} for each in steps)))
    assert [line.strip() for line in lines[-2:]] == ["Deleted as a result:", "terraform_data.a[0]"]


@pytest.mark.parametrize("test", ['${\\"1\\" == 1 ? 1 : 0}', '${contains([\\"1\\"], 1) ? 1 : 0}'])
def test_consequences_in_json(test):
    files = {"main.tf.json": '{"resource": {"terraform_data": {"a": {"count": "' + test + '"}}}}'}
    assert explanation(Program("case", (files,)))[0][-1] == "  terraform_data.a[0]"


@pytest.mark.parametrize(
    ("value", "declared", "cause", "remedy"),
    [
        ('{a = 1, b = "x"}', "map(any)", "`v.b`", "object({a = number, b = string})"),
        (
            '[{n = 1}, {n = "x"}]',
            "list(any)",
            "`v[1].n`",
            "tuple([object({n = number}), object({n = string})])",
        ),
        ('[{n = 1, s = "x"}, {n = 2}]', "set(any)", "`s`", "set(object({n = number, s = optional(string)}))"),
        (
            '{a = [1], b = [2, "x"]}',
            "map(any)",
            "differing lengths",
            "object({a = list(number), b = tuple([number, string])})",
        ),
        (
            '{o = {a = true, b = "x"}}',
            "object({o = map(any)})",
            "`v.o.b`",
            "object({o = object({a = bool, b = string})})",
        ),
        ('{"a b" = 1, c = "x"}', "map(any)", "`v.c`", "any"),
    ],
)
def test_the_cause_is_named_and_the_suggested_type_prevents_it(value, declared, cause, remedy):
    output = passing(value, declared)
    assert f"because of {cause}\n" in output
    assert output.endswith(f"type = {remedy}")
    assert "Nothing surprising." in passing(value, remedy)


@pytest.mark.parametrize(
    ("value", "declared", "line"),
    [
        ("{a = 1, typo = 2}", "object({a = number})", "v.typo: dropped"),
        ('"007"', "number", 'v: "007" became 7'),
        ('["a", "a"]', "set(string)", 'v: ["a", "a"] became ["a"]'),
    ],
)
def test_a_declared_type_that_loses_something(value, declared, line):
    assert line in passing(value, declared)


@pytest.mark.parametrize(
    ("value", "declared"),
    [
        ("80", "string"),
        ('"80"', "number"),
        ('{a = true, b = "x"}', "map(string)"),
        ('["b", "a"]', "set(any)"),
    ],
)
def test_ordinary_conversions_into_a_variable_are_quiet(value, declared):
    assert "Nothing surprising." in passing(value, declared)


@pytest.mark.parametrize(
    ("expr", "said"),
    [
        ('true ? 1 : "a"', "<expr>:1:1: this conditional turns an arm into strings"),
        ('false ? {on = true, s = "x"} : {}', '(true arm).on: true became "true"'),
        ('tolist([1, "a"])', "tolist() turns members"),
        ('coalesce(1, "a")', "coalesce() turns an argument"),
        ('tolist(["a"]) == ["a"]', "compares a list of string with a tuple, so it can never be true"),
        ('true && "1" != 1 && true', "compares a string with a number, so it is always true"),
        ('{a = 1} == {a = "1"}', "compares a number with a string"),
        ('contains(["1"], 1)', "compares a string with a number"),
        ('"{% if x %}"', "<expr>:1:2: `{%` is plain text"),
        ('templatefile("t", {})', "t:2:1: `{%` is plain text"),
    ],
)
def test_surprises_in_expressions(expr, said):
    assert said in of_expression(expr, {"t": "a\n{% for x in xs }${x}{% endfor }"})


@pytest.mark.parametrize(
    "expr",
    [
        '"n${true ? 1 : "a"}"',
        "true ? [1] : []",
        'true ? null : "a"',
        '"a" == null',
        "[1] == []",
        '[for x in [1, "a"] : x == "a"]',
        '[for x in ["true"] : x == true || x == "true"]',
        'upper(1) == "1"',
        'merge({a = 1}, {b = "x"})',
        'file("t") # {% if x %}',
    ],
)
def test_ordinary_expressions_are_quiet(expr):
    assert of_expression(expr, {"t": "{% if x %}"}).strip() == "Nothing surprising."


CHILD = 'variable "v" { type = map(any) }\nvariable "p" {\n default = null\n %s = true\n}'
CALL = 'module "m" {\n source = "./m"\n %s\n}\n'


@pytest.mark.parametrize("mark", ["sensitive", "ephemeral"])
@pytest.mark.parametrize(
    "config",
    [
        SECRET % '"hunter2"' + CALL % "v = {a = 1, b = var.s}",
        SECRET % '"hunter2"' + CALL % "v = {a = 1, b = nonsensitive(upper(var.s))}",
        SECRET % '"hunter2"' + CALL % 'v = {a = {(var.s) = 1, n = "x"}, b = {}}',
        SECRET % '{hunter2 = "hunter2"}' + "locals { a = [for k, v in var.s : k == true || v == 1] }",
        SECRET % '"hunter2"' + "locals { a = {b = 1}[var.s] }\nlocals { b = tonumber(nonsensitive(var.s)) }",
        SECRET % "1" + 'locals { a = var.s == "hunter2" }',
        SECRET % '"hunter2"'
        + 'resource "terraform_data" "a" {\n for_each = toset("1" == 1 ? [nonsensitive(var.s)] : [])\n}',
        CALL % 'v = {}\n p = true ? 1 : "hunter2"',
        'variable "r" { default = "hunter2" }\n' + CALL % "v = {a = upper(var.r)}\n p = base64encode(var.r)",
        'variable "r" { default = "hunter2" }\nresource "terraform_data" "a" { input = upper(var.r) == 1 }\n'
        + CALL % "v = {}\n p = var.r",
        "locals { r = {hunter2 = true} }\n" + CALL % "for_each = local.r\n v = {}\n p = local.r",
        'locals { a = sensitive(true ? 1 : "hunter2") }',
        'output "o" {\n value = true ? 1 : "hunter2"\n sensitive = true\n}',
    ],
)
def test_nothing_of_a_secret_is_shown(config, mark):
    output = explained(config, m__main=CHILD % mark)
    assert "hunter2" not in output.lower()
    assert "sensitive" in output


def test_control_characters_are_escaped(tmp_path):
    config = 'variable "v" { default = {"\\u001b[2J" = "\\u009b\\u202e"} }\nlocals { a = "\x1b[2J" == 1 }'
    (tmp_path / "c.yaml").write_text(json.dumps({"cases": [{"name": "n", "config": config}]}))
    output = CliRunner().invoke(main, ["explain", str(tmp_path / "c.yaml")], color=True).stdout
    assert "\\u001b[2J" in output
    assert output.replace("\n", "").isprintable()


def test_variables_come_from_the_file_and_a_failure_is_said(tmp_path):
    (tmp_path / "main.tf").write_text('variable "v" {}')
    (tmp_path / "prod.tfvars").write_text("v = 3")
    assert "var.v: number = 3" in explain(tmp_path, "--var-file", tmp_path / "prod.tfvars").stdout
    failed = explain(tmp_path).stdout
    assert "The configuration fails in plan" in failed
    assert "main.tf:1:1: No value for required variable" in failed


def test_what_is_unsupported_has_no_verdict(tmp_path):
    (tmp_path / "main.tf").write_text('resource "aws_vpc" "a" {}')
    result = explain(tmp_path)
    assert result.exit_code == 3
    assert "cannot run this (unsupported)" in result.stdout
    assert "'aws'" in result.stderr
