"""A damaged binary, provider or temporary folder gives no observation."""

import tempfile

import pytest

from harness.observation import Fault
from harness.program import Program
from harness.sandbox import images, local
from harness.sandbox.base import SandboxError
from harness.targets.terraform import installation

SUM = Program.of_expression("sum", "1 + 1")
RESOURCE = Program("resource", ({"main.tf": 'resource "null_resource" "a" {}'},))


def fault_of(target, program):
    [outcome] = target.observe([program])
    assert (type(outcome), outcome.blame) == (Fault, "environment")
    return outcome.message


@pytest.mark.parametrize("failure", ["kill -BUS $$", "exit 2", "exit 1"])
def test_a_binary_that_only_knows_its_version_has_no_behaviour(real_target, wrapped_terraform, failure):
    target = real_target(wrapped_terraform(f'[ "$1" = version ] || {failure}'), sandbox="local")
    assert "is damaged" in fault_of(target, SUM)


def test_the_crash_of_a_sound_binary_stands(real_target, wrapped_terraform):
    target = real_target(wrapped_terraform("[ -e boom ] && exit 11"), sandbox="local")
    [seen] = target.observe([Program("boom", ({"main.tf": "", "boom": ""},))])
    assert seen.steps[0].status == "crash"


def test_a_damaged_provider_is_not_an_error_in_the_case(real_target, monkeypatch, tmp_path):
    whole = installation.plugins_of
    cut = tmp_path / "provider"
    cut.write_bytes(b"\x7fELF")
    cut.chmod(0o755)
    monkeypatch.setattr(installation, "plugins_of", lambda *wanted: dict.fromkeys(whole(*wanted), cut))
    assert "is damaged" in fault_of(real_target(sandbox="local"), RESOURCE)


@pytest.mark.parametrize(
    ("said", "limit"), [("no space left on device", "MOST_OUTPUT_BYTES"), ("it failed", "_LEAST_FREE_BYTES")]
)
def test_a_disk_that_fills_under_the_binary_is_not_the_doing_of_the_case(
    real_target, wrapped_terraform, monkeypatch, said, limit
):
    complaint = f"echo 'Error: write terraform.tfstate: {said}' >&2; exit 1"
    target = real_target(wrapped_terraform(f'[ "$1" = version ] || {{ {complaint}; }}'), sandbox="local")
    monkeypatch.setattr(local, limit, 2**62)
    assert fault_of(target, SUM).endswith("is full")


def test_a_temporary_folder_that_cannot_be_written_is_named(real_target, monkeypatch, tmp_path):
    target = real_target(sandbox="local")
    target.prepare()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "absent"))
    assert str(tmp_path / "absent") in fault_of(target, SUM)
    with pytest.raises(SandboxError, match="in the temporary folder"), images.archive({}, "image"):
        pass
