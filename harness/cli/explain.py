import sys
from pathlib import Path

import click

from harness.cli.exits import Complaints, Exit
from harness.cli.importing import read_folder, var_file_option
from harness.cli.options import selected_cases
from harness.explain.report import explanation
from harness.importing.folders import is_configuration
from harness.program import Program
from harness.wording import printable


@click.command("explain")
@click.argument("path", metavar="PATH[::NAME]")
@var_file_option
def command(path: str, var_files: tuple[Path, ...]) -> None:
    """Show the conversions and comparisons that surprise.

    PATH is a folder of Terraform or a case file. The reference evaluator runs it in memory, so nothing is
    applied and no state is read. Sensitive values are never shown.

    \b
    Examples:
      tfconform explain infra --var-file infra/prod.tfvars
      tfconform explain cases/jobs.yaml::one-job-has-retries
    """
    complaints = Complaints()
    for title, program in _programs(path, var_files, complaints):
        lines, is_whole = explanation(program)
        click.echo(printable("\n".join([title, *lines, ""])))
        if not is_whole:
            complaints.status = max(complaints.status, Exit.NO_VERDICT)
    sys.exit(complaints.status)


def _programs(path: str, var_files: tuple[Path, ...], complaints: Complaints) -> list[tuple[str, Program]]:
    place = Path(path)
    if any(is_configuration(file.name) for file in place.glob("*")):
        folder = read_folder(place, var_files)
        return [(path, Program(folder.name, (folder.files,)))]
    if is_configuration(place.name):
        raise click.UsageError(printable(f"Terraform reads a whole folder. Give `{place.parent}` instead."))
    if place.is_dir() and not any(place.rglob("*.y*ml")):
        raise click.UsageError(printable(f"there is no .tf file in `{path}` itself, and no case file."))
    if var_files:
        raise click.UsageError("--var-file goes with a folder of Terraform. A case has `vars`.")
    return [(f"{case.file}::{case.name}", case.program) for case in selected_cases([path], complaints)]
