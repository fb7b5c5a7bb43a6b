import json
import shlex
import sys
from contextlib import closing

import psutil
import pytest

from harness.observation import Fault, Observation
from harness.program import Program
from harness.protocol import request_line
from harness.targets.base import Settings, TargetUnavailable
from harness.targets.spelling import open_target

# Runs each case's expression as Python, and then answers with its own process id.
ADAPTER = """
import json, os, subprocess, sys, time

def answer(**fields):
    steps = [{"status": "ok", "outputs": {"result": {"value": os.getpid()}}, "mood": "fine"}]
    print(json.dumps({"case": request["case"], "steps": steps, **fields}), flush=True)

for line in sys.stdin:
    request = json.loads(line)
    exec(request["expr"])
"""


@pytest.fixture
def ask(tmp_path):
    (tmp_path / "my adapter.py").write_text(ADAPTER)
    spelling = "command:" + shlex.join([sys.executable, "-S", str(tmp_path / "my adapter.py")])

    def run(*scripts, seconds=20):
        with closing(open_target(spelling, Settings(timeout_seconds=seconds))) as target:
            return list(
                target.observe(Program.of_expression(f"é{n}", each) for n, each in enumerate(scripts))
            )

    return run


def process_id(outcome):
    return outcome.steps[0].outputs["result"].value


def test_one_process_answers_every_case_and_then_ends(ask):
    large, chatty = f"answer() # {'x' * 1_000_000}", "sys.stderr.write('x' * 1_000_000); answer()"
    [only] = {process_id(each) for each in ask("answer()", large, chatty)}
    assert not psutil.pid_exists(int(only))


def result(output):
    return f"answer(steps=[{{'status': 'ok', 'outputs': {{'result': {output}}}}}])"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        (
            "sys.exit('my last words')",
            "exited with status 1 before it answered\nIts stderr ends with:\nmy last",
        ),
        ("os.kill(os.getpid(), 9)", "killed by signal 9"),
        ("subprocess.Popen(['sleep', '60']); os._exit(4)", "exited with status 4"),
        ("os.close(1); time.sleep(60)", "closed its input or output"),
        ("while True: sys.stdout.write('x' * 65536)", "more than 16 MiB"),
        ("print('starting', flush=True); answer()", "not a valid observation"),
        ("os.write(1, b'\\xff\\n')", "not a valid observation"),
        ("print('[' * 100_000, flush=True)", "not a valid observation"),
        ("answer(case='other')", "for the case `other`"),
        ("answer(steps=[])", "0 steps, not 1"),
        ("answer(steps=[{'status': 'great'}])", "$.steps[0].status"),
        ("answer(steps=[{'status': 'ok'}])", "has no `outputs`"),
        (result("{}"), "missing required field `value`"),
        (result("{'value': float('nan')}"), "not a valid observation"),
        (result("{'value': 1, 'type': 'int'}"), "type notation"),
        (result("{'value': json.loads('[' * 300 + ']' * 300)}"), "levels deep"),
    ],
)
def test_a_misbehaving_command_fails_that_case_alone(ask, script, message):
    before, fault, after = ask("answer()", script, "answer()")
    assert isinstance(fault, Fault) and fault.blame == "target"
    assert message in fault.message
    assert process_id(before) != process_id(after)


@pytest.mark.parametrize("script", ["time.sleep(60)", "while True: os.write(1, b' '); time.sleep(0.05)"])
def test_a_hang_ends_at_the_time_limit(ask, script):
    fault, after = ask(script, "answer()", seconds=2)
    assert "no answer in 2 s" in fault.message
    assert isinstance(after, Observation)


def test_a_missing_program_is_unavailable():
    with pytest.raises(TargetUnavailable, match="no program `no-such-adapter`"):
        open_target("command:no-such-adapter --flag", Settings()).prepare()


@pytest.mark.parametrize(
    ("spelling", "message"),
    [
        ("command:", "needs a program"),
        ("command:a 'b", "cannot be split"),
        ("refrence", "Did you mean `reference`"),
        ("terrafrom@1.9.8", "Did you mean `terraform@1.9.8`"),
        ("none", "only be an oracle"),
    ],
)
def test_a_wrong_spelling_says_what_to_write(spelling, message):
    with pytest.raises(ValueError, match=message):
        open_target(spelling, Settings())


def test_a_request_spells_out_every_file_and_gives_only_a_lone_expression(cases_from):
    lone, helped = cases_from("cases: [{expr: 1}, {expr: var.a, vars: {a: 1}}]")
    assert json.loads(request_line(lone.program)) == {
        "protocol": 1,
        "case": "1",
        "expr": "1",
        "steps": [
            {
                "files": {
                    "expr.tf": "locals {\n  result__ = 1\n}\n",
                    "result.tf": 'output "result" {\n  value = [local.result__]\n  sensitive = false\n}\n',
                }
            }
        ],
    }
    request = json.loads(request_line(helped.program))
    assert request["expr"] is None
    assert request["steps"][0]["files"]["terraform.tfvars.json"] == '{"a": 1}'
