import random
from dataclasses import replace

import pytest

from harness.program import Program
from harness.targets.terraform.batching import can_batch

KINDS = {
    "value": [
        'upper("é")',
        "1 / 3",
        "toset([2, 1])",
        "{\n  a = 1\n  b = [2]\n}",
        "<<-T\n  a\n  T",
        "path.module",
    ],
    "null": ["null", "tolist(null)", "[null, tostring(null)]"],
    "sensitive": ['sensitive("a")', "{ a = [sensitive(1)] }", 'sensitive("a") + 1'],
    "syntax error": ["1 +", '"open', "[1,\n2", "/* open", "<<T\nopen", '"${', "1 }", "", "{\n  a = = 1\n}"],
    "validate error": ["upper(1, 2)", "var.missing", '[1 + "a", 2 + "b"]', "nothing", "ephemeralasnull()"],
    "plan error": ["plantimestamp() + 1", "tonumber(plantimestamp())", "terraform.applying"],
    "apply error": ["tonumber(timestamp())", "[1][length(uuid())]"],
    "unknown": ["length(uuid())", '[1, timestamp() == ""]'],
    "infinity": ["1 / 0", "[-1 / 0]", "sensitive(1 / 0)"],
    "closes its block": [
        '1\n}\nvariable "missing" {\n  default = 2',
        '1\n}\noutput "extra" {\n  value = 2',
        "1\n  other = 2",
        "1 # }\n/* */ other = 3",
    ],
    "names a neighbour": [
        "local.other",
        "local.result__",
        'try(local.other, "none")',
        'fileset(".", "*.tf")',
    ],
}


def programs_of(expressions):
    return [Program.of_expression(f"{index}: {each}", each) for index, each in enumerate(expressions)]


def essence(observation):
    """All but the details, which vary from run to run."""
    [step] = observation.steps
    return observation.case, replace(
        step, diagnostics=[replace(each, detail="") for each in step.diagnostics]
    )


@pytest.mark.parametrize(
    ("release", "seed"), [("terraform@1.15.5", 1), ("terraform@1.15.5", 2), ("terraform@1.5.7", 3)]
)
def test_batched_equals_alone(real_target, release, seed):
    chance = random.Random(seed)
    expressions = [each for kind in KINDS.values() for each in chance.sample(kind, 2)]
    chance.shuffle(expressions)
    programs = programs_of(expressions)
    batched = real_target(release).observe(programs)
    alone = real_target(release, sandbox="local", short_cuts=False).observe(programs)
    assert list(map(essence, batched)) == list(map(essence, alone))


@pytest.mark.parametrize("expression", KINDS["closes its block"] + KINDS["names a neighbour"])
def test_what_could_touch_a_neighbour_is_never_batched(expression):
    assert not can_batch(Program.of_expression("", expression))


def test_errors_of_every_stage_cost_a_few_commands_in_all(logged_terraform):
    target, commands = logged_terraform
    expressions = ["1", "1 +", "upper()", "plantimestamp() + 1", "sensitive(1)"] * 6
    statuses = [each.steps[0].status for each in target.observe(programs_of(expressions))]
    assert statuses == ["ok", "error", "error", "error", "ok"] * 6
    assert len(commands()) <= 9


def test_a_detail_does_not_betray_the_batch(real_target):
    programs = programs_of(["[for a, a in [] : 1", "(1", "{ a = 1, \n"])
    batched, alone = (real_target(short_cuts=each).observe(programs) for each in (True, False))
    assert list(batched) == list(alone)


def test_a_reader_that_stops_early_saves_the_rest_of_the_work(logged_terraform):
    target, commands = logged_terraform
    taken = []

    def endless():
        while True:
            taken.append(None)
            yield Program.of_expression("one", "1")

    outcomes = target.observe(endless())
    assert next(outcomes).steps[0].status == "ok"
    outcomes.close()
    assert len(taken) < 300
    assert len(commands()) <= 2
    assert [each.steps[0].status for each in target.observe(programs_of(["1"]))] == ["ok"]


@pytest.mark.parametrize(
    ("costly", "limit", "resource"),
    [
        ("tostring(1e-999999)", {"timeout_seconds": 4}, "time"),
        ("setproduct(range(1024), range(1024), range(16))", {"memory_bytes": 150 * 1024**2}, "memory"),
    ],
    ids=["time", "memory"],
)
def test_an_exhausted_expression_leaves_its_neighbour_alone(real_target, sandbox, costly, limit, resource):
    cheap, spent = real_target(sandbox=sandbox, **limit).observe(programs_of(["1 + 1", costly]))
    assert cheap.steps[0].outputs["result"].value == 2
    assert spent.steps[0].status == "exhausted"
    assert resource in spent.steps[0].detail


def test_a_crash_leaves_its_neighbours_alone(real_target, wrapped_terraform):
    spelling = wrapped_terraform("if grep -qs fatal ./*.tf; then echo 'panic: oh' >&2; exit 11; fi")
    outcomes = real_target(spelling, sandbox="local").observe(programs_of(["1", '"fatal"', "1 +", "2"]))
    steps = [each.steps[0] for each in outcomes]
    assert [step.status for step in steps] == ["ok", "crash", "error", "ok"]
    assert "panic: oh" in steps[1].detail
