"""A plan as `terraform show -json` prints it."""

from collections.abc import Iterator

from reference_impl.config.addresses import ResourceInstance, module_text
from reference_impl.releases import Release
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.operation import Operation
from reference_impl.runtime.plan import Change, OutputChange, Plan
from reference_impl.values.plain import Plain, to_plain
from reference_impl.values.types import MAPPINGS
from reference_impl.values.value import Value
from reference_impl.views.json_checks import checks_json
from reference_impl.views.json_configuration import configuration_json
from reference_impl.views.json_objects import (
    Json,
    address_order,
    instance_names,
    planned_values,
    prior_values,
    sensitive_flags,
    without_empty,
)
from reference_impl.views.json_values import known_part


def plan_json(operation: Operation) -> Json | None:
    """None if there is no plan. Call it within `limits.within`, since values may be deep."""
    configuration, plan = operation.configuration, operation.plan
    if configuration is None or plan is None:
        return None
    version = configuration.options.release.version
    prior = prior_values(configuration, plan.prior_state)
    is_applyable = any(each.action != "no-op" for each in plan.outputs.values()) or any(
        each.action != "no-op" or each.moved_from or each.importing for each in plan.changes.values()
    )
    return {
        "format_version": "1.2",
        "terraform_version": version,
        **without_empty(
            variables=_variables(configuration, plan),
            planned_values=planned_values(configuration, plan),
            resource_changes=[*_resource_changes(plan, configuration.options.release)],
            output_changes={name: _output_change(each) for name, each in plan.outputs.items()},
            prior_state=prior and {"format_version": "1.0", "terraform_version": version, "values": prior},
            configuration=configuration_json(configuration),
            checks=checks_json(configuration, operation.plan_checks),
        ),
        "timestamp": plan.timestamp,
        "applyable": is_applyable,
        "complete": not configuration.options.arguments.targets,
        "errored": False,
    }


def _variables(configuration: Configuration, plan: Plan) -> Json:
    variables: Json = {}
    for name, declared in sorted(configuration.root.module.variables.items()):
        # What is given to an ephemeral variable is not saved in the plan.
        value = declared.default if declared.ephemeral else plan.variables.get(name, declared.default)
        if value is not None:
            variables[name] = {"value": to_plain(value)}
    return variables


def _resource_changes(plan: Plan, release: Release) -> Iterator[Json]:
    deposed = {address: slot.deposed for address, slot in plan.prior_state.slots.items() if slot.deposed}
    for address in sorted({*plan.changes, *deposed}, key=address_order):
        if change := plan.changes.get(address):
            yield _resource_change(address, change, release)
        for number, stored in enumerate(deposed.get(address, ()), 1):
            deletion = Change("delete", stored.origin.provider, stored.value)
            yield {**_resource_change(address, deletion, release), "deposed": f"{number:08x}"}


def _resource_change(address: ResourceInstance, change: Change, release: Release) -> Json:
    names = instance_names(address, change.provider, release)
    return {
        "address": names.pop("address"),
        **without_empty(
            previous_address=str(change.moved_from or ""), module_address=module_text(address.module)
        ),
        **names,
        "change": {
            "actions": [*change.actions],
            "before": to_plain(change.before),
            "after": known_part(change.after),
            "after_unknown": {} if change.after.is_wholly_known else _unknown_flags(change.after),
            "before_sensitive": sensitive_flags(change.before),
            "after_sensitive": sensitive_flags(change.after),
            **without_empty(
                replace_paths=[[name] for name in change.replace_paths],
                importing={"id": change.importing} if change.importing else None,
            ),
        },
        **without_empty(action_reason=change.reason),
    }


def _output_change(change: OutputChange) -> Json:
    is_sensitive = change.sensitive or change.was_sensitive
    return {
        "actions": [change.action],
        "before": to_plain(change.before),
        **({"after": known_part(change.after)} if change.after.is_known else {}),
        "after_unknown": not change.after.is_wholly_known and _unknown_flags(change.after),
        "before_sensitive": is_sensitive,
        "after_sensitive": is_sensitive,
    }


def _unknown_flags(value: Value) -> Plain:
    if not value.has_members:
        return not value.is_known
    if isinstance(value.type, MAPPINGS):
        flags = {name: _unknown_flags(each) for name, each in value.attributes.items()}
        return {name: flag for name, flag in flags.items() if flag is not False}
    return [_unknown_flags(each) for each in value.elements]
