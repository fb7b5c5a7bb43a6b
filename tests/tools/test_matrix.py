import json
import subprocess
import sys
from pathlib import Path

from harness.targets.terraform.releases import DEFAULT_ORACLE, RELEASES

LEGACY = "terraform@0.12.31"


def matrix(*arguments):
    command = [sys.executable, "-m", "tools.matrix", *map(str, arguments)]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)


def test_the_nightly_gets_every_release_and_the_latest():
    assert json.loads(matrix("--list").stdout) == [*RELEASES, "terraform@latest", "opentofu@latest"]


def test_a_failing_release_is_named_and_the_others_and_the_site_still_come(tmp_path):
    cases = tmp_path / "c.yaml"
    cases.write_text("cases: [{expr: 1, tags: [legacy]}, {expr: 2, expect: {value: 3}}]")
    done = matrix(cases, "--release", DEFAULT_ORACLE, "--release", LEGACY, "--out", tmp_path)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, f"matrix: failed: {DEFAULT_ORACLE}")
    assert json.loads((tmp_path / "results/terraform-0.12.31.json").read_text())["counts"] == {"agree": 1}
    assert len(list(tmp_path.glob("results/*.xml"))) == 2
    assert "0.12.31" in (tmp_path / "site/summary.md").read_text()


def test_a_slice_with_nothing_to_run_is_refused(tmp_path):
    (tmp_path / "c.yaml").write_text("cases: [{expr: 1}]")
    done = matrix(tmp_path / "c.yaml", "--release", LEGACY, "--out", tmp_path)
    assert done.returncode == 2
    assert "no case is tagged `legacy`" in done.stderr
