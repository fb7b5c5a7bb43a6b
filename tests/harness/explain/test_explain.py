import json
from pathlib import Path

import pytest
from click.testing import CliRunner

import reference_impl
from harness.casefile.loader import load_cases
from harness.cli import main
from harness.explain import explanation
from harness.explain.text import step_lines
from harness.program import Program

ROOT = Path(__file__).parents[3]
FOUNDING = ROOT / "cases/reports/map-of-any-deletes-resources.yaml"
DELETING = "map-of-any-stringifies-a-bool-and-deletes-resources"
SECRET = 'variable "s" {\n  default = %s\n  sensitive = true\n}\n'


def lines_of(program, **options):
    return [line for step in explanation.explain(program, **options) for line in step_lines(step)]


def explained(config, *, with_variables=False, **files):
    tree = {"main.tf": config, **{path.replace("__", "/") + ".tf": text for path, text in files.items()}}
    return "\n".join(lines_of(Program("case", (tree,)), with_variables=with_variables))


def of_expression(expr, files=None):
    return "\n".join(lines_of(Program.of_expression("case", expr, files)))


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
    assert second.split("Deleted as a result:")[1].split("\n\n")[0].split() == [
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
    lines = lines_of(Program("case", tuple({"main.tf": each} for each in steps)))
    assert [line.strip() for line in lines[-2:]] == ["Deleted as a result:", "terraform_data.a[0]"]


@pytest.mark.parametrize("test", ['${\\"1\\" == 1 ? 1 : 0}', '${contains([\\"1\\"], 1) ? 1 : 0}'])
def test_consequences_in_json(test):
    files = {"main.tf.json": '{"resource": {"terraform_data": {"a": {"count": "' + test + '"}}}}'}
    assert lines_of(Program("case", (files,)))[-1] == "  terraform_data.a[0]"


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
        SECRET % '["hunter2"]' + 'locals { a = [for k in toset(var.s) : true ? 1 : "x"] }',
        SECRET % '"hunter2"' + 'locals { a = lookup(tomap({a = ["x"]}), "b", [1, var.s]) }',
        'locals { a = sensitive(true ? 1 : "hunter2") }',
        'output "o" {\n value = true ? 1 : "hunter2"\n sensitive = true\n}',
    ],
)
def test_nothing_of_a_secret_is_shown(config, mark):
    output = explained(config, with_variables=True, m__main=CHILD % mark)
    assert "hunter2" not in output.lower()
    assert "sensitive" in output


def test_control_characters_are_escaped(tmp_path):
    config = 'variable "v" { default = {"\\u001b[2J" = "\\u009b\\u202e"} }\nlocals { a = "\x1b[2J" == 1 }'
    (tmp_path / "c.yaml").write_text(json.dumps({"cases": [{"name": "n", "config": config}]}))
    output = CliRunner().invoke(main, ["explain", str(tmp_path / "c.yaml"), "--variables"], color=True).stdout
    assert "\\u001b[2J" in output
    assert output.replace("\n", "").isprintable()


def test_variables_come_from_the_file_and_a_failure_is_said(tmp_path):
    (tmp_path / "main.tf").write_text('variable "v" {}')
    (tmp_path / "prod.tfvars").write_text("v = 3")
    assert (
        "var.v: number = 3" in explain(tmp_path, "--variables", "--var-file", tmp_path / "prod.tfvars").stdout
    )
    failed = explain(tmp_path).stdout
    assert "The configuration fails in plan" in failed
    assert "main.tf:1:1: No value for required variable" in failed


def written(folder, config, **files):
    for name, text in {"main.tf": config, **files}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def findings_in(config, files=None):
    (step,) = explanation.explain(Program("case", ({"main.tf": config, **(files or {})},)))
    assert not step.errors and not step.refusal
    return step.findings


HOPELESS = 'locals { a = "1" == 1 }\n'
COSTLY = "locals { b = setproduct(range(1024), range(1024), range(1024)) }\n"


