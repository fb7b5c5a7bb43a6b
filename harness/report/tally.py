"""The counts and scores that end a run."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict, get_args

from harness.report.columns import side_by_side
from harness.scores import LEVELS, Group, Score
from harness.verdicts import FAILURES, Verdict
from harness.wording import counted

_MOST_LISTED = 50


class Result(TypedDict):
    """One verdict, in plain data that can travel from a pytest-xdist worker."""

    id: str
    oracle: str
    verdict: Verdict
    kinds: list[str]
    group: Group
    levels: int
    in_baseline: bool
    agreed_before: bool
    unchecked: bool
    """It agrees only for want of anything to compare it with."""
    record: NotRequired[str]
    """Its entry in the results file."""
    files: NotRequired[dict[str, str]]
    """What --tf-keep writes."""


@dataclass(slots=True)
class Tally:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    scores: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    bad_files: list[str] = field(default_factory=list)
    unchecked: int = 0
    excused: int = 0
    now_passing: list[str] = field(default_factory=list)
    now_skipped: list[str] = field(default_factory=list)
    was_interrupted: bool = False

    def add(self, result: Result) -> None:
        self.verdicts[result["verdict"]] += 1
        self.scores[result["oracle"]].add(result["group"], result["levels"])
        self.unchecked += result["unchecked"]
        if result["verdict"] in FAILURES:
            self.kinds.update(result["kinds"])
            self.excused += result["in_baseline"]
        elif result["in_baseline"] and result["verdict"] == "agree":
            self.now_passing.append(result["id"])
        elif result["agreed_before"] and result["verdict"] == "skipped":
            self.now_skipped.append(result["id"])

    @property
    def failures(self) -> int:
        return sum(self.verdicts[verdict] for verdict in FAILURES) - self.excused

    def count_lines(self) -> Iterator[str]:
        if self.verdicts:
            counts = (f"{self.verdicts[each]} {each}" for each in get_args(Verdict) if self.verdicts[each])
            yield f"verdicts: {', '.join(counts)}"
        if self.unchecked:
            yield f"unchecked: {counted(self.unchecked, 'case')} passed with no oracle and no `expect`"
        if self.kinds:
            yield f"failing cases by kind: {', '.join(f'{n} {kind}' for kind, n in self.kinds.most_common())}"
        if self.bad_files:
            yield f"{counted(len(self.bad_files), 'case file')} could not be read"
        if self.excused:
            yield f"baseline: {counted(self.excused, 'failure')} as before"
        yield from _changed_since_baseline(self.now_passing, "that failed before now pass")
        yield from _changed_since_baseline(self.now_skipped, "that agreed before, now skipped or unsupported")


def _changed_since_baseline(ids: list[str], how: str) -> Iterator[str]:
    if ids:
        yield f"baseline: {counted(len(ids), 'case')} {how}"
        yield from (f"  {each}" for each in ids[:_MOST_LISTED])
    if len(ids) > _MOST_LISTED:
        yield f"  … and {len(ids) - _MOST_LISTED} more"


def score_lines(score: Score) -> list[str]:
    table = score.table()
    rows = [["", "all cases", "that succeed", "that fail"]]
    rows += [
        [title, *(share(column[level], column["cases"]) for column in table.values())]
        for level, title in LEVELS.items()
    ]
    lines = side_by_side(rows, 100)
    if score.left_out:
        why = "the oracle crashes, or there is neither an oracle nor an `expect`"
        lines.append(f"left out: {counted(score.left_out, 'case')} where {why}")
    return [f"  {line}" for line in lines]


def share(part: int, whole: int) -> str:
    # Rounded down, so that 100% means all.
    return f"{part}/{whole} ({part * 1000 // whole / 10:.1f}%)" if whole else "-"
