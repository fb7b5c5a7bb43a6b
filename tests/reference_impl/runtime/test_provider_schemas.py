"""The modelled providers declare what the real ones do."""

import json
from contextlib import closing

import pytest

from harness.targets.base import Settings
from harness.targets.terraform.installation import install_release
from harness.targets.terraform.releases import DEFAULT_ORACLE
from reference_impl.runtime.providers import DATA_SOURCES, PLUGIN_FUNCTIONS, RESOURCE_TYPES
from reference_impl.values.plain import type_to_plain

CONFIG = """
terraform {
  required_providers {
    terraform = { source = "terraform.io/builtin/terraform" }
    null      = { source = "hashicorp/null" }
    local     = { source = "hashicorp/local" }
  }
}
"""
FLAGS = ("required", "optional", "computed", "sensitive", "deprecated")


@pytest.fixture(scope="module")
def real_providers():
    installation = install_release(*DEFAULT_ORACLE.split("@"), Settings())
    with closing(installation.open_workspace()) as workspace:
        workspace.clear()
        workspace.write({"main.tf": CONFIG})
        init = workspace.run(["init", "-backend=false", f"-plugin-dir={workspace.plugins}"], 60)
        assert init.code == 0, init.stderr
        schemas = json.loads(workspace.run(["providers", "schema", "-json"], 60).stdout)["provider_schemas"]
    return {source.rpartition("/")[2]: schema for source, schema in schemas.items()}


def real_block(block):
    assert "block_types" not in block
    attributes = {
        name: (each["type"], {flag for flag in FLAGS if each.get(flag)})
        for name, each in block["attributes"].items()
    }
    return attributes, block.get("deprecated", False)


def modelled_block(schema):
    attributes = {
        name: (type_to_plain(each.type), {flag for flag in FLAGS if getattr(each, flag)})
        for name, each in schema.attributes.items()
    }
    return attributes, schema.deprecated


@pytest.mark.parametrize(
    ("kind", "modelled"),
    [("resource_schemas", RESOURCE_TYPES), ("data_source_schemas", DATA_SOURCES)],
    ids=["resources", "data sources"],
)
def test_schemas_equal_the_real_ones(real_providers, kind, modelled):
    real = {
        (provider, name): real_block(schema["block"])
        for provider, schemas in real_providers.items()
        for name, schema in schemas[kind].items()
    }

    assert {(each.provider, name): modelled_block(each) for name, each in modelled.items()} == real


@pytest.mark.parametrize("provider", PLUGIN_FUNCTIONS)
def test_plugins_have_the_real_functions(real_providers, provider):
    assert PLUGIN_FUNCTIONS[provider].keys() == real_providers[provider].get("functions", {}).keys()
