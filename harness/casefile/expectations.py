"""From `expect` and `differences` as they are written to what they mean."""

import re
from collections.abc import Callable
from typing import TypeVar

from msgspec import UNSET, UnsetType
from packaging.specifiers import InvalidSpecifier, SpecifierSet

from harness.casefile import declaration
from harness.casefile.model import Difference, Expectations, Selector
from harness.casefile.tree import Node, Problem, items_at
from harness.catalogue import CHANGES, Change
from harness.expectation import ABSENT, VARIES, Expectation, ExpectedDiagnostic, ExpectedOutput, Patterns
from harness.notation import parse_path, parse_type
from harness.observation import SECTIONS, Json
from harness.program import RESULT_OUTPUT
from harness.wording import counted, shorten, suggest

_POSITION = re.compile(r"(.+?):(-?[0-9]{1,9})(?::(-?[0-9]{1,9}))?")
_T = TypeVar("_T")
_KEYS_OF_AN_ENTRY = {
    "resources": ("actions", "reason", "moved_from", "after", "unknown", "sensitive"),
    "planned_outputs": ("actions", "after", "unknown", "sensitive"),
    "checks": ("plan", "apply", "messages"),
    "plan_details": ("replace_paths", "importing", "deposed", "gone"),
    "state_details": ("provider", "dependencies", "tainted", "create_before_destroy", "deposed"),
}


def case_expectations(case: declaration.Case, node: Node) -> Expectations:
    """Raises Problem, as does all that follows."""
    if case.steps is UNSET:
        return (_own_expectation(case, node, is_expr=case.expr is not UNSET),)
    return tuple(_own_expectation(step, node.find("steps", index)) for index, step in enumerate(case.steps))


def _own_expectation(
    owner: declaration.Step | declaration.Difference, node: Node, *, is_expr: bool = False
) -> Expectation | None:
    return None if owner.expect is UNSET else _expectation(owner.expect, node.find("expect"), is_expr=is_expr)


def _expectation(expect: declaration.Expect, node: Node, *, is_expr: bool = False) -> Expectation:
    errors = _given(expect.errors)
    if expect.error is not UNSET:
        if errors is not None:
            raise Problem(node.line_of("error"), "give `error` or `errors`, not both.")
        errors = "any" if expect.error == "any" else [expect.error]
    if errors and expect.crash:
        raise Problem(node.line_of("crash"), "a step cannot both crash and give errors.")
    outputs = _outputs(expect, node, is_expr=is_expr)
    if outputs and (errors or expect.crash):
        raise Problem(node.line, "a step that fails has no outputs: give values or a failure, not both.")
    errors_key = "errors" if expect.error is UNSET else "error"
    return Expectation(
        status="crash" if expect.crash else "error" if errors else "ok",
        outputs=outputs,
        lists_every_output=expect.outputs is not UNSET,
        changes=None if expect.changes is UNSET else {_hole(k): _hole(v) for k, v in expect.changes.items()},
        unknown=None if expect.unknown is UNSET else tuple(sorted(set(expect.unknown))),
        warnings=None if expect.warnings is UNSET else _diagnostics(expect.warnings, node, "warnings"),
        errors=_diagnostics(errors, node, errors_key) if isinstance(errors, list) else None,
        sections={
            name: _section(name, written, node.find(name))
            for name in SECTIONS
            if (written := getattr(expect, name)) is not UNSET
        },
    )


def _section(name: str, written: dict[str, dict[str, Json] | None], node: Node) -> dict[str, Json]:
    """A misspelt key with a null would hold for ever, so it is refused."""
    known = _KEYS_OF_AN_ENTRY.get(name)
    for address, entry in written.items():
        for key in entry or ():
            if known and key not in known:
                message = f"unknown key `{shorten(key, 60)}` in `{name}`. {suggest(key, known)}"
                raise Problem(node.find(address).line_of(key), message)
    return {address: _with_holes(entry) for address, entry in written.items()}


def _with_holes(value: Json) -> Json:
    if isinstance(value, dict):
        return {_hole(key): _with_holes(member) for key, member in value.items()}
    if isinstance(value, list):
        return list(map(_with_holes, value))
    return _hole(value) if isinstance(value, str) else value


def _hole(text: str) -> str:
    return VARIES if text == VARIES else text


def _given(value: _T | UnsetType) -> _T | None:
    return None if value is UNSET else value


def _outputs(expect: declaration.Expect, node: Node, *, is_expr: bool) -> dict[str, ExpectedOutput]:
    direct = next(
        (key for key in declaration.Output.__struct_fields__ if getattr(expect, key) is not UNSET), None
    )
    if direct is None:
        listed = _given(expect.outputs) or {}
        return {name: _output(output, node.find("outputs", name)) for name, output in listed.items()}
    if not is_expr:
        message = f"only an `expr` case may give `{direct}` directly. Put it under `outputs`, by name."
        raise Problem(node.line_of(direct), message)
    if expect.outputs is not UNSET:
        raise Problem(node.line_of(direct), f"with `outputs`, put `{direct}` under its `{RESULT_OUTPUT}`.")
    return {RESULT_OUTPUT: _output(expect, node)}


def _output(output: declaration.Output, node: Node) -> ExpectedOutput:
    return ExpectedOutput(
        ABSENT if output.value is UNSET else _with_holes(output.value),
        None if output.type is UNSET else _parsed(parse_type, output.type, "type", node.line_of("type")),
        _given(output.sensitive),
        {} if output.matches is UNSET else _patterns(output.matches, node.find("matches")),
    )


