"""The declared functions are those that the real binary lists, with its signatures."""

import json
from contextlib import closing

import pytest

from harness.targets.base import Settings
from harness.targets.terraform.installation import install_release
from harness.targets.terraform.releases import DEFAULT_ORACLE
from reference_impl.functions.registry import built_ins
from reference_impl.values.plain import type_to_plain
from reference_impl.values.types import Type

# Terraform keeps these only to say that they are gone, and does not list them.
RETIRED = {"list", "map", "core::list", "core::map"}


@pytest.fixture(scope="module")
def listed():
    installation = install_release(*DEFAULT_ORACLE.split("@"), Settings(sandbox="local"))
    with closing(installation.open_workspace()) as workspace:
        workspace.clear()
        printed = workspace.run(["metadata", "functions", "-json"], 60).stdout
    return json.loads(printed)["function_signatures"]


def declared_parameter(param):
    return param and (param.name, type_to_plain(param.type), param.null)


def listed_parameter(param):
    return param and (param["name"], param["type"], param.get("is_nullable", False))


def test_the_names_are_the_same(listed):
    assert set(built_ins()) - RETIRED == set(listed)


def test_the_parameters_are_the_same(listed):
    declared = {name: built_ins()[name].signature for name in listed}
    assert {
        name: [declared_parameter(param) for param in (*signature.params, signature.variadic)]
        for name, signature in declared.items()
    } == {
        name: [
            listed_parameter(param) for param in (*each.get("parameters", []), each.get("variadic_parameter"))
        ]
        for name, each in listed.items()
    }


def test_the_fixed_result_types_are_the_same(listed):
    declared = {name: built_ins()[name].returns for name in listed}
    fixed = {name: type_to_plain(returns) for name, returns in declared.items() if isinstance(returns, Type)}
    assert fixed["upper"] == "string"
    # These three are listed as dynamic, yet their results have the declared type even when unknown.
    told = {name: listed[name]["return_type"] for name in fixed}
    differing = {name.removeprefix("core::"): told[name] for name in fixed if fixed[name] != told[name]}
    assert differing == dict.fromkeys(["contains", "index", "sum"], "dynamic")
