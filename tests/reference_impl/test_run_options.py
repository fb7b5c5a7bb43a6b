"""The keywords of `reference_impl.run`, and the state as plain data."""

import copy
import json
import pickle
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from reference_impl import run

DEMO = {"hashicorp/demo": {"schema": json.loads((Path(__file__).parents[2] / "cases/demo.json").read_text())}}
SERVER = {
    "main.tf": """
    variable "sizes" { default = [1, 2.5] }
    resource "demo_server" "a" {
      name = "x"
      dynamic "disk" {
        for_each = var.sizes
        content { size = disk.value }
      }
    }
    resource "terraform_data" "b" { triggers_replace = [demo_server.a.id, 0.1, toset([true])] }
    """
}


def test_a_listed_provider_plans_and_applies():
    result = run(SERVER, providers=DEMO)

    assert [Decimal(0), "serial"] in [path[1:] for path in result.resources["demo_server.a"]["unknown"]]
    assert result.objects["demo_server.a"]["id"] == "demo_server.id-dfc97247"


def test_values_and_replace_are_followed():
    entry = {
        **DEMO["hashicorp/demo"],
        "values": {"demo_server": {"disk.serial": "s"}},
        "replace": {"demo_server": ["disk"]},
    }
    first = run(SERVER, providers={"hashicorp/demo": entry})
    second = run(SERVER, first.state, providers={"hashicorp/demo": entry}, variables={"sizes": [3]})

    assert [disk["serial"] for disk in first.objects["demo_server.a"]["disk"]] == ["s", "s"]
    assert second.resources["demo_server.a"]["reason"] == "replace_because_cannot_update"


def test_a_run_can_stop_after_the_plan():
    first = run(SERVER, providers=DEMO)
    planned = run(SERVER, first.state, providers=DEMO, args=["-destroy"], apply=False)

    assert (planned.status, set(planned.changes.values()), planned.objects) == ("ok", {"delete"}, {})
    assert planned.state == first.state


def test_a_root_folder_reaches_a_module_above_it():
    files = {
        "live/main.tf": 'variable "n" {}\nmodule "m" { source = "../m" }\n',
        "live/outputs.tf": 'output "o" { value = [module.m.at, var.n] }',
        "m/main.tf": 'output "at" { value = path.module }',
    }

    assert run(files, root="live", env={"TF_VAR_n": "1"}).outputs["o"].value == ["../m", "1"]


@pytest.mark.parametrize("copied", [copy.deepcopy, lambda state: pickle.loads(pickle.dumps(state))])
def test_a_copy_of_a_state_is_equal_and_plans_nothing(copied):
    state = run(SERVER, providers=DEMO).state

    assert copied(state) == state
    assert run(SERVER, copied(state), providers=DEMO).changes == {}


def test_a_pickled_state_plans_nothing_in_another_process():
    script = (
        "import pickle, sys, reference_impl\n"
        "files, state, providers = pickle.load(sys.stdin.buffer)\n"
        "print(reference_impl.run(files, state, providers=providers).changes)"
    )
    given = pickle.dumps((SERVER, run(SERVER, providers=DEMO).state, DEMO))

    assert subprocess.run([sys.executable, "-c", script], input=given, capture_output=True).stdout == b"{}\n"


def test_a_state_whose_provider_is_no_longer_listed_is_unsupported():
    result = run({"main.tf": ""}, run(SERVER, providers=DEMO).state)

    assert (result.status, "hashicorp/demo" in result.reason) == ("unsupported", True)


def demo_with(**keys):
    return {"providers": {"hashicorp/demo": {**DEMO["hashicorp/demo"], **keys}}}


@pytest.mark.parametrize(
    ("keywords", "raised", "named"),
    [
        ({"providers": {"demo": DEMO["hashicorp/demo"]}}, TypeError, "source address"),
        (demo_with(schema="6.46.0"), TypeError, "reads no file"),
        (
            demo_with(schema={"resource_schemas": {"demo_server": {"block": {"attributes": {"a": {}}}}}}),
            ValueError,
            "demo_server",
        ),
        (demo_with(values={"demo_server": {"aliases": 1}}), ValueError, "aliases"),
        (demo_with(values={"demo_server": {"nothing": 1}}), ValueError, "nothing"),
        (demo_with(values={"demo_sever": {"id": "a"}}), ValueError, "demo_sever"),
        (demo_with(replace={"demo_server": ["nothing"]}), ValueError, "nothing"),
        ({"args": ["-lock=false"]}, ValueError, "-lock"),
        ({"root": "../up"}, ValueError, "root"),
    ],
)
def test_a_wrong_keyword_is_named(keywords, raised, named):
    with pytest.raises(raised, match=named):
        run(SERVER, **{"providers": DEMO, **keywords})
