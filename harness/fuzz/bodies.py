"""Random bodies that meet a schema."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random

from harness.fuzz.blocks import Block, Item, argument, bare
from harness.fuzz.expressions import TRUE_AT_APPLY, Expressions
from harness.fuzz.schemas import SchemaPart
from harness.fuzz.terms import Term, call, expression
from harness.fuzz.values import object_literal, tuple_literal
from reference_impl.values.types import STRING, Type

_FILE_CALLS = (
    ("file", '"${path.root}/data/a.txt"'),
    ("filemd5", '"data/empty"'),
    ("filebase64", '"data/sub/b.json"'),
    ("templatefile", '"page.tftpl"', '{ a = "x" }'),
)


@dataclass(frozen=True)
class Bodies:
    layout: Random
    """It decides what is written, and `values` with what. One layout with other values is a small edit."""
    values: Expressions
    types: dict[str, Type]
    secrets: tuple[str, ...] = ()
    """References to ephemeral strings."""

    def seeing(self, *names: tuple[str, Type]) -> "Bodies":
        return replace(self, values=replace(self.values, names=self.values.names + names))

    def body(self, block: SchemaPart) -> list[Item]:
        items: list[Item] = [argument(*each) for each in self._attributes(block)]
        for name, nested in block.get("block_types", {}).items():
            items += self._blocks(name, nested)
        return items

    def value(self, wanted: Type) -> Term:
        rng = self.values.rng
        if wanted is STRING and rng.random() < 0.08:
            return call(*rng.choice(_FILE_CALLS))
        term, form = replace(self.values, depth=int(rng.random() < 0.15)).of(wanted), rng.random()
        if form < 0.06:
            return call("sensitive", term)
        return expression("[", term, f"][{TRUE_AT_APPLY} ? 0 : 1]", label="unknown") if form < 0.12 else term

    def _attributes(self, owner: SchemaPart) -> Iterator[tuple[str, Term, str]]:
        for name, attribute in owner["attributes"].items():
            if attribute.get("required") or (attribute.get("optional") and self.layout.random() < 0.65):
                label = "write_only" if attribute.get("write_only") else ""
                yield name, self._attribute(name, attribute), label

    def _attribute(self, name: str, attribute: SchemaPart) -> Term:
        rng = self.values.rng
        if "nested_type" in attribute:
            term = self._nested_value(attribute["nested_type"])
        elif attribute.get("write_only") and self.secrets and rng.random() < 0.7:
            secret, ordinary = rng.choice(self.secrets), self.value(self.types[name])
            term = (
                expression(secret)
                if self.types[name] is STRING
                else expression(f'{secret} != "" ? ', ordinary, " : null")
            )
        else:
            term = self.value(self.types[name])
        return expression("null") if attribute.get("optional") and rng.random() < 0.08 else term

    def _nested_value(self, nested: SchemaPart) -> Term:
        mode = nested["nesting_mode"]
        objects = [
            object_literal({name: value for name, value, _ in self._attributes(nested)})
            for _ in range(1 if mode == "single" else self.layout.randrange(3))
        ]
        if mode == "map":
            whole = object_literal(dict(zip("ab", objects, strict=False)))
        else:
            whole = objects[0] if mode == "single" else tuple_literal(objects)
        return replace(whole, label=f"nested_{mode}")

    def _blocks(self, name: str, nested: SchemaPart) -> Iterator[Block]:
        mode = nested["nesting_mode"]
        most = 1 if mode in ("single", "group") else nested.get("max_items", 2)
        needs_one = mode == "group" and any(
            each.get("required") for each in nested["block"]["attributes"].values()
        )
        least = nested.get("min_items", int(needs_one))
        counts = (max(least - 1, 0), most + 1) if self.layout.random() < 0.03 else (least, 1, most)
        wanted = self.values.rng.choice(counts)
        if self.layout.random() < 0.4:
            yield self._dynamic(name, nested, "abc"[:wanted])
            return
        for key in "abc"[: self.layout.choice(counts)]:
            yield Block(name, (key,) * (mode == "map"), self.body(nested["block"]), f"{mode}_block")

    def _dynamic(self, name: str, nested: SchemaPart, keys: str) -> Block:
        rng, iterator = self.values.rng, self.layout.choice((name, name, f"{name}_item"))
        words = [expression(f'"{key}"') for key in keys]
        collection = rng.choice(
            (
                tuple_literal(words),
                call("toset", tuple_literal(words)),
                object_literal(dict(zip(keys, words, strict=True))),
            )
        )
        if rng.random() < 0.15:
            collection = expression("[", collection, f"][{TRUE_AT_APPLY} ? 0 : 1]", label="unknown")
        if rng.random() < 0.1:
            collection = call("sensitive", collection)
        items: list[Item] = [argument("for_each", collection)]
        if iterator != name:
            items.append(bare("iterator", iterator))
        if nested["nesting_mode"] == "map":
            items.append(
                argument("labels", f"[{iterator}.value]")._replace(
                    in_json=Term((f'["${{{iterator}.value}}"]',))
                )
            )
        content = self.seeing((f"{iterator}.value", STRING)).body(nested["block"])
        items.append(Block("content", (), content, f"{nested['nesting_mode']}_block"))
        return Block("dynamic", (name,), items, "dynamic")
