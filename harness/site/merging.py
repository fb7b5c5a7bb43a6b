"""From vetted results files to one matrix."""

import posixpath
import re
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path, PurePosixPath
from typing import TypeAlias, get_args

from harness.compare.masking import Blank
from harness.exact_json import load_json
from harness.report.results import read_results
from harness.scores import Group, Score
from harness.site.causes import cited_causes, lack_the_same
from harness.site.display import input_lines, line
from harness.site.model import LAYOUT, NOT_RUN, Entry, Matrix, Pairing, Ruling, Target, pair_key
from harness.site.readings import Readings
from harness.site.runs import Record, Run, SideRecord, TargetFacts
from harness.targets.terraform.releases import DEFAULT_ORACLE
from harness.verdicts import FAILURES, Verdict
from harness.wording import counted, printable, shorten

_Key: TypeAlias = tuple[str, str]
_PRODUCTS = ("terraform", "opentofu", "reference")
_LONGEST_REASON = 2000
_MOST_CAUSES = 12


@dataclass(slots=True)
class _Judged:
    """One subject against one oracle. Cases are known by their number."""

    selections: set[str] = field(default_factory=set)
    rulings: dict[int, Ruling] = field(default_factory=dict)
    standings: dict[int, tuple[Group, int]] = field(default_factory=dict)


def merge(paths: Iterable[Path], faults: list[str]) -> Matrix:
    """Raises ValueError, with a message for the user."""
    merger = _Merger()
    for path in paths:
        run = read_results(path, Run)
        try:
            merger.add(run, path)
        except (ValueError, re.error, RecursionError) as error:
            raise ValueError(f"{path} holds a result that cannot be read: {error}.") from None
    return merger.matrix(faults)


