"""`reference_impl.run` as a library call."""

import dataclasses
from decimal import Decimal

import pytest

from reference_impl import Output, run

COUNTED = """
variable "n" { default = 1 }
resource "terraform_data" "a" {
  count = var.n
  input = count.index
}
output "all" { value = terraform_data.a[*].output }
"""


def counted(n):
    return {"main.tf": COUNTED, "terraform.tfvars": f"n = {n}"}


def test_a_result_is_plain_data():
    result = run(counted(1))

    assert result.status == "ok"
    assert result.outputs == {"all": Output([Decimal(0)], ["tuple", ["number"]], sensitive=False)}
    assert result.changes == {"terraform_data.a[0]": "create"}
    assert result.unknown == ("all",)
    assert result.diagnostics == ()


def test_a_result_is_frozen():
    with pytest.raises(dataclasses.FrozenInstanceError):
        run(counted(1)).status = "error"


def test_one_state_can_be_continued_in_two_ways():
    state = run(counted(2)).state

    assert run(counted(1), state).changes == {"terraform_data.a[1]": "delete"}
    assert run(counted(3), state).changes == {"terraform_data.a[2]": "create"}
    assert run(counted(2), state).changes == {}


def test_an_error_is_a_result_with_a_phase_and_a_position_and_keeps_the_state():
    failed = run(counted(-1), run(counted(1)).state)

    (error,) = failed.diagnostics
    assert (failed.status, failed.outputs) == ("error", {})
    assert (error.phase, error.summary) == ("plan", "Invalid count argument")
    assert (error.file, error.line, error.column) == ("main.tf", 4, 11)
    assert run(counted(1), failed.state).changes == {}


def test_a_warning_that_every_walk_repeats_is_given_once():
    result = run(
        {
            "main.tf": 'module "m" {\n  source = "./m"\n  v = 1\n}',
            "m/main.tf": 'variable "v" { deprecated = "Unused." }',
        }
    )

    assert [(each.phase, each.severity, each.detail) for each in result.diagnostics] == [
        ("validate", "warning", "Unused.")
    ]


def test_a_sensitive_value_never_shows_in_a_diagnostic():
    config = """
    variable "secret" {
      default   = "hunter2"
      sensitive = true
      validation {
        condition     = var.secret == ""
        error_message = "Got ${var.secret}."
      }
    }
    """
    result = run({"main.tf": config})

    assert result.status == "error"
    assert "hunter2" not in repr(result)


def test_written_files_touch_neither_the_host_nor_the_given_mapping(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {"main.tf": 'resource "local_file" "f" {\n  filename = "made.txt"\n  content = "made"\n}'}

    first = run(files)
    second = run({**files, "read.tf": 'output "text" { value = file("made.txt") }'}, first.state)

    assert second.outputs["text"].value == "made"
    assert list(files) == ["main.tf"]
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("config", "named"),
    [
        ('module "m" { source = "acme/network/aws" }', "acme/network/aws"),
        ('data "terraform_remote_state" "s" { backend = "local" }', "terraform_remote_state"),
        ('resource "local_file" "f" {\n  filename = "../f"\n  content = ""\n}', "outside"),
    ],
)
def test_what_is_not_modelled_is_named(config, named):
    result = run({"main.tf": config})

    assert result.status == "unsupported"
    assert named in result.reason


def test_a_foreign_state_is_refused():
    with pytest.raises(TypeError, match="earlier result"):
        run(counted(1), {"version": 4})


def test_an_import_into_a_stored_object_with_no_block_fails_the_plan():
    """Not a case, since Terraform races between these two errors."""
    state = run({"main.tf": 'resource "terraform_data" "x" {}'}).state

    (error,) = run({"main.tf": 'import {\n  to = terraform_data.x\n  id = "a"\n}'}, state).diagnostics

    assert error.phase == "plan"
    assert error.summary in (
        "Resource has no configuration",
        "Configuration for import target does not exist",
    )
