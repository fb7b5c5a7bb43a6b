"""Which provisioners are refused. No case can show it, since a refused case has no verdict."""

import pytest

from harness.program import Invocation
from harness.targets.terraform.survey import survey_of
from reference_impl import run

PROVISIONER = 'provisioner "local-exec" {\n when = destroy\n command = "true"\n}\n'
RESOURCE = f'resource "terraform_data" "a" {{\n{PROVISIONER}}}\n'
IN_JSON = '{"resource": {"terraform_data": {"a": {"provisioner": {"local-exec": {"command": "true"}}}}}}'


@pytest.mark.parametrize(
    ("files", "apply", "status"),
    [
        ({"main.tf": RESOURCE}, True, "unsupported"),
        ({"main.tf": RESOURCE}, False, "ok"),
        ({"main.tf.json": IN_JSON}, True, "unsupported"),
        ({"main.tf": f"removed {{\n from = terraform_data.a\n{PROVISIONER}}}\n"}, True, "unsupported"),
        ({"main.tf": 'module "m" { source = "./m" }', "m/main.tf": RESOURCE}, True, "unsupported"),
        ({"main.tf": "locals {}", "uncalled/main.tf": RESOURCE}, True, "ok"),
        ({"main.tf": RESOURCE + RESOURCE}, True, "unsupported"),
        ({"main.tf": RESOURCE, "terraform-provisioner-telegraph": ""}, False, "unsupported"),
        ({"main.tf": 'resource "terraform_data" "a" {\n connection { host = "h" }\n}'}, True, "ok"),
    ],
)
def test_the_reference_refuses_the_provisioners_that_the_sandbox_refuses(files, apply, status):
    assert run(files, apply=apply).status == status
    assert bool(survey_of(files, invocation=Invocation(apply=apply)).refusal) == (status == "unsupported")
