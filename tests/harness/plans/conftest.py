import json
import textwrap

import pytest
from click.testing import CliRunner

from harness.casefile.discovery import packaged_corpus
from harness.cli import main


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Makes a folder in the current one from the text of main.tf, or from a mapping of files."""
    monkeypatch.chdir(tmp_path)
    demo = {"schema": str(packaged_corpus() / "demo.json"), "replace": {"demo_server": ["name", "disk"]}}
    (tmp_path / "demo.yaml").write_text(json.dumps({"hashicorp/demo": demo}))

    def write_folder(name, files):
        for path, text in ({"main.tf": files} if isinstance(files, str) else files).items():
            file = tmp_path / name / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(textwrap.dedent(text).removeprefix("\n"))
        return name

    return write_folder


@pytest.fixture
def run():
    return lambda *arguments, **settings: CliRunner().invoke(
        main, arguments, catch_exceptions=False, **settings
    )
