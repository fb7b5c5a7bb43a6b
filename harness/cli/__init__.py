"""The `tfconform` command."""

import importlib
import signal
import sys
import traceback
from typing import Any, NoReturn

import click

from harness.cli.exits import Exit
from harness.collecting import seldom_collecting
from harness.depth import room_for_deep_values
from harness.streams import complain_of, escape_unencodable, flush_or_abandon
from harness.wording import printable, suggest

# Each is the `command` of a module here, which is imported only when it is needed.
_COMMANDS = {
    "plan": "plan",
    "diff": "diff",
    "changes": "changes",
    "run": "run",
    "observe": "observe",
    "eval": "evaluate",
    "record": "record",
    "import": "importing",
    "explain": "explain",
    "bisect": "bisect",
    "report": "report",
    "fuzz": "fuzz",
}
_INTERRUPTED = 130


class _LazyGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No such command `{cmd_name}`. {suggest(cmd_name, _COMMANDS)}")
        command: click.Command = importlib.import_module(f"{__name__}.{_COMMANDS[cmd_name]}").command
        return command

    def main(self, *arguments: Any, **settings: Any) -> Any:
        """Left to click and Python, each of these mishaps would exit with 1, which means a divergence."""
        for stream in (sys.stdout, sys.stderr):
            escape_unencodable(stream)
        try:
            if sys.stdout is None:
                raise OSError("stdout is closed")
            try:
                with room_for_deep_values(), seldom_collecting():
                    return super().main(*arguments, **settings)
            finally:
                sys.stdout.flush()
        except OSError as error:
            _give_up(error)
        except Exception:
            click.echo(printable(f"{traceback.format_exc()}This is a fault in tfconform."), err=True)
            sys.exit(Exit.NO_VERDICT)

    def invoke(self, ctx: click.Context) -> object:
        try:
            return super().invoke(ctx)
        except KeyboardInterrupt:
            click.echo("Interrupted.", err=True)
            sys.exit(_INTERRUPTED)
        except click.ClickException as error:
            vars(error)["message"] = printable(error.message)
            raise
        except BrokenPipeError as error:
            _give_up(error)


def _give_up(error: OSError) -> NoReturn:
    flush_or_abandon(sys.stdout)
    complain_of(error)
    sys.exit(Exit.NO_VERDICT)


@click.group(cls=_LazyGroup, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tfconform")
def main() -> None:
    """Compare implementations of the Terraform language, case by case.

    \b
    Examples:
      tfconform run
      tfconform eval 'merge({a = 1}, {b = "2"})'

    Exits with 0 when all is well, 1 on a divergence, 2 on wrong usage or a bad case file, and 3 when there is
    no verdict. The highest wins.
    """
    # Ending by an exception lets the targets remove their containers.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
