import json

import pytest

from harness.casefile.discovery import packaged_corpus
from harness.casefile.loader import load_cases

REAL = ["--sandbox", "local"]


@pytest.fixture
def diff(write, run):
    def compare(old, new, *flags):
        return run("diff", write("old", old), write("new", new), "--providers", "demo.yaml", *flags)

    return compare


@pytest.fixture
def causes(diff):
    """Each as its action, its place, its instances and the values of the first of them."""

    def summed_up(old, new):
        result = diff(old, new, "--json")
        assert result.exit_code == 1, result.output
        return [
            (
                each["action"],
                each["at"] + ("" if each["in"] == "after" else " before"),
                [one["address"] for one in each["instances"]],
                [
                    (value["before"], value["after"])
                    for one in each["instances"][:1]
                    for value in one["values"]
                ],
            )
            for each in json.loads(result.stdout)["causes"]
        ]

    return summed_up


@pytest.mark.parametrize("target", ["reference", "terraform@1.15.5"])
def test_the_founding_report_shows_the_deletions_and_the_conversion(diff, target):
    old, new = load_cases(packaged_corpus() / "reports/map-of-any-deletes-resources.yaml")[0].program.steps
    result = diff(old, new, "--target", target, *REAL)
    assert result.exit_code == 1
    deleted = result.stdout.partition("Outputs")[0]
    assert deleted.startswith(
        "Deleted (2)\n\n  jobs/main.tf:5: `for_each` of module.jobs.null_resource.compared"
    )
    for said in ('compared["lint"]', 'compared["scan"]', '["lint", "scan"] -> []', 'true became "true"'):
        assert said in deleted
    assert "tested" not in result.stdout


def test_random_ids_and_the_clock_are_no_change_unless_terraform_plans_one(diff):
    steady = """
        resource "null_resource" "a" {}
        resource "terraform_data" "b" {
          input = timestamp()
          lifecycle { ignore_changes = [input] }
        }
        data "null_data_source" "c" {}
        output "id" { value = [null_resource.a.id, terraform_data.b.id] }
    """
    result = diff(steady, f"# A comment moves every line.\n{steady}")
    assert (result.exit_code, result.stdout) == (0, "No changes.\n")
    restless = steady.replace("[input]", "[]")
    assert diff(restless, restless).exit_code == 1


def test_json_has_both_observations(diff):
    result = diff('resource "demo_app" "a" {}', 'output "a" { value = 1 }', "--json")
    document = json.loads(result.stdout)
    assert list(document) == ["before", "after", "causes"]
    assert list(document["before"]["state"]) == ["demo_app.a"]
    assert document["after"]["resources"]["demo_app.a"]["actions"] == ["delete"]
    assert document["after"]["state"] == {}


def test_deletions_and_replacements_come_first_each_at_its_argument(causes):
    old = """
        resource "demo_database" "a" { name = "a" }
        resource "demo_server" "b" {
          name = "b"
          size = 1
          disk { size = 1 }
          disk { size = 2 }
        }
        resource "demo_app" "c" { count = 3 }
        resource "demo_app" "d" {}
    """
    new = old.replace('name = "a"', "").replace("size = 2", "size = 5").replace("= 3", "= 1")
    new = new.replace("size = 1\n", "size = 9\n").replace('resource "demo_app" "d" {}', "")
    assert causes(old, new) == [
        ("delete", "main.tf:8", ["demo_app.c[1]", "demo_app.c[2]"], [(3, 1)]),
        ("delete", "main.tf:9 before", ["demo_app.d"], []),
        ("replace", "main.tf:6", ["demo_server.b"], [(2, 5)]),
        ("update", "main.tf:1 before", ["demo_database.a"], [("a", None)]),
    ]


def test_a_lost_instance_is_blamed_on_the_level_that_lost_it(causes):
    def tree(keys, inner):
        call = f'module "m" {{\n  source = "./m"\n  for_each = {keys}\n  n = each.value\n}}'
        return {"main.tf": call, "m/main.tf": f'variable "n" {{}}\nresource "demo_app" "a" {{ {inner} }}'}

    assert causes(tree('{ "a.b" = 1, c = 1 }', "count = var.n"), tree("{ c = 0 }", "count = var.n")) == [
        ("delete", "main.tf:3", ['module.m["a.b"].demo_app.a[0]'], [(["a.b", "c"], ["c"])]),
        ("delete", "m/main.tf:2", ['module.m["c"].demo_app.a[0]'], [(1, 0)]),
    ]


def test_a_block_of_a_set_is_found_whatever_its_order(causes):
    old = """
        locals { value = "z" }
        data "aws_iam_policy_document" "p" {
          statement {
            principals {
              type        = "B"
              identifiers = [local.value]
            }
            principals {
              type        = "A"
              identifiers = ["a"]
            }
          }
        }
    """
    assert causes(old, old.replace('"z"', '"y"')) == [
        ("read", "main.tf:6", ["data.aws_iam_policy_document.p"], [(["z"], ["y"])])
    ]


