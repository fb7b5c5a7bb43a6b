import re

import pytest

TARGET = ["--target", "reference:opentofu@1.11.5"]
SWITCHED = """
    variable "on" {{ default = {} }}
    ephemeral "demo_token" "t" {{}}
    module "m" {{
      source = "./m"
      lifecycle {{ enabled = var.on }}
    }}
    resource "terraform_data" "spare" {{
      lifecycle {{ enabled = !var.on }}
    }}
"""


def switched(on):
    return {"main.tofu": SWITCHED.format(on), "m/main.tofu": 'resource "terraform_data" "a" {}'}


@pytest.mark.parametrize("given", [("--var", "kind=small"), ("--var-file", "small.tfvars")])
def test_plan_reads_tofu_files_and_follows_a_computed_source(write, run, given):
    files = {
        "main.tf": "not valid",
        "small.tfvars": 'kind = "small"',
        "main.tofu": """
            terraform {
              encryption {
                key_provider "external" "k" { command = ["false"] }
              }
            }
            variable "kind" {}
            module "m" { source = "./kinds/${var.kind}" }
        """,
        "kinds/small/main.tofu": 'resource "terraform_data" "a" {}',
    }
    result = run("plan", write("here", files), *given, *TARGET)
    assert result.exit_code == 0, result.output
    assert "module.m.terraform_data.a will be created" in result.stdout
    assert "Not enforced or run: state encryption." in result.stderr


def test_diff_blames_enabled(write, run):
    old, new = write("old", switched("true")), write("new", switched("false"))
    result = run("diff", old, new, "--providers", "demo.yaml", *TARGET)
    assert "main.tofu:5: `enabled` of module.m is now false" in result.stdout
    assert "main.tofu:8: `enabled` of terraform_data.spare is no longer false" in result.stdout


def test_opening_an_ephemeral_resource_is_no_change(write, run):
    old, new = write("old", switched("true")), write("new", switched("true"))
    assert run("diff", old, new, "--providers", "demo.yaml", *TARGET).exit_code == 0


@pytest.mark.parametrize(
    ("target", "host"), [("reference", "registry.terraform.io"), (TARGET[1], "registry.opentofu.org")]
)
def test_the_json_plan_names_the_registry_of_its_release(write, run, target, host):
    root = write("here", {"main.tf": 'resource "null_resource" "a" {}'})
    result = run("plan", root, "--json", "--target", target)
    assert set(re.findall(r'"([^"]*)/hashicorp/null"', result.stdout)) == {host}
