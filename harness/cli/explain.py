import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import NamedTuple

import click

from harness.casefile.model import Case
from harness.cli.exits import Complaints, Exit
from harness.cli.options import selected_cases
from harness.cli.repository import print_notices, read, repository_command
from harness.exact_json import dump_json
from harness.explain.explanation import StepExplanation, explain
from harness.explain.findings import Finding
from harness.explain.sarif import sarif_log
from harness.explain.text import closing_line, step_lines, trouble_lines
from harness.repository.blocks import is_configuration
from harness.repository.reading import Inputs
from harness.wording import indented, printable


class _Report(NamedTuple):
    """Of one step of a case, or of a folder."""

    step: StepExplanation
    on_disk: Callable[[Finding], Finding]
    """A finding at its place in a file that can be opened from the current folder."""
    headings: Sequence[str] = ()
    labels: Sequence[tuple[str, object]] = ()
    advice: Sequence[str | None] = ()
    is_complete: bool = True
    """False where a limit of ours stopped it."""


@repository_command("explain")
@click.argument("path", metavar="PATH[::NAME]")
@click.option("--check", is_flag=True, help="Exit with 1 if there is a finding.")
@click.option("--json", "as_json", is_flag=True, help="Print the findings as a JSON array.")
@click.option("--sarif", "as_sarif", is_flag=True, help="Print the findings as SARIF 2.1.0.")
@click.option("--variables", is_flag=True, help="Also show the value and type that each variable received.")
def command(path: str, inputs: Inputs, check: bool, as_json: bool, as_sarif: bool, variables: bool) -> None:
    """Show the conversions and comparisons that surprise.

    PATH is a folder of Terraform or a case file. The reference evaluator runs it in memory, so nothing is
    applied and no state is read. Sensitive values are never shown. To silence a finding, put the comment
    `# tfconform:ignore` on its line or the line above.

    \b
    Examples:
      tfconform explain infra --var-file infra/prod.tfvars --check
      tfconform explain cases/jobs.yaml::one-job-has-retries
    """
    if as_json + as_sarif + variables > 1:
        raise click.UsageError("Give only one of --json, --sarif and --variables.")
    complaints, reports = Complaints(), []
    for report in _reports(path, inputs, complaints, variables=variables):
        reports.append(report)
        if not (as_json or as_sarif):
            _print_text(report)
    findings = [finding for each in reports for finding in each.step.findings]
    if as_json or as_sarif:
        _print_data(reports, as_sarif=as_sarif)
    elif findings:
        click.echo(f"\n{closing_line(findings)}")
    if not all(each.is_complete for each in reports):
        complaints.status = max(complaints.status, Exit.NO_VERDICT)
    # A finding is certain, even where the rest cannot be told.
    sys.exit(Exit.DIVERGENCE if check and findings and complaints.status != Exit.USAGE else complaints.status)


def _print_text(report: _Report) -> None:
    lines = step_lines(report.step, report.advice)
    is_one_of_several = any(name == "step" for name, _ in report.labels)
    click.echo(printable("\n".join([*report.headings, *(indented(lines) if is_one_of_several else lines)])))


def _print_data(reports: Sequence[_Report], *, as_sarif: bool) -> None:
    troubles = [
        "\n".join([*(f"{name}: {label}" for name, label in each.labels), *lines])
        for each in reports
        if (lines := trouble_lines(each.step, each.advice))
    ]
    for trouble in troubles:
        click.echo(printable(trouble), err=True)
    pairs = [(each, finding) for each in reports for finding in each.step.findings]
    if as_sarif:
        click.echo(dump_json(sarif_log([each.on_disk(finding) for each, finding in pairs], troubles)))
    else:
        click.echo(dump_json([asdict(finding) | dict(each.labels) for each, finding in pairs]))


def _reports(path: str, inputs: Inputs, complaints: Complaints, *, variables: bool) -> Iterator[_Report]:
    place = Path(path)
    if any(is_configuration(file.name) for file in place.glob("*")):
        yield _of_folder(place, inputs, variables=variables)
        return
    if is_configuration(place.name):
        raise click.UsageError(printable(f"Terraform reads a whole folder. Give `{place.parent}` instead."))
    if place.is_dir() and not any(place.rglob("*.y*ml")):
        raise click.UsageError(printable(f"there is no .tf file in `{path}` itself, and no case file."))
    if inputs.variables or inputs.providers:
        raise click.UsageError(
            "--var, --var-file and --providers go with a folder. A case has `vars` and `providers`."
        )
    for index, case in enumerate(selected_cases([path], complaints)):
        yield from _of_case(case, [""] * bool(index), variables=variables)


def _of_case(case: Case, gap: list[str], *, variables: bool) -> Iterator[_Report]:
    def on_disk(finding: Finding) -> Finding:
        message = f"{case.name}, {finding.file}:{finding.line}:{finding.column}: {finding.message}"
        line = case.line
        return replace(
            finding, message=message, file=case.file, line=line, column=1, end_line=line, end_column=2
        )

    title, steps = f"{case.file}::{case.name}", explain(case.program, with_variables=variables)
    for number, step in enumerate(steps, 1):
        headings = [*([*gap, title] if number == 1 else []), "", *[f"Step {number}"] * (len(steps) > 1)]
        labels = [("case", title), *[("step", number)] * (len(steps) > 1)]
        yield _Report(step, on_disk, headings, labels, is_complete=step.refusal is None)


def _of_folder(place: Path, inputs: Inputs, *, variables: bool) -> _Report:
    repository = read(place, inputs)
    print_notices(repository)
    (step,) = explain(repository.program, with_variables=variables)
    advice = [repository.advice(each) for each in step.raw_errors]
    is_our_limit = step.refusal is not None or (
        bool(advice) and all(each and each.is_our_limit for each in advice)
    )
    paths = {repository.shown(each.file): str(repository.path_of(each.file)) for each in step.findings}
    step = replace(
        step,
        findings=[replace(each, file=repository.shown(each.file)) for each in step.findings],
        errors=[replace(each, file=each.file and repository.shown(each.file)) for each in step.errors],
    )
    if is_our_limit and step.last_phase == "apply":
        click.echo("Values that only an apply gives were not followed to the end.", err=True)
        step, is_our_limit = replace(step, errors=(), refusal=None), False
    return _Report(
        step,
        lambda finding: replace(finding, file=paths[finding.file]),
        advice=[each.text if each and not step.hides(each.text) else None for each in advice],
        is_complete=not is_our_limit,
    )
