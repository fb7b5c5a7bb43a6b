"""Which instances a provider block with `for_each` has in a walk, and which of them serves a resource."""

from reference_impl.changes.opentofu import PROVIDER_KEY_CONVERTED_TO_STRING
from reference_impl.config.addresses import InstanceKey, ProviderAddress, ResourceInstance, key_text
from reference_impl.config.early_evaluation import EarlyScope
from reference_impl.config.model import ProviderBlock
from reference_impl.config.provider_instances import provider_instances
from reference_impl.config.reader import Reader
from reference_impl.diagnostics import error
from reference_impl.runtime.context import Context, Walk
from reference_impl.runtime.frames import Repetition
from reference_impl.syntax.nodes import Expression
from reference_impl.values import numbers
from reference_impl.values.conversion import ConversionError, convert
from reference_impl.values.types import NUMBER, STRING
from reference_impl.values.value import UNKNOWN, string


def instances_of(walk: Walk, address: ProviderAddress) -> dict[InstanceKey, Repetition]:
    """Even `validate` knows them. Any fault of the `for_each` was reported before the walk."""
    if address not in walk.provider_instances:
        node = walk.configuration.graph.provider_node(address)
        found: dict[InstanceKey, Repetition] = {None: {}}
        if node and isinstance(block := node.declaration, ProviderBlock) and block.for_each:
            given = walk.configuration.root.given if walk.phase == "validate" else walk.variables
            scope = EarlyScope(node.tree, given, walk.calls.environment)
            entries = provider_instances(Reader(walk.release), block, scope)
            found = {key: {"each.key": string(key), "each.value": value} for key, value in entries.items()}
        walk.provider_instances[address] = found
    return walk.provider_instances[address]


def chosen_key(context: Context, address: ResourceInstance) -> InstanceKey:
    """`context` is the instance's. It has failed if the key names no instance of the provider."""
    frame = context.frame
    choice = frame.tree.provider_keys.get(address.resource)
    if choice is None:
        return None
    chooser, provider = context.part(), frame.tree.providers[address.resource]
    if choice.passed_to:
        while frame.parent and frame.tree is not choice.passed_to:
            frame = frame.parent
        assert frame.parent
        chooser = Context(context.walk, frame.parent, frame.repetition, context)
    else:
        # A key may read its own resource, of which nothing is known yet.
        frame.resources.setdefault(address.resource, UNKNOWN)
    key = _key(chooser, choice.key)
    if not chooser.failed:
        require_instance(context, address, provider, key)
    return key


def require_instance(
    context: Context, user: ResourceInstance, provider: ProviderAddress, key: InstanceKey
) -> bool:
    if key in instances_of(context.walk, provider):
        return True
    detail = f"{user} needs {provider}{key_text(key)}, and the provider block has no such instance."
    context.report(error("Provider instance not present", detail, None))
    return False


def _key(context: Context, expression: Expression) -> InstanceKey:
    value = context.evaluate(expression)
    if context.failed:
        return None
    try:
        if value.is_known and not value.is_null and not value.marks:
            if value.type is STRING or context.has(PROVIDER_KEY_CONVERTED_TO_STRING):
                return convert(value, STRING).text
            if value.type is NUMBER and (index := numbers.as_int64(value.number)) is not None:
                return index
    except ConversionError:
        pass
    detail = "The key must be a string that is known when planning, and is no secret."
    context.report(error("Invalid provider instance key", detail, expression.range))
    return None
