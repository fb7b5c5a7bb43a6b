import random
import re
import sys
import time
from collections.abc import Iterable, Iterator
from itertools import count as count_up
from pathlib import Path
from typing import get_args

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

from harness.atomic import check_writable
from harness.cli.exits import Exit, NoVerdict
from harness.cli.options import checked_target, running, settings_options
from harness.fuzz.campaign import Campaign
from harness.fuzz.drafts import Draft, Kind, draft
from harness.fuzz.summary import progress_line, summary_lines
from harness.fuzz.trials import Pair
from harness.targets.base import Settings, TargetUnavailable
from harness.targets.limits import parse_seconds
from harness.targets.spelling import DEFAULT_SUBJECT
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.wording import printable

_DEFAULT_COUNT = 1500
_LOG_EVERY_SECONDS = 10


@click.command("fuzz")
@click.option("--count", type=click.IntRange(min=1), metavar="N", help=f"How many cases ({_DEFAULT_COUNT}).")
@click.option(
    "--time", "seconds", type=parse_seconds, metavar="SECONDS", help="Start no case after this long."
)
@click.option("--seed", type=int, metavar="S", help="The same seed gives the same cases (a random one).")
@click.option(
    "--out", required=True, type=click.Path(file_okay=False, path_type=Path), help="The folder for findings."
)
@click.option(
    "--kind",
    type=click.Choice(get_args(Kind)),
    default="mixed",
    help="`mixed`, the default, is one configuration in 100 cases. The last three are the configurations.",
)
@click.option("--shard", metavar="I/N", help="Only the Ith of N equal parts of the cases. It needs --seed.")
@click.option(
    "--subject", default=DEFAULT_SUBJECT, metavar="TARGET", help=f"What is judged ({DEFAULT_SUBJECT})."
)
@click.option("--oracle", default=DEFAULT_ORACLE, metavar="TARGET", help=f"What is right ({DEFAULT_ORACLE}).")
@settings_options
def command(
    count: int | None,
    seconds: float | None,
    seed: int | None,
    out: Path,
    kind: Kind,
    shard: str | None,
    subject: str,
    oracle: str,
    settings: Settings,
) -> None:
    """Generate cases, and write a minimal one for each cause of divergence.

    Ctrl-C keeps what has been found.

    \b
    Examples:
      tfconform fuzz --count 5000 --seed 1 --out findings
      tfconform fuzz --time 600 --out findings --subject opentofu@1.11.5
    """
    pair = Pair(checked_target(subject, settings), checked_target(oracle, settings))
    if shard is not None and (seed is None or seconds):
        raise click.UsageError("--shard needs --seed, and cannot come with --time.")
    seed = random.randrange(10**9) if seed is None else seed
    count = count or (None if seconds else _DEFAULT_COUNT)
    numbers = range(count) if count else None
    if numbers and shard is not None:
        numbers = _part(numbers, shard)
    try:
        check_writable(out)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    try:
        out.mkdir(parents=True, exist_ok=True)
        with (
            running(pair.oracle),
            running(pair.subject),
            _Display(len(numbers) if numbers else None) as display,
        ):
            campaign = Campaign(pair, out, display.show)
            try:
                click.echo(f"seed {seed}", err=True)
                campaign.run(_drafts(seed, kind, numbers or count_up(), seconds))
            finally:
                display.stop()
                click.echo(printable("\n".join(summary_lines(campaign, seed))))
    except TargetUnavailable as error:
        raise NoVerdict(printable(f"no-verdict: {error}")) from None
    except OSError as error:
        raise click.UsageError(
            printable(f"findings cannot be written to `{out}`: {error.strerror}.")
        ) from None
    if campaign.declined.total() == campaign.counts["cases"]:
        raise NoVerdict("no-verdict: no case could be compared.")
    sys.exit(Exit.OK if all(finding.is_crash for finding in campaign.findings) else Exit.DIVERGENCE)


def _part(numbers: range, shard: str) -> range:
    """Consecutive cases, so that each part has the same mix of kinds."""
    written = re.fullmatch(r"(\d{1,18})/(\d{1,18})", shard)
    index, parts = map(int, written.groups()) if written else (0, 0)
    if not 1 <= index <= parts <= numbers.stop:
        raise click.UsageError("--shard must be I/N, with I from 1 to N, and N at most the count of cases.")
    return numbers[numbers.stop * (index - 1) // parts : numbers.stop * index // parts]


def _drafts(seed: int, kind: Kind, numbers: Iterable[int], seconds: float | None) -> Iterator[Draft]:
    started = time.monotonic()
    for number in numbers:
        if seconds and time.monotonic() - started > seconds:
            return
        yield draft(seed, number, kind)


class _Display(Progress):
    """A bar on a terminal, and a line now and then in a log."""

    def __init__(self, total: int | None) -> None:
        console = Console(stderr=True)
        columns = BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), "{task.description}"
        super().__init__(*columns, console=console, transient=True, disable=not console.is_terminal)
        self._task = self.add_task("", total=total)
        self._logged = time.monotonic()

    def show(self, campaign: Campaign) -> None:
        line = progress_line(campaign)
        self.update(self._task, completed=campaign.counts["cases"], description=line)
        if self.disable and time.monotonic() - self._logged > _LOG_EVERY_SECONDS:
            self._logged = time.monotonic()
            click.echo(f"{campaign.counts['cases']} cases, {line}", err=True)
