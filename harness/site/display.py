"""Inputs and observed steps as labelled lines, in Terraform's notation."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence

from harness.compare.diagnostics import named_in_the_detail
from harness.compare.divergences import diagnostic_text
from harness.compare.masking import Blank, masked
from harness.compare.spots import Lens
from harness.compare.values import matched_paths, with_value
from harness.expectation import VARIES, Expectation
from harness.notation import ValuePath, path_text, type_text, value_text
from harness.observation import Json, Output, Step
from harness.site.model import Line
from harness.site.sections import section_lines
from harness.wording import printable

_WIDTH = 44
_LONGEST_TEXT = 20_000


def line(label: str, text: str, detail: str | None = None) -> Line:
    return Line(printable(label), _bounded(text), _bounded(detail or ""))


def _bounded(text: str) -> str:
    """The digest keeps texts apart that differ only past the cut."""
    text = printable(text)
    if len(text) <= _LONGEST_TEXT:
        return text
    digest = hashlib.sha256(text.encode()).hexdigest()[:12]
    return f"{text[:_LONGEST_TEXT]}… ({len(text)} characters in all, sha256 {digest})"


def input_lines(inputs: Json, prefix: str = "") -> Iterator[Line]:
    for key, written in inputs.items() if isinstance(inputs, dict) else ():
        match key, written:
            case "expr" | "config", str(text):
                yield line(prefix + ("main.tf" if key == "config" else "expression"), text)
            case "files", dict(files):
                for path, content in files.items():
                    yield line(prefix + path, content if isinstance(content, str) else "(deleted)")
            case "vars", dict(variables) if variables:
                assignments = (f"{name} = {_laid_out(value)}" for name, value in variables.items())
                yield line(f"{prefix}variables", "\n".join(assignments))
            case "steps", list(steps):
                for number, step in enumerate(steps, 1):
                    yield from input_lines(step, f"step {number}: ")


def step_lines(steps: Sequence[Step], expectations: Sequence[Expectation], lens: Lens) -> Iterator[Line]:
    for number, (step, expected) in enumerate(zip(steps, expectations, strict=True), 1):
        if len(steps) > 1:
            yield line("step", str(number))
        yield from _one_step(step, expected)
        yield from (line(*each) for each in section_lines(_without_matched(step, expected), lens))


def _without_matched(step: Step, expected: Expectation) -> Step:
    blanks = [
        Blank(0, "planned_outputs", (name, "after", *path))
        for name, output in expected.outputs.items()
        for path in output.matches
    ]
    return masked([step], blanks)[0]


def _one_step(step: Step, expected: Expectation) -> Iterator[Line]:
    diagnostics = step.diagnostics or ()
    has_errors = step.status == "error" and any(each.severity == "error" for each in diagnostics)
    if not (has_errors or (step.status == "ok" and step.outputs)):
        yield line("status", step.status, step.detail)
    for name, output in sorted((step.outputs or {}).items()):
        patterns = expected.outputs[name].matches if name in expected.outputs else {}
        yield from _output_lines(name, output, matched_paths(output.value, patterns))
    for each in diagnostics:
        named = "".join(f", names {name}" for name in named_in_the_detail(each))
        yield line(each.severity, diagnostic_text(each) + named, each.detail)
    for address, action in sorted((step.changes or {}).items()):
        yield line("plan", f"{action} {address}")
    if step.unknown:
        yield line("unknown", f"{', '.join(step.unknown)} (known after apply)")


def _output_lines(name: str, output: Output, varying: list[ValuePath]) -> Iterator[Line]:
    shown = path_text((name,)).removeprefix(".")
    value = output.value
    for path in varying:
        value = with_value(value, path, VARIES)
    this_run = f"In this run: {value_text(output.value)}" if varying else None
    yield line("output", f"{shown} = {_laid_out(value)}", this_run)
    if output.type is not None:
        yield line("type", type_text(output.type))
    if output.sensitive:
        yield line("sensitive", shown)


def _laid_out(value: Json, indent: str = "") -> str:
    """On one line if it is short or already far indented, else a member a line."""
    text = value_text(value)
    if len(text) <= _WIDTH or len(indent) >= _WIDTH // 2 or not isinstance(value, list | dict):
        return text
    inner = f"{indent}  "
    if isinstance(value, Mapping):
        # The notation of an object with this one member says whether the name needs quotes.
        names = {name: value_text({name: None})[2:].removesuffix("null }") for name in sorted(value)}
        members = "".join(f"{inner}{shown}{_laid_out(value[name], inner)}\n" for name, shown in names.items())
        return f"{{\n{members}{indent}}}"
    elements = "".join(f"{inner}{_laid_out(each, inner)},\n" for each in value)
    return f"[\n{elements}{indent}]"