@pytest.mark.parametrize(
    ("config", "flags", "status"),
    [
        (HOPELESS, [], 0),
        (HOPELESS, ["--check"], 1),
        (HOPELESS, ["--check", "--json"], 1),
        (HOPELESS, ["--check", "--sarif"], 1),
        ("# tfconform:ignore\n" + HOPELESS, ["--check"], 0),
        ('terraform {\n backend "s3" {}\n}\nresource "made_up" "a" { n = 1 }', ["--check"], 0),
        ("locals { a = 1 + true }", ["--check"], 0),
        (COSTLY, ["--check"], 3),
        (HOPELESS, ["--json", "--sarif"], 2),
    ],
)
def test_exit_statuses(tmp_path, config, flags, status):
    assert explain(written(tmp_path, config), *flags).exit_code == status


def test_with_nothing_to_say_it_says_one_line(tmp_path):
    assert explain(written(tmp_path, 'variable "v" { default = 1 }')).stdout == "Nothing surprising.\n"
    assert json.loads(explain(tmp_path, "--json").stdout) == []


def test_json_ties_the_deleted_instances_to_the_conversion_and_the_comparison():
    found = json.loads(explain(f"{FOUNDING}::{DELETING}", "--json").stdout)
    deleted = {f'module.jobs.null_resource.compared["{job}"]': "delete" for job in ("lint", "scan")}
    assert [(each["kind"], each["file"], each["line"], each["step"], each["effects"]) for each in found] == [
        ("conversion", "main.tf", 3, 2, deleted),
        ("comparison", "jobs/main.tf", 5, 2, deleted),
    ]


def test_each_comparison_has_its_own_effects():
    counted = 'resource "terraform_data" "%s" { count = "1" == 1 ? 1 : 0 }\n'
    assert [list(each.effects) for each in findings_in(counted % "a" + HOPELESS + counted % "b")] == [
        ["terraform_data.a[0]"],
        [],
        ["terraform_data.b[0]"],
    ]


def test_sarif_names_files_from_the_current_folder(tmp_path, monkeypatch):
    written(tmp_path / "my infra", 'module "m" { source = "../m" }', **{"../m/main.tf": "\n" + HOPELESS})
    monkeypatch.chdir(tmp_path)
    (run,) = json.loads(explain("my infra", "--sarif").stdout)["runs"]
    (result,) = run["results"]
    assert run["tool"]["driver"]["rules"][result["ruleIndex"]]["id"] == result["ruleId"] == "comparison"
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "m/main.tf"},
        "region": {"startLine": 2, "startColumn": 14, "endLine": 2, "endColumn": 22},
    }


def test_sarif_says_that_a_run_stopped(tmp_path):
    result = explain(written(tmp_path, "locals { a = 1 + true }"), "--sarif")
    assert json.loads(result.stdout)["runs"][0]["invocations"][0]["executionSuccessful"] is False
    assert "Invalid operand" in result.stderr


