"""Cold commands on whole modules, against tfparse and against native Terraform."""

import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.baselines import command_cost, native_plan_seconds
from benchmarks.examples import Example, examples
from benchmarks.figures import Figure, Workload, seconds
from harness.sandbox.local import without_network
from tools.scores import python_with

_REPEATS = 3
_READ_WITH_TFPARSE = "import sys, tfparse\nfor folder in sys.argv[1:]: tfparse.load_from_path(folder)"


def measure(workload: Workload) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as scratch:
        found = examples(workload.modules, Path(scratch))
        yield _observing(found, scratch)
        yield from _planning(max(found, key=lambda each: each.case_file.stat().st_size), scratch)


def _observing(found: Sequence[Example], scratch: str) -> Figure:
    arguments = ["observe", "--target=reference", *(str(each.case_file) for each in found)]
    ours = min(command_cost(arguments, scratch) for _ in range(_REPEATS))
    # tfparse would try to download a remote module.
    reading = [*without_network(), str(python_with("tfparse")), "-c", _READ_WITH_TFPARSE]
    command = [*reading, *(str(each.folder) for each in found)]
    theirs = seconds(lambda: subprocess.run(command, check=True, capture_output=True), _REPEATS)
    basis = (
        f"{ours.seconds:.2f} s ({ours.cpu_seconds:.2f} s of CPU) and {theirs:.2f} s for {len(found)} folders"
    )
    return Figure("`observe` of modules, against tfparse", theirs / ours.seconds, "times faster", basis, 2)


def _planning(example: Example, scratch: str) -> Iterator[Figure]:
    ours = min(command_cost(["plan", "--json", str(example.folder)], scratch) for _ in range(_REPEATS))
    theirs = min(native_plan_seconds(example.program) for _ in range(_REPEATS))
    name = "`plan --json` of the largest, against native `plan` and `show`"
    basis = f"{ours.seconds:.2f} s and {theirs:.2f} s for `{example.folder.name}`"
    yield Figure(name, theirs / ours.seconds, "times faster", basis, at_least=1.5)
    yield Figure("Peak memory of that `plan`", ours.peak_bytes / 1e6, "MB", "resident", at_most=200)
