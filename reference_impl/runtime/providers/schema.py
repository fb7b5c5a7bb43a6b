"""What a provider declares for each resource type: a schema, and how objects of it come and go.

Providers see no marks, and return only the attributes that they compute.
"""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple, TypeAlias

from reference_impl.functions.environment import Environment
from reference_impl.values.equality import are_equal
from reference_impl.values.types import STRING, ObjectOf, Type
from reference_impl.values.value import Value, unknown

Attributes: TypeAlias = Mapping[str, Value]


class Attribute(NamedTuple):
    type: Type = STRING
    required: bool = False
    optional: bool = False
    computed: bool = False
    sensitive: bool = False
    deprecated: bool = False

    @property
    def is_read_only(self) -> bool:
        return not (self.required or self.optional)


class Problem(NamedTuple):
    summary: str
    detail: str
    attribute: str | None = None
    """The argument to point at. Without one, the problem is the block's."""
    severity: Literal["error", "warning"] = "error"


class ProviderError(Exception):
    def __init__(self, summary: str, detail: str) -> None:
        super().__init__(summary)
        self.problem = Problem(summary, detail)


class BlockType:
    """What managed resource types and data sources share. The defaults are those of a plugin."""

    provider: ClassVar[str]
    name: ClassVar[str]
    attributes: ClassVar[Mapping[str, Attribute]]
    deprecated: ClassVar[bool] = False
    is_plugin: ClassVar[bool] = True
    """A plugin's problems have positions, and it forgets what was certain about an unknown value."""

    @cached_property
    def object_type(self) -> ObjectOf:
        return ObjectOf({name: attribute.type for name, attribute in self.attributes.items()})

    def validate(self, config: Attributes) -> Iterator[Problem]:
        if self.deprecated:
            yield Problem("Deprecated", f"{self.name} is deprecated.", None, "warning")
        for name, attribute in self.attributes.items():
            value = config[name]
            if value.is_null:
                if attribute.required:
                    yield Problem("Missing Configuration for Required Attribute", f'"{name}" is null.', name)
                continue
            if attribute.is_read_only:
                detail = f'"{name}" is computed by the provider.'
                yield Problem("Invalid Configuration for Read-Only Attribute", detail, name)
            if attribute.deprecated and value.is_known:
                yield Problem("Attribute Deprecated", f'"{name}" is deprecated.', name, "warning")

    def left_to_compute(self, config: Attributes) -> dict[str, Value]:
        """An unknown for each computed attribute that the configuration does not set."""
        return {
            name: unknown(attribute.type)
            for name, attribute in self.attributes.items()
            if attribute.computed and config[name].is_null
        }


class DataSource(BlockType):
    def read(self, config: Attributes, environment: Environment) -> Attributes:
        raise NotImplementedError


class ResourceType(BlockType):
    identity: ClassVar[ObjectOf | None] = None

    def plan(self, prior: Attributes | None, config: Attributes) -> Attributes:
        """The computed attributes that change, unknown where only applying can tell. None is a creation."""
        raise NotImplementedError

    def must_replace(self, prior: Attributes, planned: Attributes) -> bool:
        raise NotImplementedError

    def apply(self, planned: Attributes, environment: Environment) -> Attributes:
        """Create or update the object, and give at least the attributes that were unknown."""
        raise NotImplementedError

    def delete(self, prior: Attributes, environment: Environment) -> None:
        """Most objects exist only in the state."""

    def still_exists(self, prior: Attributes, environment: Environment) -> bool:
        return True

    def imported(self, identifier: Value) -> Attributes:
        """The attributes of an imported object that are not null."""
        raise ProviderError("Resource Import Not Implemented", f"{self.name} cannot be imported.")

    def moved_from(self, source: "ResourceType", prior: Attributes) -> Attributes:
        """The attributes that are not null, for an object that was of another type."""
        raise ProviderError("Unable to Move Resource State", f"{source.name} cannot become {self.name}.")


def identical(a: Value, b: Value) -> bool:
    """Equal for certain and of one type, which tells nulls apart."""
    return a.type == b.type and are_equal(a, b) is True