@pytest.mark.parametrize(
    ("body", "lines"),
    [
        ('a = "1" == 1 # tfconform:ignore\nb = "1" == 1', [3]),
        ('// tfconform:ignore since it is meant\n# and more\na = "1" == 1\nb = "1" == 1', [5]),
        ('a = /* tfconform:ignore */ "1" == 1', []),
        ('/* tfconform:ignore */ a = "1" == 1\nb = "1" == 1', [3]),
        ('/*\n * tfconform:ignore\n */\na = "1" == 1\nb = "1" == 1', [6]),
        ('a = "1" == 01 # tfconform:ignore leading-zeros', [2]),
        ('a = "1" == 01 # tfconform:ignore leading-zeros, comparison', []),
        ('a = "# tfconform:ignore" == 1', [2]),
        ('# tfconform:ignore\na = <<END\n\n${"1" == 1}\nEND\nb = "1" == 1', [7]),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_comment_silences_only_its_finding(body, lines, newline):
    assert [each.line for each in findings_in(f"locals {{\n{body}\n}}".replace("\n", newline))] == lines


def test_a_comment_in_json_and_in_a_template():
    files = {
        "a.tf.json": '{"locals": {\n"//": "tfconform:ignore",\n"a": "${[1] == 1}",\n"b": "${[1] == 1}"}}',
        "t": "{# tfconform:ignore #}\n{% if x %}",
    }
    found = findings_in('locals { c = templatefile("t", {}) }', files)
    assert [(each.file, each.line) for each in found] == [("a.tf.json", 4)]


def test_a_comment_on_a_module_call_silences_that_call_alone():
    call = '%smodule "%s" { source = "./m" }\n'
    silenced, files = call % ("# tfconform:ignore\n", "a"), {"m/main.tf": HOPELESS + "locals { b = 01 }"}
    assert not findings_in(silenced, files)
    assert len(findings_in(silenced + call % ("", "b"), files)) == 2


@pytest.mark.parametrize(
    ("config", "kind", "said"),
    [
        (
            'output "o" {\n type = map(any)\n value = {a = true, b = "x"}\n}',
            "conversion",
            'o.a: true became "true"',
        ),
        ('output "o" {\n type = object({a = bool})\n value = {a = true, b = 1}\n}', "loss", "o.b: dropped"),
        ('locals { a = lookup(tomap({a = "x"}), "b", false) }', "conversion", 'false became "false"'),
        ("locals { a = 004455667788 }", "leading-zeros", 'write "004455667788"'),
        ('variable "v" {\n type = string\n default = 007\n}', "leading-zeros", 'write "007"'),
        ('resource "terraform_data" "a" {\n count = 0\n input = 0644\n}', "leading-zeros", 'write "0644"'),
    ],
)
def test_further_surprises(config, kind, said):
    (finding,) = findings_in(config)
    assert finding.kind == kind
    assert said in "\n".join(finding.details)


@pytest.mark.parametrize(
    "config",
    [
        'resource "null_resource" "a" { triggers = {n = 1, on = true} }',
        'resource "null_resource" "a" { triggers = {n = true ? 1 : "a"} }',
        'output "o" {\n type = string\n value = 80\n}',
        'locals { a = [lookup(tomap({a = "x"}), "a", 1), lookup({a = "x"}, "b", 1)] }',
        'locals { a = lookup(tomap({a = "x"}), "b", false) ? 1 : 2 }',
        'variable "v" { default = "" }\nlocals { a = [coalesce(var.v, 80), true ? var.v : 80] }',
        'variable "v" {\n type = map(list(any))\n default = {web = [80, "tcp"]}\n}',
        'locals { a = [0, 0.5, 100, 1.05, "007"] } # 007',
    ],
)
def test_what_is_no_surprise(config):
    assert not findings_in(config)


@pytest.mark.parametrize(
    "config",
    [
        'variable "v" { default = "" }\nlocals { a = coalesce(var.v, 80) == 80 }',
        'variable "v" {\n type = map(list(any))\n default = {a = [80, "tcp"]}\n}\n'
        "locals { a = var.v.a[0] == 80 }",
        'locals { a = lookup(tomap({a = "x"}), "b", false) == false }',
    ],
)
def test_a_harmless_conversion_counts_once_it_is_miscompared(config):
    assert [each.kind for each in findings_in(config)] == ["conversion", "comparison"]


def test_a_bool_is_not_blamed_for_the_comparison_of_another():
    config = 'variable "v" {\n type = bool\n default = "true"\n}\nvariable "w" { default = true }\n'
    assert [each.kind for each in findings_in(config + 'locals { a = var.w == "true" }')] == ["comparison"]


def test_a_resource_argument_is_blamed_when_it_is_then_miscompared():
    config = 'resource "null_resource" "a" { triggers = {on = true} }\n'
    first, second = findings_in(config + "locals { a = null_resource.a.triggers.on == true }")
    assert first.message == "`triggers` of null_resource.a became map(string), as declared"
    assert second.kind == "comparison"


def test_a_resource_argument_that_loses_something(tmp_path):
    written(
        tmp_path,
        'resource "aws_lb_listener" "a" {\n load_balancer_arn = "x"\n port = "080"\n'
        ' default_action { type = "x" }\n}',
    )
    assert "main.tf:3:9: `port` of aws_lb_listener.a loses" in explain(tmp_path).stdout


def test_the_loop_keys_and_instances_are_named():
    config = """resource "terraform_data" "a" {
      for_each = {one = {x = [1], y = [1, "s"], z = [true, "s"]}, two = {}}
      input    = {for k, v in each.value : k => tolist(v)}
    }"""
    (finding,) = findings_in(config)
    assert (finding.loop_keys, finding.addresses) == (('["y"]', '["z"]'), ('terraform_data.a["one"]',))
    assert 'It happens at the loop keys ["y"], ["z"].' in explained(config)


@pytest.mark.parametrize(
    ("conditional", "value"),
    [
        ('1 < 2 ? {on = true, s = "x"} : {}', {"on": True, "s": "x"}),
        ('1 < 2 ? {} : {on = true, s = "x"}', {}),
        ('1 > 2 ? "a" : 1', 1),
        ('true ? [\n true,\n "x"\n] : []', [True, "x"]),
    ],
)
def test_the_advice_for_a_conditional_keeps_its_types(conditional, value):
    advised = of_expression(f"({conditional})").split("write this instead.")[1].split("\n", 1)[1]
    assert reference_impl.evaluate(advised).value == value
    assert of_expression(f"({advised})") == "Nothing surprising."


@pytest.mark.parametrize(
    "config",
    [
        SECRET % "004455667788",
        SECRET % "004455667788" + "locals { a = 1 + }",
        "locals { a = sensitive(004455667788) }",
        'resource "aws_db_instance" "a" {\n instance_class = "x"\n password = 004455667788\n}',
        "locals { p = 004455667788 }\n"
        'resource "aws_db_instance" "a" {\n instance_class = "x"\n password = local.p\n}',
    ],
)
@pytest.mark.parametrize("form", ["--variables", "--json", "--sarif"])
def test_a_secret_number_is_not_shown(tmp_path, config, form):
    output = explain(written(tmp_path, config), form).output
    assert "leading zeros" in output
    assert "4455667788" not in output


def test_output_is_bounded(tmp_path):
    wide = ", ".join(f"attribute_{number} = optional(string)" for number in range(400))
    variable = f'variable "v" {{\n type = object({{{wide}, m = map(any)}})\n'
    variable += ' default = {m = {a = 1, b = "x"}}\n}\n'
    comparisons = "".join(f'locals {{ a{number} = "1" == 1 }}\n' for number in range(300))
    lines = explain(written(tmp_path, variable + comparisons)).stdout.splitlines()
    assert len(lines) < 200
    assert max(map(len, lines)) < 200
    assert "    object({a = number, b = string})" in lines
    assert len(json.loads(explain(tmp_path, "--json").stdout)) == 301


def test_deep_values_are_explained():
    assert "turns an arm" in of_expression('true ? {}1{} : {}"a"{}'.format(*["[" * 400, "]" * 400] * 2))


def test_the_key_of_a_dynamic_block_is_named(tmp_path):
    config = """resource "aws_security_group" "a" {
      dynamic "ingress" {
        for_each = {web = "80", odd = "080"}
        content {
          from_port = ingress.value
          to_port   = 80
          protocol  = "tcp"
        }
      }
    }"""
    (finding,) = json.loads(explain(written(tmp_path, config), "--json").stdout)
    assert (finding["kind"], finding["loop_keys"]) == ("loss", ['["odd"]'])


def test_an_error_of_many_instances_is_shown_once():
    config = SECRET % '"hunter2"' + 'resource "terraform_data" "a" {\n count = 3\n input = [][count.index]\n}'
    assert explained(config).count("Invalid index") == 1
