import difflib
import os
import sys
from contextlib import ExitStack, closing
from pathlib import Path

import click

from harness.casefile.loader import CaseFileError, named_cases
from harness.cli.exits import Complaints, Exit
from harness.cli.options import (
    checked_target,
    give_notices,
    running,
    selected_files,
    settings_options,
    with_schemas,
)
from harness.compare.values import SlowPattern, patterns_held_to
from harness.record.document import Document
from harness.record.notes import Gravity
from harness.record.recorder import Recording, record
from harness.targets.base import Settings, Target
from harness.targets.spelling import DEFAULT_SUBJECT, is_real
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
    "--target",
    "spellings",
    multiple=True,
    metavar="TARGET",
    help=f"A real binary ({DEFAULT_ORACLE}). Repeat it to record `differences`.",
)
@click.option(
    "--update", is_flag=True, help="Also replace what no longer holds or says too little, and show the diff."
)
@settings_options
def command(paths: tuple[str, ...], spellings: tuple[str, ...], update: bool, settings: Settings) -> None:
    """Write missing expectations, and differences between releases, from what real binaries do.

    With several targets, `expect` comes from the default oracle's release, or else from the first. The legacy
    releases run only the cases tagged `legacy`. A release that fails for want of a feature gives the case
    `needs`, and any other difference cites its change where that is known.

    Every other byte of the file stays. A leaf that changes from run to run is left out. Each file is saved
    as soon as it is done.

    \b
    Examples:
      tfconform record cases/mine.yaml
      tfconform record cases/mine.yaml::my-case --update
      tfconform record cases/mine.yaml --target terraform@1.15.5 --target opentofu@1.11.5
    """
    targets = [_real_target(each, settings) for each in dict.fromkeys(spellings or [DEFAULT_ORACLE])]
    complaints = Complaints()
    selections = _selections(paths, complaints)
    with ExitStack() as stack:
        for target in targets:
            stack.enter_context(running(target))
        reference = stack.enter_context(closing(checked_target(DEFAULT_SUBJECT, settings)))
        stack.enter_context(patterns_held_to(settings.timeout_seconds))
        # File by file, so that a long run that is cut short keeps what it has done.
        for document, names in selections:
            try:
                [recording] = record([(document, names)], targets, reference=reference, update=update)
                _finish(document, recording, update, complaints)
            except CaseFileError as error:
                complaints.add(Exit.USAGE, error)
            except SlowPattern as error:
                complaints.add(Exit.NO_VERDICT, f"{document.path}: not recorded: {error}.")
    sys.exit(complaints.status)


def _real_target(spelling: str, settings: Settings) -> Target:
    target = checked_target(spelling, settings)
    if not is_real(spelling):
        raise click.UsageError(
            printable(f"expectations come from real binaries, and `{spelling}` is not one.")
        )
    return target


def _selections(paths: tuple[str, ...], complaints: Complaints) -> list[tuple[Document, set[str]]]:
    """Each file once, however often it is named."""
    selections: dict[Path, tuple[Document, set[str]]] = {}
    for path, name in selected_files(paths):
        try:
            document, names = selections.get(path.resolve()) or (Document(path), set())
            names.update(
                case.name for case in with_schemas(named_cases(document.cases, path, name), complaints)
            )
            selections[path.resolve()] = document, names
        except CaseFileError as error:
            complaints.add(Exit.USAGE, error)
    for document, names in selections.values():
        give_notices((case for case in document.cases if case.name in names), complaints)
    return list(selections.values())


def _finish(document: Document, recording: Recording, update: bool, complaints: Complaints) -> None:
    if recording.text != document.source.text:
        document.save(recording.text)
    if recording.replaced or (update and recording.differing):
        _show_diff(str(document.path), document.source.text, recording.text)
    for note in recording.notes:
        complaints.add(
            _STATUS[note.gravity], f"{note.case.place}: {shorten(note.case.name, 60)}: {note.text}"
        )
    done = {
        "recorded": recording.added,
        "updated": recording.replaced,
        "wrote differences in": recording.differing,
    }
    summary = ", ".join(f"{verb} {counted(count, 'case')}" for verb, count in done.items() if count)
    click.echo(printable(f"{document.path}: {summary or 'unchanged'}"))
    if recording.failing:
        remark = f"an error is now expected of {counted(recording.failing, 'case')}. Check that you meant it."
        complaints.add(Exit.OK, f"{document.path}: {remark}")


def _show_diff(file: str, before: str, after: str) -> None:
    for line in difflib.unified_diff(before.splitlines(), after.splitlines(), file, file, lineterm=""):
        colour = None if os.environ.get("NO_COLOR") else _COLOURS.get(line[0])
        click.echo(click.style(printable(line), fg=colour) if colour else printable(line))
