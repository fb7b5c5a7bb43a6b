"""The half of the plugin that selects and runs cases. Under pytest-xdist, each worker has its own."""

from collections.abc import Generator, Iterator
from contextlib import ExitStack
from itertools import dropwhile, groupby
from typing import Any

import pytest

from harness.casefile.model import Case
from harness.exact_json import dump_json
from harness.plugin.corpus import Corpus
from harness.plugin.feed import Feed
from harness.plugin.items import BadFileItem, CaseItem, FileItem, Ruling
from harness.plugin.options import Options
from harness.report.failure import failure_text
from harness.report.keep import kept_files, kept_folder
from harness.report.results import case_record
from harness.report.tally import Result
from harness.scores import group_of, levels_passed
from harness.verdicts import FAILURES, Judgement, Side, judge
from harness.wording import printable, shorten

RUNNER = pytest.StashKey["Runner"]()
FACTS_OUTPUT = "tfconform"


class Runner:
    def __init__(self, config: pytest.Config, options: Options) -> None:
        self.options = options
        self.corpus = Corpus()
        self._config = config
        self._subject = Feed(*options.subject)
        self._oracles = {name: Feed(name, target) for name, target in options.oracles.items() if target}
        self._next_item: pytest.Item | None = None
        self._has_sent_facts = False
        self._selected = 0

    def facts(self) -> dict[str, Any]:
        """What ran, in plain data."""
        oracles = self._oracles
        return {
            "corpus": self.corpus.facts(),
            "selected": self._selected,
            "subject": self._subject.facts(),
            "oracles": [
                oracles[name].facts() if name in oracles else {"spelling": name, "name": name}
                for name in self.options.oracles
            ],
            "mistake": self.corpus.unknown_tag(self.options.tags),
        }

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(self, items: list[pytest.Item]) -> None:
        files = self.corpus.files_of_shard(*self.options.shard) if self.options.shard else None
        tags = set(self.options.tags)
        is_mistaken = self.corpus.unknown_tag(tags) is not None

        def is_selected(item: pytest.Item) -> bool:
            if isinstance(item, FileItem) and files is not None and item.label not in files:
                return False
            if isinstance(item, CaseItem) and tags:
                return not is_mistaken and not tags.isdisjoint(item.case.tags)
            return True

        if dropped := [item for item in items if not is_selected(item)]:
            items[:] = filter(is_selected, items)
            self._config.hook.pytest_deselected(items=dropped)

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_finish(self, session: pytest.Session) -> None:
        self._selected = sum(isinstance(item, CaseItem) for item in session.items)

    def prepare(self) -> None:
        """Fetches and starts the targets, if any case is to run."""
        if self._selected:
            for feed in (self._subject, *self._oracles.values()):
                feed.prepare()

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_protocol(self, nextitem: pytest.Item | None) -> None:
        self._next_item = nextitem

    def judge(self, item: CaseItem) -> Ruling:
        case, feed = item.case, self._oracles.get(item.oracle)
        self.prepare()
        if self._is_to_run(item):
            subject = self._subject.take(case, lambda: self._upcoming(item, None))
            oracle = feed.take(case, lambda: self._upcoming(item, item.oracle)) if feed else None
        else:
            subject, oracle = self._subject.idle(case), feed.idle(case) if feed else None
        return self._ruling(item, judge(case, subject, oracle), subject, oracle)

    def _is_to_run(self, item: CaseItem) -> bool:
        feeds = filter(None, (self._subject, self._oracles.get(item.oracle)))
        return all(feed.will_run(item.case) for feed in feeds)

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

    def _ruling(self, item: CaseItem, judgement: Judgement, subject: Side, oracle: Side | None) -> Ruling:
        case, verdict = item.case, judgement.verdict
        before = self.options.baseline.get((item.label, case.name, item.oracle))
        result = Result(
            id=item.nodeid,
            oracle=item.oracle,
            verdict=verdict,
            kinds=sorted({each.kind for each in judgement.divergences}),
            group=group_of(case, oracle),
            levels=levels_passed(case, subject, oracle, verdict),
            in_baseline=before in FAILURES,
            agreed_before=before == "agree",
            unchecked=verdict == "agree" and oracle is None and not any(case.expectations),
        )
        if self.options.json:
            names = {"id": item.nodeid, "file": item.label, "name": case.name, "oracle": item.oracle}
            standing = {
                "group": result["group"],
                "levels": result["levels"],
                "in_baseline": result["in_baseline"],
            }
            result["record"] = dump_json(
                {**names, **case_record(case, judgement, subject, oracle), **standing}
            )
        if verdict in FAILURES and result["in_baseline"]:
            return Ruling(result, f"in the baseline: {verdict}")
        if verdict not in (*FAILURES, "no-verdict"):
            return Ruling(result, printable(shorten(judgement.reason, 2000)))
        message = failure_text(case, judgement, subject, oracle)
        if self.options.keep:
            folder = kept_folder(item.label, case.name)
            result["files"] = kept_files(folder, case.program, oracle or subject)
            message += printable(f"\n\n  Its files are in {self.options.keep / folder}")
        return Ruling(result, message)

    @pytest.hookimpl(wrapper=True)
    def pytest_runtest_makereport(self, item: pytest.Item) -> Generator[None, Any, Any]:
        """Whatever the reporter needs goes on the report, which is all that leaves a worker."""
        report = yield
        if isinstance(item, BadFileItem) and report.when == "setup":
            report.tfconform_bad_file = item.message
        if isinstance(item, CaseItem) and item.ruling and (report.when == "call" or report.failed):
            report.tfconform_result = item.ruling.result
            if not self._has_sent_facts:
                report.tfconform_facts, self._has_sent_facts = self.facts(), True
            if item.ruling.result["verdict"] == "skipped":
                # pytest would give the place of the call to `skip`.
                report.longrepr = (str(item.path), item.line, item.ruling.message)
        return report

    @pytest.hookimpl(tryfirst=True)
    def pytest_sessionfinish(self) -> None:
        if hasattr(self._config, "workeroutput"):
            self._config.workeroutput[FACTS_OUTPUT] = self.facts()
        with ExitStack() as stack:
            for feed in (self._subject, *self._oracles.values()):
                stack.callback(feed.close)
