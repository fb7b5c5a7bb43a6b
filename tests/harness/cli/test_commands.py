import contextlib
import json
import os
import pty
import re
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.cli import main

GOOD, WRONG = "cases: [{expr: 1 + 1, expect: {value: 2}}]", "cases: [{expr: 1 + 1, expect: {value: 3}}]"
BAD = "cases: [{exrp: 1}]"
NO_BINARY = "binary:/no/such/terraform"
DOCS = Path(__file__).parents[3] / "docs"


@pytest.fixture
def write(tmp_path):
    def write_files(*texts):
        (tmp_path / "mine").mkdir()
        for number, text in enumerate(texts):
            (tmp_path / f"mine/{number}.yaml").write_text(text)

    return write_files


@pytest.mark.parametrize("name", main.list_commands(None))
def test_help_has_an_example(name):
    assert f"  tfconform {name}" in CliRunner().invoke(main, [name, "--help"]).output


@pytest.mark.parametrize(
    ("texts", "options", "status"),
    [
        ([GOOD], ["--oracle", "none"], 0),
        ([WRONG, GOOD], ["--oracle", "none", "-x"], 1),
        ([WRONG, BAD], ["--oracle", "none"], 2),
        ([GOOD], ["--oracle", "none", "-k", "nothing"], 2),
        ([GOOD], ["--oracel", "none"], 2),
        ([WRONG, BAD], ["--oracle", "none", "--oracle", NO_BINARY], 3),
    ],
)
def test_run_exits_with_the_highest_status(tfconform, write, texts, options, status):
    write(*texts)
    done = tfconform("run", "mine", *options)
    assert done.returncode == status
    assert "Traceback" not in done.stdout + done.stderr


@pytest.mark.parametrize("name", ["[2][0]", "length([2, 2])", "[2][0][none]"])
def test_run_finds_a_case_with_a_bracket_in_its_name(tfconform, write, name):
    cases = [{"expr": text, "expect": {"value": 2}} for text in ("[2][0]", "length([2, 2])", "2")]
    write(json.dumps({"cases": cases}))
    assert "1 passed" in tfconform("run", f"mine/0.yaml::{name}", "--oracle", "none").stdout


def test_run_ignores_the_pytest_setup_around_it(tfconform, write, tmp_path):
    write(GOOD)
    (tmp_path / "pytest.ini").write_text("[pytest]\naddopts = --no-such-flag\n")
    for name in ("conftest.py", "mine/conftest.py", "mine/test_other.py"):
        (tmp_path / name).write_text("raise SystemExit(9)")
    environment = {**os.environ, "PYTEST_ADDOPTS": "--nor-this"}
    assert "1 passed" in tfconform("run", "mine", "--oracle", "none", env=environment).stdout


@pytest.mark.parametrize(("settings", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_a_terminal_gets_colour_unless_it_is_refused(write, tmp_path, settings, is_coloured):
    write(WRONG)
    screen, terminal = pty.openpty()
    command = [Path(sys.executable).with_name("tfconform"), "run", "mine", "--oracle", "none"]
    shown = b""
    with subprocess.Popen(command, cwd=tmp_path, env={"TERM": "xterm", **settings}, stdout=terminal):
        os.close(terminal)
        with contextlib.suppress(OSError):
            while chunk := os.read(screen, 4096):
                shown += chunk
    os.close(screen)
    assert b"subject-diverges" in shown
    assert (b"\x1b[" in shown) == is_coloured


def test_run_defaults_to_the_packaged_corpus(tfconform):
    done = tfconform("run", "--oracle", "none", "-v", "-k", "template-loop-name-is-free-after-its-loop")
    assert done.returncode == 0
    assert re.search(r"cases/reports/\S+::template-loop\S+ PASSED", done.stdout)


def test_observe_prints_a_line_a_case_and_goes_on_past_a_bad_file(tfconform, write):
    write("cases: [{expr: 1}, {expr: nope}]", BAD, GOOD)
    done = tfconform("observe", "mine", "--target", "reference")
    lines = [json.loads(line) for line in done.stdout.splitlines()]
    assert [(each["case"], each["steps"][0]["status"]) for each in lines] == [
        ("1", "ok"),
        ("nope", "error"),
        ("1 + 1", "ok"),
    ]
    assert (done.returncode, done.stderr) == (2, "mine/1.yaml:1: unknown key `exrp`. Did you mean `expr`?\n")


def test_every_case_file_under_a_folder_is_read(tfconform, tmp_path):
    for name in ("a.yaml", "b.yml", "build/C.YAML", ".hidden/d.yaml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(GOOD)
    assert len(tfconform("observe", ".", "--target", "reference").stdout.splitlines()) == 3
    assert "3 passed" in tfconform("run", ".", "--oracle", "none").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["obsreve"], 2, "Did you mean `observe`?"),
        (["observe", "gone.yaml", "--target", "reference"], 2, "no file or folder `gone.yaml`"),
        (["observe", "mine/0.yaml::1 + 2", "--target", "reference"], 2, "Did you mean `1 + 1`?"),
        (["run", "mine/0.yaml::1 + 2"], 2, "Did you mean `1 + 1`?"),
        (["observe", "mine", "--target", NO_BINARY], 3, "no-verdict"),
        (["record", "mine", "--target", "reference"], 2, "real binaries"),
    ],
)
def test_a_mistake_gets_a_message_and_no_output(tfconform, write, arguments, status, message):
    write(GOOD)
    done = tfconform(*arguments)
    assert (done.returncode, done.stdout) == (status, "")
    assert message in done.stderr


