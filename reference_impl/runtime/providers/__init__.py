"""The providers that the reference models. A new resource type is one class, and an entry here."""

from collections.abc import Mapping

from reference_impl.functions.declaration import Function
from reference_impl.runtime.providers import local, null, terraform
from reference_impl.runtime.providers.schema import DataSource, ResourceType

RESOURCE_TYPES: Mapping[str, ResourceType] = {
    each.name: each
    for each in (
        terraform.TerraformData(),
        null.NullResource(),
        local.LocalFile(),
        local.LocalSensitiveFile(),
    )
}
DATA_SOURCES: Mapping[str, DataSource] = {
    each.name: each
    for each in (
        terraform.RemoteState(),
        null.NullDataSource(),
        local.FileSource(),
        local.SensitiveFileSource(),
    )
}
PLUGIN_FUNCTIONS: Mapping[str, Mapping[str, Function]] = {"null": {}, "local": {"direxists": local.direxists}}
"""By provider, then by name."""
