"""`import` blocks, as written. Whether they fit the state is for the plan to say."""

from reference_impl.changes.lifecycle import (
    IMPORT_BY_IDENTITY,
    IMPORT_ERRORS_POINT_AT_ADDRESS,
    IMPORT_FOR_EACH,
    IMPORT_ID_EXPRESSIONS,
    IMPORT_KEY_EXPRESSIONS,
    IMPORT_TARGET_MUST_EXIST,
)
from reference_impl.config.addresses import ResourceInstance, path_of
from reference_impl.config.endpoints import AddressStep, BadAddress, parse_endpoint
from reference_impl.config.model import Import, Module
from reference_impl.config.provider_blocks import read_provider_reference
from reference_impl.config.reader import Reader
from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.syntax import static
from reference_impl.syntax.body import Argument, Block, Schema
from reference_impl.syntax.nodes import Attribute, Expression, Splat, Traversal, Variable

_IMPORT = Schema(required=("to",), optional=("id", "identity", "for_each", "provider"))
_NEWER_IN_IMPORT = {"for_each": IMPORT_FOR_EACH, "identity": IMPORT_BY_IDENTITY}


def read_import(reader: Reader, block: Block) -> Import | None:
    content = reader.content(block.body, _IMPORT, _NEWER_IN_IMPORT)
    arguments = content.arguments
    if "id" not in arguments and not reader.has(IMPORT_BY_IDENTITY):
        reader.error("Missing required argument", '"id" is required.', content.missing_item_range)
    elif ("id" in arguments) == ("identity" in arguments):
        reader.error("Invalid import block", "Give either an id or an identity.", block.definition_range)
    if "id" in arguments and not reader.has(IMPORT_ID_EXPRESSIONS):
        reader.text(content, "id")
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
    own, to = reader.fresh(), argument.expression
    if static.as_traversal(to) is None and not reader.has(IMPORT_FOR_EACH):
        own.traversal(to)
    else:
        to = own.native(to)
    if not reader.passes(own.diagnostics):
        return None
    try:
        target = parse_endpoint(_steps_of(reader, to), to.range, reader.release)
        if target.resource is None:
            raise BadAddress("Invalid address", "This names a module, not a resource.", to.range)
        if target.resource.mode == "managed" or not reader.has(IMPORT_ERRORS_POINT_AT_ADDRESS):
            return to, ResourceInstance(target.module, target.resource, target.key)
    except BadAddress as problem:
        reader.diagnostics.append(problem.diagnostic)
    if reader.has(IMPORT_ERRORS_POINT_AT_ADDRESS):
        reader.error("Invalid import address", "Only a managed resource can be imported.", argument.range)
    return None


def _steps_of(reader: Reader, to: Expression) -> list[AddressStep]:
    root, steps = (to.source, to.steps) if isinstance(to, Traversal) else (to, [])
    plain = [step for step in steps if not isinstance(step, Splat)]
    if not isinstance(root, Variable) or len(plain) < len(steps):
        what = "import address expression" if reader.has(IMPORT_KEY_EXPRESSIONS) else "expression"
        raise BadAddress(f"Invalid {what}", "This must be an address, in which only keys vary.", to.range)
    return [Attribute(root.range, root.name), *plain]


def duplicate_import(name: object, at: Range) -> Diagnostic:
    return error(f'Duplicate import configuration for "{name}"', "An instance is imported only once.", at)


def check_distinct_imports(reader: Reader, module: Module) -> None:
    seen, sources = (
        set(),
        {(each.source.module, each.source.resource, each.source.key) for each in module.moved},
    )
    for block in module.imports:
        target = block.literal_target
        if target and target in seen:
            blamed = (
                (block.resource, block.to.range)
                if reader.has(IMPORT_ERRORS_POINT_AT_ADDRESS)
                else (target, block.range)
            )
            reader.diagnostics.append(duplicate_import(*blamed))
        if target in sources and not reader.has(IMPORT_TARGET_MUST_EXIST):
            reader.error(
                "Cannot import to a move source", f"A moved block leads away from {target}.", block.range
            )
        seen.add(target)
    # Where an address cannot vary, all that are unreadable count as the same one.
    if module.misaddressed_imports[1:] and not reader.has(IMPORT_FOR_EACH):
        reader.diagnostics += [duplicate_import("<invalid>..", at) for at in module.misaddressed_imports[1:]]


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
