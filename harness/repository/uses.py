"""How a configuration uses each type of a provider: what it sets, and what it reads in which way."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from harness.repository.blocks import Block, literal, members
from harness.repository.flows import (
    AS_BOOL,
    AS_MAP,
    AS_NUMBER,
    ELEMENT,
    Flows,
    Path,
    Scope,
    scope_within,
    scoped_expressions,
)
from harness.repository.modules import Module
from harness.repository.requirements import provider_of, source_of, type_name
from reference_impl.syntax import nodes
from reference_impl.syntax.static import as_call, as_keyword, as_traversal

PROVIDER_BLOCK = ""
"""Stands among the names of types for the provider's own block."""

_META_ARGUMENTS = ("count", "for_each", "provider", "depends_on")
_META_BLOCKS = ("lifecycle", "provisioner", "connection")
_TAKING_LISTS = set("concat toset tolist element one slice sort compact distinct coalescelist".split())
_TAKING_LISTS |= set("setunion setsubtract setproduct chunklist zipmap".split())
_TAKING_MAPS = ("keys", "values", "merge", "tomap")
_MARKS = {"number": AS_NUMBER, "bool": AS_BOOL, "list": ELEMENT, "set": ELEMENT, "map": AS_MAP}

_Demand: TypeAlias = tuple[nodes.Expression, Scope, Path]
KnownBlock: TypeAlias = Callable[[str, str], dict[str, Any] | None]
"""The schema of a provider's type, where there is one."""


@dataclass(slots=True)
class Use:
    """Of a type, or of one of its members."""

    members: dict[str, "Use"] = field(default_factory=lambda: defaultdict(Use))
    """By step of a path, so ELEMENT and the marks are among them."""
    is_argument: bool = False
    labels: int | None = None
    """How many it has, if it is written as a block."""

    def reach(self, path: Path) -> "Use":
        return self.members[path[0]].reach(path[1:]) if path else self

    def named(self) -> dict[str, "Use"]:
        return {name: each for name, each in sorted(self.members.items()) if not name.startswith("[")}


class Uses:
    def __init__(self, modules: Iterable[Module], known_block: KnownBlock) -> None:
        self.types: dict[str, dict[str, Use]] = defaultdict(lambda: defaultdict(Use))
        """By provider, then by type as `values` names it."""
        self.functions: dict[str, set[str]] = defaultdict(set)
        self._known_block = known_block
        flows = Flows(through_all=False)
        for module in modules:
            self._note_settings(module)
            for demand in self._demands(module):
                for origin in flows.origins(*demand):
                    self._use(origin.module, origin.resource).reach(origin.path)

    def _use(self, module: Module, resource: Block) -> Use:
        return self.types[provider_of(module, resource) or ""][type_name(resource)]

    def _note_settings(self, module: Module) -> None:
        for resource in module.resources:
            use = self._use(module, resource)
            _note_body(use, resource, _META_ARGUMENTS + _META_BLOCKS)
            for lifecycle in resource.children("lifecycle"):
                ignored = lifecycle.expression("ignore_changes")
                for item in ignored.items if isinstance(ignored, nodes.Tuple) else []:
                    if traversal := as_traversal(item):
                        use.members[traversal.root].is_argument |= traversal.root != "id"
        for block in module.blocks("provider"):
            if block.labels and (source := source_of(module, block.labels[0])):
                _note_body(self.types[source][PROVIDER_BLOCK], block, ("alias", "version", "for_each"))

    def _demands(self, module: Module) -> Iterator[_Demand]:
        top = Scope(module)
        for file in module.files.values():
            for expression, scope in scoped_expressions(file, top):
                yield from ((part, scope, path) for part, path in _demands_of(expression))
                if isinstance(expression, nodes.Call) and expression.name.startswith("provider::"):
                    provider, _, function = expression.name.removeprefix("provider::").partition("::")
                    self.functions[source_of(module, provider) or ""].add(function)
            for block in file.walk():
                for name, path in (
                    ("count", (AS_NUMBER,)),
                    ("for_each", (ELEMENT if block.type == "dynamic" else AS_MAP,)),
                ):
                    if (given := block.expression(name)) and as_call(given) is None:
                        yield given, top, path
        for variable in module.blocks("variable"):
            if variable.labels and (declared := variable.expression("type")):
                reference = nodes.Variable(declared.range, "var")
                yield from (
                    (reference, top, (variable.labels[0], *path)) for path in _declared_paths(declared)
                )
        for resource in module.resources:
            if known := self._known_block(provider_of(module, resource) or "", type_name(resource)):
                yield from _argument_demands(resource, known, scope_within(resource, top))


