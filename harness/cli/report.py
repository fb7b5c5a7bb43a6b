import re
import sys
from collections.abc import Iterator
from pathlib import Path

import click
import msgspec

from harness.atomic import check_replaceable, first_bytes, replacing
from harness.cli.exits import Complaints, Exit
from harness.site.merging import merge
from harness.site.model import Matrix
from harness.site.page import page, read_data
from harness.site.summary import summary
from harness.site.vetting import vet
from harness.wording import printable

_PAGE, _SUMMARY, _DATA = "index.html", "summary.md", "data.json"
_KINDS = {
    _PAGE: ("a site's page", rb"(?s).*<title>[^<]* tfconform</title>"),
    _SUMMARY: ("a site's summary", rb"# Terraform compatibility\s+[0-9]+ cases? on "),
    _DATA: ("a site's data", rb'\{"layout":'),
}


@click.command("report")
@click.argument("results", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help=f"Where {_PAGE}, {_SUMMARY} and {_DATA} go.",
)
@click.option(
    "--previous",
    multiple=True,
    metavar="OLD",
    type=click.Path(exists=True, path_type=Path),
    help=f"An earlier DIR, its {_DATA}, or earlier results. The summary then gives only what has changed.",
)
@click.option("--partial", is_flag=True, help="Report on faulty results too, naming each fault.")
def command(results: tuple[Path, ...], out: Path, previous: tuple[Path, ...], partial: bool) -> None:
    """Build the compatibility site from results files, or folders of them.

    Exits with 0 whatever the verdicts, and with 2 if the results are faulty.

    \b
    Example:
      tfconform run --oracle terraform@1.5.7 --oracle opentofu@1.11.5 --json results.json
      tfconform report results.json --out site
    """
    complaints = Complaints()
    try:
        earlier = _earlier(previous, out, partial, complaints) if previous else None
        _write(_merged(results, out, partial, complaints), earlier, out)
    except ValueError as error:
        complaints.add(Exit.USAGE, f"Error: {error}")
    except OSError as error:
        complaints.add(Exit.USAGE, f"Error: {out} could not be written: {error.strerror}.")
    else:
        click.echo(printable(str(out / _PAGE)))
    sys.exit(complaints.status)


def _earlier(paths: tuple[Path, ...], out: Path, partial: bool, complaints: Complaints) -> Matrix:
    data = paths[0] / _DATA if paths[0].is_dir() else paths[0]
    published = read_data(data) if len(paths) == 1 and data.exists() else None
    return published or _merged(paths, out, partial, complaints)


def _merged(paths: tuple[Path, ...], out: Path, partial: bool, complaints: Complaints) -> Matrix:
    files, faults = vet(_results_files(paths, out))
    try:
        matrix = merge(files, faults)
        faults = matrix.faults
    finally:
        for fault in faults:
            complaints.add(Exit.OK, fault)
    if faults and not partial:
        raise ValueError("nothing was written. With --partial, the report is built and names these faults.")
    return matrix


def _results_files(paths: tuple[Path, ...], out: Path) -> Iterator[Path]:
    own_data = (out / _DATA).resolve()
    for path in paths:
        if path.resolve() == own_data:
            raise ValueError(f"{path} is where the site's data goes. Rename it, or choose another --out.")
        found = [each for each in sorted(path.rglob("*.json")) if each.resolve() != own_data]
        # A folder without results is then named as a file that cannot be read.
        yield from found or [path / "*.json" if path.is_dir() else path]


def _write(matrix: Matrix, earlier: Matrix | None, out: Path) -> None:
    for name, (kind, _) in _KINDS.items():
        check_replaceable(out / name, kind, _is_of_the_site)
    contents = {
        _PAGE: page(matrix).encode(),
        _SUMMARY: summary(matrix, earlier).encode(),
        _DATA: msgspec.json.encode(matrix),
    }
    out.mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        with replacing(out / name) as stream:
            stream.write(content)


def _is_of_the_site(path: Path) -> bool:
    return re.match(_KINDS[path.name][1], first_bytes(path)) is not None
