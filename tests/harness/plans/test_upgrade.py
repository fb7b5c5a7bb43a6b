import json

import pytest

from harness.catalogue import CHANGES
from harness.plans import upgrades
from reference_impl.releases import release_named

OLD, NEW, TOFU = "terraform@1.5.7", "terraform@1.15.5", "opentofu@1.11.5"
MODERN = {
    "main.tf": """
        resource "terraform_data" "a" {
          input = [uuid(), timestamp()]
          lifecycle { ignore_changes = all }
        }
        output "tests" {
          value = [
            try(issensitive("gives false on both"), false),
            issensitive(md5(terraform_data.a.id)),
          ]
        }
        removed {
          from = terraform_data.gone
        }
        module "child" { source = "./child" }
    """,
    "child/main.tf": """
        output "text" { value = templatefile("${path.module}/t.tftpl", {}) }
        removed { from = terraform_data.gone }
    """,
    "child/t.tftpl": 'first line\n${issensitive("x")}',
}


@pytest.fixture
def upgrade(write, run):
    def compare(files, earlier, later, *flags, played="reference:"):
        ends = ["--from", played + earlier, "--to", played + later]
        return run("diff", write("infra", files), *ends, "--sandbox", "local", *flags)

    return compare


def named(result, key="causes"):
    return [(each["change"], each["at"]) for each in json.loads(result.stdout)[key] if "change" in each]


@pytest.mark.parametrize("played", ["reference:", ""])
def test_a_downgrade_names_the_changes_that_its_first_error_hides(upgrade, played):
    result = upgrade(MODERN, NEW, OLD, "--json", played=played)
    document = json.loads(result.stdout)
    assert result.exit_code == 1
    assert "Call to unknown function" not in [each["summary"] for each in document["causes"]]
    assert named(result) == [
        ("issensitive-function", "child/t.tftpl:2"),
        ("issensitive-function", "main.tf:8"),
        ("removed-blocks", "child/main.tf:2"),
        ("removed-blocks", "main.tf:11"),
    ]
    last, change = document["causes"][-1], CHANGES["removed-blocks"]
    assert (last["before"], last["after"]) == (change.after, change.before)
    assert document["notes"] == []


@pytest.mark.parametrize("later", [NEW, TOFU])
def test_an_upgrade_names_only_the_conditionals_that_reach_an_output(upgrade, later):
    secretive = """
        variable "password" { sensitive = true }
        locals {
          unused = var.password != "" ? 1 : 0
          shown  = var.password != "" ? "yes" : "no"
        }
        output "has_password" { value = local.shown }
    """
    result = upgrade(secretive, OLD, later, "--var", "password=hunter2hunter2", "--json")
    assert result.exit_code == 1
    assert ("conditional-takes-all-marks", "main.tf:4") in named(result)
    assert {place for _, place in named(result)} == {"main.tf:4"}


def test_a_first_release_that_fails_is_explained_too(upgrade):
    result = upgrade(MODERN, OLD, NEW)
    assert result.exit_code == 3
    assert f"main.tf:8: on {OLD}, error: Call to unknown function" in result.stdout
    assert f"main.tf:11: on {OLD}, error: Unsupported block type" in result.stdout


def test_a_change_that_only_a_new_state_meets_is_no_cause(upgrade):
    counted = """
        resource "terraform_data" "a" {}
        resource "terraform_data" "b" {
          count = "x${terraform_data.a.id}" != null ? 1 : 0
        }
    """
    result = upgrade(counted, NEW, OLD, "--json")
    assert (result.exit_code, named(result)) == (0, [])
    assert named(result, "also_met") == [("refined-unknowns", "main.tf:3")]


def test_a_folder_that_meets_no_change_gets_only_the_word_on_its_version(upgrade):
    pinned = 'terraform { required_version = "~> 1.5.0" }\nresource "null_resource" "a" {}'
    result = upgrade(pinned, OLD, TOFU)
    assert (result.exit_code, result.stdout) == (0, "No changes.\n")
    assert f"main.tf:1: `required_version` does not allow {TOFU}." in result.stderr


def test_it_says_so_when_the_reference_does_not_do_what_the_binary_did(upgrade, monkeypatch):
    monkeypatch.setattr(upgrades, "release_named", lambda _: release_named(NEW))
    result = upgrade('output "a" { value = issensitive(1) }', NEW, OLD, "--json", played="")
    assert (result.exit_code, named(result)) == (1, [])
    assert f"The reference does not do what {OLD} did, as to the errors." in result.stderr


def test_it_says_so_when_the_reference_does_not_play_a_release(upgrade, monkeypatch):
    monkeypatch.setattr(upgrades, "release_named", lambda name: release_named(name.replace("1.5", "0.1")))
    result = upgrade('output "a" { value = 1 }', OLD, NEW, played="")
    assert result.exit_code == 0
    assert f"The reference does not play {OLD}, so no change is named." in result.stderr


def test_plan_eval_and_observe_take_the_reference_as_a_release(write, run):
    target = ["--target", f"reference:{OLD}"]
    folder = write("infra", {"main.tf": 'output "a" { value = issensitive(1) }'})
    write("cases", {"a.yaml": "cases: [{name: a, expr: issensitive(1)}]"})
    for arguments in (["plan", folder], ["eval", "issensitive(1)"], ["observe", "cases"]):
        assert "Call to unknown function" in run(*arguments, *target).output
