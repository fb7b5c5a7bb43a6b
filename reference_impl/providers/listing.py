"""The `providers` that a caller gives to `run`."""

from collections.abc import Mapping

from reference_impl.options import ProviderSpec
from reference_impl.providers.stand_in import stand_in
from reference_impl.schemas.model import Attribute, Block
from reference_impl.values.conversion import ConversionError
from reference_impl.values.state_json import from_state
from reference_impl.values.value import MixedElements

_KEYS = ("schema", "values", "replace")


def provider_specs(listed: Mapping[str, object]) -> dict[str, ProviderSpec]:
    """Raises TypeError and ValueError."""
    if not isinstance(listed, Mapping):
        raise TypeError(f"providers must be a mapping, not {type(listed).__name__}")
    return {_source(name): _spec(name, entry) for name, entry in listed.items()}


def _source(name: object) -> str:
    if not isinstance(name, str) or name.count("/") != 1:
        raise TypeError(
            f"a provider is named by its source address with no host, as hashicorp/aws is: {name!a}"
        )
    return name.lower()


def _spec(name: str, entry: object) -> ProviderSpec:
    if not isinstance(entry, Mapping) or "schema" not in entry or not entry.keys() <= {*_KEYS}:
        raise TypeError(
            f"providers[{name!a}] must be a mapping with a schema, and perhaps values and replace"
        )
    for key, given in entry.items():
        if not isinstance(given, Mapping):
            raise TypeError(f"providers[{name!a}][{key!a}] must be a mapping: the reference reads no file")
    spec = ProviderSpec(**entry)
    for type_name in {*spec.values, *spec.replace}:
        _check_settings(spec, type_name)
    return spec


def _check_settings(spec: ProviderSpec, type_name: str) -> None:
    mode, _, name = type_name.rpartition(".")
    found = stand_in(spec).types.get((mode or "managed", name))
    if found is None:
        raise ValueError(f"the schema has no type {type_name}")
    for member in spec.replace.get(type_name, ()):
        if member not in found.schema.attributes:
            raise ValueError(f"replace: {type_name} has no attribute or block {member!a}")
    for path, data in spec.values.get(type_name, {}).items():
        try:
            from_state(data, _computed(found.schema, path.split(".")).type)
        except (ValueError, ConversionError, MixedElements) as problem:
            raise ValueError(f"values: {type_name}.{path}: {problem}") from None


def _computed(block: Block, names: list[str]) -> Attribute:
    attribute = block.attributes.get(names[0])
    if attribute and attribute.nested and names[1:]:
        return _computed(attribute.nested.block, names[1:])
    if attribute is None or names[1:] or not attribute.computed:
        raise ValueError("there is no such computed attribute")
    return attribute
