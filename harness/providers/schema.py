"""One provider's schema, of which a type is parsed only when it is asked for."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

RESOURCES = "resource_schemas"
DATA_SOURCES = "data_source_schemas"
EPHEMERALS = "ephemeral_resource_schemas"
FUNCTIONS = "functions"
PREFIXES = {RESOURCES: "", DATA_SOURCES: "data.", EPHEMERALS: "ephemeral."}
"""What stands before the name of each kind of type in `values`."""
SECTIONS = (*PREFIXES, FUNCTIONS)

_DESCRIPTIONS = ("description", "description_kind", "summary")
_BY_NAME = ("attributes", "block_types")


@dataclass(frozen=True, slots=True)
class Schema:
    provider: msgspec.Raw
    sections: Mapping[str, Mapping[str, msgspec.Raw]]

    @classmethod
    def of_json(cls, text: bytes | msgspec.Raw) -> "Schema":
        """From one provider's entry of `terraform providers schema -json`. Raises msgspec.DecodeError."""
        parts = msgspec.json.decode(text, type=dict[str, msgspec.Raw])
        sections = {
            section: msgspec.json.decode(parts.get(section, b"{}"), type=dict[str, msgspec.Raw])
            for section in SECTIONS
        }
        return cls(parts.get("provider", msgspec.Raw(b'{"block":{}}')), sections)

    @classmethod
    def of(cls, entry: Mapping[str, Any]) -> "Schema":
        return cls.of_json(msgspec.json.Encoder(decimal_format="number").encode(entry))

    def type_names(self) -> list[str]:
        """As in `values`: `TYPE`, `data.TYPE` and `ephemeral.TYPE`."""
        return [prefix + name for section, prefix in PREFIXES.items() for name in self.sections[section]]

    def block(self, type_name: str) -> dict[str, Any] | None:
        """Of a type named as in `values`."""
        section, name = section_and_name(type_name)
        text = self.sections[section].get(name)
        return None if text is None else msgspec.json.decode(text).get("block", {})

    def entry(self, wanted: Mapping[str, Collection[str]] | None = None) -> dict[str, Any]:
        """As Terraform prints it, less the descriptions. `wanted` has the names to keep in each section."""
        entry = {"provider": _undescribed(msgspec.json.decode(self.provider))}
        for section, members in self.sections.items():
            names = members if wanted is None else members.keys() & wanted.get(section, ())
            if names:
                entry[section] = {
                    name: _undescribed(msgspec.json.decode(members[name])) for name in sorted(names)
                }
        return entry


def section_and_name(type_name: str) -> tuple[str, str]:
    for section in (DATA_SOURCES, EPHEMERALS):
        if type_name.startswith(PREFIXES[section]):
            return section, type_name.removeprefix(PREFIXES[section])
    return RESOURCES, type_name


def _undescribed(part: dict[str, Any]) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for key, member in part.items():
        if key in _BY_NAME:
            kept[key] = {name: _undescribed(each) for name, each in member.items()}
        elif key == "parameters":
            kept[key] = [_undescribed(each) for each in member]
        elif key not in _DESCRIPTIONS:
            kept[key] = _undescribed(member) if isinstance(member, dict) else member
    return kept
