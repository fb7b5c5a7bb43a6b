"""The little that `init` evaluates: const variables, and the locals that module calls use."""

from collections.abc import Iterable, Mapping
from graphlib import CycleError, TopologicalSorter

from reference_impl.config.inputs import final_value
from reference_impl.config.model import Condition, GivenValue, ModuleCall, ModuleTree, Variable
from reference_impl.config.reader import Reader, member_name
from reference_impl.config.referents import Malformed, Named, Referent, parse
from reference_impl.config.resolver import misplaced_self, resolve, undeclared_block
from reference_impl.diagnostics import Range, error
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.references import references
from reference_impl.expressions.scope import Scope
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import Library
from reference_impl.syntax.nodes import Expression
from reference_impl.unicode.characters import SPACES
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import BOOL, STRING
from reference_impl.values.value import EPHEMERAL, SENSITIVE, UNKNOWN, Value, string, unknown

KNOWN_AT_INIT = ("var", "local", "path")
NO_MESSAGE = "The condition is false, and its error_message cannot be shown."
_NOT_LOADED = "Unknown provider function"
_FAILED = unknown()
"""Stands for a variable or local whose error is already reported."""


class Constants:
    """One module's scope, in which all else is unknown. A value is None once its error is reported."""

    def __init__(
        self,
        reader: Reader,
        tree: ModuleTree,
        inputs: "Constants | Mapping[str, GivenValue]",
        environment: Environment,
    ) -> None:
        """`inputs` is the caller's scope, or the values of the root's variables."""
        self.tree = tree
        self._reader = reader
        self._inputs = inputs
        self._functions = Library(environment)
        self._paths = {"module": tree.module.directory, "root": ".", "cwd": environment.cwd}
        self._locals: dict[str, Value | None] = {}
        self._has_cycle: bool | None = None
        """None until the locals are first needed."""
        self._variables = {name: self._final(each) for name, each in tree.module.variables.items()}

    def is_ready(self, call: ModuleCall) -> bool:
        """A call waits for the locals in its arguments too, and is passed over if one of them fails."""
        if self._has_cycle is None:
            self._has_cycle = not self._evaluate_locals()
        return not self._has_cycle and self._are_sound(self._locals_in(_inputs_of(call)))

    def _evaluate_locals(self) -> bool:
        """Those that the calls need. False if they have a cycle, which keeps all from being evaluated."""
        module = self.tree.module
        needs: dict[str, list[str]] = {}
        pending = self._locals_in(each for call in module.calls.values() for each in _inputs_of(call))
        for name in pending:
            if name not in needs:
                needs[name] = self._locals_in([module.locals[name].expression])
                pending += needs[name]
        others = {name: [each for each in needed if each != name] for name, needed in needs.items()}
        try:
            order = list(TopologicalSorter(others).static_order())
        except CycleError as problem:
            self._reader.error("Cycle", ", ".join(f"local.{each}" for each in problem.args[1][1:]), None)
            return False
        for name in order:
            is_due = self._are_sound(others[name])
            self._locals[name] = self.evaluate(module.locals[name].expression) if is_due else None
        return True

    def _locals_in(self, expressions: Iterable[Expression]) -> list[str]:
        found = (each for expression in expressions for each in references(expression))
        names = (member_name(each) for each in found if each.name == "local")
        return [name for name in names if name and name in self.tree.module.locals]

    def _are_sound(self, names: list[str]) -> bool:
        return all(self._locals[name] is not None for name in names)

    def evaluate(self, expression: Expression) -> Value | None:
        """No provider is loaded yet, so a call to a function in any namespace is unknown, and no error."""
        scope = self._scope(expression)
        if scope is None:
            return None
        value, diagnostics = evaluate(expression, scope)
        faults = [each for each in diagnostics if each.summary != _NOT_LOADED]
        return value if self._reader.passes(faults) else None

    def _scope(self, expression: Expression) -> Scope | None:
        found = self._reader.references(expression)
        if found is None:
            return None
        try:
            uses = [parse(reference, self._reader.release) for reference in found]
        except Malformed as problem:
            self._reader.diagnostics.append(problem.diagnostic)
            return None
        places = {use.referent: use.range for use in uses}
        values = {referent: self._look_up(referent, at) for referent, at in places.items()}
        variables, undeclared = resolve(uses, values.__getitem__)
        undeclared += [fault for use in uses if (fault := undeclared_block(use, self.tree.module))]
        undeclared += [misplaced_self(use) for use in uses if use.root == "self"]
        is_sound = self._reader.passes(undeclared) and not any(each is _FAILED for each in values.values())
        return Scope(variables, self._functions, release=self._reader.release) if is_sound else None

    def _look_up(self, referent: Referent, at: Range) -> Value | None:
        """None for a name that is not declared."""
        match referent:
            case Named("var", name) if name in self._variables:
                return self._variables[name] or _FAILED
            case Named("local", name) if name in self.tree.module.locals:
                return self._local(name, at) or _FAILED
            case Named("path", name) if name in self._paths:
                return string(self._paths[name])
            case Named(namespace) if namespace in KNOWN_AT_INIT:
                return None
        return UNKNOWN

    def _local(self, name: str, at: Range) -> Value | None:
        if name not in self._locals:
            # All else that a local needs comes before it.
            self._reader.error("Self-referencing local value", f"local.{name} needs itself.", at)
        return self._locals.get(name)

    def _final(self, variable: Variable) -> Value | None:
        if not variable.const:
            return unknown(variable.constraint.type.without_optional())
        given = None
        if not isinstance(self._inputs, Constants):
            given = self._inputs.get(variable.name)
        elif argument := self.tree.arguments.get(variable.name):
            value = self._inputs.evaluate(argument.expression)
            if value is None:
                return None
            given = GivenValue(value, argument.expression.range)
            if not value.is_wholly_known:
                detail = f'"{variable.name}" is const, so its value may use const variables only.'
                self._reader.error("Const variables must be known", detail, given.range)
                return None
        if given is None and variable.default is None:
            return None
        value, diagnostics = final_value(variable, given, f"var.{variable.name}", self._reader.release)
        return value if self._reader.passes(diagnostics) else None

    def validate(self) -> None:
        """Report the validations of const variables that are already known to fail."""
        for variable in self.tree.module.variables.values():
            for validation in variable.validations if variable.const else ():
                if all(map(self._reads_no_local, (validation.condition, validation.error_message))):
                    self._check(variable, validation)

    def _check(self, variable: Variable, validation: Condition) -> None:
        result, scope = self.evaluate(validation.condition), self._scope(validation.error_message)
        if result is None or scope is None:
            return
        message, faults = evaluate(validation.error_message, scope)
        # Unlike in the condition, a provider's function is missed here.
        self._reader.diagnostics += [
            each._replace(summary="Call to unknown function") if each.summary == _NOT_LOADED else each
            for each in faults
        ]
        if not result.is_known:
            return
        try:
            holds = convert(result, BOOL).raw
        except ConversionError:
            holds = None
        if holds is None:
            detail = "The condition must be true or false."
            self._reader.error("Invalid variable validation result", detail, validation.condition.range)
        elif not holds and not message.is_known:
            detail = "The error_message may use const variables only."
            self._reader.error("Invalid error message", detail, validation.error_message.range)
        elif not holds:
            shown = self._shown(message, validation.error_message.range)
            detail = f"{shown or NO_MESSAGE}\n\nvar.{variable.name} fails the rule at {validation.range}."
            failure = error("Invalid value for variable", detail, self._given_at(variable))
            self._reader.diagnostics.append(failure._replace(message=shown))

    def _shown(self, message: Value, at: Range) -> str:
        try:
            message = convert(message, STRING)
        except ConversionError as problem:
            self._reader.error("Invalid error message", f"The error_message is unsuitable: {problem}.", at)
            return ""
        if withheld := [mark for mark in (SENSITIVE, EPHEMERAL) if mark in message.marks]:
            detail = f"The error_message is made from {withheld[0]} values, so it is withheld."
            self._reader.error(f"Error message refers to {withheld[0]} values", detail, at)
        return "" if withheld or message.is_null else message.text.strip(SPACES)

    def _reads_no_local(self, expression: Expression) -> bool:
        """A validation waits for no local. It races with one that a call uses, and mostly comes first."""
        for reference in references(expression):
            name = member_name(reference)
            if reference.name == "local" and name in self.tree.module.locals:
                detail = f"local.{name} has no value yet when const variables are validated."
                self._reader.error("Reference to uninitialized local value", detail, reference.range)
                return False
        return True

    def _given_at(self, variable: Variable) -> Range | None:
        if not isinstance(self._inputs, Constants):
            given = self._inputs.get(variable.name)
            return given.range if given else variable.range
        argument = self.tree.arguments.get(variable.name)
        return argument.expression.range if argument else None


def _inputs_of(call: ModuleCall) -> list[Expression]:
    arguments = [each.expression for each in call.body.just_attributes()[0].values()]
    return [each for each in (call.source, call.version, *arguments) if each]
