"""The schemas that are at hand by their version: those that the package ships, and those in the cache."""

import functools
import lzma
from pathlib import Path

import msgspec
from packaging.version import Version

from harness.atomic import replacing
from harness.providers.schema import Schema
from harness.sandbox.cache import cache_folder

SHIPPED_FOLDER = Path(__file__).with_name("shipped")
_SUFFIX = ".json.xz"
_SERVED_BY = {"hashicorp/google-beta": "hashicorp/google"}


def published_source(source: str) -> str:
    """The provider whose schema serves this one. conda-forge has no google-beta."""
    return _SERVED_BY.get(source, source)


def shipped_version(source: str) -> str | None:
    return max(_versions(SHIPPED_FOLDER, source), key=Version, default=None)


def cached_versions(source: str) -> list[str]:
    """From the oldest to the newest."""
    return sorted(_versions(cache_of_schemas(), source), key=Version)


def schema_at_hand(source: str, version: str) -> Schema | None:
    """None if it would have to be extracted, as a damaged one in the cache would."""
    if version == shipped_version(source):
        return _read(_file(SHIPPED_FOLDER, source, version))
    return stored_schema(source, version, cache_of_schemas())


def stored_schema(source: str, version: str, folder: Path) -> Schema | None:
    try:
        return _read(_file(folder, source, version))
    except (OSError, lzma.LZMAError, msgspec.DecodeError):
        return None


def store(schema: Schema, source: str, version: str, folder: Path) -> None:
    file = _file(folder, source, version)
    file.parent.mkdir(parents=True, exist_ok=True)
    packed = lzma.compress(msgspec.json.encode(schema.entry()))
    with replacing(file) as stream:
        stream.write(packed)


def cache_of_schemas() -> Path:
    return cache_folder() / "schemas"


def _file(folder: Path, source: str, version: str) -> Path:
    return folder / published_source(source) / f"{version}{_SUFFIX}"


def _versions(folder: Path, source: str) -> list[str]:
    return [
        file.name.removesuffix(_SUFFIX) for file in (folder / published_source(source)).glob(f"*{_SUFFIX}")
    ]


@functools.lru_cache(maxsize=8)
def _read(file: Path) -> Schema:
    return Schema.of_json(lzma.decompress(file.read_bytes()))
