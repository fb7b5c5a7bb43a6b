"""The adapters in examples/, and the table of their scores."""

import json
import shlex
import sys

import pytest

from harness.aspects.arguments import arguments_agree
from harness.program import Program
from harness.targets.base import Settings
from harness.targets.spelling import open_target
from tools import scores

# Runs the folder's `do.py`, which stands for a library.
EVALUATOR = """
from folders import *

def evaluate(folder, expr):
    os.write(1, b"noise from native code\\n")
    return eval((folder / "sub/do.py").read_text())

serve(evaluate)
"""


def observe(spelling, *programs):
    target = open_target(spelling, Settings())
    try:
        return [step for outcome in target.observe(programs) for step in outcome.steps]
    finally:
        target.close()


def values(step):
    return {name: output.value for name, output in step.outputs.items()}


def test_a_folder_evaluator_is_served_over_the_protocol(monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(scores.ROOT / "examples"))
    scripts = ["Evaluated({'set': {2, 1}, 'null': None}, {})", "exec('raise Refused(\"no\")')", "1 / 0"]
    configuration = Program("steps", tuple({"sub/do.py": script} for script in scripts))
    null = Program.of_expression("e", "x", {"sub/do.py": "Evaluated({'result': [1]}, {'result__': None})"})
    spelling = "command:" + shlex.join([sys.executable, "-c", EVALUATOR])
    succeeded, refused, raised, expression = observe(spelling, configuration, null)
    assert values(succeeded) == {"set": [1, 2]}
    assert (refused.status, refused.detail, raised.status) == ("error", "no", "crash")
    assert values(expression) == {"result": None}


@pytest.mark.packaging
@pytest.mark.parametrize("library", scores.LIBRARIES)
def test_an_adapter_gets_right_what_its_library_can_do(library, monkeypatch):
    monkeypatch.chdir(scores.ROOT)
    files = {
        "main.tf": 'variable "n" {}\nmodule "m" {\n  source = "./m"\n  n = var.n\n}\n'
        'output "root" {\n  value = module.m.inner\n}\n',
        "m/main.tf": 'variable "n" {}\noutput "inner" {\n  value = var.n\n}\n',
        "terraform.tfvars.json": '{"n": 5}',
    }
    expressions = [Program.of_expression(each, each) for each in ("[1]", "1 == 1", "1 +")]
    module, listed, compared, broken = observe(scores.adapter(library), Program("m", (files,)), *expressions)
    assert values(module) == {"root": 5}
    assert (values(listed), values(compared)) == ({"result": [1]}, {"result": True})
    assert broken.status == "error"


RESOURCES = """
providers: {hashicorp/demo: {schema: cases/demo.json}}
cases:
  - name: servers
    root: live
    apply: false
    config: |
      module "m" {
        source = "../m"
      }
    files:
      m/main.tf: |
        resource "demo_server" "a" {
          count = 2
          name  = "a${count.index}"
          tags  = { size = 1 }
          disk {
            size = "10"
          }
        }
"""


@pytest.mark.packaging
@pytest.mark.parametrize("library", scores.LIBRARIES)
def test_an_adapter_gives_the_arguments_of_resources(library, monkeypatch, cases_from):
    monkeypatch.chdir(scores.ROOT)
    [case] = cases_from(RESOURCES)
    [seen], [truth] = observe(scores.adapter(library), case.program), observe("reference", case.program)
    assert arguments_agree(case.program, seen, truth)


def test_the_table_sets_scores_side_by_side_only_if_they_are_comparable(tfconform, scripted, tmp_path):
    (tmp_path / "a.yaml").write_text(
        "cases: [{expr: 1, expect: {value: 1}}, {expr: 2, expect: {value: 2}}, {expr: 3}]"
    )
    runs = {}
    for title, subject in {
        "ours": "reference",
        "theirs": scripted({"2": [{"status": "error"}]}).spelling,
    }.items():
        tfconform("run", "a.yaml", "--oracle", "none", "--subject", subject, "--json", "r.json")
        runs[title] = json.loads((tmp_path / "r.json").read_text())
    table = scores.table(runs)
    assert "(3 cases, 1 of them left out)" in table
    assert "| status and values | 2/2 (100.0%) | 1/2 (50.0%) |" in table
    assert "| + types and sensitivity | 2/2 (100.0%) | 0/2 (0.0%) |" in table
    assert "| parsing alone | 2/2 (100.0%) | 1/2 (50.0%) |" in table
    for change in ({"complete": False}, {"counts": {"no-verdict": 1}}, {"corpus": {"digest": "another"}}):
        with pytest.raises(SystemExit):
            scores.table({**runs, "theirs": {**runs["theirs"], **change}})
