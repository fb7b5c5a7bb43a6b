"""Which provider each block means."""

import re
from collections.abc import Iterator

from harness.repository.blocks import Argument, Block, literal, members
from harness.repository.modules import Module

REMOTE_STATE = "tfconform/remote-state"
"""Plays `terraform_remote_state`, since the provider that is built into a real binary cannot be replaced."""
REMOTE_STATE_TYPE = "terraform_remote_state"
BUILT_IN = "builtin/terraform"
REAL = ("hashicorp/null", "hashicorp/local")

_NAME = r"[a-z0-9]+(?:-[a-z0-9]+)*"
_SOURCE = re.compile(rf"(?:(?:[\w.:-]+/)?(?P<namespace>{_NAME})/)?(?P<name>{_NAME})", re.IGNORECASE)


def requirements(module: Module) -> Iterator[tuple[str, Argument]]:
    """The entries of `required_providers`, with those of overrides last."""
    for settings in module.blocks("terraform"):
        for block in settings.children("required_providers"):
            yield from block.arguments.items()


def written_source(requirement: Argument) -> Argument | None:
    return members(requirement.expression).get("source")


def source_of(module: Module, local_name: str) -> str | None:
    """The address with no host, in lower case. None if it is malformed."""
    requirement = dict(requirements(module)).get(local_name)
    source = requirement and written_source(requirement)
    text = literal(source.expression) if source else BUILT_IN if local_name == "terraform" else local_name
    found = _SOURCE.fullmatch(text or "")
    return found and f"{found['namespace'] or 'hashicorp'}/{found['name']}".lower()


def provider_of(module: Module, resource: Block) -> str | None:
    chosen = module.argument((resource.type, *resource.labels), "provider")
    name = chosen.expression.range.text.strip('"${} ').partition(".")[0] if chosen else None
    source = source_of(module, (name or resource.labels[0].partition("_")[0]).partition("[")[0])
    return REMOTE_STATE if source == BUILT_IN and is_remote_state(resource) else source


def is_remote_state(resource: Block) -> bool:
    return (resource.type, resource.labels[0]) == ("data", REMOTE_STATE_TYPE)


def type_name(resource: Block) -> str:
    """As `values` spells it."""
    return resource.labels[0] if resource.type == "resource" else f"{resource.type}.{resource.labels[0]}"


def pins(module: Module) -> Iterator[tuple[str, Argument]]:
    """Each version constraint on a provider, with the provider's local name."""
    for name, requirement in requirements(module):
        if literal(requirement.expression) is not None:
            yield name, requirement
        elif version := members(requirement.expression).get("version"):
            yield name, version
    for block in module.blocks("provider"):
        if block.labels and "version" in block.arguments:
            yield block.labels[0], block.arguments["version"]


def needed_providers(module: Module) -> set[str]:
    names = [name for name, _ in requirements(module)]
    names += [block.labels[0] for block in module.blocks("provider") if block.labels]
    sources = {source_of(module, name) for name in names}
    sources |= {provider_of(module, resource) for resource in module.resources}
    return {source for source in sources if source and source != BUILT_IN}
