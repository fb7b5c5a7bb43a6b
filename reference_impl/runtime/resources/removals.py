"""`removed` blocks: which objects are forgotten, where they would have been deleted."""

from reference_impl.config.addresses import ModulePath, ResourceInstance, ResourceName, path_of
from reference_impl.config.model import ModuleTree
from reference_impl.diagnostics import Diagnostic, error


class Removals:
    def __init__(self, root: ModuleTree) -> None:
        self._root = root
        self._destroy: dict[tuple[ModulePath, ResourceName | None], bool] = {}
        for tree in root.walk():
            for removed in tree.module.removed:
                source = (tree.path + path_of(removed.source.module), removed.source.resource)
                self._destroy.setdefault(source, removed.destroy)

    def errors(self) -> list[Diagnostic]:
        errors = []
        for path, name in self._destroy:
            tree = self._root.descendant(path)
            if tree and name in tree.module.resources:
                detail = f"A removed block names {name}, which is still declared here."
                errors.append(
                    error("Removed resource still exists", detail, tree.module.resources[name].range)
                )
            elif tree and tree.call and name is None:
                detail = f"A removed block names module.{tree.call.name}, which is still declared here."
                errors.append(error("Removed module still exists", detail, tree.call.range))
        return errors

    def forgets(self, address: ResourceInstance) -> bool:
        path = path_of(address.module)
        sources = [(path, address.resource), *((path[: depth + 1], None) for depth in range(len(path)))]
        return not all(self._destroy.get(source, True) for source in sources)
