import json
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from harness.processors import usable_cpus
from harness.program import Program
from harness.targets.reference import ReferenceTarget
from harness.targets.spreading import observed_lines

SLOW = "length([for a in range(1000) : [for b in range(300) : b]])"
forking = pytest.mark.skipif(sys.platform != "linux" or usable_cpus() < 2, reason="there is one process")


def test_several_workers_give_the_lines_of_one():
    programs = [Program.of_expression(str(n), f"[1, 2][{n % 3}] + {n}") for n in range(50)]
    alone, spread = (list(observed_lines(ReferenceTarget(), programs, workers)) for workers in (1, 3))
    assert spread == alone
    assert [json.loads(line)["case"] for line in spread] == [each.name for each in programs]


@pytest.fixture
def observing(tmp_path):
    """A long `tfconform observe` that has begun to answer, and its workers."""
    cases = [{"name": str(n), "expr": SLOW if n > 100 else "1"} for n in range(1600)]
    (tmp_path / "c.yaml").write_text(json.dumps({"cases": cases}))
    command = [Path(sys.executable).with_name("tfconform"), "observe", "c.yaml", "--target=reference"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as run:
        run.stdout.readline()
        workers = psutil.Process(run.pid).children()
        assert workers
        yield run, workers
        run.kill()


@forking
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGTERM, 130), (signal.SIGKILL, -signal.SIGKILL)])
def test_the_workers_end_with_the_command(observing, sent, status):
    run, _ = observing
    run.send_signal(sent)
    # The pipes close only when every worker has gone.
    _, said = run.communicate(timeout=20)
    assert run.returncode == status
    assert b"Traceback" not in said


@forking
def test_a_killed_worker_gives_no_verdict(observing):
    run, workers = observing
    workers[0].kill()
    _, said = run.communicate(timeout=20)
    assert run.returncode == 3
    assert b"was killed" in said and b"Traceback" not in said
