import sys
from pathlib import Path

import click

from harness.cli.options import checked_target, settings_options
from harness.cli.planning import echo_lines, prepared, status_of_failure, tell_diagnostics
from harness.cli.repository import print_notices, read, repository_command
from harness.exact_json import dump_json
from harness.plans.messages import given_secrets
from harness.plans.readable import plan_lines
from harness.plans.restoring import restored
from harness.plans.running import plan_alone
from harness.plans.secrets import Secrets
from harness.plans.sources import Sources
from harness.repository.reading import Inputs
from harness.targets.base import Settings
from harness.targets.spelling import DEFAULT_SUBJECT


@repository_command("plan")
@click.argument("directory", metavar="DIR", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--target", "spelling", default=DEFAULT_SUBJECT, metavar="TARGET", help="What plans (reference)."
)
@click.option(
    "--json", "as_json", is_flag=True, help="Print Terraform's JSON plan, sensitive values included."
)
@settings_options
def command(directory: Path, spelling: str, as_json: bool, inputs: Inputs, settings: Settings) -> None:
    """Show what a root module would create, with no credentials.

    Providers are played from their schemas. DIR is only read, and no backend or provisioner is used.

    \b
    Examples:
      tfconform plan infra --var-file prod.tfvars
      tfconform plan infra --json > plan.json

    Exits with 0, with 1 if the configuration is in error, and with 3 if it cannot tell.
    """
    target = checked_target(spelling, settings)
    repository = read(directory, inputs, apply=False)
    print_notices(repository)
    with prepared(target):
        run = plan_alone(target, repository.program)
    sources = Sources(repository)
    secrets = Secrets([run.plan], given_secrets(sources))
    for severity in ("warning", "error"):
        tell_diagnostics(run, severity, sources, secrets)
    if failure := status_of_failure(run, sources, secrets):
        sys.exit(failure)
    assert run.plan is not None
    if as_json:
        click.echo(dump_json(restored(run.plan, sources)))
    else:
        echo_lines(plan_lines(run.plan, repository.program, secrets))
