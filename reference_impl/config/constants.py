"""The little that `init` evaluates: const variables, and the locals that they and module sources use."""

from collections import defaultdict

from reference_impl.config.inputs import final_value
from reference_impl.config.model import Condition, GivenValue, ModuleTree, Variable
from reference_impl.config.reader import Reader, member_name
from reference_impl.diagnostics import Range
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import Reference, references
from reference_impl.expressions.scope import Functions, Scope
from reference_impl.syntax.nodes import Expression
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL
from reference_impl.values.value import Value, object_of, string, unknown

KNOWN_AT_INIT = {
    "var": "Reference to undeclared input variable",
    "local": "Reference to undeclared local value",
    "path": 'Invalid "path" attribute',
}
"""Each with the summary for a name that it lacks."""


class Constants:
    """One module's scope, in which all else is unknown. A value is None once its error is reported."""

    def __init__(
        self, reader: Reader, tree: ModuleTree, caller: "Constants | None", functions: Functions, cwd: str
    ) -> None:
        self.tree = tree
        self._reader = reader
        self._functions = functions
        self._paths = {"module": tree.module.directory, "root": ".", "cwd": cwd}
        self._locals: dict[str, Value | None] = {}
        self._under_way: list[str] = []
        self._variables = {
            name: self._final(variable, caller) if variable.const else unknown()
            for name, variable in tree.module.variables.items()
        }

    def evaluate(self, expression: Expression) -> Value | None:
        found = self._reader.references(expression)
        if found is None:
            return None
        members: dict[str, dict[str, Value]] = defaultdict(dict)
        has_failed = False
        for reference in found:
            if reference.name in KNOWN_AT_INIT and (name := member_name(reference)):
                if (member := self._member(reference, name)) is None:
                    has_failed = True
                else:
                    members[reference.name][name] = member
        if has_failed:
            return None
        scope = {reference.name: unknown() for reference in found}
        scope.update({root: object_of(named) for root, named in members.items()})
        value, diagnostics = evaluate(expression, Scope(scope, self._functions))
        return value if self._reader.passes(diagnostics) else None

    def _member(self, reference: Reference, name: str) -> Value | None:
        if reference.name == "var" and name in self._variables:
            return self._variables[name]
        if reference.name == "local" and name in self.tree.module.locals:
            return self._local(name, reference.range)
        if reference.name == "path" and name in self._paths:
            return string(self._paths[name])
        summary = KNOWN_AT_INIT[reference.name]
        self._reader.error(summary, f'There is no "{name}" in {reference.name}.', reference.range)
        return None

    def _local(self, name: str, at: Range) -> Value | None:
        if self._under_way[-1:] == [name]:
            self._reader.error("Self-referencing local value", f"local.{name} needs itself.", at)
            return None
        if name in self._under_way:
            cycle = self._under_way[self._under_way.index(name) :]
            self._reader.error("Cycle", ", ".join(f"local.{each}" for each in cycle), None)
            return None
        if name not in self._locals:
            self._under_way.append(name)
            self._locals[name] = self.evaluate(self.tree.module.locals[name].expression)
            self._under_way.pop()
        return self._locals[name]

    def _final(self, variable: Variable, caller: "Constants | None") -> Value | None:
        given = self.tree.given.get(variable.name)
        if caller and (argument := self.tree.arguments.get(variable.name)):
            value = caller.evaluate(argument.expression)
            if value is None:
                return None
            given = GivenValue(value, argument.expression.range)
            if not value.is_wholly_known:
                detail = f'"{variable.name}" is const, so its value may use const variables only.'
                self._reader.error("Const variables must be known", detail, given.range)
                return None
        value, diagnostics = final_value(variable, given, f"var.{variable.name}")
        return value if self._reader.passes(diagnostics) else None

    def validate(self) -> None:
        """Report the validations of const variables that are already known to fail."""
        for variable in self.tree.module.variables.values():
            for validation in variable.validations if variable.const else ():
                if self._has_its_locals(validation.condition):
                    self._check(variable, validation)

    def _check(self, variable: Variable, validation: Condition) -> None:
        result, message = self.evaluate(validation.condition), self.evaluate(validation.error_message)
        if result is None or message is None or not result.is_known:
            return
        try:
            holds = convert(result, BOOL).raw
        except ConversionError:
            holds = None
        if holds is None:
            detail = "The condition must be true or false."
            self._reader.error("Invalid variable validation result", detail, validation.condition.range)
        elif not holds:
            shown = message.raw if isinstance(message.raw, str) and not message.marks else ""
            detail = f"var.{variable.name} fails a validation. {shown}"
            self._reader.error("Invalid value for variable", detail, self._given_at(variable))

    def _has_its_locals(self, condition: Expression) -> bool:
        """Terraform evaluates no local for a validation's sake alone, and then misses it."""
        for reference in references(condition):
            name = member_name(reference)
            if reference.name == "local" and name in self.tree.module.locals and name not in self._locals:
                detail = f"local.{name} has no value yet when const variables are validated."
                self._reader.error("Reference to uninitialized local value", detail, reference.range)
                return False
        return True

    def _given_at(self, variable: Variable) -> Range | None:
        if self.tree.call is None:
            return variable.range
        argument = self.tree.arguments.get(variable.name)
        return argument.expression.range if argument else None
