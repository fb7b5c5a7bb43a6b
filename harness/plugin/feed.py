"""One case at a time from a target that works in batches."""

from collections import deque
from collections.abc import Callable, Generator
from dataclasses import asdict

from harness.casefile.loader import CaseFileError, obtain_schemas
from harness.casefile.model import Case
from harness.observation import Fault, Observation, Outcome
from harness.targets.base import Identity, SandboxChoice, StartupFault, Target, TargetUnavailable
from harness.targets.store import Store, StoreOptions
from harness.verdicts import Judgement, Side, Verdict
from harness.wording import encodable

_DOUBTS: tuple[Verdict, ...] = ("oracle-diverges", "expectation-wrong", "stale-difference", "no-verdict")


class Feed:
    """Asks its target for the cases to come, and hands the outcomes over as pytest reaches them."""

    def __init__(
        self, spelling: str, target: Target, sandbox: SandboxChoice, store_options: StoreOptions | None = None
    ) -> None:
        self.spelling = spelling
        self._target = target
        self._sandbox = sandbox
        self._store_options = store_options
        self._store: Store | None = None
        self._is_adapter = spelling.startswith("command:")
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
                if self._store_options and self._identity.digest:
                    self._store = Store(self._store_options, self._identity)
            except TargetUnavailable as error:
                self._identity, self._trouble = Identity(self.spelling, "command"), str(error)
        return self._identity

    @property
    def is_untried_adapter(self) -> bool:
        """Whether an adapter runs at all shows only when it is first asked."""
        return self._is_adapter and self._latest is None and self._trouble is None

    @property
    def setup_error(self) -> str | None:
        return encodable(f"{self.spelling}: {self._trouble}") if self._is_adapter and self._trouble else None

    def will_run(self, case: Case, peer: Identity | None) -> bool:
        return not case.why_skipped(self.prepare(), peer) and self._trouble_with(case, peer) is None

    def _trouble_with(self, case: Case, peer: Identity | None) -> str | None:
        if self._trouble is None and not case.why_skipped(self.prepare(), peer):
            try:
                obtain_schemas(case, self._sandbox)
            except CaseFileError as error:
                return str(error)
        return self._trouble

    def facts(self) -> dict[str, object]:
        if self._identity is None or self._trouble is not None:
            return {"spelling": self.spelling, "name": self.spelling, "unavailable": self._trouble}
        store = (
            {"store": encodable(str(self._store_options.folder))}
            if self._store_options and self._store
            else {}
        )
        return {"spelling": self.spelling, **asdict(self._identity), **store}

    def idle(self, case: Case, peer: Identity | None) -> Side:
        """This side of a case that is not to be run."""
        identity, trouble = self.prepare(), self._trouble_with(case, peer)
        return Side(
            identity, None if trouble is None else Fault(case.name, self.spelling, "environment", trouble)
        )

    def take(self, case: Case, upcoming: Callable[[], list[Case]]) -> Side:
        """`upcoming` starts with this case. It is asked only when the case is not the next one promised."""
        if self._latest is None or self._latest[0] is not case:
            if self._stream is None or not self._promised or self._promised[0] is not case:
                store = self._store
                if store and (stored := store.recall(case.program)):
                    return Side(self.prepare(), stored, self._target, is_stored=True)
                self._end_stream()
                cases = [
                    each for each in upcoming() if each is case or not (store and store.has(each.program))
                ]
                self._promised = deque(cases)
                self._stream = self._target.observe(each.program for each in cases)
            self._promised.popleft()
            # Should the stream raise, the next case must start a new one.
            stream, self._stream = self._stream, None
            self._latest = case, next(stream)
            self._stream = stream
            if isinstance(self._latest[1], StartupFault):
                self._trouble = self._latest[1].message
        return Side(self.prepare(), self._latest[1], self._target)

    def keep(self, case: Case, oracle: Side, judgement: Judgement) -> None:
        """A failure that nothing bears out may be the machine's, and must not outlast this run."""
        if self._store is None or oracle.is_stored or not isinstance(oracle.outcome, Observation):
            return
        pairs = zip(oracle.steps, case.expectations_for(oracle.identity), strict=True)
        is_borne_out = judgement.verdict == "agree" or all(
            each or step.status == "ok" for step, each in pairs
        )
        is_doubted = judgement.verdict in _DOUBTS or any(each.cause == "varies" for each in judgement.escaped)
        if is_borne_out and not is_doubted:
            self._store.keep(case.program, oracle.outcome)

    def _end_stream(self) -> None:
        if self._stream is not None:
            self._stream.close()
            self._stream = None

    def close(self) -> None:
        try:
            self._end_stream()
        finally:
            self._target.close()