def test_eval_shows_the_targets_side_by_side_and_fails_if_they_differ(tfconform, scripted):
    agreed = tfconform("eval", "-1 + 3", "--target", "reference")
    assert (agreed.returncode, agreed.stdout.split()) == (0, ["reference", "value", "2", "type", "number"])
    other = scripted({"1 + 1": [{"status": "ok", "outputs": {"result": {"value": "2"}}}]})
    parted = tfconform("eval", "1 + 1", "--target", "reference", "--target", other.spelling)
    assert parted.returncode == 1
    assert re.search(r'value +2 +"2"', parted.stdout)


def test_what_terraform_records_then_passes_against_it(tfconform, write, tmp_path):
    write("cases:\n- expr: toset([2, 1])\n- expr: upper([])\n  expect: {value: A}\n")
    recorded = tfconform("record", "mine", "--update")
    assert recorded.returncode == 0
    assert (
        "-  expect: {value: A}\n+  expect:\n+    error: {summary: Invalid function argument"
        in recorded.stdout
    )
    assert "a success became an error" in recorded.stderr
    assert "    value: [1, 2]\n    type: set(number)\n" in (tmp_path / "mine/0.yaml").read_text()
    done = tfconform("run", "mine")
    assert "tfconform oracle: terraform@1.15.5, sandbox: " in done.stdout
    assert "verdicts: 2 agree" in done.stdout


def test_record_says_when_it_has_pinned_an_error(tfconform, write):
    write("cases:\n- expr: 1\n- expr: uper(1)\n")
    recorded = tfconform("record", "mine")
    assert recorded.returncode == 0
    assert "an error is now expected of 1 case" in recorded.stderr


def test_the_adapter_in_the_docs_works(tfconform, write, tmp_path):
    [adapter] = re.findall(r"```python\n(.*?)```", (DOCS / "protocol.md").read_text(), re.DOTALL)
    (tmp_path / "adapter.py").write_text(adapter)
    write("""
        cases:
          - {expr: '[1.5, "é", true]', expect: {value: [1.5, é, true]}}
          - {expr: '[1', expect: {errors: any}}
          - {name: whole, config: '', expect: {}}
    """)
    done = tfconform("run", "mine", "--oracle", "none", "--subject", f"command:'{sys.executable}' adapter.py")
    assert "verdicts: 2 agree, 1 skipped" in done.stdout
    assert re.search(r"status and values +2/3", done.stdout)


def test_the_examples_of_the_case_format_hold(tfconform, write):
    write(*re.findall(r"```yaml\n(.*?)```", (DOCS / "cases.md").read_text(), re.DOTALL))
    done = tfconform("run", "mine")
    assert done.returncode == 0, done.stdout


def test_run_takes_any_path_and_name_even_with_workers(tfconform, tmp_path):
    (tmp_path / "[old]").mkdir()
    (tmp_path / "[old]/a.yaml").write_text(
        "cases: [{name: 'a::b[0]', expr: 1, expect: {value: 1}}, {expr: 2}]"
    )
    ran = tfconform("run", "[old]/a.yaml::a::b[0]", "--oracle=none", "-n1")
    assert (ran.returncode, "verdicts: 1 agree\n" in ran.stdout) == (0, True)


def test_a_packaged_file_is_named_from_anywhere_as_in_a_run_of_them_all(tfconform, tmp_path):
    file = "reports/conditional-between-maps.yaml"
    ran = tfconform("run", f"cases/{file}", "--oracle=none", "--json=r.json")
    assert (ran.returncode, "taken from the packaged corpus" in ran.stderr) == (0, True)
    results = json.loads((tmp_path / "r.json").read_text())["results"]
    assert {each["file"] for each in results} == {f"cases/{file}"}
    observed = tfconform("observe", f"{file}::{results[0]['name']}", "--target=reference")
    assert json.loads(observed.stdout)["case"] == results[0]["name"]
    assert tfconform("run", "cases").returncode == tfconform("record", file).returncode == 2
