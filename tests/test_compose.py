import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from harness.sandbox import container
from harness.sandbox.base import MOST_TASKS, environment
from harness.targets.base import Settings
from harness.targets.terraform.releases import DEFAULT_ORACLE

COMPOSE_FILE = Path(__file__).parents[1] / "docker-compose.yml"
FAILING_CASES = """
cases:
  - name: wrong
    steps:
      - config: resource "null_resource" "a" {}
        files:
          old.tf: output "old" { value = "first step" }
      - files:
          old.tf: null
          new.tf: output "new" { value = file("old.tf") }
        expect: {outputs: {}}
"""
CASE_WITH_EVERY_INPUT = """
cases:
  - name: wrong
    providers:
      hashicorp/toy:
        schema: {resource_schemas: {toy_thing: {block: {attributes: {id: {type: string, computed: true}}}}}}
    root: live/a b
    env: {TF_VAR_one: "it's $(true)"}
    args: [-var=two=two]
    files:
      live/a b/.terraform/modules/modules.json: |
        {"Modules": [{"Key": "m", "Source": "registry.opentofu.org/acme/m/toy", "Version": "1.0.0",
                      "Dir": ".terraform/modules/m"}]}
      live/a b/.terraform/modules/m/main.tf: |
        resource "toy_thing" "a" {}
        resource "null_resource" "a" {}
        output "id" { value = toy_thing.a.id }
    steps:
      - config: |
          variable "one" {}
          variable "two" { default = "" }
          module "m" { source = "acme/m/toy" }
          output "said" { value = "${var.one} ${var.two} ${module.m.id}" }
        expect: {outputs: {said: {value: wrong}}}
      - {apply: false, args: [-destroy]}
"""


@pytest.fixture
def compose(docker_daemon):
    is_plugin = shutil.which("docker") and not subprocess.run(["docker", "compose", "version"]).returncode
    return ["docker", "compose"] if is_plugin else ["docker-compose"]


def replay_kept(compose, folder, cases):
    """What the one command prints for the only case, which fails."""
    (folder / "failing.yaml").write_text(cases)
    words = ["run", "failing.yaml", "--sandbox", "docker", "--keep", "kept"]
    run = subprocess.run([sys.executable, "-c", "from harness.cli import main; main()", *words], cwd=folder)
    assert run.returncode == 1

    [first_step] = folder.glob("kept/**/step-1")
    return subprocess.run(
        [*compose, "-f", COMPOSE_FILE, "run", "--rm", "-v", f"{first_step.parent}:/case:ro", "terraform"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def test_one_command_replays_a_kept_case(compose, tmp_path):
    replay = replay_kept(compose, tmp_path, FAILING_CASES)
    first, _, second = replay.stdout.partition("=== step-2")
    assert 'old = "first step"' in first
    assert "Invalid function argument" in second
    assert replay.returncode == 1


def test_it_replays_providers_a_root_installed_modules_and_the_settings_of_each_step(compose, tmp_path):
    replay = replay_kept(compose, tmp_path, CASE_WITH_EVERY_INPUT)
    first, _, second = replay.stdout.partition("=== step-2")
    assert "said = \"it's $(true) two toy_thing.id-" in first
    assert "Apply complete" in first
    assert "to destroy" in second
    assert "Apply complete" not in second
    assert replay.returncode == 0


def test_it_describes_the_sandbox_that_the_harness_uses():
    service = yaml.safe_load(COMPOSE_FILE.read_text())["services"]["terraform"]
    assert DEFAULT_ORACLE.replace("@", ":") in service["image"]
    assert service["environment"] == environment(container.SCRATCH, Settings().memory_bytes)
    assert service["tmpfs"] == [":".join(each) for each in container.TMPFS.items()]
    assert (service["user"], service["pids_limit"]) == (container.USER, MOST_TASKS)
    assert (service["network_mode"], service["cap_drop"], service["read_only"]) == ("none", ["ALL"], True)
