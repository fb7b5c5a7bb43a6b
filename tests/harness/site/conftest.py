import json
import os
import shutil
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import pytest
from click.testing import CliRunner

from harness.cli.report import command


class Results:
    """Writes results files by the table in docs/running.md, for runs that are slow or hard to provoke."""

    def __init__(self, folder):
        self.folder = folder

    @staticmethod
    def ok(value, type_="string"):
        return [{"status": "ok", "outputs": {"result": {"value": value, "type": type_}}, "diagnostics": []}]

    @staticmethod
    def error(summary, detail=""):
        place = {"phase": "plan", "file": "<expr>", "line": 1, "column": 1}
        diagnostic = {"severity": "error", "summary": summary, "detail": detail, **place}
        return [{"status": "error", "diagnostics": [diagnostic]}]

    def case(self, name, steps=None, *, subject=None, difference=None, matches=(), **fields):
        """`steps` are the oracle's, and the subject's too unless it has its own."""
        steps = steps or self.ok(name)
        is_skipped = bool(difference and difference["skip"])

        def side(seen, entry):
            observation = None if is_skipped else {"steps": seen}
            return {"target": "", "observation": observation, "difference": entry, "matches": matches}

        return {
            "file": "cases/strings/a.yaml",
            "line": 1,
            "name": name,
            "verdict": "skipped" if is_skipped else "known" if difference else "agree",
            "reason": "",
            "tags": [],
            "description": "",
            "source": "",
            "inputs": {"expr": name},
            "divergences": [],
            "sides": {"subject": side(subject or steps, None), "oracle": side(steps, difference)},
            "group": "succeeding",
            "levels": 0 if difference else 4,
            **fields,
        }

    def write(self, name, oracle, cases, *, spelling=None, **fields):
        product, _, version = oracle.partition("@")
        spelling = spelling or oracle
        run = {
            "format": 1,
            "started": "2026-01-02T03:00:00+00:00",
            "corpus": {"digest": "sha256:" + "a" * 64, "files": 1, "cases": 10_000},
            "shard": None,
            "selection": {"tags": [], "keyword": ""},
            "complete": True,
            "subject": {"spelling": "reference", "name": "reference", "product": "reference"},
            "oracles": [{"spelling": spelling, "name": oracle, "product": product, "version": version}],
            "bad_files": [],
            "counts": Counter(case["verdict"] for case in cases),
            "results": [{**case, "oracle": spelling} for case in cases],
            **fields,
        }
        path = self.folder / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(json.dumps(run))
        return path

    def report(self, *arguments, out="site"):
        arguments = [*map(str, arguments), "--out", str(self.folder / out)]
        ended = CliRunner().invoke(command, arguments, catch_exceptions=False)
        return Report(ended.exit_code, ended.output, self.folder / out)


@dataclass
class Report:
    status: int
    said: str
    folder: Path

    @property
    def summary(self):
        return (self.folder / "summary.md").read_text(encoding="utf-8")

    @property
    def url(self):
        return (self.folder / "index.html").as_uri()


@pytest.fixture
def results(tmp_path):
    return Results(tmp_path)


@pytest.fixture(scope="module")
def shared_results(tmp_path_factory):
    return Results(tmp_path_factory.mktemp("results"))


@pytest.fixture(scope="module")
def chromium():
    """Closed with its module, since Playwright holds an event loop until then."""
    path = shutil.which("chromium")
    if os.environ.get("TFCONFORM_REQUIRE_BROWSER") == "1":
        assert path, "TFCONFORM_REQUIRE_BROWSER is set, and `chromium` is not on the PATH"
    elif path is None:
        pytest.skip("Chromium is not installed")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(chromium):
    """Opens a site. The test fails if the page logs an error, opens a dialog or asks for anything else."""
    pages, mishaps = [], []

    def open_page(report, fragment="", **settings):
        assert report.status == 0, report.said
        page = chromium.new_page(offline=True, **settings)
        pages.append(page)
        page.on("pageerror", lambda error: mishaps.append(error.stack))
        page.on("console", lambda message: mishaps.append(message.text))
        page.on("dialog", lambda dialog: (mishaps.append(dialog.message), dialog.dismiss()))
        page.on("request", lambda request: request.url.startswith(report.url) or mishaps.append(request.url))
        page.goto(report.url + fragment)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert mishaps == []
