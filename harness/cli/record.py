import difflib
import os
import sys

import click

from harness.casefile.loader import CaseFileError
from harness.cli.exits import Complaints, Exit
from harness.cli.options import checked_target, named_cases, running, selected_files, settings_options
from harness.record.document import Document
from harness.record.recorder import Gravity, Recording, record
from harness.targets.base import Settings
from harness.targets.spelling import is_real
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.wording import counted, printable, shorten

_STATUS: dict[Gravity, Exit] = {
    "remark": Exit.OK,
    "unrecorded": Exit.DIVERGENCE,
    "no-verdict": Exit.NO_VERDICT,
}
_COLOURS = {"+": "green", "-": "red", "@": "cyan"}


@click.command("record")
@click.argument("paths", nargs=-1, required=True, metavar="PATH[::NAME]...")
@click.option(
    "--target", "spellings", multiple=True, metavar="TARGET", help=f"A real binary ({DEFAULT_ORACLE})."
)
@click.option("--update", is_flag=True, help="Also replace expectations that are not met, and show the diff.")
@settings_options
def command(paths: tuple[str, ...], spellings: tuple[str, ...], update: bool, settings: Settings) -> None:
    """Write missing expectations from what a real binary does.

    Every other byte of the file stays. A value that changes between two runs is not recorded: you are shown
    the `matches` to write for it.

    \b
    Examples:
      tfconform record cases/mine.yaml
      tfconform record cases/mine.yaml::my-case --update
    """
    spelling, *others = spellings or [DEFAULT_ORACLE]
    if others:
        raise click.UsageError("give one --target.")
    target = checked_target(spelling, settings)
    if not is_real(spelling):
        raise click.UsageError(
            printable(f"expectations come from real binaries, and `{spelling}` is not one.")
        )
    files = selected_files(paths)
    complaints = Complaints()
    with running(target):
        for path, name in files:
            try:
                document = Document(path)
                names = {case.name for case in named_cases(document.cases, path, name)}
                _finish(document, record(document, names, target, update=update), complaints)
            except CaseFileError as error:
                complaints.add(Exit.USAGE, error)
    sys.exit(complaints.status)


def _finish(document: Document, recording: Recording, complaints: Complaints) -> None:
    if recording.text != document.source.text:
        document.save(recording.text)
    if recording.replaced:
        _show_diff(str(document.path), document.source.text, recording.text)
    for note in recording.notes:
        complaints.add(
            _STATUS[note.gravity], f"{note.case.place}: {shorten(note.case.name, 60)}: {note.text}"
        )
    done = {"recorded": recording.added, "updated": recording.replaced}
    summary = ", ".join(f"{verb} {counted(count, 'case')}" for verb, count in done.items() if count)
    click.echo(printable(f"{document.path}: {summary or 'unchanged'}"))


def _show_diff(file: str, before: str, after: str) -> None:
    for line in difflib.unified_diff(before.splitlines(), after.splitlines(), file, file, lineterm=""):
        colour = None if os.environ.get("NO_COLOR") else _COLOURS.get(line[0])
        click.echo(click.style(printable(line), fg=colour) if colour else printable(line))
