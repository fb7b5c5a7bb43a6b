"""`moved`, `removed` and `import` blocks, as written. Whether they fit the state is for the plan to say."""

from reference_impl.config.addresses import ResourceInstance, path_of
from reference_impl.config.bodies import blocks_of
from reference_impl.config.endpoints import AddressStep, BadAddress, parse_endpoint
from reference_impl.config.model import Endpoint, Import, Module, Moved, Removed
from reference_impl.config.provider_blocks import read_provider_reference
from reference_impl.config.reader import Reader
from reference_impl.config.resources import PROVISIONING_BLOCKS, refuse_provisioning
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument, Block, Content, Schema
from reference_impl.syntax.nodes import Attribute, Expression, Splat, Traversal, Variable

_MOVED = Schema(required=("from", "to"))
_REMOVED = Schema(required=("from",), blocks={"lifecycle": (), **PROVISIONING_BLOCKS})
_REMOVED_LIFECYCLE = Schema(optional=("destroy",))
_IMPORT = Schema(required=("to",), optional=("id", "identity", "for_each", "provider"))


def read_moved(reader: Reader, block: Block) -> Moved | None:
    content = reader.content(block.body, _MOVED)
    source, target = _endpoint(reader, content, "from"), _endpoint(reader, content, "to")
    if source is None or target is None:
        return None
    if (source.resource is None) != (target.resource is None):
        detail = "Both must be resources, or both modules."
        reader.error('Invalid "moved" addresses', detail, block.definition_range)
    return Moved(block.definition_range, source, target)


def read_removed(reader: Reader, block: Block) -> Removed | None:
    content = reader.content(block.body, _REMOVED)
    refuse_provisioning(content)
    source = _endpoint(reader, content, "from", keys_allowed=False)
    destroy = True
    for lifecycle in blocks_of(content, "lifecycle"):
        destroy = reader.flag(reader.content(lifecycle.body, _REMOVED_LIFECYCLE), "destroy", destroy)
    if source and source.resource and source.resource.mode == "data":
        reader.error("Data source address not allowed", "A data source is never destroyed.", source.range)
    return source and Removed(block.definition_range, source, destroy)


def _endpoint(reader: Reader, content: Content, name: str, *, keys_allowed: bool = True) -> Endpoint | None:
    argument = content.arguments.get(name)
    traversal = argument and reader.traversal(argument.expression)
    if not traversal:
        return None
    steps = [Attribute(traversal.root_range, traversal.root), *traversal.steps]
    try:
        return parse_endpoint(steps, traversal.range, keys_allowed=keys_allowed)
    except BadAddress as problem:
        reader.diagnostics.append(problem.diagnostic)
        return None


def read_import(reader: Reader, block: Block) -> Import | None:
    arguments = reader.content(block.body, _IMPORT).arguments
    if ("id" in arguments) == ("identity" in arguments):
        reader.error("Invalid import block", "Give either an id or an identity.", block.definition_range)
    given = {name: argument.expression for name, argument in arguments.items()}
    provider = read_provider_reference(reader, given["provider"]) if "provider" in given else None
    found = _import_target(reader, arguments["to"]) if "to" in arguments else None
    if found is None:
        return None
    to, target = found
    provider_range = arguments["provider"].range if provider else None
    if provider and target.module:
        detail = "A resource in another module gets its provider from the module call."
        reader.error("Invalid import provider argument", detail, provider_range)
    return Import(
        block.definition_range,
        to,
        path_of(target.module),
        target.resource,
        given.get("id"),
        given.get("identity"),
        given.get("for_each"),
        provider,
        provider_range,
        target if static.as_traversal(to) else None,
    )


def _import_target(reader: Reader, argument: Argument) -> tuple[Expression, ResourceInstance] | None:
    own = Reader()
    to = own.native(argument.expression)
    if not reader.passes(own.diagnostics):
        return None
    try:
        target = parse_endpoint(_steps_of(to), to.range)
        if target.resource is None:
            raise BadAddress("Invalid address", "This names a module, not a resource.", to.range)
        if target.resource.mode == "managed":
            return to, ResourceInstance(target.module, target.resource, target.key)
    except BadAddress as problem:
        reader.diagnostics.append(problem.diagnostic)
    reader.error("Invalid import address", "Only a managed resource can be imported.", argument.range)
    return None


def _steps_of(to: Expression) -> list[AddressStep]:
    root, steps = (to.source, to.steps) if isinstance(to, Traversal) else (to, [])
    plain = [step for step in steps if not isinstance(step, Splat)]
    if not isinstance(root, Variable) or len(plain) < len(steps):
        raise BadAddress("Invalid expression", "This must be an address, in which only keys vary.", to.range)
    return [Attribute(root.range, root.name), *plain]


def check_distinct_imports(reader: Reader, module: Module) -> None:
    seen = set()
    for block in module.imports:
        if block.literal_target and block.literal_target in seen:
            summary = f'Duplicate import configuration for "{block.resource}"'
            reader.error(summary, f"{block.literal_target} is already imported.", block.to.range)
        seen.add(block.literal_target)


def check_import_providers(reader: Reader, root: Module) -> None:
    for block in root.imports:
        resource = None if block.module else root.resources.get(block.resource)
        if (
            resource
            and block.provider_reference
            and str(block.provider_reference) != str(resource.provider_reference)
        ):
            detail = f"{block.resource} is declared, so its own block chooses the provider."
            reader.error("Invalid import provider argument", detail, block.provider_range)
