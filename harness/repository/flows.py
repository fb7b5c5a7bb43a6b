"""Where the value of an expression comes from, found without evaluating it.

The search goes backwards through locals, variables, module outputs, loops and the functions that hand a value
on, until it meets a resource or data source. It carries the path that is read of the value.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from harness.repository.blocks import RESOURCE_MODES, Block, key_name, literal, parts_of
from harness.repository.modules import Module
from reference_impl.syntax import nodes

Path: TypeAlias = tuple[str, ...]
"""Attribute names and ELEMENT. It may end with one of the three marks of how the value is used."""

ELEMENT = "[*]"
AS_MAP, AS_NUMBER, AS_BOOL = "[map]", "[number]", "[bool]"

_LONGEST_PATH = 10
_HANDING_ON = set(
    "try coalesce coalescelist concat merge tolist toset tomap values sensitive nonsensitive".split()
)
_HANDING_ON |= set("ephemeralasnull distinct compact sort reverse setunion setsubtract slice".split())
_ONE_ELEMENT = ("one", "element")


@dataclass(frozen=True, eq=False)
class Scope:
    module: Module
    names: Mapping[str, "Binding | None"] = field(default_factory=dict)
    """What loops have bound. None stands for a key."""
    resource: Block | None = None
    """What `self` is."""


class Binding(NamedTuple):
    collection: nodes.Expression
    scope: Scope
    is_iterator: bool
    """As `each` is: the element is its attribute `value`."""


class Origin(NamedTuple):
    module: Module
    resource: Block
    path: Path


_Question: TypeAlias = tuple[nodes.Expression, Scope, Path]


def scope_within(block: Block, outer: Scope) -> Scope:
    """With `self` and `each`, or with the iterator of a `dynamic` block."""
    if block.type in RESOURCE_MODES and len(block.labels) == 2 and outer.resource is None:
        outer = replace(outer, resource=block)
    if (collection := block.expression("for_each")) is None:
        return outer
    name = "each"
    if block.type == "dynamic" and block.labels:
        iterator = block.expression("iterator")
        name = iterator.range.text.strip('"') if iterator else block.labels[0]
    return replace(outer, names={**outer.names, name: Binding(collection, outer, is_iterator=True)})


def scoped_parts(expression: nodes.Expression, scope: Scope) -> list[tuple[nodes.Expression, Scope]]:
    if not isinstance(expression, nodes.For):
        return [(part, scope) for part in parts_of(expression)]
    collection, *others = parts_of(expression)
    bound = {expression.key_name or "": None, expression.value_name: Binding(collection, scope, False)}
    inner = replace(scope, names={**scope.names, **bound})
    return [(collection, scope), *((part, inner) for part in others)]


def scoped_expressions(block: Block, outer: Scope) -> Iterator[tuple[nodes.Expression, Scope]]:
    """Every expression in a block, at any depth, each before its parts."""
    scope = scope_within(block, outer)
    pending = [
        (each.expression, outer if name == "for_each" else scope) for name, each in block.arguments.items()
    ]
    while pending:
        yield (found := pending.pop())
        pending += scoped_parts(*found)
    for child in block.blocks:
        yield from scoped_expressions(child, scope)


class Flows:
    """Each origin is given once, however many searches meet it."""

    def __init__(self, *, through_all: bool) -> None:
        """`through_all` also follows what a value is computed from, and not only what it is a part of."""
        self._through_all = through_all
        self._asked: set[tuple[nodes.Expression, Path]] = set()

    def origins(self, expression: nodes.Expression, scope: Scope, path: Path = ()) -> Iterator[Origin]:
        pending: list[_Question] = [(expression, scope, path)]
        while pending:
            expression, scope, path = pending.pop()
            if (expression, path) in self._asked or len(path) > _LONGEST_PATH:
                continue
            self._asked.add((expression, path))
            for each in self._step_back(expression, scope, path):
                if isinstance(each, Origin):
                    yield each
                else:
                    pending.append(each)

    def _step_back(
        self, expression: nodes.Expression, scope: Scope, path: Path
    ) -> Iterator[_Question | Origin]:
        parts = scoped_parts(expression, scope)
        is_whole = not path
        followed: list[tuple[nodes.Expression, Path]] = []
        match expression:
            case nodes.Variable(name=name):
                yield from _named(name, scope, path)
            case nodes.Traversal(source=nodes.Variable(name=name), steps=steps):
                yield from _named(name, scope, _joined(steps, path))
            case nodes.Traversal(source=source, steps=steps):
                followed = [(source, _joined(steps, path))]
            case nodes.Parentheses() | nodes.LoneInterpolation() | nodes.JsonString():
                followed = [(part, path) for part, _ in parts]
            case nodes.Conditional():
                followed = [(expression.when_true, path), (expression.when_false, path)]
            case nodes.Tuple(items=items) if path[:1] == (ELEMENT,):
                followed = [(item, path[1:]) for item in items]
            case nodes.Object() | nodes.JsonObject() if not is_whole:
                chosen = (
                    value for key, value in expression.items if path[0] in (ELEMENT, key_name(key) or path[0])
                )
                yield from ((value, scope, path[1:]) for value in chosen)
                return
            case nodes.For(value=value) if not is_whole:
                followed = [(value, path[1 + expression.grouped :])]
            case nodes.Call(name=name, arguments=[_, *_] as arguments):
                followed = _handed_on(name, arguments, (ELEMENT, *path) if expression.expand_last else path)
        paths = dict(followed)
        for part, inner in parts:
            if part in paths or self._through_all:
                yield part, inner, paths.get(part, ())


def _handed_on(
    function: str, arguments: list[nodes.Expression], path: Path
) -> list[tuple[nodes.Expression, Path]]:
    if function in _HANDING_ON:
        return [(each, path) for each in arguments[: 1 if function == "slice" else None]]
    if function in _ONE_ELEMENT:
        return [(arguments[0], (ELEMENT, *path))]
    if function == "lookup" and len(arguments) > 1:
        key = literal(arguments[1])
        return [(arguments[0], (key, *path) if key else (AS_MAP, *path))]
    if function == "flatten" and isinstance(arguments[0], nodes.Tuple):
        return [(item, path) for item in arguments[0].items]
    return []


def _joined(steps: list[nodes.Step], rest: Path) -> Path:
    """The path of some steps and then of what is read of their result."""
    if not steps:
        return rest
    step, after = steps[0], _joined(steps[1:], rest)
    if isinstance(step, nodes.Splat):
        return (ELEMENT, *_joined(step.each, after[1:] if after[:1] == (ELEMENT,) else ()))
    if isinstance(step, nodes.Attribute):
        return (step.name, *after)
    return (literal(step.key) or ELEMENT, *after)


def _named(name: str, scope: Scope, path: Path) -> Iterator[_Question | Origin]:
    module = scope.module
    if name in scope.names:
        binding = scope.names[name]
        if binding and (not binding.is_iterator or path[:1] == ("value",)):
            yield binding.collection, binding.scope, (ELEMENT, *path[binding.is_iterator :])
    elif name == "self" and scope.resource:
        yield Origin(module, scope.resource, path)
    elif not path:
        return
    elif name == "local":
        if argument := module.argument(("locals",), path[0]):
            yield argument.expression, Scope(module), path[1:]
    elif name == "var":
        for caller, call in module.callers:
            if given := call.expression(path[0]):
                yield given, scope_within(call, Scope(caller)), path[1:]
    elif name == "module":
        rest = _within_instance(module, ("module", path[0]), path[1:])
        for called in module.calls.get(path[0], []):
            for output in called.named("output", rest[0]) if rest else called.blocks("output"):
                if value := output.expression("value"):
                    yield value, Scope(called), rest[1:]
    else:
        header = (name, *path[:2]) if name in ("data", "ephemeral") else ("resource", name, path[0])
        rest = _within_instance(module, header, path[1 + (header[0] != "resource") :])
        yield from (Origin(module, resource, rest) for resource in module.named(*header)[:1])


def _within_instance(module: Module, header: tuple[str, ...], path: Path) -> Path:
    if module.argument(header, "count") or module.argument(header, "for_each"):
        return path[1:]
    # A splat makes a list of a lone object.
    return path[1:] if path[:1] == (ELEMENT,) else path
