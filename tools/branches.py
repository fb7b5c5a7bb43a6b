"""Fails unless the corpus alone takes 95% of the branches of the reference, and of its expression folders."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

LEAST = 0.95
FOLDERS = ("syntax/", "values/", "expressions/", "functions/", "")
_ROOT = Path(__file__).parents[1]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        data, report = f"--data-file={scratch}/data", Path(scratch, "report.json")
        corpus = ["-m", "pytest", "cases", "-q", "--tf-oracle=none"]
        _coverage("run", data, "--branch", "--source=reference_impl", *corpus)
        _coverage("json", data, "--quiet", "-o", str(report))
        files = json.loads(report.read_text())["files"]
    shares = []
    for folder in (f"reference_impl/{each}" for each in FOLDERS):
        summaries = [each["summary"] for path, each in files.items() if path.startswith(folder)]
        taken, total = (sum(each[key] for each in summaries) for key in ("covered_branches", "num_branches"))
        shares.append(taken / total)
        print(f"{folder:30} {taken:5} of {total:5} branches  {shares[-1]:.1%}")
    if min(shares) < LEAST:
        sys.exit(f"The corpus must take {LEAST:.0%} of the branches of each.")


def _coverage(*arguments: str) -> None:
    if status := subprocess.run([sys.executable, "-m", "coverage", *arguments], cwd=_ROOT).returncode:
        sys.exit(status)


if __name__ == "__main__":
    main()
