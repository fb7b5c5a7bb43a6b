"""What cases cannot show, because the sandbox refuses them or Terraform answers differently each time."""

import json

import pytest

from reference_impl.config.inputs import final_value
from reference_impl.config.loader import load
from reference_impl.limits import STEPS, Exhausted, Limits, Unsupported, within


def loaded(files, steps=STEPS):
    return within(Limits(steps), lambda: load(files))


def requiring(entries):
    return {"main.tf": f"terraform {{\n  required_providers {{\n{entries}\n  }}\n}}\n"}


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ('resource "aws_instance" "a" {}', "hashicorp/aws"),
        ('provider "random" {}', "hashicorp/random"),
        ('resource "terraform_data" "a" {\n provisioner "local-exec" {}\n}', "provisioners"),
        ('removed {\n from = terraform_data.a\n provisioner "local-exec" {}\n}', "provisioners"),
        ('terraform {\n backend "local" {}\n}', "backends"),
        ("terraform {\n cloud {}\n}", "backends"),
        ('action "local_command" "a" {}', "action"),
        ('resource "terraform_data" "a" {\n lifecycle {\n action_trigger {}\n}\n}', "actions"),
        ('module "m" { source = "example/network/aws" }', "example/network/aws"),
        ('module "m" { source = "git::https://example.com/m.git" }', "example.com"),
        ('module "m" { source = "git@example.com:m.git" }', "example.com"),
        ('module "m" { source = "/modules/m" }', "/modules/m"),
    ],
)
def test_what_is_not_modelled_is_refused_by_name(config, named):
    with pytest.raises(Unsupported, match=named):
        loaded({"main.tf": config})


def test_another_provider_is_refused_even_if_only_required():
    with pytest.raises(Unsupported, match="example/null"):
        loaded(requiring('null = { source = "example/null" }'))


def manifest(**fields):
    record = {"Key": "m", "Source": "registry.terraform.io/acme/net/aws", "Version": "1.2.0", "Dir": "m"}
    return json.dumps({"Modules": [record | fields]})


def calling(text):
    call = 'module "m" {\n source = "acme/net/aws"\n version = "~> 1.1"\n}'
    return {"main.tf": call, "m/main.tf": "", ".terraform/modules/modules.json": text}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (manifest(Key="other"), 'does not list "m"'),
        (manifest(Source="acme/Net/aws"), "another source"),
        (manifest(Source="mirror.example/acme/net/aws"), "another source"),
        (manifest(Version="2.0.0"), "no version that meets"),
        (manifest(Version="1.3.0-rc1"), "no version that meets"),
        (manifest(Version=""), "no version that meets"),
        (manifest(Dir="gone"), '"gone", is not among the files'),
        (manifest(Version="newest"), '"newest" is not a version'),
        (manifest(Dir=1), "Dir is not a string"),
        ('{"Modules": 1}', "not a list"),
        ("[]", "an object is missing"),
        ("{", "not as `terraform init` writes it"),
    ],
)
def test_a_manifest_that_does_not_fit_is_refused_with_the_reason(text, reason):
    assert loaded(calling(manifest()))[0].children["m"].version == "1.2.0"
    with pytest.raises(Unsupported, match=reason):
        loaded(calling(text))


def test_a_module_under_test_that_would_be_downloaded_is_refused():
    test = 'run "r" {\n module { source = "acme/net/aws" }\n}'
    with pytest.raises(Unsupported, match=r'does not list "test\.tests\.a\.r"'):
        loaded({"main.tf": "", "tests/a.tftest.hcl": test})


@pytest.mark.parametrize("source", ["hashicorp/my_null", "hashicorp/terraform-provider-null"])
def test_a_malformed_provider_type_is_an_error_and_not_another_provider(source):
    _, diagnostics = loaded(requiring(f'null = {{ source = "{source}" }}'))
    assert [each.summary for each in diagnostics] == ["Invalid provider type"]


def test_a_provider_required_under_two_names_gets_a_warning():
    root, diagnostics = loaded(requiring('null = {}\nnothing = { source = "hashicorp/null" }'))
    assert root is not None
    assert [(each.severity, each.summary) for each in diagnostics] == [
        ("warning", "Duplicate required provider")
    ]


def test_a_folder_is_read_once_however_often_it_is_called():
    calls = "".join(f'module "m{index}" {{ source = "./m" }}\n' for index in range(3))
    root, _ = loaded({"main.tf": calls, "m/main.tf": ""})
    first, *others = root.children.values()
    assert [other.module is first.module for other in others] == [True, True]


def test_long_names_limit_only_a_module_that_calls_itself():
    depth = 200
    files = {f"m{level}/main.tf": f'module "m" {{ source = "../m{level + 1}" }}' for level in range(1, depth)}
    root, _ = loaded({**files, "main.tf": 'module "m" { source = "./m1" }', f"m{depth}/main.tf": ""})
    assert len(list(root.walk())) == depth + 1


def test_calls_that_double_at_each_level_exhaust_the_budget():
    twice = 'module "a" {{ source = "{0}" }}\nmodule "b" {{ source = "{0}" }}'
    files = {f"m{level}/main.tf": twice.format(f"../m{level + 1}") for level in range(40)}
    with pytest.raises(Exhausted):
        loaded({**files, "main.tf": twice.format("./m0"), "m40/main.tf": ""}, steps=10_000)


def test_an_error_about_a_sensitive_value_shows_neither_keys_nor_members():
    root, _ = loaded(
        {
            "main.tf": 'variable "v" {\n type = map(number)\n sensitive = true\n}',
            "terraform.tfvars": 'v = { alice = "hunter2" }',
        }
    )
    _, [diagnostic] = final_value(root.module.variables["v"], root.given["v"], "var.v")
    assert "var.v" in diagnostic.detail
    assert "alice" not in diagnostic.detail
    assert "hunter2" not in diagnostic.detail
