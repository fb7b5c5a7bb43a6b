"""Number literals that lose their leading zeros, such as an account's id."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from harness.explain.language import Range, Source, numbers, tokens, tokens_of
from harness.explain.secrecy import Secrecy
from harness.explain.sightings import Account, Sighting
from harness.explain.trace import Trace
from harness.wording import shorten

_LEADING_ZERO = re.compile("0[0-9]")
_MAYBE_ONE = re.compile(r"(?<![\w.])0[0-9]")


def zero_sightings(trace: Trace, secrecy: Secrecy) -> Iterator[Sighting]:
    """They are read from the text too, so that code which this run skips is covered."""
    harmless: dict[Range, bool] = defaultdict(lambda: True)
    near: dict[Range, Range] = {}
    for reading in trace.readings:
        for node in reading.numbers:
            harmless[node.range] &= not secrecy.covers(reading)
            near[node.range] = reading.expression.range
    for each in trace.assignments:
        if each.declaration and not each.reading and _MAYBE_ONE.search(each.given.range.text):
            for at in _literals(each.given.range):
                harmless[at] &= not secrecy.hides(each)
                near[at] = each.declaration.range
    seen = {(at.filename, at.start) for at in harmless}
    for source in _configuration_files(trace):
        for at in _literals(Range(source, 0, len(source.text))):
            if (at.filename, at.start) not in seen:
                harmless[at] = not secrecy.has_secrets
    secret = {(at.filename, at.start) for at, is_harmless in harmless.items() if not is_harmless}
    # A run that stops before its plan has not seen which arguments a provider takes for sensitive.
    if trace.last_phase == "validate" and trace.has_providers:
        secret = {(at.filename, at.start) for at in harmless}
    for at in harmless:
        if _LEADING_ZERO.match(at.text) and (number := numbers.parse(at.text)) is not None:
            kept = numbers.to_text(number) if at.text.isdigit() else at.text.lstrip("0")
            is_secret = (at.filename, at.start) in secret or secrecy.reveals(kept) or secrecy.reveals(at.text)
            account = partial(_account, at.text, "0" * kept.startswith(".") + kept, is_secret=is_secret)
            yield Sighting("leading-zeros", at, account, near=near.get(at))


def _configuration_files(trace: Trace) -> Iterator[Source]:
    folders = {tree.module.directory for tree in trace.root.walk()} if trace.root else {"."}
    for path, text in trace.files.items():
        if path.endswith(".tf") and (posixpath.dirname(path) or ".") in folders and _MAYBE_ONE.search(text):
            yield Source(path, text)


def _literals(within: Range) -> Iterator[Range]:
    source, previous = within.source, ""
    for kind, start, end in () if source.is_json else tokens_of(source):
        # After a dot it is an index, as in `list.01`.
        is_literal = kind == tokens.NUMBER and previous != "." and within.start <= start < within.end
        if is_literal and _LEADING_ZERO.match(source.text, start):
            yield Range(source, start, end)
        previous = kind


def _account(written: str, kept: str, *, is_secret: bool) -> Account:
    if is_secret:
        return "this number loses its leading zeros", ["To keep them, put it in quotes."]
    written, kept = shorten(written, 60), shorten(kept, 60)
    return f"`{written}` is the number {kept}, so it loses its leading zeros", [
        f'To keep them, write "{written}".'
    ]
