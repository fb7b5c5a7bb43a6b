"""Looking for a test that fails on a faulty copy of the harness, and passes on a sound one."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pytest

from tools.faults.planting import Slip, slips

_ROOT = Path(__file__).parents[2]
HARNESS = _ROOT / "harness"
_TESTS = "tests/harness/"
_COPIED = ("harness", "pytest_tfconform", "tests")
_LINKED = ("reference_impl", "cases", "docs", "examples", "tools", "pyproject.toml")


def harness_slips() -> list[Slip]:
    return slips("harness.toml")


@contextmanager
def copied_project(root: Path = _ROOT) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        for name in _COPIED:
            shutil.copytree(root / name, Path(folder, name), ignore=shutil.ignore_patterns("__pycache__"))
        for name in _LINKED:
            Path(folder, name).symlink_to((root / name).resolve())
        yield Path(folder)


def failing_test(slip: Slip, sound: Path) -> str | None:
    with copied_project(sound) as faulty:
        (faulty / HARNESS.name / slip.file).write_text(
            slip.planted_text(sound / HARNESS.name), encoding="utf-8"
        )
        cache = faulty / "cache"
        tests = [_TESTS + each for each in slip.tests]
        if _run_tests(faulty, ["-x", "-o", f"cache_dir={cache}", *tests]) != pytest.ExitCode.TESTS_FAILED:
            return None
        failed: str = next(iter(json.loads((cache / "v/cache/lastfailed").read_bytes())))
    is_sound = _run_tests(sound, ["-p", "no:cacheprovider", failed]) == pytest.ExitCode.OK
    return failed.removeprefix(_TESTS).partition("[")[0] if is_sound else None


def _run_tests(project: Path, arguments: Sequence[str]) -> int:
    # The commands that the tests start must import the copy too.
    environment = {**os.environ, "PYTHONPATH": str(project)}
    command = [sys.executable, "-m", "pytest", "--tb=no", *arguments]
    return subprocess.run(command, cwd=project, env=environment, capture_output=True).returncode
