"""What a target is given: a case's inputs with every file spelled out, and nothing of its expectation."""

from collections.abc import Mapping
from dataclasses import dataclass

EXPR_FILE = "expr.tf"
RESULT_FILE = "result.tf"
RESULT_OUTPUT = "result"


@dataclass(frozen=True, slots=True)
class Program:
    name: str
    steps: tuple[Mapping[str, str], ...]
    """For each apply, the whole file tree, path to text. It includes the two files that `expr` stands for."""
    expr: str | None = None

    @classmethod
    def of_expression(cls, name: str, expr: str, files: Mapping[str, str] | None = None) -> "Program":
        return cls(name, ({**(files or {}), **expression_files(expr)},), expr)

    @property
    def is_lone_expression(self) -> bool:
        return self.expr is not None and self.steps[0].keys() == {EXPR_FILE, RESULT_FILE}


def expression_files(expr: str, *, sensitive: bool = False) -> dict[str, str]:
    # The tuple keeps the type of a null, which the state would otherwise drop with the output.
    return {
        EXPR_FILE: f"locals {{\n  result__ = {expr}\n}}\n",
        RESULT_FILE: (
            f'output "{RESULT_OUTPUT}" {{\n'
            "  value = [local.result__]\n"
            f"  sensitive = {'true' if sensitive else 'false'}\n"
            "}\n"
        ),
    }
