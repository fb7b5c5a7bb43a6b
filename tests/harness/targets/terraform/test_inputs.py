"""A root folder, installed modules, provisioners, and files that one step writes for the next."""

import json

import pytest

from harness.program import Invocation, Program, expression_files
from harness.targets.terraform.computed_sources import call_that_may_download
from harness.targets.terraform.module_tree import MANIFEST
from harness.targets.terraform.survey import survey_of

PROVISIONED = 'resource "terraform_data" "a" {\n  provisioner "local-exec" { command = "echo >%s" }\n}\n'
PLAN_ONLY = Invocation(apply=False)


def calling(arguments, listed="registry.terraform.io/acme/net/aws", version="1.2.0"):
    """A root in live/, whose local module calls a remote one. The manifest lists only the latter."""
    entry = {"Key": "near.far", "Source": listed, "Version": version, "Dir": ".terraform/modules/near.far"}
    return {
        "live/main.tf": 'module "near" { source = "../near" }\noutput "at" { value = module.near.at }',
        "near/main.tf": f'module "far" {{\n{arguments}\n}}\noutput "at" {{ value = module.far.at }}',
        "live/.terraform/modules/near.far/main.tf": 'output "at" { value = path.module }',
        f"live/{MANIFEST}": json.dumps({"Modules": [entry]}),
    }


def registry_call(constraint):
    return f'source = "acme/net/aws"\nversion = "{constraint}"'


def writing(path, text):
    return f'resource "local_file" "f" {{\n  filename = "{path}"\n  content = {json.dumps(text)}\n}}\n'


@pytest.mark.parametrize("release", ["terraform@1.5.7", "terraform@1.15.5", "opentofu@1.11.5"])
def test_a_listed_remote_module_runs_on_each_product(real_target, sandbox, release):
    trees = (
        calling(registry_call("~> 1.1")),
        calling(registry_call("1.2.0"), listed="registry.opentofu.org/acme/net/aws"),
        calling('source = "github.com/acme/net?ref=v1"', "git::https://github.com/acme/net.git?ref=v1", ""),
    )
    [seen] = real_target(release, sandbox=sandbox).observe([Program("case", trees, root="live")])
    assert [step.outputs["at"].value for step in seen.steps] == [".terraform/modules/near.far"] * 3


@pytest.mark.parametrize(
    ("files", "reason"),
    [
        (calling('source = "acme/other/aws"'), "with the source"),
        (calling('source = "acme/net/aws//sub"'), "with the source"),
        (calling(registry_call("~> 1.1.0")), "with the version '1.2.0'"),
        (calling(registry_call(">= 1, != 1.2")), "with the version"),
        (calling(registry_call(">= 1"), version="2.0.0-beta"), "with the version"),
        (calling(registry_call(">= 1"), version=""), "with the version"),
        (calling('source = "acme/net/aws"') | {f"live/{MANIFEST}": "{"}, "does not list it"),
        (calling("") | {"near/override.tf": 'module "far" { source = "acme/other/aws" }'}, "with the source"),
        (calling('source = "${var.owner}/other/aws"', listed="./x"), "remote module"),
        (
            {"live/main.tf": "", "live/tests/a.tftest.hcl": 'run "r" {\nmodule { source = "a/b/c" }\n}'},
            "'a/b/c'",
        ),
        (
            {"live/main.tf": "", "live/a.tftest.json": '{"run": {"r": {"module": {"source": "../near"}}}}'}
            | {"near/main.tf": 'module "far" { source = "a/b/c" }'},
            "'a/b/c'",
        ),
    ],
)
def test_what_init_would_download_is_refused(files, reason):
    assert reason in survey_of(files, "live").refusal


def test_a_computed_version_is_left_to_an_init_that_installs_nothing(real_target):
    call = 'source = "acme/net/aws"\nversion = local.wanted\n}\nlocals {\nwanted = "%s"'
    programs = [Program(each, (calling(call % each),), root="live") for each in ("1.2.0", "2.0.0")]
    assert not survey_of(programs[1].steps[0], "live").may_install
    assert [each.steps[0].status for each in real_target().observe(programs)] == ["ok", "unsupported"]


def computing(source):
    config = f"""
    variable "parts" {{ default = ["s3:", ":bucket.invalid", "/net"] }}
    variable "kind" {{ default = "m" }}
    locals {{
      joined = join("", var.parts)
      chosen = local.joined
      near   = "${{path.module}}/${{lower(var.kind)}}"
    }}
    module "m" {{ source = {source} }}
    """
    return {"main.tf": config, "m/main.tf": ""}


