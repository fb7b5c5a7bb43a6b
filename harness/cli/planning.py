"""What `plan` and `diff` share: their targets, and telling how a run ended."""

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager

import click

from harness.cli.exits import Exit, NoVerdict
from harness.cli.options import running
from harness.plans.messages import are_our_limits, diagnostic_lines
from harness.plans.running import Run
from harness.plans.secrets import Secrets
from harness.plans.sources import Sources
from harness.targets.base import Target, TargetUnavailable
from harness.wording import printable

_MOST_WARNINGS = 10


@contextmanager
def prepared(*targets: Target) -> Iterator[None]:
    with ExitStack() as stack:
        for target in dict.fromkeys(targets):
            stack.enter_context(running(target))
        try:
            yield
        except TargetUnavailable as error:
            raise NoVerdict(printable(str(error))) from None


def echo_lines(lines: Iterable[str], *, err: bool = False) -> None:
    if text := "\n".join(lines):
        click.echo(printable(text), err=err)


def tell_diagnostics(run: Run, severity: str, sources: Sources, secrets: Secrets) -> None:
    found = run.diagnostics(severity)
    shown = found if severity == "error" else found[:_MOST_WARNINGS]
    echo_lines((line for each in shown for line in diagnostic_lines(each, sources, secrets)), err=True)
    if len(shown) < len(found):
        echo_lines([f"There are {len(found) - len(shown)} more warnings."], err=True)


def status_of_failure(run: Run, sources: Sources, secrets: Secrets) -> Exit | None:
    """None if there is a plan. Says on stderr why there is none, unless errors do."""
    step, errors = run.step, run.diagnostics("error")
    if step.status == "ok" and run.plan is not None:
        return None
    if step.status == "error" and errors:
        return Exit.NO_VERDICT if are_our_limits(errors, sources) else Exit.DIVERGENCE
    causes = {
        "ok": "does not tell what it plans",
        "error": "refuses the configuration",
        "crash": "crashed",
        "exhausted": "passed a limit of tfconform",
        "unsupported": "cannot run this here, which is a limit of tfconform",
    }
    detail = f": {secrets.scrubbed(step.detail)}" if step.detail else "."
    echo_lines([f"{run.target} {causes[step.status]}{detail}"], err=True)
    return Exit.DIVERGENCE if step.status == "error" else Exit.NO_VERDICT
