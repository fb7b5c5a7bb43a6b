"""The results of conditions, gathered by the object that has them."""

from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple, TypeAlias

from reference_impl.config.addresses import InstanceKey, ModuleInstance, ResourceName, key_text
from reference_impl.config.model import Condition

CheckStatus: TypeAlias = Literal["pass", "fail", "error", "unknown"]
_WORST_FIRST: tuple[CheckStatus, ...] = ("error", "fail", "unknown")


class Checkable(NamedTuple):
    kind: Literal["resource", "output", "check", "var"]
    module: ModuleInstance
    name: str | ResourceName
    key: InstanceKey = None

    def __str__(self) -> str:
        own = f"{self.name}{key_text(self.key)}" if self.kind == "resource" else f"{self.kind}.{self.name}"
        return ".".join([*map(str, self.module), own])


class CheckResult(NamedTuple):
    status: CheckStatus
    messages: tuple[str, ...] = ()

    @classmethod
    def failing(cls, message: str) -> "CheckResult":
        return cls("fail", (message,) if message else ())


CheckResults: TypeAlias = Mapping[Checkable, CheckResult]


def worst(statuses: Iterable[CheckStatus]) -> CheckStatus:
    found = set(statuses)
    return next((status for status in _WORST_FIRST if status in found), "pass")


class CheckLog:
    """For one walk. A condition that it never reaches stays unknown."""

    def __init__(self) -> None:
        self._results: dict[Checkable, dict[Condition, CheckResult]] = {}

    def expect(self, owner: Checkable, conditions: Iterable[Condition]) -> None:
        if results := dict.fromkeys(conditions, CheckResult("unknown")):
            self._results[owner] = results

    def record(self, owner: Checkable, condition: Condition, result: CheckResult) -> None:
        self._results[owner][condition] = result

    def results(self) -> CheckResults:
        return {
            owner: CheckResult(
                worst(each.status for each in results.values()),
                tuple(message for each in results.values() for message in each.messages),
            )
            for owner, results in self._results.items()
        }
