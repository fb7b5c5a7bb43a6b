"""Finding the schema of a provider that `--providers` gives none for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

import msgspec

from harness.providers.catalogue import cached_versions, published_source, schema_at_hand, shipped_version
from harness.providers.schema import Schema
from harness.repository import remote_state
from harness.repository.blocks import literal
from harness.repository.installed import NotExtracted, installed_provider, locked_version
from harness.repository.modules import ModuleTree
from harness.repository.requirements import REMOTE_STATE, pins, source_of
from harness.repository.versions import allows, release_of


@dataclass(slots=True)
class Found:
    """A schema, and how far it can be trusted."""

    schema: Schema
    origin: Literal["given", "installed", "shipped", "cached", "inferred", "built in"]
    version: str | None = None
    doubt: str | None = None
    """Why it may lack what the user's provider has."""
    added: list[str] = field(default_factory=list)
    """The parts that were inferred."""
    trouble: str | None = None
    """Why the installed provider gave none."""


def find_schema(source: str, trees: Sequence[ModuleTree]) -> Found:
    if source == REMOTE_STATE:
        return Found(remote_state.SCHEMA, "built in")
    trouble = None
    for tree in reversed(trees):
        try:
            if installed := installed_provider(tree.real_folder, source):
                return Found(_needing_no_settings(installed[1]), "installed", installed[0])
        except NotExtracted as error:
            trouble = str(error)
    wanted = list(_constraints(source, trees))
    shipped = shipped_version(source)
    versions = [shipped] if shipped else cached_versions(source)[::-1]
    for version in sorted(versions, key=lambda each: bool(_doubt(source, each, wanted))):
        if schema := schema_at_hand(source, version):
            origin: Literal["shipped", "cached"] = "shipped" if shipped else "cached"
            return Found(
                _needing_no_settings(schema),
                origin,
                version,
                _doubt(source, version, wanted),
                trouble=trouble,
            )
    return Found(Schema.of({}), "inferred", doubt="the schema is inferred from its use", trouble=trouble)


def _constraints(source: str, trees: Sequence[ModuleTree]) -> Iterator[str]:
    for tree in trees:
        yield from filter(None, [locked_version(tree.real_folder, source)])
        for module in tree.modules.values():
            written = (pin.expression for name, pin in pins(module) if source_of(module, name) == source)
            yield from filter(None, map(literal, written))


def _doubt(source: str, version: str, constraints: list[str]) -> str | None:
    if published_source(source) != source:
        return f"the schema is that of {published_source(source)} {version}"
    for constraint in constraints:
        # Within a major version a provider only gains, so a schema has all that the earlier ones had.
        named = [each for each in re.findall(r"[0-9][0-9.]*", constraint) if _is_covered(each, version)]
        if not any(
            allows(constraint, each)
            for each in (version, *(".".join([*each.split("."), "0", "0"][:3]) for each in named))
        ):
            return f'the schema is that of version {version}, and the configuration asks for "{constraint}"'
    return None


def _is_covered(version: str, by: str) -> bool:
    return release_of(by)[:1] <= release_of(version) <= release_of(by)


def _needing_no_settings(schema: Schema) -> Schema:
    """A provider may take a required setting from the environment, and a lone module has no block for it."""
    provider = msgspec.json.decode(schema.provider)
    for attribute in provider.get("block", {}).get("attributes", {}).values():
        if attribute.pop("required", False):
            attribute["optional"] = True
    for nested in provider.get("block", {}).get("block_types", {}).values():
        nested.pop("min_items", None)
    return Schema(msgspec.Raw(msgspec.json.encode(provider)), schema.sections)
