"""The sections of an observation, out of a plan's JSON and a state file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from decimal import Decimal
from typing import Any, TypeAlias

from harness.exact_json import dump_json
from harness.observation import Diagnostic, Json, Output, Section

Document: TypeAlias = Mapping[str, Any]
Results: TypeAlias = Mapping[str, tuple[str, list[str]]]
"""By the address of a checked instance: its status, and the messages of its failures."""

_PROVIDER = re.compile(r'provider\["[^/"]*/([^"]*)"\]')
_NO_MESSAGE = re.compile(
    r"This check failed, but has an invalid error message as described in the other accompanying messages\."
    r"|Failed to evaluate condition error message\."
    r"|The error message included (a sensitive|an ephemeral) value, so it will not be displayed\."
    r"|"
)
_VARIABLE = "var"
_UNDECIDED: tuple[str, list[str]] = ("unknown", [])


def resources(plan: Document) -> Section:
    return {
        each["address"]: {
            "actions": each["change"]["actions"],
            "reason": each.get("action_reason"),
            "moved_from": each.get("previous_address"),
            "after": each["change"].get("after"),
            "unknown": true_paths(each["change"].get("after_unknown")),
            "sensitive": true_paths(each["change"].get("after_sensitive")),
        }
        for each in _current_changes(plan)
        if each["change"]["actions"] != ["no-op"]
        or "previous_address" in each
        or "importing" in each["change"]
    }


def planned_outputs(plan: Document) -> Section:
    declared = plan.get("planned_values", {}).get("outputs", {})
    return {
        name: {
            "actions": change["actions"],
            "after": change.get("after"),
            "unknown": true_paths(change.get("after_unknown")),
            "sensitive": declared.get(name, {}).get("sensitive", False),
        }
        for name, change in plan.get("output_changes", {}).items()
        if change["actions"] != ["no-op"] or change.get("after") is not None
    }


def first_planned_outputs(outputs: Mapping[str, Output]) -> Section:
    """What a plan with no prior state and nothing unknown held, from the outputs that it led to."""
    return {
        name: {"actions": ["create"], "after": each.value, "unknown": [], "sensitive": each.sensitive}
        for name, each in outputs.items()
    }


def plan_details(plan: Document) -> Section:
    details: dict[str, dict[str, Json]] = {}
    for each in _current_changes(plan):
        if paths := each["change"].get("replace_paths"):
            details.setdefault(each["address"], {})["replace_paths"] = sorted(paths, key=_path_order)
        if "importing" in each["change"]:
            details.setdefault(each["address"], {})["importing"] = each["change"]["importing"].get("id")
    deposed = Counter(each["address"] for each in plan.get("resource_changes", ()) if "deposed" in each)
    for address, count in deposed.items():
        details.setdefault(address, {})["deposed"] = Decimal(count)
    for each in plan.get("resource_drift", ()):
        if each["change"]["actions"] == ["delete"] and "deposed" not in each:
            details.setdefault(each["address"], {})["gone"] = True
    return details


def objects(state: Document) -> Section:
    return {address: each["attributes"] for address, _, each in _instances(state) if "deposed" not in each}


def state_details(state: Document) -> Section:
    details: dict[str, dict[str, Json]] = {}
    for address, resource, each in _instances(state):
        provider = each.get("provider") or resource["provider"]
        entry = details.setdefault(address, {"provider": _PROVIDER.sub(r"\1", provider)})
        if "deposed" in each:
            earlier = entry.get("deposed")
            entry["deposed"] = earlier + 1 if isinstance(earlier, Decimal) else Decimal(1)
            continue
        facts = {
            "dependencies": sorted(each.get("dependencies", ())),
            "tainted": each.get("status") == "tainted",
            "create_before_destroy": each.get("create_before_destroy"),
        }
        entry.update({name: fact for name, fact in facts.items() if fact})
    return details


def planned_results(plan: Document, *, failed: bool) -> Results:
    return {
        each["address"]["to_display"]: (each["status"], [one["message"] for one in each.get("problems", ())])
        for check in plan.get("checks") or ()
        for each in check.get("instances") or ()
        if _is_steady(check["address"]["kind"], each["status"], failed)
    }


def applied_results(state: Document, *, failed: bool) -> Results:
    return {
        each["object_addr"]: (each["status"], each.get("failure_messages", []))
        for check in state.get("check_results") or ()
        for each in check.get("objects") or ()
        if _is_steady(check["object_kind"], each["status"], failed)
    }


def checks(planned: Results, applied: Results, diagnostics: Iterable[Diagnostic]) -> Section:
    """A check whose data source fails has that diagnostic as its message. Only its summary is kept."""
    summaries = {f"{each.summary}: {each.detail}": each.summary for each in diagnostics}
    section: dict[str, dict[str, Json]] = {}
    for address in sorted({*planned, *applied}):
        (plan, early), (apply, late) = planned.get(address, _UNDECIDED), applied.get(address, _UNDECIDED)
        section[address] = {
            "plan": plan,
            "apply": apply,
            "messages": [*own_messages([summaries.get(each, each) for each in early + late])],
        }
    return section


def own_messages(messages: list[str]) -> list[str]:
    """Less the words that Terraform puts in place of an `error_message` that it cannot show."""
    return sorted({each for each in messages if not _NO_MESSAGE.fullmatch(each)})


def true_paths(flags: Json) -> list[Json]:
    """The paths that are true in `after_unknown` or `after_sensitive`, with keys sorted."""
    paths: list[Json] = []
    pending: list[tuple[list[Json], Json]] = [([], flags)]
    while pending:
        path, item = pending.pop()
        if item is True:
            paths.append(path)
        elif isinstance(item, dict):
            pending += [([*path, key], item[key]) for key in sorted(item, reverse=True) if item[key]]
        elif isinstance(item, list):
            pending += reversed([([*path, Decimal(index)], each) for index, each in enumerate(item) if each])
    return paths


def _is_steady(kind: str, status: str, failed: bool) -> bool:
    """Releases differ in whether they record a valid variable, and in how far a failed run gets."""
    return status == "fail" if failed or kind == _VARIABLE else status != "unknown"


def _current_changes(plan: Document) -> Iterator[Document]:
    return (each for each in plan.get("resource_changes", ()) if "deposed" not in each)


def _path_order(path: Any) -> list[tuple[bool, Any]]:
    return [(isinstance(step, str), step) for step in path]


def _instances(state: Document) -> Iterator[tuple[str, Document, Document]]:
    """The address, the resource and the record of each object."""
    for resource in state.get("resources") or ():
        mode = resource["mode"] if resource["mode"] != "managed" else None
        name = ".".join(filter(None, [resource.get("module"), mode, resource["type"], resource["name"]]))
        for each in resource["instances"]:
            yield name + instance_key(each.get("index_key")), resource, each


def instance_key(key: Json) -> str:
    """As it ends an address."""
    if not isinstance(key, str):
        return "" if key is None else f"[{dump_json(key)}]"
    quoted = "".join(map(_escaped, key)).replace("${", "$${").replace("%{", "%%{")
    return f'["{quoted}"]'


def _escaped(character: str) -> str:
    if character in '"\\\n\r\t':
        return dump_json(character)[1:-1]
    if character.isprintable():
        return character
    return f"\\u{ord(character):04x}" if ord(character) <= 0xFFFF else f"\\U{ord(character):08x}"
