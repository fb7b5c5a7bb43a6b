"""Evaluating `provider` blocks. No provider on offer does anything with its settings."""

from reference_impl.changes.loading import MISSING_PROVIDER_BLOCK_NAMED, MISSING_SETTINGS_NAME_THE_PROVIDER
from reference_impl.config.addresses import ProviderAddress
from reference_impl.config.model import ProviderBlock
from reference_impl.config.provider_choice import shown
from reference_impl.diagnostics import EMPTY_BODY, Range, Source, error
from reference_impl.runtime.context import Context
from reference_impl.runtime.decoding import decode
from reference_impl.runtime.graph import Node
from reference_impl.runtime.provider_instances import instances_of
from reference_impl.schemas.layout import layout_of
from reference_impl.syntax.body import NativeBody


def validate_provider(context: Context, node: Node, block: ProviderBlock | None) -> None:
    """An empty block is let through, since a module may leave the settings to its caller."""
    if block and block.body.refuse_all():
        configure(context, node, block)


def configure(context: Context, node: Node, block: ProviderBlock | None) -> None:
    assert isinstance(node.name, ProviderAddress)
    if block:
        context.announce(f"provider.{block.name}")
        for repetition in instances_of(context.walk, node.name).values():
            decode(
                Context(context.walk, context.frame, repetition, context),
                context.walk.configuration.layouts[block],
                is_quiet=context.walk.phase != "validate",
            )
    else:
        configure_without_block(context, node.name)


def configure_without_block(context: Context, address: ProviderAddress) -> None:
    schema = context.walk.configuration.providers[address.source].configuration
    if schema.type.children and context.has(MISSING_SETTINGS_NAME_THE_PROVIDER):
        at = Range(Source(f"{shown(address, context.walk.release)} with no configuration", ""), 0, 0)
        nothing = layout_of(NativeBody({}, [], at, None), schema)
        nothing.diagnostics = [
            each._replace(summary="Missing required attribute") for each in nothing.diagnostics
        ]
    else:
        nothing = layout_of(NativeBody({}, [], EMPTY_BODY, None), schema)
        # A missing argument has no position here, though a missing block has.
        nothing.diagnostics = [each._replace(range=None) for each in nothing.diagnostics]
    if decode(context, nothing) is None and context.has(MISSING_PROVIDER_BLOCK_NAMED):
        detail = f"{address.source} has required settings, so the root module needs a provider block for it."
        context.report(error("Invalid provider configuration", detail, None))
