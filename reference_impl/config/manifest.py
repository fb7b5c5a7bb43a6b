"""`modules.json`, in which an earlier `init` has recorded where it put each module."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from reference_impl.config.source_addresses import BadSource, SourceAddress, parse_source
from reference_impl.config.versions import is_version
from reference_impl.limits import Unsupported

MANIFEST = ".terraform/modules/modules.json"


class Record(NamedTuple):
    source: SourceAddress | None
    """None where the text is no address, and so fits no call."""
    version: str | None
    directory: str


def read_manifest(files: Mapping[str, str]) -> dict[str, Record]:
    """By the names of the calls that lead to each module, with dots between them."""
    text = files.get(MANIFEST)
    if not text:
        return {}
    try:
        entries = _fields(json.loads(text)).get("modules") or []
        if not isinstance(entries, list):
            raise ValueError("Modules is not a list")
        return dict(_record(_fields(entry)) for entry in entries)
    except ValueError as problem:
        raise Unsupported(f"{MANIFEST} is not as `terraform init` writes it: {problem}.") from None


def _fields(entry: object) -> dict[str, object]:
    """Terraform reads the names in any case."""
    if not isinstance(entry, dict):
        raise ValueError("an object is missing")
    return {name.lower(): field for name, field in entry.items()}


def _record(fields: Mapping[str, object]) -> tuple[str, Record]:
    key, source, version, directory = (_text(fields, name) for name in ("key", "source", "version", "dir"))
    if version and not is_version(version):
        raise ValueError(f'"{version}" is not a version')
    try:
        address = parse_source(source)
    except BadSource:
        address = None
    return key, Record(address, version or None, directory)


def _text(fields: Mapping[str, object], name: str) -> str:
    field = fields.get(name)
    if field is not None and not isinstance(field, str):
        raise ValueError(f"a {name.title()} is not a string")
    return field or ""
