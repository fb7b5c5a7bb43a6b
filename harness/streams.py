"""Standard output that may be full, closed or unable to show a character."""

import io
import os
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, TextIO

from harness.wording import printable

_COLOUR_OR_RETURN = re.compile(r"(\x1b\[[0-9;]*m|\r)")


def escape_unencodable(stream: TextIO | None) -> None:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")


def flush_or_abandon(stream: TextIO | None) -> None:
    """Python flushes again as it exits, and a failure then would replace the exit status."""
    if stream is None:
        return
    try:
        stream.flush()
    except OSError:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), stream.fileno())
        stream.flush()


def complain_of(error: OSError, what: str = "") -> None:
    """A reader that has had enough, as `head` has, needs no telling."""
    if not isinstance(error, BrokenPipeError):
        place = f": {error.filename}" if error.filename else ""
        with suppress(OSError):
            print(printable(f"Error: {what}{error.strerror or error}{place}."), file=sys.stderr)
    flush_or_abandon(sys.stderr)


class GuardedOutput:
    """For pytest's terminal: a failed write is noted and ends no run, and no name can drive the terminal."""

    def __init__(self, stream: TextIO, has_colour: bool) -> None:
        self._stream, self._has_colour = stream, has_colour or stream.isatty()
        self.failure: OSError | None = None

    def write(self, text: str) -> None:
        pieces = _COLOUR_OR_RETURN.split(text) if self._has_colour else [text]
        pieces[::2] = map(printable, pieces[::2])
        encoding = self._stream.encoding or "utf-8"
        shown = "".join(pieces).encode(encoding, "backslashreplace").decode(encoding)
        self._attempt(lambda: self._stream.write(shown))

    def flush(self) -> None:
        self._attempt(self._stream.flush)

    def _attempt(self, action: Callable[[], object]) -> None:
        if self.failure is None:
            try:
                action()
            except OSError as error:
                self.failure = error
                flush_or_abandon(self._stream)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)
