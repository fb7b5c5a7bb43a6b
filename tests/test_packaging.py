"""What a user gets from a wheel or a git URL, in a clean environment and another folder."""

import os
import subprocess
import sys
import venv
import zipfile
from pathlib import Path

import pytest

pytestmark = pytest.mark.packaging

ROOT = Path(__file__).parents[1]
PIP = (sys.executable, "-m", "pip")
PACKAGED = {name: name for name in ("harness", "pytest_tfconform", "reference_impl")} | {
    "cases": "harness/cases"
}


def run(*command, cwd=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def installed(requirement, folder):
    """The programs of a new environment that holds this alone."""
    venv.create(folder, symlinks=True)
    run(*PIP, "--python", folder / "bin/python", "install", "--no-compile", requirement)
    return folder / "bin"


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    run(*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT)
    [built] = folder.glob("*.whl")
    return built


@pytest.fixture
def git_url(tmp_path):
    """A repository with the working tree as its only commit."""
    repository = tmp_path / "tfconform.git"
    run("git", "init", "--bare", repository)
    git = ["git", f"--git-dir={repository}", f"--work-tree={ROOT}"]
    run(*git, "add", "--all", cwd=ROOT)
    run(*git, "-c", "user.name=test", "-c", "user.email=test@example.invalid", "commit", "-m", "Test")
    return f"git+{repository.as_uri()}"


def test_the_wheel_holds_every_script_asset_and_case_and_nothing_else(wheel):
    wanted = {
        f"{place}/{path.relative_to(ROOT / folder).as_posix()}"
        for folder, place in PACKAGED.items()
        for path in (ROOT / folder).rglob("*")
        if path.is_file() and "__pycache__" not in path.parts
    }
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert {".sh", ".yaml"} <= {Path(name).suffix for name in held}
    assert held == wanted


@pytest.mark.parametrize("source", ["wheel", "git_url"])
def test_an_installed_package_runs_its_own_corpus_and_the_users(request, tmp_path, source):
    programs = installed(request.getfixturevalue(source), tmp_path / "environment")
    home = tmp_path / "project"
    (home / "cases").mkdir(parents=True)
    (home / "cases/mine.yaml").write_text("cases: [{expr: 'toset([2, 1])', expect: {type: set(number)}}]")

    packaged = run(programs / "tfconform", "run", "-v", "-k", "map-of-any-stringifies-a-bool", cwd=home)
    assert "tfconform oracle: terraform@1.15.5, sandbox: " in packaged
    assert "site-packages/harness/cases/reports/" in packaged
    assert "verdicts: 1 agree\n" in packaged

    own = run(programs / "pytest", "cases/", cwd=home)
    assert "tfconform oracle: terraform@1.15.5, sandbox: " in own
    assert "verdicts: 1 agree\n" in own

    theirs = tmp_path / "theirs"
    (theirs / "harness").mkdir(parents=True)
    (theirs / "harness/__init__.py").write_text("OWNER = 'them'")
    (theirs / "test_it.py").write_text("import harness\ndef test_it(): assert harness.OWNER == 'them'")
    assert "1 passed" in run(programs / "python", "-m", "pytest", cwd=theirs)

    # This imports every command, with none of the development dependencies at hand.
    assert "observe" in run(programs / "tfconform", "--help", cwd=home)
