"""A schema from the JSON that `terraform providers schema -json` prints."""

from collections.abc import Mapping
from typing import Any

from reference_impl.changes.ephemeral import WRITE_ONLY_ATTRIBUTES
from reference_impl.releases import Release
from reference_impl.schemas.model import Attribute, Block, Nested
from reference_impl.values.state_json import type_from_plain

_FLAGS = ("required", "optional", "computed", "sensitive", "deprecated", "write_only")


def read_block(written: Mapping[str, Any], release: Release) -> Block:
    attributes = {name: _attribute(each, release) for name, each in (written.get("attributes") or {}).items()}
    for name, each in (written.get("block_types") or {}).items():
        attributes[name] = Attribute.of_blocks(_nested(each, each.get("block") or {}, release))
    return Block(attributes, bool(written.get("deprecated")))


def _attribute(written: Mapping[str, Any], release: Release) -> Attribute:
    flags: dict[str, Any] = {flag: bool(written.get(flag)) for flag in _FLAGS}
    flags["write_only"] = flags["write_only"] and release.has(WRITE_ONLY_ATTRIBUTES)
    if inner := written.get("nested_type"):
        nested = _nested(inner, inner, release)
        return Attribute(nested.holding(nested.block.type), nested=nested, **flags)
    return Attribute(type_from_plain(written["type"]), **flags)


def _nested(written: Mapping[str, Any], block: Mapping[str, Any], release: Release) -> Nested:
    limits = (int(written.get(name) or 0) for name in ("min_items", "max_items"))
    return Nested(written["nesting_mode"], read_block(block, release), *limits)
