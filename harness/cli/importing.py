from pathlib import Path

import click

from harness.cli.repository import print_notices, read, refusing, repository_command
from harness.repository.case import case_file
from harness.repository.data_files import listed
from harness.repository.reading import Inputs
from harness.wording import printable


@repository_command("import")
@click.argument("directory", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="DIR")
def command(directory: Path, inputs: Inputs) -> None:
    """Print a folder of Terraform as a case.

    The case holds the configuration, its modules, its variables and the files that it reads, secrets
    included, and the parts of its providers' schemas that it uses. What is taken on a guess, and what is left
    out, is named on stderr.

    \b
    Example:
      tfconform import infra --var-file infra/prod.tfvars > infra.yaml
      tfconform record infra.yaml
    """
    repository = read(directory, inputs)
    with refusing():
        text = case_file(repository.program)
    print_notices(repository)
    notes = [
        f"Taken on a guess, since a computed path may read it: {path}" for path in repository.guessed_files
    ]
    if left_out := repository.left_out():
        named = [f"{path} (see --var-file)" if ".tfvars" in path else path for path in left_out]
        notes.append(f"Left out, since nothing reads them: {listed(named)}.")
    if repository.has_variable_values:
        notes.append("The case holds the values of your variables. Read it before you share it.")
    for note in notes:
        click.echo(printable(note), err=True)
    click.echo(text.encode(), nl=False)
