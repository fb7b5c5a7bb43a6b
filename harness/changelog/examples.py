"""A change's example, and what its case records of two releases."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from harness.casefile.discovery import case_files, packaged_corpus
from harness.casefile.loader import load_cases
from harness.casefile.model import Case
from harness.casefile.rendering import flow_text
from harness.compare.divergences import diagnostic_text, shown_value
from harness.expectation import ABSENT, Expectation, ExpectedOutput
from harness.notation import type_text
from harness.observation import Json
from harness.targets.base import Identity

_Facts = dict[str, list[str]]
"""What is recorded of a step, by the name of each part."""
_LISTS = ("warnings", "changes", "unknown outputs")
_STATUS = {"ok": "succeeds", "error": "fails", "crash": "panics"}


def load_examples() -> dict[str, Case]:
    """Raises CaseFileError."""
    folder = packaged_corpus() / "changes"
    files = (load_cases(path, f"cases/changes/{path.name}") for path in case_files(folder))
    return {case.name: case for cases in files for case in cases}


def input_lines(inputs: Mapping[str, Any]) -> Iterator[str]:
    for key, value in inputs.items():
        if key in ("config", "expr"):
            yield from value.splitlines()
        elif key == "files":
            for path, text in value.items():
                yield f"# {path}{' is deleted' if text is None else ''}"
                yield from (text or "").splitlines()
        elif key == "steps":
            for number, step in enumerate(value, 1):
                yield f"# step {number}"
                yield from input_lines(step)
        else:
            yield f"# {key}: {flow_text([*value] if key == 'providers' else value)}"


def outcomes(case: Case, one: Identity, other: Identity) -> tuple[list[str], list[str]]:
    """For each of the two, the lines that tell it from the other."""
    lines: tuple[list[str], list[str]] = [], []
    if case.is_skipped_on(one) or case.is_skipped_on(other):
        return lines
    rows = zip(case.expectations, case.expectations_for(one), case.expectations_for(other), strict=True)
    for number, (usual, *pair) in enumerate(rows, 1):
        ours, theirs = (_with_unstated(each, usual) for each in pair)
        lead = f"step {number}: " if "steps" in case.inputs else ""
        for own, facts, others in zip(lines, (ours, theirs), (theirs, ours), strict=True):
            own += [lead + line for line in _telling(facts, others)]
    return lines


def _telling(facts: _Facts, others: _Facts) -> Iterator[str]:
    if facts.get("status") != others.get("status"):
        # The rest of the plan follows from the status.
        for name in facts:
            if name in ("status", "errors", "changes") or name.startswith("output."):
                yield from facts[name]
        return
    for name in facts | others:
        # `expect` leaves out an empty list.
        own, other = (each.get(name, [] if name in _LISTS else None) for each in (facts, others))
        if own is None:
            is_absent = name.startswith("output.")
            yield f"no {name}" if is_absent else others[name][0].replace(" = ", " is not ", 1)
        elif own != other:
            yield from own or [f"no {name}"]


def _with_unstated(expected: Expectation | None, usual: Expectation | None) -> _Facts:
    """An entry states only what differs from the case's `expect`."""
    if expected is None:
        return {}
    if usual is None or usual.status != expected.status:
        return _facts(expected)
    if expected.lists_every_output:
        kept = {name: each for name, each in usual.outputs.items() if name in expected.outputs}
        usual = replace(usual, outputs=kept)
    return _facts(usual) | _facts(expected)


def _facts(expected: Expectation) -> _Facts:
    facts = {"status": [_STATUS[expected.status]]}
    for name, listed in (("error", expected.errors), ("warning", expected.warnings)):
        if listed is not None:
            facts[f"{name}s"] = [f"{name}: {diagnostic_text(each)}" for each in listed]
    for name, output in expected.outputs.items():
        if output != ExpectedOutput():
            facts[f"output.{name}"] = [f"output.{name}{_output_text(output)}"]
    if expected.changes is not None:
        facts["changes"] = [f"{action} {address}" for address, action in expected.changes.items()]
    if expected.unknown is not None:
        facts["unknown outputs"] = [f"output.{name} is unknown in the plan" for name in expected.unknown]
    for section, entries in expected.sections.items():
        for address, entry in entries.items():
            for name, value in _parts(f"{section}: {address}", entry):
                facts[name] = [f"{name} = {flow_text(value)}"]
    return facts


def _output_text(output: ExpectedOutput) -> str:
    value = "" if output.value is ABSENT else f" = {shown_value(output.value)}"
    marks = [type_text(output.type) if output.type else None, "sensitive" if output.sensitive else None]
    return f"{value} ({', '.join(filter(None, marks))})" if any(marks) else value


def _parts(name: str, value: Json) -> Iterator[tuple[str, Json]]:
    if isinstance(value, dict) and value:
        for key, member in value.items():
            yield from _parts(f"{name}.{key}", member)
    else:
        yield name, value
