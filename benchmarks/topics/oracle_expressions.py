"""Batched expressions in Docker, against running each alone and against the limit of one process."""

from collections.abc import Iterator

from benchmarks.baselines import docker_run_seconds, native_seconds, oracle_seconds, single_apply_seconds
from benchmarks.expressions import expressions
from benchmarks.figures import Figure, Workload
from harness.program import Program


def measure(workload: Workload) -> Iterator[Figure]:
    count = workload.scaled(1500)
    mixed = [Program.of_expression(each, each) for each in expressions(count, share_of_errors=0.3)]
    batched = oracle_seconds(mixed, repeats=3) / count
    for name, baseline, size, goal in (
        ("a `docker run` for each command", docker_run_seconds, 20, 60),
        ("native processes for each case", native_seconds, 100, 12),
    ):
        sample = mixed[: workload.scaled(size)]
        alone = baseline(sample) / len(sample)
        basis = f"{batched * 1000:.2f} ms a case of {count:,}; {alone * 1000:.0f} ms of {len(sample)}"
        yield Figure(
            f"Expressions, 30% errors, against {name}", alone / batched, "times faster", basis, at_least=goal
        )

    clean = expressions(count, share_of_errors=0)
    batched = oracle_seconds([Program.of_expression(each, each) for each in clean], repeats=3)
    limit = single_apply_seconds(clean, repeats=3)
    name = "Expressions, no errors, against one native `apply` of them all"
    yield Figure(
        name,
        batched / limit,
        "times as long",
        f"{batched:.2f} s and {limit:.2f} s for {count:,}",
        at_most=1.4,
    )
