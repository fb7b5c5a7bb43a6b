"""The warm workspaces of one binary, and others with more providers once a case wants them."""

import threading
from collections.abc import Callable
from contextlib import ExitStack
from typing import TypeVar

from harness.sandbox.base import SandboxError, Workspace
from harness.sandbox.pool import Pool
from harness.targets.terraform.installation import Installation
from harness.targets.terraform.provider_packages import ProvidersWanted

Result = TypeVar("Result")
_Bench = tuple[Installation, Pool]


class Workshop:
    def __init__(self, installation: Installation) -> None:
        self.installation = installation
        self._benches: list[_Bench] = [(installation, Pool(installation.open_workspace))]
        self._failures: dict[frozenset[str], str] = {}
        self._fetching = threading.Lock()
        self._closed = False

    def run(self, work: Callable[[Installation, Workspace], Result], recalled: threading.Event) -> Result:
        """`work` starts again elsewhere if it raises ProvidersWanted. Raises SandboxError."""
        # Emulation is slow, and another build, so it serves only the cases that need it.
        native = [each for each in self._benches if each[0].platform == self.installation.platform]
        installation, pool = native[-1]
        while True:
            with pool.borrow(recalled) as workspace:
                try:
                    return work(installation, workspace)
                except ProvidersWanted as wanted:
                    names = wanted.names | installation.providers
            installation, pool = self._bench_with(names)

    def recall(self, recalled: threading.Event) -> None:
        for _, pool in self._benches:
            pool.recall(recalled)

    def close(self) -> None:
        self._closed = True
        with ExitStack() as stack:
            for _, pool in self._benches:
                stack.callback(pool.close)

    def _bench_with(self, names: frozenset[str]) -> _Bench:
        """A failure stands for the whole run, or each case would wait for the same download to fail."""
        with self._fetching:
            bench = next((each for each in reversed(self._benches) if names <= each[0].providers), None)
            if bench is None and names not in self._failures:
                try:
                    installation = self.installation.with_providers(names)
                    self._benches.append(bench := (installation, Pool(installation.open_workspace)))
                except (SandboxError, OSError) as error:
                    self._failures[names] = str(error)
        if bench is None:
            raise SandboxError(f"it needs a real provider that cannot be had: {self._failures[names]}")
        if self._closed:
            bench[1].close()
        return bench
