"""A full disk, an odd name or a signal is never taken for a divergence, and leaves nothing behind."""

import json
import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

CASE = "cases: [{name: 漢字, expr: '\"漢字\"', expect: {value: 漢字}}]"
RUN, PYTEST = ["tfconform", "run", "--oracle=none"], ["pytest", "--tf-oracle=none", "-pno:cacheprovider"]
needs_full_device = pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no /dev/full")


@pytest.fixture
def start(tmp_path):
    (tmp_path / "cases").mkdir()
    (tmp_path / "cases/a.yaml").write_text(CASE, encoding="utf-8")

    def start_program(program, *arguments, env=(), **settings):
        settings = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
        command = [Path(sys.executable).with_name(program), *arguments]
        return subprocess.Popen(command, cwd=tmp_path, env={**os.environ, **dict(env)}, **settings)

    return start_program


@pytest.fixture
def finish(start):
    def run(*command, **settings):
        process = start(*command, **settings)
        said = b"".join(filter(None, process.communicate()))
        assert b"Traceback" not in said and b"INTERNALERROR" not in said
        return process.returncode, said

    return run


@needs_full_device
@pytest.mark.parametrize(
    "command", [RUN, ["pytest", "--collect-only"], ["tfconform", "observe", "--target=reference"]]
)
def test_a_full_stdout(finish, command):
    with open("/dev/full", "w") as full:
        status, said = finish(*command, "cases", stdout=full)
    assert status == 3
    assert b"No space left on device" in said


def test_a_reader_that_leaves(finish):
    reader, writer = os.pipe()
    os.close(reader)
    assert finish("tfconform", "observe", "--target=reference", "cases", stdout=writer) == (3, b"")
    os.close(writer)


@needs_full_device
def test_a_full_disk_under_each_output(finish):
    status, said = finish(*RUN, "cases", "--json=/dev/full", "--junitxml=/dev/full")
    assert (status, said.count(b"could not be written: No space left on device")) == (2, 2)


def test_a_temporary_folder_that_fills_up_leaves_the_earlier_files(finish, tmp_path):
    options = ["cases", "--json=r.json", "--junitxml=j.xml"]
    finish(*RUN, *options)
    before = {each: each.read_bytes() for each in tmp_path.glob("?.*")}
    status, said = finish(
        *RUN,
        *options,
        env={"PYTHONDONTWRITEBYTECODE": "1"},
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)),
    )
    assert status == 2
    assert b"the temporary folder failed" in said
    assert {each: each.read_bytes() for each in tmp_path.iterdir() if each.is_file()} == before


@pytest.mark.parametrize(
    "command", [[*RUN, "-v", "cases"], ["tfconform", "eval", '"漢字"', "--target=reference"]]
)
def test_text_that_stdout_cannot_show_is_escaped(finish, command):
    status, said = finish(*command, env={"PYTHONIOENCODING": "cp1252"})
    assert status == 0
    assert rb"\u6f22\u5b57" in said and rb"\n" not in said


@pytest.mark.parametrize("command", [[*RUN, "--json=r.json"], [*PYTEST, "--tf-json=r.json", "-n1"]])
def test_odd_file_names_run_and_cannot_drive_the_terminal(finish, tmp_path, command):
    folder = tmp_path / "cases" / os.fsdecode(b"caf\xe9\x1b]0;x\x07")
    folder.mkdir()
    (folder / "\x1b[31m.yaml").write_text("cases: [{expr: 1, expect: {value: 2}}, {expr: 2}]")
    (folder / "bad.yaml").write_text("csaes: []")
    _, said = finish(*command, "cases", "-vv", "-rA", "--junitxml=j.xml", env={"PYTHONIOENCODING": "utf-8"})
    assert b"\x1b" not in said and b"1 failed, 1 passed, 1 skipped" in said
    assert len(json.loads((tmp_path / "r.json").read_text())["results"]) == 3
    assert b"1 xfailed" in finish(*command, "cases", command[3].replace("json=", "baseline="))[1]


@pytest.mark.parametrize(
    "arguments", [["report", "a", "--out=b", "--\x1b[2J"], ["import", ".", "\x1b]0;x\x07"], ["\x1b]0;x\x07"]]
)
def test_a_usage_error_cannot_drive_the_terminal(finish, arguments):
    status, said = finish("tfconform", *arguments)
    assert status == 2 and b"\x1b" not in said


@pytest.mark.parametrize("name", ["index.html", "summary.md", "data.json"])
def test_a_report_replaces_only_an_earlier_report(finish, tmp_path, name):
    results = Path(__file__).parents[2] / "data/release-0.1.0/results.json"
    for _ in range(2):
        assert finish("tfconform", "report", results, "--out=site")[0] == 0
    (tmp_path / "site" / name).write_text("mine")
    assert finish("tfconform", "report", results, "--out=site")[0] == 2
    assert (tmp_path / "site" / name).read_text() == "mine"


def test_observe_says_once_that_an_adapter_cannot_run(finish, tmp_path):
    (tmp_path / "cases/b.yaml").write_text(CASE, encoding="utf-8")
    status, said = finish("tfconform", "observe", "cases", "--target=command:false")
    assert (status, said.count(b"before it read a request")) == (3, 1)


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ([*PYTEST, "--tf-subject"], signal.SIGTERM),
        ([*PYTEST, "-n1", "--tf-subject"], signal.SIGTERM),
        ([*RUN, "-n1", "--subject"], signal.SIGTERM),
        (["tfconform", "observe", "--target"], signal.SIGKILL),
    ],
)
def test_a_hung_adapter_and_its_children_end_with_the_run(start, tmp_path, command, ending):
    os.mkfifo(tmp_path / "started")
    adapter = """command:sh -c 'read -r _; trap "" TERM; sleep 100 & echo $$ $! > started; wait'"""
    with start(*command, adapter, "cases", stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        hung = [psutil.Process(int(each)) for each in (tmp_path / "started").read_text().split()]
        process.send_signal(ending)
    for _ in range(40):
        _, hung = psutil.wait_procs([each for each in hung if not is_dead(each)], timeout=0.1)
    for each in hung:
        each.kill()
    assert not hung


def is_dead(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
