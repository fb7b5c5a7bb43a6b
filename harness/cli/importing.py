from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from harness.importing.folders import Folder
from harness.importing.listing import Refusal
from harness.wording import printable

var_file_option = click.option(
    "--var-file",
    "var_files",
    multiple=True,
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Variables, as for Terraform's -var-file. Of several, the last wins.",
)


@click.command("import")
@click.argument("directory", type=click.Path(exists=True, file_okay=False, path_type=Path), metavar="DIR")
@var_file_option
def command(directory: Path, var_files: tuple[Path, ...]) -> None:
    """Print a folder of Terraform as a case.

    The case holds the configuration, its local modules, its tfvars and the files that it reads, secrets
    included. What is left out, and what cannot run here, is named on stderr.

    \b
    Example:
      tfconform import infra --var-file infra/prod.tfvars > infra.yaml
      tfconform record infra.yaml
    """
    folder = read_folder(directory, var_files)
    with _refusing():
        click.echo(folder.case_file().encode(), nl=False)
    if any(".tfvars" in path for path in folder.files):
        click.echo("The case holds the values of your variables. Read it before you share it.", err=True)


def read_folder(directory: Path, var_files: Sequence[Path]) -> Folder:
    """Says on stderr what was left out. A variables file is sought from here, and then from the folder."""
    found = [directory / file if (directory / file).exists() > file.exists() else file for file in var_files]
    with _refusing():
        folder = Folder(directory, found)
    for line in (*folder.notes, *(f"Cannot run here: {each}." for each in folder.obstacles)):
        click.echo(printable(line), err=True)
    return folder


@contextmanager
def _refusing() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        raise click.UsageError(printable(str(refusal))) from None
