"""What Terraform prints and stores as JSON, read into the parts of an observation."""

import json
from collections.abc import Iterable, Mapping
from typing import Any

from harness.observation import Diagnostic, Json, Output, Phase, Section
from harness.targets.terraform.naming import instances_in, messages_in, with_names
from harness.targets.terraform.sections import Document, instance_key, true_paths

Event = Mapping[str, Any]


def events_in(stdout: str) -> list[Event]:
    """Some failures put plain text among the events."""
    return [json.loads(line) for line in stdout.split("\n") if line.startswith('{"@')]


def event_diagnostics(events: Iterable[Event], phase: Phase) -> list[Diagnostic]:
    return [_diagnostic(event["diagnostic"], phase) for event in events if event.get("type") == "diagnostic"]


def validate_diagnostics(stdout: str) -> list[Diagnostic]:
    # Warnings about the command line's own configuration come first, as text.
    report = json.loads(stdout[stdout.index("{") :])
    return [_diagnostic(each, "validate") for each in report["diagnostics"] or ()]


def event_changes(events: Iterable[Event]) -> dict[str, str]:
    changes = (event["change"] for event in events if event.get("type") == "planned_change")
    return _by_address((change["resource"]["addr"], change["action"]) for change in changes)


def respelled(section: Section, events: Iterable[Event]) -> Section:
    """With each address as the events have it.

    The state file has only keys, and which characters an address escapes depends on the release's Unicode.
    """
    spellings = {}
    for event in events:
        named = (event.get("hook") or event.get("change") or {}).get("resource", {})
        if isinstance(key := named.get("resource_key"), str):
            block = named["addr"].removesuffix(named["resource"]) + named["resource"].partition("[")[0]
            spellings[block + instance_key(key)] = named["addr"]
    return {spellings.get(address, address): entry for address, entry in section.items()}


def plan_changes(plan: Event) -> dict[str, str]:
    """For releases with no events, in the words that events use."""
    changes = ((each["address"], each["change"]["actions"]) for each in plan.get("resource_changes", ()))
    return _by_address(
        (address, "replace" if len(actions) > 1 else actions[0])
        for address, actions in changes
        if actions != ["no-op"]
    )


def _by_address(changes: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A deposed object is deleted under the address of its successor, whose own action is the one kept."""
    return dict(sorted(changes, key=lambda change: (change[0], change[1] != "delete")))


def plan_unknowns(plan: Event) -> tuple[str, ...]:
    changes = plan.get("output_changes", {})
    return tuple(sorted(name for name, change in changes.items() if true_paths(change.get("after_unknown"))))


def state_outputs(state: Document) -> dict[str, Output]:
    return {
        name: Output(each["value"], _one_spelling(each["type"]), each.get("sensitive", False))
        for name, each in state.get("outputs", {}).items()
    }


def _one_spelling(described: Json) -> Json:
    """Terraform writes the empty tuple's type as `["tuple", null]` in some nulls, and takes both as one."""
    match described:
        case ["tuple", None]:
            return ["tuple", []]
        case list(parts):
            return list(map(_one_spelling, parts))
        case dict(attributes):
            return {name: _one_spelling(each) for name, each in attributes.items()}
    return described


def untyped_state_outputs(state: Document) -> dict[str, Output]:
    roots = (module for module in state.get("modules", ()) if module["path"] == ["root"])
    return {name: Output(each["value"]) for root in roots for name, each in root["outputs"].items()}


def _diagnostic(raw: Event, phase: Phase) -> Diagnostic:
    place = raw.get("range") or {}
    start = place.get("start", {})
    position = (place["filename"], start["line"], start["column"]) if place else (None, None, None)
    summary, detail = raw["summary"], raw.get("detail", "")
    file, line, column = position
    messages, instances = messages_in(summary, detail), instances_in(raw)
    return with_names(
        Diagnostic(phase, raw["severity"], summary, detail, file, line, column, messages, instances)
    )
