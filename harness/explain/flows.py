"""Which variables and expressions hold a secret that has no mark yet, found from the references alone."""

import posixpath
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import TypeAlias

from harness.explain.language import ModuleTree, Output, Variable, nodes, references

Holder: TypeAlias = Variable | nodes.Expression


def is_declared_secret(declared: Variable | Output) -> bool:
    return declared.sensitive or declared.ephemeral


def secret_holders(root: ModuleTree, evaluated: Iterable[nodes.Expression]) -> set[Holder]:
    """The secret variables and outputs, what those variables are given, and all else made from that."""
    sources: dict[Holder, set[Holder]] = defaultdict(set)
    users: dict[Holder, set[Holder]] = defaultdict(set)
    by_folder = defaultdict(list)
    for expression in evaluated:
        by_folder[posixpath.dirname(expression.range.filename) or "."].append(expression)
    for tree in root.walk():
        for user, source in _flows(tree, by_folder[tree.module.directory]):
            sources[user].add(source)
            # From a declared secret onwards, the marks are exact.
            if not (isinstance(source, Variable) and is_declared_secret(source)):
                users[source].add(user)
    modules = [tree.module for tree in root.walk()]
    variables = [each for module in modules for each in module.variables.values() if is_declared_secret(each)]
    outputs = [each for module in modules for each in module.outputs.values() if is_declared_secret(each)]
    return _reached(_reached(variables, sources), users) | {each.expression for each in outputs}


def _reached(starts: Iterable[Holder], edges: Mapping[Holder, set[Holder]]) -> set[Holder]:
    found = set(starts)
    pending = list(found)
    while pending:
        fresh = edges.get(pending.pop(), set()) - found
        found |= fresh
        pending += fresh
    return found


def _flows(tree: ModuleTree, evaluated: Iterable[nodes.Expression]) -> Iterator[tuple[Holder, Holder]]:
    """Each variable or expression of a module, with one that its value is made from."""
    for_each_of: dict[nodes.Expression, nodes.Expression | None] = dict.fromkeys(evaluated)
    for name, child in tree.children.items():
        for argument in child.arguments.values():
            yield child.module.variables[argument.name], argument.expression
            for_each_of[argument.expression] = tree.module.calls[name].for_each
    for expression, for_each in for_each_of.items():
        yield from ((expression, source) for source in _sources(expression, tree, for_each))


def _sources(
    expression: nodes.Expression, tree: ModuleTree, for_each: nodes.Expression | None
) -> Iterator[Holder]:
    for reference in references(expression):
        match [reference.name, *[step.name for step in reference.steps if isinstance(step, nodes.Attribute)]]:
            case ["var", name, *_] if name in tree.module.variables:
                yield tree.module.variables[name]
            case ["local", name, *_] if name in tree.module.locals:
                yield tree.module.locals[name].expression
            case ["each", "value", *_] if for_each:
                yield for_each
            case ["module", name, *rest] if name in tree.children:
                outputs = tree.children[name].module.outputs
                named = [each for each in rest if each in outputs]
                yield from (outputs[each].expression for each in named or outputs)
