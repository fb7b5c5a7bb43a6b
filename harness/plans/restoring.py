"""Putting back into a JSON plan what was taken out of the configuration, or changed, so that it would run."""

import re
from collections.abc import Iterator
from typing import Any

from packaging.version import Version

from harness.plans.changes import Document
from harness.plans.sources import Calls, Sources
from harness.repository.blocks import Block, literal
from harness.repository.modules import Module
from harness.repository.requirements import REMOTE_STATE, pins, source_of
from reference_impl.limits import budget
from reference_impl.views.expressions import expression_json

_BOUND = re.compile(r"\s*(?P<operator>[<>!]=|~>|[<>=]|)\s*v?(?P<numbers>\d+(?:\.\d+){0,2})(?P<rest>\S*)\s*")
_OPERATORS = (">", ">=", "", "~> patch", "~> minor", "<=", "<", "!=")


def restored(plan: Document, sources: Sources) -> Document:
    """The same document, changed in place."""
    configuration = plan.get("configuration", {})
    providers = configuration.get("provider_config", {})
    for key, provider in providers.items():
        module = sources.module(_calls_in(key))
        if module and (text := _constraint(module, provider["name"])):
            provider["version_constraint"] = text
    renamed = _rename_remote_state(providers)
    for calls, written in _modules((), configuration.get("root_module", {})):
        module = sources.module(calls)
        for resource in written.get("resources", ()):
            key = resource.get("provider_config_key")
            resource["provider_config_key"] = renamed.get(key, key)
            if module and resource["mode"] == "managed":
                _add_provisioners(resource, module.named("resource", resource["type"], resource["name"]))
        for name, call in written.get("module_calls", {}).items():
            source = module and module.argument(("module", name), "source")
            if source and source.expression.range in sources.repository.tree.linked_sources:
                call["source"] = literal(source.expression)
    _readdress(plan, sources.repository.provider_addresses)
    return plan


def _calls_in(key: str) -> Calls:
    return tuple(key.rpartition(":")[0].split(".")[1::2])


def _modules(calls: Calls, module: Any) -> Iterator[tuple[Calls, Any]]:
    yield calls, module
    for name, call in module.get("module_calls", {}).items():
        yield from _modules((*calls, name), call.get("module", {}))


def _constraint(module: Module, local_name: str) -> str:
    """Every pin that a module has on the provider, spelled out and in order, as Terraform prints them."""
    bounds = {}
    for name, pin in pins(module):
        if source_of(module, name) != source_of(module, local_name):
            continue
        for found in filter(None, map(_BOUND.fullmatch, (literal(pin.expression) or "").split(","))):
            operator, numbers = (
                found["operator"].replace("=", "") if found["operator"] == "=" else found["operator"],
                found["numbers"].split("."),
            )
            is_loose = operator == "~>" and len(numbers) < 3
            spelled = ".".join([*numbers, "0", "0"][: 2 if is_loose else 3])
            kind = f"~> {'minor' if is_loose else 'patch'}" if operator == "~>" else operator
            order = Version(spelled), not found["rest"].startswith("-"), found["rest"], _OPERATORS.index(kind)
            bounds[f"{operator} {spelled}{found['rest']}".strip()] = order
    return ", ".join(sorted(bounds, key=bounds.__getitem__))


def _rename_remote_state(providers: dict[str, Any]) -> dict[str, str]:
    """From each key of the stand-in for `terraform_remote_state` to that of the built-in provider."""
    renamed = {}
    for key in sorted(providers, key=lambda key: len(_calls_in(key))):
        if providers[key].get("full_name", "").endswith(f"/{REMOTE_STATE}"):
            provider = providers.pop(key)
            calls = _calls_in(key)
            own, caller = (_key_of(each, "terraform") for each in (calls, calls[:-1]))
            renamed[key] = caller if calls and caller in providers and own not in providers else own
            providers.setdefault(renamed[key], {**provider, "name": "terraform"})
    return renamed


def _key_of(calls: Calls, name: str) -> str:
    return ".".join(f"module.{each}" for each in calls) + f":{name}" if calls else name


def _add_provisioners(resource: dict[str, Any], blocks: list[Block]) -> None:
    """Those of an override take the place of all earlier ones."""
    for block in blocks:
        if written := block.children("provisioner"):
            resource["provisioners"] = [_provisioner(each) for each in written]


def _provisioner(block: Block) -> dict[str, object]:
    with budget():
        expressions = {
            name: expression_json(argument.expression)
            for name, argument in sorted(block.arguments.items())
            if name not in ("when", "on_failure")
        }
    return {"type": "".join(block.labels), **({"expressions": expressions} if expressions else {})}


def _readdress(plan: Document, addresses: dict[str, str]) -> None:
    """Only the parts that describe the plan are visited, and never a user's values."""
    entries = [
        (each, "full_name") for each in plan.get("configuration", {}).get("provider_config", {}).values()
    ]
    entries += [
        (each, "provider_name")
        for key in ("resource_changes", "resource_drift")
        for each in plan.get(key, ())
    ]
    modules = [
        values.get("root_module", {})
        for values in (plan.get("planned_values", {}), plan.get("prior_state", {}).get("values", {}))
    ]
    for module in modules:
        entries += [(each, "provider_name") for each in module.get("resources", ())]
        modules += module.get("child_modules", ())
    for entry, key in entries:
        if address := addresses.get(entry.get(key, "").partition("/")[2]):
            entry[key] = address
