"""`expr` cases through a whole `tfconform observe` of the reference, against native Terraform."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

from benchmarks.baselines import command_cost, native_seconds
from benchmarks.expressions import expressions, write_cases
from benchmarks.figures import Figure, Workload
from harness.program import Program


def measure(workload: Workload) -> Iterator[Figure]:
    every = expressions(workload.scaled(10_000), share_of_errors=0.3)
    with tempfile.TemporaryDirectory() as folder:
        write_cases(every, Path(folder))
        costs = [command_cost(["observe", "--target=reference", "."], folder) for _ in range(3)]
    sample = [Program.of_expression(each, each) for each in every[: workload.scaled(100)]]
    ours, theirs = min(costs).seconds / len(every), native_seconds(sample) / len(sample)
    basis = f"{ours * 1000:.2f} ms a case of {len(every):,}; {theirs * 1000:.0f} ms of {len(sample)}"
    name = "`observe` of expressions, against native processes for each case"
    yield Figure(name, theirs / ours, "times faster", basis, at_least=150)
