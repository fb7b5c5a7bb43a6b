"""The warning for a `-replace` that names a block, where it should name an instance."""

from collections.abc import Collection

from reference_impl.config.addresses import InstanceKey
from reference_impl.config.model import Resource
from reference_impl.diagnostics import warning
from reference_impl.runtime.context import Context


def check_replace_addresses(context: Context, resource: Resource, keys: Collection[InstanceKey]) -> None:
    """Terraform compares the names alone, whatever the module."""
    for address in context.walk.configuration.addresses.replace if None not in keys else ():
        if address.key is None and address.resource == resource.address:
            detail = f"{address} has count or for_each, so -replace needs the key of an instance."
            context.report(warning("Incompletely-matched force-replace resource instance", detail, None))
