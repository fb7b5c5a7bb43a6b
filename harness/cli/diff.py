import sys
from dataclasses import replace
from pathlib import Path

import click

from harness.cli.exits import Exit
from harness.cli.options import checked_target, settings_options
from harness.cli.planning import echo_lines, prepared, status_of_failure, tell_diagnostics
from harness.cli.repository import print_notices, read, read_pair, repository_command
from harness.exact_json import dump_json
from harness.plans.causes import causes_of
from harness.plans.findings import attach_findings
from harness.plans.messages import given_secrets
from harness.plans.report import Report
from harness.plans.running import Run, apply_then_plan
from harness.plans.secrets import Secrets
from harness.plans.sources import Sources
from harness.plans.upgrade_report import met_json, upgrade_lines
from harness.plans.upgrades import Upgrade, upgrade_of
from harness.protocol import step_json
from harness.repository.reading import Inputs
from harness.targets.base import Settings, Target
from harness.targets.spelling import DEFAULT_SUBJECT, is_real

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


@repository_command("diff")
@click.argument("old_folder", metavar="OLD", type=_FOLDER)
@click.argument("new_folder", metavar="[NEW]", type=_FOLDER, required=False)
@click.option("--target", "spelling", metavar="TARGET", help="What runs both folders (reference).")
@click.option("--from", "earlier", metavar="TARGET", help="With one folder: the release that applies it.")
@click.option("--to", "later", metavar="TARGET", help="With one folder: the release that then plans it.")
@click.option(
    "--json",
    "as_json",
    is_flag=True,
    help="Print both observations and the causes, sensitive values included.",
)
@settings_options
def command(
    old_folder: Path,
    new_folder: Path | None,
    spelling: str | None,
    earlier: str | None,
    later: str | None,
    as_json: bool,
    inputs: Inputs,
    settings: Settings,
) -> None:
    """Show what a change or an upgrade would do, with no credentials.

    OLD is applied, with providers played from their schemas, and NEW is planned on that state. With --from
    and --to, one folder is applied by one release and planned by the other, and each change between the two
    that it meets is named. The folders are only read.

    \b
    Examples:
      tfconform diff ../main/infra infra
      tfconform diff infra --from reference:terraform@1.5.7 --to reference
      tfconform diff infra --from terraform@1.5.7 --to opentofu@1.11.5

    Exits with 0 if nothing changes, with 1 if something does or the plan fails, and with 3 if it cannot tell.
    """
    first, second = _targets(new_folder is not None, spelling, earlier, later, settings)
    pair = read_pair(old_folder, new_folder, inputs) if new_folder else (read(old_folder, inputs),) * 2
    print_notices(*pair)
    old, new = map(Sources, pair)
    with prepared(first, second):
        before, after = apply_then_plan(first, pair[0].program, second, pair[1].program)
        targets = first.prepare(), second.prepare()
    upgrade = Upgrade() if first is second else upgrade_of(new, targets, before, after)
    secrets = Secrets(
        [before.plan, after.plan if after else None], [*given_secrets(old), *given_secrets(new)]
    )
    if after is None or before.plan is None:
        tell_diagnostics(before, "error", old, secrets)
        status_of_failure(before, old, secrets)
        echo_lines(
            [f"{before.target} did not apply `{old_folder}`, so there is nothing to compare with."], err=True
        )
        if as_json:
            click.echo(_as_json(before, None, [], upgrade))
        else:
            echo_lines(upgrade_lines(upgrade, secrets))
        echo_lines(upgrade.notes, err=True)
        sys.exit(Exit.NO_VERDICT)
    tell_diagnostics(_with_new_warnings(after, before), "warning", new, secrets)
    failure = status_of_failure(after, new, secrets)
    if after.step.status == "crash":
        failure = Exit.DIVERGENCE
    causes = causes_of(old, new, (before.plan, after.plan or {}), after.diagnostics("error"))
    attach_findings(causes, old, new)
    report = Report(causes, new, secrets)
    if not causes:
        upgrade.causes, upgrade.also_met = [], upgrade.causes + upgrade.also_met
    if as_json:
        click.echo(_as_json(before, after, report.as_json(), upgrade))
    else:
        ending = report.ending(after.plan) if after.plan else ()
        echo_lines([*report.lines(), *upgrade_lines(upgrade, secrets), *ending])
    echo_lines(upgrade.notes, err=True)
    sys.exit(failure or (Exit.DIVERGENCE if causes else Exit.OK))


def _targets(
    has_two_folders: bool, spelling: str | None, earlier: str | None, later: str | None, settings: Settings
) -> tuple[Target, Target]:
    if has_two_folders and earlier is None and later is None:
        return (target := checked_target(spelling or DEFAULT_SUBJECT, settings)), target
    if has_two_folders or earlier is None or later is None or spelling is not None:
        raise click.UsageError(
            "give two folders, or else one folder with both --from and --to and no --target."
        )
    first = checked_target(earlier, settings)
    if earlier == later:
        return first, first
    second = checked_target(later, settings)
    both = (earlier, later)
    if not (all(map(is_real, both)) or all(each.startswith(DEFAULT_SUBJECT) for each in both)):
        raise click.UsageError(
            "a state passes only between two real binaries, or between two releases of the reference: "
            "write terraform@1.5.7 and terraform@1.15.5, or reference:terraform@1.5.7 and reference."
        )
    return first, second


def _as_json(before: Run, after: Run | None, causes: list[dict[str, object]], upgrade: Upgrade) -> str:
    document: dict[str, object] = {
        "before": _observed(before),
        "after": after and _observed(after),
        "causes": causes + met_json(upgrade.causes, upgrade),
    }
    if upgrade.releases:
        document |= {"also_met": met_json(upgrade.also_met, upgrade), "notes": upgrade.notes}
    return dump_json(document)


def _observed(run: Run) -> dict[str, object]:
    return {"target": run.target, **step_json(run.step)}


def _with_new_warnings(after: Run, before: Run) -> Run:
    """A warning that was there before is the same though its line has moved."""
    earlier = {(each.summary, each.file) for each in before.diagnostics("warning")}
    fresh = tuple(each for each in after.diagnostics("warning") if (each.summary, each.file) not in earlier)
    return replace(after, step=replace(after.step, diagnostics=fresh))
