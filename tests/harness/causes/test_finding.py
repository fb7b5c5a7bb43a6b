import pytest

from harness.causes.finding import causes_between
from harness.program import Program

OLD, NEW = "terraform@1.5.7", "terraform@1.15.5"
CHANCE = """
resource "terraform_data" "a" {}
resource "null_resource" "b" {}
output "drawn" {
  value = [md5(terraform_data.a.id), md5(null_resource.b.id), uuid(), bcrypt("a", 4), timestamp()]
}
"""


def config(text):
    return Program("case", ({"main.tf": text},))


@pytest.mark.parametrize(
    ("program", "causes"),
    [
        (Program.of_expression("case", "1 + 1"), ()),
        (Program.of_expression("case", "try(issensitive(1), false)"), ()),
        (
            Program.of_expression("case", '[issensitive(1), templatestring("", {})]'),
            ("issensitive-function", "templatestring-function"),
        ),
        (
            config('removed { from = null_resource.a }\noutput "a" { value = issensitive(1) }'),
            ("removed-blocks",),
        ),
        (config(CHANCE + 'output "a" { value = try(issensitive(1), false) }'), ()),
        (config(CHANCE + 'output "a" { value = try(issensitive(1), true) }'), ("issensitive-function",)),
    ],
)
def test_the_causes_are_those_that_the_older_observation_needs(program, causes):
    assert causes_between(program, NEW, OLD) == causes


def test_a_release_that_is_not_played_has_no_causes():
    assert causes_between(Program.of_expression("case", "1"), NEW, "terraform@1.3.9") is None
