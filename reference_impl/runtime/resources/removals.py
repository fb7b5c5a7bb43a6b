"""`removed` blocks: which objects are forgotten, where they would have been deleted."""

from collections.abc import Iterator, Sequence

from reference_impl.changes.lifecycle import LAST_REMOVED_BLOCK_WINS, REMOVED_BLOCK_WORDING
from reference_impl.config.addresses import ModulePath, ResourceInstance, ResourceName, path_of
from reference_impl.config.model import ModuleTree, Removed
from reference_impl.diagnostics import Diagnostic, error, warning
from reference_impl.releases import Release


class Removals:
    def __init__(self, root: ModuleTree, release: Release) -> None:
        self._root = root
        self._release = release
        self._blocks: dict[tuple[ModulePath, ResourceName | None], list[tuple[int, Removed]]] = {}
        """By what they name, each with its place among them all."""
        declared = ((tree.path, removed) for tree in root.walk() for removed in tree.module.removed)
        for place, (path, removed) in enumerate(declared):
            source = (path + path_of(removed.source.module), removed.source.resource)
            self._blocks.setdefault(source, []).append((place, removed))

    def errors(self) -> Iterator[Diagnostic]:
        for (path, name), blocks in self._blocks.items():
            tree = self._root.descendant(path)
            declared = tree and (tree.module.resources.get(name) if name else tree.call)
            if not declared:
                continue
            kind = "resource" if name else "module"
            detail = f"A removed block names {name or f'module.{path[-1]}'}, which is still declared."
            if self._release.has(REMOVED_BLOCK_WORDING):
                yield from (
                    error(f"Removed {kind} block still exists", detail, each.range) for _, each in blocks
                )
            else:
                yield error(f"Removed {kind} still exists", detail, declared.range)

    def forgets(self, address: ResourceInstance) -> bool:
        path = path_of(address.module)
        sources = [(path, address.resource), *((path[: depth + 1], None) for depth in range(len(path)))]
        covering = [self._blocks[source] for source in sources if source in self._blocks]
        if covering and self._release.has(LAST_REMOVED_BLOCK_WINS):
            return not max(blocks[-1] for blocks in covering)[1].destroy
        return not all(blocks[0][1].destroy for blocks in covering)


def forgetting_warning(forgotten: Sequence[ResourceInstance], release: Release) -> Diagnostic:
    detail = f"These leave the state, but are not deleted: {', '.join(map(str, forgotten))}."
    if release.has(REMOVED_BLOCK_WORDING):
        return warning("Resource going to be removed from the state", detail, None)
    return warning("Some objects will no longer be managed by Terraform", detail, None)
