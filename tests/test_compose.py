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


@pytest.fixture
def compose(docker_daemon):
    is_plugin = shutil.which("docker") and not subprocess.run(["docker", "compose", "version"]).returncode
    return ["docker", "compose"] if is_plugin else ["docker-compose"]


def test_one_command_replays_a_kept_case(compose, tmp_path):
    (tmp_path / "failing.yaml").write_text(FAILING_CASES)
    words = ["run", "failing.yaml", "--sandbox", "docker", "--keep", "kept"]
    run = subprocess.run([sys.executable, "-c", "from harness.cli import main; main()", *words], cwd=tmp_path)
    assert run.returncode == 1

    [first_step] = tmp_path.glob("kept/**/step-1")
    replay = subprocess.run(
        [*compose, "-f", COMPOSE_FILE, "run", "--rm", "-v", f"{first_step.parent}:/case:ro", "terraform"],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    first, _, second = replay.stdout.partition("=== step-2")
    assert 'old = "first step"' in first
    assert "Invalid function argument" in second
    assert replay.returncode == 1


def test_it_describes_the_sandbox_that_the_harness_uses():
    service = yaml.safe_load(COMPOSE_FILE.read_text())["services"]["terraform"]
    assert DEFAULT_ORACLE.replace("@", ":") in service["image"]
    assert service["environment"] == environment(container.SCRATCH, Settings().memory_bytes)
    assert service["tmpfs"] == [":".join(each) for each in container.TMPFS.items()]
    assert (service["user"], service["pids_limit"]) == (container.USER, MOST_TASKS)
    assert (service["network_mode"], service["cap_drop"], service["read_only"]) == ("none", ["ALL"], True)
