"""`reference_impl.evaluate` against tfparse, the cost of importing it, and how its time grows."""

import compileall
import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import reference_impl
from benchmarks.figures import Figure, Workload, seconds
from tools.scores import python_with

_SHORT = (
    'upper("hello")',
    "max(5, 12, 9)",
    'join(", ", ["a", "b", "c"])',
    'lookup({ a = "x", b = "y" }, "c", "none")',
    "merge({ a = 1 }, { b = 2 })",
    '[for name in ["ann", "bo"] : title(name)]',
    'format("%s-%03d", "web", 7)',
    'cidrsubnet("10.0.0.0/16", 8, 2)',
    '3 > 2 ? "yes" : "no"',
    "jsonencode({ ports = [80, 443] })",
    '"id-${1 + 2}"',
    'flatten([["a", "b"], [], ["c"]])',
)
_GROWING: dict[str, Callable[[int], str]] = {
    "source": lambda size: "[" + ", ".join(f'{{ n = {n} + 1, s = "a${{{n}}}" }}' for n in range(size)) + "]",
    "collections": lambda size: (
        f"length(distinct(flatten([for i in range({size // 100}) : [for j in range(100) : i * 100 + j]])))"
    ),
    "sets and maps": lambda size: (
        f'{{ for v in toset(split(",", "{",".join(map(str, range(size)))}")) : v => [v] }}'
    ),
}
_TIME_TFPARSE = Path(__file__).parents[1] / "time_tfparse.py"
_TIME_IMPORT = (
    "import time; start = time.perf_counter(); import reference_impl; print(time.perf_counter() - start)"
)


def measure(workload: Workload) -> Iterator[Figure]:
    sources = _SHORT * workload.scaled(50)
    ours = seconds(lambda: _evaluate_all(*sources), repeats=5) / len(sources)
    theirs = _printed_number(python_with("tfparse"), _TIME_TFPARSE, json.dumps(sources)) / len(sources)
    basis = f"{ours * 1e6:.0f} µs and {theirs * 1e6:.0f} µs for each of {len(_SHORT)} short expressions"
    yield Figure("`evaluate`, against tfparse", theirs / ours, "times faster", basis, at_least=8)

    # As pip does on installing. A checkout may have no bytecode.
    compileall.compile_dir(Path(reference_impl.__file__).parent, quiet=1)
    importing = min(_printed_number(sys.executable, "-c", _TIME_IMPORT) for _ in range(5))
    yield Figure("`import reference_impl`", importing * 1000, "ms", "a new interpreter", at_most=150)

    size = 100 * workload.scaled(10)
    for name, source_of in _GROWING.items():
        short, long = (_best_seconds(source_of(each)) for each in (size, 10 * size))
        basis = f"{short * 1000:.0f} ms for {size:,} elements and {long * 1000:.0f} ms for {10 * size:,}"
        yield Figure(f"`evaluate` on ten times the {name}", long / short, "times as long", basis, at_most=12)


def _evaluate_all(*sources: str) -> None:
    for source in sources:
        assert reference_impl.evaluate(source).status == "ok", source


def _best_seconds(source: str) -> float:
    return seconds(lambda: _evaluate_all(source), repeats=3)


def _printed_number(*command: str | Path) -> float:
    return float(subprocess.run(command, capture_output=True, check=True).stdout)
