import importlib
import os
import pkgutil
import platform

import click

from benchmarks import topics

TOPICS = [module.name for module in pkgutil.iter_modules(topics.__path__)]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(TOPICS))
@click.option(
    "--scale",
    type=click.FloatRange(min=0, min_open=True),
    default=1.0,
    help="Multiply the size of every input. The goals are for 1.",
)
def main(names: tuple[str, ...], scale: float) -> None:
    """Measure each topic, or those named, and print a Markdown table. The machine should be idle."""
    click.echo(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    click.echo("| figure | value | goal | basis |\n| --- | --- | --- | --- |")
    for name in names or TOPICS:
        for figure in importlib.import_module(f"{topics.__name__}.{name}").measure(scale):
            click.echo(
                f"| {figure.name} | {figure.value:,.1f} {figure.unit} | {figure.goal} | {figure.basis} |"
            )


main(prog_name="python -m benchmarks")