class _Merger:
    def __init__(self) -> None:
        self._readings = Readings()
        self._numbers: dict[_Key, int] = {}
        self._cases: list[Entry] = []
        self._targets: dict[str, Target] = {}
        self._seen: defaultdict[str, dict[int, int]] = defaultdict(dict)
        self._judged: defaultdict[_Key, _Judged] = defaultdict(_Judged)
        self._rulings: dict[Ruling, Ruling] = {}
        self._unsteady: defaultdict[tuple[Path, str], dict[int, None]] = defaultdict(dict)
        self._varying: defaultdict[int, dict[Blank, None]] = defaultdict(dict)
        self._corpus = self._started = ""

    def add(self, run: Run, path: Path) -> None:
        self._corpus, self._started = run.corpus.short, max(self._started, run.started)
        oracles = {each.spelling: each for each in run.oracles}
        selection = str(run.selection)
        for record in run.results:
            number, oracle = self._number_of(record), oracles[record.oracle]
            judged = self._judged[run.subject.name, oracle.name]
            judged.selections.add(selection)
            self._take_verdict(judged, number, record)
            if record.varying:
                self._varying[number] |= dict.fromkeys([*record.varying.oracle, *record.varying.subject])
            for facts, side in ((run.subject, record.sides.subject), (oracle, record.sides.oracle)):
                if side and not self._take_reading(facts, number, record, side):
                    self._unsteady[path, facts.name][number] = None

    def _number_of(self, record: Record) -> int:
        key = record.key
        if key not in self._numbers:
            self._numbers[key] = len(self._cases)
            file, name, description, source = map(printable, (*key, record.description, record.source))
            inputs = list(input_lines(load_json(bytes(record.inputs))))
            self._cases.append(Entry(file, record.line, name, description, source, record.tags, inputs))
        return self._numbers[key]

    def _take_verdict(self, judged: _Judged, number: int, record: Record) -> None:
        """Where two spellings of a release both ran, a failure is never hidden."""
        earlier = judged.rulings.get(number)
        if earlier is None or earlier.verdict == "no-verdict" or record.verdict in FAILURES:
            misses = record.divergences if record.verdict in FAILURES else []
            expected = tuple(line(each.path, each.expected) for each in misses if each.expected)
            causes = [each for each in misses if each.subject and each.oracle and not each.follows]
            partings = tuple(
                line(each.path, each.subject or "", each.oracle) for each in causes[:_MOST_CAUSES]
            )
            reason = printable(shorten(record.reason, _LONGEST_REASON))
            ruling = Ruling(record.verdict, reason, expected, partings)
            judged.rulings[number] = self._rulings.setdefault(ruling, ruling)
            judged.standings[number] = record.group, record.levels

    def _take_reading(self, facts: TargetFacts, number: int, record: Record, side: SideRecord) -> bool:
        """False if an earlier file has the target behave otherwise."""
        if facts.name not in self._targets or (facts.product and not self._targets[facts.name].version):
            self._targets[facts.name] = _target(facts)
        readings, seen = self._readings, self._seen[facts.name]
        index, earlier = readings.index_of(record, side), seen.get(number, NOT_RUN)
        if index in (earlier, NOT_RUN):
            return True
        if not readings.is_answer(earlier):
            seen[number] = index
            return True
        if not readings.is_answer(index):
            return True
        ours, theirs = readings.shown[index], readings.shown[earlier]
        if ours.state != theirs.state and lack_the_same(ours, theirs):
            # A case is run in spite of a missing feature if both sides lack it, and that tells more.
            seen[number] = index if theirs.state == "lacks" else earlier
            return True
        if record.varying:
            # A leaf may agree by chance within each of two runs, and only now be seen to vary.
            self._varying[number] |= dict.fromkeys(readings.unsteady(index, earlier))
        earlier, index = (readings.blanked(each, self._varying.get(number, ())) for each in (earlier, index))
        return not readings.kinds_apart(earlier, index)

    def matrix(self, faults: list[str]) -> Matrix:
        if not self._cases:
            raise ValueError("there is no verdict to report.")
        targets = sorted(self._targets.values(), key=_in_release_order)
        places = {target.name: place for place, target in enumerate(targets)}
        for target in targets:
            target.plays = places.get(target.played)
        pairs = sorted(self._judged, key=lambda pair: [places.get(name, len(places)) for name in pair])
        ruling_indexes = {id(ruling): index for index, ruling in enumerate(self._rulings)}
        root = posixpath.commonpath([posixpath.dirname(case.file).lstrip("/") for case in self._cases])
        for number, case in enumerate(self._cases):
            case.topic = _topic(case.file, root)
            seen = (self._seen[target.name].get(number, NOT_RUN) for target in targets)
            case.readings = [self._readings.blanked(each, self._varying.get(number, ())) for each in seen]
            rulings = (self._judged[pair].rulings.get(number) for pair in pairs)
            case.rulings = [ruling_indexes[id(each)] if each else NOT_RUN for each in rulings]
            case.apart = self._apart(case.readings)
        return Matrix(
            layout=LAYOUT,
            corpus=self._corpus,
            started=self._started,
            faults=[printable(each) for each in (*faults, *self._contradictions())],
            targets=targets,
            baseline=_baseline(targets),
            pairings=[_pairing(pair, self._judged[pair]) for pair in pairs],
            readings=self._readings.shown,
            rulings=list(self._rulings),
            cases=sorted(self._cases, key=lambda case: (case.topic, case.file, case.line)),
            causes=cited_causes(self._readings.shown, targets),
        )

    def _apart(self, indexes: list[int]) -> dict[str, list[str]]:
        pairs = combinations(sorted(filter(self._readings.is_answer, set(indexes))), 2)
        return {pair_key(*pair): kinds for pair in pairs if (kinds := self._readings.kinds_apart(*pair))}

    def _contradictions(self) -> Iterable[str]:
        for (path, target), numbers in self._unsteady.items():
            first = self._cases[next(iter(numbers))].id
            yield (
                f"{path} contradicts an earlier file on what {target} does in "
                f"{counted(len(numbers), 'case')}, the first being {first}."
            )


def _target(facts: TargetFacts) -> Target:
    """A release that could not be had has only its spelling to place it by."""
    if facts.product:
        return Target(facts.name, facts.product, facts.version)
    product, _, version = facts.name.partition("@")
    return Target(facts.name, product, version) if product in _PRODUCTS else Target(facts.name, "", None)


def _in_release_order(target: Target) -> tuple[int, bool, list[int], str]:
    rank = _PRODUCTS.index(target.product) if target.product in _PRODUCTS else len(_PRODUCTS)
    numbers = [int(part) for part in re.findall(r"\d{1,9}", target.version or target.played)]
    return rank, target.played.startswith("opentofu"), numbers, target.name


def _baseline(targets: list[Target]) -> int:
    """The release that the corpus describes, else the newest Terraform, else the first target."""
    ranks = [(each.name == DEFAULT_ORACLE, each.product == "terraform") for each in targets]
    best = max(ranks)
    return max(place for place, rank in enumerate(ranks) if rank == best) if any(best) else 0


def _topic(file: str, root: str) -> str:
    """The first folder below the one that all cases share, or else the file's own name."""
    below = PurePosixPath(file.lstrip("/")).relative_to(root)
    return below.parts[0] if len(below.parts) > 1 else below.stem


def _pairing(names: _Key, judged: _Judged) -> Pairing:
    score = Score()
    for standing in judged.standings.values():
        score.add(*standing)
    counts = Counter(ruling.verdict for ruling in judged.rulings.values())
    selection = "" if "" in judged.selections else ", or ".join(sorted(judged.selections))
    return Pairing(
        *names, selection, {each: counts[each] for each in get_args(Verdict)}, score.table()["all"]
    )
