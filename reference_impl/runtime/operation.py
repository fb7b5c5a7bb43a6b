"""One `terraform apply`, from the files to the result: load, validate, plan and apply."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from reference_impl import limits, results, tracing
from reference_impl.config.loader import load, plan_obstacles
from reference_impl.diagnostics import Diagnostic, error, has_errors
from reference_impl.functions.dates.instants import now
from reference_impl.functions.environment import Environment
from reference_impl.results import Output, Phase, RunResult
from reference_impl.runtime.graph import Node, ordered
from reference_impl.runtime.resources import State
from reference_impl.runtime.session import Session
from reference_impl.runtime.stored import as_stored, holds_infinity, unknowns_as_nulls
from reference_impl.runtime.walk import Walk
from reference_impl.values.plain import to_plain, type_to_plain
from reference_impl.values.value import Value

_FAILURES_TO_SAVE = [
    "Failed to save state",
    "Failed to create local state file",
    "Failed to serialize state",
    "Failed to persist state to backend",
]


def run(files: Mapping[str, str], state: object = None) -> RunResult:
    """Validate, plan and apply a configuration, as Terraform 1.15.5 would, all in memory.

    `files` maps relative paths to text: `.tf` files, modules, templates and `terraform.tfvars`. `state` is
    that of an earlier result. A fault in the configuration is a result with the status `error`.
    """
    if state is not None and not isinstance(state, State):
        raise TypeError("state must be the `state` of an earlier result")
    try:
        with limits.budget():
            return _Operation(files, state).result()
    except limits.Exhausted as refusal:
        return RunResult("exhausted", reason=str(refusal), state=state)
    except limits.Unsupported as refusal:
        return RunResult("unsupported", reason=str(refusal), state=state)


class _Stop(Exception):
    """An error was reported, which ends the run."""


class _Operation:
    def __init__(self, files: Mapping[str, str], prior: State | None) -> None:
        self._files = files
        self._prior = prior
        self._so_far = RunResult("error", state=prior)
        self._phases: dict[Diagnostic, Phase] = {}

    def result(self) -> RunResult:
        try:
            session = self._load()
            order = self._order(session, "validate")
            self._validate(session, order)
            self._plan(session, order)
            if session.graph.put_checks_last(session.resources.has_work):
                order = self._order(session, "plan")
            self._record_plan(session)
            self._apply(session, order)
        except _Stop:
            pass
        return replace(
            self._so_far, diagnostics=tuple(results.published(*each) for each in self._phases.items())
        )

    def _report(self, phase: Phase, diagnostics: list[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self._phases.setdefault(diagnostic, phase)
        if has_errors(diagnostics):
            raise _Stop

    def _load(self) -> Session:
        root, diagnostics = load(self._files)
        self._report("validate", diagnostics)
        assert root is not None
        tracing.report("loaded", root)
        contents = {path: text.encode(errors="surrogateescape") for path, text in self._files.items()}
        return Session(root, self._prior, Environment(contents, pure_only=True))

    def _order(self, session: Session, phase: Phase) -> list[Node]:
        order, cycles = ordered(session.graph.nodes)
        self._report(phase, [error("Cycle", ", ".join(map(str, cycle)), None) for cycle in cycles])
        return order

    def _validate(self, session: Session, order: Iterable[Node]) -> None:
        walk = Walk(session, "validate")
        session.resources.check_blocks(walk.at_root())
        if not walk.errors:
            walk.visit_all(order)
            session.resources.check_imports(walk.at_root())
        self._report("validate", walk.diagnostics)

    def _plan(self, session: Session, order: Iterable[Node]) -> None:
        self._report("plan", plan_obstacles(self._files, session.root))
        session.environment.plan_time = now()
        walk, resources = Walk(session, "plan"), session.resources
        resources.start_plan(walk.at_root())
        if not walk.errors:
            walk.visit_all(order)
            self._report("plan", resources.invalid_moves())
        if not walk.errors:
            resources.finish_plan(walk.at_root())
        self._report("plan", walk.diagnostics)
        # The plan itself can hold infinity, but its file also has a state with the outputs that are known.
        known = {name: value for name, value in walk.root.outputs.items() if value.is_wholly_known}
        self._refuse_infinity("plan", known, ["Failed to write plan file"])
        session.planned_outputs = {name: as_stored(value) for name, value in walk.root.outputs.items()}

    def _record_plan(self, session: Session) -> None:
        unknown = sorted(name for name, value in session.planned_outputs.items() if not value.is_wholly_known)
        self._so_far = replace(self._so_far, changes=session.resources.changes(), unknown=tuple(unknown))

    def _apply(self, session: Session, order: Iterable[Node]) -> None:
        session.environment.pure_only = False
        walk, resources = Walk(session, "apply"), session.resources
        resources.start_apply(walk.at_root())
        walk.visit_all(order)
        resources.finish_apply(walk.at_root())
        self._so_far = replace(self._so_far, state=resources.state())
        self._report("apply", walk.diagnostics)
        self._refuse_infinity("apply", walk.root.outputs, _FAILURES_TO_SAVE)
        declared = session.root.module.outputs
        stored = {name: unknowns_as_nulls(value) for name, value in sorted(walk.root.outputs.items())}
        outputs = {
            name: Output(to_plain(value), type_to_plain(value.type), declared[name].sensitive)
            for name, value in stored.items()
            if not value.is_null
        }
        self._so_far = replace(self._so_far, status="ok", outputs=outputs)

    def _refuse_infinity(self, phase: Phase, outputs: Mapping[str, Value], summaries: list[str]) -> None:
        infinite = [name for name, value in outputs.items() if holds_infinity(value)]
        details = [f'The output "{name}" holds an infinity, which cannot be stored.' for name in infinite]
        self._report(phase, [error(summary, detail, None) for summary in summaries for detail in details])
