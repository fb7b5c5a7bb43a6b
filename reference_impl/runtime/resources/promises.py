"""Whether the plan keeps to the configuration, and the apply to the plan."""

from collections.abc import Sequence
from itertools import product, repeat

from reference_impl import limits
from reference_impl.releases import Release
from reference_impl.schemas.model import Attribute, Block
from reference_impl.values.equality import are_equal
from reference_impl.values.members import member_at
from reference_impl.values.types import DYNAMIC, SetOf, conforms
from reference_impl.values.value import Value


def honours(planned: Value, config: Value, prior: Value | None, schema: Block, release: Release) -> bool:
    """Whether each argument is planned as it is written, or as it was. All are without marks."""
    if not (config.has_members and planned.has_members):
        return True
    if schema.type.has_dynamic and any(
        _loses_type(written, schema.attributes[name]) for name, written in config.attributes.items()
    ):
        return False
    return all(
        _honours_argument(
            planned.attributes[name], written, prior and member_at(prior, name), attribute, release
        )
        for name, written in config.attributes.items()
        if not (written.is_null or (attribute := schema.attributes[name]).write_only)
    )


def _loses_type(written: Value, attribute: Attribute) -> bool:
    """On the way to a provider, only members carry their types into a collection of any type."""
    if attribute.type is DYNAMIC or not attribute.type.has_dynamic or written.type == attribute.type:
        return False
    if attribute.is_block or attribute.write_only or (written.is_null and attribute.computed):
        return False
    return not written.is_known if attribute.nested else not (written.has_members and written.raw)


def _honours_argument(
    planned: Value, written: Value, prior: Value | None, attribute: Attribute, release: Release
) -> bool:
    nested = attribute.nested
    if not attribute.is_block and prior is not None and are_equal(planned, prior, release) is True:
        return True
    if nested is None:
        return _is_unaltered(planned, written, release)
    if nested.is_single:
        return honours(planned, written, prior, nested.block, release)
    if not written.has_members:
        return True
    if nested.nesting == "set":
        # Members cannot be paired, so they are at most counted.
        return attribute.is_block or not planned.is_wholly_known or len(planned.raw) == len(written.raw)
    keys = written.raw if isinstance(written.raw, dict) else range(len(written.raw))
    return all(
        honours(planned.raw[key], written.raw[key], prior and member_at(prior, key), nested.block, release)
        for key in keys
    )


def _is_unaltered(planned: Value, written: Value, release: Release) -> bool:
    """The way to a provider and back rounds a whole number that is longer than its precision."""
    if planned is written or not written.is_known:
        return True
    if written.has_members:
        return all(map(_is_unaltered, planned.elements, written.elements, repeat(release)))
    return are_equal(planned, written, release) is True


def fulfils(actual: Value, planned: Value) -> bool:
    """Whether a value keeps every promise of the one that the plan file holds."""
    if not conforms(actual.type, planned.type):
        return False
    if not planned.is_known:
        return not actual.is_known or are_equal(actual, planned) is not False
    if not (planned.has_members and actual.has_members):
        return are_equal(actual, planned) is True
    if isinstance(planned.type, SetOf):
        return _set_fulfils(actual, planned)
    if isinstance(planned.raw, dict) and planned.raw.keys() != actual.raw.keys():
        return False
    return len(actual.raw) == len(planned.raw) and all(map(fulfils, actual.elements, planned.elements))


def _set_fulfils(actual: Value, planned: Value) -> bool:
    """Each member of either set must answer to one of the other. Unknown ones may have turned out equal."""
    if are_equal(actual, planned):
        return True
    return (
        len(actual.raw) <= len(planned.raw)
        and all(_any_kept(actual.raw, [promise]) for promise in planned.raw)
        and all(_any_kept([member], planned.raw) for member in actual.raw)
    )


def _any_kept(members: Sequence[Value], promises: Sequence[Value]) -> bool:
    for member, promise in product(members, promises):
        limits.spend(1)
        if fulfils(member, promise):
            return True
    return False
