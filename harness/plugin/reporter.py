"""The half of the plugin that gathers verdicts and ends the run. There is one, however many workers run."""

from collections.abc import Iterator
from typing import Any

import pytest

from harness.plugin.options import BASELINE_INPUT, Options
from harness.plugin.runner import FACTS_OUTPUT, Runner
from harness.report.keep import write_kept
from harness.report.results import ResultsFile
from harness.report.tally import Result, Tally, score_lines
from harness.wording import counted, printable

TALLY = pytest.StashKey[Tally]()


class Reporter:
    def __init__(self, config: pytest.Config, options: Options, runner: Runner) -> None:
        self._config, self._options, self._runner = config, options, runner
        self._tally = config.stash.setdefault(TALLY, Tally())
        self._results = ResultsFile(options.json) if options.json else None
        self._facts: dict[str, Any] | None = None
        self._mistakes: list[str] = []

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[BASELINE_INPUT] = self._options.baseline

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        self._facts = self._facts or getattr(node, "workeroutput", {}).get(FACTS_OUTPUT)

    def pytest_report_collectionfinish(self) -> list[str]:
        """The header. It waits for collection, since only then is it known that a target is needed."""
        if self._config.option.collectonly:
            return []
        self._runner.prepare()
        self._facts = self._runner.facts()
        return list(_header(self._facts)) if self._facts["selected"] else []

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        # Taken off the report, which pytest keeps until the end.
        carried = vars(report)
        facts = carried.pop("tfconform_facts", None)
        if facts and self._facts is None:
            self._facts = facts
            if terminal := self._config.pluginmanager.get_plugin("terminalreporter"):
                terminal.write_line("\n".join(_header(facts)))
        if message := carried.pop("tfconform_bad_file", None):
            self._tally.bad_files.append(message)
        if result := carried.pop("tfconform_result", None):
            self._take(result)

    def _take(self, result: Result) -> None:
        self._tally.add(result)
        if self._results:
            self._results.add(result["record"])
        if self._options.keep and "files" in result:
            try:
                write_kept(self._options.keep, result["files"])
            except OSError as error:
                self._mistakes.append(f"the files of {result['id']} could not be kept: {error}")

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest also stops for -x and for collection errors by raising subclasses of this.
        self._tally.was_interrupted = excinfo.type is KeyboardInterrupt

    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        facts = self._facts = self._facts or self._runner.facts()
        if facts["mistake"] and not self._tally.was_interrupted:
            self._mistakes.append(facts["mistake"])
        elif session.exitstatus != pytest.ExitCode.USAGE_ERROR and not self._config.option.collectonly:
            self._save(facts)
        if self._mistakes:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR
        elif session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED and self._options.shard:
            # With more shards than files, some are rightly empty.
            session.exitstatus = pytest.ExitCode.OK if facts["corpus"]["cases"] else session.exitstatus

    def _save(self, facts: dict[str, Any]) -> None:
        if self._results is None:
            return
        tally, shard = self._tally, self._options.shard
        about = {
            "corpus": facts["corpus"],
            "shard": shard and {"index": shard[0], "count": shard[1]},
            "selection": {"tags": self._options.tags, "keyword": self._config.option.keyword},
            "complete": tally.verdicts.total() == facts["selected"] and not tally.was_interrupted,
            "subject": facts["subject"],
            "oracles": facts["oracles"],
            "bad_files": tally.bad_files,
            "counts": tally.verdicts,
            "scores": {
                name: {**each.table(), "left_out": each.left_out} for name, each in tally.scores.items()
            },
        }
        try:
            self._results.save(about)
        except OSError as error:
            self._mistakes.append(f"{self._options.json} could not be written: {error.strerror}.")

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        lines = [*self._tally.count_lines(), *self._score_lines()]
        if lines:
            terminalreporter.write_sep("=", "tfconform")
            terminalreporter.write_line(printable("\n".join(lines)))
        for mistake in self._mistakes:
            terminalreporter.write_line(printable(f"ERROR: {mistake}"), red=True)

    def _score_lines(self) -> Iterator[str]:
        facts = self._facts
        if facts is None or not self._tally.verdicts:
            return
        if (judged := self._tally.verdicts.total()) < facts["selected"]:
            yield f"no score: the run stopped after {judged} of {counted(facts['selected'], 'item')}"
            return
        digest, size = facts["corpus"]["digest"].removeprefix("sha256:")[:12], facts["corpus"]["cases"]
        corpus = f"corpus {digest} ({counted(size, 'case')})"
        for oracle in facts["oracles"]:
            score = self._tally.scores.get(oracle["spelling"])
            if score and not (oracle.get("unavailable") or facts["subject"].get("unavailable")):
                yield f"score of {facts['subject']['name']} against {oracle['name']}, on {corpus}:"
                yield from score_lines(score)

    def pytest_unconfigure(self) -> None:
        if self._results:
            self._results.close()


def _header(facts: dict[str, Any]) -> Iterator[str]:
    for role, target in [("subject", facts["subject"]), *(("oracle", each) for each in facts["oracles"])]:
        line = f"tfconform {role}: {target['name']}"
        if target.get("unavailable"):
            line += f", unavailable: {target['unavailable']}"
        elif target.get("sandbox"):
            line += f", sandbox: {target['sandbox']}"
        yield printable(line)
