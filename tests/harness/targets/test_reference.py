import pytest

from harness.observation import Fault, Output
from harness.program import Program
from harness.targets import reference
from harness.targets.reference import ReferenceTarget


def observe(*expressions):
    return list(ReferenceTarget().observe(Program.of_expression(each, each) for each in expressions))


def test_a_sensitive_expression_is_run_again_with_a_sensitive_output():
    (observation,) = observe('sensitive("a")')

    assert observation.steps[0].outputs == {"result": Output("a", "string", sensitive=True)}


def test_an_exhausted_step_claims_nothing_else():
    (observation,) = observe("setproduct(range(1000), range(1000), range(1000))")

    (step,) = observation.steps
    assert (step.status, step.outputs, step.diagnostics) == ("exhausted", None, None)
    assert step.detail


def test_an_exception_is_a_fault_of_that_case_alone(monkeypatch):
    real = reference.perform

    def run(files, *rest):
        if "boom" in files["expr.tf"]:
            raise KeyError("a bug")
        return real(files, *rest)

    monkeypatch.setattr(reference, "perform", run)
    fault, observation = observe("boom", "1")

    assert isinstance(fault, Fault)
    assert fault.blame == "target"
    assert "a bug" in fault.message
    assert observation.steps[0].status == "ok"


@pytest.mark.parametrize(
    ("value", "instances"),
    [
        ('"x${count.index}" + 1', None),
        ('["1", "x"][count.index] + 1', ("[1]",)),
        ('abs("x${count.index}")', ("[0]", "[1]")),
    ],
)
def test_instances_are_named_unless_terraform_would_keep_any_one_of_them(value, instances):
    config = f'resource "terraform_data" "a" {{\n  count = 2\n  input = {value}\n}}\n'
    (observation,) = ReferenceTarget().observe([Program("a", ({"main.tf": config},))])

    assert [each.instances for each in observation.steps[0].diagnostics] == [instances]
