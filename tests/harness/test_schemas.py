import json
from pathlib import Path

import jsonschema
import pytest

from harness.casefile.discovery import case_files, packaged_corpus
from harness.casefile.loader import load_cases
from harness.casefile.tree import Mapping, Problem, Sequence, parse_tree
from harness.protocol import observation_line, request_line
from harness.schemas import schema_files
from harness.targets.reference import ReferenceTarget

PUBLISHED = Path(__file__).parents[2] / "docs" / "schemas"


def validator(name):
    return jsonschema.Draft202012Validator(json.loads((PUBLISHED / name).read_text()))


def as_an_editor_reads(node):
    if isinstance(node, Mapping):
        return {key: as_an_editor_reads(value) for key, (_, value) in node.entries.items()}
    if isinstance(node, Sequence):
        return [as_an_editor_reads(item) for item in node.items]
    try:
        return node.value()
    except Problem:
        # A number that only an `expr` can hold.
        return float("inf")


def test_the_published_schemas_are_current():
    published = {path.name: json.loads(path.read_text()) for path in PUBLISHED.iterdir()}
    current = {name: json.loads(text) for name, text in schema_files().items()}
    assert published == current, "run: python -m harness.schemas docs/schemas"


def test_the_case_schema_accepts_the_corpus():
    files, schema = case_files(packaged_corpus()), validator("case-file.json")
    assert files
    for file in files:
        schema.validate(as_an_editor_reads(parse_tree(file.read_text(encoding="utf-8"))))


@pytest.mark.parametrize("case", [{"expr": True}, {"expr": None}, {"expr": 1.5, "name": 1, "tags": [2024]}])
def test_the_case_schema_accepts_any_scalar_as_text(case):
    validator("case-file.json").validate({"cases": [case]})


@pytest.mark.parametrize(
    "case",
    [
        {"exprr": "1"},
        {"expr": [1]},
        {"expr": 1, "expect": {"errors": "E"}},
        {"expr": 1, "differences": [{"targets": ["terrafrom < 1.5"], "reason": "R.", "skip": True}]},
    ],
)
def test_the_case_schema_refuses_mistakes(case):
    assert not validator("case-file.json").is_valid({"cases": [case]})


def test_the_protocol_schemas_accept_real_lines():
    programs = [
        case.program for file in case_files(packaged_corpus() / "reports") for case in load_cases(file)
    ]
    requests, observations = validator("request.json"), validator("observation.json")
    assert programs
    for program, observation in zip(programs, ReferenceTarget().observe(programs), strict=True):
        requests.validate(json.loads(request_line(program)))
        observations.validate(json.loads(observation_line(observation)))
    assert not observations.is_valid({"case": "c", "steps": [{"status": "fine"}]})
