"""The null provider, as of 3.2.4."""

import random
from collections.abc import Mapping
from typing import ClassVar

from reference_impl.functions.environment import Environment
from reference_impl.runtime.providers.schema import Attribute, Attributes, DataSource, ResourceType, identical
from reference_impl.values.types import STRING, MapOf
from reference_impl.values.value import Value, string


def _random_id() -> Value:
    return string(str(random.getrandbits(63)))


def _entries(triggers: Value) -> Attributes:
    return triggers.attributes if triggers.has_members else {}


class NullResource(ResourceType):
    provider = "null"
    name = "null_resource"
    attributes: ClassVar[Mapping[str, Attribute]] = {
        "id": Attribute(computed=True),
        "triggers": Attribute(MapOf(STRING), optional=True),
    }

    def plan(self, prior: Attributes | None, config: Attributes) -> Attributes:
        return self.left_to_compute(config) if prior is None else {}

    def must_replace(self, prior: Attributes, planned: Attributes) -> bool:
        """New keys that are null do not count, and a map that is null or unknown counts as empty."""
        old, new = _entries(prior["triggers"]), _entries(planned["triggers"])
        return any(key not in new or not identical(old[key], new[key]) for key in old) or any(
            key not in old and not new[key].is_null for key in new
        )

    def apply(self, planned: Attributes, environment: Environment) -> Attributes:
        return {} if planned["id"].is_known else {"id": _random_id()}


class NullDataSource(DataSource):
    provider = "null"
    name = "null_data_source"
    deprecated = True
    attributes: ClassVar[Mapping[str, Attribute]] = {
        "has_computed_default": Attribute(optional=True, computed=True),
        "id": Attribute(computed=True, deprecated=True),
        "inputs": Attribute(MapOf(STRING), optional=True),
        "outputs": Attribute(MapOf(STRING), computed=True),
        "random": Attribute(computed=True),
    }

    def read(self, config: Attributes, environment: Environment) -> Attributes:
        given = config["has_computed_default"]
        return {
            "has_computed_default": string("default") if given.is_null else given,
            "id": string("static"),
            "outputs": config["inputs"],
            "random": _random_id(),
        }
