"""Runs the corpus on every release and builds the site: `make matrix`, and each job of the nightly."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path

import click

from harness.catalogue import PLAYED_RELEASES
from harness.cli.exits import Complaints
from harness.cli.options import selected_cases
from harness.record.ranges import LEGACY_TAG
from harness.targets.spelling import DEFAULT_SUBJECT
from harness.targets.terraform.releases import DEFAULT_ORACLE, LEGACY_RELEASES, RELEASES

_LATEST = ("terraform@latest", "opentofu@latest")


@click.command()
@click.argument("paths", nargs=-1, metavar="[PATH]...")
@click.option("--release", "releases", multiple=True, metavar="TARGET", help="Only these (every listed one).")
@click.option("--shard", metavar="I/N", help="Only the Ith of N shares of the files.")
@click.option(
    "--out",
    default="build/matrix",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for results/ and site/ (build/matrix).",
)
@click.option("--report/--no-report", default=True, help="Whether to build the site.")
@click.option("--list", "only_list", is_flag=True, help="Print the nightly's releases as JSON, and stop.")
def main(
    paths: tuple[str, ...],
    releases: tuple[str, ...],
    shard: str | None,
    out: Path,
    report: bool,
    only_list: bool,
) -> None:
    """Judge the reference against each release, as that release where it plays it.

    The PATHs are `cases` by default. Exits with 1 if any step fails.
    """
    if only_list:
        click.echo(json.dumps([*RELEASES, *_LATEST]))
        return
    paths = paths or ("cases",)
    passed, results = {}, []
    for release in _runnable(releases or RELEASES, paths):
        name = re.sub(r"[^\w.]+", "-", f"{release} {shard}" if shard else release)
        results.append(out / "results" / f"{name}.json")
        passed[release] = _run_release(release, paths, shard, results[-1])
    if report:
        # One release's trouble should not cost the others their site, which names what is missing.
        partial = ["--partial"] if shard or not all(passed.values()) else []
        files = [str(each) for each in results if each.exists()]
        tfconform = str(Path(sys.executable).with_name("tfconform"))
        passed["report"] = _step("report", [tfconform, "report", *files, f"--out={out / 'site'}", *partial])
    if failed := [name for name, is_passed in passed.items() if not is_passed]:
        sys.exit(f"matrix: failed: {', '.join(failed)}")


def _runnable(releases: Sequence[str], paths: Sequence[str]) -> list[str]:
    complaints = Complaints()
    has_legacy = any(LEGACY_TAG in case.tags for case in selected_cases(paths, complaints))
    if complaints.status:
        sys.exit(complaints.status)
    idle = [each for each in releases if each in LEGACY_RELEASES and not has_legacy]
    message = f"no case is tagged `{LEGACY_TAG}`, so there is nothing to run on {', '.join(idle)}."
    if len(idle) == len(releases):
        raise click.UsageError(message)
    if idle:
        click.echo(f"matrix: {message}", err=True)
    return [each for each in dict.fromkeys(releases) if each not in idle]


def _subject_for(release: str) -> str:
    is_played = release in PLAYED_RELEASES and release != DEFAULT_ORACLE
    return f"{DEFAULT_SUBJECT}:{release}" if is_played else DEFAULT_SUBJECT


def _run_release(release: str, paths: Sequence[str], shard: str | None, results: Path) -> bool:
    junit = results.with_suffix(".xml")
    for earlier in (results, junit):
        earlier.unlink(missing_ok=True)
    options = [
        f"--tf-subject={_subject_for(release)}",
        f"--tf-oracle={release}",
        f"--tf-json={results}",
        f"--junitxml={junit}",
    ]
    options += [f"--tf-tag={LEGACY_TAG}"] if release in LEGACY_RELEASES else []
    options += [f"--tf-shard={shard}"] if shard else []
    return _step(release, [sys.executable, "-m", "pytest", "-q", *options, *paths])


def _step(name: str, command: list[str]) -> bool:
    click.echo(f"matrix: {name}", err=True)
    started = time.monotonic()
    is_passed = subprocess.run(command).returncode == 0
    outcome = "passed" if is_passed else "FAILED"
    click.echo(f"matrix: {name} {outcome} in {time.monotonic() - started:.0f} s", err=True)
    return is_passed


if __name__ == "__main__":
    main()
