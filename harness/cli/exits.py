"""Exit statuses. The highest that applies is the one given."""

import enum

import click

from harness.wording import printable


class Exit(enum.IntEnum):
    OK = 0
    DIVERGENCE = 1
    USAGE = 2
    NO_VERDICT = 3


class NoVerdict(click.ClickException):
    exit_code = Exit.NO_VERDICT


class Complaints:
    """Reports trouble on stderr as it comes, so that the command can go on and exit by the worst of it."""

    def __init__(self) -> None:
        self.status = Exit.OK

    def add(self, status: Exit, message: object) -> None:
        self.status = max(self.status, status)
        click.echo(printable(str(message)), err=True)
