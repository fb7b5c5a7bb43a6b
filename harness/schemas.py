"""The published JSON Schemas. `python -m harness.schemas docs/schemas` writes them."""

import json
import sys
from pathlib import Path

import msgspec

from harness.casefile.declaration import CaseFile
from harness.protocol import Answer, Request

_DECLARATIONS = {"case-file": CaseFile, "request": Request, "observation": Answer}


def schema_files() -> dict[str, str]:
    """File name to text."""
    files = {}
    for name, declaration in _DECLARATIONS.items():
        schema = {
            "$schema": "https://json-schema.org/draft/2020-12/schema",
            **msgspec.json.schema(declaration),
        }
        files[f"{name}.json"] = json.dumps(schema, indent=2) + "\n"
    return files


if __name__ == "__main__":
    for file, text in schema_files().items():
        (Path(sys.argv[1]) / file).write_text(text, encoding="utf-8")
