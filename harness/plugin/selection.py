"""`PATH::NAME` for any path and name. pytest would split either at `[`, and a name at `::`."""

import os
from collections.abc import Generator, Sequence
from pathlib import Path

import pytest

from harness.casefile.discovery import is_case_file
from harness.casefile.loader import CaseFileError, load_cases, named_cases
from harness.plugin.collector import item_name
from harness.plugin.items import CaseItem


class Selection:
    """Gives pytest wider arguments that it can read, and narrows what it collects from them."""

    def __init__(self, config: pytest.Config, oracles: Sequence[str]) -> None:
        self._oracles = oracles
        self._here = config.invocation_params.dir
        self._whole: list[Path] = []
        self._item_names: dict[Path, set[str]] = {}
        self._widened: list[Path] = []
        readable = {
            each: self._absolute(each.partition("::")[0]) for each in map(self._readable, config.args)
        }
        # pytest 8 would pass over a folder if it were also given something in it.
        outermost = {
            path if path in self._widened else each: each
            for each, path in readable.items()
            if not any(above in path.parents for above in self._widened)
        }
        self.arguments = list(outermost.values())

    def _readable(self, argument: str) -> str:
        written, _, name = argument.partition("::")
        path = self._absolute(written)
        is_file = is_case_file(path) and os.path.isfile(path)
        if is_file and name:
            self._item_names.setdefault(path, set()).update(self._items_named(path, written, name))
        else:
            self._whole.append(path)
        if not (is_file or (os.path.isdir(path) and not name)):
            return argument
        if "[" not in written:
            return written
        above = os.path.dirname(written.partition("[")[0]) or "."
        self._widened.append(self._absolute(above))
        return above

    def _absolute(self, written: str) -> Path:
        return Path(os.path.abspath(self._here / written))

    def _items_named(self, path: Path, written: str, name: str) -> list[str]:
        """`name` is a case's, or an item's as pytest prints it."""
        try:
            cases = load_cases(path)
        except CaseFileError:
            # Collection reports it.
            return []
        if any(name == item_name(case.name, oracle) for case in cases for oracle in self._oracles):
            return [name]
        try:
            [case] = named_cases(cases, Path(written), name)
        except CaseFileError as error:
            raise pytest.UsageError(str(error)) from None
        return [item_name(case.name, oracle) for oracle in self._oracles]

    @pytest.hookimpl(tryfirst=True)
    def pytest_ignore_collect(self, collection_path: Path) -> bool | None:
        if not any(map(collection_path.is_relative_to, self._widened)):
            return None
        if any(each.is_relative_to(collection_path) for each in (*self._whole, *self._item_names)):
            return False
        return None if self._is_asked_whole(collection_path) else True

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(
        self, collector: pytest.Collector
    ) -> Generator[None, pytest.CollectReport, pytest.CollectReport]:
        report = yield
        names = self._item_names.get(collector.path)
        if names is not None and not self._is_asked_whole(collector.path):
            report.result = [
                each for each in report.result if not isinstance(each, CaseItem) or each.name in names
            ]
        return report

    def _is_asked_whole(self, path: Path) -> bool:
        return any(map(path.is_relative_to, self._whole))
