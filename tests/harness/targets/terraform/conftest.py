import pytest

from harness.sandbox.cache import Package, Platform, fetch
from harness.targets.terraform.releases import DEFAULT_ORACLE


@pytest.fixture(scope="session")
def terraform_binary():
    [folder] = fetch([Package(*DEFAULT_ORACLE.split("@"))], Platform.of_host())
    return folder / "bin/terraform"


@pytest.fixture
def wrapped_terraform(tmp_path, terraform_binary):
    """The spelling of a target that runs a line of shell before each command."""

    def wrap(line):
        script = tmp_path / "terraform"
        script.write_text(f"#!/bin/sh\n{line}\nexec '{terraform_binary}' \"$@\"\n")
        script.chmod(0o755)
        return f"binary:{script}"

    return wrap


@pytest.fixture
def logged_terraform(tmp_path, wrapped_terraform, real_target):
    """A local target, and a function that gives the commands it has run."""
    log = tmp_path / "commands"
    target = real_target(wrapped_terraform(f"echo \"$1\" >>'{log}'"), sandbox="local", workers=2)
    target.prepare()
    log.write_text("")
    return target, lambda: log.read_text().split()
