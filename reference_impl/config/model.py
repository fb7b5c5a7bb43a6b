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
    ProviderAddress,
    ResourceInstance,
    ResourceName,
)
from reference_impl.diagnostics import Diagnostic, Range
from reference_impl.syntax.nodes import Expression
from reference_impl.values.value import EPHEMERAL, SENSITIVE, Marks, Value

if TYPE_CHECKING:
    from reference_impl.config.sources import Request
    from reference_impl.config.versions import VersionConstraint
    from reference_impl.syntax.body import Argument, Body
    from reference_impl.values.constraint import Constraint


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
    reads_expressions: bool = False
    """Whether text from `-var` or `TF_VAR_` is parsed as an expression, and not taken as a string."""
    default: Value | None = None
    """Already converted to the type. None where the variable is required."""
    nullable: bool = True
    sensitive: bool = False
    ephemeral: bool = False
    const: bool = False
    deprecated: str | None = None
    deprecated_range: Range | None = None
    validations: list[Condition] = field(default_factory=list)
    description: str = ""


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
    description: str = ""


def declared_marks(declared: Variable | Output) -> Marks:
    flags = {SENSITIVE: declared.sensitive, EPHEMERAL: declared.ephemeral}
    return frozenset(mark for mark, is_set in flags.items() if is_set)


class ProviderReference(NamedTuple):
    """`null` or `null.other`, by the module's own name for the provider."""

    name: str
    alias: str | None
    range: Range
    key: Expression | None = None
    """It chooses among the instances of a block with `for_each`."""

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
    request: Request | None = None
    """What the source and version say, where they must be literals and so are read with the file."""
    count: Expression | None = None
    for_each: Expression | None = None
    enabled: Expression | None = None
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

    @property
    def conditions(self) -> list[Condition]:
        return self.preconditions + self.postconditions


@dataclass(slots=True, eq=False)
class Provisioner:
    type: str
    body: Body
    """What is left for its schema."""
    connection: Body | None
    on_destroy: bool


@dataclass(slots=True, eq=False)
class Resource:
    """A `resource`, `data` or `ephemeral` block."""

    address: ResourceName
    range: Range
    type_range: Range
    body: Body
    """What is left for the provider's schema, with overrides laid over it."""
    count: Expression | None = None
    for_each: Expression | None = None
    enabled: Expression | None = None
    depends_on: list[Expression] = field(default_factory=list)
    provider_reference: ProviderReference | None = None
    provider: str = ""
    """The source address of the provider that serves it, in full."""
    lifecycle: Lifecycle = field(default_factory=Lifecycle)
    check: str | None = None
    """The check block that this data source is scoped to."""
    provisioners: list[Provisioner] = field(default_factory=list)
    connection: Body | None = None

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
class ProviderMeta:
    name_range: Range
    expressions: list[Expression]


@dataclass(slots=True, eq=False)
class ProviderBlock:
    name: str
    alias: str | None
    range: Range
    body: Body
    """What is left for the provider's schema."""
    versions: VersionConstraint | None = None
    for_each: Expression | None = None


class ProviderKey(NamedTuple):
    """What chooses the instance of a provider that serves a resource."""

    key: Expression
    passed_to: ModuleTree | None
    """The module in whose call it is written. None where the resource itself has it."""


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
    misaddressed_imports: list[Range] = field(default_factory=list)
    provider_blocks: dict[tuple[str, str | None], ProviderBlock] = field(default_factory=dict)
    required_providers: dict[str, ProviderRequirement] = field(default_factory=dict)
    backends: dict[str, Range] = field(default_factory=dict)
    """The `backend` or `cloud` block of a module other than the root, by the block's type."""
    provider_meta: dict[str, ProviderMeta] = field(default_factory=dict)
    has_provisioners: bool = False
    """Even in a `removed` block, or ones that an override replaces."""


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
    """For the root, what `init` and `validate` find for them: all but the arguments of `plan`."""
    faulty_values: dict[str, list[Diagnostic]] = field(default_factory=dict)
    """For the root, why a variable that is assigned something is not among those."""
    providers: dict[ResourceName, ProviderAddress] = field(default_factory=dict)
    """The configuration that serves each resource, once passing and inheritance are followed."""
    provider_keys: dict[ResourceName, ProviderKey] = field(default_factory=dict)
    source: str = ""
    """The call's source address, in its normal spelling."""
    version: str | None = None
    """The installed version of a module from a registry."""
    tested: list[ModuleTree] = field(default_factory=list)
    """For the root, the other modules that its test files run. `validate` walks each as a root of its own."""
    test_diagnostics: list[Diagnostic] = field(default_factory=list)
    """What `validate` says of the test files. It walks the modules all the same."""
    plan_errors: list[Diagnostic] = field(default_factory=list)
    """For the root, what the loader has found that only `plan` reports."""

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
    """A value for a variable, from outside the configuration or from a module call."""

    value: Value
    range: Range
    """The expression that gave it, or the variable's declaration where no file did."""