def _patterns(matches: str | dict[str, str], node: Node) -> Patterns:
    patterns = {}
    for path, pattern in ({"": matches} if isinstance(matches, str) else matches).items():
        line = node.line_of(path)
        patterns[_parsed(parse_path, path, "path", line)] = _parsed(
            _regex, pattern, "regular expression", line
        )
    return patterns


def _regex(pattern: str) -> re.Pattern[str]:
    return re.compile(pattern)


def _parsed(parse: Callable[[str], _T], text: str, what: str, line: int) -> _T:
    try:
        return parse(text)
    except (ValueError, re.error, OverflowError, RecursionError) as error:
        reason = str(error) if str(error).endswith((".", "?")) else f"{error}."
        raise Problem(line, f"`{shorten(text, 60)}` is not a {what}: {reason}") from None


def _diagnostics(
    written: list[str | declaration.Diagnostic], node: Node, key: str
) -> tuple[ExpectedDiagnostic, ...]:
    return tuple(
        _diagnostic(each, node.find(key) if key == "error" else node.find(key, index))
        for index, each in enumerate(written)
    )


def _diagnostic(written: str | declaration.Diagnostic, node: Node) -> ExpectedDiagnostic:
    if isinstance(written, str):
        return ExpectedDiagnostic(written)
    file = line = column = None
    if written.at is not UNSET:
        position = _POSITION.fullmatch(written.at)
        if position is None:
            raise Problem(
                node.line_of("at"), "`at` must be FILE:LINE or FILE:LINE:COLUMN, as in main.tf:2:38."
            )
        file, line, column = position[1], int(position[2]), int(position[3]) if position[3] else None
    summary, phase, detail = _given(written.summary), _given(written.phase), _given(written.detail)
    messages, instances = (
        None if texts is UNSET else tuple(map(_hole, texts))
        for texts in (written.messages, written.instances)
    )
    return ExpectedDiagnostic(
        summary, phase, file, line, column, tuple(written.mentions), detail, messages, instances
    )


def difference_selectors(written: declaration.Difference, node: Node) -> tuple[Selector, ...]:
    """Also checks all else about a difference that does not depend on its case."""
    if [written.expect is not UNSET, written.steps is not UNSET, written.skip].count(True) != 1:
        raise Problem(node.line, "a difference needs exactly one of `expect`, `steps` and `skip: true`.")
    if written.reason is UNSET and not written.change:
        raise Problem(node.line, "a difference needs the key `reason` or the key `change`.")
    if written.reason is not UNSET and not written.reason.strip():
        raise Problem(node.line_of("reason"), "`reason` is empty.")
    if not written.targets:
        raise Problem(node.line_of("targets"), "`targets` is empty.")
    selectors = tuple(
        _selector(text, node.find("targets", index).line) for index, text in enumerate(written.targets)
    )
    if written.skip and any(selector.names_reference for selector in selectors):
        raise Problem(node.line_of("skip"), "`reference` is never skipped. Say what it does, with `expect`.")
    return selectors


def _selector(text: str, line: int) -> Selector:
    versions = re.sub(r"^\s*[A-Za-z]*(:[A-Za-z]*)?", "", text)
    product = text.removesuffix(versions).strip()
    if product not in (products := declaration.PRODUCTS + declaration.PLAYED_PRODUCTS):
        hint = suggest(product, products) if product else "Quote a selector that holds a comma."
        raise Problem(line, f"unknown target `{shorten(text, 60)}`. {hint}")
    if product == "reference" and versions.strip():
        raise Problem(
            line, '`reference` has no versions. Name its product, as in "reference:terraform < 1.9".'
        )
    try:
        return Selector(product.rpartition(":")[2], SpecifierSet(versions), ":" in product)
    except InvalidSpecifier:
        examples = f'"{product} == 1.9.8" or "{product} >= 1.5, < 1.12"'
        raise Problem(line, f"`{shorten(text, 60)}` is not a selector. Write it as {examples}.") from None


def case_difference(
    written: declaration.Difference,
    node: Node,
    selectors: tuple[Selector, ...],
    case: declaration.Case,
    usual: Expectations,
) -> Difference:
    expectations = usual
    if written.expect is not UNSET:
        if case.steps is not UNSET:
            message = "a difference for a case with steps has `steps`, a list of expectations, not `expect`."
            raise Problem(node.line_of("expect"), message)
        expectations = (_own_expectation(written, node, is_expr=case.expr is not UNSET),)
    elif written.steps is not UNSET:
        if case.steps is UNSET:
            raise Problem(node.line_of("steps"), "a difference for a case without steps has `expect`.")
        if len(written.steps) != len(usual):
            message = f"the case has {counted(len(usual), 'step')} and this difference {len(written.steps)}."
            raise Problem(node.line_of("steps"), f"{message} Write null for a step that is unchanged.")
        expectations = tuple(
            usual[index] if step is None else _expectation(step, node.find("steps", index))
            for index, step in enumerate(written.steps)
        )
    changes = named_changes(written.change, node, "change")
    return Difference(selectors, _given(written.reason) or "", written.skip, expectations, changes)


def named_changes(written: str | list[str], owner: Node, key: str) -> tuple[Change, ...]:
    """Under `needs`, only features."""
    if not written:
        return ()
    names = [written] if isinstance(written, str) else written
    known = [name for name, each in CHANGES.items() if key != "needs" or each.kind == "feature"]
    for name, node in zip(names, items_at(owner, key), strict=True):
        if name in CHANGES and name not in known:
            raise Problem(node.line, f"`{name}` is not a feature. Cite it as the `change` of a difference.")
        if name not in known:
            hint = suggest(name, known, otherwise="`tfconform changes FROM TO` gives the names.")
            raise Problem(node.line, f"unknown change `{shorten(name, 60)}`. {hint}")
    return tuple(CHANGES[name] for name in dict.fromkeys(names))
