"""The provider that is built into Terraform."""

import uuid
from collections.abc import Iterator

from reference_impl import limits
from reference_impl.providers import tfvars_functions
from reference_impl.providers.base import (
    ApplyRequest,
    Attributes,
    DataSource,
    Problem,
    Provider,
    ProviderError,
    RemoteObject,
    ResourceType,
    by_mode_and_name,
    identical,
)
from reference_impl.schemas.model import Attribute, Block
from reference_impl.values.equality import are_equal
from reference_impl.values.types import DYNAMIC, STRING, ObjectOf
from reference_impl.values.value import NULL, Value, object_of, string, unknown


class TerraformData(ResourceType):
    name = "terraform_data"
    is_plugin = False
    keeps_refinements = True
    identity = ObjectOf({"id": STRING})
    schema = Block(
        {
            "id": Attribute(computed=True),
            "input": Attribute(DYNAMIC, optional=True),
            "output": Attribute(DYNAMIC, computed=True),
            "triggers_replace": Attribute(DYNAMIC, optional=True),
        }
    )

    def validate(self, config: Attributes) -> Iterator[Problem]:
        for name, attribute in self.schema.attributes.items():
            if attribute.is_read_only and not config[name].is_null:
                yield Problem(f'"{name}" attribute is read-only', f"{self.name} computes it.")

    def plan(self, prior: RemoteObject | None, config: Attributes) -> Attributes:
        given = config["input"]
        if prior is None or not identical(prior.attributes["triggers_replace"], config["triggers_replace"]):
            return {
                "id": unknown(STRING, not_null=True),
                "output": given if given.is_null else unknown(given.type),
            }
        return {} if identical(prior.attributes["input"], given) else {"output": unknown(given.type)}

    def forcing_replacement(self, prior: Attributes, planned: Attributes) -> list[str]:
        return (
            [] if are_equal(prior["triggers_replace"], planned["triggers_replace"]) else ["triggers_replace"]
        )

    def apply(self, request: ApplyRequest) -> RemoteObject:
        planned = request.planned
        identifier = planned["id"]
        if not identifier.is_known:
            drawn = request.environment.chance.draw(16, self.name)
            identifier = string(str(uuid.UUID(bytes=drawn, version=4)))
        return RemoteObject({"id": identifier, "output": planned["input"]})

    def imported(self, identifier: Value) -> RemoteObject:
        return RemoteObject({"id": identifier})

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
    name = "terraform_remote_state"
    schema = Block(
        {
            "backend": Attribute(required=True),
            "config": Attribute(DYNAMIC, optional=True),
            "defaults": Attribute(DYNAMIC, optional=True),
            "outputs": Attribute(DYNAMIC, computed=True),
            "workspace": Attribute(optional=True),
        }
    )

    def validate(self, config: Attributes) -> Iterator[Problem]:
        raise limits.Unsupported(f"The data source {self.name} is not modelled: it needs a backend.")


PROVIDER = Provider(by_mode_and_name(TerraformData(), RemoteState()), tfvars_functions.FUNCTIONS)
