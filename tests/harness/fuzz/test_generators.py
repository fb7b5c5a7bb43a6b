from collections import defaultdict
from functools import cache
from itertools import permutations

import pytest

from harness.fuzz.drafts import draft
from harness.fuzz.recipes import LEFT_OUT
from harness.targets.reference import ReferenceTarget
from reference_impl import evaluate
from reference_impl.functions.registry import built_ins

SIBLINGS = [
    "upper lower title",
    "chomp trimspace tostring",
    "trim trimprefix trimsuffix",
    "startswith endswith strcontains",
    "basename dirname",
    "md5 sha1 sha256 sha512 base64sha256 base64sha512",
    "regex regexall",
    "abs ceil floor signum",
    "min max",
    "pow log",
    "alltrue anytrue",
    "sort reverse distinct compact tolist toset",
    "keys values",
    "concat coalescelist setunion setintersection setsubtract",
    "format formatlist",
    "jsonencode yamlencode",
]


def drafts(seed, count, kind="expressions"):
    return [draft(seed, number, kind) for number in range(count)]


def succeeds(each):
    [seen] = ReferenceTarget().observe([each.program()])
    return all(step.status == "ok" for step in seen.steps)


@cache
def calls_by_function(seed):
    calls = defaultdict(list)
    for each in drafts(seed, 1500):
        calls[each.function].append(each)
    return calls


def test_a_seed_gives_the_same_cases_and_another_seed_others():
    first, again, other = ([each.texts for each in drafts(seed, 200, "mixed")] for seed in (1, 1, 2))
    assert first == again
    assert sum(ours != theirs for ours, theirs in zip(first, other, strict=True)) > 190


@pytest.mark.parametrize(
    ("kind", "count"), [("expressions", 500), ("modules", 100), ("projects", 50), ("mutants", 50)]
)
def test_most_cases_succeed_and_some_fail(kind, count):
    assert 0.5 < sum(map(succeeds, drafts(3, count, kind))) / count < 0.95


@pytest.mark.parametrize("seed", [4, 5])
def test_every_deterministic_function_succeeds_within_1500_expressions(seed):
    functions = {name for name in built_ins() if "::" not in name} - LEFT_OUT
    assert functions <= calls_by_function(seed).keys()
    assert {name for name in functions if not any(map(succeeds, calls_by_function(seed)[name]))} == set()


@pytest.mark.parametrize("family", SIBLINGS)
def test_1500_expressions_tell_a_function_from_its_siblings(family):
    def answer(source):
        result = evaluate(source)
        return result.status, result.value, result.type

    for function, sibling in permutations(family.split(), 2):
        sources = [each.texts[0] for each in calls_by_function(4)[function] if succeeds(each)]
        assert any(answer(each) != answer(each.replace(function, sibling, 1)) for each in sources)
