"""What in a program can change from run to run, and programs that bring the slow changes about."""

import posixpath
import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from harness.program import Program

_CLOCK = re.compile(r"(?<![\w.:-])(?:core::)?(?:plan)?timestamp\s*\(\s*\)")
_FOLDER = re.compile(r"\bcwd\b|\babspath\s*\(")
_HOME = re.compile(r'(\bpathexpand\s*\(\s*\\?")~(?!\w)')
_DRAW = re.compile(r"\b(uuid|bcrypt|(plan)?timestamp|pathexpand)\s*\(")
_DRAWING_TYPE = r"\b(terraform_data|null_resource|null_data_source)"
# A reference to such an object may hold its id, unless it goes straight on to another attribute.
_ID = re.compile(
    rf"({_DRAWING_TYPE}\s*\.\s*[\w-]++(\[[^\[\]]*\])?+|\bself\b)(?!\.(in|out)puts?\b|\.triggers(_replace)?\b)"
)
# Between them they change every field of a date.
_LATER = ("9613h7m11s", "4086h31m23s")
_ELSEWHERE = "some/other-place"


class Experiment(NamedTuple):
    program: Program
    undo: Callable[[str], str]
    """For a text in which the change to the program was mere text."""


def _texts(program: Program) -> set[str]:
    return {text for files in program.steps for text in files.values()}


def may_vary(program: Program) -> bool:
    """Whether more than the ids themselves may vary. The rest of the language is a pure function."""
    texts = _texts(program)
    if any(_DRAW.search(text) or _FOLDER.search(text) for text in texts):
        return True
    return any(re.search(_DRAWING_TYPE, text) for text in texts) and any(map(_ID.search, texts))


def experiments(program: Program) -> Iterator[Experiment]:
    """The program on another day, and on another host, since two runs in a row share both."""
    texts = _texts(program)
    if any(map(_CLOCK.search, texts)):
        yield from (_later(program, duration) for duration in _LATER)
    if any(map(_HOME.search, texts)):
        moved = _rewritten(program, lambda _, text: _HOME.sub(rf"\1/{_ELSEWHERE}", text))
        yield Experiment(moved, lambda text: text.replace(f'"/{_ELSEWHERE}', '"~'))
    if any(map(_FOLDER.search, texts)):
        steps = tuple(
            {f"{_ELSEWHERE}/{path}": text for path, text in files.items()} for files in program.steps
        )
        root = posixpath.normpath(f"{_ELSEWHERE}/{program.root}")
        yield Experiment(replace(program, steps=steps, root=root), str)


def _later(program: Program, duration: str) -> Experiment:
    def shifted(path: str, text: str) -> str:
        quote = '\\"' if path.endswith(".tf.json") else '"'
        return _CLOCK.sub(lambda found: f"timeadd({found[0]}, {quote}{duration}{quote})", text)

    written = re.compile(rf'timeadd\(({_CLOCK.pattern}), \\?"{duration}\\?"\)')
    return Experiment(_rewritten(program, shifted), lambda text: written.sub(r"\1", text))


def _rewritten(program: Program, change: Callable[[str, str], str]) -> Program:
    steps = tuple({path: change(path, text) for path, text in files.items()} for files in program.steps)
    return replace(program, steps=steps, expr=program.expr and change("", program.expr))
