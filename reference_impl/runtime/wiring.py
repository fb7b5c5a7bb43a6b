"""Building the dependency graph of a configuration."""

from collections.abc import Callable, Iterable, Iterator

from reference_impl import limits
from reference_impl.config.addresses import InstanceKey, ResourceName
from reference_impl.config.model import (
    Check,
    Condition,
    Local,
    ModuleCall,
    ModuleTree,
    Output,
    Resource,
    Variable,
)
from reference_impl.runtime.graph import Declaration, Kind, Node, blocks_among, upstream
from reference_impl.runtime.referents import CallReferent, ResourceReferent, Use
from reference_impl.runtime.site import Block
from reference_impl.runtime.usage import Usages, output_read
from reference_impl.syntax.nodes import Expression, Index, Traversal

BodyExpressions = Callable[[Resource], Iterable[Expression]]
_STEPS_PER_NODE = 10


class Graph:
    def __init__(self, root: ModuleTree, usages: Usages, body_expressions: BodyExpressions) -> None:
        self._usages = usages
        self._body_expressions = body_expressions
        self._nodes: dict[tuple[ModuleTree, Kind, str | ResourceName], Node] = {}
        self._dependencies: dict[Node, list[Block]] = {}
        for tree in root.walk():
            self._declare(tree)
        for node in self.nodes:
            self._connect(node)
        self._connect_imports(root)

    @property
    def nodes(self) -> Iterable[Node]:
        return self._nodes.values()

    def dependencies(self, node: Node) -> list[Block]:
        if node not in self._dependencies:
            self._dependencies[node] = blocks_among(upstream(node.needs))
        return self._dependencies[node]

    def awaited(self, node: Node, resource: Resource) -> list[Block]:
        """The blocks whose pending changes defer the read of a data source."""
        written = [*_repetition(resource), *_parts(_conditions(resource))]
        found = [
            need
            for use in self._usages.uses([*written, *self._body_expressions(resource)])
            if isinstance(use.referent, ResourceReferent)
            for need, _ in self._named(node.tree, use)
        ]
        for need in self._all_named(node.tree, resource.depends_on):
            found += [need] if need.kind == "resource" else upstream([need])
        tree = node.tree
        while tree.parent and tree.call:
            found += upstream(self._all_named(tree.parent, tree.call.depends_on))
            tree = tree.parent
        return blocks_among(each for each in found if each is not node)

    def put_checks_last(self, has_work: Callable[[Block], bool]) -> bool:
        """Make the reads of check blocks wait for all other changes. Says whether there are any."""
        blocks = [(node, block) for node in self.nodes for block in blocks_among([node]) if has_work(block)]
        scoped = [node for node, (_, resource) in blocks if resource.check]
        for node in scoped:
            limits.spend(len(blocks))
            for other, (_, resource) in blocks:
                if not resource.check:
                    node.need(other)
        return bool(scoped)

    def _declare(self, tree: ModuleTree) -> None:
        module = tree.module
        validated = {name: each for name, each in module.variables.items() if each.validations}
        members = [
            *(self._add("var", tree, *each) for each in module.variables.items()),
            *(self._add("validation", tree, *each) for each in validated.items()),
            *(self._add("local", tree, *each) for each in module.locals.items()),
            *(self._add("resource", tree, *each) for each in module.resources.items()),
            *(self._add("output", tree, *each) for each in module.outputs.items()),
            *(self._add("check", tree, *each) for each in module.checks.items()),
        ]
        for name, child in tree.children.items():
            expand, close = (
                self._add("expand", child, "", module.calls[name]),
                self._add("close", child, "", None),
            )
            close.need(expand)
            members += [expand, close]
        if tree.parent:
            for member in members:
                member.need(self._nodes[tree, "expand", ""])
                self._nodes[tree, "close", ""].need(member)

    def _add(
        self, kind: Kind, tree: ModuleTree, name: str | ResourceName, declared: Declaration | None
    ) -> Node:
        limits.spend(_STEPS_PER_NODE)
        node = self._nodes[tree, kind, name] = Node(kind, tree, name, declared)
        return node

    def _connect(self, node: Node) -> None:
        tree, declared = node.tree, node.declaration
        uses = self._usages.uses(_expressions(node))
        if isinstance(declared, Resource):
            uses += self._usages.uses(self._body_expressions(declared))
        elif isinstance(declared, Check) and declared.data:
            node.need(self._nodes[tree, "resource", declared.data.address])
        elif node.kind == "validation":
            node.need(self._nodes[tree, "var", node.name])
        # A call's arguments, count and for_each are written in the calling module.
        self._link(node, tree.parent if tree.parent and node.kind in ("var", "expand") else tree, uses)

    def _connect_imports(self, root: ModuleTree) -> None:
        for block in root.module.imports:
            tree = root.descendant(block.module)
            if target := tree and self._nodes.get((tree, "resource", block.resource)):
                written = [each for each in (block.id, block.identity, block.for_each) if each]
                self._link(target, root, self._usages.uses([*written, *_index_keys(block.to)]))

    def _link(self, node: Node, tree: ModuleTree, uses: Iterable[Use]) -> None:
        for use in uses:
            for need, key in self._named(tree, use):
                node.need(need, key)

    def _all_named(self, tree: ModuleTree, expressions: Iterable[Expression]) -> list[Node]:
        return [need for use in self._usages.uses(expressions) for need, _ in self._named(tree, use)]

    def _named(self, tree: ModuleTree, use: Use) -> Iterator[tuple[Node, InstanceKey]]:
        """The node that a reference waits for, if it names anything that is declared."""
        referent, key, node = use.referent, None, None
        if isinstance(referent, ResourceReferent):
            node, key = self._nodes.get((tree, "resource", referent.address)), referent.key
        elif isinstance(referent, CallReferent):
            if child := tree.children.get(referent.name):
                output = output_read(tree, referent)
                node = self._nodes[(child, "close", "") if output is None else (child, "output", output)]
        elif referent.namespace == "var":
            name = referent.name
            node = self._nodes.get((tree, "validation", name)) or self._nodes.get((tree, "var", name))
        elif referent.namespace == "local":
            node = self._nodes.get((tree, "local", referent.name))
        if node:
            yield node, key


def _expressions(node: Node) -> list[Expression]:
    match node.declaration:
        case Local(expression=expression):
            return [expression]
        case Output() as output:
            return [output.expression, *output.depends_on, *_parts(output.preconditions)]
        case Variable(validations=validations) if node.kind == "validation":
            return _parts(validations)
        case Variable(name=name) if name in node.tree.arguments:
            return [node.tree.arguments[name].expression]
        case ModuleCall() as call:
            return [*_repetition(call), *call.depends_on]
        case Resource() as block:
            triggers = block.lifecycle.replace_triggered_by
            return [*_repetition(block), *block.depends_on, *triggers, *_parts(_conditions(block))]
        case Check(asserts=asserts):
            return _parts(asserts)
    return []


def _index_keys(target: Expression) -> list[Expression]:
    steps = target.steps if isinstance(target, Traversal) else []
    return [step.key for step in steps if isinstance(step, Index)]


def _repetition(block: Resource | ModuleCall) -> list[Expression]:
    return [each for each in (block.count, block.for_each) if each is not None]


def _conditions(resource: Resource) -> list[Condition]:
    return resource.lifecycle.preconditions + resource.lifecycle.postconditions


def _parts(conditions: Iterable[Condition]) -> list[Expression]:
    return [part for each in conditions for part in (each.condition, each.error_message)]
