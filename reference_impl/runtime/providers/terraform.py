"""The provider that is built into Terraform."""

import uuid
from collections.abc import Iterator, Mapping
from typing import ClassVar

from reference_impl import limits
from reference_impl.functions.environment import Environment
from reference_impl.runtime.providers.schema import (
    Attribute,
    Attributes,
    DataSource,
    Problem,
    ProviderError,
    ResourceType,
    identical,
)
from reference_impl.values.equality import are_equal
from reference_impl.values.types import DYNAMIC, STRING, ObjectOf
from reference_impl.values.value import NULL, Value, object_of, string, unknown


class TerraformData(ResourceType):
    provider = "terraform"
    name = "terraform_data"
    is_plugin = False
    identity = ObjectOf({"id": STRING})
    attributes: ClassVar[Mapping[str, Attribute]] = {
        "id": Attribute(computed=True),
        "input": Attribute(DYNAMIC, optional=True),
        "output": Attribute(DYNAMIC, computed=True),
        "triggers_replace": Attribute(DYNAMIC, optional=True),
    }

    def validate(self, config: Attributes) -> Iterator[Problem]:
        for name, attribute in self.attributes.items():
            if attribute.is_read_only and not config[name].is_null:
                yield Problem(f'"{name}" attribute is read-only', f"{self.name} computes it.")

    def plan(self, prior: Attributes | None, config: Attributes) -> Attributes:
        given = config["input"]
        if prior is None or not identical(prior["triggers_replace"], config["triggers_replace"]):
            return {
                "id": unknown(STRING, not_null=True),
                "output": given if given.is_null else unknown(given.type),
            }
        return {} if identical(prior["input"], given) else {"output": unknown(given.type)}

    def must_replace(self, prior: Attributes, planned: Attributes) -> bool:
        return not are_equal(prior["triggers_replace"], planned["triggers_replace"])

    def apply(self, planned: Attributes, environment: Environment) -> Attributes:
        identifier = planned["id"] if planned["id"].is_known else string(str(uuid.uuid4()))
        return {"id": identifier, "output": planned["input"]}

    def imported(self, identifier: Value) -> Attributes:
        return {"id": identifier}

    def moved_from(self, source: ResourceType, prior: Attributes) -> Attributes:
        if source.name != "null_resource":
            detail = f"Only a null_resource can become {self.name}, and this is a {source.name}."
            raise ProviderError("Unsupported source provider for move operation", detail)
        triggers = prior["triggers"]
        return {
            "id": prior["id"],
            "triggers_replace": NULL if triggers.is_null else object_of(triggers.attributes),
        }


class RemoteState(DataSource):
    provider = "terraform"
    name = "terraform_remote_state"
    attributes: ClassVar[Mapping[str, Attribute]] = {
        "backend": Attribute(required=True),
        "config": Attribute(DYNAMIC, optional=True),
        "defaults": Attribute(DYNAMIC, optional=True),
        "outputs": Attribute(DYNAMIC, computed=True),
        "workspace": Attribute(optional=True),
    }

    def validate(self, config: Attributes) -> Iterator[Problem]:
        raise limits.Unsupported(f"The data source {self.name} is not modelled: it needs a backend.")
