"""Finding functions by name."""

import importlib
import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from reference_impl import functions
from reference_impl.expressions.scope import Signature, Unevaluated
from reference_impl.functions.declaration import Function
from reference_impl.functions.environment import Environment
from reference_impl.values.value import Value


@cache
def built_ins() -> Mapping[str, Function]:
    """Every function declared in this package, under its own name and its `core::` one."""
    modules = pkgutil.walk_packages(functions.__path__, f"{functions.__name__}.")
    return {
        namespace + declared.name: declared
        for module in modules
        for declared in vars(importlib.import_module(module.name)).values()
        if isinstance(declared, Function)
        for namespace in ("", "core::")
    }


class Library(NamedTuple):
    """The built-in functions at work in one environment: what a Scope takes as its `functions`."""

    environment: Environment

    def signature(self, name: str) -> Signature | None:
        found = built_ins().get(name)
        return found and found.signature

    def call(self, name: str, arguments: Sequence[Value | Unevaluated]) -> Value:
        return built_ins()[name].call(arguments, self.environment)
