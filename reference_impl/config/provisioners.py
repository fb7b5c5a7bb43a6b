"""`provisioner` and `connection` blocks, less what only their schemas can tell."""

from collections.abc import Iterable

from reference_impl.changes.lifecycle import REMOVED_BLOCK_WORDING
from reference_impl.config.bodies import (
    ESCAPING_BLOCK,
    blocks_of,
    only_block,
    refuse_reserved_blocks,
    with_escaped,
)
from reference_impl.config.model import Endpoint, ModuleTree, Provisioner, Resource
from reference_impl.config.quoted import unquoted
from reference_impl.config.reader import Reader, member_name
from reference_impl.diagnostics import Diagnostic, Range, error
from reference_impl.expressions.references import references
from reference_impl.limits import Unsupported
from reference_impl.syntax import static
from reference_impl.syntax.body import Block, Body, Content, Schema

PROVISIONING_BLOCKS = {"connection": (), "provisioner": ("type",)}

_SCHEMA = Schema(
    optional=("when", "on_failure"), blocks={"connection": (), "lifecycle": (), ESCAPING_BLOCK: ()}
)
_KEYWORDS = {"when": ("create", "destroy"), "on_failure": ("continue", "fail")}
_BUILT_IN = ("file", "local-exec", "remote-exec")
_WITHDRAWN = ("chef", "habitat", "puppet", "salt-masterless")
_INSTANCE_KEYS = {("count", "index"), ("each", "key")}


def read_provisioning(reader: Reader, content: Content, resource: Resource) -> None:
    """An override replaces all of the provisioners, or the whole connection."""
    connection = _connection(reader, content)
    found = (_read_provisioner(reader, block) for block in blocks_of(content, "provisioner"))
    provisioners = list(filter(None, found))
    if connection and any(each.on_destroy for each in provisioners):
        _refuse_outside_references(reader, connection)
    resource.connection = connection or resource.connection
    resource.provisioners = provisioners or resource.provisioners


def check_removed_provisioning(reader: Reader, content: Content, source: Endpoint | None, at: Range) -> None:
    """Nothing but running them would look any further into those of a `removed` block."""
    blocks = blocks_of(content, *PROVISIONING_BLOCKS)
    is_reworded = bool(blocks) and reader.has(REMOVED_BLOCK_WORDING)
    if not (is_reworded or (source and source.resource and source.resource.mode == "managed")):
        for block in blocks:
            detail = f"Only the removal of a managed resource may have a {block.type}."
            reader.error(f"Invalid {block.type} block", detail, block.definition_range)
        return
    _connection(reader, content)
    for block in blocks_of(content, "provisioner"):
        if (provisioner := _read_provisioner(reader, block)) and not provisioner.on_destroy:
            detail = "A provisioner of a removed block needs `when = destroy`."
            name = '"removed.provisioner"' if is_reworded else "provisioner"
            reader.error(f"Invalid {name} block", detail, block.definition_range)
        elif provisioner and source and not source.resource:
            reader.error('Invalid "removed" block', "The removal of a module can have no provisioner.", at)


def has_provisioners(block: Block) -> bool:
    return bool(block.body.partial_content(Schema(blocks={"provisioner": ("type",)}))[0].blocks)


def refuse_to_provision(root: ModuleTree, paths: Iterable[str], *, applies: bool) -> None:
    """Raises Unsupported where Terraform could run a provisioner, or start a plugin from among the files."""
    if any(tree.module.has_provisioners for tree in root.walk()):
        if applies:
            raise Unsupported("The reference never runs provisioners, so it can only plan with one.")
        if any("terraform-provisioner-" in path for path in paths):
            raise Unsupported("The reference does not model the plugins of provisioners.")


def missing_provisioners(root: ModuleTree) -> list[Diagnostic]:
    resources = (each for tree in root.walk() for each in tree.module.resources.values())
    types = {provisioner.type for each in resources for provisioner in each.provisioners}
    return [
        error("Missing required provisioner plugin", f'There is no provisioner "{name}".', None)
        for name in sorted(types.difference(_BUILT_IN))
    ]


def _connection(reader: Reader, content: Content) -> Body | None:
    block = only_block(reader, content, "connection", "Duplicate connection block")
    return block.body if block else None


def _read_provisioner(reader: Reader, block: Block) -> Provisioner | None:
    [name] = block.labels
    content, rest = reader.partial_content(block.body, _SCHEMA)
    if name in _WITHDRAWN:
        detail = "Terraform no longer has the provisioners of other vendors' tools."
        reader.error(f'The "{name}" provisioner has been removed', detail, block.label_ranges[0])
        return None
    on_destroy = _keyword(reader, content, "when") == "destroy"
    _keyword(reader, content, "on_failure")
    refuse_reserved_blocks(reader, content, "provisioner", "lifecycle")
    connection = _connection(reader, content)
    for body in filter(None, (rest, connection)) if on_destroy else ():
        _refuse_outside_references(reader, body)
    return Provisioner(name, with_escaped(reader, rest, content), connection, on_destroy)


def _keyword(reader: Reader, content: Content, name: str) -> str | None:
    if name not in content.arguments:
        return None
    expression, diagnostics = unquoted(content.arguments[name].expression, "keywords")
    reader.diagnostics += diagnostics
    keyword = static.as_keyword(expression)
    if keyword not in _KEYWORDS[name]:
        detail = f'"{name}" is {" or ".join(_KEYWORDS[name])}.'
        reader.error(f'Invalid "{name}" keyword', detail, content.arguments[name].expression.range)
    return keyword


def _refuse_outside_references(reader: Reader, body: Body) -> None:
    """All else may be gone by the time that the object is destroyed."""
    for argument in body.just_attributes()[0].values():
        if not all(
            each.name in ("self", "path", "terraform") or (each.name, member_name(each)) in _INSTANCE_KEYS
            for each in references(argument.expression)
        ):
            detail = "At destroy time there are only self, count.index, each.key, path and terraform."
            reader.error("Invalid reference from destroy provisioner", detail, argument.expression.range)
