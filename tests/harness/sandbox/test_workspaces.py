"""Both sandboxes, with a shell in place of Terraform."""

import os
import shutil
from contextlib import ExitStack, closing
from pathlib import Path

import pytest

from harness.sandbox import images
from harness.sandbox.base import MOST_OUTPUT_BYTES, MOST_TASKS, Exhausted, Link, SandboxError
from harness.sandbox.container import Container
from harness.sandbox.local import LocalWorkspace, without_network

MEMORY = 128 * 1024**2


@pytest.fixture
def open_shell(request, real_target):
    with ExitStack() as stack:

        def open_in(sandbox, memory=MEMORY):
            if sandbox == "docker":
                daemon = request.getfixturevalue("docker_daemon")
                image = "tfconform/terraform:" + real_target(sandbox="docker").prepare().version
                shell = Container(daemon, image, [*images.LOADER, f"{images.HOME}/bin/bash"], memory)
            else:
                shell = LocalWorkspace(Path(shutil.which("bash")), {}, memory)
            stack.enter_context(closing(shell)).clear()
            return shell

        yield open_in


def run(shell, script, seconds=60):
    return shell.run(["-c", script], seconds)


def test_files_arrive_byte_for_byte_whatever_their_names(open_shell, sandbox):
    shell = open_shell(sandbox)
    names = ["a b/é.tf", "-x", "$(echo no)'\"", "two\nlines", "back\\slash", "deep/" * 40 + "x"]
    files = {name: f"\ufeff{name}\r\n\0" for name in names}
    shell.write({**files, "link": Link("-x"), "folder": Link("a b")})
    assert {name: shell.read(name).decode() for name in names} == files
    assert shell.read("link") == shell.read("-x")
    assert sorted(shell.paths()) == sorted(names)
    shell.remove(names)
    assert [shell.read(name) for name in names] == [None] * len(names)


def test_nothing_of_one_case_is_left_for_the_next(open_shell, sandbox):
    shell = open_shell(sandbox)
    shell.write({"locked/file": "x", ".hidden": "x"})
    tools = f"source {images.HOME}/tools.sh; " if sandbox == "docker" else ""
    assert run(shell, tools + "echo x >../beside && chmod 0 locked").code == 0
    shell.clear()
    assert run(shell, "shopt -s dotglob nullglob; echo * ../*").stdout == "../case\n"


def test_the_binary_gets_nothing_of_our_environment(open_shell, sandbox, monkeypatch):
    monkeypatch.setenv("TF_VAR_secret", "ours")
    done = run(open_shell(sandbox), 'echo "[$TF_VAR_secret] $TZ $(umask)"; echo said >&2; exit 7')
    assert (done.code, done.stdout, done.stderr) == (7, "[] UTC 0022\n", "said\n")


@pytest.mark.parametrize(
    ("resource", "script", "seconds", "memory"),
    [
        ("time", "while :; do :; done", 0.3, MEMORY),
        ("memory", "x=x; for _ in {1..29}; do x=$x$x; done; while :; do :; done", 60, MEMORY),
        (
            "output",
            f'printf -v x %1048576s; for _ in {{0..{MOST_OUTPUT_BYTES >> 20}}}; do echo "$x"; done',
            60,
            2**30,
        ),
        ("processes", f"exec 3<> <(:); for _ in {{0..{MOST_TASKS}}}; do read -u 3 & done; wait", 6, 2**31),
    ],
    ids=["time", "memory", "output", "processes"],
)
def test_a_command_past_a_limit_is_ended_and_the_next_one_runs(
    open_shell, sandbox, resource, script, seconds, memory
):
    shell = open_shell(sandbox, memory)
    with pytest.raises(Exhausted, match=resource):
        run(shell, script, seconds)
    assert run(shell, "echo next").stdout == "next\n"


def test_what_a_command_started_ends_with_it(open_shell, sandbox):
    shell = open_shell(sandbox)
    child = run(shell, "while :; do :; done & echo $!").stdout.strip()
    gone = f"while kill -0 {child} && ! [[ $(</proc/{child}/stat) == *') Z '* ]]; do :; done"
    assert run(shell, gone, 10).code == 0


def test_a_closed_workspace_refuses_work(open_shell, sandbox):
    shell = open_shell(sandbox)
    shell.close()
    with pytest.raises(SandboxError):
        run(shell, "echo late")


def test_the_container_has_no_network_mounts_capabilities_or_root(open_shell, docker_daemon):
    shell = open_shell("docker")
    assert docker_daemon.api.inspect_container(shell.id)["Mounts"] == []
    status = run(shell, 'echo "$(</proc/self/status)"').stdout
    assert "Uid:\t65534\t" in status
    assert "CapBnd:\t0000000000000000" in status
    assert "NoNewPrivs:\t1" in status
    assert run(shell, 'echo "$(</proc/net/route)"').stdout.count("\n") == 1
    assert "Read-only file system" in run(shell, "echo x >/x").stderr


def test_the_local_sandbox_has_a_network_of_its_own_where_the_host_allows(open_shell):
    if not without_network():
        pytest.skip("this host allows no network namespaces")
    inside = run(open_shell("local"), "readlink /proc/self/ns/net").stdout.strip()
    assert inside.startswith("net:")
    assert inside != os.readlink("/proc/self/ns/net")


def test_the_local_sandbox_sends_http_to_a_dead_end_of_its_own(open_shell, monkeypatch):
    monkeypatch.setattr("harness.sandbox.local.without_network", tuple)
    done = run(open_shell("local"), 'at=${HTTPS_PROXY#http://}; echo >"/dev/tcp/${at/://}"')
    assert "Connection refused" in done.stderr


def test_a_command_runs_in_any_folder_with_variables_of_any_text(open_shell, sandbox):
    shell = open_shell(sandbox)
    shell.write({"-a b/c/bytes": "\udcff\0"})
    text = 'é "$(echo no)" \'\r\n\\ \x01\x7f=\n'
    done = shell.run(["-c", 'printf %s "$TF_VAR_x"; [[ -f bytes ]]'], 60, "-a b/c", {"TF_VAR_x": text})
    assert (done.code, done.stdout) == (0, text)
    assert shell.read("-a b/c/bytes") == b"\xff\0"
    assert run(shell, 'printf %s "$TF_VAR_x"').stdout == ""
