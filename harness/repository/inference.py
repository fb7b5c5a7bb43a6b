"""A schema made from how a configuration uses a provider, or the parts that a schema lacks."""

import difflib
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

import msgspec

from harness.observation import Json
from harness.providers.schema import DATA_SOURCES, FUNCTIONS, Schema, section_and_name
from harness.repository.flows import AS_BOOL, AS_MAP, AS_NUMBER, ELEMENT
from harness.repository.uses import PROVIDER_BLOCK, Use

_FUNCTION = {
    "return_type": "string",
    "variadic_parameter": {"name": "argument", "type": "dynamic", "is_nullable": True},
}
_NAME_OF_A_STRING = re.compile(r"(.*_)?(name|namespace|filename|content|type|id|key|path|url)")
_LIKE_A_TYPO = 0.9


def extended(schema: Schema, types: Mapping[str, Use], functions: set[str]) -> tuple[Schema, list[str]]:
    """With what is used and was not there, and the names of those parts."""
    provider = msgspec.json.decode(schema.provider)
    sections = {section: dict(members) for section, members in schema.sections.items()}
    added = []
    for name, use in sorted(types.items()):
        if name == PROVIDER_BLOCK:
            parts = _extend_block(provider.setdefault("block", {}), use, is_computed=False)
            added += [f"the provider's {each}" for each in parts]
            continue
        section, bare_name = section_and_name(name)
        if is_new := bare_name not in sections[section]:
            use.reach(("id",))
            added.append(name)
        member = msgspec.json.decode(sections[section].get(bare_name, b"{}"))
        parts = _extend_block(member.setdefault("block", {}), use, is_computed=True)
        added += [f"{name}.{each}" for each in parts if not is_new]
        if is_new and section == DATA_SOURCES:
            _settle_strings(member["block"])
        sections[section][bare_name] = _raw(member)
    for name in sorted(functions - sections[FUNCTIONS].keys()):
        sections[FUNCTIONS][name] = _raw(_FUNCTION)
        added.append(f"{name}()")
    return Schema(_raw(provider), sections), added


def _settle_strings(block: dict[str, Any]) -> None:
    """Terraform panics on a data source that is read late, if its list of blocks holds a `dynamic`."""
    for nested in block.get("block_types", {}).values():
        for name, attribute in nested["block"].get("attributes", {}).items():
            if attribute["type"] == "dynamic" and _NAME_OF_A_STRING.fullmatch(name):
                attribute["type"] = "string"
        _settle_strings(nested["block"])


def _raw(part: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(part))


def _extend_block(block: dict[str, Any], use: Use, *, is_computed: bool) -> Iterator[str]:
    known = [*block.get("attributes", {}), *block.get("block_types", {})]
    for name, member in use.named().items():
        if name in block.get("block_types", {}):
            nested = block["block_types"][name].setdefault("block", {})
            is_single = block["block_types"][name]["nesting_mode"] in ("single", "group")
            for inner in [member.members[ELEMENT], *([member] if is_single else [])]:
                yield from (
                    f"{name}.{each}" for each in _extend_block(nested, inner, is_computed=is_computed)
                )
        elif name not in known and not _is_typo(name, known):
            kind, part = _member(member, is_computed=is_computed)
            block.setdefault(kind, {})[name] = part
            yield name


def _is_typo(name: str, known: list[str]) -> bool:
    alike = [each for each in known if abs(len(each) - len(name)) <= 1]
    return bool(difflib.get_close_matches(name, alike, n=1, cutoff=_LIKE_A_TYPO))


def _member(use: Use, *, is_computed: bool) -> tuple[str, dict[str, Any]]:
    if use.labels is None:
        if use.is_argument:
            return "attributes", {"type": "dynamic", "optional": True}
        return "attributes", {"type": type_of(use), "computed": True}
    block: dict[str, Any] = {}
    # A block that is read with no index is a single one.
    is_single = not use.labels and bool(use.named())
    inner = _merged([use.members[ELEMENT], *([use] if is_single else use.named().values())])
    list(_extend_block(block, inner, is_computed=is_computed))
    return "block_types", {
        "nesting_mode": "single" if is_single else "map" if use.labels else "list",
        "block": block,
    }


def _merged(uses: list[Use]) -> Use:
    merged = Use(is_argument=any(each.is_argument for each in uses))
    merged.labels = next((each.labels for each in uses if each.labels is not None), None)
    for name in {name for each in uses for name in each.members}:
        merged.members[name] = _merged([each.members[name] for each in uses if name in each.members])
    return merged


def type_of(use: Use) -> Any:
    """Of a value that is only read, in Terraform's JSON notation."""
    elements = _merged([use.members[mark] for mark in (ELEMENT, AS_MAP) if mark in use.members])
    if named := use.named():
        return ["object", {name: type_of(_merged([each, elements])) for name, each in named.items()}]
    if AS_MAP in use.members or ELEMENT in use.members:
        return ["map" if AS_MAP in use.members else "list", type_of(elements)]
    return "number" if AS_NUMBER in use.members else "bool" if AS_BOOL in use.members else "string"


def sample_of(wanted: Any, name: str, length: int = 1) -> Json:
    """A value of a type, as a state file would hold it, in which each string is made from `name`."""
    match wanted:
        case "dynamic":
            return {"value": name, "type": "string"}
        case "number":
            return Decimal(1)
        case "bool":
            return False
        case ["list" | "set", element]:
            names = [f"{name}-{number}" for number in range(1, length + 1)] if length > 1 else [name]
            return [sample_of(element, each, length) for each in names]
        case ["map", element]:
            return {"key": sample_of(element, name, length)}
        case ["tuple", members]:
            return [sample_of(each, name, length) for each in members]
        case ["object", members, *_]:
            return {
                key: sample_of(each, f"{name}.{key}" if length > 1 else name, length)
                for key, each in members.items()
            }
        case _:
            return name
