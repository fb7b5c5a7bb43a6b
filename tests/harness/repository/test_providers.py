import json
import textwrap

import pytest

from harness.observation import Diagnostic
from harness.providers.catalogue import cache_of_schemas, schema_at_hand, shipped_version, store
from harness.providers.schema import Schema
from harness.providers.settings import checked_values
from harness.repository.plausible import shipped_values
from harness.repository.reading import Inputs, read_repositories
from harness.repository.refusals import Refusal
from harness.sandbox.cache import Package, Platform, fetch
from harness.targets.terraform.survey import survey_of

OUTPUT = 'output "o" { value = %s }\n'
ZONES = 'data "aws_availability_zones" "z" {}\n'
REMOTE_STATE = """\
data "terraform_remote_state" "net" {
  backend = "s3"
  config  = { bucket = "states" }
}
"""


def supplied(advice, value):
    """The lines that some advice prints, with a value filled in."""
    return textwrap.dedent(advice.text.split("--providers:\n")[1]).replace("YOUR VALUE", value)


@pytest.mark.parametrize("source", shipped_values("eu-west-1"))
def test_every_plausible_value_fits_the_shipped_schema(source):
    values = shipped_values("eu-west-1")[source]
    assert checked_values(schema_at_hand(source, shipped_version(source)), values).keys() == values.keys()


def test_zones_lie_in_the_configured_region(read, outputs_of):
    config = 'variable "r" {}\nlocals { r = var.r }\nprovider "aws" { region = local.r }\n'
    repository = read(
        {"main.tf": config + ZONES + OUTPUT % "data.aws_availability_zones.z.names"}, "r=eu-west-1"
    )
    assert outputs_of(repository) == {"o": ["eu-west-1a", "eu-west-1b", "eu-west-1c"]}
    assert "invented" in repository.notices[-1]


def test_an_entry_replaces_all_that_would_be_found(read, outputs_of):
    config = ZONES + 'data "aws_partition" "p" {}\n'
    config += OUTPUT % '[data.aws_availability_zones.z.names, data.aws_partition.p.partition == "aws"]'
    given = "hashicorp/aws:\n  values:\n    data.aws_availability_zones: {names: [x]}\n"
    assert outputs_of(read({"main.tf": config}, providers=given)) == {"o": [["x"], False]}


def test_a_mistake_in_the_file_has_its_line(read):
    given = "hashicorp/aws:\n  values:\n    data.aws_availability_zones: {name: [x]}\n"
    with pytest.raises(Refusal, match=r"providers\.yaml:3: .*`names`"):
        read({"main.tf": ZONES}, providers=given)


def test_a_schema_is_inferred_from_all_the_ways_in_which_it_is_used(read, outputs_of):
    files = {
        "main.tf": """
            terraform {
              required_providers {
                acme = { source = "acme/acme" }
              }
            }
            provider "acme" {
              login { user = "me" }
            }
            data "acme_zone" "z" { name = "a" }
            resource "acme_box" "b" {
              for_each = toset(data.acme_zone.z.racks)
              size     = data.acme_zone.z.limits[0].cores + 1
              label    = provider::acme::slug(each.key)
              disk { gigabytes = 1 }
              dynamic "disk" {
                for_each = [2]
                content { gigabytes = disk.value }
              }
              lifecycle {
                ignore_changes = [notes]
                postcondition {
                  condition     = self.serial != ""
                  error_message = "None."
                }
              }
            }
            module "m" {
              source = "./m"
              boxes  = values(acme_box.b)
            }
            output "o" { value = module.m.o }
        """,
        "m/main.tf": 'variable "boxes" {}\n'
        + OUTPUT
        % "[for box in var.boxes : [box.size, box.disk[*].gigabytes, substr(box.address.ip, 0, 19)]]",
    }
    repository = read(files)
    assert outputs_of(repository) == {"o": [[1, [1, 2], "acme_box.address.ip"]]}
    assert any("acme/acme" in each and "inferred" in each for each in repository.notices)


