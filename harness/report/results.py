"""The results file of --tf-json, which --tf-baseline and the site read."""

import platform
import re
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

from harness.atomic import first_bytes, replacing
from harness.casefile.model import Case
from harness.catalogue import contrast
from harness.exact_json import dump_json
from harness.observation import Observation
from harness.protocol import observation_json
from harness.report.variations import variations_record
from harness.verdicts import Judgement, Side

FORMAT = 1
_Shape = TypeVar("_Shape")
_START = re.compile(rb'\{"format": [0-9]+, "versions": \{"tfconform": ')
_LONE_SURROGATE = re.compile(r"\\\\|\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)")


def results_json(value: object) -> str:
    """An argument that is not UTF-8 is spelled with escapes, as a strict reader would refuse the file."""
    return _LONE_SURROGATE.sub(lambda found: f"\\{found[1]}" if found[1] else found[0], dump_json(value))


def case_record(case: Case, judgement: Judgement, subject: Side, oracle: Side | None) -> dict[str, object]:
    return {
        "line": case.line,
        "verdict": judgement.verdict,
        "reason": judgement.reason,
        "tags": case.tags,
        "needs": [each.name for each in case.needs],
        "description": case.description,
        "source": case.source,
        "inputs": case.inputs,
        "divergences": [asdict(each) for each in judgement.divergences],
        "escaped": [asdict(each) for each in judgement.escaped],
        **variations_record(case, judgement, subject),
        "sides": {"subject": _side_record(case, subject), "oracle": oracle and _side_record(case, oracle)},
    }


def _side_record(case: Case, side: Side) -> dict[str, object]:
    return {
        "target": side.identity.name,
        "observation": observation_json(side.outcome) if isinstance(side.outcome, Observation) else None,
        **({"stored": True} if side.is_stored else {}),
        "difference": _difference_record(case, side),
        "matches": [
            {"step": number, "output": name, "path": path, "pattern": pattern.pattern}
            for number, expected in enumerate(case.expectations_for(side.identity), 1)
            for name, output in (expected.outputs.items() if expected else ())
            for path, pattern in output.matches.items()
        ],
    }


def _difference_record(case: Case, side: Side) -> dict[str, object] | None:
    """A missing feature is written as an entry that skips, unless the case ran all the same."""
    if entry := case.difference_for(side.identity):
        reason, skip, changes = entry.words_on(side.identity), entry.skip, entry.changes
    elif changes := case.lacked_by(side.identity):
        reason, skip = contrast(changes, side.identity), side.outcome is None
    else:
        return None
    return {"reason": reason, "skip": skip, "changes": [each.name for each in changes]}


class ResultsFile:
    """Holds the verdicts on disk until the run ends, so that memory does not grow with them."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._started = datetime.now(UTC).isoformat(timespec="seconds")
        self._records: BinaryIO | None = None
        self._failure: OSError | None = None

    def add(self, record: str) -> None:
        if self._failure:
            return
        try:
            self._records = self._records or tempfile.TemporaryFile()  # noqa: SIM115
            self._records.write((b",\n" if self._records.tell() else b"") + record.encode())
            self._records.flush()
        except OSError as error:
            self._failure = OSError(error.errno, f"the temporary folder failed: {error.strerror}")

    def save(self, about: Mapping[str, object]) -> None:
        """Raises OSError."""
        if self._failure:
            raise self._failure
        versions = {"tfconform": version("tfconform"), "python": platform.python_version()}
        head = results_json({"format": FORMAT, "versions": versions, "started": self._started, **about})
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(self._path) as stream:
            stream.write(f'{head.removesuffix("}")}, "results": [\n'.encode())
            if self._records:
                self._records.seek(0)
                shutil.copyfileobj(self._records, stream)
            stream.write(b"\n]}\n")

    def close(self) -> None:
        if self._records:
            with suppress(OSError):
                self._records.close()


class _Format(msgspec.Struct):
    format: int


class _Outline(msgspec.Struct):
    results: list[msgspec.Raw]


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


def is_results_file(path: Path) -> bool:
    """As it was written, even if cut short since, or as another program has laid it out."""
    try:
        return bool(_START.match(first_bytes(path)) or read_results(path, _Outline))
    except ValueError:
        return False
