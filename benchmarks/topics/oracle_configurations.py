"""Whole configurations in warm containers, against a container for each command."""

from collections.abc import Iterator

from benchmarks.baselines import docker_run_seconds, oracle_seconds, sample_configurations
from benchmarks.figures import Figure, Workload


def measure(workload: Workload) -> Iterator[Figure]:
    programs = sample_configurations(workload)
    warm, cold = oracle_seconds(programs, repeats=1), docker_run_seconds(programs)
    name = "Configurations, against a `docker run` for each command"
    yield Figure(
        name, cold / warm, "times faster", f"{warm:.1f} s and {cold:.1f} s for {len(programs)}", at_least=3
    )
