"""A `providers` mapping, in a case file or in a file of its own."""

import functools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from typing import Any

from harness.casefile import tree
from harness.casefile.decode import node_json
from harness.casefile.tree import Node, Problem, Scalar
from harness.observation import Json
from harness.program import Provider
from harness.providers.catalogue import schema_at_hand, shipped_version
from harness.providers.files import BadSchemaFile, read_schema_file
from harness.providers.form import check_schema
from harness.providers.mistakes import Keys, Mistake, quoted
from harness.providers.schema import Schema
from harness.providers.settings import check_replace, checked_values
from harness.providers.usage import Usage, trimmed
from harness.sandbox.base import SandboxError
from harness.targets.base import SandboxChoice

_NAME = r"[a-z0-9](?:[a-z0-9-]{0,62}[a-z0-9])?"
_SOURCE = re.compile(f"{_NAME}/{_NAME}")
_VERSION = re.compile(r"[0-9]{1,9}\.[0-9]{1,9}\.[0-9]{1,9}")


class SchemaUnavailable(Problem):
    """A version that is neither shipped nor cached, and could not be extracted."""


@dataclass(frozen=True, slots=True)
class Entry:
    """What is written for one provider. Its shape is already checked."""

    line: int
    parts: Mapping[str, Node]
    """`schema`, `values` and `replace`, where they are given."""

    def written(self) -> dict[str, Any]:
        written: dict[str, Any] = {key: node_json(node) for key, node in self.parts.items()}
        if isinstance(schema := self.parts.get("schema"), Scalar):
            written["schema"] = schema.text
        return written


@dataclass(slots=True)
class Listing:
    """A provider with its whole schema, and the `values` and `replace` that were checked against it."""

    source: str
    entry: Entry
    schema: Schema | None = None
    """None for a version that is not yet extracted."""
    file_digest: str | None = None
    values: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)
    replace: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def provider(self, usage: Usage) -> Provider:
        """Raises Problem, unless `obtain` has succeeded."""
        return trimmed(self.obtain("auto"), usage, self.values, self.replace)

    def obtain(self, sandbox: SandboxChoice) -> Schema:
        """The schema, which is extracted now if it was not at hand. Raises Problem."""
        if self.schema is not None:
            return self.schema
        node = self.entry.parts["schema"]
        assert isinstance(node, Scalar)
        schema = _published(self.source, node.text, sandbox)
        if isinstance(schema, str):
            raise SchemaUnavailable(node.line, schema)
        self.take(schema)
        return schema

    def take(self, schema: Schema) -> None:
        written: dict[str, Any] = {
            key: node_json(node) for key, node in self.entry.parts.items() if key != "schema"
        }
        replace = {name: list(map(str, each)) for name, each in written.get("replace", {}).items()}
        try:
            self.values = checked_values(schema, written.get("values", {}))
            check_replace(schema, replace)
        except Mistake as mistake:
            part, *keys = mistake.keys
            raise Problem(_line_of(self.entry.parts[str(part)], tuple(keys)), str(mistake)) from None
        self.schema, self.replace = schema, replace


def entries_of(providers: Node) -> dict[str, Entry]:
    """By source address. Raises Problem."""
    assert isinstance(providers, tree.Mapping)
    entries: dict[str, Entry] = {}
    for name, (key, node) in providers.entries.items():
        source = _source(name, key.line)
        if source in entries:
            raise Problem(key.line, f"`{source}` is repeated: it is also on line {entries[source].line}.")
        assert isinstance(node, tree.Mapping)
        entries[source] = Entry(key.line, {part: value for part, (_, value) in node.entries.items()})
    return entries


def laid_over(below: Mapping[str, Entry], above: Mapping[str, Entry]) -> dict[str, Entry]:
    entries = dict(below)
    for source, entry in above.items():
        entries[source] = Entry(entry.line, {**entries.get(source, entry).parts, **entry.parts})
    return entries


def listing_of(source: str, entry: Entry, folder: Path) -> Listing:
    """`folder` is where the path of a schema starts. Raises Problem."""
    listing = Listing(source, entry)
    node = entry.parts.get("schema")
    schema: Schema | None
    if node is None:
        raise Problem(entry.line, f"`{source}` needs the key `schema`.")
    if not isinstance(node, Scalar):
        schema = _in_place(node)
    elif _VERSION.fullmatch(node.text):
        schema = schema_at_hand(source, node.text)
    elif node.text.lower().endswith(".json") and "\0" not in node.text:
        try:
            file = read_schema_file(folder / node.text)
        except BadSchemaFile as error:
            place = f"{folder / node.text}{f':{error.line}' if error.line else ''}"
            raise Problem(node.line, f"{place}: {error}") from None
        schema, listing.file_digest = file.schema, file.digest
    else:
        forms = "a whole version such as 6.46.0, the path of a `.json` file, or a mapping"
        raise Problem(node.line, f"`schema` must be {forms}, not {quoted(node.text)}.")
    if schema is not None:
        listing.take(schema)
    return listing


class ListedProviders(Mapping[str, Provider]):
    """A program's providers. They are trimmed when first asked for, so only a case that runs pays."""

    def __init__(self, listings: Mapping[str, Listing], trees: Sequence[Mapping[str, str]]) -> None:
        self._listings, self._trees = listings, trees
        self._providers: dict[str, Provider] = {}

    def __getitem__(self, source: str) -> Provider:
        if source in self._listings and not self._providers:
            usage = Usage.of(self._trees)
            self._providers = {name: each.provider(usage) for name, each in self._listings.items()}
        return self._providers[source]

    def __contains__(self, source: object) -> bool:
        return source in self._listings

    def __iter__(self) -> Iterator[str]:
        return iter(self._listings)

    def __len__(self) -> int:
        return len(self._listings)


@functools.cache
def _published(source: str, version: str, sandbox: SandboxChoice) -> Schema | str:
    """The schema, or why there is none. A failure is remembered, so the next case does not wait for it."""
    # Loading a case file should not pay for importing Docker's client.
    from harness.providers.extraction import published_schema

    try:
        return published_schema(source, version, sandbox)
    except SandboxError as error:
        shipped = shipped_version(source)
        remedy = f"Use {shipped}, which is shipped, or give" if shipped else "Give"
        return f"no schema of {source} {version} can be had: {error}. {remedy} the path of a `.json` file."


def _source(name: str, line: int) -> str:
    source = name.lower()
    if _SOURCE.fullmatch(source):
        return source
    guess = "/".join(["hashicorp", *source.split("/")][-2:])
    example = guess if _SOURCE.fullmatch(guess) else "hashicorp/aws"
    raise Problem(line, f"{quoted(name)} must be a source address with no host, such as `{example}`.")


def _in_place(node: Node) -> Schema:
    entry = _with_integers(node_json(node))
    try:
        check_schema(entry)
    except Mistake as mistake:
        raise Problem(_line_of(node, mistake.keys), str(mistake)) from None
    return Schema.of(entry)


def _with_integers(value: Json) -> Any:
    if isinstance(value, dict):
        return {key: _with_integers(each) for key, each in value.items()}
    if isinstance(value, list):
        return [_with_integers(each) for each in value]
    is_integer = isinstance(value, Decimal) and value.adjusted() < 18 and value == value.to_integral_value()
    return int(value) if isinstance(value, Decimal) and is_integer else value


def _line_of(node: Node, keys: Keys) -> int:
    line = node.line
    for key in keys:
        try:
            child = node.child(key)
        except LookupError:
            break
        line = node.line_of(key) if isinstance(key, str) else child.line
        node = child
    return line
