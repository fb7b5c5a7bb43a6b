"""What the loader makes of a configuration. Each record's `range` is its block's header."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from reference_impl.config.addresses import (
    InstanceKey,
    Mode,
    ModuleInstance,
    ModulePath,
    ResourceInstance,
    ResourceName,
)
from reference_impl.diagnostics import Range
from reference_impl.syntax.nodes import Expression

if TYPE_CHECKING:
    from reference_impl.config.versions import VersionConstraint
    from reference_impl.syntax.body import Argument, Body
    from reference_impl.values.constraint import Constraint
    from reference_impl.values.value import Value


@dataclass(slots=True, eq=False)
class Condition:
    """A `validation`, `precondition`, `postcondition` or `assert` block."""

    range: Range
    condition: Expression
    error_message: Expression


@dataclass(slots=True, eq=False)
class Variable:
    name: str
    range: Range
    constraint: Constraint
    default: Value | None = None
    """Already converted to the type. None where the variable is required."""
    nullable: bool = True
    sensitive: bool = False
    ephemeral: bool = False
    const: bool = False
    deprecated: str | None = None
    deprecated_range: Range | None = None
    validations: list[Condition] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Local:
    name: str
    range: Range
    """The whole `name = value`."""
    expression: Expression


@dataclass(slots=True, eq=False)
class Output:
    name: str
    range: Range
    expression: Expression
    constraint: Constraint | None = None
    sensitive: bool = False
    ephemeral: bool = False
    deprecated: str | None = None
    deprecated_range: Range | None = None
    depends_on: list[Expression] = field(default_factory=list)
    """Here and elsewhere: native static traversals, whose meaning as references is not yet checked."""
    preconditions: list[Condition] = field(default_factory=list)


class ProviderReference(NamedTuple):
    """`null` or `null.other`, by the module's own name for the provider."""

    name: str
    alias: str | None
    range: Range

    def __str__(self) -> str:
        return self.name if self.alias is None else f"{self.name}.{self.alias}"


@dataclass(slots=True, eq=False)
class ModuleCall:
    name: str
    range: Range
    source: Expression | None
    """None only in a module that has errors."""
    body: Body
    """What is left for the called module's variables."""
    version: Expression | None = None
    count: Expression | None = None
    for_each: Expression | None = None
    depends_on: list[Expression] = field(default_factory=list)
    providers: list[tuple[ProviderReference, ProviderReference]] = field(default_factory=list)
    """Each is the name in the child, then the name in the caller."""
    ignore_nested_deprecations: bool = False


@dataclass(slots=True, eq=False)
class Lifecycle:
    create_before_destroy: bool = False
    prevent_destroy: bool = False
    ignore_changes: list[Expression] = field(default_factory=list)
    """Native static traversals, whose root Variable names an attribute of the resource."""
    ignore_all_changes: bool = False
    replace_triggered_by: list[Expression] = field(default_factory=list)
    """Native traversals of one resource each, whose keys may use count.index and each.key."""
    preconditions: list[Condition] = field(default_factory=list)
    postconditions: list[Condition] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Resource:
    """A `resource` or `data` block."""

    address: ResourceName
    range: Range
    type_range: Range
    body: Body
    """What is left for the provider's schema, with overrides laid over it."""
    count: Expression | None = None
    for_each: Expression | None = None
    depends_on: list[Expression] = field(default_factory=list)
    provider_reference: ProviderReference | None = None
    provider: str = ""
    """Which provider serves it: `terraform`, `null` or `local`."""
    lifecycle: Lifecycle = field(default_factory=Lifecycle)
    check: str | None = None
    """The check block that this data source is scoped to."""

    @property
    def mode(self) -> Mode:
        return self.address.mode

    @property
    def provider_name(self) -> str:
        """The module's own name for its provider."""
        return (
            self.provider_reference.name if self.provider_reference else self.address.type.partition("_")[0]
        )


