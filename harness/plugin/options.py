"""The --tf- options, checked."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

import pytest

from harness.report.results import read_verdicts
from harness.targets.base import Settings, Target
from harness.targets.limits import parse_bytes, parse_seconds
from harness.targets.spelling import DEFAULT_SUBJECT, NO_ORACLE, open_target
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.wording import printable

BASELINE_INPUT = "tfconform_baseline"


@dataclass(frozen=True, slots=True)
class Options:
    subject: tuple[str, Target]
    oracles: dict[str, Target | None]
    """By spelling. `none` has no target."""
    tags: list[str]
    shard: tuple[int, int] | None
    json: Path | None
    keep: Path | None
    baseline: dict[tuple[str, str, str], str]
    """Earlier verdicts, by file, name and oracle."""


def read_options(config: pytest.Config) -> Options:
    try:
        return _read(config)
    except ValueError as error:
        raise pytest.UsageError(printable(str(error))) from None


def _read(config: pytest.Config) -> Options:
    given = config.option
    worker = getattr(config, "workerinput", None)
    settings = Settings(
        given.tf_sandbox or "auto",
        parse_seconds(given.tf_timeout or "60"),
        parse_bytes(given.tf_memory or "2GiB"),
        max(1, (os.cpu_count() or 1) // (worker["workercount"] if worker else 1)),
    )
    json, keep, baseline = (
        config.invocation_params.dir / path if path else None
        for path in (given.tf_json, given.tf_keep, given.tf_baseline)
    )
    if worker:
        # It may be on another machine, so the controller reads and writes the files.
        earlier = worker.get(BASELINE_INPUT, {})
    else:
        _check_destinations(json, keep)
        earlier = read_verdicts(baseline) if baseline else {}
    subject = DEFAULT_SUBJECT if given.tf_subject is None else given.tf_subject
    oracles = given.tf_oracle or [DEFAULT_ORACLE]
    return Options(
        subject=(subject, open_target(subject, settings)),
        oracles={each: None if each == NO_ORACLE else open_target(each, settings) for each in oracles},
        tags=given.tf_tag or [],
        shard=None if given.tf_shard is None else _shard(given.tf_shard),
        json=json,
        keep=keep,
        baseline=earlier,
    )


def _check_destinations(json: Path | None, keep: Path | None) -> None:
    """Better said now than after an hour's run."""
    if json and json.is_dir():
        raise ValueError(f"the results cannot be written to {json}: it is a folder.")
    for folder in filter(None, [json.parent if json and not json.exists() else None, keep]):
        nearest = next(each for each in (folder, *folder.parents) if each.exists())
        if not nearest.is_dir() or not os.access(nearest, os.W_OK):
            raise ValueError(f"nothing can be written in {folder}: {nearest} is not a writable folder.")


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if found is None or not 1 <= int(found[1]) <= int(found[2]):
        raise ValueError(f"`{text}` is not a shard. Write I/N with I from 1 to N, as in 2/4.")
    return int(found[1]), int(found[2])
