"""The results file of --tf-json, which --tf-baseline and the site read."""

import platform
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import TypeVar

import msgspec

from harness.atomic import replacing
from harness.casefile.model import Case
from harness.exact_json import dump_json
from harness.observation import Observation
from harness.protocol import observation_json
from harness.verdicts import Judgement, Side

FORMAT = 1
_Shape = TypeVar("_Shape")


def case_record(case: Case, judgement: Judgement, subject: Side, oracle: Side | None) -> dict[str, object]:
    return {
        "line": case.line,
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "tags": case.tags,
        "description": case.description,
        "source": case.source,
        "inputs": case.inputs,
        "divergences": [asdict(each) for each in judgement.divergences],
        "sides": {"subject": _side_record(case, subject), "oracle": oracle and _side_record(case, oracle)},
    }


def _side_record(case: Case, side: Side) -> dict[str, object]:
    difference = case.difference_for(side.identity)
    return {
        "target": side.identity.name,
        "observation": observation_json(side.outcome) if isinstance(side.outcome, Observation) else None,
        "difference": difference and {"reason": difference.reason, "skip": difference.skip},
        "matches": [
            {"step": number, "output": name, "path": path, "pattern": pattern.pattern}
            for number, expected in enumerate(case.expectations_for(side.identity), 1)
            for name, output in (expected.outputs.items() if expected else ())
            for path, pattern in output.matches.items()
        ],
    }


class ResultsFile:
    """Holds the verdicts on disk until the run ends, so that memory does not grow with them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._started = datetime.now(UTC).isoformat(timespec="seconds")
        self._records = tempfile.TemporaryFile()  # noqa: SIM115

    def add(self, record: str) -> None:
        self._records.write((b",\n" if self._records.tell() else b"") + record.encode())

    def save(self, about: Mapping[str, object]) -> None:
        """Raises OSError."""
        versions = {"tfconform": version("tfconform"), "python": platform.python_version()}
        head = dump_json({"format": FORMAT, "versions": versions, "started": self._started, **about})
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self._path) as stream:
            stream.write(f'{head.removesuffix("}")}, "results": [\n'.encode())
            self._records.seek(0)
            shutil.copyfileobj(self._records, stream)
            stream.write(b"\n]}\n")

    def close(self) -> None:
        self._records.close()


class _Verdict(msgspec.Struct):
    file: str
    name: str
    oracle: str
    verdict: str


class _Format(msgspec.Struct):
    format: int


class _Verdicts(msgspec.Struct):
    results: list[_Verdict]


def read_results(path: Path, shape: type[_Shape]) -> _Shape:
    """The parts of a results file that `shape` declares. Raises ValueError, with a message for the user."""
    try:
        data = path.read_text(encoding="utf-8-sig")
        if (found := msgspec.json.decode(data, type=_Format).format) != FORMAT:
            raise ValueError(f"it has format {found}, and this version reads format {FORMAT}")
        return msgspec.json.decode(data, type=shape)
    except OSError as error:
        raise ValueError(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, msgspec.DecodeError, RecursionError) as error:
        raise ValueError(f"{path} is not a whole results file from --tf-json: {error}.") from None


def read_verdicts(path: Path) -> dict[tuple[str, str, str], str]:
    """By file, name and oracle. Raises ValueError, with a message for the user."""
    results = read_results(path, _Verdicts).results
    return {(each.file, each.name, each.oracle): each.verdict for each in results}
