"""A case file as a pytest collector."""

import hashlib
import os
from collections.abc import Iterator
from pathlib import Path

import pytest

from harness.casefile.loader import CaseFileError, parse_cases, read_source
from harness.plugin.items import BadFileItem, CaseItem
from harness.plugin.runner import RUNNER
from harness.wording import printable

# pytest puts an item's name in the environment, where a long one stops every process from starting.
_LONGEST_NAME = 1000


class CaseFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        runner = self.config.stash[RUNNER]
        label = _label(self.path, self.config)
        here = self.config.invocation_params.dir
        shown = str(self.path.relative_to(here) if self.path.is_relative_to(here) else self.path)
        try:
            source = read_source(self.path, shown)
            cases = parse_cases(source.text, shown)
        except CaseFileError as error:
            runner.corpus.add(label, "unreadable", [])
            yield BadFileItem.from_parent(self, name=self._name_asked_for(), label=label, error=error)
            return
        runner.corpus.add(label, source.digest(), cases)
        for case in cases:
            for oracle in runner.options.oracles:
                name = item_name(case.name, oracle)
                yield CaseItem.from_parent(
                    self, name=name, label=label, case=case, oracle=oracle, judge=runner.judge
                )

    def _name_asked_for(self) -> str:
        """For `FILE::NAME`, pytest would say only that the name was not found, and hide why."""
        for argument in self.config.args:
            path, _, name = argument.partition("::")
            if name and Path(os.path.abspath(self.config.invocation_params.dir / path)) == self.path:
                return name
        return "load"


def _label(path: Path, config: pytest.Config) -> str:
    """What results files and baselines call a file: its path from the project's root."""
    bases = [config.rootpath] if config.inipath else [config.invocation_params.dir, config.rootpath]
    return next((path.relative_to(base) for base in bases if path.is_relative_to(base)), path).as_posix()


def item_name(case_name: str, oracle: str) -> str:
    return f"{_on_one_line(case_name)}[{_on_one_line(oracle)}]"


def _on_one_line(name: str) -> str:
    shown = printable(name).replace("\n", "\\n")
    if len(shown) <= _LONGEST_NAME:
        return shown
    return f"{shown[:_LONGEST_NAME]}…{hashlib.sha256(shown.encode()).hexdigest()[:8]}"
