"""A planned value as Terraform's JSON plan gives it: what is known, and where it is sensitive."""

from collections.abc import Iterable, Iterator
from decimal import Decimal

from reference_impl.values.members import Path, keyed_members
from reference_impl.values.plain import Plain, to_plain
from reference_impl.values.types import MAPPINGS
from reference_impl.values.value import SENSITIVE, Value


def known_part(value: Value) -> Plain:
    """An unknown attribute is left out, and any other unknown is null."""
    if value.is_wholly_known:
        return to_plain(value)
    if not value.is_known:
        return None
    if isinstance(value.type, MAPPINGS):
        return {name: known_part(each) for name, each in value.attributes.items() if each.is_known}
    return [known_part(each) for each in value.elements]


def outermost_sensitive_paths(value: Value, path: Path = ()) -> Iterator[Path]:
    if SENSITIVE in value.marks:
        yield path
    elif SENSITIVE in value.deep_marks:
        for key, member in keyed_members(value):
            yield from outermost_sensitive_paths(member, (*path, key))


def plain_paths(paths: Iterable[Path]) -> Plain:
    return [[step if isinstance(step, str) else Decimal(step) for step in path] for path in paths]
