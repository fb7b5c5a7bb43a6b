"""One test file, read into what the later stages need of it."""

from typing import NamedTuple

from reference_impl.changes.loading import (
    DUPLICATE_RUN_POINTS_AT_NAME,
    PARALLEL_TESTS,
    TEST_CLEANUP_IS_EXPERIMENTAL,
    TEST_FILES_CHECKED_FOR_CONSISTENCY,
    TEST_VARIABLE_BLOCKS,
)
from reference_impl.config.bodies import blocks_of, only_block
from reference_impl.config.provider_blocks import read_provider_block
from reference_impl.config.reader import Reader
from reference_impl.config.tftest.mocks import (
    OVERRIDE_BLOCKS,
    MockProvider,
    Override,
    read_mock_provider,
    read_overrides,
)
from reference_impl.config.tftest.runs import Run, read_run, read_scheduling, read_variables
from reference_impl.config.variables import read_variable
from reference_impl.diagnostics import Diagnostic, Range, Source
from reference_impl.releases import Release
from reference_impl.syntax.body import Content, Schema
from reference_impl.syntax.parsing import parse_file

_FILE = Schema(
    blocks={
        **dict.fromkeys(("run", "provider", "mock_provider", "variable"), ("name",)),
        **dict.fromkeys(("test", "variables"), ()),
        **OVERRIDE_BLOCKS,
    }
)
_SETTINGS = Schema(optional=("parallel", "skip_cleanup"))
_NEWER = {"test": PARALLEL_TESTS, "variable": TEST_VARIABLE_BLOCKS}
_NEWER_SETTINGS = {"skip_cleanup": TEST_CLEANUP_IS_EXPERIMENTAL}

_ProviderName = tuple[str, str | None]
"""With its alias."""


class TestFile(NamedTuple):
    path: str
    runs: list[Run]
    """Less those that are in error."""
    providers: dict[_ProviderName, Range]
    """Real or mocked."""
    mocks: list[MockProvider]
    overrides: dict[str, Override]
    syntax_errors: list[Diagnostic]
    diagnostics: list[Diagnostic]
    """About what the blocks say."""


def read_test_file(source: Source, release: Release) -> TestFile:
    reader = Reader(release)
    body, syntax_errors = parse_file(source, release)
    content = reader.content(body, _FILE, _NEWER)
    settings = only_block(reader, content, "test", 'Multiple "test" blocks')
    if len(blocks_of(content, "test")) > 1:
        content.blocks.clear()  # Terraform reads no further.
    elif settings:
        read_scheduling(reader, reader.content(settings.body, _SETTINGS, _NEWER_SETTINGS))
    _check_variables(reader, content)
    providers, mocks = _read_providers(reader, content)
    runs, overrides = _read_runs(reader, content), read_overrides(reader, content)
    return TestFile(source.filename, runs, providers, mocks, overrides, syntax_errors, reader.diagnostics)


def _read_runs(reader: Reader, content: Content) -> list[Run]:
    runs = []
    names: set[str] = set()
    for block in blocks_of(content, "run"):
        own = reader.fresh()
        run = read_run(own, block, is_first=not names)
        if reader.passes(own.diagnostics):
            runs.append(run)
        if run.name in names and reader.has(TEST_FILES_CHECKED_FOR_CONSISTENCY):
            detail = f'This file already has a run named "{run.name}".'
            at = block.label_ranges[0] if reader.has(DUPLICATE_RUN_POINTS_AT_NAME) else block.definition_range
            reader.error('Duplicate "run" block names', detail, at)
        names.add(run.name)
    return runs


def _check_variables(reader: Reader, content: Content) -> None:
    names = set(read_variables(reader, content))
    for block in blocks_of(content, "variable"):
        own = reader.fresh()
        name = read_variable(own, block, None).name
        if not reader.passes(own.diagnostics):
            continue
        if name in names:
            detail = f'This file already has a variable named "{name}".'
            reader.error('Duplicate "variable" block names', detail, block.definition_range)
        names.add(name)


def _read_providers(
    reader: Reader, content: Content
) -> tuple[dict[_ProviderName, Range], list[MockProvider]]:
    places: dict[_ProviderName, Range] = {}
    mocks: list[MockProvider] = []
    for block in blocks_of(content, "provider", "mock_provider"):
        provider = (
            read_provider_block(reader, block, in_test_file=True)
            if block.type == "provider"
            else read_mock_provider(reader, block)
        )
        if provider is None:
            continue
        key, detail = (provider.name, provider.alias), f'"{provider.name}" is already defined.'
        if key in places and reader.has(TEST_FILES_CHECKED_FOR_CONSISTENCY):
            reader.error("Duplicate provider block", detail, provider.range)
        elif isinstance(provider, MockProvider):
            if any(key == (each.name, each.alias) for each in mocks):
                reader.error("Duplicated `mock_provider` block", detail, provider.range)
            mocks.append(provider)
        places.setdefault(key, provider.range)
    return places, mocks
