"""Daemons that are named, remote, or less able than Docker on Linux."""

import gc
import json
import os
import shutil
import warnings
from contextlib import closing, contextmanager, suppress

import pytest
from docker import APIClient
from docker.context import ContextAPI
from docker.errors import NotFound
from docker.types import ContainerConfig

from harness.program import Program
from harness.sandbox import container, images
from harness.sandbox.base import SandboxError
from harness.sandbox.daemon import NoDocker, chosen_daemon
from harness.targets.base import TargetUnavailable

SUM = Program.of_expression("sum", "1 + 1")


@pytest.fixture
def contexts(monkeypatch, tmp_path):
    """Makes a Docker context current, in settings of the test's own."""
    for name in ("DOCKER_HOST", "DOCKER_CONTEXT"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("DOCKER_CONFIG", str(tmp_path))
    (tmp_path / "config.json").write_text(json.dumps({"currentContext": "mine"}))
    return lambda host: ContextAPI.create_context("mine", host=host)


@pytest.fixture
def ssh(monkeypatch, tmp_path):
    """Puts a line of shell in the place of `ssh`, so that no host is contacted."""

    def put(line):
        (tmp_path / "ssh").write_text(f"#!/bin/sh\n{line}\n")
        (tmp_path / "ssh").chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")

    return put


@pytest.mark.parametrize("variable", ["DOCKER_HOST", "DOCKER_CONTEXT"])
def test_a_named_daemon_that_does_not_answer_is_never_replaced_by_the_host(
    real_target, contexts, monkeypatch, tmp_path, variable
):
    monkeypatch.setenv(variable, f"unix://{tmp_path}/absent.sock" if variable == "DOCKER_HOST" else "absent")
    with pytest.raises(TargetUnavailable, match=f"the daemon that {variable} names"):
        real_target().prepare()


def test_a_remote_context_is_a_named_daemon(contexts, ssh):
    ssh("exit 255")
    contexts("ssh://me@docker.invalid")
    with pytest.raises(SandboxError, match="the Docker context `mine` names"):
        chosen_daemon("auto")


def test_the_context_of_a_desktop_that_is_closed_is_not(contexts, tmp_path):
    contexts(f"unix://{tmp_path}/absent.sock")
    with pytest.raises(NoDocker):
        chosen_daemon("auto")


def test_a_daemon_is_reached_through_ssh(real_target, docker_daemon, ssh, monkeypatch):
    real_target(sandbox="docker").prepare()
    usual = os.environ.get("DOCKER_HOST", "")
    ssh(f"DOCKER_HOST='{usual}' exec {shutil.which('docker')} system dial-stdio")
    monkeypatch.setenv("DOCKER_HOST", "ssh://me@docker.invalid")
    # It is closed while `ssh` is still ours.
    with closing(real_target()) as target:
        [seen] = target.observe([SUM])
        assert (target.prepare().sandbox, seen.steps[0].outputs["result"].value) == ("docker", 2)


def test_a_limit_that_the_daemon_drops_is_reported(real_target, docker_daemon, monkeypatch):
    create, warning = APIClient.create_container, "Your kernel does not support memory limit capabilities."
    monkeypatch.setattr(
        APIClient, "create_container", lambda *some, **more: create(*some, **more) | {"Warnings": [warning]}
    )
    assert real_target().prepare().sandbox == f"docker, which warns: {warning}"


@pytest.fixture
def open_container(real_target, docker_daemon):
    image = "tfconform/terraform:" + real_target(sandbox="docker").prepare().version
    return lambda: container.Container(docker_daemon, image, [images.BINARY], 2**28)


@contextmanager
def nothing_left_open():
    gc.collect()
    with warnings.catch_warnings(record=True, action="always") as given:
        yield
        gc.collect()
    assert [str(each.message) for each in given] == []


def test_closing_leaves_no_socket_open(open_container):
    with nothing_left_open(), closing(open_container()) as workspace:
        workspace.clear()
    assert workspace._stream._socket.fileno() == -1


def test_nor_does_finding_no_docker(contexts, tmp_path):
    contexts(f"unix://{tmp_path}/absent.sock")
    with nothing_left_open(), suppress(NoDocker):
        chosen_daemon("auto")


@pytest.fixture
def without_stdin_once(monkeypatch):
    """As Podman is."""
    start = ContainerConfig.__init__

    def without(config, *some, **more):
        start(config, *some, **more)
        config["StdinOnce"] = False

    monkeypatch.setattr(ContainerConfig, "__init__", without)


def test_a_container_whose_input_stays_open_is_removed(open_container, docker_daemon, without_stdin_once):
    with closing(open_container()) as workspace:
        workspace.clear()
    with pytest.raises(NotFound):
        docker_daemon.api.inspect_container(workspace.id)


def test_one_that_hears_nothing_ends_itself_and_is_replaced(
    open_container, docker_daemon, without_stdin_once, monkeypatch
):
    monkeypatch.setattr(container, "_IDLE_SECONDS", 1)
    with closing(open_container()) as workspace:
        docker_daemon.api.wait(workspace.id, timeout=60, condition="removed")
        monkeypatch.setattr(container, "_IDLE_SECONDS", 600)
        workspace._last_heard -= 600
        workspace.clear()
        assert workspace.run(["version"], 60).code == 0
