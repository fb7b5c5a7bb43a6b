"""The changes that a JSON plan lists."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple, TypeAlias

from harness.plans.values import Path, Planned, Sensitive, merged

Document: TypeAlias = Mapping[str, Any]

_KEY = r'\[(?:\d+|"(?:\\.|[^"\\])*")\]'
_CALL = re.compile(rf"module\.([^.\[]+)({_KEY})?\.")
_RESOURCE = re.compile(rf"(?:(data|ephemeral)\.)?([^.\[]+)\.([^.\[]+)({_KEY})?")
_ACTIONS: dict[tuple[str, ...], str] = {
    ("delete", "create"): "replace",
    ("create", "delete"): "replace",
    ("forget", "create"): "replace",
    ("create", "forget"): "replace",
}


class Step(NamedTuple):
    """A module call or a resource in an address."""

    header: tuple[str, ...]
    """As its block begins: `("module", NAME)`, or `resource` or `data` with the type and the name."""
    key: str
    """As it is written, with its brackets. Empty where there is none."""


def steps_of(address: str) -> tuple[Step, ...]:
    steps, position = [], 0
    while call := _CALL.match(address, position):
        steps.append(Step(("module", call[1]), call[2] or ""))
        position = call.end()
    if (found := _RESOURCE.fullmatch(address, position)) is None:
        raise ValueError(f"{address!r} is not the address of a resource")
    return (*steps, Step((found[1] or "resource", found[2], found[3]), found[4] or ""))


def key_of(written: str) -> str | Decimal:
    """Of a step that has one."""
    if not written.startswith('["'):
        return Decimal(written[1:-1])
    text = re.sub(
        r"\\U(\w{8})|\\.", lambda found: chr(int(found[1], 16)) if found[1] else found[0], written[1:-1]
    )
    return str(json.loads(text)).replace("$${", "${").replace("%%{", "%{")


def address_of(steps: tuple[Step, ...]) -> str:
    return ".".join(".".join(step.header[step.header[0] == "resource" :]) + step.key for step in steps)


@dataclass(frozen=True, slots=True)
class Change:
    address: str
    actions: tuple[str, ...]
    before: Planned
    after: Planned
    steps: tuple[Step, ...] = ()
    """None for an output, whose name is its address."""
    reason: str | None = None
    moved_from: str | None = None
    is_imported: bool = False
    is_deposed: bool = False
    replace_paths: tuple[Path, ...] = ()

    @property
    def action(self) -> str:
        return _ACTIONS.get(self.actions, self.actions[0])

    @property
    def does_nothing(self) -> bool:
        """OpenTofu lists each ephemeral resource as `open`, in every plan."""
        return self.action in ("no-op", "open") and not (self.moved_from or self.is_imported)


def resource_changes(plan: Document) -> list[Change]:
    """Those that do nothing too."""
    return [
        Change(
            each["address"],
            tuple(each["change"]["actions"]),
            *_sides(each["change"], each["type"]),
            steps=steps_of(each["address"]),
            reason=each.get("action_reason"),
            moved_from=each.get("previous_address"),
            is_imported="importing" in each["change"],
            is_deposed="deposed" in each,
            replace_paths=tuple(map(_path, each["change"].get("replace_paths") or ())),
        )
        for each in plan.get("resource_changes") or ()
    ]


def output_changes(plan: Document) -> list[Change]:
    return [
        Change(name, tuple(change["actions"]), *_sides(change))
        for name, change in sorted((plan.get("output_changes") or {}).items())
    ]


def data_sources(plan: Document) -> dict[str, Planned]:
    """By address, as they were read for the plan or are to be read in the apply."""
    read = {
        each["address"]: merged(each.get("values"), False, each.get("sensitive_values", True))
        for each in _resources_in(plan.get("prior_state", {}).get("values", {}).get("root_module", {}))
        if each["mode"] == "data"
    }
    return read | {each.address: each.after for each in resource_changes(plan) if each.action == "read"}


def root_variables(plan: Document) -> dict[str, Planned]:
    declared = plan.get("configuration", {}).get("root_module", {}).get("variables", {})
    return {
        name: Sensitive(each.get("value")) if declared.get(name, {}).get("sensitive") else each.get("value")
        for name, each in (plan.get("variables") or {}).items()
    }


def _resources_in(module: Document) -> Iterator[Document]:
    yield from module.get("resources", ())
    for child in module.get("child_modules", ()):
        yield from _resources_in(child)


def _sides(change: Document, type_name: str = "") -> tuple[Planned, Planned]:
    def side(name: str, unknown: object) -> Planned:
        if change.get(name) is None and unknown is not True:
            return None
        # Before 0.15 a plan does not say what is sensitive.
        sensitive = change.get(f"{name}_sensitive", True)
        if type_name == "terraform_data" and isinstance(sensitive, dict):
            # Its `output` is a copy of its `input` that Terraform does not mark.
            sensitive = {**sensitive, "output": sensitive.get("input")}
        return merged(change.get(name), unknown, sensitive)

    return side("before", False), side("after", change.get("after_unknown"))


def _path(steps: list[Any]) -> Path:
    return tuple(int(step) if isinstance(step, Decimal) else str(step) for step in steps)
