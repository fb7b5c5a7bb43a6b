"""The root module's outputs in the plan and in the state."""

from collections.abc import Iterable, Mapping

from reference_impl.config.model import Module
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.releases import Release
from reference_impl.runtime.plan import OutputChange, Plan
from reference_impl.runtime.state import StoredOutput
from reference_impl.values.equality import are_equal
from reference_impl.values.stored import as_stored, holds_infinity, unknowns_as_nulls
from reference_impl.values.value import NULL, Value


def output_changes(
    module: Module, before: Mapping[str, StoredOutput], planned: Mapping[str, Value], release: Release
) -> dict[str, OutputChange]:
    changes = {
        name: OutputChange("delete", stored.value, NULL, stored.sensitive, False)
        for name, stored in before.items()
        if name not in module.outputs
    }
    for name, value in planned.items():
        old, sensitive = before.get(name, StoredOutput(NULL, False)), module.outputs[name].sensitive
        change = OutputChange("update", old.value, as_stored(value, release), old.sensitive, sensitive)
        if name not in before:
            change = change._replace(action="no-op" if value.is_null else "create")
        elif value.is_wholly_known and are_equal(value, old.value, release) and sensitive == old.sensitive:
            change = change._replace(action="no-op")
        changes[name] = change
    return dict(sorted(changes.items()))


def known_outputs(
    before: Mapping[str, StoredOutput], changes: Mapping[str, OutputChange]
) -> dict[str, StoredOutput]:
    """As the plan's own state has them. One that is deleted, or not wholly known, stays as it was."""
    known = {
        name: each for name, each in changes.items() if each.after.is_wholly_known and each.action != "delete"
    }
    return {name: each for name, each in before.items() if name not in known} | {
        name: StoredOutput(change.after.deeply_unmarked(), change.sensitive)
        for name, change in known.items()
        if not change.after.is_null
    }


def applied_outputs(module: Module, plan: Plan, applied: Mapping[str, Value]) -> dict[str, StoredOutput]:
    """One that the apply did not reach keeps its prior value."""
    deleted = {name for name, change in plan.outputs.items() if change.action == "delete"}
    outputs = {name: each for name, each in plan.prior_state.outputs.items() if name not in deleted}
    for name, value in applied.items():
        outputs.pop(name, None)
        if not value.is_null:
            outputs[name] = StoredOutput(
                unknowns_as_nulls(value.deeply_unmarked()), module.outputs[name].sensitive
            )
    return dict(sorted(outputs.items()))


def infinity_errors(outputs: Mapping[str, Value], summaries: Iterable[str]) -> list[Diagnostic]:
    infinite = [name for name, value in outputs.items() if holds_infinity(value)]
    details = [f'The output "{name}" holds an infinity, which cannot be stored.' for name in infinite]
    return [error(summary, detail, None) for summary in summaries for detail in details]
