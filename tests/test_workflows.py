import subprocess
import tomllib
from pathlib import Path

import yaml
from packaging.requirements import Requirement

from harness.sandbox.cache import Package, Platform, fetch

ROOT = Path(__file__).parents[1]
WORKFLOWS = sorted((ROOT / ".github/workflows").glob("*.yml"))
NIGHTLY = yaml.safe_load((ROOT / ".github/workflows/nightly.yml").read_text())["jobs"]
# The first major version of each that runs on Node 24.
FIRST_CURRENT = {
    "checkout": 5,
    "setup-python": 6,
    "cache": 5,
    "upload-artifact": 6,
    "download-artifact": 7,
    "deploy-pages": 5,
}


def test_actionlint_accepts_the_workflows():
    [folder] = fetch([Package("actionlint", "1.7.12")], Platform.of_host())
    assert WORKFLOWS
    linted = subprocess.run([folder / "bin/actionlint", *WORKFLOWS], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")


def test_no_action_targets_a_retired_node():
    jobs = [job for file in WORKFLOWS for job in yaml.safe_load(file.read_text())["jobs"].values()]
    for action in {step["uses"] for job in jobs for step in job["steps"] if "uses" in step}:
        name, version = action.removeprefix("actions/").split("@v")
        assert int(version) >= FIRST_CURRENT[name], action


def test_each_attempt_publishes_an_artifact_of_its_own():
    *_, upload, deploy = NIGHTLY["report"]["steps"]
    assert upload["with"]["name"] == deploy["with"]["artifact_name"]
    assert "github.run_attempt" in upload["with"]["name"]


def test_every_dependency_has_a_lower_bound_that_the_nightly_tries():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    listed = map(Requirement, [*project["dependencies"], *project["optional-dependencies"]["dev"]])
    assert [each.name for each in listed if not str(each.specifier).startswith(">=")] == []
    matrix = NIGHTLY["versions"]["strategy"]["matrix"]
    assert matrix["include"] == [
        {"python": project["requires-python"].removeprefix(">="), "resolution": "lowest-direct"}
    ]