@pytest.mark.parametrize(
    "files",
    [
        computing('join("", var.parts)'),
        computing("local.chosen"),
        computing('"${var.kind}${var.kind}"'),
        computing('trimprefix("./localhost/net", "./")'),
        computing('var.kind == "m" ? "./m" : var.kind')
        | {"terraform.tfvars": 'kind = "s3::bucket.invalid/net"'},
        computing('"./m"\nfrom = local.joined\n') | {"m/main.tf": 'module "far" { source = var.from }'},
        {"main.tf.json": json.dumps({"module": {"m": {"source": "${file(var.s3)}"}}})},
    ],
)
def test_a_source_that_may_be_remote_is_refused_only_where_init_would_have_a_network(files):
    assert survey_of(files).refusal is None
    assert "may be remote" in survey_of(files, has_network=True).refusal


@pytest.mark.parametrize(
    "source", ['"./${lower(var.kind)}"', "local.near", 'var.kind == "m" ? "./m" : local.near', "var.kind"]
)
def test_a_computed_source_that_cannot_be_remote_is_not_refused(source):
    assert survey_of(computing(source), has_network=True).refusal is None


def test_a_computed_source_is_left_to_the_proxy_where_nothing_names_a_way_past_it():
    files = {"main.tf": 'module "m" { source = join(".", ["modules", "invalid/acme/net/aws"]) }'}
    assert call_that_may_download(files, {}) is None
    assert call_that_may_download(files, {"TF_VAR_host": "localhost"}) == "module.m"


def test_a_host_with_no_network_namespaces_refuses_before_init(real_target, monkeypatch):
    # Only the survey is told so, and the source is local, so nothing is fetched even if this fails.
    monkeypatch.setattr("harness.targets.terraform.installation.without_network", tuple)
    program = Program("joined", (computing('join("", ["./", "m"])'),))
    [seen] = real_target(sandbox="local").observe([program])
    assert seen.steps[0].status == "unsupported"
    assert "may be remote" in seen.steps[0].detail


def test_a_provisioner_is_checked_and_never_run(real_target, tmp_path):
    trace = tmp_path / "ran"
    files = {"main.tf": PROVISIONED % trace}
    hidden = {"main.tf": writing("${abspath(path.module)}/more.tf", PROVISIONED % trace)}
    programs = [
        Program("planned", (files,), invocations={0: PLAN_ONLY}),
        Program("applied later", (files, files), invocations={0: PLAN_ONLY}),
        Program("written", (hidden, hidden)),
        Program("written and planned", (hidden, hidden), invocations={1: PLAN_ONLY}),
    ]
    seen = real_target(sandbox="local").observe(programs)
    assert [[step.status for step in each.steps] for each in seen] == [
        ["ok"],
        ["unsupported", "unsupported"],
        ["ok", "unsupported"],
        ["ok", "ok"],
    ]
    assert not trace.exists()


def test_a_provisioner_in_an_installed_module_is_found():
    files = calling('source = "acme/net/aws"') | {"live/.terraform/modules/near.far/p.tf": PROVISIONED}
    assert "provisioner" in survey_of(files, "live").refusal
    assert survey_of(files, "live", invocation=PLAN_ONLY).refusal is None


def test_deep_json_hides_no_provisioner():
    resource = '{"terraform_data": {"a": {"provisioner": {"local-exec": {"command": "true"}}}}}'
    text = f'{{"locals": {{"a": {"[" * 50_000}{"]" * 50_000}}}, "resource": {resource}}}'
    assert "provisioner" in survey_of({"main.tf.json": text}).refusal


def test_a_written_module_call_is_installed_for_the_next_step(real_target, sandbox):
    written = 'module "m" { source = "./m" }\noutput "x" { value = module.m.x }'
    files = {"main.tf": writing("more.tf", written), "m/main.tf": 'output "x" { value = 1 }'}
    [seen] = real_target(sandbox=sandbox).observe([Program("case", (files, files))])
    assert seen.steps[1].outputs["x"].value == 1


def test_a_sensitive_expression_runs_under_its_root(real_target):
    expr = 'sensitive(file("../note"))'
    files = {"note": "n"} | {f"live/{path}": text for path, text in expression_files(expr).items()}
    [seen] = real_target().observe([Program("case", (files,), expr, root="live")])
    assert (seen.steps[0].outputs["result"].value, seen.steps[0].outputs["result"].sensitive) == ("n", True)


def test_an_unlisted_provider_and_an_action_are_refused():
    text = 'resource "aws_vpc" "a" {}'
    assert "providers: {hashicorp/aws: {schema:" in survey_of({"main.tf": text}).refusal
    assert survey_of({"main.tf": text}, listed=["hashicorp/aws"]).refusal is None
    assert "action" in survey_of({"main.tf": 'action "local_command" "a" {}'}).refusal


def test_one_product_goes_on_from_what_another_left(real_target):
    program = Program("case", ({"main.tf": writing("out/note", "n")},))
    first = real_target("opentofu@1.11.5").transcribe(program)
    second = real_target().transcribe(program, first.carried)
    assert first.plans[0]["resource_changes"][0]["change"]["actions"] == ["create"]
    assert (second.steps[0].status, second.steps[0].changes) == ("ok", {})
    assert second.steps[0].state == first.steps[0].state
