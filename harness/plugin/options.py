"""The --tf- options, checked."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

import pytest

from harness.atomic import check_writable
from harness.processors import usable_cpus
from harness.report.baseline import Key, Standing, read_baseline
from harness.targets.base import SandboxChoice, Settings, Target
from harness.targets.limits import parse_bytes, parse_seconds
from harness.targets.spelling import DEFAULT_SUBJECT, NO_ORACLE, open_target
from harness.targets.store import StoreOptions
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.wording import encodable, printable

BASELINE_INPUT = "tfconform_baseline"


@dataclass(frozen=True, slots=True)
class Options:
    subject: tuple[str, Target]
    oracles: dict[str, Target | None]
    """By spelling. `none` has no target."""
    sandbox: SandboxChoice
    timeout: float
    tags: list[str]
    shard: tuple[int, int] | None
    json: Path | None
    keep: Path | None
    store: StoreOptions | None
    baseline_file: Path | None
    baseline: dict[Key, Standing]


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
        max(1, usable_cpus() // (worker["workercount"] if worker else 1)),
    )
    subject_settings = replace(settings, short_cuts=given.tf_short_cuts != "none")
    settings = replace(settings, short_cuts=given.tf_short_cuts in (None, "all"))
    json, keep, store, baseline = (
        config.invocation_params.dir / path if path else None
        for path in (given.tf_json, given.tf_keep, given.tf_store, given.tf_baseline)
    )
    if worker:
        # It may be on another machine, so the controller reads and writes the files.
        earlier = worker.get(BASELINE_INPUT, {})
    else:
        _check_arguments_travel(config)
        if store:
            check_writable(store)
        earlier = read_baseline(baseline) if baseline else {}
    subject = DEFAULT_SUBJECT if given.tf_subject is None else given.tf_subject
    oracles = given.tf_oracle or [DEFAULT_ORACLE]
    return Options(
        subject=(subject, open_target(subject, subject_settings)),
        oracles={each: None if each == NO_ORACLE else open_target(each, settings) for each in oracles},
        sandbox=settings.sandbox,
        timeout=settings.timeout_seconds,
        tags=given.tf_tag or [],
        shard=None if given.tf_shard is None else _shard(given.tf_shard),
        json=json,
        keep=keep,
        store=StoreOptions(store, settings) if store else None,
        baseline_file=baseline,
        baseline=earlier,
    )


def _check_arguments_travel(config: pytest.Config) -> None:
    if getattr(config.option, "tx", None):
        for argument in (*config.invocation_params.args, config.invocation_params.dir):
            if encodable(str(argument)) != str(argument):
                raise ValueError(
                    f"`{argument}` is not UTF-8, so pytest-xdist cannot send it to a worker. "
                    "Rename it, or run without -n."
                )


def _shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if found is None or not 1 <= int(found[1]) <= int(found[2]):
        raise ValueError(f"`{text}` is not a shard. Write I/N with I from 1 to N, as in 2/4.")
    return int(found[1]), int(found[2])
