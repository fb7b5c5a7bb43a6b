import re

import pytest

from harness.observation import Fault
from harness.program import Program
from harness.protocol import observation_line

CHILD = {"m/main.tf": 'output "x" { value = 1 }'}


def configuration(*texts, files=None):
    return Program("case", tuple({"main.tf": text, **(files or {})} for text in texts))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('output "a" { value = 1 }', "apply"),
        ('output "a" { value = var.missing }', "apply validate"),
        ('module "m" { source = "./m" }', "init apply"),
        ('resource "null_resource" "a" {}', "plan show apply"),
        ('resource "terraform_data" "a" {}\noutput "a" { value = terraform_data.a.id }', "plan show apply"),
    ],
)
def test_a_configuration_takes_the_fewest_commands(logged_terraform, text, expected):
    target, commands = logged_terraform
    list(target.observe([configuration(text, files=CHILD)]))
    assert commands() == expected.split()


def without_ids(observation):
    return re.sub(r'"id": "[^"]*"', "", observation_line(observation))


def test_short_cuts_change_nothing(real_target):
    programs = [
        configuration('variable "v" {}\noutput "a" { value = var.missing }'),
        configuration('variable "v" {}\noutput "a" { value = var.v }'),
        configuration(
            'check "c" {\n  assert {\n    condition = path.module == ""\n    error_message = "No."\n  }\n}'
        ),
        configuration('output "a" { value = 1 }', files={"terraform.tfvars": "undeclared = 1"}),
        configuration('output "a" { value = length(templatefile("t", {})) }', files={"t": "${uuid()}"}),
        configuration('resource "null_resource" "a" {}', "", 'output "a" { value = 1 + }'),
        Program("no configuration", ({"readme.txt": ""},)),
    ]
    quick, plain = (real_target(short_cuts=each).observe(programs) for each in (True, False))
    assert list(map(without_ids, quick)) == list(map(without_ids, plain))


def test_a_step_deletes_the_files_that_it_lacks_and_leaves_the_unchanged(real_target, sandbox):
    rewrite = 'resource "local_file" "f" {\n  filename = "note"\n  content = "rewritten"\n}\n'
    first = {"main.tf": rewrite, "note": "given", "old.tf": 'output "old" { value = 1 }'}
    second = {"main.tf": rewrite + 'output "note" { value = file("note") }', "note": "given"}
    [seen] = real_target(sandbox=sandbox).observe([Program("case", (first, second))])
    assert {name: each.value for name, each in seen.steps[1].outputs.items()} == {"note": "rewritten"}


def test_a_refused_case_starts_no_command(logged_terraform):
    target, commands = logged_terraform
    [seen] = target.observe([configuration("", 'resource "acme_thing" "a" {}')])
    assert [step.status for step in seen.steps] == ["unsupported", "unsupported"]
    assert "'acme'" in seen.steps[0].detail
    assert commands() == []


def test_output_that_cannot_be_read_is_a_fault_and_no_observation(real_target, wrapped_terraform):
    spelling = wrapped_terraform('[ "$1" = version ] || { echo \'{"@cut\'; exit 0; }')
    outcomes = real_target(spelling, sandbox="local").observe(
        Program.of_expression(each, each) for each in "12"
    )
    assert [(type(each), each.blame) for each in outcomes] == [(Fault, "target")] * 2
