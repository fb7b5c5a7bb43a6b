"""How a whole `tfconform run`, with the reference and the oracle in Docker, grows with the corpus."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.baselines import command_cost
from benchmarks.expressions import expressions
from benchmarks.figures import Figure, scaled

_CASES_IN_A_FILE = 100


def measure(scale: float) -> Iterator[Figure]:
    count = scaled(2500, scale)
    short, _ = _run(count)
    long, peak_bytes = _run(10 * count)
    basis = f"{short:.1f} s for {count:,} expressions and {long:.1f} s for {10 * count:,}"
    yield Figure("`tfconform run` on ten times the cases", long / short, "times as long", basis, at_most=11)
    yield Figure("Peak memory of the harness", peak_bytes / 1e6, "MB", f"{10 * count:,} cases", at_most=500)


def _run(count: int) -> tuple[float, int]:
    cases = [{"expr": each} for each in expressions(count, share_of_errors=0.3)]
    with tempfile.TemporaryDirectory() as folder:
        for start in range(0, count, _CASES_IN_A_FILE):
            Path(folder, f"{start}.yaml").write_text(
                json.dumps({"cases": cases[start : start + _CASES_IN_A_FILE]})
            )
        return command_cost(["run", ".", "--sandbox", "docker"], folder)
