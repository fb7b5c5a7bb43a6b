import json
import os

import pytest


def test_a_plan_needs_no_docker_and_no_download_and_writes_nothing(write, tfconform, tmp_path):
    write("infra", 'resource "aws_s3_bucket" "a" { bucket = var.name }\nvariable "name" {}')
    nothing = {"TFCONFORM_CACHE": str(tmp_path / "cache"), "TFCONFORM_CHANNEL": (tmp_path / "none").as_uri()}
    nothing["DOCKER_HOST"] = f"unix://{tmp_path}/none.sock"
    result = tfconform("plan", "infra", env={**os.environ, **nothing, "TF_VAR_name": "logs"})
    assert result.returncode == 0
    assert '= "logs"' in result.stdout
    assert result.stdout.endswith("Plan: 1 to add, 0 to change, 0 to destroy.\n")
    assert os.listdir(tmp_path / "infra") == ["main.tf"]


def test_blocks_documents_and_secrets_are_laid_out(write, run):
    main = """
        resource "demo_database" "a" { name = "first\\nsecond\\n" }
        resource "demo_cluster" "b" {
          network { cidr = jsonencode({ a = [1] }) }
          pool "web" { nodes = sensitive(2) }
        }
        output "title" { value = "\\u001b[2J" }
    """
    result = run("plan", write("infra", main), "--providers", "demo.yaml")
    assert result.stdout == (
        "# demo_cluster.b will be created\n"
        '+ resource "demo_cluster" "b" {\n'
        "    id       = (known after apply)\n"
        "    identity = (known after apply)\n"
        "    logging {}\n"
        "    network {\n"
        "      cidr = jsonencode({ a = [1] })\n"
        "    }\n"
        '    pool "web" {\n'
        "      nodes   = (sensitive value)\n"
        "      version = (known after apply)\n"
        "    }\n"
        "  }\n"
        "\n"
        "# demo_database.a will be created\n"
        '+ resource "demo_database" "a" {\n'
        "    id   = (known after apply)\n"
        "    name = <<-EOT\n"
        "      first\n"
        "      second\n"
        "    EOT\n"
        "  }\n"
        "\n"
        "Outputs:\n"
        '  title = "\\u001b[2J"\n'
        "\n"
        "Plan: 2 to add, 0 to change, 0 to destroy.\n"
    )


@pytest.mark.parametrize(
    ("main", "status", "said"),
    [
        ('output "a" { value = var.b }', 1, "main.tf:1: error: Reference to undeclared input variable"),
        ('variable "size" {}', 1, "--var size=VALUE"),
        (
            'data "aws_key_pair" "a" {}\noutput "a" { value = tonumber(data.aws_key_pair.a.fingerprint) }',
            3,
            "invented",
        ),
    ],
)
def test_a_failure_prints_no_plan(write, run, main, status, said):
    result = run("plan", write("infra", main), "--json")
    assert (result.exit_code, result.stdout) == (status, "")
    assert said in result.stderr


@pytest.mark.parametrize("target", ["reference", "terraform@1.15.5"])
def test_an_error_does_not_quote_what_is_made_of_a_secret(write, run, target):
    main = """
        variable "key" { sensitive = true }
        locals { loud = upper(var.key) }
        locals { a = cidrhost(local.loud, 1) }
        locals { b = cidrhost(var.open, 1) }
        variable "open" { default = "no-network" }
    """
    result = run(
        "plan", write("infra", main), "--var", "key=hunter2", "--target", target, "--sandbox", "local"
    )
    assert result.exit_code == 1
    assert "hunter2" not in result.output.lower()
    assert "no-network" in result.stderr


def test_remote_state_and_private_providers_keep_their_addresses(write, run):
    main = """
        terraform {
          required_providers {
            acme = { source = "example.com/corp/acme", version = "~> 2" }
          }
        }
        data "terraform_remote_state" "net" { backend = "s3" }
        resource "acme_thing" "a" { name = data.terraform_remote_state.net.outputs.name }
    """
    result = run("plan", write("infra", main), "--json")
    plan = json.loads(result.stdout)
    assert plan["configuration"]["provider_config"] == {
        "acme": {"name": "acme", "full_name": "example.com/corp/acme", "version_constraint": "~> 2.0"},
        "terraform": {"name": "terraform", "full_name": "terraform.io/builtin/terraform"},
    }
    assert plan["resource_changes"][0]["provider_name"] == "example.com/corp/acme"
    assert "remote-state" not in result.stdout