@dataclass(slots=True, eq=False)
class Check:
    name: str
    range: Range
    asserts: list[Condition]
    data: Resource | None = None
    """Also among its module's `resources`."""


class Endpoint(NamedTuple):
    """One end of a `moved` block, or what a `removed` block names, relative to the module that holds it."""

    module: ModuleInstance
    resource: ResourceName | None
    """None where it names the last module call, or an instance of it."""
    key: InstanceKey
    range: Range


@dataclass(slots=True, eq=False)
class Moved:
    range: Range
    source: Endpoint
    target: Endpoint


@dataclass(slots=True, eq=False)
class Removed:
    range: Range
    source: Endpoint
    destroy: bool = True


@dataclass(slots=True, eq=False)
class Import:
    range: Range
    to: Expression
    """A native traversal, whose keys may be expressions."""
    module: ModulePath
    resource: ResourceName
    id: Expression | None = None
    identity: Expression | None = None
    for_each: Expression | None = None
    provider_reference: ProviderReference | None = None
    provider_range: Range | None = None
    literal_target: ResourceInstance | None = None
    """Where no key needs evaluating."""


@dataclass(slots=True, eq=False)
class ProviderBlock:
    name: str
    alias: str | None
    range: Range
    body: Body
    """What is left for the provider's schema."""
    versions: VersionConstraint | None = None
    provider: str = ""
    is_used: bool = False
    """Whether it serves any resource. Terraform never looks into one that does not."""


@dataclass(slots=True, eq=False)
class ProviderRequirement:
    """An entry of `required_providers`."""

    name: str
    range: Range
    source: str
    """In full, as `HOST/NAMESPACE/TYPE`."""
    versions: VersionConstraint | None = None
    aliases: list[str | None] = field(default_factory=list)


@dataclass(slots=True, eq=False)
class Module:
    """One folder's declarations, shared by every call of it."""

    directory: str
    """As `path.module` gives it: `.` for the root."""
    variables: dict[str, Variable] = field(default_factory=dict)
    locals: dict[str, Local] = field(default_factory=dict)
    outputs: dict[str, Output] = field(default_factory=dict)
    calls: dict[str, ModuleCall] = field(default_factory=dict)
    resources: dict[ResourceName, Resource] = field(default_factory=dict)
    checks: dict[str, Check] = field(default_factory=dict)
    moved: list[Moved] = field(default_factory=list)
    removed: list[Removed] = field(default_factory=list)
    imports: list[Import] = field(default_factory=list)
    provider_blocks: dict[tuple[str, str | None], ProviderBlock] = field(default_factory=dict)
    required_providers: dict[str, ProviderRequirement] = field(default_factory=dict)
    provider_meta: dict[str, Range] = field(default_factory=dict)


@dataclass(slots=True, eq=False)
class ModuleTree:
    """A module at one place in the tree of calls."""

    module: Module
    path: ModulePath = ()
    call: ModuleCall | None = None
    parent: ModuleTree | None = None
    children: dict[str, ModuleTree] = field(default_factory=dict)
    arguments: dict[str, Argument] = field(default_factory=dict)
    """What the call gives to the variables. None is undeclared, and no required one is missing."""
    given: dict[str, GivenValue] = field(default_factory=dict)
    """For the root, what the tfvars files give to them."""

    def walk(self) -> Iterator[ModuleTree]:
        """This module and all below it, callers first."""
        pending = [self]
        while pending:
            tree = pending.pop()
            yield tree
            pending.extend(reversed(tree.children.values()))

    def descendant(self, path: ModulePath) -> ModuleTree | None:
        tree = self
        for name in path:
            if name not in tree.children:
                return None
            tree = tree.children[name]
        return tree


class GivenValue(NamedTuple):
    """A value for a variable, from a tfvars file or a module call."""

    value: Value
    range: Range
    """The expression that gave it."""
