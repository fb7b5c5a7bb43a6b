"""How a whole `tfconform run`, with the reference and the oracle in Docker, grows with the corpus."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.baselines import Cost, command_cost
from benchmarks.expressions import expressions, write_cases
from benchmarks.figures import Figure, Workload


def measure(workload: Workload) -> Iterator[Figure]:
    count = workload.scaled(2500)
    short = _run(count).seconds
    long, _, peak_bytes = _run(10 * count)
    basis = f"{short:.1f} s for {count:,} expressions and {long:.1f} s for {10 * count:,}"
    yield Figure("`tfconform run` on ten times the cases", long / short, "times as long", basis, at_most=11)
    yield Figure("Peak memory of the harness", peak_bytes / 1e6, "MB", f"{10 * count:,} cases", at_most=500)


def _run(count: int) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        write_cases(expressions(count, share_of_errors=0.3), Path(folder))
        return command_cost(["run", ".", "--sandbox", "docker"], folder)
