"""A second run of the corpus, with the oracle's observations in a store."""

import tempfile
from collections.abc import Iterator

from benchmarks.baselines import command_cost
from benchmarks.figures import Figure, Workload
from harness.casefile.discovery import packaged_corpus

_FILES_TO_ONE = 10


def measure(workload: Workload) -> Iterator[Figure]:
    """A scale of 10 takes the whole corpus."""
    every = sorted(packaged_corpus().rglob("*.yaml"))
    files = every[:: max(1, round(_FILES_TO_ONE / workload.scale))]
    with tempfile.TemporaryDirectory() as folder:
        arguments = ["run", *map(str, files), "--sandbox=docker", "--store=store"]
        first, second = (command_cost(arguments, folder).seconds for _ in range(2))
    basis = f"{first:.1f} s and {second:.1f} s for {len(files)} of the {len(every)} case files"
    yield Figure(
        "A second run of the corpus with `--store`", first / second, "times faster", basis, at_least=5
    )
