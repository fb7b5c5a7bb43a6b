"""The half of the plugin that gathers verdicts and ends the run. There is one, however many workers run."""

import os
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import psutil
import pytest

from harness.plugin.options import BASELINE_INPUT, Options
from harness.plugin.outputs import Outputs
from harness.plugin.runner import CONTROLLER_INPUT, FACTS_OUTPUT, Runner
from harness.report.tally import Tally, score_lines
from harness.streams import GuardedOutput, complain_of
from harness.wording import counted, printable

TALLY = pytest.StashKey[Tally]()
_NO_VERDICT = 3


class Reporter:
    def __init__(self, config: pytest.Config, options: Options, runner: Runner, outputs: Outputs) -> None:
        self._config, self._options, self._runner, self._outputs = config, options, runner, outputs
        self._tally = config.stash.setdefault(TALLY, Tally())
        self._facts: dict[str, Any] | None = None
        self._ended_workers: list[dict[str, Any]] = []
        self._local_workers: list[psutil.Process] = []
        self._errors: list[str] = []
        self._session: pytest.Session | None = None
        self._stdout: GuardedOutput | None = None
        if config.pluginmanager.has_plugin("terminalreporter"):
            writer: Any = config.get_terminal_writer()
            writer._file = self._stdout = GuardedOutput(writer._file, writer.hasmarkup)

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[BASELINE_INPUT] = self._options.baseline
        node.workerinput[CONTROLLER_INPUT] = os.getpid()
        if node.gateway.spec.popen and not node.gateway.spec.via:
            self._local_workers.append(psutil.Process(node.gateway._rinfo().pid))

    @pytest.hookimpl(optionalhook=True)
    def pytest_testnodedown(self, node: Any) -> None:
        if facts := getattr(node, "workeroutput", {}).get(FACTS_OUTPUT):
            self._ended_workers.append(facts)

    def pytest_collection_finish(self) -> None:
        self._outputs.check()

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
            self._tally.add(result)
            self._outputs.add(result)

    def pytest_keyboard_interrupt(self, excinfo: pytest.ExceptionInfo[BaseException]) -> None:
        # pytest also stops for -x and for collection errors by raising subclasses of this.
        self._tally.was_interrupted = excinfo.type is KeyboardInterrupt
        # pytest-xdist would wait ten seconds for a worker whose adapter hangs.
        for worker in self._local_workers if self._tally.was_interrupted else ():
            with suppress(psutil.Error):
                worker.terminate()

    @pytest.hookimpl(trylast=True)
    def pytest_sessionfinish(self, session: pytest.Session) -> None:
        self._session = session
        everyone = self._ended_workers or [self._runner.facts()]
        stricken = next((each for each in everyone if each["setup_errors"]), None)
        facts = self._facts = stricken or self._facts or everyone[0]
        if stricken:
            self._report_setup_error("\n".join(stricken["setup_errors"]))
        is_cut_short = self._tally.was_interrupted or session.exitstatus == pytest.ExitCode.INTERNAL_ERROR
        if not is_cut_short:
            session.exitstatus = self._status(session.exitstatus, facts)
        is_void = session.exitstatus == pytest.ExitCode.USAGE_ERROR or self._config.option.collectonly
        if not is_void:
            self._outputs.save(
                self._about(facts),
                self._tally,
                was_cut_short=is_cut_short
                or bool(stricken)
                or session.exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED,
                is_green=session.exitstatus == pytest.ExitCode.OK,
            )
        self._outputs.close()
        if self._outputs.failures and not is_cut_short and session.exitstatus != _NO_VERDICT:
            session.exitstatus = pytest.ExitCode.USAGE_ERROR

    def _report_setup_error(self, message: str) -> None:
        """As an item, so that JUnit has it too."""
        text = printable(f"no-verdict: an adapter cannot be run.\n{message}")
        location = ("tfconform", None, "the adapter")
        report = pytest.TestReport("tfconform::adapter", location, {}, "failed", text, "setup")
        self._config.hook.pytest_runtest_logreport(report=report)

    def _status(self, ended: int | pytest.ExitCode, facts: dict[str, Any]) -> int | pytest.ExitCode:
        if facts["mistake"]:
            self._errors.append(facts["mistake"])
            return pytest.ExitCode.USAGE_ERROR
        if facts["setup_errors"]:
            return _NO_VERDICT
        if self._tally.is_all_unsupported and not self._tally.failures:
            self._errors.append("nothing was compared: every case that ran is unsupported.")
            return _NO_VERDICT
        # With more shards than files, some are rightly empty.
        if ended == pytest.ExitCode.NO_TESTS_COLLECTED and facts["is_any_in_other_shards"]:
            return pytest.ExitCode.OK
        return ended

    def _about(self, facts: dict[str, Any]) -> dict[str, object]:
        tally, shard = self._tally, self._options.shard
        return {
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
            "aspects": {name: tally.aspect_table(name) for name in tally.scores},
        }

    def pytest_terminal_summary(self, terminalreporter: Any) -> None:
        since = self._tally.baseline_lines() if self._options.baseline_file else ()
        lines = [*self._tally.count_lines(), *since, *self._score_lines(), *self._outputs.remarks]
        if lines:
            terminalreporter.write_sep("=", "tfconform")
            terminalreporter.write_line(printable("\n".join(lines)))
        for error in (*self._errors, *self._outputs.failures):
            terminalreporter.write_line(printable(f"ERROR: {error}"), red=True)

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
                yield from score_lines(score, self._tally.aspect_table(oracle["spelling"]))

    def pytest_unconfigure(self) -> None:
        if self._stdout:
            self._stdout.flush()
        if self._stdout and self._stdout.failure and self._session:
            complain_of(self._stdout.failure, "stdout could not be written: ")
            self._session.exitstatus = _NO_VERDICT


def _header(facts: dict[str, Any]) -> Iterator[str]:
    for role, target in [("subject", facts["subject"]), *(("oracle", each) for each in facts["oracles"])]:
        line = f"tfconform {role}: {target['name']}"
        if target.get("unavailable"):
            line += f", unavailable: {target['unavailable']}"
        elif target.get("sandbox"):
            line += f", sandbox: {target['sandbox']}"
        if target.get("store"):
            line += f", store: {target['store']}"
        yield printable(line)
