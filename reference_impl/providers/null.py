"""The null provider, as of 3.2.4."""

from reference_impl.functions.environment import Environment
from reference_impl.providers.base import (
    ApplyRequest,
    Attributes,
    DataSource,
    Provider,
    RemoteObject,
    ResourceType,
    by_mode_and_name,
    identical,
)
from reference_impl.schemas.model import Attribute, Block
from reference_impl.values.types import STRING, MapOf
from reference_impl.values.value import Value, string


def _random_id(environment: Environment) -> Value:
    return string(str(int.from_bytes(environment.chance.draw(8, "null")) >> 1))


def _entries(triggers: Value) -> Attributes:
    return triggers.attributes if triggers.has_members else {}


class NullResource(ResourceType):
    name = "null_resource"
    schema = Block(
        {
            "id": Attribute(computed=True),
            "triggers": Attribute(MapOf(STRING), optional=True),
        }
    )

    def plan(self, prior: RemoteObject | None, config: Attributes) -> Attributes:
        return self.left_to_compute(config) if prior is None else {}

    def forcing_replacement(self, prior: Attributes, planned: Attributes) -> list[str]:
        """New keys that are null do not count, and a map that is null or unknown counts as empty."""
        old, new = _entries(prior["triggers"]), _entries(planned["triggers"])
        is_changed = any(key not in new or not identical(old[key], new[key]) for key in old) or any(
            key not in old and not new[key].is_null for key in new
        )
        return ["triggers"] if is_changed else []

    def apply(self, request: ApplyRequest) -> RemoteObject:
        return RemoteObject({} if request.planned["id"].is_known else {"id": _random_id(request.environment)})


class NullDataSource(DataSource):
    name = "null_data_source"
    schema = Block(
        {
            "has_computed_default": Attribute(optional=True, computed=True),
            "id": Attribute(computed=True, deprecated=True),
            "inputs": Attribute(MapOf(STRING), optional=True),
            "outputs": Attribute(MapOf(STRING), computed=True),
            "random": Attribute(computed=True),
        },
        deprecated=True,
    )

    def read(self, config: Attributes, environment: Environment) -> Attributes:
        given = config["has_computed_default"]
        return {
            "has_computed_default": string("default") if given.is_null else given,
            "id": string("static"),
            "outputs": config["inputs"],
            "random": _random_id(environment),
        }


PROVIDER = Provider(by_mode_and_name(NullResource(), NullDataSource()))
