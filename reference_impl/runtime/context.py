"""Evaluating expressions in one instance of a module: from references to the values that they name."""

from collections.abc import Container, Iterable, Mapping
from typing import TYPE_CHECKING, Any

from reference_impl.config.model import Resource
from reference_impl.diagnostics import Diagnostic, error, has_errors
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import Scope
from reference_impl.runtime import deprecation
from reference_impl.runtime.frames import Frame, Repetition
from reference_impl.runtime.library import ModuleFunctions
from reference_impl.runtime.referents import CallReferent, Named, ResourceReferent, Use
from reference_impl.runtime.usage import Vantage, output_read
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import EPHEMERAL, UNKNOWN, Value, boolean, object_of, string

if TYPE_CHECKING:
    from reference_impl.runtime.walk import Walk

_NO_NAMES: Mapping[str, Value] = {}
_OUT_OF_PLACE = {
    "count.index": 'Reference to "count" in non-counted context',
    "each.key": 'Reference to "each" in context without for_each',
    "each.value": "each.value cannot be used in this context",
}
_UNDECLARED = {"var": "input variable", "local": "local value"}


class Context:
    """A Place: one object in one module instance, during one walk."""

    def __init__(self, walk: "Walk", frame: Frame, repetition: Repetition = _NO_NAMES) -> None:
        self.walk = walk
        self.frame = frame
        self.repetition = repetition
        self.check: str | None = None
        """The check block that it is inside."""
        self.errors = 0

    @property
    def failed(self) -> bool:
        return self.errors > 0

    def report(self, *diagnostics: Diagnostic) -> None:
        self.errors += sum(each.severity == "error" for each in diagnostics)
        self.walk.report(diagnostics)

    def evaluate(self, expression: Expression, names: Mapping[str, Value] | None = None) -> Value:
        return self.used(self.value(expression, names or _NO_NAMES), expression, deep=True)

    def value(self, expression: Expression, names: Mapping[str, Value] = _NO_NAMES) -> Value:
        """As `evaluate`, but a deprecated value stays marked."""
        session = self.walk.session
        if (constant := session.constants.get(expression)) is not None:
            return constant
        before, worldly = self.errors, session.calls.worldly
        scope = self.scope([expression], bound=names)
        if self.errors > before:
            return UNKNOWN
        result = self.value_in(expression, scope.child(names) if names else scope)
        if not (scope.variables or names or self.errors > before or session.calls.worldly > worldly):
            session.constants[expression] = result
        return result

    def references_resolve(self, expressions: Iterable[Expression]) -> bool:
        before = self.errors
        self.scope(expressions)
        return self.errors == before

    def value_in(self, expression: Expression, scope: Scope) -> Value:
        result, diagnostics = evaluate(expression, scope)
        if diagnostics:
            self.report(*diagnostics)
        return result

    def used(self, value: Value, expression: Expression, *, deep: bool = False) -> Value:
        """The value, once any deprecation is warned of and its mark taken off."""
        if not value.deep_marks:
            return value
        if not self.frame.ignores_deprecations:
            self.report(*deprecation.warnings(value, expression, deep=deep))
        return deprecation.cleared(value, deep=deep)

    def scope(
        self,
        expressions: Iterable[Expression],
        own: tuple[Resource, Value] | None = None,
        bound: Container[str] = (),
    ) -> Scope:
        """A scope for all that these expressions name, but the `bound` names. `own` is what `self` means."""
        session, module = self.walk.session, self.frame.tree.module
        uses: list[Use] = []
        for expression in expressions:
            usage = session.usages.of(expression)
            uses += [use for use in usage.uses if use.root not in bound]
            if usage.malformed:
                self.report(*usage.malformed)
        functions = ModuleFunctions(module, session.calls)
        vantage = Vantage(module, session.resources.check_steps, self.check, own and own[0])
        wrong = [diagnostic for use in uses for diagnostic in vantage.errors(use)]
        self.report(*wrong)
        if has_errors(wrong):
            return Scope({}, functions)
        return Scope(self._variables(uses) | ({"self": own[1]} if own else {}), functions)

    def _variables(self, uses: list[Use]) -> dict[str, Value]:
        found: dict[str, Any] = {}
        outputs: dict[str, set[str]] = {}
        for use in uses:
            referent = use.referent
            if isinstance(referent, CallReferent):
                outputs.setdefault(referent.name, set()).update(self._outputs_read(referent))
            elif isinstance(referent, ResourceReferent):
                address, of_root = referent.address, found.setdefault(use.root, {})
                of_type = of_root.setdefault(address.type, {}) if use.root == referent.kind else of_root
                of_type[address.name] = self.frame.resources[address]
            elif use.root != "self":
                found.setdefault(use.root, {})[referent.name] = self._named(use, referent)
        for name, read in outputs.items():
            found.setdefault("module", {})[name] = self.frame.call_value(name, frozenset(read))
        return {root: _nested(members) for root, members in found.items()}

    def _outputs_read(self, referent: CallReferent) -> Iterable[str]:
        output = output_read(self.frame.tree, referent)
        return self.frame.tree.children[referent.name].module.outputs if output is None else (output,)

    def _named(self, use: Use, referent: Named) -> Value:
        namespace, name = referent
        if namespace == "var":
            found = self.frame.variables.get(name)
        elif namespace == "local":
            found = self.frame.locals.get(name)
        else:
            found = self._built_in(f"{namespace}.{name}")
        if found is None:
            self.report(_not_found(use, referent))
        return found or UNKNOWN

    def _built_in(self, name: str) -> Value | None:
        match name:
            case "path.module":
                return string(self.frame.tree.module.directory)
            case "path.root":
                return string(".")
            case "path.cwd":
                return string(self.walk.session.environment.cwd)
            case "terraform.workspace":
                return string("default")
            case "terraform.applying":
                return boolean(self.walk.phase == "apply").with_marks(frozenset({EPHEMERAL}))
        return self.repetition.get(name)


def _nested(members: dict[str, Any]) -> Value:
    return object_of({name: _nested(each) if type(each) is dict else each for name, each in members.items()})


def _not_found(use: Use, referent: Named) -> Diagnostic:
    namespace, name = referent
    if kind := _UNDECLARED.get(namespace):
        return error(f"Reference to undeclared {kind}", f'This module has no {kind} "{name}".', use.range)
    if summary := _OUT_OF_PLACE.get(f"{namespace}.{name}"):
        argument = "count" if namespace == "count" else "for_each"
        return error(summary, f'{namespace}.{name} exists only in a block with "{argument}".', use.range)
    return error(f'Invalid "{namespace}" attribute', f'"{namespace}" has no attribute "{name}".', use.range)
