import io
import tarfile
import uuid

import docker
import pytest

from harness.observation import Fault
from harness.program import Program, Provider
from harness.sandbox import daemon, local, standin_image
from harness.sandbox.cache import Package, fetch
from harness.targets.base import Settings, TargetUnavailable
from harness.targets.terraform import installation, open_real

WITH_PROVIDER = Program(
    "case",
    (
        {
            "main.tf": 'data "local_file" "f" { filename = "f" }\n'
            'output "f" { value = data.local_file.f.content }',
            "f": "read",
        },
    ),
)


def assert_runs_a_provider(target):
    [seen] = target.observe([WITH_PROVIDER])
    assert seen.steps[0].outputs["f"].value == "read"


def assert_plays_a_provider(target):
    block = {"attributes": {"id": {"type": "string", "computed": True}}}
    toy = Provider({"data_source_schemas": {"toy_a": {"block": block}}}, {"data.toy_a": {"id": "played"}})
    files = {"main.tf": 'data "toy_a" "a" {}'}
    [seen] = target.observe([Program("case", (files,), providers={"hashicorp/toy": toy})])
    assert seen.steps[0].state == {"data.toy_a.a": {"id": "played"}}


@pytest.fixture
def unnamed_daemon(monkeypatch):
    monkeypatch.setattr(daemon, "_what_names_a_daemon", lambda: None)


@pytest.fixture
def no_docker(unnamed_daemon, monkeypatch, tmp_path):
    monkeypatch.setattr(docker, "from_env", lambda **_: docker.DockerClient(f"unix://{tmp_path}/absent.sock"))


@pytest.mark.parametrize(
    "spelling", ["terraform", "terraform@", "terraform@v1", "terraform@../1", "pulumi@1", "binary:"]
)
def test_a_malformed_spelling_is_refused_with_examples(spelling):
    with pytest.raises(ValueError, match=r"terraform@1\.9"):
        open_real(spelling, Settings())


@pytest.mark.parametrize(("wanted", "resolved"), [("1.5", "1.5.7"), ("1", "1.15.5"), ("latest", "1.15.5")])
def test_a_partial_version_is_the_newest_match(real_target, monkeypatch, wanted, resolved):
    published = ["1.5.2", "1.5.7", "1.9.8", "1.15.5", "1.16.0rc1"]
    monkeypatch.setattr(installation, "published_versions", lambda *_: published)
    assert real_target(f"terraform@{wanted}", sandbox="local").prepare().name == f"terraform@{resolved}"


def test_a_release_that_cannot_be_had_is_a_fault_that_names_those_that_can(real_target, monkeypatch):
    monkeypatch.setattr(installation, "published_versions", lambda *_: ["1.5.7", "1.15.5"])
    [outcome] = real_target("terraform@1.1").observe([WITH_PROVIDER])
    assert (type(outcome), outcome.blame) == (Fault, "environment")
    assert outcome.message.endswith("these can be had: 1.5.7, 1.15.5")


def test_without_docker_auto_runs_locally_and_says_why(real_target, no_docker):
    target = real_target()
    assert target.prepare().sandbox.startswith("local, as no Docker answers")
    assert_runs_a_provider(target)


def test_without_docker_the_docker_sandbox_says_how_to_start_it(real_target, no_docker):
    with pytest.raises(TargetUnavailable, match="systemctl start docker"):
        real_target(sandbox="docker").prepare()


def test_a_binary_tells_its_own_product_and_version(real_target, sandbox, terraform_binary):
    target = real_target(f"binary:{terraform_binary}", sandbox=sandbox)
    identity = target.prepare()
    assert (identity.product, identity.version, identity.sandbox) == ("terraform", "1.15.5", sandbox)
    assert_runs_a_provider(target)
    assert_plays_a_provider(target)


def test_a_case_with_no_providers_never_asks_for_the_stand_in(real_target, sandbox, monkeypatch):
    monkeypatch.setattr(standin_image, "_libraries", None)
    monkeypatch.setattr(local, "LocalStandIn", None)
    assert_runs_a_provider(real_target(sandbox=sandbox))


def test_a_script_cannot_go_in_a_container(
    real_target, docker_daemon, wrapped_terraform, unnamed_daemon, monkeypatch
):
    spelling = wrapped_terraform("")
    assert "does not run in a container" in real_target(spelling).prepare().sandbox
    with pytest.raises(TargetUnavailable, match="not a Linux binary"):
        real_target(spelling, sandbox="docker").prepare()
    monkeypatch.setattr(daemon, "_what_names_a_daemon", lambda: "DOCKER_HOST")
    with pytest.raises(TargetUnavailable, match="`local` as the sandbox"):
        real_target(spelling).prepare()


def test_a_binary_that_is_missing_or_something_else_is_named(real_target, tmp_path, wrapped_terraform):
    with pytest.raises(TargetUnavailable, match="is not an executable file"):
        real_target(f"binary:{tmp_path}/absent").prepare()
    with pytest.raises(TargetUnavailable, match="but says 'Hello'"):
        real_target(wrapped_terraform("echo Hello; exit"), sandbox="local").prepare()


@pytest.fixture
def own_image(docker_daemon):
    """An image of nothing but an older Terraform, on its PATH."""
    api = docker_daemon.api
    [folder] = fetch([Package("terraform", "1.5.7")], docker_daemon.platform)
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w") as tar:
        tar.add(folder / "bin/terraform", "tools/terraform")
    name = f"tfconform-test-{uuid.uuid4().hex}"
    api.import_image_from_data(archive.getvalue(), name, changes=["ENV PATH=/tools"])
    yield name
    image_id = api.inspect_image(name)["Id"]
    parents = {each["Id"]: each["ParentId"] for each in api.images()}
    children = [each for each, parent in parents.items() if parent == image_id]
    for derived in [*(each for each, parent in parents.items() if parent in children), *children]:
        api.remove_image(derived, force=True)
    api.remove_image(name, force=True)


def test_an_image_of_the_users_own_gets_the_providers(own_image, real_target):
    target = real_target(f"image:{own_image}")
    assert target.prepare().version == "1.5.7"
    assert_runs_a_provider(target)
    assert_plays_a_provider(target)


def test_an_image_must_be_there_already_and_needs_docker(real_target, docker_daemon):
    with pytest.raises(TargetUnavailable, match="pull or build it first"):
        real_target("image:tfconform-test-absent").prepare()
    with pytest.raises(TargetUnavailable, match="needs Docker"):
        real_target("image:tfconform-test-absent", sandbox="local").prepare()
