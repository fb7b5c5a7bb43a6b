"""Options and arguments that several commands share."""

import functools
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import click

from harness.casefile.discovery import case_files, packaged_path
from harness.casefile.loader import CaseFileError, NoSchemaError, load_cases, named_cases, obtain_schemas
from harness.casefile.model import Case
from harness.cli.exits import Complaints, Exit, NoVerdict
from harness.targets.base import Identity, Settings, Target, TargetUnavailable
from harness.targets.limits import parse_bytes, parse_seconds
from harness.targets.spelling import open_target
from harness.wording import printable


def settings_options(command: Callable[..., None]) -> Callable[..., None]:
    """Adds --sandbox, --timeout, --memory and --short-cuts, and passes them on as `settings`."""

    @click.option(
        "--sandbox",
        type=click.Choice(["auto", "docker", "local"]),
        default="auto",
        help="Where real binaries run. `auto`, the default, is Docker if it answers.",
    )
    @click.option("--timeout", type=parse_seconds, default="60", metavar="SECONDS", help="For a step (60).")
    @click.option("--memory", type=parse_bytes, default="2GiB", metavar="SIZE", help="For a step (2GiB).")
    @click.option(
        "--short-cuts",
        type=click.Choice(["all", "none"]),
        default="all",
        help="With `none`, a real binary runs every command on each case alone.",
    )
    @functools.wraps(command)
    def with_settings(sandbox: Any, timeout: float, memory: int, short_cuts: str, **others: object) -> None:
        command(settings=Settings(sandbox, timeout, memory, short_cuts=short_cuts == "all"), **others)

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


def located(argument: str) -> str:
    """A `PATH` or `PATH::NAME` that is not here may be in the packaged corpus."""
    path, mark, name = argument.partition("::")
    if os.path.lexists(path) or (packaged := packaged_path(path)) is None:
        return argument
    click.echo(printable(f"There is no `{path}` here, so it is taken from the packaged corpus."), err=True)
    return f"{packaged}{mark}{name}"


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


def with_schemas(cases: list[Case], complaints: Complaints) -> list[Case]:
    """Those whose provider schemas can be had, in the sandbox that the command was given."""
    context = click.get_current_context(silent=True)
    sandbox: Any = context.params.get("sandbox", "auto") if context else "auto"
    ready, errors = [], {}
    for case in cases:
        try:
            obtain_schemas(case, sandbox)
            ready.append(case)
        except CaseFileError as error:
            errors[str(error)] = Exit.NO_VERDICT if isinstance(error, NoSchemaError) else Exit.USAGE
    for message, status in errors.items():
        complaints.add(status, message)
    return ready


def selected_cases(arguments: Sequence[str], complaints: Complaints) -> list[Case]:
    """A bad file is complained of, and the others are still read."""
    cases = []
    for path, name in selected_files([located(each) for each in arguments]):
        try:
            cases += with_schemas(named_cases(load_cases(path), path, name), complaints)
        except CaseFileError as error:
            complaints.add(Exit.USAGE, error)
    give_notices(cases, complaints)
    return cases


def give_notices(cases: Iterable[Case], complaints: Complaints) -> None:
    for notice in dict.fromkeys(notice for case in cases for notice in case.notices):
        complaints.add(Exit.OK, f"notice: {notice}")
