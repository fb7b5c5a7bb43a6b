import importlib
import pkgutil
import platform
from pathlib import Path

import click

from benchmarks import topics
from benchmarks.figures import Workload
from harness.processors import usable_cpus

TOPICS = [module.name for module in pkgutil.iter_modules(topics.__path__)]


@click.command()
@click.argument("names", nargs=-1, type=click.Choice(TOPICS))
@click.option(
    "--scale",
    type=click.FloatRange(min=0, min_open=True),
    default=1.0,
    help="Multiply the size of every input. The goals are for 1.",
)
@click.option(
    "--modules",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A folder of modules with `examples` folders, in place of the corpus's own.",
)
def main(names: tuple[str, ...], scale: float, modules: Path | None) -> None:
    """Measure each topic, or those named, and print a Markdown table. The machine should be idle."""
    click.echo(f"{usable_cpus()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    click.echo("| figure | value | goal | basis |\n| --- | --- | --- | --- |")
    for name in names or TOPICS:
        for figure in importlib.import_module(f"{topics.__name__}.{name}").measure(Workload(scale, modules)):
            click.echo(
                f"| {figure.name} | {figure.value:,.1f} {figure.unit} | {figure.goal} | {figure.basis} |"
            )


main(prog_name="python -m benchmarks")
