"""`mock_provider` and `override_…` blocks, and the files of mock data that they name."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from reference_impl.changes.loading import (
    MOCK_DATA_FILES,
    MOCK_PROVIDER_FOR_EACH,
    MOCK_VALUES_ARE_EXPRESSIONS,
    OVERRIDES_NAME_WHOLE_BLOCKS,
    TEST_FILES_CHECKED_FOR_CONSISTENCY,
    TEST_OVERRIDE_DURING,
)
from reference_impl.config.addresses import ResourceInstance, module_text
from reference_impl.config.bodies import blocks_of
from reference_impl.config.endpoints import BadAddress, parse_endpoint
from reference_impl.config.model import Endpoint
from reference_impl.config.provider_blocks import read_alias
from reference_impl.config.reader import Reader
from reference_impl.config.requirements import check_local_name
from reference_impl.diagnostics import Range, Source
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument, Block, Body, Content, Schema
from reference_impl.syntax.nodes import Attribute
from reference_impl.syntax.parsing import parse_file
from reference_impl.values.types import ObjectOf

OVERRIDE_BLOCKS = dict.fromkeys(("override_resource", "override_data", "override_module"), ())

_MOCK_FILES = (".tfmock.hcl", ".tfmock.json")
_MOCK_PROVIDER = Schema(optional=("alias", "source", "override_during", "for_each"))
_MOCK_DATA = Schema(
    blocks={"mock_resource": ("type",), "mock_data": ("type",), "override_resource": (), "override_data": ()}
)
_MOCKED_TYPE = Schema(optional=("defaults", "override_during"))
_NEWER = {"override_during": TEST_OVERRIDE_DURING}
_NEWER_IN_PROVIDER = {**_NEWER, "source": MOCK_DATA_FILES, "for_each": MOCK_PROVIDER_FOR_EACH}
_OVERRIDDEN_MODE = {"override_resource": "managed", "override_data": "data", "override_module": None}


class Override(NamedTuple):
    range: Range
    target: Endpoint
    target_range: Range
    """The whole `target = …`."""


@dataclass(slots=True)
class MockData:
    types: dict[tuple[str, str], Range] = field(default_factory=dict)
    """By the type of the block and its label."""
    overrides: dict[str, Override] = field(default_factory=dict)


class MockProvider(NamedTuple):
    name: str
    alias: str | None
    range: Range
    source: str | None
    """The folder of further mock data."""
    data: MockData


def read_mock_provider(reader: Reader, block: Block) -> MockProvider | None:
    content, rest = reader.partial_content(block.body, _MOCK_PROVIDER, _NEWER_IN_PROVIDER)
    if not check_local_name(reader, block.labels[0], block.definition_range):
        return None
    _check_timing(reader, content)
    alias, source = read_alias(reader, content), reader.text(content, "source")
    data = _read_mock_data(reader, rest, block.definition_range)
    return MockProvider(block.labels[0], alias, block.definition_range, source, data)


def _read_mock_data(reader: Reader, body: Body, provider: Range | None = None) -> MockData:
    content = reader.content(body, _MOCK_DATA)
    data = MockData(overrides=read_overrides(reader, content))
    for block in blocks_of(content, "mock_resource", "mock_data"):
        own = reader.fresh()
        _check_mocked(own, own.content(block.body, _MOCKED_TYPE, _NEWER), "defaults")
        if not reader.passes(own.diagnostics) and reader.has(OVERRIDES_NAME_WHOLE_BLOCKS):
            continue
        at = block.label_ranges[0]
        if data.types.setdefault((block.type, block.labels[0]), at) is not at:
            _refuse_duplicate(reader, block, f'"{block.labels[0]}" is already mocked.', at, provider)
    return data


def _refuse_duplicate(reader: Reader, block: Block, detail: str, at: Range, otherwise: Range | None) -> None:
    if reader.has(OVERRIDES_NAME_WHOLE_BLOCKS):
        reader.error(f"Duplicated `{block.type}` block", detail, otherwise)
    else:
        reader.error(f"Duplicate {block.type} block", detail, at)


def check_mock_files(reader: Reader, files: Mapping[str, Source]) -> None:
    """The files of one folder may not mock or override the same thing twice."""
    seen = MockData()
    for name, source in files.items():
        if name.startswith(".") or not name.endswith(_MOCK_FILES):
            continue
        body, diagnostics = parse_file(source, reader.release)
        reader.diagnostics += diagnostics
        data = _read_mock_data(reader, body)
        for key, at in data.types.items():
            if seen.types.setdefault(key, at) is not at:
                reader.error("Duplicate mock resource block", f'Another file mocks "{key[1]}" too.', at)
        for address, override in data.overrides.items():
            if seen.overrides.setdefault(address, override) is not override:
                reader.error(
                    "Duplicate override block", f"Another file overrides {address} too.", override.range
                )


def read_overrides(reader: Reader, content: Content) -> dict[str, Override]:
    """By the address of the target."""
    overrides: dict[str, Override] = {}
    for block in blocks_of(content, *OVERRIDE_BLOCKS):
        override = _read_override(reader, block)
        if override is None:
            continue
        address = address_of(override.target)
        if overrides.setdefault(address, override) is not override:
            detail = f"{address} is already overridden."
            _refuse_duplicate(reader, block, detail, override.range, override.target.range)
    return overrides


def address_of(target: Endpoint) -> str:
    if target.resource is None:
        return module_text(target.module)
    return str(ResourceInstance(target.module, target.resource, target.key))


def _read_override(reader: Reader, block: Block) -> Override | None:
    mode = _OVERRIDDEN_MODE[block.type]
    values, is_whole = "values" if mode else "outputs", reader.has(OVERRIDES_NAME_WHOLE_BLOCKS)
    schema = Schema(("target",) if is_whole else (), ("target", "override_during", values))
    content = reader.content(block.body, schema, _NEWER)
    _check_mocked(reader, content, values)
    argument = content.arguments.get("target")
    if argument is None:
        if not is_whole:
            reader.error("Missing target attribute", "An override needs a target.", block.definition_range)
        return None
    target = _target(reader, argument, keys_allowed=not is_whole)
    if target is None:
        return None
    detail = f"{block.type} cannot name {address_of(target)}."
    if is_whole and (target.resource is None) != (mode is None):
        reader.error(
            "Module address is not allowed" if mode else "Module address expected", detail, target.range
        )
        return None
    if (target.resource and target.resource.mode) != mode and reader.has(TEST_FILES_CHECKED_FOR_CONSISTENCY):
        reader.error("Invalid override target", detail, argument.range)
        return None
    return Override(block.definition_range, target, argument.range)


def _target(reader: Reader, argument: Argument, *, keys_allowed: bool) -> Endpoint | None:
    traversal = reader.traversal(argument.expression)
    if traversal is None:
        return None
    try:
        return parse_endpoint(
            [Attribute(traversal.root_range, traversal.root), *traversal.steps],
            traversal.range,
            reader.release,
            keys_allowed=keys_allowed,
        )
    except BadAddress as problem:
        reader.diagnostics.append(problem.diagnostic)
        return None


def _check_mocked(reader: Reader, content: Content, name: str) -> None:
    """`name` is the argument that holds the values."""
    _check_timing(reader, content)
    argument = content.arguments.get(name)
    if argument is None or reader.has(MOCK_VALUES_ARE_EXPRESSIONS):
        return
    value = reader.constant(argument.expression)
    if value and not isinstance(value.type, ObjectOf) and reader.has(OVERRIDES_NAME_WHOLE_BLOCKS):
        reader.error("Object expected", f'"{name}" must be an object.', argument.range)


def _check_timing(reader: Reader, content: Content) -> None:
    argument = content.arguments.get("override_during")
    if argument and static.as_keyword(argument.expression) not in ("plan", "apply"):
        reader.error("Invalid override_during value", "It is plan or apply, without quotes.", argument.range)
