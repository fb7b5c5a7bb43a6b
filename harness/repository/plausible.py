"""`values` with which ordinary modules plan: three zones, an account, a policy that is JSON."""

import functools
from contextlib import suppress
from pathlib import Path
from typing import Any

from harness.casefile.decode import node_json
from harness.casefile.tree import parse_tree
from harness.observation import Json
from harness.providers.catalogue import published_source
from harness.providers.mistakes import Mistake
from harness.providers.schema import Schema
from harness.providers.settings import checked_values

_USUAL_REGIONS = {"hashicorp/aws": "us-east-1", "hashicorp/google": "us-central1"}


def plausible_values(source: str, schema: Schema, region: str | None) -> dict[str, dict[str, Json]]:
    """Those that fit this schema, which may be of any version."""
    source = published_source(source)
    values: dict[str, dict[str, Json]] = {}
    for type_name, by_path in (
        shipped_values(region or _USUAL_REGIONS.get(source, "")).get(source, {}).items()
    ):
        for path, value in by_path.items():
            with suppress(Mistake):
                fitted = checked_values(schema, {type_name: {path: value}})
                values.setdefault(type_name, {}).update(fitted[type_name])
    return values


@functools.cache
def shipped_values(region: str) -> Any:
    text = Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")
    return node_json(parse_tree(text.replace("REGION", region)))
