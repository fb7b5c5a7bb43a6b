"""What users stored with a release still opens, whole.

Each folder holds what that release really wrote, and is never rewritten. For 0.1.0, in that folder:

    tfconform record cases.yaml        (and one case with --target terraform@1.15.5 --target terraform@1.3.9)
    tfconform run cases.yaml --json results.json
    tfconform run cases.yaml --subject 'command:python3 adapter.py' --oracle none --oracle terraform@1.15.5 \\
        --json baseline.json
    tfconform report results.json      (for data.json)
"""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.cli import main

ADAPTER = ["--subject", "command:python3 adapter.py"]


@pytest.fixture(
    params=sorted((Path(__file__).parents[1] / "data").glob("release-*")), ids=lambda path: path.name
)
def stored(request, tmp_path, monkeypatch):
    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def standing(file):
    run = json.loads(file.read_text())
    results = {each["id"]: (each["verdict"], each["levels"], each["inputs"]) for each in run["results"]}
    return results, run["scores"], run["corpus"]


def test_a_case_file_gives_the_same_results_and_needs_no_recording(stored, tfconform):
    before = (stored / "cases.yaml").read_bytes()
    done = tfconform("run", "cases.yaml", "--baseline=results.json", "--json=now.json")
    assert done.returncode == 0, done.stdout
    assert standing(stored / "now.json") == standing(stored / "results.json")
    assert tfconform("record", "cases.yaml").returncode == 0
    assert (stored / "cases.yaml").read_bytes() == before


def test_an_adapter_keeps_its_score_and_passes_its_baseline(stored, tfconform):
    before = standing(stored / "baseline.json")
    oracles = ["--oracle=none", "--oracle=terraform@1.15.5"]
    done = tfconform(
        "run", "cases.yaml", *ADAPTER, *oracles, "--baseline=baseline.json", "--json=baseline.json"
    )
    assert done.returncode == 0, done.stdout
    assert "baseline: 2 failures as before" in done.stdout
    assert standing(stored / "baseline.json") == before


def test_a_baseline_holds_an_adapter_to_its_levels(stored, tfconform):
    adapter = stored / "adapter.py"
    adapter.write_text(adapter.read_text().replace('"unknown": [], ', ""))
    done = tfconform("run", "cases.yaml", *ADAPTER, "--oracle=none", "--baseline=baseline.json")
    assert done.returncode == 1
    assert "baseline: 4 cases lost ground" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "text"),
    [
        (["results.json"], "| 6 | 6/6 (100.0%) | 6/6 (100.0%) |"),
        (["results.json", "baseline.json"], "| 4/6 (66.6%) | 4/6 (66.6%) |"),
        (["results.json", "--previous=data.json"], "Nothing"),
    ],
)
def test_results_make_a_site(stored, arguments, text):
    assert CliRunner().invoke(main, ["report", *arguments, "--out=site"]).exit_code == 0
    assert text in (stored / "site/summary.md").read_text()
    assert "A resource is made, and then replaced." in (stored / "site/index.html").read_text()
