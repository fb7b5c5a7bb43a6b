import sys
from contextlib import closing

import click

from harness.cli.exits import Complaints, Exit, NoVerdict
from harness.cli.options import checked_target, running, selected_cases, settings_options
from harness.observation import Fault, Observation, Step
from harness.protocol import observation_line
from harness.targets.base import Settings, StartupFault
from harness.targets.spreading import observed_lines


@click.command("observe")
@click.argument("paths", nargs=-1, required=True, metavar="PATH[::NAME]...")
@click.option("--target", "spelling", required=True, metavar="TARGET", help="What runs the cases.")
@settings_options
def command(paths: tuple[str, ...], spelling: str, settings: Settings) -> None:
    """Print what a target does with each case, as lines of JSON.

    \b
    Example:
      tfconform observe cases/reports --target terraform@1.15.5
    """
    target = checked_target(spelling, settings)
    complaints = Complaints()
    if cases := selected_cases(paths, complaints):
        lines = observed_lines(target, [case.program for case in cases], settings.workers)
        with running(target), closing(lines) as outcomes:
            for case, outcome in zip(cases, outcomes, strict=True):
                if isinstance(outcome, str):
                    click.echo(outcome)
                elif isinstance(outcome, StartupFault):
                    raise NoVerdict(f"no-verdict: {outcome.target}: {outcome.message}")
                elif outcome.blame == "environment":
                    complaints.add(Exit.NO_VERDICT, f"{case.place}: no-verdict: {outcome.message}")
                else:
                    complaints.add(Exit.OK, f"{case.place}: {outcome.target}: {outcome.message}")
                    click.echo(observation_line(_as_crash(outcome, len(case.program.steps))))
    sys.exit(complaints.status)


def _as_crash(fault: Fault, steps: int) -> Observation:
    return Observation(fault.case, fault.target, (Step("crash", detail=fault.message),) * steps)