def test_what_another_version_has_is_not_blamed_but_a_slip_is(read, outputs_of, error_of):
    pin = 'terraform {\n  required_providers {\n    aws = { version = "~> 4.0" }\n  }\n}\n'
    config = 'resource "aws_eip" "a" { %s = true }\n'
    older = read({"main.tf": pin + config % "vpc" + OUTPUT % "aws_eip.a.vpc"})
    assert outputs_of(older) == {"o": True}
    assert any('"~> 4.0"' in each and "aws_eip.vpc" in each for each in older.notices)
    current = read({"main.tf": config % "vpc"})
    assert current.advice(error_of(current)) is None
    slip = read({"main.tf": pin + config % "network_interfac"})
    assert error_of(slip).summary == "Unsupported argument"


def test_the_cache_is_asked_before_a_schema_is_inferred(read, tmp_path, monkeypatch):
    monkeypatch.setenv("TFCONFORM_CACHE", str(tmp_path / "cache"))
    store(Schema.of({"resource_schemas": {"acme_box": {}}}), "hashicorp/acme", "1.2.3", cache_of_schemas())
    assert (
        "Schemas: hashicorp/acme 1.2.3 (cached)." in read({"main.tf": 'resource "acme_box" "a" {}'}).notices
    )


def test_an_installed_provider_comes_before_a_shipped_schema(read, folder):
    host = Platform.of_host()
    _, package = fetch([Package("terraform", "1.15.5"), Package("terraform-provider-null", "3.2.4")], host)
    place = folder({}) / f".terraform/providers/registry.terraform.io/hashicorp/time/0.0.1/{host}"
    place.mkdir(parents=True)
    binary = next(each for each in package.rglob("terraform-provider-null*") if each.is_file())
    (place / "terraform-provider-time").symlink_to(binary)
    repository = read({"main.tf": 'resource "null_resource" "a" { provider = time }'})
    assert "Schemas: hashicorp/time 0.0.1 (installed)." in repository.notices
    assert "null_resource" in repository.program.providers["hashicorp/time"].schema["resource_schemas"]


def test_a_remote_state_has_the_outputs_that_are_read(read, outputs_of):
    config = """
        locals { net = data.terraform_remote_state.net.outputs }
        resource "aws_db_subnet_group" "a" { subnet_ids = local.net.private }
    """
    reading = "[local.net.vpc, length(aws_db_subnet_group.a.subnet_ids), local.net.public[2]]"
    repository = read({"main.tf": REMOTE_STATE + config + OUTPUT % reading})
    assert outputs_of(repository) == {"o": ["invented.vpc", 3, "invented.public-3"]}


def test_a_remote_state_takes_values(read, outputs_of, error_of):
    files = {"main.tf": REMOTE_STATE + OUTPUT % "cidrhost(data.terraform_remote_state.net.outputs.cidr, 1)"}
    repository = read(files)
    lines = supplied(repository.advice(error_of(repository)), "").replace("invented.cidr", "10.1.0.0/16")
    assert lines.startswith("builtin/terraform:")
    assert outputs_of(read(files, providers=lines)) == {"o": "10.1.0.1"}


@pytest.mark.parametrize(
    ("expression", "value", "result"),
    [("cidrhost(var.v, 1)", "10.0.0.0/8", "10.0.0.1"), ('split(":", var.v)[1]', "a:b", "b")],
)
def test_the_lines_that_advice_prints_mend_the_error(read, outputs_of, error_of, expression, value, result):
    files = {
        "main.tf": ZONES
        + 'data "aws_key_pair" "k" {}\n'
        + 'module "m" {\n  source = "./m"\n  v = data.aws_key_pair.k.fingerprint\n}\n'
        + OUTPUT % "[module.m.o, length(data.aws_availability_zones.z.names)]",
        "m/main.tf": 'variable "v" {}\n' + OUTPUT % expression,
    }
    repository = read(files)
    advice = repository.advice(error_of(repository))
    assert advice.is_our_limit
    assert "invented value: data.aws_key_pair.fingerprint." in advice.text
    assert outputs_of(read(files, providers=supplied(advice, value))) == {"o": [result, 3]}


