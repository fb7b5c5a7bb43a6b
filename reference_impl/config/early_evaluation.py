"""OpenTofu's evaluation of variables and locals while it loads, for module sources and provider instances."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from reference_impl.changes.ephemeral import EPHEMERAL_VALUES
from reference_impl.config.inputs import final_value
from reference_impl.config.model import GivenValue, ModuleTree, Variable, declared_marks
from reference_impl.config.reader import Reader
from reference_impl.config.referents import CallReferent, Named, Referent, Use, parse_all
from reference_impl.config.resolver import resolve
from reference_impl.diagnostics import Diagnostic, Range
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import calls, references
from reference_impl.expressions.scope import Scope
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import Library
from reference_impl.syntax.body import Schema
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import UNKNOWN, Value, string

_KNOWN_EARLY = ("var", "local", "path", "terraform", "tofu")


class EarlyScope:
    """One module's. Each variable and local is evaluated when it is first needed."""

    def __init__(self, tree: ModuleTree, given: Mapping[str, GivenValue], environment: Environment) -> None:
        """`given` has the values of the root's variables."""
        self._tree = tree
        self._root_values = given
        self._environment = replace(environment, pure_only=False, plan_time=None)
        self._found: dict[Named, tuple[Value | None, list[Diagnostic]]] = {}
        self._under_way: set[str] = set()

    @cached_property
    def _caller(self) -> "EarlyScope | None":
        parent = self._tree.parent
        return EarlyScope(parent, self._root_values, self._environment) if parent else None

    def evaluate(self, reader: Reader, expression: Expression, at: Range | None = None) -> Value | None:
        """None after an error. `at` is blamed if a variable or local fails, in place of the expression."""
        own = reader.fresh()
        uses = self._uses(own, expression)
        values = {use.referent: self._look_up(own, use, at or expression.range) for use in uses}
        variables, undeclared = resolve(uses, values.__getitem__)
        if not reader.passes(own.diagnostics + undeclared):
            return None
        scope = Scope(variables, Library(self._environment), release=reader.release)
        value, diagnostics = evaluate(expression, scope)
        return value if reader.passes(diagnostics) else None

    def _uses(self, reader: Reader, expression: Expression) -> list[Use]:
        """Empty if any of them names what only a plan can know."""
        (uses, malformed), late = parse_all(references(expression), reader.release), reader.fresh()
        reader.diagnostics += malformed
        detail = "Only variables, locals, paths and the workspace are known while the modules are loaded."
        for use in uses:
            if summary := _too_late(use.referent):
                late.error(summary, detail, use.range)
        for call in calls(expression):
            if call.name.startswith("provider::"):
                late.error("Provider function in static context", "No provider is loaded yet.", call.range)
        return uses if reader.passes(late.diagnostics) else []

    def _look_up(self, reader: Reader, use: Use, at: Range) -> Value | None:
        """None for an attribute that `path` or `terraform` lacks. Any other fault is reported here."""
        module, named = self._tree.module, use.referent
        assert isinstance(named, Named)
        match named:
            case Named("var", name) if name not in module.variables:
                reader.error("Undefined variable", f'This module has no variable "{name}".', use.range)
            case Named("local", name) if name not in module.locals:
                reader.error("Undefined local", f'This module has no local value "{name}".', use.range)
            case Named("local", name) if name in self._under_way:
                reader.error("Circular reference", f"local.{name} needs itself.", module.locals[name].range)
            case Named("var" | "local"):
                value, diagnostics = self._declared(reader.fresh(), named)
                reader.diagnostics += diagnostics
                if value is None:
                    detail = f"This needs {'.'.join(named)}, which has no value yet."
                    reader.error("Unable to compute static value", detail, at)
                return value or UNKNOWN
            case Named("terraform" | "tofu", "applying") if reader.has(EPHEMERAL_VALUES):
                detail = f"{'.'.join(named)} is known only to a plan or an apply."
                reader.error("Invalid attribute in static context", detail, use.range)
            case Named("terraform" | "tofu", name):
                return string("default") if name == "workspace" else None
            case Named(_, name):
                paths = {"module": module.directory, "root": ".", "cwd": self._environment.cwd}
                return string(paths[name]) if name in paths else None
        return UNKNOWN

    def _declared(self, reader: Reader, named: Named) -> tuple[Value | None, list[Diagnostic]]:
        if named not in self._found:
            if named.namespace == "var":
                value = self._variable(reader, self._tree.module.variables[named.name])
            else:
                local = self._tree.module.locals[named.name]
                self._under_way.add(local.name)
                value = self.evaluate(reader, local.expression, local.range)
                self._under_way.remove(local.name)
            self._found[named] = value, list(dict.fromkeys(reader.diagnostics))
        return self._found[named]

    def _variable(self, reader: Reader, variable: Variable) -> Value | None:
        """No validation runs yet, and no error points at the value."""
        given = self._given(reader, variable)
        if reader.failed:
            return None
        value, faults = final_value(
            variable, GivenValue(given, variable.range) if given else None, f"var.{variable.name}"
        )
        if faults and given and not given.is_null:
            # A value of the wrong type still counts as there, so that this is the only error.
            reader.diagnostics += [each._replace(range=None) for each in faults]
            return UNKNOWN
        return value.with_marks(declared_marks(variable)) if reader.passes(faults) else None

    def _given(self, reader: Reader, variable: Variable) -> Value | None:
        name, is_required = variable.name, variable.default is None
        if self._caller and self._tree.call:
            content = self._tree.call.body.partial_content(Schema(optional=(name,)))[0]
            if argument := content.arguments.get(name):
                return self._caller.evaluate(reader, argument.expression, argument.range)
            if is_required:
                detail = f'The module needs "{name}" to be loaded.'
                reader.error("Missing required variable in module call", detail, content.missing_item_range)
        elif name in self._root_values:
            return self._root_values[name].value
        elif reader.passes(self._tree.faulty_values.get(name, [])) and is_required:
            summary = f"Failed to request input from user for variable var.{name}"
            reader.error(
                summary, f'"{name}" is needed to load the modules, and has no value.', variable.range
            )
        return None


def _too_late(referent: Referent) -> str | None:
    if isinstance(referent, Named) and referent.namespace in _KNOWN_EARLY:
        return None
    if isinstance(referent, CallReferent) and referent.output is not None:
        return "Module output not supported in static context"
    return "Dynamic value in static context"
