"""`release=` of `evaluate` and `run`."""

import pytest

from reference_impl import evaluate, run

SECRET_CONDITION = {
    "main.tf": """
variable "password" {
  default   = "secret"
  sensitive = true
}
resource "terraform_data" "a" {}
output "set" { value = var.password != "" ? "yes" : "no" }
"""
}


@pytest.mark.parametrize(
    ("release", "summaries"),
    [
        ("terraform@1.5.7", ["Missing newline after argument"]),
        ("terraform@1.15", ["Unknown provider function"]),
        ("opentofu@1.11.5", ["Unknown function namespace"]),
    ],
)
def test_a_file_is_parsed_and_evaluated_as_the_release(release, summaries):
    result = run({"main.tf": 'output "a" {\n  value = other::upper("a")\n}\n'}, release=release)
    assert [each.summary for each in result.diagnostics] == summaries


def test_a_template_is_evaluated_as_the_release_that_renders_it():
    source, files = 'templatefile("t", {})', {"t": '${element(["a", "b"], -1)}'}
    assert evaluate(source, files=files).value == "b"
    assert evaluate(source, files=files, release="terraform@1.5").status == "error"


def test_a_state_goes_from_one_release_to_another():
    old = run(SECRET_CONDITION, release="terraform@1.5.7")
    assert old.outputs["set"].value == "yes"
    assert run(SECRET_CONDITION, old.state, release="opentofu@1.9.1").changes == {}
    upgraded = run(SECRET_CONDITION, old.state)
    assert [each.summary for each in upgraded.diagnostics] == ["Output refers to sensitive values"]


@pytest.mark.parametrize(
    "call", [lambda name: evaluate("1", release=name), lambda name: run({}, release=name)]
)
def test_a_release_that_is_not_played_is_refused(call):
    with pytest.raises(ValueError, match=r"terraform@1\.4\.0.*It knows terraform@1\.5\.7"):
        call("terraform@1.4.0")
    with pytest.raises(TypeError):
        call(1.5)
