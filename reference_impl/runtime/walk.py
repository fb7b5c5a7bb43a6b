"""One pass over the graph. What depends on a failure is skipped, and all else goes on."""

from collections.abc import Iterable, Sequence

from reference_impl import limits
from reference_impl.config.addresses import InstanceKey
from reference_impl.config.model import Check, Local, ModuleCall, ModuleTree, Output, Resource, Variable
from reference_impl.diagnostics import Diagnostic
from reference_impl.results import Phase
from reference_impl.runtime import blocks
from reference_impl.runtime.conditions import run_check
from reference_impl.runtime.context import Context
from reference_impl.runtime.depends_on import check_depends_on
from reference_impl.runtime.expansion import instances
from reference_impl.runtime.frames import Frame
from reference_impl.runtime.graph import Node
from reference_impl.runtime.outputs import set_output
from reference_impl.runtime.session import Session
from reference_impl.runtime.variables import set_local, set_variable, validate_variable

_STEPS_PER_VISIT = 4


class Walk:
    def __init__(self, session: Session, phase: Phase) -> None:
        self.session = session
        self.phase = phase
        self.root = Frame(session.root)
        self.diagnostics: list[Diagnostic] = []
        self.errors = 0
        self._failed: set[Node] = set()
        self._applied: dict[Node, set[InstanceKey]] = {}
        self._frames: dict[ModuleTree, list[Frame]] = {session.root: [self.root]}

    def report(self, diagnostics: Iterable[Diagnostic]) -> None:
        for diagnostic in diagnostics:
            self.errors += diagnostic.severity == "error"
            self.diagnostics.append(diagnostic)

    def at_root(self) -> Context:
        return Context(self, self.root)

    def visit_all(self, order: Iterable[Node]) -> None:
        for node in order:
            before = self.errors
            is_blocked = self._is_blocked(node)
            if not is_blocked:
                self._visit(node)
            if is_blocked or self.errors > before:
                self._failed.add(node)

    def _is_blocked(self, node: Node) -> bool:
        """In the apply, a reference with a literal key waits for that instance alone."""
        failures = self._failed.intersection(node.needs)
        return any(not node.needs[need] <= self._applied.get(need, set()) for need in failures)

    def _visit(self, node: Node) -> None:
        declared = node.declaration
        frames = self._frames[node.tree.parent if node.kind == "expand" and node.tree.parent else node.tree]
        limits.spend(len(frames) * _STEPS_PER_VISIT)
        contexts = [Context(self, frame) for frame in frames]
        if isinstance(declared, ModuleCall):
            self._frames[node.tree] = [frame for each in contexts for frame in self._expand(each, declared)]
        elif isinstance(declared, Resource):
            self._visit_block(contexts, node, declared)
        else:
            for context in contexts:
                _visit_in(context, node)

    def _expand(self, context: Context, call: ModuleCall) -> Iterable[Frame]:
        expansion = instances(context, call)
        if self.phase == "validate":
            check_depends_on(context, call.depends_on)
        elif self.phase == "plan" and not context.failed:
            self.session.resources.expand_call(context.frame.address, call.name, list(expansion))
        return context.frame.expand(call.name, expansion)

    def _visit_block(self, contexts: Sequence[Context], node: Node, resource: Resource) -> None:
        if self.phase == "validate":
            blocks.validate_block(contexts[0], node, resource)
        elif self.phase == "plan":
            blocks.plan_block(contexts, node, resource)
        else:
            self._applied[node] = blocks.apply_block(contexts, node, resource)


def _visit_in(context: Context, node: Node) -> None:
    match node.declaration:
        case Local() as local:
            set_local(context, local)
        case Output() as output:
            set_output(context, output)
        case Variable() as variable:
            (set_variable if node.kind == "var" else validate_variable)(context, variable)
        case Check() as check:
            run_check(context, check)
