"""One case at a time from a target that works in batches."""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import asdict

from harness.casefile.model import Case
from harness.observation import Fault, Outcome
from harness.targets.base import Identity, Target, TargetUnavailable
from harness.verdicts import Side


class Feed:
    """Asks its target for the cases to come, and hands the outcomes over as pytest reaches them."""

    def __init__(self, spelling: str, target: Target) -> None:
        self.spelling = spelling
        self._target = target
        self._identity: Identity | None = None
        self._trouble: str | None = None
        self._stream: Generator[Outcome, None, None] | None = None
        self._promised: deque[Case] = deque()
        self._latest: tuple[Case, Outcome] | None = None

    def prepare(self) -> Identity:
        """A target that cannot be had is like a command, in that no difference selects it."""
        if self._identity is None:
            try:
                self._identity = self._target.prepare()
            except TargetUnavailable as error:
                self._identity, self._trouble = Identity(self.spelling, "command"), str(error)
        return self._identity

    def will_run(self, case: Case) -> bool:
        return not case.is_skipped_on(self.prepare()) and self._trouble is None

    def facts(self) -> dict[str, object]:
        if self._identity is None or self._trouble is not None:
            return {"spelling": self.spelling, "name": self.spelling, "unavailable": self._trouble}
        return {"spelling": self.spelling, **asdict(self._identity)}

    def idle(self, case: Case) -> Side:
        """This side of a case that is not to be run."""
        identity, trouble = self.prepare(), self._trouble
        return Side(
            identity, None if trouble is None else Fault(case.name, self.spelling, "environment", trouble)
        )

    def take(self, case: Case, upcoming: Callable[[], list[Case]]) -> Side:
        """`upcoming` starts with this case. It is asked only when the case is not the next one promised."""
        if self._latest is None or self._latest[0] is not case:
            if self._stream is None or not self._promised or self._promised[0] is not case:
                self._end_stream()
                cases = upcoming()
                self._promised = deque(cases)
                self._stream = self._target.observe(each.program for each in cases)
            self._promised.popleft()
            # Should the stream raise, the next case must start a new one.
            stream, self._stream = self._stream, None
            self._latest = case, next(stream)
            self._stream = stream
        return Side(self.prepare(), self._latest[1])

    def _end_stream(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None

    def close(self) -> None:
        try:
            self._end_stream()
        finally:
            self._target.close()
