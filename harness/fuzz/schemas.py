"""Random provider schemas, in the form that Terraform prints, and the smaller ones that they can become."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import count
from random import Random
from typing import Any, TypeAlias

from harness.fuzz.shapes import random_type
from harness.program import Provider
from reference_impl.values.plain import type_to_plain
from reference_impl.values.types import Type

SchemaPart: TypeAlias = Mapping[str, Any]

_USES = (("required",), ("optional",), ("optional", "computed"), ("computed",))
_TABLES = ("attributes", "block_types")


@dataclass(frozen=True)
class Schemas:
    """Each member gets a name of its own, which is also its key in `types`."""

    rng: Random
    types: dict[str, Type]
    """What to write for each attribute that has a type, even if that is `dynamic`."""
    numbers: Iterator[int]
    takes_write_only: bool = False
    is_in_a_set: bool = False

    def block(self, depth: int) -> dict[str, Any]:
        nested = range(self.rng.choice((0, 1, 1, 2)) if depth else 0)
        blocks = {f"b{next(self.numbers)}": self._nested_block(depth - 1) for _ in nested}
        return {"attributes": self._attributes(depth), **({"block_types": blocks} if blocks else {})}

    def _within(self, mode: str) -> "Schemas":
        return replace(self, takes_write_only=False, is_in_a_set=True) if mode == "set" else self

    def _nested_block(self, depth: int) -> dict[str, Any]:
        mode = self.rng.choice(("single", "group", "list", "list", "set", "set", "map"))
        nested = {"nesting_mode": mode, "block": self._within(mode).block(depth)}
        if mode in ("list", "set"):
            return nested | self.rng.choice(({}, {}, {}, {"max_items": 1}, {"min_items": 1}))
        return nested

    def _attributes(self, depth: int) -> dict[str, Any]:
        names = [f"a{next(self.numbers)}" for _ in range(self.rng.randint(1, 2 + depth))]
        return {name: self._attribute(name, depth) for name in names}

    def _attribute(self, name: str, depth: int) -> dict[str, Any]:
        rng = self.rng
        [uses] = rng.choices(_USES, weights=(2, 5, 3, 2))
        flags = dict.fromkeys(uses, True)
        flags |= {
            flag: True for flag, odds in (("sensitive", 0.15), ("deprecated", 0.03)) if rng.random() < odds
        }
        if depth and rng.random() < 0.2:
            mode = rng.choice(("single", "list", "set", "map"))
            inner = (
                replace(self._within(mode), takes_write_only=False)
                if "computed" in uses
                else self._within(mode)
            )
            return {
                "nested_type": {"nesting_mode": mode, "attributes": inner._attributes(depth - 1)},
                **flags,
            }
        self.types[name] = random_type(rng, rng.choice((0, 1, 1, 2)))
        if self.takes_write_only and "computed" not in uses and rng.random() < 0.2:
            flags["write_only"] = True
        is_dynamic = not self.is_in_a_set and rng.random() < 0.05
        return {"type": "dynamic" if is_dynamic else type_to_plain(self.types[name]), **flags}


def random_provider(rng: Random) -> tuple[Provider, dict[str, Type]]:
    """It has two resource types, a data source and an ephemeral resource, each with an `id`."""
    schemas = Schemas(rng, {}, count(1))

    def with_id(block: dict[str, Any]) -> dict[str, Any]:
        block["attributes"]["id"] = {"type": "string", "computed": True}
        return {"block": block}

    managed = replace(schemas, takes_write_only=True)
    resources = {"fuzz_thing": with_id(managed.block(2)), "fuzz_part": with_id(managed.block(1))}
    schema = {
        "provider": {"block": {"attributes": {"region": {"type": "string", "optional": True}}}},
        "resource_schemas": resources,
        "data_source_schemas": {"fuzz_lookup": with_id(schemas.block(1))},
        "ephemeral_resource_schemas": {"fuzz_lease": with_id(schemas.block(0))},
    }
    replacing = {name: (rng.choice(members(each["block"])),) for name, each in resources.items()}
    return Provider(schema, replace={k: v for k, v in replacing.items() if rng.random() < 0.6}), schemas.types


def members(block: SchemaPart) -> list[str]:
    return [name for table in _TABLES for name in block.get(table, {})]


def smaller_providers(provider: Provider, words: set[str]) -> Iterator[Provider]:
    """`words` are those of the configuration. Dropping all other members at once is the boldest step."""
    declared = list(dict.fromkeys(_declared(provider.schema)))
    pinned = {name for each in provider.values.values() for path in each for name in path.split(".")}
    pinned.update(name for each in provider.replace.values() for name in each)
    unused = [name for name in declared if name not in words and name not in pinned]
    for names in (unused, *([name] for name in unused)):
        yield replace(provider, schema=_without(provider.schema, names))
    for flag in ("sensitive", "write_only", "deprecated", "min_items", "max_items"):
        if flag not in declared:
            yield replace(provider, schema=_without(provider.schema, [flag], anywhere=True))
    yield replace(provider, values={})
    yield replace(provider, replace={})


def _declared(part: SchemaPart) -> Iterator[str]:
    for key, inner in part.items():
        if isinstance(inner, Mapping):
            yield from inner if key in _TABLES else ()
            yield from _declared(inner)


def _without(part: SchemaPart, names: list[str], *, anywhere: bool = False, owner: str = "") -> SchemaPart:
    return {
        key: _without(inner, names, anywhere=anywhere, owner=key) if isinstance(inner, Mapping) else inner
        for key, inner in part.items()
        if not (key in names and (anywhere or owner in _TABLES))
    }
