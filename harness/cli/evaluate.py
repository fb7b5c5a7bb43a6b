import sys
from contextlib import closing

import click

from harness.cli.exits import Exit
from harness.cli.options import checked_target, settings_options
from harness.compare.diagnostics import of_severity
from harness.compare.divergences import diagnostic_text
from harness.compare.parting import Parting, lens_for
from harness.compare.variation import Coverage, Steps, Witness, wavering
from harness.notation import type_text, value_text
from harness.observation import Fault, Outcome, Step
from harness.program import RESULT_OUTPUT, Program
from harness.report.columns import side_by_side, terminal_width
from harness.targets.base import Identity, Settings, Target, TargetUnavailable
from harness.targets.reference import ReferenceTarget
from harness.targets.spelling import DEFAULT_SUBJECT
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.verdicts import Side
from harness.wording import printable

_ROWS = ("value", "type", "sensitive", "plan", "error", "detail", "warning", "status")


@click.command("eval", context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("expr")
@click.option(
    "--target",
    "spellings",
    multiple=True,
    metavar="TARGET",
    help=f"Repeat it for each column ({DEFAULT_SUBJECT} and {DEFAULT_ORACLE}).",
)
@settings_options
def command(expr: str, spellings: tuple[str, ...], settings: Settings) -> None:
    """Show one expression's value, type or error on each target.

    Exits with 1 if the targets differ.

    \b
    Examples:
      tfconform eval 'true ? 1 : "a"'
      tfconform eval 'element([1, 2], -1)' --target terraform@1.9.8 --target opentofu@1.11.5
    """
    if any("\ud800" <= character <= "\udfff" for character in expr):
        raise click.UsageError("the expression is not UTF-8 text.")
    targets = {
        each: checked_target(each, settings) for each in spellings or (DEFAULT_SUBJECT, DEFAULT_ORACLE)
    }
    program = Program.of_expression(" ".join(expr.split()), expr)
    sides = [_observe(spelling, target, program) for spelling, target in targets.items()]
    columns = [_column(side) for side in sides]
    rows = [[row, *(column.get(row, "") for column in columns)] for row in _ROWS]
    header = ["", *(side.identity.name for side in sides)]
    click.echo("\n".join(side_by_side([header, *(row for row in rows if any(row[1:]))], terminal_width())))
    sys.exit(_status(sides, program))


def _observe(spelling: str, target: Target, program: Program) -> Side:
    with closing(target):
        try:
            identity = target.prepare()
        except TargetUnavailable as error:
            return Side(
                Identity(spelling, "command"), Fault(program.name, spelling, "environment", str(error))
            )
        if identity.sandbox:
            click.echo(printable(f"{identity.name}, sandbox: {identity.sandbox}"), err=True)
        outcomes: list[Outcome] = list(target.observe([program]))
        return Side(identity, outcomes[0])


def _column(side: Side) -> dict[str, str]:
    if isinstance(side.outcome, Fault):
        status = "no-verdict" if side.outcome.blame == "environment" else "failed"
        return {"status": status, "detail": side.outcome.message}
    step = side.steps[0]
    errors = of_severity(step, "error")
    return {
        "status": "" if step.status == "ok" or errors else step.status,
        "error": "\n".join(map(diagnostic_text, errors)),
        "detail": "\n".join(each.detail for each in errors) or step.detail or "",
        "warning": "\n".join(each.summary for each in of_severity(step, "warning")),
        "plan": "known after apply" if step.unknown else "",
        **_result(step),
    }


def _result(step: Step) -> dict[str, str]:
    result = (step.outputs or {}).get(RESULT_OUTPUT)
    if result is None:
        return {}
    return {
        "value": value_text(result.value),
        "type": "" if result.type is None else type_text(result.type),
        "sensitive": "yes" if result.sensitive else "",
    }


def _status(sides: list[Side], program: Program) -> Exit:
    for side in sides:
        is_environment = isinstance(side.outcome, Fault) and side.outcome.blame == "environment"
        if is_environment or (side.breakdown and side.identity.product in ("terraform", "opentofu")):
            return Exit.NO_VERDICT
    if any(side.breakdown for side in sides):
        return Exit.DIVERGENCE
    runs = [side.steps for side in sides if not side.first_with("unsupported")]
    if len(runs) < min(2, len(sides)):
        return Exit.NO_VERDICT
    differ = any(_differ(one, other, program) for index, one in enumerate(runs) for other in runs[:index])
    return Exit.DIVERGENCE if differ else Exit.OK


def _differ(one: Steps, other: Steps, program: Program) -> bool:
    """The targets have ended by now, so it is the reference that shows what varies."""
    lens, reference = lens_for(program), ReferenceTarget()
    spots = Parting(one, other, lens).spots
    if not (spots and lens.pairs_keys):
        return bool(spots)
    witness = Witness(reference.prepare(), reference, program)
    runs = [*witness.many_runs(), *witness.runs_elsewhere(other)]
    shown = Coverage(wavering(Parting(each, other, lens).spots for each in runs))
    return not all(each in shown for each in spots)
