import json

import deepdiff  # noqa: F401
import pytest

# pytester forgets the modules that an inner run imports first, which extension modules do not survive.
import harness.plugin.activation
import harness.targets.command
import harness.targets.terraform.target  # noqa: F401


@pytest.fixture
def write(pytester):
    def write_file(name, *cases, **keys):
        path = pytester.path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        listed = [
            each if isinstance(each, dict) else {"expr": each, "expect": {"value": each}} for each in cases
        ]
        path.write_text(json.dumps({"cases": listed, **keys}, indent=1))

    return write_file


@pytest.fixture
def run(pytester, scripted):
    def run_pytest(*arguments, subject=None, oracle="none"):
        spelling = (subject or scripted()).spelling
        return pytester.runpytest(f"--tf-subject={spelling}", f"--tf-oracle={oracle}", *arguments)

    return run_pytest


@pytest.fixture
def results(pytester):
    return lambda name="r.json": json.loads((pytester.path / name).read_text())
