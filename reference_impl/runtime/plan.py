"""What planning decides. It is plain data, and all that the apply needs besides the configuration."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from reference_impl.config.addresses import ProviderAddress, ResourceInstance
from reference_impl.runtime.state import State
from reference_impl.values.value import NULL, Value

Action: TypeAlias = Literal["no-op", "create", "update", "replace", "read", "open", "delete", "remove"]
WRITES = ("create", "update", "replace")


class Change(NamedTuple):
    """Of one instance. Its values have their sensitive marks."""

    action: Action
    provider: ProviderAddress
    before: Value = NULL
    after: Value = NULL
    reason: str | None = None
    """As `action_reason` in Terraform's JSON plan."""
    replace_paths: tuple[str, ...] = ()
    """The attributes for which the provider demands a replacement."""
    creates_first: bool = False
    moved_from: ResourceInstance | None = None
    importing: str | None = None
    as_read: Value | None = None
    """What references get during the plan, where its marks are not those of `after`."""

    @property
    def actions(self) -> list[str]:
        """As Terraform's JSON plan lists them."""
        if self.action == "replace":
            return ["create", "delete"] if self.creates_first else ["delete", "create"]
        return ["forget" if self.action == "remove" else self.action]


class OutputChange(NamedTuple):
    action: Literal["no-op", "create", "update", "delete"]
    before: Value
    after: Value
    was_sensitive: bool
    sensitive: bool


@dataclass(frozen=True)
class Plan:
    changes: Mapping[ResourceInstance, Change]
    """Of each managed instance, changed or not, and of each data source that the apply is to read."""
    deposed: frozenset[ResourceInstance]
    """The addresses whose deposed objects are to be deleted."""
    outputs: Mapping[str, OutputChange]
    variables: Mapping[str, Value]
    """The root module's, as they were given."""
    previous_state: State
    """As the last run left it, but with each object at the address to which it moves."""
    prior_state: State
    """That state refreshed, with the data sources that are read and the outputs that are known."""
    timestamp: str
    file_answers: Mapping[Hashable, Hashable]
    """What the functions that read files gave, which they must give again in the apply."""
    is_applyable: bool = True
    """A plan that only refreshes is not, if its one change is an output that it cannot know."""

    def shown_changes(self) -> list[tuple[ResourceInstance, Change]]:
        """Terraform does not show that `-destroy` forgets the data sources."""
        return [
            (address, change)
            for address, change in self.changes.items()
            if address.resource.mode == "managed" or change.action != "delete"
        ]
