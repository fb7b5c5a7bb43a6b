"""`run` blocks."""

from typing import NamedTuple

from reference_impl.changes.loading import PARALLEL_TESTS, TEST_CLEANUP_IS_EXPERIMENTAL, TEST_STATE_KEYS
from reference_impl.config.bodies import blocks_of, only_block
from reference_impl.config.calls import read_passed_providers
from reference_impl.config.meta_arguments import read_conditions, read_dependencies
from reference_impl.config.model import ProviderReference
from reference_impl.config.reader import Reader
from reference_impl.config.sources import Request, literal_request, literal_versions
from reference_impl.config.tftest.mocks import OVERRIDE_BLOCKS, Override, read_overrides
from reference_impl.limits import Unsupported
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Content, Schema
from reference_impl.syntax.nodes import Expression

_RUN = Schema(
    optional=("command", "providers", "expect_failures", "state_key", "parallel", "skip_cleanup"),
    blocks={
        **dict.fromkeys(("plan_options", "assert", "variables", "module"), ()),
        **OVERRIDE_BLOCKS,
        "backend": ("name",),
    },
)
_NEWER = {
    "state_key": TEST_STATE_KEYS,
    "parallel": PARALLEL_TESTS,
    **dict.fromkeys(("skip_cleanup", "backend"), TEST_CLEANUP_IS_EXPERIMENTAL),
}
_PLAN_OPTIONS = Schema(optional=("mode", "refresh", "replace", "target"))
_MODULE = Schema(optional=("source", "version"))


class Run(NamedTuple):
    name: str
    module: Request | None
    """The module under test, where that is not the root."""
    providers: list[tuple[ProviderReference, ProviderReference]]
    """Each is the name in the module, then the name in the test file."""
    expected_failures: list[Expression]
    overrides: dict[str, Override]


def read_run(reader: Reader, block: Block, *, is_first: bool) -> Run:
    content = reader.content(block.body, _RUN, _NEWER)
    reader.check_label(block, 0, "run block")
    command = _keyword(reader, content, "command", "apply", "plan")
    reader.text(content, "state_key")
    read_scheduling(reader, content)
    read_conditions(reader, content, "assert")
    read_variables(reader, content)
    if options := only_block(reader, content, "plan_options", 'Multiple "plan_options" blocks'):
        _read_plan_options(reader, options)
    only_block(reader, content, "module", 'Multiple "module" blocks')
    modules = [_read_module(reader, each) for each in blocks_of(content, "module")]
    _refuse_backends(reader, content, command, is_first=is_first)
    providers = content.arguments.get("providers")
    return Run(
        block.labels[0],
        modules[0] if modules else None,
        read_passed_providers(reader, providers.expression) if providers else [],
        read_dependencies(reader, content, "expect_failures"),
        read_overrides(reader, content),
    )


def _refuse_backends(reader: Reader, content: Content, command: str | None, *, is_first: bool) -> None:
    for backend in blocks_of(content, "backend"):
        reader.error("Invalid block", "Only alpha releases give a run a backend.", backend.definition_range)
    first_backend = only_block(reader, content, "backend", "Duplicate backend blocks")
    if first_backend and not is_first:
        raise Unsupported("The reference does not model a backend in any run of a test file but the first.")
    if first_backend and command == "plan":
        reader.error(
            "Invalid backend block", "Only a run that applies has a state.", first_backend.definition_range
        )


def read_scheduling(reader: Reader, content: Content) -> None:
    """The arguments that a run shares with the `test` block."""
    reader.flag(content, "parallel")
    reader.flag(content, "skip_cleanup")
    if argument := content.arguments.get("skip_cleanup"):
        reader.error("Invalid attribute", "Only alpha releases take skip_cleanup.", argument.name_range)


def read_variables(reader: Reader, content: Content) -> dict[str, Expression]:
    """What the `variables` block sets. Nothing in it is evaluated before the test runs."""
    block = only_block(reader, content, "variables", 'Multiple "variables" blocks')
    if block is None:
        return {}
    arguments, diagnostics = block.body.just_attributes()
    reader.diagnostics += diagnostics
    return {name: argument.expression for name, argument in arguments.items()}


def _keyword(reader: Reader, content: Content, name: str, *choices: str) -> str | None:
    argument = content.arguments.get(name)
    keyword = static.as_keyword(argument.expression) if argument else None
    if argument and keyword not in choices:
        detail = f"It is {' or '.join(choices)}, without quotes."
        reader.error(f'Invalid "{name}" keyword', detail, argument.expression.range)
    return keyword


def _read_plan_options(reader: Reader, block: Block) -> None:
    content = reader.content(block.body, _PLAN_OPTIONS)
    mode = _keyword(reader, content, "mode", "normal", "refresh-only")
    refreshes = reader.flag(content, "refresh", "refresh" not in content.arguments)
    if mode == "refresh-only" and not refreshes:
        detail = "A refresh-only plan cannot do without a refresh."
        reader.error("Incompatible plan options", detail, content.arguments["refresh"].range)
    read_dependencies(reader, content, "replace")
    read_dependencies(reader, content, "target")


def _read_module(reader: Reader, block: Block) -> Request | None:
    content = reader.content(block.body, _MODULE)
    source, version = content.arguments.get("source"), content.arguments.get("version")
    if source is None:
        summary = 'Missing "source" attribute for module block'
        reader.error(summary, "The module under test needs a source.", block.definition_range)
        return None
    versions = literal_versions(reader, version.expression if version else None)
    request = literal_request(reader, source.expression, versions, source.range)
    if request and request.source.kind == "remote":
        detail = "The module under test must be in a local folder or a registry."
        reader.error("Invalid module source address", detail, request.range)
    return request
