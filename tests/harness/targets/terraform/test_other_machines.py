"""Platforms for which the channel lacks packages."""

import json
from dataclasses import replace

import pytest

from harness.observation import Fault
from harness.program import Program
from harness.sandbox import images
from harness.sandbox.cache import Package, Platform, fetch
from harness.targets.base import TargetUnavailable
from harness.targets.terraform import installation, provider_packages
from harness.targets.terraform.dialects import PROVIDERS

SUM = Program.of_expression("sum", "1 + 1")
BUILT_IN = Program("built-in", ({"main.tf": 'terraform {}\nresource "terraform_data" "a" {}'},))
NULL = Program("null", ({"main.tf": 'resource "null_resource" "a" {}'},))
LOCAL = Program("local", ({"main.tf": 'data "local_file" "a" { filename = "main.tf" }'},))
ARM = Platform("linux", "arm64")


@pytest.fixture
def lacking(tmp_path, monkeypatch, terraform_binary):
    """Moves to a cache that holds only Terraform, and a channel that holds nothing."""
    host = Platform.of_host()
    providers = fetch([Package(f"terraform-provider-{name}", each) for name, each in PROVIDERS.items()], host)
    for subdir in ("noarch", host.subdir, ARM.subdir):
        (tmp_path / "channel" / subdir).mkdir(parents=True, exist_ok=True)
        (tmp_path / "channel" / subdir / "repodata.json").write_text(json.dumps({"packages": {}}))

    def move():
        packages = tmp_path / "cache" / host.subdir
        packages.mkdir(parents=True)
        (packages / terraform_binary.parents[1].name).symlink_to(terraform_binary.parents[1])
        monkeypatch.setenv("TFCONFORM_CACHE", str(packages.parent))
        monkeypatch.setenv("TFCONFORM_CHANNEL", (tmp_path / "channel").as_uri())
        return packages, providers

    return move


def test_only_a_case_that_needs_a_missing_provider_has_no_verdict(lacking, real_target):
    packages, _ = lacking()
    target = real_target(sandbox="local")
    assert [each.steps[0].status for each in target.observe([SUM, BUILT_IN])] == ["ok", "ok"]
    assert not list(packages.glob("terraform-provider-*"))
    [fault] = target.observe([NULL])
    assert (type(fault), fault.blame) == (Fault, "environment")
    assert "terraform-provider-null" in fault.message and f"no release for {packages.name}" in fault.message


def test_each_provider_comes_when_it_is_needed_even_by_a_state_alone(lacking, real_target):
    packages, (null, _) = lacking()
    early, late = real_target(sandbox="local"), real_target(sandbox="local")
    early.prepare(), late.prepare()
    (packages / null.name).symlink_to(null)
    carried = early.transcribe(NULL).carried
    emptied = late.transcribe(Program("emptied", ({"main.tf": ""},)), carried)
    assert emptied.steps[0].changes == {"null_resource.a": "delete"}
    assert not list(packages.glob("terraform-provider-local*"))


@pytest.fixture
def arm_daemon(docker_daemon, terraform_binary, lacking, monkeypatch):
    """A daemon that calls itself Arm, and the platform of each image that is asked of it.

    Every image is the usual one, since this daemon runs only its own platform.
    """
    if docker_daemon.platform != Platform.of_host() or docker_daemon.emulating():
        pytest.skip("this test needs linux/amd64")
    plugins = provider_packages.plugins_of(PROVIDERS, docker_daemon.platform)
    image = images.image_of_binary(docker_daemon, terraform_binary, plugins)
    asked = []
    monkeypatch.setattr(installation, "chosen_daemon", lambda _: replace(docker_daemon, platform=ARM))
    monkeypatch.setattr(images, "image_of_binary", lambda daemon, *_: asked.append(daemon.platform) or image)
    packages, providers = lacking()
    for each in providers:
        (packages / each.name).symlink_to(each)
    return packages, asked


def test_docker_emulates_amd64_for_just_the_cases_whose_provider_has_no_build(arm_daemon, real_target):
    packages, asked = arm_daemon
    packages.with_name(ARM.subdir).mkdir()
    (packages.with_name(ARM.subdir) / "terraform-1.15.5").symlink_to(packages / "terraform-1.15.5")
    target = real_target(workers=1)
    assert [each.steps[0].status for each in target.observe([SUM])] == ["ok"]
    assert asked == [ARM]
    assert [each.steps[0].status for each in target.observe([NULL, LOCAL])] == ["ok", "ok"]
    assert asked == [ARM, Platform.of_host()]


def test_a_release_with_no_build_is_emulated_or_said_to_be_missing(arm_daemon, real_target, monkeypatch):
    assert real_target().prepare().sandbox == "docker, emulating linux_amd64"
    monkeypatch.setattr(images, "LOADER", ("/no/such/loader",))
    with pytest.raises(TargetUnavailable, match=r"no release for linux-aarch64.*Rosetta or QEMU"):
        real_target().prepare()


def test_providers_in_the_cache_are_held_from_the_start(lacking):
    packages, (null, _) = lacking()
    (packages / null.name).symlink_to(null)
    assert provider_packages.to_hold(PROVIDERS, (), Platform.of_host()).keys() == {"null"}
