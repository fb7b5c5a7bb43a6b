"""Prints what catches each fault. Fails unless the corpus and the tests catch all, and the fuzzer 80%."""

import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import click

from harness.casefile.discovery import packaged_corpus
from harness.casefile.loader import CaseFileError
from harness.cli.exits import Exit, NoVerdict
from harness.cli.options import checked_target, running, settings_options
from harness.fuzz.drafts import draft
from harness.targets.base import Settings, TargetUnavailable
from harness.targets.terraform.releases import DEFAULT_ORACLE
from tools.faults.catching import Check, corpus_checks, first_catches, fuzzer_checks
from tools.faults.in_harness import HARNESS, copied_project, failing_test, harness_slips
from tools.faults.planting import REFERENCE, Slip, copied, slips

LEAST_PERCENT = {"corpus": 100, "fuzzer": 80, "tests": 100}
_COUNT = click.IntRange(min=0)
_Catcher = Callable[[Slip], list[str | None]]


@click.command()
@click.argument("names", nargs=-1)
@click.option("--only", type=click.Choice(list(LEAST_PERCENT)), help="Try one of the three.")
@click.option("--seed", default=1, metavar="S", help="The fuzzer's seed (1).")
@click.option("--expressions", default=4000, type=_COUNT, metavar="N", help="How many to generate (4000).")
@click.option("--configurations", default=150, type=_COUNT, metavar="N", help="How many to generate (150).")
@settings_options
def main(
    names: Sequence[str],
    only: str | None,
    seed: int,
    expressions: int,
    configurations: int,
    settings: Settings,
) -> None:
    """Plant faults in a copy of the reference or the harness, one at a time, and show what catches each.

    NAMES picks the faults whose names contain one of them, such as `marks` or `floor-truncates`.
    """
    # Otherwise an edit made during the run could pass for a caught fault.
    sound = click.get_current_context().with_resource(copied(REFERENCE))
    project = click.get_current_context().with_resource(copied_project())
    instruments: dict[str, list[Check]] = {}
    try:
        in_reference = slips() if only != "tests" else []
        in_harness = harness_slips() if only in (None, "tests") else []
        for name in names:
            if not any(name in slip.name for slip in (*in_reference, *in_harness)):
                raise ValueError(f"no fault has `{name}` in its name. They are in tools/faults/*.toml.")
        in_reference, in_harness = (
            _chosen(in_reference, names, REFERENCE),
            _chosen(in_harness, names, HARNESS),
        )
        if in_reference and only != "fuzzer":
            instruments["corpus"] = corpus_checks(packaged_corpus())
    except (ValueError, CaseFileError) as error:
        raise click.UsageError(str(error)) from None
    if in_reference and only != "corpus":
        instruments["fuzzer"] = _fuzzed(seed, expressions, configurations, settings)
    tables: list[tuple[list[Slip], list[str], _Catcher]] = [
        (
            in_reference,
            list(instruments),
            partial(first_catches, instruments=instruments.values(), sound=sound),
        ),
        (in_harness, ["tests"], lambda slip: [failing_test(slip, project)]),
    ]
    passed = [_report(*table, settings.workers) for table in tables if table[0]]
    sys.exit(Exit.OK if all(passed) else Exit.DIVERGENCE)


def _chosen(every: Sequence[Slip], names: Sequence[str], package: Path) -> list[Slip]:
    chosen = [slip for slip in every if not names or any(name in slip.name for name in names)]
    for slip in chosen:
        slip.planted_text(package)  # A stale fault is refused before minutes are spent on the oracle.
    return chosen


def _fuzzed(seed: int, expressions: int, configurations: int, settings: Settings) -> list[Check]:
    drafts = [draft(seed, number, "configurations") for number in range(configurations)]
    drafts += [draft(seed, number, "expressions") for number in range(expressions)]
    oracle = checked_target(DEFAULT_ORACLE, settings)
    try:
        with running(oracle):
            return fuzzer_checks(oracle, drafts)
    except TargetUnavailable as error:
        raise NoVerdict(f"no-verdict: {error}") from None


def _report(chosen: Sequence[Slip], instruments: Sequence[str], catcher: _Catcher, workers: int) -> bool:
    """Prints each row as it is ready. True if every instrument catches enough."""
    _row("fault", *instruments)
    _row(*["---"] * (1 + len(instruments)))
    rows = []
    with ThreadPoolExecutor(workers) as threads:
        results = threads.map(catcher, chosen)
        for slip, catches in zip(chosen, results, strict=True):
            _row(slip.name, *[catch or "**missed**" for catch in catches])
            rows.append(catches)
    caught = {name: sum(row[index] is not None for row in rows) for index, name in enumerate(instruments)}
    _row("caught", *[f"{count} of {len(chosen)}" for count in caught.values()])
    click.echo()
    short = [name for name, count in caught.items() if 100 * count < LEAST_PERCENT[name] * len(chosen)]
    for name in short:
        click.echo(f"The {name} must catch {LEAST_PERCENT[name]}% of the faults.", err=True)
    return not short


def _row(*cells: str) -> None:
    click.echo(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main(prog_name="python -m tools.faults")
