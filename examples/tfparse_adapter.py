"""tfparse as a `command:` target. It needs tfparse-requirements.txt."""

from pathlib import Path
from typing import Any

import tfparse
from bodies import Body
from folders import Evaluated, Refused, serve


def evaluate(folder: Path, _expr: str | None) -> Evaluated:
    try:
        blocks = tfparse.load_from_path(
            str(folder), stop_on_hcl_error=True, allow_downloads=False, vars_paths=_variable_files(folder)
        )
    except tfparse.ParseError as error:
        raise Refused(str(error)) from None
    return Evaluated(
        outputs={
            block["__tfmeta"]["label"]: block.get("value")
            for block in blocks.get("output", [])
            if block["__tfmeta"]["path"].startswith("output.")
        },
        locals={
            name: value
            for block in blocks.get("locals", [])
            if block["__tfmeta"]["path"] == "locals"
            for name, value in block.items()
        },
        resources={
            block["__tfmeta"]["path"]: (type_name, _read(block))
            for type_name, listed in blocks.items()
            for block in listed
            if block["__tfmeta"].get("type") == "resource"
        },
    )


def _read(value: Any) -> Any:
    """tfparse marks each block with `__tfmeta`, and gives it an `id` of its own."""
    if isinstance(value, list):
        return list(map(_read, value))
    if not (isinstance(value, dict) and "__tfmeta" in value):
        return value
    arguments = {name: _read(each) for name, each in value.items() if name not in ("__tfmeta", "id")}
    return Body(arguments, value["__tfmeta"].get("label"))


def _variable_files(folder: Path) -> list[str]:
    """Those that Terraform loads unasked, in its order. tfparse has to be told of them."""
    usual = [*folder.glob("terraform.tfvars"), *folder.glob("terraform.tfvars.json")]
    automatic = sorted([*folder.glob("*.auto.tfvars"), *folder.glob("*.auto.tfvars.json")])
    return [path.name for path in usual + automatic]


if __name__ == "__main__":
    serve(evaluate)
