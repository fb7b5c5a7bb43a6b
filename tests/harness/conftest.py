import json
import shlex
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from harness.casefile.loader import parse_cases

# Answers each case with the steps that a table gives for it, or else with its expression read as JSON.
SCRIPTED_ADAPTER = """
import json, sys

table, log = json.load(open(sys.argv[1])), open(sys.argv[2], "a", buffering=1)
for line in sys.stdin:
    request = json.loads(line)
    print(json.dumps(request), file=log)
    steps = table.get(request["case"]) or [
        {"status": "ok", "outputs": {"result": {"value": json.loads(request["expr"])}}}
    ]
    print(json.dumps({"case": request["case"], "steps": steps}), flush=True)
"""


class ScriptedCommand:
    def __init__(self, folder, table):
        files = [folder / name for name in ("adapter.py", "table.json", "requests.jsonl")]
        for file, text in zip(files, (SCRIPTED_ADAPTER, json.dumps(table), ""), strict=True):
            file.write_text(text)
        self._log = files[-1]
        self.spelling = "command:" + shlex.join([sys.executable, "-S", *map(str, files)])

    @property
    def asked(self):
        return [json.loads(line)["case"] for line in self._log.read_text().splitlines()]


@pytest.fixture
def scripted(tmp_path_factory):
    """Makes command targets that answer from a table of case names, and note what they are asked."""
    return lambda table=None: ScriptedCommand(tmp_path_factory.mktemp("adapter"), table or {})


@pytest.fixture
def cases_from():
    return lambda text: parse_cases(textwrap.dedent(text).removeprefix("\n"), "c.yaml")


@pytest.fixture
def tfconform(tmp_path):
    """Runs the installed command in the test's own folder."""

    def run(*arguments, **settings):
        command = [Path(sys.executable).with_name("tfconform"), *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", **settings)

    return run
