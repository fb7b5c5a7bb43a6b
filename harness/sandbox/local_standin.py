"""The stand-in provider as a process on the host. The end of its input ends it, even if we are killed."""

import os
import selectors
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from harness.sandbox.standins import ANSWER_SECONDS, READY, StandInLost


class LocalStandIn:
    def __init__(self, folder: Path, version: str) -> None:
        folder.mkdir(exist_ok=True)
        self.folder = folder
        self._log = folder / "log"
        # It must find the very packages that we run on, from another folder.
        paths = [*map(os.path.abspath, sys.path), str(Path(__file__).parents[2])]
        with self._log.open("wb") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "harness.standin", version],
                env={**os.environ, "PYTHONPATH": os.pathsep.join(paths)},
                cwd=folder,
                bufsize=0,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                start_new_session=True,
            )
        self.pid = self._process.pid

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def play(self, providers: str) -> None:
        (self.folder / "providers.json").write_text(providers)
        self._ask(b"providers.json")

    def check(self) -> None:
        self._ask(b"")

    def close(self) -> None:
        with self._process:
            self._process.kill()

    def _ask(self, line: bytes) -> None:
        assert self._process.stdin and self._process.stdout
        # A ValueError means that another thread has closed it.
        with suppress(BrokenPipeError, ValueError), selectors.DefaultSelector() as selector:
            selector.register(self._process.stdout, selectors.EVENT_READ)
            self._process.stdin.write(line + b"\n")
            if selector.select(ANSWER_SECONDS) and self._process.stdout.read(len(READY)) == READY:
                return
        raise StandInLost(self._log.read_bytes())
