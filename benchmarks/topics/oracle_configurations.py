"""Whole configurations in warm containers, against a container for each command."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.baselines import docker_run_seconds, oracle_seconds
from benchmarks.figures import Figure, scaled
from harness.casefile.loader import load_cases

_SAMPLE = Path(__file__).parents[2] / "tests/data/configs.yaml"


def measure(scale: float) -> Iterator[Figure]:
    cases = load_cases(_SAMPLE)
    programs = [case.program for case in cases[: scaled(len(cases), scale)]]
    warm, cold = oracle_seconds(programs, repeats=1), docker_run_seconds(programs)
    name = "Configurations, against a `docker run` for each command"
    yield Figure(
        name, cold / warm, "times faster", f"{warm:.1f} s and {cold:.1f} s for {len(programs)}", at_least=3
    )
