"""The half of the plugin that selects and runs cases. Under pytest-xdist, each worker has its own."""

import os
import signal
import threading
import time
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack
from itertools import dropwhile, groupby
from typing import Any

import pytest

from harness.casefile.model import Case
from harness.plugin.corpus import Corpus
from harness.plugin.feed import Feed
from harness.plugin.items import BadFileItem, CaseItem, FileItem
from harness.plugin.options import Options
from harness.plugin.ruling import Hearing, Ruling
from harness.scores import without_oracle
from harness.targets.base import Identity
from harness.verdicts import Side, judge
from harness.wording import encodable

RUNNER = pytest.StashKey["Runner"]()
FACTS_OUTPUT = "tfconform"
CONTROLLER_INPUT = "tfconform_controller"


class Runner:
    def __init__(self, config: pytest.Config, options: Options) -> None:
        self.options = options
        self.corpus = Corpus()
        self._config = config
        self._subject = Feed(*options.subject, options.sandbox)
        self._oracles = {
            name: Feed(name, target, options.sandbox, options.store)
            for name, target in options.oracles.items()
            if target
        }
        self._next_item: pytest.Item | None = None
        self._has_sent_facts = False
        self._selected = 0
        self._is_any_in_other_shards = False
        if getattr(config, "workerinput", {}).get(CONTROLLER_INPUT) == os.getppid():
            threading.Thread(target=_die_with, args=[os.getppid()], daemon=True).start()

    def facts(self) -> dict[str, Any]:
        """What ran, in plain data."""
        oracles = self._oracles
        return {
            "corpus": self.corpus.facts(),
            "selected": self._selected,
            "is_any_in_other_shards": self._is_any_in_other_shards,
            "setup_errors": [each.setup_error for each in self._feeds() if each.setup_error],
            "subject": self._subject.facts(),
            "oracles": [
                oracles[name].facts() if name in oracles else {"spelling": name, "name": name}
                for name in self.options.oracles
            ],
            "mistake": self.corpus.unknown_tag(self.options.tags),
        }

    def _feeds(self) -> list[Feed]:
        return [self._subject, *self._oracles.values()]

    @pytest.hookimpl(wrapper=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> Generator[None, None, None]:
        """The shard is taken last, to tell an empty shard from an empty selection."""
        # A file that cannot be read may hold the very cases that -k asks for.
        bad_files = [item for item in items if isinstance(item, BadFileItem)]
        for item in bad_files if self._config.option.keyword else ():
            items.remove(item)
        yield
        items[:0] = bad_files if self._config.option.keyword else ()
        if tags := set(self.options.tags):
            wanted = set() if self.corpus.unknown_tag(tags) else tags
            self._keep(items, lambda item: not isinstance(item, CaseItem) or bool(wanted & {*item.case.tags}))
        if self.options.shard:
            files = self.corpus.files_of_shard(*self.options.shard)
            self._is_any_in_other_shards = bool(items)
            self._keep(items, lambda item: not isinstance(item, FileItem) or item.label in files)

    def _keep(self, items: list[pytest.Item], is_selected: Callable[[pytest.Item], bool]) -> None:
        if dropped := [item for item in items if not is_selected(item)]:
            items[:] = filter(is_selected, items)
            self._config.hook.pytest_deselected(items=dropped)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected = sum(isinstance(item, CaseItem) for item in session.items)

    def prepare(self) -> None:
        """Fetches and starts the targets, if any case is to run."""
        if self._selected:
            for feed in self._feeds():
                feed.prepare()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, item: pytest.Item, nextitem: pytest.Item | None) -> bool | None:
        """A case whose adapter does not run gets no report: the reporter gives one error for them all."""
        self._next_item = nextitem
        if not isinstance(item, CaseItem):
            return None
        self.prepare()
        feeds = self._feeds_of(item)
        for feed in feeds:
            if feed.is_untried_adapter and self._is_to_run(item):
                self._take(feed, item)
        if not any(feed.setup_error for feed in feeds):
            return None
        # The collectors that the item before has left open for this one.
        item.session._setupstate.teardown_exact(nextitem)
        return True

    def judge(self, item: CaseItem) -> Ruling:
        case, is_to_run = item.case, self._is_to_run(item)
        subject, *others = (
            self._take(feed, item) if is_to_run else feed.idle(case, peer) for feed, peer in self._pairs(item)
        )
        oracle = others[0] if others else None
        judgement = judge(case, subject, oracle, self.options.timeout)
        if oracle is None:
            judgement = without_oracle(case, subject, judgement)
        else:
            self._oracles[item.oracle].keep(case, oracle, judgement)
        return Hearing(item.nodeid, item.label, item.oracle, case, subject, oracle, judgement).ruling(
            self.options
        )

    def _feeds_of(self, item: CaseItem) -> list[Feed]:
        return list(filter(None, (self._subject, self._oracles.get(item.oracle))))

    def _pairs(self, item: CaseItem) -> list[tuple[Feed, Identity | None]]:
        """Each feed, with the target that it is set against."""
        oracle = self._oracles.get(item.oracle)
        if oracle is None:
            return [(self._subject, None)]
        return [(self._subject, oracle.prepare()), (oracle, self._subject.prepare())]

    def _take(self, feed: Feed, item: CaseItem) -> Side:
        oracle = None if feed is self._subject else item.oracle
        return feed.take(item.case, lambda: self._upcoming(item, oracle))

    def _is_to_run(self, item: CaseItem) -> bool:
        return all(feed.will_run(item.case, peer) for feed, peer in self._pairs(item))

    def _upcoming(self, item: CaseItem, oracle: str | None) -> list[Case]:
        """The cases that this process will run from this item on, against one oracle or any."""
        cases = (
            each.case
            for each in (item, *self._items_after(item))
            if isinstance(each, CaseItem) and oracle in (None, each.oracle) and self._is_to_run(each)
        )
        return [next(same) for _, same in groupby(cases, key=id)]

    def _items_after(self, item: CaseItem) -> Iterator[pytest.Item | None]:
        items = item.session.items
        if not hasattr(self._config, "workerinput"):
            yield from list(dropwhile(lambda each: each is not item, items))[1:]
            return
        yield self._next_item
        # pytest-xdist has no public view of what it has sent a worker. Without one, batches are merely small.
        for plugin in self._config.pluginmanager.get_plugins():
            if type(plugin).__name__ == "WorkerInteractor" and hasattr(
                getattr(plugin, "torun", None), "lock"
            ):
                with plugin.torun.lock() as queue:
                    indexes = [each for each in queue if isinstance(each, int)]
                yield from (items[index] for index in indexes)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        """Whatever the reporter needs goes on the report, which is all that leaves a worker."""
        report = yield
        # Among them are the names of folders, which pytest-xdist can only send as UTF-8.
        report.keywords = {encodable(name): value for name, value in report.keywords.items()}
        if isinstance(item, BadFileItem) and report.when == "setup":
            report.tfconform_bad_file = item.message
        if isinstance(item, CaseItem) and item.ruling and (report.when == "call" or report.failed):
            report.tfconform_result = item.ruling.result
            if not self._has_sent_facts:
                report.tfconform_facts, self._has_sent_facts = self.facts(), True
            if report.skipped and not hasattr(report, "wasxfail"):
                # pytest would give the place of the call to `skip`.
                report.longrepr = (str(item.reportinfo()[0]), item.line, item.ruling.message)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput[FACTS_OUTPUT] = self.facts()
        with ExitStack() as stack:
            for feed in self._feeds():
                stack.callback(feed.close)


def _die_with(controller: int) -> None:
    """pytest-xdist would leave a worker, and the adapter that it waits for, running for some seconds."""
    while os.getppid() == controller:
        time.sleep(0.1)
    os.kill(os.getpid(), signal.SIGKILL)
