"""The functions that a module can call during one run."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property

from reference_impl.changes.lifecycle import FILE_RESULTS_HELD_TO_PLAN
from reference_impl.changes.loading import PROVIDER_FUNCTIONS_ARE_REFERENCES
from reference_impl.config.model import Module
from reference_impl.config.requirements import BUILT_IN
from reference_impl.expressions.scope import FunctionError, Signature, Unevaluated
from reference_impl.functions.declaration import Function, Param, function
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import built_in
from reference_impl.providers.registry import Providers
from reference_impl.providers.tfvars_functions import OTHER_PARAMETER_NAMES
from reference_impl.values.sets import identity
from reference_impl.values.types import DYNAMIC
from reference_impl.values.value import UNKNOWN, Value


class Calls:
    """Makes calls, and holds file functions to the answers that they gave first."""

    def __init__(
        self, environment: Environment, file_answers: Mapping[Hashable, Hashable] | None = None
    ) -> None:
        self.environment = environment
        self.worldly = 0
        """How many calls so far had results that may differ in another walk."""
        self.file_answers = dict(file_answers or {})

    def make(self, function: Function, arguments: Sequence[Value | Unevaluated]) -> Value:
        self.worldly += function.impure or "environment" in function.extras
        result = function.call(arguments, self.environment)
        if function.reads_files:
            self._hold(function.name, [each for each in arguments if isinstance(each, Value)], result)
        return result

    def _hold(self, name: str, arguments: list[Value], result: Value) -> None:
        if not all(each.is_wholly_known for each in (*arguments, result)):
            return
        answer = identity(result)
        if self.file_answers.setdefault(
            (name, *map(identity, arguments)), answer
        ) != answer and self.environment.release.has(FILE_RESULTS_HELD_TO_PLAN):
            raise FunctionError("it gave an inconsistent result, since the files changed after the plan")


class ModuleFunctions:
    """The built-in functions, and those of the providers that the module requires."""

    def __init__(
        self, module: Module, providers: Providers, calls: Calls, *, is_for_templates: bool = False
    ) -> None:
        self._providers = providers
        self._module = module
        self._calls = calls
        self._is_for_templates = is_for_templates

    def signature(self, name: str) -> Signature | None:
        found = self._find(name)
        return found and found.signature

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        found = self._find(name)
        assert found is not None
        self._calls.environment.caller = self._for_templates
        return self._calls.make(found, arguments)

    @cached_property
    def _for_templates(self) -> "ModuleFunctions":
        return ModuleFunctions(self._module, self._providers, self._calls, is_for_templates=True)

    def _find(self, name: str) -> Function | None:
        match name.split("::"):
            case ["provider", local_name, *alias, own_name] if local_name in self._module.required_providers:
                source = self._module.required_providers[local_name].source
                found = self._providers[source].functions.get(own_name)
                if self._calls.environment.release.has(PROVIDER_FUNCTIONS_ARE_REFERENCES):
                    return None if self._is_for_templates else _as_referred_to(found, source)
                return None if alias else found
        return built_in(name, self._calls.environment.release)


@function(
    variadic=Param("arguments", null=True, unknown=True, dynamic=True),
    returns=DYNAMIC,
    may_give_null=True,
    impure=True,
)
def _not_yet_offered(*_: Value) -> Value:
    """A provider may offer more functions once it is configured, so only the plan misses one."""
    return UNKNOWN


def _as_referred_to(found: Function | None, source: str) -> Function:
    """An argument of no type gives a result of no type, and the built-in provider has its own names."""
    if found is None:
        return _not_yet_offered
    params = tuple(each._replace(dynamic=False) for each in found.signature.params)
    if source == BUILT_IN:
        params = (params[0]._replace(name=OTHER_PARAMETER_NAMES[found.name]),)
    variadic = found.signature.variadic and found.signature.variadic._replace(dynamic=False)
    return found._replace(signature=Signature(params, variadic))
