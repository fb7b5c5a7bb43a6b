import subprocess
from pathlib import Path

from harness.sandbox.cache import Package, Platform, fetch

WORKFLOWS = sorted((Path(__file__).parents[1] / ".github/workflows").glob("*.yml"))


def test_actionlint_accepts_the_workflows():
    [folder] = fetch([Package("actionlint", "1.7.12")], Platform.of_host())
    assert WORKFLOWS
    linted = subprocess.run([folder / "bin/actionlint", *WORKFLOWS], capture_output=True, text=True)
    assert (linted.returncode, linted.stdout) == (0, "")
