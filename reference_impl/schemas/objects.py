"""Going through the nested objects of a value that has a schema."""

from collections.abc import Callable, Mapping
from functools import partial

from reference_impl.changes.blocks import DEFERRED_READ_COMPUTES_MAP_MEMBERS
from reference_impl.releases import Release
from reference_impl.schemas.model import Attribute, Block, Nested
from reference_impl.values.members import Path, with_members_changed
from reference_impl.values.types import DYNAMIC, ObjectOf, conforms
from reference_impl.values.value import SENSITIVE, Value, object_of, unknown

_SENSITIVE = frozenset({SENSITIVE})


def with_objects_changed(value: Value, nested: Nested, change: Callable[[Value, Block], Value]) -> Value:
    """The value of a nested block type or attribute, with each object that is known and not null changed."""

    def changed(each: Value) -> Value:
        return change(each, nested.block).with_marks(each.marks) if each.has_members else each

    if nested.is_single or not value.has_members:
        return changed(value)
    return with_members_changed(value, lambda _, each: changed(each))


def with_attributes(value: Value, block: Block, changed: Mapping[str, Value]) -> Value:
    return block.object({**value.attributes, **changed}).with_marks(value.marks) if changed else value


def attributes_that_fit(attributes: Mapping[str, Value], block: Block) -> dict[str, Value]:
    wanted = block.attributes
    return {
        name: each
        for name, each in attributes.items()
        if name in wanted and conforms(each.type, wanted[name].type)
    }


def opened(value: Value) -> Value:
    """An unknown object as one of unknown attributes. Anything else stays."""
    if value.is_known or not isinstance(value.type, ObjectOf):
        return value
    return object_of({name: unknown(each) for name, each in value.type.attributes.items()})


def with_sensitive_marks(value: Value, block: Block) -> Value:
    """A known object with the marks that its schema gives, even to nulls. A set takes its members'."""
    marked = {}
    for name in block.sensitive_names:
        attribute, member = block.attributes[name], value.attributes[name]
        if attribute.sensitive:
            marked[name] = member.with_marks(_SENSITIVE)
        elif attribute.nested and not is_object_of_blocks(attribute):
            marked[name] = with_objects_changed(member, attribute.nested, with_sensitive_marks)
    return with_attributes(value, block, marked)


def is_object_of_blocks(attribute: Attribute) -> bool:
    """Labelled blocks with a `dynamic` attribute make no map, and Terraform's marks then miss them."""
    is_labelled = attribute.is_block and attribute.nested is not None and attribute.nested.nesting == "map"
    return is_labelled and attribute.type is DYNAMIC


def hides_write_only(value: Value, block: Block, *, is_hidden: bool = False) -> bool:
    """Whether a write-only attribute lies within such blocks, where Terraform fails to look it up."""
    if not (value.has_members and (is_hidden or block.type.has_dynamic)):
        return False
    for name, attribute in block.attributes.items():
        member, nested = value.attributes[name], attribute.nested
        if attribute.write_only and is_hidden:
            return True
        if nested and member.has_members:
            hides = is_hidden or is_object_of_blocks(attribute)
            objects = [member] if nested.is_single else member.elements
            if any(hides_write_only(each, nested.block, is_hidden=hides) for each in objects):
                return True
    return False


def without_read_only(value: Value, block: Block) -> Value:
    """An object as a configuration could have written it."""
    changed = {}
    for name, attribute in block.attributes.items():
        if attribute.is_read_only:
            changed[name] = attribute.empty
        elif attribute.nested:
            changed[name] = with_objects_changed(value.attributes[name], attribute.nested, without_read_only)
    return with_attributes(value, block, changed)


def deferred_read(config: Value, block: Block, release: Release) -> Value:
    """A data source before it is read. What it may compute is unknown, but not in the members of a set."""
    changed = {}
    for name, attribute in block.attributes.items():
        member = config.attributes[name]
        if attribute.computed and member.is_null:
            changed[name] = unknown(attribute.type)
        elif attribute.nested and member.has_members:
            if (
                attribute.nested.nesting == "map"
                and member.raw
                and not release.has(DEFERRED_READ_COMPUTES_MAP_MEMBERS)
            ):
                continue
            if not attribute.nested.is_single:
                member = with_members_changed(member, lambda _, each: opened(each))
            is_set = attribute.nested.nesting == "set"
            changed[name] = (
                member
                if is_set
                else with_objects_changed(member, attribute.nested, partial(deferred_read, release=release))
            )
    return with_attributes(config, block, changed)


def attribute_at(block: Block, path: Path) -> Attribute | None:
    """The innermost attribute that a path into an object leads to or through, if Terraform finds it."""
    attribute = block.attributes.get(str(path[0])) if path else None
    if attribute is None or attribute.nested is None or attribute.write_only:
        return attribute
    if inner := path[1 if attribute.nested.is_single else 2 :]:
        return None if is_object_of_blocks(attribute) else attribute_at(attribute.nested.block, inner)
    return attribute
