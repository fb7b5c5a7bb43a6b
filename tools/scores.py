"""Scores the reference and the adapters in examples/, and prints the table of docs/scores.md."""

import argparse
import json
import subprocess
import sys
import venv
from pathlib import Path
from typing import Any

import pytest

from harness.aspects import ASPECTS
from harness.report.tally import share
from harness.scores import LEVELS
from harness.targets.spelling import NO_ORACLE

ROOT = Path(__file__).resolve().parents[1]
OUT = Path("build/scores")
LIBRARIES = ("tfparse", "checkov")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.scores", description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT / "cases"], help="case files or folders")
    parser.add_argument(
        "--oracle", default=NO_ORACLE, help="a target (by default `none`: the recorded expectations)"
    )
    given = parser.parse_args()
    subjects = {"reference": "reference", **{_pinned(library): adapter(library) for library in LIBRARIES}}
    paths = [path.resolve() for path in given.paths]
    runs = {
        title: _run(title.split()[0], subject, given.oracle, paths) for title, subject in subjects.items()
    }
    print(table(runs))


def _requirements(library: str) -> Path:
    return ROOT / "examples" / f"{library}-requirements.txt"


def _pinned(library: str) -> str:
    lines = _requirements(library).read_text().splitlines()
    return next(line for line in lines if line.startswith(f"{library}==")).replace("==", " ")


def python_with(library: str) -> Path:
    """Installs the library in an environment of its own, unless that is current, and gives its Python."""
    environment, wanted = OUT / f"{library}-env", _requirements(library)
    python, installed = environment / "bin/python", ROOT / environment / "installed.txt"
    if not installed.exists() or installed.read_text() != wanted.read_text():
        print(f"Installing {_pinned(library)} in {environment}", file=sys.stderr)
        venv.create(ROOT / environment, clear=True, symlinks=True, with_pip=True)
        install = ["-m", "pip", "install", "--quiet", "--no-compile", f"--requirement={wanted}"]
        if subprocess.run([ROOT / python, *install], stdout=sys.stderr).returncode:
            sys.exit(f"{wanted} could not be installed.")
        installed.write_text(wanted.read_text())
    return ROOT / python


def adapter(library: str) -> str:
    return f"command:{python_with(library).relative_to(ROOT)} examples/{library}_adapter.py"


def _run(name: str, subject: str, oracle: str, paths: list[Path]) -> Any:
    file = ROOT / OUT / f"{name}.json"
    file.unlink(missing_ok=True)
    options = [f"--tf-subject={subject}", f"--tf-oracle={oracle}", f"--tf-json={file}"]
    command = [sys.executable, "-m", "pytest", "-q", "--tb=no", "-rE", "-p", "no:cacheprovider"]
    ended = subprocess.run([*command, *options, *paths], cwd=ROOT, stdout=sys.stderr).returncode
    if ended not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        sys.exit(f"The run of {name} did not finish.")
    return json.loads(file.read_text(encoding="utf-8"))


def table(runs: dict[str, Any]) -> str:
    """From the results file of each subject. Exits unless the scores can be set side by side."""
    for title, run in runs.items():
        if not run["complete"] or run["bad_files"] or run["counts"].get("no-verdict"):
            sys.exit(f"Some cases have no verdict for {title}, so there is no score.")
    first = next(iter(runs.values()))
    if any(run["corpus"] != first["corpus"] for run in runs.values()):
        sys.exit("The corpus changed between the runs.")
    [oracle] = first["oracles"]
    scores = [run["scores"][oracle["spelling"]] for run in runs.values()]
    cells = [(title, "all", level) for level, title in LEVELS.items()]
    cells[1:1] = [
        ("… of cases that succeed", "succeeding", "values"),
        ("… of cases that fail", "failing", "values"),
    ]
    rows = [["what must agree", *runs], ["---"] * (len(runs) + 1)]
    rows += [
        [title, *(share(score[group][level], score[group]["cases"]) for score in scores)]
        for title, group, level in cells
    ]
    aspects = [run["aspects"][oracle["spelling"]] for run in runs.values()]
    rows += [
        [title, *(share(each[name]["agreeing"], each[name]["cases"]) for each in aspects)]
        for name, title in ASPECTS.items()
    ]
    digest = first["corpus"]["digest"].removeprefix("sha256:")[:12]
    size, left_out = first["corpus"]["cases"], scores[0]["left_out"]
    against = "its recorded expectations" if oracle["name"] == NO_ORACLE else f"`{oracle['name']}`"
    about = f"Corpus `{digest}` ({size:,} cases, {left_out:,} of them left out), against {against}."
    return "\n".join([about, "", *(f"| {' | '.join(row)} |" for row in rows)])


if __name__ == "__main__":
    main()
