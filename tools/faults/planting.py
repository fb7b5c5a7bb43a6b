"""The faults, and a reference that has one. This module must not import the reference as it loads."""

import multiprocessing
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from harness.observation import Outcome
from harness.program import Program
from harness.targets.base import Identity

REFERENCE = Path(__file__).parents[2] / "reference_impl"
_BATCH = 25


class Slip(NamedTuple):
    name: str
    file: str
    old: str
    new: str
    clue: str = ""
    tests: Sequence[str] = ()

    def planted_text(self, sound: Path = REFERENCE) -> str:
        """Raises ValueError if the code has moved on."""
        text = (sound / self.file).read_text(encoding="utf-8")
        if (count := text.count(self.old)) != 1:
            raise ValueError(
                f"{self.name}: its `old` occurs {count} times in {self.file}, and must occur once."
            )
        return text.replace(self.old, self.new)


def slips(file: str = "faults.toml") -> list[Slip]:
    areas = tomllib.loads(Path(__file__).with_name(file).read_text(encoding="utf-8"))
    return [Slip(f"{area}.{name}", **keys) for area, named in areas.items() for name, keys in named.items()]


class FaultyReference(NamedTuple):
    """A target: the reference target, in a process that has imported the changed copy."""

    process: ProcessPoolExecutor

    def prepare(self) -> Identity:
        return Identity("reference", "reference")

    def observe(self, programs: Iterable[Program]) -> Generator[Outcome, None, None]:
        remaining = iter(programs)
        while batch := list(islice(remaining, _BATCH)):
            yield from self.process.submit(_observe, batch).result()

    def close(self) -> None:
        self.process.shutdown()


@contextmanager
def copied(reference: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield shutil.copytree(reference, Path(folder, reference.name))


@contextmanager
def planted(slip: Slip, sound: Path) -> Iterator[FaultyReference]:
    with copied(sound) as copy:
        (copy / slip.file).write_text(slip.planted_text(sound), encoding="utf-8")
        # A forked process would inherit the sound reference.
        with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prefer, (copy,)) as process:
            yield FaultyReference(process)


def _prefer(copy: Path) -> None:
    assert REFERENCE.name not in sys.modules, "the sound reference is already imported"
    sys.path.insert(0, str(copy.parent))


def _observe(programs: list[Program]) -> list[Outcome]:
    from harness.targets.reference import ReferenceTarget

    return list(ReferenceTarget().observe(programs))
