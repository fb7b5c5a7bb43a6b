"""A run that is interrupted, or loses its sandbox, gives no wrong observation and leaves nothing running."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import psutil
import pytest
from docker.errors import APIError

from harness.observation import Fault
from harness.program import Program

# The provider has started by the time that Terraform reaches the endless expression.
ENDLESS_CASE = """
cases:
  - name: endless
    config: |
      resource "null_resource" "a" {
        triggers = { a = tostring(1e-999999) }
      }
"""


def eventually(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return found


def containers_of(daemon, pid):
    return [each["Id"] for each in daemon.api.containers(all=True, filters={"label": f"tfconform.pid={pid}"})]


def containers_running(daemon, pid, command):
    found = []
    for container in containers_of(daemon, pid):
        with suppress(APIError):
            if any(command in row[-1] for row in daemon.api.top(container)["Processes"]):
                found.append(container)
    return found


def descendants_once_a_provider_runs(pid):
    with suppress(psutil.Error):
        family = psutil.Process(pid).children(recursive=True)
        return family if any(each.name().startswith("terraform-prov") for each in family) else None
    return None


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.fixture
def start_endless_run(tmp_path):
    (tmp_path / "endless.yaml").write_text(ENDLESS_CASE)
    (tmp_path / "tmp").mkdir()
    runs = []

    def start(sandbox):
        words = ["observe", "endless.yaml", "--target", "terraform@1.15.5", "--sandbox", sandbox]
        run = subprocess.Popen(
            [sys.executable, "-c", "from harness.cli import main; main()", *words],
            cwd=tmp_path,
            env={**os.environ, "TMPDIR": str(tmp_path / "tmp")},
            stdout=subprocess.PIPE,
            # A shell makes its background jobs ignore Ctrl-C, and their children inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        runs.append(run)
        return run

    yield start
    for run in runs:
        run.kill()
        run.communicate()


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_container_outlives_the_harness(start_endless_run, docker_daemon, ending):
    run = start_endless_run("docker")
    eventually(lambda: containers_running(docker_daemon, run.pid, "terraform-provider-null"))
    run.send_signal(ending)
    assert run.communicate(timeout=20)[0] == b""
    eventually(lambda: not containers_of(docker_daemon, run.pid), 20)


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_process_or_file_outlives_the_harness(start_endless_run, tmp_path, ending):
    run = start_endless_run("local")
    family = eventually(lambda: descendants_once_a_provider_runs(run.pid))
    run.send_signal(ending)
    assert run.communicate(timeout=20)[0] == b""
    eventually(lambda: all(map(has_ended, family)), 20)
    assert list((tmp_path / "tmp").iterdir()) == []


def kill_busy_container(daemon, spared=()):
    busy = eventually(lambda: set(containers_running(daemon, os.getpid(), "terraform apply")) - set(spared))
    daemon.api.kill(container := busy.pop())
    return container


def test_a_batch_whose_container_is_killed_runs_again(real_target, docker_daemon):
    slow = "length(setproduct(range(500), range(500)))"
    programs = [Program.of_expression(each, each) for each in (slow, "2")]
    with ThreadPoolExecutor(1) as background:
        outcomes = background.submit(list, real_target(sandbox="docker").observe(programs))
        kill_busy_container(docker_daemon)
    assert [each.steps[0].outputs["result"].value for each in outcomes.result()] == [250_000, 2]


def test_a_batch_that_loses_two_containers_is_a_fault_and_the_next_runs(real_target, docker_daemon):
    target = real_target(sandbox="docker")
    programs = [Program.of_expression(each, each) for each in ("tostring(1e-999999)", "2")]
    with ThreadPoolExecutor(1) as background:
        outcomes = background.submit(list, target.observe(programs))
        kill_busy_container(docker_daemon, [kill_busy_container(docker_daemon)])
    assert [(type(each), each.blame) for each in outcomes.result()] == [(Fault, "environment")] * 2
    assert next(target.observe(programs[1:])).steps[0].status == "ok"


def test_docker_going_out_of_reach_is_a_fault(real_target, docker_daemon, tmp_path, monkeypatch):
    address = os.environ.get("DOCKER_HOST", "unix:///var/run/docker.sock")
    if not address.startswith("unix://"):
        pytest.skip("this test needs Docker on a Unix socket")
    link = tmp_path / "d"
    link.symlink_to(address.removeprefix("unix://"))
    monkeypatch.setenv("DOCKER_HOST", f"unix://{link}")
    target = real_target(sandbox="docker")
    target.prepare()
    link.unlink()
    [outcome] = target.observe([Program.of_expression("one", "1")])
    # A connection that was kept alive can still create containers, which the harness then cannot reach.
    ours = {"label": f"tfconform.pid={os.getpid()}", "status": "created"}
    for container in docker_daemon.api.containers(all=True, filters=ours):
        docker_daemon.api.remove_container(container["Id"])
    assert (type(outcome), outcome.blame) == (Fault, "environment")
    assert "Docker failed" in outcome.message
