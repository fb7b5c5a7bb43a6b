"""Looking for the first case on which a faulty reference fails and the sound one does not."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from harness.casefile.discovery import case_files
from harness.casefile.loader import load_cases
from harness.casefile.model import Case
from harness.fuzz.drafts import Draft
from harness.fuzz.trials import Trial, sides
from harness.program import Program
from harness.targets.base import Target
from harness.targets.reference import ReferenceTarget
from harness.verdicts import FAILURES, Side, judge
from tools.faults.planting import Slip, planted


class Check(NamedTuple):
    name: str
    program: Program
    fails: Callable[[Side], bool]


def corpus_checks(folder: Path) -> list[Check]:
    def fails(case: Case, subject: Side) -> bool:
        return judge(case, subject, None).verdict in FAILURES

    return [
        Check(f"{case.file}:{case.line}", case.program, partial(fails, case))
        for path in case_files(folder)
        for case in load_cases(path, path.relative_to(folder).as_posix())
    ]


def fuzzer_checks(oracle: Target, drafts: Sequence[Draft]) -> list[Check]:
    """Raises TargetUnavailable."""

    def fails(draft: Draft, seen: Side, subject: Side) -> bool:
        return Trial(draft, subject, seen).symptom is not None

    return [
        Check(
            f"{'expression' if draft.is_expression else 'configuration'} {draft.name}",
            draft.program(),
            partial(fails, draft, seen),
        )
        for draft, seen in zip(drafts, sides(oracle, drafts), strict=True)
    ]


def first_catches(slip: Slip, instruments: Iterable[Sequence[Check]], sound: Path) -> list[str | None]:
    """For each instrument, the name of a check that catches the fault, or None."""
    with planted(slip, sound) as faulty:
        return [_first_catch(faulty, _likeliest_first(checks, slip.clue)) for checks in instruments]


def _likeliest_first(checks: Sequence[Check], clue: str) -> list[Check]:
    def lacks_clue(check: Check) -> bool:
        return not any(clue in text for files in check.program.steps for text in files.values())

    return sorted(checks, key=lacks_clue)


def _first_catch(faulty: Target, checks: Sequence[Check]) -> str | None:
    sound = ReferenceTarget()
    identity = sound.prepare()
    for check, outcome in zip(checks, faulty.observe(each.program for each in checks), strict=True):
        if check.fails(Side(identity, outcome)):
            [control] = sound.observe([check.program])
            if not check.fails(Side(identity, control)):
                return check.name
    return None