@pytest.mark.parametrize("expression", ["cidrhost(var.v, 1)", "cidrhost(data.aws_vpc.a.cidr_block, 1)"])
def test_the_users_own_error_gets_no_excuse(read, error_of, expression):
    config = 'variable "v" { default = "x" }\ndata "aws_vpc" "a" { cidr_block = var.v }\n'
    repository = read({"main.tf": config + OUTPUT % f"[data.aws_vpc.a.arn, {expression}]"})
    assert repository.advice(error_of(repository)) is None


@pytest.mark.parametrize(
    "more",
    [
        {"z_override.tf": 'data "terraform_remote_state" "net" { provider = terraform }'},
        {"tfconform_remote_state_override.tofu": ""},
        {"other.tf": REMOTE_STATE.replace("net", "other")},
    ],
)
def test_a_real_binary_is_refused_a_remote_state_that_might_reach_its_backend(read, more):
    program = read({"main.tf": REMOTE_STATE}).program
    assert survey_of(program.steps[0], listed=program.providers).refusal is None
    assert "remote state" in survey_of(program.steps[0] | more, listed=program.providers).refusal


@pytest.mark.parametrize(
    ("pin", "locked", "is_doubted"),
    [
        ("~> 6.10.0", "6.10.1", False),
        ("= 6.2", "6.2.0", False),
        (">= 4", "5.9.0", True),
        (">= 6", "6.999.0", True),
    ],
)
def test_a_schema_serves_the_earlier_versions_of_its_major(read, pin, locked, is_doubted):
    files = {
        "main.tf": f'provider "aws" {{ version = "{pin}" }}\nresource "aws_eip" "a" {{ vpc = true }}',
        ".terraform.lock.hcl": f'provider "registry.terraform.io/hashicorp/aws" {{ version = "{locked}" }}',
    }
    assert any("aws_eip.vpc" in each for each in read(files).notices) == is_doubted


def test_a_json_file_may_escape_any_character(folder, tmp_path):
    values = {"data.aws_availability_zones": {"names": ["😀", "\\ud83d\\ude00"]}}
    (tmp_path / "p.json").write_text(json.dumps({"hashicorp/aws": {"values": values}}, indent="\t"))
    (repository,) = read_repositories(
        [folder({"main.tf": ZONES})], Inputs((), tmp_path / "p.json"), apply=True
    )
    assert repository.program.providers["hashicorp/aws"].values == values


def test_advice_repeats_nothing_of_the_users_file(read):
    config = 'data "aws_ssm_parameter" "p" {}\n' + OUTPUT % "cidrhost(data.aws_ssm_parameter.p.arn, 1)"
    given = "hashicorp/aws:\n  values:\n    data.aws_ssm_parameter: {value: hunter2}\n"
    error = Diagnostic("plan", "error", "Error in function call", "", "main.tf", 2, 22)
    text = read({"main.tf": config}, providers=given).advice(error).text
    assert "{arn: YOUR VALUE}" in text
    assert "hunter2" not in text


@pytest.mark.parametrize(
    ("reading", "name"),
    [
        ("aws_instance.a.root_block_device[0].iops", "root_block_device"),
        ('"a${aws_instance.a.hibernation}"', "hibernation"),
    ],
)
def test_what_a_real_provider_may_fill_in_is_not_blamed(read, error_of, reading, name):
    config = 'resource "aws_instance" "a" {}\n'
    repository = read({"main.tf": config + OUTPUT % reading})
    advice = repository.advice(error_of(repository))
    assert advice.is_our_limit
    assert f"does not set `{name}`" in advice.text


def test_an_inferred_data_source_with_blocks_may_be_read_late(read, outputs_of):
    config = """
        resource "terraform_data" "a" { input = "text" }
        data "acme_page" "p" {
          part { content = terraform_data.a.output }
        }
    """
    assert outputs_of(read({"main.tf": config + OUTPUT % "data.acme_page.p.part[0].content"})) == {
        "o": "text"
    }
