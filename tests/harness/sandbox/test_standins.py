"""The life of the stand-in provider in both sandboxes."""

import json
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

from harness.program import Program, Provider
from harness.sandbox.standins import StandInLost
from harness.targets.base import Settings
from harness.targets.terraform.installation import install_release

VERSION = "1.15.5"
CONFIG = 'resource "toy_thing" "a" {}\noutput "id" { value = toy_thing.a.id }'
APPLY = ["apply", "-auto-approve", "-no-color"]


def toy(value):
    schema = {
        "resource_schemas": {
            "toy_thing": {"block": {"attributes": {"id": {"type": "string", "computed": True}}}}
        }
    }
    provider = Provider(schema, {"toy_thing": {"id": value}})
    return Program("toy", ({"main.tf": CONFIG},), providers={"hashicorp/toy": provider})


def load(workspace, program):
    workspace.clear()
    workspace.serve(program, VERSION)
    workspace.write(program.steps[0])


def standins():
    """Every stand-in on this host, those in the containers of a local daemon too."""
    found = psutil.process_iter(["cmdline"])
    return [each for each in found if "harness.standin" in (each.info["cmdline"] or ())]


def standin_playing(value):
    """Other tests may run beside this one, so it is told by the file that it was last given."""
    for process in standins():
        try:
            with open(f"/proc/{process.pid}/cwd/providers.json") as file:
                if json.dumps(value) in file.read():
                    return process
        except OSError:
            continue
    pytest.skip("the stand-in's process cannot be seen from here")


@pytest.fixture
def workspace(sandbox):
    with closing(install_release("terraform", VERSION, Settings(sandbox=sandbox)).open_workspace()) as opened:
        yield opened


def test_one_process_plays_each_case_and_ends_with_its_workspace(workspace, tmp_path):
    processes = set()
    for value in (f"{tmp_path}-1", f"{tmp_path}-2"):
        load(workspace, toy(value))
        assert f'id = "{value}"' in workspace.run(APPLY, 60).stdout
        processes.add(standin_playing(value))
    [process] = processes

    load(workspace, Program("plain", ({"main.tf": CONFIG},)))
    assert "hashicorp/toy" in workspace.run(APPLY, 60).stderr
    workspace.close()
    assert not process.is_running()


def test_its_death_is_never_the_binarys_error_and_the_next_case_gets_another(workspace, tmp_path):
    load(workspace, toy(str(tmp_path)))
    standin_playing(str(tmp_path)).kill()
    with pytest.raises(StandInLost, match="killed"):
        workspace.run(APPLY, 60)
    load(workspace, toy("again"))
    assert 'id = "again"' in workspace.run(APPLY, 60).stdout


def test_a_fault_of_its_own_ends_it_and_is_named(workspace):
    load(workspace, toy(["not", "a", "string"]))
    with pytest.raises(StandInLost, match=r"died: \w+Error"):
        workspace.run(APPLY, 60)


def test_it_ends_when_the_harness_is_killed(sandbox, tmp_path):
    script = f"""
import runpy, time
from harness.targets.base import Settings
test = runpy.run_path({__file__!r})
workspace = test["install_release"]("terraform", {VERSION!r}, Settings(sandbox={sandbox!r})).open_workspace()
test["load"](workspace, test["toy"]({str(tmp_path)!r}))
print("playing", flush=True)
time.sleep(120)
"""
    with subprocess.Popen([sys.executable, "-c", script], stdout=subprocess.PIPE) as harness:
        try:
            assert harness.stdout.readline() == b"playing\n"
            process = standin_playing(str(tmp_path))
        finally:
            harness.send_signal(signal.SIGKILL)
    try:
        process.wait(20)
    except psutil.TimeoutExpired:
        assert process.status() == psutil.STATUS_ZOMBIE
