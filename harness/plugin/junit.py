"""pytest's JUnit report, written with the care that a results file gets."""

import os
import re
from pathlib import Path

import pytest
from _pytest.junitxml import xml_key

from harness.atomic import check_replaceable, drafting, first_bytes

_START = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<testsuites?[\s/>]")


class JUnitFile:
    """pytest would overwrite any file, in place, however the run ended. So it is given nowhere to write."""

    def __init__(self, config: pytest.Config) -> None:
        self._config, self._log = config, config.stash[xml_key]
        self.path = Path(self._log.logfile)
        self._log.logfile = os.devnull

    @classmethod
    def of(cls, config: pytest.Config) -> "JUnitFile | None":
        return cls(config) if xml_key in config.stash else None

    def check(self) -> None:
        """Raises ValueError."""
        check_replaceable(self.path, "a JUnit report", lambda path: _START.match(first_bytes(path)))

    def save(self) -> None:
        """Raises OSError."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with drafting(self.path) as draft:
            self._log.logfile = str(draft)
            self._log.pytest_sessionfinish()
        self._log.logfile = str(self.path)

    def close(self) -> None:
        """Keeps pytest from announcing a report that was not written."""
        if self._log.logfile != str(self.path):
            self._config.pluginmanager.unregister(self._log)
            del self._config.stash[xml_key]
