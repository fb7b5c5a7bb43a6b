"""The functions that a module can call during one run."""

from collections.abc import Hashable, Sequence

from reference_impl.config.model import Module
from reference_impl.expressions.scope import FunctionError, Signature, Unevaluated
from reference_impl.functions.declaration import Function
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import built_ins
from reference_impl.runtime import tfvars_functions
from reference_impl.runtime.providers import PLUGIN_FUNCTIONS
from reference_impl.values.sets import identity
from reference_impl.values.value import Value

_PROVIDER_FUNCTIONS = {"terraform": tfvars_functions.FUNCTIONS, **PLUGIN_FUNCTIONS}


class Calls:
    """Makes calls, and holds file functions to the answers that they gave first."""

    def __init__(self, environment: Environment) -> None:
        self.environment = environment
        self.worldly = 0
        """How many calls so far had results that may differ in another walk."""
        self._answers: dict[Hashable, Hashable] = {}

    def make(self, function: Function, arguments: Sequence[Value | Unevaluated]) -> Value:
        self.worldly += function.impure or "environment" in function.extras
        result = function.call(arguments, self.environment)
        if function.name.startswith(("file", "templatefile", "direxists")):
            self._hold(function.name, [each for each in arguments if isinstance(each, Value)], result)
        return result

    def _hold(self, name: str, arguments: list[Value], result: Value) -> None:
        if not all(each.is_wholly_known for each in (*arguments, result)):
            return
        answer = identity(result)
        if self._answers.setdefault((name, *map(identity, arguments)), answer) != answer:
            raise FunctionError("it gave an inconsistent result, since the files changed after the plan")


class ModuleFunctions:
    """The built-in functions, and those of the providers that the module requires."""

    def __init__(self, module: Module, calls: Calls) -> None:
        self._module = module
        self._calls = calls

    def signature(self, name: str) -> Signature | None:
        found = self._find(name)
        return found and found.signature

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        found = self._find(name)
        assert found is not None
        self._calls.environment.caller = self
        return self._calls.make(found, arguments)

    def _find(self, name: str) -> Function | None:
        match name.split("::"):
            case ["provider", local_name, function] if local_name in self._module.required_providers:
                provider = self._module.required_providers[local_name].source.rpartition("/")[2]
                return _PROVIDER_FUNCTIONS.get(provider, {}).get(function)
        return built_ins().get(name)
