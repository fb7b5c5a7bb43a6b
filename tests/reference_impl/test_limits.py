"""Work is paid for, time is held, and the host's interpreter is left as it was found."""

import itertools
import subprocess
import sys

import pytest

import reference_impl
from reference_impl import limits
from reference_impl.diagnostics import Source
from reference_impl.expressions.evaluator import evaluate
from reference_impl.expressions.scope import Scope
from reference_impl.functions.environment import Environment
from reference_impl.functions.registry import Library
from reference_impl.given import from_plain
from reference_impl.syntax.parsing import parse_expression


def run_of(source, variables):
    with limits.budget() as budget:
        expression, _ = parse_expression(Source("<expr>", source))
        value, errors = evaluate(expression, Scope(variables, Library(Environment(pure_only=True))))
    return value, errors, budget.spent


def inputs(size):
    names = [f"n{number}" for number in range(size)]
    data = {"names": names, "twin": names, "numbers": list(range(size)), "flags": [True] * size}
    data |= {"text": "a" * 256 * size, "accents": "é" * size, "digits": "1" * 256 * size, "nested": [names]}
    variables = {name: from_plain(each) for name, each in data.items()}
    made = {"list": "tolist(names)", "set": "toset(names)", "truths": "tolist(flags)", "copy": '"${text}b"'}
    made |= {"pending": 'uuid() == "" ? names : twin', "partly": "concat(names, [uuid()])"}
    return variables | {name: run_of(source, variables)[0] for name, source in made.items()}


@pytest.fixture(scope="module")
def sizes():
    return inputs(400), inputs(800)


@pytest.mark.parametrize(
    "source",
    [
        'contains(names, "absent")',
        'contains(partly, "absent")',
        'index(list, "absent")',
        "alltrue(truths)",
        "anytrue(truths)",
        "sum(numbers)",
        "max(numbers...)",
        "one(set)",
        "tolist(nested)",
        "sha256(text)",
        'strcontains(text, "b")',
        'regex("b", text)',
        "substr(accents, 0, 1)",
        "length(accents)",
        "tonumber(digits)",
        'timeadd("2020-01-01T00:00:00Z", digits)',
        "digits + 1",
        "text == copy",
        "names == twin",
        "partly == names",
        "true ? names : 1",
        "pending[*]",
    ],
)
def test_larger_input_costs_more_steps(source, sizes):
    small, large = (run_of(source, each)[2] for each in sizes)
    assert large - small >= 40


@pytest.mark.parametrize("source", ["length(list)", "element(list, 1)", "slice(list, 0, 1)"])
def test_a_glance_costs_the_same_at_any_size(source, sizes):
    small, large = (run_of(source, each)[2] for each in sizes)
    assert small == large


@pytest.mark.parametrize("search", ["contains(set, n)", "contains(names, n)", "index(list, n) >= 0"])
def test_a_loop_of_searches_is_linear(search, sizes):
    (_, _, small), (found, _, large) = (
        run_of(f"alltrue([for n in twin : {search}])", each) for each in sizes
    )
    assert found.raw is True
    assert large < 2.1 * small


def test_an_indexed_search_answers_as_a_plain_one():
    members = '[1, "1", true, 0, 0.1, null, [1], ["1"], tolist([1]), toset([1]), {a = null}, 1, pow(0.5, 1)]'
    wanted = f'concat([for w in {members} : w if w != null], [-0, 0.5, false, "true", 1 / 10, [], 2])'
    source = "[for items in [concat({}, range(50, 70))] : [for w in {} : try(index({}, w), -1)]][0]"
    indexed, plain = (
        reference_impl.evaluate(source.format(members, wanted, items)).value
        for items in ("items", "concat(items)")
    )
    assert indexed == plain
    assert plain[:4] == [0, 1, 2, 3]


def test_a_type_of_shared_parts_is_not_spelled_out_for_nothing():
    doubling = '[for a in [uuid() == "" ? [a, a] : [a, a]] : '
    source = "[for a in [1] : " + doubling * 60 + "(true ? a : 1)" + "]" * 61
    with pytest.raises(limits.Exhausted), limits.budget(limits.Limits(steps=20_000)):
        evaluate(
            parse_expression(Source("<expr>", source))[0], Scope({}, Library(Environment(pure_only=True)))
        )


def test_time_runs_out_between_steps(monkeypatch):
    monkeypatch.setattr(limits.time, "monotonic", itertools.count().__next__)
    with pytest.raises(limits.Exhausted, match="more than 5 s"), limits.budget(limits.Limits(seconds=5)):
        for _ in range(10_000):
            limits.spend(1)


IN_SMALL_THREADS = """
import sys, threading
from reference_impl import evaluate, run

def nested(depth):
    return "[" * depth + "1" + "]" * depth

def hosts_own_recursion():
    return list(map(lambda _: hosts_own_recursion(), [0]))

def calls():
    deepest = "[for a in [1]: " + ("[for a in [" + "[" * 500 + "a" + "]" * 500 + "] : ") * 30 + "a" + "]" * 31
    results = [
        evaluate("1 + 1"),
        evaluate(f"jsonencode({nested(990)})"),
        run({"main.tf": f'output "o" {{ value = {nested(900)} }}'}),
        evaluate(f"jsonencode({deepest})"),
    ]
    statuses.append(" ".join(each.status for each in results))

def overflow():
    try:
        hosts_own_recursion()
    except RecursionError:
        statuses.append("RecursionError")

statuses, before = [], sys.getrecursionlimit()
threading.stack_size(1 << 20)
for batch in [calls] * 3, [overflow]:
    threads = [threading.Thread(target=each) for each in batch]
    [each.start() for each in threads]
    [each.join() for each in threads]
print(*statuses, sys.getrecursionlimit() - before, threading.stack_size(), sep="\\n")
"""


def test_deep_input_in_small_threads_leaves_the_host_as_it_was():
    child = subprocess.run(
        [sys.executable, "-c", IN_SMALL_THREADS], capture_output=True, text=True, check=False
    )
    assert child.stdout.splitlines() == [*["ok ok ok exhausted"] * 3, "RecursionError", "0", str(1 << 20)]


@pytest.mark.parametrize(
    "call",
    [
        lambda bad: reference_impl.evaluate(bad),
        lambda bad: reference_impl.evaluate("1", {"a": [bad]}),
        lambda bad: reference_impl.evaluate("1", {"a": {bad: 1}}),
        lambda bad: reference_impl.evaluate("1", files={"a": bad}),
        lambda bad: reference_impl.evaluate("1", files={bad: ""}),
        lambda bad: reference_impl.run({"main.tf": bad}),
        lambda bad: reference_impl.run({bad: ""}),
        lambda bad: reference_impl.run({"main.tf": 'variable "a" {}'}, variables={"a": bad}),
    ],
)
@pytest.mark.parametrize("bad", [b"1", '"\ud800"'])
def test_what_is_not_text_is_a_type_error(call, bad):
    with pytest.raises(TypeError):
        call(bad)


def test_escaped_bytes_are_a_binary_file():
    assert reference_impl.evaluate('filebase64("a")', files={"a": "\udc80\udcff"}).value == "gP8="
