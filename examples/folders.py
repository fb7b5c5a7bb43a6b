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

from bodies import Body, planned

EXPR_LOCAL = "result__"


class Refused(Exception):
    """The evaluator says that the configuration is wrong."""


@dataclass(frozen=True)
class Evaluated:
    """The values of the root module, by name."""

    outputs: dict[str, Any]
    locals: dict[str, Any]
    resources: dict[str, tuple[str, Body]] | None = None
    """Of every module: each managed instance's address, to its type and its body."""


Evaluator = Callable[[Path, str | None], Evaluated]
"""It is given the folder, and the expression if that is the case's only input."""


def serve(evaluate: Evaluator) -> None:
    # Whatever the library prints, from Python or from native code, must stay out of the answers.
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for line in sys.stdin.buffer:
        request = json.loads(line)
        steps = [_observe(evaluate, request, step) for step in request["steps"]]
        # A later plan lists what changes, which takes a state.
        for step in steps[1:]:
            step.pop("resources", None)
        print(json.dumps({"case": request["case"], "steps": steps}, default=_plain), file=answers, flush=True)


def _observe(evaluate: Evaluator, request: Mapping[str, Any], step: Mapping[str, Any]) -> dict[str, Any]:
    if step.keys() & {"args", "env"}:
        return {"status": "unsupported", "detail": "no arguments or variables of the environment"}
    files, root = step["files"], Path(request.get("root", "."))
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        for name, text in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(text.encode(errors="surrogateescape"))
        try:
            with contextlib.chdir(root):
                evaluated = evaluate(Path.cwd(), request["expr"])
        except Refused as refusal:
            return {"status": "error", "detail": str(refusal)}
        except Exception as error:
            return {"status": "crash", "detail": repr(error)}
    values = {name: value for name, value in evaluated.outputs.items() if value is not None}
    if str(root / "expr.tf") in files and EXPR_LOCAL in evaluated.locals:
        # Read at its source, an expression is not marked down for the output and tuple around it.
        values["result"] = evaluated.locals[EXPR_LOCAL]
    outputs = {name: {"value": value} for name, value in values.items() if step.get("apply", True)}
    answer: dict[str, Any] = {"status": "ok", "outputs": outputs}
    if evaluated.resources is not None:
        answer["resources"] = {
            address: planned(body, type_name, request.get("providers", {}))
            for address, (type_name, body) in evaluated.resources.items()
        }
    return answer


def _plain(value: object) -> object:
    return sorted(value, key=str) if isinstance(value, set) else str(value)
