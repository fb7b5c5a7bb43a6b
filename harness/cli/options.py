"""Options and arguments that several commands share."""

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import click

from harness.casefile.discovery import case_files
from harness.casefile.loader import CaseFileError, load_cases
from harness.casefile.model import Case
from harness.cli.exits import Complaints, Exit, NoVerdict
from harness.targets.base import Identity, Settings, Target, TargetUnavailable
from harness.targets.limits import parse_bytes, parse_seconds
from harness.targets.spelling import open_target
from harness.wording import printable, suggest


def settings_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --sandbox, --timeout and --memory, and passes them on as `settings`."""

    @click.option(
        "--sandbox",
        type=click.Choice(["auto", "docker", "local"]),
        default="auto",
        help="Where real binaries run. `auto`, the default, is Docker if it answers.",
    )
    @click.option("--timeout", type=parse_seconds, default="60", metavar="SECONDS", help="For a step (60).")
    @click.option("--memory", type=parse_bytes, default="2GiB", metavar="SIZE", help="For a step (2GiB).")
    @functools.wraps(command)
    def with_settings(sandbox: Any, timeout: float, memory: int, **others: object) -> None:
        command(settings=Settings(sandbox, timeout, memory), **others)

    return with_settings


def checked_target(spelling: str, settings: Settings) -> Target:
    try:
        return open_target(spelling, settings)
    except ValueError as error:
        raise click.UsageError(printable(str(error))) from None


@contextmanager
def running(target: Target) -> Iterator[Identity]:
    """Prepares a target, says on stderr where it runs, and closes it afterwards."""
    with closing(target):
        try:
            identity = target.prepare()
        except TargetUnavailable as error:
            raise NoVerdict(printable(f"no-verdict: {error}")) from None
        if identity.sandbox:
            click.echo(printable(f"{identity.name}, sandbox: {identity.sandbox}"), err=True)
        yield identity


def selected_files(arguments: Sequence[str]) -> list[tuple[Path, str | None]]:
    """For each `PATH` or `PATH::NAME`, the case files and the name."""
    selected: list[tuple[Path, str | None]] = []
    for argument in arguments:
        path, _, name = argument.partition("::")
        if not Path(path).exists():
            raise click.UsageError(printable(f"there is no file or folder `{path}`."))
        if not (files := case_files(Path(path))):
            raise click.UsageError(printable(f"there is no .yaml or .yml file in `{path}`."))
        if name and Path(path).is_dir():
            raise click.UsageError(printable(f"`::NAME` follows a file, and `{path}` is a folder."))
        selected += [(file, name or None) for file in files]
    return selected


def named_cases(cases: list[Case], path: Path, name: str | None) -> list[Case]:
    found = [case for case in cases if name in (None, case.name)]
    if name and not found:
        raise CaseFileError(
            str(path), 1, f"no case is named `{name}`. {suggest(name, (c.name for c in cases))}"
        )
    return found


def selected_cases(arguments: Sequence[str], complaints: Complaints) -> list[Case]:
    """A bad file is complained of, and the others are still read."""
    cases = []
    for path, name in selected_files(arguments):
        try:
            cases += named_cases(load_cases(path), path, name)
        except CaseFileError as error:
            complaints.add(Exit.USAGE, error)
    return cases
