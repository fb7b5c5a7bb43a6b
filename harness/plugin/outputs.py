"""The files that a run leaves: its results, its JUnit report and the files of failing cases."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path

import pytest

from harness.atomic import check_replaceable, check_writable, is_device
from harness.plugin.junit import JUnitFile
from harness.plugin.options import Options
from harness.report.keep import KeptFiles
from harness.report.results import ResultsFile, is_results_file
from harness.report.tally import Result, Tally
from harness.wording import counted, printable


class Outputs:
    def __init__(self, options: Options, junit: JUnitFile | None) -> None:
        self._options, self._junit = options, junit
        self._results = ResultsFile(options.json) if options.json else None
        self._kept = KeptFiles(options.keep) if options.keep else None
        self.failures: list[str] = []
        self.remarks: list[str] = []

    def check(self) -> None:
        """Better said now than after an hour's run."""
        json, keep = self._options.json, self._options.keep
        try:
            if json:
                check_replaceable(json, "a results file", is_results_file)
            if keep:
                check_writable(keep)
            if self._junit:
                self._junit.check()
            if json and self._junit and _is_same(json, self._junit.path) and not is_device(json):
                raise ValueError(f"{json} cannot hold both the results and the JUnit report.")
        except ValueError as error:
            raise pytest.UsageError(printable(str(error))) from None

    def add(self, result: Result) -> None:
        if self._results:
            self._results.add(result["record"])
        if self._kept and "files" in result:
            try:
                self._kept.write(*result["files"])
            except (OSError, ValueError) as error:
                self.failures.append(f"the files of {result['id']} could not be kept: {error}")

    def save(self, about: Mapping[str, object], tally: Tally, *, was_cut_short: bool, is_green: bool) -> None:
        if (results := self._results) and (path := self._options.json):
            if why := self._why_the_baseline_stays(path, tally, is_green):
                self.remarks.append(f"{path} is the baseline, and stays as it was: {why}")
            else:
                self._save(path, lambda: results.save(about), was_cut_short)
        if self._junit:
            self._save(self._junit.path, self._junit.save, was_cut_short)

    def _why_the_baseline_stays(self, path: Path, tally: Tally, is_green: bool) -> str | None:
        """Otherwise a second try would be held to less than the first."""
        if self._options.baseline_file is None or not _is_same(path, self._options.baseline_file):
            return None
        advice = "To start anew, run without the baseline."
        if not is_green:
            return f"the run did not pass. {advice}"
        if missing := len(self._options.baseline) - tally.held_to_baseline:
            return f"it has {counted(missing, 'case')} that this run has not. {advice}"
        return None

    def _save(self, path: Path, write: Callable[[], None], was_cut_short: bool) -> None:
        try:
            if was_cut_short and path.is_file() and path.stat().st_size:
                self.remarks.append(f"{path} stays as it was, since this run did not finish.")
            else:
                write()
        except OSError as error:
            self.failures.append(f"{path} could not be written: {error.strerror}.")

    def close(self) -> None:
        if self._results:
            self._results.close()
        if self._junit:
            self._junit.close()


def _is_same(one: Path, other: Path) -> bool:
    return os.path.realpath(one) == os.path.realpath(other)
