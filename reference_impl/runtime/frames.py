"""The values of one instance of a module, as far as a walk has found them."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from reference_impl import limits
from reference_impl.changes.loading import (
    MODULE_INSTANCES_AS_LIST_OR_MAP,
    MODULE_WITHOUT_OUTPUTS_HAS_INSTANCES,
)
from reference_impl.config.addresses import InstanceKey, ModuleInstance, ModuleStep, ResourceName
from reference_impl.config.model import ModuleCall, ModuleTree, Output, Resource
from reference_impl.releases import Release
from reference_impl.runtime.usage import is_repeated
from reference_impl.values.types import DYNAMIC, ListOf, MapOf, ObjectOf, Type
from reference_impl.values.value import (
    NULL,
    Value,
    list_of,
    map_of,
    null,
    object_of,
    tuple_of,
    unknown,
)

Repetition = Mapping[str, Value]
"""What sets an instance apart, under the names `count.index`, `each.key` and `each.value`."""


@dataclass(slots=True, eq=False)
class Frame:
    tree: ModuleTree
    address: ModuleInstance = ()
    parent: "Frame | None" = None
    repetition: Repetition = field(default_factory=dict)
    """For the arguments of its call."""
    ignores_deprecations: bool = False
    arguments: dict[str, Value] = field(default_factory=dict)
    """Each variable as its own validations see it. In the validate walk, others see only its type."""
    variables: dict[str, Value] = field(default_factory=dict)
    locals: dict[str, Value] = field(default_factory=dict)
    resources: dict[ResourceName, Value] = field(default_factory=dict)
    outputs: dict[str, Value] = field(default_factory=dict)
    children: dict[str, dict[InstanceKey, "Frame"]] = field(default_factory=dict)
    abandoned_checks: dict[str | None, str] = field(default_factory=dict)
    """Those whose data source failed, with the summary of its error."""
    _calls: dict[tuple[str, frozenset[str]], Value] = field(default_factory=dict)

    def expand(self, name: str, instances: Mapping[InstanceKey, Repetition]) -> Collection["Frame"]:
        limits.spend(len(instances) * (1 + len(self.address)))
        tree = self.tree.children[name]
        quiet = self.ignores_deprecations or self.tree.module.calls[name].ignore_nested_deprecations
        self.children[name] = {
            key: Frame(tree, (*self.address, ModuleStep(name, key)), self, repetition, quiet)
            for key, repetition in instances.items()
        }
        return self.children[name].values()

    def call_value(self, name: str, outputs: frozenset[str], release: Release) -> Value:
        """The value of `module.NAME` with only these outputs, since the others may not be ready."""
        if (name, outputs) not in self._calls:
            self._calls[name, outputs] = self._gather(name, outputs, release)
        return self._calls[name, outputs]

    def _gather(self, name: str, outputs: frozenset[str], release: Release) -> Value:
        call, declared = self.tree.module.calls[name], self.tree.children[name].module.outputs
        instances = {
            key: object_of({output: child.outputs[output] for output in outputs})
            for key, child in self.children[name].items()
        }
        if not is_repeated(call):
            return gathered(call, instances)
        element = ObjectOf({output: output_type(declared[output]) for output in outputs})
        if None in instances:
            return unknown(MapOf(element) if call.count is None else ListOf(element))
        if not declared and not release.has(MODULE_WITHOUT_OUTPUTS_HAS_INSTANCES):
            instances = {}
        is_uniform = not any(output_type(output).has_dynamic for output in declared.values())
        if not (is_uniform and release.has(MODULE_INSTANCES_AS_LIST_OR_MAP)):
            return gathered(call, instances)
        if call.count is None:
            return map_of({str(key): each for key, each in instances.items()}, element)
        return list_of(instances.values(), element)


def output_type(output: Output) -> Type:
    return DYNAMIC if output.constraint is None else output.constraint.type.without_optional()


def gathered(block: Resource | ModuleCall, instances: Mapping[InstanceKey, Value]) -> Value:
    """What the block's name stands for."""
    if block.count is not None:
        return tuple_of(instances.values())
    if block.for_each is not None:
        return object_of({str(key): each for key, each in instances.items()})
    return instances.get(None, NULL)


def gathered_so_far(resource: Resource, instances: Mapping[InstanceKey, Value], of: Type) -> Value:
    """Where a plan leaves some instances out. One that is missing before the last is unknown."""
    if resource.count is not None:
        count = max((key + 1 for key in instances if isinstance(key, int)), default=0)
        return tuple_of([instances.get(index) or unknown(of) for index in range(count)])
    if resource.for_each is not None:
        return object_of({key: each for key, each in instances.items() if isinstance(key, str)})
    return instances.get(None) or (null(of) if resource.enabled else unknown(of if instances else DYNAMIC))