def _note_body(use: Use, block: Block, reserved: tuple[str, ...] = ()) -> None:
    for name in block.arguments.keys() - reserved:
        use.members[name].is_argument = True
    for child in block.blocks:
        if child.type == "dynamic" and child.labels:
            nested = use.members[child.labels[0]]
            nested.labels = int("labels" in child.arguments)
            for content in child.children("content"):
                _note_body(nested.members[ELEMENT], content)
        elif child.type not in reserved:
            use.members[child.type].labels = len(child.labels)
            _note_body(use.members[child.type].members[ELEMENT], child)


def _demands_of(expression: nodes.Expression) -> Iterator[tuple[nodes.Expression, Path]]:
    """What an expression needs its parts to be."""
    match expression:
        case nodes.Traversal():
            yield expression, ()
        case nodes.For(collection=collection):
            yield collection, (ELEMENT,)
        case nodes.Conditional(condition=operand) | nodes.Unary(operator="!", operand=operand):
            yield operand, (AS_BOOL,)
        case nodes.Binary(operator=operator) if operator not in ("==", "!="):
            mark = AS_BOOL if operator in ("&&", "||") else AS_NUMBER
            yield from ((each, (mark,)) for each in (expression.left, expression.right))
        case (
            nodes.Call(name="join", arguments=[_, collection])
            | nodes.Call(name="contains", arguments=[collection, _])
        ):
            yield collection, (ELEMENT,)
        case nodes.Call(name=name, arguments=arguments) if name in _TAKING_LISTS or name in _TAKING_MAPS:
            taken = arguments[: 1 if name in ("element", "slice", "chunklist") else None]
            yield from ((each, (AS_MAP if name in _TAKING_MAPS else ELEMENT,)) for each in taken)
        case nodes.Call(name="lookup"):
            yield expression, ()


def _declared_paths(declared: nodes.Expression) -> Iterator[Path]:
    """The leaves of a variable's type."""
    call = as_call(declared)
    if call is None or not call.arguments:
        mark = _MARKS.get(as_keyword(declared) or literal(declared) or "")
        yield (mark,) if mark else ()
    elif call.name == "object":
        for name, member in members(call.arguments[0]).items():
            if not member.expression.range.text.startswith("optional"):
                yield from ((name, *path) for path in _declared_paths(member.expression))
    elif call.name in _MARKS:
        yield from ((_MARKS[call.name], *path) for path in _declared_paths(call.arguments[0]))


def _argument_demands(block: Block, schema: dict[str, Any], scope: Scope) -> Iterator[_Demand]:
    for name, argument in block.arguments.items():
        wanted, path = schema.get("attributes", {}).get(name, {}).get("type", ""), []
        while (kind := wanted if isinstance(wanted, str) else wanted[0]) in _MARKS:
            path.append(_MARKS[kind])
            wanted = "" if isinstance(wanted, str) else wanted[1]
        if path:
            yield argument.expression, scope, tuple(path)
    for child in block.blocks:
        is_dynamic = child.type == "dynamic" and child.labels
        nested = schema.get("block_types", {}).get(child.labels[0] if is_dynamic else child.type, {})
        for body in child.children("content") if is_dynamic else [child]:
            yield from _argument_demands(body, nested.get("block", {}), scope_within(child, scope))
