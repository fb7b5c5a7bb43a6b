"""What to pass to each function. Its signature decides, unless a recipe here knows better.

A recipe is a list of roles, then `->` and the result. A role is a type, or one of the vocabulary's, or one
that `arguments` builds. T is a type chosen for the call, and a role that ends in * is repeated.
"""

from functools import cache
from typing import NamedTuple

from reference_impl.functions.declaration import Function
from reference_impl.functions.registry import built_ins
from reference_impl.values.types import Type

LEFT_OUT = frozenset({"bcrypt", "plantimestamp", "timestamp", "uuid", "list", "map"})
"""No two runs agree on the first four, and the last two exist only to fail."""

_RECIPES = {
    "abspath": "absolute",
    "base64decode": "base64",
    "basename": "path",
    "can": "risky",
    "chunklist": "list(T) small -> any",
    "cidrhost": "cidr host",
    "cidrnetmask": "cidr",
    "cidrsubnet": "cidr bits host",
    "cidrsubnets": "cidr bits*",
    "coalesce": "blank T* -> T",
    "coalescelist": "list(T) list(T)* -> list(T)",
    "compact": "gappy",
    "concat": "list(T) list(T)* -> list(T)",
    "contains": "list(T) T -> bool",
    "convert": "T constraint -> T",
    "csvdecode": "csv -> any",
    "dirname": "path",
    "distinct": "list(T) -> list(T)",
    "element": "list(T) small -> T",
    "endswith": "string piece",
    "ephemeralasnull": "T -> T",
    "fileset": "folder glob",
    "flatten": "nested -> list(T)",
    "format": "formatted",
    "formatdate": "datelayout time",
    "formatlist": "formatted-lists",
    "indent": "small string",
    "index": "list(T) piece -> number",
    "join": "string list(string) list(string)*",
    "jsondecode": "json -> any",
    "keys": "map(T) -> list(string)",
    "length": "sized",
    "log": "number base",
    "lookup": "map(T) key T -> T",
    "matchkeys": "pair(T) pair(key) list(key) -> list(T)",
    "merge": "map(T) map(T)* -> map(T)",
    "nonsensitive": "T -> T",
    "one": "single -> T",
    "parseint": "digits base -> number",
    "pathexpand": "path",
    "pow": "number small",
    "range": "small small*",
    "regex": "pattern string -> any",
    "regexall": "pattern string -> any",
    "replace": "string search replacement",
    "reverse": "list(T) -> list(T)",
    "rsadecrypt": "ciphertext privatekey",
    "sensitive": "T -> T",
    "setintersection": "set(T) set(T)* -> set(T)",
    "setproduct": "list(T) set(T) -> any",
    "setsubtract": "set(T) set(T) -> set(T)",
    "setunion": "set(T) set(T)* -> set(T)",
    "slice": "list(T) index small -> list(T)",
    "split": "key string",
    "startswith": "string piece",
    "strcontains": "string piece",
    "substr": "string small small",
    "sum": "list(number) -> number",
    "templatefile": "template variables -> any",
    "templatestring": "layout variables",
    "textdecodebase64": "base64 encoding",
    "textencodebase64": "string encoding",
    "timeadd": "time duration",
    "timecmp": "time time",
    "tobool": "bool",
    "tolist": "set(T) -> list(T)",
    "tomap": "map(T) -> map(T)",
    "tonumber": "number",
    "toset": "list(T) -> set(T)",
    "tostring": "number",
    "trim": "string piece",
    "trimprefix": "string piece",
    "trimsuffix": "string piece",
    "try": "risky T -> T",
    "uuidv5": "namespace string",
    "values": "map(T) -> list(T)",
    "yamldecode": "yaml -> any",
    "zipmap": "pair(key) pair(T) -> map(T)",
}


class Recipe(NamedTuple):
    name: str
    roles: tuple[str, ...]
    result: str

    @property
    def needs_files(self) -> bool:
        """Such a call cannot share a process with other cases, so it is made seldom."""
        return self.name.startswith(("file", "template"))

    def element_giving(self, wanted: Type) -> tuple[Type, ...] | None:
        """How the call can give the wanted type: with this T, or with any T if empty. None if it cannot."""
        if self.result == "T":
            return (wanted,)
        if self.result.endswith("(T)") and str(wanted).startswith(self.result[:-2]):
            return tuple(wanted.children)
        return () if self.result == str(wanted) else None


@cache
def recipes() -> tuple[Recipe, ...]:
    names = sorted(name for name in built_ins() if "::" not in name and name not in LEFT_OUT)
    return tuple(_recipe(built_ins()[name]) for name in names)


def _recipe(function: Function) -> Recipe:
    params, variadic = function.signature.params, function.signature.variadic
    declared = [str(param.type) for param in params] + (
        [str(variadic.type), f"{variadic.type}*"] if variadic else []
    )
    default = "file" if function.name.startswith("file") else " ".join(declared)
    roles, _, result = _RECIPES.get(function.name, default).partition(" -> ")
    returns = str(function.returns) if isinstance(function.returns, Type) else "string"
    return Recipe(function.name, tuple(roles.split()), result or returns)
