import pytest

from harness.observation import Output, Step
from harness.program import Program

PLAN_ERROR = 'variable "v" { default = "a" }\noutput "o" {\n  value = "é\u0301-${var.v + 1}"\n}\n'
RESOURCE = """
resource "null_resource" "r" { triggers = { n = "%d" } }
output "id" { value = "${null_resource.r.id != ""}" }
"""


@pytest.mark.parametrize("release", ["terraform@0.12.31", "terraform@0.13.7"])
def test_releases_without_events_give_what_later_ones_do(real_target, sandbox, release):
    programs = [
        Program("error", ({"main.tf": PLAN_ERROR},)),
        Program("resource", ({"main.tf": RESOURCE % 1}, {"main.tf": RESOURCE % 2})),
        *(Program.of_expression(each, each) for each in ("[1, null]", "tonumber(timestamp())", "1 +")),
    ]
    error, resource, value, late, syntax = real_target(release, sandbox=sandbox).observe(programs)

    [diagnostic] = error.steps[0].diagnostics
    assert (diagnostic.phase, diagnostic.summary) == ("plan", "Invalid operand")
    assert (diagnostic.file, diagnostic.line, diagnostic.column) == ("main.tf", 3, 16)
    assert diagnostic.detail == "Unsuitable value for left operand: a number is required."
    assert [step.changes["null_resource.r"] for step in resource.steps] == ["create", "replace"]
    assert resource.steps[0].unknown == ("id",)
    assert value.steps[0].outputs == {"result": Output([1, None], ["tuple", ["number", "dynamic"]], False)}
    assert [each.steps[0].diagnostics[0].phase for each in (late, syntax)] == ["apply", "validate"]


def test_0_11_gives_only_the_status_the_values_and_its_message(real_target, sandbox):
    programs = [
        Program("resource", ({"main.tf": RESOURCE % 1},)),
        Program("error", ({"main.tf": PLAN_ERROR},)),
        Program.of_expression("expression", "1"),
    ]
    resource, error, expression = real_target("terraform@0.11.14", sandbox=sandbox).observe(programs)
    assert resource.steps == (Step("ok", {"id": Output("true")}),)
    assert (error.steps[0].status, error.steps[0].diagnostics) == ("error", None)
    assert 'parsing "a"' in error.steps[0].detail
    assert expression.steps[0].status == "unsupported"


@pytest.mark.parametrize(
    "release", ["terraform@0.12.31", "terraform@1.5.7", "terraform@1.15.5", "opentofu@1.11.5"]
)
def test_a_provider_version_that_the_sandbox_lacks_is_unsupported(real_target, release):
    files = {"main.tf": 'terraform {\n  required_providers {\n    null = "0.0.1"\n  }\n}\n' + RESOURCE % 1}
    [seen] = real_target(release).observe([Program("case", (files,))])
    assert seen.steps[0].status == "unsupported"
    assert "null 3.2.4" in seen.steps[0].detail
