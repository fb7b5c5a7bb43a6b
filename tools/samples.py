"""Small sets of cases for tests and benchmarks. tests/data/NAME.txt lists each as `FILE::NAME`."""

from functools import cache
from pathlib import Path

from harness.casefile.loader import load_cases, named_cases
from harness.casefile.model import Case

_ROOT = Path(__file__).parents[1]
_load = cache(load_cases)


def sample(name: str) -> list[Case]:
    listed = (line.partition("::") for line in (_ROOT / f"tests/data/{name}.txt").read_text().splitlines())
    return [
        case for file, _, wanted in listed for case in named_cases(_load(_ROOT / file), Path(file), wanted)
    ]
