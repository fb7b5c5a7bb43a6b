"""The objects of a state or a plan, module by module, as in `planned_values` and `prior_state`."""

from collections import defaultdict
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, TypeAlias

from reference_impl.config.addresses import (
    InstanceKey,
    ModuleInstance,
    ProviderAddress,
    ResourceInstance,
    ResourceName,
    module_text,
)
from reference_impl.config.provider_choice import shown
from reference_impl.config.requirements import listed_name
from reference_impl.releases import Release
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.plan import OutputChange, Plan
from reference_impl.runtime.state import State, StoredObject
from reference_impl.values.plain import Plain, to_plain, type_to_plain
from reference_impl.values.types import MAPPINGS, SEQUENCES
from reference_impl.values.value import NULL, SENSITIVE, Value
from reference_impl.views.json_values import known_part
from reference_impl.views.sections import block_text

Json: TypeAlias = dict[str, Any]


def without_empty(**members: object) -> Json:
    """Terraform leaves out most members that are false or have nothing in them."""
    return {name: member for name, member in members.items() if member}


def address_order(address: ResourceInstance) -> tuple[object, ...]:
    def of_key(key: InstanceKey) -> tuple[bool, bool, int | str]:
        return key is not None, isinstance(key, str), 0 if key is None else key

    module = [(step.name, of_key(step.key)) for step in address.module]
    return len(module), module, address.resource, of_key(address.key)


def instance_names(address: ResourceInstance, provider: ProviderAddress, release: Release) -> Json:
    key = address.key
    return {
        "address": str(address),
        **address.resource._asdict(),
        **({} if key is None else {"index": key if isinstance(key, str) else Decimal(key)}),
        "provider_name": shown(provider.source, release),
    }


def schema_version(configuration: Configuration, source: str, resource: ResourceName) -> Decimal:
    """The types of the providers that are not played are all at their first version."""
    played = configuration.options.providers.get(listed_name(source) or "")
    section = "resource_schemas" if resource.mode == "managed" else "data_source_schemas"
    return Decimal(played.schema.get(section, {}).get(resource.type, {}).get("version", 0) if played else 0)


def sensitive_flags(value: Value) -> Plain:
    if SENSITIVE in value.marks:
        return True
    if value.is_null or not isinstance(value.type, (*MAPPINGS, *SEQUENCES)):
        return False
    if isinstance(value.type, SEQUENCES):
        return [sensitive_flags(each) for each in value.elements] if value.is_known else []
    flags = {name: sensitive_flags(each) for name, each in value.attributes.items()} if value.is_known else {}
    return {name: flag for name, flag in flags.items() if flag is not False}


def planned_values(configuration: Configuration, plan: Plan) -> Json:
    outputs = {name: _planned_output(each) for name, each in plan.outputs.items() if each.action != "delete"}
    objects = [
        (address, _object(configuration, address, change.provider, change.after))
        for address, change in sorted(plan.changes.items(), key=lambda item: str(item[0]))
        if change.action != "delete"
    ]
    return {**without_empty(outputs=outputs), "root_module": _module_tree(objects)}


def prior_values(configuration: Configuration, state: State) -> Json:
    """Empty if the state is."""
    outputs = {
        name: {"sensitive": each.sensitive, **_typed(each.value)} for name, each in state.outputs.items()
    }
    objects = []
    for address, slot in sorted(state.slots.items(), key=lambda item: address_order(item[0])):
        if slot.current:
            objects.append((address, _stored(configuration, address, slot.current)))
        for number, each in enumerate(slot.deposed, 1):
            objects.append(
                (address, {**_stored(configuration, address, each), "deposed_key": f"{number:08x}"})
            )
    return (
        {**without_empty(outputs=outputs), "root_module": _module_tree(objects)} if outputs or objects else {}
    )


def _planned_output(change: OutputChange) -> Json:
    """One that stays null has no type."""
    value = NULL if change.action == "no-op" and change.after.is_null else change.after
    known = _typed(value) if value.is_wholly_known else {}
    return {"sensitive": change.sensitive or change.was_sensitive, **known}


def _typed(value: Value) -> Json:
    return {"type": type_to_plain(value.type), "value": to_plain(value)}


def _object(
    configuration: Configuration, address: ResourceInstance, provider: ProviderAddress, value: Value
) -> Json:
    return {
        **instance_names(address, provider, configuration.options.release),
        "schema_version": schema_version(configuration, provider.source, address.resource),
        **without_empty(values=known_part(value)),
        "sensitive_values": sensitive_flags(value),
    }


def _stored(configuration: Configuration, address: ResourceInstance, stored: StoredObject) -> Json:
    dependencies = sorted(map(block_text, stored.origin.dependencies.blocks()))
    written = _object(configuration, address, stored.origin.provider, stored.value)
    return {**written, **without_empty(depends_on=dependencies)}


def _module_tree(objects: Iterable[tuple[ResourceInstance, Json]]) -> Json:
    resources: dict[ModuleInstance, list[Json]] = defaultdict(list)
    children: dict[ModuleInstance, set[ModuleInstance]] = defaultdict(set)
    for address, written in objects:
        resources[address.module].append(written)
        for depth in range(len(address.module)):
            children[address.module[:depth]].add(address.module[: depth + 1])

    def module(instance: ModuleInstance) -> Json:
        return without_empty(
            resources=resources[instance],
            address=module_text(instance),
            child_modules=[module(each) for each in sorted(children[instance], key=module_text)],
        )

    return module(())
