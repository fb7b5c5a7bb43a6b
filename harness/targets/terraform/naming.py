"""What a real diagnostic names, picked out of the text that Terraform wraps it in."""

import json
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from harness.exact_json import load_json
from harness.observation import Diagnostic
from harness.targets.terraform.sections import instance_key, own_messages

INVALID_VARIABLE = "Invalid value for variable"
_FAILED_CONDITIONS = {
    INVALID_VARIABLE,
    "Resource precondition failed",
    "Resource postcondition failed",
    "Module output value precondition failed",
    "Check block assertion failed",
}
_RULES_PLACE = re.compile(r"\n*This was checked by the validation rule at [^\n]*\Z")
_PARAMETER = re.compile(r'Invalid value for "([^"]*)" parameter')
_FUNCTION = re.compile(r'Call to function "([^"]*)" failed')
_LAST_KEY = re.compile(r'\[(\d+|"([^"\\]|\\.)*")\]\Z')
_PROVIDER = re.compile(r'(\A|\.)provider\["[^"]*"\]\Z')
_KEY_SYMBOLS = ("count.index", "each.key")


def with_names(diagnostic: Diagnostic) -> Diagnostic:
    if diagnostic.summary == "Invalid function argument" and (found := _PARAMETER.match(diagnostic.detail)):
        return replace(diagnostic, parameter=found[1])
    if diagnostic.summary == "Error in function call" and (found := _FUNCTION.match(diagnostic.detail)):
        return replace(diagnostic, function=found[1])
    return diagnostic


def messages_in(summary: str, detail: str) -> tuple[str, ...] | None:
    if summary not in _FAILED_CONDITIONS:
        return None
    message = _RULES_PLACE.sub("", detail) if summary == INVALID_VARIABLE else detail
    return tuple(own_messages([message]))


def instances_in(raw: Mapping[str, Any]) -> tuple[str, ...] | None:
    """Terraform tells the instance by its address, or by the values in the expression at fault, or not."""
    if found := _LAST_KEY.search(_PROVIDER.sub("", raw.get("address", ""))):
        return (found[0],)
    for value in (raw.get("snippet") or {}).get("values") or ():
        if value["traversal"] in _KEY_SYMBOLS:
            # Other statements, such as "is a string", tell no key.
            with suppress(json.JSONDecodeError):
                key = load_json(value["statement"].removeprefix("is "))
                return (instance_key(key),) if key is not None else None
    return None
