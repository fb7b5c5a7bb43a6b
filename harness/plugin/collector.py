"""A case file as a pytest collector."""

import hashlib
from collections.abc import Iterator
from pathlib import Path

import pytest

from harness.casefile.loader import CaseFileError, parse_cases, read_source
from harness.plugin.items import BadFileItem, CaseItem
from harness.plugin.runner import RUNNER
from harness.wording import encodable, printable

# pytest puts an item's name in the environment, where a long one stops every process from starting.
_LONGEST_NAME = 1000


class CaseFile(pytest.File):
    @classmethod
    def at(cls, path: Path, parent: pytest.Collector) -> "CaseFile":
        """pytest prints a file's id as it is, and pytest-xdist can only send one that is UTF-8."""
        file = cls.from_parent(parent, path=path)
        shown = _on_one_line(file.nodeid)
        return file if shown == file.nodeid else cls.from_parent(parent, path=path, nodeid=shown)

    def collect(self) -> Iterator[pytest.Item]:
        runner = self.config.stash[RUNNER]
        label = _label(self.path, self.config)
        here = self.config.invocation_params.dir
        shown = encodable(str(self.path.relative_to(here) if self.path.is_relative_to(here) else self.path))
        try:
            source = read_source(self.path, shown)
            cases = parse_cases(source.text, shown)
        except CaseFileError as error:
            runner.corpus.add(label, "unreadable", [])
            yield BadFileItem.from_parent(self, name="load", label=label, error=error)
            return
        runner.corpus.add(label, source.digest(), cases)
        for case in cases:
            for oracle in runner.options.oracles:
                name = item_name(case.name, oracle)
                yield CaseItem.from_parent(
                    self, name=name, label=label, case=case, oracle=oracle, judge=runner.judge
                )


def _label(path: Path, config: pytest.Config) -> str:
    """What results files and baselines call a file: its path from the project's root."""
    bases = [config.rootpath] if config.inipath else [config.invocation_params.dir, config.rootpath]
    below = next((path.relative_to(base) for base in bases if path.is_relative_to(base)), path)
    return encodable(below.as_posix())


def item_name(case_name: str, oracle: str) -> str:
    return f"{_on_one_line(case_name)}[{_on_one_line(oracle)}]"


def _on_one_line(name: str) -> str:
    shown = printable(name).replace("\n", "\\n")
    if len(shown) <= _LONGEST_NAME:
        return shown
    return f"{shown[:_LONGEST_NAME]}…{hashlib.sha256(shown.encode()).hexdigest()[:8]}"
