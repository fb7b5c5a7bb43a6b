"""Evaluating expressions in one instance of a module: from references to the values that they name."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from reference_impl.changes.ephemeral import EPHEMERAL_VALUES
from reference_impl.changes.loading import DEPRECATION_WARNS_AT_FIRST_USE, MODULE_IS_AN_OBJECT_IN_VALIDATION
from reference_impl.changes.model import Change
from reference_impl.config.addresses import InstanceKey, ProviderAddress, key_text
from reference_impl.config.model import GivenValue, ModuleTree, Resource
from reference_impl.config.referents import CallReferent, Named, ResourceReferent, Use
from reference_impl.config.resolver import resolve
from reference_impl.diagnostics import Diagnostic, error, has_errors
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import Scope
from reference_impl.observer import Observer
from reference_impl.releases import Release
from reference_impl.results import Phase
from reference_impl.runtime import deprecation
from reference_impl.runtime.checks import CheckLog
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.frames import Frame, Repetition
from reference_impl.runtime.library import Calls, ModuleFunctions
from reference_impl.runtime.provider_calls import call_errors, provider_calls
from reference_impl.runtime.reference_rules import ReferenceRules
from reference_impl.runtime.usage import output_read
from reference_impl.schemas.layout import Written
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import EPHEMERAL, UNKNOWN, Value, boolean, string, unknown

Own = tuple[Resource, Value | None] | None
"""What `self` means. Its value is None for an instance that its block's value does not hold."""

_NO_NAMES: Mapping[str, Value] = {}


