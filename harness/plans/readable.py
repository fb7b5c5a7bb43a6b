"""A JSON plan for people, laid out much as Terraform lays out its own."""

from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from harness.exact_json import load_json
from harness.notation import name_text, path_text
from harness.plans.changes import Change, Document, Step, output_changes, resource_changes
from harness.plans.secrets import Secrets
from harness.plans.values import Planned, Sensitive, differences, line_text
from harness.program import Program
from harness.providers.schema import DATA_SOURCES, RESOURCES
from harness.wording import indented

SIGNS = {"create": "+", "update": "~", "replace": "-/+", "delete": "-", "read": "<=", "forget": "."}

_FATES = {
    "create": "will be created",
    "update": "will be updated in place",
    "replace": "must be replaced",
    "delete": "will be destroyed",
    "read": "will be read during apply",
    "forget": "will be forgotten",
}
_WIDTH = 80


def plan_lines(plan: Document, program: Program, secrets: Secrets) -> Iterator[str]:
    changes = [each for each in resource_changes(plan) if not each.does_nothing]
    for change in changes:
        yield from _resource_lines(change, block_schema(program, change.steps[-1]), secrets)
        yield ""
    outputs = {
        each.address: secrets.concealed(each.after) for each in output_changes(plan) if not each.does_nothing
    }
    if outputs:
        yield "Outputs:"
        yield from indented(_assignments(outputs))
        yield ""
    yield totals(changes) if changes or outputs else "No changes."


def totals(changes: list[Change]) -> str:
    actions = Counter(action for each in changes for action in each.actions)
    counts = {"add": actions["create"], "change": actions["update"], "destroy": actions["delete"]}
    rare = {
        "import": sum(each.is_imported for each in changes),
        "move": sum(each.moved_from is not None for each in changes),
        "forget": actions["forget"],
    }
    counts |= {verb: count for verb, count in rare.items() if count}
    return f"Plan: {', '.join(f'{count} to {verb}' for verb, count in counts.items())}."


def block_schema(program: Program, resource: Step) -> Mapping[str, Any]:
    """Empty for a type that is not played from a schema."""
    section = RESOURCES if resource.header[0] == "resource" else DATA_SOURCES
    for provider in program.providers.values():
        if found := provider.schema.get(section, {}).get(resource.header[1]):
            return found.get("block", {})  # type: ignore[no-any-return]
    return {}


def value_lines(value: Planned, head: str = "") -> list[str]:
    """On one line if it is short. `head` is what stands before it."""
    if isinstance(value, str):
        return _string_lines(value, head)
    line = head + line_text(value)
    if len(line) <= _WIDTH or not isinstance(value, dict | list) or not value:
        return [line]
    if isinstance(value, dict):
        return [head + "{", *indented(_assignments(value)), "}"]
    items = (value_lines(each) for each in value)
    return [head + "[", *indented([line for *body, last in items for line in (*body, f"{last},")]), "]"]


def _string_lines(text: str, head: str) -> list[str]:
    if text.startswith(('{"', "{\n", "[{")):
        with suppress(ValueError):
            *body, last = value_lines(load_json(text), f"{head}jsonencode(")
            return [*body, f"{last})"]
    if text.endswith("\n") and text.count("\n") > 1 and text.replace("\n", "").isprintable():
        return [f"{head}<<-EOT", *indented(text[:-1].split("\n")), "EOT"]
    return [head + line_text(text)]


def _resource_lines(change: Change, schema: Mapping[str, Any], secrets: Secrets) -> Iterator[str]:
    fates = ["will be imported"] if change.is_imported else []
    fates += [f"has moved from {change.moved_from}"] if change.moved_from else []
    fates += [_FATES[change.action]] if change.action in _FATES else []
    yield f"# {change.address} {' and '.join(fates)}"
    kind, type_name, name = change.steps[-1].header
    yield f'{SIGNS.get(change.action, " ")} {kind} "{type_name}" "{name}" {{'
    before, after = secrets.concealed(change.before), secrets.concealed(change.after)
    if change.action in ("update", "replace") and isinstance(before, dict) and isinstance(after, dict):
        body = [
            f"{path_text(path).removeprefix('.')} = {line_text(old)} -> {line_text(new)}"
            for path, old, new in differences(before, after)
        ]
    else:
        body = _body(before if after is None else after, schema)
    yield from indented(indented(body))
    yield "  }"


def _body(value: Planned, schema: Mapping[str, Any]) -> list[str]:
    """Attributes that are null are left out."""
    if not isinstance(value, dict):
        return [] if value is None else [line_text(value)]
    attributes, lines = {}, []
    for name, member in value.items():
        nested = schema.get("block_types", {}).get(name)
        if nested and isinstance(member, dict | list):
            for header, each in _blocks(name, member, nested["nesting_mode"]):
                body = _body(each, nested.get("block", {}))
                lines += [f"{header} {{", *indented(body), "}"] if body else [f"{header} {{}}"]
        elif member not in (None, Sensitive(None)):
            attributes[name] = member
    return [*_assignments(attributes), *lines]


def _blocks(name: str, member: Any, nesting: str) -> list[tuple[str, Planned]]:
    if isinstance(member, list):
        return [(name, each) for each in member]
    if nesting == "map":
        return [(f"{name} {line_text(key)}", each) for key, each in member.items()]
    return [(name, member)]


def _assignments(members: Mapping[str, Planned]) -> list[str]:
    width = max((len(name_text(name)) for name in members), default=0)
    return [
        line for name, each in members.items() for line in value_lines(each, f"{name_text(name):{width}} = ")
    ]
