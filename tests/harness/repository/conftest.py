from contextlib import closing

import pytest

from harness.repository.reading import Inputs, read_repositories
from harness.targets.base import Settings
from harness.targets.spelling import open_target
from harness.targets.terraform.releases import DEFAULT_ORACLE


@pytest.fixture
def folder(tmp_path):
    """Writes files into the root module's folder, or beside it with `../`."""

    def write(files):
        (tmp_path / "infra").mkdir(exist_ok=True)
        for path, content in files.items():
            file = tmp_path / "infra" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content if isinstance(content, bytes) else content.encode())
        return tmp_path / "infra"

    return write


@pytest.fixture
def read(folder, tmp_path):
    def read_files(files, *variables, providers=None, environment=None, apply=True):
        if providers is not None:
            (tmp_path / "providers.yaml").write_text(providers)
        inputs = Inputs(variables, providers and tmp_path / "providers.yaml", environment or {})
        return read_repositories([folder(files)], inputs, apply=apply)[0]

    return read_files


@pytest.fixture(scope="module", params=["reference", DEFAULT_ORACLE])
def step_of(request):
    """Runs a repository on the reference, and in a second test on real Terraform."""
    with closing(open_target(request.param, Settings(workers=1))) as target:
        target.prepare()

        def run(repository):
            (observation,) = target.observe([repository.program])
            return observation.steps[0]

        yield run


@pytest.fixture
def outputs_of(step_of):
    def run(repository):
        step = step_of(repository)
        assert step.status == "ok", step
        return {name: output.value for name, output in step.outputs.items()}

    return run


@pytest.fixture
def error_of(step_of):
    def run(repository):
        (error,) = (each for each in step_of(repository).diagnostics if each.severity == "error")
        return error

    return run
