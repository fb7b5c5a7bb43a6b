"""`terraform_remote_state`, as a data source of a provider that is played."""

from harness.observation import Json
from harness.providers.schema import DATA_SOURCES, Schema
from harness.repository.inference import sample_of, type_of
from harness.repository.requirements import REMOTE_STATE_TYPE
from harness.repository.uses import Use

TYPE_NAME = f"data.{REMOTE_STATE_TYPE}"
_ATTRIBUTES = {
    "backend": {"type": "string", "required": True},
    "config": {"type": "dynamic", "optional": True},
    "defaults": {"type": "dynamic", "optional": True},
    "outputs": {"type": "dynamic", "computed": True},
    "workspace": {"type": "string", "optional": True},
}
SCHEMA = Schema.of({DATA_SOURCES: {REMOTE_STATE_TYPE: {"block": {"attributes": _ATTRIBUTES}}}})


def invented_outputs(use: Use) -> dict[str, dict[str, Json]]:
    """Each output that is read of any remote state, in the shape in which it is read."""
    outputs = use.members["outputs"]
    wanted: Json = type_of(outputs) if outputs.named() else ["object", {}]
    return {TYPE_NAME: {"outputs": {"value": sample_of(wanted, "invented", length=3), "type": wanted}}}
