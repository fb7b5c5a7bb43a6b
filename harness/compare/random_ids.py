"""The ids that `terraform_data` and the null provider draw, which are compared by whose they are."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from harness.compare.resource_types import resource_type
from harness.compare.values import value_at, with_texts
from harness.observation import SECTIONS, Diagnostic, Json, Step

_DRAWN = {
    "terraform_data": ("id", re.compile(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}")),
    "null_resource": ("id", re.compile(r"[0-9]{9,19}")),
    "data.null_data_source": ("random", re.compile(r"[0-9]{9,19}")),
}
NAMED = "(random id of "
"""How the name of a drawn id begins."""


def drawn_ids(steps: Sequence[Step]) -> dict[str, str]:
    """From a name such as `(random id of terraform_data.a)` to the id. An imported one was not drawn."""
    ids: dict[str, str] = {}
    for number, step in enumerate(steps, 1):
        earlier = _renaming(ids) if ids else str
        known = set(ids.values())
        for address, attributes in (step.state or {}).items():
            if resource_type(address) not in _DRAWN:
                continue
            attribute, form = _DRAWN[resource_type(address)]
            drawn = attributes.get(attribute)
            if (
                isinstance(drawn, str)
                and form.fullmatch(drawn)
                and drawn not in known
                and _is_new(step, address)
            ):
                ids[f"{NAMED}{earlier(address)}{f' in step {number}' if number > 1 else ''})"] = drawn
    owners = Counter(ids.values())
    return {name: drawn for name, drawn in ids.items() if owners[drawn] == 1}


def _is_new(step: Step, address: str) -> bool:
    if resource_type(address).startswith("data."):
        return True
    if step.resources is None:
        return (step.changes or {}).get(address) in ("create", "replace")
    # An update may draw a new id too.
    unknown = value_at(step.resources.get(address), ("unknown",))
    return isinstance(unknown, list) and ["id"] in unknown


def with_named_ids(steps: Sequence[Step], only: Collection[str] | None = None) -> tuple[Step, ...]:
    """Puts each id's name wherever the id stands, in any text of any step."""
    ids = {name: drawn for name, drawn in drawn_ids(steps).items() if only is None or name in only}
    change = _renaming(ids)
    return tuple(with_step_texts(step, change) if ids else step for step in steps)


def _renaming(ids: dict[str, str]) -> Callable[[str], str]:
    names = {drawn: name for name, drawn in ids.items()}
    pattern = re.compile("|".join(sorted(names, key=len, reverse=True)))
    return lambda text: pattern.sub(lambda found: names[found[0]], text) if pattern.search(text) else text


def with_step_texts(step: Step, change: Callable[[str], str]) -> Step:
    def diagnostic(each: Diagnostic) -> Diagnostic:
        messages, instances = (
            texts and tuple(map(change, texts)) for texts in (each.messages, each.instances)
        )
        return replace(each, messages=messages, instances=instances)

    tables: dict[str, Json] = {name: getattr(step, name) for name in ("changes", *SECTIONS)}
    changed: dict[str, Any] = {name: with_texts(table, change) for name, table in tables.items()}
    return replace(
        step,
        outputs=step.outputs
        and {
            name: replace(each, value=with_texts(each.value, change), type=with_texts(each.type, change))
            for name, each in step.outputs.items()
        },
        diagnostics=step.diagnostics and tuple(map(diagnostic, step.diagnostics)),
        **changed,
    )
