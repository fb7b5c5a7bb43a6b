"""Building the dependency graph of a configuration."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from reference_impl import limits
from reference_impl.changes.loading import PROVIDER_FUNCTION_NEEDS_SETTINGS
from reference_impl.config.addresses import InstanceKey, ProviderAddress
from reference_impl.config.model import (
    Check,
    Condition,
    Local,
    ModuleCall,
    ModuleTree,
    Output,
    ProviderBlock,
    Resource,
    Variable,
)
from reference_impl.config.provider_choice import shown
from reference_impl.config.referents import CallReferent, ResourceReferent, Use
from reference_impl.config.requirements import source_of
from reference_impl.diagnostics import Diagnostic, error
from reference_impl.providers.provisioners import awaiting_layouts
from reference_impl.runtime.graph import Declaration, Kind, Name, Node, blocks_among, ordered, upstream
from reference_impl.runtime.provider_calls import provider_calls
from reference_impl.runtime.state import BlockName
from reference_impl.runtime.usage import Usages, output_read
from reference_impl.schemas.layout import Layout
from reference_impl.syntax.nodes import Expression, Index, Traversal

_STEPS_PER_NODE = 10
_BLOCKS_PER_STEP = 16


class Graph:
    def __init__(
        self, root: ModuleTree, usages: Usages, layouts: Mapping[Resource | ProviderBlock, Layout]
    ) -> None:
        self._root = root
        self._usages = usages
        self._layouts = layouts
        self._nodes: dict[tuple[ModuleTree, Kind, Name], Node] = {}
        self._providers: dict[ProviderAddress, Node] = {}
        self._dependencies: dict[Node, list[BlockName]] = {}
        self.faults: list[Diagnostic] = []
        """Other than cycles, what keeps it from being walked."""
        self._import_edges: set[tuple[Node, Node]] = set()
        self.used_providers: set[Node] = set()
        """Terraform never looks into a provider block that serves no resource."""
        for tree in root.walk():
            self._declare(tree)
        for node in list(self.nodes):
            self._connect(node)
        self._connect_imports(root)
        self.ordering = ordered(self.nodes, {})

    @property
    def nodes(self) -> Iterable[Node]:
        return self._nodes.values()

    def provider_node(self, address: ProviderAddress) -> Node | None:
        return self._providers.get(address)

    def dependencies(self, node: Node) -> list[BlockName]:
        if node not in self._dependencies:
            self._dependencies[node] = blocks_among(upstream(node.needs))
        return self._dependencies[node]

    @cached_property
    def nearest_blocks(self) -> Mapping[BlockName, frozenset[BlockName]]:
        """The blocks that each block depends on with no other block between. There must be no cycle."""
        return self._nearest_blocks(set())

    @cached_property
    def nearest_blocks_without_imports(self) -> Mapping[BlockName, frozenset[BlockName]]:
        """Only a plan that may import waits for what an import block reads."""
        return self._nearest_blocks(self._import_edges) if self._import_edges else self.nearest_blocks

    def _nearest_blocks(self, skipped: set[tuple[Node, Node]]) -> Mapping[BlockName, frozenset[BlockName]]:
        beyond: dict[Node, frozenset[BlockName]] = {}
        nearest = {}
        for node in self.ordering.nodes:
            parts = [part for need in node.needs if (part := beyond[need]) and (node, need) not in skipped]
            limits.spend(sum(map(len, parts[1:])) // _BLOCKS_PER_STEP)
            beyond[node] = parts[0] if len(parts) == 1 else frozenset().union(*parts)
            for block in blocks_among([node]):
                nearest[block], beyond[node] = beyond[node], frozenset({block})
        return nearest

    def awaited(self, node: Node, resource: Resource) -> list[Node]:
        """The nodes whose pending changes defer the read of a data source."""
        written = [*_repetition(resource), *_provider_key(resource), *_parts(resource.lifecycle.conditions)]
        found = [
            need
            for use in self._usages.uses(written) + self._body_uses(resource)
            if isinstance(use.referent, ResourceReferent)
            for need, _ in self._named(node.tree, use)
        ]
        for need in self._all_named(node.tree, resource.depends_on):
            found += [need] if need.kind == "resource" else upstream([need])
        tree = node.tree
        while tree.parent and tree.call:
            found += upstream(self._all_named(tree.parent, tree.call.depends_on))
            tree = tree.parent
        return [each for each in found if each is not node]

    def expansion_needs(self, node: Node, resource: Resource) -> dict[Node, set[InstanceKey]]:
        """Those that decide which instances a resource has."""
        counted = self._all_named(node.tree, _repetition(resource))
        return {
            need: keys
            for need, keys in node.needs.items()
            if need in counted or need.kind in ("expand", "provider")
        }

    def _body_uses(self, block: Resource | ProviderBlock) -> list[Use]:
        return self._usages.in_body(self._layouts[block]) if block in self._layouts else []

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
        for block in module.provider_blocks.values():
            address = ProviderAddress(tree.path, source_of(module, block.name), block.alias)
            self._providers[address] = self._add("provider", tree, address, block)
            if tree.parent:
                self._providers[address].need(self._nodes[tree, "expand", ""])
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

    def _add(self, kind: Kind, tree: ModuleTree, name: Name, declared: Declaration | None) -> Node:
        limits.spend(_STEPS_PER_NODE)
        node = self._nodes[tree, kind, name] = Node(kind, tree, name, declared)
        return node

    def _connect(self, node: Node) -> None:
        tree, declared = node.tree, node.declaration
        uses = self._usages.uses(_expressions(node))
        if isinstance(declared, Resource):
            uses += self._body_uses(declared)
            uses += [use for each in awaiting_layouts(declared) for use in self._usages.in_body(each)]
            node.need(self._serving(tree.providers[declared.address]))
        elif isinstance(declared, ProviderBlock):
            uses += self._body_uses(declared)
        elif isinstance(declared, Check) and declared.data:
            node.need(self._nodes[tree, "resource", declared.data.address])
        elif node.kind == "validation":
            node.need(self._nodes[tree, "var", node.name])
        # A call's arguments, count and for_each are written in the calling module.
        holder = tree.parent if tree.parent and node.kind in ("var", "expand") else tree
        self._link(node, holder, uses)
        self._link_functions(node, holder)

    def _link_functions(self, node: Node, tree: ModuleTree) -> None:
        written, release = _expressions(node), self._usages.release
        if isinstance(node.declaration, Resource | ProviderBlock) and node.declaration in self._layouts:
            layout = self._layouts[node.declaration]
            written += [
                each.expression for each in (*layout.expansion_expressions(), *layout.argument_expressions())
            ]
        for call in provider_calls(written, release):
            if not call.is_well_formed:
                continue
            if call.words[0] not in tree.module.required_providers:
                detail = f'"{call.words[0]}" is not in this module\'s required_providers.'
                self.faults.append(error("Unknown function provider", detail, call.range))
                continue
            source = source_of(tree.module, call.words[0])
            nearest_first = (
                ProviderAddress(tree.path[:depth], source, call.alias)
                for depth in range(len(tree.path), -1, -1)
            )
            for address in nearest_first:
                provider = self._providers.get(address)
                if provider is node:
                    detail = "A provider block cannot call a function of its own."
                    self.faults.append(error(f"Self reference: {shown(address, release)}", detail, None))
                is_default = not address.module and address.alias is None
                if (provider and provider.declaration) or (
                    is_default and release.has(PROVIDER_FUNCTION_NEEDS_SETTINGS)
                ):
                    node.need(self._serving(address))
                    break

    def _serving(self, address: ProviderAddress) -> Node:
        """With no block, a provider has an empty configuration in the root module."""
        if address not in self._providers:
            self._providers[address] = self._add("provider", self._root, address, None)
        self.used_providers.add(self._providers[address])
        return self._providers[address]

    def _connect_imports(self, root: ModuleTree) -> None:
        for block in root.module.imports:
            tree = root.descendant(block.module)
            if target := tree and self._nodes.get((tree, "resource", block.resource)):
                written = [each for each in (block.id, block.identity, block.for_each) if each]
                earlier = set(target.needs)
                self._link(target, root, self._usages.uses([*written, *_index_keys(block.to)]))
                self._import_edges.update((target, need) for need in target.needs if need not in earlier)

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
            return [
                *_repetition(call),
                *call.depends_on,
                *(each.key for _, each in call.providers if each.key),
            ]
        case Resource() as block:
            triggers = block.lifecycle.replace_triggered_by
            return [
                *_repetition(block),
                *_provider_key(block),
                *block.depends_on,
                *triggers,
                *_parts(block.lifecycle.conditions),
            ]
        case Check(asserts=asserts):
            return _parts(asserts)
    return []


def _index_keys(target: Expression) -> list[Expression]:
    steps = target.steps if isinstance(target, Traversal) else []
    return [step.key for step in steps if isinstance(step, Index)]


def _provider_key(resource: Resource) -> list[Expression]:
    reference = resource.provider_reference
    return [reference.key] if reference and reference.key else []


def _repetition(block: Resource | ModuleCall) -> list[Expression]:
    return [each for each in (block.count, block.for_each, block.enabled) if each is not None]


def _parts(conditions: Iterable[Condition]) -> list[Expression]:
    return [part for each in conditions for part in (each.condition, each.error_message)]
