"""The published JSON Schemas. `python -m harness.schemas docs/schemas` writes them."""

import json
import sys
from pathlib import Path
from typing import Any

import msgspec

from harness.casefile.declaration import WRITTEN_AS, CaseFile
from harness.protocol import Answer, Request

_DECLARATIONS = {"case-file": CaseFile, "request": Request, "observation": Answer}


def schema_files() -> dict[str, str]:
    """File name to text."""
    files = {}
    for name, declaration in _DECLARATIONS.items():
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            **json.loads(json.dumps(msgspec.json.schema(declaration)), object_hook=_widened),
        }
        files[f"{name}.json"] = json.dumps(schema, indent=2) + "\n"
    return files


def _widened(schema: dict[str, Any]) -> dict[str, Any]:
    if WRITTEN_AS in schema:
        schema["type"] = schema.pop(WRITTEN_AS)
    return schema


if __name__ == "__main__":
    for file, text in schema_files().items():
        (Path(sys.argv[1]) / file).write_text(text, encoding="utf-8")
