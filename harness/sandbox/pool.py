"""Workspaces kept warm between cases."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from harness.sandbox.base import SandboxError, Workspace


class Pool:
    """Opens a workspace only when all others are busy."""

    def __init__(self, open_workspace: Callable[[], Workspace]) -> None:
        self._open_workspace = open_workspace
        self._lock = threading.Lock()
        self._idle: list[Workspace] = []
        self._busy: dict[Workspace, threading.Event] = {}
        self._closed = False

    @contextmanager
    def borrow(self, recalled: threading.Event) -> Iterator[Workspace]:
        """`recalled` stands for the borrower, whose work `recall` cuts short."""
        with self._lock:
            self._check_wanted(recalled)
            warm = self._idle.pop() if self._idle else None
        workspace = warm or self._open_workspace()
        reusable = False
        try:
            with self._lock:
                self._check_wanted(recalled)
                self._busy[workspace] = recalled
            yield workspace
            reusable = True
        finally:
            with self._lock:
                if reusable := self._busy.pop(workspace, None) is not None and reusable:
                    self._idle.append(workspace)
            if not reusable:
                workspace.close()

    def recall(self, recalled: threading.Event) -> None:
        with self._lock:
            recalled.set()
            taken = [workspace for workspace, borrower in self._busy.items() if borrower is recalled]
            for workspace in taken:
                del self._busy[workspace]
        for workspace in taken:
            workspace.close()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            workspaces = [*self._idle, *self._busy]
            self._idle.clear()
            self._busy.clear()
        for workspace in workspaces:
            workspace.close()

    def _check_wanted(self, recalled: threading.Event) -> None:
        if self._closed or recalled.is_set():
            raise SandboxError("the run was stopped")
