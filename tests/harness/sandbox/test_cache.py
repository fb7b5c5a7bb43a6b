import hashlib
import io
import json
import os
import random
import signal
import subprocess
import sys
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from harness.sandbox.base import SandboxError
from harness.sandbox.cache import Package, Platform, fetch, published_versions

LINUX = Platform("linux", "amd64")
TOOL = Package("tool", "1.10.0")
CONTENT = random.Random(0).randbytes(200_000)


def package_archive():
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w:bz2") as tar:
        member = tarfile.TarInfo("bin/tool")
        member.size = len(CONTENT)
        tar.addfile(member, io.BytesIO(CONTENT))
    return archive.getvalue()


class Channel(ThreadingHTTPServer):
    """A conda channel with one small package, which it can be told to serve badly."""

    archive = package_archive()

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.fault = None
        self.requests = []
        self.stalled = threading.Event()
        self.resumed = threading.Event()

    @property
    def downloads(self):
        return sum(path.endswith(".tar.bz2") for path in self.requests)

    def index(self):
        facts = {"name": "tool", "build": "0", "build_number": 0, "depends": [], "subdir": "linux-64"}
        facts |= {"size": len(self.archive), "sha256": hashlib.sha256(self.archive).hexdigest()}
        packages = {f"tool-{each}-0.tar.bz2": {**facts, "version": each} for each in ("1.10.0", "1.9.0")}
        return json.dumps({"info": {"subdir": "linux-64"}, "packages": packages}).encode()


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        channel = self.server
        channel.requests.append(self.path)
        is_package = self.path.endswith(".tar.bz2")
        if channel.fault == "busy" and channel.requests.count(self.path) == 1:
            self.send_error(503)
            return
        if channel.fault == "gone" or not (is_package or self.path.endswith("/repodata.json")):
            self.send_error(404)
            return
        body = channel.archive if is_package else channel.index()
        fault = channel.fault if is_package else None
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if fault == "altered":
            body = body[:-1] + bytes([body[-1] ^ 1])
        self.wfile.write(body[: len(body) // 2] if fault in ("cut", "stall") else body)
        if fault == "stall":
            channel.stalled.set()
            channel.resumed.wait()

    def do_HEAD(self):
        self.send_error(404)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def channel(tmp_path, monkeypatch):
    with Channel() as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        monkeypatch.setenv("TFCONFORM_CACHE", str(tmp_path))
        monkeypatch.setenv("TFCONFORM_CHANNEL", f"http://127.0.0.1:{server.server_port}/channel")
        yield server
        server.resumed.set()
        server.shutdown()


def fetched_content():
    [folder] = fetch([TOOL], LINUX)
    return (folder / "bin/tool").read_bytes()


def test_progress_goes_to_stderr_and_a_cached_package_needs_no_network(channel, capfd):
    assert fetched_content() == CONTENT
    out, err = capfd.readouterr()
    assert (out, "Fetching tool 1.10.0" in err) == ("", True)
    channel.requests.clear()
    assert fetched_content() == CONTENT
    assert channel.requests == []


@pytest.mark.parametrize(("fault", "cause"), [("cut", "cannot fetch tool"), ("altered", "checksum")])
def test_a_bad_download_is_refused_and_leaves_nothing_behind(channel, tmp_path, fault, cause):
    channel.fault = fault
    with pytest.raises(SandboxError, match=cause):
        fetched_content()
    assert not list(tmp_path.rglob("tool-*"))
    channel.fault = None
    assert fetched_content() == CONTENT


def test_runs_that_share_a_cache_download_once(channel):
    with ThreadPoolExecutor(3) as runs:
        assert list(runs.map(lambda _: fetched_content(), range(3))) == [CONTENT] * 3
    assert channel.downloads == 1


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_a_run_ended_during_a_download_leaves_the_cache_usable(channel, ending):
    channel.fault = "stall"
    script = f"from harness.sandbox.cache import *; fetch([{TOOL!r}], {LINUX!r})"
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True) as run:
        assert channel.stalled.wait(60)
        os.killpg(run.pid, ending)
    channel.fault = None
    assert fetched_content() == CONTENT


def test_a_missing_release_names_those_that_can_be_had(channel):
    with pytest.raises(SandboxError, match=r"these can be had: 1\.9\.0, 1\.10\.0$"):
        fetch([Package("tool", "2.0.0")], LINUX)


def test_an_old_list_of_releases_stands_while_the_channel_is_out_of_reach(channel, tmp_path, capfd):
    assert published_versions("tool", LINUX) == ["1.9.0", "1.10.0"]
    os.utime(tmp_path / "linux-64/tool.json", (0, 0))
    channel.fault = "gone"
    assert published_versions("tool", LINUX) == ["1.9.0", "1.10.0"]
    assert "Using an earlier list" in capfd.readouterr().err


def test_platforms_are_named_as_either_docker_or_python_names_them():
    assert Platform.named("linux", "arm64") == Platform.named("Linux", "aarch64")
    assert Platform.named("Darwin", "x86_64").subdir == "osx-64"
    with pytest.raises(SandboxError, match="this is linux_s390x"):
        Platform.named("linux", "s390x")


@pytest.mark.parametrize(
    "damaged", [CONTENT[:1000], CONTENT[:-1] + b"?", None], ids=["cut", "altered", "gone"]
)
def test_a_damaged_package_is_fetched_again_or_refused(channel, damaged):
    [folder] = fetch([TOOL], LINUX)
    (folder / "bin/tool").unlink()
    if damaged:
        (folder / "bin/tool").write_bytes(damaged)
    channel.fault = "gone"
    with pytest.raises(SandboxError, match=r"tool-1\.10\.0 is damaged, and cannot be fetched again"):
        fetched_content()
    channel.fault = None
    assert fetched_content() == CONTENT


def test_a_cache_that_cannot_be_written_is_named_with_no_traceback(channel, tmp_path, capfd):
    (tmp_path / "linux-64").write_text("a file in the folder's place")
    with pytest.raises(SandboxError, match=f"into the cache {tmp_path}"):
        fetched_content()
    assert "Traceback" not in capfd.readouterr().err


def test_a_channel_that_is_busy_once_is_asked_again(channel):
    channel.fault = "busy"
    assert fetched_content() == CONTENT
    assert channel.downloads == 2


@pytest.mark.parametrize("fault", ["gone", "altered"])
@pytest.mark.parametrize("password", ["hunter2", "hun%20ter2", "hun@ter2"])
def test_no_message_holds_the_password_or_token_of_a_channel(channel, monkeypatch, capfd, fault, password):
    address = f"http://ann:{password}@127.0.0.1:{channel.server_port}/t/tk-secret/channel"
    monkeypatch.setenv("TFCONFORM_CHANNEL", address)
    channel.fault = fault
    with pytest.raises(SandboxError, match=r"from http://\*\*\*@127\.0\.0\.1") as raised:
        fetched_content()
    said = str(raised.value) + "".join(capfd.readouterr())
    assert "ter2" not in said and "tk-secret" not in said
