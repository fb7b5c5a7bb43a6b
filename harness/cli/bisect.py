import sys
from collections.abc import Iterator

import click

from harness.bisection import history_lines, stretches
from harness.cli.exits import Complaints, Exit
from harness.cli.options import checked_target, selected_cases, settings_options
from harness.compare.values import SlowPattern, patterns_held_to
from harness.record.ranges import Release
from harness.targets.base import Settings, Target
from harness.targets.terraform.releases import RELEASES
from harness.wording import printable, shorten


@click.command("bisect")
@click.argument("path", metavar="FILE::NAME")
@click.option(
    "--target",
    "spellings",
    multiple=True,
    metavar="TARGET",
    help="Only these, in this order (every release).",
)
@settings_options
def command(path: str, spellings: tuple[str, ...], settings: Settings) -> None:
    """Show the releases at which a case's behaviour changed, and how.

    The legacy releases run only a case that is tagged `legacy`.

    \b
    Examples:
      tfconform bisect cases/mine.yaml::my-case
      tfconform bisect cases/mine.yaml::my-case --target terraform@1.5 --target terraform@latest
    """
    complaints = Complaints()
    cases = selected_cases([path], complaints)
    if complaints.status:
        sys.exit(complaints.status)
    if len(cases) != 1:
        example = f", as in `{cases[0].file}::{shorten(cases[0].name, 60)}`" if cases else ""
        raise click.UsageError(printable(f"`{path}` has {len(cases)} cases. Name one{example}."))
    [case] = cases
    chosen = spellings or [each for each in RELEASES if Release.spelled(each).runs(case)]
    try:
        with patterns_held_to(settings.timeout_seconds):
            found = stretches(case, _announced([(each, checked_target(each, settings)) for each in chosen]))
            click.echo(printable("\n".join([f"{case.place}: {case.name}", *history_lines(case, found)])))
    except SlowPattern as error:
        complaints.add(Exit.NO_VERDICT, f"{case.place}: {error}.")
        sys.exit(complaints.status)
    sys.exit(Exit.NO_VERDICT if any(each.is_unanswered for each in found) else Exit.OK)


def _announced(targets: list[tuple[str, Target]]) -> Iterator[tuple[str, Target]]:
    for number, (spelling, target) in enumerate(targets, 1):
        click.echo(printable(f"[{number}/{len(targets)}] {spelling}"), err=True)
        yield spelling, target
