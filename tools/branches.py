"""Fails unless the corpus alone takes 95% of the branches of the reference, and of its expression folders."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

LEAST = 0.95
FOLDERS = ("syntax/", "values/", "expressions/", "functions/", "")
# Between them and the default release, these take both sides of nearly every rule that has changed.
OTHER_RELEASES = ("terraform@1.5.7", "opentofu@1.9.1", "opentofu@1.11.5")
_ROOT = Path(__file__).parents[1]


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        data, report = f"--data-file={scratch}/data", Path(scratch, "report.json")
        measuring = ["run", data, "--append", "--branch", "--source=reference_impl"]
        _coverage(*measuring, "-m", "pytest", "cases", "-q", "--tf-oracle=none")
        _coverage(*measuring, "-m", "tools.playing", *OTHER_RELEASES)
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
