"""A protocol 1 adapter with a fixed answer for each case: whole, in part, wrong, or none."""

import json
import sys


def ok(outputs, **fields):
    return {"status": "ok", "outputs": outputs, "changes": {}, "unknown": [], "diagnostics": [], **fields}


def number(value):
    return {"value": value, "type": "number", "sensitive": False}


ERROR = {"severity": "error", "summary": "Invalid function argument", "phase": "validate"}
ANSWERS = {
    "1 + 1": [ok({"result": number(2)})],
    'toset(["b", "a"])': [{"status": "ok", "outputs": {"result": {"value": ["a"]}}}],
    "upper([])": [ok({}, status="error", diagnostics=[{**ERROR, "file": "<expr>", "line": 1, "column": 7}])],
    "two-applies": [
        ok({"n": number(1)}, changes={"terraform_data.a": "create"}),
        ok({"n": number(2)}, changes={"terraform_data.a": "replace"}),
    ],
    "a-failed-check": [
        ok({}, diagnostics=[{"severity": "warning", "summary": "Check block assertion failed"}])
    ],
}

for line in sys.stdin:
    request = json.loads(line)
    assert request["protocol"] == 1
    steps = ANSWERS.get(request["case"], [{"status": "unsupported"}])
    print(json.dumps({"case": request["case"], "steps": steps}), flush=True)
