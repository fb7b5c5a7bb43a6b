"""The fuzzer against Terraform in Docker, beside the oracle alone on the same expressions."""

import tempfile
from collections.abc import Iterator

from benchmarks.baselines import command_cost, oracle_seconds
from benchmarks.figures import Figure, Workload
from harness.fuzz.drafts import draft

_SEED = 1


def measure(workload: Workload) -> Iterator[Figure]:
    count = workload.scaled(5000)
    with tempfile.TemporaryDirectory() as folder:
        options = f"--count {count} --seed {_SEED} --kind expressions --sandbox docker --out ."
        fuzzing = command_cost(["fuzz", *options.split()], folder).seconds
    observing = oracle_seconds([draft(_SEED, n, "expressions").program() for n in range(count)], repeats=1)
    basis = f"{count / fuzzing:.0f} and {count / observing:.0f} expressions a second, of {count:,}"
    yield Figure(
        "`tfconform fuzz`, against observing alone", 100 * observing / fuzzing, "%", basis, at_least=70
    )
