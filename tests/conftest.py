import os
import signal
from contextlib import ExitStack, closing

import pytest


def pytest_sessionstart():
    # A shell's background job ignores Ctrl-C, and so would the children that some tests interrupt.
    signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session")
def docker_daemon():
    """Skips the test where no Docker answers, or fails it when TFCONFORM_REQUIRE_DOCKER=1."""
    from harness.sandbox.base import SandboxError
    from harness.sandbox.daemon import connect

    try:
        return connect()
    except SandboxError as error:
        give_up = pytest.fail if os.environ.get("TFCONFORM_REQUIRE_DOCKER") == "1" else pytest.skip
        give_up(f"this test needs Docker, and {error}")


@pytest.fixture(params=["docker", "local"])
def sandbox(request):
    """Runs the test in each sandbox."""
    if request.param == "docker":
        request.getfixturevalue("docker_daemon")
    return request.param


@pytest.fixture
def real_target():
    """Opens real targets, which are closed after the test."""
    from harness.targets.base import Settings
    from harness.targets.terraform.releases import DEFAULT_ORACLE
    from harness.targets.terraform.target import RealTarget

    with ExitStack() as stack:

        def open_target(spelling=DEFAULT_ORACLE, *, short_cuts=True, **settings):
            target = RealTarget(spelling, Settings(**settings), short_cuts=short_cuts)
            return stack.enter_context(closing(target))

        yield open_target
