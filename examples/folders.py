"""The protocol, for any evaluator that reads a folder of Terraform and keeps no state."""

import contextlib
import json
import os
import sys
import tempfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

EXPR_LOCAL = "result__"


class Refused(Exception):
    """The evaluator says that the configuration is wrong."""


@dataclass(frozen=True)
class Evaluated:
    """The values of the root module, by name."""

    outputs: dict[str, Any]
    locals: dict[str, Any]


Evaluator = Callable[[Path, str | None], Evaluated]
"""It is given the folder, and the expression if that is the case's only input."""


def serve(evaluate: Evaluator) -> None:
    # Whatever the library prints, from Python or from native code, must stay out of the answers.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        steps = [_observe(evaluate, step["files"], request["expr"]) for step in request["steps"]]
        print(json.dumps({"case": request["case"], "steps": steps}, default=_plain), file=answers, flush=True)


def _observe(evaluate: Evaluator, files: Mapping[str, str], expr: str | None) -> dict[str, Any]:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode())
        try:
            evaluated = evaluate(Path.cwd(), expr)
        except Refused as refusal:
            return {"status": "error", "detail": str(refusal)}
        except Exception as error:
            return {"status": "crash", "detail": repr(error)}
    values = {name: value for name, value in evaluated.outputs.items() if value is not None}
    if "expr.tf" in files and EXPR_LOCAL in evaluated.locals:
        # Read at its source, an expression is not marked down for the output and tuple around it.
        values["result"] = evaluated.locals[EXPR_LOCAL]
    return {"status": "ok", "outputs": {name: {"value": value} for name, value in values.items()}}


def _plain(value: object) -> object:
    return sorted(value, key=str) if isinstance(value, set) else str(value)
