"""The matrix in Markdown."""

from collections.abc import Iterator
from itertools import groupby
from typing import get_args

from harness.report.tally import share
from harness.site.changes import changes
from harness.site.markdown import code, section, table
from harness.site.model import NOT_RUN, Matrix
from harness.verdicts import FAILURES, Verdict
from harness.wording import counted

_LONGEST_FAULT = 600


def summary(matrix: Matrix, previous: Matrix | None) -> str:
    """With an earlier matrix, only what has changed since."""
    size = f"{counted(len(matrix.cases), 'case')} on {counted(len(matrix.columns), 'target')}"
    blocks = [
        "# Terraform compatibility",
        f"{size}, corpus {code(matrix.corpus)}, run at {code(matrix.started)}.",
        *section("Faults in the results", [code(fault, _LONGEST_FAULT) for fault in matrix.faults]),
        *(changes(previous, matrix) if previous else _overview(matrix)),
    ]
    return "\n\n".join(blocks) + "\n"


def _overview(matrix: Matrix) -> Iterator[str]:
    yield "## Verdicts"
    yield _verdicts(matrix)
    yield "## Topics"
    baseline = code(matrix.targets[matrix.baseline].name)
    yield f"Cases that behave otherwise than on {baseline}, of those that both answered."
    yield _topics(matrix)
    yield from section("Failing cases", list(_failures(matrix)))


def _verdicts(matrix: Matrix) -> str:
    pairings = matrix.pairings
    verdicts = [each for each in get_args(Verdict) if any(pairing.counts[each] for pairing in pairings)]
    rows = [
        [
            f"{code(each.subject)} against {code(each.oracle)}"
            + (f", only cases {code(each.selection)}" if each.selection else ""),
            *(str(each.counts[verdict]) for verdict in verdicts),
            share(each.score["values"], each.score["cases"]),
            share(each.score["plan"], each.score["cases"]),
        ]
        for each in pairings
    ]
    return table(["run", *verdicts, "score: values", "score: everything"], rows)


def _topics(matrix: Matrix) -> str:
    others = [index for index in matrix.columns if index != matrix.baseline]
    topics = [(code(topic), list(cases)) for topic, cases in groupby(matrix.cases, lambda case: case.topic)]
    rows = []
    for title, cases in [*topics, ("all", matrix.cases)]:
        cells = (matrix.differing(cases, target) for target in others)
        rows.append([title, str(len(cases)), *(f"{part}/{whole}" if whole else "-" for part, whole in cells)])
    return table(["topic", "cases", *(code(matrix.targets[index].name, 40) for index in others)], rows)


def _failures(matrix: Matrix) -> Iterator[str]:
    for case in matrix.cases:
        failed = [
            (matrix.rulings[index].verdict, pairing)
            for index, pairing in zip(case.rulings, matrix.pairings, strict=True)
            if index != NOT_RUN and matrix.rulings[index].verdict in FAILURES
        ]
        if failed:
            verdict, pairing = failed[0]
            more = f", and {counted(len(failed) - 1, 'more run')}" if len(failed) > 1 else ""
            yield f"{code(case.id)}: {verdict} in {code(pairing.title)}{more}"
