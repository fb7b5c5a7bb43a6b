"""A case, or a file that cannot be read, as a pytest item."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pytest

from harness.casefile.loader import CaseFileError
from harness.casefile.model import Case
from harness.plugin.ruling import Ruling
from harness.verdicts import FAILURES
from harness.wording import printable


class FileItem(pytest.Item):
    def __init__(self, *, label: str, line: int, **node: Any) -> None:
        super().__init__(**node)
        self.label, self.line = label, line

    def reportinfo(self) -> tuple[Path, int, str]:
        # pytest rewrites the dots of a title that ends the item's id, as if it were a Python name.
        return Path(printable(str(self.path))), self.line - 1, f"{self.name} "

    def repr_failure(self, excinfo: pytest.ExceptionInfo[BaseException], style: Any = None) -> Any:
        if isinstance(excinfo.value, pytest.fail.Exception):
            return str(excinfo.value)
        return super().repr_failure(excinfo, style)


class BadFileItem(FileItem):
    def __init__(self, *, error: CaseFileError, **node: Any) -> None:
        super().__init__(line=error.line, **node)
        self.message = str(error)

    def setup(self) -> None:
        pytest.fail(self.message, pytrace=False)

    def runtest(self) -> None:
        raise AssertionError("setup always fails")


class CaseItem(FileItem):
    def __init__(
        self, *, case: Case, oracle: str, judge: Callable[["CaseItem"], Ruling], **node: Any
    ) -> None:
        super().__init__(line=case.line, **node)
        self.case, self.oracle, self._judge = case, oracle, judge
        self.ruling: Ruling | None = None

    def setup(self) -> None:
        # Only a failure here is an error to pytest, which is what `no-verdict` must be.
        self.ruling = self._judge(self)
        if self.ruling.result["verdict"] == "no-verdict":
            pytest.fail(self.ruling.message, pytrace=False)

    def runtest(self) -> None:
        assert self.ruling is not None
        result, message = self.ruling.result, self.ruling.message
        if result["lost_ground"]:
            pytest.fail(message, pytrace=False)
        if result["verdict"] in ("skipped", "unchecked"):
            pytest.skip(message)
        if result["verdict"] == "known" or (result["verdict"] in FAILURES and result["in_baseline"]):
            pytest.xfail(message)
        if result["verdict"] in FAILURES:
            pytest.fail(message, pytrace=False)

    def teardown(self) -> None:
        self.ruling = None
