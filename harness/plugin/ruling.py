"""From a case's verdict to what pytest is told, and what the end of the run needs."""

from dataclasses import dataclass

from harness.aspects import aspects_of
from harness.casefile.model import Case
from harness.compare.diagnostics import of_severity
from harness.plugin.options import Options
from harness.report.baseline import Standing, conduct_of, lost_ground
from harness.report.failure import failure_text
from harness.report.keep import kept_files, kept_folder
from harness.report.results import case_record, results_json
from harness.report.tally import Result
from harness.scores import fields_left_out, group_of, levels_passed
from harness.verdicts import FAILURES, Judgement, Side, changes_between
from harness.wording import encodable, one_line, printable, shorten

_RECORDED = (
    "id",
    "oracle",
    "group",
    "levels",
    "aspects",
    "absent",
    "changes",
    "in_baseline",
    "lost_ground",
    "notices",
)


@dataclass(frozen=True, slots=True)
class Ruling:
    result: Result
    message: str


@dataclass(frozen=True, slots=True)
class Hearing:
    """One case against one oracle."""

    id: str
    file: str
    oracle_spelling: str
    case: Case
    subject: Side
    oracle: Side | None
    judgement: Judgement

    def ruling(self, options: Options) -> Ruling:
        case, judgement, subject, oracle = self.case, self.judgement, self.subject, self.oracle
        result = self._result(options.baseline.get((self.file, case.name, encodable(self.oracle_spelling))))
        if options.json:
            standing = {key: value for key, value in result.items() if key in _RECORDED}
            record = case_record(case, judgement, subject, oracle)
            result["record"] = results_json(
                {"id": self.id, "file": self.file, "name": case.name} | record | standing
            )
        verdict, lost = judgement.verdict, result["lost_ground"]
        has_failed = verdict in (*FAILURES, "no-verdict")
        if verdict in FAILURES and result["in_baseline"] and not lost:
            return Ruling(result, f"in the baseline: {verdict}")
        if not has_failed and not lost:
            return Ruling(result, printable(shorten(judgement.reason, 2000)))
        blocks = [f"{case.place}: lost ground against the baseline: {lost}"] if lost else []
        if has_failed:
            blocks.insert(0, failure_text(case, judgement, subject, oracle))
        elif judgement.reason:
            blocks.append(f"  {shorten(judgement.reason, 2000)}")
        if options.keep:
            folder = kept_folder(self.file, case.name)
            result["files"] = folder, kept_files(folder, case.program, oracle or subject)
            blocks.append(f"  Its files are in {options.keep / folder}")
        return Ruling(result, printable("\n\n".join(blocks)))

    def _result(self, before: Standing | None) -> Result:
        case, subject, oracle, verdict = self.case, self.subject, self.oracle, self.judgement.verdict
        group, levels = (
            group_of(case, oracle, subject.identity),
            levels_passed(case, subject, oracle, self.judgement),
        )
        absent = fields_left_out(subject, oracle)
        now = Standing(
            verdict=verdict,
            conduct=conduct_of([step.status for step in subject.steps], verdict),
            levels=levels if group in ("succeeding", "failing") and verdict != "skipped" else None,
            absent=absent,
        )
        return Result(
            id=self.id,
            oracle=self.oracle_spelling,
            verdict=verdict,
            kinds=sorted({each.kind for each in self.judgement.divergences}),
            group=group,
            levels=levels,
            aspects=aspects_of(case, subject, oracle, self.judgement),
            absent=absent,
            changes=[each.name for each in changes_between(case, subject, oracle)],
            before=before["verdict"] if before else None,
            in_baseline=before is not None and before["verdict"] in FAILURES,
            lost_ground=lost_ground(before, now) if before and verdict != "no-verdict" else None,
            is_unsupported=any(side.first_with("unsupported") for side in (subject, oracle) if side),
            is_stored=bool(oracle and oracle.is_stored),
            notices=list(case.notices),
            shared_failure=self._shared_failure(),
        )

    def _shared_failure(self) -> str | None:
        """Two sides that stumble alike on a broken folder agree, and have shown nothing."""
        if self.oracle is None:
            return None
        steps = zip(self.subject.steps, self.oracle.steps, self.case.expectations, strict=False)
        for number, (ours, theirs, expected) in enumerate(steps, 1):
            if expected is None and {ours.status, theirs.status} <= {"error", "crash"}:
                cause = next((each.summary for each in of_severity(theirs, "error")), theirs.status)
                return (f"step {number}: " if len(self.case.expectations) > 1 else "") + one_line(cause, 100)
        return None