def test_changes_that_depend_on_one_edit_stand_together(diff):
    main = """
        variable "env" {}
        locals { prefix = "app-${var.env}" }
        resource "demo_server" "a" { name = "${local.prefix}-a" }
        resource "demo_server" "b" { name = "b" }
        resource "demo_server" "c" { name = "${local.prefix}-c" }
        resource "demo_database" "d" { name = demo_server.b.ip }
    """
    old = {"main.tf": main, "terraform.tfvars": 'env = "dev"'}
    result = diff(old, {"main.tf": main.replace('= "b"', '= "x"'), "terraform.tfvars": '\n\nenv = "prod"'})
    together, alone, following = (each for each in result.stdout.split("\n\n") if "demo_" in each)
    assert 'name: "app-dev-a" -> "app-prod-a"' in together and "demo_server.c" in together
    assert "They depend on the new value of var.env, at terraform.tfvars:2" in together
    assert "depend" not in alone
    assert "It depends on the replacement of demo_server.b, at main.tf:4" in following


def test_a_renamed_block_gets_a_hint_and_a_moved_one_is_a_change(diff, causes):
    old, new = 'resource "demo_app" "a" {}', 'resource "demo_app" "b" {}'
    assert "If it is now demo_app.b, a `moved` block" in diff(old, new).stdout
    moved = f"{new}\nmoved {{\n  from = demo_app.a\n  to = demo_app.b\n}}"
    assert causes(old, moved) == [("move", "main.tf:2", ["demo_app.b"], [])]


def test_a_new_error_exits_with_1_and_an_old_one_with_3(diff):
    sound = 'locals { size = 1 }\noutput "a" { value = local.size + 1 }'
    broken = sound.replace("= 1", '= "x"')
    result = diff(sound, broken)
    assert result.exit_code == 1
    assert result.stdout.startswith("New errors (1)\n\n  main.tf:2: error: Invalid operand")
    assert "It depends on the edit to local.size, at main.tf:1" in result.stdout
    result = diff(broken, sound, "--json")
    assert result.exit_code == 3
    assert json.loads(result.stdout)["before"]["status"] == "error"


def test_no_sensitive_value_is_printed_without_json(diff):
    old = """
        variable "key" {
          default   = "old-secret"
          sensitive = true
        }
        resource "terraform_data" "a" { input = { key = var.key } }
        resource "terraform_data" "b" { input = "copy of ${terraform_data.a.output.key}" }
        resource "demo_server" "c" {
          name     = upper(var.key)
          password = var.pin
        }
        variable "pin" { default = "pw1" }
        resource "demo_database" "d" { name = sensitive("was-hidden") }
        output "key" {
          value     = var.key
          sensitive = true
        }
    """
    new = old.replace("old-", "new-").replace("pw1", "pw2").replace('sensitive("was-hidden")', '"now-open"')
    said = diff(old, new).output.lower()
    assert "(sensitive value) -> (sensitive value)" in said
    assert [each for each in ("-secret", "pw1", "pw2", "was-hidden") if each in said] == []
    assert "old-secret" in diff(old, new, "--json").stdout


def test_an_upgrade_carries_the_state_from_one_binary_to_the_other(write, run):
    guarded = """
        variable "proxy" { default = null }
        resource "null_resource" "steady" {}
        resource "demo_server" "a" { name = try(var.proxy != null && var.proxy.on, "old") }
    """
    releases = ["--from", "terraform@1.5.7", "--to", "opentofu@1.11.5"]
    result = run("diff", write("infra", guarded), *releases, "--providers", "demo.yaml", *REAL)
    assert result.exit_code == 1
    assert "main.tf:3: `name` of demo_server.a forces a replacement" in result.stdout
    assert 'name: "old" -> "false"' in result.stdout
    assert "steady" not in result.stdout


def test_an_adapter_is_a_target_too(diff, scripted):
    def step(actions, name, **more):
        planned = {"actions": actions, "after": {"name": name, "password": name}, "sensitive": [["password"]]}
        return {"status": "ok", "outputs": {}, "resources": {"demo_server.a": planned}, **more}

    state = {"demo_server.a": {"name": "a", "password": "a"}}
    adapter = scripted({"new": [step(["create"], "a", state=state), step(["update"], "b")]})
    old = 'resource "demo_server" "a" {\n  name = "a"\n  password = "a"\n}'
    result = diff(old, old.replace('= "a"', '= "b"'), "--target", adapter.spelling)
    assert result.exit_code == 1
    assert 'name: "a" -> "b"' in result.stdout
    assert "password: (sensitive value) -> (sensitive value)" in result.stdout


@pytest.mark.parametrize(
    "arguments",
    [
        ["a"],
        ["a", "--from", "reference"],
        ["a", "a", "--from", "reference", "--to", "reference"],
        ["a", "--from", "reference", "--to", "reference", "--target", "reference"],
        ["a", "--from", "reference", "--to", "terraform@1.15.5"],
        ["a", "missing"],
    ],
)
def test_wrong_usage_exits_with_2(write, run, arguments):
    write("a", "locals {}")
    assert run("diff", *arguments).exit_code == 2
