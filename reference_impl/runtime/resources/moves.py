"""`moved` blocks, and the moves that adding or removing `count` implies.

An address is flattened to names and keys in turn, so that a move replaces one prefix with another.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeAlias

from reference_impl import limits
from reference_impl.changes.lifecycle import IMPLIED_MODULE_MOVES, MOVE_BETWEEN_TYPES
from reference_impl.config.addresses import (
    InstanceKey,
    ModuleInstance,
    ModulePath,
    ModuleStep,
    ResourceInstance,
    ResourceName,
    key_text,
    path_of,
)
from reference_impl.config.model import Endpoint, ModuleTree, Moved
from reference_impl.diagnostics import Diagnostic, Range, error, warning
from reference_impl.releases import Release
from reference_impl.runtime.state import Slot

Flat: TypeAlias = tuple[Any, ...]
"""Without its last key, it stands for a whole resource or module call."""
_EVERY_KEY = object()
_COMPARISONS_PER_STEP = 16


def _flat(module: ModuleInstance, *rest: object) -> Flat:
    return (*(part for step in module for part in step), *rest)


def _address(flat: Flat) -> ResourceInstance:
    return ResourceInstance(tuple(map(ModuleStep, flat[:-2:2], flat[1:-2:2])), *flat[-2:])


def _text(flat: Flat) -> str:
    names = (str(name) if isinstance(name, ResourceName) else f"module.{name}" for name in flat[::2])
    return ".".join(name + key_text(key) for name, key in zip(names, (*flat[1::2], None), strict=False))


def _starts(flat: Flat, prefix: Flat) -> bool:
    return len(flat) >= len(prefix) and all(
        a == b or a is _EVERY_KEY or b is _EVERY_KEY for a, b in zip(flat, prefix, strict=False)
    )


def _is_within(inner: Flat, outer: Flat) -> bool:
    return len(inner) > len(outer) and _starts(inner, outer)


@dataclass(frozen=True, slots=True, eq=False)
class _Statement:
    module: ModulePath
    source: Flat
    """Both ends start at the root, and stand for every instance of the module that declares them."""
    target: Flat
    unit: slice
    """What moves as one or not at all: the address of a module instance, a resource or an instance."""
    range: Range

    def at(self, flat: Flat) -> tuple[Flat, Flat]:
        """Both ends, in the instance of the declaring module that `flat` starts with."""
        depth = 2 * len(self.module)
        return flat[:depth] + self.source[depth:], flat[:depth] + self.target[depth:]

    def follows(self, other: "_Statement") -> bool:
        if len(self.source) == len(other.target) and _starts(self.source, other.target):
            return True
        # What is inside a module's new address moves after it, and what is inside its old one before it.
        if any(_is_within(end, other.target) for end in (self.source, self.target)):
            return True
        # A nested module's own moves are inside both ends of a change of key, and so must pick one.
        only_keys_change = self.source[::2] == self.target[::2] and len(self.module) < len(other.module)
        return not only_keys_change and any(
            _is_within(end, self.source) for end in (other.source, other.target)
        )


def _statement(moved: Moved, module: ModulePath) -> _Statement:
    def flat(end: Endpoint) -> Flat:
        inside = _flat(end.module, end.resource, end.key) if end.resource else _flat(end.module)
        return (*(part for name in module for part in (name, _EVERY_KEY)), *inside)

    source, target = flat(moved.source), flat(moved.target)
    unit = slice(None)
    if source[-1] is None and target[-1] is None:
        source, target, unit = source[:-1], target[:-1], slice(-1)
    return _Statement(module, source, target, unit if moved.source.resource else slice(-2), moved.range)


class Moves:
    def __init__(self, root: ModuleTree, release: Release) -> None:
        self._root = root
        self._release = release
        self._statements = [_statement(each, tree.path) for tree in root.walk() for each in tree.module.moved]
        self._order = _ordered(self._statements)
        self.moved_by: dict[ResourceInstance, Range] = {}
        """The block that names each destination."""
        self._declared: set[Flat] = set()
        self._module_instances: dict[ModulePath, list[Flat]] = {(): [()]}

    def destinations(
        self, slots: Mapping[ResourceInstance, Slot]
    ) -> tuple[dict[ResourceInstance, ResourceInstance], list[Diagnostic]]:
        """Where each address of the state ends up, and a warning if any was kept from moving."""
        places = {_flat(*address): address for address in slots}
        blocked = []
        for depth in range(max((len(address.module) for address in slots), default=0)):
            blocked += _move(places, dict(self._implied(places, 2 * depth)), slice(-2))
        blocked += _move(places, dict(self._implied(places, -2)), slice(None))
        for statement in self._order or ():
            limits.spend(len(places) // _COMPARISONS_PER_STEP)
            wanted = {
                flat: statement.at(flat)[1] + flat[len(statement.source) :]
                for flat in places
                if _starts(flat, statement.source)
            }
            blocked += _move(places, wanted, statement.unit)
            self.moved_by.update(dict.fromkeys(map(_address, wanted.values()), statement.range))
        destinations = {original: _address(flat) for flat, original in places.items()}
        if not blocked:
            return destinations, []
        detail = f"These stay where they are, as their new addresses are taken: {', '.join(blocked)}."
        return destinations, [warning("Unresolved resource instance address changes", detail, None)]

    def _implied(self, places: Iterable[Flat], position: int) -> Iterator[tuple[Flat, Flat]]:
        """For the resource or module call whose name is at this position. Only a resource's is negative."""
        mentioned: dict[ResourceName | str, set[Flat]] = {}
        for statement in self._statements:
            for end in (statement.source, statement.target):
                whole = end[: len(end) - 1 + len(end) % 2]
                mentioned.setdefault(whole[-1], set()).add(whole)
        # A module instance moves only if it has objects of its own, but takes those of its children along.
        holders = {each[:-2] for each in places}
        for flat in (
            each
            for each in places
            if position < 0 or (each[position + 2 :] and each[: position + 2] in holders)
        ):
            outer, (name, key, *inner) = flat[:position], flat[position:]
            tree = self._root.descendant(outer[::2])
            block = (tree.module.calls if inner else tree.module.resources).get(name) if tree else None
            if block is None or block.for_each is not None:
                continue
            old, new = (0, None) if block.count is None else (None, 0)
            if key != old or any(_starts((*outer, name), whole) for whole in mentioned.get(name, ())):
                continue
            if not inner or self._release.has(IMPLIED_MODULE_MOVES):
                yield flat, (*outer, name, new, *inner)

    def declare(self, module: ModuleInstance, name: str | ResourceName, keys: list[InstanceKey]) -> None:
        """Note the instances of a module call or resource, which nothing may claim to have moved away."""
        if self._statements:
            whole = _flat(module, name)
            instances = [(*whole, key) for key in keys]
            self._declared.update([whole, *instances])
            if isinstance(name, str):
                self._module_instances.setdefault((*path_of(module), name), []).extend(instances)

    def errors(self) -> list[Diagnostic]:
        """These can be told only once planning has found every instance."""
        errors = list(self._contradictions())
        if not errors and self._order is None:
            return [error("Cyclic dependency in move statements", "The moves lead in a circle.", None)]
        return errors

    def _contradictions(self) -> Iterator[Diagnostic]:
        targets: dict[Flat, Flat] = {}
        sources: dict[Flat, Flat] = {}
        for statement in self._statements:
            for module in self._module_instances.get(statement.module, ()):
                source, target = statement.at(module)
                move = f"This moves {_text(source)} to {_text(target)}"
                if source == target:
                    yield error("Redundant move statement", f"{move}, where it is.", statement.range)
                    continue
                if source in self._declared:
                    detail = f"{move}, but the former is still declared."
                    yield error("Moved object still exists", detail, statement.range)
                if _changes_type(source, target) and not self._release.has(MOVE_BETWEEN_TYPES):
                    yield error("Resource type mismatch", f"{move}, which is of another type.", None)
                rivals = (targets.setdefault(source, target), sources.setdefault(target, source))
                if rivals != (target, source):
                    detail = f"{move}, but an earlier block pairs one of the two with another address."
                    yield error("Ambiguous move statements", detail, statement.range)


def _changes_type(source: Flat, target: Flat) -> bool:
    old, new = ({part.type for part in end if isinstance(part, ResourceName)} for end in (source, target))
    return old != new


def _ordered(statements: list[_Statement]) -> list[_Statement] | None:
    """None where they form a cycle."""
    limits.spend(len(statements) ** 2 // _COMPARISONS_PER_STEP)
    earlier = {
        each: [other for other in statements if other is not each and each.follows(other)]
        for each in statements
    }
    try:
        return list(TopologicalSorter(earlier).static_order())
    except CycleError:
        return None


def _move(places: dict[Flat, ResourceInstance], wanted: Mapping[Flat, Flat], unit: slice) -> list[str]:
    """Make the moves whose destinations are free, and name the rest."""
    taken = {flat[unit] for flat in places} if wanted else set()
    free = {old: new for old, new in wanted.items() if new[unit] not in taken}
    places.update({new: places.pop(old) for old, new in free.items()})
    return [_text(old) for old in wanted if old not in free]
