"""What `plan`, `diff`, `explain` and `import` share: their options, and reading a folder."""

import functools
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import click

from harness.cli.exits import Exit, NoVerdict
from harness.repository.reading import Inputs, Repository, read_repositories
from harness.repository.refusals import NotAtHand, Refusal
from harness.wording import printable

_ORDER = f"{__name__}.order"


class _Refused(click.ClickException):
    exit_code = Exit.USAGE


class _KeepingOrder(click.Command):
    """Of `--var` and `--var-file` the last wins, and click does not pass on which that was."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        ctx.meta[_ORDER] = [parameter.name for parameter in self.make_parser(ctx).parse_args(list(args))[2]]
        return super().parse_args(ctx, args)


def _assignment(text: str) -> str:
    name, equals, _ = text.partition("=")
    if not (name and equals):
        raise ValueError("it must be NAME=TEXT.")
    return text


def repository_command(name: str) -> Callable[[Callable[..., None]], click.Command]:
    """As `click.command`, with --var, --var-file and --providers, which it passes on as `inputs`."""

    def decorate(function: Callable[..., None]) -> click.Command:
        @click.option(
            "--var",
            multiple=True,
            type=_assignment,
            metavar="NAME=TEXT",
            help="A variable, as for Terraform's -var. TF_VAR_NAME is read too.",
        )
        @click.option(
            "--var-file",
            multiple=True,
            type=click.Path(path_type=Path, readable=False),
            metavar="FILE",
            help="Variables, as for Terraform's -var-file. Of these and --var, the last wins.",
        )
        @click.option(
            "--providers",
            type=click.Path(path_type=Path, readable=False),
            metavar="FILE",
            help="Schemas and values for providers: YAML or JSON, as a case's `providers`.",
        )
        @functools.wraps(function)
        def with_inputs(
            var: tuple[str, ...], var_file: tuple[Path, ...], providers: Path | None, **others: Any
        ) -> None:
            given: dict[str, Iterator[str | Path]] = {"var": iter(var), "var_file": iter(var_file)}
            order = click.get_current_context().meta[_ORDER]
            variables = tuple(next(given[option]) for option in order if option in given)
            function(inputs=Inputs(variables, providers, os.environ), **others)

        return click.command(name, cls=_KeepingOrder)(with_inputs)

    return decorate


def read(directory: Path, inputs: Inputs, *, apply: bool = True) -> Repository:
    with refusing():
        return read_repositories([directory], inputs, apply=apply)[0]


def read_pair(old: Path, new: Path, inputs: Inputs) -> tuple[Repository, Repository]:
    """Their programs share one root and one set of providers."""
    with refusing():
        before, after = read_repositories([old, new], inputs, apply=True)
    return before, after


def print_notices(*repositories: Repository) -> None:
    for notice in dict.fromkeys(notice for each in repositories for notice in each.notices):
        click.echo(printable(notice), err=True)


@contextmanager
def refusing() -> Iterator[None]:
    try:
        yield
    except NotAtHand as refusal:
        raise NoVerdict(printable(str(refusal))) from None
    except Refusal as refusal:
        raise _Refused(printable(str(refusal))) from None
