"""What a target is given: a case's inputs with every file spelled out, and nothing of its expectation."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from harness.observation import Json

EXPR_FILE = "expr.tf"
RESULT_FILE = "result.tf"
RESULT_OUTPUT = "result"


@dataclass(frozen=True, slots=True)
class Provider:
    """A provider that is played from its schema."""

    schema: Mapping[str, Any]
    """Its entry of `terraform providers schema -json`, with only the types that the program uses."""
    values: Mapping[str, Mapping[str, Json]] = field(default_factory=dict)
    replace: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Invocation:
    """How one step runs Terraform."""

    apply: bool = True
    args: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Program:
    name: str
    steps: tuple[Mapping[str, str], ...]
    """For each apply, the whole file tree, path to text. It includes the two files that `expr` stands for."""
    expr: str | None = None
    providers: Mapping[str, Provider] = field(default_factory=dict)
    """By source address with no host, in lower case."""
    root: str = "."
    """The folder of each tree in which Terraform runs."""
    invocations: Mapping[int, Invocation] = field(default_factory=dict)
    """By the index of the step, for those that are more than a plain apply."""

    def invocation(self, step: int) -> Invocation:
        return self.invocations.get(step, Invocation())

    @classmethod
    def of_expression(cls, name: str, expr: str, files: Mapping[str, str] | None = None) -> "Program":
        return cls(name, ({**(files or {}), **expression_files(expr)},), expr)

    @property
    def is_lone_expression(self) -> bool:
        is_plain = not (self.providers or self.invocations)
        return self.expr is not None and is_plain and self.steps[0].keys() == {EXPR_FILE, RESULT_FILE}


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
