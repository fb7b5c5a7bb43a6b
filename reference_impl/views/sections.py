"""The parts of an observation that hold an object for each address or name, as in docs/protocol.md."""

from decimal import Decimal
from typing import TypeAlias

from reference_impl.config.addresses import key_text
from reference_impl.runtime.checks import CheckResult, CheckResults
from reference_impl.runtime.configuration import Configuration
from reference_impl.runtime.operation import Operation
from reference_impl.runtime.plan import Plan
from reference_impl.runtime.state import BlockName, Origin, State
from reference_impl.values.members import unknown_paths
from reference_impl.values.plain import Plain
from reference_impl.values.state_json import to_state
from reference_impl.views.json_values import known_part, outermost_sensitive_paths, plain_paths

Section: TypeAlias = dict[str, dict[str, Plain]]
_UNDECIDED = CheckResult("unknown")


def planned_actions(plan: Plan) -> dict[str, str]:
    """In the words of Terraform's `planned_change`, which has `move` and `import` for no other change."""
    actions = dict.fromkeys(plan.deposed, "delete")
    for address, change in plan.shown_changes():
        arrival = "move" if change.moved_from else "import" if change.importing else None
        if action := arrival if change.action == "no-op" else change.action:
            actions[address] = action
    return {str(address): action for address, action in actions.items()}


def resources(plan: Plan) -> Section:
    return {
        str(address): {
            "actions": [*change.actions],
            "reason": change.reason,
            "moved_from": str(change.moved_from) if change.moved_from else None,
            "after": known_part(change.after),
            "unknown": plain_paths(unknown_paths(change.after)),
            "sensitive": plain_paths(outermost_sensitive_paths(change.after)),
        }
        for address, change in plan.shown_changes()
        if change.action != "no-op" or change.moved_from or change.importing
    }


def planned_outputs(plan: Plan) -> Section:
    return {
        name: {
            "actions": [change.action],
            "after": known_part(change.after),
            "unknown": plain_paths(unknown_paths(change.after)),
            "sensitive": change.action != "delete" and (change.sensitive or change.was_sensitive),
        }
        for name, change in plan.outputs.items()
        if change.action != "no-op" or not change.after.is_null
    }


def plan_details(plan: Plan) -> Section:
    details: Section = {}
    for address in {**plan.previous_state.slots, **plan.changes}:
        change, slot = plan.changes.get(address), plan.prior_state.slots.get(address)
        was_there = address.resource.mode == "managed" and plan.previous_state.current(address)
        facts: dict[str, Plain] = {
            "replace_paths": [[name] for name in change.replace_paths] if change else None,
            "importing": change.importing if change else None,
            "deposed": Decimal(len(slot.deposed)) if slot and address in plan.deposed else None,
            "gone": bool(was_there and not plan.prior_state.current(address)),
        }
        if given := _given(facts):
            details[str(address)] = given
    return details


def objects(state: State, configuration: Configuration) -> Section:
    section: Section = {}
    for address, slot in state.slots.items():
        if stored := slot.current:
            schema = configuration.type_of_stored(stored, address.resource.mode).schema
            section[str(address)] = {
                name: to_state(value, schema.attributes[name].type)
                for name, value in stored.value.attributes.items()
            }
    return section


def state_details(state: State) -> Section:
    details: Section = {}
    for address, slot in state.slots.items():
        facts: dict[str, Plain] = {
            "provider": _provider_text((slot.current or slot.deposed[0]).origin),
            "deposed": Decimal(len(slot.deposed)),
        }
        if slot.current:
            facts["dependencies"] = [*sorted(map(block_text, slot.current.origin.dependencies.blocks()))]
            facts["create_before_destroy"] = slot.current.origin.create_before_destroy
        details[str(address)] = _given(facts)
    return details


def block_text(block: BlockName) -> str:
    return ".".join([*(f"module.{name}" for name in block[0]), str(block[1])])


def _provider_text(origin: Origin) -> str:
    provider = origin.provider
    modules = (f"module.{name}" for name in provider.module)
    return ".".join(
        [*modules, provider.source.partition("/")[2], *filter(None, [provider.alias])]
    ) + key_text(origin.provider_key)


def _given(facts: dict[str, Plain]) -> dict[str, Plain]:
    return {name: fact for name, fact in facts.items() if fact}


def checks(operation: Operation) -> Section:
    planned = _steady(operation.plan_checks, failed=operation.plan is None)
    applied = _steady(operation.apply_checks, failed=operation.status != "ok")
    section: Section = {}
    for owner in {**planned, **applied}:
        early, late = planned.get(owner, _UNDECIDED), applied.get(owner, _UNDECIDED)
        messages = sorted({*early.messages, *late.messages})
        section[str(owner)] = {"plan": early.status, "apply": late.status, "messages": [*messages]}
    return section


def _steady(results: CheckResults, *, failed: bool) -> CheckResults:
    """Of a variable, and in a walk that failed, only a failure is observed."""
    return {
        owner: result
        for owner, result in results.items()
        if (result.status == "fail" if failed or owner.kind == "var" else result.status != "unknown")
    }
