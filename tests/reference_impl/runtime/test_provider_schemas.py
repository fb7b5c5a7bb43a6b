"""The modelled providers declare what the real ones do."""

import json
from contextlib import closing

import pytest

from harness.targets.base import Settings
from harness.targets.terraform.installation import install_release
from harness.targets.terraform.releases import DEFAULT_ORACLE
from reference_impl.providers.registry import MODELLED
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
    installation = install_release(*DEFAULT_ORACLE.split("@"), Settings()).with_providers(["null", "local"])
    with closing(installation.open_workspace()) as workspace:
        workspace.clear()
        workspace.write({"main.tf": CONFIG})
        init = workspace.run(["init", "-backend=false", f"-plugin-dir={workspace.plugins}"], 60)
        assert init.code == 0, init.stderr
        return json.loads(workspace.run(["providers", "schema", "-json"], 60).stdout)["provider_schemas"]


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


@pytest.mark.parametrize("source", MODELLED)
def test_schemas_equal_the_real_ones(real_providers, source):
    real = {
        (mode, name): real_block(schema["block"])
        for mode, kind in [("managed", "resource_schemas"), ("data", "data_source_schemas")]
        for name, schema in real_providers[source][kind].items()
    }

    assert {key: modelled_block(each.schema) for key, each in MODELLED[source].types.items()} == real
    assert MODELLED[source].functions.keys() == real_providers[source].get("functions", {}).keys()
