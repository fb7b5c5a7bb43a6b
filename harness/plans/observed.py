"""As much of a JSON plan as an observation tells, for a target that gives nothing else."""

from collections.abc import Mapping
from typing import Any

from harness.observation import Step
from harness.plans.changes import Document, address_of, key_of, steps_of

_ACTIONS = {"replace": ["delete", "create"], "remove": ["forget"], "move": ["no-op"], "import": ["no-op"]}


def plan_of_observation(step: Step, earlier: Step | None) -> Document | None:
    """None if the step says nothing of its changes. An adapter may say anything, so this may raise."""
    if step.resources is not None:
        planned: dict[str, Mapping[str, Any]] = dict(step.resources)
    elif step.changes is not None:
        planned = {address: {"actions": _ACTIONS.get(each, [each])} for address, each in step.changes.items()}
    else:
        return None
    state = (earlier and earlier.state) or {}
    marks = {
        address: each.get("sensitive") for address, each in ((earlier and earlier.resources) or {}).items()
    }
    moved = {each.get("moved_from") for each in planned.values()}
    unchanged = {
        address for address in (earlier and earlier.changes) or state if address not in planned.keys() | moved
    }
    planned |= {address: {"actions": ["no-op"], "after": state.get(address)} for address in unchanged}
    changes = []
    for address, each in sorted(planned.items()):
        was = str(each.get("moved_from") or address)
        details = (step.plan_details or {}).get(address, {})
        change = {
            "actions": _actions(each),
            "before": None if each["actions"] == ["create"] else state.get(was),
            "after": each.get("after"),
            "after_unknown": _flags(each.get("after"), each.get("unknown")),
            "before_sensitive": _flags(state.get(was), marks.get(was)),
            "after_sensitive": _flags(each.get("after"), each.get("sensitive")),
            **({"replace_paths": details["replace_paths"]} if "replace_paths" in details else {}),
            **({"importing": {"id": details["importing"]}} if "importing" in details else {}),
        }
        optional = {"previous_address": each.get("moved_from"), "action_reason": each.get("reason")}
        changes.append(
            {**_names(address), **{key: part for key, part in optional.items() if part}, "change": change}
        )
    return {"format_version": "1.2", "resource_changes": changes, "output_changes": _outputs(step, earlier)}


def _actions(change: Mapping[str, Any]) -> list[str]:
    first, *rest = map(str, change["actions"])
    return [first, *rest]


def _names(address: str) -> dict[str, object]:
    *calls, resource = steps_of(address)
    mode, type_name, name = resource.header
    return {
        "address": address,
        **({"module_address": address_of(tuple(calls))} if calls else {}),
        "mode": "managed" if mode == "resource" else mode,
        "type": type_name,
        "name": name,
        **({"index": key_of(resource.key)} if resource.key else {}),
    }


def _outputs(step: Step, earlier: Step | None) -> dict[str, Mapping[str, object]]:
    outputs = (earlier and earlier.outputs) or {}
    return {
        name: {
            "actions": _actions(each),
            "before": outputs[name].value if name in outputs else None,
            "after": each.get("after"),
            "after_unknown": _flags(each.get("after"), each.get("unknown")),
            "before_sensitive": name in outputs and outputs[name].sensitive is not False,
            "after_sensitive": each.get("sensitive") is not False,
        }
        for name, each in (step.planned_outputs or {}).items()
    }


def _flags(value: Any, paths: Any) -> Any:
    """From paths to a tree of flags in the shape of the value."""
    if not paths or [] in paths:
        return bool(paths)

    def below(key: object) -> list[Any]:
        return [rest for first, *rest in paths if first == key]

    if isinstance(value, list):
        return [_flags(each, below(index)) for index, each in enumerate(value)]
    return {key: _flags(value.get(key) if isinstance(value, dict) else None, below(key)) for key, *_ in paths}
