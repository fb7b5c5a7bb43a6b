"""Many lone expressions in one configuration, each with the result that it would have alone.

Terraform reports the errors of every file, but each stage hides the later ones. So the expressions that
have errors are set aside and the rest run again, and values are taken only from a clean run. Whatever is
not plainly one expression's own doing halves the batch, down to a run alone.
"""

import re
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, replace

from harness.observation import Diagnostic, Step
from harness.program import EXPR_FILE, RESULT_FILE, RESULT_OUTPUT, Program, expression_files
from harness.readings import demands_sensitive_result, expression_step
from harness.targets.terraform.attempt import Route
from harness.targets.terraform.outline import outline_of
from harness.targets.terraform.sequence import Runner
from harness.targets.terraform.survey import UNKNOWN_UNTIL_APPLY

_LOCAL = "result__"
_GUARD_FILE = "guards.tf"
_OUTPUT_LINES = expression_files("")[RESULT_FILE].count("\n")
_SEES_NEIGHBOURS = re.compile(r"\b(local|templatestring)\b|\bprovider\s*[:/#]|\b(template)?file\w*\s*[(/#]")
_LIKELY_INFINITE = re.compile(r"/\s*\(?-?0|[iI]nf|\b(log|pow)\b")
_BASE_SECONDS = 10
_SECONDS_EACH = 0.04


def can_batch(program: Program) -> bool:
    if program.expr is None or not program.is_lone_expression or _SEES_NEIGHBOURS.search(program.expr):
        return False
    # To declare something that a neighbour could see takes a new line, and `=` or `{` after it.
    if not re.search("[={]", program.expr.partition("\n")[2]):
        return True
    file = outline_of(EXPR_FILE, program.steps[0][EXPR_FILE])
    shape = [(list(block.arguments), block.blocks) for block in file.blocks]
    return file.regular and not file.arguments and shape == [([_LOCAL], [])]


@dataclass(slots=True, eq=False)
class _Member:
    program: Program
    name: str
    """Of its file, its local and its output. It is as long as `result__`, which keeps every column."""
    guarded: bool
    sensitive: bool = False
    step: Step | None = None

    @property
    def file(self) -> str:
        return f"{self.name}.tf"

    def settle(self, step: Step, diagnostics: Sequence[Diagnostic]) -> None:
        outputs = {RESULT_OUTPUT: step.outputs[self.name]} if step.outputs else {}
        unknown = (RESULT_OUTPUT,) if self.name in (step.unknown or ()) else ()
        own = tuple(self._as_alone(each) for each in diagnostics)
        planned = step.planned_outputs and {RESULT_OUTPUT: step.planned_outputs[self.name]}
        alone = replace(step, outputs=outputs, unknown=unknown, diagnostics=own, planned_outputs=planned)
        self.step = expression_step(alone)

    def _as_alone(self, diagnostic: Diagnostic) -> Diagnostic:
        summary, detail = (
            text.replace(self.file, EXPR_FILE).replace(self.name, _LOCAL)
            for text in (diagnostic.summary, diagnostic.detail)
        )
        return replace(diagnostic, file=EXPR_FILE, summary=summary, detail=detail)


def run_batch(runner: Runner, programs: Sequence[Program]) -> list[tuple[Step, ...]]:
    # No expression can name a local without the word `local`; a random name also keeps clear of its text.
    first = secrets.randbelow(16**7 - len(programs))
    members = [
        _Member(program, f"x{first + index:07x}", guarded=bool(_LIKELY_INFINITE.search(program.expr or "")))
        for index, program in enumerate(programs)
    ]
    for unknown in (False, True):
        group = [each for each in members if _may_be_unknown(each) == unknown]
        _settle(runner, group)
    return [(each.step,) if each.step else runner.run(each.program) for each in members]


def _may_be_unknown(member: _Member) -> bool:
    return bool(UNKNOWN_UNTIL_APPLY.search(member.program.expr or ""))


def _settle(runner: Runner, members: list[_Member]) -> None:
    """Members that are left without a step must run alone."""
    expect_errors, first_round = False, True
    while len(members) > 1:
        step = _run_round(runner, members, expect_errors=expect_errors)
        diagnostics = step.diagnostics or ()
        if step.status == "ok" and not diagnostics and step.unknown is not None:
            for member in members:
                member.settle(step, ())
            return
        if blamed := _blame(step, members):
            members = [each for each in members if each not in blamed or _judge(each, step, blamed[each])]
        elif infinite := {_owner(each, members) for each in diagnostics if each.file == _GUARD_FILE}:
            members = [each for each in members if each not in infinite]
        elif step.status == "error" and not all(each.guarded for each in members):
            for member in members:
                member.guarded = True
        else:
            middle = len(members) // 2
            _settle(runner, members[:middle])
            _settle(runner, members[middle:])
            return
        # Syntax errors hide all others, so `validate` is likely to have more to say just once.
        expect_errors = first_round and any(each.phase == "validate" for each in diagnostics)
        first_round = False


def _run_round(runner: Runner, members: list[_Member], *, expect_errors: bool) -> Step:
    files = {each.file: each.program.steps[0][EXPR_FILE].replace(_LOCAL, each.name, 1) for each in members}
    files[RESULT_FILE] = "".join(map(_output_block, members))
    files[_GUARD_FILE] = "".join(map(_guard_line, members))
    known = runner.installation.dialect.events and not _may_be_unknown(members[0])
    route = Route(skip_init=True, validate_first=expect_errors, show_always=not known, single_apply=known)
    # One slow expression must not cost the full limit at each halving.
    seconds = min(runner.seconds, _BASE_SECONDS + _SECONDS_EACH * len(members))
    return replace(runner, seconds=seconds).run_afresh(files, route)


def _guard_line(member: _Member) -> str:
    """Infinity fails with no position when it is stored, but with one when it is encoded."""
    return f"locals {{ {member.name}_ = jsonencode(local.{member.name}) }}\n" if member.guarded else "\n"


def _output_block(member: _Member) -> str:
    block = expression_files("", sensitive=member.sensitive)[RESULT_FILE]
    return block.replace(_LOCAL, member.name).replace(f'"{RESULT_OUTPUT}"', f'"{member.name}"')


def _blame(step: Step, members: list[_Member]) -> dict[_Member, list[Diagnostic]]:
    """Each member's diagnostics, or nothing if any diagnostic has no owner."""
    if step.status not in ("ok", "error") or step.unknown is None:
        return {}
    blamed: dict[_Member, list[Diagnostic]] = {}
    for diagnostic in step.diagnostics or ():
        owner = _owner(diagnostic, members)
        if owner is None:
            return {}
        blamed.setdefault(owner, []).append(diagnostic)
    return blamed


def _owner(diagnostic: Diagnostic, members: list[_Member]) -> _Member | None:
    if diagnostic.file in (RESULT_FILE, _GUARD_FILE) and diagnostic.line:
        return members[(diagnostic.line - 1) // (_OUTPUT_LINES if diagnostic.file == RESULT_FILE else 1)]
    return next((each for each in members if diagnostic.file == each.file), None)


def _judge(member: _Member, step: Step, diagnostics: list[Diagnostic]) -> bool:
    """Settle the member if the diagnostics are just what it would get alone. True if it runs again."""
    if all(each.severity == "error" and each.file == member.file for each in diagnostics):
        member.settle(step, diagnostics)
    elif not member.sensitive and demands_sensitive_result(replace(step, diagnostics=tuple(diagnostics))):
        member.sensitive = True
        return True
    return False
