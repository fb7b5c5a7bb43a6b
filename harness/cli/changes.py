from dataclasses import asdict

import click

from harness.casefile.loader import CaseFileError
from harness.changelog.examples import load_examples
from harness.changelog.listing import changes_from
from harness.changelog.places import place_of
from harness.changelog.text import changes_lines
from harness.cli.exits import NoVerdict
from harness.exact_json import dump_json
from harness.wording import printable


@click.command("changes")
@click.argument("first", metavar="FROM")
@click.argument("second", metavar="TO")
@click.option("--json", "as_json", is_flag=True, help="Print JSON.")
def command(first: str, second: str, as_json: bool) -> None:
    """List what changes between two releases, breaking changes first.

    Each comes with an example, and what the real binaries gave for it. Nothing is run or fetched. A bare
    version is Terraform's.

    \b
    Examples:
      tfconform changes 1.5 1.15
      tfconform changes terraform@1.5.7 opentofu@1.11.5 --json
    """
    try:
        start, end = place_of(first), place_of(second)
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    try:
        changes = changes_from(start, end, load_examples())
    except CaseFileError as error:
        raise NoVerdict(f"the examples cannot be read: {error}") from None
    if as_json:
        notes = list(filter(None, dict.fromkeys([start.note, end.note])))
        listed = [asdict(each) for each in changes]
        click.echo(dump_json({"from": start.name, "to": end.name, "notes": notes, "changes": listed}))
    else:
        click.echo(printable("\n".join(changes_lines(start, end, changes))))
