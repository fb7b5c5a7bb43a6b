"""The `checks` of a JSON plan: each block that has conditions, with the result for each of its instances."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal

from reference_impl.config.addresses import ModuleStep, ResourceName, module_text
from reference_impl.config.model import ModuleTree
from reference_impl.runtime.checks import Checkable, CheckResult, CheckResults, worst
from reference_impl.runtime.configuration import Configuration
from reference_impl.views.json_objects import Json, without_empty


def checks_json(configuration: Configuration, results: CheckResults) -> list[Json]:
    instances: dict[Checkable, list[Checkable]] = defaultdict(list)
    for owner in sorted(results, key=str):
        instances[
            Checkable(owner.kind, tuple(ModuleStep(step.name) for step in owner.module), owner.name)
        ].append(owner)
    blocks = (block for tree in configuration.trees.values() for block in _checked_blocks(tree))
    return [
        {
            "address": _block_address(block),
            "status": worst(results[each].status for each in instances[block]),
            **without_empty(instances=[_instance(each, results[each]) for each in instances[block]]),
        }
        for block in sorted(blocks, key=str)
    ]


def _checked_blocks(tree: ModuleTree) -> Iterator[Checkable]:
    module, path = tree.module, tuple(map(ModuleStep, tree.path))
    for name, resource in module.resources.items():
        if resource.lifecycle.preconditions or resource.lifecycle.postconditions:
            yield Checkable("resource", path, name)
    yield from (
        Checkable("output", path, name) for name, each in module.outputs.items() if each.preconditions
    )
    yield from (Checkable("var", path, name) for name, each in module.variables.items() if each.validations)
    yield from (Checkable("check", path, name) for name in module.checks)


def _block_address(block: Checkable) -> Json:
    return {
        "kind": "output_value" if block.kind == "output" else block.kind,
        **(block.name._asdict() if isinstance(block.name, ResourceName) else {"name": block.name}),
        **without_empty(module=module_text(block.module)),
        "to_display": str(block),
    }


def _instance(owner: Checkable, result: CheckResult) -> Json:
    key = owner.key
    address = {
        **({} if key is None else {"instance_key": key if isinstance(key, str) else Decimal(key)}),
        **without_empty(module=module_text(owner.module)),
        "to_display": str(owner),
    }
    problems = [{"message": each} for each in sorted(result.messages)]
    return {"address": address, "status": result.status, **without_empty(problems=problems)}
