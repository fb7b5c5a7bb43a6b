import json
import random

import pytest

from harness.targets.terraform.survey import survey_of

PROVISIONED = 'resource "null_resource" "a" {\n  provisioner "local-exec" { command = "true" }\n}\n'
REMOTE_SOURCES = [
    "acme/network/aws",
    "registry.example/acme/network/aws//sub",
    "git::https://example.invalid/x.git",
    "https://example.invalid/x.zip",
    "git@example.invalid:x.git",
    "github.com/acme/x",
    "/somewhere/else",
]


def refusal(text, path="main.tf", **others):
    return survey_of({path: text, **others}).refusal


def requiring(entry):
    return f"terraform {{\n  required_providers {{\n    {entry}\n  }}\n}}\n"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (PROVISIONED, "provisioner"),
        ("\ufeff" + PROVISIONED.replace("\n", "\r\n"), "provisioner"),
        ("resource null_resource a {\n  provisioner /* */ local-exec {}\n}", "provisioner"),
        ('removed {\n  from = null_resource.a\n  provisioner "local-exec" {}\n}', "provisioner"),
        (
            'locals {\n  a = "${{ b = "}" }.b} $${ \\" %{ if true }{%{ endif }"\n}\n' + PROVISIONED,
            "provisioner",
        ),
        ('locals {\n  a = <<-T\n  "${<<U\nT\nU\n} {\n  T\n}\n' + PROVISIONED, "provisioner"),
        ('resource "aws_instance" "a" {}', "'aws'"),
        ('resource "\\u0061ws_instance" "a" {}', "'aws'"),
        ('ephemeral "random_password" "a" {}', "'random'"),
        ('check "c" {\n  data "http" "a" {}\n}', "'http'"),
        ('resource "null_resource" "a" { provider = other.alias }', "'other'"),
        ('provider "google" {}', "'google'"),
        (requiring('null = { source = "acme/null" }'), "'acme/null'"),
        (requiring('random = "~> 3.0"'), "'random'"),
        ('terraform {\n  backend "s3" {}\n}', "backend"),
        ("terraform {\n  cloud {}\n}", "cloud"),
        ('terraform {\n  encryption {\n    method "external" "a" {}\n  }\n}', "encryption"),
        ('data "terraform_remote_state" "a" {}', "remote state"),
        ('locals { at = "acme/network/aws" }\nmodule "m" { source = local.at }', "remote module"),
        *((f'module "m" {{ source = "{each}" }}', f"remote module {each!r}") for each in REMOTE_SOURCES),
    ],
)
@pytest.mark.parametrize("path", ["main.tf", "main.tofu"])
def test_what_would_reach_out_is_refused(text, reason, path):
    assert reason in refusal(text, path)


@pytest.mark.parametrize(
    ("document", "reason"),
    [
        ({"resource": {"aws_instance": {"a": {}}}}, "'aws'"),
        ({"resource": [{"null_resource": [{"a": [{"provisioner": [{"local-exec": {}}]}]}]}]}, "provisioner"),
        ({"module": {"m": {"source": "acme/network/aws"}}}, "remote module"),
        ({"terraform": {"required_providers": {"null": {"source": "acme/null"}}}}, "'acme/null'"),
        ({"terraform": [{"backend": {"s3": {}}}]}, "backend"),
        ({"terraform": {"encryption": {"key_provider": {"external": {"a": {}}}}}}, "encryption"),
    ],
)
def test_json_syntax_is_screened_too(document, reason):
    assert reason in refusal(json.dumps(document), "main.tf.json")


def test_a_repeated_json_key_hides_nothing():
    assert "'aws'" in refusal('{"resource": {"aws_instance": {"a": {}}}, "resource": {}}', "main.tf.json")


def test_only_the_modules_that_are_called_count():
    others = {"a/main.tf": 'module "b" { source = "../b/" }', "b/main.tf": PROVISIONED}
    assert refusal("", **others) is None
    assert "provisioner" in refusal('module "a" { source = "./a" }', **others)


@pytest.mark.parametrize(
    "text",
    [
        "".join(f"# {line}\n" for line in PROVISIONED.splitlines()),
        f"/*\n{PROVISIONED}*/",
        f"locals {{\n  a = <<T\n{PROVISIONED}T\n}}",
        f"locals {{ a = {json.dumps(PROVISIONED)} }}",
        'resource "terraform_data" "a" {\n  input = { provisioner = { source = "acme/network/aws" } }\n}',
        'variable "backend" { default = "https://example.invalid" }',
        'module "m" { source = "./acme/network/aws" }',
        'module "m" { source = "forgot-the-dot" }',
        'module "m" { source = "./${var.name}" }\nlocals { a = "acme/network/aws" }',
        requiring('other = { source = "hashicorp/null" }') + 'resource "other_thing" "a" {}',
        requiring('terraform = { source = "terraform.io/builtin/terraform" }'),
        'resource "aws_instance" {}',
        'resource "1st" "a" {}',
    ],
)
def test_there_are_no_false_alarms(text):
    assert refusal(text) is None


def test_no_text_makes_the_survey_fail():
    chance = random.Random(0)
    pieces = [
        *'{}[]()"\n=\\#',
        "${",
        "%{",
        "<<T\n",
        "\nT\n",
        "/*",
        "module ",
        "provider ",
        "source ",
        '"a" ',
        "\\u00",
    ]
    for _ in range(2000):
        text = "".join(chance.choices(pieces, k=12))
        assert survey_of({"main.tf": text, "main.tf.json": text}).providers == set()
    assert refusal("locals { a = " + '"${' * 50_000) is None
    assert refusal("[" * 50_000, "main.tf.json") is None


@pytest.mark.parametrize("call", ['format("%v", null)', 'formatlist("%v", null)'])
def test_format_needs_a_plan_of_its_own_since_some_releases_leave_it_unknown(call):
    assert survey_of({"main.tf": f'output "a" {{ value = {call} }}'}).unknown_functions
