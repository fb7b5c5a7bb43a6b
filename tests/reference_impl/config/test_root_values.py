"""What a case cannot hold: the library's own variables, and an argument that a case file refuses."""

from reference_impl.config.loader import load
from reference_impl.config.root_values import apply_values, plan_values
from reference_impl.options import Options, PlanArguments


def planned(files, **options):
    root, diagnostics = load(files, Options(**options))
    assert diagnostics == []
    return root, plan_values(files, Options(**options), root)


def test_plain_data_beats_every_other_source_and_is_never_parsed():
    files = {"main.tf": 'variable "v" { type = any }', "terraform.tfvars": "v = 1"}
    arguments = PlanArguments.parse(["-var=v=2"])
    _, values = planned(files, variables={"v": "[3"}, env={"TF_VAR_v": "4"}, arguments=arguments)
    assert (values.given["v"].value.text, values.diagnostics) == ("[3", [])


def test_plain_data_reaches_a_module_source():
    files = {"main.tf": 'variable "v" { const = true }\nmodule "m" { source = var.v }', "m/main.tf": ""}
    root, _ = planned(files, variables={"v": "./m"})
    assert root.children["m"].module.directory == "m"


def test_plain_data_for_no_variable_is_an_error():
    root, diagnostics = load({"main.tf": ""}, Options(variables={"v": 1}))
    assert (root, [each.summary for each in diagnostics]) == (None, ["Value for undeclared variable"])


def test_plain_data_for_an_ephemeral_variable_may_be_null():
    files, variables = {"main.tf": 'variable "v" { ephemeral = true }'}, {"v": None}
    root, values = planned(files, variables=variables)
    assert apply_values(files, Options(variables=variables), root, values.given).diagnostics == []


def test_an_argument_with_no_equals_sign_is_an_error_that_stops_nothing():
    _, values = planned({"main.tf": ""}, arguments=PlanArguments.parse(["-var=v"]))
    assert ([each.summary for each in values.diagnostics], values.stops) == (["Invalid -var option"], False)