@dataclass(slots=True, eq=False)
class Walk:
    """What all evaluations of one pass over the graph share."""

    configuration: Configuration
    phase: Phase
    calls: Calls
    variables: Mapping[str, GivenValue]
    """What the root module's variables are given."""
    conditions_only_warn: bool = False
    """So that a condition cannot stand in the way of a refresh."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
    checks: CheckLog = field(default_factory=CheckLog)
    functions: dict[ModuleTree, ModuleFunctions] = field(default_factory=dict)
    provider_instances: dict[ProviderAddress, dict[InstanceKey, Repetition]] = field(default_factory=dict)

    @property
    def observer(self) -> Observer | None:
        return self.configuration.options.observer

    @property
    def release(self) -> Release:
        return self.configuration.options.release


class Context:
    """Where one object of a module instance is evaluated. An error fails it, and all that it is part of."""

    def __init__(
        self, walk: Walk, frame: Frame, repetition: Repetition = _NO_NAMES, whole: "Context | None" = None
    ) -> None:
        self.walk = walk
        self.frame = frame
        self.repetition = repetition
        self.failed = False
        self.check: str | None = whole.check if whole else None
        """The check block that it is inside."""
        self.key: InstanceKey = whole.key if whole else None
        """Of the resource instance that it is inside."""
        self.warns_with: tuple[Change, ...] = whole.warns_with if whole else ()
        """A release that lacks one of these loses the warnings that are reported here."""
        self._whole = whole

    def has(self, change: Change) -> bool:
        return self.walk.release.has(change)

    def part(self, *, warns_with: tuple[Change, ...] = ()) -> "Context":
        """For a step whose own failure must be told from earlier ones."""
        part = Context(self.walk, self.frame, self.repetition, self)
        part.warns_with += warns_with
        return part

    def report(self, *diagnostics: Diagnostic) -> None:
        if not diagnostics or not (has_errors(diagnostics) or all(map(self.has, self.warns_with))):
            return
        keys = (self.key, *(step.key for step in reversed(self.frame.address)))
        instance = next((key_text(key) for key in keys if key is not None), None)
        self.walk.diagnostics += [each._replace(instance=each.instance or instance) for each in diagnostics]
        context: Context | None = self if has_errors(diagnostics) else None
        while context:
            context.failed, context = True, context._whole

    def announce(self, name: str) -> None:
        """Tell the observer which object of this module instance is evaluated next."""
        if observer := self.walk.observer:
            observer.visiting(self.walk.phase, ".".join([*map(str, self.frame.address), name]))

    def evaluate(self, expression: Expression, names: Mapping[str, Value] = _NO_NAMES) -> Value:
        """The value, or an unknown once its errors are reported. `names` adds an `each`."""
        return self.used(self.value(expression, names), expression, deep=True)

    def value(self, expression: Expression, names: Mapping[str, Value] = _NO_NAMES) -> Value:
        """As `evaluate`, but a deprecated value stays marked."""
        constants, calls = self.walk.configuration.constants, self.walk.calls
        if (constant := constants.get(expression)) is not None:
            return constant
        part, worldly = self.part(), calls.worldly
        scope = part.scope_of([Written(expression, frozenset(names))])
        if part.failed:
            return UNKNOWN
        result = part.value_in(expression, scope.child(names) if names else scope)
        if not (scope.variables or names or part.failed or calls.worldly > worldly):
            constants[expression] = result
        return result

    def value_in(self, expression: Expression, scope: Scope) -> Value:
        result, diagnostics = evaluate(expression, scope)
        if diagnostics:
            self.report(*diagnostics)
        return result

    def used(self, value: Value, expression: Expression, *, deep: bool = False) -> Value:
        """The value, once any deprecation is warned of and its mark taken off."""
        if not value.deep_marks:
            return value
        if deprecation.is_held(value) and self.has(DEPRECATION_WARNS_AT_FIRST_USE):
            self.report(*deprecation.derived(value, lambda _: expression.range))
            return deprecation.cleared(value, deep=True)
        if not self.frame.ignores_deprecations:
            self.report(*deprecation.warnings(value, expression, deep=deep))
        return deprecation.cleared(value, deep=deep)

    def scope(self, expressions: Iterable[Expression], own: Own = None) -> Scope:
        """A scope for all that these expressions name."""
        return self.scope_of(map(Written, expressions), own)

    def scope_of(self, expressions: Iterable[Written], own: Own = None) -> Scope:
        configuration, tree = self.walk.configuration, self.frame.tree
        uses: list[Use] = []
        for written in expressions:
            usage = configuration.usages.of(*written)
            uses += usage.uses
            if usage.malformed:
                self.report(*usage.malformed)
            for call in provider_calls([written.expression], self.walk.release):
                self.report(*call_errors(call, tree.module, configuration.providers, self.walk.phase))
        if tree not in self.walk.functions:
            self.walk.functions[tree] = ModuleFunctions(tree.module, configuration.providers, self.walk.calls)
        rules = ReferenceRules(
            tree.module, configuration.layouts, self.walk.release, self.check, own and own[0]
        )
        wrong = [diagnostic for use in uses for diagnostic in rules.errors(use)]
        variables: dict[str, Value] = {}
        if not has_errors(wrong):
            variables, missing = resolve(uses, lambda referent: self._look_up(referent, uses))
            wrong += missing
            variables |= {"self": own[1] or UNKNOWN} if own else {}
            if own and own[1] is None:
                detail = f"{own[0].address} has no object for this instance."
                wrong += [error("Invalid index", detail, use.range) for use in uses if use.root == "self"]
        self.report(*wrong)
        return Scope(
            variables, self.walk.functions[tree], observer=self.walk.observer, release=self.walk.release
        )

    def _look_up(self, referent: Named | CallReferent | ResourceReferent, uses: list[Use]) -> Value | None:
        if isinstance(referent, ResourceReferent):
            return self.frame.resources[referent.address]
        if isinstance(referent, CallReferent):
            calls = (use.referent for use in uses if isinstance(use.referent, CallReferent))
            read = (name for each in calls if each.name == referent.name for name in self._outputs_read(each))
            call = self.frame.call_value(referent.name, frozenset(read), self.walk.release)
            is_hidden = self.walk.phase == "validate" and not self.has(MODULE_IS_AN_OBJECT_IN_VALIDATION)
            return unknown(call.type) if is_hidden else call
        if referent.namespace == "var":
            return self.frame.variables.get(referent.name)
        if referent.namespace == "local":
            return self.frame.locals.get(referent.name)
        return self._built_in(f"{referent.namespace}.{referent.name}")

    def _outputs_read(self, referent: CallReferent) -> Iterable[str]:
        output = output_read(self.frame.tree, referent)
        return self.frame.tree.children[referent.name].module.outputs if output is None else (output,)

    def _built_in(self, name: str) -> Value | None:
        match name:
            case "path.module":
                return string(self.frame.tree.module.directory)
            case "path.root":
                return string(self.walk.configuration.root.module.directory)
            case "path.cwd":
                return string(self.walk.calls.environment.cwd)
            case "terraform.workspace" | "tofu.workspace":
                return string("default")
            case "terraform.applying" | "tofu.applying" if self.has(EPHEMERAL_VALUES):
                return boolean(self.walk.phase == "apply").with_marks(frozenset({EPHEMERAL}))
        return self.repetition.get(name)
