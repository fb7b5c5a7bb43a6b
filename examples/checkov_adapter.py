"""The evaluator inside checkov as a `command:` target. It needs checkov-requirements.txt."""

import os
from pathlib import Path
from typing import Any

from bodies import Body
from folders import EXPR_LOCAL, Evaluated, Refused, serve

# checkov reads these as it is imported. The second lifts its limit on the length of an expression.
os.environ.update(CKV_SKIP_PACKAGE_UPDATE_CHECK="true", CHECKOV_RENDER_MAX_LEN="0")

from checkov.terraform.graph_builder.variable_rendering.evaluate_terraform import evaluate_terraform
from checkov.terraform.graph_manager import TerraformGraphManager


def evaluate(folder: Path, expr: str | None) -> Evaluated:
    errors: dict[str, Exception] = {}
    graph, _ = TerraformGraphManager(db_connector=None).build_graph_from_source_directory(
        str(folder), parsing_errors=errors, download_external_modules=False
    )
    if errors:
        raise Refused("\n".join(f"{os.path.relpath(file)}: {error}" for file, error in errors.items()))
    root = [block for block in graph.vertices if Path(block.path).parent == folder]
    evaluated = Evaluated(
        outputs={
            block.name: _unwrapped(block.config[block.name].get("value"))
            for block in root
            if block.block_type == "output"
        },
        locals={
            block.name: _unwrapped(block.attributes.get(block.name))
            for block in root
            if block.block_type == "locals"
        },
        resources=dict(_resource(block) for block in graph.vertices if block.block_type == "resource"),
    )
    # The graph loses the result of a comparison, which the expression evaluator gets right by itself.
    if (
        expr
        and evaluated.locals.get(EXPR_LOCAL) is None
        and isinstance(alone := evaluate_terraform(expr), bool)
    ):
        evaluated.locals[EXPR_LOCAL] = alone
    return evaluated


def _resource(block: Any) -> tuple[str, tuple[str, Body]]:
    """`attributes` has the blocks of each `dynamic`, and every nested value again under a dotted name."""
    own = {
        name: _unwrapped(each)
        for name, each in block.attributes.items()
        if "." not in name and not name.startswith("__") and name not in ("dynamic", "resource_type")
    }
    return block.attributes.get("__address__", block.name), (block.name.partition(".")[0], Body(own))


def _unwrapped(attribute: Any) -> Any:
    """checkov holds most attributes in a list of one."""
    return attribute[0] if isinstance(attribute, list) and len(attribute) == 1 else attribute


if __name__ == "__main__":
    serve(evaluate)
