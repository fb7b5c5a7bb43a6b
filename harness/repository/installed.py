"""The providers that `terraform init` has left in a root module's folder."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from harness.providers.catalogue import (
    cache_of_schemas,
    published_source,
    schema_at_hand,
    store,
    stored_schema,
)
from harness.providers.schema import Schema
from harness.repository.blocks import literal, parse
from harness.repository.disk import read_text
from harness.repository.versions import release_of
from harness.sandbox.base import SandboxError
from harness.sandbox.cache import Platform


class NotExtracted(Exception):
    """The message says why."""


def installed_provider(folder: Path, source: str) -> tuple[str, Schema] | None:
    """Its version and its schema. Raises NotExtracted."""
    found = list(folder.glob(f".terraform/providers/*/{source}/*/*/terraform-provider-*"))
    if not found:
        return None
    # `init -upgrade` leaves the earlier versions in place.
    locked = locked_version(folder, source)
    version = max((each.parts[-3] for each in found), key=lambda each: (each == locked, release_of(each)))
    if published_source(source) == source and (schema := schema_at_hand(source, version)):
        return version, schema
    try:
        for binary in found:
            if binary.parts[-3:-1] == (version, str(Platform.of_host())) and binary.is_file():
                return version, _extracted(source, binary)
    except (SandboxError, OSError) as error:
        raise NotExtracted(f"{str(error).rstrip('.')}.") from None
    raise NotExtracted("it was installed for another kind of machine.")


def locked_version(folder: Path, source: str) -> str | None:
    lock = folder / ".terraform.lock.hcl"
    blocks = parse(lock.name, read_text(lock, str(lock))).children("provider") if os.path.isfile(lock) else []
    return next(
        (
            literal(each.expression("version"))
            for each in blocks
            if "".join(each.labels).endswith(f"/{source}")
        ),
        None,
    )


def _extracted(source: str, binary: Path) -> Schema:
    # It is kept by the binary, so that what one folder calls a version does not speak for another.
    status = binary.stat()
    key = hashlib.sha256(os.fsencode(f"{binary.resolve()} {status.st_size} {status.st_ctime_ns}")).hexdigest()
    cached = cache_of_schemas() / "installed"
    if schema := stored_schema(source, key, cached):
        return schema
    # Reading a repository should not pay for importing Docker's client.
    from harness.providers.extraction import installed_schema

    schema = installed_schema(source, binary)
    with suppress(OSError):
        store(schema, source, key, cached)
    return schema
