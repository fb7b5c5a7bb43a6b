"""Which results files belong together, and what is wrong with the rest."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from harness.report.results import read_results
from harness.site.runs import Run
from harness.wording import counted, shorten


@dataclass(frozen=True, slots=True)
class _File:
    path: Path
    head: Run
    """Without its results, so that only one file's are in memory at a time."""
    cases: dict[str, set[int]]
    """Hashes of the cases' keys, by the oracle's spelling."""


def vet(paths: Iterable[Path]) -> tuple[list[Path], list[str]]:
    """The files that can be merged, and a message for each fault."""
    faults: list[str] = []
    files = []
    for path in paths:
        try:
            files.append(_outline(path))
        except ValueError as error:
            faults.append(str(error))
    # Of a run that was stopped and its second attempt, the whole one is kept.
    files.sort(key=lambda file: not file.head.complete)
    files = list(_unrepeated(_of_one_corpus(files, faults), faults))
    faults += [*_unfinished(files), *_missing_shards(files), *_renamed(files)]
    return [file.path for file in files], faults


def _outline(path: Path) -> _File:
    run = read_results(path, Run)
    cases: dict[str, set[int]] = {oracle.spelling: set() for oracle in run.oracles}
    for record in run.results:
        cases[record.oracle].add(hash(record.key))
    if sum(map(len, cases.values())) < len(run.results):
        raise ValueError(f"{path} has more than one verdict for a case and oracle.")
    return _File(path, replace(run, counts={}, results=[]), cases)


def _of_one_corpus(files: list[_File], faults: list[str]) -> Iterator[_File]:
    """The corpus of most files wins, and of the first in a tie."""
    votes = Counter(file.head.corpus for file in files)
    model = max(files, key=lambda file: votes[file.head.corpus], default=None)
    for file in files:
        if model is None or file.head.corpus == model.head.corpus:
            yield file
        else:
            ours, theirs = (
                f"{each.head.corpus.short}, {counted(each.head.corpus.cases, 'case')}"
                for each in (file, model)
            )
            faults.append(f"{file.path} is from another corpus ({ours}) than {model.path} ({theirs}).")


def _unrepeated(files: Iterable[_File], faults: list[str]) -> Iterator[_File]:
    kept: list[_File] = []
    for file in files:
        if fault := next(filter(None, (_repetition(file, earlier) for earlier in kept)), None):
            faults.append(fault)
        else:
            kept.append(file)
            yield file


def _repetition(file: _File, earlier: _File) -> str | None:
    """Two spellings of a release are no repeat: `terraform@latest` is usually one that is listed too."""
    subject = file.head.subject
    for oracle in file.head.oracles:
        if subject != earlier.head.subject or oracle not in earlier.head.oracles:
            continue
        if shared := len(file.cases[oracle.spelling] & earlier.cases[oracle.spelling]):
            return (
                f"{file.path} repeats {counted(shared, 'verdict')} of {earlier.path}, "
                f"on {subject.name} against {oracle.name}."
            )
    return None


def _unfinished(files: list[_File]) -> Iterator[str]:
    unread: dict[str, Path] = {}
    for file in files:
        if not file.head.complete:
            judged = counted(sum(map(len, file.cases.values())), "verdict")
            yield f"{file.path} is incomplete: its run stopped after {judged}."
        unread |= dict.fromkeys(file.head.bad_files, file.path)
    for message, path in unread.items():
        yield f"{path} lacks a case file that could not be read: {message}"


def _missing_shards(files: list[_File]) -> Iterator[str]:
    series: defaultdict[tuple[object, ...], dict[int, _File]] = defaultdict(dict)
    for file in files:
        head = file.head
        for oracle in head.oracles:
            # An empty shard never resolves its targets, so only their spellings tell its series.
            if head.shard:
                key = (head.subject.spelling, oracle.spelling, head.shard.count, head.selection)
                series[key][head.shard.index] = file
    for (subject, spelling, count, _), shards in series.items():
        assert isinstance(count, int)
        beside = ", ".join(str(file.path) for file in shards.values())
        if missing := [f"{index}/{count}" for index in range(1, count + 1) if index not in shards]:
            listed = shorten(", ".join(missing), 200)
            yield f"{subject} against {spelling} is missing shard {listed}, beside {beside}."
        resolved = {
            oracle.name
            for file in shards.values()
            for oracle in file.head.oracles
            if oracle.spelling == spelling and oracle.product
        }
        if len(resolved) > 1:
            yield f"The shards of {spelling} ran {' and '.join(sorted(resolved))}: {beside}."


def _renamed(files: list[_File]) -> Iterator[str]:
    """A corpus's digest is the same wherever its files lie, but cases are matched by path."""
    seen: set[int] = set()
    for file in files:
        seen.update(*file.cases.values())
        if len(seen) > file.head.corpus.cases:
            yield f"{file.path} knows the cases by other paths than {files[0].path}: run both in one folder."
            return
