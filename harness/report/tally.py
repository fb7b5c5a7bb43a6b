"""The counts and scores that end a run."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NotRequired, TypedDict, get_args

from harness.aspects import ASPECTS
from harness.report.columns import side_by_side
from harness.scores import LEVELS, Group, Score
from harness.verdicts import FAILURES, Verdict
from harness.wording import counted

_MOST_LISTED = 50
_CAUSES: dict[Verdict, str] = {"known": "known, by change", "skipped": "skipped, by missing feature"}
_WHY_UNCHECKED = "Terraform panics, or there is neither an oracle nor an `expect`"


class Result(TypedDict):
    """One verdict, in plain data that can travel from a pytest-xdist worker."""

    id: str
    oracle: str
    verdict: Verdict
    kinds: list[str]
    group: Group
    levels: int
    aspects: dict[str, bool]
    absent: list[str]
    """The fields that the subject left out."""
    changes: list[str]
    """The named changes that set the two sides apart."""
    before: str | None
    """Its verdict in the baseline."""
    in_baseline: bool
    lost_ground: str | None
    is_unsupported: bool
    is_stored: bool
    """Whether the oracle's observation came from the store."""
    shared_failure: str | None
    """How both sides failed, where the case expects nothing."""
    notices: list[str]
    record: NotRequired[str]
    """Its entry in the results file."""
    files: NotRequired[tuple[str, dict[str, str]]]
    """The folder that --tf-keep writes, and its files."""


@dataclass(slots=True)
class Tally:
    verdicts: Counter[Verdict] = field(default_factory=Counter)
    kinds: Counter[str] = field(default_factory=Counter)
    scores: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    aspects: defaultdict[str, Counter[tuple[str, bool]]] = field(default_factory=lambda: defaultdict(Counter))
    """Like the scores, by oracle."""
    bad_files: list[str] = field(default_factory=list)
    absent: Counter[str] = field(default_factory=Counter)
    causes: defaultdict[Verdict, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))
    unsupported: int = 0
    stored: int = 0
    failures: int = 0
    excused: int = 0
    held_to_baseline: int = 0
    now_passing: list[str] = field(default_factory=list)
    now_skipped: list[str] = field(default_factory=list)
    lost_ground: list[str] = field(default_factory=list)
    shared_failures: list[str] = field(default_factory=list)
    notices: set[str] = field(default_factory=set)
    was_interrupted: bool = False

    def add(self, result: Result) -> None:
        verdict = result["verdict"]
        self.verdicts[verdict] += 1
        self.scores[result["oracle"]].add(result["group"], result["levels"])
        self.aspects[result["oracle"]].update(result["aspects"].items())
        self.notices.update(result["notices"])
        self.absent.update(result["absent"])
        self.causes[verdict].update(result["changes"])
        self.unsupported += result["is_unsupported"]
        self.stored += result["is_stored"]
        self.held_to_baseline += result["before"] is not None
        if verdict in FAILURES:
            self.kinds.update(result["kinds"])
        if result["shared_failure"]:
            self.shared_failures.append(f"{result['id']}: {result['shared_failure']}")
        if result["lost_ground"]:
            self.lost_ground.append(f"{result['id']}: {result['lost_ground']}")
            self.failures += 1
        elif verdict in FAILURES:
            self.excused += result["in_baseline"]
            self.failures += not result["in_baseline"]
        elif result["in_baseline"] and verdict == "agree":
            self.now_passing.append(result["id"])
        elif result["before"] == "agree" and verdict == "skipped":
            self.now_skipped.append(result["id"])

    @property
    def is_all_unsupported(self) -> bool:
        """A case that its `needs` or `differences` skip was never meant to run, and counts neither way."""
        return self.unsupported > 0 and self.verdicts["skipped"] == self.verdicts.total()

    def aspect_table(self, oracle: str) -> dict[str, dict[str, int]]:
        counts = self.aspects[oracle]
        return {
            name: {"cases": counts[name, True] + counts[name, False], "agreeing": counts[name, True]}
            for name in ASPECTS
        }

    def count_lines(self) -> Iterator[str]:
        if self.verdicts:
            counts = (f"{self.verdicts[each]} {each}" for each in get_args(Verdict) if self.verdicts[each])
            yield f"verdicts: {', '.join(counts)}"
        if self.stored:
            yield f"from the store: the oracle's observation in {counted(self.stored, 'verdict')}"
        if unchecked := self.verdicts["unchecked"]:
            yield f"unchecked: {counted(unchecked, 'case')} where {_WHY_UNCHECKED}"
        for verdict, title in _CAUSES.items():
            if causes := self.causes[verdict].most_common():
                yield f"{title} (`tfconform changes FROM TO` describes each):"
                yield from (f"  {count:>4} {name}" for name, count in causes)
        if self.kinds:
            yield f"failing cases by kind: {', '.join(f'{n} {kind}' for kind, n in self.kinds.most_common())}"
        if self.absent:
            fields = ", ".join(f"{name} ({count})" for name, count in sorted(self.absent.items()))
            yield f"not compared, as the subject leaves them out (in so many cases): {fields}"
        yield from (f"notice: {each}" for each in sorted(self.notices))
        if self.bad_files:
            yield f"{counted(len(self.bad_files), 'case file')} could not be read"
        if self.shared_failures:
            yield f"both sides fail on {counted(len(self.shared_failures), 'case')} with no `expect`:"
            yield from (f"  {each}" for each in sorted(self.shared_failures))

    def baseline_lines(self) -> Iterator[str]:
        if self.excused:
            yield f"baseline: {counted(self.excused, 'failure')} as before"
        if new := self.verdicts.total() - self.held_to_baseline:
            yield f"baseline: it lacks {counted(new, 'case')} of this run, by file, name and oracle"
        yield from _changed_since_baseline(self.now_passing, "that failed before now pass")
        yield from _changed_since_baseline(self.now_skipped, "that agreed before, now skipped")
        yield from _changed_since_baseline(self.lost_ground, "lost ground")


def _changed_since_baseline(ids: list[str], how: str) -> Iterator[str]:
    if ids:
        yield f"baseline: {counted(len(ids), 'case')} {how}"
        yield from (f"  {each}" for each in ids[:_MOST_LISTED])
    if len(ids) > _MOST_LISTED:
        yield f"  … and {len(ids) - _MOST_LISTED} more"


def score_lines(score: Score, aspects: dict[str, dict[str, int]]) -> list[str]:
    table = score.table()
    rows = [["", "all cases", "that succeed", "that fail"]]
    rows += [
        [title, *(share(column[level], column["cases"]) for column in table.values())]
        for level, title in LEVELS.items()
    ]
    lines = side_by_side(rows, 100)
    shown = [
        [ASPECTS[name], share(each["agreeing"], each["cases"])]
        for name, each in aspects.items()
        if each["cases"]
    ]
    lines += side_by_side(shown, 100) if shown else []
    if score.left_out:
        lines.append(f"left out: {counted(score.left_out, 'case')} where {_WHY_UNCHECKED}")
    return [f"  {line}" for line in lines]


def share(part: int, whole: int) -> str:
    # Rounded down, so that 100% means all.
    return f"{part}/{whole} ({part * 1000 // whole / 10:.1f}%)" if whole else "-"
