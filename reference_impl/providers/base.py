"""What a provider declares: a schema for each type, and how its objects come and go.

Providers see no marks, and return only the attributes that they compute.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from reference_impl.config.addresses import ResourceName
from reference_impl.functions.declaration import Function
from reference_impl.functions.environment import Environment
from reference_impl.schemas.model import Block
from reference_impl.values.equality import are_equal
from reference_impl.values.types import ObjectOf
from reference_impl.values.value import Value, unknown

Attributes: TypeAlias = Mapping[str, Value]


class RemoteObject(NamedTuple):
    """An object as its provider sees it."""

    attributes: Attributes
    private: str = ""
    """What the provider keeps with it, and no configuration can read."""


class ApplyRequest(NamedTuple):
    prior: RemoteObject | None
    """None for a creation."""
    planned: Attributes
    config: Attributes
    environment: Environment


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
    """What resource types and data sources share. The defaults are those of HashiCorp's plugins."""

    name: str
    schema: Block
    is_plugin = True
    """A plugin's problems have positions."""

    def validate(self, config: Attributes) -> Iterator[Problem]:
        if self.schema.deprecated:
            yield Problem("Deprecated", f"{self.name} is deprecated.", None, "warning")
        for name, attribute in self.schema.attributes.items():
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
            for name, attribute in self.schema.attributes.items()
            if attribute.computed and config[name].is_null
        }


class DataSource(BlockType):
    """Or an ephemeral resource type, which is read in the same way."""

    def read(self, config: Attributes, environment: Environment) -> Attributes:
        raise NotImplementedError


class ResourceType(BlockType):
    identity: ObjectOf | None = None
    keeps_refinements = False
    """Whether its plan still has what was certain about an unknown argument."""

    def plan(self, prior: RemoteObject | None, config: Attributes) -> Attributes:
        """The computed attributes that change, unknown where only applying can tell. None is a creation."""
        raise NotImplementedError

    def forcing_replacement(self, prior: Attributes, planned: Attributes) -> list[str]:
        """The attributes whose changes cannot be made in place."""
        raise NotImplementedError

    def apply(self, request: ApplyRequest) -> RemoteObject:
        """Create or update the object, and give at least the attributes that were unknown."""
        raise NotImplementedError

    def delete(self, prior: Attributes, environment: Environment) -> None:
        """Most objects exist only in the state."""

    def still_exists(self, prior: Attributes, environment: Environment) -> bool:
        return True

    def imported(self, identifier: Value) -> RemoteObject:
        """With the attributes that are not null."""
        raise ProviderError("Resource Import Not Implemented", f"{self.name} cannot be imported.")

    def moved_from(self, source: "ResourceType", prior: Attributes) -> Attributes:
        """The attributes that are not null, for an object that was of another type."""
        raise ProviderError("Unable to Move Resource State", f"{source.name} cannot become {self.name}.")


@dataclass(frozen=True, eq=False)
class Provider:
    types: Mapping[tuple[str, str], BlockType]
    """By mode and name."""
    functions: Mapping[str, Function] = field(default_factory=dict)
    configuration: Block = field(default_factory=Block)
    takes_metadata: bool = False
    """Whether a module may have a `provider_meta` block for it."""
    moves_across_types: bool = True
    """Otherwise Terraform refuses such a move without asking the provider."""

    def type_of(self, resource: ResourceName) -> BlockType | None:
        return self.types.get((resource.mode, resource.type))


def by_mode_and_name(*types: BlockType) -> dict[tuple[str, str], BlockType]:
    return {("managed" if isinstance(each, ResourceType) else "data", each.name): each for each in types}


def identical(a: Value, b: Value) -> bool:
    """Equal for certain and of one type, which tells nulls apart."""
    return a.type == b.type and are_equal(a, b) is True
