"""The names of modules, resources and their instances. `str` gives each as Terraform prints it."""

from typing import Literal, NamedTuple

from reference_impl.unicode.characters import is_printable

Mode = Literal["managed", "data", "ephemeral", "list"]
"""Only an address can be of a `list`, whose blocks belong to queries."""
InstanceKey = int | str | None
"""An index under `count`, a key under `for_each`, and None under neither."""

_ESCAPES = {"\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\"}


class ModuleStep(NamedTuple):
    name: str
    key: InstanceKey = None

    def __str__(self) -> str:
        return f"module.{self.name}{key_text(self.key)}"


ModulePath = tuple[str, ...]
"""The names of the calls that lead from the root to a module."""
ModuleInstance = tuple[ModuleStep, ...]


class ResourceName(NamedTuple):
    """A resource block, within its module."""

    mode: Mode
    type: str
    name: str

    def __str__(self) -> str:
        return ".".join(self[self.mode == "managed" :])


class ResourceInstance(NamedTuple):
    module: ModuleInstance
    resource: ResourceName
    key: InstanceKey = None

    def __str__(self) -> str:
        return ".".join(map(str, (*self.module, self.resource))) + key_text(self.key)


class ProviderAddress(NamedTuple):
    """One configuration of a provider, in the module that declares it."""

    module: ModulePath
    source: str
    """In full, as `HOST/NAMESPACE/TYPE`."""
    alias: str | None = None

    def __str__(self) -> str:
        modules = (f"module.{name}" for name in self.module)
        return ".".join([*modules, f'provider["{self.source}"]', *filter(None, [self.alias])])


def path_of(instance: ModuleInstance) -> ModulePath:
    return tuple(step.name for step in instance)


def module_text(instance: ModuleInstance) -> str:
    return ".".join(map(str, instance))


def key_text(key: InstanceKey) -> str:
    if key is None:
        return ""
    if isinstance(key, int):
        return f"[{key}]"
    quoted = "".join(map(_escaped, key)).replace("${", "$${").replace("%{", "%%{")
    return f'["{quoted}"]'


def _escaped(character: str) -> str:
    if character in _ESCAPES:
        return _ESCAPES[character]
    if is_printable(character):
        return character
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"
